/* One line of a picture's "shapes", such as "oval body 16 12 6 5 pair". docs/art.md describes them.
 * A picture is ART_UNITS high, whatever its size in pixels. */
#pragma once

#include "common/art/image.h"
#include "common/base/problem.h"

enum {
    ART_UNITS = 32,
    FIGURE_MAX_NUMBERS = 41,
    FIGURE_ROUNDINGS = 2, /* each doubles the points */
    LOOK_SIZE = 192,
};

enum figure_kind {
    FIGURE_OVAL,
    FIGURE_BOX,
    FIGURE_LINE,
    FIGURE_POLYGON,
    FIGURE_USE, /* another look, moved and scaled */
};

enum figure_flag {
    FIGURE_PAIR = 1 << 0,   /* and again, mirrored */
    FIGURE_FLAT = 1 << 1,   /* without outline or shading */
    FIGURE_GLOW = 1 << 2,   /* a soft light */
    FIGURE_BEHIND = 1 << 3, /* under all the figures that lack this flag */
    FIGURE_FLIP = 1 << 4,   /* only mirrored */
    FIGURE_ROUND = 1 << 5,  /* with its corners cut to curves */
};

struct figure {
    enum figure_kind kind;
    unsigned flags;
    char name[LOOK_SIZE]; /* of its colour, or the look that it uses */
    double numbers[FIGURE_MAX_NUMBERS << FIGURE_ROUNDINGS];
    int count;
};

MUST_USE bool figure_parse(const char *text, struct figure *figure, struct problem *problem);

/* Where a picture lies in an image: a point of it goes to x + its x * scale_x, and so on. */
struct placing {
    double x, y, scale_x, scale_y; /* `scale_x` is negative for a mirror image */
    bool is_small;                 /* outlines would only muddy it */
};

/* Draws the heavy line that goes around a whole picture. Draw all of these first. */
void figure_draw_silhouette(const struct figure *figure, struct placing placing,
                            struct image *image);

/* Draws it lit from the top left. */
void figure_draw(const struct figure *figure, struct colour colour, struct placing placing,
                 struct image *image);
