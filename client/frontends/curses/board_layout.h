/* Where the parts of a view with a board go on the terminal. It is kept from one drawing to the
 * next, so that a click can be traced back to a tile. */
#pragma once

#include "client/core/board.h"
#include "client/frontends/curses/canvas.h"

struct board_layout {
    struct rect grid; /* the tiles themselves */
    int tile_width, tile_height;
    bool has_sprites;

    /* The rest is for battles and replays. A box that is not shown has no height. */
    struct rect grid_box, roster_box, menu_box, details_box, log_box;
    struct rect spare; /* under the grid, where a long roster makes its box taller than need be */
    struct rect units[BATTLE_MAX_UNITS]; /* their rows in the roster */
    struct rect pinned_row;              /* the menu's last, when the others scroll */
    struct rect seek_bar;
};

/* A cell of the terminal. */
struct point {
    int x, y;
};

/* Tiles grow as far as they can, and the largest map still fits 80x24. */
struct board_layout board_layout_of_battle(const struct board *board, const struct canvas *canvas);

/* The cells of a tile, and the one in their middle. */
struct rect board_layout_tile(const struct board_layout *layout, struct position at);
struct point board_layout_centre(const struct board_layout *layout, struct position at);

/* The tile under a cell of the grid, or that of the unit under a cell of the roster. */
MUST_USE bool board_layout_find(const struct board_layout *layout, const struct board *board,
                                struct point cell, struct position *at);
