/* A board's bottom line, and clicks on it. */
#include "client/frontends/curses/board_keys.h"

#include <stdlib.h>

#include "client/core/front.h"
#include "client/frontends/curses/theme.h"
#include "client/frontends/curses/widgets.h"

/* What the help adds to the screen's own, about how this front end shows and steers a board. */
static const char *const legends[] = {
    [BOARD_OF_BATTLE] =
        "On the board: • in reach, ° an enemy could strike there, + in range, × the area, ! marked "
        "for an attack, ‼ (underlined) one that lands this round, ≈ ground that would react, ▼ a "
        "foe arrives, ◆ the goal. Beside a name: -12 "
        "what the marks will take, † if that fells it, ◇ shoves until it staggers, aim if it has "
        "marked tiles. Tab goes to the "
        "next golem or target. A click points, and a second one "
        "chooses.",
    [BOARD_OF_REPLAY] = "Space pauses, the left and right arrows step, and a click on the bar goes "
                        "there. Tab or a click inspects a unit.",
    [BOARD_OF_DUNGEON] = "On the map: @ the party, > stairs, < the way home, ? a curio, † a "
                         "tombstone, & a boss or a lair. A click on a room goes there.",
};

/* The bottom line */

struct key_line {
    struct frame *frame;
    struct label keys[MAX_HINTS];
    struct label verbs[MAX_HINTS];
    struct key_hint hints[MAX_HINTS];
};

/* Adds nothing if `verb` is NULL. `input` is what a click on the hint stands for. */
static void add_hint(struct key_line *line, const char *key, const char *verb, struct input input)
{
    size_t index = line->frame->hint_count;
    if (verb && index < MAX_HINTS) {
        line->keys[index] = label_format("%s", key);
        line->verbs[index] = label_format("%s", verb);
        line->hints[index] = (struct key_hint){line->keys[index].text, line->verbs[index].text};
        line->frame->hint_inputs[line->frame->hint_count++] = input;
    }
}

static void add_steering(struct key_line *line, const struct drawing *drawing)
{
    const struct board *board = drawing->view->board;
    const struct choices *rows = &drawing->view->rows;
    const struct choice *row = drawing->cursor < rows->count ? rows->items[drawing->cursor] : NULL;
    const char *enter_verb = board->confirm_verb;
    if (board->kind == BOARD_OF_REPLAY) {
        add_hint(line, "Space", rows->items[0]->verb, (struct input){.character = ' '});
        add_hint(line, "←→", board->step_verb, (struct input){.kind = INPUT_RIGHT});
    } else if (board->step_verb) {
        add_hint(line, "←↑↓→", board->step_verb, (struct input){.kind = INPUT_RIGHT});
    } else {
        add_hint(line, "↑↓", "choose", (struct input){.kind = INPUT_DOWN});
    }
    if (board->kind != BOARD_OF_REPLAY && row && !enter_verb)
        enter_verb = row->verb ? row->verb : "choose";
    add_hint(line, "Tab", board->next_verb, (struct input){.kind = INPUT_TAB});
    add_hint(line, "Enter", enter_verb, (struct input){.kind = INPUT_ENTER});
}

static void draw_text_box(const struct drawing *drawing)
{
    struct canvas *canvas = drawing->canvas;
    int y = canvas->height - 1;
    canvas_fill(canvas, (struct rect){0, y, canvas->width, 1},
                (struct ink){.background = THEME_KEYS_BACKGROUND}, " ");
    int x = 1 + canvas_text(canvas, 1, y, canvas->width, theme_ink(STYLE_KEY),
                            label_format("%s (Tab): ", drawing->view->text_box.label).text);
    editor_draw(&drawing->frame->editor, canvas, x, y, canvas->width - x - 1);
}

void board_keys_draw(const struct drawing *drawing)
{
    const struct view *view = drawing->view;
    struct key_line line = {.frame = drawing->frame};
    line.frame->hint_count = 0;
    if (view->text_box.label) {
        draw_text_box(drawing);
        return;
    }
    add_steering(&line, drawing);
    add_hint(&line, "Esc", view->back_label ? view->back_label : "back",
             (struct input){.kind = INPUT_ESCAPE});
    for (size_t index = 0; index < view->keys.count; index++) {
        const struct choice *key = view->keys.items[index];
        char *verb = key->disabled ? NULL : line_words(&key->label);
        add_hint(&line, label_format("%c", key->key).text, verb,
                 (struct input){.character = (uint32_t)key->key});
        free(verb);
    }
    add_hint(&line, "?", "help", (struct input){.character = '?'});
    widget_key_line(drawing->canvas, line.hints, line.frame->hint_count, line.frame->hints);
}

/* Input */

/* A click highlights a row and a second one chooses it, so that the odds can be read first. The
 * controls of a replay have nothing to read. */
static void click_row(struct screen *screen, const struct view *view, size_t row)
{
    if (view->board->kind == BOARD_OF_REPLAY)
        screen_choose(screen, view, view->rows.items[row]);
    else if (row == board_highlighted_row(screen, view))
        input_take(screen, view, &(struct input){.kind = INPUT_ENTER}, NULL);
    else
        board_highlight_row(screen, view, row);
}

static void click(struct screen *screen, const struct frame *frame, const struct view *view,
                  struct point cell)
{
    struct rect bar = frame->board.seek_bar;
    size_t row = frame->first_row + (size_t)(cell.y - frame->list.y);
    struct position at;
    if (board_layout_find(&frame->board, view->board, cell, &at)) {
        board_send(screen, view, (struct board_input){.kind = BOARD_TAP, .at = at});
    } else if (rect_contains(bar, cell.x, cell.y)) {
        int command = (cell.x - bar.x) * view->board->command_count / (bar.width - 1);
        board_send(screen, view, (struct board_input){.kind = BOARD_SEEK, .number = command});
    } else if (rect_contains(frame->list, cell.x, cell.y) && row < view->rows.count) {
        click_row(screen, view, row);
    } else if (rect_contains(frame->board.pinned_row, cell.x, cell.y) && view->rows.count > 0) {
        click_row(screen, view, view->rows.count - 1);
    }
}

void board_keys_take(struct screen *screen, const struct frame *frame, const struct view *view,
                     const struct input *input)
{
    if (input->kind == INPUT_CLICK)
        click(screen, frame, view, (struct point){input->x, input->y});
    else
        input_take(screen, view, input, legends[view->board->kind]);
}
