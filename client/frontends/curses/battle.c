/* The text around a battle's grid: the turn order, the menu, the details and the log. */
#include "client/frontends/curses/battle.h"

#include <string.h>

#include "client/frontends/curses/animation.h"
#include "client/frontends/curses/grid.h"
#include "client/frontends/curses/roster.h"
#include "client/frontends/curses/sprites.h"
#include "client/frontends/curses/theme.h"
#include "client/frontends/curses/widgets.h"

enum {
    COLOUR_DISABLED = 243,
    GAUGE_COLUMNS = 3,
    DETAILS_MIN_ROWS = 3,
    LOG_MIN_ROWS = 2,
    LOG_ALL_WORKING_ROWS = 10, /* with fewer, only the latest hit shows its working */
};

/* Draws a bar that is empty only at 0, and full only at `maximum`. */
static void draw_bar(struct canvas *canvas, struct rect area, enum style style, int value,
                     int maximum)
{
    canvas_fill(canvas, area, theme_ink(STYLE_DIM), "░");
    int filled = maximum > 0 ? (int)(((int64_t)value * area.width + maximum - 1) / maximum) : 0;
    area.width = filled == area.width && value < maximum ? filled - 1 : filled;
    canvas_fill(canvas, area, theme_ink(style), "█");
}

static void draw_turns(const struct board *board, struct canvas *canvas)
{
    const int y = 1;
    int end = canvas->width - 1;
    int x = 1;
    for (int index = 0; index < board->turn_count && x < end; index++) {
        const struct board_turn *turn = &board->turns[index];
        const struct board_unit *unit = &board->units[turn->unit];
        enum style style = unit->side == SIDE_ALLIES ? STYLE_ALLY : STYLE_ENEMY;
        const char *before = index == 0                       ? (turn->is_now ? "Now" : "Next")
                             : turn[-1].is_now > turn->is_now ? " │"
                                                              : "";
        x += canvas_text(canvas, x, y, end - x, theme_ink(STYLE_DIM), before);
        x += canvas_text(canvas, x, y, end - x,
                         theme_ink(turn->is_now && unit->is_acting ? STYLE_KEY : style),
                         label_format(turn->is_now ? " ▸%s" : " %s ", unit->short_name).text);
        if (turn->gauge_percent >= 0 && x + GAUGE_COLUMNS <= end) {
            draw_bar(canvas, (struct rect){x, y, GAUGE_COLUMNS, 1}, style, turn->gauge_percent,
                     100);
            x += GAUGE_COLUMNS + 1;
        }
    }
}

/* The menu */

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

/* While a tile is being picked, Enter takes the one under the cursor, so only its row is lit. */
static size_t highlighted_row(const struct drawing *drawing)
{
    const struct board *board = drawing->view->board;
    const struct choices *rows = &drawing->view->rows;
    int64_t tile = board->cursor.y * board->width + board->cursor.x;
    if (!board->picks_tile ||
        (drawing->cursor < rows->count && rows->items[drawing->cursor]->number == tile))
        return drawing->cursor;
    size_t row = 0;
    while (row < rows->count && rows->items[row]->number != tile)
        row++;
    return row;
}

static void draw_menu(const struct drawing *drawing)
{
    struct canvas *canvas = drawing->canvas;
    const struct choices *rows = &drawing->view->rows;
    size_t row = highlighted_row(drawing);
    struct rect list =
        widget_box(canvas, drawing->frame->board.menu_box, &drawing->view->list_title,
                   row < rows->count && !drawing->view->board->has_cursor);
    size_t count = rows->count;
    /* The last of the commands ends the turn, so it stays in sight while the others scroll. */
    if (count > (size_t)list.height && list.height > 1 && rows->items[count - 1]->key != 0) {
        count--;
        list.height--;
        struct rect area = {list.x, list.y + list.height, list.width, 1};
        draw_row(rows->items[count], row == count, canvas, area);
        drawing->frame->board.pinned_row = area;
    }
    size_t height = (size_t)list.height;
    size_t first = 0;
    if (row < count && count > height) {
        first = row > height / 2 ? row - height / 2 : 0;
        first = first < count - height ? first : count - height;
    }
    for (size_t index = first; index < count && index < first + height; index++) {
        struct rect area = {list.x, list.y + (int)(index - first), list.width, 1};
        draw_row(rows->items[index], index == row && !rows->items[index]->heading, canvas, area);
    }
    struct ink ink = theme_ink(STYLE_KEY);
    if (first > 0)
        canvas_text(canvas, list.x + list.width, list.y, 1, ink, "▲");
    if (first + height < count)
        canvas_text(canvas, list.x + list.width, list.y + list.height - 1, 1, ink, "▼");
    drawing->frame->list = list;
    drawing->frame->first_row = first;
}

/* The log, which is drawn from its last line upwards */

/* Draws a line at the bottom of an area and takes its rows off the area, then clears the line. One
 * that does not fit is left out, unless it would be the only one: then its end is. */
static void stack_up(struct canvas *canvas, struct rect *area, struct line *line, bool is_first)
{
    int rows = widget_paragraph(NULL, *area, line);
    if (rows <= area->height || is_first) {
        int top = rows < area->height ? area->height - rows : 0;
        widget_paragraph(
            canvas, (struct rect){area->x, area->y + top, area->width, area->height - top}, line);
        if (rows > area->height && area->height > 0) /* in the margin, so that it hides no word */
            canvas_text(canvas, area->x + area->width, area->y + area->height - 1, 1,
                        theme_ink(STYLE_DIM), "…");
    }
    area->height -= rows;
    line_clear(line);
}

/* Draws the working of a paragraph's last hit, or of them all, where that leaves `kept_rows` for
 * the paragraph. Returns whether it had any. */
static bool stack_working(const struct board_sentence *first, const struct board_sentence *end,
                          bool all, int kept_rows, struct canvas *canvas, struct rect *area)
{
    bool found = false;
    while (end > first && (all || !found)) {
        const char *working = (--end)->working;
        struct line line = {0};
        line_text(&line, STYLE_DIM, " %s", working ? working : "");
        if (working && area->height > LOG_MIN_ROWS + 1 &&
            area->height - widget_paragraph(NULL, *area, &line) >= kept_rows)
            stack_up(canvas, area, &line, false);
        line_clear(&line);
        found = found || working;
    }
    return found;
}

static void draw_log(const struct board *board, struct canvas *canvas, struct rect area)
{
    bool is_roomy = area.height >= LOG_ALL_WORKING_ROWS;
    bool wants_working = true;
    bool is_first = true;
    for (size_t first = board->log_count; first-- > 0 && area.height > 0;) {
        const struct board_sentence *sentence = &board->log[first];
        if (!sentence->opens_paragraph || (sentence->is_minor && !is_roomy))
            continue;
        struct line line = {0};
        size_t end = board_write_paragraph(board, first, &line);
        if (wants_working && stack_working(sentence, board->log + end, is_roomy,
                                           widget_paragraph(NULL, area, &line), canvas, &area))
            wants_working = is_roomy;
        stack_up(canvas, &area, &line, is_first);
        is_first = false;
    }
}

/* The details */

static struct rect padded(struct rect area)
{
    return (struct rect){area.x + 1, area.y, area.width - 2, area.height};
}

/* Draws a line at the top of an area, and takes its rows off the area. */
static void stack_down(struct canvas *canvas, struct rect *area, const struct line *line)
{
    int rows = widget_paragraph(canvas, *area, line);
    rows = rows < area->height ? rows : area->height;
    area->y += rows;
    area->height -= rows;
}

/* Deals out a title that is too long for its frame: the parts that fit, and the rest. A part begins
 * at " · ". */
static void split_title(const struct line *title, int width, struct line *head, struct line *rest)
{
    static const char dot[] = " · ";
    size_t cut = title->span_count;
    for (size_t end = cut; end > 1; end--) {
        if (widget_line_width(&(struct line){.spans = title->spans, .span_count = cut}) <= width)
            break;
        const struct span *span = &title->spans[end - 1];
        if (span->kind == SPAN_TEXT && strncmp(span->text, dot, strlen(dot)) == 0)
            cut = end - 1;
    }
    *head = (struct line){.spans = title->spans, .span_count = cut};
    for (size_t index = cut; index < title->span_count; index++)
        line_text(rest, title->spans[index].style, "%s",
                  title->spans[index].text + (index == cut ? strlen(dot) : 0));
}

/* A hint goes under the grid if it fits there. Otherwise it shares the log's rows, but
 * never takes the last of them unless it was asked for. */
static void draw_hint(const struct board *board, struct canvas *canvas, struct rect spare,
                      struct rect *shared)
{
    struct line line = {0};
    line_text(&line, STYLE_GOLD, "Hint: %s", board->hint);
    if (widget_paragraph(NULL, spare, &line) <= spare.height)
        widget_paragraph(canvas, spare, &line);
    else if (board->is_hint_asked_for || widget_paragraph(NULL, *shared, &line) < shared->height)
        stack_down(canvas, shared, &line);
    line_clear(&line);
}

/* The view's first pane is about the choice at hand, but gives way to a speech. The log goes under
 * it, unless it has a box. */
static void draw_details_and_log(const struct view *view, struct board_layout *layout,
                                 struct canvas *canvas)
{
    const struct board *board = view->board;
    const struct pane *details = view->pane_count > 0 ? view->panes[0] : NULL;
    struct line words = {0};
    struct pane speech = {.lines = (struct line *[]){&words}, .line_count = 1};
    if (board->speech.text) {
        line_text(&speech.title, STYLE_ACCENT, "%s", board->speech.speaker);
        line_text(&words, STYLE_ACCENT, "\"%s\"", board->speech.text);
        details = &speech;
    }
    struct line head = {0}; /* borrows the title's spans */
    struct line overflow = {0};
    if (details)
        split_title(&details->title, widget_title_room(layout->details_box), &head, &overflow);
    struct rect inside = padded(widget_box(canvas, layout->details_box, &head, false));
    bool holds_log = layout->log_box.height == 0;
    if (!holds_log)
        inside = sprites_draw_portraits(board, canvas, inside);
    struct rect area = inside;
    area.height -= holds_log ? 1 + LOG_MIN_ROWS : 0;
    if (board->kind == BOARD_OF_REPLAY && !board->has_cursor) {
        layout->seek_bar = (struct rect){area.x, area.y++, area.width, 1};
        area.height--;
        draw_bar(canvas, layout->seek_bar, STYLE_XP, board->played, board->command_count);
    }
    if (overflow.span_count > 0)
        stack_down(canvas, &area, &overflow);
    line_clear(&overflow);
    for (size_t index = 0; details && index < details->line_count; index++)
        stack_down(canvas, &area, details->lines[index]);
    int divider = area.y > inside.y + DETAILS_MIN_ROWS ? area.y : inside.y + DETAILS_MIN_ROWS;
    struct rect rest = {inside.x, divider + 1, inside.width,
                        inside.y + inside.height - divider - 1};
    if (board->hint)
        draw_hint(board, canvas, layout->spare, &rest);

    struct line title = {0};
    if (holds_log) {
        widget_divider(canvas, layout->details_box, divider, &title);
    } else {
        line_text(&title, STYLE_TITLE, "Log");
        rest = padded(widget_box(canvas, layout->log_box, &title, false));
        line_clear(&title);
    }
    draw_log(board, canvas, rest);
    line_clear(&speech.title);
    line_clear(&words);
}

void battle_draw(const struct drawing *drawing)
{
    const struct view *view = drawing->view;
    struct canvas *canvas = drawing->canvas;
    struct board_layout *layout = &drawing->frame->board;
    *layout = board_layout_of_battle(view->board, canvas);
    /* Moving all the sprites would send the whole board anew, many times over. */
    layout->grid.x += layout->has_sprites ? 0 : animation_shake(view->board);
    widget_header(canvas, &view->title, &view->status);
    draw_turns(view->board, canvas);
    roster_draw(view->board, layout, canvas);
    grid_draw(view->board, layout, canvas);
    draw_menu(drawing);
    draw_details_and_log(view, layout, canvas);
    animation_draw(view->board, layout, canvas);
}
