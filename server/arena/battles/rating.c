/* Each ranked match is one Glicko-2 rating period with one game. */
#include "server/arena/battles/rating.h"

#include <math.h>

#include "server/arena/battles/attendance.h"
#include "server/arena/battles/battles.h"
#include "server/arena/match/services.h"
#include "server/store/rating_table.h"

/* A side as one player: its mean rating, and the root mean square of its deviations. */
static struct glicko_rating rate_side(const struct live_battle *live, int side)
{
    struct glicko_rating whole = glicko_initial();
    double ratings = 0;
    double variances = 0;
    double count = 0;
    for (int player = 0; player < live->match.entrant_count; player++) {
        if (live_side_of(live, player) == side) {
            struct glicko_rating own = live->match.entrants[player].rating;
            ratings += own.rating;
            variances += own.deviation * own.deviation;
            count++;
        }
    }
    whole.rating = ratings / count;
    whole.deviation = sqrt(variances / count);
    return whole;
}

struct rating_change rating_settle(const struct live_battle *live, int player)
{
    const struct arena_services *services = &live->battles->services;
    const struct entrant *entrant = &live->match.entrants[player];
    int side = live_side_of(live, player);
    int winner = attendance_has_given_up(live, player) ? 1 - side : live->now.battle.winner;
    struct rating_row after = {
        .wins = winner == side,
        .losses = winner == 1 - side,
        .draws = winner == BATTLE_NO_SIDE,
    };
    /* The odds are those between the sides, so a strong partner does not carry a rating up. */
    struct glicko_game game = {.opponent = rate_side(live, 1 - side),
                               .score = after.wins + (after.draws / 2.0)};
    game.opponent.rating += entrant->rating.rating - rate_side(live, side).rating;
    after.rating = glicko_update(entrant->rating, &game, 1);
    rating_table_record(services->store, entrant->account, entrant->rating, &after,
                        clock_unix_seconds(services->clock));
    return (struct rating_change){(int)lround(entrant->rating.rating),
                                  (int)lround(after.rating.rating)};
}
