/* The turn queue in each pace, steps, and how a battle ends. */
#include "tests/unit/battle/scene.h"

static void set_speeds(struct scene *scene, const int16_t speeds[SCENE_MAX_UNITS])
{
    for (int id = 0; id < scene->setup.unit_count; id++)
        scene->units[id].sheet.stats.speed = speeds[id];
}

static void assert_queue(const struct scene *scene, int capacity, const char *letters)
{
    uint8_t units[BATTLE_MAX_UNITS];
    char actual[BATTLE_MAX_UNITS + 1] = {0};
    for (int i = battle_queue_preview(&scene->battle, units, capacity) - 1; i >= 0; i--)
        actual[i] = scene->letters[units[i]];
    assert_string_equal(actual, letters);
}

static enum battle_refusal advance(struct scene *scene, int ticks)
{
    return scene_play(scene, (struct battle_command){
                                 .type = COMMAND_ADVANCE, .player = BATTLE_AI, .ticks = ticks});
}

SCENE_TEST(rounds_go_by_speed_plus_a_roll)
{
    scene_lay(scene, "AB.ab");
    set_speeds(scene, (int16_t[SCENE_MAX_UNITS]){10, 12, 9, 11});
    const int rolls[] = {5, 0, 4, 0};
    for (size_t i = 0; i < COUNT_OF(rolls); i++)
        scene_script_roll(scene, ROLL_INITIATIVE, rolls[i]);
    scene_start(scene);
    assert_queue(scene, 9, "AaBb");
    scene_assert_open(scene, "A");
}

SCENE_TEST(ties_favour_each_side_in_turn)
{
    scene_lay(scene, "A.a");
    set_speeds(scene, (int16_t[SCENE_MAX_UNITS]){10, 10});
    scene_start(scene);
    assert_queue(scene, 9, "Aa");
    scene_wait_for(scene, 'A');
    assert_int_equal(scene->battle.round, 2);
    assert_queue(scene, 9, "A");
}

SCENE_TEST(allies_next_in_the_queue_are_open_together)
{
    scene_lay(scene, "ABCa");
    set_speeds(scene, (int16_t[SCENE_MAX_UNITS]){40, 30, 10, 20});
    scene_start(scene);
    scene_assert_open(scene, "AB");
    assert_refused(scene_attack(scene, 'C', 'a'), "not_your_turn");
    assert_accepted(scene_order(scene, 'B', COMMAND_END_TURN));
    scene_assert_open(scene, "A");
}

SCENE_TEST(felling_the_enemy_between_opens_the_next_ally)
{
    scene_lay(scene, "BAa.b/.....");
    set_speeds(scene, (int16_t[SCENE_MAX_UNITS]){40, 20, 30, 10});
    scene_sheet(scene, 'a')->stats.hp = 1;
    scene_start(scene);
    assert_accepted(scene_attack(scene, 'A', 'a'));
    scene_assert_open(scene, "AB");
}

SCENE_TEST(sides_pace_opens_a_whole_side_then_the_other)
{
    scene_lay(scene, "AB.ab");
    set_speeds(scene, (int16_t[SCENE_MAX_UNITS]){40, 1, 30, 2});
    scene->setup.pace = PACE_SIDES;
    scene->setup.first_side = 1;
    scene_start(scene);
    scene_assert_open(scene, "ab");
    scene_wait_for(scene, 'A');
    scene_assert_open(scene, "AB");
}

SCENE_TEST(gauge_lets_a_golem_twice_as_fast_act_twice_as_often)
{
    scene_lay(scene, "A.a");
    set_speeds(scene, (int16_t[SCENE_MAX_UNITS]){14, 7});
    scene->setup.pace = PACE_GAUGE;
    scene->setup.round_limit = 100;
    scene_start(scene);
    assert_queue(scene, 7, "AaAAaAA");
    int turns[2] = {0};
    while (!battle_is_over(&scene->battle)) {
        int id = scene->battle.units[0].turn.open ? 0 : 1;
        turns[id]++;
        assert_accepted(scene_order(scene, scene->letters[id], COMMAND_END_TURN));
    }
    assert_int_equal(turns[0], 140);
    assert_int_equal(turns[1], 70);
    assert_int_equal(scene->battle.tick, 100 * TICKS_PER_ROUND);
}

SCENE_TEST(gauge_opens_allies_together_up_to_the_next_enemy)
{
    scene_lay(scene, "ABC.a");
    set_speeds(scene, (int16_t[SCENE_MAX_UNITS]){20, 15, 5, 10});
    scene->setup.pace = PACE_GAUGE;
    scene_start(scene);
    scene_assert_open(scene, "AB");
    assert_refused(advance(scene, 1), "invalid_command");
}

SCENE_TEST(active_pace_enemies_do_not_wait)
{
    scene_lay(scene, "Aa");
    scene->setup.pace = PACE_ACTIVE;
    scene_start(scene);
    assert_int_equal(battle_next_task(&scene->battle).kind, TASK_ADVANCE);
    assert_int_equal(battle_next_task(&scene->battle).ticks, 10);
    assert_accepted(advance(scene, 9));
    scene_assert_open(scene, "");
    assert_accepted(advance(scene, 11));
    scene_assert_open(scene, "Aa");
    assert_int_equal(battle_next_task(&scene->battle).kind, TASK_AI_TURN);
    assert_accepted(scene_attack(scene, 'a', 'A'));
    assert_accepted(advance(scene, 100));
    assert_accepted(scene_attack(scene, 'a', 'A'));
    assert_hp(scene, 'A', 64);
    assert_int_equal(scene_unit(scene, 'A')->gauge, 0);
}

SCENE_TEST(turn_closes_on_defend_or_when_nothing_is_left)
{
    scene_open(scene, "Aa.B");
    assert_accepted(scene_attack(scene, 'A', 'a'));
    scene_assert_open(scene, "B");
    assert_accepted(scene_act(scene, 'B', ACTION_DEFEND));
    scene_assert_open(scene, "a");
}

SCENE_TEST(order_sent_twice_is_stale_but_an_ally_is_not_disturbed)
{
    scene_open(scene, "A..a/B...");
    struct battle_command move = battle_order(&scene->battle, 0, COMMAND_MOVE);
    struct battle_command ally = battle_order(&scene->battle, 1, COMMAND_END_TURN);
    move.target = tile_at(1, 0);
    assert_accepted(scene_play(scene, move));
    assert_refused(scene_play(scene, move), "stale_step");
    assert_accepted(scene_play(scene, ally));
    scene_wait_for(scene, 'B');
    assert_refused(scene_play(scene, ally), "stale_step");
}

SCENE_TEST(checks_run_in_the_order_owner_step_turn_rules)
{
    scene_open(scene, "A.a");
    struct battle_command command = {.type = COMMAND_ACT, .unit = 2, .step = 7};
    assert_refused(scene_play(scene, command), "unknown_unit");
    command.unit = 1;
    assert_refused(scene_play(scene, command), "not_your_unit");
    command.player = BATTLE_AI;
    assert_refused(scene_play(scene, command), "stale_step");
    command.step = 0;
    assert_refused(scene_play(scene, command), "not_your_turn");
    scene_wait_for(scene, 'a');
    assert_refused(scene_play(scene, command), "out_of_range");
}

SCENE_TEST(battle_ends_when_a_side_has_nobody_standing)
{
    scene_lay(scene, "AaB");
    scene_sheet(scene, 'a')->stats.hp = 18;
    scene_start(scene);
    assert_accepted(scene_attack(scene, 'A', 'a'));
    assert_int_equal(scene->battle.ending, ENDING_KNOCKOUT);
    assert_int_equal(scene->battle.winner, 0);
    scene_assert_open(scene, "");
    assert_refused(scene_order(scene, 'B', COMMAND_END_TURN), "battle_over");
}

SCENE_TEST(round_limit_ends_a_stalemate_as_an_idle_draw)
{
    scene_lay(scene, "Aa");
    scene->setup.round_limit = 1;
    scene_sheet(scene, 'A')->traits.counter = true;
    scene_start(scene);
    scene_wait_for(scene, 'a');
    assert_accepted(scene_attack(scene, 'a', 'A'));
    assert_int_equal(scene->battle.ending, ENDING_ROUND_LIMIT);
    assert_int_equal(scene->battle.winner, BATTLE_NO_SIDE);
    assert_true(battle_side_was_idle(&scene->battle, 0));
    assert_false(battle_side_was_idle(&scene->battle, 1));
}

SCENE_TEST(fleeing_goes_by_speed_and_takes_one_golem_off_the_field)
{
    scene_lay(scene, "A.B.a");
    set_speeds(scene, (int16_t[SCENE_MAX_UNITS]){14, 90, 10});
    scene_start(scene);
    assert_int_equal(battle_flee_chance(&scene->battle, 0), 70);
    assert_int_equal(battle_flee_chance(&scene->battle, 1), 95);
    assert_accepted(scene_act(scene, 'B', ACTION_FLEE));
    assert_int_equal(scene_unit(scene, 'B')->condition, UNIT_FLED);
    scene_script_roll(scene, ROLL_FLEE, 70);
    assert_accepted(scene_act(scene, 'A', ACTION_FLEE));
    assert_refused(scene_act(scene, 'A', ACTION_FLEE), "already_acted");
    scene_wait_for(scene, 'A');
    assert_accepted(scene_act(scene, 'A', ACTION_FLEE));
    assert_int_equal(scene->battle.ending, ENDING_FLED);
    assert_int_equal(scene->battle.winner, 1);
}

SCENE_TEST(nobody_flees_from_a_boss_or_a_player)
{
    scene_lay(scene, "A.a");
    scene_sheet(scene, 'a')->traits.boss = true;
    scene_start(scene);
    assert_refused(scene_act(scene, 'A', ACTION_FLEE), "cannot_flee");
    scene_lay(scene, "A.a");
    scene_seat(scene, 'a');
    scene_start(scene);
    assert_refused(scene_act(scene, 'A', ACTION_FLEE), "cannot_flee");
    assert_refused(scene_use(scene, 'A', KIT_ESCAPE, 'A'), "cannot_flee");
}

SCENE_TEST(placement_lets_each_golem_choose_a_starting_tile_once)
{
    scene_lay(scene, "A..a/....");
    scene->setup.placement = true;
    scene->setup.starts[0] = tile_set_ring(tile_at(0, 0), 0, 1);
    scene->setup.starts[1] = tile_set_of(tile_at(3, 0));
    scene_afflict(scene, 'A', KIT_SHIELD);
    scene_start(scene);
    scene_assert_open(scene, "Aa");
    assert_refused(scene_act(scene, 'A', ACTION_DEFEND), "placing");
    assert_refused(scene_move(scene, 'A', 1, 1), "out_of_range");
    assert_accepted(scene_move(scene, 'A', 0, 1));
    scene_assert_open(scene, "a");
    assert_accepted(scene_order(scene, 'a', COMMAND_END_TURN));
    assert_int_equal(scene->battle.round, 1);
    assert_int_equal(scene_unit(scene, 'A')->status_turns[0], 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rounds_go_by_speed_plus_a_roll),
        cmocka_unit_test(ties_favour_each_side_in_turn),
        cmocka_unit_test(allies_next_in_the_queue_are_open_together),
        cmocka_unit_test(felling_the_enemy_between_opens_the_next_ally),
        cmocka_unit_test(sides_pace_opens_a_whole_side_then_the_other),
        cmocka_unit_test(gauge_lets_a_golem_twice_as_fast_act_twice_as_often),
        cmocka_unit_test(gauge_opens_allies_together_up_to_the_next_enemy),
        cmocka_unit_test(active_pace_enemies_do_not_wait),
        cmocka_unit_test(turn_closes_on_defend_or_when_nothing_is_left),
        cmocka_unit_test(order_sent_twice_is_stale_but_an_ally_is_not_disturbed),
        cmocka_unit_test(checks_run_in_the_order_owner_step_turn_rules),
        cmocka_unit_test(battle_ends_when_a_side_has_nobody_standing),
        cmocka_unit_test(round_limit_ends_a_stalemate_as_an_idle_draw),
        cmocka_unit_test(fleeing_goes_by_speed_and_takes_one_golem_off_the_field),
        cmocka_unit_test(nobody_flees_from_a_boss_or_a_player),
        cmocka_unit_test(placement_lets_each_golem_choose_a_starting_tile_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
