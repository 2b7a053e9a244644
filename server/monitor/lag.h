/* How late the loop runs: a timer that should fire on a steady beat, and by how much it misses. */
#pragma once

#include <stdint.h>
#include <uv.h>

enum {
    LAG_BUCKET_COUNT = 7
};

/* The upper end of each bucket. */
extern const uint64_t lag_bounds_us[LAG_BUCKET_COUNT];

struct lag_meter {
    uv_timer_t timer; /* its `data` is the owner's, who closes it */
    uint64_t due_us;
    uint64_t at_most[LAG_BUCKET_COUNT]; /* the samples that were within each bound */
    uint64_t samples;
    uint64_t total_us;
};

/* `meter` must be zeroed, and must stay where it is. */
void lag_meter_start(struct lag_meter *meter, uv_loop_t *loop);
