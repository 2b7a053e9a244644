/* The real terminal, through ncurses: it shows a canvas. keyboard.h reads from it. */
#pragma once

#include "client/frontends/curses/canvas.h"
#include "client/frontends/curses/tint.h"
#include "common/base/problem.h"

struct terminal;

/* Takes over standard input and output. NULL when they are not a terminal that can be drawn on. */
MUST_USE struct terminal *terminal_open(struct problem *problem);

/* Gives the terminal back as it was found. */
void terminal_close(struct terminal *terminal);

/* Gives the terminal back until the next terminal_show. */
void terminal_release(void);

/* Blanks a canvas, and gives it the terminal's present size and abilities. */
void terminal_prepare(const struct terminal *terminal, struct canvas *canvas);

void terminal_show(struct terminal *terminal, const struct canvas *canvas, struct tint tint);

/* Has the next terminal_show draw everything, in case another program has written here. */
void terminal_repaint(void);

void terminal_ring(void);

/* Asks the terminal to put text on the clipboard. Not all do, and none says whether it has. */
void terminal_copy(const char *text);
