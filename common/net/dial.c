/* Races a host's addresses, so that one that never answers costs only a moment. */
#include "common/net/dial.h"

#include <stdio.h>
#include <stdlib.h>

#include "common/base/memory.h"

enum {
    DIAL_STAGGER_MS = 250,
    DIAL_MAX_ATTEMPTS = 16,
    PORT_TEXT_SIZE = 8,
};

struct attempt {
    uv_connect_t request;
    uv_stream_t *socket; /* NULL once closed or handed over */
};

struct dial {
    dial_callback *callback; /* NULL once the dial has ended */
    void *context;
    uv_getaddrinfo_t lookup;
    bool is_looking_up;
    struct addrinfo *addresses;
    const struct addrinfo *next_address;
    uv_timer_t stagger;
    struct attempt attempts[DIAL_MAX_ATTEMPTS];
    size_t attempt_count;
    unsigned connecting;
    unsigned callbacks_due; /* libuv still points into the dial until this is 0 */
    int error;
};

static void release(struct dial *dial)
{
    if (--dial->callbacks_due > 0)
        return;
    uv_freeaddrinfo(dial->addresses);
    free(dial);
}

static void on_stagger_closed(uv_handle_t *timer)
{
    release(timer->data);
}

static void on_socket_closed(uv_handle_t *socket)
{
    free(socket);
}

static void abandon(struct attempt *attempt)
{
    if (attempt->socket != NULL)
        uv_close((uv_handle_t *)attempt->socket, on_socket_closed);
    attempt->socket = NULL;
}

void dial_cancel(struct dial *dial)
{
    dial->callback = NULL;
    if (dial->is_looking_up)
        uv_cancel((uv_req_t *)&dial->lookup);
    for (size_t i = 0; i < dial->attempt_count; i++)
        abandon(&dial->attempts[i]);
    uv_close((uv_handle_t *)&dial->stagger, on_stagger_closed);
}

static void conclude(struct dial *dial, uv_stream_t *socket)
{
    dial_callback *callback = dial->callback;
    dial_cancel(dial);
    callback(dial->context, socket, dial->error);
}

static void try_next_address(uv_timer_t *stagger);

static void on_connected(uv_connect_t *request, int status)
{
    struct dial *dial = request->data;
    struct attempt *attempt = (struct attempt *)request;
    dial->connecting--;
    if (dial->callback != NULL && status == 0) {
        uv_stream_t *socket = attempt->socket;
        attempt->socket = NULL;
        conclude(dial, socket);
    } else if (dial->callback != NULL) {
        dial->error = status;
        abandon(attempt);
        try_next_address(&dial->stagger);
    }
    release(dial);
}

static struct attempt *add_attempt(struct dial *dial, size_t socket_size)
{
    struct attempt *attempt = &dial->attempts[dial->attempt_count++];
    attempt->request.data = dial;
    attempt->socket = memory_allocate(socket_size);
    return attempt;
}

static void expect_connection(struct dial *dial)
{
    dial->connecting++;
    dial->callbacks_due++;
}

static void try_next_address(uv_timer_t *stagger)
{
    struct dial *dial = stagger->data;
    while (dial->next_address != NULL && dial->attempt_count < DIAL_MAX_ATTEMPTS) {
        const struct sockaddr *address = dial->next_address->ai_addr;
        dial->next_address = dial->next_address->ai_next;

        struct attempt *attempt = add_attempt(dial, sizeof(uv_tcp_t));
        uv_tcp_t *socket = (uv_tcp_t *)attempt->socket;
        uv_tcp_init(stagger->loop, socket);
        int error = uv_tcp_connect(&attempt->request, socket, address, on_connected);
        if (error == 0) {
            expect_connection(dial);
            uv_timer_start(stagger, try_next_address, DIAL_STAGGER_MS, 0);
            return;
        }
        /* "Refused" from one family says more than "no route" from the other. */
        dial->error = dial->error != 0 ? dial->error : error;
        abandon(attempt);
    }
    if (dial->connecting == 0)
        conclude(dial, NULL);
}

static void on_looked_up(uv_getaddrinfo_t *lookup, int status, struct addrinfo *addresses)
{
    struct dial *dial = lookup->data;
    dial->is_looking_up = false;
    dial->next_address = dial->addresses = addresses;
    dial->error = status;
    if (dial->callback != NULL)
        try_next_address(&dial->stagger);
    release(dial);
}

static struct dial *new_dial(uv_loop_t *loop, dial_callback *callback, void *context)
{
    struct dial *dial = memory_allocate(sizeof *dial);
    dial->callback = callback;
    dial->context = context;
    uv_timer_init(loop, &dial->stagger);
    dial->stagger.data = dial;
    dial->callbacks_due = 1; /* the timer's closing */
    return dial;
}

struct dial *dial_endpoint(uv_loop_t *loop, const struct net_endpoint *endpoint,
                           dial_callback *callback, void *context)
{
    struct dial *dial = new_dial(loop, callback, context);
    char port[PORT_TEXT_SIZE];
    snprintf(port, sizeof port, "%u", (unsigned)endpoint->port);
    const struct addrinfo hints = {.ai_socktype = SOCK_STREAM, .ai_flags = AI_NUMERICSERV};
    const char *host = endpoint->host[0] != '\0' ? endpoint->host : "localhost";

    dial->lookup.data = dial;
    dial->error = uv_getaddrinfo(loop, &dial->lookup, on_looked_up, host, port, &hints);
    dial->is_looking_up = dial->error == 0;
    if (dial->is_looking_up)
        dial->callbacks_due++;
    else
        uv_timer_start(&dial->stagger, try_next_address, 0, 0);
    return dial;
}

struct dial *dial_path(uv_loop_t *loop, const char *path, dial_callback *callback, void *context)
{
    struct dial *dial = new_dial(loop, callback, context);
    struct attempt *attempt = add_attempt(dial, sizeof(uv_pipe_t));
    uv_pipe_init(loop, (uv_pipe_t *)attempt->socket, 0);
    uv_pipe_connect(&attempt->request, (uv_pipe_t *)attempt->socket, path, on_connected);
    expect_connection(dial);
    return dial;
}
