/* The damage formula, its worked examples, the chances, and the forecast of them. */
#include "tests/unit/battle/scene.h"

struct example {
    enum ability_type type;
    int power;
    int16_t pa, ma, defense;
    int defender_element; /* of the kit; the attack is fire */
    bool critical;
    int variance;
    bool guarded;
    int damage;
};

SCENE_TEST(worked_examples_hold_in_a_real_battle)
{
    static const struct example examples[] = {
        {ABILITY_PHYSICAL, 5, 6, 1, 9, KIT_WIND, false, 100, false, 25},
        {ABILITY_MAGICAL, 5, 1, 6, 9, KIT_ICE, false, 100, false, 51},
        {ABILITY_PHYSICAL, 7, 8, 1, 6, KIT_ICE, true, 110, false, 174},
        {ABILITY_MIXED, 4, 5, 8, 7, KIT_FIRE, false, 90, true, 5},
        {ABILITY_PHYSICAL, 1, 3, 1, 40, KIT_FIRE, false, 90, false, 1},
    };
    for (const struct example *example = examples; example < examples + COUNT_OF(examples);
         example++) {
        struct ability strike = *KIT(PUNCH);
        strike.type = example->type;
        strike.power = example->power;
        strike.element = &kit_elements[KIT_FIRE];
        scene_lay(scene, "Aa");
        scene_sheet(scene, 'A')->stats =
            (struct stats){.hp = 1, .pa = example->pa, .ma = example->ma, .luck = 10};
        scene_sheet(scene, 'a')->stats.defense = example->defense;
        scene_sheet(scene, 'a')->element = &kit_elements[example->defender_element];
        scene_start(scene);
        assert_accepted(example->guarded ? scene_act(scene, 'a', ACTION_DEFEND)
                                         : scene_order(scene, 'a', COMMAND_END_TURN));
        scene_script_roll(scene, ROLL_CRITICAL, example->critical ? 9 : 10);
        scene_script_roll(scene, ROLL_VARIANCE, example->variance - 90);
        assert_accepted(scene_cast(scene, 'A', &strike, 'a'));
        const struct battle_event *hit = scene_event(scene, EVENT_DAMAGED);
        assert_int_equal(hit->amount, example->damage);
        assert_int_equal(damage_amount(&hit->working), example->damage);
    }
}

TEST(largest_terms_do_not_overflow)
{
    const struct damage_working working = {.power = ABILITY_MAX_POWER,
                                           .pa = UNIT_MAX_STAT,
                                           .element_percent = BATTLE_MAX_PERCENT,
                                           .variance_percent = VARIANCE_MAX_PERCENT,
                                           .bonus_percent = BATTLE_MAX_PERCENT,
                                           .hit_percent = 100,
                                           .critical = true};
    assert_int_equal(damage_amount(&working), BATTLE_MAX_AMOUNT);
}

TEST(physical_and_unlisted_pairs_are_neutral)
{
    assert_int_equal(element_percent(NULL, &kit_elements[KIT_ICE]), 100);
    assert_int_equal(element_percent(&kit_elements[KIT_FIRE], NULL), 100);
    assert_int_equal(element_percent(&kit_elements[KIT_FIRE], &kit_elements[KIT_EARTH]), 100);
}

SCENE_TEST(healing_is_strength_times_variance_up_to_full_hp)
{
    scene_lay(scene, "AB.a");
    scene_entry(scene, 'B')->hp_missing = 50;
    scene_sheet(scene, 'B')->stats.defense = 40;
    scene_sheet(scene, 'A')->stats.luck = 100;
    scene_start(scene);
    scene_script_roll(scene, ROLL_VARIANCE, 20);
    assert_accepted(scene_cast(scene, 'A', KIT(HEAL), 'B'));
    assert_hp(scene, 'B', 50 + 33);
    assert_accepted(scene_cast(scene, 'B', KIT(HEAL), 'B'));
    assert_hp(scene, 'B', 100);
}

SCENE_TEST(defend_halves_damage_until_the_next_turn)
{
    scene_open(scene, "Aa");
    assert_accepted(scene_act(scene, 'A', ACTION_DEFEND));
    assert_accepted(scene_attack(scene, 'a', 'A'));
    assert_hp(scene, 'A', 100 - 9);
    scene_wait_for(scene, 'a');
    assert_accepted(scene_attack(scene, 'a', 'A'));
    assert_hp(scene, 'A', 100 - 9 - 18);
}

SCENE_TEST(roll_at_the_hit_chance_misses_and_still_costs_mp)
{
    scene_open(scene, "A.a/B..");
    scene_script_roll(scene, ROLL_HIT, 90);
    scene_script_roll(scene, ROLL_HIT, 89);
    assert_accepted(scene_cast(scene, 'A', KIT(FIREBALL), 'a'));
    assert_int_equal(scene_event(scene, EVENT_MISSED)->amount, 90);
    assert_int_equal(scene_unit(scene, 'A')->mp, 17);
    assert_hp(scene, 'a', 100);
    assert_accepted(scene_cast(scene, 'B', KIT(FIREBALL), 'a'));
    assert_hp(scene, 'a', 76);
}

SCENE_TEST(no_luck_rolls_nothing_and_hit_chance_scales_damage)
{
    scene_lay(scene, "A.a");
    scene->setup.no_luck = true;
    scene_sheet(scene, 'A')->stats.luck = 100;
    scene_start(scene);
    assert_accepted(scene_cast(scene, 'A', KIT(FIREBALL), 'a'));
    assert_hp(scene, 'a', 100 - 21);
    assert_int_equal(scene->rolls_made, 0);
}

SCENE_TEST(hitting_a_weakness_gives_one_more_action_once_a_turn)
{
    scene_lay(scene, "A.a");
    scene_sheet(scene, 'a')->element = &kit_elements[KIT_ICE];
    scene_start(scene);
    assert_accepted(scene_cast(scene, 'A', KIT(FIREBALL), 'a'));
    assert_int_equal(scene_count(scene, EVENT_ONE_MORE), 1);
    assert_accepted(scene_cast(scene, 'A', KIT(FIREBALL), 'a'));
    assert_hp(scene, 'a', 4);
    assert_refused(scene_cast(scene, 'A', KIT(FIREBALL), 'a'), "already_acted");
}

SCENE_TEST(enemies_get_one_more_too_but_not_for_a_miss)
{
    scene_lay(scene, "A.a");
    scene_sheet(scene, 'A')->element = &kit_elements[KIT_ICE];
    scene_start(scene);
    scene_wait_for(scene, 'a');
    scene_script_roll(scene, ROLL_HIT, 99);
    assert_accepted(scene_cast(scene, 'a', KIT(FIREBALL), 'A'));
    assert_int_equal(scene_count(scene, EVENT_ONE_MORE), 0);
    scene_wait_for(scene, 'a');
    assert_accepted(scene_cast(scene, 'a', KIT(FIREBALL), 'A'));
    assert_int_equal(scene_count(scene, EVENT_ONE_MORE), 1);
}

SCENE_TEST(unit_with_no_weakness_takes_normal_damage)
{
    scene_lay(scene, "A.a");
    scene_sheet(scene, 'a')->element = &kit_elements[KIT_ICE];
    scene_sheet(scene, 'a')->traits.no_weakness = true;
    scene_start(scene);
    assert_accepted(scene_cast(scene, 'A', KIT(FIREBALL), 'a'));
    assert_hp(scene, 'a', 76);
    assert_int_equal(scene_count(scene, EVENT_ONE_MORE), 0);
}

SCENE_TEST(forecast_gives_the_odds_and_the_working)
{
    scene_lay(scene, "A.a");
    scene_sheet(scene, 'A')->stats.ma = 7;
    scene_sheet(scene, 'A')->stats.luck = 8;
    scene_sheet(scene, 'a')->stats.defense = 8;
    scene_sheet(scene, 'a')->element = &kit_elements[KIT_ICE];
    scene_start(scene);
    struct battle_command fireball = scene_spell(scene, 'A', KIT(FIREBALL), tile_at(2, 0));
    struct forecast forecast;
    battle_forecast(&scene->battle, &fireball, tile_at(0, 0), &forecast);
    const struct unit_forecast *target = forecast_main_damage(&forecast);
    assert_int_equal(target->min, 43);
    assert_int_equal(target->max, 52);
    assert_int_equal(target->critical_max, 79);
    assert_int_equal(target->hit, 90);
    assert_int_equal(target->critical, 8);
    assert_int_equal(damage_amount(&target->working), 48);
    assert_true(forecast.one_more);
}

SCENE_TEST(forecast_from_another_tile_shows_the_push_and_the_collision)
{
    scene_open(scene, "A..a.b");
    struct battle_command gust = scene_spell(scene, 'A', KIT(GUST), tile_at(3, 0));
    struct forecast forecast;
    battle_forecast(&scene->battle, &gust, tile_at(2, 0), &forecast);
    assert_int_equal(forecast.unit_count, 2);
    assert_int_equal(forecast.units[0].unit, scene_id(scene, 'a'));
    assert_int_equal(forecast.units[0].ends_at.x, 4);
    assert_int_equal(forecast.units[0].other_damage, 10);
    assert_int_equal(forecast.units[1].other_damage, 10);
}

SCENE_TEST(forecast_shows_healing_and_the_chance_of_a_status)
{
    scene_lay(scene, "A.a");
    scene_entry(scene, 'A')->hp_missing = 31;
    scene_start(scene);
    struct forecast forecast;
    struct battle_command command = scene_spell(scene, 'A', KIT(HEAL), tile_at(0, 0));
    battle_forecast(&scene->battle, &command, tile_at(0, 0), &forecast);
    assert_null(forecast_main_damage(&forecast));
    assert_int_equal(forecast.units[0].heal_min, 27);
    assert_int_equal(forecast.units[0].heal_max, 31);
    command = scene_spell(scene, 'A', KIT(LULLABY), tile_at(2, 0));
    battle_forecast(&scene->battle, &command, tile_at(0, 0), &forecast);
    assert_ptr_equal(forecast.units[0].status, &kit_statuses[KIT_SLEEP]);
    assert_int_equal(forecast.units[0].status_chance, 70);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(worked_examples_hold_in_a_real_battle),
        cmocka_unit_test(largest_terms_do_not_overflow),
        cmocka_unit_test(physical_and_unlisted_pairs_are_neutral),
        cmocka_unit_test(healing_is_strength_times_variance_up_to_full_hp),
        cmocka_unit_test(defend_halves_damage_until_the_next_turn),
        cmocka_unit_test(roll_at_the_hit_chance_misses_and_still_costs_mp),
        cmocka_unit_test(no_luck_rolls_nothing_and_hit_chance_scales_damage),
        cmocka_unit_test(hitting_a_weakness_gives_one_more_action_once_a_turn),
        cmocka_unit_test(enemies_get_one_more_too_but_not_for_a_miss),
        cmocka_unit_test(unit_with_no_weakness_takes_normal_damage),
        cmocka_unit_test(forecast_gives_the_odds_and_the_working),
        cmocka_unit_test(forecast_from_another_tile_shows_the_push_and_the_collision),
        cmocka_unit_test(forecast_shows_healing_and_the_chance_of_a_status),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
