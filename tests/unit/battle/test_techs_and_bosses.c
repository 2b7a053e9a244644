/* Links and team attacks; boss phases, summons and marked attacks. */
#include "tests/unit/battle/scene.h"

static void lay_casters(struct scene *scene, const char *rows)
{
    scene_lay(scene, rows);
    scene_teach(scene, 'A', KIT(FIREBALL));
    scene_teach(scene, 'B', KIT(SHARD));
}

static enum battle_refusal perform(struct scene *scene, char letter, int tech)
{
    struct battle_command command =
        battle_order(&scene->battle, scene_id(scene, letter), COMMAND_ACT);
    command.action = ACTION_TECH;
    command.tech = &kit_techs[tech];
    command.target = scene_unit(scene, 'a')->at;
    return scene_play(scene, command);
}

SCENE_TEST(dual_tech_needs_a_link_and_both_pay)
{
    lay_casters(scene, "BA.a");
    scene_seat(scene, 'B');
    scene_sheet(scene, 'B')->stats.ma = 10;
    scene_start(scene);
    assert_refused(perform(scene, 'A', KIT_STEAM), "no_partner");
    assert_accepted(scene_act(scene, 'B', ACTION_LINK));
    assert_accepted(perform(scene, 'A', KIT_STEAM));
    assert_hp(scene, 'a', 30);
    assert_int_equal(scene_unit(scene, 'A')->mp, 16);
    assert_int_equal(scene_unit(scene, 'B')->mp, 16);
    assert_false(scene_unit(scene, 'B')->linked);
}

SCENE_TEST(partner_must_be_in_reach)
{
    lay_casters(scene, "B...A.a");
    scene_start(scene);
    assert_accepted(scene_act(scene, 'B', ACTION_LINK));
    assert_refused(perform(scene, 'A', KIT_STEAM), "no_partner");
    assert_accepted(scene_move(scene, 'B', 1, 0));
    assert_accepted(perform(scene, 'A', KIT_STEAM));
}

SCENE_TEST(partner_must_have_the_mp)
{
    lay_casters(scene, "BA.a");
    scene_entry(scene, 'B')->mp_missing = 17;
    scene_start(scene);
    assert_accepted(scene_act(scene, 'B', ACTION_LINK));
    assert_refused(perform(scene, 'A', KIT_STEAM), "no_partner");
}

SCENE_TEST(link_lasts_until_its_maker_acts_again_or_lets_a_turn_go_by)
{
    lay_casters(scene, "BA.a");
    scene_start(scene);
    assert_accepted(scene_act(scene, 'B', ACTION_LINK));
    scene_wait_for(scene, 'a');
    assert_true(scene_unit(scene, 'B')->linked);
    scene_wait_for(scene, 'B');
    scene_assert_open(scene, "AB");
    assert_true(scene_unit(scene, 'B')->linked);
    struct battle reopened = scene->battle;
    assert_accepted(scene_order(scene, 'B', COMMAND_END_TURN));
    assert_false(scene_unit(scene, 'B')->linked);
    scene->battle = scene->mirror = reopened;
    assert_accepted(scene_act(scene, 'B', ACTION_DEFEND));
    assert_false(scene_unit(scene, 'B')->linked);
    scene->battle = scene->mirror = reopened;
    assert_accepted(perform(scene, 'A', KIT_STEAM));
}

SCENE_TEST(link_needs_an_ally_who_knows_another_part)
{
    scene_lay(scene, "BA.a");
    scene_teach(scene, 'A', KIT(FIREBALL));
    scene_teach(scene, 'B', KIT(FIREBALL));
    scene_start(scene);
    assert_refused(scene_act(scene, 'A', ACTION_LINK), "cannot_link");
}

SCENE_TEST(triple_tech_needs_two_links)
{
    lay_casters(scene, "CBA.a");
    scene_teach(scene, 'B', KIT(GUST));
    scene_teach(scene, 'C', KIT(SHARD));
    scene_start(scene);
    assert_accepted(scene_act(scene, 'B', ACTION_LINK));
    assert_refused(perform(scene, 'A', KIT_TEMPEST), "no_partner");
    assert_accepted(scene_act(scene, 'C', ACTION_LINK));
    assert_accepted(perform(scene, 'A', KIT_TEMPEST));
    assert_int_equal(scene_unit(scene, 'C')->mp, 15);
}

static void lay_boss(struct scene *scene, const char *rows)
{
    scene_lay(scene, rows);
    struct unit_sheet *boss = scene_sheet(scene, 'a');
    boss->traits.boss = true;
    boss->element = &kit_elements[KIT_ICE];
    boss->phases = kit_phases;
    boss->phase_count = COUNT_OF(kit_phases);
}

SCENE_TEST(boss_phase_changes_its_weakness_and_calls_for_help)
{
    lay_boss(scene, "A..a.");
    scene_start(scene);
    assert_accepted(scene_cast(scene, 'A', KIT(FIREBALL), 'a'));
    assert_int_equal(scene_event(scene, EVENT_PHASE_CHANGED)->amount, 1);
    assert_int_equal(battle_fighter_count(&scene->battle, 1), 3);
    assert_accepted(scene_cast(scene, 'A', KIT(FIREBALL), 'a'));
    assert_hp(scene, 'a', 100 - 48 - 12);
    scene_wait_for(scene, 'a');
    scene_assert_open(scene, "a");
    scene_wait_for(scene, 'a');
    scene_assert_open(scene, "a**");
}

SCENE_TEST(one_blow_can_pass_two_phases_and_change_the_abilities)
{
    lay_boss(scene, "A..a.");
    scene_sheet(scene, 'A')->stats.ma = 10;
    scene_teach(scene, 'a', KIT(SHARD));
    scene_start(scene);
    assert_accepted(scene_cast(scene, 'A', KIT(FIREBALL), 'a'));
    assert_int_equal(scene_count(scene, EVENT_PHASE_CHANGED), 2);
    assert_true(unit_knows(scene_unit(scene, 'a'), KIT(METEOR)));
    assert_false(unit_knows(scene_unit(scene, 'a'), KIT(SHARD)));
    assert_ptr_equal(unit_element(scene_unit(scene, 'a')), &kit_elements[KIT_FIRE]);
}

SCENE_TEST(boss_never_sleeps_and_takes_a_quarter_of_tolls)
{
    lay_boss(scene, "AaB.");
    scene_start(scene);
    assert_accepted(scene_cast(scene, 'A', KIT(LULLABY), 'a'));
    assert_accepted(scene_cast(scene, 'B', KIT(VENOM), 'a'));
    scene_wait_for(scene, 'a');
    assert_int_equal(scene->battle.round, 1);
    assert_hp(scene, 'a', 100 - 6 - 2);
}

SCENE_TEST(side_of_eight_cannot_summon)
{
    scene_open(scene, "ABCDEFG...a");
    assert_accepted(scene_cast(scene, 'A', KIT(CALL), 'A'));
    assert_int_equal(scene_count(scene, EVENT_SUMMONED), 1);
    assert_refused(scene_cast(scene, 'B', KIT(CALL), 'B'), "no_room_to_summon");
}

SCENE_TEST(marked_attack_lands_a_turn_later_on_those_who_stayed)
{
    scene_open(scene, "..AB....a");
    scene_wait_for(scene, 'a');
    assert_accepted(scene_cast(scene, 'a', KIT(METEOR), 'B'));
    scene_assert_tiles(scene, battle_marked_tiles(&scene->battle, 1), "..xxx....");
    assert_accepted(scene_move(scene, 'a', 5, 0));
    assert_accepted(scene_move(scene, 'A', 1, 0));
    assert_hp(scene, 'B', 100);
    scene_wait_for(scene, 'a');
    assert_hp(scene, 'A', 100);
    assert_hp(scene, 'B', 52);
}

SCENE_TEST(mark_waits_until_every_foe_has_had_a_turn)
{
    scene_lay(scene, "A...a");
    scene->setup.pace = PACE_GAUGE;
    scene_sheet(scene, 'A')->stats.speed = 8;
    scene_sheet(scene, 'a')->stats.speed = 20;
    scene_start(scene);
    scene_wait_for(scene, 'A');
    scene_wait_for(scene, 'a');
    assert_accepted(scene_cast(scene, 'a', KIT(METEOR), 'A'));
    scene_wait_for(scene, 'a');
    assert_hp(scene, 'A', 100);
    assert_refused(scene_cast(scene, 'a', KIT(METEOR), 'A'), "already_marked");
    scene_wait_for(scene, 'A');
    scene_wait_for(scene, 'a');
    assert_hp(scene, 'A', 52);
}

SCENE_TEST(mark_goes_when_its_maker_falls)
{
    scene_lay(scene, "Aa..b");
    scene_sheet(scene, 'a')->stats.hp = 1;
    scene_start(scene);
    scene_wait_for(scene, 'a');
    assert_accepted(scene_cast(scene, 'a', KIT(METEOR), 'A'));
    scene_wait_for(scene, 'A');
    assert_accepted(scene_attack(scene, 'A', 'a'));
    assert_true(tile_set_is_empty(battle_marked_tiles(&scene->battle, 1)));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(dual_tech_needs_a_link_and_both_pay),
        cmocka_unit_test(partner_must_be_in_reach),
        cmocka_unit_test(partner_must_have_the_mp),
        cmocka_unit_test(link_lasts_until_its_maker_acts_again_or_lets_a_turn_go_by),
        cmocka_unit_test(link_needs_an_ally_who_knows_another_part),
        cmocka_unit_test(triple_tech_needs_two_links),
        cmocka_unit_test(boss_phase_changes_its_weakness_and_calls_for_help),
        cmocka_unit_test(one_blow_can_pass_two_phases_and_change_the_abilities),
        cmocka_unit_test(boss_never_sleeps_and_takes_a_quarter_of_tolls),
        cmocka_unit_test(side_of_eight_cannot_summon),
        cmocka_unit_test(marked_attack_lands_a_turn_later_on_those_who_stayed),
        cmocka_unit_test(mark_waits_until_every_foe_has_had_a_turn),
        cmocka_unit_test(mark_goes_when_its_maker_falls),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
