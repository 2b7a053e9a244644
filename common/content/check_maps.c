/* Checks that battles can be fought on the maps: all start on safe ground, and can meet. */
#include "common/content/draft.h"

/* The floor that can be walked to from the first starting tile. */
static struct tile_set walkable_tiles(const struct named_map *map)
{
    struct tile_set reached = tile_set_and(tile_set_of(map->starts[0][0]), map->grid.floor);
    for (int count = 0; count != tile_set_count(reached);) {
        count = tile_set_count(reached);
        reached = tile_set_and(tile_set_grow(reached), map->grid.floor);
    }
    return reached;
}

/* Why nobody can start on the tile; or NULL, and then it is added to `taken`. */
static const char *take_tile(const struct named_map *map, struct tile tile, struct tile_set *taken)
{
    if (!map_contains(&map->grid, tile))
        return "is off the map";
    if (!tile_set_has(map->grid.floor, tile))
        return "cannot be stood on";
    if (tile_set_has(*taken, tile))
        return "is already someone's starting tile";
    if (!tile_set_has(walkable_tiles(map), tile))
        return "has no way through to the first starting tile";
    tile_set_add(taken, tile);
    return NULL;
}

/* A map that could not be read has had its fault reported. */
static bool is_read(const struct named_map *map)
{
    return map->grid.width > 0;
}

static void check_map(struct draft *draft, const struct named_map *map)
{
    if (!is_read(map))
        return;
    struct tile_set taken = {{0}};
    for (int side = 0; side < (map->is_versus ? BATTLE_SIDES : 1); side++) {
        for (int i = 0; i < BATTLE_MAX_SIDE_UNITS; i++) {
            const char *cause = take_tile(map, map->starts[side][i], &taken);
            if (cause != NULL)
                draft_fault(draft, (struct entry){"maps", map->id}, ".%s[%d]: %s.",
                            side == 0 ? "starts" : "rival_starts", i, cause);
        }
    }
}

static void check_fight(struct draft *draft, const struct stage *stage, int number)
{
    const struct entry entry = entry_of_stage(stage->milestone);
    const struct fight *fight = &stage->fights[number];
    if (!is_read(fight->map))
        return;
    struct tile_set taken = {{0}};
    for (int i = 0; i < BATTLE_MAX_SIDE_UNITS; i++)
        tile_set_add(&taken, fight->map->starts[0][i]);

    bool meets_one_golem = false;
    for (int i = 0; i < fight->enemy_count; i++) {
        meets_one_golem |= fight->enemies[i].min_golems == 1;
        const char *cause = take_tile(fight->map, fight->enemies[i].at, &taken);
        if (cause != NULL)
            draft_fault(draft, entry, ".fights[%d].enemies[%d].at: %s.", number, i, cause);
    }
    if (!meets_one_golem)
        draft_fault(draft, entry, ".fights[%d].enemies: none comes against a lone golem.", number);
}

void draft_check_maps(struct draft *draft, const struct content *content)
{
    bool has_versus_map = false;
    for (int i = 0; i < content->map_count; i++) {
        has_versus_map |= content->maps[i].is_versus;
        check_map(draft, &content->maps[i]);
    }
    if (!has_versus_map)
        draft_fault_in(draft, draft->source, "maps: none has rival_starts, which versus needs.");
    for (int i = 0; i < content->catalogue.milestone_count; i++)
        for (int number = 0; number < content->stages[i].fight_count; number++)
            check_fight(draft, &content->stages[i], number);
}
