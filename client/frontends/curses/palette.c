/* Reducing 256 colours to 8. */
#include "client/frontends/curses/palette.h"

enum {
    BLACK = 0,
    BLUE = 4,
    CYAN = 6,
    WHITE = 7,
    CUBE_START = 16, /* 6 levels each of red, green and blue */
    GREYS_START = 232,
    LIGHT_GREYS_START = 244,
    BRIGHT_LEVEL = 2, /* a background whose channels are all below this counts as black */
};

static uint8_t reduce(uint8_t colour, bool is_background)
{
    if (colour < CUBE_START)
        return colour % 8;
    if (colour >= GREYS_START) {
        bool dark = is_background ? colour < LIGHT_GREYS_START : colour < GREYS_START + 4;
        return dark ? BLACK : WHITE;
    }
    int cube = colour - CUBE_START;
    const int levels[] = {cube / 36, cube / 6 % 6, cube % 6};
    int high = 0;
    int low = 5;
    for (int i = 0; i < 3; i++) {
        high = levels[i] > high ? levels[i] : high;
        low = levels[i] < low ? levels[i] : low;
    }
    if (high == 0 || (is_background && high < BRIGHT_LEVEL))
        return BLACK;
    /* The 8 colours have a bit for each channel: keep those nearer the highest than the lowest. */
    uint8_t reduced = 0;
    for (int i = 0; i < 3; i++)
        if (high == low || levels[i] * 2 > high + low)
            reduced |= (uint8_t)(1 << i);
    return reduced;
}

struct ink palette_reduce(struct ink ink)
{
    ink.foreground = reduce(ink.foreground, false);
    ink.background = reduce(ink.background, true);
    if (ink.foreground == ink.background)
        ink.foreground = ink.background == BLACK ? WHITE : BLACK;
    else if (ink.foreground == BLUE && ink.background == BLACK)
        ink.foreground = CYAN; /* most terminals' blue is too dark to read on black */
    return ink;
}
