/* Opening, entering, leaving, starting and cancelling tournaments. */
#include "server/arena/tournaments/entry.h"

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

static void enter(struct live_tournament *live, struct account *account, int rating)
{
    int index = live->tournament.contender_count++;
    struct contender *contender = &live->tournament.contenders[index];
    *contender = (struct contender){.account = account->id, .rating = rating};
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
        enter(live, organiser, rating);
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

/* A shuffle and then a stable sort, so that the lot decides among equals. */
static void seed_contenders(struct live_tournament *live)
{
    const struct tournament *tournament = &live->tournament;
    const struct contender *seeds = tournament->contenders;
    for (int left = tournament->contender_count; left > 1; left--)
        swap_contenders(live, left - 1, (int)randombytes_uniform((uint32_t)left));
    for (int sorted = 1; sorted < tournament->contender_count; sorted++)
        for (int i = sorted; i > 0 && seeds[i].rating > seeds[i - 1].rating; i--)
            swap_contenders(live, i, i - 1);
}

static enum tournament_refusal draw_and_start(struct live_tournament *live)
{
    struct tournament *tournament = &live->tournament;
    if (!bracket_init(&tournament->bracket, tournament->format, tournament->contender_count))
        return TOURNAMENT_REFUSED_TOO_FEW_PLAYERS;
    seed_contenders(live);
    tournament->state = TOURNAMENT_RUNNING;
    tournament_commit(live);
    return TOURNAMENT_ACCEPTED;
}

enum tournament_refusal tournament_join(struct live_tournament *live, struct account *account,
                                        int rating)
{
    const struct tournament *tournament = &live->tournament;
    if (tournament_awaits(tournament, account->id))
        return TOURNAMENT_ACCEPTED;
    if (tournament->state != TOURNAMENT_OPEN || tournament->contender_count >= tournament->size)
        return TOURNAMENT_REFUSED_STARTED;
    if (is_entered_anywhere(live->tournaments, account->id))
        return TOURNAMENT_REFUSED_ALREADY_ENTERED;
    enter(live, account, rating);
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
