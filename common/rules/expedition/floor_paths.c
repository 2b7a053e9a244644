/* Seeing and finding the way on a floor. One breadth-first search from the party serves the fog
 * and the party's walk. */
#include <string.h>

#include "common/rules/expedition/floor.h"

enum {
    UNREACHED = -1
};

enum passage {
    PASS_ROOM, /* only the tiles of the party's room */
    PASS_SEEN,
    PASS_SEEN_AND_SAFE, /* a tile with an enemy can be reached, but not passed */
};

struct search {
    int distances[FLOOR_HEIGHT][FLOOR_WIDTH];
    struct spot order[FLOOR_HEIGHT * FLOOR_WIDTH]; /* nearest first */
    int count;
};

static const struct spot neighbours[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

static struct spot beside(struct spot spot, size_t neighbour)
{
    return (struct spot){spot.x + neighbours[neighbour].x, spot.y + neighbours[neighbour].y};
}

static bool may_enter(const struct floor *floor, struct spot spot, enum passage passage)
{
    if (!floor_is_open(floor, spot))
        return false;
    return passage == PASS_ROOM ? floor_is_room(floor, spot) : floor->seen[spot.y][spot.x];
}

static bool has_enemy(const struct floor *floor, struct spot spot)
{
    const struct thing *thing = floor_thing_at(floor, spot);
    return thing != NULL && thing_is_hostile(thing);
}

static void search_from_party(const struct floor *floor, enum passage passage,
                              struct search *search)
{
    for (int tile = 0; tile < FLOOR_WIDTH * FLOOR_HEIGHT; tile++)
        search->distances[tile / FLOOR_WIDTH][tile % FLOOR_WIDTH] = UNREACHED;
    search->distances[floor->party.y][floor->party.x] = 0;
    search->order[0] = floor->party;
    search->count = 1;
    for (int i = 0; i < search->count; i++) {
        struct spot spot = search->order[i];
        if (passage == PASS_SEEN_AND_SAFE && has_enemy(floor, spot))
            continue;
        for (size_t neighbour = 0; neighbour < COUNT_OF(neighbours); neighbour++) {
            struct spot next = beside(spot, neighbour);
            if (may_enter(floor, next, passage) && search->distances[next.y][next.x] == UNREACHED) {
                search->distances[next.y][next.x] = search->distances[spot.y][spot.x] + 1;
                search->order[search->count++] = next;
            }
        }
    }
}

void floor_see_around(struct floor *floor, struct spot spot)
{
    for (int y = spot.y - 1; y <= spot.y + 1; y++)
        memset(&floor->seen[y][spot.x - 1], true, 3);
}

bool floor_look_around(struct floor *floor)
{
    /* From a doorway this takes in the room beyond, too. */
    struct search search;
    search_from_party(floor, PASS_ROOM, &search);
    bool is_new_room = false;
    for (int i = 0; i < search.count; i++)
        is_new_room |= !floor->seen[search.order[i].y][search.order[i].x];
    for (int i = 0; i < search.count; i++)
        floor_see_around(floor, search.order[i]);
    return is_new_room;
}

/* A tile beside `spot` that is one step nearer to the party; without an enemy, if there is one. */
static struct spot step_back(const struct floor *floor, const struct search *search,
                             struct spot spot)
{
    struct spot found = spot;
    for (size_t neighbour = 0; neighbour < COUNT_OF(neighbours); neighbour++) {
        struct spot next = beside(spot, neighbour);
        if (search->distances[next.y][next.x] == search->distances[spot.y][spot.x] - 1 &&
            (spot_equal(found, spot) || has_enemy(floor, found)))
            found = next;
    }
    return found;
}

static bool is_worth_a_visit(const struct floor *floor, struct spot spot)
{
    const struct thing *thing = floor_thing_at(floor, spot);
    if (thing != NULL && thing->kind != THING_STAIRS && thing->kind != THING_WAY_HOME &&
        !floor_is_guard(floor, thing))
        return true;
    for (size_t neighbour = 0; neighbour < COUNT_OF(neighbours); neighbour++) {
        struct spot next = beside(spot, neighbour);
        if (!floor->seen[next.y][next.x])
            return true;
    }
    return false;
}

/* With no `goal`, it explores. */
static bool find_step(const struct floor *floor, const struct spot *goal, enum passage passage,
                      struct spot *next)
{
    struct search search;
    search_from_party(floor, passage, &search);
    for (int i = 1; i < search.count; i++) {
        if (goal != NULL ? spot_equal(search.order[i], *goal)
                         : is_worth_a_visit(floor, search.order[i])) {
            *next = search.order[i];
            while (search.distances[next->y][next->x] > 1)
                *next = step_back(floor, &search, *next);
            return true;
        }
    }
    return false;
}

bool floor_step_towards(const struct floor *floor, struct spot goal, struct spot *next)
{
    return find_step(floor, &goal, PASS_SEEN_AND_SAFE, next) ||
           find_step(floor, &goal, PASS_SEEN, next);
}

bool floor_step_exploring(const struct floor *floor, struct spot *next)
{
    return find_step(floor, NULL, PASS_SEEN_AND_SAFE, next) ||
           find_step(floor, NULL, PASS_SEEN, next);
}
