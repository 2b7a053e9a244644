/* Knacks: their moments, conditions and limits, and the traits that they give. */
#include "tests/unit/battle/scene.h"

static void give(struct scene *scene, char letter, const struct knack *knack)
{
    sheet_add_knack(scene_sheet(scene, letter), scene->knacks[scene_id(scene, letter)], knack);
}

/* It strikes the other unit of its moment for 6. */
static struct knack jab_on(enum knack_moment when)
{
    return (struct knack){.when = when,
                          .ability = {.id = "jab",
                                      .name = "Jab",
                                      .power = 1,
                                      .hit = 100,
                                      .max_range = ABILITY_MAX_RANGE,
                                      .effect_count = 1}};
}

static struct knack nothing_on(enum knack_moment when)
{
    return (struct knack){.when = when, .ability = {.id = "knack", .name = "Knack"}};
}

SCENE_TEST(knack_answers_its_moment_and_the_forecast_shows_it)
{
    const struct knack thorns = jab_on(MOMENT_HURT);
    scene_lay(scene, "Aa");
    give(scene, 'a', &thorns);
    scene_start(scene);
    struct battle_command attack = battle_order(&scene->battle, 0, COMMAND_ACT);
    attack.target = tile_at(1, 0);
    struct forecast forecast;
    battle_forecast(&scene->battle, &attack, tile_at(0, 0), &forecast);
    assert_int_equal(forecast.units[1].unit, scene_id(scene, 'A'));
    assert_int_equal(forecast.units[1].other_damage, 6 * VARIANCE_MIN_PERCENT / 100);
    assert_accepted(scene_play(scene, attack));
    assert_hp(scene, 'A', 94);
}

SCENE_TEST(knacks_that_set_each_other_off_answer_once_each)
{
    const struct knack thorns = jab_on(MOMENT_HURT);
    scene_lay(scene, "Aa");
    give(scene, 'A', &thorns);
    give(scene, 'a', &thorns);
    scene_start(scene);
    assert_accepted(scene_attack(scene, 'A', 'a'));
    assert_int_equal(scene_count(scene, EVENT_KNACK), 2);
    assert_hp(scene, 'a', 100 - 18 - 6);
}

SCENE_TEST(ally_follows_a_hit_up_only_from_within_its_range_and_once_a_round)
{
    struct knack follow = jab_on(MOMENT_ALLY_HIT);
    follow.ability.max_range = 2;
    follow.once = ONCE_A_ROUND;
    scene_lay(scene, "AaB../.C..D");
    give(scene, 'C', &follow);
    give(scene, 'D', &follow);
    scene_sheet(scene, 'a')->stats.hp = 200;
    scene_start(scene);
    assert_accepted(scene_attack(scene, 'A', 'a'));
    assert_hp(scene, 'a', 200 - 24);
    assert_accepted(scene_attack(scene, 'B', 'a'));
    assert_hp(scene, 'a', 200 - 24 - 18);
    scene_wait_for(scene, 'A');
    assert_accepted(scene_attack(scene, 'A', 'a'));
    assert_int_equal(scene_count(scene, EVENT_KNACK), 1);
}

SCENE_TEST(collision_can_give_one_more_but_a_turn_still_has_only_one)
{
    struct knack momentum = nothing_on(MOMENT_CRASH);
    momentum.one_more = true;
    scene_lay(scene, "Aa#");
    give(scene, 'A', &momentum);
    scene_start(scene);
    assert_accepted(scene_cast(scene, 'A', KIT(GUST), 'a'));
    assert_int_equal(scene_count(scene, EVENT_ONE_MORE), 1);
    assert_accepted(scene_cast(scene, 'A', KIT(GUST), 'a'));
    assert_int_equal(scene_count(scene, EVENT_ONE_MORE), 0);
}

SCENE_TEST(damage_changes_only_while_the_condition_holds)
{
    struct knack cruel = nothing_on(MOMENT_NONE);
    cruel.damage_percent = 50;
    cruel.condition.other_status = &kit_statuses[KIT_SLOW];
    scene_lay(scene, "aAb");
    give(scene, 'A', &cruel);
    scene_afflict(scene, 'a', KIT_SLOW);
    scene_start(scene);
    assert_accepted(scene_attack(scene, 'A', 'a'));
    assert_hp(scene, 'a', 100 - 27);
    scene_wait_for(scene, 'A');
    assert_accepted(scene_attack(scene, 'A', 'b'));
    assert_hp(scene, 'b', 100 - 18);
}

SCENE_TEST(walk_that_was_undone_is_no_walk_at_the_end_of_the_turn)
{
    struct knack rooted = nothing_on(MOMENT_TURN_END);
    rooted.condition.stood_still = true;
    rooted.ability.aim = AIM_SELF;
    rooted.ability.affects = AFFECTS_ALLIES;
    rooted.ability.effects[rooted.ability.effect_count++] =
        (struct effect){.kind = EFFECT_ADD_STATUS, .status = &kit_statuses[KIT_MIGHT]};
    scene_lay(scene, "A...a/B....");
    give(scene, 'A', &rooted);
    give(scene, 'B', &rooted);
    scene_start(scene);
    assert_accepted(scene_move(scene, 'A', 1, 0));
    assert_accepted(scene_order(scene, 'A', COMMAND_UNDO));
    assert_accepted(scene_order(scene, 'A', COMMAND_END_TURN));
    assert_accepted(scene_move(scene, 'B', 1, 1));
    assert_accepted(scene_order(scene, 'B', COMMAND_END_TURN));
    assert_int_equal(scene_unit(scene, 'A')->status_count, 1);
    assert_int_equal(scene_unit(scene, 'B')->status_count, 0);
}

SCENE_TEST(knack_gives_more_movement_in_the_open_turn)
{
    struct knack skirmish = nothing_on(MOMENT_HIT);
    skirmish.move = 2;
    scene_lay(scene, "Aa/..");
    give(scene, 'A', &skirmish);
    scene_start(scene);
    assert_accepted(scene_attack(scene, 'A', 'a'));
    assert_int_equal(scene_unit(scene, 'A')->turn.move_left, 5);
}

SCENE_TEST(traits_of_a_knack_change_the_way_through_foes_and_the_length_of_a_shove)
{
    struct knack ghost = nothing_on(MOMENT_NONE);
    ghost.traits = (struct traits){.slips_past = true, .shove_tiles = 1};
    ghost.stat_percent.hp = 50;
    scene_lay(scene, "Aa......");
    give(scene, 'A', &ghost);
    give(scene, 'A', &ghost);
    scene_start(scene);
    assert_hp(scene, 'A', 150);
    scene_assert_tiles(scene, battle_reach(&scene->battle, 0), "..xx....");
    assert_accepted(scene_cast(scene, 'A', KIT(GUST), 'a'));
    assert_at(scene, 'a', 2 + ability_find_effect(KIT(GUST), EFFECT_PUSH)->amount, 0);
}

SCENE_TEST(sure_feet_ignore_rough_ground_and_hazards_spare_the_proof)
{
    struct knack boots = nothing_on(MOMENT_NONE);
    boots.traits = (struct traits){.sure_footed = true, .hazard_proof = true};
    scene_lay(scene, "A~^~.a");
    give(scene, 'A', &boots);
    scene_start(scene);
    assert_accepted(scene_move(scene, 'A', 3, 0));
    assert_hp(scene, 'A', 100);
}

SCENE_TEST(knack_that_only_refills_is_silent_until_there_is_room)
{
    struct knack mend = nothing_on(MOMENT_HIT);
    mend.ability.aim = AIM_SELF;
    mend.ability.effects[mend.ability.effect_count++] = (struct effect){EFFECT_HP, .amount = 5};
    scene_lay(scene, "Aa");
    give(scene, 'A', &mend);
    give(scene, 'a', &mend);
    scene_start(scene);
    assert_accepted(scene_attack(scene, 'A', 'a'));
    assert_int_equal(scene_count(scene, EVENT_KNACK), 0);
    scene_wait_for(scene, 'a');
    assert_accepted(scene_attack(scene, 'a', 'A'));
    assert_int_equal(scene_count(scene, EVENT_KNACK), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(knack_answers_its_moment_and_the_forecast_shows_it),
        cmocka_unit_test(knacks_that_set_each_other_off_answer_once_each),
        cmocka_unit_test(knack_that_only_refills_is_silent_until_there_is_room),
        cmocka_unit_test(ally_follows_a_hit_up_only_from_within_its_range_and_once_a_round),
        cmocka_unit_test(collision_can_give_one_more_but_a_turn_still_has_only_one),
        cmocka_unit_test(damage_changes_only_while_the_condition_holds),
        cmocka_unit_test(walk_that_was_undone_is_no_walk_at_the_end_of_the_turn),
        cmocka_unit_test(knack_gives_more_movement_in_the_open_turn),
        cmocka_unit_test(traits_of_a_knack_change_the_way_through_foes_and_the_length_of_a_shove),
        cmocka_unit_test(sure_feet_ignore_rough_ground_and_hazards_spare_the_proof),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
