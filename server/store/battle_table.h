/* The stored battles, live and finished, and who fought in them. stored_battle.h reads one whole.
 */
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

enum replay_keeping {
    REPLAY_PRUNED,
    REPLAY_WITHIN_BUDGET,
    REPLAY_PERMANENT,
};

/* What lists show of a battle. */
struct battle_row {
    int64_t id;
    const char *mode;
    const char *place;
    const char *title; /* empty if the place names it */
    bool is_private;
    int64_t ended_at;
    int winner;
    int rounds;
    enum replay_keeping keeping; /* a search fills in these two */
    bool is_starred;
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

/* The match of a battle in progress, which the caller frees; or NULL. */
char *battle_table_read_match(struct store_reader *reader, int64_t id);

/* How many versus battles `account` has finished against `opponent` (0: an AI) since a time. */
int battle_table_count_meetings(struct store_reader *reader, int64_t account, int64_t opponent,
                                int64_t since);

struct battle_search {
    int64_t viewer;    /* sees their own stars, and the private battles of their own history */
    int64_t account;   /* whose battles, or 0 for everyone's */
    bool only_starred; /* the viewer's starred battles instead */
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
