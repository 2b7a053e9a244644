/* How one part of the game sends the player to another without depending on it. A screen names a
 * destination, and the program's one navigator, which knows all the screens, goes there. */
#pragma once

#include <stdint.h>

struct app;
struct json;

enum destination {
    NOWHERE,
    TO_HOME, /* after a login; `number` holds the flags of enum arrival */

    /* The pages of the home screen, in the order of their tabs. */
    TO_CAMPAIGN,
    TO_GOLEMS,
    TO_FOUNDRY,
    TO_SHOP,
    TO_ESTATE,
    TO_DUNGEON,
    TO_LOBBY,

    TO_GAME_MENU,
    TO_CODEX,
    TO_TEAM,       /* the builder of the ranked team */
    TO_STAGE,      /* with the party, if there is one; `id` names it, or is NULL for the next */
    TO_SPECTATE,   /* `number` is the battle */
    TO_REPLAY,     /* the same */
    TO_RESULTS,    /* of the player's own battle, which `end` tells of */
    TO_TOURNAMENT, /* `number` says which */
    TO_TOURNAMENTS,
};

enum arrival {
    ARRIVED_AT_OWN_ARENA = 1 << 0,
    ARRIVED_AS_HOST = 1 << 1,
    ARRIVED_AS_NEWCOMER = 1 << 2,
};

struct battle_end {
    int64_t battle;
    int side; /* the player's */
    const struct json *match, *result;
    const char *why;       /* it ended, as a sentence */
    const char *opponents; /* their names, or NULL if the other side had no players */
};

struct navigation {
    enum destination to;
    int64_t number;
    const char *id;
    const struct battle_end *end;
};

typedef void navigator_fn(struct app *app, struct navigation where);

void navigate(struct app *app, struct navigation where);
