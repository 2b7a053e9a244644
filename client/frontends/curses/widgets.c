/* Styled lines, titled boxes, and the top and bottom lines. */
#include "client/frontends/curses/widgets.h"

#include <stdlib.h>
#include <string.h>

#include "client/frontends/curses/table.h"
#include "client/frontends/curses/theme.h"
#include "common/base/memory.h"
#include "common/base/text.h"

enum {
    HINT_GAP = 2,
};

int widget_line_width(const struct line *line)
{
    struct table table = {0};
    table_add(&table, line);
    return table_row_width(&table, line);
}

void widget_line(struct canvas *canvas, int x, int y, int columns, const struct line *line)
{
    struct table table = {0};
    table_add(&table, line);
    table_draw_row(&table, canvas, x, y, columns, line);
}

bool widget_wraps(const struct line *line)
{
    for (size_t i = 0; i < line->span_count; i++)
        if (line->spans[i].kind != SPAN_TEXT && line->spans[i].kind != SPAN_SYMBOL)
            return false;
    return true;
}

struct flow {
    struct canvas *canvas;
    struct rect area;
    int column, row;
    int indent; /* of the rows after the first: they keep clear of a bullet */
};

/* Places the next word, or as much of it as a row holds, and returns the text after it. */
static const char *flow_word(struct flow *flow, struct ink ink, const char *text)
{
    char *word = memory_copy(text, strcspn(text, " "));
    if (flow->column > flow->indent && flow->column + canvas_measure(word) > flow->area.width) {
        flow->column = flow->indent;
        flow->row++;
    }
    size_t length = text_fit(word, (size_t)(flow->area.width - flow->indent));
    if (length > 0)
        word[length] = '\0';
    if (flow->canvas != NULL && flow->row < flow->area.height) {
        canvas_text(flow->canvas, flow->area.x + flow->column, flow->area.y + flow->row,
                    flow->area.width - flow->column, ink, word);
    }
    flow->column += canvas_measure(word);
    text += strlen(word);
    free(word);
    return text;
}

int widget_paragraph(struct canvas *canvas, struct rect area, const struct line *line)
{
    if (!widget_wraps(line) || area.width - line->depth * TABLE_INDENT < 2) {
        if (canvas != NULL && area.height > 0)
            widget_line(canvas, area.x, area.y, area.width, line);
        return 1;
    }
    area.x += line->depth * TABLE_INDENT;
    area.width -= line->depth * TABLE_INDENT;
    struct flow flow = {.canvas = canvas, .area = area};
    for (size_t i = 0; i < line->span_count; i++) {
        const char *text = line->spans[i].text;
        if (i == 1 && line->spans[0].kind == SPAN_SYMBOL && flow.column < area.width / 2)
            flow.indent = flow.column;
        while (*text != '\0') {
            if (*text == ' ') {
                flow.column++;
                text++;
            } else {
                text = flow_word(&flow, theme_ink(line->spans[i].style), text);
            }
        }
    }
    return flow.row + 1;
}

int widget_title_room(struct rect box)
{
    return box.width - 4;
}

struct rect widget_box(struct canvas *canvas, struct rect area, const struct line *title,
                       bool focused)
{
    struct ink frame = {focused ? THEME_FRAME_FOCUSED : THEME_FRAME, THEME_BACKGROUND, 0};
    canvas_box(canvas, area, frame);
    int width = title != NULL ? widget_line_width(title) : 0;
    width = width < widget_title_room(area) ? width : widget_title_room(area);
    if (width > 0) {
        canvas_fill(canvas, (struct rect){area.x + 1, area.y, width + 2, 1}, frame, " ");
        widget_line(canvas, area.x + 2, area.y, width, title);
    }
    return (struct rect){area.x + 1, area.y + 1, area.width - 2, area.height - 2};
}

void widget_header(struct canvas *canvas, const struct line *title, const struct line *status)
{
    int room = canvas->width - 2;
    int status_width = widget_line_width(status);
    int spare = room - widget_line_width(title) - HINT_GAP;
    int status_room = spare > room / 2 ? spare : room / 2;
    status_width = status_width < status_room ? status_width : status_room;
    canvas_fill(canvas, (struct rect){0, 0, canvas->width, 1},
                (struct ink){.background = THEME_BAR_BACKGROUND}, " ");
    widget_line(canvas, 1, 0, room - status_width - (status_width > 0 ? HINT_GAP : 0), title);
    widget_line(canvas, 1 + room - status_width, 0, status_width, status);
}

void widget_key(struct canvas *canvas, int x, int y, struct ink ink, int key)
{
    const char text[] = {(char)keymap_pressed_for(&canvas->keymap, key), '\0'};
    canvas_text(canvas, x, y, 1, ink, text);
}

static int hint_width(const struct key_hint *hint)
{
    return canvas_measure(hint->key) + 1 + canvas_measure(hint->label);
}

void widget_key_line(struct canvas *canvas, const struct key_hint *hints, size_t count,
                     struct rect *areas)
{
    int y = canvas->height - 1;
    canvas_fill(canvas, (struct rect){0, y, canvas->width, 1},
                (struct ink){.background = THEME_KEYS_BACKGROUND}, " ");
    int x = 1;
    for (size_t i = 0; i < count; i++) {
        int width = hint_width(&hints[i]);
        int reserved = i + 1 < count ? HINT_GAP + hint_width(&hints[count - 1]) : 0;
        bool fits = x + width + reserved <= canvas->width;
        if (areas != NULL)
            areas[i] = (struct rect){x, y, fits ? width : 0, 1};
        if (fits) {
            int used = canvas_text(canvas, x, y, width, theme_ink(STYLE_KEY), hints[i].key) + 1;
            if (strlen(hints[i].key) == 1)
                widget_key(canvas, x, y, theme_ink(STYLE_KEY), hints[i].key[0]);
            canvas_text(canvas, x + used, y, width, theme_ink(STYLE_NORMAL), hints[i].label);
            x += width + HINT_GAP;
        }
    }
}

void widget_divider(struct canvas *canvas, struct rect box, int y, const struct line *title)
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
