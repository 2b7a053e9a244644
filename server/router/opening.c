/* One errand to the router runs at a time, on libuv's pool. Whenever one ends, or the wish changes,
 * `settle` compares what is wanted with what is held, and starts the next. */
#include "server/router/opening.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/base/text.h"
#include "server/clock/clock.h"

enum {
    /* Short, so that the port closes by itself soon after a crash. */
    LEASE_SECONDS = 20 * 60,
    /* Long before that, since a router that restarts forgets, and may get another address. */
    RENEW_MAX_SECONDS = 5 * 60,
    RENEW_MIN_SECONDS = 5,
    RETRY_SECONDS = 60,
};

struct opening {
    uv_loop_t *loop;
    struct clock *clock;
    void (*changed)(void *context);
    void *context;

    uint16_t wanted_port;
    struct forwarding held; /* its inside port is 0 while the router has granted none */
    struct opening_news news;
    struct clock_timer timer;
    bool is_due; /* to ask the router, for the first time or again */
    bool is_destroyed;

    bool is_on_errand; /* the rest then belongs to the pool's thread */
    uv_work_t work;
    struct forwarding errand;
    enum router_outcome outcome;
};

static void settle(struct opening *opening);

static void on_due(void *context)
{
    struct opening *opening = context;
    opening->is_due = true;
    settle(opening);
}

static int64_t seconds_until_next(enum router_outcome outcome, uint32_t granted_seconds)
{
    if (outcome != ROUTER_AGREED)
        return RETRY_SECONDS;
    uint32_t half = granted_seconds / 2;
    if (granted_seconds == 0 || half > RENEW_MAX_SECONDS)
        return RENEW_MAX_SECONDS;
    return half < RENEW_MIN_SECONDS ? RENEW_MIN_SECONDS : half;
}

static void take_answer(struct opening *opening)
{
    struct opening_news old = opening->news;
    const struct forwarding *answer = &opening->errand;
    opening->news = (struct opening_news){OPENING_ANSWERED, opening->outcome, *answer};
    opening->is_due = false;
    clock_timer_start(opening->clock, &opening->timer,
                      seconds_until_next(opening->outcome, answer->seconds) * 1000, on_due,
                      opening);
    if (old.state != OPENING_ANSWERED || old.outcome != opening->outcome ||
        old.forwarding.outside_port != answer->outside_port ||
        strcmp(old.forwarding.router.outside_address, answer->router.outside_address) != 0)
        opening->changed(opening->context);
}

static void forward(uv_work_t *work)
{
    struct opening *opening = work->data;
    opening->outcome = router_forward(&opening->errand);
}

static void on_forwarded(uv_work_t *work, int status)
{
    (void)status;
    struct opening *opening = work->data;
    if (opening->outcome == ROUTER_AGREED)
        opening->held = opening->errand;
    if (opening->errand.inside_port == opening->wanted_port)
        take_answer(opening);
    opening->is_on_errand = false;
    settle(opening);
}

static void release(uv_work_t *work)
{
    router_release(&((struct opening *)work->data)->errand);
}

static void on_released(uv_work_t *work, int status)
{
    (void)status;
    struct opening *opening = work->data;
    opening->is_on_errand = false;
    settle(opening);
}

static void settle(struct opening *opening)
{
    if (opening->is_on_errand)
        return;
    uint16_t port = opening->wanted_port;
    bool holds_one = opening->held.inside_port != 0;
    if (holds_one && opening->held.inside_port != port) {
        opening->errand = opening->held;
        opening->held = (struct forwarding){0};
        opening->is_on_errand = true;
        uv_queue_work(opening->loop, &opening->work, release, on_released);
    } else if (port != 0 && opening->is_due) {
        /* The outside port stays the same if it can, since friends have it in their links. */
        opening->errand = (struct forwarding){
            .inside_port = port,
            .outside_port = holds_one ? opening->held.outside_port : port,
            .seconds = LEASE_SECONDS,
        };
        opening->is_on_errand = true;
        uv_queue_work(opening->loop, &opening->work, forward, on_forwarded);
    } else if (opening->is_destroyed) {
        free(opening);
    }
}

struct opening *opening_create(uv_loop_t *loop, struct clock *clock, void (*changed)(void *context),
                               void *context)
{
    struct opening *opening = memory_allocate(sizeof *opening);
    *opening =
        (struct opening){.loop = loop, .clock = clock, .changed = changed, .context = context};
    opening->work.data = opening;
    return opening;
}

void opening_destroy(struct opening *opening)
{
    if (!opening)
        return;
    opening->is_destroyed = true;
    opening_want(opening, 0);
}

static bool is_open(const struct opening *opening)
{
    return opening->news.state == OPENING_ANSWERED && opening->news.outcome == ROUTER_AGREED;
}

void opening_want(struct opening *opening, uint16_t port)
{
    if (port == opening->wanted_port && is_open(opening))
        return;
    clock_timer_stop(opening->clock, &opening->timer);
    opening->wanted_port = port;
    opening->is_due = true;
    opening->news = (struct opening_news){.state = port != 0 ? OPENING_ASKING : OPENING_OFF};
    settle(opening);
}

const struct opening_news *opening_news(const struct opening *opening)
{
    return &opening->news;
}

struct net_endpoint opening_endpoint(const struct opening *opening)
{
    struct net_endpoint endpoint = {0};
    if (is_open(opening)) {
        const struct forwarding *forwarding = &opening->news.forwarding;
        text_copy(endpoint.host, sizeof endpoint.host, forwarding->router.outside_address);
        endpoint.port = forwarding->outside_port;
    }
    return endpoint;
}
