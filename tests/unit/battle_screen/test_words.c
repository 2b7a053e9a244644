/* Names, the log and the working. */
#include "client/screens/viewpoint/goals.h"
#include "client/screens/viewpoint/narration.h"
#include "common/base/memory.h"
#include "common/base/spoken.h"
#include "tests/unit/battle/scene.h"

/* Compares with the last paragraph that the scene's last command adds to a log. */
static void assert_told(const struct scene *scene, const char *expected, const char *working)
{
    struct narration *narration = memory_allocate(sizeof *narration);
    struct battle_log *log = &narration->log;
    for (int index = 0; index < scene->event_count; index++)
        narrate_event(narration, &scene->battle, 0, &scene->events[index]);
    struct paragraph paragraph;
    assert_true(battle_log_from(log, log->first, &paragraph));
    while (paragraph.end < log->end)
        assert_true(battle_log_from(log, paragraph.end, &paragraph));
    struct line line = {0};
    battle_log_write(log, paragraph, &line);
    char *words = line_words(&line);
    assert_string_equal(words, expected);
    const char *sum = battle_log_sentence(log, paragraph.first + 1)->working;
    assert_string_equal(sum != NULL ? sum : "", working);
    free(words);
    line_clear(&line);
    battle_log_clear(log);
    free(narration);
}

SCENE_TEST(hit_on_a_weakness_is_told_with_its_working)
{
    scene_lay(scene, "A.a");
    scene_sheet(scene, 'A')->name = "Lyra";
    scene_sheet(scene, 'a')->name = "Imp";
    scene_sheet(scene, 'a')->element = &kit_elements[KIT_ICE];
    scene_sheet(scene, 'a')->stats.defense = 8;
    scene_start(scene);
    assert_accepted(scene_cast(scene, 'A', KIT(FIREBALL), 'a'));
    assert_told(scene, "Lyra uses fireball. Imp takes 40, weak. Lyra gets One More!",
                "(4 power × 6 MA − 8 defense ÷ 2) × 2 weak = 40");
}

TEST(working_names_every_factor_that_is_not_one)
{
    struct damage_working working = {.type = ABILITY_MIXED,
                                     .power = 4,
                                     .pa = 5,
                                     .ma = 8,
                                     .defense = 7,
                                     .element_percent = 50,
                                     .variance_percent = 90,
                                     .bonus_percent = 100,
                                     .hit_percent = 100,
                                     .critical = true,
                                     .guarded = true};
    assert_string_equal(working_words(&working).text,
                        "(4 power × (5 PA + 8 MA) ÷ 2 − 7 defense ÷ 2) × 0.5 resisted × 1.5 "
                        "critical × 0.9 roll × 0.5 guard");
    working.defense = 60;
    assert_text_contains(working_words(&working).text,
                         "max(4 power × (5 PA + 8 MA) ÷ 2 − 60 defense ÷ 2, 1) × 0.5");
}

SCENE_TEST(namesakes_are_told_apart)
{
    scene_lay(scene, "ABCDabc");
    const char *const names[] = {"Kael", "Kara", "火花", "Z", "Frost Imp", "Frost Imp", "Kael"};
    const char *const called[] = {"Kael",        "Kara",        "火花",      "Z",
                                  "Frost Imp 1", "Frost Imp 2", "Rival Kael"};
    const char *const tags[] = {"Ka", "Kr", "火", "Z4", "i1", "i2", "ka"};
    for (size_t unit = 0; unit < COUNT_OF(names); unit++)
        scene->units[unit].sheet.name = names[unit];
    scene_start(scene);
    for (int unit = 0; unit < (int)COUNT_OF(names); unit++) {
        assert_string_equal(unit_name(&scene->battle, 0, unit).text, called[unit]);
        assert_string_equal(unit_tag(&scene->battle, 0, unit).text, tags[unit]);
    }
}

TEST(only_tiles_on_the_map_can_be_typed)
{
    const struct board board = {.width = 3, .height = 2};
    struct position at;
    assert_true(board_parse_position(&board, "c2", &at));
    assert_string_equal(position_name(at).text, "C2");
    assert_string_equal(tile_bearing(tile_of(at), tile_at(0, 0)).text, "2 west, 1 north");
    const char *const wrong[] = {
        "", "c", "d1", "a0", "a3", "a+1", "a1x", "é1", "a99999999999999999999"};
    for (size_t index = 0; index < COUNT_OF(wrong); index++)
        assert_false(board_parse_position(&board, wrong[index], &at));
}

TEST(full_log_forgets_its_oldest_sentences)
{
    struct battle_log *log = memory_allocate(sizeof *log);
    for (int number = 0; number < BATTLE_LOG_SENTENCES + 2; number++)
        battle_log_add(log, SENTENCE_OPENS, STYLE_NORMAL, "%d", number);
    struct paragraph paragraph;
    assert_true(battle_log_from(log, 0, &paragraph));
    assert_string_equal(battle_log_sentence(log, paragraph.first)->text, "2");
    battle_log_clear(log);
    free(log);
}

SCENE_TEST(status_that_falls_on_several_is_one_sentence)
{
    scene_lay(scene, "A.abc");
    scene_sheet(scene, 'A')->name = "Kael";
    scene_sheet(scene, 'a')->name = "Imp";
    scene_sheet(scene, 'b')->name = "Wisp";
    scene_sheet(scene, 'c')->name = "Toad";
    struct ability jeer = *KIT(JEER);
    jeer.area = AREA_BURST;
    jeer.area_size = 1;
    scene_start(scene);
    assert_accepted(scene_cast(scene, 'A', &jeer, 'b'));
    assert_told(scene, "Kael uses jeer. Imp, Wisp and Toad get taunt.", "");
}

SCENE_TEST(every_ending_says_why)
{
    static const struct {
        enum battle_ending ending;
        uint8_t winner;
        int own_side;
        const char *why;
    } cases[] = {
        {ENDING_KNOCKOUT, 1, 0, "All of your golems fell."},
        {ENDING_KNOCKOUT, 1, 1, "All of ada's golems fell."},
        {ENDING_KNOCKOUT, 0, 0, "Every foe fell."},
        {ENDING_KNOCKOUT, BATTLE_NO_SIDE, 0, "Neither side has anyone left."},
        {ENDING_FLED, 1, 0, "All of your golems fled or fell."},
        {ENDING_SURRENDER, 1, 0, "You surrendered."},
        {ENDING_SURRENDER, 1, BATTLE_NO_SIDE, "ada surrendered."},
        {ENDING_FORFEIT, 1, 1, "ada left, or stayed away too long."},
        {ENDING_FORFEIT, BATTLE_NO_SIDE, 0, "Both sides stayed away too long."},
        {ENDING_ROUND_LIMIT, BATTLE_NO_SIDE, 0, "Neither side had won by round 1, the last."},
        {ENDING_OBJECTIVE, 1, 0, "Time ran out in round 1."},
    };
    scene_open(scene, "A.a");
    struct battle_setup setup = *scene->battle.setup;
    setup.player_count = 1;
    setup.players[0] = (struct setup_player){"ada", 0};
    struct battle battle = scene->battle;
    battle.setup = &setup;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        battle.ending = cases[i].ending;
        battle.winner = cases[i].winner;
        assert_string_equal(goal_outcome(&battle, cases[i].own_side).text, cases[i].why);
    }
    setup.objective.kind = OBJECTIVE_HOLD;
    assert_string_equal(goal_outcome(&battle, 0).text, "The enemy has held the gold tiles.");
    scene_sheet(scene, 'A')->name = "Winch";
    battle.units[0].part = PART_WARD;
    battle.units[0].condition = UNIT_FALLEN;
    assert_string_equal(goal_outcome(&battle, 0).text, "The Winch fell.");
}

TEST(graded_names_are_spoken_in_words)
{
    const char *const cases[][2] = {{"Potion[1]", "Potion"}, {"Potion[15]", "Potion level 15"},
                                    {"Remedy", "Remedy"},    {"Odd[]", "Odd[]"},
                                    {"Odd[5]s", "Odd[5]s"},  {"Odd[5", "Odd[5"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(spoken_name(cases[i][0]).text, cases[i][1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hit_on_a_weakness_is_told_with_its_working),
        cmocka_unit_test(working_names_every_factor_that_is_not_one),
        cmocka_unit_test(namesakes_are_told_apart),
        cmocka_unit_test(only_tiles_on_the_map_can_be_typed),
        cmocka_unit_test(full_log_forgets_its_oldest_sentences),
        cmocka_unit_test(status_that_falls_on_several_is_one_sentence),
        cmocka_unit_test(every_ending_says_why),
        cmocka_unit_test(graded_names_are_spoken_in_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
