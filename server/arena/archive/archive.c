/* The rounds of packing and pruning. */
#include "server/arena/archive/archive.h"

#include <stdlib.h>

#include "common/base/memory.h"
#include "server/store/replay_table.h"
#include "server/store/store.h"
#include "server/store/stored_battle.h"

/* These keep a round's commit short, since players' commands share it. */
enum {
    PACKS_PER_ROUND_MAX = 16,
    PRUNES_PER_ROUND_MAX = 128,
    SMALL_REPLAY_BYTES = 512, /* for guessing how many must go */
};

struct archive {
    struct battles *battles;
    int64_t budget_bytes;
    bool is_working;
    bool has_news; /* since the present round began */

    /* The worker's, during a round. */
    struct packed_battle packed[PACKS_PER_ROUND_MAX];
    int packed_count;
    struct packer packer;
    int64_t excess_bytes;
};

static void read_round(struct store_reader *reader, void *context)
{
    struct archive *archive = context;
    archive->excess_bytes = replay_table_excess_bytes(reader, archive->budget_bytes);
    int64_t after = 0;
    while (archive->packed_count < PACKS_PER_ROUND_MAX) {
        struct packed_battle *packed = &archive->packed[archive->packed_count];
        if (!packed_battle_make(reader, &archive->packer, after, packed))
            return;
        archive->packed_count++;
        after = packed->id;
        if (packed_battle_adds_shared_rows(packed))
            return;
    }
}

static void write_round(void *context, bool ok)
{
    struct archive *archive = context;
    struct store *store = archive->battles->services.store;
    bool has_worked = archive->packed_count > 0 || archive->excess_bytes > 0;
    for (int i = 0; i < archive->packed_count; i++) {
        if (ok)
            packed_battle_write(store, &archive->packed[i]);
        packed_battle_free(&archive->packed[i]);
    }
    archive->packed_count = 0;
    for (int64_t i = 0;
         ok && i < PRUNES_PER_ROUND_MAX && i * SMALL_REPLAY_BYTES < archive->excess_bytes; i++)
        replay_table_prune_one(store, archive->budget_bytes);
    archive->is_working = false;
    /* A round that failed is tried again when the next battle ends. */
    if (ok && (has_worked || archive->has_news))
        archive_tidy(archive);
}

void archive_tidy(struct archive *archive)
{
    archive->has_news = archive->is_working;
    if (!archive->is_working) {
        archive->is_working = true;
        store_read_long(archive->battles->services.store, read_round, write_round, archive);
    }
}

static void on_finished(void *context, const struct live_battle *live)
{
    (void)live;
    archive_tidy(context);
}

/* A finished battle that is still in memory would go on showing the name. */
static void on_deleting(void *context, struct account *account)
{
    struct archive *archive = context;
    battles_drop_finished(archive->battles, account->id);
}

struct archive *archive_open(struct battles *battles)
{
    struct archive *archive = memory_allocate(sizeof *archive);
    archive->battles = battles;
    archive->budget_bytes = battles->services.replay_budget_bytes;
    battles_observe(battles,
                    &(struct battle_observer){.context = archive, .finished = on_finished});
    accounts_observe(battles->services.accounts,
                     &(struct account_observer){.context = archive, .deleting = on_deleting});
    return archive;
}

void archive_close(struct archive *archive)
{
    packer_free(&archive->packer);
    free(archive);
}
