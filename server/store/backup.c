/* Backs up and restores through SQLite's online backup, so that the log's pages come along. */
#include "server/store/backup.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "common/base/files.h"
#include "common/base/memory.h"
#include "server/store/damage.h"
#include "server/store/migrations.h"

char *database_path(const char *directory)
{
    return memory_format("%s/golemist.db", directory);
}

static bool copy_pages(struct connection *source, struct connection *copy, struct problem *problem)
{
    sqlite3_backup *backup = sqlite3_backup_init(copy->database, "main", source->database, "main");
    int status = backup ? sqlite3_backup_step(backup, -1) : sqlite3_errcode(copy->database);
    sqlite3_backup_finish(backup);
    if (status != SQLITE_DONE)
        return problem_set(problem, "%s", sqlite3_errstr(status));
    return connection_execute(copy, "PRAGMA journal_mode = DELETE", problem);
}

static bool copy_into(const char *path, const char *empty_path, struct problem *problem)
{
    struct connection source = {0};
    struct connection copy = {0};
    bool copied = connection_open(&source, path, CONNECTION_READ_ONLY, problem) &&
                  connection_open(&copy, empty_path, CONNECTION_READ_WRITE, problem) &&
                  copy_pages(&source, &copy, problem);
    connection_close(&copy);
    connection_close(&source);
    return copied;
}

/* Renames, and syncs the folder so that the new name survives a power failure. */
static bool move(const char *from, const char *to, struct problem *problem)
{
    if (rename(from, to) != 0)
        return problem_set(problem, "cannot move %s to %s: %s", from, to, strerror(errno));
    char *folder_path = memory_copy_text(to);
    int folder = open(dirname(folder_path), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
    free(folder_path);
    return true;
}

bool database_copy(const char *path, const char *copy_path, const char *owner_path,
                   struct problem *problem)
{
    char *partial_path = memory_format("%s.XXXXXX", copy_path);
    int descriptor = mkstemp(partial_path);
    bool copied = descriptor >= 0 || problem_set(problem, "%s", strerror(errno));
    if (copied) {
        if (owner_path)
            file_match_owner(descriptor, owner_path);
        close(descriptor);
        copied = copy_into(path, partial_path, problem) && move(partial_path, copy_path, problem);
        if (!copied)
            unlink(partial_path);
    }
    free(partial_path);
    return copied || problem_set(problem, "cannot write %s: %s", copy_path, problem->text);
}

bool database_back_up(const char *path, const char *copy_path, struct problem *problem)
{
    int64_t version;
    if (!migrations_inspect(path, &version, problem))
        return false;
    if (version == 0)
        return damage_refuse_lost(problem) || problem_set(problem, "%s %s", path, problem->text);
    return database_copy(path, copy_path, NULL, problem);
}

/* Whether another process has the database open. SQLite holds a lock for as long as it has. */
static bool is_in_use(const char *path)
{
    static const char *const suffixes[] = {"", "-shm"};
    bool is_locked = false;
    for (size_t index = 0; index < COUNT_OF(suffixes); index++) {
        char *name = memory_format("%s%s", path, suffixes[index]);
        int file = open(name, O_RDONLY | O_CLOEXEC);
        free(name);
        if (file < 0)
            continue;
        struct flock lock = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
        is_locked |= fcntl(file, F_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
        close(file);
    }
    return is_locked;
}

static char *litestream_folder(const char *path)
{
    const char *name = strrchr(path, '/') + 1;
    return memory_format("%.*s.%s-litestream", (int)(name - path), path, name);
}

/* Litestream notes there which pages it has copied. With the notes of another database, it would
 * lay the restored one's changes over that one's pages, and every later copy would be malformed. */
static bool move_litestream_folder(const char *path, const char *new_path, struct problem *problem)
{
    char *from = litestream_folder(path);
    char *to = litestream_folder(new_path);
    bool moved = !file_exists(from) || move(from, to, problem);
    free(from);
    free(to);
    return moved;
}

/* The log goes with its database: left behind, it would be played into the restored one. */
static bool move_with_log(const char *path, const char *new_path, struct problem *problem)
{
    static const char *const suffixes[] = {"", "-wal", "-shm", "-journal"};
    bool moved = true;
    for (size_t index = 0; moved && index < COUNT_OF(suffixes); index++) {
        char *from = memory_format("%s%s", path, suffixes[index]);
        char *to = memory_format("%s%s", new_path, suffixes[index]);
        moved = !file_exists(from) || move(from, to, problem);
        free(from);
        free(to);
    }
    return moved;
}

static char *unused_path_beside(const char *path)
{
    for (long long stamp = time(NULL);; stamp++) {
        char *candidate = memory_format("%s.replaced-%lld", path, stamp);
        if (!file_exists(candidate))
            return candidate;
        free(candidate);
    }
}

bool database_restore(const char *backup_path, const char *path, char **kept_path,
                      struct problem *problem)
{
    int64_t version;
    *kept_path = NULL;
    if (is_in_use(path)) {
        return problem_set(problem,
                           "another program, such as Litestream, has %s open, and would go on "
                           "using the old file; stop it, restore, and then start it again",
                           path);
    }
    if (!migrations_inspect(backup_path, &version, problem))
        return false;
    if (version == 0)
        return problem_set(problem, "%s is empty, so it is not a backup", backup_path);
    char *staged_path = memory_format("%s.restoring", path);
    char *aside_path = unused_path_beside(path);
    bool restored = database_copy(backup_path, staged_path, path, problem) &&
                    move_litestream_folder(path, aside_path, problem) &&
                    move_with_log(path, aside_path, problem) && move(staged_path, path, problem);
    if (restored && file_exists(aside_path))
        *kept_path = memory_copy_text(aside_path);
    free(aside_path);
    free(staged_path);
    return restored;
}
