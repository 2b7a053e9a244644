/* One floor of the dungeon: its rooms and corridors, what lies in them, and what has been seen. */
#pragma once

#include "common/base/attributes.h"
#include "common/rules/expedition/dungeon.h"

enum {
    FLOOR_WIDTH = 48,
    FLOOR_HEIGHT = 16,
    FLOOR_MAX_THINGS = 24,
    FLOOR_LANES = 3,
    FLOOR_COLUMNS = 3, /* of rooms with something in them, numbered from 1; the party starts in 0 */
    FLOOR_EXIT_COLUMN = FLOOR_COLUMNS + 1,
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
    THING_ELITE,
    THING_REST, /* these four are in the order of `enum landmark_kind` */
    THING_SHRINE,
    THING_MERCHANT,
    THING_EVENT,
    THING_KIND_COUNT
};
extern const char *const thing_kind_words[]; /* by value, ending with NULL */

struct thing {
    enum thing_kind kind;
    struct spot at;
    char id[WORKSHOP_ID_SIZE]; /* of its pack, lair, curio or landmark */
    /* These are for a pack. */
    char elite[WORKSHOP_ID_SIZE];
    enum objective_kind objective;
    bool is_awake;
};

struct floor {
    char tiles[FLOOR_HEIGHT][FLOOR_WIDTH]; /* the edge is all wall */
    bool seen[FLOOR_HEIGHT][FLOOR_WIDTH];
    /* Every new floor is. One that was stored without it is a maze under fog, to be explored. */
    bool is_one_way;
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

static inline bool floor_is_room(const struct floor *floor, struct spot spot)
{
    return floor->tiles[spot.y][spot.x] == FLOOR_ROOM;
}

static inline bool thing_is_landmark(const struct thing *thing)
{
    return thing->kind >= THING_REST;
}

static inline bool thing_is_hostile(const struct thing *thing)
{
    return thing->kind == THING_ENEMY || thing->kind == THING_LAIR || thing->kind == THING_ELITE;
}

/* Makes a floor whose rooms are still empty, with nothing seen. The stairs and the way home are
 * together at its far end, so that to go down is to commit to crossing it. */
void floor_generate(struct floor *floor, struct dice dice);

struct spot floor_room_centre(int column, int lane);
int floor_column_of(struct spot spot);

/* For a party that stands in a room: walls up all that it has passed by, and shows what is left or,
 * in the dark, as far as the next rooms. */
void floor_close_behind(struct floor *floor, bool is_dark);

/* What the room in which the party stands has in store for it, or NULL. */
struct thing *floor_room_thing(const struct floor *floor);

/* Whether the party can come to the thing without passing another room first. */
bool floor_is_next(const struct floor *floor, const struct thing *thing);

/* Does nothing, and returns NULL, when the floor is full. */
struct thing *floor_add_thing(struct floor *floor, enum thing_kind kind, struct spot at,
                              const char *id);
void floor_remove_thing(struct floor *floor, const struct thing *thing);

/* The thing on a tile, the latest if there are two, as with a guard on the stairs; and the first of
 * a kind. NULL if there is none. Like strchr, they serve those who read and those who change. */
struct thing *floor_thing_at(const struct floor *floor, struct spot spot);
struct thing *floor_find_thing(const struct floor *floor, enum thing_kind kind);

/* Whether it is a lair on the stairs. */
bool floor_is_guard(const struct floor *floor, const struct thing *thing);

/* Lifts the fog from an open tile and those that touch it. */
void floor_see_around(struct floor *floor, struct spot spot);

/* Lifts the fog round the party, and from all of a room that it is in. True if that is a new room.
 */
bool floor_look_around(struct floor *floor);

/* The party's next step over seen tiles, round enemies if it can. False if there is no such way.
 * Exploring makes for the nearest thing that is not an exit or its guard, or edge of the fog. */
MUST_USE bool floor_step_towards(const struct floor *floor, struct spot goal, struct spot *next);
MUST_USE bool floor_step_exploring(const struct floor *floor, struct spot *next);
