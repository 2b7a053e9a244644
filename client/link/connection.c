/* One connection to a server. */
#include "client/link/connection.h"

#include <stdlib.h>
#include <string.h>

#include "client/link/scout.h"
#include "common/base/memory.h"
#include "common/net/stream.h"

enum {
    MAX_LINE_BYTES = 16 * 1024 * 1024, /* room for a modded server's content, or a long replay */
    QUIET_BEFORE_PING_MS = 10000,
    /* Together, these find a dead line with time left to log in again within 2 s. */
    WATCHFUL_QUIET_MS = 800,
    SCOUT_AFTER_MS = 500,
    PING_ID = 0,
};

struct connection {
    struct connection_options options; /* without handlers once the owner has let go */
    struct net_endpoint endpoint;
    struct net_stream *stream;
    struct scout *scout; /* out while a reply is late */
    uv_timer_t watchdog;
    size_t replies_owed;
    bool open;
    bool stalled;
    bool has_been_answered;
    bool has_been_quiet;
    struct problem farewell; /* what the server said was wrong, if it did before hanging up */
};

static void recall_scout(struct connection *connection)
{
    scout_recall(connection->scout);
    connection->scout = NULL;
}

static void report_loss(struct connection *connection, const char *detail, bool silent)
{
    const struct connection_handlers *handlers = connection->options.handlers;
    connection->options.handlers = NULL;
    recall_scout(connection);
    if (handlers != NULL)
        handlers->lost(connection->options.owner, detail, silent);
}

static void give_up(struct connection *connection, const char *detail, bool silent)
{
    net_stream_close(connection->stream);
    report_loss(connection, detail, silent);
}

static void on_silence(uv_timer_t *watchdog)
{
    struct connection *connection = watchdog->data;
    if (connection->open && connection->replies_owed == 0) {
        connection->has_been_quiet = true;
        connection_send(connection, PING_ID, "ping", NULL);
    } else if (!connection->stalled) {
        give_up(connection, "it does not answer", connection->open);
    }
}

static void on_overtaken(void *owner)
{
    give_up(owner, "it does not answer", false);
}

static void on_late(uv_timer_t *watchdog)
{
    struct connection *connection = watchdog->data;
    if (connection->options.handlers == NULL)
        return;
    connection->scout = scout_send(watchdog->loop, &connection->endpoint, connection->options.tls,
                                   on_overtaken, connection);
    uv_timer_start(watchdog, on_silence, connection->options.patience_ms - SCOUT_AFTER_MS, 0);
}

/* The replies that follow a login can be long, and a slow line must get to the end of them. */
static bool is_loading(const struct connection *connection)
{
    return connection->has_been_answered && !connection->has_been_quiet;
}

static void restart_watchdog(struct connection *connection)
{
    uv_timer_t *watchdog = &connection->watchdog;
    bool is_watchful = connection->options.is_watchful && !connection->stalled;
    recall_scout(connection);
    if (connection->replies_owed == 0) {
        uv_timer_start(watchdog, on_silence, is_watchful ? WATCHFUL_QUIET_MS : QUIET_BEFORE_PING_MS,
                       0);
    } else if (is_watchful && !is_loading(connection)) {
        uv_timer_start(watchdog, on_late, SCOUT_AFTER_MS, 0);
    } else {
        uv_timer_start(watchdog, on_silence, connection->options.patience_ms, 0);
    }
}

static void on_open(void *owner)
{
    struct connection *connection = owner;
    if (connection->options.handlers == NULL)
        return;
    connection->open = true;
    restart_watchdog(connection);
    struct tls_identity identity;
    bool encrypted = net_stream_peer_identity(connection->stream, &identity);
    connection->options.handlers->opened(connection->options.owner, encrypted ? &identity : NULL);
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
    connection->has_been_answered = true;
    if (connection->replies_owed > 0)
        connection->replies_owed--;
    restart_watchdog(connection);
    if (id != PING_ID)
        connection->options.handlers->replied(connection->options.owner, id, reply);
}

static void on_line(void *owner, const char *line, size_t length)
{
    struct connection *connection = owner;
    if (connection->options.handlers == NULL)
        return;
    struct json *message = json_parse(line, length, NULL);
    const char *method = json_get_string(message, "method", NULL);
    if (json_type(message) != JSON_OBJECT)
        give_up(connection, "what answers there is not a Golemist arena", false);
    else if (method != NULL)
        take_notification(connection, method, json_get(message, "params"));
    else
        take_reply(connection, message);
    json_free(message);
}

static void on_watchdog_closed(uv_handle_t *watchdog)
{
    free(watchdog->data);
}

static void on_closed(void *owner, enum net_close_cause cause, const char *detail)
{
    (void)cause;
    struct connection *connection = owner;
    const char *farewell = connection->farewell.text;
    report_loss(connection, farewell[0] != '\0' ? farewell : detail, false);
    uv_close((uv_handle_t *)&connection->watchdog, on_watchdog_closed);
}

struct connection *connection_dial(uv_loop_t *loop, const struct net_endpoint *endpoint,
                                   const struct connection_options *options)
{
    static const struct net_stream_handlers handlers = {
        .on_open = on_open, .on_line = on_line, .on_closed = on_closed};
    struct connection *connection = memory_allocate(sizeof *connection);
    connection->options = *options;
    connection->endpoint = *endpoint;
    uv_timer_init(loop, &connection->watchdog);
    connection->watchdog.data = connection;
    uv_timer_start(&connection->watchdog, on_silence, options->dial_ms, 0);
    connection->stream = net_stream_dial(loop, endpoint,
                                         &(struct net_stream_options){
                                             .handlers = &handlers,
                                             .owner = connection,
                                             .max_line_bytes = MAX_LINE_BYTES,
                                             .tls = options->tls,
                                         });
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
    struct buffer line = {0};
    json_print(request, &line);
    buffer_append_text(&line, "\n");
    net_stream_write(connection->stream, line.data, line.length);
    buffer_free(&line);
    json_free(request);

    /* Further requests must not put off the deadline of the first. */
    if (connection->replies_owed++ == 0)
        restart_watchdog(connection);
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
    connection->options.handlers = NULL;
    recall_scout(connection);
    uv_timer_stop(&connection->watchdog);
    net_stream_close(connection->stream);
}
