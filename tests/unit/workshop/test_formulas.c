/* The worked examples of XP, job levels and JP prices, and each further term of a price. */
#include "common/rules/workshop/formulas.h"
#include "tests/unit/workshop/fixture.h"

static struct ability strike(int power, int mp_cost, int min_range, int max_range, int hit)
{
    return (struct ability){.power = power,
                            .mp_cost = mp_cost,
                            .min_range = min_range,
                            .max_range = max_range,
                            .hit = hit,
                            .effect_count = 1,
                            .effects = {{.kind = EFFECT_DAMAGE}}};
}

static int price(struct ability ability)
{
    return ability_jp_price(&ability);
}

static int price_with(struct ability ability, struct effect effect)
{
    ability.effects[ability.effect_count++] = effect;
    return price(ability);
}

static void levels_take_282_519_800_and_1118_xp(void **state)
{
    (void)state;
    assert_int_equal(xp_to_next_level(1), 282);
    assert_int_equal(xp_to_next_level(2), 519);
    assert_int_equal(xp_to_next_level(3), 800);
    assert_int_equal(xp_to_next_level(4), 1118);
}

static void xp_is_the_exact_floor_at_every_level(void **state)
{
    (void)state;
    for (int level = 1; level <= GOLEM_MAX_LEVEL; level++) {
        int64_t xp = xp_to_next_level(level);
        int64_t square = INT64_C(10000) * (level + 1) * (level + 1) * (level + 1);
        assert_true(xp * xp <= square && square < (xp + 1) * (xp + 1));
    }
}

static void xp_is_split_evenly_and_rounded_down(void **state)
{
    (void)state;
    assert_int_equal(xp_share(200, 3), 66);
    assert_int_equal(xp_share(200, 0), 0);
}

static void leftover_xp_carries_through_several_levels(void **state)
{
    (void)state;
    struct golem golem = {.level = 1};
    golem_gain_xp(&golem, 281);
    assert_int_equal(golem.level, 1);
    golem_gain_xp(&golem, 1);
    assert_int_equal(golem.level, 2);
    assert_int_equal(golem.xp, 0);
    golem_gain_xp(&golem, 519 + 800 + 790);
    assert_int_equal(golem.level, 4);
    assert_int_equal(golem.xp, 790);
}

static void levels_stop_at_the_last(void **state)
{
    (void)state;
    struct golem golem = {.level = 1, .xp = 200};
    golem_gain_xp(&golem, INT32_MAX);
    assert_int_equal(golem.level, GOLEM_MAX_LEVEL);
    assert_int_equal(golem.xp, 0);
}

static void job_level_rises_every_200_jp_without_a_cap(void **state)
{
    (void)state;
    assert_int_equal(job_level_of(0), 1);
    assert_int_equal(job_level_of(199), 1);
    assert_int_equal(job_level_of(200), 2);
    assert_int_equal(job_level_of(530), 3);
    assert_int_equal(job_level_of(100000), 501);
}

static void gust_costs_50(void **state)
{
    (void)state;
    struct effect push = {.kind = EFFECT_PUSH, .amount = 2};
    assert_int_equal(price_with(strike(1, 1, 1, 1, 100), push), 50);
}

static void plain_strikes_cost_110_and_55(void **state)
{
    (void)state;
    assert_int_equal(price(strike(10, 1, 1, 2, 100)), 110);
    assert_int_equal(price(strike(6, 3, 2, 4, 90)), 55);
}

static void healing_is_priced_by_the_size_of_its_power(void **state)
{
    (void)state;
    assert_int_equal(price(strike(-10, 1, 1, 2, 100)), 110);
}

static void no_price_is_under_10(void **state)
{
    (void)state;
    assert_int_equal(price(strike(1, 9, 1, 1, 50)), 10);
}

static void moving_oneself_costs_half_of_moving_others(void **state)
{
    (void)state;
    struct effect dash = {.kind = EFFECT_DASH, .amount = 2};
    assert_int_equal(price_with(strike(1, 1, 1, 1, 100), dash), 30);
}

static void changing_a_stat_doubles_the_power_term(void **state)
{
    (void)state;
    struct status poison = {.turns = 3};
    struct status weaken = {.turns = 3, .stat_percent = {.pa = -25}};
    struct effect effect = {.kind = EFFECT_ADD_STATUS, .status = &poison, .chance = 50};
    assert_int_equal(price_with(strike(4, 1, 1, 1, 100), effect), 40 + 15);
    effect.status = &weaken;
    assert_int_equal(price_with(strike(4, 1, 1, 1, 100), effect), 80 + 15);
}

static void areas_and_extra_hits_add_to_the_price(void **state)
{
    (void)state;
    struct ability ability = strike(4, 1, 1, 1, 100);
    ability.area = AREA_BURST;
    ability.area_size = 1;
    assert_int_equal(price(ability), 40 + 4 * 5);
    ability.effects[0].hits = 3;
    assert_int_equal(price(ability), 40 + 4 * 5 + 2 * 40);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(levels_take_282_519_800_and_1118_xp),
        cmocka_unit_test(xp_is_the_exact_floor_at_every_level),
        cmocka_unit_test(xp_is_split_evenly_and_rounded_down),
        cmocka_unit_test(leftover_xp_carries_through_several_levels),
        cmocka_unit_test(levels_stop_at_the_last),
        cmocka_unit_test(job_level_rises_every_200_jp_without_a_cap),
        cmocka_unit_test(gust_costs_50),
        cmocka_unit_test(plain_strikes_cost_110_and_55),
        cmocka_unit_test(healing_is_priced_by_the_size_of_its_power),
        cmocka_unit_test(no_price_is_under_10),
        cmocka_unit_test(moving_oneself_costs_half_of_moving_others),
        cmocka_unit_test(changing_a_stat_doubles_the_power_term),
        cmocka_unit_test(areas_and_extra_hits_add_to_the_price),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
