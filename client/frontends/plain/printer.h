/* A screen that adds to what plain mode does with its view. Printers are listed in
 * client/routes.c.
 *
 * Plain mode prints the top screen's view when it is not busy and the view has changed, then reads
 * a line. From a pipe or a file no line is read while the screen is busy. */
#pragma once

#include <stdbool.h>

#include "client/core/screen.h"

struct plain;

struct printer {
    const struct screen_type *type;
    /* The printer's own memory. It starts as zeroes for each screen, and is freed with it. */
    size_t state_size;
    /* Prints what has happened since the last call. Called after every change, busy or not, before
     * the view is printed. May be NULL. */
    void (*narrate)(void *state, struct screen *screen, struct plain *plain);
    /* Offered each typed line first. Returns false to have it read as a choice. May be NULL. */
    bool (*typed)(void *state, struct screen *screen, struct plain *plain, const char *text);
};

/* Print one line, with control codes made harmless. */
void plain_print(struct plain *plain, const char *format, ...) PRINTF_LIKE(2, 3);
void plain_print_line(struct plain *plain, const struct line *line);
