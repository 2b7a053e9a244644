/* Where the cursor starts, what is offered, and why the rest is not. */
#include "client/link/preferences.h"
#include "client/screens/battle/commands.h"
#include "client/screens/battle/odds.h"
#include "client/screens/battle/walks.h"
#include "common/ai/ai.h"
#include "common/base/memory.h"
#include "common/codec/battle/options.h"
#include "tests/unit/battle_screen/sendable.h"

static const struct knowledge all_known = {0};

static struct advice advice_on(const struct scene *scene)
{
    return (struct advice){.battle = &scene->battle, .knowledge = &all_known};
}

static struct battle_command action_of(const struct scene *scene, const struct ability *ability)
{
    struct battle_command action = battle_order(&scene->battle, scene_id(scene, 'A'), COMMAND_ACT);
    action.action = ability ? ACTION_ABILITY : ACTION_ATTACK;
    action.ability = ability;
    return action;
}

/* The plan for the likeliest target of A's ability, or of its attack. */
static struct plan first_plan(const struct scene *scene, const struct advice *advice,
                              const struct ability *ability)
{
    struct battle_command action = action_of(scene, ability);
    struct aims aims;
    aims_find(advice, &action, &aims);
    assert_true(aims.count > 0);
    struct plan plan;
    aims_plan(advice, &aims, aims.suggested[0], &plan);
    return plan;
}

static void assert_likeliest(const struct scene *scene, const struct ability *ability, char target)
{
    struct advice advice = advice_on(scene);
    assert_string_equal(tile_name(first_plan(scene, &advice, ability).command.target).text,
                        tile_name(scene_unit(scene, target)->at).text);
}

SCENE_TEST(cursor_starts_on_the_enemy_that_would_fall)
{
    scene_lay(scene, "aAb");
    scene_entry(scene, 'b')->hp_missing = 90;
    scene_start(scene);
    assert_likeliest(scene, NULL, 'b');
}

SCENE_TEST(cursor_starts_on_a_weakness)
{
    scene_lay(scene, "a.A.b");
    scene_sheet(scene, 'b')->element = &kit_elements[KIT_ICE];
    scene_teach(scene, 'A', KIT(FIREBALL));
    scene_start(scene);
    assert_likeliest(scene, KIT(FIREBALL), 'b');
}

SCENE_TEST(healing_starts_on_the_ally_who_needs_it)
{
    scene_lay(scene, "BAC...a");
    scene_entry(scene, 'C')->hp_missing = 50;
    scene_teach(scene, 'A', KIT(HEAL));
    scene_start(scene);
    assert_likeliest(scene, KIT(HEAL), 'C');
}

SCENE_TEST(area_starts_where_it_catches_most)
{
    scene_lay(scene, "A..a.b/......");
    scene_teach(scene, 'A', KIT(METEOR));
    scene_start(scene);
    struct advice advice = advice_on(scene);
    assert_int_equal(first_plan(scene, &advice, KIT(METEOR)).forecast.unit_count, 2);
}

SCENE_TEST(target_out_of_reach_offers_a_walk_that_avoids_hazards)
{
    scene_open(scene, "A^a/...");
    struct advice advice = advice_on(scene);
    struct plan plan = first_plan(scene, &advice, NULL);
    assert_true(plan.walks);
    assert_string_equal(tile_name(plan.from).text, "C2");
}

SCENE_TEST(disabled_choices_say_why)
{
    scene_lay(scene, "A.......a");
    scene_entry(scene, 'A')->mp_missing = 18;
    scene_teach(scene, 'A', KIT(FIREBALL));
    scene->setup.no_fleeing = true;
    scene_start(scene);
    struct advice advice = advice_on(scene);
    struct battle_command fireball = action_of(scene, KIT(FIREBALL));
    assert_string_equal(commands_entry_obstacle(&advice, &fireball).text,
                        "Not enough MP: it costs 3, and 2 is left.");
    assert_string_equal(commands_obstacle(&advice, 0, ROW_ATTACK).text,
                        "No target is in range, even after a walk.");
    assert_text_contains(commands_obstacle(&advice, 0, ROW_FLEE).text, "no running");
    assert_string_equal(commands_obstacle(&advice, 0, ROW_DEFEND).text, "");
}

SCENE_TEST(menu_starts_on_move_then_attack_then_end_turn)
{
    scene_open(scene, "A.....a");
    struct advice advice = advice_on(scene);
    assert_int_equal(commands_likeliest(&advice, 0), ROW_MOVE);
    scene_open(scene, "A.a");
    assert_int_equal(commands_likeliest(&advice, 0), ROW_ATTACK);
    assert_accepted(scene_move(scene, 'A', 1, 0));
    assert_accepted(scene_attack(scene, 'A', 'a'));
    assert_int_equal(commands_likeliest(&advice, 0), ROW_END_TURN);
}

SCENE_TEST(first_walk_goes_round_a_wall_towards_the_enemy)
{
    scene_open(scene, "A#.a/.#../....");
    struct advice advice = advice_on(scene);
    struct walk walks[WALKS_SUGGESTED_MAX];
    assert_true(walks_suggest(&advice, 0, walks) > 0);
    assert_string_equal(tile_name(walks[0].tile).text, "B3");
}

SCENE_TEST(odds_keep_a_weakness_secret_until_it_is_hit)
{
    scene_lay(scene, "A.a");
    scene_sheet(scene, 'a')->element = &kit_elements[KIT_ICE];
    scene_teach(scene, 'A', KIT(FIREBALL));
    scene_start(scene);
    struct knowledge knowledge = {.preferences = preferences_load(NULL)};
    struct advice advice = {.battle = &scene->battle, .knowledge = &knowledge};
    struct plan before = first_plan(scene, &advice, KIT(FIREBALL));
    assert_false(before.forecast.one_more);
    assert_int_equal(before.forecast.units[0].working.element_percent, 100);
    assert_false(knowledge_knows_weakness(&knowledge, &scene->battle, 1));

    assert_accepted(scene_cast(scene, 'A', KIT(FIREBALL), 'a'));
    knowledge_learn(&knowledge, &scene->battle, scene_event(scene, EVENT_DAMAGED),
                    KIT(FIREBALL)->element);
    assert_true(knowledge_knows_weakness(&knowledge, &scene->battle, 1));
    assert_int_equal(
        first_plan(scene, &advice, KIT(FIREBALL)).forecast.units[0].working.element_percent, 200);
    preferences_destroy(knowledge.preferences);
}

/* Every suggested plan is accepted, walk and all. */
static void check_action(const struct advice *local, const struct battle_command *action)
{
    if (battle_check_action(local->battle, action) != BATTLE_ACCEPTED ||
        !battle_command_ability(local->battle, action))
        return;
    struct aims aims;
    aims_find(local, action, &aims);
    for (int index = 0; index < aims.count; index++) {
        struct plan plan;
        aims_plan(local, &aims, aims.suggested[index], &plan);
        struct battle copy = *local->battle;
        struct battle_command move = battle_order(&copy, action->unit, COMMAND_MOVE);
        move.target = plan.from;
        if (plan.walks)
            assert_accepted(battle_play(&copy, &move, dice_typical(), NULL));
        /* A hazard on the way may change everything, and the player is warned of it. */
        if (copy.units[action->unit].turn.undo_refund > 0 || !plan.walks) {
            plan.command.step = copy.units[action->unit].step;
            assert_accepted(battle_check(&copy, &plan.command));
        }
    }
}

SCENE_TEST(whatever_is_offered_in_random_battles_is_accepted)
{
    static struct chaos chaos = {.seed = 5};
    static struct action_list actions;
    for (int round = 0; round < 12; round++) {
        sendable_start(&chaos, scene, (enum battle_pace)(round % PACE_COUNT));
        for (int turn = 0; turn < 25 && !battle_is_over(&scene->battle); turn++) {
            struct battle_command next = chaos_choose(&chaos, &scene->battle);
            if (next.type <= COMMAND_END_TURN && !battle_is_placing(&scene->battle)) {
                struct advice local = advice_on(scene);
                advice_actions(&local, next.unit, &actions);
                for (int index = 0; index < actions.count; index++)
                    check_action(&local, &actions.items[index]);
            }
            assert_accepted(scene_play(scene, next));
        }
    }
}

SCENE_TEST(cursor_starts_on_a_foe_before_a_barrel_even_if_the_walk_there_hurts)
{
    scene_lay(scene, "bA^.a");
    scene_make_barrel(scene, 'b');
    scene_sheet(scene, 'a')->stats.defense = 100;
    scene_start(scene);
    assert_likeliest(scene, NULL, 'a');
}

SCENE_TEST(forecast_says_where_further_damage_comes_from)
{
    const char *const cases[][2] = {{"Aa#", "from the crash"}, {"Aa^^", "from the ground"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        scene_lay(scene, cases[i][0]);
        scene_teach(scene, 'A', KIT(GUST));
        scene_start(scene);
        struct advice advice = advice_on(scene);
        struct plan plan = first_plan(scene, &advice, KIT(GUST));
        struct viewpoint *viewpoint = memory_allocate(sizeof *viewpoint);
        viewpoint->battle = &scene->battle;
        struct line line = {0};
        odds_summarise(viewpoint, &plan, &line);
        char *words = line_words(&line);
        assert_text_contains(words, cases[i][1]);
        free(words);
        line_clear(&line);
        free(viewpoint);
    }
}

SCENE_TEST(barrel_is_shot_from_out_of_its_blast)
{
    struct ability dart = *KIT(FIREBALL);
    dart.min_range = 1;
    scene_lay(scene, "..Aba");
    scene_make_barrel(scene, 'b');
    scene_teach(scene, 'A', &dart);
    scene_start(scene);
    struct advice advice = advice_on(scene);
    struct plan plan = first_plan(scene, &advice, &dart);
    assert_string_equal(tile_name(plan.command.target).text, "D1");
    assert_string_equal(tile_name(plan.from).text, "B1");
    assert_true(commands_can_blast(&advice, 0));
    assert_int_equal(commands_likeliest(&advice, 0), ROW_MAGIC);
}

SCENE_TEST(barrel_that_would_catch_an_ally_is_not_suggested)
{
    scene_lay(scene, "A..ba/...B.");
    scene_make_barrel(scene, 'b');
    scene_teach(scene, 'A', KIT(FIREBALL));
    scene_start(scene);
    struct advice advice = advice_on(scene);
    assert_likeliest(scene, KIT(FIREBALL), 'a');
    assert_false(commands_can_blast(&advice, 0));
}

SCENE_TEST(barrels_that_a_status_cannot_touch_do_not_repeat_the_foe_between_them)
{
    struct ability jeer = *KIT(JEER);
    jeer.area = AREA_BURST;
    jeer.area_size = 1;
    scene_lay(scene, "..b/A.a/..c");
    for (const char *barrel = "bc"; *barrel != '\0'; barrel++) {
        scene_make_barrel(scene, *barrel);
        scene_sheet(scene, *barrel)->traits.status_ward = true;
    }
    scene_teach(scene, 'A', &jeer);
    scene_start(scene);
    struct advice advice = advice_on(scene);
    struct plan plan = first_plan(scene, &advice, &jeer);
    struct aims aims;
    aims_find(&advice, &plan.command, &aims);
    assert_int_equal(aims.count, 1);
}

SCENE_TEST(forecast_of_a_status_leaves_barrels_out)
{
    struct ability jeer = *KIT(JEER);
    jeer.area = AREA_BURST;
    jeer.area_size = 1;
    scene_lay(scene, "A.abc");
    scene_make_barrel(scene, 'c');
    scene_sheet(scene, 'c')->traits.status_ward = true;
    scene_teach(scene, 'A', &jeer);
    scene_start(scene);
    struct battle_command action = action_of(scene, &jeer);
    action.target = scene_unit(scene, 'b')->at;
    struct forecast forecast;
    battle_forecast(&scene->battle, &action, scene_unit(scene, 'A')->at, &forecast);
    assert_int_equal(forecast.unit_count, 2);
}

static bool master_sets_off_the_barrel(struct scene *scene, const char *rows, bool sets_an_example)
{
    scene_lay(scene, rows);
    scene_make_barrel(scene, 'a');
    scene_sheet(scene, 'A')->stats.hp = 900;
    scene_start(scene);
    struct ai_style style = {.policy = POLICY_MASTER, .sets_an_example = sets_an_example};
    struct battle_command order = ai_choose(&scene->battle, scene_id(scene, 'A'), style, NULL);
    assert_accepted(scene_play(scene, order));
    return scene_unit(scene, 'a')->hp == 0;
}

SCENE_TEST(hint_never_stands_in_a_blast_that_master_would)
{
    const char *rows = "#b#/Aac/#d#";
    assert_true(master_sets_off_the_barrel(scene, rows, false));
    assert_false(master_sets_off_the_barrel(scene, rows, true));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cursor_starts_on_the_enemy_that_would_fall),
        cmocka_unit_test(cursor_starts_on_a_weakness),
        cmocka_unit_test(healing_starts_on_the_ally_who_needs_it),
        cmocka_unit_test(area_starts_where_it_catches_most),
        cmocka_unit_test(target_out_of_reach_offers_a_walk_that_avoids_hazards),
        cmocka_unit_test(disabled_choices_say_why),
        cmocka_unit_test(menu_starts_on_move_then_attack_then_end_turn),
        cmocka_unit_test(first_walk_goes_round_a_wall_towards_the_enemy),
        cmocka_unit_test(odds_keep_a_weakness_secret_until_it_is_hit),
        cmocka_unit_test(whatever_is_offered_in_random_battles_is_accepted),
        cmocka_unit_test(cursor_starts_on_a_foe_before_a_barrel_even_if_the_walk_there_hurts),
        cmocka_unit_test(forecast_says_where_further_damage_comes_from),
        cmocka_unit_test(barrel_is_shot_from_out_of_its_blast),
        cmocka_unit_test(barrel_that_would_catch_an_ally_is_not_suggested),
        cmocka_unit_test(barrels_that_a_status_cannot_touch_do_not_repeat_the_foe_between_them),
        cmocka_unit_test(forecast_of_a_status_leaves_barrels_out),
        cmocka_unit_test(hint_never_stands_in_a_blast_that_master_would),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
