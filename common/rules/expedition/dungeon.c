/* What each depth holds, and the rolls for encounters and chests. */
#include "common/rules/expedition/dungeon.h"

#include "common/rules/battle/numbers.h"

enum {
    CHEST_TREASURE_PERCENT = 50,
    CHEST_GOLD_SPREAD_PERCENT = 25,
    CHEST_GOLD_PERCENT_PER_FLOOR = 10
};

const char *const rarity_words[] = {"common", "rare", "legendary", "lair", NULL};
const char *const landmark_kind_words[] = {"rest", "shrine", "merchant", "event", NULL};
const char *const deed_words[] = {"win",  "ambush",    "run",    "bribe", "chest", "use", "depth",
                                  "bank", "tombstone", "legend", "lair",  "curio", NULL};

const struct area *dungeon_area_at(const struct dungeon *dungeon, int depth)
{
    const struct area *found = dungeon->areas;
    for (const struct area *area = found; area < dungeon->areas + dungeon->area_count; area++) {
        bool is_better = area->first_depth <= depth
                             ? found->first_depth > depth || area->first_depth >= found->first_depth
                             : area->first_depth < found->first_depth;
        found = is_better ? area : found;
    }
    return found;
}

/* Every entry begins with its id, so one search serves them all. */
static const void *find(const void *entries, int count, size_t size, const char *id)
{
    for (const char *entry = entries; count-- > 0; entry += size)
        if (strcmp(*(const char *const *)(const void *)entry, id) == 0)
            return entry;
    return NULL;
}

#define FIND(entries, count, id) find(entries, count, sizeof *(entries), id)

const struct lair *dungeon_find_lair(const struct dungeon *dungeon, const char *id)
{
    return FIND(dungeon->lairs, dungeon->lair_count, id);
}

const struct curio *dungeon_find_curio(const struct dungeon *dungeon, const char *id)
{
    return FIND(dungeon->curios, dungeon->curio_count, id);
}

const struct relic *dungeon_find_relic(const struct dungeon *dungeon, const char *id)
{
    return FIND(dungeon->relics, dungeon->relic_count, id);
}

const struct landmark *dungeon_find_landmark(const struct dungeon *dungeon, const char *id)
{
    return FIND(dungeon->landmarks, dungeon->landmark_count, id);
}

const struct elite *dungeon_find_elite(const struct dungeon *dungeon, const char *id)
{
    return FIND(dungeon->elites, dungeon->elite_count, id);
}

const struct pack *area_find_pack(const struct area *area, const char *id)
{
    return FIND(area->packs, area->pack_count, id);
}

const struct lair *dungeon_find_guard(const struct dungeon *dungeon, int depth)
{
    FOR_EACH (lair, lair, dungeon->lairs, dungeon->lair_count)
        if (lair->guards_stairs && lair->depth == depth)
            return lair;
    return NULL;
}

struct ascension dungeon_rules_at(const struct dungeon *dungeon, int ascension)
{
    struct ascension all = {0};
    FOR_EACH (ascension, level, dungeon->ascensions, lesser(ascension, dungeon->ascension_count)) {
        all.more_elites += level->more_elites;
        all.fewer_choices += level->fewer_choices;
        all.healing_percent += level->healing_percent;
        all.price_percent += level->price_percent;
        all.is_dark |= level->is_dark;
    }
    return all;
}

static int floors_into(const struct area *area, int depth)
{
    return depth > area->first_depth ? depth - area->first_depth : 0;
}

int area_level_at(const struct area *area, int depth)
{
    int level = area->level + floors_into(area, depth);
    return level < GOLEM_MAX_LEVEL ? level : GOLEM_MAX_LEVEL;
}

int area_strength_at(const struct area *area, int depth)
{
    return lesser(area->strength + area->strength_per_floor * floors_into(area, depth),
                  BATTLE_MAX_PERCENT);
}

int area_gold_at(const struct area *area, int depth, int percent)
{
    int64_t gold = (int64_t)area->chest_gold * percent *
                   (100 + CHEST_GOLD_PERCENT_PER_FLOOR * floors_into(area, depth));
    return (int)(gold / 100 / 100);
}

int pack_size_at(const struct area *area, const struct pack *pack, int depth)
{
    if (pack->rarity >= RARITY_LEGENDARY)
        return pack->kind_count;
    int size = area->pack_size + floors_into(area, depth) / FLOORS_PER_EXTRA_ENEMY;
    return size < PACK_MAX_SIZE ? size : PACK_MAX_SIZE;
}

int dungeon_roll(struct dice dice, int sides)
{
    return dice.roll(dice.context, ROLL_HIT, sides);
}

bool dungeon_roll_takes(struct dice dice, int weight, int *total)
{
    *total += weight;
    return dungeon_roll(dice, *total) < weight;
}

bool dungeon_roll_encounter(struct dice dice, int steps, int rate)
{
    return dungeon_roll(dice, rate) < steps;
}

const struct pack *area_roll_pack(const struct area *area, struct dice dice)
{
    const struct pack *chosen = area->packs;
    int total = 0;
    FOR_EACH (pack, pack, area->packs, area->pack_count)
        chosen = dungeon_roll_takes(dice, pack->weight, &total) ? pack : chosen;
    return chosen;
}

struct chest area_roll_chest(const struct area *area, int depth, int luck_percent, struct dice dice)
{
    int percent =
        100 - CHEST_GOLD_SPREAD_PERCENT + dungeon_roll(dice, 2 * CHEST_GOLD_SPREAD_PERCENT + 1);
    struct chest chest = {.gold = area_gold_at(area, depth, percent)};
    if (dungeon_roll(dice, 100) >= CHEST_TREASURE_PERCENT + luck_percent)
        return chest;
    for (int i = 0, total = 0; i < area->treasure_count; i++) {
        const struct treasure *treasure = &area->treasures[i];
        if (dungeon_roll_takes(dice, treasure->weight, &total)) {
            bool is_gear = gear_find_slot(treasure->id) != GEAR_SLOT_COUNT;
            chest.loot = (struct loot){treasure->id, is_gear ? area_level_at(area, depth) : 1};
        }
    }
    return chest;
}
