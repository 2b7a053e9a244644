/* Seeded battles go through every codec as text, are checked against the schema, and come back. */
#include <stdlib.h>

#include "common/base/memory.h"
#include "common/codec/battle/commands.h"
#include "common/codec/battle/events.h"
#include "common/codec/battle/options.h"
#include "common/codec/battle/record.h"
#include "common/schema/schema.h"
#include "tests/unit/base/testing.h"
#include "tests/unit/protocol/samples.h"
#include "tests/unit/protocol/state_tree.h"

enum {
    BATTLES = 60,
    SNAPSHOT_EVERY = 23, /* commands */
};

/* Choosing a command costs more than all the codecs, so the tests share each battle's. */
struct script {
    struct battle_command *commands;
    int64_t count;
    uint64_t choices;
};

struct fixture {
    struct schemas *schemas;
    struct decoded_definitions *definitions;
    struct script *scripts; /* by seed */
};

static int set_up(void **state)
{
    struct fixture *fixture = malloc(sizeof *fixture);
    *fixture = (struct fixture){schemas_load(), sample_definitions(),
                                memory_allocate_array(BATTLES, sizeof *fixture->scripts)};
    for (uint64_t seed = 0; seed < BATTLES; seed++)
        fixture->scripts[seed] = (struct script){.choices = ~seed};
    *state = fixture;
    return 0;
}

static int tear_down(void **state)
{
    struct fixture *fixture = *state;
    schemas_free(fixture->schemas);
    definitions_free(fixture->definitions);
    for (int seed = 0; seed < BATTLES; seed++)
        free(fixture->scripts[seed].commands);
    free(fixture->scripts);
    free(fixture);
    return 0;
}

#define assert_succeeds(call)             \
    do {                                  \
        struct problem problem;           \
        if (!(call))                      \
            fail_msg("%s", problem.text); \
    } while (0)

/* Takes `json`, and gives back what a reader of the wire would have. */
static struct json *transmit(const struct fixture *fixture, const char *shape, struct json *json)
{
    char *text = json_to_text(json);
    json_free(json);
    json = sample_parse(text);
    free(text);
    assert_succeeds(schema_require(fixture->schemas, shape, json, &problem));
    return json;
}

static void assert_same_json(struct json *left, struct json *right)
{
    if (!json_equal(left, right))
        fail_msg("%s\n%s", json_to_text(left), json_to_text(right));
    json_free(left);
    json_free(right);
}

/* Byte for byte, which needs shared definitions, so that a member the codec forgot would show. */
static void assert_same_battle(const struct battle *original, struct battle copy)
{
    copy.setup = original->setup;
    for (int id = 0; id < original->setup->unit_count; id++)
        copy.units[id].sheet = original->units[id].sheet;
    assert_memory_equal(original, &copy, sizeof copy);
}

struct run {
    struct sample sample;
    struct battle battle;
    uint64_t dice;
    struct script *script;
    int64_t seq;
};

static struct json *run_start(struct run *run, const struct fixture *fixture, uint64_t seed)
{
    sample_draw(&run->sample, &fixture->definitions->all, seed);
    run->dice = seed;
    run->script = &fixture->scripts[seed];
    run->seq = 0;
    struct json *events = json_new_array();
    struct event_sink sink = events_encoder(events);
    battle_start(&run->battle, &run->sample.setup, dice_seeded(&run->dice), &sink);
    return sample_record(&run->sample.setup, 0, 0, NULL, events);
}

static struct json *run_step(struct run *run)
{
    struct script *script = run->script;
    if (run->seq == script->count) {
        script->commands = memory_resize_array(script->commands, (size_t)++script->count,
                                               sizeof *script->commands);
        script->commands[run->seq] = sample_draw_command(&run->battle, &script->choices);
    }
    struct battle_command command = script->commands[run->seq];
    struct json *events = json_new_array();
    struct event_sink sink = events_encoder(events);
    assert_int_equal(battle_play(&run->battle, &command, dice_seeded(&run->dice), &sink),
                     BATTLE_ACCEPTED);
    return sample_record(&run->sample.setup, ++run->seq, 0, &command, events);
}

static void count_event(void *counts, const struct battle *battle, const struct battle_event *event)
{
    (void)battle;
    ((int *)counts)[event->type]++;
}

static void records_rebuild_the_battle_exactly(void **state)
{
    const struct fixture *fixture = *state;
    int counts[EVENT_TYPE_COUNT] = {0};
    struct event_sink sink = {count_event, counts};
    for (uint64_t seed = 0; seed < BATTLES; seed++) {
        struct run run;
        struct decoded_battle copy = {0};
        for (struct json *record = run_start(&run, fixture, seed); record;
             record = battle_is_over(&run.battle) ? NULL : run_step(&run)) {
            record = transmit(fixture, "battle_record", record);
            assert_succeeds(
                record_apply(record, &fixture->definitions->all, &copy, &sink, &problem));
            assert_same_battle(&run.battle, copy.battle);
            json_free(record);
        }
        decoded_battle_free(&copy);
    }
    for (int type = 0; type < EVENT_TYPE_COUNT; type++)
        if (counts[type] == 0)
            fail_msg("no battle had the event '%s'", event_type_words[type]);
}

static void check_snapshot(const struct fixture *fixture, const struct run *run)
{
    struct json *json = transmit(fixture, "battle_state", state_tree(&run->battle, 7, run->seq));
    struct decoded_battle copy = {0};
    assert_succeeds(state_decode(json, &fixture->definitions->all, &copy, &problem));
    assert_same_battle(&run->battle, copy.battle);
    assert_succeeds(state_decode(json, NULL, &copy, &problem));
    assert_same_json(json, state_tree(&copy.battle, 7, copy.seq));
    decoded_battle_free(&copy);
}

static void a_snapshot_is_complete(void **state)
{
    for (uint64_t seed = 0; seed < BATTLES; seed++) {
        struct run run;
        json_free(run_start(&run, *state, seed));
        while (!battle_is_over(&run.battle)) {
            if (run.seq % SNAPSHOT_EVERY == 0)
                check_snapshot(*state, &run);
            json_free(run_step(&run));
        }
        check_snapshot(*state, &run);
    }
}

/* The copy has only the definitions that the first event carried. */
static void journalled_commands_give_the_same_events_without_the_content(void **state)
{
    for (uint64_t seed = 0; seed < BATTLES; seed++) {
        struct run run;
        struct decoded_battle copy = {0};
        struct json *record = run_start(&run, *state, seed);
        assert_succeeds(record_apply(record, NULL, &copy, NULL, &problem));
        json_free(record);
        uint64_t dice = run.dice;
        while (!battle_is_over(&run.battle)) {
            record = run_step(&run);
            struct battle_command command;
            assert_succeeds(
                command_decode(json_get(record, "command"), copy.battle.setup, &command, &problem));
            struct json *events = json_new_array();
            struct event_sink sink = events_encoder(events);
            assert_int_equal(battle_play(&copy.battle, &command, dice_seeded(&dice), &sink),
                             BATTLE_ACCEPTED);
            assert_same_json(record,
                             sample_record(copy.battle.setup, run.seq, 0, &command, events));
        }
        decoded_battle_free(&copy);
    }
}

static void check_option(const struct fixture *fixture, const struct battle *battle, int unit,
                         const struct json *option)
{
    const char *method = json_get_string(option, "method", "");
    const struct json *params = json_get(option, "params");
    assert_succeeds(schema_require(fixture->schemas, "battle_option", option, &problem));
    assert_true(
        schema_check(fixture->schemas, schemas_parameters(fixture->schemas, method), params, NULL));
    struct battle_command order = {.type = COMMAND_MOVE};
    while (strcmp(order_method(&order), method) != 0)
        order.type++;
    order = order_decode(params, battle->setup, order.type, battle_controller(battle, unit));
    assert_int_equal(battle_check(battle, &order), BATTLE_ACCEPTED);
    if (order.type == COMMAND_ACT && order.action == ACTION_ATTACK) {
        const struct json *forecast = json_get(option, "forecast");
        assert_in_range(json_get_int(forecast, "hit", 0), 1, 100);
        assert_in_range(json_get_int(forecast, "max", 0), json_get_integer(forecast, "min", 1),
                        json_get_integer(forecast, "critical_max", 0));
    }
}

static void every_option_is_ready_to_send(void **state)
{
    int checked = 0;
    for (uint64_t seed = 0; seed < BATTLES / 4; seed++) {
        struct run run;
        for (json_free(run_start(&run, *state, seed)); !battle_is_over(&run.battle);
             json_free(run_step(&run))) {
            int unit = (int)(run.seq % run.battle.unit_count);
            struct json *options = options_encode(&run.battle, 7, unit);
            JSON_EACH (option, options) {
                check_option(*state, &run.battle, unit, option);
                checked++;
            }
            json_free(options);
        }
    }
    assert_true(checked > 1000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(records_rebuild_the_battle_exactly),
        cmocka_unit_test(a_snapshot_is_complete),
        cmocka_unit_test(journalled_commands_give_the_same_events_without_the_content),
        cmocka_unit_test(every_option_is_ready_to_send),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
