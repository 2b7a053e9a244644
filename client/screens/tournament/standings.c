/* The table of a round robin. */
#include "client/screens/tournament/tournament.h"

void tournament_add_standings(const struct app *app, const struct json *tournament,
                              struct view *view)
{
    struct pane *pane = view_pane(view, PLACE_RIGHT, "Standings: won, drawn, lost");
    JSON_EACH (player, json_get(tournament, "players")) {
        struct line *line = pane_text(pane, STYLE_DIM, "#%d", json_get_int(player, "place", 0));
        line_cell(line);
        line_text(line, player == tournament_find_me(app, tournament) ? STYLE_ALLY : STYLE_STRONG,
                  "%s", json_get_string(player, "name", ""));
        line_cell(line);
        line_text(line, STYLE_NORMAL, "%d–%d–%d%s", json_get_int(player, "wins", 0),
                  json_get_int(player, "draws", 0), json_get_int(player, "losses", 0),
                  json_get_boolean(player, "withdrawn", false) ? " left" : "");
        line_last_cell(line);
        line_text(line, STYLE_ACCENT, "%d points", json_get_int(player, "points", 0));
    }
}
