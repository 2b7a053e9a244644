#include "common/art/image.h"

#include <stdlib.h>

#include "common/base/memory.h"

static uint8_t mix(uint8_t from, uint8_t to, double share)
{
    return (uint8_t)(from + (to - from) * share + 0.5);
}

struct colour colour_mix(struct colour from, struct colour to, double share)
{
    return (struct colour){mix(from.red, to.red, share), mix(from.green, to.green, share),
                           mix(from.blue, to.blue, share), mix(from.alpha, to.alpha, share)};
}

struct colour colour_darken(struct colour colour, double share)
{
    return colour_mix(colour, COLOUR(0x241a45), share);
}

struct colour colour_lighten(struct colour colour, double share)
{
    return colour_mix(colour, COLOUR(0xfffbe8), share);
}

static size_t pixel_count(const struct image *image)
{
    return (size_t)image->width * (size_t)image->height;
}

struct image image_new(int width, int height)
{
    struct image image = {width, height, NULL};
    image.pixels = memory_allocate_array(pixel_count(&image) + 1, sizeof *image.pixels);
    return image;
}

struct image image_copy(const struct image *image)
{
    return (struct image){image->width, image->height,
                          memory_copy(image->pixels, pixel_count(image) * sizeof *image->pixels)};
}

void image_free(struct image *image)
{
    free(image->pixels);
    *image = (struct image){0};
}

static bool contains(const struct image *image, int x, int y)
{
    return x >= 0 && y >= 0 && x < image->width && y < image->height;
}

struct colour image_get(const struct image *image, int x, int y)
{
    return contains(image, x, y) ? image->pixels[y * image->width + x] : (struct colour){0};
}

void image_paint(struct image *image, int x, int y, struct colour colour, double cover)
{
    if (cover <= 0 || colour.alpha == 0 || !contains(image, x, y))
        return;
    struct colour *pixel = &image->pixels[y * image->width + x];
    if (cover >= 1 && colour.alpha == 255) {
        *pixel = colour;
        return;
    }
    double over = (cover < 1 ? cover : 1) * colour.alpha;
    double alpha = over + pixel->alpha * (1 - over / 255);
    *pixel = colour_mix(*pixel, colour, over / alpha);
    pixel->alpha = (uint8_t)(alpha + 0.5);
}

void image_fill(struct image *image, struct pixel_box box, struct colour colour, double cover)
{
    for (int y = box.y; y < box.y + box.height; y++)
        for (int x = box.x; x < box.x + box.width; x++)
            image_paint(image, x, y, colour, cover);
}

void image_stamp(struct image *image, const struct image *over, struct stamp stamp)
{
    for (int y = 0; y < over->height; y++) {
        for (int x = 0; x < over->width; x++) {
            struct colour colour = image_get(over, stamp.is_mirrored ? over->width - 1 - x : x, y);
            if (stamp.flash > 0)
                colour =
                    colour_mix(colour, (struct colour){255, 255, 255, colour.alpha}, stamp.flash);
            image_paint(image, stamp.x + x, stamp.y + y, colour, 1 - stamp.fade);
        }
    }
}

/* The mean of a square of pixels, if they are opaque enough, and otherwise clear. */
static struct colour mean_of(const struct image *image, int left, int top, int side)
{
    int red = 0, green = 0, blue = 0, alpha = 0;
    for (int index = 0; index < side * side; index++) {
        struct colour pixel = image_get(image, left + index % side, top + index / side);
        red += pixel.red * pixel.alpha;
        green += pixel.green * pixel.alpha;
        blue += pixel.blue * pixel.alpha;
        alpha += pixel.alpha;
    }
    if (alpha == 0 || alpha <= side * side * 100)
        return (struct colour){0};
    return (struct colour){(uint8_t)(red / alpha), (uint8_t)(green / alpha),
                           (uint8_t)(blue / alpha), 255};
}

struct image image_shrink(const struct image *image, int factor)
{
    struct image small = image_new(image->width / factor, image->height / factor);
    for (int y = 0; y < small.height; y++)
        for (int x = 0; x < small.width; x++)
            small.pixels[y * small.width + x] = mean_of(image, x * factor, y * factor, factor);
    return small;
}
