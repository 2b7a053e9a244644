/* The arena's families of methods, and what their handlers share. A handler's context is the
 * `struct arena`. */
#pragma once

#include "server/api/gate.h"
#include "server/arena/arena.h"
#include "server/arena/match/refusal.h"

enum {
    PAGE_DEFAULT_LIMIT = 50
};

/* Adds all of the families below. */
void arena_methods_add(struct gate *gate, struct arena *arena);

extern const struct method room_methods[];
extern const struct method order_methods[];
extern const struct method spectator_methods[];
extern const struct method lobby_methods[];
extern const struct method ranked_methods[];
extern const struct method replay_methods[];

/* Shared by all that puts a notice on another player's screen unasked. */
extern const struct rate invitation_rate;

/* Shared by all that may wake a battle in order to follow it. */
extern const struct rate watch_rate;

/* Refuses, or for ARENA_ACCEPTED replies with {}. */
void call_answer_arena(struct call *call, enum arena_refusal refusal);

/* Refuses, or for ARENA_ACCEPTED replies with {room}. */
void call_answer_room(struct call *call, enum arena_refusal refusal, const struct room *room);

/* Replies with what a read of the store made, or refuses if it failed. Frees `result`. */
void call_answer_read(struct call *call, bool ok, struct json *result);

/* The parameters `before` and `limit`. */
struct page_request call_page(const struct call *call);

/* When one of these returns NULL, the handler is done: the call has been refused, or will be
 * retried. */

/* The battle that the parameter `battle` names, woken if need be. A private one that the caller may
 * not see is refused like one that does not exist. */
struct live_battle *call_battle(struct arena *arena, struct call *call);

/* The room that the parameter `code`, or without that `room`, names; woken if need be. */
struct room *call_room(struct arena *arena, struct call *call);

/* The caller's place in their room. */
struct member *call_member(struct arena *arena, struct call *call);

/* The player that a parameter names, who is online, within reach and not the caller. */
struct account *call_other_player(struct arena *arena, struct call *call, const char *field);

/* Passes `found` the account that the parameter `name` names, online or not, or refuses. */
void call_load_player(struct arena *arena, struct call *call,
                      void (*found)(struct arena *arena, struct call *call,
                                    const struct account *account));
