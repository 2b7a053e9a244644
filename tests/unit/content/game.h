/* The built-in content for tests, and mods to lay over it. */
#pragma once

#include "common/content/content.h"
#include "tests/unit/base/testing.h"

struct test_game {
    struct schemas *schemas;
    const struct content *content;
};

/* A group's setup and teardown, which make the state a struct test_game. */
int test_game_load(void **state);
int test_game_free(void **state);

struct test_file {
    const char *name;
    const char *text; /* JSON, with ' for " */
};

/* content_load on a temporary folder with these files, of which the last has no name. */
const struct content *test_game_mod(const struct test_game *game, const struct test_file *files,
                                    struct buffer *faults);
