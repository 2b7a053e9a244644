/* The client's copy of one battle: a snapshot, kept up to date by applying the server's events.
 *
 * Nothing that the server sends is trusted. Whatever cannot be read or applied leaves a state that
 * is still sound, and is reported so that the caller can fetch a new snapshot. */
#pragma once

#include "common/base/problem.h"
#include "common/rules/battle/event.h"

struct battle_mirror;
struct json;

enum battle_update {
    BATTLE_UPDATE_APPLIED,
    BATTLE_UPDATE_IGNORED, /* of another battle, or already in the snapshot */
    BATTLE_UPDATE_LOST,    /* a gap, or an event that is unknown or does not fit */
};

/* Reads the result of battle.state or battle.watch, or the params of battle.started. */
MUST_USE struct battle_mirror *battle_mirror_create(const struct json *snapshot,
                                                    struct problem *problem);

/* Ends the life of the state and of every definition that it points to. Accepts NULL. */
void battle_mirror_destroy(struct battle_mirror *mirror);

/* Applies the params of a battle.events, giving each event to `sink` (may be NULL). Once one update
 * is lost, so are all later ones. */
MUST_USE enum battle_update battle_mirror_update(struct battle_mirror *mirror,
                                                 const struct json *update,
                                                 const struct event_sink *sink);

int64_t battle_mirror_id(const struct battle_mirror *mirror);
const struct battle *battle_mirror_state(const struct battle_mirror *mirror);

/* The snapshot's `match`, or NULL. */
const struct json *battle_mirror_match(const struct battle_mirror *mirror);

/* The `result`, or NULL while the battle goes on. */
const struct json *battle_mirror_result(const struct battle_mirror *mirror);

/* The index among the battle's players of the account with that name, or BATTLE_AI. */
uint8_t battle_mirror_find_player(const struct battle_mirror *mirror, const char *name);
