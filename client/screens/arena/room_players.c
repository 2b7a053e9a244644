/* Who is in the room, and the rows that change who is. */
#include "client/link/mirror.h"
#include "client/screens/arena/party.h"
#include "client/screens/arena/players.h"
#include "client/screens/arena/room.h"
#include "client/screens/entrance/hosting.h"
#include "client/screens/entrance/visit.h"
#include "common/json/json.h"

enum {
    SIDE_COUNT = 2,
    MAX_PLAYERS_IN_DETAIL = 4, /* beyond it, the golems would crowd out the players */
};

static void add_state(struct line *line, const struct json *player)
{
    line_last_cell(line);
    if (!json_get_boolean(player, "online", true) && json_get_string(player, "ai", NULL) == NULL)
        line_text(line, STYLE_BAD, "✗ offline");
    else if (json_get_boolean(player, "fighting", false))
        line_text(line, STYLE_ACCENT, "fighting");
    else if (json_get_boolean(player, "ready", false))
        line_text(line, STYLE_GOOD, "✓ ready");
    else
        line_text(line, STYLE_WARNING, "not ready");
}

static void add_player(const struct app *app, struct pane *pane, const struct json *player,
                       bool in_detail)
{
    const struct mirror *mirror = app_mirror(app);
    struct line *line = pane_text(pane, STYLE_STRONG, "%s", json_get_string(player, "name", ""));
    if (json_get_string(player, "ai", NULL) != NULL)
        line_text(line, STYLE_DIM, " (%s AI)", json_get_string(player, "ai", ""));
    else if (player == party_me(app) && party_has_company(app))
        line_text(line, STYLE_DIM, " (you)");
    add_state(line, player);
    JSON_EACH (golem, in_detail ? json_get(player, "golems") : NULL) {
        const struct json *form =
            mirror_find(mirror, "forms", json_get_string(golem, "form", NULL));
        line = pane_line(pane);
        line->depth = 1;
        line_symbol(line, style_of_element(json_get_string(form, "element", NULL)), "● ");
        line_text(line, STYLE_NORMAL, "%s", json_get_string(golem, "name", ""));
        line_cell(line);
        line_text(line, STYLE_DIM, "%s",
                  mirror_name(mirror, "jobs", json_get_string(golem, "job", NULL)));
        line_last_cell(line);
        line_text(line, STYLE_DIM, "level %d", json_get_int(golem, "level", 1));
    }
}

static int count_side(const struct json *room, int side)
{
    int count = 0;
    JSON_EACH (player, json_get(room, "players"))
        count += json_get_int(player, "side", 0) == side;
    return count;
}

void room_add_players(const struct app *app, struct view *view, const struct json *room)
{
    static const char *const side_names[] = {"First side", "Second side"};
    const struct json *players = json_get(room, "players");
    bool is_campaign = party_is_campaign(room);
    for (int side = 0; side < (is_campaign ? 1 : SIDE_COUNT); side++) {
        struct pane *pane = view_pane(view, PLACE_RIGHT, is_campaign ? "Party" : side_names[side]);
        JSON_EACH (player, players)
            if (json_get_int(player, "side", 0) == side)
                add_player(app, pane, player, json_count(players) <= MAX_PLAYERS_IN_DETAIL);
        if (count_side(room, side) == 0)
            pane_text(pane, STYLE_DIM, "Nobody yet. Invite a player, or add an AI.");
    }
}

static void on_seated(struct screen *screen, const struct json *result)
{
    (void)result;
    screen_close(screen);
}

static void add_ai(struct screen *screen, const struct choice *row)
{
    struct json *params = params_string("policy", row->id);
    json_add_integer(params, "side", row->number);
    screen_call_keyed(screen, "room.add_ai", params, on_seated);
}

static void add_policies(struct view *view, int side, const char *role)
{
    static const char *const policies[][2] = {{"tactical", "plays to win"},
                                              {"simple", "walks up and attacks"},
                                              {"random", "does anything at all"}};
    for (size_t i = 0; i < COUNT_OF(policies); i++) {
        struct choice *row = view_row(view, add_ai, "A %s %s", policies[i][0], role);
        row->number = side;
        choice_set_id(row, policies[i][0]);
        line_last_cell(&row->label);
        line_text(&row->label, STYLE_DIM, "%s", policies[i][1]);
    }
}

static void describe_ai(struct screen *screen, struct view *view)
{
    int side = json_get_int(party_me(screen->app), "side", 0);
    view->layout = LAYOUT_DIALOG;
    line_text(&view->title, STYLE_TITLE, "Add an AI player");
    add_policies(view, side == 0, "opponent");
    add_policies(view, side, "ally");
}

static void remove_player(struct screen *screen, const struct choice *row)
{
    screen_call(screen, "room.remove", params_string("name", row->id), on_seated);
}

static bool may_remove(const struct app *app, const struct json *player)
{
    return player != party_me(app) &&
           (party_is_host(app) || !json_get_boolean(player, "online", true));
}

static void describe_removal(struct screen *screen, struct view *view)
{
    view->layout = LAYOUT_DIALOG;
    line_text(&view->title, STYLE_TITLE, "Send someone out");
    view_row(view, screen_dismiss, "Nobody");
    JSON_EACH (player, json_get(mirror_room(app_mirror(screen->app)), "players")) {
        if (may_remove(screen->app, player)) {
            const char *name = json_get_string(player, "name", "");
            struct choice *row = view_row(view, remove_player, "%s", name);
            choice_set_id(row, name);
            add_state(&row->label, player);
        }
    }
}

static void open_ai(struct screen *screen, const struct choice *row)
{
    (void)row;
    static const struct screen_type type = {.describe = describe_ai};
    screen_open(screen->app, &type);
}

static void open_removal(struct screen *screen, const struct choice *row)
{
    (void)row;
    static const struct screen_type type = {.describe = describe_removal};
    screen_open(screen->app, &type);
}

static void switch_side(struct screen *screen, const struct choice *row)
{
    struct json *params = params_integer("room", row->number);
    json_add_integer(params, "side", json_get_int(party_me(screen->app), "side", 0) == 0);
    screen_call(screen, "room.join", params, NULL);
}

void room_add_seating(const struct app *app, struct view *view, const struct json *room)
{
    if (party_is_fixed(room))
        return;
    if (visit_plan(app)->kind == VISIT_JOIN || hosting_is_open(app))
        view_row(view, players_open_to_invite, "Invite a player")->key = 'i';
    else
        view_row(view, hosting_show, "Host for friends")->key = 'f';
    if (!party_is_campaign(room)) {
        struct choice *row = view_row(view, switch_side, "Switch sides");
        row->key = 's';
        row->number = json_get_integer(room, "room", 0);
        if (party_is_host(app))
            view_row(view, open_ai, "Add an AI player")->key = 'a';
    }
    bool can_remove = false;
    JSON_EACH (player, json_get(room, "players"))
        can_remove = can_remove || may_remove(app, player);
    if (can_remove)
        view_row(view, open_removal, "Send someone out");
}
