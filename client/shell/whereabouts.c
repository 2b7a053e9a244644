/* Reads and writes the shell dungeon's own files. */
#include "client/shell/whereabouts.h"

#include <errno.h>
#include <fcntl.h>
#include <pwd.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "client/platform/native/saved_file.h"
#include "common/base/files.h"
#include "common/base/memory.h"
#include "common/base/text.h"

enum {
    MAX_PROMPT_BYTES = 256
};

static size_t read_hex(const struct json *object, const char *key, void *bytes, size_t size)
{
    const char *hex = json_get_string(object, key, "");
    size_t length = 0;
    return sodium_hex2bin(bytes, size, hex, strlen(hex), NULL, &length, NULL) == 0 ? length : 0;
}

static void write_hex(struct json *object, const char *key, const void *bytes, size_t length)
{
    char *hex = memory_allocate(2 * length + 1);
    json_set(object, key, json_new_string(sodium_bin2hex(hex, 2 * length + 1, bytes, length)));
    free(hex);
}

/* A place that is missing or makes no sense is home. */
static void read_place(const struct json *json, const struct place *home, struct place *place)
{
    size_t length = read_hex(json, "path", place->path, sizeof place->path - 1);
    place->path[length] = '\0';
    place->below = json_get_int(json, "below", 0);
    if (place->path[0] != '/' || place->below < 0 || place->below > PLACE_MAX_DEPTH)
        *place = *home;
}

static void write_place(struct json *json, const struct place *place)
{
    write_hex(json, "path", place->path, strlen(place->path));
    json_set(json, "below", json_new_integer(place->below));
}

static bool take_lock(struct whereabouts *whereabouts, struct problem *problem)
{
    char *folder = user_folder_path(USER_FOLDER_STATE, NULL);
    char *path = user_folder_path(USER_FOLDER_STATE, "shell.lock");
    char *data = user_folder_path(USER_FOLDER_DATA, NULL);
    bool is_locked =
        folder && data ? folder_create(folder, problem)
                       : problem_set(problem, "There is no folder to keep the game in. Set HOME.");
    free(data);
    if (is_locked) {
        file_touch(path);
        whereabouts->lock = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
        is_locked = (whereabouts->lock >= 0 && flock(whereabouts->lock, LOCK_EX) == 0) ||
                    problem_set(problem, "%s: %s.", path, strerror(errno));
    }
    free(path);
    free(folder);
    return is_locked;
}

static bool read_file(struct whereabouts *whereabouts, struct problem *problem)
{
    char *path = user_folder_path(USER_FOLDER_DATA, "shell.json");
    struct json *root = saved_file_read(path, problem);
    free(path);
    if (!root)
        return false;
    bool has_key = read_hex(root, "key", whereabouts->key, PLACE_KEY_BYTES) == PLACE_KEY_BYTES;
    if (!has_key)
        randombytes_buf(whereabouts->key, PLACE_KEY_BYTES);
    const struct json *party = json_get(json_get(root, "parties"), whereabouts->party);
    read_place(json_get(party, "here"), &whereabouts->home, &whereabouts->here);
    read_place(json_get(party, "before"), &whereabouts->home, &whereabouts->before);
    json_free(root);
    /* A new key is kept before it is used, or a first tombstone could never be found. */
    return has_key || whereabouts_save(whereabouts, problem);
}

static const char *find_home(void)
{
    const char *home = getenv("HOME");
    if (home && home[0] == '/')
        return home;
    const struct passwd *user = getpwuid(getuid());
    return user ? user->pw_dir : NULL;
}

bool whereabouts_open(struct whereabouts *whereabouts, const struct shell_flags *flags,
                      struct problem *problem)
{
    whereabouts->lock = -1;
    whereabouts->party =
        memory_format("%s/%s", flags->server ? flags->server : "", flags->name ? flags->name : "");
    text_sanitise(whereabouts->party);
    const char *home = find_home();
    if (!home)
        return problem_set(problem, "The dungeon begins at your home directory. Set HOME.");
    return place_find(home, NULL, &whereabouts->home, problem) && take_lock(whereabouts, problem) &&
           read_file(whereabouts, problem);
}

void whereabouts_close(struct whereabouts *whereabouts)
{
    if (whereabouts->lock >= 0)
        close(whereabouts->lock);
    free(whereabouts->party);
}

static void record(struct json *root, const void *with)
{
    const struct whereabouts *whereabouts = with;
    struct json *party = json_section(json_section(root, "parties"), whereabouts->party);
    write_hex(root, "key", whereabouts->key, PLACE_KEY_BYTES);
    write_place(json_section(party, "here"), &whereabouts->here);
    write_place(json_section(party, "before"), &whereabouts->before);
}

bool whereabouts_save(struct whereabouts *whereabouts, struct problem *problem)
{
    char *path = user_folder_path(USER_FOLDER_DATA, "shell.json");
    bool is_saved = saved_file_change(path, record, whereabouts, problem);
    free(path);
    return is_saved;
}

char *whereabouts_prompt_path(void)
{
    return user_folder_path(USER_FOLDER_STATE, "prompt");
}

/* A prompt that cannot be written is only out of date. */
void whereabouts_set_prompt(const char *piece)
{
    char *path = whereabouts_prompt_path();
    struct buffer old = {0};
    bool is_known = piece && file_read(path, MAX_PROMPT_BYTES, &old, NULL) &&
                    strcmp(buffer_text(&old), piece) == 0;
    if (!piece || (!is_known && !file_replace(path, piece, strlen(piece), 0600, NULL)))
        unlink(path);
    buffer_free(&old);
    free(path);
}
