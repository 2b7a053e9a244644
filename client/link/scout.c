/* Finding out whether a server can be reached on a new connection. */
#include "client/link/scout.h"

#include <stdlib.h>

#include "common/base/memory.h"
#include "common/json/json.h"
#include "common/net/stream.h"

enum {
    TRY_MS = 1000,
    MAX_LINE_BYTES = 4096,
};

struct scout {
    uv_timer_t timer;
    struct net_endpoint endpoint;
    struct tls_context *tls;
    void (*got_through)(void *owner);
    void *owner;
    struct trip *trip; /* the one under way, or NULL */
};

/* One try. It lasts until its stream has closed, which may be after its scout has gone. */
struct trip {
    struct scout *scout; /* NULL once it is called off */
    struct net_stream *stream;
};

static void on_open(void *owner)
{
    static const char ping[] = "{\"jsonrpc\":\"2.0\",\"id\":0,\"method\":\"ping\"}\n";
    net_stream_write(((struct trip *)owner)->stream, ping, sizeof ping - 1);
}

static void on_line(void *owner, const char *line, size_t length)
{
    const struct scout *scout = ((struct trip *)owner)->scout;
    struct json *reply = json_parse(line, length, NULL);
    bool is_welcome = json_get(reply, "result") != NULL;
    json_free(reply);
    if (scout != NULL && is_welcome)
        scout->got_through(scout->owner);
}

static void on_closed(void *owner, enum net_close_cause cause, const char *detail)
{
    (void)cause;
    (void)detail;
    struct trip *trip = owner;
    if (trip->scout != NULL)
        trip->scout->trip = NULL;
    free(trip);
}

static void call_off_trip(struct scout *scout)
{
    if (scout->trip != NULL) {
        scout->trip->scout = NULL;
        net_stream_close(scout->trip->stream);
        scout->trip = NULL;
    }
}

static void set_out(uv_timer_t *timer)
{
    static const struct net_stream_handlers handlers = {
        .on_open = on_open, .on_line = on_line, .on_closed = on_closed};
    struct scout *scout = timer->data;
    call_off_trip(scout);
    scout->trip = memory_allocate(sizeof *scout->trip);
    scout->trip->scout = scout;
    scout->trip->stream = net_stream_dial(timer->loop, &scout->endpoint,
                                          &(struct net_stream_options){
                                              .handlers = &handlers,
                                              .owner = scout->trip,
                                              .max_line_bytes = MAX_LINE_BYTES,
                                              .tls = scout->tls,
                                          });
}

struct scout *scout_send(uv_loop_t *loop, const struct net_endpoint *endpoint,
                         struct tls_context *tls, void (*got_through)(void *owner), void *owner)
{
    struct scout *scout = memory_allocate(sizeof *scout);
    *scout = (struct scout){
        .endpoint = *endpoint, .tls = tls, .got_through = got_through, .owner = owner};
    uv_timer_init(loop, &scout->timer);
    scout->timer.data = scout;
    uv_timer_start(&scout->timer, set_out, 0, TRY_MS);
    return scout;
}

static void on_timer_closed(uv_handle_t *timer)
{
    free(timer->data);
}

void scout_recall(struct scout *scout)
{
    if (scout != NULL) {
        call_off_trip(scout);
        uv_close((uv_handle_t *)&scout->timer, on_timer_closed);
    }
}
