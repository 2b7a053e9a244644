/* Drawing the shapes that a visual is made of. */
#include "client/frontends/curses/battle/picture.h"
#include "client/frontends/curses/theme.h"
#include "common/base/text.h"

enum {
    COLOUR_DARK = 16,
    FRAMES = 12, /* of every shape, however long it lasts */
    BOLT_TAIL = 3,
    RAIN_SPACING = 3,
    SWIRL_SPACING = 3,
};

struct brush {
    struct canvas *canvas;
    const struct places *places;
    const struct cue *cue;
    int frame;
};

/* Draws one of the cue's glyphs, if the cell is on the field. */
static void dab(const struct brush *brush, int x, int y, int turn)
{
    if (rect_contains(brush->places->grid, x, y)) {
        struct buffer glyph = {0};
        text_append_character(&glyph, brush->cue->glyphs[turn % brush->cue->glyph_count]);
        canvas_text(brush->canvas, x, y, 1,
                    (struct ink){theme_ink(brush->cue->style).foreground, COLOUR_DARK, INK_BOLD},
                    buffer_text(&glyph));
        buffer_free(&glyph);
    }
}

/* A bolt is the head of a beam. Either stops short of the user's own token. */
static void draw_ray(const struct brush *brush, bool is_bolt)
{
    struct point from = places_centre(brush->places, brush->cue->from);
    struct point to = places_centre(brush->places, brush->cue->to);
    int across = to.x - from.x;
    int down = to.y - from.y;
    int length = abs(across) > abs(down) ? abs(across) : abs(down);
    int head = length * (brush->frame + 1) / (is_bolt ? FRAMES : FRAMES / 3);
    head = head < length ? head : length;
    int tail = is_bolt ? head - BOLT_TAIL : 0;
    struct rect user = places_tile(brush->places, brush->cue->from);
    for (int step = tail > 0 ? tail + 1 : 1; step <= head; step++) {
        int x = from.x + across * step / length;
        int y = from.y + down * step / length;
        if (!rect_contains(user, x, y))
            dab(brush, x, y, is_bolt ? head - step : step + brush->frame);
    }
}

/* Whether a cell of the area is drawn on in this frame. */
static bool is_struck(const struct brush *brush, struct tile tile, int reach, int x, int y)
{
    const struct cue *cue = brush->cue;
    int ring = tile_distance(tile, cue->to);
    if (cue->kind == CUE_BURST)
        return ring * FRAMES <= 2 * brush->frame * reach && (x + y + brush->frame / 3) % 3 != 0;
    if (cue->kind == CUE_RAIN)
        return (2 * x + y + FRAMES - brush->frame / 2) % RAIN_SPACING == 0;
    /* The upper half of a swirl goes right, and the lower half left. */
    bool is_upper = y <= places_centre(brush->places, cue->to).y;
    return (x + (is_upper ? FRAMES - brush->frame : brush->frame)) % SWIRL_SPACING == 0;
}

static void draw_over_area(const struct brush *brush)
{
    const struct cue *cue = brush->cue;
    int reach = 0;
    struct tile_set area = cue->area;
    for (struct tile tile; tile_set_pop(&area, &tile);)
        reach = tile_distance(tile, cue->to) > reach ? tile_distance(tile, cue->to) : reach;
    area = cue->area;
    for (struct tile tile; tile_set_pop(&area, &tile);) {
        struct rect cells = places_tile(brush->places, tile);
        /* Rain comes from above, and a swirl goes all round. */
        int above = cue->kind == CUE_BURST ? 0 : 1;
        int below = cue->kind == CUE_SWIRL ? 1 : 0;
        for (int y = cells.y - above; y < cells.y + cells.height + below; y++) {
            for (int x = cells.x; x < cells.x + cells.width; x++)
                if (is_struck(brush, tile, reach, x, y))
                    dab(brush, x, y, x / 2 + y + brush->frame / 3);
        }
    }
}

void visuals_flash(struct canvas *canvas, struct rect cells, enum style style)
{
    for (int y = cells.y; y < cells.y + cells.height; y++) {
        for (int x = cells.x; x < cells.x + cells.width; x++) {
            struct cell *cell = canvas_cell(canvas, x, y);
            if (cell)
                cell->ink = (struct ink){theme_ink(style).foreground, COLOUR_DARK, INK_REVERSE};
        }
    }
}

int visuals_shake(const struct cue *cue, uint64_t now_ms)
{
    int frame = cue && cue->kind == CUE_SHAKE ? cue_progress(cue, now_ms, FRAMES / 2) : -1;
    return frame < 0 ? 0 : frame % 2 * 2 - 1;
}

void visuals_draw(const struct cue *cue, uint64_t now_ms, struct canvas *canvas,
                  const struct places *places)
{
    struct brush brush = {canvas, places, cue, cue_progress(cue, now_ms, FRAMES)};
    if (cue->kind == CUE_BOLT || cue->kind == CUE_BEAM)
        draw_ray(&brush, cue->kind == CUE_BOLT);
    else if (cue->kind == CUE_FLASH)
        visuals_flash(canvas, places->grid, cue->style);
    else if (cue->kind != CUE_SHAKE)
        draw_over_area(&brush);
}
