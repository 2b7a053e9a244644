/* Drawing what moves over the field: bolts, bursts, rising numbers and banners. */
#include "client/tui/battle/picture.h"
#include "client/tui/theme.h"

enum {
    COLOUR_DARK = 16,
    COLOUR_FLASH = 231,
    /* A strike's frames: the bolt flies through the first ones, and then the area bursts. */
    STRIKE_FRAMES = 10,
    BOLT_FRAMES = 6,
    RISING_FRAMES = 6,
    RISING_ROWS = 2,
};

struct point {
    int x, y;
};

static struct point centre_of(const struct places *places, struct tile tile)
{
    struct rect cells = places_tile(places, tile);
    return (struct point){cells.x + cells.width / 2, cells.y + (cells.height - 1) / 2};
}

/* Draws text around a point, moved if need be so that it stays on the field's box. */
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

/* Recolours cells, and keeps what they show. */
static void flash(struct canvas *canvas, struct rect cells, uint8_t colour)
{
    for (int y = cells.y; y < cells.y + cells.height; y++) {
        for (int x = cells.x; x < cells.x + cells.width; x++) {
            struct cell *cell = canvas_cell(canvas, x, y);
            if (cell) {
                cell->ink = (struct ink){colour, COLOUR_DARK, INK_REVERSE};
            }
        }
    }
}

static const char *spark_of(enum style style)
{
    switch (style) {
    case STYLE_FIRE:
        return "✹";
    case STYLE_ICE:
        return "❄";
    case STYLE_WIND:
        return "≋";
    case STYLE_EARTH:
        return "◆";
    case STYLE_GOOD:
        return "✚";
    default:
        return "✦";
    }
}

static void draw_strike(const struct cue *cue, int frame, struct canvas *canvas,
                        const struct places *places)
{
    struct ink ink = {theme_ink(cue->style).foreground, INK_KEEP, INK_BOLD};
    struct point from = centre_of(places, cue->from);
    struct point to = centre_of(places, cue->to);
    if (frame < BOLT_FRAMES) {
        flash(canvas, places_tile(places, cue->from), ink.foreground);
        for (int part = frame > 0 ? frame : 1; part <= frame + 1; part++) {
            canvas_text(canvas, from.x + (to.x - from.x) * part / BOLT_FRAMES,
                        from.y + (to.y - from.y) * part / BOLT_FRAMES, 1, ink,
                        part == frame ? "·" : spark_of(cue->style));
        }
    }
    struct tile_set area = cue->area;
    for (struct tile tile; frame >= BOLT_FRAMES && tile_set_pop(&area, &tile);) {
        struct rect cells = places_tile(places, tile);
        if (battle_unit_at(&cue->battle, tile) == BATTLE_NO_UNIT) {
            canvas_fill(canvas, cells, ink, spark_of(cue->style));
        }
        if (tile_distance(tile, cue->to) <= frame - BOLT_FRAMES) {
            flash(canvas, cells, ink.foreground);
        }
    }
    struct rect box = places->field_box;
    draw_centred(canvas, box, (struct point){box.x + box.width / 2, box.y + box.height - 1},
                 (struct ink){ink.foreground, COLOUR_DARK, INK_BOLD},
                 label_format(" %s ", cue->text.text).text);
}

/* How many texts have begun to rise from the same tile since, and so push this one up. */
static int risen_since(const struct cues *cues, size_t index, uint64_t now_ms)
{
    int count = 0;
    for (size_t later = index + 1; later < cues->count; later++) {
        const struct cue *cue = &cues->items[later];
        count += cue->kind == CUE_RISING && cue->start_ms <= now_ms &&
                 tile_equal(cue->to, cues->items[index].to);
    }
    return count;
}

static void draw_rising(const struct picture *picture, size_t index, int frame,
                        struct canvas *canvas, const struct places *places)
{
    const struct cues *cues = &picture->scene->cues;
    const struct cue *cue = &cues->items[index];
    if (cue->hurts && frame == 0) {
        flash(canvas, places_tile(places, cue->to), COLOUR_FLASH);
    }
    struct point point = centre_of(places, cue->to);
    point.y -= 1 + frame * RISING_ROWS / RISING_FRAMES + risen_since(cues, index, picture->now_ms);
    draw_centred(canvas, places->field_box, point,
                 (struct ink){theme_ink(cue->style).foreground, COLOUR_DARK, INK_BOLD},
                 cue->text.text);
}

static void draw_banner(struct canvas *canvas, struct rect grid, enum style style, const char *text)
{
    struct ink ink = {theme_ink(style).foreground, COLOUR_DARK, INK_BOLD};
    struct point centre = {grid.x + grid.width / 2, grid.y + grid.height / 2};
    canvas_fill(canvas, (struct rect){grid.x, centre.y - 1, grid.width, 3}, ink, "═");
    canvas_fill(canvas, (struct rect){grid.x, centre.y, grid.width, 1}, ink, " ");
    draw_centred(canvas, grid, centre, ink, text);
}

void effects_draw(const struct picture *picture, struct canvas *canvas, const struct places *places)
{
    const struct battle_scene *scene = picture->scene;
    for (size_t index = 0; index < scene->cues.count; index++) {
        const struct cue *cue = &scene->cues.items[index];
        int frame = cue_progress(cue, picture->now_ms,
                                 cue->kind == CUE_STRIKE ? STRIKE_FRAMES : RISING_FRAMES);
        if (frame >= 0 && cue->kind == CUE_STRIKE) {
            draw_strike(cue, frame, canvas, places);
        } else if (frame >= 0 && cue->kind == CUE_RISING) {
            draw_rising(picture, index, frame, canvas, places);
        } else if (frame >= 0 && cue->kind == CUE_BANNER) {
            draw_banner(canvas, places->grid, cue->style, cue->text.text);
        }
    }
    if (battle_is_over(picture->shown)) {
        bool is_lost = scene->player != BATTLE_AI && picture->shown->winner != scene->side;
        draw_banner(canvas, places->grid, is_lost ? STYLE_BAD : STYLE_GOLD,
                    scene_verdict(scene).text);
    }
}
