/* Keeps a battle mirror true over a link: applies battle.events, and fetches the state again when
 * an update is lost. */
#pragma once

#include "client/link/battle/battle_mirror.h"

struct follower;
struct link;

/* Each may be NULL. Only `changed` and `failed` may destroy the follower. */
struct follower_listener {
    /* One event was applied. */
    void (*applied)(void *context, const struct battle *battle, const struct battle_event *event);
    /* The mirror is a new one: every pointer into the old state and its definitions is dead. */
    void (*replaced)(void *context);
    /* The mirror is up to date again, after any calls of the two above. */
    void (*changed)(void *context);
    /* The state could not be fetched or read. The mirror stays as it was. */
    void (*failed)(void *context, const char *sentence);
};

/* Starts from a snapshot, without calling the listener, which must outlive the follower. */
MUST_USE struct follower *follower_create(struct link *link, const struct json *snapshot,
                                          const struct follower_listener *listener, void *context,
                                          struct problem *problem);

/* Accepts NULL. */
void follower_destroy(struct follower *follower);

/* Starts over from a snapshot, such as the battle.started that follows a reconnection. */
void follower_replace(struct follower *follower, const struct json *snapshot);

/* Asks for a snapshot. Call it after a reconnection, in case the battle ended meanwhile. */
void follower_fetch(struct follower *follower);

/* Never NULL. Borrowed until control goes back to the loop. */
const struct battle_mirror *follower_mirror(const struct follower *follower);

/* Whether the mirror is behind, and a snapshot has been asked for. */
bool follower_is_fetching(const struct follower *follower);
