/* LAYOUT_COLUMNS: stacks of boxes that share out the terminal. */
#include "client/frontends/curses/layout.h"
#include "client/frontends/curses/pane.h"
#include "client/frontends/curses/pixels.h"
#include "client/frontends/curses/qr.h"
#include "client/frontends/curses/theme.h"
#include "client/frontends/curses/widgets.h"

enum {
    MAX_BOXES = 8,
    DEFAULT_LEFT_PERCENT = 38,
    MIN_COLUMNS_HEIGHT = 7,
    LOG_ROWS = 3,
    MARGIN = 2, /* a frame and a space, at each side of a pane's text */
};

/* The boxes of one place. Neighbours share a border. */
struct stack {
    const struct pane *panes[MAX_BOXES]; /* NULL for the list */
    int heights[MAX_BOXES];              /* inside the borders */
    size_t count;
};

/* A log goes last, where it gets the spare room; it asks for little, so it crowds out nothing. */
static void add_panes(struct stack *stack, const struct drawing *drawing, enum place place,
                      int width, bool logs)
{
    const struct view *view = drawing->view;
    for (size_t i = 0; i < view->pane_count && stack->count < MAX_BOXES - 1; i++) {
        const struct pane *pane = view->panes[i];
        bool is_wanted = pane->tree.kind != TREE_JOBS || drawing->canvas->portrait_rows > 0;
        if (pane->place == place && pane->tail == logs && is_wanted) {
            stack->panes[stack->count] = pane;
            stack->heights[stack->count++] =
                logs ? LOG_ROWS : pane_height(drawing->canvas, pane, width - 2 * MARGIN);
        }
    }
}

static struct stack gather(const struct drawing *drawing, enum place place, int width)
{
    const struct view *view = drawing->view;
    struct stack stack = {0};
    add_panes(&stack, drawing, place, width, false);
    add_panes(&stack, drawing, place, width, true);
    enum place list_place = view->list_place == PLACE_RIGHT ? PLACE_RIGHT : PLACE_LEFT;
    if (place == list_place && (part_list_height(view) > 0 || view->list_title.span_count > 0))
        stack.heights[stack.count++] = part_list_height(view);
    return stack;
}

static int stack_height(const struct stack *stack)
{
    int height = stack->count > 0 ? 1 : 0;
    for (size_t i = 0; i < stack->count; i++)
        height += stack->heights[i] + 1;
    return height;
}

/* The last box takes what is spare, and the tallest gives what is lacking. */
static void fit(struct stack *stack, int height)
{
    int spare = height - stack_height(stack);
    if (spare > 0)
        stack->heights[stack->count - 1] += spare;
    for (; spare < 0; spare++) {
        size_t tallest = 0;
        for (size_t i = 0; i < stack->count; i++)
            tallest = stack->heights[i] >= stack->heights[tallest] ? i : tallest;
        if (stack->heights[tallest] > 0)
            stack->heights[tallest]--;
    }
}

/* Returns the room that the last box has to spare. */
static struct rect draw_stack(const struct drawing *drawing, struct stack *stack, struct rect area)
{
    if (stack->count == 0)
        return (struct rect){0};
    const struct pane *last = stack->panes[stack->count - 1];
    int spare = last != NULL && last->tail ? 0 : area.height - stack_height(stack);
    fit(stack, area.height);
    struct canvas *canvas = drawing->canvas;
    int right = area.x + area.width - 1;
    int y = area.y;
    for (size_t i = 0; i < stack->count; i++) {
        const struct pane *pane = stack->panes[i];
        struct rect box = {area.x, y, area.width, stack->heights[i] + 2};
        struct rect inside = widget_box(
            canvas, box, pane != NULL ? &pane->title : &drawing->view->list_title, pane == NULL);
        if (i > 0) {
            struct ink frame = {pane == NULL ? THEME_FRAME_FOCUSED : THEME_FRAME, INK_KEEP, 0};
            canvas_text(canvas, area.x, y, 1, frame, "├");
            canvas_text(canvas, right, y, 1, frame, "┤");
        }
        struct rect text = {inside.x + 1, inside.y, inside.width - 2, inside.height};
        if (pane == NULL)
            part_list(drawing, inside);
        else if (part_pane(drawing, pane, text) && !pane->tail)
            canvas_text(canvas, right, y + inside.height, 1, theme_ink(STYLE_KEY), "▾");
        y += inside.height + 1;
    }
    return (struct rect){area.x + 1, y - spare, area.width - 2, spare};
}

void layout_columns(const struct drawing *drawing, struct rect area)
{
    const struct view *view = drawing->view;
    int percent = view->left_percent > 0 ? view->left_percent : DEFAULT_LEFT_PERCENT;
    int left_width = area.width * percent / 100;
    if (gather(drawing, PLACE_RIGHT, area.width).count == 0)
        left_width = area.width;
    else if (gather(drawing, PLACE_LEFT, area.width).count == 0)
        left_width = 0;
    struct stack top = gather(drawing, PLACE_TOP, area.width);
    struct stack bottom = gather(drawing, PLACE_BOTTOM, area.width);
    struct stack left = gather(drawing, PLACE_LEFT, left_width);
    struct stack right = gather(drawing, PLACE_RIGHT, area.width - left_width);

    bool has_columns = left.count + right.count > 0;
    int bottom_height = least(stack_height(&bottom), area.height / 3);
    int top_room = area.height - bottom_height - (has_columns ? MIN_COLUMNS_HEIGHT : 0);
    int top_height = has_columns ? least(stack_height(&top), top_room) : top_room;
    int y = area.y + top_height;
    int height = area.height - top_height - bottom_height;

    draw_stack(drawing, &top, (struct rect){area.x, area.y, area.width, top_height});
    struct rect spares[] = {
        draw_stack(drawing, &right,
                   (struct rect){area.x + left_width, y, area.width - left_width, height}),
        draw_stack(drawing, &left, (struct rect){area.x, y, left_width, height})};
    bool shows_link = qr_draw(drawing->canvas, spares[1], view->qr) > 0 ||
                      qr_draw(drawing->canvas, spares[0], view->qr) > 0;
    if (!shows_link && drawing->canvas->portrait_rows > 0 && view->scene != NULL) {
        const struct ground *scene = view->scene;
        bool is_left = pixels_per_tile(spares[1], scene->width, scene->height) >
                       pixels_per_tile(spares[0], scene->width, scene->height);
        pixels_draw_scene(drawing->canvas, spares[is_left], scene);
    }
    draw_stack(drawing, &bottom, (struct rect){area.x, y + height, area.width, bottom_height});
}
