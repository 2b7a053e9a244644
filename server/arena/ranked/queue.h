/*
 * The ranked queue. A player meets a player, and a pair meets a pair or else two players: the
 * nearest in rating within a window that widens with the wait. It is not stored: it holds only
 * players who are connected.
 */
#pragma once

#include "server/arena/rooms/rooms.h"

enum {
    RANKED_WINDOW_POINTS = 100,
    RANKED_WIDENING_POINTS_PER_SECOND = 25,
    RANKED_START_WITHIN_MS = 15000,
};

struct ranked_queue;

MUST_USE struct ranked_queue *ranked_queue_open(const struct arena_services *services,
                                                struct rooms *rooms);
void ranked_queue_close(struct ranked_queue *queue);

/* Sets the one function that hears when the count changes. Set it before anyone joins. */
void ranked_queue_observe(struct ranked_queue *queue, void (*changed)(void *context),
                          void *context);

/*
 * Takes an account that passes rooms_check_free out of its room and into the queue. With a
 * `friend`, it waits until that player names it in turn, and the result is false until then.
 * One who is alone may ask for `duels_only`, and is then never put with another against a pair.
 */
bool ranked_queue_join(struct ranked_queue *queue, struct account *account,
                       struct glicko_rating rating, const struct account *friend, bool duels_only);

/* Does nothing for an account that is not there. A partner is taken out too, and told. */
void ranked_queue_leave(struct ranked_queue *queue, int64_t account);

/* The players who are waiting for opponents. */
int ranked_queue_count(const struct ranked_queue *queue);
