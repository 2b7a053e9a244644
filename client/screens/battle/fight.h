/* The state of the battle screen, which the files of this folder and the two front ends share. */
#pragma once

#include "client/core/screen.h"
#include "client/link/battle/follower.h"
#include "client/screens/battle/aims.h"
#include "client/screens/scene/scene.h"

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

struct fight {
    struct follower *follower;
    struct battle_scene scene;

    enum step step;
    uint8_t unit;             /* being ordered; BATTLE_NO_UNIT in STEP_WATCH */
    uint32_t unit_step;       /* its step when the choosing began */
    enum command_row command; /* the row that led to this step */
    size_t list_row;          /* and the row of its list */
    struct aims aims;         /* in STEP_AIM */
    struct tile cursor;

    bool sending;                    /* an order awaits its reply */
    bool has_follow_up;              /* that order is a walk, */
    struct battle_command follow_up; /* and this is the action that it leads to */

    /* With a server of other rules: its options for `unit` at `unit_step`, or NULL. */
    struct json *options;
    int options_awaited;
};

static inline struct fight *fight_of(const struct screen *screen)
{
    return screen->state;
}

static inline bool fight_shows_cursor(const struct fight *fight)
{
    return fight->step != STEP_COMMANDS && fight->step != STEP_LIST;
}

/* A row of STEP_MOVE or STEP_AIM has a tile for its number. */
static inline int64_t tile_number(struct tile tile)
{
    return tile.y * MAP_MAX_WIDTH + tile.x;
}

static inline struct tile tile_of_number(int64_t number)
{
    return tile_at((int)(number % MAP_MAX_WIDTH), (int)(number / MAP_MAX_WIDTH));
}
