/*
 * What things are worth to `tactical`, in points. A side's strength is its HP times its damage a
 * turn, so a share of either is worth the same: each side has SIDE_POINTS in its HP, and as many in
 * its output. That keeps a boss's thousands of HP and a healer's dozens on one scale.
 */
#pragma once

#include "common/ai/omens.h"
#include "common/rules/battle/numbers.h"
#include "common/rules/battle/state.h"

enum {
    SIDE_POINTS = 10000,
    VICTORY_POINTS = 3 * SIDE_POINTS,
};

/* The damage to expect from an ability, and how many steps away its user can be. */
struct strike {
    int damage;
    int range;
};

/* What one unit could do to another in a turn. */
struct menace {
    struct strike hardest;
    struct strike farthest;
};

struct unit_appraisal {
    int presence;  /* its share of its side's output, which its fall would take away */
    int turn;      /* what one of its turns achieves */
    int free_turn; /* the same with no MP to spend */
    int incoming;  /* the damage that it can expect in a round */
    int range;     /* of its farthest strike */
    bool prefers_magic;
    int body; /* `appraise_body` and `appraise_statuses`, as it stands */
    int statuses;
};

/* Made once for each decision, from the battle as it stands. */
struct appraisal {
    const struct battle *battle;
    int aggression; /* what harm to foes counts for beside harm to allies, in percent */
    int side_hp[BATTLE_SIDES];
    uint8_t steps_to_goal[MAP_MAX_HEIGHT][MAP_MAX_WIDTH]; /* if the objective has tiles */
    struct unit_appraisal units[BATTLE_MAX_UNITS];
    struct menace menaces[BATTLE_MAX_UNITS][BATTLE_MAX_UNITS]; /* by striker, then standing foe */
};

/* `walker` is as for `omens_read`. */
void appraise_battle(const struct battle *battle, int walker, struct appraisal *appraisal);

/* The damage to expect if the ability is used on the target, misses allowed for. Negative heals. */
int expected_damage(const struct battle *battle, int user, const struct ability *ability,
                    int target);

bool strikes_weakness(const struct ability *ability, const struct battle_unit *target);

/* The points that a unit loses with that much HP, its fall included; or regains, if negative. */
int appraise_damage(const struct appraisal *appraisal, int unit, int damage);

/* The worth to its own side of a unit in `future`, which is the battle or a copy played on: its HP
 * and MP less what its omens foretell, and its statuses. */
int appraise_body(const struct appraisal *appraisal, const struct battle *future,
                  const struct omens *omens, int unit);
int appraise_statuses(const struct appraisal *appraisal, const struct battle *future, int unit);

/* The worth of a status to a bearer that has it for that many turns. */
int appraise_status(const struct appraisal *appraisal, int unit, const struct status *status,
                    int turns);

/* The damage to a unit that enters a tile of that terrain or starts its turn on one. */
int hazard_damage(const struct terrain *terrain, const struct battle_unit *unit);

/* What the objective makes of the unit's standing on a floor tile. */
int appraise_place(const struct appraisal *appraisal, int unit, struct tile tile);

/* Writes how many steps each floor tile is from the nearest of `goals`, round walls and through
 * units. Where there is no way, it is the steps as the crow flies. */
void measure_steps(const struct battle_map *map, struct tile_set goals,
                   uint8_t steps[MAP_MAX_HEIGHT][MAP_MAX_WIDTH]);
int steps_between(struct tile_set from, struct tile to);

/* How many steps from its user an ability can strike. */
int ability_reach(const struct ability *ability);

/* Whether a wall shelters from its area; whether it matters from which side it comes. */
bool ability_needs_sight(const struct ability *ability);
bool ability_depends_on_direction(const struct ability *ability);

static inline int percent_of(int amount, int percent)
{
    return (int)((int64_t)amount * percent / 100);
}
