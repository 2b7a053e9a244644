/* Dividing the terminal among the parts of a battle. Tiles grow as far as they can, and the largest
 * map still fits 80x24. */
#include "client/frontends/curses/battle/picture.h"

enum {
    FRAME = 2,     /* cells that a box's frame takes, each way */
    TOP_LINES = 2, /* the heading and the queue */
    KEY_LINES = 1,
    TILE_MIN_WIDTH = 3,
    FLAT_TILE_WIDTH = 4, /* a tag between the cursor's brackets */
    ROSTER_MIN_WIDTH = 30,
    ROSTER_WIDTH_PERCENT = 36,
    BOTTOM_MIN_HEIGHT = 9,
    BOTTOM_GOOD_HEIGHT = 10, /* the whole menu shows */
    MENU_MIN_WIDTH = 23,
    MENU_WIDTH_PERCENT = 18,
    LOG_MIN_HEIGHT = 12, /* to be given a box of its own, under the roster */
};

static int least(int left, int right)
{
    return left < right ? left : right;
}

static int most(int left, int right)
{
    return left > right ? left : right;
}

/* A cell is about twice as tall as wide, and a tile a little wider than square looks best. */
static void size_tiles(const struct battle_map *map, int width, int height, struct places *places)
{
    int widest = most(TILE_MIN_WIDTH, width / map->width);
    places->tile_height = most(1, least(height / map->height, (widest - 1) / 2));
    places->tile_width =
        least(widest, places->tile_height == 1 ? FLAT_TILE_WIDTH : 2 * places->tile_height + 3);
}

void layout_battle(const struct battle_picture *picture, const struct canvas *canvas,
                   struct places *places)
{
    const struct battle_map *map = &picture->shown->map;
    int width = canvas->width;
    int height = canvas->height - TOP_LINES - KEY_LINES;
    int roster_width = most(ROSTER_MIN_WIDTH, width * ROSTER_WIDTH_PERCENT / 100);
    int top_room = height - BOTTOM_MIN_HEIGHT;
    size_tiles(map, width - roster_width - FRAME, height - BOTTOM_GOOD_HEIGHT - FRAME, places);

    int grid_width = map->width * places->tile_width;
    int grid_height = map->height * places->tile_height;
    int roster_box_height = roster_height(picture->shown) + FRAME;
    int top = least(top_room, most(grid_height + FRAME, roster_box_height));
    bool log_has_box = top_room - roster_box_height >= LOG_MIN_HEIGHT;
    top = log_has_box ? most(top, height - BOTTOM_GOOD_HEIGHT) : top;

    int left = grid_width + FRAME;
    places->field_box = (struct rect){0, TOP_LINES, left, top};
    places->grid = (struct rect){1, TOP_LINES + 1, grid_width, grid_height};
    places->spare =
        (struct rect){2, TOP_LINES + 1 + grid_height, grid_width - 2, top - FRAME - grid_height};
    places->roster_box =
        (struct rect){left, TOP_LINES, width - left, log_has_box ? roster_box_height : top};

    int menu_width = most(MENU_MIN_WIDTH, width * MENU_WIDTH_PERCENT / 100);
    int bottom = TOP_LINES + top;
    places->menu_box = (struct rect){0, bottom, menu_width, height - top};
    places->details_box = (struct rect){menu_width, bottom, width - menu_width, height - top};
    places->log_box = (struct rect){0};
    if (log_has_box) {
        places->log_box = (struct rect){left, TOP_LINES + roster_box_height, width - left,
                                        top - roster_box_height};
    }
}

struct rect places_tile(const struct places *places, struct tile tile)
{
    return (struct rect){places->grid.x + tile.x * places->tile_width,
                         places->grid.y + tile.y * places->tile_height, places->tile_width,
                         places->tile_height};
}

struct point places_centre(const struct places *places, struct tile tile)
{
    struct rect cells = places_tile(places, tile);
    return (struct point){cells.x + cells.width / 2, cells.y + (cells.height - 1) / 2};
}

bool places_find_tile(const struct places *places, const struct battle *battle, int x, int y,
                      struct tile *tile)
{
    if (rect_contains(places->grid, x, y)) {
        *tile = tile_at((x - places->grid.x) / places->tile_width,
                        (y - places->grid.y) / places->tile_height);
        return map_contains(&battle->map, *tile);
    }
    for (int unit = 0; unit < battle->unit_count; unit++) {
        if (rect_contains(places->units[unit], x, y)) {
            *tile = battle->units[unit].at;
            return true;
        }
    }
    return false;
}
