/* A floor of the dungeon, and the ways on across it. */
#include "client/screens/expedition/floor.h"

#include <string.h>

#include "client/core/board.h"
#include "client/core/dialog.h"
#include "client/screens/entrance/share.h"
#include "client/screens/expedition/parts.h"
#include "common/art/looks.h"

enum {
    LANTERN_TILES = 16,
    LOG_LINES = 60,
    PLAIN_LOG_LINES = 8,
};

static const char *const lanes[FLOOR_LANES] = {"north", "middle", "south"};

struct floor_screen {
    struct chat chat; /* first, for expedition_add_chat */
    int offer_step;   /* of the last offer that opened by itself */
    struct spot fork; /* where the party stood when the ways on were last listed */
    int fights;       /* and how many it had won */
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

/* A friend may have been quicker, and the party have met something. That is no mistake. */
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
    struct json *params = json_new_object();
    struct json *to = json_add_object(params, "to");
    json_add_integer(to, "x", x);
    json_add_integer(to, "y", y);
    screen_request(screen, "expedition.move", params, on_walked);
}

static void walk_to_thing(struct screen *screen, const struct choice *row)
{
    const struct thing_view *thing = row->subject;
    floor_walk_to(screen, thing->at.x, thing->at.y);
}

static void explore(struct screen *screen, const struct choice *choice)
{
    (void)choice;
    screen_request(screen, "expedition.move", params_string("goal", "explore"), on_walked);
}

/* A word for the map, or NULL for what its sign says well enough. */
static const char *word_for(const struct thing_view *thing)
{
    static const char *const words[THING_KIND_COUNT] = {
        [THING_CHEST] = "chest", [THING_ENEMY] = "fight",   [THING_ELITE] = "elite",
        [THING_REST] = "rest",   [THING_SHRINE] = "shrine", [THING_MERCHANT] = "shop",
        [THING_EVENT] = "event", [THING_LAIR] = "lair"};
    return words[thing->kind];
}

static bool is_under_guard(const struct floor_view *floor, const struct thing_view *thing)
{
    FOR_EACH (thing_view, other, floor->things, floor->thing_count)
        if (other > thing && spot_equal(other->at, thing->at))
            return true;
    return false;
}

static bool guards_stairs(const struct floor_view *floor, const struct thing_view *thing)
{
    FOR_EACH (thing_view, other, floor->things, floor->thing_count)
        if (other->kind == THING_STAIRS && spot_equal(other->at, thing->at))
            return thing->kind == THING_LAIR;
    return false;
}

/* Where another of the next rooms has the same name, its lane; otherwise NULL. */
static const char *lane_of_twin(const struct floor_view *floor, const struct thing_view *thing)
{
    bool has_twin = false;
    FOR_EACH (thing_view, other, floor->things, floor->thing_count)
        has_twin |= other != thing && other->is_next && other->name != NULL &&
                    thing->name != NULL && strcmp(other->name, thing->name) == 0;
    for (int lane = 0; has_twin && lane < FLOOR_LANES; lane++)
        if (floor_room_centre(1, lane).y == thing->at.y)
            return lanes[lane];
    return NULL;
}

static void add_way(const struct app *app, const struct thing_view *thing, struct view *view)
{
    struct choice *row = view_row(view, walk_to_thing, "%s", "");
    row->number = thing->at.y * FLOOR_WIDTH + thing->at.x;
    row->subject = (void *)thing;
    choice_set_verb(row, "go");
    line_title(&row->label, STYLE_NORMAL, thing->name != NULL ? thing->name : "");
    const char *lane = lane_of_twin(floor_of(app), thing);
    if (lane != NULL)
        line_text(&row->label, STYLE_DIM, " (%s)", lane);
    line_set_look(&row->label,
                  look_of(app_art(app), "thing", thing_kind_words[thing->kind], NULL).text);
    if (thing->detail != NULL && app_has_tall_rows(app)) {
        line_cell(&row->label);
        line_text(&row->label, STYLE_ACCENT, "%s", thing->detail);
    }
    bool is_boss = guards_stairs(floor_of(app), thing);
    if (is_boss || (word_for(thing) != NULL && thing->kind != THING_CHEST)) {
        line_last_cell(&row->label);
        line_text(&row->label, is_boss || thing->kind == THING_ELITE ? STYLE_ENEMY : STYLE_DIM,
                  "%s", is_boss ? "boss" : word_for(thing));
    }
}

static void add_exit(const struct app *app, enum thing_kind kind, struct view *view)
{
    const struct floor_view *floor = floor_of(app);
    FOR_EACH (thing_view, thing, floor->things, floor->thing_count)
        if (thing->is_next && thing->kind == kind && !is_under_guard(floor, thing))
            add_way(app, thing, view);
}

/* From the top of the map down, but what there is to pick up comes before the exits. Of those, the
 * way home leads once the run is won. */
static void add_ways(const struct app *app, struct view *view)
{
    const struct floor_view *floor = floor_of(app);
    for (int y = 0; y < FLOOR_HEIGHT; y++) {
        FOR_EACH (thing_view, thing, floor->things, floor->thing_count)
            if (thing->is_next && thing->at.y == y && thing->kind > THING_WAY_HOME)
                add_way(app, thing, view);
    }
    bool is_won = expedition_of(app)->is_won;
    add_exit(app, is_won ? THING_WAY_HOME : THING_STAIRS, view);
    add_exit(app, is_won ? THING_STAIRS : THING_WAY_HOME, view);
}

static bool sees_stairs(const struct floor_view *floor)
{
    FOR_EACH (thing_view, thing, floor->things, floor->thing_count)
        if (thing->kind == THING_STAIRS)
            return true;
    return false;
}

static void add_rows(const struct app *app, struct view *view)
{
    const struct expedition_view *expedition = expedition_of(app);
    line_text(&view->list_title, STYLE_TITLE, "Which way?");
    if (expedition->state == EXPEDITION_FIGHTING) {
        view_link(view, TO_SPECTATE, expedition->battle, "Join the fight");
        return;
    }
    if (expedition->has_offer)
        view_row(view, expedition_open_offer, "First: %s", expedition->offer.name);
    add_ways(app, view);
    if (!sees_stairs(floor_of(app)))
        view_row(view, explore, "Explore");
}

/* Without the map, this is the only way to know what lies beyond the next rooms. */
static void add_rooms_ahead(const struct floor_view *floor, struct pane *pane)
{
    for (int column = 1; column <= FLOOR_COLUMNS; column++) {
        struct line *line = NULL;
        for (int lane = 0; lane < FLOOR_LANES; lane++) {
            FOR_EACH (thing_view, thing, floor->things, floor->thing_count) {
                if (!spot_equal(thing->at, floor_room_centre(column, lane)))
                    continue;
                line = line != NULL ? line : pane_text(pane, STYLE_NORMAL, "Rooms %d:", column);
                line_text(line, STYLE_NORMAL, " %s, %s.", lanes[lane],
                          word_for(thing) != NULL ? word_for(thing) : "lair");
            }
        }
    }
}

static void explain(struct screen *screen, const struct choice *row, struct view *view)
{
    const struct thing_view *thing = row->subject;
    if (thing == NULL || view->board == NULL)
        return;
    view->board->has_cursor = true;
    view->board->cursor = (struct position){thing->at.x, thing->at.y};
    if (thing->detail != NULL && !app_has_tall_rows(screen->app))
        pane_text(view_pane(view, PLACE_LEFT, NULL), STYLE_ACCENT, "%s", thing->detail);
}

static bool take_input(struct screen *screen, const struct view *view, struct board_input input)
{
    (void)view;
    if (input.kind == BOARD_TAP)
        floor_walk_to(screen, input.at.x, input.at.y);
    return input.kind == BOARD_TAP;
}

/* A floor whose rooms are all in lanes leaves the edges of the grid unused. */
static struct spot extent_of(const struct floor_view *floor)
{
    struct spot last = floor_room_centre(FLOOR_EXIT_COLUMN, FLOOR_LANES - 1);
    struct spot size = {last.x + 4, last.y + 3};
    for (int tile = 0; tile < FLOOR_WIDTH * FLOOR_HEIGHT; tile++) {
        struct spot at = {tile % FLOOR_WIDTH, tile / FLOOR_WIDTH};
        if (floor_tile(floor, at.x, at.y) != ' ' && (at.x >= size.x || at.y >= size.y))
            return (struct spot){FLOOR_WIDTH, FLOOR_HEIGHT};
    }
    return size;
}

static void add_board(const struct app *app, struct view *view)
{
    const struct floor_view *floor = floor_of(app);
    struct spot size = extent_of(floor);
    struct board *board = view_board(view, BOARD_OF_DUNGEON, size.x, size.y);
    board->take_input = take_input;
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
                                           guards_stairs(floor, thing) ? "boss" : word_for(thing)});
    }
    REGION_APPEND(&board->memory, board->things, board->thing_count,
                  (struct board_thing){"party", {floor->party.x, floor->party.y}, NULL});
}

static void describe(struct screen *screen, struct view *view)
{
    const struct app *app = screen->app;
    view->back_label = "menu";
    add_board(app, view);
    expedition_add_heading(app, view);
    expedition_add_members(app, view, PLACE_RIGHT);
    struct pane *party = view->panes[view->pane_count - 1];
    pane_line(party);
    expedition_add_haul(pane_text(party, STYLE_DIM, "Carrying "), &expedition_me(app)->haul);
    expedition_add_log(app, view_pane(view, PLACE_BOTTOM, NULL),
                       app_is_plain(app) ? PLAIN_LOG_LINES : LOG_LINES);
    if (app_is_plain(app))
        add_rooms_ahead(floor_of(app), view_pane(view, PLACE_TOP, NULL));
    struct floor_screen *state = screen->state;
    if (!spot_equal(state->fork, floor_of(app)->party) ||
        state->fights != expedition_of(app)->tally.fights) {
        /* The row that was chosen at the last fork means something else at this one. */
        state->fork = floor_of(app)->party;
        state->fights = expedition_of(app)->tally.fights;
        screen_put_cursor(screen, 0);
    }
    add_rows(app, view);
    view_key(view, 'r', "relics", expedition_open_relics);
    view_key(view, 'i', "supplies", expedition_open_supplies);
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
    const char *code = expedition_of(screen->app)->code;
    view->layout = LAYOUT_DIALOG;
    line_text(&view->title, STYLE_TITLE, "Expedition");
    view_row(view, screen_dismiss, "Back to the dungeon");
    view_row(view, open_game_menu, "Settings and more");
    struct pane *pane = view_pane(view, PLACE_BOTTOM, NULL);
    pane_text(pane, STYLE_DIM, "You can quit at any time: the expedition waits for you.");
    if (code != NULL && share_is_possible(screen->app)) {
        pane_text(pane, STYLE_DIM, "A friend can still join, with the code %s.", code);
        view_row(view, share_room, "Invite a friend");
    }
    view_row(view, ask_abandon, "Give up the expedition");
}

void floor_open_menu(struct screen *screen)
{
    static const struct screen_type type = {.describe = describe_menu};
    screen_open(screen->app, &type);
}

void floor_follow(struct app *app)
{
    struct screen *floor = screen_find(app, &expedition_floor_screen);
    if (floor != NULL)
        expedition_follow_offer(app, &((struct floor_screen *)floor->state)->offer_step);
    expedition_follow_prompt(app);
}

static void notified(struct screen *screen, const char *method, const struct json *params)
{
    expedition_hear_chat(screen, method, params);
    if (strcmp(method, "chat.message") == 0)
        floor_follow(screen->app); /* it may have waited for this line to be typed */
}

static bool is_fighting(const struct screen *screen)
{
    return expedition_of(screen->app)->state == EXPEDITION_FIGHTING;
}

const struct screen_type expedition_floor_screen = {
    .state_size = sizeof(struct floor_screen),
    .help =
        "Choose a room. To enter it is to meet what it holds, and closes the other ways, so look "
        "ahead: the passages show which rooms lead to which. Anyone in the party can choose. "
        "Wandering packs may find you on the way.",
    .explain = explain,
    .describe = describe,
    .back = floor_open_menu,
    .busy = is_fighting,
    .notified = notified,
    .reconnected = expedition_fetch_chat,
    .destroy = expedition_destroy_chat,
};
