/* A tournament that is open: its terms, its teams, and entering it. */
#include "client/screens/arena/series.h"
#include "client/screens/glossary/glossary.h"
#include "client/screens/tournament/tournament.h"

/* The row's id is the method, and its number the team, or 0. */
static void call_method(struct screen *screen, const struct choice *row)
{
    struct json *params =
        params_integer("tournament", FETCHED(screen, tournament_view)->summary.tournament);
    if (row->number != 0)
        json_add_integer(params, "team", row->number);
    screen_call(screen, row->id, params, NULL);
}

static struct choice *add_call(struct view *view, const char *method, int team, const char *label)
{
    struct choice *row = view_row(view, call_method, "%s", label);
    choice_set_id(row, method);
    row->number = team;
    return row;
}

/* Says how many players a team has, and gives its name if it has any. */
static int count_team(const struct tournament_view *tournament, int team, const char **name)
{
    int count = 0;
    FOR_EACH (contender_view, player, tournament->players, tournament->player_count) {
        if (player->team == team) {
            *name = player->team_name != NULL ? player->team_name : player->name;
            count++;
        }
    }
    return count;
}

static void add_teams(const struct tournament_view *tournament, int mine, struct view *view)
{
    int team_size = tournament->summary.team_size;
    struct pane *pane = view_pane(view, PLACE_RIGHT, "Teams");
    int empty_team = 0;
    for (int team = 1; team <= tournament->summary.size / team_size && team <= BRACKET_MAX_ENTRANTS;
         team++) {
        const char *name = "";
        int count = count_team(tournament, team, &name);
        if (count == 0) {
            empty_team = empty_team != 0 ? empty_team : team;
            continue;
        }
        struct line *line = pane_text(pane, team == mine ? STYLE_ALLY : STYLE_STRONG, "%s", name);
        if (count < team_size)
            line_text(line, STYLE_DIM, " (%d more wanted)", team_size - count);
        if (count < team_size && team != mine)
            add_call(view, "tournament.join", team, label_format("Join %s", name).text);
    }
    const char *my_name = "";
    if (empty_team != 0 && count_team(tournament, mine, &my_name) != 1)
        add_call(view, "tournament.join", empty_team, "Start a new team");
}

static void add_players(const struct tournament_view *tournament, struct view *view)
{
    struct line *names = pane_line(view_pane(view, PLACE_RIGHT, "Players"));
    FOR_EACH (contender_view, player, tournament->players, tournament->player_count) {
        line_text(names, STYLE_STRONG, "%s%s", player->name,
                  player + 1 < tournament->players + tournament->player_count ? ", " : "");
    }
}

static void add_terms(const struct app *app, const struct tournament_view *tournament,
                      struct view *view)
{
    const struct tournament_summary *summary = &tournament->summary;
    bool is_knockout = summary->format == BRACKET_ELIMINATION;
    struct pane *pane = view_pane(view, PLACE_RIGHT, "Terms");
    struct line *line =
        pane_text(pane, STYLE_NORMAL, is_knockout ? "Single elimination" : "Round robin");
    if (summary->team_size > 1)
        line_text(line, STYLE_NORMAL, " · teams of %d", summary->team_size);
    if (tournament->best_of > 1)
        line_text(line, STYLE_NORMAL, " · best of %d", tournament->best_of);
    if (tournament->has_third_place && is_knockout)
        line_text(line, STYLE_NORMAL, " · a match for third place");
    line_text(line, STYLE_NORMAL, " · pace: %s · %d s a turn%s",
              battle_pace_words[tournament->pace], tournament->turn_seconds,
              tournament->no_luck ? " · no luck" : "");
    line = pane_text(pane, STYLE_NORMAL, "On %s", glossary_map(app, tournament->map));
    for (int i = 1; i < tournament->maps.count; i++)
        line_text(line, STYLE_NORMAL, ", %s", glossary_map(app, tournament->maps.words[i]));
    pane_text(pane, STYLE_DIM,
              "It starts when it is full, or when %s says so. You are called to each match, "
              "wherever you are.",
              summary->organiser);
}

static bool has_two_teams(const struct tournament_view *tournament)
{
    FOR_EACH (contender_view, player, tournament->players, tournament->player_count)
        if (player != tournament->players &&
            (tournament->summary.team_size == 1 || player->team != tournament->players->team))
            return true;
    return false;
}

void tournament_describe_entry(const struct app *app, const struct tournament_view *tournament,
                               struct view *view)
{
    const struct contender_view *me = series_find_me(app, tournament);
    bool has_teams = tournament->summary.team_size > 1;
    if (app_is_me(app, tournament->summary.organiser)) {
        struct choice *start = add_call(view, "tournament.start", 0, "Start now");
        if (!has_two_teams(tournament))
            choice_disable(start, "Waiting for a second %s.", has_teams ? "team" : "player");
    }
    add_terms(app, tournament, view);
    if (has_teams)
        add_teams(tournament, me != NULL ? me->team : 0, view);
    else
        add_players(tournament, view);
    if (me != NULL)
        add_call(view, "tournament.leave", 0, "Give up my place");
    else if (!has_teams)
        add_call(view, "tournament.join", 0, "Enter");
}
