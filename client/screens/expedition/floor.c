/* Walking a floor of the dungeon. */
#include "client/screens/expedition/floor.h"

#include <stdlib.h>
#include <string.h>

#include "client/core/dialog.h"
#include "client/link/link.h"
#include "client/screens/expedition/party.h"

enum {
    MAX_SIDE = 256, /* so that a row's number can hold a tile */
    LOG_LINES = 60,
    PLAIN_LOG_LINES = 8,
    DIRECTION_COLUMN = 26,
};

struct spot {
    int x, y;
};

struct floor {
    struct chat chat; /* first, for expedition_add_chat */
    struct spot aim;  /* of the last walk that was asked for */
};

static const struct json *floor_of(const struct app *app)
{
    return json_get(expedition_of(app), "floor");
}

static int coordinate(const struct json *place, const char *axis)
{
    int value = json_get_int(place, axis, 0);
    return value >= 0 && value < MAX_SIDE ? value : 0;
}

char floor_tile(const struct json *floor, int x, int y)
{
    const char *row = y >= 0 ? json_string(json_at(json_get(floor, "rows"), (size_t)y), "") : "";
    return (char)(x >= 0 && strnlen(row, (size_t)x + 1) > (size_t)x ? row[x] : ' ');
}

/* A held key sends steps that arrive after something has stopped the party. They are no mistake. */
static void on_walked(struct screen *screen, const struct link_reply *reply)
{
    if (reply->result != NULL)
        return;
    if (strcmp(reply->reason, "wrong_moment") == 0)
        expedition_follow_prompt(screen->app);
    else
        app_notice(screen->app, STYLE_WARNING, "%s", reply->message);
}

void floor_walk_to(struct screen *screen, int x, int y)
{
    char tile = floor_tile(floor_of(screen->app), x, y);
    if (tile == ' ' || tile == '#')
        return;
    ((struct floor *)screen->state)->aim = (struct spot){x, y};
    struct json *params = json_new_object();
    struct json *to = json_add_object(params, "to");
    json_add_integer(to, "x", x);
    json_add_integer(to, "y", y);
    screen_request(screen, "expedition.move", params, on_walked);
}

void floor_step(struct screen *screen, int right, int down)
{
    const struct json *party = json_get(floor_of(screen->app), "party");
    struct spot from = {coordinate(party, "x"), coordinate(party, "y")};
    if (screen->calls != NULL)
        from = ((struct floor *)screen->state)->aim;
    floor_walk_to(screen, from.x + right, from.y + down);
}

static struct screen *back_on_floor(struct screen *screen)
{
    struct screen *floor = screen_find(screen->app, &expedition_floor_screen);
    screen_reveal(floor);
    return floor;
}

static void walk_to_thing(struct screen *screen, const struct choice *row)
{
    floor_walk_to(back_on_floor(screen), (int)(row->number % MAX_SIDE),
                  (int)(row->number / MAX_SIDE));
}

static void walk_to_goal(struct screen *screen, const struct choice *choice)
{
    ((struct floor *)screen->state)->aim = (struct spot){-MAX_SIDE, -MAX_SIDE}; /* not known yet */
    screen_request(screen, "expedition.move", params_string("goal", choice->id), on_walked);
}

static void add_direction(struct line *line, int east, int south)
{
    if (east == 0 && south == 0)
        line_text(line, STYLE_DIM, "here");
    if (south != 0) {
        line_text(line, STYLE_DIM, "%d %s%s", abs(south), south > 0 ? "south" : "north",
                  east != 0 ? ", " : "");
    }
    if (east != 0)
        line_text(line, STYLE_DIM, "%d %s", abs(east), east > 0 ? "east" : "west");
}

static void add_things(const struct app *app, struct view *view)
{
    const struct json *party = json_get(floor_of(app), "party");
    JSON_EACH (thing, json_get(floor_of(app), "things")) {
        int x = coordinate(thing, "x");
        int y = coordinate(thing, "y");
        struct choice *row =
            view_row(view, walk_to_thing, "%s", json_get_string(thing, "name", ""));
        row->number = y * MAX_SIDE + x;
        choice_set_verb(row, "walk there");
        line_column(&row->label, DIRECTION_COLUMN);
        add_direction(&row->label, x - coordinate(party, "x"), y - coordinate(party, "y"));
        if (strcmp(json_get_string(thing, "kind", ""), "enemy") == 0) {
            line_text(&row->label, STYLE_ENEMY,
                      json_get_boolean(thing, "awake", false) ? "; giving chase"
                                                              : "; can be ambushed");
        }
    }
}

static void describe_things(struct screen *screen, struct view *view)
{
    view->layout = LAYOUT_DIALOG;
    line_text(&view->title, STYLE_TITLE, "Go to");
    add_things(screen->app, view);
    if (view->rows.count == 0) {
        pane_text(view_pane(view, PLACE_TOP, NULL), STYLE_DIM,
                  "You have seen nothing here yet. Explore.");
    }
}

static void open_things(struct screen *screen, const struct choice *key)
{
    (void)key;
    static const struct screen_type type = {.describe = describe_things};
    screen_open(screen->app, &type);
}

static void describe(struct screen *screen, struct view *view)
{
    const struct app *app = screen->app;
    view->back_label = "menu";
    expedition_add_heading(app, view);
    line_text(&view->status, STYLE_NORMAL, " · encounter %d%%",
              json_get_int(expedition_of(app), "encounter_percent", 0));
    expedition_add_members(app, view, PLACE_RIGHT);
    struct pane *party = view->panes[view->pane_count - 1];
    pane_line(party);
    expedition_add_haul(pane_text(party, STYLE_DIM, "Carrying "), expedition_me(app));
    expedition_add_log(app, view_pane(view, PLACE_BOTTOM, NULL),
                       app_is_plain(app) ? PLAIN_LOG_LINES : LOG_LINES);

    add_things(app, view);
    line_text(&view->list_title, STYLE_TITLE, view->rows.count > 0 ? "Walk to" : "");
    choice_set_id(view_key(view, 'e', "explore", walk_to_goal), "explore");
    choice_set_id(view_key(view, '>', "stairs", walk_to_goal), "stairs");
    choice_set_id(view_key(view, '<', "home", walk_to_goal), "home");
    view_key(view, 'i', "supplies", expedition_open_supplies);
    if (!app_is_plain(app))
        view_key(view, 'v', "go to", open_things);
    expedition_add_chat(screen, view);
    view_key(view, 'g', "quests", expedition_open_quests);
}

static void abandon(struct screen *screen)
{
    screen_call(screen, "expedition.leave", NULL, NULL);
}

static void ask_abandon(struct screen *screen, const struct choice *row)
{
    (void)row;
    dialog_confirm(screen, "Give up", abandon,
                   "All that you carry stays here, in a tombstone. To keep it, take the way home.");
}

static void open_game_menu(struct screen *screen, const struct choice *row)
{
    screen_dismiss(screen, row);
    app_routes(screen->app)->leave_page(screen);
}

static void describe_menu(struct screen *screen, struct view *view)
{
    (void)screen;
    view->layout = LAYOUT_DIALOG;
    line_text(&view->title, STYLE_TITLE, "Expedition");
    view_row(view, screen_dismiss, "Back to the dungeon");
    view_row(view, open_game_menu, "Settings and quitting");
    view_row(view, ask_abandon, "Give up the expedition");
    pane_text(view_pane(view, PLACE_BOTTOM, NULL), STYLE_DIM,
              "You can quit at any time: the expedition waits for you.");
}

void floor_open_menu(struct screen *screen)
{
    static const struct screen_type type = {.describe = describe_menu};
    screen_open(screen->app, &type);
}

static void notified(struct screen *screen, const char *method, const struct json *params)
{
    expedition_hear_chat(screen, method, params);
    if (strcmp(method, "chat.message") == 0)
        expedition_follow_prompt(screen->app); /* it may have waited for this line to be typed */
}

static bool is_fighting(const struct screen *screen)
{
    return expedition_is(screen->app, "fighting");
}

const struct screen_type expedition_floor_screen = {
    .state_size = sizeof(struct floor),
    .help =
        "Anyone in the party can walk it, a step at a time or straight to a place. The top line "
        "has the chance that the next step meets a random group. Walk onto a thing to use it, and "
        "onto an enemy to ambush it.\n\n"
        "On the map: @ the party, > stairs, < the way home, $ a chest, ? a curio, † a "
        "tombstone, e an enemy, E one that gives chase, & a lair.",
    .describe = describe,
    .back = floor_open_menu,
    .busy = is_fighting,
    .notified = notified,
    .reconnected = expedition_fetch_chat,
    .destroy = expedition_destroy_chat,
};
