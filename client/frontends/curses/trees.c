/*
 * A path is a road of markers under the names of its chapters. A bracket has one row for each
 * player, so that sixteen fit on 24 rows:
 *
 *     ada────┬ada────┬dee
 *     bo─────┘       │
 *     cy─────┬dee────┘
 *     dee────┘
 */
#include "client/frontends/curses/trees.h"

#include <stdlib.h>

#include "client/frontends/curses/pixels.h"
#include "client/frontends/curses/theme.h"
#include "common/base/text.h"

enum {
    PATH_MAX_STEP = 6, /* columns from one node to the next */
    BRACKET_MAX_STEP = NAME_MAX_CHARACTERS + 2,
    KEPT_END_COLUMNS = 2,
    JOB_MAX_STEP = 22,
    JOB_ROWS = 2,
};

/* The places around the focused one, as many as fit, along a road that dips and rises. */
static int draw_places(struct canvas *canvas, struct rect area, const struct tree *tree)
{
    int count = (int)tree->node_count, focus = 0;
    int rows = canvas->portrait_rows * 2 / 3, step = 2 * rows + 5;
    int shown = area.width / step < count ? area.width / step : count;
    while (focus + 1 < count && !tree->nodes[focus]->is_focused)
        focus++;
    int first = focus - shown / 2 < count - shown ? focus - shown / 2 : count - shown;
    first = first > 0 ? first : 0;
    step = area.width / shown;
    for (int index = first; index < first + shown; index++) {
        const struct node *node = tree->nodes[index];
        int x = area.x + (index - first) * step;
        canvas_fill(canvas, (struct rect){x, area.y + rows - 1, step, 1},
                    theme_ink(node->state == NODE_LOCKED ? STYLE_DIM : STYLE_GOLD),
                    node->state == NODE_LOCKED ? "┄" : "━");
        struct image place = image_copy(art_draw(canvas->art, node->look, 2 * rows));
        for (int pixel = 0; node->state == NODE_LOCKED && pixel < place.width * place.height;
             pixel++)
            if (place.pixels[pixel].alpha > 0)
                place.pixels[pixel] = colour_darken(place.pixels[pixel], 0.6);
        pixels_draw(canvas, x + (step - place.width) / 2, area.y, &place);
        image_free(&place);
        int width = canvas_measure(node->label) < step - 1 ? canvas_measure(node->label) : step - 1;
        struct rect name = {x + (step - width) / 2, area.y + rows, width, 1};
        canvas_text(canvas, name.x, name.y, width,
                    theme_ink(node->state == NODE_DONE   ? STYLE_GOOD
                              : node->state == NODE_OPEN ? STYLE_STRONG
                                                         : STYLE_DIM),
                    node->label);
        if (node->is_focused)
            theme_highlight(canvas, name);
    }
    return rows + 1;
}

static int draw_path(struct canvas *canvas, struct rect area, const struct tree *tree)
{
    static const struct {
        const char *symbol;
        enum style style;
    } markers[] = {[NODE_LOCKED] = {"○", STYLE_DIM},
                   [NODE_OPEN] = {"◆", STYLE_ACCENT},
                   [NODE_DONE] = {"●", STYLE_GOOD}};
    int step = area.width / (int)tree->node_count;
    if (step < 2)
        return 0; /* too many to draw; the list has them all */
    step = step < PATH_MAX_STEP ? step : PATH_MAX_STEP;
    for (size_t i = 0; i < tree->node_count; i++) {
        const struct node *node = tree->nodes[i];
        int x = area.x + (int)i * step;
        if (node->group != NULL) {
            int room = area.x + area.width - x;
            canvas_fill(canvas, (struct rect){x, area.y, room, 1}, theme_ink(STYLE_NORMAL), " ");
            canvas_text(canvas, x + 1, area.y, room - 1, theme_ink(STYLE_TITLE), node->group);
        }
        if (node->is_focused && step > 2)
            canvas_text(canvas, x, area.y + 1, 3, theme_ink(STYLE_KEY), "[ ]");
        canvas_text(canvas, x + 1, area.y + 1, 1, theme_ink(markers[node->state].style),
                    markers[node->state].symbol);
        if (i + 1 < tree->node_count) {
            bool is_done = node->state == NODE_DONE;
            canvas_fill(canvas, (struct rect){x + 3, area.y + 1, step - 3, 1},
                        theme_ink(is_done ? STYLE_GOOD : STYLE_DIM), is_done ? "━" : "┄");
        }
    }
    return 2;
}

/* A long name keeps its end too, which is often all that tells two apart. */
static void draw_name(struct canvas *canvas, struct rect area, enum style style, const char *name)
{
    int width = canvas_measure(name);
    const char *end =
        width > area.width ? name + text_fit(name, (size_t)(width - KEPT_END_COLUMNS)) : "";
    int used = canvas_text(canvas, area.x, area.y, area.width - canvas_measure(end),
                           theme_ink(style), name);
    canvas_text(canvas, area.x + used, area.y, area.width - used, theme_ink(style), end);
}

static int draw_bracket(struct canvas *canvas, struct rect area, const struct tree *tree)
{
    int last_tier = tree->nodes[tree->node_count - 1]->tier;
    int step = area.width / (last_tier + 1);
    step = step < BRACKET_MAX_STEP ? step : BRACKET_MAX_STEP;
    int place = 0; /* in its tier */
    for (size_t i = 0; i < tree->node_count; i++) {
        const struct node *node = tree->nodes[i];
        place = i > 0 && tree->nodes[i - 1]->tier == node->tier ? place + 1 : 0;
        int rows_apart = 1 << node->tier;
        struct rect name = {area.x + node->tier * step, area.y + place * rows_apart, step - 1, 1};
        struct ink ink = theme_ink(node->is_focused ? STYLE_ACCENT : STYLE_DIM);
        enum style style = node->is_mine                ? STYLE_ALLY
                           : node->state == NODE_LOCKED ? STYLE_DIM
                                                        : STYLE_STRONG;
        if (node->tier < last_tier) {
            bool is_upper = place % 2 == 0;
            canvas_fill(canvas, name, ink, "─");
            canvas_fill(canvas,
                        (struct rect){name.x + name.width, name.y, 1, is_upper ? rows_apart : 0},
                        ink, "│");
            canvas_text(canvas, name.x + name.width, name.y, 1, ink, is_upper ? "┬" : "┘");
        } else {
            bool is_champion = node->state == NODE_DONE;
            style = is_champion ? STYLE_GOLD : style;
            name.x += canvas_text(canvas, name.x, name.y, 2, is_champion ? theme_ink(style) : ink,
                                  is_champion              ? "★"
                                  : node->label[0] == '\0' ? "─?"
                                                           : "");
            name.width = area.x + area.width - name.x;
        }
        draw_name(canvas, name, style, node->label);
    }
    return 1 << last_tier;
}

/* A column for each tier, with its jobs in their order. */
static struct rect place_job(struct rect area, const struct tree *tree, size_t index, int step)
{
    const struct node *node = tree->nodes[index];
    int above = 0;
    for (size_t other = 0; other < index; other++)
        above += tree->nodes[other]->tier == node->tier;
    return (struct rect){area.x + (node->tier - 1) * step, area.y + above * JOB_ROWS,
                         canvas_measure(node->label) + 2, 1};
}

static void draw_branch(struct canvas *canvas, struct rect from, struct rect to, struct ink ink)
{
    int bend = to.x - 3, start = from.x + from.width + 1;
    canvas_fill(canvas, (struct rect){start, from.y, bend - start, 1}, ink, "─");
    canvas_fill(canvas, (struct rect){bend, from.y < to.y ? from.y : to.y, 1, abs(to.y - from.y)},
                ink, "│");
    canvas_text(canvas, bend, from.y, 1, ink, from.y < to.y ? "┐" : "┘");
    canvas_text(canvas, bend, to.y, 2, ink, from.y == to.y ? "─▸" : from.y < to.y ? "└▸" : "┌▸");
}

/* Only the branches to and from the focused job are drawn: all of them would be a thicket. */
static int draw_jobs(struct canvas *canvas, struct rect area, const struct tree *tree)
{
    int tiers = 1, rows = 0;
    for (size_t index = 0; index < tree->node_count; index++)
        tiers = tree->nodes[index]->tier > tiers ? tree->nodes[index]->tier : tiers;
    int step = area.width / tiers < JOB_MAX_STEP ? area.width / tiers : JOB_MAX_STEP;
    for (size_t index = 0; index < tree->node_count; index++) {
        const struct node *node = tree->nodes[index];
        for (size_t parent = 0; parent < tree->node_count && parent < 64; parent++) {
            if (node->parents >> parent & 1 &&
                (node->is_focused || tree->nodes[parent]->is_focused))
                draw_branch(canvas, place_job(area, tree, parent, step),
                            place_job(area, tree, index, step), theme_ink(STYLE_ACCENT));
        }
    }
    for (size_t index = 0; index < tree->node_count; index++) {
        const struct node *node = tree->nodes[index];
        struct rect name = place_job(area, tree, index, step);
        bool is_locked = node->state == NODE_LOCKED;
        canvas_text(canvas, name.x, name.y, 2, theme_ink(is_locked ? STYLE_DIM : STYLE_GOOD),
                    is_locked       ? "✗ "
                    : node->is_mine ? "● "
                                    : "○ ");
        canvas_text(canvas, name.x + 2, name.y, step - 2,
                    theme_ink(is_locked ? STYLE_DIM : STYLE_STRONG), node->label);
        if (node->is_focused)
            theme_highlight(canvas, name);
        rows = name.y - area.y + 1 > rows ? name.y - area.y + 1 : rows;
    }
    return rows;
}

int tree_draw(struct canvas *canvas, struct rect area, const struct tree *tree)
{
    if (tree->node_count == 0)
        return 0;
    if (tree->kind == TREE_PATH)
        return (canvas->portrait_rows > 0 ? draw_places : draw_path)(canvas, area, tree);
    return (tree->kind == TREE_JOBS ? draw_jobs : draw_bracket)(canvas, area, tree);
}
