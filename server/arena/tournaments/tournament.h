/* One tournament, as a value: what is stored of it, and what is shown. */
#pragma once

#include "common/base/text.h"
#include "common/codec/arena/shapes.h"
#include "common/rules/arena/bracket.h"

enum {
    TOURNAMENT_FORMAT = 1, /* of what is stored */
    UNRATED = 0,           /* in place of the rating of one who has played no ranked match */
    TOURNAMENT_MAX_BEST_OF = 5,
    TOURNAMENT_MAX_MAPS = 16,
    TOURNAMENT_NAME_MAX_CHARACTERS = 32,
    TOURNAMENT_NAME_SIZE = TOURNAMENT_NAME_MAX_CHARACTERS * 4 + 1,
};

/* A player who has entered. The bracket pairs teams, and a team may be of one. */
struct contender {
    int64_t account;
    char name[NAME_SIZE];
    int rating; /* on entering, rounded; or UNRATED */
    int team;   /* from 0; once it has started, the team's seed */
    bool has_withdrawn;
    int prize;
};

/* How a match of the bracket is played. */
struct fixture {
    int64_t room;   /* of the battle that is called or under way, or the last; otherwise 0 */
    int64_t battle; /* the same, once it has begun */
    int finished_count;
    int64_t finished[TOURNAMENT_MAX_BEST_OF]; /* its battles so far */
    int wins[BATTLE_SIDES];
};

struct tournament {
    int64_t id;
    char name[TOURNAMENT_NAME_SIZE];
    int64_t organiser;
    char organiser_name[NAME_SIZE];
    int64_t created_at; /* Unix seconds */
    enum tournament_state state;
    enum bracket_format format;
    int size; /* it starts by itself with this many players */
    int team_size;
    int best_of;
    bool has_third_place;
    int map_count; /* in its pool; with none, every battle is on that of `terms` */
    char maps[TOURNAMENT_MAX_MAPS][WORKSHOP_ID_SIZE];
    int break_seconds;
    struct terms terms;
    int prize_pool;
    int contender_count;
    struct contender contenders[BRACKET_MAX_ENTRANTS]; /* in order of entry, and then of seed */
    struct bracket bracket;                            /* all zero until then */
    struct fixture fixtures[BRACKET_MAX_MATCHES];
};

static inline bool tournament_is_over(const struct tournament *tournament)
{
    return tournament->state == TOURNAMENT_FINISHED || tournament->state == TOURNAMENT_CANCELLED;
}

/* The account's index among the contenders, or -1. */
int tournament_find_contender(const struct tournament *tournament, int64_t account);

/* How many players have entered in one team. */
int tournament_count_team(const struct tournament *tournament, int team);

/* Makes the bracket for the teams, which must be numbered without a gap. False for too few. */
MUST_USE bool tournament_pair(struct tournament *tournament);

/* The id of the map for a match's next battle. All matches of a round go through the same maps. */
const char *tournament_next_map(const struct tournament *tournament, int match);

/* Takes the result of a match's battle, and settles the match if that decides it. A forfeit always
 * does. False, and nothing changes, if the match is not being played. */
MUST_USE bool tournament_record_battle(struct tournament *tournament, int match,
                                       enum match_outcome outcome, bool is_forfeit);

/* Whether the account has entered, and may yet have a match to play. */
bool tournament_awaits(const struct tournament *tournament, int64_t account);

/* Shares the pool out among the contenders of a finished bracket. */
void tournament_award_prizes(struct tournament *tournament);

/* The caller frees the text. */
MUST_USE char *tournament_to_stored(const struct tournament *tournament);

/* False if the text is damaged, or from a later release. */
MUST_USE bool tournament_from_stored(struct tournament *tournament, int64_t id, const char *text);

/* A `tournament_summary`, and a whole `tournament_view`. */
MUST_USE struct json *tournament_summary_view(const struct tournament *tournament);
MUST_USE struct json *tournament_view(const struct tournament *tournament);
