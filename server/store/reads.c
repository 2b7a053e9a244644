/* Hands the reads that are ready to libuv's pool, one batch at a time, so that one connection
 * serves them all. */
#include "server/store/reads.h"

#include <stdlib.h>
#include <utlist.h>

#include "common/base/memory.h"
#include "server/log/log.h"

enum {
    READS_PER_BATCH_MAX = 64
}; /* their callbacks run in one turn of the loop */

struct read {
    uint64_t ticket;
    store_work_fn *work; /* NULL once cancelled */
    store_done_fn *done;
    void *context;
    bool ok;
    struct read *prev, *next;
};

static void run_batch(uv_work_t *request)
{
    struct reads *reads = request->data;
    for (struct read *read = reads->running; read; read = read->next) {
        if (!read->work)
            continue;
        reader_begin(&reads->reader);
        read->work(&reads->reader, read->context);
        reader_end(&reads->reader);
        read->ok = !reads->reader.has_failed;
        if (!read->ok)
            LOG_ERROR(reads->log, "read_failed", LOG_TEXT("cause", reads->reader.failure.text));
    }
}

static void start_batch(struct reads *reads);

static void on_batch_done(uv_work_t *request, int status)
{
    (void)status;
    struct reads *reads = request->data;
    struct read *read;
    struct read *next;
    DL_FOREACH_SAFE (reads->running, read, next) {
        read->done(read->context, read->ok);
        free(read);
    }
    reads->running = NULL;
    start_batch(reads);
}

static void start_batch(struct reads *reads)
{
    if (reads->running)
        return;
    for (int count = 0; reads->waiting && count < READS_PER_BATCH_MAX; count++) {
        struct read *read = reads->waiting;
        if (reads->is_cancelled)
            read->work = NULL;
        else if (read->ticket > reads->committed_ticket)
            break;
        DL_DELETE(reads->waiting, read);
        DL_APPEND(reads->running, read);
    }
    reads->request.data = reads;
    if (reads->running)
        uv_queue_work(reads->loop, &reads->request, run_batch, on_batch_done);
}

void reads_add(struct reads *reads, uint64_t ticket, store_work_fn *work, store_done_fn *done,
               void *context)
{
    struct read *read = memory_allocate(sizeof *read);
    *read = (struct read){.ticket = ticket, .work = work, .done = done, .context = context};
    DL_APPEND(reads->waiting, read);
    start_batch(reads);
}

void reads_release(struct reads *reads, uint64_t committed_ticket)
{
    reads->committed_ticket = committed_ticket;
    start_batch(reads);
}

bool reads_are_left(const struct reads *reads)
{
    return reads->waiting || reads->running;
}

void reads_cancel(struct reads *reads)
{
    reads->is_cancelled = true;
    start_batch(reads);
}
