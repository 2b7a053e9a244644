#include "client/frontends/curses/sprites.h"

#include <math.h>

#include "client/core/staging.h"
#include "client/frontends/curses/pixels.h"

enum {
    HEADROOM_PIXELS = 2,   /* those in the top row reach over the frame */
    TEXT_MIN_COLUMNS = 56, /* between the portraits */
    PORTRAIT_MIN_ROWS = 6,
};

/* The first that fits a tile is drawn. */
static const struct wash {
    unsigned overlays;
    uint32_t colour;
    double cover;
} washes[] = {
    {OVERLAY_AREA, 0xff8a1e, 0.75},    {OVERLAY_REACTS, 0xff8a1e, 0.5},
    {OVERLAY_FOE_MARK, 0xff1f4f, 0.7}, {OVERLAY_ARRIVAL, 0xa03cf0, 0.65},
    {OVERLAY_PATH, 0xbfe6ff, 0.7},     {OVERLAY_GOAL | OVERLAY_REACH, 0xb9d68a, 0.7},
    {OVERLAY_GOAL, 0xffc21a, 0.6},     {OVERLAY_REACH | OVERLAY_DANGER, 0x7a6cf0, 0.55},
    {OVERLAY_REACH, 0x2f8cff, 0.55},   {OVERLAY_RANGE, 0xffe95c, 0.4},
    {OVERLAY_DANGER, 0xff4040, 0.4},   {OVERLAY_ALLY_MARK, 0x22d3b5, 0.6},
};

struct stage {
    const struct board *board;
    struct art *art;
    struct image image;
    int side; /* of a tile, in pixels */
};

static struct pixel_box box_at(const struct stage *stage, double x, double y)
{
    return (struct pixel_box){(int)lround(x * stage->side),
                              (int)lround(y * stage->side) + HEADROOM_PIXELS, stage->side,
                              stage->side};
}

static void draw_ground(struct stage *stage)
{
    const struct board *board = stage->board;
    struct ground ground = {0};
    staging_ground(stage->art, board, &ground);
    image_stamp(&stage->image, ground_draw(stage->art, &ground, stage->side),
                (struct stamp){.y = HEADROOM_PIXELS});
    for (struct position at = {0, 0}; at.y < board->height; at.y++) {
        for (at.x = 0; at.x < board->width; at.x++) {
            const struct wash *wash = washes;
            unsigned overlays = board_tile(board, at)->overlays;
            while (wash < washes + COUNT_OF(washes) &&
                   (overlays & wash->overlays) != wash->overlays)
                wash++;
            if (wash < washes + COUNT_OF(washes))
                image_fill(&stage->image, box_at(stage, at.x, at.y), COLOUR(wash->colour),
                           wash->cover);
        }
    }
}

/* A dark plate in its owner's colour sets a unit off from any ground. What threatens its tile
 * still shows. */
static void draw_plate(struct stage *stage, const struct board_unit *unit, struct pose pose)
{
    const struct board_tile *tile = board_tile(stage->board, unit->at);
    if (unit->is_scenery || (tile && tile->overlays & (OVERLAY_AREA | OVERLAY_FOE_MARK)))
        return;
    struct colour colour =
        unit->is_acting ? COLOUR(0xffe95c) : colour_darken(staging_colour(stage->art, unit), 0.55);
    image_fill(&stage->image, box_at(stage, pose.x, pose.y), colour, unit->is_acting ? 0.9 : 0.8);
}

static void draw_sprite(struct stage *stage, const struct board_unit *unit, struct pose pose)
{
    int height = stage->side >= ART_SMALLEST_DRAWN_PIXELS ? stage->side * 6 / 5 : stage->side;
    height = unit->is_boss ? (height * BOSS_PERCENT + 99) / 100 : height;
    const struct image *sprite = art_draw(stage->art, staging_look(stage->art, unit).text, height);
    struct pixel_box box = box_at(stage, pose.x, pose.y - pose.lift);
    image_stamp(&stage->image, sprite,
                (struct stamp){.x = box.x + (box.width - sprite->width) / 2,
                               .y = box.y + box.height - 1 - sprite->height,
                               .fade = pose.fade,
                               .flash = pose.flash});
}

static void draw_health(struct stage *stage, const struct board_unit *unit, struct pose pose)
{
    struct pixel_box bar = box_at(stage, pose.x, pose.y);
    bar = (struct pixel_box){bar.x, bar.y + bar.height - 1, bar.width, 1};
    struct health_bar parts = board_health_bar(unit, bar.width);
    image_fill(&stage->image, bar, COLOUR(0x1e1533), 1);
    bar.width = parts.changing_end;
    image_fill(&stage->image, bar,
               unit->forecast.hp_change > 0 ? COLOUR(0x9cf5c8) : COLOUR(0xffffff), 1);
    bar.width = parts.steady_end;
    image_fill(&stage->image, bar, staging_colour(stage->art, unit), 1);
}

static void draw_units(struct stage *stage)
{
    const struct board *board = stage->board;
    struct pose poses[BATTLE_MAX_UNITS];
    for (int unit = 0; unit < board->unit_count; unit++) {
        poses[unit] = staging_pose(board, unit, board->now_ms);
        if (board->units[unit].condition == CONDITION_STANDING)
            draw_plate(stage, &board->units[unit], poses[unit]);
    }
    /* The fallen first, and then from the back row to the front. */
    for (int row = -1; row < board->height; row++) {
        for (int unit = 0; unit < board->unit_count; unit++) {
            bool stands = board->units[unit].condition == CONDITION_STANDING;
            if ((stands ? board->units[unit].at.y : -1) == row)
                draw_sprite(stage, &board->units[unit], poses[unit]);
        }
    }
    for (int unit = 0; unit < board->unit_count; unit++)
        if (board->units[unit].condition == CONDITION_STANDING && !board->units[unit].is_scenery)
            draw_health(stage, &board->units[unit], poses[unit]);
}

static void draw_cursor(struct stage *stage)
{
    struct pixel_box box = box_at(stage, stage->board->cursor.x, stage->board->cursor.y);
    int arm = stage->side / 3;
    for (int corner = 0; corner < 4; corner++) {
        bool is_right = corner % 2, is_low = corner / 2;
        int x = is_right ? box.x + box.width : box.x - 1,
            y = is_low ? box.y + box.height : box.y - 1;
        image_fill(&stage->image, (struct pixel_box){is_right ? x - arm : x, y, arm + 1, 1},
                   COLOUR(0xffffff), 1);
        image_fill(&stage->image, (struct pixel_box){x, is_low ? y - arm : y, 1, arm + 1},
                   COLOUR(0xffffff), 1);
    }
}

void sprites_draw(const struct board *board, const struct board_layout *layout,
                  struct canvas *canvas)
{
    struct stage stage = {board, canvas->art,
                          image_new(layout->grid.width, 2 * layout->grid.height + HEADROOM_PIXELS),
                          layout->tile_width};
    draw_ground(&stage);
    draw_units(&stage);
    if (board->has_cursor && !board->is_past)
        draw_cursor(&stage);
    pixels_draw(canvas, layout->grid.x, layout->grid.y - 1, &stage.image);
    image_free(&stage.image);
}

struct rect sprites_draw_portraits(const struct board *board, struct canvas *canvas,
                                   struct rect area)
{
    int rows = (area.width - TEXT_MIN_COLUMNS) / 4;
    rows = rows < area.height ? rows : area.height;
    if (canvas->portrait_rows == 0 || rows < PORTRAIT_MIN_ROWS)
        return area;
    const struct board_unit *actor = NULL, *target = NULL;
    if (board->turn_count > 0)
        actor = &board->units[board->turns[0].unit];
    for (const struct board_unit *unit = board->units; unit < board->units + board->unit_count;
         unit++) {
        bool is_pointed_at = board->has_cursor && position_equal(unit->at, board->cursor);
        if (unit->is_acting)
            actor = unit;
        else if (unit->is_present && (is_pointed_at || (!target && unit->forecast.hit_percent > 0)))
            target = unit;
    }
    if (actor)
        pixels_draw_look(canvas, area.x, area.y, staging_look(canvas->art, actor).text, rows);
    if (board->speech.look || target) {
        pixels_draw_look(
            canvas, area.x + area.width - 2 * rows, area.y,
            board->speech.look ? board->speech.look : staging_look(canvas->art, target).text, rows);
    }
    return (struct rect){area.x + 2 * rows + 1, area.y, area.width - 4 * rows - 2, area.height};
}
