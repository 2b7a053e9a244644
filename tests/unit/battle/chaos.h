/* Random battles, the same for a seed on every machine. */
#pragma once

#include "tests/unit/battle/scene.h"

enum {
    CHAOS_INVENTED_ABILITIES = 8,
    CHAOS_INVENTED_KNACKS = 24,
    CHAOS_MAX_OPTIONS = 4096
};

struct chaos {
    uint64_t seed;
    struct ability invented[CHAOS_INVENTED_ABILITIES];
    struct knack knacks[CHAOS_INVENTED_KNACKS];
    int option_count;
    struct battle_command options[CHAOS_MAX_OPTIONS];
};

/* A number from 0 to `sides` - 1. */
int chaos_roll(struct chaos *chaos, int sides);

/* Lays a random field with random fighters, who know abilities of the kit and invented ones. */
void chaos_lay(struct chaos *chaos, struct scene *scene, enum battle_pace pace);

/* After that: gives every unit several invented knacks. */
void chaos_give_knacks(struct chaos *chaos, struct scene *scene);

/* Fills `options` with those of a unit. */
void chaos_list_options(struct chaos *chaos, const struct battle *battle, int unit);

/* A legal command that moves the battle on: an order for an open unit, or time. */
struct battle_command chaos_choose(struct chaos *chaos, const struct battle *battle);
