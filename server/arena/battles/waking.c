/* Waking a battle: a read-only worker rebuilds it, then its players are loaded. */
#include "server/arena/battles/waking.h"

#include <stdlib.h>
#include <string.h>
#include <uthash.h>
#include <utlist.h>

#include "common/base/memory.h"
#include "common/codec/battle/record.h"
#include "common/content/content.h"
#include "server/arena/battles/attendance.h"
#include "server/arena/battles/shelf.h"
#include "server/arena/battles/snapshots.h"
#include "server/log/log.h"
#include "server/store/battle_table.h"
#include "server/store/snapshot_table.h"
#include "server/store/store.h"
#include "server/store/stored_battle.h"

struct waiter {
    battle_woken_fn *woken;
    void *context;
    struct waiter *prev, *next;
};

/* Until its read is done, the worker has the members from `live` to `problem` to itself. */
struct waking {
    int64_t id;
    struct battles *battles;
    struct live_battle *live;
    struct snapshot_key key;
    uint64_t rolls;
    int64_t first_replayed; /* the `seq` of a record; 0 if no snapshot was used */
    bool exists;
    bool is_sound;
    struct problem problem;
    int parts_awaited;
    struct waiter *waiters;
    UT_hash_handle hh;
};

static bool apply_record(void *context, const char *text)
{
    struct waking *waking = context;
    struct problem *problem = &waking->problem;
    struct json *record = json_parse(text, strlen(text), problem);
    struct record_header header = {0};
    waking->is_sound =
        record != NULL && record_decode_header(record, &header, problem) &&
        record_apply(record, waking->live->content->definitions, &waking->live->now, NULL, problem);
    waking->rolls = header.rolls;
    json_free(record);
    return waking->is_sound;
}

/* Completes a battle whose records have been applied. */
static bool add_match(struct waking *waking, const char *match, const char *settlement)
{
    struct live_battle *live = waking->live;
    if (!match_from_stored(&live->match, match, &waking->problem))
        return false;
    live->dice = match_dice(&live->match);
    live->dice.rolls = waking->rolls;
    if (settlement[0] != '\0')
        live->settlement = json_parse(settlement, strlen(settlement), NULL);
    if (live_is_over(live) != (live->settlement != NULL) ||
        live->match.entrant_count != live->now.battle.setup->player_count)
        return problem_set(&waking->problem, "its records do not fit its match");
    return true;
}

/* False, with the battle empty again, if anything is amiss: then the records alone decide. A
 * finished battle does without, since its players' names may have changed. */
static bool rebuild_from_snapshot(struct store_reader *reader, struct waking *waking)
{
    struct live_battle *live = waking->live;
    char *match = battle_table_read_match(reader, waking->id);
    struct buffer snapshot = {0};
    if (match != NULL)
        snapshot_table_read(reader, waking->id, &snapshot);
    waking->is_sound =
        snapshot_read(&waking->key, waking->id, &snapshot, &live->now, &waking->rolls);
    if (waking->is_sound) {
        waking->first_replayed = live->now.seq + 1;
        journal_each_record(reader, waking->id, waking->first_replayed, apply_record, waking);
    }
    waking->is_sound = waking->is_sound && add_match(waking, match, "");
    if (!waking->is_sound) {
        waking->first_replayed = 0;
        decoded_battle_free(&live->now);
        match_free(&live->match);
    }
    buffer_free(&snapshot);
    free(match);
    return waking->is_sound;
}

static bool rebuild_from_records(struct waking *waking, struct stored_battle *stored)
{
    problem_describe(&waking->problem, "it has no records");
    const char *record = stored_battle_next_record(stored);
    while (record != NULL && apply_record(waking, record))
        record = stored_battle_next_record(stored);
    return waking->is_sound && add_match(waking, stored->match, stored->settlement);
}

static void read_battle(struct store_reader *reader, void *context)
{
    struct waking *waking = context;
    waking->exists = rebuild_from_snapshot(reader, waking);
    if (waking->exists)
        return;
    struct stored_battle stored;
    waking->exists = stored_battle_read(reader, waking->id, &stored);
    waking->is_sound = !waking->exists || rebuild_from_records(waking, &stored);
    stored_battle_free(&stored);
}

static void finish(struct waking *waking)
{
    struct battles *battles = waking->battles;
    struct live_battle *live = waking->live;
    HASH_DEL(battles->wakings, waking);
    if (waking->exists && waking->is_sound) {
        LOG_DEBUG(battles->services.log, "battle_awake", LOG_NUMBER("battle", live->id),
                  LOG_NUMBER("replayed_from", waking->first_replayed));
        battles_add(battles, live);
    } else {
        attendance_release(live);
        live_release(live);
        live = NULL;
    }
    struct waiter *waiter = NULL;
    struct waiter *next = NULL;
    DL_FOREACH_SAFE (waking->waiters, waiter, next) {
        waiter->woken(waiter->context, live, waking->is_sound);
        free(waiter);
    }
    free(waking);
}

static void on_part_loaded(void *context, bool ok)
{
    struct waking *waking = context;
    waking->is_sound = waking->is_sound && ok;
    if (--waking->parts_awaited == 0)
        finish(waking);
}

static void on_account_loaded(void *context, struct account *account, bool ok)
{
    struct waking *waking = context;
    struct live_battle *live = waking->live;
    if (account != NULL) {
        accounts_hold(waking->battles->services.accounts, account);
        live->fighters[match_find_entrant(&live->match, account->id)].account = account;
    }
    on_part_loaded(waking, ok);
}

/* Loads what the battle needs in memory: its players, and whatever its observers ask for. */
static void load_parts(struct waking *waking)
{
    struct battles *battles = waking->battles;
    const struct live_battle *live = waking->live;
    for (int player = 0; !live_is_over(live) && player < live->match.entrant_count; player++) {
        if (!live_is_person(live, player))
            continue;
        int64_t id = live->match.entrants[player].account;
        struct account *account = accounts_find(battles->services.accounts, id);
        waking->parts_awaited++;
        if (account != NULL)
            on_account_loaded(waking, account, true);
        else
            accounts_load(battles->services.accounts, id, on_account_loaded, waking);
    }
    FOR_EACH (battle_observer, observer, battles->observers, battles->observer_count)
        if (observer->waking != NULL &&
            observer->waking(observer->context, live, on_part_loaded, waking))
            waking->parts_awaited++;
}

static void on_read(void *context, bool ok)
{
    struct waking *waking = context;
    if (ok && !waking->is_sound) {
        LOG_ERROR(waking->battles->services.log, "battle_unreadable",
                  LOG_NUMBER("battle", waking->id), LOG_TEXT("cause", waking->problem.text));
    }
    waking->parts_awaited = 1; /* the read itself */
    if (ok && waking->exists && waking->is_sound)
        load_parts(waking);
    on_part_loaded(waking, ok);
}

static struct waking *begin(struct battles *battles, int64_t id)
{
    struct waking *waking = memory_allocate(sizeof *waking);
    waking->id = id;
    waking->battles = battles;
    waking->live = live_create(battles, id);
    waking->key = battles_snapshot_key(battles);
    HASH_ADD(hh, battles->wakings, id, sizeof id, waking);
    store_read_long(battles->services.store, read_battle, on_read, waking);
    return waking;
}

void battles_wake(struct battles *battles, int64_t id, battle_woken_fn *woken, void *context)
{
    struct waking *waking = NULL;
    HASH_FIND(hh, battles->wakings, &id, sizeof id, waking);
    if (waking == NULL)
        waking = begin(battles, id);
    if (woken != NULL) {
        struct waiter *waiter = memory_allocate(sizeof *waiter);
        *waiter = (struct waiter){.woken = woken, .context = context};
        DL_APPEND(waking->waiters, waiter);
    }
}

bool battles_is_asleep(struct battles *battles, int64_t id)
{
    struct waking *waking = NULL;
    HASH_FIND(hh, battles->wakings, &id, sizeof id, waking);
    return waking == NULL && shelf_find(battles->awake, id) == NULL;
}
