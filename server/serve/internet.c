#include "server/serve/internet.h"

#include "server/serve/links.h"

/* Returns the protocol's word for the state. */
static const char *explain(const struct hosting *hosting, struct problem *note)
{
    static const char *const outcome_words[] = {
        [ROUTER_AGREED] = "open",
        [ROUTER_NOT_FOUND] = "no_router",
        [ROUTER_REFUSED] = "refused",
        [ROUTER_SHARED] = "shared",
    };
    const struct opening_news *news = opening_news(hosting->opening);
    const struct router *router = &news->forwarding.router;
    if (!hosting->wants_internet) {
        problem_describe(note, "The router is not asked to open the port.");
        return "off";
    }
    if (news->state == OPENING_OFF) {
        problem_describe(note,
                         "The arena listens on %s only, so the router was not asked. Leave the "
                         "address out of --listen.",
                         hosting_endpoint(hosting)->host);
        return "not_listening";
    }
    if (news->state == OPENING_ASKING) {
        problem_describe(note, "Asking the router to open the port.");
        return "asking";
    }
    if (news->outcome == ROUTER_AGREED) {
        problem_describe(note, "The router forwards %s:%u to this arena, by %s.",
                         router->outside_address, (unsigned)news->forwarding.outside_port,
                         router_protocol_name(router));
    } else {
        router_explain(news->outcome, router, news->forwarding.inside_port, note);
    }
    return outcome_words[news->outcome];
}

void internet_describe(const struct hosting *hosting, struct json *status)
{
    struct problem note;
    json_add_string(status, "internet", explain(hosting, &note));
    json_add_string(status, "internet_note", note.text);
}

static struct json *describe(const struct hosting *hosting)
{
    struct json *state = json_new_object();
    internet_describe(hosting, state);
    return state;
}

static bool is_open(const struct hosting *hosting)
{
    return opening_endpoint(hosting->opening).host[0] != '\0';
}

static void tell_hosts(struct server *server)
{
    struct session *session = NULL;
    while ((session = sessions_next(server->sessions, session)))
        if (session_is_host(session))
            session_notify(session, "admin.internet_changed", describe(&server->hosting));
}

void internet_report(void *context)
{
    struct server *server = context;
    struct problem note;
    const char *state = explain(&server->hosting, &note);
    bool has_failed = server->hosting.wants_internet && !is_open(&server->hosting);
    LOG_AT(&server->log, has_failed ? LOG_LEVEL_WARNING : LOG_LEVEL_INFO, "internet",
           LOG_TEXT("state", state), LOG_TEXT("note", note.text));
    tell_hosts(server);
    /* What was printed at the start knew only the local network. */
    if (is_open(&server->hosting) && server->settings->internet) {
        puts(note.text);
        links_print(server);
    }
}

static void set_internet(void *context, struct call *call)
{
    struct server *server = context;
    bool was_open = is_open(&server->hosting);
    hosting_set_internet(&server->hosting, json_get_boolean(call->params, "open", false));
    if (was_open && !is_open(&server->hosting))
        internet_report(server);
    call_reply(call, describe(&server->hosting));
}

static const struct method methods[] = {
    {"admin.set_internet", set_internet, ACCESS_HOST, EFFECT_NONE, NULL},
    {0},
};

void internet_methods_add(struct server *server)
{
    gate_add(server->gate, methods, server);
}
