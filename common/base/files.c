/* Whole files, and the user's folders. */
#include "common/base/files.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/base/memory.h"

enum {
    READ_CHUNK_BYTES = 64 * 1024
};

/* Returns 0, or an errno value. Reads to the end rather than by size, so that pipes work too. */
static int read_all(int descriptor, size_t max_bytes, struct buffer *contents)
{
    size_t start = contents->length;
    while (contents->length - start <= max_bytes) {
        ssize_t count =
            read(descriptor, buffer_reserve(contents, READ_CHUNK_BYTES), READ_CHUNK_BYTES);
        if (count == 0)
            return 0;
        if (count > 0)
            buffer_set_length(contents, contents->length + (size_t)count);
        else if (errno != EINTR)
            return errno;
    }
    return EFBIG;
}

bool file_read(const char *path, size_t max_bytes, struct buffer *contents, struct problem *problem)
{
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return problem_set(problem, "cannot read %s: %s", path, strerror(errno));

    size_t start = contents->length;
    int error = read_all(descriptor, max_bytes, contents);
    close(descriptor);
    if (error == 0)
        return true;

    buffer_set_length(contents, start);
    if (error == EFBIG)
        return problem_set(problem, "%s is larger than the limit of %zu bytes", path, max_bytes);
    return problem_set(problem, "cannot read %s: %s", path, strerror(error));
}

static bool write_all(int descriptor, const char *bytes, size_t length)
{
    while (length > 0) {
        ssize_t count = write(descriptor, bytes, length);
        if (count < 0 && errno != EINTR)
            return false;
        if (count > 0) {
            bytes += count;
            length -= (size_t)count;
        }
    }
    return true;
}

/* Makes a rename survive a power cut. Some file systems cannot, which is no reason to fail. */
static void sync_folder_of(const char *path)
{
    char *copy = memory_copy_text(path);
    int folder = open(dirname(copy), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    free(copy);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

void file_match_owner(int descriptor, const char *path)
{
    if (geteuid() != 0)
        return;
    char *copy = memory_copy_text(path);
    struct stat model;
    bool has_model = (lstat(path, &model) == 0 && model.st_uid != 0) ||
                     (stat(dirname(copy), &model) == 0 && model.st_uid != 0);
    free(copy);
    /* Some file systems have no owners to change, and there the file serves as it is. */
    if (has_model && fchown(descriptor, model.st_uid, model.st_gid) != 0)
        return;
}

static void match_owner_and_close(int descriptor, const char *path)
{
    if (descriptor >= 0) {
        file_match_owner(descriptor, path);
        close(descriptor);
    }
}

void file_touch(const char *path)
{
    match_owner_and_close(open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600), path);
}

bool file_replace(const char *path, const void *bytes, size_t length, mode_t mode,
                  struct problem *problem)
{
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode))
        return problem_set(problem, "cannot write %s: it is not an ordinary file", path);

    char *draft = memory_format("%s.XXXXXX", path);
    int descriptor = mkostemp(draft, O_CLOEXEC);
    bool written = descriptor >= 0 && fchmod(descriptor, mode) == 0;
    if (written) {
        file_match_owner(descriptor, path);
        written = write_all(descriptor, bytes, length) && fsync(descriptor) == 0 &&
                  rename(draft, path) == 0;
    }
    if (written)
        sync_folder_of(path);
    else
        problem_describe(problem, "cannot write %s: %s", path, strerror(errno));

    if (descriptor >= 0) {
        close(descriptor);
        if (!written)
            unlink(draft);
    }
    free(draft);
    return written;
}

bool file_exists(const char *path)
{
    return access(path, F_OK) == 0;
}

static bool create_one_folder(const char *path, struct problem *problem)
{
    struct stat status;
    if (mkdir(path, S_IRWXU) == 0) {
        match_owner_and_close(open(path, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC), path);
        return true;
    }
    int error = errno;
    if (stat(path, &status) == 0 && S_ISDIR(status.st_mode))
        return true;
    return problem_set(problem, "cannot create the folder %s: %s", path,
                       error == EEXIST ? "a file has that name" : strerror(error));
}

bool folder_create(const char *path, struct problem *problem)
{
    char *parent = memory_copy_text(path);
    bool created = true;
    for (char *slash = strchr(parent, '/'); created && slash; slash = strchr(slash + 1, '/')) {
        if (slash == parent)
            continue;
        *slash = '\0';
        created = create_one_folder(parent, problem);
        *slash = '/';
    }
    free(parent);
    return created && create_one_folder(path, problem);
}

static const char *home_folder(void)
{
    const char *home = getenv("HOME");
    if (home != NULL && home[0] != '\0')
        return home;
    const struct passwd *user = getpwuid(getuid());
    return user != NULL ? user->pw_dir : NULL;
}

char *user_folder_path(enum user_folder kind, const char *name)
{
    static const struct {
        const char *variable;
        const char *below_home;
    } folders[] = {
        [USER_FOLDER_DATA] = {"XDG_DATA_HOME", ".local/share"},
        [USER_FOLDER_CONFIG] = {"XDG_CONFIG_HOME", ".config"},
        [USER_FOLDER_STATE] = {"XDG_STATE_HOME", ".local/state"},
    };

    /* The XDG specification has a relative path in these variables ignored. */
    struct buffer path = {0};
    const char *base = getenv(folders[kind].variable);
    const char *home = home_folder();
    if (base != NULL && base[0] == '/')
        buffer_format(&path, "%s/golemist", base);
    else if (home != NULL)
        buffer_format(&path, "%s/%s/golemist", home, folders[kind].below_home);
    else
        return NULL;

    if (name != NULL)
        buffer_format(&path, "/%s", name);
    return buffer_take(&path);
}
