/* Reading keys and the mouse through ncurses. */
#include "client/frontends/curses/keyboard.h"

#define NCURSES_WIDECHAR 1
#include <curses.h>
#include <locale.h>
#include <stdlib.h>

#include "client/frontends/curses/editor.h"
#include "client/frontends/curses/terminal.h"
#include "common/base/memory.h"
#include "common/base/text.h"

#define CONTROL(letter) ((letter)&0x1F)

enum {
    ESCAPE = 27,
    DELETE = 127,
    UTF8_FIRST_LEAD = 0xC2,
    UTF8_LAST_LEAD = 0xF4,
    /* Beyond the codes that ncurses gives to the keys of any terminfo entry. */
    KEY_PASTE_BEGIN = 0x4000,
    KEY_PASTE_END,
    REST_OF_KEY_MS = 25, /* long enough for the rest of an arrow key, too short to feel */
    REST_OF_PASTE_END_MS = 500,
};

struct keyboard {
    locale_t utf8; /* terminals send UTF-8 even when the locale says nothing, as over SSH */
    bool is_pasting;
    bool paste_has_gap; /* a line break or a tab has come since the last character */
    struct buffer paste;
};

/* What terminals send but their terminfo entries leave out, or give another meaning. */
static const struct {
    const char *sequence;
    int key;
} extra_keys[] = {
    {"\033[200~", KEY_PASTE_BEGIN}, {"\033[201~", KEY_PASTE_END}, {"\033[A", KEY_UP},
    {"\033[B", KEY_DOWN},           {"\033[C", KEY_RIGHT},        {"\033[D", KEY_LEFT},
    {"\033[H", KEY_HOME},           {"\033[1~", KEY_HOME},        {"\033[F", KEY_END},
    {"\033[4~", KEY_END},           {"\033OM", KEY_ENTER},        {"\033OX", '='},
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

struct keyboard *keyboard_open(void)
{
    keypad(stdscr, TRUE);
    nodelay(stdscr, TRUE);
    set_escdelay(REST_OF_KEY_MS);
    for (size_t i = 0; i < COUNT_OF(extra_keys); i++)
        define_key(extra_keys[i].sequence, extra_keys[i].key);
    /* The keypad sends * + , - . / and the digits as Esc, O and a letter from j to y. */
    for (int key = '*'; key <= '9'; key++)
        define_key((char[]){ESCAPE, 'O', (char)('j' + key - '*'), '\0'}, key);
    mouseinterval(0);
    /* Without the releases a press can go missing; with "clicks", ncurses would merge the two. */
    mousemask(BUTTON1_PRESSED | BUTTON1_RELEASED | BUTTON3_PRESSED | BUTTON3_RELEASED |
                  BUTTON4_PRESSED | BUTTON5_PRESSED,
              NULL);

    struct keyboard *keyboard = memory_allocate(sizeof *keyboard);
    keyboard->utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", NULL);
    return keyboard;
}

void keyboard_close(struct keyboard *keyboard)
{
    if (keyboard->utf8 != NULL)
        freelocale(keyboard->utf8);
    buffer_free(&keyboard->paste);
    free(keyboard);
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

/* After an Esc: whether it began a key that ncurses does not know, which is then thrown away so
 * that it is not taken for typing. */
static bool skip_unknown_key(void)
{
    int key = getch();
    if (key != '[' && key != 'O') {
        if (key != ERR)
            ungetch(key);
        return false;
    }
    timeout(REST_OF_KEY_MS);
    do {
        key = getch();
    } while (key >= ' ' && key < '@');
    nodelay(stdscr, TRUE);
    return true;
}

/* The printable character that begins with `key`, or 0. A slow line may have split its bytes. */
static uint32_t read_character(const struct keyboard *keyboard, int key)
{
    if (key < UTF8_FIRST_LEAD || key > UTF8_LAST_LEAD)
        return key >= ' ' && key < DELETE ? (uint32_t)key : 0;
    ungetch(key);
    timeout(REST_OF_KEY_MS);
    locale_t before = uselocale(keyboard->utf8);
    wint_t character = 0;
    int status = get_wch(&character);
    uselocale(before);
    nodelay(stdscr, TRUE);
    return status == OK && text_character_is_safe((int32_t)character) ? character : 0;
}

static void set_pasting(struct keyboard *keyboard, bool is_pasting)
{
    keyboard->is_pasting = is_pasting;
    set_escdelay(is_pasting ? REST_OF_PASTE_END_MS : REST_OF_KEY_MS);
}

/* Gathers a paste into one line. Returns true at its end. */
static bool read_paste(struct keyboard *keyboard, int key, struct input *input)
{
    struct buffer *paste = &keyboard->paste;
    /* If the end's mark is ever lost, a press of Esc gives the player the keyboard back. */
    int next = key == ESCAPE ? getch() : ERR;
    if (next != ERR) {
        ungetch(next);
    } else if (key == KEY_PASTE_END || key == ESCAPE) {
        set_pasting(keyboard, false);
        *input = (struct input){.kind = INPUT_PASTE, .pasted = buffer_text(paste)};
        return true;
    }
    uint32_t character = read_character(keyboard, key);
    if (key == '\r' || key == '\n' || key == '\t') {
        keyboard->paste_has_gap = true;
    } else if (character != 0 && paste->length <= EDITOR_MAX_BYTES) {
        buffer_append_text(paste, keyboard->paste_has_gap && paste->length > 0 ? " " : "");
        text_append_character(paste, (int32_t)character);
        keyboard->paste_has_gap = false;
    }
    return false;
}

static bool read_key(struct keyboard *keyboard, int key, struct input *input)
{
    *input = (struct input){0};
    for (size_t i = 0; i < COUNT_OF(named_keys); i++) {
        if (named_keys[i].key == key) {
            input->kind = named_keys[i].kind;
            return true;
        }
    }
    switch (key) {
    case KEY_MOUSE:
        return read_mouse(input);
    case KEY_PASTE_BEGIN:
        buffer_free(&keyboard->paste);
        set_pasting(keyboard, true);
        return false;
    case ESCAPE:
        input->kind = INPUT_ESCAPE;
        return !skip_unknown_key();
    case CONTROL('l'):
        terminal_repaint();
        return false;
    default:
        *input = (struct input){.kind = INPUT_CHARACTER, .typed = read_character(keyboard, key)};
        return input->typed != 0;
    }
}

bool keyboard_read(struct keyboard *keyboard, struct input *input)
{
    for (int key = getch(); key != ERR; key = getch())
        if (keyboard->is_pasting ? read_paste(keyboard, key, input)
                                 : read_key(keyboard, key, input))
            return true;
    return false;
}
