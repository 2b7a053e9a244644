/* The game's pictures that belong to no content. */
#include "client/screens/entrance/art.h"

static struct pane *add_picture(struct view *view)
{
    struct pane *pane = view_pane(view, PLACE_TOP, NULL);
    pane->centred = true;
    return pane;
}

void art_logo(struct view *view)
{
    static const char *const rows[] = {
        " █████   █████  ██     ██████ ██   ██ ██  █████ ██████",
        "██      ██   ██ ██     ██     ███ ███ ██ ██       ██  ",
        "██  ███ ██   ██ ██     █████  ██ █ ██ ██  ████    ██  ",
        "██   ██ ██   ██ ██     ██     ██   ██ ██     ██   ██  ",
        " █████   █████  ██████ ██████ ██   ██ ██ █████    ██  ",
    };
    static const enum style heat[] = {STYLE_STRONG, STYLE_KEY, STYLE_GOLD, STYLE_FIRE, STYLE_BAD};
    struct pane *pane = add_picture(view);
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        line_art(pane_line(pane), heat[i], rows[i]);
    line_art(pane_line(pane), STYLE_TITLE,
             "──────────────────  A  R  E  N  A  ───────────────────");
}

void art_golems(struct view *view)
{
    static const char *const rows[][3] = {
        {"  ┌──┐  ", "     ╱╲     ", "  ╭──╮  "},
        {" ▐│■■│▌ ", "    ▐◉◉▌    ", "  │●●│  "},
        {" ██████ ", "    ╱██╲    ", " ╱████╲ "},
    };
    static const enum style elements[] = {STYLE_EARTH, STYLE_FIRE, STYLE_WIND};
    struct pane *pane = add_picture(view);
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        struct line *line = pane_line(pane);
        for (size_t golem = 0; golem < COUNT_OF(elements); golem++)
            line_art(line, elements[golem], rows[i][golem]);
    }
}
