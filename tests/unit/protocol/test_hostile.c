/* What a hostile server or a damaged file might hold is refused, or else safe to play on. */
#include <stdlib.h>

#include "common/base/text.h"
#include "common/codec/battle/commands.h"
#include "common/codec/battle/events.h"
#include "common/codec/battle/options.h"
#include "common/codec/battle/record.h"
#include "common/rules/battle/queue.h"
#include "tests/unit/base/testing.h"
#include "tests/unit/protocol/samples.h"
#include "tests/unit/protocol/state_tree.h"

enum {
    BATTLES = 40,
    MUTATIONS = 30, /* of each battle's snapshot, and as many of its events */
};

/* Replaces one value, found by a random walk down. Most replacements keep the type, because those
 * get past the first checks. */
static void mutate(struct json *json, uint64_t *seed)
{
    static const char *const numbers[] = {"0", "1", "2", "3", "7", "12", "19", "99", "999", "9999"};
    static const char *const words[] = {"\"meteor\"", "\"poison\"", "\"tyrant\"", "\"fled\"",
                                        "\"wall\"",   "\"self\"",   "\"field\"",  "\"summon\""};
    static const char *const others[] = {"null", "-1",   "1e12",  "true",       "[]",
                                         "{}",   "\"\"", "false", "\"\\u001b\""};
    struct json *parent = json;
    const struct json *child = json;
    while (json_count(child) > 0 && (child == json || sample_number(seed, 12) != 0)) {
        parent = (struct json *)child;
        const struct json *units = json_get(parent, "units");
        child = units && sample_number(seed, 3) == 0
                    ? units
                    : json_at(parent, (size_t)sample_number(seed, (int)json_count(parent)));
    }
    const char *text = others[sample_number(seed, COUNT_OF(others))];
    if (sample_number(seed, 4) != 0 && json_type(child) == JSON_NUMBER)
        text = numbers[sample_number(seed, COUNT_OF(numbers))];
    else if (sample_number(seed, 4) != 0 && json_type(child) == JSON_STRING)
        text = words[sample_number(seed, COUNT_OF(words))];
    json_replace(parent, child, sample_parse(text));
}

static void assert_safe_text(const char *text)
{
    for (int32_t character = text_next(&text); character != 0; character = text_next(&text))
        assert_true(text_character_is_safe(character));
}

/* Does what a client or a bot would do with the battle. The sanitizers judge much of this. */
static void use(struct battle battle, uint64_t *seed)
{
    for (int id = 0; id < battle.unit_count; id++) {
        assert_true(map_contains(&battle.map, battle.units[id].at));
        assert_in_range(battle.units[id].hp, 0, battle.units[id].stats.hp);
        assert_safe_text(battle.units[id].sheet->name);
        json_free(options_encode(&battle, 1, id));
    }
    uint8_t turns[BATTLE_MAX_UNITS];
    assert_in_range(battle_queue_preview(&battle, turns, BATTLE_MAX_UNITS), 0, BATTLE_MAX_UNITS);
    for (int count = 0; count < 4 && !battle_is_over(&battle); count++) {
        struct battle_command command = sample_draw_command(&battle, seed);
        if (battle_play(&battle, &command, dice_seeded(seed), NULL) != BATTLE_ACCEPTED)
            break;
    }
}

/* Plays a few commands, stopping before the last. Returns the events of the next one. */
static struct json *play_a_while(struct battle *battle, uint64_t *seed)
{
    for (int left = sample_number(seed, 40);; left--) {
        struct battle next = *battle;
        struct json *events = json_new_array();
        struct event_sink sink = events_encoder(events);
        struct battle_command command = sample_draw_command(battle, seed);
        assert_int_equal(battle_play(&next, &command, dice_seeded(seed), &sink), BATTLE_ACCEPTED);
        if (left == 0 || battle_is_over(&next))
            return events;
        json_free(events);
        *battle = next;
    }
}

static bool try_state(const struct battle *battle, uint64_t *seed)
{
    struct json *json = state_tree(battle, 1, 1);
    mutate(json, seed);
    struct decoded_battle decoded = {0};
    struct problem problem = {""};
    bool accepted = state_decode(json, NULL, &decoded, &problem);
    json_free(json);
    if (accepted)
        use(decoded.battle, seed);
    assert_true(accepted ? decoded.setup != NULL : !decoded.setup && problem.text[0] != '\0');
    assert_safe_text(problem.text);
    decoded_battle_free(&decoded);
    return accepted;
}

static bool try_events(const struct battle *battle, const struct json *events, uint64_t *seed)
{
    struct json *json = json_copy(events);
    mutate(json, seed);
    struct battle copy = *battle;
    bool accepted = events_apply(json, &copy, NULL, NULL);
    json_free(json);
    if (accepted)
        use(copy, seed);
    else
        assert_memory_equal(&copy, battle, sizeof copy);
    return accepted;
}

TEST(tampered_states_and_events_are_refused_or_safe)
{
    struct decoded_definitions *definitions = sample_definitions();
    int states = 0;
    int batches = 0;
    for (uint64_t round = 0; round < BATTLES; round++) {
        uint64_t seed = round;
        struct sample sample;
        struct battle battle;
        sample_draw(&sample, &definitions->all, seed);
        battle_start(&battle, &sample.setup, dice_seeded(&seed), NULL);
        struct json *events = play_a_while(&battle, &seed);
        for (int count = 0; count < MUTATIONS; count++) {
            states += try_state(&battle, &seed);
            batches += try_events(&battle, events, &seed);
        }
        json_free(events);
    }
    /* Both outcomes must be common, or this shows little. */
    assert_in_range(states, BATTLES * MUTATIONS / 10, BATTLES * MUTATIONS * 9 / 10);
    assert_in_range(batches, BATTLES * MUTATIONS / 20, BATTLES * MUTATIONS * 9 / 10);
    definitions_free(definitions);
}

static void assert_record_refused(struct decoded_battle *decoded, const char *text, const char *why)
{
    struct problem problem;
    struct json *record = sample_parse(text);
    assert_false(record_apply(record, NULL, decoded, NULL, &problem));
    assert_text_contains(problem.text, why);
    json_free(record);
}

#define RECORD(seq, events) \
    "{\"format\": 1, \"rules\": 1, \"rolls\": 0, \"seq\": " #seq ", \"events\": [" events "]}"

TEST(a_journal_out_of_order_or_from_a_later_release_is_refused)
{
    struct decoded_battle decoded = {0};
    assert_record_refused(&decoded, "{}", "not a record");
    assert_record_refused(&decoded, "{\"format\": 2}", "from a later release");
    assert_record_refused(&decoded, RECORD(0, ""), "does not start a battle");

    struct decoded_definitions *definitions = sample_definitions();
    struct sample sample;
    struct battle battle;
    sample_draw(&sample, &definitions->all, 0);
    battle_start(&battle, &sample.setup, dice_typical(), NULL);
    struct json *json = state_tree(&battle, 1, 4);
    assert_true(state_decode(json, NULL, &decoded, NULL));
    assert_record_refused(&decoded, RECORD(6, ""), "Record 6 follows record 4");
    assert_record_refused(&decoded, RECORD(5, "{\"type\": \"started\"}"), "already started");
    assert_record_refused(&decoded, RECORD(5, "{\"type\": \"eclipse\"}"), "unknown value");
    assert_int_equal(decoded.seq, 4);
    json_free(json);
    decoded_battle_free(&decoded);
    definitions_free(definitions);
}

TEST(a_request_with_wild_values_is_refused_by_the_rules)
{
    static const struct {
        const char *params;
        enum battle_refusal refusal;
    } cases[] = {
        {"{\"unit\": 4294967296, \"step\": 0}", BATTLE_REFUSED_UNKNOWN_UNIT},
        {"{\"unit\": 0, \"step\": 4294967296}", BATTLE_REFUSED_STALE_STEP},
        {"{\"unit\": 0, \"step\": 0, \"action\": \"dance\"}", BATTLE_REFUSED_INVALID_COMMAND},
        {"{\"unit\": 0, \"step\": 0, \"action\": \"ability\", \"ability\": \"nova\"}",
         BATTLE_REFUSED_ABILITY_NOT_KNOWN},
        {"{\"unit\": 0, \"step\": 0, \"action\": \"attack\", \"target\": {\"x\": 257, \"y\": 0}}",
         BATTLE_REFUSED_OFF_MAP},
    };
    struct decoded_definitions *definitions = sample_definitions();
    struct sample sample;
    struct battle battle;
    sample_begin(&sample, &definitions->all, "[\"..\"]");
    sample.setup.pace = PACE_SIDES;
    sample_add_unit(&sample, "dummy", 0, 0, 0);
    sample_add_unit(&sample, "dummy", 1, 1, 0);
    battle_start(&battle, &sample.setup, dice_typical(), NULL);
    for (size_t index = 0; index < COUNT_OF(cases); index++) {
        struct json *params = sample_parse(cases[index].params);
        struct battle_command order = order_decode(params, &sample.setup, COMMAND_ACT, BATTLE_AI);
        assert_int_equal(battle_check(&battle, &order), cases[index].refusal);
        json_free(params);
    }
    definitions_free(definitions);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tampered_states_and_events_are_refused_or_safe),
        cmocka_unit_test(a_journal_out_of_order_or_from_a_later_release_is_refused),
        cmocka_unit_test(a_request_with_wild_values_is_refused_by_the_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
