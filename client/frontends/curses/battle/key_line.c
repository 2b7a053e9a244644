/* Building, drawing and clicking the bottom line. */
#include "client/frontends/curses/battle/key_line.h"

#include "client/frontends/curses/widgets.h"

static void add_hint(struct key_line *line, const char *key, const char *label, struct input input)
{
    if (line->count < KEY_LINE_MAX_HINTS) {
        line->keys[line->count] = label_format("%s", key);
        line->labels[line->count] = label_format("%s", label);
        line->inputs[line->count++] = input;
    }
}

void key_line_add(struct key_line *line, const char *key, const char *label, enum input_kind kind)
{
    add_hint(line, key, label, (struct input){.kind = kind});
}

void key_line_add_character(struct key_line *line, const char *key, const char *label,
                            int character)
{
    add_hint(line, key, label,
             (struct input){.kind = INPUT_CHARACTER, .character = (uint32_t)character});
}

void key_line_add_view(struct key_line *line, const struct view *view)
{
    key_line_add(line, "Esc", view->back_label ? view->back_label : "back", INPUT_ESCAPE);
    for (size_t index = 0; index < view->keys.count; index++) {
        const struct choice *key = view->keys.items[index];
        if (!key->disabled) {
            char *label = line_words(&key->label);
            key_line_add_character(line, label_format("%c", key->key).text, label, key->key);
            free(label);
        }
    }
    key_line_add_character(line, "?", "help", '?');
}

void key_line_draw(struct key_line *line, struct canvas *canvas)
{
    struct key_hint hints[KEY_LINE_MAX_HINTS];
    for (size_t index = 0; index < line->count; index++)
        hints[index] = (struct key_hint){line->keys[index].text, line->labels[index].text};
    widget_key_line(canvas, hints, line->count, line->areas);
}

struct input key_line_translate(const struct key_line *line, const struct input *input)
{
    for (size_t index = 0; input->kind == INPUT_CLICK && index < line->count; index++)
        if (rect_contains(line->areas[index], input->x, input->y))
            return line->inputs[index];
    return *input;
}

bool input_moves_cursor(const struct input *input, const struct battle_map *map,
                        struct tile *cursor)
{
    enum input_kind kind = input_as_navigation(input);
    int east = (kind == INPUT_RIGHT) - (kind == INPUT_LEFT);
    int south = (kind == INPUT_DOWN) - (kind == INPUT_UP);
    struct tile next = tile_at(cursor->x + east, cursor->y + south);
    if (map_contains(map, next))
        *cursor = next;
    return east != 0 || south != 0;
}
