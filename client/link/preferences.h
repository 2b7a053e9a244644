/* The player's settings and small memories, kept in one file on this computer. */
#pragma once

#include <stdbool.h>

struct platform;
struct preferences;

/* Any that are missing or cannot be understood take their defaults. With no platform, all do. */
struct preferences *preferences_load(struct platform *platform);
void preferences_destroy(struct preferences *preferences);

/* Every change is saved at once. If that fails it still holds until the program ends. */

/* Named sets of strings, such as the players who are ignored. */
bool preferences_has(const struct preferences *preferences, const char *set, const char *member);
void preferences_set_member(struct preferences *preferences, const char *set, const char *member,
                            bool present);

/* A setting that is a piece of text, or "". */
const char *preferences_text(const struct preferences *preferences, const char *name);
void preferences_set_text(struct preferences *preferences, const char *name, const char *text);

/* The flags of the settings screen: X(NAME, name in the file, default). */
#define PREFERENCE_FLAGS(X)                          \
    X(BELL, "bell", true)                            \
    X(HINTS, "hints", true)                          \
    X(REVEAL_WEAKNESSES, "reveal_weaknesses", false) \
    X(REDUCED_MOTION, "reduced_motion", false)       \
    X(LIGHT_BACKGROUND, "light_background", false)   \
    X(COLOUR_BLIND, "color_blind", false)            \
    X(MUTE, "mute", false)

/* Its levels, in percent: X(NAME, name in the file, default, most). */
#define PREFERENCE_LEVELS(X)                     \
    X(EFFECT_SPEED, "effect_speed", 100, 400)    \
    X(EFFECTS_VOLUME, "effects_volume", 60, 100) \
    X(MUSIC_VOLUME, "music_volume", 40, 100)

#define X(name, ...) PREFERENCE_##name,
enum preference {
    PREFERENCE_FLAGS(X)
};

enum preference_level {
    PREFERENCE_LEVELS(X)
};
#undef X

bool preferences_enabled(const struct preferences *preferences, enum preference preference);
void preferences_enable(struct preferences *preferences, enum preference preference, bool enabled);

/* From 0, which is off, to the level's most. */
int preferences_level(const struct preferences *preferences, enum preference_level level);
void preferences_set_level(struct preferences *preferences, enum preference_level level,
                           int percent);
