/* The dungeon's map, with the view's panes around it. */
#include "client/frontends/curses/dungeon.h"

#include <math.h>
#include <string.h>

#include "client/core/staging.h"
#include "client/frontends/curses/pixels.h"
#include "client/frontends/curses/theme.h"
#include "client/frontends/curses/widgets.h"
#include "common/rules/battle/numbers.h"

enum {
    PARTY_MIN_WIDTH = 30,
    PARTY_SPARE_ROWS = 3, /* its frame, and a line that wraps */
    WAYS_HEIGHT = 7,
    WAYS_MIN_WIDTH = 50,
    COLOUR_FOG = 232,
    COLOUR_ROOM = 237,
    COLOUR_GRIT = 241,
    COLOUR_PASSAGE = 187,
    LIGHT_RINGS = 4,
    CLOSE_UP_MIN_ROWS = 12,
    CLOSE_UP_LARGE_ROWS = 20,
    CLOSE_UP_MAX_TILES = 21,
};

static const struct {
    const char *kind;
    const char *symbol;
    struct ink ink;
} things[] = {
    {"stairs", ">", {123, INK_KEEP, INK_BOLD}},
    {"way_home", "<", {120, INK_KEEP, INK_BOLD}},
    {"chest", "$", {220, INK_KEEP, INK_BOLD}},
    {"tombstone", "†", {255, INK_KEEP, INK_BOLD}},
    {"curio", "?", {213, INK_KEEP, INK_BOLD}},
    {"enemy", "e", {210, INK_KEEP, INK_BOLD}},
    {"lair", "&", {201, INK_KEEP, INK_BOLD}},
    {"elite", "E", {203, INK_KEEP, INK_BOLD}},
    {"rest", "+", {120, INK_KEEP, INK_BOLD}},
    {"shrine", "*", {177, INK_KEEP, INK_BOLD}},
    {"merchant", "%", {220, INK_KEEP, INK_BOLD}},
    {"event", "!", {123, INK_KEEP, INK_BOLD}},
    {"party", "@", {231, COLOUR_FOG, INK_BOLD | INK_REVERSE}},
};

/* The area's own colour of that name, as the party's lamp shows it from so far away. */
static uint32_t lit_colour(const struct board *board, const struct canvas *canvas, const char *name,
                           double share_of_reach)
{
    struct look region = look_of(canvas->art, "region", board->region_id, "cellars");
    struct colour colour = art_colour(canvas->art, region.text, name);
    double distance = fmin(round(share_of_reach * LIGHT_RINGS) / LIGHT_RINGS, 1);
    colour = colour_mix(colour, COLOUR(0xffd98a), 0.3 * (1 - distance));
    return pixels_ink(colour_darken(colour, 0.3 + 0.25 * distance));
}

static void draw_symbol(struct canvas *canvas, struct rect tile, struct ink ink, const char *symbol)
{
    canvas_fill(canvas, tile, ink, " ");
    canvas_text(canvas, tile.x + tile.width / 2, tile.y + tile.height / 2, 1, ink, symbol);
}

static bool is_open(const struct board *board, int x, int y)
{
    const struct board_tile *tile = board_tile(board, (struct position){x, y});
    return tile != NULL && tile->terrain != NULL && !tile->terrain->blocks_movement;
}

/* A passage is a line, so that the eye can follow a route. */
static void draw_passage(const struct board *board, struct position at, struct canvas *canvas,
                         struct rect cells, struct ink ink)
{
    /* By a bit each for north, south, west and east. */
    static const char *const joints[] = {"─", "│", "│", "│", "─", "┘", "┐", "┤",
                                         "─", "└", "┌", "├", "─", "┴", "┬", "┼"};
    bool north = is_open(board, at.x, at.y - 1), south = is_open(board, at.x, at.y + 1);
    bool west = is_open(board, at.x - 1, at.y), east = is_open(board, at.x + 1, at.y);
    struct point middle = {cells.x + cells.width / 2, cells.y + cells.height / 2};
    draw_symbol(canvas, cells, ink, joints[north + 2 * south + 4 * west + 8 * east]);
    for (int x = cells.x; x < cells.x + cells.width; x++)
        if (x < middle.x ? west : x > middle.x && east)
            canvas_text(canvas, x, middle.y, 1, ink, "─");
    for (int y = cells.y; y < cells.y + cells.height; y++)
        if (y < middle.y ? north : y > middle.y && south)
            canvas_text(canvas, middle.x, y, 1, ink, "│");
}

static void draw_tile(const struct board *board, struct position at, struct canvas *canvas,
                      struct rect cells)
{
    struct position party = board->things[board->thing_count - 1].at;
    /* A cell is about twice as tall as it is wide, so this looks round. */
    double distance = hypot(at.x - party.x, 2 * (at.y - party.y)) / board->light_radius;
    if (!is_open(board, at.x, at.y)) {
        canvas_fill(canvas, cells, (struct ink){.background = COLOUR_FOG}, " ");
    } else if (strcmp(board_tile(board, at)->terrain->id, "room") != 0) {
        draw_passage(board, at, canvas, cells, (struct ink){COLOUR_PASSAGE, COLOUR_FOG, 0});
    } else {
        uint32_t ground =
            canvas->art ? lit_colour(board, canvas, "ground-", distance) : COLOUR_ROOM;
        draw_symbol(canvas, cells, (struct ink){COLOUR_GRIT, ground, 0}, ".");
    }
}

static void draw_floor(const struct board *board, const struct board_layout *layout,
                       struct canvas *canvas)
{
    for (struct position at = {0, 0}; at.y < board->height; at.y++)
        for (at.x = 0; at.x < board->width; at.x++)
            draw_tile(board, at, canvas, board_layout_tile(layout, at));
    for (int index = 0; index < board->thing_count; index++) {
        const struct board_thing *thing = &board->things[index];
        for (size_t kind = 0; kind < COUNT_OF(things); kind++) {
            if (strcmp(thing->kind, things[kind].kind) != 0)
                continue;
            struct rect tile = board_layout_tile(layout, thing->at);
            struct ink ink = things[kind].ink;
            if (board->has_cursor && position_equal(board->cursor, thing->at))
                ink = (struct ink){COLOUR_FOG, ink.foreground, INK_BOLD};
            draw_symbol(canvas, tile, ink, things[kind].symbol);
            int length = thing->word != NULL ? (int)strlen(thing->word) : 0;
            if (length > 0)
                canvas_text(canvas, tile.x + tile.width / 2 - length / 2, tile.y + tile.height,
                            length, ink, thing->word);
        }
    }
}

/* The room that is highlighted, or else the party's, in sprites. */
static void draw_close_up(const struct board *board, struct canvas *canvas, struct rect area)
{
    int side = area.height >= CLOSE_UP_LARGE_ROWS ? ART_SMALLEST_DRAWN_PIXELS : ART_TINY_PIXELS;
    struct ground whole = {0};
    staging_ground(canvas->art, board, &whole);
    struct ground near = whole;
    near.width = area.width / side < CLOSE_UP_MAX_TILES ? area.width / side : CLOSE_UP_MAX_TILES;
    near.height =
        2 * area.height / side < CLOSE_UP_MAX_TILES ? 2 * area.height / side : CLOSE_UP_MAX_TILES;
    struct position middle =
        board->has_cursor ? board->cursor : board->things[board->thing_count - 1].at;
    struct position corner = {middle.x - near.width / 2, middle.y - near.height / 2};
    for (int index = 0; index < near.width * near.height; index++) {
        struct position at = {corner.x + index % near.width, corner.y + index / near.width};
        near.tiles[index] =
            board_tile(board, at) ? whole.tiles[at.y * board->width + at.x] : GROUND_UNSEEN;
    }
    for (int index = 0; index < board->thing_count; index++) {
        const struct board_thing *thing = &board->things[index];
        ground_place(&near, look_of(canvas->art, "thing", thing->kind, NULL),
                     thing->at.x - corner.x, thing->at.y - corner.y, 100);
    }
    const struct image *image = ground_draw(canvas->art, &near, side);
    pixels_draw(canvas, area.x + (area.width - image->width) / 2, area.y, image);
}

static const struct pane *find_pane(const struct view *view, enum place place, int skipped)
{
    for (size_t index = 0; index < view->pane_count; index++)
        if (view->panes[index]->place == place && skipped-- == 0)
            return view->panes[index];
    return NULL;
}

/* Beside the map is the party, then the chat if there is one, and then the log. */
static void draw_side(const struct view *view, struct canvas *canvas, struct rect side)
{
    const struct pane *party = find_pane(view, PLACE_RIGHT, 0);
    const struct pane *below[] = {find_pane(view, PLACE_RIGHT, 1),
                                  find_pane(view, PLACE_BOTTOM, 0)};
    struct rect box = side;
    box.height = lesser((int)party->line_count + PARTY_SPARE_ROWS, side.height * 3 / 5);
    widget_pane(canvas, box, party);
    for (size_t index = 0; index < COUNT_OF(below); index++) {
        if (below[index] == NULL)
            continue;
        box.y += box.height - 1;
        box.height = side.y + side.height - box.y;
        box.height = index == 0 ? (box.height + 1) / 2 : box.height;
        widget_pane(canvas, box, below[index]);
        widget_divider(canvas, box, box.y, &below[index]->title);
    }
}

/* The ways on, and under them what there is to know about the one that is highlighted. */
static void draw_ways(const struct drawing *drawing, struct rect box)
{
    const struct view *view = drawing->view;
    struct rect list = widget_box(drawing->canvas, box, &view->list_title, true);
    list.x++;
    list.width -= 2;
    struct rect rest = list;
    list.height = lesser(list.height, (int)view->rows.count);
    part_list(drawing, list);
    rest.y += list.height;
    rest.height -= list.height;
    const struct pane *detail = find_pane(view, PLACE_LEFT, 0);
    if (detail != NULL && rest.height > 0)
        widget_paragraph(drawing->canvas, rest, detail->lines[0]);
}

void dungeon_draw(const struct drawing *drawing)
{
    const struct board *board = drawing->view->board;
    struct canvas *canvas = drawing->canvas;
    struct board_layout *layout = &drawing->frame->board;
    int width = canvas->width - greater(PARTY_MIN_WIDTH, canvas->width / 5);
    layout->tile_width = (width - 2) / board->width;
    layout->tile_height =
        clamp((canvas->height - WAYS_HEIGHT - 4) / board->height, 1, (layout->tile_width + 1) / 2);
    struct rect box = {0, 1, width, board->height * layout->tile_height + 2};
    struct rect ways = {0, box.y + box.height, width, canvas->height - box.height - 2};
    if (canvas->portrait_rows > 0 && ways.height >= CLOSE_UP_MIN_ROWS) {
        ways.width = greater(width / 2, WAYS_MIN_WIDTH);
        draw_close_up(board, canvas,
                      (struct rect){ways.width, ways.y, width - ways.width, ways.height});
    }
    draw_side(drawing->view, canvas,
              (struct rect){width, 1, canvas->width - width, canvas->height - 2});
    draw_ways(drawing, ways);
    layout->grid = widget_box(canvas, box, NULL, false);
    canvas_fill(canvas, layout->grid, (struct ink){.background = COLOUR_FOG}, " ");
    layout->grid.x += (layout->grid.width - board->width * layout->tile_width) / 2;
    layout->grid.width = board->width * layout->tile_width;
    draw_floor(board, layout, canvas);
    widget_header(canvas, &drawing->view->title, &drawing->view->status);
}
