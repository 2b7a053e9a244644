/* Keeps the running timers in order, and the alarm set for the first. */
#include "client/platform/timer.h"

#include <utlist.h>

static void set_alarm(struct platform *platform)
{
    const struct timer *first = platform->timers;
    uint64_t now_ms = platform->now_ms(platform);
    if (first == NULL)
        platform->set_alarm(platform, -1);
    else
        platform->set_alarm(platform,
                            first->due_ms > now_ms ? (int64_t)(first->due_ms - now_ms) : 0);
}

void timer_stop(struct timer *timer)
{
    struct platform *platform = timer->platform;
    if (platform == NULL)
        return;
    LL_DELETE(platform->timers, timer);
    timer->platform = NULL;
    set_alarm(platform);
}

void timer_start(struct timer *timer, struct platform *platform, uint64_t delay_ms,
                 void (*fire)(void *context), void *context)
{
    timer_stop(timer);
    *timer =
        (struct timer){platform, fire, context, .due_ms = platform->now_ms(platform) + delay_ms};
    struct timer **place = &platform->timers;
    while (*place != NULL && (*place)->due_ms <= timer->due_ms)
        place = &(*place)->next;
    timer->next = *place;
    *place = timer;
    set_alarm(platform);
}

void timers_fire(struct platform *platform)
{
    uint64_t now_ms = platform->now_ms(platform);
    for (struct timer *timer = platform->timers; timer != NULL; timer = timer->next)
        timer->is_in_this_round = timer->due_ms <= now_ms;
    while (platform->timers != NULL && platform->timers->is_in_this_round) {
        struct timer *timer = platform->timers;
        timer_stop(timer);
        timer->fire(timer->context);
    }
    set_alarm(platform);
}
