/* Drawing what moves over the field: visuals, rising numbers and banners. */
#include "client/frontends/curses/battle/picture.h"
#include "client/frontends/curses/theme.h"

enum {
    COLOUR_DARK = 16,
    RISING_FRAMES = 6,
    RISING_ROWS = 2,
};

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

static void draw_caption(const struct cue *cue, struct canvas *canvas, struct rect box)
{
    draw_centred(canvas, box, (struct point){box.x + box.width / 2, box.y + box.height - 1},
                 (struct ink){theme_ink(STYLE_STRONG).foreground, COLOUR_DARK, INK_BOLD},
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

static void draw_rising(const struct battle_picture *picture, size_t index, int frame,
                        struct canvas *canvas, const struct places *places)
{
    const struct cues *cues = &picture->scene->cues;
    const struct cue *cue = &cues->items[index];
    if (cue->flinches && frame == 0)
        visuals_flash(canvas, places_tile(places, cue->to), STYLE_STRONG);
    struct point point = places_centre(places, cue->to);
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

void effects_draw(const struct battle_picture *picture, struct canvas *canvas,
                  const struct places *places)
{
    const struct battle_scene *scene = picture->scene;
    for (size_t index = 0; index < scene->cues.count; index++) {
        const struct cue *cue = &scene->cues.items[index];
        int frame = cue_progress(cue, picture->now_ms, RISING_FRAMES);
        if (frame >= 0 && cue->kind <= CUE_SHAKE) {
            visuals_draw(cue, picture->now_ms, canvas, places);
            draw_caption(cue, canvas, places->field_box);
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
