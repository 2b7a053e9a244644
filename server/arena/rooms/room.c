/* Questions about a room and its members. */
#include "server/arena/rooms/room.h"

#include <stdlib.h>
#include <string.h>

#include "server/arena/rooms/rooms.h"
#include "server/session/session.h"

struct account *member_account(const struct member *member)
{
    if (member_is_ai(member))
        return NULL;
    return accounts_find(member->room->rooms->services.accounts, member->account);
}

struct session *member_seat(const struct member *member)
{
    const struct account *account = member_account(member);
    return account != NULL ? account->seat : NULL;
}

bool member_is_fighting(const struct member *member)
{
    const struct account *account = member_account(member);
    bool has_come_late = account != NULL && account->battle == member->room->battle;
    return member->room->battle != 0 && (member->is_fielded || has_come_late);
}

struct seat member_to_seat(const struct member *member)
{
    struct seat seat = {
        .name = member->name,
        .golemist = member_is_ai(member) ? NULL : member_account(member)->golemist,
        .pouch = member->room->terms.fight > 0 ? member->pouch : NULL,
        .side = member->side,
        .policy = member->policy,
        .golem_count = member->golem_count,
    };
    memcpy(seat.golem_ids, member->golem_ids, sizeof seat.golem_ids);
    return seat;
}

const struct member *room_host(const struct room *room)
{
    const struct member *first_person = NULL;
    for (int i = 0; i < room->member_count; i++) {
        const struct member *member = room->members[i];
        if (member_seat(member) != NULL)
            return member;
        if (first_person == NULL && !member_is_ai(member))
            first_person = member;
    }
    return first_person;
}

bool room_is_anyone_online(const struct room *room)
{
    const struct member *host = room_host(room);
    return host != NULL && member_seat(host) != NULL;
}

int room_count_people(const struct room *room)
{
    int count = 0;
    for (int i = 0; i < room->member_count; i++)
        count += !member_is_ai(room->members[i]);
    return count;
}

int room_count_side(const struct room *room, int side)
{
    int count = 0;
    for (int i = 0; i < room->member_count; i++)
        count += room->members[i]->side == side;
    return count;
}

int room_count_free_seats(const struct room *room)
{
    if (terms_are_binding(&room->terms))
        return 0;
    int sides = room->terms.mode == MODE_CAMPAIGN ? 1 : BATTLE_SIDES;
    return (sides * room->seats) - room->member_count;
}

struct member *room_find_named(const struct room *room, const char *name)
{
    char *wanted = text_fold(name);
    struct member *found = NULL;
    for (int i = 0; i < room->member_count && found == NULL; i++) {
        char *folded = text_fold(room->members[i]->name);
        found = strcmp(folded, wanted) == 0 ? room->members[i] : NULL;
        free(folded);
    }
    free(wanted);
    return found;
}

static bool is_guest(const struct room *room, int64_t account)
{
    for (int i = 0; i < room->guest_count; i++)
        if (room->guests[i] == account)
            return true;
    return false;
}

bool room_admits(const struct room *room, int64_t account)
{
    const struct member *member = rooms_find_member(room->rooms, account);
    return is_guest(room, account) || (member != NULL && member->room == room);
}

bool member_is_stranger(const struct member *member)
{
    const struct room *room = member->room;
    bool has_walked_in = room->battle != 0 ? !member->is_fielded : member_sits_out(member);
    return room->terms.mode == MODE_CAMPAIGN && !room->terms.is_private && has_walked_in &&
           !is_guest(room, member->account);
}

void room_tell(const struct room *room, const char *method, struct json *params)
{
    char *text = json_to_text(params);
    for (int i = 0; i < room->member_count; i++)
        session_notify_text(member_seat(room->members[i]), method, text);
    free(text);
    json_free(params);
}
