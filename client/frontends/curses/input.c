/* A key press or a mouse event. */
#include "client/frontends/curses/input.h"

enum input_kind input_as_navigation(const struct input *input)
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
