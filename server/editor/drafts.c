#include "server/editor/drafts.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/base/files.h"
#include "common/base/memory.h"

#define DRAFTS_FILE ".drafts.json"

static char *path_of_drafts(const struct mod *mod)
{
    return memory_format("%s/" DRAFTS_FILE, mod->folder);
}

struct json *drafts_read(const struct mod *mod, struct problem *problem)
{
    char *path = path_of_drafts(mod);
    struct json *file =
        file_exists(path) ? json_parse_file(path, CONTENT_MAX_FILE_BYTES, NULL) : json_new_object();
    struct json *drafts = NULL;
    if (file != NULL && schema_require(mod->schemas, "editor_drafts_file", file, NULL))
        drafts = json_detach(file, json_section(file, "drafts"));
    else
        problem_describe(problem, "%s is damaged, or of a later release. Move it away.", path);
    json_free(file);
    free(path);
    return drafts;
}

static bool remove_file(const struct mod *mod, struct problem *problem)
{
    char *path = path_of_drafts(mod);
    bool is_gone = unlink(path) == 0 || errno == ENOENT ||
                   problem_set(problem, "cannot remove %s: %s", path, strerror(errno));
    free(path);
    return is_gone;
}

bool drafts_keep(const struct mod *mod, const struct json *changes, struct problem *problem)
{
    struct json *drafts = drafts_read(mod, problem);
    if (drafts == NULL)
        return false;
    JSON_EACH (draft, changes)
        if (json_type(draft) == JSON_NULL)
            json_free(json_detach(drafts, json_get(drafts, json_key(draft))));
        else
            json_set(drafts, json_key(draft), json_copy(draft));
    struct mod_file file = {memory_copy_text(DRAFTS_FILE), json_new_object()};
    json_add_integer(file.document, "format", 1);
    json_add(file.document, "drafts", drafts);
    bool is_kept = json_first(drafts) ? mod_write(mod, &file, problem) : remove_file(mod, problem);
    mod_file_free(&file);
    return is_kept;
}
