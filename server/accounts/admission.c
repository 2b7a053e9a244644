/* Keeps the bans and invitations, and counts attempts by address and by account. */
#include "server/accounts/admission.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <uthash.h>

#include "common/base/memory.h"
#include "server/accounts/logins.h"
#include "server/accounts/secrets.h"
#include "server/clock/clock.h"
#include "server/session/limiter.h"
#include "server/session/sessions.h"

#define MINUTE_US INT64_C(60000000)
#define HOUR_US (60 * MINUTE_US)

struct kept_ban {
    struct ban ban;
    char *target;
    char *reason;
    UT_hash_handle hh;
};

struct kept_invite {
    struct invite invite;
    UT_hash_handle hh;
};

struct admission {
    uv_loop_t *loop;
    struct store *store;
    struct clock *clock;
    struct admission_policy policy;
    bool is_switched_to_invite_only;
    struct kept_ban *bans[BAN_KIND_COUNT];
    struct kept_invite *invites;
    struct limiter *limiter;
    struct rate new_accounts;
    struct rate address_guesses;
    struct rate account_guesses;
};

static struct kept_ban *find_ban(struct admission *admission, enum ban_kind kind,
                                 const char *target)
{
    struct kept_ban *kept;
    HASH_FIND_STR(admission->bans[kind], target, kept);
    return kept;
}

static void free_ban(struct kept_ban *kept)
{
    free(kept->target);
    free(kept->reason);
    free(kept);
}

static void forget_ban(struct admission *admission, struct kept_ban *kept)
{
    HASH_DEL(admission->bans[kept->ban.kind], kept);
    free_ban(kept);
}

static void keep_ban(void *context, const struct ban *ban)
{
    struct admission *admission = context;
    struct kept_ban *kept = find_ban(admission, ban->kind, ban->target);
    if (kept)
        forget_ban(admission, kept);
    kept = memory_allocate(sizeof *kept);
    kept->ban = *ban;
    kept->ban.target = kept->target = memory_copy_text(ban->target);
    kept->ban.reason = kept->reason = memory_copy_text(ban->reason);
    HASH_ADD_STR(admission->bans[ban->kind], target, kept);
}

static void keep_invite(void *context, const struct invite *invite)
{
    struct admission *admission = context;
    struct kept_invite *kept = memory_allocate(sizeof *kept);
    kept->invite = *invite;
    HASH_ADD(hh, admission->invites, invite.hash, sizeof invite->hash, kept);
}

static struct rate rate_per(int64_t count, int64_t period_us)
{
    return (struct rate){.burst = count, .interval_us = period_us / count};
}

struct admission *admission_open(uv_loop_t *loop, struct store *store, struct clock *clock,
                                 const struct admission_policy *policy, struct problem *problem)
{
    struct store_reader *reader = store_startup_reader(store);
    struct admission *admission = memory_allocate(sizeof *admission);
    *admission = (struct admission){
        .loop = loop,
        .store = store,
        .clock = clock,
        .policy = *policy,
        .is_switched_to_invite_only = store_invite_only_read(reader),
        .limiter = limiter_create(),
        .new_accounts = rate_per(policy->accounts_per_hour, HOUR_US),
        .address_guesses = rate_per(policy->guesses_per_minute, MINUTE_US),
        /* Twice an address's, so that no single address can lock the owner out. */
        .account_guesses = rate_per(policy->guesses_per_minute * 2, MINUTE_US),
    };
    store_bans_read(reader, clock_unix_seconds(clock), keep_ban, admission);
    store_invites_read(reader, clock_unix_seconds(clock), keep_invite, admission);
    if (store_reader_ok(reader, problem))
        return admission;
    admission_close(admission);
    return NULL;
}

void admission_close(struct admission *admission)
{
    for (size_t kind = 0; kind < BAN_KIND_COUNT; kind++) {
        struct kept_ban *ban = admission->bans[kind];
        HASH_CLEAR(hh, admission->bans[kind]);
        for (struct kept_ban *next; ban; ban = next) {
            next = ban->hh.next;
            free_ban(ban);
        }
    }
    struct kept_invite *invite = admission->invites;
    HASH_CLEAR(hh, admission->invites);
    for (struct kept_invite *next; invite; invite = next) {
        next = invite->hh.next;
        free(invite);
    }
    limiter_destroy(admission->limiter);
    free(admission);
}

const struct admission_policy *admission_policy(const struct admission *admission)
{
    return &admission->policy;
}

enum admission_access admission_access(const struct admission *admission)
{
    if (admission->policy.is_invite_only || admission->is_switched_to_invite_only)
        return ADMISSION_INVITE;
    return admission->policy.join_password ? ADMISSION_PASSWORD : ADMISSION_OPEN;
}

const char *admission_access_word(const struct admission *admission)
{
    static const char *const words[] = {"open", "password", "invite"};
    return words[admission_access(admission)];
}

void admission_set_invite_only(struct admission *admission, bool is_invite_only)
{
    admission->is_switched_to_invite_only = is_invite_only;
    store_invite_only_save(admission->store, is_invite_only);
}

static struct kept_ban *find_ban_in_force(struct admission *admission, enum ban_kind kind,
                                          const char *target)
{
    struct kept_ban *kept = find_ban(admission, kind, target);
    if (kept && kept->ban.until != 0 && kept->ban.until <= clock_unix_seconds(admission->clock))
        return NULL;
    return kept;
}

void admission_ban(struct admission *admission, const struct ban *ban)
{
    store_ban_save(admission->store, ban);
    keep_ban(admission, ban);
}

bool admission_unban(struct admission *admission, enum ban_kind kind, const char *target)
{
    struct kept_ban *kept = find_ban_in_force(admission, kind, target);
    if (!kept)
        return false;
    store_ban_delete(admission->store, kind, target);
    forget_ban(admission, kept);
    return true;
}

const struct ban *admission_find_ban(struct admission *admission, const char *name,
                                     const struct session *session)
{
    if (session_is_host(session))
        return NULL;
    char household[NET_ADDRESS_TEXT_SIZE];
    session_household(session, household);
    char *folded_name = account_fold_name(name);
    struct kept_ban *kept = find_ban_in_force(admission, BAN_NAME, folded_name);
    free(folded_name);
    if (!kept)
        kept = find_ban_in_force(admission, BAN_ADDRESS, household);
    return kept ? &kept->ban : NULL;
}

void admission_add_invite(struct admission *admission, const struct invite *invite)
{
    store_invite_save(admission->store, invite);
    keep_invite(admission, invite);
}

static struct kept_invite *find_invite(struct admission *admission, const char *code)
{
    struct secret_hash hash = secret_hash_code(code);
    struct kept_invite *kept;
    HASH_FIND(hh, admission->invites, &hash, sizeof hash, kept);
    return kept;
}

bool admission_has_invite(struct admission *admission, const char *code)
{
    const struct kept_invite *kept = find_invite(admission, code);
    return kept && kept->invite.until > clock_unix_seconds(admission->clock);
}

void admission_use_invite(struct admission *admission, const char *code)
{
    struct kept_invite *kept = find_invite(admission, code);
    if (--kept->invite.uses_left > 0) {
        store_invite_save(admission->store, &kept->invite);
    } else {
        store_invite_delete(admission->store, &kept->invite.hash);
        HASH_DEL(admission->invites, kept);
        free(kept);
    }
}

struct attempt_keys {
    char address[NET_ADDRESS_TEXT_SIZE];
    char account[LIMITER_ID_KEY_SIZE];
};

static struct attempt_keys keys_of(const struct session *session, int64_t account)
{
    struct attempt_keys keys;
    session_household(session, keys.address);
    snprintf(keys.account, sizeof keys.account, "%" PRId64, account);
    return keys;
}

static int64_t take(struct admission *admission, const struct rate *rate, const char *key)
{
    return limiter_take(admission->limiter, rate, key, (int64_t)uv_now(admission->loop) * 1000);
}

int64_t admission_take_new_account(struct admission *admission, const struct session *session)
{
    struct attempt_keys keys = keys_of(session, 0);
    return session_is_trusted(session) ? 0
                                       : take(admission, &admission->new_accounts, keys.address);
}

int64_t admission_take_guess(struct admission *admission, const struct session *session,
                             int64_t account)
{
    if (session_is_trusted(session))
        return 0;
    struct attempt_keys keys = keys_of(session, account);
    int64_t wait_ms = take(admission, &admission->address_guesses, keys.address);
    if (wait_ms == 0 && account != 0)
        wait_ms = take(admission, &admission->account_guesses, keys.account);
    return wait_ms;
}

void admission_refund_guess(struct admission *admission, const struct session *session,
                            int64_t account)
{
    if (session_is_trusted(session))
        return;
    struct attempt_keys keys = keys_of(session, account);
    limiter_refund(admission->limiter, &admission->address_guesses, keys.address);
    if (account != 0)
        limiter_refund(admission->limiter, &admission->account_guesses, keys.account);
}
