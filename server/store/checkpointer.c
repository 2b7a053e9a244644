/*
 * The thread's checkpoint begins only straight after a commit that added pages, and never straight
 * after another checkpoint. So no commit can start the WAL over while it begins, a race in which
 * SQLite before 3.51.3 loses pages.
 */
#include "server/store/checkpointer.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <uv.h>

#include "common/base/memory.h"

enum {
    /* Commits wait for a checkpoint that has let the WAL grow by this many times its share. */
    SHARES_BEHIND_MAX = 6
};

struct checkpointer {
    struct connection own;
    sqlite3 *writing;
    int share_pages;
    int wal_pages;  /* as of the last commit that added any */
    int done_pages; /* of those, how many there were at the last checkpoint */
    bool has_grown; /* in the last commit */
    bool is_under_way;
    uv_thread_t thread;
    uv_sem_t begun;
    uv_sem_t finished;
    atomic_bool is_stopping;
    bool has_sync_failed; /* the thread's, until it has finished */
};

static void checkpoint(sqlite3 *database)
{
    /* One that fails, or that a reader holds back, leaves the rest to the next. */
    sqlite3_wal_checkpoint_v2(database, "main", SQLITE_CHECKPOINT_PASSIVE, NULL, NULL);
}

/* SQLite syncs the database only in the checkpoint that reaches the WAL's end: the writer's. */
static bool sync_database(sqlite3 *database)
{
    sqlite3_file *file = NULL;
    sqlite3_file_control(database, "main", SQLITE_FCNTL_FILE_POINTER, (void *)&file);
    return file->pMethods->xSync(file, SQLITE_SYNC_NORMAL) == SQLITE_OK;
}

static void run(void *argument)
{
    struct checkpointer *checkpointer = argument;
    for (uv_sem_wait(&checkpointer->begun); !checkpointer->is_stopping;
         uv_sem_wait(&checkpointer->begun)) {
        checkpoint(checkpointer->own.database);
        checkpointer->has_sync_failed = !sync_database(checkpointer->own.database);
        uv_sem_post(&checkpointer->finished);
    }
}

static int on_wal_written(void *context, sqlite3 *database, const char *name, int pages)
{
    (void)database, (void)name;
    struct checkpointer *checkpointer = context;
    if (pages <= checkpointer->wal_pages)
        checkpointer->done_pages = 0; /* it has started over */
    checkpointer->wal_pages = pages;
    checkpointer->has_grown = true;
    return SQLITE_OK;
}

struct checkpointer *checkpointer_start(struct connection own, sqlite3 *writing, int pages)
{
    struct checkpointer *checkpointer = memory_allocate(sizeof *checkpointer);
    checkpointer->own = own;
    checkpointer->writing = writing;
    checkpointer->share_pages = pages;
    sqlite3_wal_hook(writing, on_wal_written, checkpointer);
    /* These fail only for want of memory, which ends the process everywhere else too. */
    if (uv_sem_init(&checkpointer->begun, 0) != 0 || uv_sem_init(&checkpointer->finished, 0) != 0 ||
        uv_thread_create(&checkpointer->thread, run, checkpointer) != 0)
        abort();
    return checkpointer;
}

/* For when the thread has finished. */
static bool end_turn(struct checkpointer *checkpointer)
{
    checkpointer->is_under_way = false;
    if (checkpointer->has_sync_failed)
        sqlite3_db_config(checkpointer->writing, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    return !checkpointer->has_sync_failed;
}

bool checkpointer_follow(struct checkpointer *checkpointer)
{
    int shares = (checkpointer->wal_pages - checkpointer->done_pages) / checkpointer->share_pages;
    bool has_grown = checkpointer->has_grown;
    checkpointer->has_grown = false;
    if (!checkpointer->is_under_way) {
        checkpointer->is_under_way = has_grown && shares > 0;
        if (checkpointer->is_under_way)
            uv_sem_post(&checkpointer->begun);
        return true;
    }
    if (shares >= SHARES_BEHIND_MAX)
        uv_sem_wait(&checkpointer->finished);
    else if (uv_sem_trywait(&checkpointer->finished) != 0)
        return true;
    if (!end_turn(checkpointer))
        return false;
    checkpoint(checkpointer->writing);
    checkpointer->done_pages = checkpointer->wal_pages;
    return true;
}

void checkpointer_stop(struct checkpointer *checkpointer)
{
    if (checkpointer->is_under_way) {
        uv_sem_wait(&checkpointer->finished);
        end_turn(checkpointer);
    }
    checkpointer->is_stopping = true;
    uv_sem_post(&checkpointer->begun);
    uv_thread_join(&checkpointer->thread);
    uv_sem_destroy(&checkpointer->begun);
    uv_sem_destroy(&checkpointer->finished);
    sqlite3_wal_hook(checkpointer->writing, NULL, NULL);
    connection_close(&checkpointer->own);
    free(checkpointer);
}
