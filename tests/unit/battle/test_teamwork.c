/* Flanking, the baton, and what repeating oneself costs. */
#include "tests/unit/battle/scene.h"

/* `a` is weak to fire, and has HP to spare. */
static void lay_team(struct scene *scene, const char *rows)
{
    scene_lay(scene, rows);
    scene->setup.tactics = kit_tactics;
    scene_sheet(scene, 'a')->element = &kit_elements[KIT_ICE];
    scene_sheet(scene, 'a')->stats.hp = 500;
}

static enum battle_refusal pass(struct scene *scene, char letter, char ally)
{
    struct battle_command order =
        battle_order(&scene->battle, scene_id(scene, letter), COMMAND_ACT);
    order.action = ACTION_PASS;
    order.target = scene_unit(scene, ally)->at;
    return scene_play(scene, order);
}

static int harm(const struct scene *scene)
{
    return scene_event(scene, EVENT_DAMAGED)->amount;
}

SCENE_TEST(ally_straight_behind_a_foe_flanks_it_and_one_beside_it_does_not)
{
    lay_team(scene, "AaB/.C.");
    scene_start(scene);
    assert_accepted(scene_attack(scene, 'A', 'a'));
    assert_int_equal(harm(scene), 27);
    assert_accepted(scene_attack(scene, 'C', 'a'));
    assert_int_equal(harm(scene), 18);
}

SCENE_TEST(walk_that_a_flank_has_used_cannot_be_undone)
{
    lay_team(scene, "Aa.B");
    scene_start(scene);
    assert_accepted(scene_move(scene, 'B', 2, 0));
    assert_accepted(scene_attack(scene, 'A', 'a'));
    assert_refused(scene_order(scene, 'B', COMMAND_UNDO), "nothing_to_undo");
}

SCENE_TEST(same_ability_twice_running_does_less)
{
    lay_team(scene, "A.a");
    scene_start(scene);
    assert_accepted(scene_cast(scene, 'A', KIT(FIREBALL), 'a'));
    assert_int_equal(harm(scene), 48);
    assert_accepted(scene_cast(scene, 'A', KIT(FIREBALL), 'a'));
    assert_int_equal(harm(scene), 24);
}

SCENE_TEST(baton_gives_an_open_ally_one_more_action_with_a_bonus)
{
    lay_team(scene, "A.a/..B");
    scene_start(scene);
    assert_refused(pass(scene, 'A', 'B'), "no_baton");
    assert_accepted(scene_cast(scene, 'A', KIT(FIREBALL), 'a'));
    assert_refused(pass(scene, 'A', 'a'), "invalid_target");
    assert_accepted(pass(scene, 'A', 'B'));
    assert_accepted(scene_attack(scene, 'B', 'a'));
    assert_int_equal(harm(scene), 36);
    assert_accepted(scene_cast(scene, 'B', KIT(SHARD), 'a'));
    assert_int_equal(harm(scene), 9);
}

SCENE_TEST(baton_reopens_an_ally_who_has_finished_and_the_foes_wait_for_it)
{
    lay_team(scene, "A.a../....B");
    scene_afflict(scene, 'B', KIT_SHIELD);
    scene_start(scene);
    assert_accepted(scene_order(scene, 'B', COMMAND_END_TURN));
    int turns = scene_unit(scene, 'B')->status_turns[0];
    assert_accepted(scene_cast(scene, 'A', KIT(FIREBALL), 'a'));
    assert_accepted(pass(scene, 'A', 'B'));
    assert_accepted(scene_order(scene, 'A', COMMAND_END_TURN));
    scene_assert_open(scene, "B");
    assert_int_equal(scene_unit(scene, 'B')->turn.move_left, BATON_MOVE);
    assert_accepted(scene_cast(scene, 'B', KIT(FIREBALL), 'a'));
    assert_int_equal(scene_count(scene, EVENT_ONE_MORE), 0);
    assert_accepted(scene_order(scene, 'B', COMMAND_END_TURN));
    assert_int_equal(scene_unit(scene, 'B')->status_turns[0], turns);
}

SCENE_TEST(each_golem_holds_the_baton_once_in_a_round)
{
    lay_team(scene, "A.a.B/.C...");
    scene_start(scene);
    assert_accepted(scene_cast(scene, 'A', KIT(FIREBALL), 'a'));
    assert_accepted(pass(scene, 'A', 'B'));
    assert_accepted(scene_cast(scene, 'B', KIT(FIREBALL), 'a'));
    assert_refused(pass(scene, 'B', 'C'), "no_baton");
    assert_accepted(scene_cast(scene, 'C', KIT(FIREBALL), 'a'));
    assert_refused(pass(scene, 'C', 'A'), "had_baton");
    assert_refused(pass(scene, 'C', 'B'), "had_baton");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ally_straight_behind_a_foe_flanks_it_and_one_beside_it_does_not),
        cmocka_unit_test(walk_that_a_flank_has_used_cannot_be_undone),
        cmocka_unit_test(same_ability_twice_running_does_less),
        cmocka_unit_test(baton_gives_an_open_ally_one_more_action_with_a_bonus),
        cmocka_unit_test(baton_reopens_an_ally_who_has_finished_and_the_foes_wait_for_it),
        cmocka_unit_test(each_golem_holds_the_baton_once_in_a_round),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
