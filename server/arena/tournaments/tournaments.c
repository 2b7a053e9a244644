/* The table of unfinished tournaments, kept in step with the store. */
#include "server/arena/tournaments/tournaments.h"

#include <assert.h>
#include <stdlib.h>

#include "common/base/memory.h"
#include "server/arena/tournaments/director.h"
#include "server/arena/tournaments/entry.h"
#include "server/log/log.h"
#include "server/session/session.h"
#include "server/store/store.h"
#include "server/store/tournament_table.h"

struct live_tournament *tournaments_find(struct tournaments *tournaments, int64_t id)
{
    struct live_tournament *live = NULL;
    HASH_FIND(hh, tournaments->by_id, &id, sizeof id, live);
    return live;
}

struct live_tournament *tournaments_add(struct tournaments *tournaments,
                                        const struct tournament *tournament)
{
    struct live_tournament *live = memory_allocate(sizeof *live);
    live->tournament = *tournament;
    live->tournaments = tournaments;
    HASH_ADD(hh, tournaments->by_id, tournament.id, sizeof tournament->id, live);
    return live;
}

void tournament_hold(struct live_tournament *live, int contender, struct account *account)
{
    struct accounts *accounts = live->tournaments->services.accounts;
    if (account != NULL)
        accounts_hold(accounts, account);
    if (live->accounts[contender] != NULL)
        accounts_release(accounts, live->accounts[contender]);
    live->accounts[contender] = account;
}

static void discard(struct tournaments *tournaments, struct live_tournament *live)
{
    for (int i = 0; i < live->tournament.contender_count; i++)
        tournament_hold(live, i, NULL);
    clock_timer_stop(tournaments->services.clock, &live->timer);
    assert(live != tournaments->by_id || live->hh.prev == NULL); /* as the analyser cannot see */
    HASH_DEL(tournaments->by_id, live);
    free(live);
}

/* The lobby shows the oldest that are open, since they are the nearest to starting, and then those
 * under way. */
static void advertise(const struct tournaments *tournaments)
{
    struct json *shown = json_new_array();
    for (enum tournament_state state = TOURNAMENT_OPEN; state <= TOURNAMENT_RUNNING; state++)
        for (const struct live_tournament *live = tournaments->by_id; live != NULL;
             live = live->hh.next)
            if (live->tournament.state == state && json_count(shown) < TOURNAMENTS_IN_LOBBY)
                json_add(shown, NULL, tournament_summary_view(&live->tournament));
    lobby_show_tournaments(tournaments->lobby, shown);
}

/* The name of someone who enters could spell a hint for a player who is in a match. */
static bool gets_news(void *context, struct session *session)
{
    const struct live_tournament *live = context;
    const struct account *watcher = session_account(session);
    return live->tournament.state != TOURNAMENT_OPEN || watcher == NULL ||
           !rooms_is_secluded(live->tournaments->rooms, watcher->id);
}

void tournament_commit(struct live_tournament *live)
{
    const struct arena_services *services = &live->tournaments->services;
    const struct tournament *tournament = &live->tournament;
    char *stored = tournament_to_stored(tournament);
    tournament_table_save(services->store, tournament->id, tournament_is_over(tournament), stored);
    free(stored);
    advertise(live->tournaments);

    /* Its players hear of it without asking, on whichever connection they have now. */
    struct topic topic = tournament_topic(tournament->id);
    for (int i = 0; i < tournament->contender_count; i++)
        if (live->accounts[i] != NULL)
            topics_subscribe(services->topics, topic, live->accounts[i]->seat);
    topics_publish_if(services->topics, topic, "tournament.updated", tournament_view(tournament),
                      gets_news, live);
    if (tournament_is_over(tournament)) {
        topics_end(services->topics, topic);
        discard(live->tournaments, live);
    } else {
        director_review_soon(live);
    }
}

static void on_deleting(void *context, struct account *account)
{
    struct tournaments *tournaments = context;
    for (struct live_tournament *live = tournaments->by_id; live != NULL; live = live->hh.next)
        if (tournament_awaits(&live->tournament, account->id))
            tournament_withdraw(live, account);
}

static void load(void *context, int64_t id, const char *stored)
{
    struct tournaments *tournaments = context;
    struct tournament tournament;
    if (tournament_from_stored(&tournament, id, stored))
        tournaments_add(tournaments, &tournament);
    else
        LOG_ERROR(tournaments->services.log, "tournament_unreadable", LOG_NUMBER("tournament", id));
}

static void resume(struct live_tournament *live)
{
    for (int i = 0; i < live->tournament.contender_count; i++) {
        const struct contender *contender = &live->tournament.contenders[i];
        if (!contender->has_withdrawn) {
            tournament_hold(
                live, i,
                accounts_load_at_startup(live->tournaments->services.accounts, contender->account));
        }
    }
    director_review_soon(live);
}

struct tournaments *tournaments_open(const struct arena_services *services, struct rooms *rooms,
                                     struct lobby *lobby, struct problem *problem)
{
    struct tournaments *tournaments = memory_allocate(sizeof *tournaments);
    tournaments->services = *services;
    tournaments->rooms = rooms;
    tournaments->lobby = lobby;
    struct store_reader *reader = store_startup_reader(services->store);
    tournaments->last_id = tournament_table_last_id(reader);
    tournament_table_each_unfinished(reader, load, tournaments);
    if (!store_reader_ok(reader, problem)) {
        tournaments_close(tournaments);
        return NULL;
    }
    for (struct live_tournament *live = tournaments->by_id; live != NULL; live = live->hh.next)
        resume(live);
    advertise(tournaments);
    battles_observe(rooms->battles,
                    &(struct battle_observer){.context = tournaments,
                                              .started = director_on_battle_started,
                                              .finished = director_on_battle_finished});
    accounts_observe(services->accounts,
                     &(struct account_observer){.context = tournaments, .deleting = on_deleting});
    return tournaments;
}

void tournaments_close(struct tournaments *tournaments)
{
    struct live_tournament *live = NULL;
    struct live_tournament *next = NULL;
    HASH_ITER (hh, tournaments->by_id, live, next)
        discard(tournaments, live);
    free(tournaments);
}
