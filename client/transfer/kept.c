/* Saves and lists the kept exports. */
#include "client/transfer/kept.h"

#include <dirent.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>

#include "client/link/logins.h"
#include "client/transfer/export_file.h"
#include "common/base/files.h"
#include "common/base/memory.h"

#define LATEST_SUFFIX ".json"
#define REPLACED_MARK ".replaced"

/* NULL when the user has no home. The caller frees it. */
static char *arena_folder(const char *arena)
{
    char *escaped = export_file_escape(arena);
    char *name = memory_format("exports/%s", escaped);
    char *folder = user_folder_path(USER_FOLDER_DATA, name);
    free(name);
    free(escaped);
    return folder;
}

/* Writes STEM.replaced.json, or else the first free one of STEM.replaced-2.json and so on, unless
 * one of them holds the same already. */
static bool set_aside(const char *stem, const struct json *document, struct problem *problem)
{
    for (unsigned number = 1;; number++) {
        char *path = number == 1 ? memory_format("%s" REPLACED_MARK ".json", stem)
                                 : memory_format("%s" REPLACED_MARK "-%u.json", stem, number);
        bool is_free = !file_exists(path);
        struct json *earlier = export_file_read(path, NULL);
        bool is_kept =
            is_free ? export_file_write(path, document, problem) : json_equal(earlier, document);
        json_free(earlier);
        free(path);
        if (is_free || is_kept)
            return is_kept;
    }
}

static bool save_latest(const char *stem, const struct json *document, struct problem *problem)
{
    char *path = memory_format("%s" LATEST_SUFFIX, stem);
    struct json *last = export_file_read(path, NULL);
    bool is_behind = json_get_int(document, "battles", 0) < json_get_int(last, "battles", 0);
    bool saved = (!is_behind || set_aside(stem, last, problem)) &&
                 export_file_write(path, document, problem);
    json_free(last);
    free(path);
    return saved;
}

bool kept_save(const char *arena, const char *name, enum kept_kind kind,
               const struct json *document, struct problem *problem)
{
    char *folder = arena_folder(arena);
    if (!folder)
        return problem_set(problem, "There is no home folder to keep exports in: set HOME.");
    char *escaped = export_file_escape(name);
    char *stem = memory_format("%s/%s", folder, escaped);
    bool saved = folder_create(folder, problem) &&
                 (kind == KEPT_LATEST ? save_latest(stem, document, problem)
                                      : set_aside(stem, document, problem));
    free(stem);
    free(escaped);
    free(folder);
    return saved;
}

/* Takes the export's document. The last of a full list makes way. */
static void insert_by_battles(struct kept_list *list, struct kept_export kept)
{
    if (list->count == KEPT_LISTED_MAX) {
        struct kept_export *last = &list->items[KEPT_LISTED_MAX - 1];
        if (last->battles >= kept.battles) {
            json_free(kept.document);
            return;
        }
        json_free(last->document);
        list->count--;
    }
    size_t index = list->count++;
    for (; index > 0 && list->items[index - 1].battles < kept.battles; index--)
        list->items[index] = list->items[index - 1];
    list->items[index] = kept;
}

static int export_level(const struct json *document)
{
    int best = 1;
    JSON_EACH (golem, json_get(document, "golems")) {
        int level = json_get_int(golem, "level", 1);
        best = level > best ? level : best;
    }
    return best;
}

/* False for a file that is not a kept export. Escaped names hold no dot, so the first begins the
 * suffix. */
static bool read_kept(const char *folder, const char *file, const struct json *arena,
                      struct kept_export *kept)
{
    const char *suffix = file + strcspn(file, ".");
    kept->kind = strcmp(suffix, LATEST_SUFFIX) == 0 ? KEPT_LATEST : KEPT_REPLACED;
    if (kept->kind == KEPT_REPLACED && fnmatch(REPLACED_MARK "*.json", suffix, 0) != 0)
        return false;
    char *path = memory_format("%s/%s", folder, file);
    kept->document = export_file_read(path, NULL);
    free(path);
    kept->arena = json_key(arena);
    kept->place = json_get_boolean(arena, "local", false)
                      ? "this computer"
                      : json_get_string(arena, "name", "an arena");
    kept->name = json_get_string(kept->document, "name", "");
    kept->battles = json_get_int(kept->document, "battles", 0);
    kept->gold = json_get_int(kept->document, "gold", 0);
    kept->level = export_level(kept->document);
    return kept->document != NULL;
}

struct kept_list kept_list(bool (*wanted)(const struct kept_export *kept, const void *context),
                           const void *context)
{
    struct kept_list list = {.arenas = logins_load(NULL)};
    JSON_EACH (arena, list.arenas) {
        char *folder = arena_folder(json_key(arena));
        DIR *files = folder ? opendir(folder) : NULL;
        for (const struct dirent *file; files && (file = readdir(files)) != NULL;) {
            struct kept_export kept;
            if (!read_kept(folder, file->d_name, arena, &kept))
                continue;
            if (wanted(&kept, context))
                insert_by_battles(&list, kept);
            else
                json_free(kept.document);
        }
        if (files)
            closedir(files);
        free(folder);
    }
    return list;
}

void kept_list_free(struct kept_list *list)
{
    for (size_t i = 0; i < list->count; i++)
        json_free(list->items[i].document);
    json_free(list->arenas);
    *list = (struct kept_list){0};
}
