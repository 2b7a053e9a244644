/* A tournament as the protocol shows it. This reads nothing else, so any thread may call it. */
#include "server/arena/tournaments/tournament.h"

static const char *name_of(const struct tournament *tournament, int seed)
{
    return seed >= 0 ? tournament->contenders[seed].name : NULL;
}

/* NULL until the end, and when nobody came to win. */
static const char *find_champion(const struct tournament *tournament)
{
    if (tournament->state != TOURNAMENT_FINISHED)
        return NULL;
    struct bracket_standing standings[BRACKET_MAX_ENTRANTS];
    bracket_standings(&tournament->bracket, standings);
    bool is_clear = standings[1].place > 1 && standings[0].points > 0;
    return is_clear ? name_of(tournament, standings[0].entrant) : NULL;
}

static struct tournament_summary summarise(const struct tournament *tournament)
{
    return (struct tournament_summary){
        .tournament = tournament->id,
        .name = tournament->name,
        .organiser = tournament->organiser_name,
        .format = tournament->format,
        .state = tournament->state,
        .size = tournament->size,
        .player_count = tournament->contender_count,
        .champion = find_champion(tournament),
    };
}

struct json *tournament_summary_view(const struct tournament *tournament)
{
    struct tournament_summary summary = summarise(tournament);
    return fields_encode(tournament_summary_fields, &summary);
}

static void view_contenders(const struct tournament *tournament, struct contender_view *views)
{
    struct bracket_standing standings[BRACKET_MAX_ENTRANTS];
    bracket_standings(&tournament->bracket, standings);
    bool has_started = tournament->bracket.match_count > 0;
    for (int i = 0; i < tournament->contender_count; i++) {
        struct bracket_standing standing =
            has_started ? standings[i] : (struct bracket_standing){.entrant = i};
        const struct contender *contender = &tournament->contenders[standing.entrant];
        views[i] =
            (struct contender_view){contender->name,          standing.place,  standing.wins,
                                    standing.draws,           standing.losses, standing.points,
                                    contender->has_withdrawn, contender->prize};
    }
}

static struct fixture_view view_fixture(const struct tournament *tournament, int index)
{
    const struct bracket_match *match = &tournament->bracket.matches[index];
    return (struct fixture_view){
        .round = match->round,
        .players = {name_of(tournament, match->entrants[0]),
                    name_of(tournament, match->entrants[1])},
        .is_bye = match->entrants[0] == BRACKET_BYE || match->entrants[1] == BRACKET_BYE,
        .outcome = match->outcome,
        .winner = name_of(tournament, bracket_match_winner(&tournament->bracket, index)),
        .battle = tournament->fixtures[index].battle,
    };
}

struct json *tournament_view(const struct tournament *tournament)
{
    const struct terms *terms = &tournament->terms;
    struct contender_view players[BRACKET_MAX_ENTRANTS];
    struct fixture_view matches[BRACKET_MAX_MATCHES];
    view_contenders(tournament, players);
    for (int i = 0; i < tournament->bracket.match_count; i++)
        matches[i] = view_fixture(tournament, i);
    struct tournament_view view = {
        .summary = summarise(tournament),
        .map = terms->place,
        .pace = terms->pace,
        .no_luck = terms->no_luck,
        .placement = terms->placement,
        .turn_seconds = terms->turn_seconds,
        .break_seconds = tournament->break_seconds,
        .prize_pool = tournament->prize_pool,
        .rounds = tournament->bracket.round_count,
        .players = players,
        .player_count = tournament->contender_count,
        .matches = matches,
        .match_count = tournament->bracket.match_count,
    };
    return fields_encode(tournament_view_fields, &view);
}
