#include "client/screens/arena/series.h"

#include <string.h>

const struct contender_view *series_find_me(const struct app *app,
                                            const struct tournament_view *tournament)
{
    FOR_EACH (contender_view, player, tournament->players, tournament->player_count)
        if (app_is_me(app, player->name))
            return player;
    return NULL;
}

const char *series_my_team(const struct app *app, const struct tournament_view *tournament)
{
    const struct contender_view *me = series_find_me(app, tournament);
    return me != NULL && me->team_name != NULL ? me->team_name : link_account_name(app_link(app));
}

void series_fetch(struct screen *screen, int64_t tournament)
{
    if (tournament != 0)
        screen_fetch(screen, "tournament.get", params_integer("tournament", tournament),
                     SHAPE(tournament_view), NULL);
}

static bool is_meant(const struct fixture_view *match, int64_t battle)
{
    for (int i = 0; i < match->finished_count; i++)
        if (battle == 0 ? match->outcome == OUTCOME_PENDING : match->finished[i] == battle)
            return true;
    return false;
}

void series_add_score(const struct screen *screen, int64_t tournament, int64_t battle,
                      struct view *view)
{
    const struct tournament_view *cup = FETCHED(screen, tournament_view);
    if (cup == NULL || cup->summary.tournament != tournament || cup->best_of == 1)
        return;
    struct pane *pane = view_pane(view, PLACE_TOP, NULL);
    pane->leads = true;
    struct line *line = pane_text(pane, STYLE_NORMAL, "Best of %d", cup->best_of);
    const char *team = series_my_team(screen->app, cup);
    FOR_EACH (fixture_view, match, cup->matches, cup->match_count) {
        if (match->players[0] == NULL || match->players[1] == NULL || !is_meant(match, battle))
            continue;
        int us = strcmp(match->players[1], team) == 0;
        if (strcmp(match->players[us], team) == 0)
            line_text(line, STYLE_STRONG, ": %s %d–%d %s", team, match->wins[us], match->wins[!us],
                      match->players[!us]);
    }
}
