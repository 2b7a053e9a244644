/* Who meets whom in a tournament. A bracket is a flat value that follows wholly from its format,
 * its number of entrants and the outcomes, so only those need storing. */
#pragma once

#include <stdbool.h>

#include "common/base/attributes.h"

enum {
    BRACKET_MIN_ENTRANTS = 2,
    BRACKET_MAX_ENTRANTS = 64,
    BRACKET_MAX_ROUND_ROBIN = 16,
    BRACKET_MAX_MATCHES = BRACKET_MAX_ROUND_ROBIN * (BRACKET_MAX_ROUND_ROBIN - 1) / 2,
    BRACKET_POINTS_FOR_WIN = 2,
    BRACKET_POINTS_FOR_DRAW = 1,

    /* An entrant is named by its seed, from 0 for the best. These stand in for one. */
    BRACKET_BYE = -1,
    BRACKET_UNDECIDED = -2,
};

enum bracket_format {
    BRACKET_ELIMINATION,
    BRACKET_ROUND_ROBIN,
};
extern const char *const bracket_format_words[]; /* by value, ending with NULL */

enum match_outcome {
    OUTCOME_PENDING,
    OUTCOME_FIRST_WON,
    OUTCOME_SECOND_WON,
    OUTCOME_DRAW,      /* in elimination the better seed goes on */
    OUTCOME_BOTH_LOST, /* neither came; in elimination their next opponent has a bye */
    OUTCOME_COUNT
};
extern const char *const match_outcome_words[];

struct bracket_match {
    int round; /* from 1 */
    int entrants[2];
    bool is_for_third_place;
    enum match_outcome outcome;
};

/* Matches are in order of round. In elimination, each pair of a round feeds one of the next, and a
 * match for third place comes after the final. */
struct bracket {
    enum bracket_format format;
    int entrant_count;
    int round_count;
    int match_count;
    struct bracket_match matches[BRACKET_MAX_MATCHES];
};

int bracket_max_entrants(enum bracket_format format);

/* Pairs the entrants. Elimination gives its byes to the best seeds, and settles them at once; in
 * an odd round robin each sits one round out. Fails on too few or too many entrants. */
MUST_USE bool bracket_init(struct bracket *bracket, enum bracket_format format, int entrant_count);

/* Has the beaten semi-finalists meet. Call it just after bracket_init. It does nothing to a round
 * robin, or to fewer than four entrants. */
void bracket_add_third_place(struct bracket *bracket);

/* Whether the match can be played now: its entrants are known, and have nothing earlier to play. */
bool bracket_match_is_due(const struct bracket *bracket, int match);

/* Settles a match that is due, and whatever follows. Otherwise it fails, and changes nothing. */
MUST_USE bool bracket_record(struct bracket *bracket, int match, enum match_outcome outcome);

/* Who won or went on: an entrant, BRACKET_BYE for nobody, or BRACKET_UNDECIDED. */
int bracket_match_winner(const struct bracket *bracket, int match);

bool bracket_is_finished(const struct bracket *bracket);

struct bracket_standing {
    int entrant;
    int place; /* from 1; in elimination, those who go out in the same round share one */
    int wins;  /* byes do not count */
    int draws;
    int losses;
    int points;
};

/* Writes a standing for each entrant, best first. A round robin ranks by points, then by the
 * points of the opponents beaten (half for a draw), then by seed. */
void bracket_standings(const struct bracket *bracket,
                       struct bracket_standing standings[BRACKET_MAX_ENTRANTS]);
