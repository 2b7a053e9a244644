/* Where an action can be aimed this turn, with or without a walk first, and where it likely will
 * be. This only places the cursor: the player decides. */
#pragma once

#include "client/screens/battle/advice.h"

enum {
    AIMS_SUGGESTED_MAX = 12
};

/* What outcomes are worth, counted in HP. */
enum {
    WORTH_OF_FELLING = 40,
    WORTH_OF_WOUNDING = 30, /* at most: the nearer to falling, the more */
    WORTH_OF_RISK = 30,     /* lost by a walk over a hazard or onto a marked tile */
    WORTH_OF_ONE_MORE = 25,
    WORTH_OF_STATUS = 10,
    WORTH_OF_TOUCHING = 1,
    WORTH_PERCENT_AFTER_WALK = 85,
};

struct aims {
    struct battle_command action;
    struct tile_set possible;
    struct tile origins[MAP_MAX_HEIGHT][MAP_MAX_WIDTH]; /* whence each possible tile is aimed at */
    /* The likeliest first, and no two that catch the same units. */
    int count;
    struct tile suggested[AIMS_SUGGESTED_MAX];
    int best_worth; /* above 0 if the first does some good */
};

/* An action aimed at one tile. */
struct plan {
    struct battle_command command;
    enum battle_refusal refusal;
    bool walks;
    struct tile from;
    struct forecast forecast; /* empty when it is refused */
};

/* `action` must perform an ability: see battle_command_ability. */
void aims_find(const struct advice *advice, const struct battle_command *action, struct aims *aims);

void aims_plan(const struct advice *advice, const struct aims *aims, struct tile target,
               struct plan *plan);

/* Puts the target first, aimed at from that tile, which must do, instead of from the easiest. */
void aims_insist(struct aims *aims, struct tile from, struct tile target);
