/* What a battle is fought for, who joins it late, and medals. */
#include "tests/unit/battle/scene.h"

static void lay_objective(struct scene *scene, const char *rows, enum objective_kind kind,
                          int rounds)
{
    scene_lay(scene, rows);
    scene->setup.objective = (struct objective){kind, rounds, tile_set_ring(tile_at(2, 0), 0, 1)};
}

/* Everyone waits until that round begins, or the battle ends. */
static void wait_for_round(struct scene *scene, int round)
{
    while (scene->battle.round < round && !battle_is_over(&scene->battle))
        assert_accepted(
            scene_order(scene, scene->letters[battle_next_open(&scene->battle)], COMMAND_END_TURN));
}

static void assert_decided(const struct scene *scene, int winner, int round)
{
    assert_int_equal(scene->battle.ending, ENDING_OBJECTIVE);
    assert_int_equal(scene->battle.winner, winner);
    assert_int_equal(scene->battle.round, round);
}

SCENE_TEST(surviving_wins_as_the_last_round_ends)
{
    lay_objective(scene, "A...a", OBJECTIVE_SURVIVE, 3);
    scene_start(scene);
    wait_for_round(scene, 9);
    assert_decided(scene, 0, 3);
}

SCENE_TEST(ward_that_falls_loses_the_battle)
{
    lay_objective(scene, "A..Ba", OBJECTIVE_PROTECT, 3);
    scene_entry(scene, 'B')->part = PART_WARD;
    scene_sheet(scene, 'B')->stats.hp = 10;
    scene_start(scene);
    scene_wait_for(scene, 'a');
    assert_accepted(scene_attack(scene, 'a', 'B'));
    assert_decided(scene, 1, 1);
}

SCENE_TEST(escort_ends_when_the_ward_arrives_and_not_when_its_guard_does)
{
    lay_objective(scene, "B.....a/A......", OBJECTIVE_ESCORT, 0);
    scene_entry(scene, 'B')->part = PART_WARD;
    scene_start(scene);
    assert_accepted(scene_move(scene, 'A', 2, 1));
    assert_false(battle_is_over(&scene->battle));
    scene_wait_for(scene, 'B');
    assert_accepted(scene_move(scene, 'B', 1, 0));
    assert_decided(scene, 0, 1);
}

SCENE_TEST(goal_is_reached_when_every_golem_stands_on_it)
{
    lay_objective(scene, "B.....a/A......", OBJECTIVE_REACH, 2);
    scene_start(scene);
    assert_accepted(scene_move(scene, 'A', 2, 1));
    assert_false(battle_is_over(&scene->battle));
    assert_accepted(scene_move(scene, 'B', 1, 0));
    assert_decided(scene, 0, 1);
}

SCENE_TEST(deadline_that_passes_loses_the_battle)
{
    lay_objective(scene, "A.....a", OBJECTIVE_REACH, 2);
    scene_start(scene);
    wait_for_round(scene, 9);
    assert_decided(scene, 1, 2);
}

SCENE_TEST(side_with_more_on_the_tiles_scores_the_round_and_a_tie_scores_nothing)
{
    lay_objective(scene, "BA.a.", OBJECTIVE_HOLD, 2);
    scene_start(scene);
    wait_for_round(scene, 2);
    assert_true(scene->battle.held[0] == 0 && scene->battle.held[1] == 0);
    assert_accepted(scene_move(scene, 'B', 2, 0));
    wait_for_round(scene, 9);
    assert_decided(scene, 0, 3);
}

SCENE_TEST(leader_that_falls_ends_the_battle)
{
    lay_objective(scene, "Aa.b", OBJECTIVE_LEADER, 0);
    scene_entry(scene, 'a')->part = PART_LEADER;
    scene_sheet(scene, 'a')->stats.hp = 10;
    scene_start(scene);
    assert_accepted(scene_attack(scene, 'A', 'a'));
    assert_decided(scene, 0, 1);
}

SCENE_TEST(objective_that_cannot_be_met_is_refused)
{
    static const enum objective_kind kinds[] = {OBJECTIVE_SURVIVE, OBJECTIVE_PROTECT,
                                                OBJECTIVE_ESCORT, OBJECTIVE_HOLD, OBJECTIVE_LEADER};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        lay_objective(scene, "A..a", kinds[i], 0);
        assert_non_null(battle_setup_problem(&scene->setup));
    }
}

SCENE_TEST(reinforcement_is_shown_a_round_ahead_and_keeps_the_battle_going)
{
    scene_lay(scene, "Aa.b");
    scene_entry(scene, 'b')->arrives = 3;
    scene_sheet(scene, 'a')->stats.hp = 10;
    scene_start(scene);
    assert_accepted(scene_attack(scene, 'A', 'a'));
    scene_assert_tiles(scene, battle_arrival_tiles(&scene->battle), "....");
    wait_for_round(scene, 2);
    scene_assert_tiles(scene, battle_arrival_tiles(&scene->battle), "...x");
    wait_for_round(scene, 3);
    assert_hp(scene, 'b', 100);
}

SCENE_TEST(golem_on_its_tile_keeps_a_reinforcement_out_and_is_bruised)
{
    scene_lay(scene, "Ab.a");
    scene_entry(scene, 'b')->arrives = 2;
    scene_start(scene);
    assert_accepted(scene_move(scene, 'A', 1, 0));
    wait_for_round(scene, 2);
    assert_int_equal(scene_unit(scene, 'b')->condition, UNIT_COMING);
    assert_hp(scene, 'A', 90);
    assert_accepted(scene_move(scene, 'A', 0, 0));
    wait_for_round(scene, 3);
    assert_true(unit_is_standing(scene_unit(scene, 'b')));
}

SCENE_TEST(medal_asks_for_at_least_a_feat_or_at_most_a_mishap)
{
    const struct medal untouched = {FEAT_HITS_TAKEN, 0};
    const struct medal crash = {FEAT_CRASHES, 1};
    scene_open(scene, "Aa#");
    assert_true(medal_is_met(&scene->battle, untouched) && !medal_is_met(&scene->battle, crash));
    assert_accepted(scene_cast(scene, 'A', KIT(GUST), 'a'));
    scene_wait_for(scene, 'a');
    assert_accepted(scene_attack(scene, 'a', 'A'));
    assert_true(!medal_is_met(&scene->battle, untouched) && medal_is_met(&scene->battle, crash));
    assert_string_equal(medal_describe(untouched).text, "Let no golem be hit");
    assert_string_equal(medal_describe((struct medal){FEAT_BATONS, 2}).text,
                        "Pass the baton 2 times");
}

SCENE_TEST(side_with_no_starting_tiles_is_not_placed)
{
    scene_lay(scene, "A..a");
    scene->setup.placement = true;
    scene->setup.starts[0] = tile_set_ring(tile_at(0, 0), 0, 1);
    scene_start(scene);
    scene_assert_open(scene, "A");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(surviving_wins_as_the_last_round_ends),
        cmocka_unit_test(ward_that_falls_loses_the_battle),
        cmocka_unit_test(escort_ends_when_the_ward_arrives_and_not_when_its_guard_does),
        cmocka_unit_test(goal_is_reached_when_every_golem_stands_on_it),
        cmocka_unit_test(deadline_that_passes_loses_the_battle),
        cmocka_unit_test(side_with_more_on_the_tiles_scores_the_round_and_a_tie_scores_nothing),
        cmocka_unit_test(leader_that_falls_ends_the_battle),
        cmocka_unit_test(objective_that_cannot_be_met_is_refused),
        cmocka_unit_test(reinforcement_is_shown_a_round_ahead_and_keeps_the_battle_going),
        cmocka_unit_test(golem_on_its_tile_keeps_a_reinforcement_out_and_is_bruised),
        cmocka_unit_test(medal_asks_for_at_least_a_feat_or_at_most_a_mishap),
        cmocka_unit_test(side_with_no_starting_tiles_is_not_placed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
