/* Asks the rules about content. */
#include "server/editor/insights.h"

#include <stdlib.h>

#include "common/base/memory.h"
#include "common/rules/battle/targeting.h"
#include "common/rules/workshop/tags.h"

enum {
    FIELD_WIDTH = 15,
    FIELD_HEIGHT = 9,
    USER_X = 4,
    USER_Y = FIELD_HEIGHT / 2,
    FURTHEST_AIM = 6, /* leaves room for the area around it */
};

static const struct ability *find_ability(const struct battle_definitions *definitions,
                                          const char *id)
{
    const struct ability *ability = definitions_find_ability(definitions, id);
    const struct tech *tech = definitions_find_tech(definitions, id);
    const struct item *item = definitions_find_item(definitions, id);
    return ability != NULL ? ability : tech != NULL ? &tech->ability : item ? &item->ability : NULL;
}

/* The field as rows of text: # is the area, + the range, @ the user, and * the user in the area. */
static struct json *draw_reach(const struct ability *ability)
{
    static const struct terrain ground = {.id = "ground"};
    struct battle *battle = memory_allocate(sizeof *battle);
    if (!map_init(&battle->map, FIELD_WIDTH, FIELD_HEIGHT, &ground))
        abort();
    const struct tile user = {USER_X, USER_Y};
    struct tile_set range = battle_range(battle, user, ability);
    struct tile target = user;
    for (struct tile tile = user; tile.x < FIELD_WIDTH; tile.x++)
        if (tile_set_has(range, tile) && (target.x == USER_X || tile.x <= USER_X + FURTHEST_AIM))
            target = tile;
    struct tile_set area = battle_area(battle, user, ability, target);
    free(battle);

    struct json *rows = json_new_array();
    for (struct tile tile = {0, 0}; tile.y < FIELD_HEIGHT; tile.y++) {
        char row[FIELD_WIDTH + 1] = {0};
        for (tile.x = 0; tile.x < FIELD_WIDTH; tile.x++)
            row[tile.x] = (char)(tile_set_has(area, tile)    ? '#'
                                 : tile_set_has(range, tile) ? '+'
                                                             : '.');
        if (tile.y == USER_Y)
            row[USER_X] = (char)(row[USER_X] == '#' ? '*' : '@');
        json_add_string(rows, NULL, row);
    }
    return rows;
}

struct json *insight_ability(const struct content *content, const char *id)
{
    const struct ability *ability = find_ability(content->definitions, id);
    if (ability == NULL)
        return json_new_null();
    struct json *insight = json_new_object();
    json_add_integer(insight, "jp_cost", ability->jp_cost);
    json_add(insight, "reach", draw_reach(ability));
    return insight;
}

static void describe_job(const struct catalogue *catalogue, const struct job *job,
                         struct json *node)
{
    json_add_string(node, "id", job->id);
    json_add_string(node, "name", job->name);
    json_add_integer(node, "tier", job->tier);
    struct json *needs = json_add_object(node, "needs");
    struct json *tags = json_add_array(node, "tags");
    for (int i = 0; i < job->requires.count; i++) {
        int level;
        const struct job *needed = tag_names_job(catalogue, job->requires.words[i], &level);
        if (needed != NULL)
            json_set(needs, needed->id, json_new_integer(level));
        else
            json_add_string(tags, NULL, job->requires.words[i]);
    }
    struct json *forms = json_add_array(node, "forms");
    for (int i = 0; i < catalogue->form_count; i++)
        if (form_can_reach_job(catalogue, &catalogue->forms[i], job))
            json_add_string(forms, NULL, catalogue->forms[i].name);
}

struct json *insight_job_tree(const struct content *content)
{
    struct json *jobs = json_new_array();
    for (int i = 0; i < content->catalogue.job_count; i++)
        describe_job(&content->catalogue, &content->catalogue.jobs[i], json_add_object(jobs, NULL));
    return jobs;
}
