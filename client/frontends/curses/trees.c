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

#include "client/frontends/curses/theme.h"
#include "common/base/text.h"

enum {
    PATH_MAX_STEP = 6, /* columns from one node to the next */
    BRACKET_MAX_STEP = NAME_MAX_CHARACTERS + 2,
    KEPT_END_COLUMNS = 2,
};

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

int tree_draw(struct canvas *canvas, struct rect area, const struct tree *tree)
{
    if (tree->node_count == 0)
        return 0;
    return (tree->kind == TREE_PATH ? draw_path : draw_bracket)(canvas, area, tree);
}
