/* Who is in a tournament, and what each wins. */
#include "server/arena/tournaments/tournament.h"

int tournament_find_contender(const struct tournament *tournament, int64_t account)
{
    for (int i = 0; i < tournament->contender_count; i++)
        if (tournament->contenders[i].account == account)
            return i;
    return -1;
}

bool tournament_awaits(const struct tournament *tournament, int64_t account)
{
    int seed = tournament_find_contender(tournament, account);
    if (seed < 0 || tournament->contenders[seed].has_withdrawn)
        return false;
    for (int i = 0; i < tournament->bracket.match_count; i++) {
        const struct bracket_match *match = &tournament->bracket.matches[i];
        if (match->outcome == OUTCOME_PENDING &&
            (match->entrants[0] == seed || match->entrants[1] == seed))
            return true;
    }
    return tournament->state == TOURNAMENT_OPEN;
}

void tournament_award_prizes(struct tournament *tournament)
{
    static const int percent_by_rank[] = {50, 30, 20};
    struct bracket_standing standings[BRACKET_MAX_ENTRANTS];
    bracket_standings(&tournament->bracket, standings);
    for (int i = 0; i < tournament->contender_count; i++) {
        /* Those who share a place share the prizes of all the ranks that they fill. */
        int percent = 0;
        int sharers = 1;
        for (int rank = 0; rank < tournament->contender_count; rank++) {
            if (standings[rank].place == standings[i].place) {
                percent += rank < (int)COUNT_OF(percent_by_rank) ? percent_by_rank[rank] : 0;
                sharers += rank != i;
            }
        }
        struct contender *contender = &tournament->contenders[standings[i].entrant];
        bool has_earned = !contender->has_withdrawn && standings[i].points > 0;
        contender->prize = has_earned ? tournament->prize_pool * percent / 100 / sharers : 0;
    }
}
