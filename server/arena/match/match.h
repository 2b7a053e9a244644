/* All that the server keeps of a battle beside its records: who plays, on what terms, and with what
 * dice. */
#pragma once

#include "common/codec/arena/terms.h"
#include "common/dice/fair_dice.h"
#include "common/rules/arena/glicko.h"

enum {
    MATCH_FORMAT = 1
};

/* A player of the battle. Its index is the same as in the battle's setup. */
struct entrant {
    int64_t account;             /* 0 for an AI seat */
    char *nonce;                 /* owned; "" if none was given */
    struct glicko_rating rating; /* going in, in a ranked match */
    int auto_delay_ms;           /* before each order that the AI gives in auto-battle */
    bool has_played;             /* has sent a command that was accepted */
    bool is_late;                /* joined after the start, and so has no share in the dice */
    int joined_in_round;
};

struct match {
    struct terms terms;
    int64_t room; /* these three say where it came from; each may be 0 */
    int64_t tournament;
    int64_t expedition;
    struct dice_secret secret;
    int entrant_count;
    struct entrant *entrants; /* owned */
    /* By unit, the time that its open turn had used when that was last stored. */
    int turn_used_ms[BATTLE_MAX_UNITS];
    int pause_used_ms; /* likewise, of the time that a binding match may be paused */
};

/* The match as it is stored, secret and all. The caller frees the text. */
MUST_USE char *match_to_stored(const struct match *match);

/* Fills a zeroed match, which the caller frees whether or not this succeeds. */
MUST_USE bool match_from_stored(struct match *match, const char *text, struct problem *problem);

void match_free(struct match *match);

/* What anyone who may see the battle is shown: a `battle_match`. */
MUST_USE struct json *match_view(const struct match *match);

/* The dice as they are before the first roll. */
struct fair_dice match_dice(const struct match *match);

/* The account's index among the entrants, or -1. */
int match_find_entrant(const struct match *match, int64_t account);

/* Adds an id to a view, or null for 0. */
void view_add_id(struct json *object, const char *key, int64_t id);

extern const struct field rating_fields[]; /* struct glicko_rating, as it is stored */
