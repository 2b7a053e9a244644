/* Drawing the field: the ground, what lights up on it, the units and the cursor. Each colour comes
 * with a mark, so that nothing is lost without it. */
#include <string.h>

#include "client/frontends/curses/battle/picture.h"
#include "client/frontends/curses/battle/tokens.h"
#include "client/frontends/curses/theme.h"
#include "client/frontends/curses/widgets.h"
#include "client/screens/scene/glossary.h"
#include "common/base/text.h"
#include "common/rules/battle/targeting.h"

enum {
    COLOUR_GROUND = 236, /* and the next, as on a chessboard */
    COLOUR_GROUND_MARK = 242,
    COLOUR_WALL = 245,
    COLOUR_CURSOR = 231,
    COLOUR_PING = 201,
};

/* How a tile looks. `mark` is NULL when nothing lights it up. */
struct paint {
    struct ink ink;
    const char *mark;
};

static struct ink terrain_ink(const struct terrain *terrain, struct tile tile)
{
    static const struct {
        const char *word;
        struct ink ink;
    } colours[] = {
        {"red", {214, 88, 0}}, {"green", {113, 22, 0}},   {"yellow", {186, 58, 0}},
        {"blue", {75, 17, 0}}, {"magenta", {213, 53, 0}}, {"cyan", {159, 23, 0}},
    };
    uint8_t ground = (uint8_t)(COLOUR_GROUND + (tile.x + tile.y) % 2);
    if (terrain_is_plain(terrain))
        return (struct ink){COLOUR_GROUND_MARK, ground, 0};
    for (size_t index = 0; terrain->color && index < COUNT_OF(colours); index++)
        if (strcmp(terrain->color, colours[index].word) == 0)
            return colours[index].ink;
    return (struct ink){COLOUR_WALL, ground, 0};
}

/* The first highlight that covers a tile wins. The bold ones show beside a unit too. */
static struct paint light_of(const struct battle_picture *picture, struct tile tile)
{
    const struct highlights *lit = &picture->highlights;
    int side = picture->scene->side;
    const struct {
        struct tile_set tiles;
        struct paint paint;
    } lights[] = {
        {lit->area, {{231, 166, INK_BOLD}, "×"}},
        {battle_marked_tiles(picture->shown, 1 - side), {{231, 161, INK_BOLD}, "!"}},
        {lit->path, {{231, 33, 0}, "◉"}},
        {tile_set_and(lit->reach, lit->threat), {{229, 60, 0}, "°"}},
        {lit->reach, {{195, 25, 0}, "•"}},
        {lit->range, {{223, 94, 0}, "+"}},
        {lit->threat, {{210, 52, 0}, "°"}},
        {battle_marked_tiles(picture->shown, side), {{231, 30, 0}, "="}},
    };
    for (size_t index = 0; index < COUNT_OF(lights); index++)
        if (tile_set_has(lights[index].tiles, tile))
            return lights[index].paint;
    return (struct paint){0};
}

static int middle_row(struct rect cells)
{
    return cells.y + (cells.height - 1) / 2;
}

static void draw_ground(const struct battle_picture *picture, struct canvas *canvas,
                        struct rect cells, struct tile tile)
{
    const struct terrain *terrain = map_terrain(&picture->shown->map, tile);
    struct ink ink = terrain_ink(terrain, tile);
    if (terrain->blocks_movement && terrain->blocks_sight) {
        canvas_fill(canvas, cells, ink, "█");
        return;
    }
    const char *glyph = terrain->glyph && terrain->glyph[0] ? terrain->glyph : ".";
    struct paint light = light_of(picture, tile);
    bool is_plain = terrain_is_plain(terrain);
    /* Ground that matters keeps its own colour and glyph, and takes only the mark. */
    struct ink fill = light.mark && is_plain ? light.ink : ink;
    canvas_fill(canvas, cells, fill, is_plain ? " " : glyph);

    int x = cells.x + (cells.width - 1) / 2;
    if (light.mark || is_plain) {
        canvas_text(canvas, x, middle_row(cells), 1, light.mark ? light.ink : ink,
                    light.mark ? light.mark : glyph);
    }
}

/* Where a unit is drawn: on its tile, or part of the way along a walk. */
static struct tile shown_tile(const struct battle_picture *picture, int unit)
{
    const struct cue *cue = cues_current(&picture->scene->cues, picture->now_ms);
    if (cue && cue->kind == CUE_STEPS && cue->unit == unit) {
        int step = cue_progress(cue, picture->now_ms, cue->path.length);
        if (step >= 0 && map_contains(&picture->shown->map, cue->path.tiles[step]))
            return cue->path.tiles[step];
    }
    return picture->shown->units[unit].at;
}

/* The first column of a tile is left to the ground and the cursor, and so is the last if there are
 * more than three. */
static struct rect token_cells(struct rect cells)
{
    return (struct rect){cells.x + 1, middle_row(cells), cells.width > 3 ? cells.width - 2 : 2, 1};
}

static void draw_unit(const struct battle_picture *picture, struct canvas *canvas,
                      const struct places *places, int unit)
{
    const struct battle_unit *self = &picture->shown->units[unit];
    struct tile tile = shown_tile(picture, unit);
    struct rect cells = places_tile(places, tile);
    struct rect token = token_cells(cells);
    int side = picture->scene->side;
    struct label name = unit_short_name(picture->shown, unit);
    bool name_fits = token.width > 3 && canvas_measure(name.text) <= token.width;
    struct label text = name_fits ? name : unit_tag(picture->shown, side, unit);
    if (!unit_is_standing(self))
        text = label_format("†%.*s", (int)text_fit(text.text, (size_t)token.width - 1), text.text);
    struct ink ink = token_ink(picture, canvas, unit);
    int extra_rows = cells.height >= 5 && unit_is_standing(self) ? 1 : 0;
    canvas_fill(canvas, (struct rect){token.x, token.y - extra_rows, token.width, 1 + extra_rows},
                ink, " ");
    canvas_text(canvas, token.x + (token.width - canvas_measure(text.text)) / 2, token.y,
                token.width, ink, text.text);

    struct paint light = light_of(picture, tile);
    if (light.mark && (light.ink.attributes & INK_BOLD))
        canvas_text(canvas, cells.x, token.y, 1, light.ink, light.mark);
    if (cells.height >= 2 && unit_is_standing(self)) {
        token_draw_health(picture, canvas, (struct rect){token.x, token.y + 1, token.width, 1},
                          unit);
    }
    if (cells.height >= 3 && unit_is_standing(self)) {
        canvas_text(canvas, token.x, token.y - 1 - extra_rows, token.width,
                    theme_ink(STYLE_WARNING), token_notes(self).text);
    }
}

static void draw_units(const struct battle_picture *picture, struct canvas *canvas,
                       const struct places *places)
{
    const struct battle *battle = picture->shown;
    /* The fallen come first, since others may stand on them. Only allies can be raised again. */
    for (int unit = 0; unit < battle->unit_count; unit++)
        if (battle->units[unit].condition == UNIT_FALLEN &&
            battle->units[unit].side == picture->scene->side)
            draw_unit(picture, canvas, places, unit);
    for (int unit = 0; unit < battle->unit_count; unit++)
        if (unit_is_standing(&battle->units[unit]))
            draw_unit(picture, canvas, places, unit);
}

static void draw_brackets(struct canvas *canvas, struct rect cells, struct ink ink,
                          const char *left, const char *right)
{
    struct rect token = token_cells(cells);
    canvas_fill(canvas, (struct rect){cells.x, cells.y, 1, cells.height}, ink, left);
    canvas_fill(canvas, (struct rect){token.x + token.width, cells.y, 1, cells.height}, ink, right);
}

static void draw_pointers(const struct battle_picture *picture, struct canvas *canvas,
                          const struct places *places)
{
    if (picture->highlights.has_cursor) {
        struct rect cells = places_tile(places, picture->highlights.cursor);
        struct ink ink = {COLOUR_CURSOR, THEME_BACKGROUND, INK_BOLD | INK_REVERSE};
        draw_brackets(canvas, cells, ink, "[", "]");
    }
    for (int player = 0; player < BATTLE_MAX_PLAYERS; player++) {
        const struct ping *ping = &picture->scene->pings[player];
        if (picture->now_ms < ping->until_ms) {
            bool is_lit = picture->is_calm || picture->now_ms / PING_BLINK_MS % 2 == 0;
            struct ink ink = {COLOUR_CURSOR, is_lit ? COLOUR_PING : THEME_BACKGROUND, INK_BOLD};
            draw_brackets(canvas, places_tile(places, ping->tile), ink, "»", "«");
        }
    }
}

/* Letters along the top of the frame and numbers down its side give each tile its name. */
static void draw_axes(const struct battle_map *map, struct canvas *canvas,
                      const struct places *places)
{
    struct ink ink = {THEME_FRAME, INK_KEEP, 0};
    for (int x = 0; x < map->width; x++) {
        struct rect cells = places_tile(places, tile_at(x, 0));
        canvas_text(canvas, cells.x + (cells.width - 1) / 2, places->field_box.y, 1, ink,
                    label_format("%c", 'A' + x).text);
    }
    for (int y = 0; y < map->height; y++) {
        canvas_text(canvas, places->field_box.x, middle_row(places_tile(places, tile_at(0, y))), 2,
                    ink, label_format("%d", y + 1).text);
    }
}

void field_draw(const struct battle_picture *picture, struct canvas *canvas,
                const struct places *places)
{
    const struct battle_map *map = &picture->shown->map;
    widget_box(canvas, places->field_box, NULL, picture->highlights.has_cursor);
    for (int y = 0; y < map->height; y++)
        for (int x = 0; x < map->width; x++)
            draw_ground(picture, canvas, places_tile(places, tile_at(x, y)), tile_at(x, y));
    draw_axes(map, canvas, places);
    draw_units(picture, canvas, places);
    draw_pointers(picture, canvas, places);
}
