/* The fight comes from the sample content. The run's row holds only the number of steps. */
#include "tests/unit/arena/stored_fight.h"

#include <stdlib.h>

#include "common/base/memory.h"
#include "common/codec/battle/events.h"
#include "common/codec/battle/record.h"
#include "server/arena/snapshots/snapshot.h"
#include "server/store/expedition_table.h"
#include "server/store/snapshot_table.h"
#include "tests/unit/base/testing.h"
#include "tests/unit/protocol/samples.h"
#include "tests/unit/protocol/state_tree.h"

enum {
    ID = 1 /* of the battle, and of the run */
};

struct stored_fight {
    struct decoded_definitions *definitions;
    struct snapshot_key key;
    struct sample sample;
    struct decoded_battle states[FIGHT_STEPS];
    char *records[FIGHT_STEPS];
};

struct stored_fight *stored_fight_create(void)
{
    struct stored_fight *fight = memory_allocate(sizeof *fight);
    fight->definitions = sample_definitions();
    fight->key = snapshot_key_make(&fight->definitions->all);
    uint64_t seed = 1;
    sample_draw(&fight->sample, &fight->definitions->all, seed);
    const struct battle_setup *setup = &fight->sample.setup;
    struct battle battle;
    for (int seq = 0; seq < FIGHT_STEPS; seq++) {
        struct event_sink sink = events_encoder(json_new_array());
        struct battle_command command = {0};
        if (seq == 0) {
            battle_start(&battle, setup, dice_seeded(&seed), &sink);
        } else {
            command = sample_draw_command(&battle, &seed);
            assert_int_equal(battle_play(&battle, &command, dice_seeded(&seed), &sink),
                             BATTLE_ACCEPTED);
        }
        fight->states[seq] = (struct decoded_battle){.battle = battle, .seq = seq};
        struct json *record = sample_record(setup, seq, 0, seq > 0 ? &command : NULL, sink.context);
        fight->records[seq] = json_to_text(record);
        json_free(record);
    }
    return fight;
}

void stored_fight_free(struct stored_fight *fight)
{
    for (int seq = 0; seq < FIGHT_STEPS; seq++)
        free(fight->records[seq]);
    definitions_free(fight->definitions);
    free(fight);
}

void stored_fight_write_step(const struct stored_fight *fight, struct journal *journal,
                             struct journal_chain *chain, int seq)
{
    assert_true(seq < FIGHT_STEPS);
    chain->battle = ID;
    if (seq == 0)
        journal_begin(journal, ID, fight->records[0]);
    else
        journal_append(journal, chain, seq, fight->records[seq]);
    if (seq % FIGHT_SNAPSHOT_EVERY == 0) {
        struct buffer snapshot = {0};
        assert_true(snapshot_write(&fight->key, ID, &fight->states[seq], 0, &snapshot));
        snapshot_table_save(journal->store, ID, seq, &snapshot);
        buffer_free(&snapshot);
    }
    char *run = memory_format("%d", seq + 1);
    expedition_table_save(journal->store, ID, run);
    free(run);
}

static void read_run(void *steps, int64_t id, const char *run)
{
    assert_int_equal(id, ID);
    *(long *)steps = strtol(run, NULL, 10);
}

static bool apply(void *decoded, const char *text)
{
    struct json *record = sample_parse(text);
    assert_true(record_apply(record, NULL, decoded, NULL, NULL));
    json_free(record);
    return true;
}

/* Applies the records that `decoded` lacks, and frees it. */
static void check_with_tail(struct store_reader *reader, struct decoded_battle *decoded,
                            const struct decoded_battle *expected)
{
    journal_each_record(reader, ID, decoded->setup ? decoded->seq + 1 : 0, apply, decoded);
    struct json *want = state_tree(&expected->battle, ID, expected->seq);
    struct json *have = state_tree(&decoded->battle, ID, decoded->seq);
    assert_true(json_equal(want, have));
    json_free(want);
    json_free(have);
    decoded_battle_free(decoded);
}

void stored_fight_check(const struct stored_fight *fight, struct store_reader *reader, int steps)
{
    long run_steps = 0;
    expedition_table_each(reader, read_run, &run_steps);
    assert_int_equal(run_steps, steps);
    struct buffer snapshot = {0};
    snapshot_table_read(reader, ID, &snapshot);
    struct decoded_battle decoded = {0};
    uint64_t rolls = 0;
    assert_int_equal(snapshot_read(&fight->key, ID, &snapshot, &decoded, &rolls), steps > 0);
    buffer_free(&snapshot);
    if (steps > 0) {
        assert_int_equal(decoded.seq, (steps - 1) / FIGHT_SNAPSHOT_EVERY * FIGHT_SNAPSHOT_EVERY);
        check_with_tail(reader, &decoded, &fight->states[steps - 1]);
        check_with_tail(reader, &decoded, &fight->states[steps - 1]); /* from the first record */
    }
}
