/* One tournament, as a value: what is stored of it, and what is shown. */
#pragma once

#include "common/base/text.h"
#include "common/codec/arena/shapes.h"
#include "common/rules/arena/bracket.h"

enum {
    TOURNAMENT_FORMAT = 1, /* of what is stored */
    UNRATED = 0,           /* in place of the rating of one who has played no ranked match */
    TOURNAMENT_NAME_MAX_CHARACTERS = 32,
    TOURNAMENT_NAME_SIZE = TOURNAMENT_NAME_MAX_CHARACTERS * 4 + 1,
};

struct contender {
    int64_t account;
    char name[NAME_SIZE];
    int rating; /* on entering, rounded; or UNRATED */
    bool has_withdrawn;
    int prize;
};

/* Where a match of the bracket is played; 0 until it is known. */
struct fixture {
    int64_t room;
    int64_t battle;
};

struct tournament {
    int64_t id;
    char name[TOURNAMENT_NAME_SIZE];
    int64_t organiser;
    char organiser_name[NAME_SIZE];
    int64_t created_at; /* Unix seconds */
    enum tournament_state state;
    enum bracket_format format;
    int size; /* it starts by itself with this many */
    int break_seconds;
    struct terms terms;
    int prize_pool;
    int contender_count;
    struct contender contenders[BRACKET_MAX_ENTRANTS]; /* by seed, once it has started */
    struct bracket bracket;                            /* all zero until then */
    struct fixture fixtures[BRACKET_MAX_MATCHES];
};

static inline bool tournament_is_over(const struct tournament *tournament)
{
    return tournament->state == TOURNAMENT_FINISHED || tournament->state == TOURNAMENT_CANCELLED;
}

/* The account's index among the contenders, or -1. */
int tournament_find_contender(const struct tournament *tournament, int64_t account);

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
