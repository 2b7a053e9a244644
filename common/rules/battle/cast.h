/* One use of an ability, from its first effect to its last. Private to the battle rules. */
#pragma once

#include "common/rules/battle/resolver.h"

struct cast {
    uint8_t user;
    const struct ability *ability;
    struct tile from;
    struct tile target;
    bool is_basic_attack;
    bool has_baton;
    bool is_repeat;
    int partner_count;
    uint8_t partners[TECH_MAX_PARTS - 1];

    /* Filled in as it is performed. */
    struct tile_set area;
    struct tile_set reacted;
    int target_count;
    uint8_t targets[BATTLE_MAX_UNITS];
    uint32_t wounded; /* a bit for each foe damaged by the formula */
    bool hit_weakness;
};

/* The cast of a COMMAND_ACT that performs an ability, from where its unit stands. */
struct cast cast_of_command(const struct battle *battle, const struct battle_command *command);

/* Runs the effects in order. Nobody falls until the action is settled. */
void cast_perform(struct resolver *resolver, struct cast *cast);

/* The chance of a status effect on a target that was hit. */
int cast_status_chance(const struct battle *battle, const struct cast *cast,
                       const struct effect *effect, int target);

/* Whether the cast, once performed, earns its user another action. */
bool cast_earns_one_more(const struct battle *battle, const struct cast *cast);

/* Whether the unit would now answer the cast with its Basic Attack. */
bool cast_provokes_counter(const struct battle *battle, const struct cast *cast, int unit);

/* cast_body.c: the effects that fall on units where they stand. */
void cast_affect_units(struct resolver *resolver, struct cast *cast, const struct effect *effect);

/* cast_board.c: the effects that change where things are. */
void cast_shove_targets(struct resolver *resolver, const struct cast *cast,
                        const struct effect *effect);
void cast_dash(struct resolver *resolver, struct cast *cast, const struct effect *effect);
void cast_retreat(struct resolver *resolver, const struct cast *cast, const struct effect *effect);
void cast_leap(struct resolver *resolver, const struct cast *cast);
void cast_swap(struct resolver *resolver, const struct cast *cast);
void cast_revive(struct resolver *resolver, struct cast *cast, const struct effect *effect);
void cast_summon(struct resolver *resolver, const struct cast *cast, const struct effect *effect);

/* cast_ground.c */
void cast_start_reactions(struct resolver *resolver, struct cast *cast);
void cast_change_terrain(struct resolver *resolver, const struct cast *cast,
                         const struct effect *effect);
