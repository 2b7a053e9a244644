#include "client/frontends/curses/pixels.h"

enum {
    ART_MIN_WIDTH = 110,
    ART_MIN_HEIGHT = 34,
    PORTRAIT_MAX_ROWS = 20,
    TILE_MIN_PIXELS = 3,
    TILE_MAX_PIXELS = 24,
    UPPER_HALF = 0x2580,
    LOWER_HALF = 0x2584,
};

void pixels_prepare(struct canvas *canvas, struct art *art)
{
    canvas->art = canvas->colours == 256 && !canvas->ascii ? art : NULL;
    bool has_room = canvas->width >= ART_MIN_WIDTH && canvas->height >= ART_MIN_HEIGHT;
    int rows = canvas->height / 4 < canvas->width / 13 ? canvas->height / 4 : canvas->width / 13;
    rows = rows < PORTRAIT_MAX_ROWS ? rows : PORTRAIT_MAX_ROWS;
    canvas->portrait_rows = canvas->art && has_room ? rows : 0;
}

uint32_t pixels_ink(struct colour colour)
{
    return INK_RGB | (uint32_t)colour.red << 16 | (uint32_t)colour.green << 8 | colour.blue;
}

void pixels_draw(struct canvas *canvas, int x, int y, const struct image *image)
{
    for (int row = 0; 2 * row < image->height; row++) {
        for (int column = 0; column < image->width; column++) {
            struct cell *cell = canvas_cell(canvas, x + column, y + row);
            struct colour upper = image_get(image, column, 2 * row);
            struct colour lower = image_get(image, column, 2 * row + 1);
            bool has_upper = upper.alpha >= 128, has_lower = lower.alpha >= 128;
            if (cell == NULL || (!has_upper && !has_lower))
                continue;
            struct ink ink = {pixels_ink(has_upper ? upper : lower),
                              has_upper && has_lower ? pixels_ink(lower) : cell->ink.background, 0};
            uint32_t half = has_upper ? UPPER_HALF : LOWER_HALF;
            /* A space is a third of the bytes. */
            *cell = (struct cell){{ink.foreground == ink.background ? ' ' : half}, ink};
        }
    }
}

int pixels_draw_look(struct canvas *canvas, int x, int y, const char *look, int rows)
{
    const struct image *image = art_draw(canvas->art, look, 2 * rows);
    pixels_draw(canvas, x, y, image);
    return image->width;
}

int pixels_per_tile(struct rect area, int across, int down)
{
    int side =
        area.width / across < 2 * area.height / down ? area.width / across : 2 * area.height / down;
    return side < TILE_MAX_PIXELS ? side : TILE_MAX_PIXELS;
}

void pixels_draw_scene(struct canvas *canvas, struct rect area, const struct ground *scene)
{
    int side = pixels_per_tile(area, scene->width, scene->height);
    if (side >= TILE_MIN_PIXELS) {
        const struct image *image = ground_draw(canvas->art, scene, side);
        pixels_draw(canvas, area.x + (area.width - image->width) / 2,
                    area.y + (area.height - image->height / 2) / 2, image);
    }
}
