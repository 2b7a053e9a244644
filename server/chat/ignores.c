/* Who ignores whom. */
#include "server/chat/ignores.h"

#include <stdlib.h>
#include <uthash.h>

#include "common/base/memory.h"
#include "common/base/text.h"
#include "common/json/json.h"
#include "server/accounts/accounts.h"
#include "server/store/ignore_table.h"
#include "server/store/store.h"

struct ignored {
    int64_t id;
    char name[NAME_SIZE];
};

struct ignore_list {
    int64_t hearer;
    struct ignored *entries;
    size_t count;
    UT_hash_handle hh;
};

struct ignores {
    struct store *store;
    struct ignore_list *lists;
};

static struct ignore_list *find_list(const struct ignores *ignores, int64_t hearer)
{
    struct ignore_list *list;
    HASH_FIND(hh, ignores->lists, &hearer, sizeof hearer, list);
    return list;
}

static struct ignored *find_entry(const struct ignore_list *list, int64_t speaker)
{
    for (size_t i = 0; list != NULL && i < list->count; i++)
        if (list->entries[i].id == speaker)
            return &list->entries[i];
    return NULL;
}

static void remember(void *context, int64_t hearer, int64_t speaker, const char *name)
{
    struct ignores *ignores = context;
    struct ignore_list *list = find_list(ignores, hearer);
    if (list == NULL) {
        list = memory_allocate(sizeof *list);
        list->hearer = hearer;
        HASH_ADD(hh, ignores->lists, hearer, sizeof hearer, list);
    }
    list->entries = memory_resize_array(list->entries, list->count + 1, sizeof *list->entries);
    struct ignored *entry = &list->entries[list->count++];
    entry->id = speaker;
    text_copy(entry->name, sizeof entry->name, name);
}

static bool forget(struct ignore_list *list, int64_t speaker)
{
    struct ignored *entry = find_entry(list, speaker);
    if (entry == NULL)
        return false;
    list->count--;
    memmove(entry, entry + 1, (size_t)(list->entries + list->count - entry) * sizeof *entry);
    return true;
}

static void on_account_deleting(void *context, struct account *account)
{
    struct ignores *ignores = context;
    for (struct ignore_list *list = ignores->lists; list != NULL; list = list->hh.next)
        forget(list, account->id);
}

struct ignores *ignores_open(struct store *store, struct accounts *accounts,
                             struct problem *problem)
{
    struct ignores *ignores = memory_allocate(sizeof *ignores);
    ignores->store = store;
    struct store_reader *reader = store_startup_reader(store);
    ignore_table_read(reader, remember, ignores);
    if (!store_reader_ok(reader, problem)) {
        ignores_close(ignores);
        return NULL;
    }
    accounts_observe(
        accounts, &(struct account_observer){.context = ignores, .deleting = on_account_deleting});
    return ignores;
}

void ignores_close(struct ignores *ignores)
{
    if (ignores == NULL)
        return;
    struct ignore_list *list = ignores->lists;
    HASH_CLEAR(hh, ignores->lists);
    while (list != NULL) {
        struct ignore_list *next = list->hh.next;
        free(list->entries);
        free(list);
        list = next;
    }
    free(ignores);
}

bool ignores_contains(const struct ignores *ignores, int64_t hearer, int64_t speaker)
{
    return find_entry(find_list(ignores, hearer), speaker) != NULL;
}

bool ignores_add(struct ignores *ignores, int64_t hearer, const struct account *speaker)
{
    const struct ignore_list *list = find_list(ignores, hearer);
    if (find_entry(list, speaker->id) != NULL)
        return true;
    if (list != NULL && list->count == IGNORES_PER_ACCOUNT_MAX)
        return false;
    remember(ignores, hearer, speaker->id, speaker->name);
    ignore_table_add(ignores->store, hearer, speaker->id);
    return true;
}

void ignores_remove(struct ignores *ignores, int64_t hearer, int64_t speaker)
{
    if (forget(find_list(ignores, hearer), speaker))
        ignore_table_remove(ignores->store, hearer, speaker);
}

struct json *ignores_names(const struct ignores *ignores, int64_t hearer)
{
    struct json *names = json_new_array();
    const struct ignore_list *list = find_list(ignores, hearer);
    for (size_t i = 0; list != NULL && i < list->count; i++)
        json_add_string(names, NULL, list->entries[i].name);
    return names;
}
