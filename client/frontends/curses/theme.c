/* The game's colours. */
#include "client/frontends/curses/theme.h"

enum {
    HIGHLIGHT_BACKGROUND = 25
};

struct ink theme_ink(enum style style)
{
    static const struct ink inks[] = {
        [STYLE_NORMAL] = {THEME_TEXT, INK_KEEP, 0},
        [STYLE_STRONG] = {231, INK_KEEP, INK_BOLD},
        [STYLE_DIM] = {247, INK_KEEP, 0},
        [STYLE_TITLE] = {123, INK_KEEP, INK_BOLD},
        [STYLE_ACCENT] = {213, INK_KEEP, 0},
        [STYLE_KEY] = {221, INK_KEEP, INK_BOLD},
        [STYLE_GOOD] = {120, INK_KEEP, 0},
        [STYLE_WARNING] = {221, INK_KEEP, 0},
        [STYLE_BAD] = {203, INK_KEEP, INK_BOLD},
        [STYLE_GOLD] = {220, INK_KEEP, 0},
        [STYLE_HP] = {83, INK_KEEP, 0},
        [STYLE_MP] = {75, INK_KEEP, 0},
        [STYLE_XP] = {87, INK_KEEP, 0},
        [STYLE_JP] = {177, INK_KEEP, 0},
        [STYLE_ALLY] = {117, INK_KEEP, 0},
        [STYLE_ENEMY] = {210, INK_KEEP, 0},
        [STYLE_FIRE] = {209, INK_KEEP, 0},
        [STYLE_ICE] = {159, INK_KEEP, 0},
        [STYLE_WIND] = {121, INK_KEEP, 0},
        [STYLE_EARTH] = {179, INK_KEEP, 0},
    };
    return inks[style];
}

void theme_highlight(struct canvas *canvas, struct rect area)
{
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            struct cell *cell = canvas_cell(canvas, x, y);
            if (cell != NULL && canvas->colours == 256) {
                cell->ink.background = HIGHLIGHT_BACKGROUND;
                cell->ink.attributes |= INK_BOLD;
            } else if (cell != NULL) {
                cell->ink = (struct ink){THEME_TEXT, THEME_BACKGROUND, INK_REVERSE};
            }
        }
    }
}
