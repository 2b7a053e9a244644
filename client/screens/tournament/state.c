/* What a tournament's state means for the player. */
#include <string.h>

#include "client/link/link.h"
#include "client/link/mirror.h"
#include "client/screens/tournament/tournament.h"

bool tournament_has_state(const struct json *tournament, const char *state)
{
    return strcmp(json_get_string(tournament, "state", ""), state) == 0;
}

bool tournament_is_round_robin(const struct json *tournament)
{
    return strcmp(json_get_string(tournament, "format", ""), "round_robin") == 0;
}

const struct json *tournament_find_me(const struct app *app, const struct json *tournament)
{
    JSON_EACH (player, json_get(tournament, "players"))
        if (strcmp(json_get_string(player, "name", ""), link_account_name(app_link(app))) == 0)
            return player;
    return NULL;
}

void tournament_add_state(const struct json *tournament, struct line *line)
{
    const char *champion = json_get_string(tournament, "champion", NULL);
    int count = json_get_int(tournament, "player_count", 0);
    if (tournament_has_state(tournament, "open"))
        line_text(line, STYLE_GOOD, "%d/%d entered", count, json_get_int(tournament, "size", 0));
    else if (tournament_has_state(tournament, "running"))
        line_text(line, STYLE_ACCENT, "under way");
    else if (champion != NULL)
        line_text(line, STYLE_GOLD, "won by %s", champion);
    else
        line_text(line, STYLE_DIM, "%s", json_get_string(tournament, "state", ""));
}

void tournament_notified(struct app *app, const char *method, const struct json *params)
{
    const struct json *me =
        strcmp(method, "tournament.updated") == 0 ? tournament_find_me(app, params) : NULL;
    const char *name = json_get_string(params, "name", "");
    int prize = json_get_int(me, "prize", 0);
    int place = json_get_int(me, "place", 0);
    if (prize > 0) {
        app_notice(app, STYLE_GOLD, "%s is over. You placed #%d, and won %d gold!", name, place,
                   prize);
        mirror_refresh_golemist(app_mirror(app));
    } else if (me != NULL && tournament_has_state(params, "finished")) {
        app_notice(app, STYLE_ACCENT, "%s is over. You placed #%d.", name, place);
    } else if (me != NULL && tournament_has_state(params, "cancelled")) {
        app_notice(app, STYLE_WARNING, "%s was called off.", name);
    }
}
