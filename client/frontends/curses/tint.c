/* The player's theme, as a change to colours. */
#include "client/frontends/curses/tint.h"

#include <math.h>

#include "client/frontends/curses/palette.h"

enum {
    CUBE_START = 16,
    COLOUR_COUNT = 256,
    CONTRAST_STEPS = 10,
};

static const double readable_contrast = 4.5;

/* Each channel runs from 0 to 1. */
struct rgb {
    double red, green, blue;
};

static struct rgb rgb_of(uint32_t colour)
{
    uint32_t rgb = palette_true(colour);
    return (struct rgb){(rgb >> 16) / 255.0, (rgb >> 8 & 255) / 255.0, (rgb & 255) / 255.0};
}

static uint32_t nearest(struct rgb wanted)
{
    uint32_t best = CUBE_START;
    double least = INFINITY;
    for (uint32_t colour = CUBE_START; colour < COLOUR_COUNT; colour++) {
        struct rgb have = rgb_of(colour);
        double distance = pow(have.red - wanted.red, 2) + pow(have.green - wanted.green, 2) +
                          pow(have.blue - wanted.blue, 2);
        if (distance < least) {
            least = distance;
            best = colour;
        }
    }
    return best;
}

static double linear(double channel)
{
    return channel <= 0.04045 ? channel / 12.92 : pow((channel + 0.055) / 1.055, 2.4);
}

static double luminance(uint32_t colour)
{
    struct rgb rgb = rgb_of(colour);
    return 0.2126 * linear(rgb.red) + 0.7152 * linear(rgb.green) + 0.0722 * linear(rgb.blue);
}

double tint_contrast(uint32_t first, uint32_t second)
{
    double ratio = (luminance(first) + 0.05) / (luminance(second) + 0.05);
    return fmax(ratio, 1 / ratio);
}

/* Moves the difference between red and green, which some cannot see, onto blue and yellow. */
static struct rgb separate(struct rgb rgb)
{
    double greenness = rgb.green - fmax(rgb.red, rgb.blue);
    double redness = rgb.red - fmax(rgb.green, rgb.blue);
    if (greenness > 0)
        return (struct rgb){rgb.red, rgb.green - greenness / 3, rgb.green};
    if (redness > 0)
        return (struct rgb){rgb.red, rgb.green + redness / 3, fmax(rgb.blue - redness, 0)};
    return rgb;
}

/* Turns dark to light and light to dark, and keeps the hue. */
static struct rgb invert(struct rgb rgb)
{
    double shift =
        1 - fmax(rgb.red, fmax(rgb.green, rgb.blue)) - fmin(rgb.red, fmin(rgb.green, rgb.blue));
    return (struct rgb){rgb.red + shift, rgb.green + shift, rgb.blue + shift};
}

static struct rgb blend(struct rgb rgb, double grey, double share)
{
    return (struct rgb){rgb.red + (grey - rgb.red) * share, rgb.green + (grey - rgb.green) * share,
                        rgb.blue + (grey - rgb.blue) * share};
}

static struct rgb change(struct tint tint, uint32_t colour)
{
    struct rgb rgb = tint.colour_blind ? separate(rgb_of(colour)) : rgb_of(colour);
    return tint.light ? invert(rgb) : rgb;
}

struct ink tint_ink(struct tint tint, struct ink ink)
{
    if (!tint.light && !tint.colour_blind)
        return ink;
    double wanted = fmin(tint_contrast(ink.foreground, ink.background), readable_contrast);
    struct rgb text = change(tint, ink.foreground);
    ink.background = nearest(blend(change(tint, ink.background), 1, tint.light ? 0.4 : 0));
    double farthest = tint_contrast(CUBE_START, ink.background) >= readable_contrast ? 0 : 1;
    for (int step = 0; step <= CONTRAST_STEPS; step++) {
        ink.foreground = nearest(blend(text, farthest, (double)step / CONTRAST_STEPS));
        if (tint_contrast(ink.foreground, ink.background) >= wanted)
            break;
    }
    return ink;
}
