/* The only thread that writes to the database, and the state that it shares with the loop. */
#include "server/store/writer.h"

#include <stdlib.h>

#include "common/base/memory.h"

enum {
    LOCK_PATIENCE_MS = 500, /* then the commit counts as failed, and the players are told */
    RETRY_PAUSE_MS = 100,
};

struct writer {
    struct connection connection;
    struct checkpointer *checkpointer;
    uv_async_t *wake;
    uv_thread_t thread;
    uv_cond_t has_work;
    uv_mutex_t mutex; /* guards the rest */
    struct buffer waiting;
    uint64_t waiting_ticket;
    bool is_stopping;
    struct writer_progress progress;
};

static void report(struct writer *writer, const struct writer_progress *progress)
{
    uv_mutex_lock(&writer->mutex);
    writer->progress = *progress;
    uv_mutex_unlock(&writer->mutex);
    uv_async_send(writer->wake);
}

/* Called with the mutex held, which it lets go of while the disk works. */
static enum commit_outcome attempt(struct writer *writer, const struct buffer *changes,
                                   uint64_t ticket)
{
    struct writer_progress progress = writer->progress;
    uv_mutex_unlock(&writer->mutex);
    uint64_t start_ns = uv_hrtime();
    progress.outcome = changes_commit(changes, &writer->connection, &progress.failure);
    if (progress.outcome == COMMIT_DONE) {
        progress.committed_ticket = ticket;
        progress.committed_bytes += changes->length;
        progress.commits++;
        progress.commit_microseconds += (uv_hrtime() - start_ns) / 1000;
    }
    report(writer, &progress);
    if (progress.outcome == COMMIT_DONE && !checkpointer_follow(writer->checkpointer)) {
        progress.outcome = COMMIT_IMPOSSIBLE;
        problem_describe(&progress.failure, "the disk could not sync the database");
        report(writer, &progress);
    }
    uv_mutex_lock(&writer->mutex);
    return progress.outcome;
}

/* Called with the mutex held. False if the changes were given up, and so must all later ones be. */
static bool commit_waiting(struct writer *writer)
{
    struct buffer changes = writer->waiting;
    uint64_t ticket = writer->waiting_ticket;
    writer->waiting = (struct buffer){0};
    enum commit_outcome outcome = attempt(writer, &changes, ticket);
    while (outcome == COMMIT_TRY_AGAIN && !writer->is_stopping) {
        uv_mutex_unlock(&writer->mutex);
        uv_sleep(RETRY_PAUSE_MS);
        uv_mutex_lock(&writer->mutex);
        outcome = attempt(writer, &changes, ticket);
    }
    buffer_free(&changes);
    return outcome == COMMIT_DONE;
}

static void run(void *argument)
{
    struct writer *writer = argument;
    uv_mutex_lock(&writer->mutex);
    do {
        while (writer->waiting.length == 0 && !writer->is_stopping)
            uv_cond_wait(&writer->has_work, &writer->mutex);
    } while (writer->waiting.length > 0 && commit_waiting(writer));
    uv_mutex_unlock(&writer->mutex);
}

struct writer *writer_start(struct connection connection, struct checkpointer *checkpointer,
                            uv_async_t *wake)
{
    struct writer *writer = memory_allocate(sizeof *writer);
    writer->connection = connection;
    writer->checkpointer = checkpointer;
    writer->wake = wake;
    sqlite3_busy_timeout(connection.database, LOCK_PATIENCE_MS);
    /* These fail only for want of memory, which ends the process everywhere else too. */
    if (uv_mutex_init(&writer->mutex) != 0 || uv_cond_init(&writer->has_work) != 0 ||
        uv_thread_create(&writer->thread, run, writer) != 0)
        abort();
    return writer;
}

void writer_submit(struct writer *writer, const struct buffer *changes, uint64_t ticket)
{
    uv_mutex_lock(&writer->mutex);
    buffer_append(&writer->waiting, changes->data, changes->length);
    writer->waiting_ticket = ticket;
    uv_cond_signal(&writer->has_work);
    uv_mutex_unlock(&writer->mutex);
}

void writer_read_progress(struct writer *writer, struct writer_progress *progress)
{
    uv_mutex_lock(&writer->mutex);
    *progress = writer->progress;
    uv_mutex_unlock(&writer->mutex);
}

void writer_stop(struct writer *writer)
{
    uv_mutex_lock(&writer->mutex);
    writer->is_stopping = true;
    uv_cond_signal(&writer->has_work);
    uv_mutex_unlock(&writer->mutex);
    uv_thread_join(&writer->thread);
    uv_cond_destroy(&writer->has_work);
    uv_mutex_destroy(&writer->mutex);
    buffer_free(&writer->waiting);
    checkpointer_stop(writer->checkpointer);
    connection_close(&writer->connection);
    free(writer);
}
