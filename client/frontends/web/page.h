/* The browser's front end. It hands each view to the page as JSON, draws the pictures that the page
 * asks for, and takes its input. page/view.ts has the shapes of that JSON. */
#pragma once

#include "client/core/front.h"
#include "client/core/staging.h"
#include "client/platform/web/bridge.h"

struct page {
    struct app *app;
    /* What is shown, or lies under the dialog that is. Its board animates between two views. */
    struct view view;
    struct ground ground; /* of that board */
    struct image tile;
    struct pose poses[BATTLE_MAX_UNITS];
    const struct content *content; /* only compared, to tell when the art has changed */
    int art_edition;
    bool is_calm; /* the browser asks for less motion */
};

/* Starts the game at the page's own link. It lasts as long as the page. */
FOR_PAGE("start") struct page *page_start(struct platform *platform, char *link, bool is_calm);

/* Takes an `Input`. In input.c. */
FOR_PAGE("input") void page_take_input(struct page *page, char *text);

/* Each image lasts until the next call. The last three are of the latest view. */
FOR_PAGE("drawLook") const struct image *page_draw_look(struct page *page, char *look, int height);
FOR_PAGE("drawTile") const struct image *page_draw_tile(struct page *page, int x, int y, int side);
FOR_PAGE("drawScene") const struct image *page_draw_scene(struct page *page, int tile_side);
FOR_PAGE("poses") const struct pose *page_poses(struct page *page, double now_ms);
