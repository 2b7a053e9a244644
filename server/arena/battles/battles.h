/*
 * The battles that the server runs.
 *
 * A battle is awake, in memory, while someone plays or watches it. Otherwise it sleeps in the
 * store, and is rebuilt from a snapshot and its records when asked for. After a restart all battles
 * are asleep, so recovery from a crash is the same path that every idle battle takes.
 */
#pragma once

#include "server/accounts/accounts.h"
#include "server/arena/battles/live.h"
#include "server/arena/match/services.h"
#include "server/arena/snapshots/snapshot.h"

enum {
    BATTLES_MAX_OBSERVERS = 8
};

/* How an account stands to a battle's players, though it may not be one of them. */
enum company {
    COMPANY_NONE,
    COMPANY_STRANGER, /* has come in uninvited, and may watch even a private battle */
    COMPANY_FRIEND,   /* may also join a co-op one */
};

/* Any of the functions may be NULL. */
struct battle_observer {
    void *context;
    /* A battle has been read, and is not awake yet. To have it wait, return true and call `ready`
     * once, from a later callback; with `ok` false if it must not wake after all. */
    bool (*waking)(void *context, const struct live_battle *live,
                   void (*ready)(void *waking, bool ok), void *waking);
    /* A battle is about to begin or to wake. This may set its `is_hardcore`. */
    void (*opening)(void *context, struct live_battle *live);
    /* A battle has ended, and its players are free. Whatever this writes commits in one
     * transaction with the result. To start another battle from here, use a timer. */
    void (*finished)(void *context, const struct live_battle *live);
    /* A battle has begun, and its players have been told. */
    void (*started)(void *context, const struct live_battle *live);
    /* A battle is being settled for one player, whose account still exists: their items have been
     * taken and their pay given, unless `reward`, a `battle_reward`, says that it is withheld. This
     * may change the Golemist, which is saved next, and the reward that they will be shown. */
    void (*settling)(void *context, const struct live_battle *live, int player,
                     struct account *account, struct json *reward);
    enum company (*company_of)(void *context, const struct live_battle *live, int64_t account);
};

/* The fields belong to this folder. */
struct battles {
    struct arena_services services;
    struct journal journal;
    struct thinker *thinker;
    int64_t last_id;
    uint64_t secrets_drawn;
    struct shelf *awake;
    struct waking *wakings;              /* by id */
    const struct content *keyed_content; /* retained: what `snapshot_key` was made for */
    struct snapshot_key snapshot_key;
    int observer_count;
    struct battle_observer observers[BATTLES_MAX_OBSERVERS];
};

/* Reads from the store's start-up reader, which the caller checks afterwards. */
MUST_USE struct battles *battles_open(const struct arena_services *services);

/* Writes nothing: all is in the store already. No read may still be under way. */
void battles_close(struct battles *battles);

/* Copies the observer. Observers are called in the order they were added. */
void battles_observe(struct battles *battles, const struct battle_observer *observer);

/* Puts to sleep the finished battles that the account played in. */
void battles_drop_finished(struct battles *battles, int64_t account);

/* A new secret for a battle to come. */
struct dice_secret battles_draw_secret(struct battles *battles);

/* A number that no player can foresee, from the same source. */
uint64_t battles_draw_seed(struct battles *battles);

/* Starts a battle, tells its players, and returns its id. It takes over `match` and `setup`. The
 * entrants' accounts must be in memory and in no other battle. */
int64_t battles_start(struct battles *battles, struct match match, struct battle_setup *setup);

/* A battle that is awake, or NULL. The pointer is good until the present callback returns. */
struct live_battle *battles_find(struct battles *battles, int64_t id);

/* What the first observer that knows the account says. */
enum company battles_company_of(const struct live_battle *live, int64_t account);

/* How many are awake, finished ones included. */
size_t battles_count_awake(const struct battles *battles);

/* Takes the account out of its battle, if it has one, for good. */
void battles_leave(struct battles *battles, struct account *account);

/* For this folder: puts a battle into the table and sets it going; takes it out and frees it. */
void battles_add(struct battles *battles, struct live_battle *live);
void battles_put_to_sleep(struct live_battle *live);
