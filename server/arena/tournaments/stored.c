/* A tournament as it is stored. The bracket is not: it is paired again, and given the outcomes. */
#include "server/arena/tournaments/tournament.h"

struct stored_fixture {
    enum match_outcome outcome;
    struct fixture fixture;
};

struct stored_tournament {
    struct tournament tournament;
    struct stored_fixture matches[BRACKET_MAX_MATCHES];
    int match_count;
};

static const struct field contender_fields[] = {
    {FIELD(contender, account)},
    {FIELD(contender, name)},
    {FIELD(contender, rating)},
    {FIELD(contender, has_withdrawn), KEY("withdrawn")},
    {FIELD(contender, prize)},
    {FIELD(contender, team), RANGE(0, BRACKET_MAX_ENTRANTS - 1), OPTIONAL},
    FIELDS_END,
};

static const struct field stored_fixture_fields[] = {
    {FIELD(stored_fixture, outcome), AS_WORD(match_outcome_words)},
    {FIELD(stored_fixture, fixture.room), KEY("room")},
    {FIELD(stored_fixture, fixture.battle), KEY("battle")},
    {ARRAY(stored_fixture, fixture.finished, fixture.finished_count), KEY("finished"), OPTIONAL},
    {FULL_ARRAY(stored_fixture, fixture.wins), KEY("wins"), OPTIONAL},
    FIELDS_END,
};

static const struct field stored_tournament_fields[] = {
    {FIELD(tournament, name)},
    {FIELD(tournament, organiser)},
    {FIELD(tournament, organiser_name)},
    {FIELD(tournament, created_at)},
    {FIELD(tournament, state), AS_WORD(tournament_state_words)},
    {FIELD(tournament, format), KEY("bracket"), AS_WORD(bracket_format_words)},
    {FIELD(tournament, size)},
    {FIELD(tournament, team_size), RANGE(1, BATTLE_MAX_SIDE_PLAYERS), DEFAULT(1)},
    {FIELD(tournament, best_of), RANGE(1, TOURNAMENT_MAX_BEST_OF), DEFAULT(1)},
    {FIELD(tournament, has_third_place), KEY("third_place"), OPTIONAL},
    {ARRAY(tournament, maps, map_count), OPTIONAL},
    {FIELD(tournament, break_seconds)},
    {FIELD(tournament, prize_pool)},
    {FIELD(tournament, terms), AS_OBJECT(terms_fields)},
    {ARRAY(tournament, contenders, contender_count), AS_OBJECT(contender_fields)},
    {ARRAY(stored_tournament, matches, match_count), AS_OBJECT(stored_fixture_fields)},
    FIELDS_END,
};

char *tournament_to_stored(const struct tournament *tournament)
{
    struct stored_tournament stored = {*tournament, .match_count = tournament->bracket.match_count};
    for (int i = 0; i < stored.match_count; i++)
        stored.matches[i] = (struct stored_fixture){tournament->bracket.matches[i].outcome,
                                                    tournament->fixtures[i]};
    return fields_print_stored(stored_tournament_fields, TOURNAMENT_FORMAT, &stored);
}

static bool pair_again(struct tournament *tournament, const struct stored_tournament *stored)
{
    struct bracket *bracket = &tournament->bracket;
    if (stored->match_count == 0)
        return tournament->state == TOURNAMENT_OPEN || tournament->state == TOURNAMENT_CANCELLED;
    if (!tournament_pair(tournament) || stored->match_count != bracket->match_count)
        return false;
    for (int i = 0; i < stored->match_count; i++) {
        /* A bye has settled itself by now. */
        enum match_outcome outcome = stored->matches[i].outcome;
        if (outcome != bracket->matches[i].outcome && !bracket_record(bracket, i, outcome))
            return false;
        tournament->fixtures[i] = stored->matches[i].fixture;
    }
    return true;
}

bool tournament_from_stored(struct tournament *tournament, int64_t id, const char *text)
{
    struct stored_tournament stored = {
        .tournament = {.id = id, .terms = terms_default(MODE_TOURNAMENT)}};
    bool is_read = fields_parse_stored(stored_tournament_fields, TOURNAMENT_FORMAT, text, &stored);
    *tournament = stored.tournament;
    for (int i = 0; is_read && i < tournament->contender_count; i++) {
        if (tournament->team_size == 1) /* earlier releases stored no teams */
            tournament->contenders[i].team = i;
        else
            is_read = tournament_count_team(tournament, tournament->contenders[i].team) <=
                      tournament->team_size;
    }
    return is_read && tournament->size <= BRACKET_MAX_ENTRANTS &&
           tournament->size <= bracket_max_entrants(tournament->format) * tournament->team_size &&
           tournament->contender_count <= tournament->size && pair_again(tournament, &stored);
}
