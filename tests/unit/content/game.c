/* Loads the built-in content for tests, and writes mods to temporary folders. */
#include "tests/unit/content/game.h"

#include <stdio.h>
#include <stdlib.h>

#include "common/base/files.h"
#include "common/base/memory.h"

int test_game_load(void **state)
{
    struct test_game *game = memory_allocate(sizeof *game);
    struct buffer faults = {0};
    game->schemas = schemas_load();
    game->content = content_load(game->schemas, NULL, &faults);
    *state = game;
    assert_string_equal(buffer_text(&faults), "");
    return 0;
}

int test_game_free(void **state)
{
    struct test_game *game = *state;
    content_release(game->content);
    schemas_free(game->schemas);
    free(game);
    return 0;
}

static void write_file(const char *folder, const struct test_file *file)
{
    char *path = memory_format("%s/%s", folder, file->name);
    char *text = memory_copy_text(file->text);
    for (char *quote = strchr(text, '\''); quote != NULL; quote = strchr(quote, '\''))
        *quote = '"';
    assert_true(file_replace(path, text, strlen(text), 0600, NULL));
    free(text);
    free(path);
}

const struct content *test_game_mod(const struct test_game *game, const struct test_file *files,
                                    struct buffer *faults)
{
    const char *parent = getenv("TMPDIR");
    char *folder = memory_format("%s/golemist-mod-XXXXXX", parent != NULL ? parent : "/tmp");
    assert_non_null(mkdtemp(folder));
    for (const struct test_file *file = files; file->name != NULL; file++)
        write_file(folder, file);

    const struct content *content = content_load(game->schemas, folder, faults);

    for (const struct test_file *file = files; file->name != NULL; file++) {
        char *path = memory_format("%s/%s", folder, file->name);
        assert_int_equal(remove(path), 0);
        free(path);
    }
    assert_int_equal(remove(folder), 0);
    free(folder);
    return content;
}
