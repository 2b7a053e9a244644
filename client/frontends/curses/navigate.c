/* What keys and clicks do on a screen that is laid out from its view. */
#include "client/frontends/curses/navigate.h"

#include <string.h>

#include "client/core/dialog.h"
#include "client/core/front.h"
#include "client/core/text_box.h"
#include "client/frontends/curses/board_keys.h"

enum {
    PAGE_LINES = 8
};

void navigate_describe(struct screen *screen, struct frame *frame, struct view *view)
{
    screen_describe(screen, view);
    const struct text_box *box = &view->text_box;
    if (box->label != NULL && (!frame->editing || frame->editor.secret != box->secret))
        editor_start(&frame->editor, box->initial, box->limit_bytes, box->secret);
    frame->editing = box->label != NULL;
}

/* Moves by `steps` rows that are not headings. A single step goes round the ends. */
static void move_cursor(struct screen *screen, const struct choices *rows, int steps)
{
    bool goes_round = steps == 1 || steps == -1;
    size_t at = screen->cursor;
    for (size_t tried = 0; steps != 0 && tried < rows->count; tried++) {
        if (!goes_round && at == (steps > 0 ? rows->count - 1 : 0))
            return;
        at = (at + (steps > 0 ? 1 : rows->count - 1)) % rows->count;
        if (!rows->items[at]->heading) {
            screen->cursor = at;
            steps += steps > 0 ? -1 : 1;
        }
    }
}

static void scroll_panes(struct frame *frame, int lines)
{
    int scroll = frame->scroll + lines;
    frame->scroll = scroll < 0 ? 0 : scroll > frame->max_scroll ? frame->max_scroll : scroll;
}

/* A page moves the panes if any is too long; a step moves them only if there is no list to move. */
static void move(struct screen *screen, struct frame *frame, const struct view *view, int steps)
{
    bool is_page = steps == PAGE_LINES || steps == -PAGE_LINES;
    if (frame->max_scroll > 0 && (is_page || view->rows.count < 2)) {
        scroll_panes(frame, steps);
    } else {
        move_cursor(screen, &view->rows, steps);
        app_sound(screen->app, "menu_move");
        frame->scroll = 0;
    }
}

static void turn_tab(struct screen *screen, const struct view *view, bool forward)
{
    const struct choices *tabs = &view->tabs;
    for (size_t i = 0; i < tabs->count; i++) {
        if (tabs->items[i]->selected) {
            size_t next = (i + (forward ? 1 : tabs->count - 1)) % tabs->count;
            screen_choose(screen, view, tabs->items[next]);
        }
    }
}

/* A click highlights a row, and a second one chooses it; so a row can be read about first. */
static void click(struct screen *screen, struct frame *frame, const struct view *view,
                  const struct input *input)
{
    for (size_t i = 0; i < view->tabs.count && i < MAX_TABS; i++)
        if (rect_contains(frame->tabs[i], input->x, input->y))
            screen_choose(screen, view, view->tabs.items[i]);
    size_t row = frame->first_row + (size_t)(input->y - frame->list.y);
    if (!rect_contains(frame->list, input->x, input->y) || row >= view->rows.count ||
        view->rows.items[row]->heading)
        return;
    if (row == screen->cursor || view->layout != LAYOUT_COLUMNS) {
        screen_choose(screen, view, view->rows.items[row]);
    } else {
        screen->cursor = row;
        frame->scroll = 0;
    }
}

static void press(struct screen *screen, const struct view *view, uint32_t character)
{
    const struct choice *choice =
        character == ' ' ? screen_row(screen, view) : view_find_key(view, character);
    if (choice != NULL)
        screen_choose(screen, view, choice);
    else if (character == '?' && !view->is_help)
        dialog_help(screen, NULL);
    else if (character == 'q')
        screen_back(screen);
}

static int steps_of(enum input_kind kind)
{
    const int far = 1000000;
    switch (kind) {
    case INPUT_UP:
    case INPUT_WHEEL_UP:
        return -1;
    case INPUT_DOWN:
    case INPUT_WHEEL_DOWN:
        return 1;
    case INPUT_PAGE_UP:
        return -PAGE_LINES;
    case INPUT_PAGE_DOWN:
        return PAGE_LINES;
    case INPUT_HOME:
        return -far;
    case INPUT_END:
        return far;
    default:
        return 0;
    }
}

static void browse(struct screen *screen, struct frame *frame, const struct view *view,
                   const struct input *input)
{
    enum input_kind kind = input_as_navigation(input);
    if (steps_of(kind) != 0)
        move(screen, frame, view, steps_of(kind));
    else if (kind == INPUT_TAB || kind == INPUT_RIGHT)
        turn_tab(screen, view, true);
    else if (kind == INPUT_BACK_TAB || kind == INPUT_LEFT)
        turn_tab(screen, view, false);
    else if (kind == INPUT_CLICK)
        click(screen, frame, view, input);
    else if (kind == INPUT_ENTER || kind == INPUT_CHARACTER)
        press(screen, view, kind == INPUT_ENTER ? ' ' : input->character);
}

void navigate_input(struct screen *screen, struct frame *frame, const struct input *input)
{
    for (size_t i = 0; input->kind == INPUT_CLICK && i < frame->hint_count; i++)
        if (rect_contains(frame->hints[i], input->x, input->y))
            input = &frame->hint_inputs[i];
    struct view view = {0};
    navigate_describe(screen, frame, &view);
    if (view.board != NULL && !frame->editing) {
        board_send(screen, &view, (struct board_input){.kind = BOARD_SKIP});
        view_clear(&view);
        screen_describe(screen, &view);
    }
    if (input->kind == INPUT_ESCAPE || input->kind == INPUT_RIGHT_CLICK) {
        screen_back(screen);
    } else if (view.board != NULL && (!frame->editing || input->kind == INPUT_TAB)) {
        board_keys_take(screen, frame, &view, input);
    } else if (!frame->editing) {
        browse(screen, frame, &view, input);
    } else if (input->kind == INPUT_ENTER) {
        frame->editing = false;
        text_box_submit(screen, &view.text_box, frame->editor.text);
    } else {
        if (input->kind == INPUT_PASTE && strlen(input->pasted) > editor_room(&frame->editor))
            app_notice(screen->app, STYLE_WARNING, "Only the start of the pasted text fits here.");
        editor_input(&frame->editor, input);
    }
    view_clear(&view);
}
