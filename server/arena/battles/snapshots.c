/* Keeps the key of the snapshots, and writes them to the store. */
#include "server/arena/battles/snapshots.h"

#include "common/content/content.h"
#include "server/arena/battles/battles.h"
#include "server/store/snapshot_table.h"

struct snapshot_key battles_snapshot_key(struct battles *battles)
{
    const struct content *content = accounts_content(battles->services.accounts);
    if (battles->keyed_content != content) {
        content_release(battles->keyed_content);
        battles->keyed_content = content_retain(content);
        battles->snapshot_key = snapshot_key_make(content->definitions);
    }
    return battles->snapshot_key;
}

void live_store_snapshot(const struct live_battle *live)
{
    if (live_is_over(live))
        return;
    struct snapshot_key key = battles_snapshot_key(live->battles);
    struct buffer snapshot = {0};
    if (snapshot_write(&key, live->id, &live->now, live->dice.rolls, &snapshot))
        snapshot_table_save(live->battles->services.store, live->id, live->now.seq, &snapshot);
    buffer_free(&snapshot);
}
