/* The loop's side of the store: the open change set, tickets, and noticing a stall. */
#include "server/store/store.h"

#include <assert.h>
#include <stdlib.h>

#include "common/base/memory.h"
#include "server/log/log.h"
#include "server/store/backup.h"
#include "server/store/damage.h"
#include "server/store/migrations.h"
#include "server/store/reads.h"
#include "server/store/writer.h"

enum {
    SLOW_COMMIT_MS = 2000,  /* a commit that takes longer counts as a stall */
    CHECKPOINT_PAGES = 500, /* 2 MB: a commit that meets its sync waits for the disk */
    BEHIND_BYTES = 2 * 1024 * 1024,
};

struct store {
    const struct log *log;
    size_t queue_limit_bytes;
    char *path;
    struct writer *writer;
    struct damage_watch *damage_watch;
    struct reads reads;
    struct reads long_reads;
    struct store_reader startup_reader;
    uv_prepare_t sealer; /* runs between turns of the loop */
    uv_async_t wake;
    uv_timer_t watchdog;
    int open_handles;
    struct buffer open_changes;
    uint64_t sealed_ticket;
    uint64_t sealed_bytes;
    struct writer_progress progress;
    bool is_stalled;
    uint64_t stalls;
    void (*on_event)(void *context, enum store_event event);
    void *event_context;
};

static void announce(struct store *store, enum store_event event)
{
    if (store->on_event)
        store->on_event(store->event_context, event);
}

static void stall(struct store *store, const char *cause)
{
    if (store->is_stalled)
        return;
    store->is_stalled = true;
    store->stalls++;
    LOG_WARNING(store->log, "storage_stalled", LOG_TEXT("cause", cause));
    announce(store, STORE_STALLED);
}

static void on_commit_slow(uv_timer_t *watchdog)
{
    stall(watchdog->data, "a commit is taking too long");
}

static void watch_commit(struct store *store)
{
    if (store->progress.committed_ticket < store->sealed_ticket &&
        !uv_is_active((uv_handle_t *)&store->watchdog))
        uv_timer_start(&store->watchdog, on_commit_slow, SLOW_COMMIT_MS, 0);
}

static void seal(uv_prepare_t *sealer)
{
    struct store *store = sealer->data;
    if (store->open_changes.length == 0)
        return;
    writer_submit(store->writer, &store->open_changes, ++store->sealed_ticket);
    store->sealed_bytes += store->open_changes.length;
    buffer_set_length(&store->open_changes, 0);
    watch_commit(store);
}

static void note_commit(struct store *store)
{
    uv_timer_stop(&store->watchdog);
    watch_commit(store);
    if (store->is_stalled && store->progress.outcome == COMMIT_DONE) {
        store->is_stalled = false;
        LOG_INFO(store->log, "storage_resumed", LOG_NUMBER("stalls", store->stalls));
        announce(store, STORE_RESUMED);
    }
    reads_release(&store->reads, store->progress.committed_ticket);
    reads_release(&store->long_reads, store->progress.committed_ticket);
}

static void give_up(struct store *store, const char *cause)
{
    damage_mark_suspect(store->path, true);
    LOG_ERROR(store->log, "storage_broken", LOG_TEXT("cause", cause));
    announce(store, STORE_BROKEN);
}

/* The writer has tried a commit, or the watch has found damage. */
static void on_news(uv_async_t *wake)
{
    struct store *store = wake->data;
    uint64_t known_ticket = store->progress.committed_ticket;
    writer_read_progress(store->writer, &store->progress);
    if (store->progress.committed_ticket > known_ticket)
        note_commit(store);
    if (store->progress.outcome == COMMIT_TRY_AGAIN)
        stall(store, store->progress.failure.text);
    else if (store->progress.outcome == COMMIT_IMPOSSIBLE)
        give_up(store, store->progress.failure.text);
    if (damage_watch_has_found(store->damage_watch))
        give_up(store, "the database is damaged; put a backup in its place with "
                       "'golemistd restore FILE'");
}

static void start(struct store *store, uv_loop_t *loop, struct connection writing,
                  struct checkpointer *checkpointer)
{
    store->reads.loop = store->long_reads.loop = loop;
    store->reads.log = store->long_reads.log = store->log;
    uv_prepare_init(loop, &store->sealer);
    uv_async_init(loop, &store->wake, on_news);
    uv_timer_init(loop, &store->watchdog);
    store->sealer.data = store->wake.data = store->watchdog.data = store;
    store->open_handles = 3;
    uv_prepare_start(&store->sealer, seal);
    store->writer = writer_start(writing, checkpointer, &store->wake);
}

static bool open_with(struct connection *connection, const char *path, enum connection_mode mode,
                      const char *settings, struct problem *problem)
{
    return connection_open(connection, path, mode, problem) &&
           (connection_execute(connection, settings, problem) ||
            problem_set(problem, "cannot use %s: %s", path, problem->text));
}

/* Any commit empties a reader's cache, so a large one would only take memory. */
static bool open_reader(struct store_reader *reader, const char *path, struct problem *problem)
{
    return open_with(&reader->connection, path, CONNECTION_READ_ONLY, "PRAGMA cache_size = -256",
                     problem);
}

/* A connection finds the WAL only once it has read something. */
static bool open_for_checkpoints(struct connection *connection, const char *path,
                                 struct problem *problem)
{
    return open_with(connection, path, CONNECTION_READ_WRITE,
                     "PRAGMA synchronous = FULL; PRAGMA user_version", problem);
}

static void close_readers(struct store *store)
{
    connection_close(&store->startup_reader.connection);
    connection_close(&store->reads.reader.connection);
    connection_close(&store->long_reads.reader.connection);
}

struct store *store_open(uv_loop_t *loop, const struct store_options *options,
                         struct problem *problem)
{
    struct store *store = memory_allocate(sizeof *store);
    store->log = options->log;
    store->queue_limit_bytes = options->queue_limit_bytes;
    char *path = database_path(options->directory);
    struct connection writing = {0};
    struct connection copying = {0};
    bool is_search_due = false;
    bool opened = migrations_open_database(&writing, path, options->log, &is_search_due, problem) &&
                  open_for_checkpoints(&copying, path, problem) &&
                  open_reader(&store->reads.reader, path, problem) &&
                  open_reader(&store->long_reads.reader, path, problem) &&
                  open_reader(&store->startup_reader, path, problem);
    if (!opened) {
        free(path);
        close_readers(store);
        connection_close(&copying);
        connection_close(&writing);
        free(store);
        return NULL;
    }
    store->path = path;
    int pages = options->checkpoint_pages > 0 ? options->checkpoint_pages : CHECKPOINT_PAGES;
    start(store, loop, writing, checkpointer_start(copying, writing.database, pages));
    store->damage_watch = damage_watch_start(path, is_search_due, store->log, &store->wake);
    return store;
}

static void on_handle_closed(uv_handle_t *handle)
{
    struct store *store = handle->data;
    if (--store->open_handles == 0)
        free(store);
}

void store_close(struct store *store)
{
    assert(!store_has_reads(store));
    seal(&store->sealer);
    reader_end(&store->startup_reader);
    /* The writer closes last, because the last connection folds the log into the database. */
    damage_watch_stop(store->damage_watch);
    close_readers(store);
    writer_stop(store->writer);
    free(store->path);
    buffer_free(&store->open_changes);
    uv_close((uv_handle_t *)&store->sealer, on_handle_closed);
    uv_close((uv_handle_t *)&store->wake, on_handle_closed);
    uv_close((uv_handle_t *)&store->watchdog, on_handle_closed);
}

void store_observe(struct store *store, void (*on_event)(void *context, enum store_event event),
                   void *context)
{
    store->on_event = on_event;
    store->event_context = context;
}

void sql_write(struct store *store, const char *sql, const struct sql_value *values)
{
    changes_add(&store->open_changes, sql, values);
}

uint64_t store_latest_ticket(const struct store *store)
{
    return store->sealed_ticket + (store->open_changes.length > 0 ? 1 : 0);
}

uint64_t store_committed_ticket(const struct store *store)
{
    return store->progress.committed_ticket;
}

bool store_is_stalled(const struct store *store)
{
    return store->is_stalled;
}

struct store_statistics store_statistics(const struct store *store)
{
    return (struct store_statistics){
        .commits = store->progress.commits,
        .commit_microseconds = store->progress.commit_microseconds,
        .stalls = store->stalls,
        .queued_bytes =
            store->sealed_bytes - store->progress.committed_bytes + store->open_changes.length,
    };
}

bool store_is_full(const struct store *store)
{
    return store_statistics(store).queued_bytes > store->queue_limit_bytes;
}

bool store_is_behind(const struct store *store)
{
    size_t limit = store->queue_limit_bytes / 2;
    return !store->is_stalled &&
           store_statistics(store).queued_bytes > (limit < BEHIND_BYTES ? limit : BEHIND_BYTES);
}

void store_read(struct store *store, store_work_fn *work, store_done_fn *done, void *context)
{
    reads_add(&store->reads, store_latest_ticket(store), work, done, context);
}

void store_read_long(struct store *store, store_work_fn *work, store_done_fn *done, void *context)
{
    reads_add(&store->long_reads, store_latest_ticket(store), work, done, context);
}

void store_cancel_reads(struct store *store)
{
    reads_cancel(&store->reads);
    reads_cancel(&store->long_reads);
}

bool store_has_reads(const struct store *store)
{
    return reads_are_left(&store->reads) || reads_are_left(&store->long_reads);
}

struct store_reader *store_startup_reader(struct store *store)
{
    return &store->startup_reader;
}
