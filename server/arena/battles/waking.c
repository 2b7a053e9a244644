/* Waking a battle: a read-only worker replays its records, then its players are loaded. */
#include "server/arena/battles/waking.h"

#include <stdlib.h>
#include <string.h>
#include <utlist.h>

#include "common/base/memory.h"
#include "common/codec/battle/record.h"
#include "common/content/content.h"
#include "server/arena/battles/attendance.h"
#include "server/log/log.h"
#include "server/store/store.h"
#include "server/store/stored_battle.h"

struct waiter {
    battle_woken_fn *woken;
    void *context;
    struct waiter *prev, *next;
};

/* Until its read is done, the worker has `live`, `exists`, `is_sound` and `problem` to itself. */
struct waking {
    int64_t id;
    struct battles *battles;
    struct live_battle *live;
    bool exists;
    bool is_sound;
    struct problem problem;
    int accounts_awaited;
    struct waiter *waiters;
    UT_hash_handle hh;
};

static bool apply_record(struct waking *waking, const char *text)
{
    struct problem *problem = &waking->problem;
    struct json *record = json_parse(text, strlen(text), problem);
    struct record_header header = {0};
    waking->is_sound =
        record != NULL && record_decode_header(record, &header, problem) &&
        record_apply(record, waking->live->content->definitions, &waking->live->now, NULL, problem);
    waking->live->dice.rolls = header.rolls;
    json_free(record);
    return waking->is_sound;
}

static bool rebuild(struct waking *waking, struct stored_battle *stored)
{
    struct live_battle *live = waking->live;
    if (!match_from_stored(&live->match, stored->match, &waking->problem))
        return false;
    live->dice = match_dice(&live->match);
    problem_describe(&waking->problem, "it has no records");
    const char *record = stored_battle_next_record(stored);
    while (record != NULL && apply_record(waking, record))
        record = stored_battle_next_record(stored);
    if (!waking->is_sound)
        return false;
    live->settlement = json_parse(stored->settlement, strlen(stored->settlement), NULL);
    if (live_is_over(live) != (live->settlement != NULL) ||
        live->match.entrant_count != live->now.battle.setup->player_count)
        return problem_set(&waking->problem, "its records do not fit its match");
    return true;
}

static void read_battle(struct store_reader *reader, void *context)
{
    struct waking *waking = context;
    struct stored_battle stored;
    waking->exists = stored_battle_read(reader, waking->id, &stored);
    waking->is_sound = !waking->exists || rebuild(waking, &stored);
    stored_battle_free(&stored);
}

static void finish(struct waking *waking)
{
    struct battles *battles = waking->battles;
    struct live_battle *live = waking->live;
    HASH_DEL(battles->wakings, waking);
    if (waking->exists && waking->is_sound) {
        battles_add(battles, live);
    } else {
        attendance_release(live);
        live_free(live);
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

static void on_account_loaded(void *context, struct account *account, bool ok)
{
    struct waking *waking = context;
    struct live_battle *live = waking->live;
    waking->is_sound = waking->is_sound && ok;
    if (account != NULL) {
        accounts_hold(waking->battles->services.accounts, account);
        live->fighters[match_find_entrant(&live->match, account->id)].account = account;
    }
    if (--waking->accounts_awaited == 0)
        finish(waking);
}

static void on_read(void *context, bool ok)
{
    struct waking *waking = context;
    const struct arena_services *services = &waking->battles->services;
    const struct live_battle *live = waking->live;
    if (ok && !waking->is_sound) {
        LOG_ERROR(services->log, "battle_unreadable", LOG_NUMBER("battle", waking->id),
                  LOG_TEXT("cause", waking->problem.text));
    }
    waking->is_sound = waking->is_sound && ok;
    bool goes_on = waking->exists && waking->is_sound && !live_is_over(live);
    for (int player = 0; goes_on && player < live->match.entrant_count; player++) {
        if (live_is_person(live, player)) {
            waking->accounts_awaited++;
            accounts_load(services->accounts, live->match.entrants[player].account,
                          on_account_loaded, waking);
        }
    }
    if (waking->accounts_awaited == 0)
        finish(waking);
}

static struct waking *begin(struct battles *battles, int64_t id)
{
    struct waking *waking = memory_allocate(sizeof *waking);
    waking->id = id;
    waking->battles = battles;
    waking->live = live_create(battles, id);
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
