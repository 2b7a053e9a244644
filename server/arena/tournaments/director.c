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

/* Who is left to play a match. */
struct roll_call {
    struct arrangement arrangement; /* of those who are free */
    int entered[BATTLE_SIDES];
    int free[BATTLE_SIDES];
};

static struct roll_call call_roll(const struct live_tournament *live, int match)
{
    const struct tournament *tournament = &live->tournament;
    struct roll_call roll = {.arrangement = {.terms = tournament->terms,
                                             .tournament = tournament->id,
                                             .start_within_ms = TOURNAMENT_READY_WITHIN_MS}};
    struct arrangement *arrangement = &roll.arrangement;
    text_copy(arrangement->terms.place, sizeof arrangement->terms.place,
              tournament_next_map(tournament, match));
    for (int side = 0; side < BATTLE_SIDES; side++) {
        for (int i = 0; i < tournament->contender_count; i++) {
            struct account *account = live->accounts[i];
            if (account == NULL ||
                tournament->contenders[i].team != tournament->bracket.matches[match].entrants[side])
                continue;
            roll.entered[side]++;
            if (rooms_check_free(live->tournaments->rooms, account) == ARENA_ACCEPTED) {
                roll.free[side]++;
                arrangement->players[arrangement->player_count++] =
                    (struct arranged_player){.account = account, .side = side};
            }
        }
    }
    return roll;
}

/* Each `review_` function returns whether it changed the tournament. */

static bool review_uncalled_match(struct live_tournament *live, int match)
{
    struct tournament *tournament = &live->tournament;
    struct fixture *fixture = &tournament->fixtures[match];
    struct roll_call roll = call_roll(live, match);
    if (roll.entered[0] == 0 || roll.entered[1] == 0) {
        return bracket_record(&tournament->bracket, match,
                              outcome_of(roll.entered[0] > 0, roll.entered[1] > 0));
    }
    int64_t now_ms = clock_now_ms(live->tournaments->services.clock);
    if (!live->is_due[match]) {
        live->is_due[match] = true;
        live->due_since_ms[match] = now_ms;
    }
    bool has_break = tournament->bracket.matches[match].round > 1 || fixture->finished_count > 0;
    int64_t overdue_ms = now_ms - live->due_since_ms[match] -
                         (has_break ? tournament->break_seconds * INT64_C(1000) : 0);
    bool are_all_free = roll.arrangement.player_count == roll.entered[0] + roll.entered[1];
    if (overdue_ms < (are_all_free ? 0 : TOURNAMENT_BUSY_WAIT_MS))
        return false;
    if (roll.free[0] == 0 || roll.free[1] == 0)
        return bracket_record(&tournament->bracket, match,
                              outcome_of(roll.free[0] > 0, roll.free[1] > 0));
    live->is_due[match] = false; /* its next battle has a break of its own */
    fixture->room = rooms_arrange(live->tournaments->rooms, &roll.arrangement);
    return true;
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
    for (int player = 0; player < live->match.entrant_count; player++)
        if (!live->fighters[player].has_fresh_foes)
            return false;
    return battle->ending != ENDING_FORFEIT && !battle_side_was_idle(battle, 0) &&
           !battle_side_was_idle(battle, 1);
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
    if (match < 0)
        return;
    struct tournament *tournament = &live->tournament;
    const struct battle *fought = &battle->now.battle;
    if (tournament_record_battle(tournament, match, judge(fought, tournament->format),
                                 fought->ending == ENDING_FORFEIT)) {
        if (adds_to_pool(battle))
            tournament->prize_pool += TOURNAMENT_GOLD_PER_BATTLE * tournament->team_size;
        tournament_commit(live);
    }
}
