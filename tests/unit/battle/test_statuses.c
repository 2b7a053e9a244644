/* Statuses, and the traits that rings give. */
#include "tests/unit/battle/scene.h"

static bool has(const struct scene *scene, char letter, int status)
{
    return unit_find_status(scene_unit(scene, letter), &kit_statuses[status]) >= 0;
}

static struct ability self_spell(struct effect effect)
{
    return (struct ability){
        .id = "trial", .name = "Trial", .aim = AIM_SELF, .effect_count = 1, .effects = {effect}};
}

SCENE_TEST(poison_hurts_each_turn_for_its_duration)
{
    scene_open(scene, ".Aa");
    assert_accepted(scene_cast(scene, 'A', KIT(VENOM), 'a'));
    for (int turn = 1; turn <= 4; turn++) {
        scene_wait_for(scene, 'a');
        assert_hp(scene, 'a', 94 - 10 * (turn < 3 ? turn : 3));
    }
    assert_false(has(scene, 'a', KIT_POISON));
}

SCENE_TEST(burn_can_fell_a_golem_as_its_turn_opens)
{
    scene_lay(scene, "Aa");
    scene_afflict(scene, 'a', KIT_BURN);
    scene_entry(scene, 'a')->hp_missing = 96;
    scene_start(scene);
    assert_accepted(scene_order(scene, 'A', COMMAND_END_TURN));
    assert_int_equal(scene->battle.winner, 0);
}

SCENE_TEST(regeneration_heals_each_turn)
{
    scene_lay(scene, "Aa");
    scene_afflict(scene, 'A', KIT_REGEN);
    scene_entry(scene, 'A')->hp_missing = 15;
    scene_start(scene);
    assert_hp(scene, 'A', 95);
    scene_wait_for(scene, 'A');
    assert_hp(scene, 'A', 100);
}

SCENE_TEST(sleeping_golem_skips_turns)
{
    scene_open(scene, "Aa");
    assert_accepted(scene_cast(scene, 'A', KIT(LULLABY), 'a'));
    scene_wait_for(scene, 'a');
    assert_int_equal(scene->battle.round, 3);
}

SCENE_TEST(sleeping_golem_wakes_when_hit)
{
    scene_open(scene, "AaB");
    assert_accepted(scene_cast(scene, 'A', KIT(LULLABY), 'a'));
    assert_true(has(scene, 'a', KIT_SLEEP));
    assert_accepted(scene_attack(scene, 'B', 'a'));
    assert_false(has(scene, 'a', KIT_SLEEP));
}

SCENE_TEST(poison_does_not_wake_a_sleeper)
{
    scene_lay(scene, "Aa");
    scene_afflict(scene, 'A', KIT_SLEEP);
    scene_afflict(scene, 'A', KIT_POISON);
    scene_start(scene);
    assert_hp(scene, 'A', 90);
    assert_true(has(scene, 'A', KIT_SLEEP));
}

SCENE_TEST(status_can_fail_its_roll)
{
    scene_open(scene, "Aa");
    scene_script_roll(scene, ROLL_STATUS, 70);
    assert_accepted(scene_cast(scene, 'A', KIT(LULLABY), 'a'));
    assert_int_equal(scene_count(scene, EVENT_STATUS_RESISTED), 1);
    assert_false(has(scene, 'a', KIT_SLEEP));
}

SCENE_TEST(blind_halves_the_hit_chance)
{
    scene_lay(scene, "Aa");
    scene_afflict(scene, 'A', KIT_BLIND);
    scene_start(scene);
    assert_int_equal(battle_hit_chance(&scene->battle, 0, KIT(FIREBALL), 1), 45);
    assert_int_equal(battle_hit_chance(&scene->battle, 0, KIT(HEAL), 0), 100);
}

SCENE_TEST(taunted_golem_must_target_the_taunter_while_it_can)
{
    scene_open(scene, "AaB.C/.....");
    assert_accepted(scene_cast(scene, 'A', KIT(JEER), 'a'));
    scene_wait_for(scene, 'a');
    assert_refused(scene_attack(scene, 'a', 'B'), "taunted");
    assert_refused(scene_cast(scene, 'a', KIT(FIREBALL), 'C'), "taunted");
    assert_accepted(scene_move(scene, 'a', 2, 1));
    assert_refused(scene_cast(scene, 'a', KIT(SHARD), 'B'), "taunted");
    assert_refused(scene_attack(scene, 'a', 'B'), "taunted");
}

SCENE_TEST(taunt_from_beyond_a_walk_and_an_attack_binds_nobody)
{
    scene_open(scene, "...A...aB");
    assert_accepted(scene_cast(scene, 'A', KIT(JEER), 'a'));
    assert_accepted(scene_move(scene, 'A', 0, 0));
    scene_wait_for(scene, 'a');
    assert_accepted(scene_attack(scene, 'a', 'B'));
}

SCENE_TEST(stat_change_lasts_its_turns_not_counting_the_one_it_came_in)
{
    struct ability flex =
        self_spell((struct effect){.kind = EFFECT_ADD_STATUS, .status = &kit_statuses[KIT_MIGHT]});
    scene_open(scene, "Aa");
    assert_accepted(scene_cast(scene, 'A', &flex, 'A'));
    for (int turn = 1; turn <= 3; turn++) {
        scene_wait_for(scene, 'A');
        assert_int_equal(scene_unit(scene, 'A')->stats.pa, turn <= 2 ? 9 : 6);
        assert_int_equal(scene_unit(scene, 'A')->turn.move_left, turn <= 2 ? 4 : 3);
    }
}

SCENE_TEST(silence_forbids_spending_mp)
{
    scene_lay(scene, "Aa");
    scene_afflict(scene, 'A', KIT_SILENCE);
    scene_start(scene);
    assert_refused(scene_cast(scene, 'A', KIT(SHARD), 'a'), "silenced");
    assert_accepted(scene_attack(scene, 'A', 'a'));
}

SCENE_TEST(shield_lessens_damage)
{
    scene_lay(scene, "Aa");
    scene_afflict(scene, 'a', KIT_SHIELD);
    scene_start(scene);
    assert_accepted(scene_attack(scene, 'A', 'a'));
    assert_hp(scene, 'a', 90);
}

SCENE_TEST(remedy_removes_the_harmful_and_dispel_the_helpful)
{
    struct ability dispel = self_spell((struct effect){.kind = EFFECT_DISPEL});
    struct ability cool = self_spell(
        (struct effect){.kind = EFFECT_REMOVE_STATUS, .status = &kit_statuses[KIT_BURN]});
    scene_lay(scene, "ABC.a");
    for (const char *letter = "ABC"; *letter; letter++) {
        scene_afflict(scene, *letter, KIT_POISON);
        scene_afflict(scene, *letter, KIT_REGEN);
        scene_afflict(scene, *letter, KIT_BURN);
    }
    scene_start(scene);
    assert_accepted(scene_use(scene, 'A', KIT_REMEDY, 'A'));
    assert_true(!has(scene, 'A', KIT_POISON) && has(scene, 'A', KIT_REGEN));
    assert_accepted(scene_cast(scene, 'B', &dispel, 'B'));
    assert_true(has(scene, 'B', KIT_POISON) && !has(scene, 'B', KIT_REGEN));
    assert_accepted(scene_cast(scene, 'C', &cool, 'C'));
    assert_true(has(scene, 'C', KIT_POISON) && !has(scene, 'C', KIT_BURN));
}

SCENE_TEST(seventh_status_is_resisted)
{
    scene_lay(scene, "Aa");
    for (int status = KIT_REGEN; status < KIT_REGEN + UNIT_MAX_STATUSES; status++)
        scene_afflict(scene, 'a', status);
    scene_start(scene);
    assert_accepted(scene_cast(scene, 'A', KIT(JEER), 'a'));
    assert_int_equal(scene_count(scene, EVENT_STATUS_RESISTED), 1);
}

SCENE_TEST(double_strike_doubles_only_the_basic_attack)
{
    scene_lay(scene, "AaB");
    scene_sheet(scene, 'A')->traits.double_strike = true;
    scene_sheet(scene, 'B')->traits.double_strike = true;
    scene_start(scene);
    assert_accepted(scene_attack(scene, 'A', 'a'));
    assert_int_equal(scene_count(scene, EVENT_DAMAGED), 2);
    assert_accepted(scene_cast(scene, 'B', KIT(SHARD), 'a'));
    assert_int_equal(scene_count(scene, EVENT_DAMAGED), 1);
}

SCENE_TEST(counter_answers_in_range_and_is_never_countered)
{
    scene_lay(scene, "Aa.B");
    scene_sheet(scene, 'A')->traits.counter = true;
    scene_afflict(scene, 'a', KIT_RIPOSTE);
    scene_start(scene);
    assert_accepted(scene_attack(scene, 'A', 'a'));
    assert_hp(scene, 'A', 82);
    assert_hp(scene, 'a', 82);
    assert_accepted(scene_cast(scene, 'B', KIT(SHARD), 'a'));
    assert_hp(scene, 'B', 100);
}

SCENE_TEST(revive_ring_works_once_a_battle)
{
    scene_lay(scene, "AaB");
    scene_sheet(scene, 'a')->stats.hp = 10;
    scene_sheet(scene, 'a')->traits.revive = true;
    scene_start(scene);
    assert_accepted(scene_attack(scene, 'A', 'a'));
    assert_hp(scene, 'a', 3);
    assert_accepted(scene_attack(scene, 'B', 'a'));
    assert_int_equal(scene->battle.winner, 0);
}

SCENE_TEST(regeneration_ring_heals_each_turn)
{
    scene_lay(scene, "Aa");
    scene_sheet(scene, 'A')->traits.regeneration_percent = 5;
    scene_entry(scene, 'A')->hp_missing = 50;
    scene_start(scene);
    assert_hp(scene, 'A', 55);
}

SCENE_TEST(status_ward_resists_the_harmful)
{
    scene_lay(scene, "Aa");
    scene_sheet(scene, 'a')->traits.status_ward = true;
    scene_start(scene);
    assert_accepted(scene_cast(scene, 'A', KIT(VENOM), 'a'));
    assert_false(has(scene, 'a', KIT_POISON));
}

SCENE_TEST(evasion_lowers_the_chance_to_be_hit)
{
    scene_lay(scene, "Aa");
    scene_sheet(scene, 'a')->traits.evasion_percent = 20;
    scene_start(scene);
    assert_int_equal(battle_hit_chance(&scene->battle, 0, KIT(FIREBALL), 1), 72);
}

SCENE_TEST(gauntlet_carries_hp_mp_and_statuses_into_the_next_fight)
{
    scene_open(scene, ".Aa.");
    assert_accepted(scene_cast(scene, 'A', KIT(SHARD), 'a'));
    scene_wait_for(scene, 'a');
    assert_accepted(scene_cast(scene, 'a', KIT(VENOM), 'A'));
    battle_carry_over(&scene->battle, 0, scene_entry(scene, 'A'));
    scene_start(scene);
    assert_hp(scene, 'A', 100 - 6 - 10);
    assert_int_equal(scene_unit(scene, 'A')->mp, 18);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(poison_hurts_each_turn_for_its_duration),
        cmocka_unit_test(burn_can_fell_a_golem_as_its_turn_opens),
        cmocka_unit_test(regeneration_heals_each_turn),
        cmocka_unit_test(sleeping_golem_skips_turns),
        cmocka_unit_test(sleeping_golem_wakes_when_hit),
        cmocka_unit_test(poison_does_not_wake_a_sleeper),
        cmocka_unit_test(status_can_fail_its_roll),
        cmocka_unit_test(blind_halves_the_hit_chance),
        cmocka_unit_test(taunted_golem_must_target_the_taunter_while_it_can),
        cmocka_unit_test(taunt_from_beyond_a_walk_and_an_attack_binds_nobody),
        cmocka_unit_test(stat_change_lasts_its_turns_not_counting_the_one_it_came_in),
        cmocka_unit_test(silence_forbids_spending_mp),
        cmocka_unit_test(shield_lessens_damage),
        cmocka_unit_test(remedy_removes_the_harmful_and_dispel_the_helpful),
        cmocka_unit_test(seventh_status_is_resisted),
        cmocka_unit_test(double_strike_doubles_only_the_basic_attack),
        cmocka_unit_test(counter_answers_in_range_and_is_never_countered),
        cmocka_unit_test(revive_ring_works_once_a_battle),
        cmocka_unit_test(regeneration_ring_heals_each_turn),
        cmocka_unit_test(status_ward_resists_the_harmful),
        cmocka_unit_test(evasion_lowers_the_chance_to_be_hit),
        cmocka_unit_test(gauntlet_carries_hp_mp_and_statuses_into_the_next_fight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
