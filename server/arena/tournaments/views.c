/* A tournament as the protocol shows it. This reads nothing else, so any thread may call it. */
#include "common/base/region.h"
#include "server/arena/tournaments/tournament.h"

/* "ada", or "ada & bo"; NULL for a place that is empty or undecided. */
static const char *name_team(const struct tournament *tournament, int team, struct region *region)
{
    const char *name = NULL;
    FOR_EACH (contender, contender, tournament->contenders, tournament->contender_count)
        if (contender->team == team)
            name = name ? region_format(region, "%s & %s", name, contender->name) : contender->name;
    return name;
}

/* NULL until the end, and when nobody came to win. */
static const char *find_champion(const struct tournament *tournament, struct region *region)
{
    if (tournament->state != TOURNAMENT_FINISHED)
        return NULL;
    struct bracket_standing standings[BRACKET_MAX_ENTRANTS];
    bracket_standings(&tournament->bracket, standings);
    bool is_clear = standings[1].place > 1 && standings[0].points > 0;
    return is_clear ? name_team(tournament, standings[0].entrant, region) : NULL;
}

static struct tournament_summary summarise(const struct tournament *tournament,
                                           struct region *region)
{
    return (struct tournament_summary){
        .tournament = tournament->id,
        .name = tournament->name,
        .organiser = tournament->organiser_name,
        .format = tournament->format,
        .state = tournament->state,
        .size = tournament->size,
        .team_size = tournament->team_size,
        .player_count = tournament->contender_count,
        .champion = find_champion(tournament, region),
    };
}

struct json *tournament_summary_view(const struct tournament *tournament)
{
    struct region region = {0};
    struct tournament_summary summary = summarise(tournament, &region);
    return fields_encode_and_free(tournament_summary_fields, &summary, &region);
}

static void add_contender(const struct tournament *tournament, const struct contender *contender,
                          struct bracket_standing standing, struct tournament_view *view,
                          struct region *region)
{
    struct contender_view added = {
        .name = contender->name,
        .team = contender->team + 1,
        .team_name = name_team(tournament, contender->team, region),
        .place = standing.place,
        .wins = standing.wins,
        .draws = standing.draws,
        .losses = standing.losses,
        .points = standing.points,
        .has_withdrawn = contender->has_withdrawn,
        .prize = contender->prize,
    };
    REGION_APPEND(region, view->players, view->player_count, added);
}

static void add_contenders(const struct tournament *tournament, struct tournament_view *view,
                           struct region *region)
{
    int teams = tournament->bracket.entrant_count;
    struct bracket_standing standings[BRACKET_MAX_ENTRANTS];
    bracket_standings(&tournament->bracket, standings);
    FOR_EACH (bracket_standing, standing, standings, teams)
        FOR_EACH (contender, contender, tournament->contenders, tournament->contender_count)
            if (contender->team == standing->entrant)
                add_contender(tournament, contender, *standing, view, region);
    FOR_EACH (contender, contender, tournament->contenders,
              teams == 0 ? tournament->contender_count : 0)
        add_contender(tournament, contender, (struct bracket_standing){0}, view, region);
}

static struct fixture_view view_fixture(const struct tournament *tournament, int index,
                                        struct region *region)
{
    const struct bracket_match *match = &tournament->bracket.matches[index];
    const struct fixture *fixture = &tournament->fixtures[index];
    return (struct fixture_view){
        .round = match->round,
        .players = {name_team(tournament, match->entrants[0], region),
                    name_team(tournament, match->entrants[1], region)},
        .is_bye = match->entrants[0] == BRACKET_BYE || match->entrants[1] == BRACKET_BYE,
        .is_for_third_place = match->is_for_third_place,
        .outcome = match->outcome,
        .winner = name_team(tournament, bracket_match_winner(&tournament->bracket, index), region),
        .battle = fixture->battle,
        .finished = fixture->finished,
        .finished_count = fixture->finished_count,
        .wins = {fixture->wins[0], fixture->wins[1]},
    };
}

struct json *tournament_view(const struct tournament *tournament)
{
    const struct terms *terms = &tournament->terms;
    struct region region = {0};
    const char *maps[TOURNAMENT_MAX_MAPS] = {terms->place};
    for (int i = 0; i < tournament->map_count; i++)
        maps[i] = tournament->maps[i];
    struct tournament_view view = {
        .summary = summarise(tournament, &region),
        .map = terms->place,
        .maps = {maps, tournament->map_count > 0 ? tournament->map_count : 1},
        .best_of = tournament->best_of,
        .has_third_place = tournament->has_third_place,
        .pace = terms->pace,
        .no_luck = terms->no_luck,
        .placement = terms->placement,
        .turn_seconds = terms->turn_seconds,
        .break_seconds = tournament->break_seconds,
        .prize_pool = tournament->prize_pool,
        .rounds = tournament->bracket.round_count,
    };
    add_contenders(tournament, &view, &region);
    for (int i = 0; i < tournament->bracket.match_count; i++)
        REGION_APPEND(&region, view.matches, view.match_count,
                      view_fixture(tournament, i, &region));
    return fields_encode_and_free(tournament_view_fields, &view, &region);
}
