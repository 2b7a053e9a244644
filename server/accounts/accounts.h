/* The accounts in use. While an account is in memory, that copy is the truth.
 *
 * An account stays in memory while it is logged in or held, and is loaded again on demand. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "common/base/attributes.h"

struct accounts;
struct clock;
struct content;
struct golemist;
struct log;
struct problem;
struct session;
struct store;

/* Read these freely. Change the Golemist in place and then call accounts_save_golemist; change the
 * rest only through the functions below. */
struct account {
    int64_t id; /* never reused */
    const char *name;
    struct golemist *golemist;
    int64_t battle;       /* the one in progress, or 0 */
    struct session *seat; /* the connection that plays, or NULL while away */
    bool is_moderator;
    int64_t muted_until; /* Unix seconds */
    char *mute_reason;   /* what the moderator wrote, or "" */
    bool is_deleted;     /* whoever still holds it may go on; saving it does nothing */
};

/* Any of the functions may be NULL. */
struct account_observer {
    void *context;
    /* A login took the seat, from nobody or from an older connection. Its reply has been sent. */
    void (*seated)(void *context, struct account *account);
    /* The seat has become empty. Not called when one connection takes over from another. */
    void (*unseated)(void *context, struct account *account);
    /* The account is about to be deleted, in the same change set. It has been unseated. A player
     * cannot delete an account in battle, but the host can. */
    void (*deleting)(void *context, struct account *account);
    /* An account is about to come into memory. The store had it in `room`, or 0, and gave the text
     * of that room if it may be asleep. Returning false has all of that read again. */
    bool (*loading)(void *context, int64_t room, const char *sleeping_room);
};

/* What every Golemist on this server lives by. */
struct house_rules {
    const struct content *content; /* a reload replaces it, between callbacks */
    bool has_ageing;
};

struct accounts_services {
    struct store *store;
    struct clock *clock;
    const struct house_rules *rules;
    const struct log *log;
};

MUST_USE struct accounts *accounts_open(const struct accounts_services *services,
                                        struct problem *problem);
void accounts_close(struct accounts *accounts);

/* The content is good until the present callback returns; content_retain keeps it for longer. */
const struct content *accounts_content(const struct accounts *accounts);

/* Copies the observer. Observers are called in the order they were added. */
void accounts_observe(struct accounts *accounts, const struct account_observer *observer);

/* An account that is in memory, or NULL. A name matches in any case. The pointer is good until the
 * present callback returns, or for as long as the account is held. */
struct account *accounts_find(struct accounts *accounts, int64_t id);
struct account *accounts_find_named(struct accounts *accounts, const char *name);

/* Fails if a normalised name would show as blank, or could be taken for another player's. */
MUST_USE bool accounts_check_new_name(const struct accounts *accounts, const char *name,
                                      struct problem *problem);

/* Keeps an account in memory. Pair each hold with one release. */
void accounts_hold(struct accounts *accounts, struct account *account);
void accounts_release(struct accounts *accounts, struct account *account);

/* `account` is as from accounts_find. It is NULL if there is no such account, or if `ok` is false
 * because it could not be read. */
typedef void account_loaded_fn(void *context, struct account *account, bool ok);

/* Brings an account into memory. `loaded` is called exactly once, never from within the call. */
void accounts_load(struct accounts *accounts, int64_t id, account_loaded_fn *loaded, void *context);
void accounts_load_named(struct accounts *accounts, const char *name, account_loaded_fn *loaded,
                         void *context);

/* The same, blocking, for start-up only. NULL if there is none or it cannot be read. */
struct account *accounts_load_at_startup(struct accounts *accounts, int64_t id);

/* Each of these adds to the store's open change set. */
void accounts_save_golemist(struct accounts *accounts, struct account *account);
void accounts_set_battle(struct accounts *accounts, struct account *account, int64_t battle);

/* The seated accounts, oldest seat first: pass NULL for the first, and get NULL after the last. */
struct account *accounts_next_seated(struct accounts *accounts, const struct account *previous);
size_t accounts_count_seated(const struct accounts *accounts);
