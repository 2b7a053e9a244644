/* Small screens that ask one thing. Each opens above its owner, closes before it answers, and
 * says nothing when the player backs out. All text is copied. */
#pragma once

#include "client/core/screen.h"

struct question {
    const char *title;
    const char *text; /* may be NULL */
    const char *label;
    const char *initial; /* may be NULL */
    size_t limit_bytes;
    bool secret;
    bool picks_file;
    void (*answered)(struct screen *owner, const char *text);
};

/* Asks for a line of text. */
void dialog_ask(struct screen *owner, const struct question *question);

/* Asks before something that cannot be taken back. The cursor starts on "no". `verb` labels the
 * other row: "Scrap Kael". */
void dialog_confirm(struct screen *owner, const char *verb, void (*confirmed)(struct screen *owner),
                    const char *format, ...) PRINTF_LIKE(4, 5);

/* Shows a message until the player has read it. */
void dialog_tell(struct app *app, const char *title, const char *format, ...) PRINTF_LIKE(3, 4);

/* Shows the help of the top screen, and its keys. `legend` is a literal in which a front end
 * explains its own signs, or NULL. In help.c. */
void dialog_help(struct screen *screen, const char *legend);
