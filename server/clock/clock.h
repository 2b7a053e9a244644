/* Game time, and timers that run on it.
 *
 * Game time starts at 0 with the process and stands still while storage is stalled, so nobody is
 * charged for a wait that was the server's fault. Tests can stop it and move it by hand. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct clock;
struct uv_loop_s;

/* A one-shot timer, embedded in its owner. All zero is a stopped timer. The fields are the
 * clock's. Stop a timer before freeing or moving it. */
struct clock_timer {
    void (*fire)(void *context);
    void *context;
    int64_t due_ms;
    uint64_t order;
    size_t slot; /* place in the clock's heap, from 1; 0 while stopped */
};

/* A `manual` clock moves only by clock_advance; timers that are due still fire by themselves. */
struct clock *clock_open(struct uv_loop_s *loop, bool manual);

/* No timer fires after this. The memory is freed on the loop's next turn. */
void clock_close(struct clock *clock);

int64_t clock_now_ms(const struct clock *clock);

/* The calendar time for records, plus whatever clock_advance has added. */
int64_t clock_unix_seconds(const struct clock *clock);

/* While paused, time stands still and no timer fires. */
void clock_set_paused(struct clock *clock, bool paused);

/* Moves time on at once, unless paused. Each timer on the way fires with the clock at its due time.
 */
void clock_advance(struct clock *clock, int64_t elapsed_ms);

/* Starts or restarts a timer. It never fires from within this call. Timers that are due take
 * turns in the order they were started, and give way to the sockets every few milliseconds, so a
 * delay of 0 is the way for long work to yield. */
void clock_timer_start(struct clock *clock, struct clock_timer *timer, int64_t delay_ms,
                       void (*fire)(void *context), void *context);

/* Does nothing to a stopped timer. */
void clock_timer_stop(struct clock *clock, struct clock_timer *timer);

bool clock_timer_is_running(const struct clock_timer *timer);

/* 0 for a timer that is stopped or due. */
int64_t clock_timer_remaining_ms(const struct clock *clock, const struct clock_timer *timer);
