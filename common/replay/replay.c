/* Keeps a copy of the battle every so many records, so that a seek applies only a few. */
#include "common/replay/replay.h"

#include <stdlib.h>

#include "common/base/memory.h"
#include "common/codec/battle/events.h"
#include "common/codec/battle/record.h"
#include "common/replay/file.h"

enum {
    RECORDS_PER_KEYFRAME = 32
};

static bool index_records(struct replay *replay, struct problem *problem)
{
    const struct json *records = json_get(replay->file, "records");
    size_t count = json_count(records);
    replay->records = memory_allocate_array(count, sizeof *replay->records);
    replay->keyframes =
        memory_allocate_array(count / RECORDS_PER_KEYFRAME + 1, sizeof *replay->keyframes);
    replay->last_position = -1;
    struct decoded_battle state = {0};
    JSON_EACH (record, records) {
        int position = ++replay->last_position;
        struct problem cause;
        if (!record_apply(record, NULL, &state, NULL, &cause)) {
            return problem_set(problem, "The replay is damaged in record %d. %s", position + 1,
                               cause.text);
        }
        replay->setup = state.setup;
        replay->records[position] = record;
        if (position % RECORDS_PER_KEYFRAME == 0)
            replay->keyframes[position / RECORDS_PER_KEYFRAME] = state.battle;
    }
    return battle_is_over(&state.battle) ||
           problem_set(problem, "The replay is damaged: it stops before the battle ends.");
}

struct replay *replay_open(struct json *file, struct problem *problem)
{
    struct replay *replay = memory_allocate(sizeof *replay);
    replay->file = file;
    replay->battle = json_get_integer(file, "battle", 0);
    replay->match = json_get(file, "match");
    replay->result = json_get(file, "result");
    if (!replay_file_check(file, problem) || !index_records(replay, problem)) {
        replay_free(replay);
        return NULL;
    }
    return replay;
}

void replay_free(struct replay *replay)
{
    if (replay == NULL)
        return;
    free(replay->keyframes);
    setup_free(replay->setup);
    free((void *)replay->records);
    json_free(replay->file);
    free(replay);
}

bool replay_step(const struct replay *replay, int position, struct battle *battle,
                 const struct event_sink *sink)
{
    return position >= 0 && position < replay->last_position &&
           events_apply(json_get(replay->records[position + 1], "events"), battle, sink, NULL);
}

int replay_seek(const struct replay *replay, int position, struct battle *battle)
{
    int goal = position < replay->last_position ? position : replay->last_position;
    int keyframe = goal > 0 ? goal / RECORDS_PER_KEYFRAME : 0;
    int at = keyframe * RECORDS_PER_KEYFRAME;
    *battle = replay->keyframes[keyframe];
    while (at < goal && replay_step(replay, at, battle, NULL))
        at++;
    return at;
}

int replay_find_round(const struct replay *replay, int round)
{
    int keyframe = replay->last_position / RECORDS_PER_KEYFRAME;
    while (keyframe > 0 && replay->keyframes[keyframe].round >= round)
        keyframe--;
    struct battle battle;
    int at = replay_seek(replay, keyframe * RECORDS_PER_KEYFRAME, &battle);
    while (battle.round < round && replay_step(replay, at, &battle, NULL))
        at++;
    return at;
}
