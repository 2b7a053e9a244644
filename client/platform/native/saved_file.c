/* A small versioned JSON file that several running clients share. */
#include "client/platform/native/saved_file.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "common/base/files.h"
#include "common/base/memory.h"

enum {
    FORMAT_VERSION = 1,
    MAX_FILE_BYTES = 4 * 1024 * 1024,
};

struct json *saved_file_read(const char *path, struct problem *problem)
{
    if (!file_exists(path)) {
        struct json *root = json_new_object();
        json_add_integer(root, "version", FORMAT_VERSION);
        return root;
    }
    struct json *root = json_parse_file(path, MAX_FILE_BYTES, problem);
    if (root != NULL && json_get_integer(root, "version", 0) != FORMAT_VERSION) {
        problem_describe(problem, "%s: this release reads only \"version\": %d", path,
                         FORMAT_VERSION);
        json_free(root);
        return NULL;
    }
    return root;
}

/* The file itself is replaced on every change, so the lock is taken on its folder. */
static int lock_folder(const char *path, struct problem *problem)
{
    char *copy = memory_copy_text(path);
    const char *folder = dirname(copy);
    int descriptor = -1;
    if (folder_create(folder, problem)) {
        descriptor = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
        if (descriptor < 0)
            problem_describe(problem, "%s: %s", folder, strerror(errno));
        else
            flock(descriptor, LOCK_EX); /* where there are no locks, saving still beats not */
    }
    free(copy);
    return descriptor;
}

bool saved_file_change(const char *path, void (*edit)(struct json *root, const void *with),
                       const void *with, struct problem *problem)
{
    int lock = lock_folder(path, problem);
    if (lock < 0)
        return false;
    struct json *root = saved_file_read(path, problem);
    bool saved = false;
    if (root != NULL) {
        /* Compared as text, because the order of members means something too. */
        char *old_text = json_to_text(root);
        edit(root, with);
        char *new_text = json_to_text(root);
        bool unchanged = strcmp(old_text, new_text) == 0;
        free(old_text);
        free(new_text);
        struct buffer text = {0};
        json_print_pretty(root, &text);
        saved = unchanged || file_replace(path, text.data, text.length, 0600, problem);
        buffer_free(&text);
        json_free(root);
    }
    close(lock);
    return saved;
}
