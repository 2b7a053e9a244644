/* Generates floors: a room in each cell of a coarse grid, joined by a random tree of corridors and
 * a few more that make loops. The tree is why every floor is connected. */
#include "common/rules/expedition/floor.h"

#include <stddef.h>
#include <stdio.h>
#include <string.h>

enum {
    GRID_COLUMNS = 4,
    GRID_ROWS = 2,
    ROOM_COUNT = GRID_COLUMNS * GRID_ROWS,
    CELL_WIDTH = FLOOR_WIDTH / GRID_COLUMNS,
    CELL_HEIGHT = FLOOR_HEIGHT / GRID_ROWS,
    ROOM_LEAST_WIDTH = 5,
    ROOM_LEAST_HEIGHT = 3,
    LOOP_ODDS = 3, /* one in this many of the doorways that the tree does not need */
    LEAST_CHESTS = 2,
    LEAST_ENEMIES = 2,
    SAFE_DISTANCE = CELL_WIDTH, /* nothing is put nearer than this to where the party arrives */
};

const char *const thing_kind_words[] = {"stairs", "way_home", "chest", "tombstone",
                                        "curio",  "enemy",    "lair",  NULL};

/* Returns its centre. */
static struct spot carve_room(struct floor *floor, int cell, struct dice dice)
{
    int width = ROOM_LEAST_WIDTH + dungeon_roll(dice, CELL_WIDTH - 2 - ROOM_LEAST_WIDTH);
    int height = ROOM_LEAST_HEIGHT + dungeon_roll(dice, CELL_HEIGHT - 2 - ROOM_LEAST_HEIGHT);
    int left = cell % GRID_COLUMNS * CELL_WIDTH + 1 + dungeon_roll(dice, CELL_WIDTH - 1 - width);
    int top = cell / GRID_COLUMNS * CELL_HEIGHT + 1 + dungeon_roll(dice, CELL_HEIGHT - 1 - height);
    for (int y = top; y < top + height; y++)
        memset(&floor->tiles[y][left], FLOOR_ROOM, (size_t)width);
    return (struct spot){left + width / 2, top + height / 2};
}

static void carve_line(struct floor *floor, struct spot from, struct spot to)
{
    for (int y = from.y < to.y ? from.y : to.y; y <= from.y || y <= to.y; y++) {
        for (int x = from.x < to.x ? from.x : to.x; x <= from.x || x <= to.x; x++)
            if (floor->tiles[y][x] == FLOOR_WALL)
                floor->tiles[y][x] = FLOOR_CORRIDOR;
    }
}

/* The corridor jogs on the border of the two cells, where no room can be. */
static void join_rooms(struct floor *floor, const struct spot *centres, int first, int second)
{
    struct spot from = centres[first];
    struct spot to = centres[second];
    struct spot bends[2] = {from, to};
    if (second == first + 1)
        bends[0].x = bends[1].x = second % GRID_COLUMNS * CELL_WIDTH;
    else
        bends[0].y = bends[1].y = second / GRID_COLUMNS * CELL_HEIGHT;
    carve_line(floor, from, bends[0]);
    carve_line(floor, bends[0], bends[1]);
    carve_line(floor, bends[1], to);
}

struct doorway {
    int first;
    int second; /* the cell to its right, or below it */
};

static int shuffle_doorways(struct doorway *doorways, struct dice dice)
{
    int count = 0;
    for (int pair = 0; pair < 2 * ROOM_COUNT; pair++) {
        int cell = pair / 2;
        bool is_across = pair % 2 == 0;
        if (is_across ? cell % GRID_COLUMNS + 1 < GRID_COLUMNS : cell + GRID_COLUMNS < ROOM_COUNT) {
            int place = dungeon_roll(dice, count + 1);
            doorways[count++] = doorways[place];
            doorways[place] = (struct doorway){cell, cell + (is_across ? 1 : GRID_COLUMNS)};
        }
    }
    return count;
}

/* Kruskal's algorithm, with a label for each group of rooms that are joined so far. */
static void connect_rooms(struct floor *floor, const struct spot *centres, struct dice dice)
{
    struct doorway doorways[2 * ROOM_COUNT] = {{0}};
    int groups[ROOM_COUNT];
    for (int cell = 0; cell < ROOM_COUNT; cell++)
        groups[cell] = cell;
    for (int i = shuffle_doorways(doorways, dice) - 1; i >= 0; i--) {
        int kept = groups[doorways[i].first];
        int merged = groups[doorways[i].second];
        if (kept != merged || dungeon_roll(dice, LOOP_ODDS) == 0)
            join_rooms(floor, centres, doorways[i].first, doorways[i].second);
        for (int cell = 0; cell < ROOM_COUNT; cell++)
            groups[cell] = groups[cell] == merged ? kept : groups[cell];
    }
}

static void place_exits(struct floor *floor, const struct spot *centres)
{
    int distances[FLOOR_HEIGHT][FLOOR_WIDTH];
    floor_measure(floor, distances);
    struct spot farthest = floor->party;
    for (int cell = 0; cell < ROOM_COUNT; cell++)
        if (distances[centres[cell].y][centres[cell].x] > distances[farthest.y][farthest.x])
            farthest = centres[cell];
    floor_add_thing(floor, THING_STAIRS, (struct spot){farthest.x + 1, farthest.y}, "");
    floor_add_thing(floor, THING_WAY_HOME, (struct spot){farthest.x - 1, farthest.y}, "");
}

void floor_generate(struct floor *floor, const struct area *area, struct dice dice)
{
    memset(floor, 0, sizeof *floor);
    memset(floor->tiles, FLOOR_WALL, sizeof floor->tiles);
    struct spot centres[ROOM_COUNT];
    for (int cell = 0; cell < ROOM_COUNT; cell++)
        centres[cell] = carve_room(floor, cell, dice);
    connect_rooms(floor, centres, dice);
    floor->party = centres[dungeon_roll(dice, ROOM_COUNT)];
    place_exits(floor, centres);
    for (int left = LEAST_CHESTS + dungeon_roll(dice, 2); left > 0; left--)
        floor_add_thing(floor, THING_CHEST, floor_roll_spot(floor, dice), "");
    for (int left = LEAST_ENEMIES + dungeon_roll(dice, 2); left > 0; left--) {
        struct spot at = floor_roll_spot(floor, dice);
        struct thing *enemy =
            floor_add_thing(floor, THING_ENEMY, at, area_roll_pack(area, dice)->id);
        if (enemy != NULL)
            enemy->is_awake = dungeon_roll(dice, 2) == 0;
    }
}

static bool is_free(const struct floor *floor, struct spot spot)
{
    return floor_is_open(floor, spot) && !spot_equal(spot, floor->party) &&
           floor_thing_at(floor, spot) == NULL;
}

static int steps_apart(struct spot one, struct spot other)
{
    return abs(one.x - other.x) + abs(one.y - other.y);
}

/* Not on the edge of its room, where it could block a door. */
static bool is_inner(const struct floor *floor, struct spot spot)
{
    return floor->tiles[spot.y - 1][spot.x] == FLOOR_ROOM &&
           floor->tiles[spot.y + 1][spot.x] == FLOOR_ROOM &&
           floor->tiles[spot.y][spot.x - 1] == FLOOR_ROOM &&
           floor->tiles[spot.y][spot.x + 1] == FLOOR_ROOM;
}

struct spot floor_roll_spot(const struct floor *floor, struct dice dice)
{
    struct spot chosen = floor_free_spot_near(floor, floor->party);
    int count = 0;
    for (int tile = 0; tile < FLOOR_WIDTH * FLOOR_HEIGHT; tile++) {
        struct spot spot = {tile % FLOOR_WIDTH, tile / FLOOR_WIDTH};
        if (is_free(floor, spot) && is_inner(floor, spot) &&
            steps_apart(spot, floor->party) >= SAFE_DISTANCE && dungeon_roll(dice, ++count) == 0)
            chosen = spot;
    }
    return chosen;
}

struct spot floor_free_spot_near(const struct floor *floor, struct spot wanted)
{
    struct spot nearest = floor->party;
    int least = FLOOR_WIDTH * FLOOR_HEIGHT;
    for (int tile = 0; tile < FLOOR_WIDTH * FLOOR_HEIGHT; tile++) {
        struct spot spot = {tile % FLOOR_WIDTH, tile / FLOOR_WIDTH};
        if (steps_apart(spot, wanted) < least && is_free(floor, spot)) {
            least = steps_apart(spot, wanted);
            nearest = spot;
        }
    }
    return nearest;
}

struct thing *floor_add_thing(struct floor *floor, enum thing_kind kind, struct spot at,
                              const char *id)
{
    if (floor->thing_count == FLOOR_MAX_THINGS)
        return NULL;
    struct thing *thing = &floor->things[floor->thing_count++];
    *thing = (struct thing){.kind = kind, .at = at};
    snprintf(thing->id, sizeof thing->id, "%s", id);
    return thing;
}

void floor_remove_thing(struct floor *floor, const struct thing *thing)
{
    floor->thing_count--;
    for (ptrdiff_t i = thing - floor->things; i < floor->thing_count; i++)
        floor->things[i] = floor->things[i + 1];
}

struct thing *floor_thing_at(const struct floor *floor, struct spot spot)
{
    for (int i = floor->thing_count - 1; i >= 0; i--)
        if (spot_equal(floor->things[i].at, spot))
            return (struct thing *)&floor->things[i];
    return NULL;
}

struct thing *floor_find_thing(const struct floor *floor, enum thing_kind kind)
{
    for (int i = 0; i < floor->thing_count; i++)
        if (floor->things[i].kind == kind)
            return (struct thing *)&floor->things[i];
    return NULL;
}
