/*
 * Puts something well formed in the place of each faulty value, once that has been reported. Its
 * entry can then stay, and be checked for meaning in the same run, as can those that depend on it.
 * Content that needed this is never played.
 */
#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/base/nearest.h"
#include "common/base/text.h"
#include "common/content/references.h"

enum {
    SHAPE_PASSES = 4 /* a missing value may become a number, then a text, and then fit */
};

static bool begins(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

/* Frees `key`'s old value, if it has one. A NULL `value` only takes that away. */
static void replace(struct json *parent, const struct json *old, const char *key,
                    struct json *value)
{
    if (value == NULL)
        json_free(json_detach(parent, old));
    else if (json_type(parent) == JSON_OBJECT)
        json_set(parent, key, value);
    else
        json_replace(parent, old, value);
}

/* Where a path such as "jobs[3].tier" leads. */
struct spot {
    struct json *parent;
    const struct json *value; /* NULL if it is missing */
    char key[SCHEMA_PATH_SIZE];
    int depth;
};

static struct spot find_spot(struct json *root, const char *path)
{
    struct spot spot = {.value = root};
    for (; *path != '\0'; spot.depth++) {
        bool is_index = *path == '[';
        path += is_index || *path == '.';
        size_t length = strcspn(path, is_index ? "]" : ".[");
        text_copy(spot.key, length + 1, path);
        path += length + (path[length] == ']');
        spot.parent = (struct json *)spot.value; /* all of it is the draft's own */
        spot.value = is_index ? json_at(spot.parent, strtoul(spot.key, NULL, 10))
                              : json_get(spot.parent, spot.key);
    }
    return spot;
}

/* A misspelt field takes the name that was meant, and any other unknown one goes. */
static void mend_unknown(const struct spot *spot, const char *cause)
{
    const char *quote = strchr(cause, '"');
    char *meant = quote != NULL ? memory_copy(quote + 1, strcspn(quote + 1, "\"")) : NULL;
    if (meant != NULL && json_get(spot->parent, meant) == NULL)
        json_add(spot->parent, meant, json_copy(spot->value));
    replace(spot->parent, spot->value, spot->key, NULL);
    free(meant);
}

/* NULL if nothing can stand in for the value. */
static struct json *stand_in_for(const struct json *value, const char *cause)
{
    if (begins(cause, "must be at "))
        return json_new_integer(strtoll(strrchr(cause, ' '), NULL, 10));
    if (begins(cause, "must be an integer"))
        return json_new_integer(strtol(json_string(value, "1"), NULL, 10) % INT16_MAX);
    bool is_misfit_text = json_type(value) == JSON_STRING && begins(cause, "must have at ");
    return is_misfit_text || begins(cause, "must be a string") ? json_new_string("x") : NULL;
}

static bool mend_shape(struct draft *draft, const char *path, const char *cause, bool adds_missing)
{
    struct spot spot = find_spot(draft->root, path);
    bool is_member = json_type(spot.parent) == JSON_OBJECT;
    if (spot.depth <= 2 || (spot.depth == 3 && strcmp(spot.key, "id") == 0))
        return false;
    struct json *stand_in = NULL;
    if (spot.value == NULL) {
        if (!adds_missing || !is_member || !begins(cause, "is missing"))
            return false;
        json_add_integer(spot.parent, spot.key, 1);
    } else if (is_member && begins(cause, "is unknown")) {
        mend_unknown(&spot, cause);
        return true;
    } else if ((stand_in = stand_in_for(spot.value, cause)) != NULL ||
               (is_member && json_first(spot.value) == NULL)) {
        replace(spot.parent, spot.value, spot.key, stand_in);
    } else {
        return false;
    }
    char *place = draft_name_place(draft->root, path);
    json_add_string(draft->stand_ins, NULL, place);
    free(place);
    return true;
}

static void list_fault(void *faults, const struct schema_fault *fault)
{
    json_set(faults, fault->path, json_new_string(fault->cause.text));
}

static void mend_shapes(struct draft *draft)
{
    const struct json *schema = schemas_definition(draft->schemas, "content_file");
    bool has_changed = true;
    for (int pass = 0; pass <= SHAPE_PASSES && has_changed; pass++) {
        struct json *faults = json_new_object();
        /* What seems missing at first may only be misspelt. */
        has_changed =
            !schema_check_all(draft->schemas, schema, draft->root, list_fault, faults) && pass == 0;
        JSON_EACH (fault, faults)
            has_changed |= mend_shape(draft, json_key(fault), json_string(fault, ""), pass > 0);
        json_free(faults);
    }
}

/* One text to put in the place of another. A walk may not change the content, so it finds one. */
struct search {
    struct draft *draft;
    struct json *parent;
    const struct json *value;
    char *stand_in;
};

static void note(struct search *search, const struct position *position, const char *stand_in)
{
    search->parent = (struct json *)position->trail[position->depth - 2];
    search->value = position->trail[position->depth - 1];
    search->stand_in = memory_copy_text(stand_in);
}

static void find_unsafe_text(void *context, const struct position *position, const char *text)
{
    struct search *search = context;
    char *safe = memory_copy_text(text);
    text_sanitise(safe);
    if (search->stand_in == NULL && strcmp(safe, text) != 0)
        note(search, position, safe);
    free(safe);
}

/* Whether the checks of other entries hardly care which of the section's they name. Maps are not,
 * since nothing can be said of tiles on the wrong one. */
static bool is_interchangeable(const char *section)
{
    static const char *const interchangeable[] = {
        "abilities", "boosts", "chapters", "elements", "enemies",
        "knacks",    "rings",  "sounds",   "statuses", "visuals",
    };
    for (size_t i = 0; i < COUNT_OF(interchangeable); i++)
        if (strcmp(section, interchangeable[i]) == 0)
            return true;
    return false;
}

struct json *draft_stand_in_entry(const struct draft *draft, struct entry entry)
{
    const struct json *model = json_first(json_get(draft->built_in, entry.section));
    if (model == NULL || !is_interchangeable(entry.section))
        return NULL;
    struct json *copy = json_copy(model);
    json_set(copy, "id", json_new_string(entry.id));
    return copy;
}

/* The id that was probably meant; or else any that the entry does not name yet, if any will do. */
static const char *choose_id(const struct draft *draft, const struct json *entry,
                             const char *section, const char *id)
{
    const struct json *entries = json_get(draft->root, section);
    struct nearest nearest = {.typed = id};
    JSON_EACH (other, entries)
        nearest_consider(&nearest, json_get_string(other, "id", ""));
    bool is_lost = draft_may_be_unread(draft, id);
    JSON_EACH (lost, draft->set_aside)
        is_lost |= strcmp(json_get_string(json_get(lost, "entry"), "id", ""), id) == 0;
    const char *chosen = is_lost ? NULL : nearest.best;

    char *text = json_to_text(entry);
    JSON_EACH (other, is_interchangeable(section) ? entries : NULL)
        if (chosen == NULL && strstr(text, json_get_string(other, "id", "")) == NULL)
            chosen = json_get_string(other, "id", "");
    free(text);
    return chosen;
}

static void find_unknown_id(void *context, const struct position *position, const char *target,
                            const char *id)
{
    struct search *search = context;
    bool is_key = json_string(position->trail[position->depth - 1], NULL) != id;
    if (search->stand_in != NULL || is_key || draft_knows_id(search->draft, target, id))
        return;
    const char *section = strcmp(target, "loot") == 0 ? "rings" : target;
    const char *chosen = choose_id(search->draft, position->trail[1], section, id);
    if (chosen == NULL)
        return;
    note(search, position, chosen);
    char *place = memory_format("%s.%s%s", position->entry.section, position->entry.id,
                                buffer_text(&position->place));
    json_add_string(search->draft->stand_ins, NULL, place);
    free(place);
}

void draft_use_stand_ins(struct draft *draft)
{
    mend_shapes(draft);
    for (int count = 0; count < CONTENT_MAX_FAULTS; count++) {
        struct search search = {.draft = draft};
        draft_visit(draft,
                    &(struct content_visitor){NULL, find_unsafe_text, find_unknown_id, &search});
        if (search.stand_in == NULL)
            return;
        char *key = json_key(search.value) ? memory_copy_text(json_key(search.value)) : NULL;
        replace(search.parent, search.value, key, json_new_string(search.stand_in));
        free(key);
        free(search.stand_in);
    }
}
