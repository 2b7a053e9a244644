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

static const char *map_objective_problem(const struct named_map *map)
{
    if (map->objective.kind != OBJECTIVE_DEFEAT && !map->is_versus)
        return "Only a versus map has one; a stage's fight has its own.";
    if (!tile_set_is_empty(tile_set_minus(map->objective.tiles, walkable_tiles(map))))
        return "There is no way to one of its tiles.";
    return objective_problem(&(struct battle_setup){.map = map->grid, .objective = map->objective});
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
    const char *cause = map_objective_problem(map);
    if (cause != NULL)
        draft_fault(draft, (struct entry){"maps", map->id}, ".objective: %s", cause);
}

/* Asks the rules, about the fight as a lone golem would meet it. */
static const char *fight_objective_problem(const struct fight *fight)
{
    struct setup_unit units[FIGHT_MAX_UNITS];
    struct battle_setup setup = {
        .map = fight->map->grid, .objective = fight->objective, .units = units};
    FOR_EACH (fight_enemy, enemy, fight->enemies, fight->enemy_count)
        if (enemy->min_golems == 1)
            units[setup.unit_count++] =
                (struct setup_unit){.sheet = *enemy->kind, .part = enemy->part};
    if (!tile_set_is_empty(tile_set_minus(fight->objective.tiles, walkable_tiles(fight->map))))
        return "There is no way to one of its tiles.";
    return objective_problem(&setup);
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
    int first_foes = 0;
    for (int i = 0; i < fight->enemy_count; i++) {
        const struct fight_enemy *enemy = &fight->enemies[i];
        bool is_first_foe =
            enemy->arrives == 0 && enemy->part != PART_WARD && !enemy->kind->traits.thing;
        first_foes += is_first_foe;
        meets_one_golem |= is_first_foe && enemy->min_golems == 1;
        struct tile_set later = {{0}};
        const char *cause = take_tile(fight->map, enemy->at, enemy->arrives == 0 ? &taken : &later);
        if (cause != NULL)
            draft_fault(draft, entry, ".fights[%d].enemies[%d].at: %s.", number, i, cause);
    }
    if (!meets_one_golem)
        draft_fault(draft, entry, ".fights[%d].enemies: none comes against a lone golem.", number);
    if (first_foes > BATTLE_MAX_SIDE_UNITS)
        draft_fault(
            draft, entry,
            ".fights[%d].enemies: at most %d fight from the start; give the others an 'arrives'.",
            number, BATTLE_MAX_SIDE_UNITS);
    const char *cause = fight_objective_problem(fight);
    if (cause != NULL)
        draft_fault(draft, entry, ".fights[%d].objective: %s", number, cause);
}

static void check_stage(struct draft *draft, const struct stage *stage)
{
    for (int number = 0; number < stage->fight_count; number++)
        check_fight(draft, stage, number);
    for (int i = 0; i < stage->medal_count; i++)
        if (stage->medals[i].fight > stage->fight_count)
            draft_fault(draft, entry_of_stage(stage->milestone),
                        ".medals[%d].fight: the stage has only %d.", i, stage->fight_count);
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
        check_stage(draft, &content->stages[i]);
}
