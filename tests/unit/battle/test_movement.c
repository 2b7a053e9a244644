/* Walking, terrain, undo and sight. */
#include "tests/unit/battle/scene.h"

static struct tile_set reach_of(const struct scene *scene, char letter)
{
    return battle_reach(&scene->battle, scene_id(scene, letter));
}

SCENE_TEST(distance_counts_orthogonal_steps)
{
    scene_open(scene, "A..../...../...../....a");
    scene_assert_tiles(scene, reach_of(scene, 'A'), ".xxx./xxx../xx.../x....");
    assert_refused(scene_move(scene, 'A', 2, 2), "out_of_range");
}

SCENE_TEST(walls_block_movement)
{
    scene_open(scene, "A#../...a");
    scene_assert_tiles(scene, reach_of(scene, 'A'), "..../xxx.");
    assert_refused(scene_move(scene, 'A', 1, 0), "tile_blocked");
    assert_refused(scene_move(scene, 'A', 4, 0), "off_map");
    assert_refused(scene_move(scene, 'A', 256, 1), "off_map");
}

SCENE_TEST(rough_ground_costs_two)
{
    scene_open(scene, "~~A~..a");
    scene_assert_tiles(scene, reach_of(scene, 'A'), ".x.xx..");
    assert_accepted(scene_move(scene, 'A', 1, 0));
    assert_int_equal(scene_unit(scene, 'A')->turn.move_left, 1);
}

SCENE_TEST(golem_passes_through_allies_but_not_enemies)
{
    scene_open(scene, "..aAB..");
    scene_assert_tiles(scene, reach_of(scene, 'A'), ".....xx");
    assert_refused(scene_move(scene, 'A', 4, 0), "tile_occupied");
}

SCENE_TEST(reach_does_not_wrap_round_the_largest_map)
{
    scene_open(scene, "a.............../................/................/...............A/"
                      "................/................/................/................/"
                      "................/B...............");
    assert_int_equal(tile_set_count(reach_of(scene, 'A')), 15);
    assert_int_equal(tile_set_count(reach_of(scene, 'B')), 9);
    assert_int_equal(tile_set_count(battle_reach_within(&scene->battle, 0, 1000)), 157);
}

SCENE_TEST(movement_is_split_around_the_action)
{
    scene_open(scene, ".A.a");
    assert_accepted(scene_move(scene, 'A', 2, 0));
    assert_accepted(scene_attack(scene, 'A', 'a'));
    assert_accepted(scene_move(scene, 'A', 0, 0));
    scene_assert_open(scene, "a");
}

SCENE_TEST(hazard_hurts_on_entering_and_at_the_start_of_a_turn)
{
    scene_open(scene, "A^^.a");
    assert_accepted(scene_move(scene, 'A', 2, 0));
    assert_hp(scene, 'A', 70);
    scene_wait_for(scene, 'A');
    assert_hp(scene, 'A', 55);
}

SCENE_TEST(route_goes_round_a_hazard_when_it_can)
{
    scene_open(scene, "A^.a/....");
    struct route route;
    assert_true(battle_route(&scene->battle, 0, tile_at(2, 0), 4, &route));
    assert_int_equal(route.cost, 4);
    assert_int_equal(route.hazard_damage, 0);
    assert_true(battle_route(&scene->battle, 0, tile_at(2, 0), 3, &route));
    assert_int_equal(route.cost, 2);
    assert_int_equal(route.hazard_damage, 15);
}

SCENE_TEST(approach_goes_round_walls)
{
    scene_open(scene, ".A#a/.##./....");
    struct tile_set best =
        battle_nearest_to(&scene->battle, reach_of(scene, 'A'), scene->battle.occupied[1]);
    scene_assert_tiles(scene, best, "..../..../x...");
}

SCENE_TEST(undo_gives_the_movement_back_three_times_a_turn)
{
    scene_open(scene, "A...a");
    assert_refused(scene_order(scene, 'A', COMMAND_UNDO), "nothing_to_undo");
    for (int i = 0; i < 3; i++) {
        assert_accepted(scene_move(scene, 'A', 1, 0));
        assert_accepted(scene_move(scene, 'A', 3, 0));
        assert_accepted(scene_order(scene, 'A', COMMAND_UNDO));
        assert_at(scene, 'A', 0, 0);
    }
    assert_accepted(scene_move(scene, 'A', 3, 0));
    assert_refused(scene_order(scene, 'A', COMMAND_UNDO), "no_undos_left");
}

SCENE_TEST(move_is_final_after_an_action_or_a_hazard)
{
    scene_open(scene, "A.a/B^.");
    assert_accepted(scene_move(scene, 'A', 1, 0));
    assert_accepted(scene_attack(scene, 'A', 'a'));
    assert_refused(scene_order(scene, 'A', COMMAND_UNDO), "nothing_to_undo");
    assert_accepted(scene_move(scene, 'B', 1, 1));
    assert_refused(scene_order(scene, 'B', COMMAND_UNDO), "nothing_to_undo");
}

SCENE_TEST(ally_spoils_an_undo_only_by_depending_on_the_move)
{
    scene_open(scene, "A...Ba/C.....");
    assert_accepted(scene_move(scene, 'A', 1, 0));
    assert_accepted(scene_attack(scene, 'B', 'a'));
    assert_accepted(scene_order(scene, 'A', COMMAND_UNDO));
    assert_accepted(scene_move(scene, 'A', 1, 0));
    assert_accepted(scene_move(scene, 'C', 0, 0));
    assert_refused(scene_order(scene, 'A', COMMAND_UNDO), "tile_occupied");
    assert_accepted(scene_use(scene, 'C', KIT_POTION, 'A'));
    assert_refused(scene_order(scene, 'A', COMMAND_UNDO), "nothing_to_undo");
}

SCENE_TEST(walls_block_sight_but_units_and_water_do_not)
{
    scene_open(scene, "a#A=Bb");
    assert_refused(scene_cast(scene, 'A', KIT(FIREBALL), 'a'), "no_line_of_sight");
    assert_accepted(scene_cast(scene, 'A', KIT(FIREBALL), 'b'));
}

SCENE_TEST(lobbed_ability_needs_no_sight)
{
    struct ability lob = *KIT(FIREBALL);
    lob.ignores_sight = true;
    scene_open(scene, "A#a");
    assert_accepted(scene_cast(scene, 'A', &lob, 'a'));
}

SCENE_TEST(sight_is_the_same_both_ways)
{
    scene_open(scene, "A.#...#./...#..../.#...##./....#.../#.#....a");
    int blocked = 0;
    for (int pair = 0; pair < 40 * 40; pair++) {
        struct tile one = tile_at(pair % 8, pair / 8 % 5);
        struct tile other = tile_at(pair / 40 % 8, pair / 320);
        bool seen = map_has_sight(&scene->battle.map, one, other);
        assert_int_equal(seen, map_has_sight(&scene->battle.map, other, one));
        blocked += !seen;
    }
    assert_true(blocked > 0);
}

SCENE_TEST(threat_is_a_move_and_whatever_it_can_pay_for)
{
    scene_lay(scene, "A.........a");
    scene_teach(scene, 'a', KIT(SHARD));
    scene_start(scene);
    scene_assert_tiles(scene, battle_threat(&scene->battle, 1), "....xxxxxxx");
    scene_entry(scene, 'a')->mp_missing = 19;
    scene_start(scene);
    scene_assert_tiles(scene, battle_threat(&scene->battle, 1), "......xxxxx");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(distance_counts_orthogonal_steps),
        cmocka_unit_test(walls_block_movement),
        cmocka_unit_test(rough_ground_costs_two),
        cmocka_unit_test(golem_passes_through_allies_but_not_enemies),
        cmocka_unit_test(reach_does_not_wrap_round_the_largest_map),
        cmocka_unit_test(movement_is_split_around_the_action),
        cmocka_unit_test(hazard_hurts_on_entering_and_at_the_start_of_a_turn),
        cmocka_unit_test(route_goes_round_a_hazard_when_it_can),
        cmocka_unit_test(approach_goes_round_walls),
        cmocka_unit_test(undo_gives_the_movement_back_three_times_a_turn),
        cmocka_unit_test(move_is_final_after_an_action_or_a_hazard),
        cmocka_unit_test(ally_spoils_an_undo_only_by_depending_on_the_move),
        cmocka_unit_test(walls_block_sight_but_units_and_water_do_not),
        cmocka_unit_test(lobbed_ability_needs_no_sight),
        cmocka_unit_test(sight_is_the_same_both_ways),
        cmocka_unit_test(threat_is_a_move_and_whatever_it_can_pay_for),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
