/* Entering and leaving rooms. A refusal changes nothing. */
#pragma once

#include "server/arena/match/refusal.h"
#include "server/arena/rooms/rooms.h"

/* Whether the account may go to another room: it is in no battle, and none is arranged for it. */
MUST_USE enum arena_refusal rooms_check_free(struct rooms *rooms, const struct account *account);

/* Whether the account is part of the way through a gauntlet, and so may not refill. */
bool rooms_is_in_gauntlet(struct rooms *rooms, const struct account *account);

/* `side` may be ROOM_ANY_SIDE. In the account's own room this changes sides. */
MUST_USE enum arena_refusal room_join(struct room *room, struct account *account, int side);

/* Takes the account out of its room and its battle, if it has them. To leave a binding room is to
 * forfeit its match. */
void rooms_leave(struct rooms *rooms, struct account *account);

/* On success the AI is the room's last member. */
MUST_USE enum arena_refusal room_add_ai(struct member *by, enum battle_policy policy, int side);

MUST_USE enum arena_refusal room_expel(struct member *by, const char *name);

/* From now on the room admits the account, and it is no stranger there. */
void room_add_guest(struct room *room, const struct account *guest);

/* Asks an account that is online into the member's room, as its guest unless they are a stranger.
 */
void room_invite(const struct member *by, const struct account *guest);

/* Sends `guest` a notification from `sender`, unless the guest ignores them, which the sender is
 * not told. It adds `from` to `params`, and frees them. */
void send_invitation(const struct arena_services *services, const struct account *sender,
                     const struct account *guest, const char *method, struct json *params);

/* Withdraws the account's invitation and tells the room. False if it had none. */
MUST_USE bool room_decline(struct room *room, const struct account *guest);

/* For this folder: moves a free account to a free seat, leaving the room to be committed. */
struct member *room_seat_account(struct room *room, struct account *account, int side);
