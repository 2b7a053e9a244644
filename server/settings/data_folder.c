/* The lock is flock(2), which the kernel drops when its process dies, so it is never stale. */
#include "server/settings/data_folder.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/un.h>
#include <unistd.h>

#include "common/base/files.h"
#include "common/base/memory.h"

#define ADMIN_SOCKET_NAME "admin.sock"

char *data_folder_file(const struct data_folder *folder, const char *name)
{
    return memory_format("%s/%s", folder->path, name);
}

char *data_folder_admin_socket(const struct data_folder *folder)
{
    struct sockaddr_un address;
    if (strlen(folder->path) + sizeof "/" ADMIN_SOCKET_NAME <= sizeof address.sun_path)
        return data_folder_file(folder, ADMIN_SOCKET_NAME);
    return memory_format("/proc/self/fd/%d/" ADMIN_SOCKET_NAME, folder->descriptor);
}

static bool refuse_unwritable(const struct data_folder *folder, struct problem *problem)
{
    if (errno == EROFS) {
        return problem_set(problem,
                           "the data folder %s is on a read-only file system; mount it "
                           "writable, or choose another with --data",
                           folder->path);
    }
    return problem_set(problem,
                       "cannot write in the data folder %s: %s; give it to user %u "
                       "(chown -R), or choose another with --data",
                       folder->path, strerror(errno), (unsigned)geteuid());
}

static bool take_lock(struct data_folder *folder, struct problem *problem)
{
    if (faccessat(folder->descriptor, ".", W_OK, AT_EACCESS) != 0)
        return refuse_unwritable(folder, problem);
    char *path = data_folder_file(folder, "lock");
    file_touch(path);
    free(path);
    folder->lock = openat(folder->descriptor, "lock", O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (folder->lock < 0)
        return refuse_unwritable(folder, problem);
    if (flock(folder->lock, LOCK_EX | LOCK_NB) == 0)
        return true;
    if (errno == EWOULDBLOCK) {
        return problem_set(problem,
                           "another golemistd is already running with the data folder %s; "
                           "stop it, or choose another folder with --data",
                           folder->path);
    }
    return problem_set(problem, "cannot lock the data folder %s: %s; put it on a local disk",
                       folder->path, strerror(errno));
}

static bool enter(struct data_folder *folder, enum data_folder_use use, struct problem *problem)
{
    if (!folder->path)
        return problem_set(problem, "this user has no home folder; name a data folder with --data");
    if (use == DATA_FOLDER_OWN && !folder_create(folder->path, problem))
        return problem_set(problem, "%s; choose another data folder with --data", problem->text);
    folder->descriptor = open(folder->path, O_PATH | O_DIRECTORY | O_CLOEXEC);
    if (folder->descriptor < 0) {
        return problem_set(problem, "cannot open the data folder %s: %s; name it with --data",
                           folder->path, strerror(errno));
    }
    return use == DATA_FOLDER_VISIT || take_lock(folder, problem);
}

bool data_folder_open(struct data_folder *folder, const char *path, enum data_folder_use use,
                      struct problem *problem)
{
    *folder = (struct data_folder){
        .path =
            path && *path ? memory_copy_text(path) : user_folder_path(USER_FOLDER_DATA, "server"),
        .descriptor = -1,
        .lock = -1,
    };
    if (enter(folder, use, problem))
        return true;
    data_folder_close(folder);
    return false;
}

void data_folder_close(struct data_folder *folder)
{
    if (folder->lock >= 0)
        close(folder->lock);
    if (folder->descriptor >= 0)
        close(folder->descriptor);
    free(folder->path);
    *folder = (struct data_folder){.descriptor = -1, .lock = -1};
}
