/* The look of each thing in the game. What has no picture of its own gets a fitting one. */
#pragma once

#include "common/art/art.h"

struct look {
    char text[LOOK_SIZE];
};

enum {
    TRIM_RIVALS = 4, /* each side has so many colours, one for each seat */
};

/* Any text may be NULL. */
struct character {
    const char *id; /* of its form, or its kind of enemy */
    const char *job;
    const char *role;
    const char *element;
    int phase;
    int trim; /* its owner's seat, plus TRIM_RIVALS on the far side */
};

struct look look_of_golem(const struct art *art, struct character golem);
struct look look_of_enemy(const struct art *art, struct character enemy);

/* What a terrain is like. One that has no picture looks like the one that behaves most like it. */
struct footing {
    bool blocks_movement, blocks_sight, is_hazard, is_rough;
};

struct look look_of_terrain(const struct art *art, const char *id, struct footing footing);

/* Its own, or else its family's. */
struct look look_of_relic(const struct art *art, const char *id, const char *family);

/* "KIND:ID", or else "KIND:ID" without a final "_NUMBER", or else "KIND:OTHER". */
struct look look_of(const struct art *art, const char *kind, const char *id, const char *other);
