/* Changes one entry of a mod, in the file where it stands. */
#include "server/editor/mod.h"

#include <libgen.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "common/base/files.h"
#include "common/base/memory.h"

enum {
    NEW_FILE_MODE = 0644
};

/* What a change is about: an entry of a list, or a member of an object of settings. */
struct subject {
    const char *section;
    const char *id;
    bool is_list;
    /* Where it goes, if the mod does not have it yet. */
    const char *file;
    size_t index;
};

void mod_revision(const struct json *files, char revision[MOD_REVISION_SIZE])
{
    char *text = json_to_text(files);
    unsigned char hash[MOD_REVISION_SIZE / 2];
    crypto_generichash(hash, sizeof hash, (const unsigned char *)text, strlen(text), NULL, 0);
    sodium_bin2hex(revision, MOD_REVISION_SIZE, hash, sizeof hash);
    free(text);
}

/* The child of `container` that is, or has, the id. */
static const struct json *find_by_id(const struct json *container, const char *id)
{
    JSON_EACH (child, container) {
        const char *own = json_key(child) != NULL
                              ? json_key(child)
                              : json_string(child, json_get_string(child, "id", ""));
        if (strcmp(own, id) == 0)
            return child;
    }
    return NULL;
}

/* The name of the file that defines or removes the subject, or else the one for its section. */
static char *choose_file(const struct json *files, struct subject subject)
{
    JSON_EACH (file, files)
        if (find_by_id(json_get(file, subject.section), subject.id) != NULL ||
            find_by_id(json_get(json_get(file, "remove"), subject.section), subject.id) != NULL)
            return memory_copy_text(json_key(file));
    if (json_get(files, subject.file) != NULL)
        return memory_copy_text(subject.file);
    return memory_format("%s.json", subject.section);
}

/* The member of that name and type, added if it is missing; NULL if it is of another type. */
static struct json *open_member(struct json *object, const char *key, enum json_type type)
{
    if (json_type(object) != JSON_OBJECT)
        return NULL;
    if (json_get(object, key) == NULL)
        json_add(object, key, type == JSON_ARRAY ? json_new_array() : json_new_object());
    return json_type(json_get(object, key)) == type ? json_edit(object, key) : NULL;
}

static void drop_if_empty(struct json *object, const char *key)
{
    if (json_first(json_get(object, key)) == NULL)
        json_free(json_detach(object, json_get(object, key)));
}

/* The order of a list can matter: a stage opens after the one before it. */
static void insert(struct json *entries, struct subject subject, const struct json *entry)
{
    size_t count = json_count(entries);
    json_add(entries, subject.is_list ? NULL : subject.id, json_copy(entry));
    for (size_t later = subject.index; subject.is_list && later < count; later++)
        json_add(entries, NULL, json_detach(entries, json_at(entries, subject.index)));
}

static bool change_document(struct json *document, struct subject subject, const char *action,
                            const struct json *entry)
{
    struct json *entries =
        open_member(document, subject.section, subject.is_list ? JSON_ARRAY : JSON_OBJECT);
    struct json *removals = open_member(document, "remove", JSON_OBJECT);
    struct json *removed = open_member(removals, subject.section, JSON_ARRAY);
    if (entries == NULL || removed == NULL)
        return false;

    const struct json *old = find_by_id(entries, subject.id);
    json_free(json_detach(removed, find_by_id(removed, subject.id)));
    if (strcmp(action, "put") != 0)
        json_free(json_detach(entries, old));
    else if (old != NULL)
        json_replace(entries, old, json_copy(entry));
    else
        insert(entries, subject, entry);
    if (strcmp(action, "remove") == 0)
        json_add_string(removed, NULL, subject.id);

    drop_if_empty(removals, subject.section);
    drop_if_empty(document, "remove");
    drop_if_empty(document, subject.section);
    return true;
}

bool mod_change(const struct mod *mod, const struct json *files, const struct json *change,
                struct mod_file *changed, struct problem *problem)
{
    const struct json *sections =
        json_get(schemas_definition(mod->schemas, "content_file"), "properties");
    struct subject subject = {.section = json_get_string(change, "section", ""),
                              .id = json_get_string(change, "id", ""),
                              .file = json_get_string(change, "file", ""),
                              .index = (size_t)json_get_int(change, "index", INT32_MAX)};
    subject.is_list = json_get(json_get(sections, subject.section), "items") != NULL;
    *changed = (struct mod_file){.name = choose_file(files, subject)};
    if (json_get(sections, subject.section) == NULL || strcmp(subject.section, "remove") == 0)
        return problem_set(problem, "There is no kind of content called %s.", subject.section);

    const struct json *old = json_get(files, changed->name);
    changed->document = old != NULL ? json_copy(old) : json_new_object();
    if (old == NULL)
        json_add_integer(changed->document, "format", CONTENT_FORMAT);
    return change_document(changed->document, subject, json_get_string(change, "action", ""),
                           json_get(change, "entry")) ||
           problem_set(problem, "%s is too damaged to change here. Mend it in a text editor.",
                       changed->name);
}

static bool has_link_in_it(const char *path)
{
    struct stat status;
    char *copy = memory_copy_text(path);
    const char *folder = dirname(copy);
    char *real_folder = realpath(folder, NULL);
    bool has_link = real_folder == NULL || strcmp(real_folder, folder) != 0 ||
                    (lstat(path, &status) == 0 && S_ISLNK(status.st_mode));
    free(real_folder);
    free(copy);
    return has_link;
}

bool mod_write(const struct mod *mod, const struct mod_file *changed, struct problem *problem)
{
    char *path = memory_format("%s/%s", mod->folder, changed->name);
    struct buffer text = {0};
    json_print_pretty(changed->document, &text);
    struct stat status;
    mode_t mode = stat(path, &status) == 0 ? status.st_mode & ACCESSPERMS : NEW_FILE_MODE;

    bool is_written = false;
    if (has_link_in_it(path))
        problem_describe(problem, "%s is behind a link, and the editor writes only inside %s.",
                         changed->name, mod->folder);
    else if (text.length > CONTENT_MAX_FILE_BYTES)
        problem_describe(problem, "%s would grow too large to load. Split it.", changed->name);
    else
        is_written = file_replace(path, text.data, text.length, mode, problem);
    buffer_free(&text);
    free(path);
    return is_written;
}

void mod_file_free(struct mod_file *changed)
{
    free(changed->name);
    json_free(changed->document);
}
