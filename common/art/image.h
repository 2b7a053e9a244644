/* Pixels, and the ways to mix them. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "common/base/attributes.h"

/* Laid out as PNG files and browsers want it. An alpha of 255 is opaque. */
struct colour {
    uint8_t red, green, blue, alpha;
};

#define COLOUR(hex) ((struct colour){(hex) >> 16 & 255, (hex) >> 8 & 255, (hex)&255, 255})

/* From `from` at a share of 0 to `to` at 1. */
struct colour colour_mix(struct colour from, struct colour to, double share);

/* Shadows are cool and light is warm. A `share` of 1 loses the colour altogether. */
struct colour colour_darken(struct colour colour, double share);
struct colour colour_lighten(struct colour colour, double share);

struct image {
    int width, height;
    struct colour *pixels; /* row by row */
};

/* A clear image. All drawing is clipped to it. */
MUST_USE struct image image_new(int width, int height);
MUST_USE struct image image_copy(const struct image *image);
void image_free(struct image *image);

/* Clear, outside the image. */
struct colour image_get(const struct image *image, int x, int y);

/* Lays a colour over one pixel, or over a rectangle. `cover` runs from 0 to 1. */
void image_paint(struct image *image, int x, int y, struct colour colour, double cover);

struct pixel_box {
    int x, y, width, height;
};

void image_fill(struct image *image, struct pixel_box box, struct colour colour, double cover);

/* How one image is laid over another. All zeroes lays it as it is. */
struct stamp {
    int x, y;
    bool is_mirrored;
    double fade;  /* 1 is invisible */
    double flash; /* 1 is white */
};

void image_stamp(struct image *image, const struct image *over, struct stamp stamp);

/* An image that is `factor` times smaller each way, with hard edges against what is clear. */
MUST_USE struct image image_shrink(const struct image *image, int factor);
