/* Game time is the loop's time plus an offset. Its timers wait in one binary heap. */
#include "server/clock/clock.h"

#include <stdlib.h>
#include <time.h>
#include <uv.h>

#include "common/base/memory.h"

enum {
    TURN_BUDGET_NS = 2 * 1000 * 1000
}; /* how long timers may keep the sockets waiting */

struct clock {
    uv_timer_t alarm; /* wakes the loop for the earliest timer */
    uv_idle_t runner; /* fires due timers, a slice on each turn of the loop */
    bool is_manual;
    bool is_paused;
    int64_t base_ms; /* game time at `base_loop_ms` */
    uint64_t base_loop_ms;
    int64_t advanced_ms;
    uint64_t next_order;
    struct clock_timer **heap; /* slot 0 is unused */
    size_t count;
    size_t capacity;
};

static bool is_ticking(const struct clock *clock)
{
    return !clock->is_manual && !clock->is_paused;
}

int64_t clock_now_ms(const struct clock *clock)
{
    if (!is_ticking(clock))
        return clock->base_ms;
    return clock->base_ms + (int64_t)(uv_now(clock->alarm.loop) - clock->base_loop_ms);
}

static void set_now(struct clock *clock, int64_t now_ms)
{
    clock->base_ms = now_ms;
    clock->base_loop_ms = uv_now(clock->alarm.loop);
}

int64_t clock_unix_seconds(const struct clock *clock)
{
    return (int64_t)time(NULL) + clock->advanced_ms / 1000;
}

static bool comes_before(const struct clock_timer *left, const struct clock_timer *right)
{
    return left->due_ms != right->due_ms ? left->due_ms < right->due_ms
                                         : left->order < right->order;
}

static void place(struct clock *clock, struct clock_timer *timer, size_t slot)
{
    clock->heap[slot] = timer;
    timer->slot = slot;
}

/* Puts a timer where it belongs, starting from the vacant `slot`. */
static void settle(struct clock *clock, struct clock_timer *timer, size_t slot)
{
    for (; slot > 1 && comes_before(timer, clock->heap[slot / 2]); slot /= 2)
        place(clock, clock->heap[slot / 2], slot);
    for (size_t child = slot * 2; child <= clock->count; slot = child, child *= 2) {
        if (child < clock->count && comes_before(clock->heap[child + 1], clock->heap[child]))
            child++;
        if (!comes_before(clock->heap[child], timer))
            break;
        place(clock, clock->heap[child], slot);
    }
    place(clock, timer, slot);
}

void clock_timer_stop(struct clock *clock, struct clock_timer *timer)
{
    if (!clock_timer_is_running(timer))
        return;
    struct clock_timer *last = clock->heap[clock->count--];
    if (last != timer)
        settle(clock, last, timer->slot);
    timer->slot = 0;
}

static bool has_timer_due_by(const struct clock *clock, int64_t time_ms)
{
    return !clock->is_paused && clock->count > 0 && clock->heap[1]->due_ms <= time_ms;
}

static void fire_earliest(struct clock *clock)
{
    struct clock_timer *timer = clock->heap[1];
    clock_timer_stop(clock, timer);
    timer->fire(timer->context);
}

static void on_alarm(uv_timer_t *alarm);
static void on_turn(uv_idle_t *runner);

static void schedule(struct clock *clock)
{
    int64_t now_ms = clock_now_ms(clock);
    uv_timer_stop(&clock->alarm);
    if (has_timer_due_by(clock, now_ms)) {
        uv_idle_start(&clock->runner, on_turn);
        return;
    }
    uv_idle_stop(&clock->runner);
    if (is_ticking(clock) && clock->count > 0)
        uv_timer_start(&clock->alarm, on_alarm, (uint64_t)(clock->heap[1]->due_ms - now_ms), 0);
}

static void on_alarm(uv_timer_t *alarm)
{
    schedule(alarm->data);
}

static void on_turn(uv_idle_t *runner)
{
    struct clock *clock = runner->data;
    uint64_t deadline_ns = uv_hrtime() + TURN_BUDGET_NS;
    while (has_timer_due_by(clock, clock_now_ms(clock)) && uv_hrtime() < deadline_ns)
        fire_earliest(clock);
    schedule(clock);
}

struct clock *clock_open(uv_loop_t *loop, bool manual)
{
    struct clock *clock = memory_allocate(sizeof *clock);
    uv_timer_init(loop, &clock->alarm);
    uv_idle_init(loop, &clock->runner);
    clock->alarm.data = clock;
    clock->runner.data = clock;
    clock->is_manual = manual;
    set_now(clock, 0);
    return clock;
}

static void on_runner_closed(uv_handle_t *runner)
{
    struct clock *clock = runner->data;
    free(clock->heap);
    free(clock);
}

static void on_alarm_closed(uv_handle_t *alarm)
{
    struct clock *clock = alarm->data;
    uv_close((uv_handle_t *)&clock->runner, on_runner_closed);
}

void clock_close(struct clock *clock)
{
    clock_set_paused(clock, true);
    uv_close((uv_handle_t *)&clock->alarm, on_alarm_closed);
}

void clock_set_paused(struct clock *clock, bool paused)
{
    set_now(clock, clock_now_ms(clock));
    clock->is_paused = paused;
    schedule(clock);
}

void clock_advance(struct clock *clock, int64_t elapsed_ms)
{
    if (clock->is_paused)
        return;
    int64_t end_ms = clock_now_ms(clock) + elapsed_ms;
    clock->advanced_ms += elapsed_ms;
    while (has_timer_due_by(clock, end_ms)) {
        if (clock->heap[1]->due_ms > clock_now_ms(clock))
            set_now(clock, clock->heap[1]->due_ms);
        fire_earliest(clock);
    }
    set_now(clock, end_ms);
    schedule(clock);
}

void clock_timer_start(struct clock *clock, struct clock_timer *timer, int64_t delay_ms,
                       void (*fire)(void *context), void *context)
{
    clock_timer_stop(clock, timer);
    *timer = (struct clock_timer){
        .fire = fire,
        .context = context,
        .due_ms = clock_now_ms(clock) + (delay_ms > 0 ? delay_ms : 0),
        .order = clock->next_order++,
    };
    if (clock->count + 1 >= clock->capacity) {
        clock->capacity = clock->capacity * 2 + 2;
        clock->heap =
            memory_resize_array(clock->heap, clock->capacity, sizeof(struct clock_timer *));
    }
    settle(clock, timer, ++clock->count);
    if (timer->slot == 1)
        schedule(clock);
}

bool clock_timer_is_running(const struct clock_timer *timer)
{
    return timer->slot != 0;
}

int64_t clock_timer_remaining_ms(const struct clock *clock, const struct clock_timer *timer)
{
    int64_t remaining_ms = timer->due_ms - clock_now_ms(clock);
    return clock_timer_is_running(timer) && remaining_ms > 0 ? remaining_ms : 0;
}
