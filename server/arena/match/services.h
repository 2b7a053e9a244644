/* What the arena is built on. All of it is borrowed, and outlives the arena. */
#pragma once

struct arena_services {
    struct store *store;
    struct clock *clock;
    struct topics *topics;
    struct accounts *accounts;
    const struct ignores *ignores;
    const struct content *content;
    const struct log *log;
};
