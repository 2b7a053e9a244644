/* The player's place in their room, and the ways into a room. */
#include "client/screens/arena/party.h"

#include <string.h>

#include "client/link/link.h"
#include "client/link/mirror.h"
#include "client/link/token.h"
#include "client/screens/arena/room.h"
#include "client/screens/entrance/visit.h"
#include "common/json/json.h"

static bool has_mode(const struct json *room, const char *mode)
{
    return strcmp(json_get_string(room, "mode", ""), mode) == 0;
}

bool party_is_campaign(const struct json *room)
{
    return has_mode(room, "campaign");
}

bool party_is_fixed(const struct json *room)
{
    return has_mode(room, "ranked") || has_mode(room, "tournament");
}

void party_add_subject(const struct app *app, const struct json *room, struct line *line)
{
    const struct mirror *mirror = app_mirror(app);
    if (party_is_campaign(room)) {
        line_text(line, STYLE_STRONG, "%s",
                  mirror_name(mirror, "stages", json_get_string(room, "stage", NULL)));
        return;
    }
    line_text(line, STYLE_STRONG, "%s: %s",
              has_mode(room, "ranked")       ? "Ranked"
              : has_mode(room, "tournament") ? "Tournament"
                                             : "Versus",
              mirror_name(mirror, "maps", json_get_string(room, "map", NULL)));
}

static const struct json *players_of(const struct app *app)
{
    return json_get(mirror_room(app_mirror(app)), "players");
}

const struct json *party_me(const struct app *app)
{
    JSON_EACH (player, players_of(app))
        if (strcmp(json_get_string(player, "name", ""), link_account_name(app_link(app))) == 0)
            return player;
    return NULL;
}

bool party_is_host(const struct app *app)
{
    return strcmp(json_get_string(mirror_room(app_mirror(app)), "host", ""),
                  link_account_name(app_link(app))) == 0;
}

bool party_has_company(const struct app *app)
{
    return json_count(players_of(app)) > 1;
}

bool party_waits_for_me(const struct app *app)
{
    JSON_EACH (player, players_of(app))
        if (json_get_boolean(player, "ready", false) && json_get_string(player, "ai", NULL) == NULL)
            return !json_get_boolean(party_me(app), "ready", false);
    return false;
}

static void on_entered(struct screen *visit, const struct json *result)
{
    (void)result;
    room_open(visit->app);
}

void party_enter(struct app *app, const char *method, struct json *params)
{
    bool creates = strcmp(method, "room.create") == 0 || strcmp(method, "challenge.send") == 0;
    (creates ? screen_call_keyed : screen_call)(visit_screen(app), method, params, on_entered);
}

void party_play_stage(struct app *app, const char *stage)
{
    const struct json *room = mirror_room(app_mirror(app));
    if (!party_is_campaign(room)) {
        struct json *params = params_string("mode", "campaign");
        if (stage != NULL)
            json_add_string(params, "stage", stage);
        party_enter(app, "room.create", params);
    } else if (stage == NULL || strcmp(stage, json_get_string(room, "stage", "")) == 0) {
        room_open(app);
    } else if (party_is_host(app)) {
        party_enter(app, "room.configure", params_string("stage", stage));
    } else {
        room_open(app);
        app_notice(app, STYLE_WARNING, "%s picks this party's stage. Leave the room to go alone.",
                   json_get_string(room, "host", ""));
    }
}

static void show_bracket(struct screen *screen, const struct choice *row)
{
    app_routes(screen->app)->open_tournament(screen->app, row->number);
}

void party_add_bracket_row(const struct json *room, struct view *view)
{
    if (json_is_integer(json_get(room, "tournament"))) {
        struct choice *row = view_row(view, show_bracket, "See the bracket");
        row->key = 'b';
        row->number = json_get_integer(room, "tournament", 0);
    }
}

void party_set_ready(struct screen *screen, bool ready)
{
    char nonce[TOKEN_SIZE]; /* our share of the dice, which the host cannot foresee */
    token_generate(nonce);
    screen_call(screen, "room.ready",
                ready ? params_string("nonce", nonce) : params_boolean("ready", false), NULL);
}

void party_play_on(struct app *app)
{
    party_set_ready(room_open(app), true);
}
