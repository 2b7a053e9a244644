/* Who is in the room, and the rows that change who is. */
#include "client/screens/arena/my_room.h"
#include "client/screens/arena/players.h"
#include "client/screens/arena/room.h"
#include "client/screens/entrance/hosting.h"
#include "client/screens/entrance/stay.h"
#include "client/screens/glossary/glossary.h"
#include "client/screens/glossary/illustrations.h"
#include "common/json/json.h"

enum {
    SIDE_COUNT = 2,
    MAX_PLAYERS_IN_DETAIL = 4, /* beyond it, the golems would crowd out the players */
};

static void add_state(struct line *line, const struct room_player_view *player)
{
    line_last_cell(line);
    if (!player->is_online && player->ai == NULL)
        line_text(line, STYLE_BAD, "✗ offline");
    else if (player->is_fighting)
        line_text(line, STYLE_ACCENT, "fighting");
    else if (player->is_ready)
        line_text(line, STYLE_GOOD, "✓ ready");
    else
        line_text(line, STYLE_WARNING, "not ready");
}

/* The colour that the player's golems will wear. */
static int trim_of(const struct app *app, const struct room_player_view *player)
{
    int seat = 0;
    for (const struct room_player_view *other = app_room(app)->players; other < player; other++)
        seat += other->side == player->side;
    return seat % TRIM_RIVALS + (player->side == my_room_me(app)->side ? 0 : TRIM_RIVALS);
}

static void add_player(const struct app *app, struct pane *pane,
                       const struct room_player_view *player, bool in_detail)
{
    struct line *line = pane_text(pane, STYLE_STRONG, "%s", player->name);
    if (player->ai != NULL)
        line_text(line, STYLE_DIM, " (%s AI)", player->ai);
    else if (player == my_room_me(app) && my_room_has_company(app))
        line_text(line, STYLE_DIM, " (you)");
    if (app_room(app)->player_count > 1)
        add_state(line, player);
    FOR_EACH (room_golem_view, golem, player->golems, in_detail ? player->golem_count : 0) {
        line = pane_line(pane);
        line->depth = 1;
        line_symbol(line, glossary_form_style(app, golem->form), "● ");
        line_text(line, STYLE_NORMAL, "%s", golem->name);
        line_cell(line);
        line_text(line, STYLE_DIM, "%s", glossary_job(app, golem->job));
        line_last_cell(line);
        line_text(line, STYLE_DIM, "level %d",
                  terms_are_binding(&app_room(app)->terms)
                      ? app_content(app)->tuning.versus.ranked_level
                      : golem->level);
        line_set_look(line, golem_look(app, golem->form, golem->job, trim_of(app, player)).text);
    }
}

static int count_side(const struct room_view *room, int side)
{
    int count = 0;
    FOR_EACH (room_player_view, player, room->players, room->player_count)
        count += player->side == side;
    return count;
}

static void add_vacancy(const struct room_view *room, struct pane *pane)
{
    for (int i = 0; i < room->invited.count; i++) {
        struct line *line = pane_text(pane, STYLE_STRONG, "%s", room->invited.words[i]);
        line_last_cell(line);
        line_text(line, STYLE_WARNING, "invited");
    }
    if (room->invited.count == 0)
        pane_text(pane, STYLE_DIM, "Nobody yet. Invite a player, or add an AI.");
}

/* Whether the players' best golems differ in level. */
static bool is_uneven(const struct room_view *room)
{
    int first = 0;
    FOR_EACH (room_player_view, player, room->players, room->player_count) {
        int best = 0;
        FOR_EACH (room_golem_view, golem, player->golems, player->golem_count)
            best = golem->level > best ? golem->level : best;
        first = first == 0 ? best : first;
        if (best != 0 && best != first)
            return true;
    }
    return false;
}

void room_add_players(const struct app *app, struct view *view, const struct room_view *room)
{
    static const char *const side_names[] = {"First side", "Second side"};
    bool is_campaign = room->terms.mode == MODE_CAMPAIGN;
    for (int side = 0; side < (is_campaign ? 1 : SIDE_COUNT); side++) {
        struct pane *pane = view_pane(view, PLACE_RIGHT, is_campaign ? "Party" : side_names[side]);
        pane->leads = true;
        FOR_EACH (room_player_view, player, room->players, room->player_count)
            if (player->side == side)
                add_player(app, pane, player, room->player_count <= MAX_PLAYERS_IN_DETAIL);
        if (count_side(room, side) == 0)
            add_vacancy(room, pane);
        if (!is_campaign && side == SIDE_COUNT - 1 && !terms_are_binding(&room->terms) &&
            is_uneven(room))
            pane_text(pane, STYLE_DIM, "Levels are evened out for the battle.");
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
                                              {"master", "thinks a round ahead"},
                                              {"greedy", "takes the first good thing"},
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
    int side = my_room_me(screen->app)->side;
    view->layout = LAYOUT_DIALOG;
    line_text(&view->title, STYLE_TITLE, "Add an AI player");
    add_policies(view, side == 0, "opponent");
    add_policies(view, side, "ally");
}

static void remove_player(struct screen *screen, const struct choice *row)
{
    screen_call(screen, "room.remove", params_string("name", row->id), on_seated);
}

static bool may_remove(const struct app *app, const struct room_player_view *player)
{
    return player != my_room_me(app) && (my_room_is_host(app) || !player->is_online);
}

static void describe_removal(struct screen *screen, struct view *view)
{
    view->layout = LAYOUT_DIALOG;
    line_text(&view->title, STYLE_TITLE, "Send someone out");
    view_row(view, screen_dismiss, "Nobody");
    const struct room_view *room = app_room(screen->app);
    FOR_EACH (room_player_view, player, room ? room->players : NULL,
              room ? room->player_count : 0) {
        if (may_remove(screen->app, player)) {
            const char *name = player->name;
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
    json_add_integer(params, "side", my_room_me(screen->app)->side == 0);
    screen_call(screen, "room.join", params, NULL);
}

void room_add_seating(const struct app *app, struct view *view, const struct room_view *room)
{
    if (terms_are_binding(&room->terms))
        return;
    if (stay_plan(app)->kind == STAY_JOIN || hosting_is_open(app))
        view_row(view, players_open_to_invite, "Invite someone online")->key = 'i';
    else
        view_row(view, hosting_show, "Host for friends")->key = 'f';
    if (room->terms.mode != MODE_CAMPAIGN) {
        struct choice *row = view_row(view, switch_side, "Switch sides");
        row->key = 's';
        row->number = room->room;
        if (my_room_is_host(app))
            view_row(view, open_ai, "Add an AI player")->key = 'a';
    }
    bool can_remove = false;
    FOR_EACH (room_player_view, player, room->players, room->player_count)
        can_remove = can_remove || may_remove(app, player);
    if (can_remove)
        view_row(view, open_removal, "Send someone out");
}
