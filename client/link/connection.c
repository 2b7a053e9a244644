/* One connection to a server. */
#include "client/link/connection.h"

#include <stdlib.h>
#include <string.h>

#include "client/platform/timer.h"
#include "common/base/memory.h"

enum {
    QUIET_BEFORE_PING_MS = 10000,
    /* A watchful connection pings when it is quiet, or when a reply is late. A server answers a
     * ping even while its disk holds up other replies, so if that is late too the line is dead.
     * These find that out with time left to log in again within 2 s. */
    WATCHFUL_QUIET_MS = 700,
    WATCHFUL_REPLY_MS = 300,
    WATCHFUL_PING_MS = 500,
    WATCHFUL_PING_TRIPS = 4, /* on top of that, so that a slow line is not taken for a dead one */
    PING_ID = 0,
};

struct connection {
    struct connection_options options;
    struct platform *platform;
    struct channel *channel;
    struct timer watchdog;
    size_t replies_owed;
    uint64_t asked_ms;      /* when the first of those was asked for */
    uint64_t round_trip_ms; /* of the greeting, and then of the latest ping */
    bool open;
    bool stalled;
    bool is_pinging;
    bool has_been_answered;
    bool has_been_quiet;
    struct problem farewell; /* what the server said was wrong, if it did before hanging up */
};

static void report_loss(struct connection *connection, const char *detail, bool silent)
{
    timer_stop(&connection->watchdog);
    connection->options.handlers->lost(connection->options.owner, detail, silent);
    free(connection);
}

static void give_up(struct connection *connection, const char *detail, bool silent)
{
    connection->platform->hang_up(connection->channel);
    report_loss(connection, detail, silent);
}

/* The replies that follow a login can be long, and a slow line must get to the end of them. */
static bool is_watchful(const struct connection *connection)
{
    return connection->options.is_watchful && !connection->stalled &&
           (connection->has_been_quiet || connection->replies_owed == 0);
}

static void restart_watchdog(struct connection *connection);

static void on_silence(void *context)
{
    struct connection *connection = context;
    bool may_ask = connection->replies_owed == 0 || is_watchful(connection);
    if (connection->open && !connection->is_pinging && may_ask) {
        connection->has_been_quiet = connection->is_pinging = true;
        connection_send(connection, PING_ID, "ping", NULL);
        restart_watchdog(connection);
    } else if (!connection->stalled) {
        give_up(connection, "it does not answer", connection->open && !is_watchful(connection));
    }
}

static void restart_watchdog(struct connection *connection)
{
    uint64_t wait_ms = connection->replies_owed == 0 ? WATCHFUL_QUIET_MS : WATCHFUL_REPLY_MS;
    if (!is_watchful(connection))
        wait_ms =
            connection->replies_owed == 0 ? QUIET_BEFORE_PING_MS : connection->options.patience_ms;
    else if (connection->is_pinging)
        wait_ms = WATCHFUL_PING_MS + WATCHFUL_PING_TRIPS * connection->round_trip_ms;
    timer_start(&connection->watchdog, connection->platform, wait_ms, on_silence, connection);
}

static void on_opened(void *owner, const struct tls_identity *identity)
{
    struct connection *connection = owner;
    connection->open = true;
    restart_watchdog(connection);
    connection->options.handlers->opened(connection->options.owner, identity);
}

static void take_notification(struct connection *connection, const char *method,
                              const struct json *params)
{
    if (strcmp(method, "server.stalled") == 0)
        connection->stalled = true;
    else if (strcmp(method, "server.resumed") == 0)
        connection->stalled = false;
    else if (strcmp(method, "server.stopping") == 0)
        problem_describe(&connection->farewell, "the server is stopping");
    else if (strcmp(method, "session.closed") == 0)
        problem_describe(&connection->farewell, "%s", json_get_string(params, "message", ""));
    restart_watchdog(connection);
    connection->options.handlers->notified(connection->options.owner, method, params);
}

static void take_reply(struct connection *connection, const struct json *reply)
{
    int64_t id = json_get_integer(reply, "id", -1);
    if (id < 0) {
        problem_describe(&connection->farewell, "%s",
                         json_get_string(json_get(reply, "error"), "message", ""));
        return;
    }
    if (id == PING_ID || !connection->has_been_answered)
        connection->round_trip_ms =
            connection->platform->now_ms(connection->platform) - connection->asked_ms;
    connection->has_been_answered = true;
    connection->is_pinging = connection->is_pinging && id != PING_ID;
    if (connection->replies_owed > 0)
        connection->replies_owed--;
    restart_watchdog(connection);
    if (id != PING_ID)
        connection->options.handlers->replied(connection->options.owner, id, reply);
}

/* A handler may hang up, which frees the connection, so calling one is the last thing done. */
static void on_received(void *owner, const char *text, size_t length)
{
    struct json *message = json_parse(text, length, NULL);
    const char *method = json_get_string(message, "method", NULL);
    if (strncmp(text, "HTTP/", strlen("HTTP/")) == 0)
        give_up(owner, CONNECTION_MET_WEB_SERVER, false);
    else if (json_type(message) != JSON_OBJECT)
        give_up(owner, "what answers there is not a Golemist arena", false);
    else if (method != NULL)
        take_notification(owner, method, json_get(message, "params"));
    else
        take_reply(owner, message);
    json_free(message);
}

static void on_closed(void *owner, const char *cause)
{
    struct connection *connection = owner;
    const char *farewell = connection->farewell.text;
    report_loss(connection, farewell[0] != '\0' ? farewell : cause, false);
}

struct connection *connection_dial(struct platform *platform, const struct net_endpoint *endpoint,
                                   const struct connection_options *options,
                                   struct problem *problem)
{
    static const struct channel_handlers handlers = {on_opened, on_received, on_closed};
    struct connection *connection = memory_allocate(sizeof *connection);
    connection->options = *options;
    connection->platform = platform;
    connection->channel =
        options->web_path != NULL
            ? platform->dial_web(platform, endpoint, options->web_path, &handlers, connection,
                                 problem)
            : platform->dial(platform, endpoint, options->encrypt, &handlers, connection, problem);
    if (connection->channel == NULL) {
        free(connection);
        return NULL;
    }
    timer_start(&connection->watchdog, platform, options->dial_ms, on_silence, connection);
    return connection;
}

void connection_send(struct connection *connection, int64_t id, const char *method,
                     const struct json *params)
{
    struct json *request = json_new_object();
    json_add_string(request, "jsonrpc", "2.0");
    json_add_integer(request, "id", id);
    json_add_string(request, "method", method);
    if (params != NULL)
        json_add(request, "params", json_copy(params));
    char *text = json_to_text(request);
    connection->platform->send(connection->channel, text);
    free(text);
    json_free(request);

    /* Further requests must not put off the deadline of the first. */
    if (connection->replies_owed++ == 0) {
        connection->asked_ms = connection->platform->now_ms(connection->platform);
        restart_watchdog(connection);
    }
}

void connection_watch_closely(struct connection *connection, bool is_watchful)
{
    connection->options.is_watchful = is_watchful;
    if (connection->open)
        restart_watchdog(connection);
}

bool connection_stalled(const struct connection *connection)
{
    return connection->stalled;
}

void connection_hang_up(struct connection *connection)
{
    timer_stop(&connection->watchdog);
    connection->platform->hang_up(connection->channel);
    free(connection);
}
