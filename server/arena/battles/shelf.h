/*
 * Where awake battles wait. A battle has room for 32 units and 8 players, and most of that is
 * zeroes, so between turns of the loop it is kept squeezed, in a fifth of its size.
 *
 * So a pointer to a live battle lasts for one callback. To keep one longer, hold it with
 * live_retain, or find the battle again by its id.
 */
#pragma once

#include <uthash.h>

#include "server/arena/battles/live.h"

struct shelf;
struct uv_loop_s;

/* The part of an awake battle that others point to, and that therefore never moves. */
struct berth {
    int64_t id;
    struct clock_timer timer; /* the driver's */
    struct journal_chain chain;
    bool was_over;            /* when it was last squeezed */
    struct live_battle *live; /* NULL while it is squeezed */
    /* The rest is the shelf's. */
    struct shelf *shelf;
    void *squeezed;
    struct berth *prev, *next; /* among those that are not */
    UT_hash_handle hh;
};

MUST_USE struct shelf *shelf_open(struct uv_loop_s *loop);
void shelf_close(struct shelf *shelf); /* once it is empty */

/* These give a battle its berth, and take it away. The shelf is one of its holders meanwhile. */
void shelf_add(struct shelf *shelf, struct live_battle *live);
void shelf_remove(struct live_battle *live);

/* NULL if there is none. */
struct berth *shelf_find(const struct shelf *shelf, int64_t id);
struct berth *shelf_first(const struct shelf *shelf);
struct berth *shelf_next(const struct berth *berth);
size_t shelf_count(const struct shelf *shelf);

struct live_battle *berth_battle(struct berth *berth);
