/* Places on the grid, and sets of them as bitboards: a whole frontier moves in a few shifts. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

#include "common/rules/battle/limits.h"

/* x runs right and y down, from 0. */
struct tile {
    int8_t x;
    int8_t y;
};

enum {
    TILE_SET_WORDS = 3
};

/* Bit y * MAP_MAX_WIDTH + x stands for a tile. All zero is the empty set. */
struct tile_set {
    uint64_t words[TILE_SET_WORDS];
};

/* Coordinates beyond any map become -1, so that they stay off the map instead of wrapping. */
static inline struct tile tile_at(int x, int y)
{
    return (struct tile){(int8_t)(x >= 0 && x < MAP_MAX_WIDTH ? x : -1),
                         (int8_t)(y >= 0 && y < MAP_MAX_HEIGHT ? y : -1)};
}

static inline bool tile_equal(struct tile a, struct tile b)
{
    return a.x == b.x && a.y == b.y;
}

/* In orthogonal steps. */
static inline int tile_distance(struct tile a, struct tile b)
{
    return abs(a.x - b.x) + abs(a.y - b.y);
}

/* Whether the tile lies on the largest possible map. */
static inline bool tile_in_bounds(struct tile tile)
{
    return tile.x >= 0 && tile.x < MAP_MAX_WIDTH && tile.y >= 0 && tile.y < MAP_MAX_HEIGHT;
}

/* The set of that one tile; empty when it is out of bounds. */
static inline struct tile_set tile_set_of(struct tile tile)
{
    if (!tile_in_bounds(tile))
        return (struct tile_set){{0}};
    unsigned bit = (unsigned)(tile.y * MAP_MAX_WIDTH + tile.x);
    uint64_t mask = UINT64_C(1) << (bit % 64);
    return (struct tile_set){
        {bit / 64 == 0 ? mask : 0, bit / 64 == 1 ? mask : 0, bit / 64 == 2 ? mask : 0}};
}

static inline bool tile_set_has(struct tile_set set, struct tile tile)
{
    unsigned bit = (unsigned)(tile.y * MAP_MAX_WIDTH + tile.x);
    return tile_in_bounds(tile) && ((set.words[bit / 64] >> (bit % 64)) & 1U) != 0;
}

static inline struct tile_set tile_set_or(struct tile_set a, struct tile_set b)
{
    return (struct tile_set){
        {a.words[0] | b.words[0], a.words[1] | b.words[1], a.words[2] | b.words[2]}};
}

static inline struct tile_set tile_set_and(struct tile_set a, struct tile_set b)
{
    return (struct tile_set){
        {a.words[0] & b.words[0], a.words[1] & b.words[1], a.words[2] & b.words[2]}};
}

static inline struct tile_set tile_set_minus(struct tile_set a, struct tile_set b)
{
    return (struct tile_set){
        {a.words[0] & ~b.words[0], a.words[1] & ~b.words[1], a.words[2] & ~b.words[2]}};
}

static inline void tile_set_add(struct tile_set *set, struct tile tile)
{
    *set = tile_set_or(*set, tile_set_of(tile));
}

static inline void tile_set_remove(struct tile_set *set, struct tile tile)
{
    *set = tile_set_minus(*set, tile_set_of(tile));
}

static inline bool tile_set_is_empty(struct tile_set set)
{
    return (set.words[0] | set.words[1] | set.words[2]) == 0;
}

static inline int tile_set_count(struct tile_set set)
{
    return __builtin_popcountll(set.words[0]) + __builtin_popcountll(set.words[1]) +
           __builtin_popcountll(set.words[2]);
}

/* Takes out the first tile in reading order: `while (tile_set_pop(&set, &tile))` visits all. */
static inline bool tile_set_pop(struct tile_set *set, struct tile *tile)
{
    for (int word = 0; word < TILE_SET_WORDS; word++) {
        if (set->words[word] != 0) {
            int bit = word * 64 + __builtin_ctzll(set->words[word]);
            set->words[word] &= set->words[word] - 1;
            *tile = (struct tile){(int8_t)(bit % MAP_MAX_WIDTH), (int8_t)(bit / MAP_MAX_WIDTH)};
            return true;
        }
    }
    return false;
}

/* The set, and every tile one step from it. */
static inline struct tile_set tile_set_grow(struct tile_set set)
{
    const uint64_t left_column = UINT64_C(0x0001000100010001);
    const uint64_t right_column = left_column << (MAP_MAX_WIDTH - 1);
    const int carry = 64 - MAP_MAX_WIDTH;
    struct tile_set grown;
    for (int word = 0; word < TILE_SET_WORDS; word++) {
        uint64_t bits = set.words[word];
        grown.words[word] = bits | (bits & ~right_column) << 1 | (bits & ~left_column) >> 1 |
                            bits << MAP_MAX_WIDTH | bits >> MAP_MAX_WIDTH;
    }
    grown.words[0] |= set.words[1] << carry;
    grown.words[1] |= set.words[0] >> carry | set.words[2] << carry;
    grown.words[2] |= set.words[1] >> carry;
    grown.words[2] &= (UINT64_C(1) << (MAP_MAX_WIDTH * MAP_MAX_HEIGHT % 64)) - 1;
    return grown;
}

/* The tiles from `nearest` to `farthest` steps from `centre`, whatever lies between. */
struct tile_set tile_set_ring(struct tile centre, int nearest, int farthest);
