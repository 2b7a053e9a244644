/* Drawing the boxes of text: the menu, the details of the choice at hand, and the log. */
#include "client/frontends/curses/battle/picture.h"
#include "client/frontends/curses/theme.h"
#include "client/frontends/curses/widgets.h"

enum {
    COLOUR_DISABLED = 243,
    DETAILS_MIN_ROWS = 3,
    LOG_MIN_ROWS = 2,
    LOG_ALL_WORKING_ROWS = 10, /* with fewer, only the latest hit shows its working */
};

void panels_draw_divider(struct canvas *canvas, struct rect box, int y, const struct line *title)
{
    struct ink ink = {THEME_FRAME, INK_KEEP, 0};
    canvas_fill(canvas, (struct rect){box.x, y, box.width, 1}, ink, "─");
    canvas_text(canvas, box.x, y, 1, ink, "├");
    canvas_text(canvas, box.x + box.width - 1, y, 1, ink, "┤");
    int width = widget_line_width(title);
    width = width < box.width - 4 ? width : box.width - 4;
    if (width > 0) {
        canvas_fill(canvas, (struct rect){box.x + 1, y, width + 2, 1}, ink, " ");
        widget_line(canvas, box.x + 2, y, width, title);
    }
}

static struct rect padded(struct rect area)
{
    return (struct rect){area.x + 1, area.y, area.width - 2, area.height};
}

static void draw_row(const struct choice *row, bool is_highlighted, struct canvas *canvas,
                     struct rect area)
{
    int columns = area.width - 3 - (row->key != 0 ? 2 : 0);
    widget_line(canvas, area.x + 2, area.y, columns, &row->label);
    if (row->key != 0)
        widget_key(canvas, area.x + area.width - 2, area.y, theme_ink(STYLE_KEY), row->key);
    if (is_highlighted) {
        canvas_text(canvas, area.x + 1, area.y, 1, theme_ink(STYLE_KEY), "▸");
        theme_highlight(canvas, area);
    }
    if (row->disabled) {
        canvas_text(canvas, area.x, area.y, 1, canvas_cell(canvas, area.x, area.y)->ink, "×");
        for (int x = area.x; x < area.x + area.width && !is_highlighted; x++) {
            canvas_cell(canvas, x, area.y)->ink =
                (struct ink){COLOUR_DISABLED, THEME_BACKGROUND, INK_DIM};
        }
    }
}

static void draw_menu(const struct battle_picture *picture, struct canvas *canvas,
                      struct places *places)
{
    const struct choices *rows = &picture->view.rows;
    bool has_focus = picture->row < rows->count && !picture->highlights.has_cursor;
    struct rect list = widget_box(canvas, places->menu_box, &picture->view.list_title, has_focus);
    size_t height = (size_t)list.height;
    size_t first = 0;
    if (picture->row < rows->count && rows->count > height) {
        first = picture->row > height / 2 ? picture->row - height / 2 : 0;
        first = first < rows->count - height ? first : rows->count - height;
    }
    for (size_t index = first; index < rows->count && index < first + height; index++) {
        struct rect area = {list.x, list.y + (int)(index - first), list.width, 1};
        draw_row(rows->items[index], index == picture->row, canvas, area);
    }
    struct ink ink = theme_ink(STYLE_KEY);
    if (first > 0)
        canvas_text(canvas, list.x + list.width, list.y, 1, ink, "▲");
    if (first + height < rows->count)
        canvas_text(canvas, list.x + list.width, list.y + list.height - 1, 1, ink, "▼");
    places->list = list;
    places->first_row = first;
}

/* Draws a line at the bottom of an area and takes its rows off the area, then clears the line. One
 * that does not fit is left out, unless it would be the only one. */
static void stack_up(struct canvas *canvas, struct rect *area, struct line *line, bool is_first)
{
    int rows = widget_paragraph(NULL, *area, line);
    if (rows <= area->height || is_first) {
        int top = rows < area->height ? area->height - rows : 0;
        widget_paragraph(
            canvas, (struct rect){area->x, area->y + top, area->width, area->height - top}, line);
    }
    area->height -= rows;
    line_clear(line);
}

/* Returns whether the paragraph had any working. */
static bool stack_working(const struct battle_log *log, struct paragraph paragraph, bool all,
                          struct canvas *canvas, struct rect *area)
{
    bool found = false;
    for (size_t number = paragraph.end; number > paragraph.first && (all || !found); number--) {
        const char *working = battle_log_sentence(log, number - 1)->working;
        if (working && area->height > LOG_MIN_ROWS + 1) {
            struct line line = {0};
            line_text(&line, STYLE_DIM, " %s", working);
            stack_up(canvas, area, &line, false);
        }
        found = found || working;
    }
    return found;
}

static void draw_log(const struct battle_picture *picture, struct canvas *canvas, struct rect area)
{
    const struct battle_log *log = &picture->scene->log;
    bool is_roomy = area.height >= LOG_ALL_WORKING_ROWS;
    bool wants_working = true;
    bool is_first = true;
    struct paragraph paragraph = {.first = picture->log_end};
    while (area.height > 0 && battle_log_before(log, paragraph.first, &paragraph)) {
        if (!is_roomy && battle_log_sentence(log, paragraph.first)->kind == SENTENCE_MINOR)
            continue;
        if (wants_working && stack_working(log, paragraph, is_roomy, canvas, &area))
            wants_working = is_roomy;
        struct line line = {0};
        battle_log_write(log, paragraph, &line);
        stack_up(canvas, &area, &line, is_first);
        is_first = false;
    }
}

/* Draws a line at the top of an area, and takes its rows off the area. */
static void stack_down(struct canvas *canvas, struct rect *area, const struct line *line)
{
    int rows = widget_paragraph(canvas, *area, line);
    rows = rows < area->height ? rows : area->height;
    area->y += rows;
    area->height -= rows;
}

/* A hint goes under the field if it fits there. Otherwise it shares the log's rows, but never takes
 * the last of them. */
static void draw_hint(const struct battle_picture *picture, struct canvas *canvas,
                      struct rect spare, struct rect *shared)
{
    if (!picture->hint)
        return;
    struct line line = {0};
    line_text(&line, STYLE_GOLD, "Hint: %s", picture->hint);
    if (widget_paragraph(NULL, spare, &line) <= spare.height)
        widget_paragraph(canvas, spare, &line);
    else if (widget_paragraph(NULL, *shared, &line) < shared->height)
        stack_down(canvas, shared, &line);
    line_clear(&line);
}

void panels_draw(const struct battle_picture *picture, struct canvas *canvas, struct places *places)
{
    draw_menu(picture, canvas, places);

    const struct pane *details = picture->view.pane_count > 0 ? picture->view.panes[0] : NULL;
    struct rect box = places->details_box;
    struct rect inside = padded(widget_box(canvas, box, details ? &details->title : NULL, false));
    bool holds_log = places->log_box.height == 0;
    struct rect area = inside;
    area.height -= holds_log ? 1 + LOG_MIN_ROWS : 0;
    for (size_t index = 0; details && index < details->line_count; index++)
        stack_down(canvas, &area, details->lines[index]);
    int divider = area.y > inside.y + DETAILS_MIN_ROWS ? area.y : inside.y + DETAILS_MIN_ROWS;
    struct rect rest = {inside.x, divider + 1, inside.width,
                        inside.y + inside.height - divider - 1};
    draw_hint(picture, canvas, places->spare, &rest);

    struct line title = {0};
    if (holds_log) {
        panels_draw_divider(canvas, box, divider, &title);
    } else {
        line_text(&title, STYLE_TITLE, "Log");
        rest = padded(widget_box(canvas, places->log_box, &title, false));
        line_clear(&title);
    }
    draw_log(picture, canvas, rest);
}
