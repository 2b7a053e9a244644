/* Reading keys and the mouse through ncurses. */
#include <curses.h>

#include "client/frontends/curses/terminal.h"
#include "common/base/text.h"

#define CONTROL(letter) ((letter)&0x1F)

enum {
    ESCAPE = 27,
    DELETE = 127,
    REST_OF_KEY_MS = 25,
};

static const struct {
    int key;
    enum input_kind kind;
} named_keys[] = {
    {KEY_UP, INPUT_UP},           {KEY_DOWN, INPUT_DOWN},
    {KEY_LEFT, INPUT_LEFT},       {KEY_RIGHT, INPUT_RIGHT},
    {KEY_ENTER, INPUT_ENTER},     {'\r', INPUT_ENTER},
    {'\n', INPUT_ENTER},          {'\t', INPUT_TAB},
    {KEY_BTAB, INPUT_BACK_TAB},   {KEY_BACKSPACE, INPUT_BACKSPACE},
    {DELETE, INPUT_BACKSPACE},    {'\b', INPUT_BACKSPACE},
    {KEY_DC, INPUT_DELETE},       {KEY_HOME, INPUT_HOME},
    {CONTROL('a'), INPUT_HOME},   {KEY_END, INPUT_END},
    {CONTROL('e'), INPUT_END},    {KEY_PPAGE, INPUT_PAGE_UP},
    {KEY_NPAGE, INPUT_PAGE_DOWN}, {CONTROL('u'), INPUT_ERASE_LINE},
};

/* The next byte of a key that takes several, which a slow line may have split. */
static int read_more(void)
{
    timeout(REST_OF_KEY_MS);
    int key = getch();
    nodelay(stdscr, TRUE);
    return key;
}

static void unread(int key)
{
    if (key != ERR) {
        ungetch(key);
    }
}

static bool read_mouse(struct input *input)
{
    static const struct {
        mmask_t button;
        enum input_kind kind;
    } buttons[] = {{BUTTON1_PRESSED, INPUT_CLICK},
                   {BUTTON3_PRESSED, INPUT_RIGHT_CLICK},
                   {BUTTON4_PRESSED, INPUT_WHEEL_UP},
                   {BUTTON5_PRESSED, INPUT_WHEEL_DOWN}};
    /* Events that arrive together are announced once, and come out newest first. */
    bool found = false;
    MEVENT event;
    while (getmouse(&event) == OK) {
        for (size_t i = 0; i < COUNT_OF(buttons) && !found; i++) {
            if ((event.bstate & buttons[i].button) != 0) {
                *input = (struct input){.kind = buttons[i].kind, .x = event.x, .y = event.y};
                found = true;
            }
        }
    }
    return found;
}

/* Esc itself, or a sequence that terminfo does not list, which must not be taken for typing. */
static bool read_escape(struct input *input)
{
    int key = getch();
    if (key != '[') {
        unread(key);
        input->kind = INPUT_ESCAPE;
        return true;
    }
    do {
        key = read_more();
    } while (key >= ' ' && key < '@');
    static const enum input_kind arrows[] = {INPUT_UP, INPUT_DOWN, INPUT_RIGHT, INPUT_LEFT};
    if (key < 'A' || key > 'D') {
        return false;
    }
    input->kind = arrows[key - 'A'];
    return true;
}

/* Input is read as UTF-8 whatever the locale says, as that is what terminals send. */
static bool read_character(int first, struct input *input)
{
    char bytes[5] = {(char)first};
    size_t length = first >= 0xF0 ? 4 : first >= 0xE0 ? 3 : first >= 0xC0 ? 2 : 1;
    for (size_t i = 1; i < length; i++) {
        int key = read_more();
        if (key < 0x80 || key > 0xBF) { /* not UTF-8 after all: keep the key that follows */
            unread(key);
            return false;
        }
        bytes[i] = (char)key;
    }
    const char *text = bytes;
    int32_t character = text_next(&text);
    *input = (struct input){.kind = INPUT_CHARACTER, .typed = (uint32_t)character};
    return text_valid_length(bytes, length) == length && text_character_is_safe(character);
}

static bool translate(int key, struct input *input)
{
    *input = (struct input){0};
    for (size_t i = 0; i < COUNT_OF(named_keys); i++) {
        if (named_keys[i].key == key) {
            input->kind = named_keys[i].kind;
            return true;
        }
    }
    if (key == KEY_MOUSE) {
        return read_mouse(input);
    }
    if (key == ESCAPE) {
        return read_escape(input);
    }
    if (key == CONTROL('l')) {
        terminal_repaint();
    }
    return key >= ' ' && key <= 0xFF && read_character(key, input);
}

bool terminal_read(struct input *input)
{
    for (int key = getch(); key != ERR; key = getch()) {
        if (translate(key, input)) {
            return true;
        }
    }
    return false;
}
