/* What the files of server/accounts share. Nothing else includes this. */
#pragma once

#include <uthash.h>

#include "server/accounts/logins.h"
#include "server/clock/clock.h"

struct login {
    struct session *session;
    struct secret_hash token;
    struct login *next;
};

struct account_record {
    struct account account; /* first, so that each points to the other */
    char *name;
    char *folded_name;
    char *password_hash;
    struct login *logins;
    size_t holds;
    /* Look-ups are numbered. Those up to these numbers began before the record was last let go,
     * or last lost a token, so what they read may be out of date. */
    uint64_t released_during;
    uint64_t revoked_during;
    UT_hash_handle by_id, by_name;
    struct account_record *idle_prev, *idle_next;
    struct account_record *seated_prev, *seated_next;
};

struct accounts {
    struct accounts_services services;
    struct account_record *by_id;
    struct account_record *by_name; /* without the deleted */
    struct account_record *idle;    /* not held, in the order they were let go */
    struct account_record *seated;
    size_t seated_count;
    struct lookalikes *lookalikes; /* of every account, in memory or not */
    struct clock_timer evictor;
    uint64_t lookups_begun;
    uint64_t lookups_finished;
    int64_t last_id;
    struct account_observer *observers;
    size_t observer_count;
};

static inline struct account_record *record_of(struct account *account)
{
    return (struct account_record *)account;
}

/* Brings an account into memory, not held. It takes over the Golemist. */
struct account_record *record_add(struct accounts *accounts, const struct stored_account *stored,
                                  struct golemist *golemist);

/* Finds a deleted account too. */
struct account_record *record_find(struct accounts *accounts, int64_t id);

/* Soon frees the records that nobody holds, and that no unfinished look-up could bring back stale.
 */
void records_evict_soon(struct accounts *accounts);
