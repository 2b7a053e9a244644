/* Who commands: handing over, clocks, absence, surrender and pause. */
#include "tests/unit/battle/scene.h"

static enum battle_refusal hand_over(struct scene *scene, uint8_t player, char letter,
                                     uint8_t recipient)
{
    return scene_play(scene, (struct battle_command){.type = COMMAND_HAND_OVER,
                                                     .player = player,
                                                     .unit = scene_id(scene, letter),
                                                     .recipient = recipient});
}

static enum battle_refusal declare(struct scene *scene, uint8_t player,
                                   enum player_presence presence)
{
    return scene_play(scene, (struct battle_command){
                                 .type = COMMAND_PRESENCE, .player = player, .presence = presence});
}

static enum battle_refusal send(struct scene *scene, uint8_t player, enum command_type type)
{
    return scene_play(scene, (struct battle_command){.type = type,
                                                     .player = player,
                                                     .step = scene->battle.units[0].step,
                                                     .ticks = 1});
}

SCENE_TEST(golem_can_be_handed_to_an_ally_or_the_ai_and_taken_back)
{
    scene_lay(scene, "AB.a");
    uint8_t ally = scene_seat(scene, 'B');
    uint8_t opponent = scene_seat(scene, 'a');
    scene_start(scene);
    assert_refused(hand_over(scene, ally, 'A', ally), "not_your_unit");
    assert_refused(hand_over(scene, 0, 'A', opponent), "not_an_ally");
    assert_accepted(hand_over(scene, 0, 'A', ally));
    assert_refused(send(scene, 0, COMMAND_END_TURN), "not_your_unit");
    assert_accepted(hand_over(scene, ally, 'A', BATTLE_AI));
    assert_int_equal(battle_next_task(&scene->battle).kind, TASK_AI_TURN);
    assert_accepted(hand_over(scene, 0, 'A', 0));
    assert_refused(send(scene, BATTLE_AI, COMMAND_END_TURN), "not_your_unit");
    assert_accepted(send(scene, 0, COMMAND_END_TURN));
}

SCENE_TEST(clock_defends_and_after_two_in_a_row_the_ai_takes_over)
{
    scene_open(scene, "A.a");
    assert_accepted(scene_order(scene, 'A', COMMAND_TIMEOUT));
    assert_true(scene_unit(scene, 'A')->defending);
    assert_int_equal(battle_controller(&scene->battle, 0), 0);
    scene_wait_for(scene, 'A');
    assert_accepted(scene_order(scene, 'A', COMMAND_TIMEOUT));
    assert_int_equal(battle_controller(&scene->battle, 0), BATTLE_AI);
}

SCENE_TEST(played_turn_breaks_the_run_of_timeouts)
{
    scene_open(scene, "A.a");
    assert_accepted(scene_order(scene, 'A', COMMAND_TIMEOUT));
    scene_wait_for(scene, 'A');
    scene_wait_for(scene, 'A');
    assert_accepted(scene_order(scene, 'A', COMMAND_TIMEOUT));
    assert_int_equal(battle_controller(&scene->battle, 0), 0);
}

SCENE_TEST(clock_gives_no_guard_to_a_golem_that_has_acted)
{
    scene_open(scene, ".Aa");
    assert_accepted(scene_attack(scene, 'A', 'a'));
    assert_accepted(scene_order(scene, 'A', COMMAND_TIMEOUT));
    assert_false(scene_unit(scene, 'A')->defending);
}

SCENE_TEST(order_brings_an_absent_player_back)
{
    scene_open(scene, "A.a");
    assert_accepted(declare(scene, 0, PRESENCE_ABSENT));
    assert_accepted(send(scene, 0, COMMAND_END_TURN));
    assert_int_equal(battle_controller(&scene->battle, 0), 0);
}

SCENE_TEST(side_surrenders_when_all_who_are_there_agree)
{
    scene_lay(scene, "ABC.a");
    uint8_t ally = scene_seat(scene, 'B');
    uint8_t absentee = scene_seat(scene, 'C');
    scene->setup.players[scene->setup.player_count++] = (struct setup_player){"no golems", 0};
    scene_start(scene);
    assert_accepted(declare(scene, absentee, PRESENCE_ABSENT));
    assert_accepted(declare(scene, ally, PRESENCE_AUTO));
    assert_accepted(declare(scene, 0, PRESENCE_SURRENDERED));
    assert_false(battle_is_over(&scene->battle));
    assert_accepted(declare(scene, ally, PRESENCE_SURRENDERED));
    assert_int_equal(scene->battle.ending, ENDING_SURRENDER);
    assert_int_equal(scene->battle.winner, 1);
}

SCENE_TEST(only_the_server_times_out_advances_and_forfeits)
{
    scene_open(scene, "A.a");
    assert_refused(send(scene, 0, COMMAND_TIMEOUT), "not_allowed");
    assert_refused(send(scene, 0, COMMAND_ADVANCE), "not_allowed");
    assert_refused(send(scene, 0, COMMAND_FORFEIT), "not_allowed");
    assert_accepted(send(scene, BATTLE_AI, COMMAND_FORFEIT));
    assert_int_equal(scene->battle.ending, ENDING_FORFEIT);
    assert_int_equal(scene->battle.winner, 1);
}

SCENE_TEST(pause_stops_orders_time_and_the_ai)
{
    scene_lay(scene, "A.a");
    scene->setup.pace = PACE_ACTIVE;
    scene_start(scene);
    assert_refused(send(scene, 0, COMMAND_PAUSE), "cannot_pause");
    scene->setup.can_pause = true;
    while (!scene_unit(scene, 'a')->turn.open)
        assert_accepted(send(scene, BATTLE_AI, COMMAND_ADVANCE));
    assert_accepted(send(scene, 0, COMMAND_PAUSE));
    assert_refused(send(scene, 0, COMMAND_END_TURN), "paused");
    assert_refused(send(scene, BATTLE_AI, COMMAND_ADVANCE), "paused");
    assert_int_equal(battle_next_task(&scene->battle).kind, TASK_NONE);
    assert_accepted(send(scene, 0, COMMAND_RESUME));
    assert_accepted(send(scene, 0, COMMAND_END_TURN));
}

SCENE_TEST(unsound_setup_is_named)
{
    scene_lay(scene, "A#a");
    scene_entry(scene, 'a')->at = tile_at(1, 0);
    assert_string_equal(battle_setup_problem(&scene->setup), "A unit starts off the floor.");
    scene_entry(scene, 'a')->at = tile_at(0, 0);
    assert_string_equal(battle_setup_problem(&scene->setup), "Two units start on one tile.");
    scene_lay(scene, "A.a");
    scene_entry(scene, 'a')->owner = 0;
    assert_string_equal(battle_setup_problem(&scene->setup), "A unit's owner is not on its side.");
    scene_lay(scene, "A..");
    assert_string_equal(battle_setup_problem(&scene->setup), "A side has nobody to fight.");
}

SCENE_TEST(cloned_setup_outlives_what_it_was_built_from)
{
    char name[] = "Kael";
    scene_lay(scene, "A.a");
    scene_sheet(scene, 'A')->name = scene->setup.players[0].name = name;
    scene_teach(scene, 'A', KIT(HEAL));
    struct battle_setup *clone = battle_setup_clone(&scene->setup);
    name[0] = '?';
    scene_lay(scene, "aB");
    assert_null(battle_setup_problem(clone));
    assert_string_equal(clone->players[0].name, "Kael");
    assert_string_equal(clone->units[0].sheet.name, "Kael");
    assert_ptr_equal(clone->units[0].sheet.abilities[0], KIT(HEAL));
    free(clone);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(golem_can_be_handed_to_an_ally_or_the_ai_and_taken_back),
        cmocka_unit_test(clock_defends_and_after_two_in_a_row_the_ai_takes_over),
        cmocka_unit_test(played_turn_breaks_the_run_of_timeouts),
        cmocka_unit_test(clock_gives_no_guard_to_a_golem_that_has_acted),
        cmocka_unit_test(order_brings_an_absent_player_back),
        cmocka_unit_test(side_surrenders_when_all_who_are_there_agree),
        cmocka_unit_test(only_the_server_times_out_advances_and_forfeits),
        cmocka_unit_test(pause_stops_orders_time_and_the_ai),
        cmocka_unit_test(unsound_setup_is_named),
        cmocka_unit_test(cloned_setup_outlives_what_it_was_built_from),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
