/* Marks that can be turned and blocked, staggers, chasms, barrels and ground that reacts. */
#include "tests/unit/battle/scene.h"

/* Lets `letter` mark the line that begins on that tile, and opens the next round. */
static void take_aim(struct scene *scene, char letter, int x, int y)
{
    scene_wait_for(scene, letter);
    assert_accepted(scene_play(scene, scene_spell(scene, letter, KIT(BOLT), tile_at(x, y))));
    scene_wait_for(scene, 'A');
}

static void assert_ground(const struct scene *scene, int x, int y, int terrain)
{
    assert_string_equal(map_terrain(&scene->battle.map, tile_at(x, y))->id,
                        kit_terrains[terrain].id);
}

SCENE_TEST(mark_moves_with_its_maker_and_hits_its_own_side)
{
    scene_open(scene, "...A/B..a/..../b...");
    take_aim(scene, 'a', 2, 1);
    scene_assert_tiles(scene, battle_marked_tiles(&scene->battle, 1), "..../xxx./..../....");
    struct battle_command shove = scene_spell(scene, 'A', KIT(GUST), tile_at(3, 1));
    struct forecast forecast;
    battle_forecast(&scene->battle, &shove, tile_at(3, 0), &forecast);
    assert_true(forecast.units[0].mark_moves);
    assert_int_equal(forecast.units[0].mark_victims, unit_bit(scene_id(scene, 'b')));
    assert_accepted(scene_play(scene, shove));
    scene_assert_tiles(scene, battle_marked_tiles(&scene->battle, 1), "..../..../..../xxx.");
    scene_wait_for(scene, 'a');
    assert_hp(scene, 'B', 100);
    assert_hp(scene, 'b', 70);
    assert_int_equal(scene->battle.feats[FEAT_TURNED_MARKS], 1);
    assert_int_equal(scene->battle.feats[FEAT_OWN_GOALS], 1);
}

SCENE_TEST(body_stops_a_throw)
{
    scene_open(scene, "B..a/.A..");
    take_aim(scene, 'a', 2, 0);
    assert_accepted(scene_move(scene, 'A', 1, 0));
    scene_wait_for(scene, 'a');
    assert_hp(scene, 'A', 70);
    assert_hp(scene, 'B', 100);
}

SCENE_TEST(wall_that_rises_stops_a_throw)
{
    scene_open(scene, "Bo.a/.A..");
    take_aim(scene, 'a', 2, 0);
    assert_accepted(scene_play(scene, scene_spell(scene, 'A', KIT(SHARD), tile_at(1, 0))));
    scene_wait_for(scene, 'a');
    assert_hp(scene, 'B', 100);
}

SCENE_TEST(one_who_has_taken_aim_goes_last_in_the_round)
{
    scene_lay(scene, "A..a");
    scene_sheet(scene, 'a')->stats.speed = 40;
    scene_start(scene);
    assert_accepted(scene_play(scene, scene_spell(scene, 'a', KIT(BOLT), tile_at(2, 0))));
    scene_wait_for(scene, 'A');
    assert_accepted(scene_order(scene, 'A', COMMAND_END_TURN));
    assert_int_equal(scene->battle.round, 2);
    scene_assert_open(scene, "A");
    assert_hp(scene, 'A', 100);
}

SCENE_TEST(forecast_promises_no_stagger_that_a_high_roll_would_prevent)
{
    scene_lay(scene, "Aba.");
    scene_sheet(scene, 'A')->stats.ma = 50;
    scene_sheet(scene, 'b')->stats.hp = 50;
    scene_sheet(scene, 'a')->traits = (struct traits){.immovable = true, .poise = 1};
    scene_start(scene);
    struct battle_command shove = scene_spell(scene, 'A', KIT(GUST), tile_at(1, 0));
    struct forecast forecast;
    battle_forecast(&scene->battle, &shove, tile_at(0, 0), &forecast);
    assert_int_equal(forecast.unit_count, 2);
    assert_true(forecast.units[0].min < 50 && forecast.units[0].max >= 50);
    assert_false(forecast.units[1].staggers);
}

SCENE_TEST(shoves_stagger_a_boss_which_breaks_its_mark_and_then_takes_one_more)
{
    scene_lay(scene, "..A./.Ba.");
    scene->setup.tactics = kit_tactics;
    scene_sheet(scene, 'a')->traits = (struct traits){.boss = true, .immovable = true, .poise = 2};
    scene_start(scene);
    take_aim(scene, 'a', 1, 1);
    assert_accepted(scene_cast(scene, 'A', KIT(GUST), 'a'));
    assert_int_equal(scene_count(scene, EVENT_JOLTED), 1);
    assert_non_null(scene_unit(scene, 'a')->mark.ability);
    assert_accepted(scene_cast(scene, 'B', KIT(GUST), 'a'));
    assert_null(scene_unit(scene, 'a')->mark.ability);
    assert_ptr_equal(scene_unit(scene, 'a')->statuses[0], kit_tactics.stagger_status);
    assert_int_equal(unit_poise_left(scene_unit(scene, 'a')), 3);
    assert_at(scene, 'a', 2, 1);
}

SCENE_TEST(foe_that_is_thrown_at_a_boss_jolts_it)
{
    scene_lay(scene, "Aba");
    scene_sheet(scene, 'a')->traits.poise = 1;
    scene_start(scene);
    assert_accepted(scene_cast(scene, 'A', KIT(GUST), 'b'));
    assert_int_equal(scene_event(scene, EVENT_STAGGERED)->unit, scene_id(scene, 'a'));
}

SCENE_TEST(chasm_swallows_a_foe_and_costs_one_who_clings_a_quarter)
{
    scene_lay(scene, "Aa.:/Bb.:");
    scene_sheet(scene, 'b')->traits.clings = true;
    scene_start(scene);
    assert_accepted(scene_cast(scene, 'A', KIT(GUST), 'a'));
    assert_int_equal(scene_unit(scene, 'a')->condition, UNIT_FALLEN);
    assert_accepted(scene_cast(scene, 'B', KIT(GUST), 'b'));
    assert_hp(scene, 'b', 100 - 6 - 25);
    assert_at(scene, 'b', 2, 1);
}

SCENE_TEST(barrel_goes_off_where_it_stops_and_sets_off_the_next)
{
    scene_lay(scene, "Ab..../...ca.");
    scene_make_barrel(scene, 'b');
    scene_make_barrel(scene, 'c');
    scene_start(scene);
    assert_accepted(scene_cast(scene, 'A', KIT(GUST), 'b'));
    assert_int_equal(scene_count(scene, EVENT_FELL), 2);
    assert_hp(scene, 'A', 100);
    assert_hp(scene, 'a', 70);
    assert_int_equal(scene->battle.feats[FEAT_BLASTS], 1);
}

SCENE_TEST(thing_blocks_its_own_side_and_need_not_be_beaten)
{
    scene_lay(scene, "Aab.");
    scene_make_barrel(scene, 'b');
    scene_sheet(scene, 'a')->stats.hp = 10;
    scene_start(scene);
    scene_wait_for(scene, 'a');
    assert_int_not_equal(scene_move(scene, 'a', 3, 0), BATTLE_ACCEPTED);
    scene_wait_for(scene, 'A');
    assert_accepted(scene_attack(scene, 'A', 'a'));
    assert_int_equal(scene->battle.winner, 0);
}

SCENE_TEST(fire_aimed_at_the_ground_runs_through_a_whole_patch_and_no_further)
{
    scene_lay(scene, "A.%%a.%");
    assert_true(map_set(&scene->setup.map, tile_at(4, 0), &kit_terrains[KIT_REEDS]));
    scene_start(scene);
    struct battle_command fire = scene_spell(scene, 'A', KIT(FIREBALL), tile_at(2, 0));
    struct forecast forecast;
    battle_forecast(&scene->battle, &fire, tile_at(0, 0), &forecast);
    scene_assert_tiles(scene, forecast.reacting, "..xxx..");
    assert_accepted(scene_play(scene, fire));
    assert_hp(scene, 'a', 70);
    assert_ground(scene, 4, 0, KIT_GROUND);
    assert_ground(scene, 6, 0, KIT_REEDS);
}

SCENE_TEST(only_its_own_element_may_be_aimed_at_a_ground)
{
    scene_open(scene, "A.%.a");
    assert_refused(scene_play(scene, scene_spell(scene, 'A', KIT(SHARD), tile_at(2, 0))),
                   "invalid_target");
}

SCENE_TEST(reaction_gives_its_status_and_raises_no_wall_under_a_unit)
{
    scene_lay(scene, "Aoa.");
    assert_true(map_set(&scene->setup.map, tile_at(2, 0), &kit_terrains[KIT_POOL]));
    scene_start(scene);
    assert_accepted(scene_play(scene, scene_spell(scene, 'A', KIT(SHARD), tile_at(1, 0))));
    assert_non_null(unit_disabled_by(scene_unit(scene, 'a')));
    assert_ground(scene, 1, 0, KIT_WALL);
    assert_ground(scene, 2, 0, KIT_POOL);
}

SCENE_TEST(wind_carries_fire_two_tiles_onward)
{
    scene_open(scene, "A^...a");
    assert_accepted(scene_play(scene, scene_spell(scene, 'A', KIT(GUST), tile_at(1, 0))));
    scene_assert_tiles(scene, scene->battle.map.hazards, ".xxx..");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mark_moves_with_its_maker_and_hits_its_own_side),
        cmocka_unit_test(body_stops_a_throw),
        cmocka_unit_test(wall_that_rises_stops_a_throw),
        cmocka_unit_test(one_who_has_taken_aim_goes_last_in_the_round),
        cmocka_unit_test(forecast_promises_no_stagger_that_a_high_roll_would_prevent),
        cmocka_unit_test(shoves_stagger_a_boss_which_breaks_its_mark_and_then_takes_one_more),
        cmocka_unit_test(foe_that_is_thrown_at_a_boss_jolts_it),
        cmocka_unit_test(chasm_swallows_a_foe_and_costs_one_who_clings_a_quarter),
        cmocka_unit_test(barrel_goes_off_where_it_stops_and_sets_off_the_next),
        cmocka_unit_test(thing_blocks_its_own_side_and_need_not_be_beaten),
        cmocka_unit_test(fire_aimed_at_the_ground_runs_through_a_whole_patch_and_no_further),
        cmocka_unit_test(only_its_own_element_may_be_aimed_at_a_ground),
        cmocka_unit_test(reaction_gives_its_status_and_raises_no_wall_under_a_unit),
        cmocka_unit_test(wind_carries_fire_two_tiles_onward),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
