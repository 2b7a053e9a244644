/* The front end for screen readers and pipes: the same menus, as lines and numbered choices. */
#pragma once

#include "client/core/app.h"

/* Becomes the app's front end, on standard input and output. The app quits when the input ends. */
void plain_attach(struct app *app);

/* For the files of this folder: each prints one line, made safe for a terminal. */
struct plain;
void plain_print(struct plain *plain, const char *format, ...) PRINTF_LIKE(2, 3);
void plain_print_line(struct plain *plain, const struct line *line);
