/* Pairs, advances and ranks single-elimination and round-robin tournaments. */
#include "common/rules/arena/bracket.h"

#include <stddef.h>

const char *const bracket_format_words[] = {"single_elimination", "round_robin", NULL};
const char *const match_outcome_words[] = {"pending", "first_won", "second_won",
                                           "draw",    "both_lost", NULL};

int bracket_max_entrants(enum bracket_format format)
{
    return format == BRACKET_ROUND_ROBIN ? BRACKET_MAX_ROUND_ROBIN : BRACKET_MAX_ENTRANTS;
}

static void add_match(struct bracket *bracket, int round, int first, int second)
{
    bracket->matches[bracket->match_count++] =
        (struct bracket_match){.round = round, .entrants = {first, second}};
}

/* The usual draw, in which the best seeds meet as late as they can: each doubling of the field
 * gives every seed the opponent that makes their sum the same. */
static int seed_in_slot(int slot, int rounds)
{
    int seed = 0;
    for (int doubling = 1; doubling <= rounds; doubling++)
        if ((slot >> (rounds - doubling)) % 2 == 1)
            seed = (1 << doubling) - 1 - seed;
    return seed;
}

static void pair_elimination(struct bracket *bracket)
{
    while (1 << bracket->round_count < bracket->entrant_count)
        bracket->round_count++;
    int slots = 1 << bracket->round_count;
    for (int slot = 0; slot < slots; slot += 2) {
        int second = seed_in_slot(slot + 1, bracket->round_count);
        add_match(bracket, 1, seed_in_slot(slot, bracket->round_count),
                  second < bracket->entrant_count ? second : BRACKET_BYE);
    }
    for (int round = 2; round <= bracket->round_count; round++)
        for (int i = 0; i < slots >> round; i++)
            add_match(bracket, round, BRACKET_UNDECIDED, BRACKET_UNDECIDED);
}

/* The circle method: all but one sit on a circle that turns, and face the one across it. Sides
 * alternate, so that everyone is first about half of the time. */
static void pair_round_robin(struct bracket *bracket)
{
    int circle = bracket->entrant_count - (bracket->entrant_count % 2 == 0);
    bracket->round_count = circle;
    for (int turn = 0; turn < circle; turn++) {
        for (int offset = circle == bracket->entrant_count; offset <= circle / 2; offset++) {
            int one = (turn + offset) % circle;
            int other = offset == 0 ? circle : (turn + circle - offset) % circle;
            bool swapped = (offset == 0 ? turn : offset) % 2 == 1;
            add_match(bracket, turn + 1, swapped ? other : one, swapped ? one : other);
        }
    }
}

int bracket_match_winner(const struct bracket *bracket, int match)
{
    const int *entrants = bracket->matches[match].entrants;
    switch (bracket->matches[match].outcome) {
    case OUTCOME_PENDING:
        return BRACKET_UNDECIDED;
    case OUTCOME_FIRST_WON:
        return entrants[0];
    case OUTCOME_SECOND_WON:
        return entrants[1];
    case OUTCOME_DRAW:
        if (bracket->format == BRACKET_ELIMINATION)
            return entrants[0] < entrants[1] ? entrants[0] : entrants[1];
        return BRACKET_BYE;
    default:
        return BRACKET_BYE;
    }
}

/* Who was beaten in a match, and came to it. */
static int match_loser(const struct bracket *bracket, int match)
{
    const int *entrants = bracket->matches[match].entrants;
    int winner = bracket_match_winner(bracket, match);
    return winner < 0 ? winner : entrants[entrants[0] == winner];
}

/* Settles byes, and carries each winner into the next round. One pass will do, since a match comes
 * after those that feed it. */
static void advance_winners(struct bracket *bracket)
{
    int first_round_matches = 1 << (bracket->round_count - 1);
    for (int i = 0; i < bracket->match_count; i++) {
        struct bracket_match *match = &bracket->matches[i];
        for (int side = 0; match->is_for_third_place && side < 2; side++)
            match->entrants[side] = match_loser(bracket, i - 3 + side); /* before the final */
        int first = match->entrants[0];
        int second = match->entrants[1];
        if (first == BRACKET_BYE && second == BRACKET_BYE)
            match->outcome = OUTCOME_BOTH_LOST;
        else if (first == BRACKET_BYE && second >= 0)
            match->outcome = OUTCOME_SECOND_WON;
        else if (second == BRACKET_BYE && first >= 0)
            match->outcome = OUTCOME_FIRST_WON;
        if (match->round < bracket->round_count) {
            bracket->matches[first_round_matches + i / 2].entrants[i % 2] =
                bracket_match_winner(bracket, i);
        }
    }
}

bool bracket_init(struct bracket *bracket, enum bracket_format format, int entrant_count)
{
    if (entrant_count < BRACKET_MIN_ENTRANTS || entrant_count > bracket_max_entrants(format))
        return false;
    *bracket = (struct bracket){.format = format, .entrant_count = entrant_count};
    if (format == BRACKET_ROUND_ROBIN) {
        pair_round_robin(bracket);
    } else {
        pair_elimination(bracket);
        advance_winners(bracket);
    }
    return true;
}

void bracket_add_third_place(struct bracket *bracket)
{
    if (bracket->format == BRACKET_ELIMINATION && bracket->entrant_count >= 4) {
        add_match(bracket, bracket->round_count, BRACKET_UNDECIDED, BRACKET_UNDECIDED);
        bracket->matches[bracket->match_count - 1].is_for_third_place = true;
    }
}

static bool involves(const struct bracket_match *match, int entrant)
{
    return match->entrants[0] == entrant || match->entrants[1] == entrant;
}

bool bracket_match_is_due(const struct bracket *bracket, int match)
{
    const int *entrants = bracket->matches[match].entrants;
    if (bracket->matches[match].outcome != OUTCOME_PENDING || entrants[0] < 0 || entrants[1] < 0)
        return false;
    for (const struct bracket_match *earlier = bracket->matches; earlier < bracket->matches + match;
         earlier++)
        if (earlier->outcome == OUTCOME_PENDING &&
            (involves(earlier, entrants[0]) || involves(earlier, entrants[1])))
            return false;
    return true;
}

bool bracket_record(struct bracket *bracket, int match, enum match_outcome outcome)
{
    if (match < 0 || match >= bracket->match_count || !bracket_match_is_due(bracket, match) ||
        outcome == OUTCOME_PENDING || (unsigned)outcome >= OUTCOME_COUNT)
        return false;
    bracket->matches[match].outcome = outcome;
    if (bracket->format == BRACKET_ELIMINATION)
        advance_winners(bracket);
    return true;
}

bool bracket_is_finished(const struct bracket *bracket)
{
    for (int i = 0; i < bracket->match_count; i++)
        if (bracket->matches[i].outcome == OUTCOME_PENDING)
            return false;
    return true;
}

static int points_from(const struct bracket_match *match, int side)
{
    if (match->outcome == OUTCOME_DRAW)
        return BRACKET_POINTS_FOR_DRAW;
    bool won = match->outcome == (side == 0 ? OUTCOME_FIRST_WON : OUTCOME_SECOND_WON);
    return won ? BRACKET_POINTS_FOR_WIN : 0;
}

static bool was_contested(const struct bracket_match *match)
{
    return match->outcome != OUTCOME_PENDING && match->entrants[0] >= 0 && match->entrants[1] >= 0;
}

static struct bracket_standing tally(const struct bracket *bracket, int entrant)
{
    struct bracket_standing standing = {.entrant = entrant};
    for (int i = 0; i < bracket->match_count; i++) {
        const struct bracket_match *match = &bracket->matches[i];
        if (was_contested(match) && involves(match, entrant)) {
            int points = points_from(match, match->entrants[1] == entrant);
            standing.wins += points == BRACKET_POINTS_FOR_WIN;
            standing.draws += points == BRACKET_POINTS_FOR_DRAW;
            standing.losses += points == 0;
            standing.points += points;
        }
    }
    return standing;
}

/* Twice the round in which the entrant went out, or one past the last; and one for third place. */
static int elimination_merit(const struct bracket *bracket, int entrant)
{
    int last = bracket->match_count - 1;
    bool is_third =
        bracket->matches[last].is_for_third_place && bracket_match_winner(bracket, last) == entrant;
    for (int i = 0; i < bracket->match_count; i++) {
        const struct bracket_match *match = &bracket->matches[i];
        if (was_contested(match) && involves(match, entrant) &&
            bracket_match_winner(bracket, i) != entrant)
            return 2 * match->round + is_third;
    }
    return 2 * (bracket->round_count + 1);
}

/* Points, the Sonneborn-Berger score and the seed, as the digits of one number. */
static int round_robin_merit(const struct bracket *bracket, const struct bracket_standing *tallies,
                             int entrant)
{
    enum {
        MOST_POINTS = BRACKET_POINTS_FOR_WIN * BRACKET_MAX_ROUND_ROBIN
    };
    int quality = 0;
    for (int i = 0; i < bracket->match_count; i++) {
        const struct bracket_match *match = &bracket->matches[i];
        if (involves(match, entrant)) {
            int side = match->entrants[1] == entrant;
            quality += points_from(match, side) * tallies[match->entrants[1 - side]].points;
        }
    }
    return (tallies[entrant].points * MOST_POINTS * MOST_POINTS + quality) *
               BRACKET_MAX_ROUND_ROBIN -
           entrant;
}

void bracket_standings(const struct bracket *bracket,
                       struct bracket_standing standings[BRACKET_MAX_ENTRANTS])
{
    struct bracket_standing tallies[BRACKET_MAX_ENTRANTS];
    int merits[BRACKET_MAX_ENTRANTS];
    int count = bracket->entrant_count;
    for (int entrant = 0; entrant < count; entrant++)
        tallies[entrant] = tally(bracket, entrant);
    for (int entrant = 0; entrant < count; entrant++) {
        merits[entrant] = bracket->format == BRACKET_ELIMINATION
                              ? elimination_merit(bracket, entrant)
                              : round_robin_merit(bracket, tallies, entrant);
    }
    for (int entrant = 0; entrant < count; entrant++) {
        int better = 0;
        int equal_before = 0;
        for (int other = 0; other < count; other++) {
            better += merits[other] > merits[entrant];
            equal_before += merits[other] == merits[entrant] && other < entrant;
        }
        tallies[entrant].place = better + 1;
        standings[better + equal_before] = tallies[entrant];
    }
}
