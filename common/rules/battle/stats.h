/* The eight numbers that describe a golem. */
#pragma once

#include <stdint.h>

enum stat_kind {
    STAT_HP,
    STAT_MP,
    STAT_PA,
    STAT_MA,
    STAT_DEFENSE,
    STAT_SPEED,
    STAT_LUCK,
    STAT_MOVE,
    STAT_COUNT
};

/* Every `*_words` table gives an enum's stable names, by value, and ends with NULL. */
extern const char *const stat_words[];

/* By name, or as `of[kind]` for loops. `hp` and `mp` are the maximums. */
struct stats {
    union {
        struct {
            int16_t hp, mp, pa, ma, defense, speed, luck, move;
        };
        int16_t of[STAT_COUNT];
    };
};
