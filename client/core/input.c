#include "client/core/input.h"

#include "client/core/board.h"
#include "client/core/dialog.h"
#include "client/core/front.h"

/* Special keys that stand for one of the view's hot keys. */
static const struct {
    enum board_kind board;
    enum input_kind input;
    char key;
} aliases[] = {
    {BOARD_OF_BATTLE, INPUT_PAGE_UP, 'r'},   {BOARD_OF_REPLAY, INPUT_PAGE_UP, '['},
    {BOARD_OF_REPLAY, INPUT_PAGE_DOWN, ']'}, {BOARD_OF_REPLAY, INPUT_HOME, '<'},
    {BOARD_OF_REPLAY, INPUT_END, '>'},
};

/* The kind of an input where no text is being typed: h, j, k and l count as arrows. */
static enum input_kind input_as_navigation(const struct input *input)
{
    switch (input->kind == INPUT_CHARACTER ? input->character : 0) {
    case 'h':
        return INPUT_LEFT;
    case 'j':
        return INPUT_DOWN;
    case 'k':
        return INPUT_UP;
    case 'l':
        return INPUT_RIGHT;
    default:
        return input->kind;
    }
}

int input_steps(const struct input *input)
{
    const int far = 1000000;
    switch (input_as_navigation(input)) {
    case INPUT_UP:
    case INPUT_WHEEL_UP:
        return -1;
    case INPUT_DOWN:
    case INPUT_WHEEL_DOWN:
        return 1;
    case INPUT_PAGE_UP:
        return -INPUT_PAGE_LINES;
    case INPUT_PAGE_DOWN:
        return INPUT_PAGE_LINES;
    case INPUT_HOME:
        return -far;
    case INPUT_END:
        return far;
    default:
        return 0;
    }
}

/* Moves by `steps` rows that are not headings. A single step goes round the ends. */
static void move_cursor(struct screen *screen, const struct choices *rows, int steps)
{
    if (screen->cursor == SCREEN_NO_ROW) {
        screen_put_cursor(screen, steps > 0 ? 0 : rows->count - 1);
        steps += steps > 0 ? -1 : 1;
    }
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

static bool tell_board(struct screen *screen, const struct view *view, enum board_input_kind kind)
{
    return board_send(screen, view, (struct board_input){.kind = kind});
}

static void enter(struct screen *screen, const struct view *view)
{
    const struct choice *row = screen_row(screen, view);
    bool is_the_boards = view->board && tell_board(screen, view, BOARD_CONFIRM);
    if (row && !is_the_boards)
        screen_choose(screen, view, row);
    else if (screen->cursor == SCREEN_NO_ROW)
        app_notice(screen->app, STYLE_NORMAL, "Pick one with the arrow keys first.");
}

static void step(struct screen *screen, const struct view *view, struct position direction)
{
    if (!board_send(screen, view, (struct board_input){.kind = BOARD_STEP, .at = direction}) &&
        direction.y != 0)
        board_step_row(screen, view, direction.y > 0);
}

static void press(struct screen *screen, const struct view *view, uint32_t character,
                  const char *legend)
{
    bool plays = character == ' ' && view->board && view->board->kind == BOARD_OF_REPLAY;
    const struct choice *choice = plays ? view->rows.items[0] : view_find_key(view, character);
    if (choice)
        screen_choose(screen, view, choice);
    else if (character == ' ')
        enter(screen, view);
    else if (character == 'q')
        screen_back(screen);
    else if (character == '?' && !view->is_help)
        dialog_help(screen, legend);
}

static void steer_board(struct screen *screen, const struct view *view, enum input_kind kind)
{
    struct position direction = {(kind == INPUT_RIGHT) - (kind == INPUT_LEFT),
                                 (kind == INPUT_DOWN) - (kind == INPUT_UP)};
    if (direction.x != 0 || direction.y != 0)
        step(screen, view, direction);
    else if (kind == INPUT_WHEEL_UP || kind == INPUT_WHEEL_DOWN)
        board_step_row(screen, view, kind == INPUT_WHEEL_DOWN);
    else if (kind == INPUT_TAB || kind == INPUT_BACK_TAB)
        tell_board(screen, view, kind == INPUT_TAB ? BOARD_NEXT : BOARD_PREVIOUS);
    for (size_t index = 0; index < COUNT_OF(aliases); index++)
        if (aliases[index].board == view->board->kind && aliases[index].input == kind)
            press(screen, view, (uint32_t)aliases[index].key, NULL);
}

void input_skip(struct screen *screen, struct view *view)
{
    if (view->board) {
        tell_board(screen, view, BOARD_SKIP);
        view_clear(view);
        screen_describe(screen, view);
    }
}

void input_take(struct screen *screen, const struct view *view, const struct input *input,
                const char *legend)
{
    enum input_kind kind = input_as_navigation(input);
    if (kind == INPUT_ENTER) {
        enter(screen, view);
    } else if (kind == INPUT_CHARACTER) {
        press(screen, view, input->character, legend);
    } else if (view->board) {
        steer_board(screen, view, kind);
    } else if (input_steps(input) != 0) {
        move_cursor(screen, &view->rows, input_steps(input));
        app_sound(screen->app, "menu_move");
    } else if (kind == INPUT_TAB || kind == INPUT_RIGHT) {
        turn_tab(screen, view, true);
    } else if (kind == INPUT_BACK_TAB || kind == INPUT_LEFT) {
        turn_tab(screen, view, false);
    }
}
