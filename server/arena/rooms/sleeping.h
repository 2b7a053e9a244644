/*
 * A room whose battle sleeps can wait for its players for ever, so it leaves memory too.
 *
 * It comes back along with any member's account, and before its battle wakes. So whoever has an
 * account or a battle at hand finds its room in memory. Only a search by id or code must ask here.
 */
#pragma once

#include "server/arena/rooms/rooms.h"

enum {
    ROOM_IDLE_MS = 45 * 1000 /* between two looks at whether a room with nobody online can go */
};

/* `ok` is false if the store could not be read. */
typedef void room_woken_fn(void *context, bool ok);

/* Brings the room with that code, or if `code` is NULL that id, into memory if it is asleep.
 * `woken` is called exactly once, never from within the call. */
void rooms_wake(struct rooms *rooms, int64_t id, const char *code, room_woken_fn *woken,
                void *context);

/* The rest is for this folder. */

/* Whether it is in a battle that waits for its players, which a binding one does not. */
bool room_waits_with_its_battle(const struct room *room);

/* Whether such a room could be left in the store as it is. */
bool room_may_sleep(const struct room *room);

/* For the timer of such a room, while nobody is online. */
void room_sleep_if_unused(void *context);

/* Keeps reads that are under way from bringing back a room that is leaving memory. */
void room_note_departure(const struct room *room);

/* For the account_observer and the battle_observer of `rooms`. */
bool rooms_on_account_loading(void *context, int64_t room, const char *sleeping_room);
bool rooms_on_battle_waking(void *context, const struct live_battle *live, room_woken_fn *ready,
                            void *waking);
