/* Opening, entering, leaving, starting and cancelling tournaments. */
#include "server/arena/tournaments/entry.h"

#include <assert.h>
#include <sodium.h>

#include "server/arena/rooms/membership.h"

static bool is_entered_anywhere(const struct tournaments *tournaments, int64_t account)
{
    for (const struct live_tournament *live = tournaments->by_id; live != NULL;
         live = live->hh.next)
        if (tournament_awaits(&live->tournament, account))
            return true;
    return false;
}

static bool is_organising(const struct tournaments *tournaments, int64_t account)
{
    for (const struct live_tournament *live = tournaments->by_id; live != NULL;
         live = live->hh.next)
        if (live->tournament.organiser == account && live->tournament.state == TOURNAMENT_OPEN)
            return true;
    return false;
}

static void enter(struct live_tournament *live, struct account *account, int rating, int team)
{
    int index = live->tournament.contender_count++;
    struct contender *contender = &live->tournament.contenders[index];
    *contender = (struct contender){.account = account->id, .rating = rating, .team = team};
    text_copy(contender->name, sizeof contender->name, account->name);
    tournament_hold(live, index, account);
}

enum tournament_refusal tournaments_create(struct tournaments *tournaments,
                                           struct account *organiser, int rating, bool enters,
                                           struct tournament *plan)
{
    if (is_organising(tournaments, organiser->id))
        return TOURNAMENT_REFUSED_ALREADY_ORGANISING;
    if (enters && is_entered_anywhere(tournaments, organiser->id))
        return TOURNAMENT_REFUSED_ALREADY_ENTERED;
    if (HASH_COUNT(tournaments->by_id) >= TOURNAMENTS_MAX_UNFINISHED)
        return TOURNAMENT_REFUSED_TOO_MANY;
    plan->id = ++tournaments->last_id;
    plan->organiser = organiser->id;
    text_copy(plan->organiser_name, sizeof plan->organiser_name, organiser->name);
    plan->created_at = clock_unix_seconds(tournaments->services.clock);
    struct live_tournament *live = tournaments_add(tournaments, plan);
    if (enters)
        enter(live, organiser, rating, 0);
    tournament_commit(live);
    return TOURNAMENT_ACCEPTED;
}

static void swap_contenders(struct live_tournament *live, int one, int other)
{
    struct contender contender = live->tournament.contenders[one];
    struct account *account = live->accounts[one];
    live->tournament.contenders[one] = live->tournament.contenders[other];
    live->accounts[one] = live->accounts[other];
    live->tournament.contenders[other] = contender;
    live->accounts[other] = account;
}

static int mean_rating(const struct tournament *tournament, int team)
{
    int sum = 0;
    for (int i = 0; i < tournament->contender_count; i++)
        sum += tournament->contenders[i].team == team ? tournament->contenders[i].rating : 0;
    return sum / tournament_count_team(tournament, team);
}

/* Lists the teams that have players, best first, and says how many there are. A shuffle and then a
 * stable sort, so that the lot decides among equals. */
static int rank_teams(const struct tournament *tournament, int teams[BRACKET_MAX_ENTRANTS])
{
    int shuffled[BRACKET_MAX_ENTRANTS] = {0};
    int count = 0;
    for (int team = 0; team < BRACKET_MAX_ENTRANTS; team++) {
        if (tournament_count_team(tournament, team) > 0) {
            uint32_t place = randombytes_uniform((uint32_t)count + 1);
            shuffled[count++] = shuffled[place];
            shuffled[place] = team;
        }
    }
    for (int sorted = 0; sorted < count; sorted++) {
        int rating = mean_rating(tournament, shuffled[sorted]);
        int place = sorted;
        for (; place > 0 && rating > mean_rating(tournament, teams[place - 1]); place--)
            teams[place] = teams[place - 1];
        teams[place] = shuffled[sorted];
    }
    return count;
}

static enum tournament_refusal draw_and_start(struct live_tournament *live)
{
    struct tournament *tournament = &live->tournament;
    int teams[BRACKET_MAX_ENTRANTS];
    int count = rank_teams(tournament, teams);
    if (count < BRACKET_MIN_ENTRANTS)
        return TOURNAMENT_REFUSED_TOO_FEW_PLAYERS;
    int seeded = 0;
    for (int seed = 0; seed < count; seed++) {
        for (int i = seeded; i < tournament->contender_count; i++) {
            if (tournament->contenders[i].team == teams[seed]) {
                tournament->contenders[i].team = seed;
                swap_contenders(live, seeded++, i);
            }
        }
    }
    bool is_paired = tournament_pair(tournament);
    assert(is_paired);
    tournament->state = TOURNAMENT_RUNNING;
    tournament_commit(live);
    return TOURNAMENT_ACCEPTED;
}

static bool has_place(const struct tournament *tournament, int team)
{
    return team < tournament->size / tournament->team_size &&
           tournament_count_team(tournament, team) < tournament->team_size;
}

/* The fullest team that has a place, so that few are left short. */
static int find_place(const struct tournament *tournament)
{
    int best = ANY_TEAM;
    for (int team = 0; team < BRACKET_MAX_ENTRANTS; team++)
        if (has_place(tournament, team) &&
            (best == ANY_TEAM ||
             tournament_count_team(tournament, team) > tournament_count_team(tournament, best)))
            best = team;
    return best;
}

static enum tournament_refusal change_teams(struct live_tournament *live, int64_t account, int team)
{
    struct tournament *tournament = &live->tournament;
    struct contender *contender =
        &tournament->contenders[tournament_find_contender(tournament, account)];
    if (team == ANY_TEAM || team == contender->team)
        return TOURNAMENT_ACCEPTED;
    if (tournament->state != TOURNAMENT_OPEN)
        return TOURNAMENT_REFUSED_STARTED;
    if (!has_place(tournament, team))
        return TOURNAMENT_REFUSED_TEAM_FULL;
    contender->team = team;
    tournament_commit(live);
    return TOURNAMENT_ACCEPTED;
}

enum tournament_refusal tournament_join(struct live_tournament *live, struct account *account,
                                        int rating, int team)
{
    const struct tournament *tournament = &live->tournament;
    if (tournament_awaits(tournament, account->id))
        return change_teams(live, account->id, team);
    if (tournament->state != TOURNAMENT_OPEN || tournament->contender_count >= tournament->size)
        return TOURNAMENT_REFUSED_STARTED;
    if (is_entered_anywhere(live->tournaments, account->id))
        return TOURNAMENT_REFUSED_ALREADY_ENTERED;
    team = team == ANY_TEAM ? find_place(tournament) : team;
    if (team == ANY_TEAM || !has_place(tournament, team))
        return TOURNAMENT_REFUSED_TEAM_FULL;
    enter(live, account, rating, team);
    if (tournament->contender_count == tournament->size)
        return draw_and_start(live);
    tournament_commit(live);
    return TOURNAMENT_ACCEPTED;
}

void tournament_withdraw(struct live_tournament *live, struct account *account)
{
    struct tournament *tournament = &live->tournament;
    struct rooms *rooms = live->tournaments->rooms;
    int index = tournament_find_contender(tournament, account->id);
    const struct member *member = rooms_find_member(rooms, account->id);
    if (member != NULL && member->room->tournament == tournament->id)
        rooms_leave(rooms, account);
    tournament->contenders[index].has_withdrawn = true;
    tournament_hold(live, index, NULL);
    if (tournament->state == TOURNAMENT_OPEN)
        for (tournament->contender_count--; index < tournament->contender_count; index++)
            swap_contenders(live, index, index + 1);
    tournament_commit(live);
}

static enum tournament_refusal check_authority(const struct tournament *tournament, int64_t by,
                                               bool moderates)
{
    if (by != tournament->organiser && !moderates)
        return TOURNAMENT_REFUSED_NOT_ORGANISER;
    return tournament->state == TOURNAMENT_OPEN ? TOURNAMENT_ACCEPTED : TOURNAMENT_REFUSED_STARTED;
}

enum tournament_refusal tournament_start(struct live_tournament *live, int64_t by, bool moderates)
{
    enum tournament_refusal refusal = check_authority(&live->tournament, by, moderates);
    return refusal == TOURNAMENT_ACCEPTED ? draw_and_start(live) : refusal;
}

enum tournament_refusal tournament_cancel(struct live_tournament *live, int64_t by, bool moderates)
{
    enum tournament_refusal refusal =
        moderates ? TOURNAMENT_ACCEPTED : check_authority(&live->tournament, by, false);
    if (refusal == TOURNAMENT_ACCEPTED) {
        live->tournament.state = TOURNAMENT_CANCELLED;
        tournament_commit(live);
    }
    return refusal;
}
