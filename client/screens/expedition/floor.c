/* Walking a floor of the dungeon. */
#include "client/screens/expedition/floor.h"

#include <stdlib.h>
#include <string.h>

#include "client/core/board.h"
#include "client/core/dialog.h"
#include "client/screens/expedition/parts.h"

enum {
    LANTERN_TILES = 6,
    LOG_LINES = 60,
    PLAIN_LOG_LINES = 8,
};

struct floor_screen {
    struct chat chat; /* first, for expedition_add_chat */
    struct spot aim;  /* of the last walk that was asked for */
};

static const struct floor_view *floor_of(const struct app *app)
{
    return &expedition_of(app)->floor;
}

/* A space while it is unseen, `#` a wall, `.` a room, and `,` a corridor. */
static char floor_tile(const struct floor_view *floor, int x, int y)
{
    bool is_inside = x >= 0 && x < FLOOR_WIDTH && y >= 0 && y < FLOOR_HEIGHT;
    return (char)(is_inside && floor->rows[y][x] != '\0' ? floor->rows[y][x] : ' ');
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

static void floor_walk_to(struct screen *screen, int x, int y)
{
    char tile = floor_tile(floor_of(screen->app), x, y);
    if (tile == ' ' || tile == '#')
        return;
    ((struct floor_screen *)screen->state)->aim = (struct spot){x, y};
    struct json *params = json_new_object();
    struct json *to = json_add_object(params, "to");
    json_add_integer(to, "x", x);
    json_add_integer(to, "y", y);
    screen_request(screen, "expedition.move", params, on_walked);
}

static void floor_step(struct screen *screen, int right, int down)
{
    struct spot from = floor_of(screen->app)->party;
    if (screen->calls != NULL)
        from = ((struct floor_screen *)screen->state)->aim;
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
    floor_walk_to(back_on_floor(screen), (int)(row->number % FLOOR_WIDTH),
                  (int)(row->number / FLOOR_WIDTH));
}

static void walk_to_goal(struct screen *screen, const struct choice *choice)
{
    ((struct floor_screen *)screen->state)->aim =
        (struct spot){-FLOOR_WIDTH, -FLOOR_HEIGHT}; /* not known yet */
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
    struct spot party = floor_of(app)->party;
    FOR_EACH (thing_view, thing, floor_of(app)->things, floor_of(app)->thing_count) {
        int x = thing->at.x;
        int y = thing->at.y;
        struct choice *row =
            view_row(view, walk_to_thing, "%s", thing->name != NULL ? thing->name : "");
        row->number = y * FLOOR_WIDTH + x;
        choice_set_verb(row, "walk there");
        line_cell(&row->label);
        add_direction(&row->label, x - party.x, y - party.y);
        if (thing->kind == THING_ENEMY) {
            line_text(&row->label, STYLE_ENEMY,
                      thing->is_awake ? "; giving chase" : "; can be ambushed");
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

static bool take_input(struct screen *screen, const struct view *view, struct board_input input)
{
    (void)view;
    if (input.kind == BOARD_STEP)
        floor_step(screen, input.at.x, input.at.y);
    else if (input.kind == BOARD_TAP)
        floor_walk_to(screen, input.at.x, input.at.y);
    return input.kind == BOARD_STEP || input.kind == BOARD_TAP;
}

static void add_board(const struct app *app, struct view *view)
{
    const struct floor_view *floor = floor_of(app);
    struct board *board = view_board(view, BOARD_OF_DUNGEON, FLOOR_WIDTH, FLOOR_HEIGHT);
    board->take_input = take_input;
    board->step_verb = "walk";
    board->light_radius = LANTERN_TILES;
    board->region_id = board_text(board, expedition_of(app)->area.id);
    board->terrains[0] = (struct board_terrain){.id = "wall", .blocks_movement = true};
    board->terrains[1] = (struct board_terrain){.id = "room"};
    board->terrains[2] = (struct board_terrain){.id = "corridor"};
    board->terrain_count = 3;
    for (struct position at = {0, 0}; at.y < board->height; at.y++) {
        for (at.x = 0; at.x < board->width; at.x++) {
            char tile = floor_tile(floor, at.x, at.y);
            board_tile(board, at)->terrain = tile == ' ' ? NULL
                                                         : &board->terrains[tile == '#'   ? 0
                                                                            : tile == '.' ? 1
                                                                                          : 2];
        }
    }
    FOR_EACH (thing_view, thing, floor->things, floor->thing_count) {
        REGION_APPEND(&board->memory, board->things, board->thing_count,
                      (struct board_thing){thing_kind_words[thing->kind],
                                           {thing->at.x, thing->at.y},
                                           thing->is_awake});
    }
    REGION_APPEND(&board->memory, board->things, board->thing_count,
                  (struct board_thing){"party", {floor->party.x, floor->party.y}, false});
}

static void describe(struct screen *screen, struct view *view)
{
    const struct app *app = screen->app;
    view->back_label = "menu";
    add_board(app, view);
    expedition_add_heading(app, view);
    line_text(&view->status, STYLE_NORMAL, " · encounter %d%%",
              expedition_of(app)->encounter_percent);
    expedition_add_members(app, view, PLACE_RIGHT);
    struct pane *party = view->panes[view->pane_count - 1];
    pane_line(party);
    expedition_add_haul(pane_text(party, STYLE_DIM, "Carrying "), &expedition_me(app)->haul);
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
    navigate(screen->app, (struct navigation){.to = TO_GAME_MENU});
}

static void describe_menu(struct screen *screen, struct view *view)
{
    (void)screen;
    view->layout = LAYOUT_DIALOG;
    line_text(&view->title, STYLE_TITLE, "Expedition");
    view_row(view, screen_dismiss, "Back to the dungeon");
    view_row(view, open_game_menu, "Settings and more");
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
    return expedition_of(screen->app)->state == EXPEDITION_FIGHTING;
}

const struct screen_type expedition_floor_screen = {
    .state_size = sizeof(struct floor_screen),
    .help =
        "Anyone in the party can walk it, a step at a time or straight to a place. The top line "
        "has the chance that the next step meets a random group. Walk onto a thing to use it, and "
        "onto an enemy to ambush it.",
    .describe = describe,
    .back = floor_open_menu,
    .busy = is_fighting,
    .notified = notified,
    .reconnected = expedition_fetch_chat,
    .destroy = expedition_destroy_chat,
};
