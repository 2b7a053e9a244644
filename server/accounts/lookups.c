/* Loads accounts on demand.
 *
 * The loop goes on while a row is read, so the row may be stale when it arrives. But a record that
 * changed meanwhile is still in memory (see `released_during`), and memory always wins. */
#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/codec/golemist/stored.h"
#include "server/accounts/record.h"
#include "server/log/log.h"

/* It goes by one of the name, the id and the token. */
struct lookup {
    struct accounts *accounts;
    uint64_t number;
    char *folded_name;
    int64_t id;
    bool is_by_token;
    struct secret_hash token;
    struct stored_account found;
    account_loaded_fn *loaded;
    void *context;
};

/* False if an observer finds the row stale. */
static bool announce_loading(struct accounts *accounts, const struct stored_account *stored)
{
    for (size_t index = 0; index < accounts->observer_count; index++) {
        const struct account_observer *observer = &accounts->observers[index];
        if (observer->loading &&
            !observer->loading(observer->context, stored->room, stored->sleeping_room))
            return false;
    }
    return true;
}

/* The record for a row, or NULL if its Golemist cannot be read. */
static struct account_record *adopt(struct accounts *accounts, const struct stored_account *stored)
{
    struct account_record *record = record_find(accounts, stored->id);
    if (record)
        return record;
    struct problem problem;
    struct json *json = json_parse(stored->golemist, strlen(stored->golemist), &problem);
    struct golemist *golemist = json ? golemist_from_stored(json, &problem) : NULL;
    json_free(json);
    if (golemist)
        return record_add(accounts, stored, golemist);
    LOG_ERROR(accounts->services.log, "account_unreadable", LOG_TEXT("name", stored->name),
              LOG_TEXT("cause", problem.text));
    return NULL;
}

static void read_row(struct store_reader *reader, void *context)
{
    struct lookup *lookup = context;
    int64_t id = lookup->id;
    if (lookup->folded_name)
        id = store_account_id_by_name(reader, lookup->folded_name);
    else if (lookup->is_by_token)
        id = store_account_id_by_token(reader, &lookup->token);
    store_account_read(reader, id, &lookup->found);
}

static void begin(struct lookup *lookup);

static void on_row(void *context, bool ok)
{
    struct lookup *lookup = context;
    struct accounts *accounts = lookup->accounts;
    accounts->lookups_finished = lookup->number;
    records_evict_soon(accounts);

    struct account_record *record = NULL;
    if (lookup->folded_name) {
        HASH_FIND(by_name, accounts->by_name, lookup->folded_name, strlen(lookup->folded_name),
                  record);
    }
    bool has_row = !record && ok && lookup->found.id != 0;
    bool is_stale = has_row && !announce_loading(accounts, &lookup->found);
    if (has_row && !is_stale) {
        record = adopt(accounts, &lookup->found);
        ok = record != NULL;
    }
    stored_account_free(&lookup->found);
    if (is_stale || (record && lookup->is_by_token && lookup->number <= record->revoked_during)) {
        begin(lookup);
        return;
    }
    bool is_found = ok && record && !record->account.is_deleted;
    lookup->loaded(lookup->context, is_found ? &record->account : NULL, ok);
    free(lookup->folded_name);
    free(lookup);
}

static void begin(struct lookup *lookup)
{
    lookup->number = ++lookup->accounts->lookups_begun;
    store_read(lookup->accounts->services.store, read_row, on_row, lookup);
}

static struct lookup *create(struct accounts *accounts, account_loaded_fn *loaded, void *context)
{
    struct lookup *lookup = memory_allocate(sizeof *lookup);
    lookup->accounts = accounts;
    lookup->loaded = loaded;
    lookup->context = context;
    return lookup;
}

void accounts_load(struct accounts *accounts, int64_t id, account_loaded_fn *loaded, void *context)
{
    struct lookup *lookup = create(accounts, loaded, context);
    lookup->id = id;
    begin(lookup);
}

void accounts_load_named(struct accounts *accounts, const char *name, account_loaded_fn *loaded,
                         void *context)
{
    struct lookup *lookup = create(accounts, loaded, context);
    lookup->folded_name = account_fold_name(name);
    begin(lookup);
}

void accounts_load_by_token(struct accounts *accounts, const struct secret_hash *token,
                            account_loaded_fn *loaded, void *context)
{
    struct lookup *lookup = create(accounts, loaded, context);
    lookup->is_by_token = true;
    lookup->token = *token;
    begin(lookup);
}

struct account *accounts_load_at_startup(struct accounts *accounts, int64_t id)
{
    if (!record_find(accounts, id)) {
        struct stored_account stored;
        store_account_read(store_startup_reader(accounts->services.store), id, &stored);
        if (stored.id != 0 && announce_loading(accounts, &stored))
            adopt(accounts, &stored);
        stored_account_free(&stored);
    }
    return accounts_find(accounts, id);
}
