/*
 * What the protocol says about logins, rooms, battles, the lobby and tournaments, as structs.
 * schema/protocol explains each member. An id of 0 is none, and text is never NULL unless a comment
 * says so.
 */
#pragma once

#include "common/codec/arena/terms.h"
#include "common/codec/expedition/offers.h"
#include "common/codec/golemist/shapes.h"
#include "common/dice/fair_dice.h"
#include "common/rules/arena/bracket.h"
#include "common/rules/arena/chat_command.h"
#include "common/rules/battle/state.h"

/* Logging in, and hosting */

/* hello */
struct hello_view {
    const char *server, *arena, *motd, *access, *fingerprint;
    bool is_exposed;
};
extern const struct field hello_view_fields[];

/* account.create and account.login */
struct login_view {
    const char *name, *token, *role;
    bool has_password, is_play_only;
    int64_t battle;
};
extern const struct field login_view_fields[];

/* chat.ignore and chat.ignored */
struct ignored_view {
    struct word_list ignored;
};
extern const struct field ignored_view_fields[];

/* account.login_code and admin.invite */
struct code_view {
    const char *code;
    int minutes; /* of a login code */
};
extern const struct field code_view_fields[];

/* arena.link */
struct link_view {
    const char *url, *note;
    struct word_list qr;
};
extern const struct field link_view_fields[];

struct join_way_view {
    const char *address, *command, *scope;
};

/* admin.status and admin.open */
struct status_view {
    const char *access, *fingerprint;
    bool is_open;
    struct join_way_view *join;
    int join_count;
};
extern const struct field status_view_fields[];

/* chat.message */
struct chat_view {
    enum chat_channel channel;
    int64_t battle, tournament; /* that the channel is about */
    const char *from, *text;
    const char *to; /* NULL unless it is a whisper */
};
extern const struct field chat_view_fields[];

/* chat.history */
struct chat_history_view {
    struct chat_view *messages;
    int count;
};
extern const struct field chat_history_view_fields[];

/* Rooms */

struct room_golem_view {
    int id;
    const char *name, *form, *job;
    int level;
};

struct room_player_view {
    const char *name;
    int side;
    bool is_ready, is_online;
    const char *ai; /* its policy, or NULL for a person */
    bool is_fighting;
    bool sits_out;
    int quota;
    struct room_golem_view *golems;
    int golem_count;
    struct relic_view *relics;
    int relic_count;
    const struct offer_view *offer; /* or NULL */
};

/* room.get and room.updated */
struct room_view {
    int64_t room;
    struct terms terms;
    const char *host;
    int seats;
    const char *code; /* NULL unless it is private */
    int64_t battle, last_battle, tournament;
    char dice_hash[DICE_HEX_SIZE];
    int64_t starts_in_ms; /* -1 unless a match is waiting for its players */
    struct room_player_view *players;
    int player_count;
    struct word_list invited;
};
extern const struct field room_view_fields[];

struct room_summary {
    int64_t room;
    struct terms terms; /* only its mode, place, pace and privacy */
    const char *host;
    struct word_list players;
    int free_seats;
    int64_t battle;
};
extern const struct field room_summary_fields[];

/* Battles, beside their state and events */

/* A battle's `match` */
struct match_view {
    int64_t room, tournament, expedition;
    struct terms terms;
    char dice_hash[DICE_HEX_SIZE];
    struct word_list nonces;
};
extern const struct field match_view_fields[];

struct clock_view {
    int unit;
    int remaining_ms;
};

struct attendance_view {
    const char *name;
    bool is_connected, asks_pause;
    int awaited_ms; /* how much longer a hardcore battle waits for them */
};

/* battle.status, and what battle.events has of it */
struct battle_status_view {
    int64_t battle;
    struct attendance_view *players;
    int player_count;
    struct clock_view *clocks;
    int clock_count;
};
extern const struct field battle_status_view_fields[];

/* battle.pinged */
struct ping_view {
    int64_t battle;
    const char *from;
    struct tile tile;
};
extern const struct field ping_view_fields[];

struct rating_change_view {
    int before, after;
};

struct payout_view {
    const char *name;
    const char *withheld; /* why nothing was paid, or NULL */
    bool is_stage_locked;
    const struct reward_view *earned;        /* or NULL */
    const struct rating_change_view *rating; /* or NULL */
};

/* A battle's `result` */
struct outcome_view {
    int winner; /* or BATTLE_NO_SIDE */
    enum battle_ending ending;
    int rounds;
    struct payout_view *rewards;
    int reward_count;
    const char *next_stage; /* or NULL */
    bool is_campaign_won;
};
extern const struct field outcome_view_fields[];

/* The lobby, the ladder and replays */

enum player_status {
    PLAYER_IDLE,
    PLAYER_IN_ROOM,
    PLAYER_FIGHTING
};

/* lobby.watch */
struct lobby_counts_view {
    int players, rooms, queued;
    struct tournament_summary *tournaments;
    int tournament_count;
};
extern const struct field lobby_counts_view_fields[];

struct lobby_player_view {
    const char *name;
    enum player_status status;
    int64_t room, battle;
};
extern const struct field lobby_player_view_fields[];

/* ladder.profile, and a line of the ladder */
struct standing_view {
    const char *name;
    int rating, deviation, wins, losses, draws;
    int rank; /* only on the ladder */
    bool is_provisional;
    bool is_online; /* only in a profile */
};
extern const struct field standing_view_fields[];

/* ladder.get */
struct ladder_view {
    struct standing_view *ladder;
    int count;
    bool has_more;
};
extern const struct field ladder_view_fields[];

enum replay_life {
    KEPT_ALWAYS,
    KEPT_WITHIN_BUDGET,
    KEPT_NO_LONGER
};

struct replay_player_view {
    const char *name;
    int side;
    int rating_change;
    bool is_rated;
};

struct replay_summary {
    int64_t battle, ended_at;
    struct terms terms; /* only its mode and place */
    const char *title;  /* the pack that was fought in the dungeon, or NULL */
    int rounds;
    int winner; /* or BATTLE_NO_SIDE */
    bool is_private;
    bool is_starred;
    enum replay_life kept;
    struct replay_player_view *players;
    int player_count;
};
extern const struct field replay_summary_fields[];

/* Tournaments */

enum tournament_state {
    TOURNAMENT_OPEN,
    TOURNAMENT_RUNNING,
    TOURNAMENT_FINISHED,
    TOURNAMENT_CANCELLED
};
extern const char *const tournament_state_words[]; /* by value, ending with NULL */

struct tournament_summary {
    int64_t tournament;
    const char *name, *organiser;
    enum bracket_format format;
    enum tournament_state state;
    int size, team_size, player_count;
    const char *champion; /* or NULL */
};
extern const struct field tournament_summary_fields[];

struct contender_view {
    const char *name;
    int team;
    const char *team_name; /* as its matches have it; NULL from an earlier release */
    int place;             /* 0 until it has begun */
    int wins, draws, losses, points;
    bool has_withdrawn;
    int prize;
};

struct fixture_view {
    int round;
    const char *players[2]; /* each NULL while it is not known, and for a bye */
    bool is_bye, is_for_third_place;
    enum match_outcome outcome;
    const char *winner; /* or NULL */
    int64_t battle;
    const int64_t *finished;
    int finished_count;
    int wins[2];
};

/* tournament.get, tournament.watch and tournament.updated */
struct tournament_view {
    struct tournament_summary summary;
    const char *map;
    struct word_list maps;
    int best_of;
    bool has_third_place;
    enum battle_pace pace;
    bool no_luck, placement;
    int turn_seconds, break_seconds, prize_pool;
    int rounds;
    struct contender_view *players;
    int player_count;
    struct fixture_view *matches;
    int match_count;
};
extern const struct field tournament_view_fields[];

/* Expeditions, before they set out */

struct open_party_view {
    int64_t expedition;
    bool is_hardcore;
    int depth, ascension;
    struct word_list members;
};

/* expedition.list */
struct parties_view {
    struct open_party_view *expeditions, *under_way;
    int count, under_way_count;
};
extern const struct field parties_view_fields[];

struct depth_record_view {
    int rank;
    const char *name;
    int depth;
    bool is_hardcore, is_shell;
};

/* expedition.board */
struct depth_board_view {
    struct depth_record_view *board;
    int count;
};
extern const struct field depth_board_view_fields[];
