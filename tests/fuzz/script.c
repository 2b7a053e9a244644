/* Turns a fuzzer's bytes into choices, and choices into tampered JSON. */
#include "tests/fuzz/script.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/base/memory.h"
#include "common/base/text.h"

enum {
    MAX_CHANGES = 4,
    MAX_REPEATS = 300,
};

size_t script_choose(struct script *script, size_t count)
{
    size_t number = 0;
    for (size_t span = 1; span < count && script->left > 0; span <<= 8) {
        number = number << 8 | *script->next++;
        script->left--;
    }
    return count > 0 ? number % count : 0;
}

int64_t script_integer(struct script *script)
{
    static const int64_t edges[] = {
        -1,    99,    100,   127,  255,     256,       999,       1000,       9999,
        32767, 65536, 99999, -999, 1000000, INT32_MAX, INT32_MIN, UINT32_MAX, JSON_MAX_INTEGER};
    size_t choice = script_choose(script, 2 * COUNT_OF(edges) + 4);
    return choice < COUNT_OF(edges) + 4 ? (int64_t)choice : edges[choice - COUNT_OF(edges) - 4];
}

struct json *script_string(struct script *script)
{
    static const char *const pieces[] = {"a",       "Rook",    "",   " ",    "ゴ",
                                         "e\u0301", "\x1b[2J", "\n", "%s%n", "../",
                                         "\u202e",  "'\"\\",   "🗿"};
    static const size_t counts[] = {1, 1, 2, 17, MAX_REPEATS};
    struct buffer text = {0};
    const char *piece = pieces[script_choose(script, COUNT_OF(pieces))];
    for (size_t left = counts[script_choose(script, COUNT_OF(counts))]; left > 0; left--)
        buffer_append_text(&text, piece);
    struct json *json = json_new_string(buffer_text(&text));
    buffer_free(&text);
    return json;
}

const struct json *script_child(struct script *script, const struct json *container)
{
    return json_at(container, script_choose(script, json_count(container)));
}

/* Walks down from `root`, which has children, and usually as far as a leaf. */
static const struct json *wander(struct script *script, struct json *root, struct json **parent)
{
    const struct json *node = root;
    do {
        *parent = (struct json *)node;
        node = script_child(script, node);
    } while (json_count(node) > 0 && script_choose(script, 8) != 1);
    return node;
}

/* The nth value that goes by this key, or else the last: one that may well pass in its place. */
static const struct json *find_namesake(const struct json *node, const char *key, size_t *skips)
{
    const struct json *found = NULL;
    for (const struct json *child = json_first(node); child && *skips > 0;
         child = json_next(child)) {
        bool is_namesake = json_key(child) && strcmp(json_key(child), key) == 0;
        const struct json *next = is_namesake ? child : find_namesake(child, key, skips);
        *skips -= is_namesake;
        found = next ? next : found;
    }
    return found;
}

static struct json *make_value(struct script *script, struct json *root, const struct json *old)
{
    struct json *parent = NULL;
    switch (script_choose(script, 10)) {
    case 1:
        return json_copy(wander(script, root, &parent));
    case 2:
        return json_new_null();
    case 3:
        return json_type(old) == JSON_ARRAY ? json_new_array() : json_new_object();
    case 4:
    case 5:
    case 6:
        return json_copy(json_key(old) ? find_namesake(root, json_key(old),
                                                       &(size_t){1 + script_choose(script, 256)})
                                       : wander(script, root, &parent));
    default:
        return json_type(old) == JSON_STRING    ? script_string(script)
               : json_type(old) == JSON_BOOLEAN ? json_new_boolean(!json_boolean(old, false))
                                                : json_new_integer(script_integer(script));
    }
}

void script_tamper(struct script *script, struct json *root)
{
    if (json_count(root) == 0)
        return;
    struct json *parent = NULL;
    const struct json *node = wander(script, root, &parent);
    size_t change = script_choose(script, 8);
    if (change == 1) {
        json_free(json_detach(parent, node));
    } else if (change == 2 && json_type(parent) == JSON_ARRAY) {
        size_t most = json_count(node) > 0 ? 24 : MAX_REPEATS;
        for (size_t left = 1 + script_choose(script, most); left > 0; left--)
            json_add(parent, NULL, json_copy(node));
    } else {
        json_replace(parent, node, make_value(script, root, node));
    }
}

struct json *script_forge(struct script *script, const struct json *original)
{
    struct json *copy = json_copy(original);
    for (size_t left = 1 + script_choose(script, MAX_CHANGES); left > 0; left--)
        script_tamper(script, copy);
    char *text = json_to_text(copy);
    json_free(copy);
    copy = json_parse(text, strlen(text), NULL);
    free(text);
    return copy;
}

void require_failed(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fputs("requirement failed: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    abort();
}

void require_safe_text(const char *text)
{
    for (int32_t character = text_next(&text); character != 0; character = text_next(&text)) {
        require(character == '\n' || text_character_is_safe(character), "unsafe character U+%04X",
                (unsigned)character);
    }
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk)
{
    (void)status;
    (void)type;
    (void)walk;
    return remove(path);
}

static void remove_sandbox(int status, void *path)
{
    (void)status;
    nftw(path, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    free(path);
}

const char *sandbox_enter(void)
{
    const char *parent = getenv("TMPDIR");
    char *path = memory_format("%s/golemist-fuzz-XXXXXX", parent ? parent : "/tmp");
    require(mkdtemp(path) && setenv("HOME", path, 1) == 0, "cannot make %s", path);
    unsetenv("XDG_DATA_HOME");
    unsetenv("XDG_CONFIG_HOME");
    unsetenv("XDG_STATE_HOME");
    on_exit(remove_sandbox, path);
    return path;
}
