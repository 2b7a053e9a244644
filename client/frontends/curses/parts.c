/* The parts that every layout is made of: panes, the list, the tabs and the keys. */
#include <stdlib.h>

#include "client/frontends/curses/layout.h"
#include "client/frontends/curses/pane.h"
#include "client/frontends/curses/table.h"
#include "client/frontends/curses/theme.h"
#include "client/frontends/curses/widgets.h"

enum {
    DISABLED_COLOUR = 244,
    NOTICE_BACKGROUND = 237,
    NOTICE_MAX_ROWS = 3,
};

static int line_height(const struct line *line, int width)
{
    return widget_paragraph(NULL, (struct rect){.width = width}, line);
}

bool part_pane(const struct drawing *drawing, const struct pane *pane, struct rect area)
{
    struct frame *frame = drawing->frame;
    int excess = pane_height(drawing->canvas, pane, area.width) - area.height;
    int hidden = 0;
    if (excess > 0) {
        frame->max_scroll = excess > frame->max_scroll ? excess : frame->max_scroll;
        int scroll = frame->scroll < excess ? frame->scroll : excess;
        hidden = pane->tail ? excess - scroll : scroll;
    }
    pane_draw(drawing->canvas, area, pane, hidden);
    return excess > 0;
}

void widget_pane(struct canvas *canvas, struct rect area, const struct pane *pane)
{
    struct frame unscrolled = {0};
    struct rect inside = widget_box(canvas, area, &pane->title, false);
    part_pane(&(struct drawing){.canvas = canvas, .frame = &unscrolled}, pane,
              (struct rect){inside.x + 1, inside.y, inside.width - 2, inside.height});
}

int part_list_height(const struct view *view)
{
    return view->text_box.label != NULL ? 1 : (int)view->rows.count;
}

static struct table list_table(const struct choices *rows)
{
    struct table table = {0};
    for (size_t i = 0; i < rows->count; i++)
        table_add(&table, &rows->items[i]->label);
    return table;
}

int part_list_width(const struct view *view)
{
    struct table table = list_table(&view->rows);
    int width = 0;
    for (size_t i = 0; i < view->rows.count; i++) {
        int needed = table_row_width(&table, &view->rows.items[i]->label);
        width = needed > width ? needed : width;
    }
    return width;
}

static void draw_row(struct canvas *canvas, struct rect area, const struct table *table,
                     const struct choice *row, bool highlighted)
{
    int indent = row->heading ? 1 : 2;
    int key_room = row->key != 0 ? 3 : 1;
    table_draw_row(table, canvas, area.x + indent, area.y, area.width - indent - key_room,
                   &row->label);
    if (row->key != 0)
        widget_key(canvas, area.x + area.width - 2, area.y, theme_ink(STYLE_KEY), row->key);
    for (int x = area.x; row->disabled != NULL && x < area.x + area.width; x++) {
        struct cell *cell = canvas_cell(canvas, x, area.y);
        if (cell != NULL) {
            cell->ink.foreground = highlighted ? THEME_TEXT : DISABLED_COLOUR;
            cell->ink.attributes = canvas->colours == 256 ? 0 : INK_DIM;
        }
    }
    if (highlighted) {
        canvas_text(canvas, area.x, area.y, 1, theme_ink(STYLE_KEY), "▸");
        theme_highlight(canvas, area);
    }
}

static void draw_text_box(const struct drawing *drawing, struct rect area)
{
    int used = canvas_text(drawing->canvas, area.x + 1, area.y, area.width / 2,
                           theme_ink(STYLE_KEY), drawing->view->text_box.label);
    editor_draw(&drawing->frame->editor, drawing->canvas, area.x + used + 2, area.y,
                area.width - used - 3);
}

/* The first row to show, keeping a row's margin around the cursor so that a heading shows too. */
static size_t scroll_list(size_t first, size_t cursor, size_t count, size_t height)
{
    size_t margin = height > 2 ? 1 : 0;
    if (cursor < first + margin)
        first = cursor > margin ? cursor - margin : 0;
    else if (cursor + margin >= first + height)
        first = cursor + margin + 1 - height;
    return count <= height ? 0 : first < count - height ? first : count - height;
}

void part_list(const struct drawing *drawing, struct rect area)
{
    if (drawing->view->text_box.label != NULL) {
        draw_text_box(drawing, area);
        return;
    }
    const struct choices *rows = &drawing->view->rows;
    struct frame *frame = drawing->frame;
    size_t height = area.height > 0 ? (size_t)area.height : 0;
    size_t in_sight = drawing->cursor < rows->count ? drawing->cursor : 0;
    size_t first = scroll_list(frame->first_row, in_sight, rows->count, height);
    frame->list = area;
    frame->first_row = first;
    struct table table = list_table(rows);
    for (size_t i = first; i < rows->count && i < first + height; i++) {
        draw_row(drawing->canvas, (struct rect){area.x, area.y + (int)(i - first), area.width, 1},
                 &table, rows->items[i], i == drawing->cursor && !rows->items[i]->heading);
    }
    struct ink ink = theme_ink(STYLE_KEY);
    if (first > 0)
        canvas_text(drawing->canvas, area.x + area.width, area.y, 1, ink, "▴");
    if (first + height < rows->count)
        canvas_text(drawing->canvas, area.x + area.width, area.y + area.height - 1, 1, ink, "▾");
}

void part_tabs(const struct drawing *drawing)
{
    struct canvas *canvas = drawing->canvas;
    const struct choices *tabs = &drawing->view->tabs;
    int spread = 0;
    for (size_t i = 0; i < tabs->count; i++)
        spread += widget_line_width(&tabs->items[i]->label) + 3;
    int gap = spread < canvas->width ? 1 : 0;
    int x = 1;
    for (size_t i = 0; i < tabs->count && i < MAX_TABS; i++) {
        int width = widget_line_width(&tabs->items[i]->label);
        struct rect area = drawing->frame->tabs[i] = (struct rect){x, 1, width + 2, 1};
        widget_line(canvas, x + 1, 1, width, &tabs->items[i]->label);
        if (tabs->items[i]->selected) {
            canvas_text(canvas, x, 1, 1, theme_ink(STYLE_KEY), "[");
            canvas_text(canvas, x + 1 + width, 1, 1, theme_ink(STYLE_KEY), "]");
            theme_highlight(canvas, area);
        }
        x += area.width + gap;
    }
}

struct key_line {
    struct frame *frame;
    struct key_hint hints[MAX_HINTS];
    char keys[MAX_HINTS][2];
    char *labels[MAX_HINTS];
};

static void add_hint(struct key_line *line, const char *key, const char *label, struct input input)
{
    size_t index = line->frame->hint_count++;
    line->hints[index] = (struct key_hint){key, label};
    line->frame->hint_inputs[index] = input;
}

static void add_menu_hints(struct key_line *line, const struct view *view, size_t cursor)
{
    const struct choice *row = cursor < view->rows.count ? view->rows.items[cursor] : NULL;
    if (view->rows.count > 1 && view->keys.count < 3)
        add_hint(line, "↑↓", "choose", (struct input){.kind = INPUT_DOWN});
    if (row != NULL && row->action != NULL && row->disabled == NULL) {
        add_hint(line, "Enter", row->verb != NULL ? row->verb : "select",
                 (struct input){.kind = INPUT_ENTER});
    }
    const size_t hints_to_follow = 4;
    for (size_t i = 0; i < view->keys.count; i++) {
        const struct choice *key = view->keys.items[i];
        size_t index = line->frame->hint_count;
        if (key->disabled == NULL && index + hints_to_follow < MAX_HINTS) {
            line->keys[index][0] = (char)key->key;
            line->labels[index] = line_words(&key->label);
            add_hint(line, line->keys[index], line->labels[index],
                     (struct input){.character = (uint32_t)key->key});
        }
    }
    if (line->frame->max_scroll > 0)
        add_hint(line, "PgDn", "more", (struct input){.kind = INPUT_PAGE_DOWN});
    if (view->tabs.count > 1)
        add_hint(line, "Tab", "page", (struct input){.kind = INPUT_TAB});
    add_hint(line, "Esc", view->back_label != NULL ? view->back_label : "back",
             (struct input){.kind = INPUT_ESCAPE});
    if (!view->is_help)
        add_hint(line, "?", "help", (struct input){.character = '?'});
}

void part_keys(const struct drawing *drawing)
{
    struct key_line line = {.frame = drawing->frame};
    line.frame->hint_count = 0;
    if (drawing->view->text_box.label != NULL) {
        add_hint(&line, "Enter", "done", (struct input){.kind = INPUT_ENTER});
        add_hint(&line, "Esc", "back", (struct input){.kind = INPUT_ESCAPE});
    } else {
        add_menu_hints(&line, drawing->view, drawing->cursor);
    }
    widget_key_line(drawing->canvas, line.hints, line.frame->hint_count, line.frame->hints);
    for (size_t i = 0; i < MAX_HINTS; i++)
        free(line.labels[i]);
}

void part_notice(struct canvas *canvas, enum style style, const char *text)
{
    struct line line = {0};
    line_text(&line, style, "%s", text);
    int height = line_height(&line, canvas->width - 2);
    height = height < NOTICE_MAX_ROWS ? height : NOTICE_MAX_ROWS;
    int y = canvas->height - 1 - height;
    canvas_fill(canvas, (struct rect){0, y, canvas->width, height},
                (struct ink){.background = NOTICE_BACKGROUND}, " ");
    widget_paragraph(canvas, (struct rect){1, y, canvas->width - 2, height}, &line);
    line_clear(&line);
}
