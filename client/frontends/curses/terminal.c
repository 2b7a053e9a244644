/* Showing a canvas through ncurses. */
#include "client/frontends/curses/terminal.h"

#define NCURSES_WIDECHAR 1
#include <curses.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>
#include <wchar.h>

#include "client/core/glyphs.h"
#include "client/frontends/curses/palette.h"
#include "client/frontends/curses/theme.h"
#include "client/platform/native/native.h"
#include "common/base/memory.h"

/* A terminal that knows "synchronized output" shows a frame all at once. Others ignore these. */
#define BEGIN_FRAME "\033[?2026h"
#define END_FRAME "\033[?2026l"
/* With "bracketed paste", a terminal marks what is pasted, so that it is never taken for keys. */
#define MARK_PASTES "\033[?2004h"
#define STOP_MARKING_PASTES "\033[?2004l"

enum {
    MAX_SIDE = 1000,
};

struct terminal {
    SCREEN *screen;
    int colours;
    bool ascii;
    bool has_true_colour;
    struct tint tint;
    struct ink tinted[UINT8_MAX + 1][UINT8_MAX + 1]; /* by foreground and background, as needed */
};

/* ncurses has an output buffer of its own, so ours is emptied at once to keep the two in order. */
static void send_code(const char *code)
{
    fputs(code, stdout);
    fflush(stdout);
}

static int start_colours(void)
{
    const char *no_colour = getenv("NO_COLOR");
    if ((no_colour != NULL && no_colour[0] != '\0') || !has_colors() || start_color() == ERR)
        return 0;
    return COLORS >= 256 ? 256 : COLORS >= 8 ? 8 : 0;
}

/* Terminals say by COLORTERM that they have true colour, and keep a TERM whose entry lacks it. All
 * of them act as an xterm. This entry is an xterm's that parts colours with semicolons, which all
 * understand; xterm-direct uses colons, which many misread. NULL if it is not installed. */
static SCREEN *open_in_true_colour(void)
{
    const char *depth = getenv("COLORTERM");
    bool has_it = depth && (strcmp(depth, "truecolor") == 0 || strcmp(depth, "24bit") == 0);
    return has_it ? newterm("vscode-direct", stdout, stdin) : NULL;
}

struct terminal *terminal_open(struct problem *problem)
{
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO)) {
        problem_describe(problem, "this is not a terminal; use --plain to play in lines of text");
        return NULL;
    }
    SCREEN *screen = open_in_true_colour();
    screen = screen != NULL ? screen : newterm(NULL, stdout, stdin);
    if (screen == NULL) {
        /* Over SSH a terminal's own entry is often missing, and all of today's act as an xterm. */
        screen = newterm("xterm-256color", stdout, stdin);
    }
    if (screen == NULL || tigetstr("cup") == NULL) {
        if (screen != NULL) {
            endwin();
            delscreen(screen);
        }
        problem_describe(problem, "cannot draw on this kind of terminal; set TERM, or use --plain");
        return NULL;
    }
    cbreak();
    noecho();
    nonl();
    typeahead(-1);
    send_code(MARK_PASTES);

    struct terminal *terminal = memory_allocate(sizeof *terminal);
    terminal->screen = screen;
    terminal->colours = start_colours();
    terminal->has_true_colour = terminal->colours > 0 && COLORS > 256;
    terminal->ascii = !native_locale_is_utf8();
    return terminal;
}

void terminal_close(struct terminal *terminal)
{
    terminal_release();
    delscreen(terminal->screen);
    free(terminal);
}

void terminal_release(void)
{
    send_code(STOP_MARKING_PASTES);
    endwin();
}

void terminal_prepare(const struct terminal *terminal, struct canvas *canvas)
{
    struct winsize size = {0};
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 && size.ws_col > 0) {
        int rows = size.ws_row < MAX_SIDE ? size.ws_row : MAX_SIDE;
        int width = size.ws_col < MAX_SIDE ? size.ws_col : MAX_SIDE;
        if (is_term_resized(rows, width)) {
            resize_term(rows, width);
            terminal_repaint();
        }
    }
    canvas_reset(canvas, COLS, LINES);
    canvas->colours = terminal->colours;
    canvas->has_true_colour = terminal->has_true_colour;
    canvas->ascii = terminal->ascii;
}

static void use_ink(const struct terminal *terminal, struct ink ink)
{
    int colours = terminal->colours;
    attr_t attributes = A_NORMAL;
    attributes |= (ink.attributes & INK_BOLD) != 0 ? A_BOLD : 0;
    attributes |= (ink.attributes & INK_DIM) != 0 ? A_DIM : 0;
    attributes |= (ink.attributes & INK_REVERSE) != 0 ? A_REVERSE : 0;
    attributes |= (ink.attributes & INK_UNDERLINE) != 0 ? A_UNDERLINE : 0;
    if (colours == 8)
        ink = palette_reduce(ink);
    uint32_t (*number_of)(uint32_t) = terminal->has_true_colour ? palette_true : palette_nearest;
    int pair = colours > 0
                   ? alloc_pair((int)number_of(ink.foreground), (int)number_of(ink.background))
                   : 0;
    pair = pair > 0 ? pair : 0;
    attr_set(attributes, 0, &pair);
}

static void show_cell(const struct cell *cell, bool ascii)
{
    uint32_t character = cell->codepoints[0];
    int width = canvas_columns(character);
    /* ncurses cannot place a character that the C library does not know. */
    if (ascii || wcwidth((wchar_t)character) != width) {
        for (int i = 0; i < width; i++)
            addch((chtype)glyph_ascii(character));
        return;
    }
    wchar_t text[CELL_CODEPOINTS + 1] = {(wchar_t)character};
    for (size_t i = 1; i < CELL_CODEPOINTS && wcwidth((wchar_t)cell->codepoints[i]) == 0; i++)
        text[i] = (wchar_t)cell->codepoints[i];
    addwstr(text);
}

/* The art keeps its colours, and so does text that is drawn on it. */
static struct ink tinted(struct terminal *terminal, struct ink ink)
{
    if (ink.background >= INK_RGB)
        return ink;
    bool is_art = ink.foreground >= INK_RGB;
    struct ink plain = {is_art ? THEME_TEXT : ink.foreground, ink.background, 0};
    struct ink *known = &terminal->tinted[plain.foreground][plain.background];
    if (known->foreground == INK_KEEP)
        *known = tint_ink(terminal->tint, plain);
    return (struct ink){is_art ? ink.foreground : known->foreground, known->background,
                        ink.attributes};
}

void terminal_show(struct terminal *terminal, const struct canvas *canvas, struct tint tint)
{
    if (tint.light != terminal->tint.light || tint.colour_blind != terminal->tint.colour_blind) {
        memset(terminal->tinted, 0, sizeof terminal->tinted);
        terminal->tint = tint;
    }
    for (int y = 0; y < canvas->height; y++) {
        for (int x = 0; x < canvas->width; x++) {
            const struct cell *cell = canvas_cell(canvas, x, y);
            if (cell->codepoints[0] != 0) {
                move(y, x);
                use_ink(terminal, tinted(terminal, cell->ink));
                show_cell(cell, canvas->ascii);
            }
        }
    }
    bool has_caret = canvas->caret_x >= 0;
    move(has_caret ? canvas->caret_y : 0, has_caret ? canvas->caret_x : 0);
    send_code(BEGIN_FRAME);
    if (isendwin())
        send_code(MARK_PASTES);
    refresh();
    curs_set(has_caret);
    send_code(END_FRAME);
}

void terminal_repaint(void)
{
    clearok(curscr, TRUE);
}

void terminal_ring(void)
{
    beep();
}

void terminal_copy(const char *text)
{
    size_t size = sodium_base64_encoded_len(strlen(text), sodium_base64_VARIANT_ORIGINAL);
    char *encoded = memory_allocate(size);
    sodium_bin2base64(encoded, size, (const unsigned char *)text, strlen(text),
                      sodium_base64_VARIANT_ORIGINAL);
    char *code = memory_format("\033]52;c;%s\a", encoded);
    send_code(code);
    free(code);
    free(encoded);
}
