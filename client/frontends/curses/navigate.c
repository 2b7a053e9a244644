/* What keys and clicks do on a screen that is laid out from its view. */
#include "client/frontends/curses/navigate.h"

#include <string.h>

#include "client/core/front.h"
#include "client/core/text_box.h"
#include "client/frontends/curses/board_keys.h"

void navigate_describe(struct screen *screen, struct frame *frame, struct view *view)
{
    screen_describe(screen, view);
    const struct text_box *box = &view->text_box;
    if (box->label != NULL && (!frame->editing || frame->editor.secret != box->secret))
        editor_start(&frame->editor, box->initial, box->limit_bytes, box->secret);
    frame->editing = box->label != NULL;
}

static void scroll_panes(struct frame *frame, int lines)
{
    int scroll = frame->scroll + lines;
    frame->scroll = scroll < 0 ? 0 : scroll > frame->max_scroll ? frame->max_scroll : scroll;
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

/* A page moves the panes if any is too long; a step moves them only if there is no list to move. */
static void browse(struct screen *screen, struct frame *frame, const struct view *view,
                   const struct input *input)
{
    int steps = input_steps(input);
    bool is_page = steps == INPUT_PAGE_LINES || steps == -INPUT_PAGE_LINES;
    if (input->kind == INPUT_CLICK) {
        click(screen, frame, view, input);
    } else if (steps != 0 && frame->max_scroll > 0 && (is_page || view->rows.count < 2)) {
        scroll_panes(frame, steps);
    } else {
        frame->scroll = steps != 0 ? 0 : frame->scroll;
        input_take(screen, view, input, NULL);
    }
}

void navigate_input(struct screen *screen, struct frame *frame, const struct input *input)
{
    for (size_t i = 0; input->kind == INPUT_CLICK && i < frame->hint_count; i++)
        if (rect_contains(frame->hints[i], input->x, input->y))
            input = &frame->hint_inputs[i];
    struct view view = {0};
    navigate_describe(screen, frame, &view);
    if (!frame->editing)
        input_skip(screen, &view);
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
