/* Reads and writes the player's files. An arena's id and an account's name are the server's words,
 * and are never trusted as paths. */
#include "client/platform/native/user_files.h"

#include <dirent.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/files.h"
#include "common/base/memory.h"
#include "common/base/text.h"
#include "common/codec/golemist/stored.h"

#define LATEST_SUFFIX ".json"
#define REPLACED_MARK ".replaced"

/* No shell has seen a name that was typed in a field. The caller frees the path. */
static char *path_of(const char *name)
{
    const char *home = getenv("HOME");
    if (home != NULL && strncmp(name, "~/", 2) == 0)
        return memory_format("%s%s", home, name + 1);
    return memory_copy_text(name);
}

struct json *user_file_read(const char *name, size_t max_bytes, struct problem *problem)
{
    char *path = path_of(name);
    struct json *document = json_parse_file(path, max_bytes, problem);
    free(path);
    return document;
}

bool user_file_write(const char *name, const char *text, struct problem *problem)
{
    char *path = path_of(name);
    bool is_written = file_replace(path, text, strlen(text), 0600, problem);
    free(path);
    return is_written;
}

bool user_file_exists(const char *name)
{
    char *path = path_of(name);
    bool exists = file_exists(path);
    free(path);
    return exists;
}

/* NULL when the user has no home. The caller frees it. */
static char *arena_folder(const char *arena)
{
    char *escaped = text_escape_for_path(arena);
    char *name = memory_format("exports/%s", escaped);
    char *folder = user_folder_path(USER_FOLDER_DATA, name);
    free(name);
    free(escaped);
    return folder;
}

static struct json *read_export(const char *path)
{
    return json_parse_file(path, GOLEMIST_EXPORT_MAX_BYTES, NULL);
}

static bool write_export(const char *path, const struct json *document, struct problem *problem)
{
    struct buffer text = {0};
    json_print_pretty(document, &text);
    bool is_written = user_file_write(path, buffer_text(&text), problem);
    buffer_free(&text);
    return is_written;
}

/* Writes STEM.replaced.json, or else the first free one of STEM.replaced-2.json and so on, unless
 * one of them holds the same already. */
static bool set_aside(const char *stem, const struct json *document, struct problem *problem)
{
    for (unsigned number = 1;; number++) {
        char *path = number == 1 ? memory_format("%s" REPLACED_MARK ".json", stem)
                                 : memory_format("%s" REPLACED_MARK "-%u.json", stem, number);
        bool is_free = !file_exists(path);
        struct json *earlier = read_export(path);
        bool is_kept =
            is_free ? write_export(path, document, problem) : json_equal(earlier, document);
        json_free(earlier);
        free(path);
        if (is_free || is_kept)
            return is_kept;
    }
}

static bool save_latest(const char *stem, const struct json *document, struct problem *problem)
{
    char *path = memory_format("%s" LATEST_SUFFIX, stem);
    struct json *last = read_export(path);
    bool is_behind = json_get_int(document, "battles", 0) < json_get_int(last, "battles", 0);
    bool is_saved = json_equal(last, document) || ((!is_behind || set_aside(stem, last, problem)) &&
                                                   write_export(path, document, problem));
    json_free(last);
    free(path);
    return is_saved;
}

bool user_files_keep_export(const char *arena, const char *name, enum kept_kind kind,
                            const struct json *document, struct problem *problem)
{
    char *folder = arena_folder(arena);
    if (folder == NULL)
        return problem_set(problem, "There is no home folder to keep exports in: set HOME.");
    char *escaped = text_escape_for_path(name);
    char *stem = memory_format("%s/%s", folder, escaped);
    bool is_saved = folder_create(folder, problem) &&
                    (kind == KEPT_LATEST ? save_latest : set_aside)(stem, document, problem);
    free(stem);
    free(escaped);
    free(folder);
    return is_saved;
}

void user_files_each_export(const char *arena,
                            void (*visitor)(void *context, enum kept_kind kind,
                                            struct json *document),
                            void *context)
{
    char *folder = arena_folder(arena);
    DIR *files = folder != NULL ? opendir(folder) : NULL;
    for (const struct dirent *file; files != NULL && (file = readdir(files)) != NULL;) {
        /* An escaped name holds no dot, so the first begins the suffix. */
        const char *suffix = file->d_name + strcspn(file->d_name, ".");
        bool is_latest = strcmp(suffix, LATEST_SUFFIX) == 0;
        if (!is_latest && fnmatch(REPLACED_MARK "*.json", suffix, 0) != 0)
            continue;
        char *path = memory_format("%s/%s", folder, file->d_name);
        struct json *document = read_export(path);
        free(path);
        if (document != NULL)
            visitor(context, is_latest ? KEPT_LATEST : KEPT_REPLACED, document);
    }
    if (files != NULL)
        closedir(files);
    free(folder);
}
