/* The player's settings and small memories. A setting is a member of "settings", and a set is an
 * object under "sets" whose keys are its members. */
#include "client/link/preferences.h"

#include <stdlib.h>

#include "client/platform/platform.h"
#include "common/base/memory.h"

struct preferences {
    struct platform *platform; /* NULL when nothing can be saved */
    struct json *root;
};

struct change {
    const char *set; /* NULL for a setting */
    const char *name;
    struct json *value; /* NULL removes it */
};

static const struct {
    const char *name;
    bool fallback;
} flags[] = {
#define X(name, word, fallback) {word, fallback},
    PREFERENCE_FLAGS(X)
#undef X
};

static const struct {
    const char *name;
    int fallback, most;
} levels[] = {
#define X(name, word, fallback, most) {word, fallback, most},
    PREFERENCE_LEVELS(X)
#undef X
};

struct preferences *preferences_load(struct platform *platform)
{
    struct preferences *preferences = memory_allocate(sizeof *preferences);
    preferences->platform = platform;
    if (platform != NULL)
        preferences->root = platform->load(platform, SAVED_PREFERENCES, NULL);
    if (preferences->root == NULL)
        preferences->root = json_new_object();
    return preferences;
}

void preferences_destroy(struct preferences *preferences)
{
    json_free(preferences->root);
    free(preferences);
}

static void apply_change(struct json *root, const void *with)
{
    const struct change *change = with;
    struct json *parent = change->set == NULL
                              ? json_section(root, "settings")
                              : json_section(json_section(root, "sets"), change->set);
    if (change->value == NULL)
        json_free(json_detach(parent, json_get(parent, change->name)));
    else
        json_set(parent, change->name, json_copy(change->value));
}

/* Takes the value. */
static void make_change(struct preferences *preferences, struct change change)
{
    apply_change(preferences->root, &change);
    struct platform *platform = preferences->platform;
    if (platform != NULL &&
        !platform->change(platform, SAVED_PREFERENCES, apply_change, &change, NULL))
        preferences->platform = NULL;
    json_free(change.value);
}

static const struct json *settings_of(const struct preferences *preferences)
{
    return json_get(preferences->root, "settings");
}

bool preferences_has(const struct preferences *preferences, const char *set, const char *member)
{
    return json_get_boolean(json_get(json_get(preferences->root, "sets"), set), member, false);
}

void preferences_set_member(struct preferences *preferences, const char *set, const char *member,
                            bool present)
{
    if (preferences_has(preferences, set, member) != present) {
        make_change(preferences,
                    (struct change){set, member, present ? json_new_boolean(true) : NULL});
    }
}

const char *preferences_text(const struct preferences *preferences, const char *name)
{
    return json_get_string(settings_of(preferences), name, "");
}

void preferences_set_text(struct preferences *preferences, const char *name, const char *text)
{
    make_change(preferences, (struct change){NULL, name, json_new_string(text)});
}

bool preferences_enabled(const struct preferences *preferences, enum preference preference)
{
    return json_get_boolean(settings_of(preferences), flags[preference].name,
                            flags[preference].fallback);
}

void preferences_enable(struct preferences *preferences, enum preference preference, bool enabled)
{
    make_change(preferences,
                (struct change){NULL, flags[preference].name, json_new_boolean(enabled)});
}

int preferences_level(const struct preferences *preferences, enum preference_level level)
{
    int percent = json_get_int(settings_of(preferences), levels[level].name, -1);
    return percent >= 0 && percent <= levels[level].most ? percent : levels[level].fallback;
}

void preferences_set_level(struct preferences *preferences, enum preference_level level,
                           int percent)
{
    make_change(preferences, (struct change){NULL, levels[level].name, json_new_integer(percent)});
}
