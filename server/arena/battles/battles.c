/* The table of battles that are awake: how they enter it, and how they leave. */
#include "server/arena/battles/battles.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/content/content.h"
#include "server/arena/battles/attendance.h"
#include "server/arena/battles/driver.h"
#include "server/arena/battles/farming.h"
#include "server/arena/battles/hints.h"
#include "server/arena/battles/shelf.h"
#include "server/arena/battles/snapshots.h"
#include "server/arena/battles/thinker.h"
#include "server/arena/battles/waking.h"
#include "server/log/log.h"
#include "server/store/battle_table.h"
#include "server/store/store.h"

static void on_seated(void *context, struct account *account)
{
    struct battles *battles = context;
    struct live_battle *live = battles_find(battles, account->battle);
    if (live != NULL)
        attendance_arrive(live, match_find_entrant(&live->match, account->id));
    else if (account->battle != 0)
        battles_wake(battles, account->battle, NULL, NULL);
}

static void on_unseated(void *context, struct account *account)
{
    struct live_battle *live = battles_find(context, account->battle);
    if (live != NULL)
        attendance_changed(live);
}

struct battles *battles_open(const struct arena_services *services)
{
    struct battles *battles = memory_allocate(sizeof *battles);
    battles->services = *services;
    battles->awake = shelf_open(services->loop);
    battles->thinker = thinker_open(services->loop);
    battles->last_id = battle_table_last_id(store_startup_reader(services->store));
    journal_open(&battles->journal, services->store);
    accounts_observe(services->accounts, &(struct account_observer){
                                             .context = battles,
                                             .seated = on_seated,
                                             .unseated = on_unseated,
                                         });
    return battles;
}

static void discard(struct battles *battles, struct live_battle *live)
{
    clock_timer_stop(battles->services.clock, &live->berth->timer);
    hints_drop(live);
    attendance_release(live);
    shelf_remove(live);
}

void battles_close(struct battles *battles)
{
    while (shelf_first(battles->awake) != NULL)
        discard(battles, berth_battle(shelf_first(battles->awake)));
    shelf_close(battles->awake);
    thinker_close(battles->thinker);
    content_release(battles->keyed_content);
    free(battles);
}

void battles_observe(struct battles *battles, const struct battle_observer *observer)
{
    assert(battles->observer_count < BATTLES_MAX_OBSERVERS);
    battles->observers[battles->observer_count++] = *observer;
}

struct live_battle *battles_find(struct battles *battles, int64_t id)
{
    struct berth *berth = shelf_find(battles->awake, id);
    return berth != NULL ? berth_battle(berth) : NULL;
}

enum company battles_company_of(const struct live_battle *live, int64_t account)
{
    enum company company = COMPANY_NONE;
    FOR_EACH (battle_observer, observer, live->battles->observers, live->battles->observer_count)
        if (company == COMPANY_NONE && observer->company_of != NULL)
            company = observer->company_of(observer->context, live, account);
    return company;
}

size_t battles_count_awake(const struct battles *battles)
{
    return shelf_count(battles->awake);
}

void battles_add(struct battles *battles, struct live_battle *live)
{
    shelf_add(battles->awake, live);
    live->ai_seed = (uint64_t)live->id;
    for (int unit = 0; unit < BATTLE_MAX_UNITS; unit++)
        live->turns[unit].used_ms = live->match.turn_used_ms[unit];
    live->pauses.used_ms = live->match.pause_used_ms;
    for (int i = 0; i < battles->observer_count; i++)
        if (battles->observers[i].opening != NULL)
            battles->observers[i].opening(battles->observers[i].context, live);
    driver_schedule(live);
    if (!live_is_over(live)) {
        farming_check(live);
        attendance_open(live);
    }
}

void battles_put_to_sleep(struct live_battle *live)
{
    struct battles *battles = live->battles;
    LOG_DEBUG(battles->services.log, "battle_asleep", LOG_NUMBER("battle", live->id));
    journal_checkpoint(&battles->journal, &live->berth->chain);
    live_store_snapshot(live);
    discard(battles, live);
}

void battles_drop_finished(struct battles *battles, int64_t account)
{
    for (struct berth *berth = shelf_first(battles->awake), *next; berth != NULL; berth = next) {
        next = shelf_next(berth);
        if (berth->live == NULL && !berth->was_over)
            continue;
        struct live_battle *live = berth_battle(berth);
        if (live_is_over(live) && live->catch_ups == NULL &&
            match_find_entrant(&live->match, account) >= 0)
            battles_put_to_sleep(live);
    }
}

struct dice_secret battles_draw_secret(struct battles *battles)
{
    if (battles->services.has_one_secret)
        return (struct dice_secret){0};
    uint64_t seed = (uint64_t)battles->services.dice_seed;
    return seed != 0 ? dice_secret_derive(seed, battles->secrets_drawn++) : dice_secret_create();
}

uint64_t battles_draw_seed(struct battles *battles)
{
    struct dice_secret secret = battles_draw_secret(battles);
    uint64_t seed = 0;
    memcpy(&seed, secret.bytes, sizeof seed);
    return seed;
}

static void store_new(const struct live_battle *live)
{
    const struct terms *terms = &live->match.terms;
    struct battle_row row = {
        .id = live->id,
        .mode = match_mode_words[terms->mode],
        .place = terms->place,
        .title = terms->mode == MODE_EXPEDITION ? live->fielded->title : "",
        .is_private = terms->is_private,
    };
    char *stored = match_to_stored(&live->match);
    battle_table_add(live->battles->services.store, &row, stored);
    free(stored);
    LOG_INFO(live->battles->services.log, "battle_started", LOG_NUMBER("battle", row.id),
             LOG_TEXT("mode", row.mode), LOG_TEXT("place", row.place));
}

/* Clients draw their shares in the dice at random, so seeded dice repeat only without them. */
static void blank_nonces(struct match *match)
{
    for (int player = 0; player < match->entrant_count; player++)
        if (match->entrants[player].nonce != NULL)
            match->entrants[player].nonce[0] = '\0';
}

int64_t battles_start(struct battles *battles, struct match match, struct battle_setup *setup)
{
    struct accounts *accounts = battles->services.accounts;
    struct live_battle *live = live_create(battles, ++battles->last_id);
    if (battles->services.dice_seed != 0)
        blank_nonces(&match);
    live->match = match;
    live->fielded = setup;
    live->dice = match_dice(&match);
    for (int player = 0; player < match.entrant_count; player++) {
        if (live_is_person(live, player)) {
            struct account *account = accounts_find(accounts, match.entrants[player].account);
            accounts_hold(accounts, account);
            accounts_set_battle(accounts, account, live->id);
            live->fighters[player].account = account;
            live->fighters[player].has_come = true;
        }
    }
    store_new(live);
    live_begin(live);
    battles_add(battles, live);
    for (int i = 0; i < battles->observer_count; i++)
        if (battles->observers[i].started != NULL)
            battles->observers[i].started(battles->observers[i].context, live);
    return live->id;
}

void battles_leave(struct battles *battles, struct account *account)
{
    int64_t id = account->battle;
    if (id == 0)
        return;
    /* That the account no longer names the battle is the whole record of its leaving, so a battle
     * that is asleep finds out when it wakes. */
    accounts_set_battle(battles->services.accounts, account, 0);
    struct live_battle *live = battles_find(battles, id);
    if (live == NULL) {
        battles_wake(battles, id, NULL, NULL);
        return;
    }
    attendance_changed(live);
    topics_unsubscribe(battles->services.topics, live_topic(live), account->seat);
}
