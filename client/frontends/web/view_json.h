/* A view as the page's `View`. The caller frees each result. What is NULL or false is left out. */
#pragma once

#include "client/core/board.h"
#include "client/core/screen.h"

/* The panes after the first `own_panes` are about the highlighted row. */
MUST_USE struct json *view_to_json(struct screen *screen, const struct view *view,
                                   size_t own_panes);
MUST_USE struct json *line_to_json(const struct line *line);

/* In board_json.c. */
MUST_USE struct json *board_to_json(const struct art *art, const struct board *board);

/* By which the page refers to a choice. */
struct label choice_name(const struct choice *choice);

const char *style_word(enum style style);

static inline void add_text(struct json *object, const char *key, const char *text)
{
    if (text != NULL && text[0] != '\0')
        json_add_string(object, key, text);
}

static inline void add_flag(struct json *object, const char *key, bool flag)
{
    if (flag)
        json_add_boolean(object, key, true);
}
