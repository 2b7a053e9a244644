/* The offsets here are those of SQLite's file format: https://sqlite.org/fileformat2.html */
#include "server/store/damage.h"

#include <fcntl.h>
#include <libgen.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/base/files.h"
#include "common/base/memory.h"
#include "server/log/log.h"

enum {
    HEADER_BYTES = 100,
    PAGE_SIZE_OFFSET = 16,
    PAGE_COUNT_OFFSET = 28,
    LOG_HEADER_BYTES = 32,
    FRAME_HEADER_BYTES = 24,
    LOCK_PAGE_OFFSET = 1 << 30, /* the page here is never written */
};

#define SEARCH_INTERVAL_NS (UINT64_C(24) * 60 * 60 * 1000 * 1000 * 1000)

bool damage_refuse(struct problem *problem)
{
    return problem_set(problem, "is damaged, and was left as it is; put a backup in its place "
                                "with 'golemistd restore FILE'");
}

bool damage_refuse_lost(struct problem *problem)
{
    return problem_set(problem, "is missing or empty, but this folder has held an arena; put a "
                                "backup in its place with 'golemistd restore FILE', or start a new "
                                "arena in an empty folder");
}

/* 0 for a missing file. */
static int64_t size_of(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 ? status.st_size : 0;
}

/* A big-endian number of `size` bytes, at most 4; or 0 if it cannot be read. */
static int64_t read_number(int file, int64_t offset, size_t size)
{
    unsigned char bytes[4];
    if (pread(file, bytes, size, offset) != (ssize_t)size)
        return 0;
    int64_t number = 0;
    for (size_t index = 0; index < size; index++)
        number = number * 256 + bytes[index];
    return number;
}

static bool log_has_page(const char *log_path, int64_t page, int64_t page_size)
{
    int log = open(log_path, O_RDONLY | O_CLOEXEC);
    if (log < 0)
        return false;
    int64_t found = 0;
    int64_t offset = LOG_HEADER_BYTES;
    do {
        found = read_number(log, offset, 4);
        offset += FRAME_HEADER_BYTES + page_size;
    } while (found != 0 && found != page);
    close(log);
    return found == page;
}

static bool is_cut_short(const char *path, const char *log_path)
{
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return false;
    int64_t page_size = read_number(file, PAGE_SIZE_OFFSET, 2);
    int64_t promised = page_size * read_number(file, PAGE_COUNT_OFFSET, 4);
    close(file);
    int64_t size = size_of(path);
    if (page_size == 0 || size >= promised)
        return false;
    /* A checkpoint writes the header first, so the rest may still be in the log. If it is under way
     * in another process, the file has grown by the time the log is used again. */
    int64_t first_missing = size / page_size + (size == LOCK_PAGE_OFFSET ? 2 : 1);
    return !log_has_page(log_path, first_missing, page_size) && size_of(path) < promised;
}

bool damage_check_length(const char *path, struct problem *problem)
{
    char *log_path = memory_format("%s-wal", path);
    int64_t size = size_of(path);
    bool is_whole = true;
    if (size == 0 && size_of(log_path) > 0)
        is_whole = damage_refuse_lost(problem);
    else if (size > 0 && (size < HEADER_BYTES || is_cut_short(path, log_path)))
        is_whole = damage_refuse(problem);
    free(log_path);
    return is_whole;
}

bool damage_search(struct store_reader *reader)
{
    bool is_sound =
        sql_select_integer(reader, "SELECT quick_check = 'ok' FROM pragma_quick_check", NULL);
    if (reader->has_failed)
        return reader->status == SQLITE_CORRUPT || reader->status == SQLITE_NOTADB;
    return !is_sound;
}

void damage_mark_created(const char *path)
{
    char *mark = memory_format("%s-created", path);
    file_touch(mark);
    free(mark);
}

bool damage_was_created(const char *path)
{
    char *mark = memory_format("%s-created", path);
    char *folder = memory_copy_text(path);
    /* Release 1.0.0 made no mark, but it wrote this file only once it had a database. */
    char *certificate = memory_format("%s/tls.pem", dirname(folder));
    bool was_created = file_exists(mark) || file_exists(certificate);
    free(certificate);
    free(folder);
    free(mark);
    return was_created;
}

void damage_mark_suspect(const char *path, bool is_suspect)
{
    char *mark = memory_format("%s-suspect", path);
    if (is_suspect)
        file_touch(mark);
    else
        unlink(mark);
    free(mark);
}

bool damage_is_suspected(const char *path)
{
    char *mark = memory_format("%s-suspect", path);
    bool is_suspected = file_exists(mark);
    free(mark);
    return is_suspected;
}

struct damage_watch {
    char *path;
    bool is_due;
    const struct log *log;
    uv_async_t *wake;
    uv_thread_t thread;
    uv_cond_t stop;
    uv_mutex_t mutex;  /* guards `stop` and `searched` */
    sqlite3 *searched; /* the connection of a search that is under way, or NULL */
    atomic_bool is_stopping;
    atomic_bool has_found;
};

static void set_searched(struct damage_watch *watch, sqlite3 *database)
{
    uv_mutex_lock(&watch->mutex);
    watch->searched = database;
    uv_mutex_unlock(&watch->mutex);
}

static void search_once(struct damage_watch *watch)
{
    struct store_reader reader = {0};
    reader.has_failed =
        !connection_open(&reader.connection, watch->path, CONNECTION_READ_ONLY, &reader.failure);
    if (!reader.has_failed) {
        set_searched(watch, reader.connection.database);
        watch->has_found = !watch->is_stopping && damage_search(&reader);
        set_searched(watch, NULL);
    }
    connection_close(&reader.connection);
    if (watch->is_stopping)
        return;
    if (watch->has_found)
        uv_async_send(watch->wake);
    else if (!reader.has_failed)
        LOG_INFO(watch->log, "storage_checked", LOG_NUMBER("bytes", size_of(watch->path)));
    else
        LOG_ERROR(watch->log, "read_failed", LOG_TEXT("cause", reader.failure.text));
}

/* False if the watch was stopped meanwhile. */
static bool wait_a_day(struct damage_watch *watch)
{
    uv_mutex_lock(&watch->mutex);
    while (!watch->is_stopping &&
           uv_cond_timedwait(&watch->stop, &watch->mutex, SEARCH_INTERVAL_NS) == 0)
        continue;
    uv_mutex_unlock(&watch->mutex);
    return !watch->is_stopping;
}

static void run(void *context)
{
    struct damage_watch *watch = context;
    if (watch->is_due)
        search_once(watch);
    while (!watch->has_found && wait_a_day(watch))
        search_once(watch);
}

struct damage_watch *damage_watch_start(const char *path, bool is_due, const struct log *log,
                                        uv_async_t *wake)
{
    struct damage_watch *watch = memory_allocate(sizeof *watch);
    watch->path = memory_copy_text(path);
    watch->is_due = is_due;
    watch->log = log;
    watch->wake = wake;
    /* These fail only for want of memory, which ends the process everywhere else too. */
    if (uv_mutex_init(&watch->mutex) != 0 || uv_cond_init(&watch->stop) != 0 ||
        uv_thread_create(&watch->thread, run, watch) != 0)
        abort();
    return watch;
}

bool damage_watch_has_found(const struct damage_watch *watch)
{
    return watch->has_found;
}

void damage_watch_stop(struct damage_watch *watch)
{
    uv_mutex_lock(&watch->mutex);
    watch->is_stopping = true;
    if (watch->searched)
        sqlite3_interrupt(watch->searched);
    uv_cond_signal(&watch->stop);
    uv_mutex_unlock(&watch->mutex);
    uv_thread_join(&watch->thread);
    uv_cond_destroy(&watch->stop);
    uv_mutex_destroy(&watch->mutex);
    free(watch->path);
    free(watch);
}
