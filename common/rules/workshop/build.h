/* The shapes of a loadout and of a ranked team. Both name content by id, and "" is an empty part.
 */
#pragma once

#include "common/rules/workshop/limits.h"

enum loadout_part {
    LOADOUT_SECOND_JOB,
    LOADOUT_WEAPON,
    LOADOUT_REACTION,
    LOADOUT_PASSIVE,
    LOADOUT_MOVEMENT,
    LOADOUT_EXTRA, /* one more skill of any kind, which comes with age */
    LOADOUT_PART_COUNT
};
extern const char *const loadout_part_words[];

struct loadout {
    char of[LOADOUT_PART_COUNT][WORKSHOP_ID_SIZE];
};

/* From the second job to the movement skill, these are in a loadout's order. */
enum build_part {
    BUILD_FORM,
    BUILD_JOB,
    BUILD_SECOND_JOB,
    BUILD_WEAPON,
    BUILD_REACTION,
    BUILD_PASSIVE,
    BUILD_MOVEMENT,
    BUILD_FIRST_RING,
    BUILD_SECOND_RING,
    BUILD_PART_COUNT
};
extern const char *const build_part_words[];

/* One golem of a ranked team. */
struct build {
    char of[BUILD_PART_COUNT][WORKSHOP_ID_SIZE];
};

struct team {
    struct build golems[TEAM_SIZE];
};
