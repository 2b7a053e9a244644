/* Whole battles whose every event is pinned in golden/. If a change of rules is meant, raise
 * BATTLE_RULES_VERSION, run this with GOLEMIST_UPDATE_GOLDEN=1, and read the difference. */
#include <stdio.h>
#include <string.h>

#include "tests/unit/battle/chaos.h"

static void print_numbers(FILE *log, const struct battle_event *event, unsigned fields)
{
    if (fields & EVENT_HAS_UNIT)
        fprintf(log, " #%d", event->unit);
    if ((fields & EVENT_HAS_SOURCE) && event->source != BATTLE_NO_UNIT)
        fprintf(log, " by #%d", event->source);
    if (fields & EVENT_HAS_TO)
        fprintf(log, " at %d,%d", event->to.x, event->to.y);
    if (fields & EVENT_HAS_AMOUNT)
        fprintf(log, " %d", event->amount);
    if (fields & EVENT_HAS_LEFT)
        fprintf(log, " left %d", event->left);
    for (int i = 0; i < event->unit_count; i++)
        fprintf(log, " #%d", event->units[i]);
    if (fields & EVENT_HAS_RESULT)
        fprintf(log, " %s winner %d", battle_ending_words[event->ending], event->winner);
}

static void print_events(FILE *log, const struct scene *scene)
{
    for (int i = 0; i < scene->event_count; i++) {
        const struct battle_event *event = &scene->events[i];
        unsigned fields = event_type_fields(event->type);
        const char *words[] = {
            fields & EVENT_HAS_ACTION ? action_kind_words[event->action] : NULL,
            fields & EVENT_HAS_MOTION ? motion_kind_words[event->motion] : NULL,
            fields & EVENT_HAS_CAUSE ? event_cause_words[event->cause] : NULL,
            event->ability ? event->ability->id : NULL,
            event->item ? event->item->ability.id : NULL,
            event->tech ? event->tech->ability.id : NULL,
            event->status ? event->status->id : NULL,
            event->terrain ? event->terrain->id : NULL,
            event->working.critical ? "critical" : NULL,
        };
        fprintf(log, "%s%s", i > 0 ? "; " : "", event_type_words[event->type]);
        for (size_t word = 0; word < COUNT_OF(words); word++)
            if (words[word])
                fprintf(log, " %s", words[word]);
        print_numbers(log, event, fields);
    }
    fprintf(log, "\n");
}

static void play_into(FILE *log, struct scene *scene, enum battle_pace pace, uint64_t seed)
{
    struct chaos *chaos = test_malloc(sizeof *chaos);
    chaos->seed = seed;
    chaos_lay(chaos, scene, pace);
    scene_start(scene);
    fprintf(log, "rules %d\n", BATTLE_RULES_VERSION);
    print_events(log, scene);
    while (!battle_is_over(&scene->battle)) {
        assert_accepted(scene_play(scene, chaos_choose(chaos, &scene->battle)));
        print_events(log, scene);
    }
    test_free(chaos);
}

static void assert_golden(struct scene *scene, enum battle_pace pace, uint64_t seed)
{
    char path[4096];
    snprintf(path, sizeof path, "%s/tests/unit/battle/golden/%s.txt", GOLEMIST_SOURCE_DIR,
             battle_pace_words[pace]);
    bool updating = getenv("GOLEMIST_UPDATE_GOLDEN") != NULL;
    FILE *log = updating ? fopen(path, "w+") : tmpfile();
    FILE *golden = fopen(path, "r");
    assert_non_null(log);
    assert_non_null(golden);
    play_into(log, scene, pace, seed);
    assert_int_equal(fseek(log, 0, SEEK_SET), 0);
    char actual[4096];
    char expected[4096];
    while (fgets(expected, sizeof expected, golden)) {
        assert_non_null(fgets(actual, sizeof actual, log));
        assert_string_equal(actual, expected);
    }
    assert_null(fgets(actual, sizeof actual, log));
    fclose(golden);
    fclose(log);
}

SCENE_TEST(rounds_battle_is_unchanged)
{
    assert_golden(scene, PACE_ROUNDS, 1);
}

SCENE_TEST(sides_battle_is_unchanged)
{
    assert_golden(scene, PACE_SIDES, 2);
}

SCENE_TEST(gauge_battle_is_unchanged)
{
    assert_golden(scene, PACE_GAUGE, 3);
}

SCENE_TEST(active_battle_is_unchanged)
{
    assert_golden(scene, PACE_ACTIVE, 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rounds_battle_is_unchanged),
        cmocka_unit_test(sides_battle_is_unchanged),
        cmocka_unit_test(gauge_battle_is_unchanged),
        cmocka_unit_test(active_battle_is_unchanged),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
