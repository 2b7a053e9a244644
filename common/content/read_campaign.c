/* Builds the maps, the stages and the tuning from checked JSON. */
#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/codec/battle/map.h"
#include "common/content/draft.h"
#include "common/content/values.h"
#include "common/rules/workshop/tags.h"

enum {
    DEFAULT_CHEST_PERCENT = 25
};

const char *const difficulty_words[] = {"easy", "normal", "hard", NULL};

static struct tile read_tile(const struct json *json)
{
    return tile_at(json_get_int(json, "x", 0), json_get_int(json, "y", 0));
}

static const struct terrain *find_glyph(const struct battle_definitions *all, const char *glyph)
{
    for (int i = 0; i < all->terrain_count; i++) {
        if (all->terrains[i].glyph != NULL && strcmp(all->terrains[i].glyph, glyph) == 0)
            return &all->terrains[i];
    }
    return NULL;
}

/* A copy of the map whose legend also has the characters that stand for a terrain's own glyph. */
static struct json *complete_legend(const struct json *map, const struct battle_definitions *all)
{
    struct json *copy = json_copy(map);
    struct json *legend = json_edit(copy, "legend");
    if (legend == NULL)
        legend = json_add_object(copy, "legend");
    JSON_EACH (row, json_get(map, "rows")) {
        for (const char *cell = json_string(row, ""); *cell != '\0'; cell++) {
            const char glyph[] = {*cell, '\0'};
            const struct terrain *terrain = find_glyph(all, glyph);
            if (terrain != NULL && json_get(legend, glyph) == NULL)
                json_add_string(legend, glyph, terrain->id);
        }
    }
    return copy;
}

static void read_map(struct draft *draft, const struct json *json,
                     const struct battle_definitions *all, struct named_map *map)
{
    static const char *const start_keys[BATTLE_SIDES] = {"starts", "rival_starts"};
    map->id = values_text(json, "id");
    map->name = values_text(json, "name");
    map->description = values_text(json, "description");
    map->is_versus = json_get(json, start_keys[1]) != NULL;
    for (int side = 0; side < BATTLE_SIDES; side++) {
        struct tile *next = map->starts[side];
        JSON_EACH (tile, json_get(json, start_keys[side]))
            *next++ = read_tile(tile);
    }
    struct problem problem;
    if (!map_decode(json, all, &map->grid, &problem)) {
        map->grid = (struct battle_map){0};
        draft_fault(draft, (struct entry){"maps", map->id}, ": %s.", problem.text);
    }
}

static void read_maps(struct draft *draft, struct region *region, struct content *content)
{
    struct json *maps = json_new_array();
    JSON_EACH (json, json_get(draft->root, "maps"))
        json_add(maps, NULL, complete_legend(json, content->definitions));
    json_set(draft->root, "maps", maps);

    struct named_map *map = values_allocate(region, maps, sizeof *map, &content->map_count);
    content->maps = map;
    JSON_EACH (json, maps)
        read_map(draft, json, content->definitions, map++);
}

static void read_chapters(const struct json *list, struct region *region, struct content *content)
{
    struct chapter *chapter =
        values_allocate(region, list, sizeof *chapter, &content->chapter_count);
    content->chapters = chapter;
    JSON_EACH (json, list)
        *chapter++ = (struct chapter){values_text(json, "id"), values_text(json, "name")};
}

/* A side quest's chapter is its guild. */
static const struct chapter *read_guild(const struct json *guild, struct region *region)
{
    struct chapter *chapter = region_allocate(region, sizeof *chapter);
    *chapter = (struct chapter){values_text(guild, "id"), values_text(guild, "name")};
    return chapter;
}

static const struct chapter *find_chapter(const struct content *content, const char *id)
{
    for (int i = 0; i < content->chapter_count; i++) {
        if (strcmp(content->chapters[i].id, id) == 0)
            return &content->chapters[i];
    }
    return NULL;
}

static enum battle_policy read_policy(const struct json *json)
{
    for (int policy = 0; policy < POLICY_COUNT; policy++) {
        if (strcmp(battle_policy_words[policy], values_text(json, "policy")) == 0)
            return (enum battle_policy)policy;
    }
    return POLICY_TACTICAL;
}

static void read_fight(const struct content *content, const struct json *stage,
                       const struct json *json, struct fight *fight)
{
    fight->intro = values_text(json, "intro");
    fight->map = content_find_map(content, json_get_string(json, "map", values_text(stage, "map")));
    JSON_EACH (enemy, json_get(json, "enemies")) {
        fight->enemies[fight->enemy_count++] = (struct fight_enemy){
            .kind = definitions_find_sheet(content->definitions, values_text(enemy, "enemy")),
            .at = read_tile(json_get(enemy, "at")),
            .level = json_get_int(enemy, "level", json_get_int(stage, "level", 1)),
            .min_golems = json_get_int(enemy, "min_golems", 1),
            .policy = read_policy(enemy),
        };
    }
}

static void name_fights(struct region *region, struct stage *stage)
{
    for (int i = 0; i < stage->fight_count; i++) {
        char *title = memory_format("%s %d/%d", stage->name, i + 1, stage->fight_count);
        stage->fights[i].title =
            stage->fight_count > 1 ? region_copy_text(region, title) : stage->name;
        free(title);
    }
}

static void read_stage(const struct content *content, const struct json *json,
                       struct region *region, struct stage *stage)
{
    *stage = (struct stage){
        .id = values_text(json, "id"),
        .name = values_text(json, "name"),
        .chapter = find_chapter(content, values_text(json, "chapter")),
        .level = json_get_int(json, "level", 1),
        .story = values_words(region, json_get(json, "story")),
        .hints = values_words(region, json_get(json, "hints")),
        .epilogue = values_words(region, json_get(json, "epilogue")),
        .ending = values_words(region, json_get(json, "ending")),
        .jp = json_get_int(json, "jp", 0),
        .chest = values_loot(json_get(json, "chest")),
        .chest_percent = json_get_int(json, "chest_percent", DEFAULT_CHEST_PERCENT),
    };
    JSON_EACH (fight, json_get(json, "fights"))
        read_fight(content, json, fight, &stage->fights[stage->fight_count++]);
    name_fights(region, stage);
}

static void read_milestone(const struct json *json, struct region *region,
                           struct milestone *milestone)
{
    *milestone = (struct milestone){
        .id = values_text(json, "id"),
        .name = values_text(json, "name"),
        .requires = values_words(region, json_get(json, "requires")),
        .grants = values_words(region, json_get(json, "grants")),
        .guild = json_get_string(json, "guild", NULL),
        .standing = json_get_int(json, "standing", 0),
        .is_final = json_count(json_get(json, "ending")) > 0,
    };
    milestone->prizes = values_loot_list(region, json_get(json, "prizes"), &milestone->prize_count);
}

/* A copy of the stages in which each says what opens it: by default, a win at the one before. */
static struct json *complete_requirements(const struct json *stages)
{
    struct json *copies = json_new_array();
    const char *previous = NULL;
    JSON_EACH (stage, stages) {
        struct json *copy = json_add(copies, NULL, json_copy(stage));
        if (json_get(stage, "requires") == NULL) {
            struct json *tags = json_add_array(copy, "requires");
            if (previous != NULL)
                json_add_string(tags, NULL, tag_for_cleared_stage(previous).word);
        }
        previous = values_text(stage, "id");
    }
    return copies;
}

static void read_stages(struct draft *draft, struct region *region, struct content *content)
{
    const struct json *lists[] = {
        json_set(draft->root, "stages", complete_requirements(json_get(draft->root, "stages"))),
        json_get(draft->root, "side_quests"),
    };
    size_t count = json_count(lists[0]) + json_count(lists[1]);
    struct stage *stage = region_allocate(region, count * sizeof *stage);
    struct milestone *milestone = region_allocate(region, count * sizeof *milestone);
    content->stages = stage;
    content->stage_count = (int)json_count(lists[0]);
    content->catalogue.milestones = milestone;
    content->catalogue.milestone_count = (int)count;
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        JSON_EACH (json, lists[i]) {
            read_stage(content, json, region, stage);
            read_milestone(json, region, milestone);
            if (milestone->guild != NULL)
                stage->chapter = read_guild(
                    draft_find(json_get(draft->root, "guilds"), milestone->guild), region);
            stage++->milestone = milestone++;
        }
    }
}

static struct tuning read_tuning(const struct battle_definitions *all, const struct json *game)
{
    const struct json *versus = json_get(game, "versus");
    struct tuning tuning = {
        .enemy_growth_percent = values_stats(json_get(game, "enemy_growth_percent")),
        .versus.ranked_level = json_get_int(versus, "ranked_level", 1),
        .versus.jp = json_get_int(versus, "jp", 0),
        .versus.xp_per_level = json_get_int(versus, "xp_per_level", 0),
        .versus.gold_per_level = json_get_int(versus, "gold_per_level", 0),
        .versus.second_side_status =
            definitions_find_status(all, values_text(versus, "second_side_status")),
        .loss_percent = json_get_int(game, "loss_percent", 0),
        .sync_margin = json_get_int(game, "sync_margin", 0),
    };
    for (int i = 0; i < DIFFICULTY_COUNT; i++) {
        const struct json *json = json_get(json_get(game, "difficulties"), difficulty_words[i]);
        tuning.difficulties[i] = (struct difficulty_tuning){
            .hp_percent = json_get_int(json, "hp_percent", 0),
            .power_percent = json_get_int(json, "power_percent", 0),
            .reward_percent = json_get_int(json, "reward_percent", 0),
        };
    }
    return tuning;
}

void draft_read_campaign(struct draft *draft, struct region *region, struct content *content)
{
    read_maps(draft, region, content);
    read_chapters(json_get(draft->root, "chapters"), region, content);
    read_stages(draft, region, content);
    content->tuning = read_tuning(content->definitions, json_get(draft->root, "game"));
}
