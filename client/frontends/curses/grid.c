/* Drawing the ground, what lights up on it, the units and the cursor. */
#include "client/frontends/curses/grid.h"

#include <string.h>

#include "client/core/staging.h"
#include "client/frontends/curses/pixels.h"
#include "client/frontends/curses/sprites.h"
#include "client/frontends/curses/theme.h"
#include "client/frontends/curses/widgets.h"
#include "common/base/text.h"

enum {
    COLOUR_GROUND = 236, /* and the next, as on a chessboard */
    COLOUR_GROUND_MARK = 245,
    COLOUR_WALL = 245,
    COLOUR_CURSOR = 231,
    COLOUR_PING = 201,
    COLOUR_TAG_TEXT = 16,
    COLOUR_ACTOR = 226,
    COLOUR_OWN = 117,
    COLOUR_ALLY = 121,
    COLOUR_ENEMY = 210,
    COLOUR_BOSS = 213,
    COLOUR_FALLEN = 245,
    COLOUR_SCENERY = 180,
    COLOUR_EMPTY_BAR = 240,
    COLOUR_LOSS = 208,
    COLOUR_GAIN = 87,
    HURT_PERCENT = 50,
    DIRE_PERCENT = 25,
};

/* Tiles */

/* The first that fits a tile is drawn. The bold ones show beside a unit too. */
static const struct light {
    unsigned overlays;
    struct ink ink;
    const char *mark;
} lights[] = {
    {OVERLAY_AREA, {231, 166, INK_BOLD}, "×"},
    {OVERLAY_REACTS, {231, 130, INK_BOLD}, "≈"},
    {OVERLAY_FOE_MARK | OVERLAY_DUE, {231, 196, INK_BOLD | INK_UNDERLINE}, "‼"},
    {OVERLAY_FOE_MARK, {231, 161, INK_BOLD}, "!"},
    {OVERLAY_ARRIVAL, {231, 91, INK_BOLD}, "▼"},
    {OVERLAY_GOAL | OVERLAY_REACH, {226, 25, INK_BOLD}, "◆"},
    {OVERLAY_GOAL, {16, 178, INK_BOLD}, "◆"},
    {OVERLAY_PATH, {231, 33, 0}, "◉"},
    {OVERLAY_REACH | OVERLAY_DANGER, {229, 60, 0}, "°"},
    {OVERLAY_REACH, {195, 25, 0}, "•"},
    {OVERLAY_RANGE, {223, 94, 0}, "+"},
    {OVERLAY_DANGER, {210, 52, 0}, "°"},
    {OVERLAY_ALLY_MARK, {231, 30, 0}, "="},
};

/* NULL when nothing lights the tile up. */
static const struct light *light_of(const struct board_tile *tile)
{
    for (size_t index = 0; tile && index < COUNT_OF(lights); index++)
        if ((tile->overlays & lights[index].overlays) == lights[index].overlays)
            return &lights[index];
    return NULL;
}

/* The region's own, made dark enough to write on. */
static uint32_t ground_colour(const struct board *board, const struct canvas *canvas,
                              struct position at)
{
    bool is_odd = (at.x + at.y) % 2;
    /* Among 256 colours the nearest to dark earth is a red, which would pass for a mark. */
    if (!canvas->art || !canvas->has_true_colour)
        return COLOUR_GROUND + is_odd;
    struct look region = look_of(canvas->art, "region", board->region_id, "meadow");
    return pixels_ink(
        colour_darken(art_colour(canvas->art, region.text, "ground"), is_odd ? 0.4 : 0.5));
}

static struct ink terrain_ink(const struct board_terrain *terrain, uint32_t ground)
{
    static const struct {
        const char *word;
        struct ink ink;
    } colours[] = {
        {"red", {214, 88, 0}}, {"green", {113, 22, 0}},   {"yellow", {186, 58, 0}},
        {"blue", {75, 17, 0}}, {"magenta", {213, 53, 0}}, {"cyan", {159, 23, 0}},
    };
    if (terrain->is_plain)
        return (struct ink){COLOUR_GROUND_MARK, ground, 0};
    for (size_t index = 0; terrain->color && index < COUNT_OF(colours); index++)
        if (strcmp(terrain->color, colours[index].word) == 0)
            return colours[index].ink;
    return (struct ink){COLOUR_WALL, ground, 0};
}

static int middle_row(struct rect cells)
{
    return cells.y + (cells.height - 1) / 2;
}

static void draw_ground(const struct board *board, struct position at, struct canvas *canvas,
                        struct rect cells)
{
    const struct board_tile *tile = board_tile(board, at);
    const struct board_terrain *terrain = tile->terrain;
    struct ink ink = terrain_ink(terrain, ground_colour(board, canvas, at));
    if (terrain->blocks_movement && terrain->blocks_sight) {
        canvas_fill(canvas, cells, ink, "█");
        return;
    }
    const char *glyph = terrain->glyph && terrain->glyph[0] ? terrain->glyph : ".";
    const struct light *light = light_of(tile);
    /* Ground that matters keeps its own colour and glyph, and takes only the mark. */
    canvas_fill(canvas, cells, light && terrain->is_plain ? light->ink : ink,
                terrain->is_plain ? " " : glyph);
    if (light || terrain->is_plain) {
        canvas_text(canvas, cells.x + (cells.width - 1) / 2, middle_row(cells), 1,
                    light ? light->ink : ink, light ? light->mark : glyph);
    }
}

/* Letters along the top of the frame and numbers down its side give each tile its name. */
static void draw_axes(const struct board *board, const struct board_layout *layout,
                      struct canvas *canvas)
{
    struct ink ink = {THEME_FRAME, INK_KEEP, 0};
    for (int x = 0; x < board->width; x++) {
        struct rect cells = board_layout_tile(layout, (struct position){x, 0});
        canvas_text(canvas, cells.x + (cells.width - 1) / 2, layout->grid_box.y, 1, ink,
                    label_format("%c", 'A' + x).text);
    }
    for (int y = 0; y < board->height; y++) {
        struct rect cells = board_layout_tile(layout, (struct position){0, y});
        canvas_text(canvas, layout->grid_box.x, middle_row(cells), 2, ink,
                    label_format("%d", y + 1).text);
    }
}

/* Units */

struct ink grid_unit_ink(const struct board_unit *unit, const struct canvas *canvas)
{
    if (unit->condition != CONDITION_STANDING)
        return (struct ink){COLOUR_FALLEN, INK_KEEP, INK_DIM};
    if (unit->is_acting) {
        return (struct ink){COLOUR_TAG_TEXT, COLOUR_ACTOR,
                            canvas->colours == 0 ? INK_BOLD | INK_UNDERLINE : 0};
    }
    if (unit->is_scenery)
        return (struct ink){COLOUR_TAG_TEXT, COLOUR_SCENERY, 0};
    if (unit->side == SIDE_FOES && (!canvas->art || !unit->owner)) {
        return (struct ink){COLOUR_TAG_TEXT, unit->is_boss ? COLOUR_BOSS : COLOUR_ENEMY,
                            canvas->colours == 0 ? INK_REVERSE : 0};
    }
    if (canvas->art) {
        return (struct ink){COLOUR_TAG_TEXT,
                            pixels_ink(colour_lighten(staging_colour(canvas->art, unit), 0.35)), 0};
    }
    return (struct ink){COLOUR_TAG_TEXT, unit->is_owned_by_viewer ? COLOUR_OWN : COLOUR_ALLY, 0};
}

void grid_draw_health(const struct board_unit *unit, struct canvas *canvas, struct rect area)
{
    int change = unit->forecast.hp_change;
    struct health_bar bar = board_health_bar(unit, area.width);
    int percent = unit->hp * 100 / unit->max_hp;
    enum style style = percent <= DIRE_PERCENT   ? STYLE_BAD
                       : percent <= HURT_PERCENT ? STYLE_WARNING
                                                 : STYLE_HP;
    canvas_fill(canvas, area, (struct ink){COLOUR_EMPTY_BAR, INK_KEEP, 0},
                canvas->colours >= 256 && !canvas->ascii ? "▆" : "░");
    area.width = bar.changing_end;
    canvas_fill(canvas, area, (struct ink){change > 0 ? COLOUR_GAIN : COLOUR_LOSS, 0, 0}, "▒");
    area.width = bar.steady_end;
    canvas_fill(canvas, area, (struct ink){theme_ink(style).foreground, INK_KEEP, 0}, "▆");
}

struct label grid_unit_notes(const struct board_unit *unit)
{
    if (unit->condition != CONDITION_STANDING)
        return label_format(unit->condition == CONDITION_FLED ? "fled" : "down");
    struct label notes = {{0}};
    if (unit->incoming > 0)
        notes = label_format(unit->incoming >= unit->hp ? "†%d" : "-%d", unit->incoming);
    if (unit->poise > 0)
        notes = label_format("%s ◇%d", notes.text, unit->poise);
    notes = label_format("%s%s%s%s", notes.text, unit->is_preparing ? " aim" : "",
                         unit->is_linked ? " link" : "", unit->is_defending ? " def" : "");
    for (int index = 0; index < unit->status_count; index++)
        notes = label_format("%s %s", notes.text, unit->statuses[index].label);
    return label_format("%s", notes.text + (notes.text[0] == ' '));
}

/* Where a unit is drawn: on its tile, or part of the way along a walk. */
static struct position shown_position(const struct board *board, int unit)
{
    for (int index = 0; index < board->cue_count; index++) {
        const struct board_cue *cue = &board->cues[index];
        int step = board_cue_progress(cue, board->now_ms, cue->path_length);
        if (cue->unit == unit && cue->path_length > 0 && step >= 0)
            return cue->path[step];
    }
    return board->units[unit].at;
}

/* The first column of a tile is left to the ground and the cursor, and so is the last if there are
 * more than three. */
static struct rect tag_cells(struct rect cells)
{
    return (struct rect){cells.x + 1, middle_row(cells), cells.width > 3 ? cells.width - 2 : 2, 1};
}

static void draw_unit(const struct board *board, const struct board_layout *layout,
                      struct canvas *canvas, int index)
{
    const struct board_unit *unit = &board->units[index];
    bool stands = unit->condition == CONDITION_STANDING;
    struct position at = shown_position(board, index);
    struct rect cells = board_layout_tile(layout, at);
    struct rect tag = tag_cells(cells);
    bool name_fits = tag.width > 3 && canvas_measure(unit->given_name) <= tag.width;
    const char *name = name_fits ? unit->given_name : unit->tag;
    struct label text =
        stands ? label_format("%s", name)
               : label_format("†%.*s", (int)text_fit(name, (size_t)tag.width - 1), name);
    struct ink ink = grid_unit_ink(unit, canvas);
    int extra_rows = cells.height >= 5 && stands ? 1 : 0;
    canvas_fill(canvas, (struct rect){tag.x, tag.y - extra_rows, tag.width, 1 + extra_rows}, ink,
                " ");
    canvas_text(canvas, tag.x + (tag.width - canvas_measure(text.text)) / 2, tag.y, tag.width, ink,
                text.text);

    const struct light *light = light_of(board_tile(board, at));
    if (light && (light->ink.attributes & INK_BOLD))
        canvas_text(canvas, cells.x, tag.y, 1, light->ink, light->mark);
    if (cells.height >= 2 && stands)
        grid_draw_health(unit, canvas, (struct rect){tag.x, tag.y + 1, tag.width, 1});
    if (cells.height >= 3 && stands) {
        canvas_text(canvas, tag.x, tag.y - 1 - extra_rows, tag.width, theme_ink(STYLE_WARNING),
                    grid_unit_notes(unit).text);
    }
}

static void draw_units(const struct board *board, const struct board_layout *layout,
                       struct canvas *canvas, enum board_condition condition)
{
    for (int unit = 0; unit < board->unit_count; unit++)
        if (board->units[unit].is_present && board->units[unit].condition == condition)
            draw_unit(board, layout, canvas, unit);
}

/* Pointers */

static void draw_brackets(struct canvas *canvas, struct rect cells, struct ink ink,
                          const char *left, const char *right)
{
    struct rect tag = tag_cells(cells);
    canvas_fill(canvas, (struct rect){cells.x, cells.y, 1, cells.height}, ink, left);
    canvas_fill(canvas, (struct rect){tag.x + tag.width, cells.y, 1, cells.height}, ink, right);
}

static void draw_pings(const struct board *board, const struct board_layout *layout,
                       struct canvas *canvas)
{
    bool is_lit = board->is_calm || board->now_ms / GRID_BLINK_MS % 2 == 0;
    struct ink ink = {COLOUR_CURSOR, is_lit ? COLOUR_PING : THEME_BACKGROUND, INK_BOLD};
    for (int index = 0; index < board->width * board->height; index++) {
        if (board->tiles[index].overlays & OVERLAY_PING) {
            struct position at = {index % board->width, index / board->width};
            draw_brackets(canvas, board_layout_tile(layout, at), ink, "»", "«");
        }
    }
}

/* Over the sprites go the signs that say in shapes what colours say: the marks of lit tiles, and
 * the numbers of namesakes. */
static void draw_signs(const struct board *board, const struct board_layout *layout,
                       struct canvas *canvas)
{
    bool is_taken[MAP_MAX_HEIGHT][MAP_MAX_WIDTH] = {{false}};
    for (int index = 0; index < board->unit_count; index++) {
        const struct board_unit *unit = &board->units[index];
        struct position at = shown_position(board, index);
        struct rect cells = board_layout_tile(layout, at);
        if (!unit->is_present || !board_tile(board, at))
            continue;
        is_taken[at.y][at.x] = true;
        const char *number = unit->is_scenery ? NULL : strpbrk(unit->tag, "123456789");
        canvas_text(canvas, cells.x + cells.width - 1, cells.y + cells.height - 1, 1,
                    grid_unit_ink(unit, canvas), number ? number : "");
    }
    for (struct position at = {0, 0}; at.y < board->height; at.y++) {
        for (at.x = 0; at.x < board->width; at.x++) {
            const struct light *light = light_of(board_tile(board, at));
            struct point point = board_layout_centre(layout, at);
            if (light && !is_taken[at.y][at.x]) {
                canvas_text(canvas, point.x, point.y, 1,
                            (struct ink){COLOUR_CURSOR, INK_KEEP, INK_BOLD}, light->mark);
            } else if (light && (light->ink.attributes & INK_BOLD)) {
                canvas_text(canvas, board_layout_tile(layout, at).x, point.y, 1, light->ink,
                            light->mark);
            }
        }
    }
}

static void draw_letters(const struct board *board, const struct board_layout *layout,
                         struct canvas *canvas)
{
    for (struct position at = {0, 0}; at.y < board->height; at.y++)
        for (at.x = 0; at.x < board->width; at.x++)
            draw_ground(board, at, canvas, board_layout_tile(layout, at));
    draw_units(board, layout, canvas, CONDITION_FALLEN); /* first, as others may stand on them */
    draw_units(board, layout, canvas, CONDITION_STANDING);
    if (board->has_cursor && !board->is_past) {
        struct ink ink = {COLOUR_CURSOR, THEME_BACKGROUND, INK_BOLD | INK_REVERSE};
        draw_brackets(canvas, board_layout_tile(layout, board->cursor), ink, "[", "]");
    }
}

void grid_draw(const struct board *board, const struct board_layout *layout, struct canvas *canvas)
{
    widget_box(canvas, layout->grid_box, NULL, board->has_cursor && !board->is_past);
    if (layout->has_sprites) {
        sprites_draw(board, layout, canvas);
        draw_signs(board, layout, canvas);
    } else {
        draw_letters(board, layout, canvas);
    }
    draw_axes(board, layout, canvas);
    struct rect box = layout->grid_box;
    if (board->goal)
        canvas_text(canvas, box.x + 1, box.y + box.height - 1, box.width - 2, theme_ink(STYLE_GOLD),
                    label_format(" %s ", board->goal).text);
    draw_pings(board, layout, canvas);
}
