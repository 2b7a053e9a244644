/* The admin methods that concern the process: its status, its doors, its clock and its end. */
#include "server/api/refusals.h"
#include "server/clock/clock.h"
#include "server/serve/internet.h"
#include "server/serve/join.h"
#include "server/serve/server.h"

static void unlock(void *context, struct call *call)
{
    struct server *server = context;
    if (!secret_matches(json_get_string(call->params, "secret", ""), server->hosting.secret)) {
        api_refuse(call, API_REFUSAL_WRONG_SECRET);
        return;
    }
    session_make_host(call->session);
    call_reply(call, NULL);
}

static int64_t count_guests(struct sessions *sessions)
{
    int64_t count = 0;
    struct session *session = NULL;
    while ((session = sessions_next(sessions, session)))
        count += session_origin(session) == ORIGIN_GUEST && session_is_active(session);
    return count;
}

static void get_status(void *context, struct call *call)
{
    struct server *server = context;
    const struct net_endpoint *endpoint = hosting_endpoint(&server->hosting);
    char address[NET_ENDPOINT_TEXT_SIZE];
    net_endpoint_format(endpoint, address);
    const struct admission *admission = server->account_services.admission;
    char invitation[SECRET_CODE_SIZE];
    admission_join_invite(admission, invitation);
    struct json *status = json_new_object();
    json_add_string(status, "server", server->settings->server_name);
    json_add_string(status, "version", GOLEMIST_VERSION);
    json_add_string(status, "arena", server->identity.id);
    json_add_integer(status, "uptime_seconds",
                     (int64_t)(uv_now(&server->loop) - server->started_ms) / 1000);
    json_add_integer(status, "connections", (int64_t)sessions_count(server->sessions));
    json_add_integer(status, "players",
                     (int64_t)accounts_count_seated(server->account_services.accounts));
    json_add_integer(status, "guests", count_guests(server->sessions));
    json_add_boolean(status, "stalled", store_is_stalled(server->store));
    json_add_string(status, "access", admission_access_word(admission_access(admission)));
    json_add_boolean(status, "open", server->hosting.guest_listener != NULL);
    json_add_string(status, "listen", address);
    json_add_string(status, "fingerprint", server->hosting.fingerprint);
    internet_describe(&server->hosting, status);
    struct net_endpoint public_endpoint = hosting_public_endpoint(&server->hosting);
    json_add(status, "join", join_list(endpoint, &public_endpoint, invitation));
    call_reply(call, status);
}

static void open_to_guests(void *context, struct call *call)
{
    struct server *server = context;
    struct net_endpoint endpoint = {.port = NET_DEFAULT_PORT};
    struct problem problem;
    const char *listen = json_get_string(call->params, "listen", NULL);
    if ((listen && !net_endpoint_parse(listen, NET_DEFAULT_PORT, &endpoint, &problem)) ||
        !hosting_open_to_guests(&server->hosting, &endpoint, &problem)) {
        api_refuse_saying(call, API_REFUSAL_CANNOT_LISTEN, "The arena stays closed: %s.",
                          problem.text);
        return;
    }
    server->hosting.is_kept = json_get_boolean(call->params, "keep", false);
    get_status(server, call);
}

static void close_to_guests(void *context, struct call *call)
{
    struct server *server = context;
    hosting_close_to_guests(&server->hosting);
    call_reply(call, NULL);
}

static void reload(void *context, struct call *call)
{
    server_reload(context, call);
}

static void stop(void *context, struct call *call)
{
    server_request_stop(context, "admin.stop");
    call_reply(call, NULL);
}

static void advance_clock(void *context, struct call *call)
{
    struct server *server = context;
    if (!server->settings->manual_clock) {
        api_refuse(call, API_REFUSAL_CLOCK_NOT_MANUAL);
        return;
    }
    clock_advance(server->clock, json_get_integer(call->params, "milliseconds", 0));
    call_reply(call, NULL);
}

static const struct method methods[] = {
    {"admin.unlock", unlock, ACCESS_ANYONE, EFFECT_NONE, NULL},
    {"admin.status", get_status, ACCESS_HOST, EFFECT_NONE, NULL},
    {"admin.open", open_to_guests, ACCESS_HOST, EFFECT_NONE, NULL},
    {"admin.close", close_to_guests, ACCESS_HOST, EFFECT_NONE, NULL},
    {"admin.reload", reload, ACCESS_HOST, EFFECT_NONE, NULL},
    {"admin.stop", stop, ACCESS_HOST, EFFECT_NONE, NULL},
    {"admin.advance_clock", advance_clock, ACCESS_HOST, EFFECT_CHANGES, NULL},
    {0},
};

void host_methods_add(struct server *server)
{
    gate_add(server->gate, methods, server);
}
