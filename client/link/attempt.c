/* Getting connected, and again after a drop: dial, check the key, say hello, log in. */
#include <string.h>
#include <strings.h>

#include "client/link/link_private.h"
#include "client/link/renewal.h"

enum {
    PROTOCOL_NUMBER = 1,
    FIRST_DIAL_MS = 10000,
    /* Short, as the kernel waits ever longer between tries, and would miss the network's return. */
    REDIAL_MS = 2500,
    RETRY_STEP_MS = 100,
    RETRY_MAX_MS = 1000,
    PATIENCE_MIN_MS = 5000,
    PATIENCE_MAX_MS = 60000,
};

void attempt_abandon(struct link *link)
{
    timer_stop(&link->retry_timer);
    if (link->connection != NULL) {
        connection_hang_up(link->connection);
        link->connection = NULL;
    }
    pending_silence(&link->calls, link);
}

static void end(struct link *link, enum link_end ending, const char *trouble)
{
    problem_describe(&link->trouble, "%s", trouble);
    attempt_abandon(link);
    link->ending = ending;
    link_enter(link, LINK_ENDED);
}

static void retry_later(struct link *link)
{
    attempt_abandon(link);
    uint64_t delay_ms = (uint64_t)RETRY_STEP_MS * ++link->failed_attempts;
    if (delay_ms > RETRY_MAX_MS)
        delay_ms = RETRY_MAX_MS;
    /* Spread out, so that a restarted server does not meet all its players in one instant. */
    uint16_t chance;
    link->platform->fill_randomly(link->platform, &chance, sizeof chance);
    delay_ms = delay_ms / 2 + chance % (delay_ms / 2);
    /* A dial that ran out of time has waited long enough. */
    uint64_t dialling_ms = link->platform->now_ms(link->platform) - link->dialled_ms;
    attempt_after(link, link->state == LINK_RECONNECTING && dialling_ms >= delay_ms ? 0 : delay_ms);
    link_enter(link, LINK_RECONNECTING);
}

/* An automatic link begins in plain text when the address is this computer's. */
static bool tries_plain_text(const struct link *link)
{
    struct net_endpoint endpoint;
    return link->security == LINK_SECURITY_AUTOMATIC && link->required_key == NULL &&
           !link->has_upgraded && link->platform->is_this_computer != NULL &&
           net_endpoint_parse(link->address, NET_DEFAULT_PORT, &endpoint, NULL) &&
           link->platform->is_this_computer(endpoint.host);
}

/* A port of this computer may lead to a container, a tunnel or a proxy, which wants TLS. */
static void upgrade_to_tls(struct link *link)
{
    attempt_abandon(link);
    link->has_upgraded = true;
    attempt_after(link, 0);
}

static void send_now(struct link *link, const char *method, struct json *params,
                     void (*answered)(void *context, const struct link_reply *reply))
{
    struct pending_call *call = pending_add(&link->calls, method, params);
    call->answered = answered;
    call->context = link;
    connection_send(link->connection, call->id, method, params);
}

static void become_ready(struct link *link)
{
    link->failed_attempts = 0;
    for (struct pending_call *call = link->calls.first; call != NULL; call = call->next)
        if (call->keyed || link->state == LINK_CONNECTING)
            connection_send(link->connection, call->id, call->method, call->params);
    link_enter(link, LINK_READY);
}

static bool is_among(const char *reason, const char *const *reasons)
{
    while (*reasons != NULL && strcmp(reason, *reasons) != 0)
        reasons++;
    return *reasons != NULL;
}

static void take_refusal(struct link *link, const struct link_reply *reply)
{
    static const char *const passing[] = {"rate_limited", "server_full", "server_busy",
                                          "storage_unavailable", NULL};
    if (strcmp(reply->reason, "tls_required") == 0 && tries_plain_text(link)) {
        upgrade_to_tls(link);
    } else if (link->state == LINK_RECONNECTING && is_among(reply->reason, passing)) {
        problem_describe(&link->trouble, "%s", reply->message);
        retry_later(link);
    } else {
        end(link, LINK_END_REFUSED, reply->message);
    }
}

static void on_logged_in(void *context, const struct link_reply *reply)
{
    if (reply->result == NULL)
        take_refusal(context, reply);
    else
        become_ready(context);
}

static void on_greeted(void *context, const struct link_reply *reply)
{
    struct link *link = context;
    if (reply->result == NULL) {
        take_refusal(link, reply);
        return;
    }
    const char *arena = json_get_string(reply->result, "arena", "");
    if (link_hello(link) != NULL && strcmp(link_arena(link), arena) != 0) {
        end(link, LINK_END_ARENA_CHANGED, "Another arena now answers at this address.");
        return;
    }
    struct problem problem;
    if (!decoded_set(&link->hello, SHAPE(hello_view), reply->result, &problem)) {
        end(link, LINK_END_REFUSED, problem.text);
        return;
    }
    if (link_login(link) == NULL) {
        become_ready(link);
        return;
    }
    struct json *params = json_new_object();
    json_add_string(params, "token", link_login(link)->token);
    if (!link->takes_seat)
        json_add_boolean(params, "seat", false);
    send_now(link, "account.login", params, on_logged_in);
}

/* Whether the server is the one of the last connection, as far as its certificate can show. */
static bool is_same_server(const struct tls_identity *pinned, const struct tls_identity *shown)
{
    return pinned->fingerprint[0] == '\0' || strcmp(pinned->fingerprint, shown->fingerprint) == 0 ||
           shown->is_verified || renewal_keeps_names(pinned->names, shown->names);
}

static void on_opened(void *owner, const struct tls_identity *identity)
{
    struct link *link = owner;
    link->shown = identity != NULL ? *identity : (struct tls_identity){0};
    if (link->required_key != NULL &&
        strcasecmp(link->required_key, link->shown.fingerprint) != 0) {
        problem_describe(&link->trouble,
                         "The server's key is %s, but the fingerprint that you gave is '%s'. "
                         "Someone may be listening in, so nothing was sent.",
                         link->shown.fingerprint, link->required_key);
        end(link, LINK_END_KEY_CHANGED, link->trouble.text);
        return;
    }
    if (!is_same_server(&link->pinned, &link->shown)) {
        end(link, LINK_END_KEY_CHANGED,
            "The server's key has changed. Someone may be listening in, so nothing was sent.");
        return;
    }
    link->is_upgrade_a_guess = false;
    link->pinned = link->shown;
    struct json *params = json_new_object();
    json_add_integer(params, "protocol", PROTOCOL_NUMBER);
    json_add_string(params, "client", "golemist " GOLEMIST_VERSION);
    send_now(link, "hello", params, on_greeted);
}

static void on_notified(void *owner, const char *method, const struct json *params)
{
    static const char *const lasting[] = {
        "kicked",       "banned", "password_reset", "account_deleted", "hosting_ended",
        "tls_required", NULL};
    struct link *link = owner;
    if (strcmp(method, "session.superseded") == 0)
        end(link, LINK_END_SUPERSEDED, "Your Golemist has logged in somewhere else.");
    else if (strcmp(method, "session.closed") == 0 &&
             is_among(json_get_string(params, "reason", ""), lasting))
        end(link, LINK_END_REFUSED, json_get_string(params, "message", "The arena hung up."));
    else
        link_tell_listeners(link, method, params);
}

/* Only under TLS, since the arena takes nothing else from a web proxy. */
static bool may_go_through_web_server(const struct link *link)
{
    return link->platform->dial_web != NULL && !link->is_behind_web_server &&
           link->shown.fingerprint[0] != '\0';
}

static void on_lost(void *owner, const char *detail, bool silent)
{
    struct link *link = owner;
    link->connection = NULL;
    if (strcmp(detail, CONNECTION_MET_WEB_SERVER) == 0 && may_go_through_web_server(link)) {
        attempt_abandon(link);
        link->is_behind_web_server = true;
        attempt_after(link, 0);
        return;
    }
    if (link->state == LINK_CONNECTING) {
        /* When TLS fails as well, the first failure is the one that explains it. */
        if (!link->is_upgrade_a_guess)
            problem_describe(&link->trouble, "Cannot reach %s: %s", link->address, detail);
        /* A proxy that takes only TLS hangs up without saying so. */
        link->is_upgrade_a_guess = !silent && tries_plain_text(link);
        if (link->is_upgrade_a_guess)
            upgrade_to_tls(link);
        else
            end(link, LINK_END_UNREACHABLE, link->trouble.text);
        return;
    }
    /* The line may be slow rather than dead: never drop it twice for the same long reply. */
    if (silent && link->extra_patience_ms < PATIENCE_MAX_MS)
        link->extra_patience_ms = link->extra_patience_ms * 2 + PATIENCE_MIN_MS;
    problem_describe(&link->trouble, "%s", detail);
    retry_later(link);
}

static void dial(void *context)
{
    static const struct connection_handlers handlers = {
        .opened = on_opened, .replied = link_take_reply, .notified = on_notified, .lost = on_lost};
    struct link *link = context;
    struct problem problem;
    struct net_endpoint endpoint;
    if (!net_endpoint_parse(link->address, NET_DEFAULT_PORT, &endpoint, &problem)) {
        end(link, LINK_END_UNREACHABLE, problem.text);
        return;
    }
    if (link->required_key != NULL && link->security == LINK_SECURITY_NONE) {
        end(link, LINK_END_REFUSED, "--fingerprint needs TLS, which --tls off forbids.");
        return;
    }
    struct connection_options options = {
        .handlers = &handlers,
        .owner = link,
        .encrypt = link->security != LINK_SECURITY_NONE && !tries_plain_text(link),
        .web_path = link->is_behind_web_server ? link->web_path : NULL,
        .dial_ms = link->state == LINK_CONNECTING ? FIRST_DIAL_MS : REDIAL_MS,
        .patience_ms = PATIENCE_MIN_MS + link->extra_patience_ms,
        .is_watchful = link->is_watchful,
    };
    link->dialled_ms = link->platform->now_ms(link->platform);
    link->connection = connection_dial(link->platform, &endpoint, &options, &problem);
    if (link->connection == NULL)
        end(link, LINK_END_UNREACHABLE, problem.text);
}

void attempt_after(struct link *link, uint64_t delay_ms)
{
    timer_start(&link->retry_timer, link->platform, delay_ms, dial, link);
}
