/* Reads, keeps, stores and lets go of the players' records. */
#include "server/arena/expeditions/explorers.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/codec/expedition/stored.h"
#include "common/codec/expedition/view.h"
#include "server/arena/rooms/membership.h"
#include "server/log/log.h"
#include "server/store/expedition_table.h"
#include "server/store/store.h"

struct explorer *explorers_find(struct expeditions *expeditions, int64_t account)
{
    struct explorer *explorer = NULL;
    HASH_FIND(hh, expeditions->explorers, &account, sizeof account, explorer);
    return explorer;
}

void explorers_discard(struct expeditions *expeditions, struct explorer *explorer)
{
    clock_timer_stop(expeditions->services.clock, &explorer->timer);
    accounts_release(expeditions->services.accounts, explorer->account);
    HASH_DEL(expeditions->explorers, explorer);
    free(explorer);
}

static void on_idle(void *context)
{
    struct explorer *explorer = context;
    if (explorer->party == NULL)
        explorers_discard(explorer->expeditions, explorer);
}

/* A party's members are stored as they leave it, so this also starts their wait. */
static void keep_awhile(struct explorer *explorer)
{
    clock_timer_start(explorer->expeditions->services.clock, &explorer->timer, EXPLORER_IDLE_MS,
                      on_idle, explorer);
}

/* Puts the shell's walker at home. It gets its dice when it is next used. */
static void reset_shell(struct explorer *explorer)
{
    struct expedition *shell = &explorer->shell;
    *shell = (struct expedition){.is_shell = true};
    expedition_add_member(shell, explorer->id, explorer->account->name);
}

/* `text` is NULL for a newcomer. Returns NULL if it is damaged. */
static struct explorer *admit(struct expeditions *expeditions, struct account *account,
                              const char *text, struct descent_row best)
{
    struct explorer *explorer = memory_allocate(sizeof *explorer);
    explorer->id = account->id;
    explorer->account = account;
    explorer->expeditions = expeditions;
    explorer->best_here =
        (struct descent){best.depth, best.is_hardcore, best.is_shell, best.reached_at};
    reset_shell(explorer);
    struct json *stored = text != NULL ? json_parse(text, strlen(text), NULL) : NULL;
    bool is_sound =
        text == NULL || (logbook_from_stored(&explorer->journal, json_get(stored, "journal")) &&
                         expedition_from_stored(&explorer->shell, json_get(stored, "shell")) &&
                         explorer->shell.is_shell && explorer->shell.member_count == 1);
    explorer->scored_day = json_get_int(stored, "scored_day", 0);
    json_free(stored);
    if (!is_sound) {
        LOG_ERROR(expeditions->services.log, "explorer_unreadable",
                  LOG_NUMBER("account", account->id));
        free(explorer);
        return NULL;
    }
    accounts_hold(expeditions->services.accounts, account);
    HASH_ADD(hh, expeditions->explorers, id, sizeof explorer->id, explorer);
    keep_awhile(explorer);
    return explorer;
}

struct explorer *explorers_load_at_startup(struct expeditions *expeditions, int64_t account)
{
    struct account *loaded = accounts_load_at_startup(expeditions->services.accounts, account);
    if (loaded == NULL || explorers_find(expeditions, account) != NULL)
        return NULL;
    struct descent_row best = {0};
    char *text =
        explorer_table_read(store_startup_reader(expeditions->services.store), account, &best);
    struct explorer *explorer = admit(expeditions, loaded, text, best);
    free(text);
    return explorer;
}

/* The worker reads `id` and writes `text` and `best`, and touches nothing else. */
struct loading {
    struct expeditions *expeditions;
    struct account *account;
    int64_t id;
    char *text;
    struct descent_row best;
    void (*loaded)(void *context, bool ok);
    void *context;
};

static void read_explorer(struct store_reader *reader, void *context)
{
    struct loading *loading = context;
    loading->text = explorer_table_read(reader, loading->id, &loading->best);
}

static void on_read(void *context, bool ok)
{
    struct loading *loading = context;
    /* Another of the player's shells may have been quicker, and its copy is the truth. */
    bool is_in_memory =
        explorers_find(loading->expeditions, loading->id) != NULL ||
        (ok && admit(loading->expeditions, loading->account, loading->text, loading->best) != NULL);
    loading->loaded(loading->context, is_in_memory);
    free(loading->text);
    free(loading);
}

void explorers_load(struct expeditions *expeditions, struct account *account,
                    void (*loaded)(void *context, bool ok), void *context)
{
    struct loading loading = {expeditions, account, account->id, NULL, {0}, loaded, context};
    store_read(expeditions->services.store, read_explorer, on_read,
               memory_copy(&loading, sizeof loading));
}

struct traveller explorer_traveller(struct explorer *explorer, bool is_present)
{
    return (struct traveller){.golemist = explorer->account->golemist,
                              .journal = &explorer->journal,
                              .best_here = &explorer->best_here,
                              .is_present = is_present};
}

bool explorer_is_busy(const struct explorer *explorer)
{
    return explorer->account->battle != 0 ||
           rooms_is_in_gauntlet(explorer->expeditions->rooms, explorer->account);
}

void explorer_save(struct explorer *explorer)
{
    const struct arena_services *services = &explorer->expeditions->services;
    const struct descent *deepest = &explorer->best_here;
    struct json *stored = json_new_object();
    json_add(stored, "journal", logbook_to_stored(&explorer->journal));
    json_add(stored, "shell", expedition_to_stored(&explorer->shell));
    json_add_integer(stored, "scored_day", explorer->scored_day);
    char *text = json_to_text(stored);
    explorer_table_save(services->store, explorer->id,
                        &(struct descent_row){deepest->depth, deepest->is_hardcore,
                                              deepest->is_shell, deepest->reached_at},
                        text);
    free(text);
    json_free(stored);
    accounts_save_golemist(services->accounts, explorer->account);
    keep_awhile(explorer);
}

struct journey explorer_begin_shell(struct explorer *explorer)
{
    if (explorer->shell.seed == 0) {
        explorer->shell.seed = battles_draw_seed(explorer->expeditions->rooms->battles);
        explorer->shell.salt = battles_draw_seed(explorer->expeditions->rooms->battles);
    }
    return (struct journey){
        .content = expeditions_content(explorer->expeditions),
        .expedition = &explorer->shell,
        .travellers = {explorer_traveller(explorer, !explorer_is_busy(explorer))},
        .now = clock_unix_seconds(explorer->expeditions->services.clock),
        .log = json_new_array(),
    };
}

struct json *explorer_end_shell(struct explorer *explorer, struct journey *journey,
                                bool has_changed)
{
    struct json *view = journey_view(journey, 0, -1);
    json_free(journey->log);
    if (explorer->shell.members[0].parting != PARTING_NONE)
        reset_shell(explorer);
    if (has_changed)
        explorer_save(explorer);
    return view;
}
