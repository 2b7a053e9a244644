/* libmicrohttpd on the game's loop. */
#include "server/monitor/http.h"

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
    const struct http_page *pages;
    size_t page_count;
    void *context;
    uv_poll_t readiness;
    uv_timer_t deadline;
    int open_handles;
};

static enum MHD_Result respond(struct MHD_Connection *connection, unsigned status,
                               const char *content_type, const char *text)
{
    struct MHD_Response *response =
        MHD_create_response_from_buffer(strlen(text), (void *)text, MHD_RESPMEM_MUST_COPY);
    if (response == NULL)
        return MHD_NO;
    MHD_add_response_header(response, MHD_HTTP_HEADER_CONTENT_TYPE, content_type);
    MHD_add_response_header(response, MHD_HTTP_HEADER_CACHE_CONTROL, "no-store");
    MHD_add_response_header(response, MHD_HTTP_HEADER_ALLOW, "GET, HEAD");
    enum MHD_Result queued = MHD_queue_response(connection, status, response);
    MHD_destroy_response(response);
    return queued;
}

static enum MHD_Result on_request(void *context, struct MHD_Connection *connection,
                                  const char *path, const char *method, const char *version,
                                  const char *upload, size_t *upload_size, void **request_state)
{
    (void)version, (void)upload, (void)upload_size, (void)request_state;
    const struct http_server *server = context;
    if (strcmp(method, MHD_HTTP_METHOD_GET) != 0 && strcmp(method, MHD_HTTP_METHOD_HEAD) != 0)
        return respond(connection, MHD_HTTP_METHOD_NOT_ALLOWED, "text/plain", "Use GET.\n");

    for (size_t i = 0; i < server->page_count; i++) {
        const struct http_page *page = &server->pages[i];
        if (strcmp(path, page->path) != 0)
            continue;
        struct buffer body = {0};
        enum http_status status = page->write(server->context, &body);
        enum MHD_Result queued =
            respond(connection, status, page->content_type, buffer_text(&body));
        buffer_free(&body);
        return queued;
    }
    return respond(connection, MHD_HTTP_NOT_FOUND, "text/plain", "There is no such page.\n");
}

static void run_daemon(uv_timer_t *deadline)
{
    struct http_server *server = deadline->data;
    MHD_run(server->daemon);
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
    return MHD_start_daemon(flags, 0, NULL, NULL, on_request, server, MHD_OPTION_SOCK_ADDR, address,
                            MHD_OPTION_CONNECTION_LIMIT, (unsigned)HTTP_MAX_CONNECTIONS,
                            MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)HTTP_IDLE_SECONDS,
                            MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)HTTP_BYTES_PER_CONNECTION,
                            MHD_OPTION_END);
}

static bool listen_at(struct http_server *server, struct net_endpoint *endpoint,
                      struct problem *problem)
{
    struct sockaddr_storage address;
    if (!net_endpoint_resolve(endpoint, &address, problem))
        return false;
    server->daemon = start_daemon(server, &address);
    if (server->daemon == NULL && errno == EAFNOSUPPORT && endpoint->host[0] == '\0') {
        uv_ip4_addr("0.0.0.0", endpoint->port, (struct sockaddr_in *)&address);
        server->daemon = start_daemon(server, &address);
    }
    if (server->daemon == NULL) {
        const char *cause = strerror(errno);
        char text[NET_ENDPOINT_TEXT_SIZE];
        net_endpoint_format(endpoint, text);
        return problem_set(problem, "cannot serve HTTP on %s: %s; give --http another address",
                           text, cause);
    }

    socklen_t length = sizeof address;
    getsockname(MHD_get_daemon_info(server->daemon, MHD_DAEMON_INFO_LISTEN_FD)->listen_fd,
                (struct sockaddr *)&address, &length);
    net_endpoint_from_socket((struct sockaddr *)&address, endpoint);
    return true;
}

struct http_server *http_open(uv_loop_t *loop, struct net_endpoint *endpoint,
                              const struct http_page *pages, size_t page_count, void *context,
                              struct problem *problem)
{
    struct http_server *server = memory_allocate(sizeof *server);
    *server = (struct http_server){.pages = pages, .page_count = page_count, .context = context};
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
