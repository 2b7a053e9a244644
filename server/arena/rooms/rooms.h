/*
 * The rooms in memory, which are all but those that sleep: see sleeping.h. Each is also stored, so
 * that a party is still together after a restart. An account is in at most one room.
 */
#pragma once

#include "server/arena/battles/battles.h"
#include "server/arena/rooms/room.h"

enum {
    ROOMS_MAX_OBSERVERS = 4
};

/* Any of the functions may be NULL. None may change a room. */
struct room_observer {
    void *context;
    void (*changed)(void *context, const struct room *room); /* also when it opens */
    void (*closing)(void *context, const struct room *room);
    void (*left)(void *context, int64_t account);
};

/* The fields belong to this folder. */
struct rooms {
    struct arena_services services;
    struct battles *battles;
    int64_t last_id;
    struct room *by_id;
    struct room *by_code;
    struct member *people;
    struct departure *departures; /* by room */
    int64_t opened_at_ms;         /* game time */
    int observer_count;
    struct room_observer observers[ROOMS_MAX_OBSERVERS];
};

/* Reads from the store's start-up reader, which the caller checks afterwards. */
MUST_USE struct rooms *rooms_open(const struct arena_services *services, struct battles *battles);

/* Sets the stored rooms going again, and wakes the binding matches, which wait for nobody. */
void rooms_resume(struct rooms *rooms);

/* Writes nothing. */
void rooms_close(struct rooms *rooms);

/* Copies the observer. */
void rooms_observe(struct rooms *rooms, const struct room_observer *observer);

/* The present content. A reload may replace it once this callback has returned. */
static inline const struct content *rooms_content(const struct rooms *rooms)
{
    return accounts_content(rooms->services.accounts);
}

/* Each returns NULL if none is in memory. A pointer is good until rooms next change. */
struct room *rooms_find(struct rooms *rooms, int64_t id);
struct room *rooms_find_code(struct rooms *rooms, const char *code); /* in any case */
struct member *rooms_find_member(struct rooms *rooms, int64_t account);

/* The players of a ranked or tournament match are on their own, from when its room opens until it
 * ends: nothing that anyone outside the room says or sends is passed on to them. */
bool rooms_is_secluded(struct rooms *rooms, int64_t account);
bool rooms_may_reach(struct rooms *rooms, int64_t sender, int64_t receiver);

/* A private battle is for its players and their companions, and while it is their room's latest,
 * for the room's members and guests. */
bool rooms_may_see_battle(struct rooms *rooms, const struct live_battle *live, int64_t account);

/* Draws the letters of a code, which may be in use already. */
void room_code_draw(char code[ROOM_CODE_LENGTH + 1]);

/* The rest is for this folder. These check no rule, and only room_commit tells anyone. */

/* An empty room with a new id, code and secret. */
struct room *rooms_add(struct rooms *rooms, const struct terms *terms, int seats);

/* Brings a stored room into memory. NULL, which is logged, if it cannot be read. */
struct room *rooms_load(struct rooms *rooms, int64_t id, const char *stored);

/* Frees the room, which stays in the store. */
void room_put_to_sleep(struct room *room);

/* A code as it was typed, in capitals and without spaces; or "" if its length is wrong. */
void room_code_normalise(const char *typed, char code[ROOM_CODE_LENGTH + 1]);

/* Gives the room another code, so that the old one lets nobody in. */
void room_change_code(struct room *room);

/* Appends a copy of `model`, which is an AI or an account that is in no room. */
struct member *room_add_member(struct room *room, const struct member *model);
void room_remove_member(struct member *member);

/* Makes the member ready with a nonce, or not ready with NULL. Their account must be in memory. */
void member_set_ready(struct member *member, const char *nonce);

/* Ends every change: stores the room and tells everyone, or closes it if no person is left. */
void room_commit(struct room *room);

/* Closes and frees the room. */
void room_close(struct room *room);
