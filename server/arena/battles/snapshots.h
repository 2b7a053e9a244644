/* When a live battle stores a snapshot. server/arena/snapshots says what one is. */
#pragma once

#include "server/arena/battles/live.h"
#include "server/arena/snapshots/snapshot.h"

enum {
    SNAPSHOT_EVERY_RECORDS = 16 /* and when the battle goes to sleep */
};

/* The key for the present content, which is made again after each reload. */
struct snapshot_key battles_snapshot_key(struct battles *battles);

/* Stores the battle as it is now, unless that snapshot could never be used. */
void live_store_snapshot(const struct live_battle *live);
