/*
 * Players come in troupes. The members of one give the same nonces to a server that has
 * --one-secret, so they fight the very same battles. Whoever first reaches a step follows it with
 * the rules and writes down the order, and the others only read that. The generator then costs
 * little more against the game than against the floor, while the server plays each battle in full.
 */
#pragma once

#include "common/codec/battle/state.h"

struct step {
    const char *method; /* of the player's order; NULL if it is not their turn */
    char *params;       /* after the battle's id */
};

/* One battle of a troupe's. */
struct script {
    struct decoded_battle mirror; /* at the last step; released at the end */
    int64_t first_seq;
    int64_t last_seq;
    bool is_over; /* at the last step */
    struct step *steps;
    struct script *next; /* the troupe's following battle */
};

/* Whether a `battle.started` at this `seq` can be followed without reading it. */
bool script_covers(const struct script *script, int64_t seq);

/* Starts an empty script from a `battle.started` line. */
MUST_USE bool script_begin(struct script *script, const struct battle_definitions *known,
                           const char *line, size_t length);

/* Adds a step, from the `battle.events` line that follows the last. */
MUST_USE bool script_extend(struct script *script, const char *line, size_t length);

const struct step *script_step(const struct script *script, int64_t seq);
