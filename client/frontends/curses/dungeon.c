/* The dungeon's map, with the view's panes around it. */
#include "client/frontends/curses/dungeon.h"

#include <math.h>
#include <string.h>

#include "client/core/staging.h"
#include "client/frontends/curses/pixels.h"
#include "client/frontends/curses/theme.h"
#include "client/frontends/curses/widgets.h"

enum {
    PARTY_MIN_WIDTH = 30,
    PARTY_SHARED_HEIGHT = 13,
    LOG_MIN_HEIGHT = 4,
    COLOUR_FOG = 232,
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
    return pixels_ink(colour_darken(colour, 0.72 * distance));
}

static void draw_symbol(struct canvas *canvas, struct rect tile, struct ink ink, const char *symbol)
{
    canvas_fill(canvas, tile, ink, " ");
    canvas_text(canvas, tile.x + tile.width / 2, tile.y + tile.height / 2, 1, ink, symbol);
}

static void draw_tile(const struct board *board, struct position at, struct canvas *canvas,
                      struct rect cells)
{
    const struct board_terrain *terrain = board_tile(board, at)->terrain;
    struct position party = board->things[board->thing_count - 1].at;
    /* A cell is about twice as tall as it is wide, so this looks round. */
    int across = at.x - party.x;
    int down = 2 * (at.y - party.y);
    double distance = hypot(across, down) / board->light_radius;
    bool is_lit = distance <= 1;
    if (!terrain) {
        canvas_fill(canvas, cells, (struct ink){.background = COLOUR_FOG}, " ");
    } else if (terrain->blocks_movement) {
        const char *shade = (at.x * 7 + at.y * 3) % 5 < 2 ? "stone" : "stone+";
        uint32_t stone = canvas->art ? lit_colour(board, canvas, shade, distance)
                         : is_lit    ? 137
                                     : 95;
        canvas_fill(canvas, cells, (struct ink){stone, COLOUR_FOG, 0}, "█");
    } else {
        uint32_t ground = canvas->art ? lit_colour(board, canvas, "ground--", distance)
                          : is_lit    ? 238
                                      : 235;
        draw_symbol(canvas, cells, (struct ink){is_lit ? 187 : 243, ground, 0},
                    strcmp(terrain->id, "room") == 0 ? "." : ":");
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
            if (strcmp(thing->kind, things[kind].kind) == 0) {
                draw_symbol(canvas, board_layout_tile(layout, thing->at), things[kind].ink,
                            thing->is_chasing ? "E" : things[kind].symbol);
            }
        }
    }
}

/* What lies around the party, in sprites. */
static void draw_close_up(const struct board *board, struct canvas *canvas, struct rect area)
{
    int side = area.height >= CLOSE_UP_LARGE_ROWS ? ART_SMALLEST_DRAWN_PIXELS : ART_TINY_PIXELS;
    struct ground whole = {0};
    staging_ground(canvas->art, board, &whole);
    struct ground near = whole;
    near.width = area.width / side < CLOSE_UP_MAX_TILES ? area.width / side : CLOSE_UP_MAX_TILES;
    near.height =
        2 * area.height / side < CLOSE_UP_MAX_TILES ? 2 * area.height / side : CLOSE_UP_MAX_TILES;
    struct position party = board->things[board->thing_count - 1].at;
    struct position corner = {party.x - near.width / 2, party.y - near.height / 2};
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

/* The log goes under the map. Beside the map is the party, and under that the chat if there is one.
 */
static void draw_panes(const struct view *view, struct canvas *canvas, struct rect side,
                       struct rect log)
{
    const struct pane *beside[2] = {NULL, NULL};
    for (size_t index = 0; index < view->pane_count; index++)
        if (view->panes[index]->place == PLACE_BOTTOM)
            widget_pane(canvas, log, view->panes[index]);
        else
            beside[beside[0] != NULL] = view->panes[index];
    struct rect chat = {side.x, side.y + PARTY_SHARED_HEIGHT - 1, side.width,
                        side.height - PARTY_SHARED_HEIGHT + 1};
    side.height = beside[1] ? PARTY_SHARED_HEIGHT : side.height;
    if (beside[0])
        widget_pane(canvas, side, beside[0]);
    if (beside[1]) {
        widget_pane(canvas, chat, beside[1]);
        widget_divider(canvas, chat, chat.y, &beside[1]->title);
    }
}

void dungeon_draw(const struct drawing *drawing)
{
    const struct board *board = drawing->view->board;
    struct canvas *canvas = drawing->canvas;
    struct board_layout *layout = &drawing->frame->board;
    layout->tile_width = (canvas->width - PARTY_MIN_WIDTH - 2) / board->width;
    layout->tile_height = (canvas->height - LOG_MIN_HEIGHT - 4) / board->height;
    if (layout->tile_height > layout->tile_width)
        layout->tile_height = layout->tile_width;
    if (canvas->portrait_rows > 0)
        layout->tile_height = (layout->tile_height + 1) / 2;
    struct rect box = {0, 1, board->width * layout->tile_width + 2,
                       board->height * layout->tile_height + 2};
    struct rect log = {0, box.height, canvas->width, canvas->height - box.height - 1};
    if (canvas->portrait_rows > 0 && log.height >= CLOSE_UP_MIN_ROWS) {
        log.width = canvas->width * 2 / 5;
        struct rect rest = {log.width, log.y + 1, canvas->width - log.width, log.height - 1};
        draw_close_up(board, canvas, rest);
    }
    draw_panes(drawing->view, canvas,
               (struct rect){box.width, 1, canvas->width - box.width, box.height}, log);
    layout->grid = widget_box(canvas, box, NULL, true);
    canvas_text(canvas, 0, log.y, 1, (struct ink){.foreground = THEME_FRAME_FOCUSED}, "├");
    canvas_text(canvas, box.width - 1, log.y, 2, (struct ink){.foreground = THEME_FRAME}, "┴┴");
    canvas_text(canvas, log.width - 1, log.y, 1, (struct ink){.foreground = THEME_FRAME},
                log.width == canvas->width ? "┤" : "┬");
    draw_floor(board, layout, canvas);
    widget_header(canvas, &drawing->view->title, &drawing->view->status);
}
