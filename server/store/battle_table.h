/* The stored battles, live and finished, and who fought in them. Their records are in journal.h. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

struct store;
struct store_reader;

enum {
    STORED_DRAW = -1, /* in place of the winning side */
    /* How far back into a player's history battle_table_count_meetings looks. */
    MEETINGS_MAX_BATTLES = 200,
};

/* What lists show of a battle. */
struct battle_row {
    int64_t id;
    const char *mode;
    const char *place;
    bool is_private;
    int64_t ended_at;
    int winner;
    int rounds;
};

struct battle_player_row {
    int seat;
    int64_t account; /* 0 for an AI, or a deleted account */
    const char *name;
    int side;
    bool is_rated;
    int rating_change;
};

/* Stores a battle that has just begun, so it ignores how `row` ended. */
void battle_table_add(struct store *store, const struct battle_row *row, const char *match);
void battle_table_save_match(struct store *store, int64_t id, const char *match);

/* Stores how it ended, and then each player. */
void battle_table_finish(struct store *store, const struct battle_row *row, const char *settlement);
void battle_table_add_player(struct store *store, const struct battle_row *row,
                             const struct battle_player_row *player);

int64_t battle_table_last_id(struct store_reader *reader);

/* False if there is no such battle. Otherwise the caller frees both texts; the settlement is ""
 * until the end. */
bool battle_table_read(struct store_reader *reader, int64_t id, char **match, char **settlement);

/* How many versus battles `account` has finished against `opponent` (0: an AI) since a time. */
int battle_table_count_meetings(struct store_reader *reader, int64_t account, int64_t opponent,
                                int64_t since);

struct battle_search {
    int64_t account;   /* whose battles, or 0 for everyone's */
    bool with_private; /* only with an account */
    int64_t before;    /* the ids listed are below this */
    int limit;
};

/* Each battle is followed by its players. The rows last for the call. */
struct battle_visitor {
    void (*battle)(void *context, const struct battle_row *row);
    void (*player)(void *context, const struct battle_player_row *player);
    void *context;
};

/* Visits finished battles, newest first. */
void battle_table_search(struct store_reader *reader, const struct battle_search *search,
                         const struct battle_visitor *visitor);
