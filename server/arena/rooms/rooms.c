/* The tables of rooms and members, kept in step with the store and with who is online. */
#include "server/arena/rooms/rooms.h"

#include <assert.h>
#include <ctype.h>
#include <sodium.h>
#include <stdlib.h>

#include "common/base/memory.h"
#include "server/arena/battles/waking.h"
#include "server/arena/rooms/membership.h"
#include "server/arena/rooms/relics.h"
#include "server/arena/rooms/sleeping.h"
#include "server/arena/rooms/starting.h"
#include "server/arena/rooms/stored.h"
#include "server/arena/rooms/views.h"
#include "server/log/log.h"
#include "server/store/room_table.h"
#include "server/store/store.h"

struct room *rooms_find(struct rooms *rooms, int64_t id)
{
    struct room *room = NULL;
    HASH_FIND(hh, rooms->by_id, &id, sizeof id, room);
    return room;
}

void room_code_normalise(const char *typed, char code[ROOM_CODE_LENGTH + 1])
{
    size_t length = 0;
    for (; *typed != '\0' && length <= ROOM_CODE_LENGTH; typed++)
        if (!isspace((unsigned char)*typed))
            code[length++] = (char)toupper((unsigned char)*typed);
    code[length == ROOM_CODE_LENGTH ? length : 0] = '\0';
}

struct room *rooms_find_code(struct rooms *rooms, const char *code)
{
    char key[ROOM_CODE_LENGTH + 1] = "";
    room_code_normalise(code, key);
    struct room *room = NULL;
    HASH_FIND(code_hh, rooms->by_code, key, ROOM_CODE_LENGTH, room);
    return room;
}

struct member *rooms_find_member(struct rooms *rooms, int64_t account)
{
    struct member *member = NULL;
    HASH_FIND(hh, rooms->people, &account, sizeof account, member);
    return member;
}

bool rooms_is_secluded(struct rooms *rooms, int64_t account)
{
    const struct member *member = rooms_find_member(rooms, account);
    return member != NULL && terms_are_binding(&member->room->terms);
}

bool rooms_may_reach(struct rooms *rooms, int64_t sender, int64_t receiver)
{
    if (!rooms_is_secluded(rooms, receiver))
        return true;
    const struct member *member = rooms_find_member(rooms, sender);
    return member != NULL && member->room == rooms_find_member(rooms, receiver)->room;
}

bool rooms_may_see_battle(struct rooms *rooms, const struct live_battle *live, int64_t account)
{
    if (!live->match.terms.is_private || match_find_entrant(&live->match, account) >= 0 ||
        battles_company_of(live, account) != COMPANY_NONE)
        return true;
    const struct room *room = rooms_find(rooms, live->match.room);
    return room != NULL && room->terms.is_private && room_admits(room, account) &&
           (room->battle == live->id || room->last_battle == live->id);
}

static void index_room(struct rooms *rooms, struct room *room)
{
    HASH_ADD(hh, rooms->by_id, id, sizeof room->id, room);
    HASH_ADD(code_hh, rooms->by_code, code, ROOM_CODE_LENGTH, room);
}

static struct room *allocate_room(struct rooms *rooms, int64_t id)
{
    struct room *room = memory_allocate(sizeof *room);
    room->id = id;
    room->rooms = rooms;
    room->opened_at_ms = clock_now_ms(rooms->services.clock);
    return room;
}

void room_code_draw(char code[ROOM_CODE_LENGTH + 1])
{
    /* No two of these are mistaken for each other when read aloud or from a screen. */
    static const char letters[] = "ACDEFHJKLMNPRTUVWXY34679";
    for (int i = 0; i < ROOM_CODE_LENGTH; i++)
        code[i] = letters[randombytes_uniform(sizeof letters - 1)];
}

static void draw_code(struct room *room)
{
    do
        room_code_draw(room->code);
    while (rooms_find_code(room->rooms, room->code) != NULL);
}

void room_change_code(struct room *room)
{
    HASH_DELETE(code_hh, room->rooms->by_code, room);
    draw_code(room);
    HASH_ADD(code_hh, room->rooms->by_code, code, ROOM_CODE_LENGTH, room);
    room_table_change_code(room->rooms->services.store, room->id, room->code);
}

struct room *rooms_add(struct rooms *rooms, const struct terms *terms, int seats)
{
    struct room *room = allocate_room(rooms, ++rooms->last_id);
    room->terms = *terms;
    room->seats = seats;
    room->secret = battles_draw_secret(rooms->battles);
    draw_code(room);
    index_room(rooms, room);
    return room;
}

/* Brings the hold on the member's account into line with whether a battle may need it. */
static void set_hold(struct member *member, bool is_needed)
{
    struct accounts *accounts = member->room->rooms->services.accounts;
    if (is_needed && member->held == NULL) {
        member->held = member_account(member);
        accounts_hold(accounts, member->held);
    } else if (!is_needed && member->held != NULL) {
        accounts_release(accounts, member->held);
        member->held = NULL;
    }
}

void member_set_ready(struct member *member, const char *nonce)
{
    const struct room *room = member->room;
    free(member->nonce);
    member->nonce = nonce != NULL ? memory_copy_text(nonce) : NULL;
    set_hold(member, !member_is_ai(member) && (nonce != NULL || room_awaits_its_match(room)));
}

struct member *room_add_member(struct room *room, const struct member *model)
{
    assert(room->member_count < BATTLE_MAX_PLAYERS);
    struct member *member = memory_copy(model, sizeof *model);
    member->room = room;
    member->dropped_at_ms = clock_now_ms(room->rooms->services.clock);
    room->members[room->member_count++] = member;
    if (!member_is_ai(member))
        HASH_ADD(hh, room->rooms->people, account, sizeof member->account, member);
    return member;
}

static void discard_member(struct member *member)
{
    struct room *room = member->room;
    int kept = 0;
    for (int i = 0; i < room->member_count; i++)
        if (room->members[i] != member)
            room->members[kept++] = room->members[i];
    room->member_count = kept;
    if (!member_is_ai(member))
        HASH_DEL(room->rooms->people, member);
    set_hold(member, false);
    free(member->nonce);
    free(member->pouch);
    free(member);
}

static void forget_member(const struct member *member)
{
    if (!member_is_ai(member))
        room_table_remove_member(member->room->rooms->services.store, member->account);
}

void room_remove_member(struct member *member)
{
    const struct rooms *rooms = member->room->rooms;
    for (int i = 0; i < rooms->observer_count; i++)
        if (rooms->observers[i].left != NULL && !member_is_ai(member))
            rooms->observers[i].left(rooms->observers[i].context, member->account);
    forget_member(member);
    discard_member(member);
}

static void empty_room(struct room *room)
{
    for (int i = room->member_count - 1; i >= 0; i--)
        discard_member(room->members[i]);
}

static void discard_room(struct rooms *rooms, struct room *room)
{
    empty_room(room);
    clock_timer_stop(rooms->services.clock, &room->timer);
    HASH_DELETE(hh, rooms->by_id, room);
    HASH_DELETE(code_hh, rooms->by_code, room);
    free(room);
}

void room_close(struct room *room)
{
    struct rooms *rooms = room->rooms;
    for (int i = 0; i < rooms->observer_count; i++)
        if (rooms->observers[i].closing != NULL)
            rooms->observers[i].closing(rooms->observers[i].context, room);
    for (int i = 0; i < room->member_count; i++)
        forget_member(room->members[i]);
    room_table_delete(rooms->services.store, room->id);
    room_note_departure(room);
    discard_room(rooms, room);
}

static void save(const struct room *room)
{
    char *stored = room_to_stored(room);
    room_table_save(room->rooms->services.store, room->id, room->code, room_may_sleep(room),
                    stored);
    free(stored);
}

void room_put_to_sleep(struct room *room)
{
    LOG_DEBUG(room->rooms->services.log, "room_asleep", LOG_NUMBER("room", room->id));
    save(room); /* an earlier release did not note that it may sleep */
    room_note_departure(room);
    discard_room(room->rooms, room);
}

static void announce(struct room *room)
{
    const struct rooms *rooms = room->rooms;
    room_schedule(room);
    room_tell(room, "room.updated", room_view(room));
    for (int i = 0; i < rooms->observer_count; i++)
        if (rooms->observers[i].changed != NULL)
            rooms->observers[i].changed(rooms->observers[i].context, room);
}

void room_commit(struct room *room)
{
    if (room_count_people(room) == 0) {
        room_close(room);
        return;
    }
    room_drop_stale_relics(room);
    save(room);
    announce(room);
}

static void on_seat_changed(void *context, struct account *account)
{
    struct rooms *rooms = context;
    struct member *member = rooms_find_member(rooms, account->id);
    if (member != NULL) {
        member->dropped_at_ms = clock_now_ms(rooms->services.clock);
        announce(member->room);
    }
}

static void on_deleting(void *context, struct account *account)
{
    rooms_leave(context, account);
}

struct room *rooms_load(struct rooms *rooms, int64_t id, const char *stored)
{
    struct room *room = allocate_room(rooms, id);
    if (!room_from_stored(room, stored)) {
        LOG_ERROR(rooms->services.log, "room_unreadable", LOG_NUMBER("room", id));
        empty_room(room);
        free(room);
        return NULL;
    }
    for (int i = 0; i < room->member_count; i++)
        room->members[i]->dropped_at_ms = rooms->opened_at_ms;
    /* While it slept, a new room may have drawn its code. */
    if (rooms_find_code(rooms, room->code) != NULL) {
        draw_code(room);
        room_table_change_code(rooms->services.store, id, room->code);
        save(room);
    }
    index_room(rooms, room);
    return room;
}

static void load_at_startup(void *rooms, int64_t id, const char *stored)
{
    rooms_load(rooms, id, stored);
}

void rooms_resume(struct rooms *rooms)
{
    for (struct room *room = rooms->by_id; room != NULL; room = room->hh.next) {
        room_schedule(room);
        if (room->battle != 0 && terms_are_binding(&room->terms))
            battles_wake(rooms->battles, room->battle, NULL, NULL);
    }
}

struct rooms *rooms_open(const struct arena_services *services, struct battles *battles)
{
    struct rooms *rooms = memory_allocate(sizeof *rooms);
    rooms->services = *services;
    rooms->battles = battles;
    rooms->opened_at_ms = clock_now_ms(services->clock);
    struct store_reader *reader = store_startup_reader(services->store);
    rooms->last_id = room_table_last_id(reader);
    room_table_each(reader, load_at_startup, rooms);
    battles_observe(battles, &(struct battle_observer){
                                 .context = rooms,
                                 .waking = rooms_on_battle_waking,
                                 .started = rooms_on_battle_started,
                                 .finished = rooms_on_battle_finished,
                             });
    accounts_observe(services->accounts, &(struct account_observer){
                                             .context = rooms,
                                             .seated = on_seat_changed,
                                             .unseated = on_seat_changed,
                                             .deleting = on_deleting,
                                             .loading = rooms_on_account_loading,
                                         });
    return rooms;
}

void rooms_close(struct rooms *rooms)
{
    struct room *room = NULL;
    struct room *next = NULL;
    HASH_ITER (hh, rooms->by_id, room, next)
        discard_room(rooms, room);
    free(rooms);
}

void rooms_observe(struct rooms *rooms, const struct room_observer *observer)
{
    assert(rooms->observer_count < ROOMS_MAX_OBSERVERS);
    rooms->observers[rooms->observer_count++] = *observer;
}
