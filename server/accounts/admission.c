/* Keeps the bans and invitations, and counts attempts by address and by account. */
#include "server/accounts/admission.h"

#include <inttypes.h>
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <uthash.h>

#include "common/base/memory.h"
#include "server/accounts/logins.h"
#include "server/accounts/neighbours.h"
#include "server/clock/clock.h"
#include "server/session/limiter.h"
#include "server/session/sessions.h"

#define MINUTE_US INT64_C(60000000)
#define HOUR_US (60 * MINUTE_US)
#define WEEK_SECONDS (INT64_C(7) * 24 * 60 * 60)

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
    int64_t join_seed;
    struct neighbours *neighbours;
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

static void forget_invites(struct admission *admission)
{
    struct kept_invite *invite = admission->invites;
    HASH_CLEAR(hh, admission->invites);
    for (struct kept_invite *next; invite; invite = next) {
        next = invite->hh.next;
        free(invite);
    }
}

static void renew_join_seed(struct admission *admission)
{
    randombytes_buf(&admission->join_seed, sizeof admission->join_seed);
    store_join_seed_save(admission->store, admission->join_seed);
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
        .join_seed = store_join_seed_read(reader),
        .neighbours = neighbours_create(),
        .limiter = limiter_create(),
        .new_accounts = rate_per(policy->accounts_per_hour, HOUR_US),
        .address_guesses = rate_per(policy->guesses_per_minute, MINUTE_US),
        /* Twice an address's, so that no single address can lock the owner out. */
        .account_guesses = rate_per(policy->guesses_per_minute * 2, MINUTE_US),
    };
    store_bans_read(reader, clock_unix_seconds(clock), keep_ban, admission);
    store_invites_read(reader, clock_unix_seconds(clock), keep_invite, admission);
    if (!store_reader_ok(reader, problem)) {
        admission_close(admission);
        return NULL;
    }
    return admission;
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
    forget_invites(admission);
    neighbours_destroy(admission->neighbours);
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
    if (admission->policy.join_password)
        return ADMISSION_PASSWORD;
    return admission->policy.is_public ? ADMISSION_OPEN : ADMISSION_PRIVATE;
}

enum admission_access admission_access_for(struct admission *admission,
                                           const struct session *session)
{
    if (session_is_host(session))
        return ADMISSION_OPEN;
    enum admission_access access = admission_access(admission);
    if (access != ADMISSION_PRIVATE)
        return access;
    struct net_address address;
    bool is_neighbour =
        !session_may_be_anyone(session) && net_address_parse(session_address(session), &address) &&
        neighbours_include(admission->neighbours, &address, uv_now(admission->loop));
    return is_neighbour ? ADMISSION_OPEN : ADMISSION_INVITE;
}

bool admission_is_shared_address(struct admission *admission, const struct net_address *address)
{
    return neighbours_is_relay(admission->neighbours, address, uv_now(admission->loop));
}

bool admission_is_local(struct admission *admission, const struct net_address *address)
{
    return neighbours_include(admission->neighbours, address, uv_now(admission->loop)) ||
           (net_address_is_private(address) && !admission_is_shared_address(admission, address));
}

const char *admission_access_word(enum admission_access access)
{
    static const char *const words[] = {"open", "private", "password", "invite"};
    return words[access];
}

void admission_set_invite_only(struct admission *admission, bool is_invite_only)
{
    if (is_invite_only && !admission->is_switched_to_invite_only)
        renew_join_seed(admission);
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

/* It is worked out, not stored, so that it can be printed again and needs no upkeep. */
static void derive_join_invite(const struct admission *admission, int weeks_ago,
                               char code[SECRET_CODE_SIZE])
{
    const struct admission_policy *policy = &admission->policy;
    int64_t week = clock_unix_seconds(admission->clock) / WEEK_SECONDS - weeks_ago;
    char *secret =
        memory_format("%" PRId64 " %" PRId64 " %d %s", admission->join_seed, week,
                      policy->is_invite_only, policy->join_password ? policy->join_password : "");
    secret_derive_code(secret, code);
    free(secret);
}

void admission_join_invite(const struct admission *admission, char code[SECRET_CODE_SIZE])
{
    code[0] = '\0';
    if (admission_access(admission) != ADMISSION_OPEN)
        derive_join_invite(admission, 0, code);
}

/* Last week's still counts, so that one which is handed out lasts at least a week. */
static bool is_join_invite(const struct admission *admission, const char *code)
{
    struct secret_hash given = secret_hash_code(code);
    for (int weeks_ago = 0; weeks_ago <= 1; weeks_ago++) {
        char good[SECRET_CODE_SIZE];
        derive_join_invite(admission, weeks_ago, good);
        struct secret_hash hash = secret_hash_code(good);
        if (sodium_memcmp(given.bytes, hash.bytes, sizeof hash.bytes) == 0)
            return true;
    }
    return false;
}

void admission_revoke_invites(struct admission *admission)
{
    store_invites_delete(admission->store);
    forget_invites(admission);
    renew_join_seed(admission);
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
    return kept ? kept->invite.until > clock_unix_seconds(admission->clock)
                : is_join_invite(admission, code);
}

void admission_use_invite(struct admission *admission, const char *code)
{
    struct kept_invite *kept = find_invite(admission, code);
    if (!kept)
        return; /* the join command's is never used up */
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
