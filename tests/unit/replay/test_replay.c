/* Replay files: writing and reading, seeking, damage, and verifying the dice. */
#include <stdio.h>
#include <unistd.h>

#include "common/base/files.h"
#include "common/codec/battle/events.h"
#include "common/codec/battle/record.h"
#include "common/dice/fair_dice.h"
#include "common/replay/file.h"
#include "common/replay/replay.h"
#include "common/replay/verify.h"
#include "tests/unit/battle/chaos.h"
#include "tests/unit/protocol/samples.h"
#include "tests/unit/protocol/state_tree.h"

static struct json *record_battle(struct scene *scene, struct fair_dice *dice)
{
    struct chaos *chaos = test_calloc(1, sizeof *chaos);
    struct json *records = json_new_array();
    struct json *events = json_new_array();
    struct event_sink sink = events_encoder(events);
    battle_start(&scene->battle, &scene->setup, fair_dice_use(dice), &sink);
    json_add(records, NULL, sample_record(&scene->setup, 1, dice->rolls, NULL, events));
    for (int64_t seq = 2; !battle_is_over(&scene->battle); seq++) {
        struct battle_command command = chaos_choose(chaos, &scene->battle);
        events = json_new_array();
        sink = events_encoder(events);
        assert_accepted(battle_play(&scene->battle, &command, fair_dice_use(dice), &sink));
        json_add(records, NULL, sample_record(&scene->setup, seq, dice->rolls, &command, events));
    }
    test_free(chaos);
    return records;
}

/* The file of a random battle, as parsed from its text. The scene is left at its end. */
static struct json *make_file(struct scene *scene, enum battle_pace pace)
{
    scene_lay(scene, "AB.~.a/C.^.bc");
    scene->setup.pace = pace;
    scene->setup.no_fleeing = true;
    for (int i = 0; i < 3 * scene->setup.unit_count; i++)
        scene_teach(scene, scene->letters[i / 3], &kit_abilities[1 + i % (KIT_ABILITIES - 1)]);
    const struct dice_secret secret = {{7}};
    struct fair_dice dice = fair_dice_create(&secret, (const char *[]){"salt"}, 1);
    struct json *records = record_battle(scene, &dice);
    struct json *match = json_new_object();
    struct json *result = state_encode_result(&scene->battle, NULL);
    char hex[DICE_HEX_SIZE];
    dice_secret_hash(&secret, hex);
    json_add_string(match, "dice_hash", hex);
    json_add_string(json_add_array(match, "nonces"), NULL, "salt");
    dice_secret_encode(&secret, hex);
    json_add_string(result, "secret", hex);
    struct json *built = replay_file_create(5, match, result, records);
    char *text = json_to_text(built);
    struct json *file = json_parse(text, strlen(text), NULL);
    free(text);
    json_free(built);
    return file;
}

static struct json *record_at(struct json *file, size_t index)
{
    return (struct json *)json_at(json_get(file, "records"), index);
}

/* The first event of a type, and in `place` the words that name it. */
static struct json *find_event(struct json *file, const char *type, struct problem *place)
{
    int record_number = 0;
    JSON_EACH (record, json_get(file, "records")) {
        int number = 0;
        record_number++;
        JSON_EACH (event, json_get(record, "events")) {
            number++;
            if (strcmp(json_get_string(event, "type", ""), type) == 0) {
                problem_describe(place, "Event %d of record %d ('%s')", number, record_number,
                                 type);
                return (struct json *)event;
            }
        }
    }
    fail_msg("There is no event %s.", type);
    return NULL;
}

/* Frees the file. */
static void assert_verdict(struct json *file, enum replay_verdict expected, const char *words)
{
    struct problem report;
    enum replay_verdict verdict = replay_verify(file, &report);
    assert_text_contains(report.text, words);
    assert_int_equal(verdict, expected);
    json_free(file);
}

SCENE_TEST(honest_battle_is_verified_in_every_pace)
{
    for (enum battle_pace pace = 0; pace < PACE_COUNT; pace++)
        assert_verdict(make_file(scene, pace), REPLAY_VERIFIED, "Verified");
}

SCENE_TEST(first_tampered_event_is_named)
{
    struct problem place;
    struct json *file = make_file(scene, PACE_ROUNDS);
    json_set(find_event(file, "ended", &place), "ending", json_new_string("forfeit"));
    json_set(find_event(file, "damaged", &place), "amount", json_new_integer(999));
    assert_verdict(json_copy(file), REPLAY_TAMPERED, place.text);
    assert_verdict(file, REPLAY_TAMPERED, "its 'amount' is 999");

    file = make_file(scene, PACE_ROUNDS);
    json_set(find_event(file, "damaged", &place), "status", json_new_string("poison"));
    assert_verdict(file, REPLAY_TAMPERED, "its 'status' was added");
}

SCENE_TEST(added_and_dropped_events_and_records_are_found)
{
    struct json *file = make_file(scene, PACE_ROUNDS);
    struct json *copy = json_copy(file);
    struct json *events = json_edit(record_at(copy, 0), "events");
    json_add(events, NULL, json_copy(json_at(events, 1)));
    assert_verdict(copy, REPLAY_TAMPERED, "it never happened");

    copy = json_copy(file);
    events = json_edit(record_at(copy, 0), "events");
    json_free(json_detach(events, json_at(events, json_count(events) - 1)));
    assert_verdict(copy, REPLAY_TAMPERED, "it is missing");

    json_free(json_detach(json_edit(file, "records"), record_at(file, 1)));
    assert_verdict(file, REPLAY_TAMPERED, "was tampered with");
}

SCENE_TEST(changed_secret_nonce_or_result_is_found)
{
    struct json *file = make_file(scene, PACE_ROUNDS);
    struct json *copy = json_copy(file);
    json_set(json_edit(copy, "result"), "secret",
             json_copy(json_get(json_get(file, "match"), "dice_hash")));
    assert_verdict(copy, REPLAY_TAMPERED, "does not match the hash");

    copy = json_copy(file);
    json_add_string(json_edit(json_edit(copy, "match"), "nonces"), NULL, "pepper");
    assert_verdict(copy, REPLAY_TAMPERED, "was tampered with");

    json_set(json_edit(file, "result"), "winner", json_new_integer(scene->battle.winner == 0));
    assert_verdict(file, REPLAY_TAMPERED, "The result was tampered with: its 'winner'");
}

SCENE_TEST(replay_that_would_not_open_is_never_verified)
{
    struct json *file = make_file(scene, PACE_ROUNDS);
    struct json *copy = json_copy(file);
    json_set(record_at(copy, 4), "seq", json_new_integer(4));
    assert_verdict(copy, REPLAY_TAMPERED, "Record 5 was tampered with: its 'seq'");

    struct problem place;
    json_set(find_event(file, "started", &place), "type", json_new_string("begun"));
    assert_verdict(file, REPLAY_TAMPERED, "damaged in record 1");
}

SCENE_TEST(replay_of_other_rules_plays_but_cannot_be_verified)
{
    struct json *file = make_file(scene, PACE_ROUNDS);
    json_set(record_at(file, 3), "rules", json_new_integer(BATTLE_RULES_VERSION + 1));
    assert_verdict(json_copy(file), REPLAY_UNVERIFIABLE, "played but not verified");
    struct replay *replay = replay_open(file, NULL);
    assert_non_null(replay);
    replay_free(replay);
}

static void assert_same_battle(const struct battle *one, const struct battle *other)
{
    struct json *left = state_tree(one, 1, 1);
    struct json *right = state_tree(other, 1, 1);
    assert_true(json_equal(left, right));
    json_free(left);
    json_free(right);
}

SCENE_TEST(seeking_gives_what_stepping_gives)
{
    struct replay *replay = replay_open(make_file(scene, PACE_GAUGE), NULL);
    assert_non_null(replay);
    assert_true(replay->last_position > 64);
    struct battle stepped;
    struct battle sought;
    int position = replay_seek(replay, -5, &stepped);
    for (int round = stepped.round; replay_step(replay, position, &stepped, NULL);
         round = stepped.round) {
        position++;
        assert_int_equal(replay_seek(replay, position, &sought), position);
        assert_same_battle(&stepped, &sought);
        assert_int_equal(replay_find_round(replay, stepped.round) == position,
                         stepped.round > round);
    }
    assert_same_battle(&stepped, &scene->battle);
    assert_int_equal(replay_seek(replay, position + 100, &sought), position);
    replay_free(replay);
}

static void assert_does_not_open(struct json *file, const char *words)
{
    struct problem problem;
    assert_null(replay_open(file, &problem));
    assert_text_contains(problem.text, words);
}

SCENE_TEST(damaged_replay_says_what_is_wrong)
{
    struct json *file = make_file(scene, PACE_ROUNDS);
    assert_does_not_open(json_new_array(), "not a Golemist Arena replay");
    struct json *copy = json_copy(file);
    json_set(copy, "format", json_new_integer(REPLAY_FORMAT_VERSION + 1));
    assert_does_not_open(copy, "Upgrade");
    copy = json_copy(file);
    json_set(copy, "records", json_new_null());
    assert_does_not_open(copy, "'records' is missing");
    copy = json_copy(file);
    json_set(record_at(copy, 2), "events", json_new_integer(0));
    assert_does_not_open(copy, "damaged in record 3");
    struct json *records = json_edit(file, "records");
    json_free(json_detach(records, record_at(file, json_count(records) - 1)));
    assert_does_not_open(file, "stops before the battle ends");
}

SCENE_TEST(file_reads_back_as_written_and_a_cut_one_is_refused)
{
    char path[] = "/tmp/golemist-replay-XXXXXX";
    assert_int_equal(close(mkstemp(path)), 0);
    struct problem problem;
    struct json *file = make_file(scene, PACE_SIDES);
    char *text = replay_file_print(file);
    assert_true(file_replace(path, text, strlen(text), 0600, &problem));
    free(text);
    struct json *read = replay_file_read(path, &problem);
    assert_true(read != NULL && json_equal(file, read));
    assert_int_equal(truncate(path, 5000), 0);
    assert_null(replay_file_read(path, &problem));
    assert_text_contains(problem.text, path);
    assert_text_contains(problem.text, "damaged");
    unlink(path);
    json_free(read);
    json_free(file);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(honest_battle_is_verified_in_every_pace),
        cmocka_unit_test(first_tampered_event_is_named),
        cmocka_unit_test(added_and_dropped_events_and_records_are_found),
        cmocka_unit_test(changed_secret_nonce_or_result_is_found),
        cmocka_unit_test(replay_that_would_not_open_is_never_verified),
        cmocka_unit_test(replay_of_other_rules_plays_but_cannot_be_verified),
        cmocka_unit_test(seeking_gives_what_stepping_gives),
        cmocka_unit_test(damaged_replay_says_what_is_wrong),
        cmocka_unit_test(file_reads_back_as_written_and_a_cut_one_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
