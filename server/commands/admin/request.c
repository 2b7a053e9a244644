/* Runs a small loop of its own until the reply comes. */
#include "server/commands/admin/request.h"

#include <stdlib.h>

#include "common/net/stream.h"

enum {
    REPLY_MAX_BYTES = 16 * 1024 * 1024,
    REPLY_PATIENCE_MS = 30 * 1000,
};

struct request {
    const struct data_folder *folder;
    struct net_stream *stream;
    uv_timer_t timer;
    struct buffer line;
    struct json *response;
    struct problem *problem;
    bool has_connected;
    bool is_settled;
};

static void settle(struct request *request)
{
    request->is_settled = true;
    net_stream_close(request->stream);
}

static void on_open(void *owner)
{
    struct request *request = owner;
    request->has_connected = true;
    net_stream_write(request->stream, request->line.data, request->line.length);
}

static void on_line(void *owner, const char *line, size_t length)
{
    struct request *request = owner;
    struct json *message = json_parse(line, length, NULL);
    if (json_get(message, "id") && !request->is_settled) {
        request->response = message;
        settle(request);
    } else {
        json_free(message);
    }
}

static void on_timeout(uv_timer_t *timer)
{
    struct request *request = timer->data;
    problem_describe(request->problem, "the server has not answered, and may still carry this out; "
                                       "see whether 'golemistd admin status' says stalled");
    settle(request);
}

static void on_closed(void *owner, enum net_close_cause cause, const char *detail)
{
    (void)cause;
    struct request *request = owner;
    uv_close((uv_handle_t *)&request->timer, NULL);
    if (!request->has_connected) {
        problem_describe(request->problem,
                         "no server answers in %s (%s); name its data folder with --data, and run "
                         "this as its user",
                         request->folder->path, detail);
    } else if (!request->is_settled) {
        problem_describe(request->problem, "the server went away before it answered");
    }
}

static const struct net_stream_handlers handlers = {
    .on_open = on_open,
    .on_line = on_line,
    .on_closed = on_closed,
};

static void print_request(struct buffer *line, const char *method, struct json *params)
{
    struct json *message = json_new_object();
    json_add_string(message, "jsonrpc", "2.0");
    json_add_integer(message, "id", 1);
    json_add_string(message, "method", method);
    json_add(message, "params", params);
    json_print(message, line);
    buffer_append_text(line, "\n");
    json_free(message);
}

struct json *admin_request(const struct data_folder *folder, const char *method,
                           struct json *params, struct problem *problem)
{
    struct request request = {.folder = folder, .problem = problem};
    print_request(&request.line, method, params);
    uv_loop_t *loop = uv_default_loop();
    uv_timer_init(loop, &request.timer);
    request.timer.data = &request;
    uv_timer_start(&request.timer, on_timeout, REPLY_PATIENCE_MS, 0);
    struct net_stream_options options = {
        .handlers = &handlers,
        .owner = &request,
        .max_line_bytes = REPLY_MAX_BYTES,
    };
    char *path = data_folder_admin_socket(folder);
    request.stream = net_stream_dial_path(loop, path, &options);
    uv_run(loop, UV_RUN_DEFAULT);
    uv_loop_close(loop);
    free(path);
    buffer_free(&request.line);
    return request.response;
}
