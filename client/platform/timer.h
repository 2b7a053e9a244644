/* Any number of timers, on a platform's one alarm. */
#pragma once

#include "client/platform/platform.h"

/* All zeroes is a timer that is stopped. Stop one before freeing it. */
struct timer {
    struct platform *platform; /* NULL while it is stopped */
    void (*fire)(void *context);
    void *context;
    uint64_t due_ms;
    bool is_in_this_round; /* of timers_fire */
    struct timer *next;
};

/* Has `fire` called once after a delay, in place of whatever the timer was waiting for. */
void timer_start(struct timer *timer, struct platform *platform, uint64_t delay_ms,
                 void (*fire)(void *context), void *context);
void timer_stop(struct timer *timer);

static inline bool timer_is_running(const struct timer *timer)
{
    return timer->platform != NULL;
}

/* For the platform, when its alarm goes off. A timer that is started meanwhile waits for the next
 * call, so that input gets its turn. */
void timers_fire(struct platform *platform);
