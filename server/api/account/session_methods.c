/* The methods that describe the server. */
#include "server/api/account/session_methods.h"

#include "common/content/content.h"
#include "server/accounts/accounts.h"
#include "server/accounts/admission.h"
#include "server/log/log.h"
#include "server/session/session.h"

struct description {
    const struct gate *gate;
    struct greeting greeting;
    struct admission *admission;
    const struct house_rules *rules;
    const struct log *log;
};

static void hello(void *context, struct call *call)
{
    const struct description *server = context;
    LOG_DEBUG(server->log, "hello", LOG_TEXT("address", session_address(call->session)),
              LOG_TEXT("client", json_get_string(call->params, "client", "")));
    struct json *result = json_new_object();
    json_add_integer(result, "protocol", PROTOCOL_NUMBER);
    json_add_string(result, "server", server->greeting.server_name);
    json_add_string(result, "version", GOLEMIST_VERSION);
    json_add_string(result, "arena", server->greeting.arena_id);
    json_add_string(result, "motd", server->greeting.motd);
    json_add_string(result, "access",
                    admission_access_word(admission_access_for(server->admission, call->session)));
    json_add_boolean(result, "imports", server->greeting.allows_imports);
    json_add_boolean(result, "ageing", server->rules->has_ageing);
    json_add_string(result, "fingerprint", server->greeting.fingerprint);
    json_add_boolean(result, "exposed", session_is_exposed(call->session));
    call_reply(call, result);
}

static void ping(void *context, struct call *call)
{
    (void)context;
    call_reply(call, NULL);
}

static void discover(void *context, struct call *call)
{
    const struct description *server = context;
    call_reply_text(call, gate_document(server->gate));
}

static void get_content(void *context, struct call *call)
{
    const struct description *server = context;
    call_reply_text(call, content_text(server->rules->content));
}

/* These replies are large. Everyone behind one address may still fetch them at once. */
static const struct rate download_rate = {.burst = 600, .interval_us = 100 * 1000};

static const struct method methods[] = {
    {"hello", hello, ACCESS_ANYONE, EFFECT_NONE, NULL},
    {"ping", ping, ACCESS_ANYONE, EFFECT_NONE, NULL},
    {"rpc.discover", discover, ACCESS_ANYONE, EFFECT_NONE, &download_rate},
    {"content.get", get_content, ACCESS_ANYONE, EFFECT_NONE, &download_rate},
    {0},
};

void session_methods_add(struct gate *gate, const struct greeting *greeting,
                         struct admission *admission, const struct house_rules *rules,
                         const struct log *log)
{
    struct description server = {gate, *greeting, admission, rules, log};
    gate_add_copying(gate, methods, &server, sizeof server);
}
