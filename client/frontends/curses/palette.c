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

static uint32_t cube_level(uint32_t step)
{
    return step == 0 ? 0 : 55 + 40 * step;
}

uint32_t palette_true(uint32_t colour)
{
    uint32_t cube = colour > CUBE_START ? colour - CUBE_START : 0;
    uint32_t rgb =
        colour >= INK_RGB ? colour - INK_RGB
        : colour >= GREYS_START
            ? (8 + 10 * (colour - GREYS_START)) * 0x010101
            : cube_level(cube / 36) << 16 | cube_level(cube / 6 % 6) << 8 | cube_level(cube % 6);
    return rgb > 0xff ? rgb : rgb | 0x100; /* terminals keep the lowest numbers for their palette */
}

static uint32_t difference(uint32_t one, uint32_t other)
{
    int sum = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        int gap = (int)(one >> shift & 255) - (int)(other >> shift & 255);
        sum += gap * gap;
    }
    return (uint32_t)sum;
}

uint32_t palette_nearest(uint32_t colour)
{
    if (colour < INK_RGB)
        return colour;
    uint32_t cube = 0, sum = 0;
    for (int shift = 16; shift >= 0; shift -= 8) {
        uint32_t level = colour >> shift & 255;
        cube = cube * 6 + (level < 48 ? 0 : level < 115 ? 1 : (level - 35) / 40);
        sum += level;
    }
    uint32_t grey = GREYS_START + (sum / 3 > 238 ? 23 : sum / 3 < 8 ? 0 : (sum / 3 - 3) / 10);
    cube += CUBE_START;
    /* A hue that is a little off looks better than none. */
    return 2 * difference(colour, palette_true(grey)) < difference(colour, palette_true(cube))
               ? grey
               : cube;
}

static uint32_t reduce(uint32_t colour, bool is_background)
{
    if (colour < CUBE_START)
        return colour % 8;
    if (colour >= GREYS_START) {
        bool dark = is_background ? colour < LIGHT_GREYS_START : colour < GREYS_START + 4;
        return dark ? BLACK : WHITE;
    }
    int cube = (int)colour - CUBE_START;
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
