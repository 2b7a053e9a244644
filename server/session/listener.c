/* Listens on TCP or on a Unix socket. */
#include "server/session/listener.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/base/memory.h"

enum {
    BACKLOG = 16384
}; /* everyone reconnects at once after a restart; the kernel may cap it */

struct listener {
    union {
        uv_handle_t handle;
        uv_stream_t stream;
        uv_tcp_t tcp;
        uv_pipe_t pipe;
    };
    struct sessions *sessions;
    enum session_origin origin;
    struct net_endpoint endpoint;
};

static void on_connection(uv_stream_t *stream, int status)
{
    struct listener *listener = stream->data;
    if (status == 0)
        sessions_accept(listener->sessions, stream, listener->origin);
}

static struct listener *create(struct sessions *sessions, enum session_origin origin)
{
    struct listener *listener = memory_allocate(sizeof *listener);
    listener->sessions = sessions;
    listener->origin = origin;
    listener->handle.data = listener;
    return listener;
}

static const char *explain(int status)
{
    switch (status) {
    case UV_EADDRINUSE:
        return "the port is already in use; stop the program that has it, or choose another "
               "with --listen";
    case UV_EACCES:
        return "permission denied; choose a port above 1023 with --listen";
    case UV_EADDRNOTAVAIL:
        return "this computer has no such address; use --listen :PORT for all that it has";
    default:
        return uv_strerror(status);
    }
}

struct listener *listener_open(uv_loop_t *loop, const struct net_endpoint *endpoint,
                               struct sessions *sessions, enum session_origin origin,
                               struct problem *problem)
{
    struct sockaddr_storage address;
    if (!net_endpoint_resolve(endpoint, &address, problem))
        return NULL;
    struct listener *listener = create(sessions, origin);
    uv_tcp_init(loop, &listener->tcp);
    int size = sizeof address;
    int status = uv_tcp_bind(&listener->tcp, (const struct sockaddr *)&address, 0);
    if (status == 0)
        status = uv_listen(&listener->stream, BACKLOG, on_connection);
    if (status == 0)
        status = uv_tcp_getsockname(&listener->tcp, (struct sockaddr *)&address, &size);
    if (status != 0) {
        char text[NET_ENDPOINT_TEXT_SIZE];
        net_endpoint_format(endpoint, text);
        problem_describe(problem, "cannot listen on %s: %s", text, explain(status));
        listener_close(listener);
        return NULL;
    }
    net_endpoint_from_socket((const struct sockaddr *)&address, &listener->endpoint);
    return listener;
}

struct listener *listener_open_socket(uv_loop_t *loop, const char *path, struct sessions *sessions,
                                      enum session_origin origin, struct problem *problem)
{
    struct listener *listener = create(sessions, origin);
    uv_pipe_init(loop, &listener->pipe, 0);
    struct stat left_behind;
    if (lstat(path, &left_behind) == 0 && S_ISSOCK(left_behind.st_mode))
        unlink(path);
    int status = uv_pipe_bind(&listener->pipe, path);
    if (status == 0 && origin == ORIGIN_PROXY_SOCKET)
        status = uv_pipe_chmod(&listener->pipe, UV_READABLE | UV_WRITABLE);
    if (status == 0)
        status = uv_listen(&listener->stream, BACKLOG, on_connection);
    if (status == 0)
        return listener;
    problem_describe(problem, "cannot listen on %s: %s", path, uv_strerror(status));
    listener_close(listener);
    return NULL;
}

static void on_closed(uv_handle_t *handle)
{
    free(handle->data);
}

void listener_close(struct listener *listener)
{
    if (listener)
        uv_close(&listener->handle, on_closed);
}

const struct net_endpoint *listener_endpoint(const struct listener *listener)
{
    return &listener->endpoint;
}
