/* Plays a replay forwards from any point. It uses only the events, so any version of the rules will
 * do. Position n is the battle after record n: 0 is the start, and `last_position` the end. */
#pragma once

#include "common/codec/battle/state.h"
#include "common/rules/battle/event.h"

/* The first four are for reading. */
struct replay {
    int64_t battle;
    const struct json *match;
    const struct json *result;
    int last_position;

    struct json *file;
    const struct json **records;
    struct decoded_setup *setup;
    struct battle *keyframes;
};

/* Takes over the JSON of a replay file, even on failure. Every record is applied once here, so a
 * damaged one is reported now, and nothing below can fail. */
MUST_USE struct replay *replay_open(struct json *file, struct problem *problem);

/* The battles that came from it must not be used afterwards. */
void replay_free(struct replay *replay);

/* The battle at a position, which is clamped to those that there are. Returns that position. */
int replay_seek(const struct replay *replay, int position, struct battle *battle);

/* Takes `battle` from `position` to the next, telling `sink` (which may be NULL) of each event.
 * False at the end. */
bool replay_step(const struct replay *replay, int position, struct battle *battle,
                 const struct event_sink *sink);

/* The first position that is in that round or a later one; the last, if there is none. */
int replay_find_round(const struct replay *replay, int round);
