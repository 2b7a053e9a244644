/* Builds the dungeon from checked JSON, and finds what could not be played in it. */
#include <string.h>

#include "common/content/draft.h"
#include "common/content/values.h"

static int read_word(const struct json *json, const char *key, const char *const *words,
                     int fallback)
{
    for (int i = 0; words[i] != NULL; i++) {
        if (strcmp(words[i], values_text(json, key)) == 0) {
            return i;
        }
    }
    return fallback;
}

static struct pack read_pack(const struct json *json, const struct battle_definitions *all,
                             enum rarity rarity)
{
    struct pack pack = {
        .id = values_text(json, "id"),
        .name = values_text(json, "name"),
        .rarity = (enum rarity)read_word(json, "rarity", rarity_words, (int)rarity),
        .weight = json_get_int(json, "weight", 1),
        .extra_levels = json_get_int(json, "extra_levels", 0),
    };
    JSON_EACH (kind, json_get(json, "enemies")) {
        pack.kinds[pack.kind_count++] = definitions_find_sheet(all, json_string(kind, ""));
    }
    return pack;
}

static void read_pools(const struct json *json, struct region *region,
                       const struct battle_definitions *all, struct area *area)
{
    const struct terrain **feature =
        values_allocate(region, json_get(json, "features"), sizeof *feature, &area->feature_count);
    area->features = feature;
    JSON_EACH (id, json_get(json, "features")) {
        *feature++ = definitions_find_terrain(all, json_string(id, ""));
    }
    struct pack *pack =
        values_allocate(region, json_get(json, "packs"), sizeof *pack, &area->pack_count);
    area->packs = pack;
    JSON_EACH (entry, json_get(json, "packs")) {
        *pack++ = read_pack(entry, all, RARITY_COMMON);
    }
    struct treasure *treasure = values_allocate(region, json_get(json, "treasures"),
                                                sizeof *treasure, &area->treasure_count);
    area->treasures = treasure;
    JSON_EACH (entry, json_get(json, "treasures")) {
        *treasure++ = (struct treasure){values_text(entry, "id"), json_get_int(entry, "weight", 1)};
    }
}

static struct area read_area(const struct json *json, struct region *region,
                             const struct battle_definitions *all)
{
    struct area area = {
        .id = values_text(json, "id"),
        .name = values_text(json, "name"),
        .description = values_text(json, "description"),
        .first_depth = json_get_int(json, "first_depth", 1),
        .level = json_get_int(json, "level", 1),
        .pack_size = json_get_int(json, "pack_size", 1),
        .rate = json_get_int(json, "rate", 1),
        .shell_rate = json_get_int(json, "shell_rate", 1),
        .jp = json_get_int(json, "jp", 0),
        .xp_percent = json_get_int(json, "xp_percent", 0),
        .gold_percent = json_get_int(json, "gold_percent", 0),
        .chest_gold = json_get_int(json, "chest_gold", 0),
        .policy =
            (enum battle_policy)read_word(json, "policy", battle_policy_words, POLICY_TACTICAL),
        .ambush_status = definitions_find_status(all, values_text(json, "ambush_status")),
        .lingering_status = definitions_find_status(all, values_text(json, "lingering_status")),
        .ground = definitions_find_terrain(all, values_text(json, "ground")),
        .wall = definitions_find_terrain(all, values_text(json, "wall")),
    };
    read_pools(json, region, all, &area);
    return area;
}

static void check_area(struct draft *draft, const struct area *area)
{
    struct entry entry = {"areas", area->id};
    if (area->ground->blocks_movement || terrain_is_hazard(area->ground)) {
        draft_fault(draft, entry, ".ground: golems start on it, so it must be safe to stand on.");
    }
    for (int i = 0; i < area->pack_count; i++) {
        if (area_find_pack(area, area->packs[i].id) != &area->packs[i]) {
            draft_fault(draft, entry, ".packs[%d].id: an earlier pack of the area has that id.", i);
        }
    }
}

static struct dungeon_quest read_quest(const struct json *json, struct region *region)
{
    struct dungeon_quest quest = {
        .id = values_text(json, "id"),
        .name = values_text(json, "name"),
        .description = values_text(json, "description"),
        .after = json_get_string(json, "after", NULL),
        .deed = (enum deed)read_word(json, "deed", deed_words, DEED_WIN),
        .count = json_get_int(json, "count", 1),
        .gold = json_get_int(json, "gold", 0),
    };
    if (quest.deed == DEED_LAIR || quest.deed == DEED_CURIO) {
        quest.target = json_get_string(json, deed_words[quest.deed], NULL);
    }
    quest.loot = values_loot_list(region, json_get(json, "loot"), &quest.loot_count);
    return quest;
}

static void read_quests(struct draft *draft, struct region *region, struct dungeon *dungeon)
{
    const struct json *list = json_get(draft->root, "dungeon_quests");
    struct dungeon_quest *quest =
        values_allocate(region, list, sizeof *quest, &dungeon->quest_count);
    dungeon->quests = quest;
    JSON_EACH (json, list) {
        *quest = read_quest(json, region);
        bool can_open = quest->after == NULL;
        for (const struct dungeon_quest *earlier = dungeon->quests; earlier < quest && !can_open;
             earlier++) {
            can_open = strcmp(earlier->id, quest->after) == 0;
        }
        if (!can_open) {
            draft_fault(draft, (struct entry){"dungeon_quests", quest->id},
                        ".after: that quest must come earlier in the list.");
        }
        quest++;
    }
}

void draft_read_dungeon(struct draft *draft, struct region *region, struct content *content)
{
    struct dungeon *dungeon = &content->dungeon;
    const struct json *list = json_get(draft->root, "areas");
    struct area *area = values_allocate(region, list, sizeof *area, &dungeon->area_count);
    dungeon->areas = area;
    JSON_EACH (json, list) {
        *area = read_area(json, region, content->definitions);
        check_area(draft, area++);
    }
    list = json_get(draft->root, "lairs");
    struct lair *lair = values_allocate(region, list, sizeof *lair, &dungeon->lair_count);
    dungeon->lairs = lair;
    JSON_EACH (json, list) {
        *lair++ = (struct lair){read_pack(json, content->definitions, RARITY_LAIR),
                                values_text(json, "description"), json_get_int(json, "depth", 1),
                                json_get_boolean(json, "guards_stairs", false)};
    }
    list = json_get(draft->root, "curios");
    struct curio *curio = values_allocate(region, list, sizeof *curio, &dungeon->curio_count);
    dungeon->curios = curio;
    JSON_EACH (json, list) {
        *curio++ = (struct curio){values_text(json, "id"), values_text(json, "name"),
                                  values_text(json, "description"), json_get_int(json, "depth", 1),
                                  json_get_boolean(json, "heals", false)};
    }
    read_quests(draft, region, dungeon);
}
