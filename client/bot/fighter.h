/* The bot in a battle: it follows the events, and gives the orders that its policy chooses. */
#pragma once

#include "client/bot/caller.h"
#include "common/ai/ai.h"

struct fighter {
    struct caller *caller;
    struct ai_style style;
    uint64_t seed;
    struct follower *follower; /* NULL between battles */
    int refusals;              /* since the battle last changed */
    int64_t last_battle;       /* the id of the last that it finished, or -1 */
    int64_t battles;           /* how many it has finished */
};

/* Takes the params of battle.started, for a new battle or the one that it is in. */
void fighter_enter(struct fighter *fighter, const struct json *snapshot);

/* Call it after a reconnection: the battle may have ended meanwhile. */
void fighter_catch_up(struct fighter *fighter);

/* Gives the next order, or reports a battle that is over and leaves it. False if it is in none. */
bool fighter_think(struct fighter *fighter);

/* Stops following its battle, if it is in one. */
void fighter_leave(struct fighter *fighter);
