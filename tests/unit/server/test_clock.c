/* Game time and its timers. */
#include <stdlib.h>
#include <uv.h>

#include "common/base/attributes.h"
#include "server/clock/clock.h"
#include "tests/unit/base/testing.h"

enum {
    PROBE_COUNT = 500
};

struct bench {
    uv_loop_t loop;
    struct clock *clock;
    int fired_count;
};

struct probe {
    struct bench *bench;
    struct clock_timer timer;
    int64_t due_ms; /* -1 if it should not fire */
    int64_t fired_ms;
    int place;
};

static void open_bench(struct bench *bench, bool manual)
{
    *bench = (struct bench){0};
    assert_int_equal(uv_loop_init(&bench->loop), 0);
    bench->clock = clock_open(&bench->loop, manual);
}

static void close_bench(struct bench *bench)
{
    clock_close(bench->clock);
    uv_run(&bench->loop, UV_RUN_DEFAULT);
    assert_int_equal(uv_loop_close(&bench->loop), 0);
}

static void on_fire(void *context)
{
    struct probe *probe = context;
    probe->fired_ms = clock_now_ms(probe->bench->clock);
    probe->place = ++probe->bench->fired_count;
}

static void start(struct bench *bench, struct probe *probe, int64_t delay_ms)
{
    probe->bench = bench;
    probe->due_ms = clock_now_ms(bench->clock) + delay_ms;
    clock_timer_start(bench->clock, &probe->timer, delay_ms, on_fire, probe);
}

TEST(timers_fire_at_their_time_however_they_were_restarted_and_stopped)
{
    struct bench bench;
    struct probe probes[PROBE_COUNT] = {0};
    unsigned seed = 7;
    open_bench(&bench, true);
    for (int round = 0; round < PROBE_COUNT * 4; round++) {
        struct probe *probe = &probes[round < PROBE_COUNT ? round : rand_r(&seed) % PROBE_COUNT];
        if (rand_r(&seed) % 4 == 0) {
            clock_timer_stop(bench.clock, &probe->timer);
            probe->due_ms = -1;
        } else {
            start(&bench, probe, 1 + rand_r(&seed) % 1000);
        }
    }
    clock_advance(bench.clock, 1000);
    assert_true(bench.fired_count > PROBE_COUNT / 2);
    for (int index = 0; index < PROBE_COUNT; index++)
        assert_int_equal(probes[index].place ? probes[index].fired_ms : -1, probes[index].due_ms);
    close_bench(&bench);
}

TEST(timers_without_delay_wait_for_the_loop_and_keep_their_order)
{
    struct bench bench;
    struct probe probes[5] = {0};
    open_bench(&bench, true);
    for (size_t index = 0; index < COUNT_OF(probes); index++)
        start(&bench, &probes[index], 0);
    assert_int_equal(bench.fired_count, 0);
    uv_run(&bench.loop, UV_RUN_DEFAULT);
    for (size_t index = 0; index < COUNT_OF(probes); index++)
        assert_int_equal(probes[index].place, index + 1);
    close_bench(&bench);
}

static void start_again(void *context)
{
    struct probe *probe = context;
    clock_timer_start(probe->bench->clock, &probe->timer, 0, start_again, probe);
}

TEST(endless_work_yields_to_the_loop)
{
    struct bench bench;
    struct probe probe = {.bench = &bench};
    open_bench(&bench, true);
    start_again(&probe);
    uv_run(&bench.loop, UV_RUN_NOWAIT);
    assert_true(clock_timer_is_running(&probe.timer));
    close_bench(&bench);
}

TEST(a_pause_is_charged_to_nobody)
{
    struct bench bench;
    struct probe probe = {0};
    open_bench(&bench, false);
    start(&bench, &probe, 5);
    clock_set_paused(bench.clock, true);
    uv_sleep(10);
    uv_update_time(&bench.loop);
    uv_run(&bench.loop, UV_RUN_NOWAIT);
    clock_set_paused(bench.clock, false);
    assert_int_equal(clock_timer_remaining_ms(bench.clock, &probe.timer), 5);
    uv_run(&bench.loop, UV_RUN_DEFAULT);
    assert_true(probe.fired_ms >= probe.due_ms);
    close_bench(&bench);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(timers_fire_at_their_time_however_they_were_restarted_and_stopped),
        cmocka_unit_test(timers_without_delay_wait_for_the_loop_and_keep_their_order),
        cmocka_unit_test(endless_work_yields_to_the_loop),
        cmocka_unit_test(a_pause_is_charged_to_nobody),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
