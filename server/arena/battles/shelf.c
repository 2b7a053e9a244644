/* The table of berths, and the squeezing of those that a turn of the loop has used. */
#include "server/arena/battles/shelf.h"

#include <assert.h>
#include <stdlib.h>
#include <utlist.h>
#include <uv.h>

#include "common/base/memory.h"
#include "common/base/squeeze.h"

struct shelf {
    struct berth *by_id;
    struct berth *in_use;
    uv_prepare_t tidier; /* runs between turns of the loop */
};

static void put_away(struct berth *berth)
{
    DL_DELETE(berth->shelf->in_use, berth);
    berth->was_over = live_is_over(berth->live);
    berth->squeezed = squeeze(berth->live, sizeof *berth->live);
    free(berth->live);
    berth->live = NULL;
}

static void tidy(uv_prepare_t *tidier)
{
    struct shelf *shelf = tidier->data;
    struct berth *berth = NULL;
    struct berth *next = NULL;
    DL_FOREACH_SAFE (shelf->in_use, berth, next)
        if (berth->live->holders == 1)
            put_away(berth);
}

struct live_battle *berth_battle(struct berth *berth)
{
    if (berth->live == NULL) {
        berth->live = unsqueeze(berth->squeezed, sizeof *berth->live);
        free(berth->squeezed);
        berth->squeezed = NULL;
        DL_APPEND(berth->shelf->in_use, berth);
    }
    return berth->live;
}

struct shelf *shelf_open(uv_loop_t *loop)
{
    struct shelf *shelf = memory_allocate(sizeof *shelf);
    uv_prepare_init(loop, &shelf->tidier);
    shelf->tidier.data = shelf;
    uv_prepare_start(&shelf->tidier, tidy);
    return shelf;
}

static void on_closed(uv_handle_t *tidier)
{
    free(tidier->data);
}

void shelf_close(struct shelf *shelf)
{
    assert(shelf->by_id == NULL);
    uv_close((uv_handle_t *)&shelf->tidier, on_closed);
}

void shelf_add(struct shelf *shelf, struct live_battle *live)
{
    struct berth *berth = memory_allocate(sizeof *berth);
    berth->id = berth->chain.battle = live->id;
    berth->shelf = shelf;
    berth->live = live;
    live->berth = berth;
    HASH_ADD(hh, shelf->by_id, id, sizeof berth->id, berth);
    DL_APPEND(shelf->in_use, berth);
}

void shelf_remove(struct live_battle *live)
{
    struct berth *berth = live->berth;
    HASH_DEL(berth->shelf->by_id, berth);
    DL_DELETE(berth->shelf->in_use, berth);
    free(berth);
    live->berth = NULL;
    live_release(live);
}

struct berth *shelf_find(const struct shelf *shelf, int64_t id)
{
    struct berth *berth = NULL;
    HASH_FIND(hh, shelf->by_id, &id, sizeof id, berth);
    return berth;
}

struct berth *shelf_first(const struct shelf *shelf)
{
    return shelf->by_id;
}

struct berth *shelf_next(const struct berth *berth)
{
    return berth->hh.next;
}

size_t shelf_count(const struct shelf *shelf)
{
    return HASH_COUNT(shelf->by_id);
}
