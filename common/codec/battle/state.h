/* The complete snapshot of `battle.state`, to and from JSON. */
#pragma once

#include "common/codec/battle/setup.h"
#include "common/rules/battle/state.h"

/* A battle that was read from a snapshot or a journal. A zeroed one has not started. */
struct decoded_battle {
    struct battle battle;
    struct decoded_setup *setup; /* what `battle` and every copy of it point to */
    int64_t seq;
};

/* The members of a `battle_state`, {battle, seq, round, map, units, queue, open, result, setup,
 * ...}, into the object that the pen has open. `settlement` is as below. */
void state_write(struct json_pen *pen, const struct battle *battle, int64_t id, int64_t seq,
                 const struct json *settlement);

/* Who may act now: [{unit, owner, step}], where `owner` is whoever gives its orders. */
void state_write_open(struct json_pen *pen, const char *key, const struct battle *battle);

/* Null until the end, then {winner, ending, rounds} and the members of `settlement`, or NULL. */
void state_write_result(struct json_pen *pen, const char *key, const struct battle *battle,
                        const struct json *settlement);
MUST_USE struct json *state_encode_result(const struct battle *battle,
                                          const struct json *settlement);

/* Replaces `decoded`, which is zeroed or holds an earlier battle. Failure leaves it as it was.
 * `known` is as for `setup_decode`. */
MUST_USE bool state_decode(const struct json *json, const struct battle_definitions *known,
                           struct decoded_battle *decoded, struct problem *problem);

/* Releases its setup, and zeroes it. */
void decoded_battle_free(struct decoded_battle *decoded);
