/* Wraps the system's VFS: each file is the real one, followed by a tail with our methods. */
#include "tests/unit/server/fake_disk.h"

#include <assert.h>
#include <fcntl.h>
#include <pthread.h>
#include <sqlite3.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/base/memory.h"

enum step_kind {
    STEP_WRITE,
    STEP_TRUNCATE,
    STEP_SYNC,
    STEP_DELETE,
};

struct step {
    enum step_kind kind;
    char *name; /* without its folder */
    off_t offset;
    void *bytes;
    size_t size;
};

struct fake_disk {
    sqlite3_vfs vfs; /* first, so that each points to the other */
    sqlite3_vfs *real;
    pthread_mutex_t mutex; /* guards the rest */
    struct step *steps;
    size_t step_count;
    size_t calls_until_failure; /* 0 for none */
    bool is_full_disk;
    bool has_failed;
};

struct tail {
    sqlite3_io_methods methods; /* first, so that the file's methods lead here */
    const sqlite3_io_methods *real;
    struct fake_disk *disk;
    const char *path;
};

static const struct tail *tail_of(const sqlite3_file *file)
{
    return (const struct tail *)file->pMethods;
}

static void record(struct fake_disk *disk, const char *path, struct step step)
{
    step.name = memory_copy_text(strrchr(path, '/') + 1);
    pthread_mutex_lock(&disk->mutex);
    disk->steps = memory_resize_array(disk->steps, disk->step_count + 1, sizeof step);
    disk->steps[disk->step_count++] = step;
    pthread_mutex_unlock(&disk->mutex);
}

/* Counts a call, and returns SQLITE_OK or how it is to fail. */
static int verdict(struct fake_disk *disk, int failure)
{
    pthread_mutex_lock(&disk->mutex);
    bool fails = disk->calls_until_failure > 0 && --disk->calls_until_failure == 0;
    disk->has_failed |= fails;
    if (failure == SQLITE_IOERR_WRITE && disk->is_full_disk)
        failure = SQLITE_FULL;
    pthread_mutex_unlock(&disk->mutex);
    return fails ? failure : SQLITE_OK;
}

static int read_file(sqlite3_file *file, void *bytes, int size, sqlite3_int64 offset)
{
    int status = verdict(tail_of(file)->disk, SQLITE_IOERR_READ);
    return status != SQLITE_OK ? status : tail_of(file)->real->xRead(file, bytes, size, offset);
}

static int write_file(sqlite3_file *file, const void *bytes, int size, sqlite3_int64 offset)
{
    const struct tail *tail = tail_of(file);
    int status = verdict(tail->disk, SQLITE_IOERR_WRITE);
    size_t written = (size_t)(status == SQLITE_OK ? size : size / 2);
    record(tail->disk, tail->path,
           (struct step){STEP_WRITE, NULL, offset, memory_copy(bytes, written), written});
    int real_status = tail->real->xWrite(file, bytes, (int)written, offset);
    return status != SQLITE_OK ? status : real_status;
}

static int truncate_file(sqlite3_file *file, sqlite3_int64 size)
{
    const struct tail *tail = tail_of(file);
    int status = verdict(tail->disk, SQLITE_IOERR_TRUNCATE);
    if (status != SQLITE_OK)
        return status;
    record(tail->disk, tail->path, (struct step){.kind = STEP_TRUNCATE, .offset = size});
    return tail->real->xTruncate(file, size);
}

static int sync_file(sqlite3_file *file, int flags)
{
    (void)flags;
    const struct tail *tail = tail_of(file);
    int status = verdict(tail->disk, SQLITE_IOERR_FSYNC);
    if (status == SQLITE_OK)
        record(tail->disk, tail->path, (struct step){.kind = STEP_SYNC});
    return status;
}

static int open_file(sqlite3_vfs *vfs, const char *path, sqlite3_file *file, int flags,
                     int *opened_flags)
{
    struct fake_disk *disk = (struct fake_disk *)vfs;
    int status = disk->real->xOpen(disk->real, path, file, flags, opened_flags);
    if (status != SQLITE_OK || !path)
        return status;
    struct tail *tail = (struct tail *)((char *)file + disk->real->szOsFile);
    *tail = (struct tail){*file->pMethods, file->pMethods, disk, path};
    tail->methods.xRead = read_file;
    tail->methods.xWrite = write_file;
    tail->methods.xTruncate = truncate_file;
    tail->methods.xSync = sync_file;
    file->pMethods = &tail->methods;
    return SQLITE_OK;
}

static int delete_file(sqlite3_vfs *vfs, const char *path, int syncs_folder)
{
    (void)syncs_folder;
    struct fake_disk *disk = (struct fake_disk *)vfs;
    record(disk, path, (struct step){.kind = STEP_DELETE});
    return disk->real->xDelete(disk->real, path, 0);
}

struct fake_disk *fake_disk_open(void)
{
    struct fake_disk *disk = memory_allocate(sizeof *disk);
    pthread_mutex_init(&disk->mutex, NULL);
    disk->real = sqlite3_vfs_find(NULL);
    disk->vfs = *disk->real;
    disk->vfs.zName = "fake";
    disk->vfs.szOsFile += (int)sizeof(struct tail);
    disk->vfs.xOpen = open_file;
    disk->vfs.xDelete = delete_file;
    sqlite3_vfs_register(&disk->vfs, true);
    return disk;
}

void fake_disk_close(struct fake_disk *disk)
{
    sqlite3_vfs_unregister(&disk->vfs);
    sqlite3_vfs_register(disk->real, true);
    for (size_t index = 0; index < disk->step_count; index++) {
        free(disk->steps[index].name);
        free(disk->steps[index].bytes);
    }
    free(disk->steps);
    pthread_mutex_destroy(&disk->mutex);
    free(disk);
}

void fake_disk_fail_at(struct fake_disk *disk, size_t call, bool as_full_disk)
{
    pthread_mutex_lock(&disk->mutex);
    disk->calls_until_failure = call;
    disk->is_full_disk = as_full_disk;
    disk->has_failed = false;
    pthread_mutex_unlock(&disk->mutex);
}

bool fake_disk_disarm(struct fake_disk *disk)
{
    pthread_mutex_lock(&disk->mutex);
    disk->calls_until_failure = 0;
    bool has_failed = disk->has_failed;
    pthread_mutex_unlock(&disk->mutex);
    return has_failed;
}

size_t fake_disk_moment(struct fake_disk *disk)
{
    pthread_mutex_lock(&disk->mutex);
    size_t moment = disk->step_count;
    pthread_mutex_unlock(&disk->mutex);
    return moment;
}

static bool is_synced_by(const struct fake_disk *disk, size_t index, size_t moment)
{
    for (size_t later = index + 1; later < moment; later++)
        if (disk->steps[later].kind == STEP_SYNC &&
            strcmp(disk->steps[later].name, disk->steps[index].name) == 0)
            return true;
    return false;
}

/* `halves` of the step reach the disk: 0, 1 or 2. */
static void replay(const struct step *step, size_t halves, int folder)
{
    if (step->kind == STEP_DELETE) {
        unlinkat(folder, step->name, 0);
        return;
    }
    int file = openat(folder, step->name, O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
    bool is_replayed = file >= 0;
    if (step->kind == STEP_WRITE)
        is_replayed = pwrite(file, step->bytes, step->size * halves / 2, step->offset) >= 0;
    else if (step->kind == STEP_TRUNCATE && halves > 0)
        is_replayed = ftruncate(file, step->offset) == 0;
    assert(is_replayed);
    close(file);
}

void fake_disk_cut_power(struct fake_disk *disk, size_t moment, unsigned seed,
                         enum fake_disk_honesty honesty, const char *folder)
{
    int descriptor = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    assert(descriptor >= 0);
    for (size_t index = 0; index < moment; index++) {
        bool is_safe = honesty == FAKE_DISK_HONEST && is_synced_by(disk, index, moment);
        replay(&disk->steps[index], is_safe ? 2 : (size_t)rand_r(&seed) % 3, descriptor);
    }
    close(descriptor);
}
