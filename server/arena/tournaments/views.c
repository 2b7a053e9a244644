/* A tournament as the protocol shows it. This reads nothing else, so any thread may call it. */
#include "server/arena/rooms/views.h"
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

struct json *tournament_summary_view(const struct tournament *tournament)
{
    struct json *view = json_new_object();
    json_add_integer(view, "tournament", tournament->id);
    json_add_string(view, "name", tournament->name);
    json_add_string(view, "organiser", tournament->organiser_name);
    json_add_string(view, "format", bracket_format_words[tournament->format]);
    json_add_string(view, "state", tournament_state_words[tournament->state]);
    json_add_integer(view, "size", tournament->size);
    json_add_integer(view, "player_count", tournament->contender_count);
    json_add_string(view, "champion", find_champion(tournament));
    return view;
}

static void add_players(const struct tournament *tournament, struct json *players)
{
    struct bracket_standing standings[BRACKET_MAX_ENTRANTS];
    bracket_standings(&tournament->bracket, standings);
    bool has_started = tournament->bracket.match_count > 0;
    for (int i = 0; i < tournament->contender_count; i++) {
        struct bracket_standing standing =
            has_started ? standings[i] : (struct bracket_standing){.entrant = i};
        const struct contender *contender = &tournament->contenders[standing.entrant];
        struct json *view = json_add_object(players, NULL);
        json_add_string(view, "name", contender->name);
        json_add(view, "place", has_started ? json_new_integer(standing.place) : json_new_null());
        json_add_integer(view, "wins", standing.wins);
        json_add_integer(view, "draws", standing.draws);
        json_add_integer(view, "losses", standing.losses);
        json_add_integer(view, "points", standing.points);
        json_add_boolean(view, "withdrawn", contender->has_withdrawn);
        json_add_integer(view, "prize", contender->prize);
    }
}

static void add_matches(const struct tournament *tournament, struct json *matches)
{
    const struct bracket *bracket = &tournament->bracket;
    for (int i = 0; i < bracket->match_count; i++) {
        const struct bracket_match *match = &bracket->matches[i];
        struct json *view = json_add_object(matches, NULL);
        json_add_integer(view, "round", match->round);
        struct json *players = json_add_array(view, "players");
        json_add_string(players, NULL, name_of(tournament, match->entrants[0]));
        json_add_string(players, NULL, name_of(tournament, match->entrants[1]));
        json_add_boolean(view, "bye",
                         match->entrants[0] == BRACKET_BYE || match->entrants[1] == BRACKET_BYE);
        json_add_string(view, "outcome", match_outcome_words[match->outcome]);
        json_add_string(view, "winner", name_of(tournament, bracket_match_winner(bracket, i)));
        view_add_id(view, "battle", tournament->fixtures[i].battle);
    }
}

struct json *tournament_view(const struct tournament *tournament)
{
    const struct terms *terms = &tournament->terms;
    struct json *view = tournament_summary_view(tournament);
    json_add_string(view, "map", terms->place);
    json_add_string(view, "pace", battle_pace_words[terms->pace]);
    json_add_boolean(view, "no_luck", terms->no_luck);
    json_add_boolean(view, "placement", terms->placement);
    json_add_integer(view, "turn_seconds", terms->turn_seconds);
    json_add_integer(view, "break_seconds", tournament->break_seconds);
    json_add_integer(view, "prize_pool", tournament->prize_pool);
    json_add_integer(view, "rounds", tournament->bracket.round_count);
    add_players(tournament, json_add_array(view, "players"));
    add_matches(tournament, json_add_array(view, "matches"));
    return view;
}
