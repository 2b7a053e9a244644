/* A queue of thoughts for the thread, and one of answers for the loop. */
#include "server/arena/battles/thinker.h"

#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>
#include <utlist.h>
#include <uv.h>

#include "common/base/memory.h"
#include "server/arena/battles/live.h"

enum {
    NICENESS = 10 /* about a tenth of a core that something else wants too */
};

struct thinker {
    uv_thread_t thread;
    uv_async_t wake;
    uv_cond_t has_work;
    uv_mutex_t mutex; /* guards the rest */
    struct thought *waiting;
    struct thought *answered;
    bool is_stopping;
};

static void think(struct thought *thought)
{
    struct ai_style style = {.policy = POLICY_MASTER, .sets_an_example = thought->is_hint};
    thought->order = master_choose(&thought->master, &thought->asked, thought->unit, style);
}

static void run(void *argument)
{
    struct thinker *thinker = argument;
    /* On Linux, niceness belongs to a thread. */
    setpriority(PRIO_PROCESS, (id_t)gettid(), getpriority(PRIO_PROCESS, 0) + NICENESS);
    uv_mutex_lock(&thinker->mutex);
    while (!thinker->is_stopping) {
        struct thought *thought = thinker->waiting;
        if (thought == NULL) {
            uv_cond_wait(&thinker->has_work, &thinker->mutex);
            continue;
        }
        DL_DELETE(thinker->waiting, thought);
        uv_mutex_unlock(&thinker->mutex);
        think(thought);
        uv_mutex_lock(&thinker->mutex);
        DL_APPEND(thinker->answered, thought);
        uv_mutex_unlock(&thinker->mutex);
        uv_async_send(&thinker->wake);
        uv_mutex_lock(&thinker->mutex);
    }
    uv_mutex_unlock(&thinker->mutex);
}

static void hand_back(struct thought *thoughts)
{
    struct thought *thought = NULL;
    struct thought *next = NULL;
    DL_FOREACH_SAFE (thoughts, thought, next) {
        struct live_battle *live = thought->live;
        thought->done(thought->context);
        live_release(live);
    }
}

static void on_answered(uv_async_t *wake)
{
    struct thinker *thinker = wake->data;
    uv_mutex_lock(&thinker->mutex);
    struct thought *answered = thinker->answered;
    thinker->answered = NULL;
    uv_mutex_unlock(&thinker->mutex);
    hand_back(answered);
}

struct thinker *thinker_open(uv_loop_t *loop)
{
    struct thinker *thinker = memory_allocate(sizeof *thinker);
    thinker->wake.data = thinker;
    /* These fail only for want of memory, which ends the process everywhere else too. */
    if (uv_async_init(loop, &thinker->wake, on_answered) != 0 ||
        uv_mutex_init(&thinker->mutex) != 0 || uv_cond_init(&thinker->has_work) != 0 ||
        uv_thread_create(&thinker->thread, run, thinker) != 0)
        abort();
    return thinker;
}

static void on_closed(uv_handle_t *wake)
{
    free(wake->data);
}

void thinker_close(struct thinker *thinker)
{
    uv_mutex_lock(&thinker->mutex);
    thinker->is_stopping = true;
    uv_cond_signal(&thinker->has_work);
    uv_mutex_unlock(&thinker->mutex);
    uv_thread_join(&thinker->thread);
    hand_back(thinker->answered);
    hand_back(thinker->waiting);
    uv_cond_destroy(&thinker->has_work);
    uv_mutex_destroy(&thinker->mutex);
    uv_close((uv_handle_t *)&thinker->wake, on_closed);
}

void thinker_ask(struct thinker *thinker, struct thought *thought, struct live_battle *live,
                 int unit, void (*done)(void *context), void *context)
{
    thought->asked = thought->belief != NULL ? thought->belief->battle : live->now.battle;
    thought->setup = *thought->asked.setup; /* a latecomer adds to the players of the real one */
    thought->asked.setup = &thought->setup;
    thought->unit = unit;
    thought->live = live_retain(live);
    thought->done = done;
    thought->context = context;
    uv_mutex_lock(&thinker->mutex);
    /* The action that follows a walk is chosen already, and need not wait its turn again. */
    if (thought->master.has_walked)
        DL_PREPEND(thinker->waiting, thought);
    else
        DL_APPEND(thinker->waiting, thought);
    uv_cond_signal(&thinker->has_work);
    uv_mutex_unlock(&thinker->mutex);
}
