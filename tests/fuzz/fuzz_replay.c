/* A tampered replay file, verified and played back. */
#include <stdlib.h>
#include <string.h>

#include "common/codec/battle/events.h"
#include "common/codec/battle/record.h"
#include "common/dice/fair_dice.h"
#include "common/replay/file.h"
#include "common/replay/replay.h"
#include "common/replay/verify.h"
#include "tests/fuzz/playing.h"
#include "tests/unit/protocol/samples.h"

enum {
    COMMANDS = 40 /* then a side forfeits, which keeps the file quick to read */
};

static struct json *record_battle(struct battle *battle, const struct battle_setup *setup,
                                  struct fair_dice *dice)
{
    static const struct battle_command forfeit = {.type = COMMAND_FORFEIT, .player = BATTLE_AI};
    struct json *records = json_new_array();
    struct json *events = json_new_array();
    struct event_sink sink = events_encoder(events);
    battle_start(battle, setup, fair_dice_use(dice), &sink);
    json_add(records, NULL, sample_record(setup, 1, dice->rolls, NULL, events));
    uint64_t seed = 1;
    for (int64_t seq = 2; !battle_is_over(battle); seq++) {
        struct battle_command command =
            seq < COMMANDS ? sample_draw_command(battle, &seed) : forfeit;
        events = json_new_array();
        sink = events_encoder(events);
        require(battle_play(battle, &command, fair_dice_use(dice), &sink) == BATTLE_ACCEPTED,
                "the sample battle went wrong");
        json_add(records, NULL, sample_record(setup, seq, dice->rolls, &command, events));
    }
    return records;
}

static struct json *make_file(void)
{
    struct decoded_definitions *definitions = sample_definitions();
    struct sample sample;
    struct battle battle;
    sample_draw(&sample, &definitions->all, 0);
    const struct dice_secret secret = {{1}};
    struct fair_dice dice = fair_dice_create(&secret, NULL, 0);
    struct json *records = record_battle(&battle, &sample.setup, &dice);

    char hex[DICE_HEX_SIZE];
    struct json *match = json_new_object();
    dice_secret_hash(&secret, hex);
    json_add_string(match, "dice_hash", hex);
    json_add_array(match, "nonces");
    struct json *result = state_encode_result(&battle, NULL);
    dice_secret_encode(&secret, hex);
    json_add_string(result, "secret", hex);
    definitions_free(definitions);

    struct json *file = replay_file_create(1, match, result, records);
    struct problem report;
    require(replay_verify(file, &report) == REPLAY_VERIFIED, "%s", report.text);
    return file;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const struct json *original;
    original = original ? original : make_file();
    struct script script = {data, size};
    struct json *file = script_forge(&script, original);
    if (!file)
        return 0;
    struct problem problem;
    enum replay_verdict verdict = replay_verify(file, &problem);
    require_safe_text(problem.text);
    struct replay *replay = replay_open(file, &problem);
    require(replay || verdict != REPLAY_VERIFIED, "it verifies but does not open: %s",
            problem.text);
    if (replay) {
        struct battle battle;
        int position =
            replay_seek(replay, replay_find_round(replay, (int)script_choose(&script, 4)), &battle);
        playing_battle(battle, &script);
        while (replay_step(replay, position, &battle, NULL))
            position++;
        replay_free(replay);
    }
    return 0;
}
