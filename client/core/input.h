/* A key press or a mouse event, and what the keys do in every front end that has them. */
#pragma once

#include <stdint.h>

struct screen;
struct view;

enum {
    INPUT_PAGE_LINES = 8
};

enum input_kind {
    INPUT_CHARACTER,
    INPUT_UP,
    INPUT_DOWN,
    INPUT_LEFT,
    INPUT_RIGHT,
    INPUT_ENTER,
    INPUT_ESCAPE,
    INPUT_TAB,
    INPUT_BACK_TAB,
    INPUT_BACKSPACE,
    INPUT_DELETE,
    INPUT_HOME,
    INPUT_END,
    INPUT_PAGE_UP,
    INPUT_PAGE_DOWN,
    INPUT_ERASE_LINE, /* Ctrl-U */
    INPUT_PASTE,      /* only ever given to a screen that asks for text */
    INPUT_CLICK,
    INPUT_RIGHT_CLICK,
    INPUT_WHEEL_UP,
    INPUT_WHEEL_DOWN,
};

struct input {
    enum input_kind kind;
    uint32_t character; /* INPUT_CHARACTER: the key that it counts as, by the player's keymap */
    uint32_t typed;     /* the printable code point itself, for text; 0 if it was no key press */
    const char *pasted; /* INPUT_PASTE: the text, as one line */
    int x, y;           /* mouse events: the cell */
};

/* How far a key moves through a list, or 0. */
int input_steps(const struct input *input);

/* Ends the animations of the view's board, if it has one, and describes the screen again. */
void input_skip(struct screen *screen, struct view *view);

/* Carries out a key or a turn of the wheel, where no text is being typed. `legend` is for the help:
 * see dialog_help. */
void input_take(struct screen *screen, const struct view *view, const struct input *input,
                const char *legend);
