/* Measures game time that is used up in stretches, such as a turn that is paused and resumed. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* All zero is a stopwatch that has not been started. */
struct stopwatch {
    int64_t used_ms; /* as of the last stopwatch_run */
    int64_t read_at_ms;
    bool is_running;
};

static inline int64_t stopwatch_read_ms(const struct stopwatch *watch, int64_t now_ms)
{
    return watch->used_ms + (watch->is_running ? now_ms - watch->read_at_ms : 0);
}

/* Starts it, stops it or lets it go on. It keeps the time that it has measured. */
static inline void stopwatch_run(struct stopwatch *watch, bool is_running, int64_t now_ms)
{
    *watch = (struct stopwatch){stopwatch_read_ms(watch, now_ms), now_ms, is_running};
}

/* When it will read `limit_ms`, or INT64_MAX while it is stopped. */
static inline int64_t stopwatch_due_ms(const struct stopwatch *watch, int64_t limit_ms)
{
    return watch->is_running ? watch->read_at_ms + limit_ms - watch->used_ms : INT64_MAX;
}
