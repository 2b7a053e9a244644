/* The parties: who is in them, and the one way in which a change to one ends. */
#pragma once

#include "server/arena/expeditions/expeditions.h"

/* NULL if there is none. The pointer is good until the party is committed. */
struct party *parties_find(struct expeditions *expeditions, int64_t id);

/* The same, by its code in any case. */
struct party *parties_find_code(struct expeditions *expeditions, const char *code);

/* Whether anyone may see it and join it without its code. One who has set out alone is left alone.
 */
bool party_is_listed(const struct party *party);

/* A party that is gathering, with no members yet. */
struct party *parties_create(struct expeditions *expeditions, bool is_hardcore, int depth);

/* Takes a player who is in no party, and passes rooms_check_free, into one that has room. */
void party_admit(struct party *party, struct explorer *explorer);

/* The explorer's index among the members. */
int party_member_of(const struct party *party, const struct explorer *explorer);

/* Whether the explorer is in the party's fight, or walked out of it and others still play it. */
bool party_is_fighting_with(const struct party *party, const struct explorer *explorer);

/* The party as it is now; its content is NULL if that has no dungeon. `actor` may be NULL, and is
 * present even without a seat. */
struct journey party_journey(struct party *party, const struct explorer *actor);

/* The `expedition_view` for a member. */
MUST_USE struct json *party_view(const struct party *party, const struct journey *journey,
                                 int member);

/* Ends every change: settles a vote and starts a battle if that is due, stores it all, and tells
 * the members. A party with nobody left is freed. Returns the view for `actor`, if not NULL. */
struct json *party_commit(struct party *party, struct journey *journey,
                          const struct explorer *actor);

/* The rest is for this folder. */

struct party *parties_add(struct expeditions *expeditions, const struct expedition *expedition);
void party_draw_code(struct party *party);
void parties_discard(struct expeditions *expeditions, struct party *party);

/* Has the party committed once the present callback has returned, after a change in who is there.
 */
void party_review_soon(struct party *party);

/* Takes out a member whose account is going. */
void party_expel(struct party *party, const struct explorer *explorer);
