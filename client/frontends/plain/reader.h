/* Lines from standard input, be it a terminal, a pipe or a file. Private to this folder. */
#pragma once

#include <stdbool.h>
#include <termios.h>
#include <uv.h>

#include "common/base/buffer.h"

struct line_reader {
    uv_poll_t poll;
    bool can_poll; /* files cannot be waited for, and never need to be */
    bool is_terminal;
    bool ended;
    bool hiding;
    struct termios shown; /* the terminal's settings while it is not hiding */
    struct buffer pending;
    void (*arrived)(void *context);
    void *context;
};

void reader_open(struct line_reader *reader, uv_loop_t *loop, void (*arrived)(void *context),
                 void *context);

/* The next line, without its line ending, for the caller to free. Otherwise NULL: then either
 * `ended` is set, or `arrived` will be called when there is more. Lines that were pasted into a
 * terminal together come as one, with `is_pasted` set. */
MUST_USE char *reader_take(struct line_reader *reader, bool *is_pasted);

/* Keeps a terminal from showing what is typed, or lets it again. */
void reader_hide(struct line_reader *reader, bool hide);

/* `closed` is called with the context once the reader's memory may go, perhaps at once. */
void reader_close(struct line_reader *reader, void (*closed)(void *context));
