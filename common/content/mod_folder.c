/* Finds and parses the files of a mod. */
#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#include "common/base/files.h"
#include "common/base/memory.h"
#include "common/base/text.h"
#include "common/content/draft.h"

struct search {
    struct draft *draft;
    struct json *files;
    int count;
    int unread_count;
};

/* Keeps the text of a file that is not JSON, so that the others can be checked all the same. */
static void keep_unread(struct search *search, const char *path)
{
    struct buffer text = {0};
    if (file_read(path, CONTENT_MAX_FILE_BYTES, &text, NULL) && text_decode_file(&text, NULL)) {
        buffer_append_text(&search->draft->unread, buffer_text(&text));
        search->unread_count++;
    }
    buffer_free(&text);
}

static void read_file(struct search *search, const char *path)
{
    const char *name = path + strlen(search->draft->source) + 1;
    if (text_valid_length(name, strlen(name)) < strlen(name)) {
        draft_fault_in(search->draft, path, "its name is not UTF-8.");
        return;
    }
    struct problem problem;
    struct json *document = json_parse_file(path, CONTENT_MAX_FILE_BYTES, &problem);
    if (document == NULL) {
        draft_fault_in(search->draft, NULL, "%s", problem.text);
        keep_unread(search, path);
    } else if (json_type(document) == JSON_NULL) {
        draft_fault_in(search->draft, path, "the file: must be an object.");
        keep_unread(search, path);
    }
    json_add(search->files, name, document != NULL ? document : json_new_null());
}

static void read_folder(struct search *search, const char *folder);

/* Counting folders too is what ends a circle of links. */
static void read_path(struct search *search, const char *path)
{
    struct stat status;
    bool is_folder = stat(path, &status) == 0 && S_ISDIR(status.st_mode);
    const char *extension = strrchr(path, '.');
    if (!is_folder && (extension == NULL || strcasecmp(extension, ".json") != 0))
        return;
    if (++search->count == CONTENT_MAX_FILES + 1)
        draft_fault_in(search->draft, search->draft->source, "has more than %d files and folders.",
                       CONTENT_MAX_FILES);
    if (search->count > CONTENT_MAX_FILES)
        return;
    if (is_folder)
        read_folder(search, path);
    else
        read_file(search, path);
}

/* Editors and version control leave hidden files behind, and those are no part of a mod. */
static int is_visible(const struct dirent *file)
{
    return file->d_name[0] != '.';
}

/* By bytes, so that the order of a mod's stages does not depend on the locale. */
static int compare_names(const struct dirent **left, const struct dirent **right)
{
    return strcmp((*left)->d_name, (*right)->d_name);
}

static void read_folder(struct search *search, const char *folder)
{
    struct dirent **files = NULL;
    int count = scandir(folder, &files, is_visible, compare_names);
    if (count < 0) {
        draft_fault_in(search->draft, folder, "cannot read this folder: %s.", strerror(errno));
        return;
    }
    for (int i = 0; i < count; i++) {
        char *path = memory_format("%s/%s", folder, files[i]->d_name);
        read_path(search, path);
        free(path);
        free(files[i]);
    }
    free((void *)files);
}

struct json *draft_read_mod(struct draft *draft, bool *is_whole)
{
    int earlier_faults = draft->fault_count;
    struct search search = {.draft = draft, .files = json_new_object()};
    read_folder(&search, draft->source);
    *is_whole = draft->fault_count == earlier_faults + search.unread_count;
    return search.files;
}

struct json *content_read_mod(const char *folder)
{
    struct draft draft = {.source = folder};
    struct json *files = draft_read_mod(&draft, &(bool){false});
    buffer_free(&draft.unread);
    return files;
}
