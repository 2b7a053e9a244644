/*
 * Makes the built-in content let go of what a mod removes. A mod cannot know what a later release
 * will use an id for, and must go on loading all the same.
 */
#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/content/references.h"

struct search {
    const struct draft *draft;
    const struct json *modded;
    struct position found; /* its depth is 0 until then, and it has no place */
};

void draft_set_aside(struct draft *draft, const char *section, const struct json *entry)
{
    if (draft->set_aside == NULL)
        return;
    struct json *lost = json_add_object(draft->set_aside, NULL);
    json_add_string(lost, "section", section);
    json_add(lost, "entry", json_copy(entry));
}

static bool is_removed(const struct draft *draft, const char *section, const char *id)
{
    return draft_find(json_get(draft->root, section), id) == NULL &&
           draft_find(json_get(draft->built_in, section), id) != NULL;
}

static void note_if_removed(void *context, const struct position *position, const char *target,
                            const char *id)
{
    struct search *search = context;
    const struct draft *draft = search->draft;
    if (search->found.depth > 0)
        return;
    bool is_gone = strcmp(target, "loot") == 0
                       ? is_removed(draft, "rings", id) || is_removed(draft, "consumables", id)
                       : is_removed(draft, target, id);
    bool is_whole_setting = position->depth == 2 && json_type(position->trail[0]) == JSON_OBJECT;
    if (!is_gone || is_whole_setting)
        return;
    char *name = memory_format("%s.%s", position->entry.section, position->entry.id);
    if (json_get(search->modded, name) == NULL) {
        search->found = *position;
        search->found.place = (struct buffer){0};
    }
    free(name);
}

/* The walk lends its trail as constant, but all of it is the draft's own. */
static void cut(const struct position *position, int level)
{
    json_free(json_detach((struct json *)position->trail[level - 1], position->trail[level]));
}

/* Cuts out the least that leaves the entry well formed: an element of a list rather than one of its
 * members, never an emptied list (whose default would take over), and at the last the entry. */
static void let_go(struct draft *draft, const struct position *position)
{
    const struct json *const *trail = position->trail;
    for (int level = position->depth - 1; level >= 2; level--) {
        bool is_part_of_element = json_key(trail[level]) != NULL && level > 2 &&
                                  json_type(trail[level - 2]) == JSON_ARRAY;
        if (is_part_of_element || (json_key(trail[level]) && json_type(trail[level]) == JSON_ARRAY))
            continue;
        cut(position, level);
        if (schema_check(draft->schemas, position->schema, trail[1], NULL))
            return;
    }
    /* A setting that is left misshapen stays, to be reported. */
    if (json_type(trail[0]) == JSON_ARRAY) {
        draft_set_aside(draft, position->entry.section, trail[1]);
        cut(position, 1);
    }
}

void draft_follow_removals(struct draft *draft, const struct json *modded)
{
    while (json_count(draft->set_aside) > 0) {
        struct search search = {.draft = draft, .modded = modded};
        draft_visit(draft,
                    &(struct content_visitor){.reference = note_if_removed, .context = &search});
        if (search.found.depth == 0)
            return;
        let_go(draft, &search.found);
    }
}
