/* A key press or a mouse event, free of curses. */
#pragma once

#include <stdint.h>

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

/* The kind of an input where no text is being typed: h, j, k and l count as arrows. */
enum input_kind input_as_navigation(const struct input *input);
