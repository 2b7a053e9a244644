/* The accounts in memory: finding, holding, changing and evicting them. */
#include <assert.h>
#include <stdlib.h>
#include <string.h>
#include <utlist.h>

#include "common/base/memory.h"
#include "common/base/text.h"
#include "common/codec/golemist/stored.h"
#include "common/content/content.h"
#include "common/rules/workshop/foundry.h"
#include "common/rules/workshop/golemist.h"
#include "server/accounts/lookalikes.h"
#include "server/accounts/record.h"

static void remember_name(void *lookalikes, const char *name)
{
    lookalikes_add(lookalikes, name);
}

struct accounts *accounts_open(const struct accounts_services *services, struct problem *problem)
{
    struct store_reader *reader = store_startup_reader(services->store);
    int64_t last_id = store_account_last_id(reader);
    struct lookalikes *lookalikes = lookalikes_create();
    store_account_names(reader, remember_name, lookalikes);
    if (!store_reader_ok(reader, problem)) {
        lookalikes_destroy(lookalikes);
        return NULL;
    }
    struct accounts *accounts = memory_allocate(sizeof *accounts);
    accounts->services = *services;
    accounts->last_id = last_id;
    accounts->lookalikes = lookalikes;
    return accounts;
}

const struct content *accounts_content(const struct accounts *accounts)
{
    return accounts->services.rules->content;
}

static void leave_idle(struct accounts *accounts, struct account_record *record)
{
    DL_DELETE2(accounts->idle, record, idle_prev, idle_next);
}

static void become_idle(struct accounts *accounts, struct account_record *record)
{
    record->released_during = accounts->lookups_begun;
    DL_APPEND2(accounts->idle, record, idle_prev, idle_next);
    records_evict_soon(accounts);
}

static void record_free(struct account_record *record)
{
    golemist_free(record->account.golemist);
    free(record->account.mute_reason);
    free(record->password_hash);
    free(record->folded_name);
    free(record->name);
    free(record);
}

void accounts_close(struct accounts *accounts)
{
    clock_timer_stop(accounts->services.clock, &accounts->evictor);
    struct account_record *record = accounts->by_id;
    HASH_CLEAR(by_name, accounts->by_name);
    HASH_CLEAR(by_id, accounts->by_id);
    for (struct account_record *next; record; record = next) {
        next = record->by_id.next;
        record_free(record);
    }
    lookalikes_destroy(accounts->lookalikes);
    free(accounts->observers);
    free(accounts);
}

static void evict(void *context)
{
    struct accounts *accounts = context;
    while (accounts->idle && accounts->idle->released_during <= accounts->lookups_finished) {
        struct account_record *record = accounts->idle;
        leave_idle(accounts, record);
        assert(accounts->by_id && (record->account.is_deleted || accounts->by_name));
        HASH_DELETE(by_id, accounts->by_id, record);
        if (!record->account.is_deleted)
            HASH_DELETE(by_name, accounts->by_name, record);
        record_free(record);
    }
}

void records_evict_soon(struct accounts *accounts)
{
    if (accounts->idle && !clock_timer_is_running(&accounts->evictor))
        clock_timer_start(accounts->services.clock, &accounts->evictor, 0, evict, accounts);
}

char *account_fold_name(const char *name)
{
    char normal[NAME_SIZE];
    return text_fold(text_normalise_name(name, normal, NULL) ? normal : name);
}

struct account_record *record_add(struct accounts *accounts, const struct stored_account *stored,
                                  struct golemist *golemist)
{
    struct account_record *record = memory_allocate(sizeof *record);
    record->name = memory_copy_text(stored->name);
    record->folded_name = account_fold_name(stored->name);
    record->password_hash = stored->password_hash ? memory_copy_text(stored->password_hash) : NULL;
    record->account = (struct account){
        .id = stored->id,
        .name = record->name,
        .golemist = golemist,
        .battle = stored->battle,
        .is_moderator = stored->is_moderator,
        .muted_until = stored->muted_until,
        .mute_reason = memory_copy_text(stored->mute_reason ? stored->mute_reason : ""),
    };
    HASH_ADD(by_id, accounts->by_id, account.id, sizeof record->account.id, record);
    HASH_ADD_KEYPTR(by_name, accounts->by_name, record->folded_name, strlen(record->folded_name),
                    record);
    become_idle(accounts, record);
    return record;
}

struct account_record *record_find(struct accounts *accounts, int64_t id)
{
    struct account_record *record;
    HASH_FIND(by_id, accounts->by_id, &id, sizeof id, record);
    return record;
}

struct account *accounts_find(struct accounts *accounts, int64_t id)
{
    struct account_record *record = record_find(accounts, id);
    return record && !record->account.is_deleted ? &record->account : NULL;
}

struct account *accounts_find_named(struct accounts *accounts, const char *name)
{
    char *folded_name = account_fold_name(name);
    struct account_record *record;
    HASH_FIND(by_name, accounts->by_name, folded_name, strlen(folded_name), record);
    free(folded_name);
    return record ? &record->account : NULL;
}

void accounts_hold(struct accounts *accounts, struct account *account)
{
    if (record_of(account)->holds++ == 0)
        leave_idle(accounts, record_of(account));
}

void accounts_release(struct accounts *accounts, struct account *account)
{
    assert(record_of(account)->holds > 0);
    if (--record_of(account)->holds == 0)
        become_idle(accounts, record_of(account));
}

void accounts_observe(struct accounts *accounts, const struct account_observer *observer)
{
    accounts->observers =
        memory_resize_array(accounts->observers, accounts->observer_count + 1, sizeof *observer);
    accounts->observers[accounts->observer_count++] = *observer;
}

/* Any change to an idle record must keep it in memory as long as a change to a held one would. */
static struct store *touch(struct accounts *accounts, struct account *account)
{
    accounts_hold(accounts, account);
    accounts_release(accounts, account);
    return accounts->services.store;
}

bool accounts_check_new_name(const struct accounts *accounts, const char *name,
                             struct problem *problem)
{
    return lookalikes_check(accounts->lookalikes, name, problem);
}

struct account *accounts_create(struct accounts *accounts, const char *name,
                                const char *password_hash)
{
    const struct catalogue *catalogue = &accounts_content(accounts)->catalogue;
    struct golemist *golemist = golemist_create(catalogue);
    foundry_name_starters(catalogue, golemist, accounts->last_id);
    struct stored_account stored = {
        .id = ++accounts->last_id,
        .name = memory_copy_text(name),
        .password_hash = password_hash ? memory_copy_text(password_hash) : NULL,
        .golemist = golemist_to_stored(golemist),
    };
    struct account_record *record = record_add(accounts, &stored, golemist);
    lookalikes_add(accounts->lookalikes, name);
    store_account_add(accounts->services.store, &stored, record->folded_name,
                      clock_unix_seconds(accounts->services.clock));
    stored_account_free(&stored);
    return &record->account;
}

void accounts_delete(struct accounts *accounts, struct account *account)
{
    accounts_dismiss(accounts, account, NULL, "account_deleted", "This account has been deleted.");
    for (size_t index = 0; index < accounts->observer_count; index++) {
        const struct account_observer *observer = &accounts->observers[index];
        if (observer->deleting)
            observer->deleting(observer->context, account);
    }
    HASH_DELETE(by_name, accounts->by_name, record_of(account));
    lookalikes_remove(accounts->lookalikes, account->name);
    account->is_deleted = true;
    store_account_delete(touch(accounts, account), account->id);
}

void accounts_save_golemist(struct accounts *accounts, struct account *account)
{
    char *text = golemist_to_stored(account->golemist);
    store_account_set_golemist(touch(accounts, account), account->id, text);
    free(text);
}

void accounts_set_battle(struct accounts *accounts, struct account *account, int64_t battle)
{
    account->battle = battle;
    store_account_set_battle(touch(accounts, account), account->id, battle);
}

const char *account_password_hash(const struct account *account)
{
    return ((const struct account_record *)account)->password_hash;
}

void accounts_set_password(struct accounts *accounts, struct account *account, const char *hash)
{
    free(record_of(account)->password_hash);
    record_of(account)->password_hash = memory_copy_text(hash);
    store_account_set_password(touch(accounts, account), account->id, hash);
}

void accounts_set_moderator(struct accounts *accounts, struct account *account, bool is_moderator)
{
    account->is_moderator = is_moderator;
    store_account_set_moderator(touch(accounts, account), account->id, is_moderator);
}

void accounts_set_mute(struct accounts *accounts, struct account *account, int64_t until,
                       const char *reason)
{
    account->muted_until = until;
    free(account->mute_reason);
    account->mute_reason = memory_copy_text(reason);
    store_account_set_mute(touch(accounts, account), account->id, until, reason);
}

void accounts_add_token(struct accounts *accounts, struct account *account,
                        const struct secret_hash *token)
{
    store_token_add(accounts->services.store, account->id, token);
}
