/* libmicrohttpd on a libuv loop. */
#include "server/http/http.h"

#include <errno.h>
#include <microhttpd.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"

enum {
    HTTP_MAX_CONNECTIONS = 32,
    HTTP_IDLE_SECONDS = 10,
    HTTP_BYTES_PER_CONNECTION = 16 * 1024,
};

struct http_server {
    struct MHD_Daemon *daemon;
    struct http_site site;
    uv_poll_t readiness;
    uv_timer_t deadline;
    int open_handles;
};

const char *http_header(const struct http_exchange *exchange, const char *name)
{
    return MHD_lookup_connection_value(exchange->connection, MHD_HEADER_KIND, name);
}

const char *http_query(const struct http_exchange *exchange, const char *name)
{
    return MHD_lookup_connection_value(exchange->connection, MHD_GET_ARGUMENT_KIND, name);
}

void http_say(struct http_exchange *exchange, enum http_status status, const char *line)
{
    exchange->status = status;
    buffer_format(&exchange->body, "%s\n", line);
}

static enum MHD_Result respond(const struct http_site *site, const struct http_exchange *exchange)
{
    /* A page may load only what this server gives, may not be framed, and tells nobody its URL. */
    const char *const headers[][2] = {
        {"Content-Type", exchange->content_type},
        {"Allow", site->max_upload_bytes > 0 ? "GET, HEAD, POST" : "GET, HEAD"},
        {"Cache-Control", "no-store"},
        {"Content-Security-Policy", "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; "
                                    "style-src 'self' 'unsafe-inline'; frame-ancestors 'none'"},
        {"Referrer-Policy", "same-origin"},
        {"X-Content-Type-Options", "nosniff"},
    };
    struct MHD_Response *response = MHD_create_response_from_buffer(
        exchange->body.length, (void *)buffer_text(&exchange->body), MHD_RESPMEM_MUST_COPY);
    if (response == NULL)
        return MHD_NO;
    for (size_t i = 0; i < COUNT_OF(headers); i++)
        MHD_add_response_header(response, headers[i][0], headers[i][1]);
    enum MHD_Result queued = MHD_queue_response(exchange->connection, exchange->status, response);
    MHD_destroy_response(response);
    return queued;
}

static struct http_exchange *begin_exchange(const struct http_site *site,
                                            struct MHD_Connection *connection, const char *method)
{
    struct http_exchange *exchange = memory_allocate(sizeof *exchange);
    exchange->connection = connection;
    exchange->is_post = site->max_upload_bytes > 0 && strcmp(method, MHD_HTTP_METHOD_POST) == 0;
    exchange->status = HTTP_OK;
    exchange->content_type = "text/plain; charset=utf-8";
    if (!exchange->is_post && strcmp(method, MHD_HTTP_METHOD_GET) != 0 &&
        strcmp(method, MHD_HTTP_METHOD_HEAD) != 0)
        http_say(exchange, HTTP_METHOD_NOT_ALLOWED, "That method is not served here.");
    return exchange;
}

/* Called once for the headers, once for each piece of the upload, and once more when it is whole.
 */
static enum MHD_Result on_request(void *context, struct MHD_Connection *connection,
                                  const char *path, const char *method, const char *version,
                                  const char *piece, size_t *piece_size, void **state)
{
    (void)version;
    const struct http_site *site = context;
    struct http_exchange *exchange = *state;
    if (exchange == NULL) {
        *state = begin_exchange(site, connection, method);
        return MHD_YES;
    }
    if (*piece_size == 0) {
        exchange->path = path;
        if (exchange->status == HTTP_OK)
            site->handle(site->context, exchange);
        return respond(site, exchange);
    }

    if (exchange->status == HTTP_OK &&
        exchange->upload.length + *piece_size > site->max_upload_bytes)
        http_say(exchange, HTTP_CONTENT_TOO_LARGE, "That request is too large.");
    if (exchange->status == HTTP_OK)
        buffer_append(&exchange->upload, piece, *piece_size);
    *piece_size = 0;
    return MHD_YES;
}

static void on_request_ended(void *context, struct MHD_Connection *connection, void **state,
                             enum MHD_RequestTerminationCode cause)
{
    (void)context, (void)connection, (void)cause;
    struct http_exchange *exchange = *state;
    if (exchange == NULL)
        return;
    buffer_free(&exchange->upload);
    buffer_free(&exchange->body);
    free(exchange);
}

static unsigned count_connections(const struct http_server *server)
{
    return MHD_get_daemon_info(server->daemon, MHD_DAEMON_INFO_CURRENT_CONNECTIONS)
        ->num_connections;
}

static void run_daemon(uv_timer_t *deadline)
{
    struct http_server *server = deadline->data;
    /* At its limit the daemon stops listening, and it starts again only in a run that begins below
     * the limit. If the last connections end in one run, nothing would wake it for another. */
    unsigned before;
    do {
        before = count_connections(server);
        MHD_run(server->daemon);
    } while (count_connections(server) < before);
    MHD_UNSIGNED_LONG_LONG wait_ms;
    if (MHD_get_timeout(server->daemon, &wait_ms) == MHD_YES)
        uv_timer_start(deadline, run_daemon, wait_ms + 1, 0);
    else
        uv_timer_stop(deadline);
}

static void on_ready(uv_poll_t *readiness, int status, int events)
{
    (void)status, (void)events;
    struct http_server *server = readiness->data;
    run_daemon(&server->deadline);
}

static struct MHD_Daemon *start_daemon(struct http_server *server,
                                       const struct sockaddr_storage *address)
{
    unsigned flags = MHD_USE_EPOLL | (address->ss_family == AF_INET6 ? MHD_USE_DUAL_STACK : 0);
    return MHD_start_daemon(
        flags, 0, NULL, NULL, on_request, &server->site, MHD_OPTION_NOTIFY_COMPLETED,
        on_request_ended, NULL, MHD_OPTION_SOCK_ADDR, address, MHD_OPTION_CONNECTION_LIMIT,
        (unsigned)HTTP_MAX_CONNECTIONS, MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)HTTP_IDLE_SECONDS,
        MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)HTTP_BYTES_PER_CONNECTION, MHD_OPTION_END);
}

static bool listen_at(struct http_server *server, struct net_endpoint *endpoint,
                      struct problem *problem)
{
    struct sockaddr_storage address;
    if (!net_endpoint_resolve(endpoint, &address, problem))
        return false;
    server->daemon = start_daemon(server, &address);
    if (server->daemon == NULL) {
        const char *cause = strerror(errno);
        char text[NET_ENDPOINT_TEXT_SIZE];
        net_endpoint_format(endpoint, text);
        return problem_set(problem, "cannot serve HTTP on %s: %s; choose another address or port",
                           text, cause);
    }

    socklen_t length = sizeof address;
    getsockname(MHD_get_daemon_info(server->daemon, MHD_DAEMON_INFO_LISTEN_FD)->listen_fd,
                (struct sockaddr *)&address, &length);
    net_endpoint_from_socket((struct sockaddr *)&address, endpoint);
    return true;
}

struct http_server *http_open(uv_loop_t *loop, struct net_endpoint *endpoint,
                              const struct http_site *site, struct problem *problem)
{
    struct http_server *server = memory_allocate(sizeof *server);
    server->site = *site;
    if (!listen_at(server, endpoint, problem)) {
        free(server);
        return NULL;
    }

    /* One epoll descriptor stands for all of the daemon's sockets. */
    int descriptor = MHD_get_daemon_info(server->daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd;
    uv_poll_init(loop, &server->readiness, descriptor);
    uv_timer_init(loop, &server->deadline);
    server->readiness.data = server->deadline.data = server;
    server->open_handles = 2;
    uv_poll_start(&server->readiness, UV_READABLE, on_ready);
    run_daemon(&server->deadline);
    return server;
}

static void on_closed(uv_handle_t *handle)
{
    struct http_server *server = handle->data;
    if (--server->open_handles == 0)
        free(server);
}

void http_close(struct http_server *server)
{
    uv_close((uv_handle_t *)&server->deadline, on_closed);
    uv_close((uv_handle_t *)&server->readiness, on_closed);
    MHD_stop_daemon(server->daemon);
}
