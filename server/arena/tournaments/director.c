/* A review compares a tournament with the rooms and does whatever is due. It relies on nothing that
 * a restart loses, so the first review after one is all the recovery that there is. */
#include "server/arena/tournaments/director.h"

#include "common/rules/workshop/golemist.h"
#include "server/arena/rooms/membership.h"
#include "server/arena/rooms/starting.h"

enum {
    REVIEW_INTERVAL_MS = 1000
};

static enum match_outcome outcome_of(bool first_won, bool second_won)
{
    if (first_won == second_won)
        return first_won ? OUTCOME_DRAW : OUTCOME_BOTH_LOST;
    return first_won ? OUTCOME_FIRST_WON : OUTCOME_SECOND_WON;
}

static struct account *account_in(const struct live_tournament *live, int match, int side)
{
    return live->accounts[live->tournament.bracket.matches[match].entrants[side]];
}

static void arrange(struct live_tournament *live, int match)
{
    const struct arrangement arrangement = {
        .terms = live->tournament.terms,
        .tournament = live->tournament.id,
        .start_within_ms = TOURNAMENT_READY_WITHIN_MS,
        .player_count = BATTLE_SIDES,
        .players = {{.account = account_in(live, match, 0), .side = 0},
                    {.account = account_in(live, match, 1), .side = 1}},
    };
    live->tournament.fixtures[match].room = rooms_arrange(live->tournaments->rooms, &arrangement);
}

/* Each `review_` function returns whether it changed the tournament. */

static bool review_uncalled_match(struct live_tournament *live, int match)
{
    struct tournament *tournament = &live->tournament;
    struct rooms *rooms = live->tournaments->rooms;
    const struct account *first = account_in(live, match, 0);
    const struct account *second = account_in(live, match, 1);
    if (first == NULL || second == NULL) {
        return bracket_record(&tournament->bracket, match,
                              outcome_of(first != NULL, second != NULL));
    }
    int64_t now_ms = clock_now_ms(live->tournaments->services.clock);
    if (!live->is_due[match]) {
        live->is_due[match] = true;
        live->due_since_ms[match] = now_ms;
    }
    int break_seconds =
        tournament->bracket.matches[match].round > 1 ? tournament->break_seconds : 0;
    int64_t overdue_ms = now_ms - live->due_since_ms[match] - break_seconds * INT64_C(1000);
    bool first_is_free = rooms_check_free(rooms, first) == ARENA_ACCEPTED;
    bool second_is_free = rooms_check_free(rooms, second) == ARENA_ACCEPTED;
    if (overdue_ms >= 0 && first_is_free && second_is_free) {
        arrange(live, match);
        return true;
    }
    return overdue_ms >= TOURNAMENT_BUSY_WAIT_MS &&
           bracket_record(&tournament->bracket, match, outcome_of(first_is_free, second_is_free));
}

/* A room that could not field its battle has let its players go, which is neither's doing. */
static bool review_called_match(struct live_tournament *live, int match)
{
    const struct room *room =
        rooms_find(live->tournaments->rooms, live->tournament.fixtures[match].room);
    return (room == NULL || room->tournament != live->tournament.id) &&
           bracket_record(&live->tournament.bracket, match, OUTCOME_DRAW);
}

static void finish(struct live_tournament *live)
{
    struct tournament *tournament = &live->tournament;
    tournament->state = TOURNAMENT_FINISHED;
    tournament_award_prizes(tournament);
    for (int i = 0; i < tournament->contender_count; i++) {
        struct account *account = live->accounts[i];
        if (account != NULL && tournament->contenders[i].prize > 0) {
            golemist_add_gold(account->golemist, tournament->contenders[i].prize);
            accounts_save_golemist(live->tournaments->services.accounts, account);
        }
    }
}

static bool review_matches(struct live_tournament *live)
{
    const struct bracket *bracket = &live->tournament.bracket;
    bool has_changed = false;
    for (int match = 0; match < bracket->match_count; match++) {
        if (bracket_match_is_due(bracket, match)) {
            has_changed |= live->tournament.fixtures[match].room == 0
                               ? review_uncalled_match(live, match)
                               : review_called_match(live, match);
        }
    }
    if (bracket_is_finished(bracket)) {
        finish(live);
        return true;
    }
    return has_changed;
}

static void review(void *context)
{
    struct live_tournament *live = context;
    struct tournament *tournament = &live->tournament;
    struct clock *clock = live->tournaments->services.clock;
    int64_t seconds_left =
        tournament->created_at + TOURNAMENT_OPEN_SECONDS - clock_unix_seconds(clock);
    if (tournament->state == TOURNAMENT_OPEN && seconds_left > 0) {
        clock_timer_start(clock, &live->timer, seconds_left * 1000, review, live);
    } else if (tournament->state == TOURNAMENT_OPEN) {
        tournament->state = TOURNAMENT_CANCELLED;
        tournament_commit(live);
    } else if (review_matches(live)) {
        tournament_commit(live);
    } else {
        clock_timer_start(clock, &live->timer, REVIEW_INTERVAL_MS, review, live);
    }
}

void director_review_soon(struct live_tournament *live)
{
    clock_timer_start(live->tournaments->services.clock, &live->timer, 0, review, live);
}

/* Somebody must go on from an elimination match, and it should not pay to stall for a draw. */
static enum match_outcome break_draw(const struct battle *battle)
{
    int64_t hp[BATTLE_SIDES] = {0};
    int64_t full_hp[BATTLE_SIDES] = {0};
    for (int id = 0; id < battle->setup->unit_count; id++) {
        hp[battle->units[id].side] += battle->units[id].hp;
        full_hp[battle->units[id].side] += battle->units[id].stats.hp;
    }
    return outcome_of(hp[0] * full_hp[1] >= hp[1] * full_hp[0],
                      hp[1] * full_hp[0] >= hp[0] * full_hp[1]);
}

static enum match_outcome judge(const struct battle *battle, enum bracket_format format)
{
    if (battle->winner != BATTLE_NO_SIDE || battle->ending == ENDING_FORFEIT)
        return outcome_of(battle->winner == 0, battle->winner == 1);
    return format == BRACKET_ELIMINATION ? break_draw(battle) : OUTCOME_DRAW;
}

/* Prizes cannot be farmed: only a real fight between fresh opponents adds to them. */
static bool adds_to_pool(const struct live_battle *live)
{
    const struct battle *battle = &live->now.battle;
    return battle->ending != ENDING_FORFEIT && !battle_side_was_idle(battle, 0) &&
           !battle_side_was_idle(battle, 1) && live->fighters[0].has_fresh_foes &&
           live->fighters[1].has_fresh_foes;
}

/* The match that is played in the battle's room, or -1. `live` may be NULL. */
static int find_match(const struct live_tournament *live, const struct live_battle *battle)
{
    for (int match = 0; live != NULL && match < live->tournament.bracket.match_count; match++)
        if (live->tournament.fixtures[match].room == battle->match.room)
            return match;
    return -1;
}

void director_on_battle_started(void *context, const struct live_battle *battle)
{
    struct live_tournament *live = tournaments_find(context, battle->match.tournament);
    int match = find_match(live, battle);
    if (match >= 0) {
        live->tournament.fixtures[match].battle = battle->id;
        tournament_commit(live);
    }
}

void director_on_battle_finished(void *context, const struct live_battle *battle)
{
    struct live_tournament *live = tournaments_find(context, battle->match.tournament);
    int match = find_match(live, battle);
    if (match >= 0 && bracket_record(&live->tournament.bracket, match,
                                     judge(&battle->now.battle, live->tournament.format))) {
        live->tournament.prize_pool += adds_to_pool(battle) ? TOURNAMENT_GOLD_PER_MATCH : 0;
        tournament_commit(live);
    }
}
