/* The player's settings and small memories. A flag is a member of "flags", and a set is an object
 * under "sets" whose keys are its members. */
#include "client/link/preferences.h"

#include <stdlib.h>

#include "client/link/saved_file.h"
#include "common/base/memory.h"

struct preferences {
    char *path; /* NULL when nothing can be saved */
    struct json *root;
};

struct change {
    const char *set; /* NULL for a flag */
    const char *name;
    bool value;
};

struct preferences *preferences_load(const char *path)
{
    struct preferences *preferences = memory_allocate(sizeof *preferences);
    if (path != NULL) {
        preferences->path = memory_copy_text(path);
        preferences->root = saved_file_read(path, NULL);
    }
    if (preferences->root == NULL) {
        preferences->root = json_new_object();
    }
    return preferences;
}

void preferences_destroy(struct preferences *preferences)
{
    json_free(preferences->root);
    free(preferences->path);
    free(preferences);
}

static void apply_change(struct json *root, const void *with)
{
    const struct change *change = with;
    struct json *parent = change->set == NULL
                              ? saved_file_section(root, "flags")
                              : saved_file_section(saved_file_section(root, "sets"), change->set);
    if (change->set != NULL && !change->value) {
        json_free(json_detach(parent, json_get(parent, change->name)));
    } else {
        json_set(parent, change->name, json_new_boolean(change->value));
    }
}

static void make_change(struct preferences *preferences, const struct change *change)
{
    apply_change(preferences->root, change);
    if (preferences->path != NULL &&
        !saved_file_change(preferences->path, apply_change, change, NULL)) {
        free(preferences->path);
        preferences->path = NULL;
    }
}

bool preferences_flag(const struct preferences *preferences, const char *name, bool fallback)
{
    return json_get_boolean(json_get(preferences->root, "flags"), name, fallback);
}

void preferences_set_flag(struct preferences *preferences, const char *name, bool value)
{
    make_change(preferences, &(struct change){.name = name, .value = value});
}

bool preferences_has(const struct preferences *preferences, const char *set, const char *member)
{
    return json_get_boolean(json_get(json_get(preferences->root, "sets"), set), member, false);
}

void preferences_set_member(struct preferences *preferences, const char *set, const char *member,
                            bool present)
{
    if (preferences_has(preferences, set, member) != present) {
        make_change(preferences, &(struct change){.set = set, .name = member, .value = present});
    }
}

bool preferences_enabled(const struct preferences *preferences, enum preference preference)
{
    static const struct {
        const char *name;
        bool fallback;
    } flags[] = {
#define X(name, word, fallback, label) {word, fallback},
        PREFERENCE_FLAGS(X)
#undef X
    };
    return preferences_flag(preferences, flags[preference].name, flags[preference].fallback);
}
