/* Who is in a room, and on which side. */
#include "server/arena/rooms/membership.h"

#include <stdio.h>
#include <string.h>

#include "server/arena/rooms/options.h"
#include "server/arena/rooms/starting.h"
#include "server/chat/ignores.h"
#include "server/session/session.h"
#include "server/store/room_table.h"

enum arena_refusal rooms_check_free(struct rooms *rooms, const struct account *account)
{
    const struct member *member = rooms_find_member(rooms, account->id);
    bool is_bound = member != NULL && room_awaits_its_match(member->room);
    return account->battle != 0 || is_bound ? ARENA_REFUSED_IN_BATTLE : ARENA_ACCEPTED;
}

bool rooms_is_in_gauntlet(struct rooms *rooms, const struct account *account)
{
    const struct member *member = rooms_find_member(rooms, account->id);
    return member != NULL && member->room->terms.fight > 0 && !member_sits_out(member);
}

/* Those who stay may have been waiting for this member alone. */
static void depart(struct member *member)
{
    struct room *room = member->room;
    room_remove_member(member);
    room_commit_and_start(room);
}

void rooms_leave(struct rooms *rooms, struct account *account)
{
    struct member *member = rooms_find_member(rooms, account->id);
    if (member != NULL && room_awaits_its_match(member->room))
        room_start_binding(member->room);
    battles_leave(rooms->battles, account);
    if (member != NULL)
        depart(member);
}

struct member *room_seat_account(struct room *room, struct account *account, int side)
{
    rooms_leave(room->rooms, account);
    struct member model = {.account = account->id, .side = (uint8_t)side};
    text_copy(model.name, sizeof model.name, account->name);
    struct member *member = room_add_member(room, &model);
    room_table_add_member(room->rooms->services.store, room->id, account->id);
    member_set_ready(member, NULL);
    return member;
}

/* Settles `*side` on one that has a free seat. */
static enum arena_refusal find_seat(const struct room *room, int *side)
{
    bool is_campaign = room->terms.mode == MODE_CAMPAIGN;
    if (terms_are_binding(&room->terms))
        return ARENA_REFUSED_ROOM_FIXED;
    if (is_campaign && *side == 1)
        return ARENA_REFUSED_WRONG_MODE;
    if (room_count_free_seats(room) <= 0)
        return ARENA_REFUSED_ROOM_FULL;
    if (*side == ROOM_ANY_SIDE)
        *side = !is_campaign && room_count_side(room, 1) < room_count_side(room, 0);
    return room_count_side(room, *side) < room->seats ? ARENA_ACCEPTED : ARENA_REFUSED_SIDE_FULL;
}

static enum arena_refusal change_sides(struct member *member, int side)
{
    if (side == ROOM_ANY_SIDE || side == member->side)
        return ARENA_ACCEPTED;
    enum arena_refusal refusal =
        member_is_fighting(member) ? ARENA_REFUSED_IN_BATTLE : find_seat(member->room, &side);
    if (refusal == ARENA_ACCEPTED) {
        member->side = (uint8_t)side;
        member_set_ready(member, NULL);
        room_commit(member->room);
    }
    return refusal;
}

/* Battles name their players, so an AI gives way to a person who has its name. */
static void name_ai(struct member *ai, const char *avoided)
{
    static const char *const titles[POLICY_COUNT] = {
        [POLICY_RANDOM] = "Random", [POLICY_SIMPLE] = "Simple", [POLICY_TACTICAL] = "Tactical",
        [POLICY_GREEDY] = "Greedy", [POLICY_MASTER] = "Master", [POLICY_MARKING] = "Marking",
    };
    char name[NAME_SIZE];
    int number = 0;
    do {
        (void)snprintf(name, sizeof name, "%s AI %d", titles[ai->policy], ++number);
    } while (strcmp(name, avoided) == 0 || room_find_named(ai->room, name) != NULL);
    text_copy(ai->name, sizeof ai->name, name);
}

enum arena_refusal room_join(struct room *room, struct account *account, int side)
{
    struct member *member = rooms_find_member(room->rooms, account->id);
    if (member != NULL && member->room == room)
        return change_sides(member, side);
    enum arena_refusal refusal = rooms_check_free(room->rooms, account);
    if (refusal == ARENA_ACCEPTED)
        refusal = find_seat(room, &side);
    if (refusal != ARENA_ACCEPTED)
        return refusal;
    struct member *namesake = room_find_named(room, account->name);
    if (namesake != NULL)
        name_ai(namesake, account->name);
    room_seat_account(room, account, side);
    room_commit(room);
    return ARENA_ACCEPTED;
}

enum arena_refusal room_add_ai(struct member *by, enum battle_policy policy, int side)
{
    struct room *room = by->room;
    enum arena_refusal refusal = room_check_host(by);
    if (refusal == ARENA_ACCEPTED)
        refusal = find_seat(room, &side);
    if (refusal == ARENA_ACCEPTED) {
        struct member model = {.side = (uint8_t)side, .policy = policy};
        name_ai(room_add_member(room, &model), "");
        room_commit_and_start(room);
    }
    return refusal;
}

/* False if the account was no guest. */
static bool forget_guest(struct room *room, int64_t account)
{
    int kept = 0;
    for (int i = 0; i < room->guest_count; i++)
        if (room->guests[i] != account)
            room->guests[kept++] = room->guests[i];
    bool was_guest = kept < room->guest_count;
    room->guest_count = kept;
    return was_guest;
}

enum arena_refusal room_expel(struct member *by, const char *name)
{
    struct room *room = by->room;
    struct member *member = room_find_named(room, name);
    if (member == NULL)
        return ARENA_REFUSED_NOT_A_MEMBER;
    if (member == by)
        return ARENA_REFUSED_NOT_YOURSELF;
    enum arena_refusal refusal = room_check_host(by);
    bool is_offline = !member_is_ai(member) && member_seat(member) == NULL;
    if (refusal == ARENA_REFUSED_NOT_HOST && is_offline)
        refusal = room->battle != 0 ? ARENA_REFUSED_BATTLE_IN_PROGRESS : ARENA_ACCEPTED;
    if (refusal != ARENA_ACCEPTED)
        return refusal;
    struct json *notice = json_new_object();
    json_add_integer(notice, "room", room->id);
    json_add_string(notice, "reason", "removed");
    session_notify(member_seat(member), "room.left", notice);
    forget_guest(room, member->account);
    if (!member_is_ai(member))
        room_change_code(room);
    depart(member);
    return ARENA_ACCEPTED;
}

void send_invitation(const struct arena_services *services, const struct account *sender,
                     const struct account *guest, const char *method, struct json *params)
{
    bool is_ignored = ignores_contains(services->ignores, guest->id, sender->id);
    json_add_string(params, "from", sender->name);
    session_notify(is_ignored ? NULL : guest->seat, method, params);
}

void room_add_guest(struct room *room, const struct account *guest)
{
    if (!forget_guest(room, guest->id) && room->guest_count == ROOM_MAX_GUESTS)
        forget_guest(room, room->guests[0]);
    room->guests[room->guest_count++] = guest->id;
    room_commit(room);
}

void room_invite(const struct member *by, const struct account *guest)
{
    struct room *room = by->room;
    if (!member_is_stranger(by))
        room_add_guest(room, guest);

    struct json *notice = json_new_object();
    json_add_integer(notice, "room", room->id);
    json_add_string(notice, "mode", match_mode_words[room->terms.mode]);
    send_invitation(&room->rooms->services, member_account(by), guest, "challenge.received",
                    notice);
}

bool room_decline(struct room *room, const struct account *guest)
{
    if (!forget_guest(room, guest->id))
        return false;
    room_commit(room);
    struct json *notice = json_new_object();
    json_add_string(notice, "from", guest->name);
    json_add_integer(notice, "room", room->id);
    room_tell(room, "challenge.declined", notice);
    return true;
}
