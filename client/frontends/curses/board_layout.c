/* Dividing the terminal among the parts of a battle. */
#include "client/frontends/curses/board_layout.h"

#include "client/frontends/curses/pixels.h"

enum {
    FRAME = 2,     /* cells that a box's frame takes, each way */
    TOP_LINES = 2, /* the heading and the turn order */
    KEY_LINES = 1,
    TILE_MIN_WIDTH = 3,
    FLAT_TILE_WIDTH = 4, /* a tag between the cursor's brackets */
    ROSTER_MIN_WIDTH = 30,
    ROSTER_WIDTH_PERCENT = 36,
    BOTTOM_MIN_HEIGHT = 9,
    BOTTOM_GOOD_HEIGHT = 10, /* the whole menu shows */
    MENU_MIN_WIDTH = 23,
    MENU_WIDTH_PERCENT = 18,
    LOG_MIN_HEIGHT = 9, /* to be given a box of its own, under the roster */
};

/* A cell is about twice as tall as wide, and a tile a little wider than square looks best. */
static void size_tiles(const struct board *board, int width, int height,
                       struct board_layout *layout)
{
    int widest = most(TILE_MIN_WIDTH, width / board->width);
    layout->tile_height = most(1, least(height / board->height, (widest - 1) / 2));
    layout->tile_width =
        least(widest, layout->tile_height == 1 ? FLAT_TILE_WIDTH : 2 * layout->tile_height + 3);
}

struct board_layout board_layout_of_battle(const struct board *board, const struct canvas *canvas)
{
    struct board_layout layout = {0};
    int width = canvas->width;
    int height = canvas->height - TOP_LINES - KEY_LINES;
    int roster_width = most(ROSTER_MIN_WIDTH, width * ROSTER_WIDTH_PERCENT / 100);
    int top_room = height - BOTTOM_MIN_HEIGHT;
    size_tiles(board, width - roster_width - FRAME, height - BOTTOM_GOOD_HEIGHT - FRAME, &layout);

    struct rect room = {0, 0, width - ROSTER_MIN_WIDTH - FRAME,
                        height - BOTTOM_GOOD_HEIGHT - FRAME};
    int pixels = canvas->art ? pixels_per_tile(room, board->width, board->height) : 0;
    if (pixels >= ART_TINY_PIXELS)
        pixels = pixels < ART_SMALLEST_DRAWN_PIXELS ? ART_TINY_PIXELS : pixels / 2 * 2;
    if (pixels >= ART_TINY_PIXELS)
        layout = (struct board_layout){
            .tile_width = pixels, .tile_height = pixels / 2, .has_sprites = true};
    int grid_width = board->width * layout.tile_width;
    int grid_height = board->height * layout.tile_height;
    /* Units that have left the roster still count, so that the boxes do not shift as they fall. */
    int roster_height = 1 + FRAME;
    FOR_EACH (board_unit, unit, board->units, board->unit_count)
        roster_height += !unit->is_scenery;
    /* A roster that needs two columns anyway takes no row from the menu. */
    int wanted = roster_height <= top_room ? roster_height : height - BOTTOM_GOOD_HEIGHT;
    int top = least(top_room, most(grid_height + FRAME, wanted));
    bool log_has_box = top_room - roster_height >= LOG_MIN_HEIGHT;
    if (log_has_box)
        top = most(top, layout.has_sprites ? roster_height + LOG_MIN_HEIGHT
                                           : height - BOTTOM_GOOD_HEIGHT);

    int left = grid_width + FRAME;
    layout.grid_box = (struct rect){0, TOP_LINES, left, top};
    layout.grid = (struct rect){1, TOP_LINES + 1, grid_width, grid_height};
    layout.spare =
        (struct rect){2, TOP_LINES + 1 + grid_height, grid_width - 2, top - FRAME - grid_height};
    layout.roster_box =
        (struct rect){left, TOP_LINES, width - left, log_has_box ? roster_height : top};

    int menu_width = most(MENU_MIN_WIDTH, width * MENU_WIDTH_PERCENT / 100);
    int bottom = TOP_LINES + top;
    layout.menu_box = (struct rect){0, bottom, menu_width, height - top};
    layout.details_box = (struct rect){menu_width, bottom, width - menu_width, height - top};
    if (log_has_box) {
        layout.log_box =
            (struct rect){left, TOP_LINES + roster_height, width - left, top - roster_height};
    }
    return layout;
}

struct rect board_layout_tile(const struct board_layout *layout, struct position at)
{
    return (struct rect){layout->grid.x + at.x * layout->tile_width,
                         layout->grid.y + at.y * layout->tile_height, layout->tile_width,
                         layout->tile_height};
}

struct point board_layout_centre(const struct board_layout *layout, struct position at)
{
    struct rect cells = board_layout_tile(layout, at);
    return (struct point){cells.x + cells.width / 2, cells.y + (cells.height - 1) / 2};
}

bool board_layout_find(const struct board_layout *layout, const struct board *board,
                       struct point cell, struct position *at)
{
    if (rect_contains(layout->grid, cell.x, cell.y)) {
        *at = (struct position){(cell.x - layout->grid.x) / layout->tile_width,
                                (cell.y - layout->grid.y) / layout->tile_height};
        return true;
    }
    for (int unit = 0; unit < board->unit_count; unit++) {
        if (rect_contains(layout->units[unit], cell.x, cell.y)) {
            *at = board->units[unit].at;
            return true;
        }
    }
    return false;
}
