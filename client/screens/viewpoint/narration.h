/* Events in words. */
#pragma once

#include "client/screens/viewpoint/battle_log.h"
#include "client/screens/viewpoint/names.h"
#include "common/rules/battle/event.h"

/* The rules hurt a unit once for each tile of a hazard that it crosses. The log tells that as one
 * sentence, so it remembers what it has said of the crossing so far. */
struct crossing {
    bool follows_move; /* and not the start of a turn */
    int unit;
    const struct terrain *terrain; /* NULL until it has hurt */
    size_t sentence;               /* the one that tells `damage` */
    int damage;
    const struct status *status; /* that it was given, or resisted */
};

/* The ground that the last sentence has changed. */
struct spread {
    const struct terrain *terrain;
    struct tile first;
    int tiles;
    size_t log_end;
};

/* Those to whom the last sentence has given a status. */
struct chorus {
    const struct status *status;
    struct label names; /* with commas between them */
    int unit;           /* the last of them */
    size_t log_end;
};

/* Starts as zeroes. */
struct narration {
    struct spread spread;
    struct chorus chorus;
    struct battle_log log;
    struct crossing crossing;
};

/* Adds what an event has to say to the log. `battle` is the state just after it, and `side` the one
 * that the reader is on. Returns false for an event that only repeats the one before. */
bool narrate_event(struct narration *narration, const struct battle *battle, int side,
                   const struct battle_event *event);

/* What an EVENT_ACTED, EVENT_TRIGGERED or EVENT_MARKED performs. NULL for Defend, Flee, Link and
 * every other event. */
const struct ability *event_performs(const struct battle_event *event);

/* The damage formula written out with its numbers, so that a player can check it:
 * "(4 power × 7 MA − 8 defense ÷ 2) × 2 weak". Factors of 1 are left out. */
struct label working_words(const struct damage_working *working);

/* Whether the event is an action that does no more than mark its tiles. */
bool event_only_marks(const struct battle_event *event);
