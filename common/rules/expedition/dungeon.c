/* What each depth holds, and the rolls for encounters and chests. */
#include "common/rules/expedition/dungeon.h"

#include <string.h>

enum {
    CHEST_TREASURE_PERCENT = 50,
    CHEST_GOLD_SPREAD_PERCENT = 25,
    CHEST_GOLD_PERCENT_PER_FLOOR = 10
};

const char *const rarity_words[] = {"common", "rare", "legendary", "lair", NULL};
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

const struct lair *dungeon_find_lair(const struct dungeon *dungeon, const char *id)
{
    for (int i = 0; i < dungeon->lair_count; i++)
        if (strcmp(dungeon->lairs[i].pack.id, id) == 0)
            return &dungeon->lairs[i];
    return NULL;
}

const struct curio *dungeon_find_curio(const struct dungeon *dungeon, const char *id)
{
    for (int i = 0; i < dungeon->curio_count; i++)
        if (strcmp(dungeon->curios[i].id, id) == 0)
            return &dungeon->curios[i];
    return NULL;
}

const struct pack *area_find_pack(const struct area *area, const char *id)
{
    for (int i = 0; i < area->pack_count; i++)
        if (strcmp(area->packs[i].id, id) == 0)
            return &area->packs[i];
    return NULL;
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

bool dungeon_roll_encounter(struct dice dice, int steps, int rate)
{
    return dungeon_roll(dice, rate) < steps;
}

const struct pack *area_roll_pack(const struct area *area, struct dice dice)
{
    /* Each takes the place of the choice so far with its share of the weight so far. */
    const struct pack *chosen = area->packs;
    for (int i = 0, total = 0; i < area->pack_count; i++) {
        total += area->packs[i].weight;
        chosen = dungeon_roll(dice, total) < area->packs[i].weight ? &area->packs[i] : chosen;
    }
    return chosen;
}

struct chest area_roll_chest(const struct area *area, int depth, int luck_percent, struct dice dice)
{
    int percent = 100 - CHEST_GOLD_SPREAD_PERCENT +
                  dungeon_roll(dice, 2 * CHEST_GOLD_SPREAD_PERCENT + 1) +
                  CHEST_GOLD_PERCENT_PER_FLOOR * floors_into(area, depth);
    struct chest chest = {.gold = area->chest_gold * percent / 100};
    if (dungeon_roll(dice, 100) >= CHEST_TREASURE_PERCENT + luck_percent)
        return chest;
    for (int i = 0, total = 0; i < area->treasure_count; i++) {
        const struct treasure *treasure = &area->treasures[i];
        total += treasure->weight;
        if (dungeon_roll(dice, total) < treasure->weight) {
            bool is_gear = gear_find_slot(treasure->id) != GEAR_SLOT_COUNT;
            chest.loot = (struct loot){treasure->id, is_gear ? area_level_at(area, depth) : 1};
        }
    }
    return chest;
}
