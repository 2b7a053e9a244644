/* The bottom line under a battle, whose hints can also be clicked. */
#pragma once

#include "client/core/view.h"
#include "client/frontends/curses/canvas.h"
#include "client/frontends/curses/input.h"
#include "client/screens/scene/names.h"

enum {
    KEY_LINE_MAX_HINTS = 20
};

struct key_line {
    size_t count;
    struct label keys[KEY_LINE_MAX_HINTS];
    struct label labels[KEY_LINE_MAX_HINTS];
    struct input inputs[KEY_LINE_MAX_HINTS]; /* what a click on each stands for */
    struct rect areas[KEY_LINE_MAX_HINTS];
};

void key_line_add(struct key_line *line, const char *key, const char *label, enum input_kind kind);
void key_line_add_character(struct key_line *line, const char *key, const char *label,
                            int character);

/* Adds the view's Esc, its keys that can be used now, and help. */
void key_line_add_view(struct key_line *line, const struct view *view);

void key_line_draw(struct key_line *line, struct canvas *canvas);

/* The key that a click on a hint stands for, or else the input itself. */
struct input key_line_translate(const struct key_line *line, const struct input *input);

/* The step that an arrow, or one of hjkl, makes on the field. False for any other input. */
MUST_USE bool input_moves_cursor(const struct input *input, const struct battle_map *map,
                                 struct tile *cursor);
