/* One room and its members, and what can be asked of them. */
#pragma once

#include <uthash.h>

#include "common/lineup/roster.h"
#include "common/rules/expedition/relics.h"
#include "server/accounts/accounts.h"
#include "server/arena/match/match.h"
#include "server/clock/clock.h"

enum {
    ROOM_CODE_LENGTH = 6,
    ROOM_MAX_GUESTS = 16, /* a further invitation displaces the oldest */
    ROOM_ANY_SIDE = -1,
};

struct member {
    int64_t account; /* 0 for an AI seat */
    char name[NAME_SIZE];
    uint8_t side;
    enum battle_policy policy; /* of an AI seat */
    int golem_count;           /* chosen with room.bring; 0 for the default */
    int golem_ids[BATTLE_MAX_SIDE_UNITS];
    char *nonce;                 /* owned; NULL until the member is ready */
    struct glicko_rating rating; /* in a ranked room */
    bool is_fielded;             /* was in the room's latest battle from its start */
    struct pouch *pouch;         /* owned: the relics of the present gauntlet; NULL outside one */
    int offer_step;              /* rises whenever its offer changes */
    /* Held while a battle may start with the member in it: once ready, or in a binding room. */
    struct account *held;
    int64_t dropped_at_ms; /* game time; meaningful while offline */
    struct room *room;
    UT_hash_handle hh; /* in the table of people, by account */
};

struct room {
    int64_t id;
    struct rooms *rooms;
    struct terms terms; /* of the next battle */
    int seats;          /* on each side */
    char code[ROOM_CODE_LENGTH + 1];
    struct dice_secret secret; /* of the next battle */
    int64_t battle;            /* in progress, or 0 */
    int64_t last_battle;
    int battle_count;
    int64_t tournament;      /* or 0 */
    int64_t start_within_ms; /* in a binding room: how long it waits for its players */
    int64_t opened_at_ms;    /* game time, in this process */
    int member_count;
    struct member *members[BATTLE_MAX_PLAYERS]; /* owned, in order of arrival */
    int guest_count;
    int64_t guests[ROOM_MAX_GUESTS]; /* who were invited or had the code, oldest first */
    struct clock_timer timer;
    UT_hash_handle hh;      /* by id */
    UT_hash_handle code_hh; /* by code */
};

static inline bool member_is_ai(const struct member *member)
{
    return member->account == 0;
}

static inline bool member_is_ready(const struct member *member)
{
    return member_is_ai(member) || member->nonce != NULL;
}

/* The member's account if it is in memory, and their connection if they have one; or NULL. */
struct account *member_account(const struct member *member);
struct session *member_seat(const struct member *member);

/* Whether the member takes part in the room's battle in progress. */
bool member_is_fighting(const struct member *member);

/* A gauntlet is played by those who have been in each of its battles. Anyone else would come to it
 * rested and with a full bag, and so sits out until it is over. */
static inline bool member_sits_out(const struct member *member)
{
    return member->room->terms.fight > 0 && !member->is_fielded;
}

/* The member as common/lineup takes them. A person's account must be in memory. */
struct seat member_to_seat(const struct member *member);

/* Whether it is a binding room whose match has yet to start. */
static inline bool room_awaits_its_match(const struct room *room)
{
    return terms_are_binding(&room->terms) && room->battle == 0;
}

/* Who has been there longest, of those who are online if any is. */
const struct member *room_host(const struct room *room);

bool room_is_anyone_online(const struct room *room);
int room_count_people(const struct room *room);
int room_count_side(const struct room *room, int side);
int room_count_free_seats(const struct room *room);

/* The member with this name, in any case, or NULL. */
struct member *room_find_named(const struct room *room, const char *name);

/* Whether the account is a member or has been invited. */
bool room_admits(const struct room *room, int64_t account);

/* Whether the member has walked into a public co-op room in the middle of its battle or gauntlet,
 * with neither an invitation nor its code. They cannot take over a golem, nor let others in. */
bool member_is_stranger(const struct member *member);

/* Notifies every member who is online, and frees `params`. */
void room_tell(const struct room *room, const char *method, struct json *params);
