#include "common/content/changes.h"

#include <string.h>

/* An entry of a list goes by its id, and a setting by its key. */
static const char *name_of(const struct json *entry)
{
    return json_key(entry) != NULL ? json_key(entry) : json_get_string(entry, "id", "");
}

static const struct json *find_named(const struct json *section, const char *name)
{
    JSON_EACH (entry, section)
        if (strcmp(name_of(entry), name) == 0)
            return entry;
    return NULL;
}

static struct json *add_change(struct json *changes, const struct json *section,
                               const struct json *entry, const char *kind)
{
    struct json *change = json_add_object(changes, NULL);
    json_add_string(change, "section", json_key(section));
    json_add_string(change, "id", name_of(entry));
    json_add_string(change, "change", kind);
    return change;
}

static void add_fields(struct json *change, const struct json *before, const struct json *after)
{
    struct json *fields = json_add_array(change, "fields");
    if (json_type(after) != JSON_OBJECT)
        return;
    JSON_EACH (field, after)
        if (!json_equal(field, json_get(before, json_key(field))))
            json_add_string(fields, NULL, json_key(field));
    JSON_EACH (field, before)
        if (json_get(after, json_key(field)) == NULL)
            json_add_string(fields, NULL, json_key(field));
}

static void compare_section(const struct json *before, const struct json *after,
                            struct json *changes)
{
    JSON_EACH (entry, after) {
        const struct json *earlier = find_named(before, name_of(entry));
        if (earlier == NULL)
            add_change(changes, after, entry, "added");
        else if (!json_equal(earlier, entry))
            add_fields(add_change(changes, after, entry, "changed"), earlier, entry);
    }
    JSON_EACH (entry, before)
        if (find_named(after, name_of(entry)) == NULL)
            add_change(changes, after, entry, "removed");
}

struct json *content_list_changes(const struct content *before, const struct content *after)
{
    struct json *changes = json_new_array();
    JSON_EACH (section, content_json(after))
        compare_section(json_get(content_json(before), json_key(section)), section, changes);
    return changes;
}
