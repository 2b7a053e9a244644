/* The player's place in their room, and the ways into a room. */
#include "client/screens/arena/my_room.h"

#include <string.h>

#include "client/screens/arena/room.h"
#include "client/screens/entrance/stay.h"
#include "client/screens/glossary/glossary.h"

void my_room_add_subject(const struct app *app, const struct terms *terms, struct line *line)
{
    if (terms->mode == MODE_CAMPAIGN) {
        line_text(line, STYLE_STRONG, "%s", glossary_stage(app, terms->place));
        return;
    }
    line_text(line, STYLE_STRONG, "%s: %s",
              terms->mode == MODE_RANKED       ? "Ranked"
              : terms->mode == MODE_TOURNAMENT ? "Tournament"
              : terms->mode == MODE_EXPEDITION ? "Expedition"
              : terms->mode == MODE_PRACTICE   ? "Practice"
                                               : "Versus",
              glossary_map(app, terms->place));
}

void my_room_add_fight(const struct app *app, const struct terms *terms, struct line *line)
{
    my_room_add_subject(app, terms, line);
    if (terms->fight_count > 1)
        line_text(line, STYLE_NORMAL, " · fight %d of %d", terms->fight + 1, terms->fight_count);
}

const struct room_player_view *my_room_me(const struct app *app)
{
    static const struct room_player_view nobody;
    const struct room_view *room = app_room(app);
    for (int i = 0; room != NULL && i < room->player_count; i++)
        if (app_is_me(app, room->players[i].name))
            return &room->players[i];
    return &nobody;
}

bool my_room_plays_campaign(const struct app *app)
{
    return app_room(app) != NULL && app_room(app)->terms.mode == MODE_CAMPAIGN;
}

bool my_room_is_host(const struct app *app)
{
    return app_room(app) != NULL && app_is_me(app, app_room(app)->host);
}

bool my_room_has_company(const struct app *app)
{
    return app_room(app) != NULL && app_room(app)->player_count > 1;
}

bool my_room_waits_for_me(const struct app *app)
{
    const struct room_view *room = app_room(app);
    for (int i = 0; room != NULL && i < room->player_count; i++)
        if (room->players[i].is_ready && room->players[i].ai == NULL)
            return !my_room_me(app)->is_ready;
    return false;
}

static void on_entered(struct screen *stay, const struct json *result)
{
    (void)result;
    room_open(stay->app);
}

void my_room_enter(struct app *app, const char *method, struct json *params)
{
    bool creates = strcmp(method, "room.create") == 0 || strcmp(method, "challenge.send") == 0;
    (creates ? screen_call_keyed : screen_call)(stay_screen(app), method, params, on_entered);
}

void my_room_play_stage(struct app *app, const char *stage)
{
    const struct room_view *room = app_room(app);
    if (!my_room_plays_campaign(app)) {
        struct json *params = params_string("mode", "campaign");
        json_add_boolean(params, "placement", true);
        if (stage != NULL)
            json_add_string(params, "stage", stage);
        my_room_enter(app, "room.create", params);
    } else if (stage == NULL || strcmp(stage, room->terms.place) == 0) {
        room_open(app);
    } else if (my_room_is_host(app)) {
        my_room_enter(app, "room.configure", params_string("stage", stage));
    } else {
        room_open(app);
        app_notice(app, STYLE_WARNING, "%s picks this party's stage. Leave the room to go alone.",
                   room->host);
    }
}

void my_room_add_bracket_row(int64_t tournament, struct view *view)
{
    if (tournament != 0)
        view_link(view, TO_TOURNAMENT, tournament, "See the bracket")->key = 'b';
}

void my_room_set_ready(struct screen *screen, bool ready)
{
    char nonce[TOKEN_SIZE]; /* our share of the dice, which the host cannot foresee */
    link_make_token(app_link(screen->app), nonce);
    screen_call(screen, "room.ready",
                ready ? params_string("nonce", nonce) : params_boolean("ready", false), NULL);
}

void my_room_play_on(struct app *app)
{
    my_room_set_ready(room_open(app), true);
}

void my_room_play_next(struct app *app)
{
    if (my_room_has_company(app) || app_room(app) == NULL || app_room(app)->terms.fight > 0)
        my_room_play_on(app);
    else
        room_open(app);
}
