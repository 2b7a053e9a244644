/* The state of the battle screen, which the files of this folder share. */
#pragma once

#include "client/core/screen.h"
#include "client/link/battle/follower.h"
#include "client/screens/battle/aims.h"
#include "client/screens/chat/chat.h"
#include "client/screens/viewpoint/viewpoint.h"

/* What the player is choosing. Esc goes back a step. */
enum step {
    STEP_WATCH, /* nothing: none of their golems is open */
    STEP_COMMANDS,
    STEP_LIST, /* an ability, a tech or an item */
    STEP_MOVE,
    STEP_AIM,
    STEP_LOOK, /* nothing: they are looking around during their turn */
};

/* The rows of STEP_COMMANDS, in order. */
enum command_row {
    ROW_BEGIN, /* only while placing */
    ROW_PASS,  /* only after a One More */
    ROW_MOVE,
    ROW_ATTACK,
    ROW_MAGIC,
    ROW_TECH,
    ROW_ITEM,
    ROW_DEFEND,
    ROW_FLEE,
    ROW_END_TURN,
    ROW_COUNT
};

enum pause_request {
    PAUSE_NOT_ASKED,
    PAUSE_ASKED_BY_US,
    PAUSE_ASKED_BY_THEM,
};

struct battle_screen {
    struct follower *follower;
    struct terms terms;
    struct viewpoint viewpoint;

    enum step step;
    uint8_t unit;             /* being ordered; BATTLE_NO_UNIT in STEP_WATCH */
    uint32_t unit_step;       /* its step when the choosing began */
    int unit_actions;         /* and how many it had left */
    enum command_row command; /* the row that led to this step */
    size_t list_row;          /* and the row of its list */
    struct aims aims;         /* in STEP_AIM */
    struct tile cursor;
    bool is_hovering; /* in STEP_COMMANDS: a mouse is over the cursor's tile */

    bool sending;                    /* an order awaits its reply */
    bool has_follow_up;              /* that order is a walk, */
    struct battle_command follow_up; /* and this is the action that it leads to */

    /* The last order, unless it said to end a turn, or the player has begun another since. */
    struct {
        bool is_fresh;
        int unit;
        int round;
    } last_order;

    struct label counsel; /* what the server has suggested, until the next order or golem */
    int told_round;       /* the last whose remark is in the log */
    int heard_round;      /* the last whose remark the player has moved on from */

    bool is_typing; /* a line of chat */
    enum chat_channel channel;
    bool has_caught_up; /* with what the spectators said before */
    int player_count;   /* as last told, since a latecomer adds to it */
    enum pause_request pause_request;
};

static inline struct battle_screen *state_of(const struct screen *screen)
{
    return screen->state;
}

static inline bool step_shows_cursor(const struct battle_screen *state)
{
    return state->step != STEP_COMMANDS && state->step != STEP_LIST;
}

static inline bool step_picks_tile(const struct battle_screen *state)
{
    return state->step == STEP_MOVE || state->step == STEP_AIM;
}

/* A row of STEP_MOVE or STEP_AIM has a tile for its number: its index on the board. */
static inline int64_t tile_number(const struct battle_screen *state, struct tile tile)
{
    return tile.y * state->viewpoint.battle->map.width + tile.x;
}

static inline struct tile tile_of_number(const struct battle_screen *state, int64_t number)
{
    int width = state->viewpoint.battle->map.width;
    return tile_at((int)(number % width), (int)(number / width));
}
