/* Rate limits. */
#include <stdio.h>

#include "server/session/limiter.h"
#include "tests/unit/base/testing.h"

enum {
    SECOND_US = 1000000
};

static const struct rate three_then_one_a_second = {.burst = 3, .interval_us = SECOND_US};

TEST(a_burst_passes_and_the_next_is_told_exactly_how_long_to_wait)
{
    const struct rate *rate = &three_then_one_a_second;
    int64_t allowance = 0;
    int64_t now_us = INT64_C(1000) * SECOND_US;
    for (int count = 0; count < 3; count++)
        assert_int_equal(rate_take(rate, &allowance, now_us), 0);
    assert_int_equal(rate_take(rate, &allowance, now_us), 1000);
    assert_int_equal(rate_take(rate, &allowance, now_us + SECOND_US - 1), 1);
    assert_int_equal(rate_take(rate, &allowance, now_us + SECOND_US), 0);
    assert_int_equal(rate_take(rate, &allowance, now_us + SECOND_US), 1000);
}

TEST(a_crowd_of_other_keys_neither_spends_nor_resets_an_allowance)
{
    const struct rate *rate = &three_then_one_a_second;
    const struct rate other_rate = *rate;
    struct limiter *limiter = limiter_create();
    for (int count = 0; count < 3; count++)
        assert_int_equal(limiter_take(limiter, rate, "pest", 0), 0);
    for (int number = 0; number < 1000; number++) {
        char key[LIMITER_ID_KEY_SIZE];
        snprintf(key, sizeof key, "%d", number);
        assert_int_equal(limiter_take(limiter, rate, key, 0), 0);
    }
    assert_int_equal(limiter_take(limiter, &other_rate, "pest", 0), 0);
    assert_int_equal(limiter_take(limiter, rate, "pest", 0), 1000);
    limiter_refund(limiter, rate, "pest");
    assert_int_equal(limiter_take(limiter, rate, "pest", 0), 0);
    limiter_destroy(limiter);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_burst_passes_and_the_next_is_told_exactly_how_long_to_wait),
        cmocka_unit_test(a_crowd_of_other_keys_neither_spends_nor_resets_an_allowance),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
