/* Where a unit of `tactical` can stand in this turn, and how good each tile is to end it on. */
#pragma once

#include "common/ai/appraisal.h"

/* Tiles on which the unit would take some damage, for sure or if a foe chooses. */
struct danger {
    struct tile_set tiles;
    int damage;
    int points; /* lost to a blow; or won, by standing in the way of a mark */
};

enum {
    GROUND_MAX_DANGERS = 3 * BATTLE_MAX_UNITS /* two strikes and a mark of each other unit */
};

struct ground {
    const struct appraisal *appraisal;
    int unit;
    int movement;
    struct tile_set stands;   /* its own tile, and those that it can walk to */
    struct tile_set passable; /* floor with no foe or hazard on it */
    int caution;              /* percent */
    int blow_count;           /* the dangers that foes may choose; the rest are marks */
    int danger_count;
    struct danger dangers[GROUND_MAX_DANGERS];
    struct tile_set arrivals;
    uint8_t steps_to_foe[MAP_MAX_HEIGHT][MAP_MAX_WIDTH];
    struct ground_tile {
        uint8_t cost;      /* these are for stands only */
        int walk_points;   /* lost on the way there */
        int rest_points;   /* `ground_rest`, unguarded */
        int onward_points; /* the best rest within the movement that is then left */
    } tiles[MAP_MAX_HEIGHT][MAP_MAX_WIDTH];
};

/* Surveys the field for a unit with that much movement. `ground` borrows the appraisal. */
void ground_survey(const struct appraisal *appraisal, int unit, int movement,
                   struct ground *ground);

/* The points for ending the turn on a floor tile. */
int ground_rest(const struct ground *ground, struct tile tile, bool guarded);

/* The stand that is best to end the turn on, and its points with the walk there. */
struct tile ground_best_rest(const struct ground *ground, bool guarded, int *points);

/* Fills in `onward_points`, which only a unit that has yet to act needs. */
void ground_look_onward(struct ground *ground);

/* The points for acting from a stand and then walking on to the best place. */
static inline int ground_action_points(const struct ground *ground, struct tile stand)
{
    const struct ground_tile *tile = &ground->tiles[stand.y][stand.x];
    return tile->onward_points - tile->walk_points;
}

/* Those tiles and all within that many steps of one, whatever lies between. */
struct tile_set tiles_within_steps(struct tile_set tiles, int steps);
