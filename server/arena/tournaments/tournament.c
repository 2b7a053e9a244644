/* Who is in a tournament, and what each wins. */
#include "server/arena/tournaments/tournament.h"

#include <stdlib.h>

int tournament_find_contender(const struct tournament *tournament, int64_t account)
{
    for (int i = 0; i < tournament->contender_count; i++)
        if (tournament->contenders[i].account == account)
            return i;
    return -1;
}

int tournament_count_team(const struct tournament *tournament, int team)
{
    int count = 0;
    for (int i = 0; i < tournament->contender_count; i++)
        count += tournament->contenders[i].team == team;
    return count;
}

bool tournament_pair(struct tournament *tournament)
{
    int teams = 0;
    int players = 0;
    for (; tournament_count_team(tournament, teams) > 0; teams++)
        players += tournament_count_team(tournament, teams);
    if (players != tournament->contender_count ||
        !bracket_init(&tournament->bracket, tournament->format, teams))
        return false;
    if (tournament->has_third_place)
        bracket_add_third_place(&tournament->bracket);
    return true;
}

const char *tournament_next_map(const struct tournament *tournament, int match)
{
    if (tournament->map_count == 0)
        return tournament->terms.place;
    int round = tournament->bracket.matches[match].round - 1;
    int battle = round * tournament->best_of + tournament->fixtures[match].finished_count;
    return tournament->maps[battle % tournament->map_count];
}

bool tournament_record_battle(struct tournament *tournament, int match, enum match_outcome outcome,
                              bool is_forfeit)
{
    struct fixture *fixture = &tournament->fixtures[match];
    if (!bracket_match_is_due(&tournament->bracket, match) ||
        fixture->finished_count >= tournament->best_of)
        return false;
    fixture->finished[fixture->finished_count++] = fixture->battle;
    fixture->wins[0] += outcome == OUTCOME_FIRST_WON;
    fixture->wins[1] += outcome == OUTCOME_SECOND_WON;
    if (is_forfeit)
        return bracket_record(&tournament->bracket, match, outcome);
    int lead = fixture->wins[0] - fixture->wins[1];
    int battles_left = tournament->best_of - fixture->finished_count;
    if (battles_left > 0 && abs(lead) <= battles_left) {
        fixture->room = fixture->battle = 0;
        return true;
    }
    return bracket_record(&tournament->bracket, match,
                          lead > 0   ? OUTCOME_FIRST_WON
                          : lead < 0 ? OUTCOME_SECOND_WON
                                     : OUTCOME_DRAW);
}

bool tournament_awaits(const struct tournament *tournament, int64_t account)
{
    int index = tournament_find_contender(tournament, account);
    if (index < 0 || tournament->contenders[index].has_withdrawn)
        return false;
    int seed = tournament->contenders[index].team;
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
    int teams = tournament->bracket.entrant_count;
    for (int i = 0; i < teams; i++) {
        /* Those who share a place share the prizes of all the ranks that they fill. */
        int percent = 0;
        int sharers = 1;
        for (int rank = 0; rank < teams; rank++) {
            if (standings[rank].place == standings[i].place) {
                percent += rank < (int)COUNT_OF(percent_by_rank) ? percent_by_rank[rank] : 0;
                sharers += rank != i;
            }
        }
        int team = standings[i].entrant;
        int prize = tournament->prize_pool * percent / 100 / sharers;
        for (int index = 0; index < tournament->contender_count; index++) {
            struct contender *contender = &tournament->contenders[index];
            if (contender->team == team && !contender->has_withdrawn && standings[i].points > 0)
                contender->prize = prize / tournament_count_team(tournament, team);
        }
    }
}
