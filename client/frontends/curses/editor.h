/* Editing one line of text. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "client/core/input.h"
#include "client/frontends/curses/canvas.h"

#define EDITOR_MAX_BYTES 1024

struct editor {
    char text[EDITOR_MAX_BYTES + 1]; /* valid UTF-8 */
    size_t caret;                    /* in bytes */
    size_t limit_bytes;
    bool secret;
};

/* Starts over with this text (may be NULL), and the caret at its end. */
void editor_start(struct editor *editor, const char *text, size_t limit_bytes, bool secret);

/* How many more bytes the text may hold. */
size_t editor_room(const struct editor *editor);

/* Returns whether the input was an editing key. Enter and Esc are the caller's. */
bool editor_input(struct editor *editor, const struct input *input);

/* Draws the part of the text around the caret, and puts the canvas's caret there. */
void editor_draw(const struct editor *editor, struct canvas *canvas, int x, int y, int columns);
