/* The view's pictures, in half blocks where there is room, and otherwise in characters. */
#include "client/frontends/curses/pictures.h"

#include <stdlib.h>
#include <string.h>

#include "client/frontends/curses/pixels.h"
#include "client/frontends/curses/theme.h"
#include "common/base/memory.h"

enum {
    PORTRAIT_COLUMNS = 10,
    PORTRAIT_ROWS = 4,
    MAX_STROKES = 9,
};

/* Text in one colour, at a place in a picture. */
struct stroke {
    int x, y;
    enum style style;
    const char *text;
};

static const struct sketch {
    int width, height;
    struct stroke strokes[MAX_STROKES];
    const char *in_ascii; /* for big letters that are made of half blocks */
} sketches[] = {
    [PICTURE_TITLE] =
        {54,
         6,
         {{0, 0, STYLE_STRONG, " █████   █████  ██     ██████ ██   ██ ██  █████ ██████"},
          {0, 1, STYLE_KEY, "██      ██   ██ ██     ██     ███ ███ ██ ██       ██  "},
          {0, 2, STYLE_GOLD, "██  ███ ██   ██ ██     █████  ██ █ ██ ██  ████    ██  "},
          {0, 3, STYLE_FIRE, "██   ██ ██   ██ ██     ██     ██   ██ ██     ██   ██  "},
          {0, 4, STYLE_BAD, " █████   █████  ██████ ██████ ██   ██ ██ █████    ██  "},
          {0, 5, STYLE_TITLE, "──────────────────  A  R  E  N  A  ───────────────────"}},
         NULL},
    [PICTURE_GOLEMS] = {28,
                        3,
                        {{0, 0, STYLE_EARTH, "  ┌──┐\n ▐│■■│▌\n ██████"},
                         {12, 0, STYLE_FIRE, " ╱╲\n▐◉◉▌\n╱██╲"},
                         {21, 0, STYLE_WIND, " ╭──╮\n │●●│\n╱████╲"}},
                        NULL},
    [PICTURE_VICTORY] = {36,
                         3,
                         {{0, 0, STYLE_GOLD,
                           "█   █ ▀█▀ ▄▀▀▀ ▀▀█▀▀ ▄▀▀▄ █▀▀▄ █   █\n"
                           "▀▄ ▄▀  █  █      █   █  █ █▄▄▀  ▀▄▀\n"
                           " ▀▄▀  ▄█▄ ▀▄▄▄   █   ▀▄▄▀ █  █   █"}},
                         "* * *   V I C T O R Y   * * *"},
    [PICTURE_DEFEAT] = {30,
                        3,
                        {{0, 0, STYLE_BAD,
                          "█▀▀▄ █▀▀▀ █▀▀▀ █▀▀▀ ▄▀▀▄ ▀▀█▀▀\n"
                          "█  █ █▀▀  █▀▀  █▀▀  █▄▄█   █\n"
                          "█▄▄▀ █▄▄▄ █    █▄▄▄ █  █   █"}},
                        "- - -   D E F E A T   - - -"},
    [PICTURE_DRAW] = {20,
                      3,
                      {{0, 0, STYLE_ALLY,
                        "█▀▀▄ █▀▀▄ ▄▀▀▄ █   █\n"
                        "█  █ █▄▄▀ █▄▄█ █ ▄ █\n"
                        "█▄▄▀ █  █ █  █ ▀▄▀▄▀"}},
                      "= = =   D R A W   = = ="},
};

static struct sketch choose_sketch(const struct picture *picture, bool ascii)
{
    if (picture->kind == PICTURE_PORTRAIT && picture->drawing == NULL)
        return (struct sketch){0};
    if (picture->kind == PICTURE_PORTRAIT) {
        const char *text =
            ascii && picture->ascii_drawing ? picture->ascii_drawing : picture->drawing;
        return (struct sketch){
            PORTRAIT_COLUMNS, PORTRAIT_ROWS, {{0, 0, picture->style, text}}, NULL};
    }
    struct sketch drawing = sketches[picture->kind];
    if (ascii && drawing.in_ascii != NULL) {
        drawing.width = canvas_measure(drawing.in_ascii);
        drawing.height = 1;
        drawing.strokes[0].text = drawing.in_ascii;
    }
    return drawing;
}

static void draw_stroke(struct canvas *canvas, struct rect area, const struct stroke *stroke)
{
    const char *text = stroke->text;
    for (int y = stroke->y; *text != '\0' && y < area.height; y++) {
        size_t length = strcspn(text, "\n");
        char *row = memory_copy(text, length);
        canvas_text(canvas, area.x + stroke->x, area.y + y, area.width - stroke->x,
                    theme_ink(stroke->style), row);
        free(row);
        text += length + (text[length] == '\n');
    }
}

static struct rect draw_sketch(struct canvas *canvas, struct rect area,
                               const struct picture *picture, bool centred)
{
    struct sketch drawing = choose_sketch(picture, canvas->ascii);
    int indent = centred && area.width > drawing.width ? (area.width - drawing.width) / 2 : 0;
    struct rect used = {area.x + indent, area.y, drawing.width, drawing.height};
    for (size_t i = 0; i < MAX_STROKES && drawing.strokes[i].text != NULL; i++)
        draw_stroke(canvas, used, &drawing.strokes[i]);
    return used;
}

struct rect picture_draw(struct canvas *canvas, struct rect area, const struct picture *picture,
                         bool centred)
{
    bool is_result = picture->kind >= PICTURE_VICTORY && picture->kind <= PICTURE_DRAW;
    if (canvas->portrait_rows == 0 || picture->look == NULL || is_result)
        return draw_sketch(canvas, area, picture, centred);
    int rows = canvas->portrait_rows * (centred ? 3 : 2) / 2;
    int width = art_draw(canvas->art, picture->look, 2 * rows)->width;
    struct rect used = {area.x + (centred ? (area.width - width) / 2 : 0), area.y, width, rows};
    pixels_draw_look(canvas, used.x, used.y, picture->look, rows);
    if (picture->kind == PICTURE_TITLE) {
        area.y += rows + 1;
        used.height += 1 + draw_sketch(canvas, area, picture, centred).height;
    }
    return used;
}
