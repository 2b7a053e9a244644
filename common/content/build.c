/* Builds content from checked JSON: the tables do the reading, and this adds what one entry takes
 * from another. Defaults of that kind are written into the JSON too, for `content.get`. */
#include <string.h>

#include "common/codec/battle/map.h"
#include "common/content/draft.h"
#include "common/content/shapes.h"
#include "common/rules/workshop/tags.h"

const char *const difficulty_words[] = {"easy", "normal", "hard", NULL};

static const struct terrain *find_glyph(const struct battle_definitions *all, const char *glyph)
{
    for (int i = 0; i < all->terrain_count; i++)
        if (strcmp(all->terrains[i].glyph, glyph) == 0)
            return &all->terrains[i];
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

static void lay_out_maps(struct draft *draft, struct content *content)
{
    struct json *maps = json_new_array();
    struct named_map *map = (struct named_map *)content->maps;
    JSON_EACH (written, json_get(draft->root, "maps")) {
        const struct json *json =
            json_add(maps, NULL, complete_legend(written, content->definitions));
        map->is_versus = json_get(json, "rival_starts") != NULL;
        struct problem problem;
        if (!map_decode(json, content->definitions, &map->grid, &problem)) {
            map->grid = (struct battle_map){0};
            draft_fault(draft, (struct entry){"maps", map->id}, ": %s.", problem.text);
        }
        map++;
    }
    json_set(draft->root, "maps", maps);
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
        previous = json_get_string(stage, "id", "");
    }
    return copies;
}

/* A battle takes its map and its enemies' level from its stage, unless it has its own. */
static void complete_fights(struct stage *stage, const struct named_map *map, struct region *region)
{
    for (int i = 0; i < stage->fight_count; i++) {
        struct fight *fight = &stage->fights[i];
        fight->title = stage->fight_count > 1 ? region_format(region, "%s %d/%d", stage->name,
                                                              i + 1, stage->fight_count)
                                              : stage->name;
        if (fight->map == NULL)
            fight->map = map;
        for (int enemy = 0; enemy < fight->enemy_count; enemy++)
            if (fight->enemies[enemy].level == 0)
                fight->enemies[enemy].level = stage->level;
    }
}

static bool read_stage(struct reader *reader, const struct json *json, struct stage *stage,
                       struct milestone *milestone)
{
    const struct content *content = reader->context;
    if (!fields_read(reader, stage_fields, json, stage) ||
        !fields_read(reader, milestone_fields, json, milestone))
        return false;
    stage->milestone = milestone;
    milestone->medal_count = stage->medal_count;
    for (int i = 0; i < stage->medal_count; i++)
        milestone->medal_names[i] = stage->medals[i].name;
    milestone->is_final = stage->ending.count > 0;
    complete_fights(stage, content_find_map(content, json_get_string(json, "map", "")),
                    reader->region);
    if (milestone->guild != NULL) {
        const struct guild *guild =
            long_game_find_guild(&content->catalogue.long_game, milestone->guild);
        struct chapter *chapter = region_allocate(reader->region, sizeof *chapter);
        *chapter = (struct chapter){guild->id, guild->name};
        stage->chapter = chapter;
    }
    return true;
}

static bool read_stages(struct draft *draft, struct reader *reader, struct content *content)
{
    const struct json *lists[] = {
        json_set(draft->root, "stages", complete_requirements(json_get(draft->root, "stages"))),
        json_get(draft->root, "side_quests"),
    };
    size_t count = json_count(lists[0]) + json_count(lists[1]);
    struct stage *stage = region_allocate(reader->region, count * sizeof *stage);
    struct milestone *milestone = region_allocate(reader->region, count * sizeof *milestone);
    content->stages = stage;
    content->stage_count = (int)json_count(lists[0]);
    content->catalogue.milestones = milestone;
    content->catalogue.milestone_count = (int)count;
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        JSON_EACH (json, lists[i])
            if (!read_stage(reader, json, stage++, milestone++))
                return false;
    }
    return true;
}

static bool read_features(struct reader *reader, const struct json *list, struct long_game *game)
{
    for (int kind = 0; kind < FEATURE_COUNT; kind++) {
        const struct json *json = draft_find(list, feature_words[kind]);
        game->features[kind].description = "";
        if (json != NULL && !fields_read(reader, feature_fields, json, &game->features[kind]))
            return false;
    }
    return true;
}

bool draft_build(struct draft *draft, struct region *region, struct content *content)
{
    struct reader reader = content_reader(content, region);
    content->catalogue.definitions = content->definitions;
    if (fields_read(&reader, content_fields, draft->root, content) &&
        read_features(&reader, json_get(draft->root, "features"), &content->catalogue.long_game) &&
        read_stages(draft, &reader, content)) {
        lay_out_maps(draft, content);
        return true;
    }
    struct problem problem;
    reader_report(&reader, "The content", &problem);
    draft_fault_in(draft, draft->source, "%s.", problem.text);
    return false;
}
