/* One floor of the dungeon: its rooms and corridors, what lies in them, and what has been seen. */
#pragma once

#include "common/base/attributes.h"
#include "common/rules/expedition/dungeon.h"

enum {
    FLOOR_WIDTH = 48,
    FLOOR_HEIGHT = 16,
    FLOOR_MAX_THINGS = 24,
    CHASE_DISTANCE = 6
};

/* The tiles, as they are stored and shown. */
enum {
    FLOOR_WALL = '#',
    FLOOR_ROOM = '.',
    FLOOR_CORRIDOR = ','
};

struct spot {
    int x;
    int y;
};

enum thing_kind {
    THING_STAIRS,
    THING_WAY_HOME,
    THING_CHEST,
    THING_TOMBSTONE,
    THING_CURIO,
    THING_ENEMY,
    THING_LAIR,
    THING_KIND_COUNT
};
extern const char *const thing_kind_words[]; /* by value, ending with NULL */

struct thing {
    enum thing_kind kind;
    struct spot at;
    char id[WORKSHOP_ID_SIZE]; /* of its pack, lair or curio */
    bool is_awake;
};

struct floor {
    char tiles[FLOOR_HEIGHT][FLOOR_WIDTH]; /* the edge is all wall */
    bool seen[FLOOR_HEIGHT][FLOOR_WIDTH];
    struct spot party;
    int thing_count;
    struct thing things[FLOOR_MAX_THINGS];
};

static inline bool spot_equal(struct spot one, struct spot other)
{
    return one.x == other.x && one.y == other.y;
}

static inline bool floor_is_open(const struct floor *floor, struct spot spot)
{
    return spot.x > 0 && spot.x < FLOOR_WIDTH - 1 && spot.y > 0 && spot.y < FLOOR_HEIGHT - 1 &&
           floor->tiles[spot.y][spot.x] != FLOOR_WALL;
}

static inline bool thing_is_hostile(const struct thing *thing)
{
    return thing->kind == THING_ENEMY || thing->kind == THING_LAIR;
}

/* Makes a connected floor with nothing seen. The stairs and the way home are together, in the room
 * farthest from the party, so that to go down is to commit to crossing it. */
void floor_generate(struct floor *floor, const struct area *area, struct dice dice);

/* A free tile in a room, away from the party; and the free tile that is nearest to a spot. */
struct spot floor_roll_spot(const struct floor *floor, struct dice dice);
struct spot floor_free_spot_near(const struct floor *floor, struct spot wanted);

/* Does nothing, and returns NULL, when the floor is full. */
struct thing *floor_add_thing(struct floor *floor, enum thing_kind kind, struct spot at,
                              const char *id);
void floor_remove_thing(struct floor *floor, const struct thing *thing);

/* The thing on a tile, the latest if there are two, as with a guard on the stairs; and the first of
 * a kind. NULL if there is none. Like strchr, they serve those who read and those who change. */
struct thing *floor_thing_at(const struct floor *floor, struct spot spot);
struct thing *floor_find_thing(const struct floor *floor, enum thing_kind kind);

/* Lifts the fog round the party, and from all of a room that it is in. True if that is a new room.
 */
bool floor_look_around(struct floor *floor);

/* The party's next step over seen tiles, round enemies if it can. False if there is no such way.
 * Exploring makes for the nearest thing to pick up or read, or edge of the fog. */
MUST_USE bool floor_step_towards(const struct floor *floor, struct spot goal, struct spot *next);
MUST_USE bool floor_step_exploring(const struct floor *floor, struct spot *next);

/* Moves each enemy that is awake, in sight and near one step towards the party. Returns one that
 * has caught up with it, or NULL. */
struct thing *floor_chase(struct floor *floor);

/* The steps from the party to each tile, seen or not; FLOOR_UNREACHED for a wall. */
enum {
    FLOOR_UNREACHED = -1
};
void floor_measure(const struct floor *floor, int distances[FLOOR_HEIGHT][FLOOR_WIDTH]);
