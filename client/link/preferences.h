/* The player's settings and small memories, kept in one file on this computer. */
#pragma once

#include <stdbool.h>

struct preferences;

/* Reads the file. One that is missing or cannot be understood gives the defaults. */
struct preferences *preferences_load(const char *path);
void preferences_destroy(struct preferences *preferences);

/* Changes are saved at once. If that fails they still hold until the program ends. */
bool preferences_flag(const struct preferences *preferences, const char *name, bool fallback);
void preferences_set_flag(struct preferences *preferences, const char *name, bool value);

/* Named sets of strings, such as the players who are ignored. */
bool preferences_has(const struct preferences *preferences, const char *set, const char *member);
void preferences_set_member(struct preferences *preferences, const char *set, const char *member,
                            bool present);

/* The flags that the settings screen offers: X(NAME, name in the file, default, label). */
#define PREFERENCE_FLAGS(X)                           \
    X(ANIMATIONS, "animations", true, "Animations")   \
    X(BELL, "bell", true, "Ring the bell on my turn") \
    X(HINTS, "hints", true, "Hints in battle")        \
    X(REVEAL_WEAKNESSES, "reveal_weaknesses", false, "Show weaknesses before they are found")

enum preference {
#define X(name, word, fallback, label) PREFERENCE_##name,
    PREFERENCE_FLAGS(X)
#undef X
};

/* The value of one of PREFERENCE_FLAGS. */
bool preferences_enabled(const struct preferences *preferences, enum preference preference);
