/* A snapshot plus its tail equals the whole journal, and no other snapshot is read at all.
 *
 * Snapshots are written with one copy of the definitions and read with another, as after a restart.
 */
#include <stdlib.h>

#include "common/ai/ai.h"
#include "common/base/memory.h"
#include "common/base/text.h"
#include "common/codec/battle/events.h"
#include "common/codec/battle/record.h"
#include "common/expedition/journey.h"
#include "common/lineup/lineup.h"
#include "server/arena/snapshots/image.h"
#include "server/arena/snapshots/snapshot.h"
#include "tests/unit/expedition/party.h"
#include "tests/unit/protocol/samples.h"

enum {
    BATTLE_ID = 7,
    MOST_RECORDS = 150,
    LONGEST_TAIL = 20,
    SAMPLE_BATTLES = 24,
};

/* The same definitions at two addresses. */
struct keys {
    struct snapshot_key writing, reading;
    struct decoded_definitions *copy;
};

static struct keys keys_make(const struct battle_definitions *definitions)
{
    struct json *json = definitions_encode(definitions);
    struct decoded_definitions *copy = definitions_decode(json, NULL);
    json_free(json);
    return (struct keys){snapshot_key_make(definitions), snapshot_key_make(&copy->all), copy};
}

/* A battle as a server has it, with its journal and a snapshot after each record. */
struct played {
    struct battle_setup setup;
    struct decoded_battle now;
    uint64_t dice; /* stands for the counter of rolls */
    struct json *records[MOST_RECORDS];
    struct buffer snapshots[MOST_RECORDS];
    uint64_t rolls[MOST_RECORDS];
    int first_cut; /* a latecomer voids the snapshots from before they came */
};

/* What the tests met, to show that they are not idle. */
struct census {
    int paces[PACE_COUNT];
    int summons, marks, statuses, spent_knacks, boss_phases, latecomers;
};

static void count(struct census *census, const struct battle *battle)
{
    census->paces[battle->setup->pace]++;
    census->summons += battle->unit_count > battle->setup->unit_count;
    FOR_EACH (battle_unit, unit, battle->units, battle->unit_count) {
        census->marks += unit->mark.ability != NULL;
        census->statuses += unit->status_count;
        census->spent_knacks += unit->knacks_spent != 0;
        census->boss_phases += unit->phase;
    }
}

static void note_record(struct played *played, const struct keys *keys,
                        const struct battle_command *command, struct json *events)
{
    int64_t seq = played->now.seq;
    played->records[seq] = sample_record(&played->setup, seq, 0, command, events);
    played->rolls[seq] = played->dice;
    assert_true(snapshot_write(&keys->writing, BATTLE_ID, &played->now, played->dice,
                               &played->snapshots[seq]));
}

/* As the server does it: in the setup, and in the first record. */
static bool add_latecomer(struct played *played, struct battle_command *hand_over)
{
    struct battle_setup *setup = &played->setup;
    *hand_over = (struct battle_command){.type = COMMAND_HAND_OVER,
                                         .player = played->now.battle.units[0].owner,
                                         .recipient = (uint8_t)setup->player_count};
    setup->players[setup->player_count++] = (struct setup_player){"Latecomer", 0};
    if (battle_setup_problem(setup) || battle_check(&played->now.battle, hand_over)) {
        setup->players[--setup->player_count] = (struct setup_player){0};
        return false;
    }
    struct json *started = (struct json *)json_first(json_get(played->records[0], "events"));
    json_set(started, "setup", setup_encode(setup));
    played->first_cut = (int)played->now.seq + 1;
    return true;
}

/* Most orders are `simple` or `random` ones, since other policies think for long. */
static struct battle_command draw_command(const struct battle *battle, uint64_t *seed)
{
    uint8_t open[BATTLE_MAX_UNITS];
    if (battle->paused || battle_open_units(battle, open) == 0 || sample_number(seed, 12) == 0)
        return sample_draw_command(battle, seed);
    enum battle_policy policy = sample_number(seed, 2) == 0 ? POLICY_RANDOM : POLICY_SIMPLE;
    return ai_choose(battle, open[0], (struct ai_style){.policy = policy}, seed);
}

static struct played *play(const struct keys *keys, const struct battle_setup *setup, uint64_t seed)
{
    struct played *played = memory_allocate(sizeof *played);
    played->setup = *setup;
    played->dice = seed;
    struct battle *battle = &played->now.battle;
    struct event_sink sink = events_encoder(json_new_array());
    battle_start(battle, &played->setup, dice_seeded(&played->dice), &sink);
    note_record(played, keys, NULL, sink.context);
    int64_t latecomer_at = sample_number(&seed, 3) == 0 ? sample_number(&seed, LONGEST_TAIL) : -1;
    while (!battle_is_over(battle) && played->now.seq + 1 < MOST_RECORDS) {
        struct battle_command command;
        if (played->now.seq != latecomer_at || !add_latecomer(played, &command))
            command = draw_command(battle, &seed);
        sink = events_encoder(json_new_array());
        assert_int_equal(battle_play(battle, &command, dice_seeded(&played->dice), &sink),
                         BATTLE_ACCEPTED);
        played->now.seq++;
        note_record(played, keys, &command, sink.context);
    }
    return played;
}

static void played_free(struct played *played)
{
    for (int seq = 0; seq <= played->now.seq; seq++) {
        json_free(played->records[seq]);
        buffer_free(&played->snapshots[seq]);
    }
    free(played);
}

/* Byte for byte, so that a pointer which still leads to the writer's definitions shows. */
static void assert_same_state(const struct battle *expected, struct battle actual)
{
    assert_ptr_equal(actual.setup->definitions, expected->setup->definitions);
    for (int id = 0; id < expected->setup->unit_count; id++) {
        assert_ptr_equal(actual.units[id].sheet, &actual.setup->units[id].sheet);
        actual.units[id].sheet = expected->units[id].sheet;
    }
    actual.setup = expected->setup;
    assert_memory_equal(expected, &actual, sizeof actual);
}

static void assert_same_setup(const struct battle *left, const struct battle *right)
{
    struct json *encoded[] = {setup_encode(left->setup), setup_encode(right->setup)};
    assert_true(json_equal(encoded[0], encoded[1]));
    json_free(encoded[0]);
    json_free(encoded[1]);
}

/* The same battle at other addresses has the same image, unless the walk has missed a pointer. */
static void assert_image_has_no_address(const struct keys *keys, const struct decoded_battle *whole,
                                        const struct played *played)
{
    struct decoded_battle other = {0};
    for (int seq = 0; seq <= whole->seq; seq++)
        assert_true(
            record_apply(played->records[seq], keys->writing.definitions, &other, NULL, NULL));
    struct image *images = memory_allocate_array(2, sizeof *images);
    assert_true(image_write(&whole->battle, &images[0]) && image_write(&other.battle, &images[1]));
    assert_int_equal(images[0].size, images[1].size);
    assert_memory_equal(images[0].bytes, images[1].bytes, images[0].size);
    free(images);
    decoded_battle_free(&other);
}

static void check_every_cut(const struct keys *keys, const struct battle_setup *setup,
                            uint64_t seed, struct census *census)
{
    struct played *played = play(keys, setup, seed);
    const struct battle_definitions *known = keys->reading.definitions;
    int last = (int)played->now.seq;
    struct decoded_battle whole = {0};
    struct battle *states = memory_allocate_array(MOST_RECORDS, sizeof *states);
    for (int seq = 0; seq <= last; seq++) {
        assert_true(record_apply(played->records[seq], known, &whole, NULL, NULL));
        states[seq] = whole.battle;
    }
    assert_image_has_no_address(keys, &whole, played);
    for (int cut = played->first_cut; cut <= last; cut++) {
        struct decoded_battle woken = {0};
        uint64_t rolls = 0;
        assert_true(
            snapshot_read(&keys->reading, BATTLE_ID, &played->snapshots[cut], &woken, &rolls));
        assert_int_equal(woken.seq, cut);
        assert_int_equal(rolls, played->rolls[cut]);
        assert_same_state(&states[cut], woken.battle);
        count(census, &woken.battle);
        int end = cut == played->first_cut ? last : cut + sample_number(&seed, LONGEST_TAIL);
        while (woken.seq < end && woken.seq < last)
            assert_true(record_apply(played->records[woken.seq + 1], known, &woken, NULL, NULL));
        assert_same_state(&states[woken.seq], woken.battle);
        if (cut == played->first_cut || cut == last)
            assert_same_setup(&whole.battle, &woken.battle);
        decoded_battle_free(&woken);
    }
    census->latecomers += played->first_cut > 0;
    decoded_battle_free(&whole);
    free(states);
    played_free(played);
}

TEST(snapshot_and_tail_equal_the_journal_with_every_feature_of_the_rules)
{
    struct decoded_definitions *definitions = sample_definitions();
    struct keys keys = keys_make(&definitions->all);
    struct sample *sample = memory_allocate(sizeof *sample);
    struct census census = {0};
    for (uint64_t seed = 1; seed <= SAMPLE_BATTLES; seed++) {
        sample_draw(sample, &definitions->all, seed);
        check_every_cut(&keys, &sample->setup, seed, &census);
    }
    for (int pace = 0; pace < PACE_COUNT; pace++)
        assert_true(census.paces[pace] > 0);
    assert_true(census.summons > 0 && census.marks > 0 && census.statuses > 0);
    assert_true(census.boss_phases > 0 && census.latecomers > 0);
    free(sample);
    definitions_free(keys.copy);
    definitions_free(definitions);
}

static void fill_pouch(const struct journey *journey, struct pouch *pouch)
{
    const struct dungeon *dungeon = &journey->content->dungeon;
    while (pouch->count < POUCH_MAX_RELICS) {
        int roll = dungeon_roll(journey_dice(journey), dungeon->relic_count);
        if (pouch_can_take(pouch, dungeon->relics[roll].id))
            pouch_add(pouch, dungeon->relics[roll].id);
    }
}

static void snapshot_and_tail_equal_the_journal_in_the_fights_of_a_run(void **state)
{
    const struct content *content = ((const struct test_game *)*state)->content;
    struct keys keys = keys_make(content->definitions);
    struct census census = {0};
    for (int number = 0; number < 2 * OBJECTIVE_KIND_COUNT; number++) {
        struct outing_fixture fixture;
        struct journey *journey = set_out(state, &fixture, 1 + number % 4, 4 + number / 3 * 5);
        fixture.expedition.seed = (uint64_t)number;
        for (int member = 0; member < fixture.expedition.member_count; member++)
            fill_pouch(journey, &fixture.expedition.members[member].pouch);
        struct thing *pack = put(journey, number % 2 == 0 ? THING_ENEMY : THING_ELITE);
        if (pack->kind == THING_ELITE)
            text_copy(pack->elite, sizeof pack->elite,
                      content->dungeon.elites[number % content->dungeon.elite_count].id);
        pack->objective = (enum objective_kind)(number % OBJECTIVE_KIND_COUNT);
        journey_meet(journey, &journey_area(journey)->packs[0], pack);
        struct battle_setup *setup = journey_make_battle(journey);
        check_every_cut(&keys, setup, (uint64_t)number, &census);
        free(setup);
        disband(journey);
    }
    assert_true(census.spent_knacks > 0 && census.latecomers > 0);
    definitions_free(keys.copy);
}

static void snapshot_and_tail_equal_the_journal_in_every_stage(void **state)
{
    const struct content *content = ((const struct test_game *)*state)->content;
    struct keys keys = keys_make(content->definitions);
    struct golemist *golemist = golemist_create(&content->catalogue);
    struct census census = {0};
    for (int number = 0; number < content->catalogue.milestone_count; number++) {
        struct campaign_order order = {
            .outing = {&content->stages[number], .difficulty = DIFFICULTY_EASY},
            .roster = {1, {{.name = "Ada", .golemist = golemist}}},
            .pace = (enum battle_pace)(number % PACE_COUNT),
            .placement = number % 3 == 0,
        };
        struct battle_setup *setup = lineup_campaign(content, &order, NULL);
        check_every_cut(&keys, setup, (uint64_t)number, &census);
        free(setup);
    }
    assert_true(census.marks > 0);
    golemist_free(golemist);
    definitions_free(keys.copy);
}

static bool is_read(const struct snapshot_key *key, int64_t id, const struct buffer *snapshot)
{
    struct decoded_battle woken = {0};
    uint64_t rolls = 0;
    bool result = snapshot_read(key, id, snapshot, &woken, &rolls);
    assert_int_equal(woken.setup != NULL, result);
    decoded_battle_free(&woken);
    return result;
}

TEST(a_snapshot_that_is_damaged_or_is_for_something_else_is_passed_over)
{
    struct decoded_definitions *definitions = sample_definitions();
    struct keys keys = keys_make(&definitions->all);
    struct sample *sample = memory_allocate(sizeof *sample);
    sample_draw(sample, &definitions->all, 1);
    struct played *played = play(&keys, &sample->setup, 1);
    struct buffer *snapshot = &played->snapshots[played->now.seq];
    assert_true(is_read(&keys.reading, BATTLE_ID, snapshot));

    assert_false(is_read(&keys.reading, BATTLE_ID + 1, snapshot));
    for (size_t at = 0; at < snapshot->length; at++) {
        assert_false(is_read(&keys.reading, BATTLE_ID, &(struct buffer){snapshot->data, at, 0}));
        snapshot->data[at] = (char)(snapshot->data[at] ^ 1 << at % 8);
        assert_false(is_read(&keys.reading, BATTLE_ID, snapshot));
        snapshot->data[at] = (char)(snapshot->data[at] ^ 1 << at % 8);
    }
    keys.copy->abilities[0].power++;
    struct snapshot_key rebalanced = snapshot_key_make(&keys.copy->all);
    assert_false(is_read(&rebalanced, BATTLE_ID, snapshot));

    /* Nor is one written that could not be read. */
    struct buffer none = {0};
    assert_false(snapshot_write(&rebalanced, BATTLE_ID, &played->now, 0, &none));
    struct ability unlisted = *sample->units[0].sheet.attack;
    sample->units[0].sheet.attack = &unlisted;
    assert_false(snapshot_write(&keys.writing, BATTLE_ID, &played->now, 0, &none));

    played_free(played);
    free(sample);
    definitions_free(keys.copy);
    definitions_free(definitions);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(snapshot_and_tail_equal_the_journal_with_every_feature_of_the_rules),
        cmocka_unit_test(snapshot_and_tail_equal_the_journal_in_the_fights_of_a_run),
        cmocka_unit_test(snapshot_and_tail_equal_the_journal_in_every_stage),
        cmocka_unit_test(a_snapshot_that_is_damaged_or_is_for_something_else_is_passed_over),
    };
    return cmocka_run_group_tests(tests, test_game_load, test_game_free);
}
