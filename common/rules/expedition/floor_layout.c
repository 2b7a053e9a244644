/*
 * Lays a floor out as three lanes of rooms, with rungs between the lanes, and closes the way behind
 * the party. So every route can be seen from the start, and to take one is to give up the others.
 *
 *            ,-- room --+-- room ----- room --,
 *     start -+-- room --+-- room --+-- room --+- stairs and the way home
 *            '-- room ----- room --+-- room --'
 */
#include <string.h>

#include "common/rules/expedition/floor.h"

enum {
    ROOM_WIDTH = 5,
    ROOM_HEIGHT = 3,
    COLUMN_PITCH = ROOM_WIDTH + 3,
    LANE_PITCH = ROOM_HEIGHT + 1,
    MIDDLE_LANE = FLOOR_LANES / 2,
};

struct spot floor_room_centre(int column, int lane)
{
    return (struct spot){1 + ROOM_WIDTH / 2 + column * COLUMN_PITCH,
                         1 + ROOM_HEIGHT / 2 + lane * LANE_PITCH};
}

int floor_column_of(struct spot spot)
{
    return (spot.x - 1) / COLUMN_PITCH;
}

static void carve(struct floor *floor, struct spot from, struct spot to, char tile)
{
    for (int y = from.y; y <= to.y; y++)
        for (int x = from.x; x <= to.x; x++)
            floor->tiles[y][x] = tile;
}

static void carve_room(struct floor *floor, int column, int lane)
{
    struct spot centre = floor_room_centre(column, lane);
    carve(floor, (struct spot){centre.x - ROOM_WIDTH / 2, centre.y - ROOM_HEIGHT / 2},
          (struct spot){centre.x + ROOM_WIDTH / 2, centre.y + ROOM_HEIGHT / 2}, FLOOR_ROOM);
}

/* The point of a lane that is half way from one column to the next. */
static struct spot junction(int column, int lane)
{
    struct spot centre = floor_room_centre(column, lane);
    return (struct spot){centre.x + COLUMN_PITCH / 2, centre.y};
}

void floor_generate(struct floor *floor, struct dice dice)
{
    *floor = (struct floor){.is_one_way = true, .party = floor_room_centre(0, MIDDLE_LANE)};
    memset(floor->tiles, FLOOR_WALL, sizeof floor->tiles);
    for (int lane = 0; lane < FLOOR_LANES; lane++)
        carve(floor, junction(0, lane), junction(FLOOR_COLUMNS, lane), FLOOR_CORRIDOR);
    carve(floor, floor->party, floor_room_centre(FLOOR_EXIT_COLUMN, MIDDLE_LANE), FLOOR_CORRIDOR);
    for (int column = 0; column <= FLOOR_COLUMNS; column++) {
        bool joins_all = column == 0 || column == FLOOR_COLUMNS;
        int top = joins_all ? 0 : dungeon_roll(dice, FLOOR_LANES - 1);
        carve(floor, junction(column, top), junction(column, joins_all ? FLOOR_LANES - 1 : top + 1),
              FLOOR_CORRIDOR);
        for (int lane = 0; column > 0 && lane < FLOOR_LANES; lane++)
            carve_room(floor, column, lane);
    }
    carve_room(floor, 0, MIDDLE_LANE);
    carve_room(floor, FLOOR_EXIT_COLUMN, MIDDLE_LANE);
    struct spot exit = floor_room_centre(FLOOR_EXIT_COLUMN, MIDDLE_LANE);
    floor_add_thing(floor, THING_STAIRS, (struct spot){exit.x + 2, exit.y + 1}, "");
    floor_add_thing(floor, THING_WAY_HOME, (struct spot){exit.x + 2, exit.y - 1}, "");
}

/* Marks what can be reached without going west, except within a room. */
static void mark_ahead(const struct floor *floor, bool ahead[FLOOR_HEIGHT][FLOOR_WIDTH])
{
    static const struct spot steps[] = {{1, 0}, {0, 1}, {0, -1}, {-1, 0}};
    struct spot queue[FLOOR_HEIGHT * FLOOR_WIDTH] = {floor->party};
    ahead[floor->party.y][floor->party.x] = true;
    for (int next = 0, count = 1; next < count; next++) {
        struct spot from = queue[next];
        FOR_EACH (spot, step, steps, COUNT_OF(steps)) {
            struct spot to = {from.x + step->x, from.y + step->y};
            if (floor_is_open(floor, to) && !ahead[to.y][to.x] &&
                (step->x >= 0 || (floor_is_room(floor, from) && floor_is_room(floor, to)))) {
                ahead[to.y][to.x] = true;
                queue[count++] = to;
            }
        }
    }
}

void floor_close_behind(struct floor *floor, bool is_dark)
{
    bool ahead[FLOOR_HEIGHT][FLOOR_WIDTH] = {{false}};
    mark_ahead(floor, ahead);
    memset(floor->seen, false, sizeof floor->seen);
    int lit_column = is_dark ? floor_column_of(floor->party) + 1 : FLOOR_EXIT_COLUMN;
    for (int tile = 0; tile < FLOOR_WIDTH * FLOOR_HEIGHT; tile++) {
        struct spot spot = {tile % FLOOR_WIDTH, tile / FLOOR_WIDTH};
        if (!ahead[spot.y][spot.x])
            floor->tiles[spot.y][spot.x] = FLOOR_WALL;
        else if (spot.x < junction(lit_column, 0).x - 1)
            floor_see_around(floor, spot);
    }
    for (int index = floor->thing_count - 1; index >= 0; index--)
        if (!floor_is_open(floor, floor->things[index].at))
            floor_remove_thing(floor, &floor->things[index]);
}

struct thing *floor_room_thing(const struct floor *floor)
{
    int column = floor_column_of(floor->party);
    if (!floor->is_one_way || !floor_is_room(floor, floor->party) || column < 1 ||
        column > FLOOR_COLUMNS)
        return NULL;
    return floor_thing_at(floor, floor_room_centre(column, floor->party.y / LANE_PITCH));
}

bool floor_is_next(const struct floor *floor, const struct thing *thing)
{
    FOR_EACH (thing, other, floor->things, floor->thing_count)
        if (floor->is_one_way && floor_column_of(other->at) < floor_column_of(thing->at))
            return false;
    return true;
}
