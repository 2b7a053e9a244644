/* What the arena is built on. All of it is borrowed, and outlives the arena. */
#pragma once

#include <stdint.h>

struct arena_services {
    struct uv_loop_s *loop;
    struct store *store;
    struct clock *clock;
    struct topics *topics;
    struct accounts *accounts;
    const struct ignores *ignores;
    const struct log *log;
    int64_t replay_budget_bytes;
    int64_t dice_seed;   /* for tests: makes every secret foreseeable; 0 for real dice */
    bool has_one_secret; /* for benchmarks: every secret is the same */
};
