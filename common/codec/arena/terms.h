/* The options that a room plays under. Requests, views and stored records all spell them alike. */
#pragma once

#include "common/codec/fields.h"
#include "common/content/campaign.h"
#include "common/json/json.h"

enum match_mode {
    MODE_CAMPAIGN,
    MODE_VERSUS,
    MODE_RANKED,
    MODE_TOURNAMENT,
    MODE_EXPEDITION, /* of battles only: they come from no room, and an observer pays for them */
    MODE_PRACTICE,   /* likewise from no room; they pay nothing and use nothing up */
};
extern const char *const match_mode_words[]; /* by value, ending with NULL */

enum {
    DEFAULT_TURN_SECONDS = 60
};

struct terms {
    enum match_mode mode;
    char place[WORKSHOP_ID_SIZE]; /* the id of the stage, or else of the map */
    int fight;                    /* which of the stage's fights, from 0 */
    int fight_count;
    enum battle_pace pace;
    enum difficulty difficulty;
    int turn_seconds; /* 0: no clock */
    bool no_luck;
    bool placement;
    bool is_private;
    bool is_watchable; /* though the room is private, its battles are not */
};

/* The defaults of a mode, with no place yet. */
struct terms terms_default(enum match_mode mode);

/* Every term may be left out, and then keeps its value. */
extern const struct field terms_fields[];

/* Overwrites the terms that a request names. Its schema has checked them. */
void terms_read(struct terms *terms, const struct json *params);

/* `mode`, and the place as `stage` or `map` with null for the other. */
extern const struct field place_fields[];

/* The server arranges such a match: its players and terms are fixed, it goes on whether or not
 * they are connected, and a side that stays away forfeits. */
static inline bool terms_are_binding(const struct terms *terms)
{
    return terms->mode == MODE_RANKED || terms->mode == MODE_TOURNAMENT;
}

static inline bool terms_allow_watching(const struct terms *terms)
{
    return !terms->is_private || terms->is_watchable;
}

static inline bool terms_are_versus(const struct terms *terms)
{
    return terms->mode == MODE_VERSUS || terms_are_binding(terms);
}
