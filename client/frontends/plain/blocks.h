/* A view as blocks of text, so that only those that changed need be said again. Private to this
 * folder. */
#pragma once

#include "client/core/view.h"

/* A block is one or more lines, each ending in a newline and safe for a terminal. */
struct blocks {
    char **texts;
    size_t count;
};

/* Adds the title and the tabs, as one block. */
void blocks_add_heading(struct blocks *blocks, const struct view *view);

/* Adds a block for each pane, but one for each line of a log. */
void blocks_add_panes(struct blocks *blocks, const struct view *view);

/* Adds the numbered rows and the keys, as one block. */
void blocks_add_menu(struct blocks *blocks, const struct view *view, bool has_details);

/* Removes one block with this text, and returns whether there was one. */
bool blocks_strike(struct blocks *blocks, const char *text);

void blocks_clear(struct blocks *blocks);

/* The text with control codes replaced, and in ASCII unless the locale is UTF-8. The caller frees
 * it. */
MUST_USE char *blocks_safe_text(const char *text);
