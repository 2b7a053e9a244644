/* Measures how late the loop runs. */
#include "server/monitor/lag.h"

enum {
    LAG_BEAT_MS = 100
};

const uint64_t lag_bounds_us[LAG_BUCKET_COUNT] = {2000,   5000,   10000,  25000,
                                                  100000, 250000, 1000000};

static void on_beat(uv_timer_t *timer);

static void await_beat(struct lag_meter *meter)
{
    uv_update_time(meter->timer.loop);
    meter->due_us = uv_hrtime() / 1000 + LAG_BEAT_MS * 1000;
    uv_timer_start(&meter->timer, on_beat, LAG_BEAT_MS, 0);
}

static void on_beat(uv_timer_t *timer)
{
    struct lag_meter *meter = (struct lag_meter *)timer;
    /* Timers count whole milliseconds, so one may also fire a little early. */
    uint64_t now_us = uv_hrtime() / 1000;
    uint64_t lag_us = now_us > meter->due_us ? now_us - meter->due_us : 0;
    meter->samples++;
    meter->total_us += lag_us;
    for (size_t i = 0; i < LAG_BUCKET_COUNT; i++)
        meter->at_most[i] += lag_us <= lag_bounds_us[i];
    await_beat(meter);
}

void lag_meter_start(struct lag_meter *meter, uv_loop_t *loop)
{
    uv_timer_init(loop, &meter->timer);
    await_beat(meter);
}
