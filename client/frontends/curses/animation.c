/* The shapes of strikes, and the text that moves over the grid. */
#include "client/frontends/curses/animation.h"

#include <stdlib.h>

#include "client/frontends/curses/grid.h"
#include "client/frontends/curses/theme.h"
#include "common/base/text.h"

enum {
    COLOUR_DARK = 16,
    FRAME_MS = 45, /* a large board then fits a 1 Mbit/s line */
    FRAMES = 12,   /* of every cue, however long it lasts */
    BOLT_TAIL = 3,
    RAIN_SPACING = 3,
    SWIRL_SPACING = 3,
    RISING_ROWS = 2,
    FLINCH_FRAMES = 2,
};

/* One frame of one cue being drawn. */
struct brush {
    struct canvas *canvas;
    const struct board_layout *layout;
    const struct board_cue *cue;
    int frame;
};

static struct ink bright_ink(enum style style)
{
    return (struct ink){theme_ink(style).foreground, COLOUR_DARK, INK_BOLD};
}

/* Lights cells up, and keeps what they show. */
static void flash(struct canvas *canvas, struct rect cells, enum style style)
{
    for (int y = cells.y; y < cells.y + cells.height; y++) {
        for (int x = cells.x; x < cells.x + cells.width; x++) {
            struct cell *cell = canvas_cell(canvas, x, y);
            if (cell)
                cell->ink = (struct ink){theme_ink(style).foreground, COLOUR_DARK, INK_REVERSE};
        }
    }
}

/* Strikes */

/* Draws one of the cue's glyphs, if the cell is on the grid. */
static void dab(const struct brush *brush, int x, int y, int turn)
{
    if (rect_contains(brush->layout->grid, x, y)) {
        struct buffer glyph = {0};
        text_append_character(&glyph, brush->cue->glyphs[turn % brush->cue->glyph_count]);
        struct ink ink = bright_ink(brush->cue->style);
        if (brush->layout->has_sprites)
            ink = (struct ink){theme_ink(STYLE_STRONG).foreground, ink.foreground, INK_BOLD};
        canvas_text(brush->canvas, x, y, 1, ink, buffer_text(&glyph));
        buffer_free(&glyph);
    }
}

/* A bolt is the head of a beam. Neither covers its user. */
static void draw_ray(const struct brush *brush, bool is_bolt)
{
    struct point from = board_layout_centre(brush->layout, brush->cue->from);
    struct point to = board_layout_centre(brush->layout, brush->cue->to);
    int across = to.x - from.x;
    int down = to.y - from.y;
    int length = abs(across) > abs(down) ? abs(across) : abs(down);
    int head = length * (brush->frame + 1) / (is_bolt ? FRAMES : FRAMES / 3);
    head = head < length ? head : length;
    int tail = is_bolt ? head - BOLT_TAIL : 0;
    struct rect user = board_layout_tile(brush->layout, brush->cue->from);
    for (int step = tail > 0 ? tail + 1 : 1; step <= head; step++) {
        int x = from.x + across * step / length;
        int y = from.y + down * step / length;
        if (!rect_contains(user, x, y))
            dab(brush, x, y, is_bolt ? head - step : step + brush->frame);
    }
}

/* Whether a cell of the area is drawn on in this frame. Its tile is `ring` steps from the target,
 * and the area's farthest tile `reach` steps. */
static bool is_struck(const struct brush *brush, int ring, int reach, int x, int y)
{
    if (brush->cue->shape == SHAPE_BURST)
        return ring * FRAMES <= 2 * brush->frame * reach && (x + y + brush->frame / 3) % 3 != 0;
    if (brush->cue->shape == SHAPE_RAIN)
        return (2 * x + y + FRAMES - brush->frame / 2) % RAIN_SPACING == 0;
    /* The upper half of a swirl goes right, and the lower half left. */
    bool is_upper = y <= board_layout_centre(brush->layout, brush->cue->to).y;
    return (x + (is_upper ? FRAMES - brush->frame : brush->frame)) % SWIRL_SPACING == 0;
}

/* The steps from the target to a tile of the area, or -1 for any other tile. */
static int ring_of(const struct board_cue *cue, struct position at)
{
    return cue->area[at.y][at.x] ? abs(at.x - cue->to.x) + abs(at.y - cue->to.y) : -1;
}

static void draw_over_tile(const struct brush *brush, struct position at, int reach)
{
    struct rect cells = board_layout_tile(brush->layout, at);
    /* Rain comes from above, and a swirl goes all round. */
    int above = brush->cue->shape == SHAPE_BURST ? 0 : 1;
    int below = brush->cue->shape == SHAPE_SWIRL ? 1 : 0;
    for (int y = cells.y - above; y < cells.y + cells.height + below; y++) {
        for (int x = cells.x; x < cells.x + cells.width; x++)
            if (is_struck(brush, ring_of(brush->cue, at), reach, x, y))
                dab(brush, x, y, x / 2 + y + brush->frame / 3);
    }
}

static void draw_over_area(const struct brush *brush)
{
    int reach = 0;
    for (struct position at = {0, 0}; at.y < MAP_MAX_HEIGHT; at.y++)
        for (at.x = 0; at.x < MAP_MAX_WIDTH; at.x++)
            reach = ring_of(brush->cue, at) > reach ? ring_of(brush->cue, at) : reach;
    for (struct position at = {0, 0}; at.y < MAP_MAX_HEIGHT; at.y++) {
        for (at.x = 0; at.x < MAP_MAX_WIDTH; at.x++)
            if (brush->cue->area[at.y][at.x])
                draw_over_tile(brush, at, reach);
    }
}

static void draw_strike(const struct brush *brush)
{
    enum cue_shape shape = brush->cue->shape;
    if (shape == SHAPE_BOLT || shape == SHAPE_BEAM)
        draw_ray(brush, shape == SHAPE_BOLT);
    else if (shape == SHAPE_FLASH)
        flash(brush->canvas,
              brush->layout->has_sprites ? board_layout_tile(brush->layout, brush->cue->to)
                                         : brush->layout->grid,
              brush->cue->style);
    else if (shape != SHAPE_SHAKE)
        draw_over_area(brush);
}

int animation_shake(const struct board *board)
{
    for (int index = 0; index < board->cue_count; index++) {
        const struct board_cue *cue = &board->cues[index];
        int frame = board_cue_progress(cue, board->now_ms, FRAMES / 2);
        if (cue->kind == CUE_STRIKE && cue->shape == SHAPE_SHAKE && frame >= 0)
            return frame % 2 * 2 - 1;
    }
    return 0;
}

/* Text */

/* Draws text around a point, moved if need be so that it stays in a box. */
static void draw_centred(struct canvas *canvas, struct rect box, struct point centre,
                         struct ink ink, const char *text)
{
    int width = canvas_measure(text);
    width = width < box.width ? width : box.width;
    int x = centre.x - width / 2;
    x = x + width > box.x + box.width ? box.x + box.width - width : x;
    canvas_text(canvas, x < box.x ? box.x : x, centre.y < box.y ? box.y : centre.y, width, ink,
                text);
}

static void draw_caption(const struct brush *brush)
{
    struct rect box = brush->layout->grid_box;
    draw_centred(brush->canvas, box, (struct point){box.x + box.width / 2, box.y + box.height - 1},
                 bright_ink(STYLE_STRONG), label_format(" %s ", brush->cue->text.text).text);
}

static void draw_rising(const struct brush *brush, const struct board *board)
{
    const struct board_cue *cue = brush->cue;
    if (cue->kind == CUE_HIT && !board->is_calm && !brush->layout->has_sprites &&
        brush->frame < FLINCH_FRAMES)
        flash(brush->canvas, board_layout_tile(brush->layout, cue->to), STYLE_STRONG);
    struct point point = board_layout_centre(brush->layout, cue->to);
    point.y -= 1 + brush->frame * RISING_ROWS / FRAMES;
    /* Text that has begun to rise from the same tile since then pushes this up. */
    for (const struct board_cue *later = cue + 1; later < board->cues + board->cue_count; later++)
        point.y -= board_cue_rises(later) && position_equal(later->to, cue->to);
    struct label text = cue->is_weakness && brush->layout->has_sprites
                            ? label_format("WEAK %s", cue->text.text)
                            : cue->text;
    struct ink ink = bright_ink(cue->style);
    ink.attributes |= cue->is_weakness || cue->kind == CUE_ONE_MORE ? INK_REVERSE : 0;
    draw_centred(brush->canvas, brush->layout->grid_box, point, ink, text.text);
}

static void draw_banner(struct canvas *canvas, struct rect grid, enum style style, const char *text)
{
    struct point centre = {grid.x + grid.width / 2, grid.y + grid.height / 2};
    canvas_fill(canvas, (struct rect){grid.x, centre.y - 1, grid.width, 3}, bright_ink(style), "═");
    canvas_fill(canvas, (struct rect){grid.x, centre.y, grid.width, 1}, bright_ink(style), " ");
    draw_centred(canvas, grid, centre, bright_ink(style), text);
}

void animation_draw(const struct board *board, const struct board_layout *layout,
                    struct canvas *canvas)
{
    for (int index = 0; index < board->cue_count; index++) {
        const struct board_cue *cue = &board->cues[index];
        struct brush brush = {canvas, layout, cue, board_cue_progress(cue, board->now_ms, FRAMES)};
        if (board_cue_rises(cue)) {
            draw_rising(&brush, board);
        } else if (cue->kind == CUE_PHASE || cue->kind == CUE_TECH) {
            draw_banner(canvas, layout->grid, cue->style, cue->text.text);
        } else if (cue->kind == CUE_STRIKE) {
            draw_strike(&brush);
            draw_caption(&brush);
        } else if (cue->kind == CUE_WIND_UP) {
            draw_caption(&brush);
        }
    }
    if (board->verdict)
        draw_banner(canvas, layout->grid, board->is_lost ? STYLE_BAD : STYLE_GOLD, board->verdict);
}

uint64_t animation_next_frame_ms(const struct board *board)
{
    if (board->cue_count > 0)
        return FRAME_MS;
    for (int index = 0; index < board->width * board->height; index++)
        if (board->tiles[index].overlays & OVERLAY_PING)
            return GRID_BLINK_MS;
    return 0;
}
