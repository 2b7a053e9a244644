/* Range, areas, and each kind of effect. */
#include "tests/unit/battle/scene.h"

static struct ability ability_with(enum ability_aim aim, struct effect effect)
{
    return (struct ability){.id = "trial",
                            .name = "Trial",
                            .power = 2,
                            .hit = 100,
                            .max_range = 5,
                            .aim = aim,
                            .effect_count = 1,
                            .effects = {effect}};
}

SCENE_TEST(range_has_a_minimum_and_a_maximum)
{
    scene_open(scene, "Aab.cd");
    scene_assert_tiles(scene, battle_targets(&scene->battle, 0, tile_at(0, 0), KIT(FIREBALL)),
                       "..x.x.");
    assert_refused(scene_cast(scene, 'A', KIT(FIREBALL), 'a'), "out_of_range");
    assert_refused(scene_cast(scene, 'A', KIT(FIREBALL), 'd'), "out_of_range");
    assert_refused(scene_cast(scene, 'A', KIT(HEAL), 'a'), "invalid_target");
}

SCENE_TEST(ability_must_be_known_and_paid_for)
{
    scene_lay(scene, "A.a");
    scene_entry(scene, 'A')->mp_missing = 18;
    scene_start(scene);
    struct battle_command command = scene_spell(scene, 'A', KIT(FIREBALL), tile_at(2, 0));
    assert_refused(scene_play(scene, command), "not_enough_mp");
    command.ability = KIT(SHARD);
    assert_refused(scene_play(scene, command), "ability_not_known");
    assert_accepted(scene_cast(scene, 'A', KIT(SHARD), 'a'));
}

SCENE_TEST(areas_have_their_shapes)
{
    static const struct {
        enum area_shape area;
        int size;
        const char *tiles;
    } shapes[] = {
        {AREA_SINGLE, 0, "...../...../..x../...../....."},
        {AREA_BURST, 2, "..x../.xxx./xxxxx/.xxx./..x.."},
        {AREA_SQUARE, 1, "...../.xxx./.xxx./.xxx./....."},
        {AREA_CROSS, 2, "..x../..x../xxxxx/..x../..x.."},
        {AREA_LINE, 3, "...../...../.xxx./...../....."},
        {AREA_CONE, 3, "...x./..xx./.xxx./..xx./...x."},
        {AREA_ROW, 1, "...../..x../..x../..x../....."},
        {AREA_FIELD, 0, "xxxx./xxxxx/xxxxx/xxxxx/xxxxx"},
    };
    scene_open(scene, "....#/...../A.a../...../.....");
    for (size_t i = 0; i < COUNT_OF(shapes); i++) {
        const struct ability ability = {.area = shapes[i].area, .area_size = shapes[i].size};
        scene_assert_tiles(scene,
                           battle_area(&scene->battle, tile_at(0, 2), &ability, tile_at(2, 2)),
                           shapes[i].tiles);
    }
}

SCENE_TEST(line_aims_straight_and_stops_at_a_wall)
{
    struct ability beam = ability_with(AIM_FOE, (struct effect){.kind = EFFECT_DAMAGE});
    beam.area = AREA_LINE;
    beam.area_size = 5;
    scene_open(scene, "Aab#c/.d...");
    assert_refused(scene_cast(scene, 'A', &beam, 'd'), "out_of_range");
    assert_accepted(scene_cast(scene, 'A', &beam, 'a'));
    assert_hp(scene, 'b', 88);
    assert_hp(scene, 'c', 100);
}

SCENE_TEST(area_spares_allies_unless_it_affects_all)
{
    struct ability blast = ability_with(AIM_TILE, (struct effect){.kind = EFFECT_DAMAGE});
    blast.area = AREA_BURST;
    blast.area_size = 1;
    scene_open(scene, "AaB");
    assert_accepted(scene_cast(scene, 'A', &blast, 'a'));
    assert_hp(scene, 'B', 100);
    blast.affects = AFFECTS_ALL;
    assert_accepted(scene_cast(scene, 'B', &blast, 'a'));
    assert_hp(scene, 'A', 88);
    assert_hp(scene, 'B', 100);
}

SCENE_TEST(effects_happen_in_their_order)
{
    scene_open(scene, "A.a");
    assert_accepted(scene_cast(scene, 'A', KIT(FIREBALL), 'a'));
    assert_string_equal(scene->events[1].name, "bolt");
    assert_int_equal(scene->events[2].type, EVENT_DAMAGED);
    assert_string_equal(scene->events[3].name, "boom");
}

SCENE_TEST(push_moves_the_target_through_hazards)
{
    scene_open(scene, "Aa^..");
    assert_accepted(scene_cast(scene, 'A', KIT(GUST), 'a'));
    assert_at(scene, 'a', 3, 0);
    assert_hp(scene, 'a', 100 - 6 - 15);
}

SCENE_TEST(push_into_a_wall_or_a_golem_is_a_collision)
{
    scene_open(scene, "Aa.#/Bbc.");
    assert_accepted(scene_cast(scene, 'A', KIT(GUST), 'a'));
    assert_at(scene, 'a', 2, 0);
    assert_hp(scene, 'a', 100 - 6 - 10);
    assert_accepted(scene_cast(scene, 'B', KIT(GUST), 'b'));
    assert_hp(scene, 'b', 100 - 6 - 10);
    assert_hp(scene, 'c', 100 - 10);
}

SCENE_TEST(pushed_file_moves_without_colliding)
{
    struct ability gale = ability_with(AIM_FOE, (struct effect){.kind = EFFECT_PUSH, .amount = 1});
    gale.area = AREA_LINE;
    gale.area_size = 2;
    scene_open(scene, "Aab.");
    assert_accepted(scene_cast(scene, 'A', &gale, 'a'));
    assert_at(scene, 'a', 2, 0);
    assert_int_equal(scene_count(scene, EVENT_DAMAGED), 0);
}

SCENE_TEST(immovable_unit_stays_put)
{
    scene_lay(scene, "Aa..");
    scene_sheet(scene, 'a')->traits.immovable = true;
    scene_start(scene);
    assert_accepted(scene_cast(scene, 'A', KIT(GUST), 'a'));
    assert_at(scene, 'a', 1, 0);
}

SCENE_TEST(pull_stops_beside_the_user)
{
    scene_open(scene, "A...a");
    assert_accepted(scene_cast(scene, 'A', KIT(HOOK), 'a'));
    assert_at(scene, 'a', 1, 0);
    assert_hp(scene, 'a', 100);
}

SCENE_TEST(dash_runs_up_and_strikes_unless_it_collides)
{
    scene_open(scene, "A...a/B.c.b");
    assert_accepted(scene_cast(scene, 'A', KIT(CHARGE), 'a'));
    assert_at(scene, 'A', 3, 0);
    assert_hp(scene, 'a', 76);
    assert_accepted(scene_cast(scene, 'B', KIT(CHARGE), 'b'));
    assert_hp(scene, 'B', 90);
    assert_hp(scene, 'c', 90);
    assert_hp(scene, 'b', 100);
}

SCENE_TEST(retreat_leap_and_swap_move_the_user)
{
    struct ability retreat =
        ability_with(AIM_FOE, (struct effect){.kind = EFFECT_RETREAT, .amount = 3});
    struct ability leap = ability_with(AIM_FOE, (struct effect){.kind = EFFECT_LEAP});
    struct ability swap = ability_with(AIM_UNIT, (struct effect){.kind = EFFECT_SWAP});
    scene_open(scene, ".A.a./B=.b./C..c.");
    assert_accepted(scene_cast(scene, 'A', &retreat, 'a'));
    assert_at(scene, 'A', 0, 0);
    assert_hp(scene, 'A', 100);
    assert_accepted(scene_cast(scene, 'B', &leap, 'b'));
    assert_at(scene, 'B', 2, 1);
    assert_accepted(scene_cast(scene, 'C', &swap, 'c'));
    assert_at(scene, 'C', 3, 2);
    assert_at(scene, 'c', 0, 2);
}

SCENE_TEST(drain_returns_a_share_of_each_hit)
{
    struct ability leech = ability_with(
        AIM_FOE, (struct effect){.kind = EFFECT_DAMAGE, .hits = 3, .drain_percent = 50});
    scene_lay(scene, "Aa");
    scene_entry(scene, 'A')->hp_missing = 50;
    scene_start(scene);
    assert_accepted(scene_cast(scene, 'A', &leech, 'a'));
    assert_hp(scene, 'a', 64);
    assert_hp(scene, 'A', 68);
}

SCENE_TEST(burnt_mp_can_be_drained)
{
    struct ability sip = ability_with(
        AIM_FOE, (struct effect){.kind = EFFECT_MP, .amount = -8, .drain_percent = 100});
    scene_lay(scene, "Aa");
    scene_entry(scene, 'A')->mp_missing = 20;
    scene_entry(scene, 'a')->mp_missing = 15;
    scene_start(scene);
    assert_accepted(scene_cast(scene, 'A', &sip, 'a'));
    assert_int_equal(scene_unit(scene, 'a')->mp, 0);
    assert_int_equal(scene_unit(scene, 'A')->mp, 5);
}

SCENE_TEST(price_in_hp_never_fells_the_user)
{
    struct ability pact =
        ability_with(AIM_FOE, (struct effect){.kind = EFFECT_HP, .percent = -100, .on_user = true});
    scene_open(scene, "Aa");
    assert_accepted(scene_cast(scene, 'A', &pact, 'a'));
    assert_hp(scene, 'A', 1);
}

SCENE_TEST(bonus_applies_only_against_its_status)
{
    struct ability fester = ability_with(
        AIM_FOE, (struct effect){
                     .kind = EFFECT_DAMAGE, .status = &kit_statuses[KIT_POISON], .percent = 100});
    scene_lay(scene, ".Aa/.Bb");
    scene_afflict(scene, 'a', KIT_POISON);
    scene_start(scene);
    assert_accepted(scene_cast(scene, 'A', &fester, 'a'));
    assert_accepted(scene_cast(scene, 'B', &fester, 'b'));
    assert_hp(scene, 'a', 76);
    assert_hp(scene, 'b', 88);
}

SCENE_TEST(wall_rises_only_on_free_tiles)
{
    struct ability rampart = ability_with(
        AIM_TILE, (struct effect){.kind = EFFECT_TERRAIN, .terrain = &kit_terrains[KIT_WALL]});
    rampart.area = AREA_ROW;
    rampart.area_size = 1;
    scene_open(scene, ".../A.a/...");
    assert_accepted(scene_cast(scene, 'A', &rampart, 'a'));
    scene_assert_tiles(scene, scene->battle.map.opaque, "..x/.../..x");
}

SCENE_TEST(potion_and_ether_restore_and_are_used_up)
{
    scene_lay(scene, "BAC.a/.D...");
    scene_entry(scene, 'A')->hp_missing = 90;
    scene_entry(scene, 'A')->mp_missing = 20;
    scene_start(scene);
    assert_accepted(scene_use(scene, 'A', KIT_POTION, 'A'));
    assert_accepted(scene_use(scene, 'B', KIT_POTION, 'A'));
    assert_hp(scene, 'A', 90);
    assert_refused(scene_use(scene, 'C', KIT_POTION, 'A'), "item_not_held");
    assert_accepted(scene_use(scene, 'D', KIT_ETHER, 'A'));
    assert_int_equal(scene_unit(scene, 'A')->mp, 10);
}

SCENE_TEST(items_belong_to_the_owner_of_the_golem)
{
    scene_lay(scene, "AB.a");
    scene_seat(scene, 'B');
    scene_start(scene);
    assert_refused(scene_use(scene, 'B', KIT_POTION, 'B'), "item_not_held");
}

SCENE_TEST(revive_raises_a_fallen_ally_beside_whoever_stands_on_it)
{
    scene_lay(scene, "AB.a");
    scene_entry(scene, 'B')->hp_missing = 100;
    scene_start(scene);
    assert_refused(scene_use(scene, 'A', KIT_REVIVE, 'A'), "invalid_target");
    assert_accepted(scene_move(scene, 'A', 1, 0));
    assert_accepted(scene_use(scene, 'A', KIT_REVIVE, 'B'));
    assert_hp(scene, 'B', 25);
    assert_at(scene, 'B', 0, 0);
}

SCENE_TEST(escape_takes_the_side_off_the_field)
{
    scene_open(scene, "AB.a");
    assert_accepted(scene_use(scene, 'A', KIT_ESCAPE, 'A'));
    assert_int_equal(scene->battle.ending, ENDING_FLED);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(range_has_a_minimum_and_a_maximum),
        cmocka_unit_test(ability_must_be_known_and_paid_for),
        cmocka_unit_test(areas_have_their_shapes),
        cmocka_unit_test(line_aims_straight_and_stops_at_a_wall),
        cmocka_unit_test(area_spares_allies_unless_it_affects_all),
        cmocka_unit_test(effects_happen_in_their_order),
        cmocka_unit_test(push_moves_the_target_through_hazards),
        cmocka_unit_test(push_into_a_wall_or_a_golem_is_a_collision),
        cmocka_unit_test(pushed_file_moves_without_colliding),
        cmocka_unit_test(immovable_unit_stays_put),
        cmocka_unit_test(pull_stops_beside_the_user),
        cmocka_unit_test(dash_runs_up_and_strikes_unless_it_collides),
        cmocka_unit_test(retreat_leap_and_swap_move_the_user),
        cmocka_unit_test(drain_returns_a_share_of_each_hit),
        cmocka_unit_test(burnt_mp_can_be_drained),
        cmocka_unit_test(price_in_hp_never_fells_the_user),
        cmocka_unit_test(bonus_applies_only_against_its_status),
        cmocka_unit_test(wall_rises_only_on_free_tiles),
        cmocka_unit_test(potion_and_ether_restore_and_are_used_up),
        cmocka_unit_test(items_belong_to_the_owner_of_the_golem),
        cmocka_unit_test(revive_raises_a_fallen_ally_beside_whoever_stands_on_it),
        cmocka_unit_test(escape_takes_the_side_off_the_field),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
