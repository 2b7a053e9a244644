/* Builds the Workshop's catalogue from checked JSON. Each list is read after those that it names.
 */
#include "common/content/draft.h"
#include "common/content/values.h"

enum {
    DEFAULT_MAX_HELD = 9
};

struct reader {
    const struct json *root;
    struct region *region;
    struct catalogue *catalogue;
};

static const struct ability *find_ability(const struct reader *reader, const char *id)
{
    return definitions_find_ability(reader->catalogue->definitions, id);
}

static struct word_list read_requires(const struct reader *reader, const struct json *json)
{
    return values_words(reader->region, json_get(json, "requires"));
}

static const struct ability *const *read_gifts(const struct reader *reader, const struct json *json,
                                               int *count)
{
    const struct json *list = json_get(json, "gifts");
    const struct ability **gifts = (const struct ability **)values_allocate(
        reader->region, list, sizeof(const struct ability *), count);
    const struct ability **next = gifts;
    JSON_EACH (id, list)
        *next++ = find_ability(reader, json_string(id, ""));
    return gifts;
}

static void read_boosts(const struct reader *reader)
{
    struct catalogue *catalogue = reader->catalogue;
    const struct json *list = json_get(reader->root, "boosts");
    struct boost *boost =
        values_allocate(reader->region, list, sizeof *boost, &catalogue->boost_count);
    catalogue->boosts = boost;
    JSON_EACH (json, list) {
        *boost++ = (struct boost){
            .id = values_text(json, "id"),
            .name = values_text(json, "name"),
            .description = values_text(json, "description"),
            .stats = values_stats(json_get(json, "stats")),
            .jp_cost = json_get_int(json, "jp_cost", 0),
        };
    }
}

static void read_lessons(const struct reader *reader, const struct json *list, struct job *job)
{
    struct lesson *lesson =
        values_allocate(reader->region, list, sizeof *lesson, &job->lesson_count);
    job->lessons = lesson;
    JSON_EACH (json, list) {
        *lesson++ = (struct lesson){
            .ability = find_ability(reader, values_text(json, "ability")),
            .boost = catalogue_find_boost(reader->catalogue, values_text(json, "boost")),
            .requires = read_requires(reader, json),
        };
    }
}

static void read_jobs(const struct reader *reader)
{
    struct catalogue *catalogue = reader->catalogue;
    const struct json *list = json_get(reader->root, "jobs");
    struct job *job = values_allocate(reader->region, list, sizeof *job, &catalogue->job_count);
    catalogue->jobs = job;
    JSON_EACH (json, list) {
        *job = (struct job){
            .id = values_text(json, "id"),
            .name = values_text(json, "name"),
            .description = values_text(json, "description"),
            .role = values_text(json, "role"),
            .tier = json_get_int(json, "tier", 1),
            .requires = read_requires(reader, json),
            .stats = values_stats(json_get(json, "stats")),
            .attack = find_ability(reader, values_text(json, "attack")),
        };
        read_lessons(reader, json_get(json, "lessons"), job++);
    }
}

static void read_forms(const struct reader *reader)
{
    struct catalogue *catalogue = reader->catalogue;
    const struct json *list = json_get(reader->root, "forms");
    struct form *form = values_allocate(reader->region, list, sizeof *form, &catalogue->form_count);
    catalogue->forms = form;
    JSON_EACH (json, list) {
        *form = (struct form){
            .id = values_text(json, "id"),
            .name = values_text(json, "name"),
            .description = values_text(json, "description"),
            .element =
                definitions_find_element(catalogue->definitions, values_text(json, "element")),
            .base = values_stats(json_get(json, "base")),
            .growth = values_stats(json_get(json, "growth")),
            .tags = values_words(reader->region, json_get(json, "tags")),
            .requires = read_requires(reader, json),
            .job = catalogue_find_job(catalogue, values_text(json, "job")),
            .spirit = json_get_int(json, "spirit", 0),
        };
        form->gifts = read_gifts(reader, json, &form->gift_count);
        form++;
    }
}

static struct traits read_traits(const struct json *json)
{
    return (struct traits){
        .double_strike = json_get_boolean(json, "double_strike", false),
        .counter = json_get_boolean(json, "counter", false),
        .revive = json_get_boolean(json, "revive", false),
        .status_ward = json_get_boolean(json, "status_ward", false),
        .immovable = json_get_boolean(json, "immovable", false),
        .regeneration_percent = json_get_int(json, "regeneration_percent", 0),
        .evasion_percent = json_get_int(json, "evasion_percent", 0),
    };
}

static void read_rings(const struct reader *reader)
{
    struct catalogue *catalogue = reader->catalogue;
    const struct json *list = json_get(reader->root, "rings");
    struct ring *ring = values_allocate(reader->region, list, sizeof *ring, &catalogue->ring_count);
    catalogue->rings = ring;
    JSON_EACH (json, list) {
        *ring++ = (struct ring){
            .id = values_text(json, "id"),
            .name = values_text(json, "name"),
            .description = values_text(json, "description"),
            .price = json_get_int(json, "price", 0),
            .requires = read_requires(reader, json),
            .stats = values_stats(json_get(json, "stats")),
            .traits = read_traits(json_get(json, "traits")),
            .gold_percent = json_get_int(json, "gold_percent", 0),
            .chest_percent = json_get_int(json, "chest_percent", 0),
        };
    }
}

static void read_grades(const struct reader *reader, const struct json *list,
                        struct consumable *consumable)
{
    struct consumable_grade *grade =
        values_allocate(reader->region, list, sizeof *grade, &consumable->grade_count);
    consumable->grades = grade;
    JSON_EACH (json, list) {
        *grade++ = (struct consumable_grade){
            .level = json_get_int(json, "level", 1),
            .price = json_get_int(json, "price", 0),
            .item =
                definitions_find_item(reader->catalogue->definitions, values_text(json, "item")),
        };
    }
}

static void read_consumables(const struct reader *reader)
{
    struct catalogue *catalogue = reader->catalogue;
    const struct json *list = json_get(reader->root, "consumables");
    struct consumable *consumable =
        values_allocate(reader->region, list, sizeof *consumable, &catalogue->consumable_count);
    catalogue->consumables = consumable;
    JSON_EACH (json, list) {
        consumable->id = values_text(json, "id");
        consumable->requires = read_requires(reader, json);
        consumable->max_held = json_get_int(json, "max_held", DEFAULT_MAX_HELD);
        read_grades(reader, json_get(json, "grades"), consumable++);
    }
}

static void read_starters(const struct reader *reader, const struct json *list)
{
    struct catalogue *catalogue = reader->catalogue;
    struct starter *starter =
        values_allocate(reader->region, list, sizeof *starter, &catalogue->starter_count);
    catalogue->starters = starter;
    JSON_EACH (json, list) {
        starter->name = values_text(json, "name");
        starter->form = catalogue_find_form(catalogue, values_text(json, "form"));
        starter->job = catalogue_find_job(catalogue, values_text(json, "job"));
        starter->gifts = read_gifts(reader, json, &starter->gift_count);
        starter++;
    }
}

static void read_settings(const struct reader *reader, const struct json *game)
{
    struct catalogue *catalogue = reader->catalogue;
    for (int slot = 0; slot < GEAR_SLOT_COUNT; slot++) {
        const struct json *json = json_get(game, gear_slot_words[slot]);
        catalogue->gear[slot] = (struct gear){
            .name = values_text(json, "name"),
            .description = values_text(json, "description"),
            .growth = values_stats(json_get(json, "growth")),
            .base_price = json_get_int(json, "base_price", 0),
            .price_per_level = json_get_int(json, "price_per_level", 0),
        };
    }
    read_starters(reader, json_get(game, "starters"));
    catalogue->starting_loot = values_loot_list(reader->region, json_get(game, "starting_loot"),
                                                &catalogue->starting_loot_count);
    catalogue->starting_tags = values_words(reader->region, json_get(game, "starting_tags"));
    catalogue->starting_gold = json_get_int(game, "starting_gold", 0);
    catalogue->party_size = json_get_int(game, "party_size", 0);
    catalogue->forge_level_gap = json_get_int(game, "forge_level_gap", 0);
}

void draft_read_catalogue(struct draft *draft, struct region *region, struct content *content)
{
    const struct reader reader = {draft->root, region, &content->catalogue};
    content->catalogue.definitions = content->definitions;
    read_boosts(&reader);
    read_jobs(&reader);
    read_forms(&reader);
    read_rings(&reader);
    read_consumables(&reader);
    read_settings(&reader, json_get(draft->root, "game"));
}
