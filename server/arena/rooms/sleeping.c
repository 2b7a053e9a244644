/*
 * Rooms leaving memory, and coming back.
 *
 * The loop goes on while a row is read, so the row may be stale when it arrives. A room in memory
 * always wins. One that has left is listed as a departure until all earlier reads have finished,
 * and a row of such a room is read again.
 */
#include "server/arena/rooms/sleeping.h"

#include <stdlib.h>

#include "common/base/memory.h"
#include "server/arena/battles/waking.h"
#include "server/arena/rooms/starting.h"
#include "server/store/room_table.h"
#include "server/store/store.h"

_Static_assert((int)ROOM_IDLE_MS >= ROOM_PATIENCE_MS,
               "nobody waits for those of a room that slept");

struct departure {
    int64_t room;
    struct rooms *rooms;
    UT_hash_handle hh;
};

static void read_nothing(struct store_reader *reader, void *context)
{
    (void)reader;
    (void)context;
}

static void on_earlier_reads_finished(void *context, bool ok)
{
    (void)ok;
    struct departure *departure = context;
    HASH_DEL(departure->rooms->departures, departure);
    free(departure);
}

void room_note_departure(const struct room *room)
{
    struct departure *departure = memory_allocate(sizeof *departure);
    departure->room = room->id;
    departure->rooms = room->rooms;
    HASH_ADD(hh, room->rooms->departures, room, sizeof room->id, departure);
    store_read(room->rooms->services.store, read_nothing, on_earlier_reads_finished, departure);
}

bool room_waits_with_its_battle(const struct room *room)
{
    return room->battle != 0 && !terms_are_binding(&room->terms);
}

/* A member who is ready may start the next battle, and for that their account stays in memory. */
bool room_may_sleep(const struct room *room)
{
    for (int i = 0; i < room->member_count; i++)
        if (room->members[i]->held != NULL)
            return false;
    return room_waits_with_its_battle(room);
}

static bool is_in_use(const struct room *room)
{
    for (int i = 0; i < room->member_count; i++)
        if (member_account(room->members[i]) != NULL)
            return true;
    struct battles *battles = room->rooms->battles;
    return !battles_is_asleep(battles, room->battle) ||
           !battles_is_asleep(battles, room->last_battle);
}

void room_sleep_if_unused(void *context)
{
    struct room *room = context;
    if (!room_may_sleep(room) && battles_is_asleep(room->rooms->battles, room->battle)) {
        /* Readiness lapses, or it would keep the room in memory for ever. */
        room_clear_readiness(room);
        room_commit(room);
    } else if (is_in_use(room)) {
        room_schedule(room);
    } else {
        room_put_to_sleep(room);
    }
}

/* False if the row must be read again. `stored` is NULL unless the room may sleep. */
static bool adopt(struct rooms *rooms, int64_t id, const char *stored)
{
    struct departure *departure = NULL;
    HASH_FIND(hh, rooms->departures, &id, sizeof id, departure);
    if (departure != NULL)
        return false;
    struct room *room =
        stored != NULL && rooms_find(rooms, id) == NULL ? rooms_load(rooms, id, stored) : NULL;
    if (room != NULL)
        room_schedule(room);
    return true;
}

bool rooms_on_account_loading(void *context, int64_t room, const char *sleeping_room)
{
    return adopt(context, room, sleeping_room);
}

struct room_search {
    struct rooms *rooms;
    char code[ROOM_CODE_LENGTH + 1]; /* "" for a search by id */
    int64_t id;
    char *stored;
    room_woken_fn *woken;
    void *context;
};

static void read_room(struct store_reader *reader, void *context)
{
    struct room_search *search = context;
    if (search->code[0] != '\0')
        search->id = room_table_id_by_code(reader, search->code);
    search->stored = room_table_read_sleeping(reader, search->id);
}

static void on_room_read(void *context, bool ok)
{
    struct room_search *search = context;
    bool is_stale = ok && !adopt(search->rooms, search->id, search->stored);
    free(search->stored);
    search->stored = NULL;
    if (is_stale) {
        store_read(search->rooms->services.store, read_room, on_room_read, search);
        return;
    }
    search->woken(search->context, ok);
    free(search);
}

void rooms_wake(struct rooms *rooms, int64_t id, const char *code, room_woken_fn *woken,
                void *context)
{
    struct room_search *search = memory_allocate(sizeof *search);
    *search = (struct room_search){.rooms = rooms, .woken = woken, .context = context};
    if (code != NULL)
        room_code_normalise(code, search->code);
    else
        search->id = id;
    store_read(rooms->services.store, read_room, on_room_read, search);
}

/* The room hears how its battle ends, and says who may watch a private one. */
bool rooms_on_battle_waking(void *context, const struct live_battle *live, room_woken_fn *ready,
                            void *waking)
{
    bool is_needed = live->match.room != 0 && rooms_find(context, live->match.room) == NULL &&
                     (!live_is_over(live) || live->match.terms.is_private);
    if (is_needed)
        rooms_wake(context, live->match.room, NULL, ready, waking);
    return is_needed;
}
