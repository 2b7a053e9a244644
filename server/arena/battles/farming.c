/* Counts how often the players of a versus battle have met lately. */
#include "server/arena/battles/farming.h"

#include <stdlib.h>

#include "common/base/memory.h"
#include "server/arena/battles/battles.h"
#include "server/arena/battles/driver.h"
#include "server/store/battle_table.h"
#include "server/store/store.h"

struct inquiry {
    struct battles *battles;
    int64_t battle;
    int64_t since;
    int player_count;
    struct {
        int64_t account;
        int side;
        bool has_fresh_foes;
    } players[BATTLE_MAX_PLAYERS];
};

static bool are_foes_fresh(struct store_reader *reader, const struct inquiry *inquiry, int player)
{
    for (int foe = 0; foe < inquiry->player_count; foe++)
        if (inquiry->players[foe].side != inquiry->players[player].side &&
            battle_table_count_meetings(reader, inquiry->players[player].account,
                                        inquiry->players[foe].account,
                                        inquiry->since) >= FARMING_PAID_MEETINGS)
            return false;
    return true;
}

static void inquire(struct store_reader *reader, void *context)
{
    struct inquiry *inquiry = context;
    for (int player = 0; player < inquiry->player_count; player++)
        inquiry->players[player].has_fresh_foes = are_foes_fresh(reader, inquiry, player);
}

static void on_inquired(void *context, bool ok)
{
    struct inquiry *inquiry = context;
    struct live_battle *live = battles_find(inquiry->battles, inquiry->battle);
    if (live != NULL) {
        for (int player = 0; ok && player < inquiry->player_count; player++)
            live->fighters[player].has_fresh_foes = inquiry->players[player].has_fresh_foes;
        live->is_counting_meetings = false;
        driver_schedule(live);
    }
    free(inquiry);
}

void farming_check(struct live_battle *live)
{
    /* A disk that is slow or at fault must not cost a player their pay. */
    for (int player = 0; player < live->match.entrant_count; player++)
        live->fighters[player].has_fresh_foes = true;
    if (!terms_are_versus(&live->match.terms))
        return;
    live->is_counting_meetings = true;
    const struct arena_services *services = &live->battles->services;
    struct inquiry *inquiry = memory_allocate(sizeof *inquiry);
    inquiry->battles = live->battles;
    inquiry->battle = live->id;
    inquiry->since = clock_unix_seconds(services->clock) - FARMING_WINDOW_SECONDS;
    inquiry->player_count = live->match.entrant_count;
    for (int player = 0; player < inquiry->player_count; player++) {
        inquiry->players[player].account = live->match.entrants[player].account;
        inquiry->players[player].side = live_side_of(live, player);
    }
    store_read(services->store, inquire, on_inquired, inquiry);
}
