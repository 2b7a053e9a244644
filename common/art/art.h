/*
 * Turns the content's pictures into pixels, for every front end. docs/art.md has their format.
 *
 * A *look* is one or more pictures' ids joined by "+", as in "form:clay+trim:0+job:warden". Their
 * shapes are drawn in turn, and the colours of the later ones count for all. Drawing never fails:
 * what is unknown or faulty is left out.
 */
#pragma once

#include "common/art/figure.h"
#include "common/json/json.h"

enum {
    ART_TINY_PIXELS = 6,            /* at this height, a look is shown by its tiny picture */
    ART_SMALLEST_DRAWN_PIXELS = 10, /* below this, its shapes are only a blur */
    ART_MAX_PIXELS = 1024,
};

struct art;

/* Borrows two lists of pictures. Those of `own` come first; either may be NULL. */
MUST_USE struct art *art_open(const struct json *own, const struct json *fallback);
void art_close(struct art *art); /* accepts NULL */

bool art_has(const struct art *art, const char *id);

/* A look's colour of that name, with "+" after it for a lighter one or "-" for a darker. It is
 * clear if there is none. */
struct colour art_colour(const struct art *art, const char *look, const char *name);

/* The look, `height` pixels high. The image is the art's, and lasts until the next call. */
const struct image *art_draw(struct art *art, const char *look, int height);

/* The same cache, for what is put together elsewhere. The second takes the image over. */
const struct image *art_recall(const struct art *art, const char *key);
const struct image *art_remember(struct art *art, const char *key, struct image image);

/* Tells of each fault in one picture: its place, such as ".shapes[2]", and its cause. */
void art_check(const struct art *art, const struct json *picture,
               void (*report)(void *context, const char *place, const char *cause), void *context);
