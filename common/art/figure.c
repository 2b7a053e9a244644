/* Each kind of figure is a function that gives a point's distance from its edge, negative inside.
 * Smooth edges, outlines and shading all follow from that. */
#include "common/art/figure.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const double farthest = 256; /* of any number */
static const double silhouette_width = 0.8;
static const double outline_width = 0.35;
static const double corner_radius = 0.25;

static const struct {
    const char *word;
    int fewest, most, step;
    const char *numbers;
} kinds[] = {
    [FIGURE_OVAL] = {"oval", 3, 4, 1, "x y radius [radius down]"},
    [FIGURE_BOX] = {"box", 4, 5, 1, "x y width height [corner radius]"},
    [FIGURE_LINE] = {"line", 5, FIGURE_MAX_NUMBERS, 2, "a width and 2 to 20 points"},
    [FIGURE_POLYGON] = {"poly", 6, FIGURE_MAX_NUMBERS, 2, "3 to 20 points"},
    [FIGURE_USE] = {"use", 3, 3, 1, "x y scale"},
};

static const char *const flag_words[] = {"pair", "flat", "glow", "behind", "flip", "round"};

/* Copies the next word, and steps past it. False at the end. */
static bool next_word(const char **text, char word[LOOK_SIZE])
{
    *text += strspn(*text, " ");
    size_t length = strcspn(*text, " ");
    snprintf(word, LOOK_SIZE, "%.*s", (int)length, *text);
    *text += length;
    return length > 0;
}

static bool take_word(struct figure *figure, const char *word, struct problem *problem)
{
    for (unsigned flag = 0; flag < COUNT_OF(flag_words); flag++) {
        if (strcmp(word, flag_words[flag]) == 0) {
            figure->flags |= 1U << flag;
            return true;
        }
    }
    char *end;
    double number = strtod(word, &end);
    if (*end != '\0' || !(fabs(number) <= farthest)) {
        return problem_set(problem,
                           "has a word that is neither a number from -256 to 256, such as 1.5, "
                           "nor pair, flat, glow, behind, flip or round");
    }
    if (figure->count < FIGURE_MAX_NUMBERS)
        figure->numbers[figure->count] = number;
    figure->count++;
    return true;
}

/* Chaikin's way: each side gives up a quarter at both ends. A line keeps its two ends. */
static void cut_corners(struct figure *figure)
{
    const struct figure old = *figure;
    int first = figure->kind == FIGURE_LINE;
    int points = (old.count - first) / 2;
    figure->count = first;
    for (int side = 0; side < points - first; side++) {
        const double *start = &old.numbers[first + 2 * side];
        const double *end = &old.numbers[first + 2 * ((side + 1) % points)];
        double shares[] = {first && side == 0 ? 0 : 0.25, first && side == points - 2 ? 1 : 0.75};
        for (int index = 0; index < 4; index++)
            figure->numbers[figure->count++] =
                start[index % 2] + (end[index % 2] - start[index % 2]) * shares[index / 2];
    }
}

bool figure_parse(const char *text, struct figure *figure, struct problem *problem)
{
    char word[LOOK_SIZE];
    *figure = (struct figure){0};
    next_word(&text, word);
    size_t kind = 0;
    while (kind < COUNT_OF(kinds) && strcmp(word, kinds[kind].word) != 0)
        kind++;
    if (kind == COUNT_OF(kinds) || !next_word(&text, figure->name))
        return problem_set(problem, "does not begin with oval, box, line, poly or use, and a name");
    figure->kind = (enum figure_kind)kind;
    while (next_word(&text, word))
        if (!take_word(figure, word, problem))
            return false;
    int extra = figure->count - kinds[kind].fewest;
    if (extra < 0 || extra % kinds[kind].step != 0 || figure->count > kinds[kind].most)
        return problem_set(problem, "needs these numbers: %s", kinds[kind].numbers);
    bool has_corners = kind == FIGURE_LINE || kind == FIGURE_POLYGON;
    for (int cut = 0; cut < FIGURE_ROUNDINGS && has_corners && figure->flags & FIGURE_ROUND; cut++)
        cut_corners(figure);
    return true;
}

/* Distances */

static double length_of(double x, double y)
{
    return sqrt(x * x + y * y);
}

static double lesser(double one, double other)
{
    return one < other ? one : other;
}

static double greater(double one, double other)
{
    return one > other ? one : other;
}

static double from_segment(const double *start, const double *end, double x, double y)
{
    double across = end[0] - start[0], down = end[1] - start[1];
    double along =
        ((x - start[0]) * across + (y - start[1]) * down) / (across * across + down * down + 1e-9);
    along = greater(0, lesser(1, along));
    return length_of(x - start[0] - across * along, y - start[1] - down * along);
}

static double from_oval(const struct figure *figure, double x, double y)
{
    const double *number = figure->numbers;
    double across = greater(number[2], 0.01), down = greater(number[figure->count - 1], 0.01);
    x = (x - number[0]) / across;
    y = (y - number[1]) / down;
    double rings = length_of(x, y);
    return rings < 1e-6 ? -lesser(across, down)
                        : rings * (rings - 1) / length_of(x / across, y / down);
}

static double from_box(const struct figure *figure, double x, double y)
{
    const double *number = figure->numbers;
    double radius = figure->count > 4 ? number[4] : 0;
    x = fabs(x - number[0] - number[2] / 2) - number[2] / 2 + radius;
    y = fabs(y - number[1] - number[3] / 2) - number[3] / 2 + radius;
    return length_of(greater(x, 0), greater(y, 0)) + lesser(greater(x, y), 0) - radius;
}

static double from_line(const struct figure *figure, double x, double y)
{
    double nearest = INFINITY;
    for (int index = 1; index + 2 < figure->count; index += 2) {
        const double *start = &figure->numbers[index];
        nearest = lesser(nearest, from_segment(start, start + 2, x, y));
    }
    return nearest - figure->numbers[0] / 2;
}

static double from_polygon(const struct figure *figure, double x, double y)
{
    double nearest = INFINITY;
    bool is_inside = false;
    for (int index = 0; index < figure->count; index += 2) {
        const double *start = &figure->numbers[index];
        const double *end = &figure->numbers[(index + 2) % figure->count];
        nearest = lesser(nearest, from_segment(start, end, x, y));
        if ((start[1] > y) != (end[1] > y) &&
            x < start[0] + (y - start[1]) * (end[0] - start[0]) / (end[1] - start[1]))
            is_inside = !is_inside;
    }
    return (is_inside ? -nearest : nearest) - corner_radius;
}

/* In units, from a point that is given in pixels. */
static double distance(const struct figure *figure, struct placing placing, double x, double y)
{
    static double (*const functions[])(const struct figure *, double,
                                       double) = {[FIGURE_OVAL] = from_oval,
                                                  [FIGURE_BOX] = from_box,
                                                  [FIGURE_LINE] = from_line,
                                                  [FIGURE_POLYGON] = from_polygon};
    return functions[figure->kind](figure, (x + 0.5 - placing.x) / placing.scale_x,
                                   (y + 0.5 - placing.y) / placing.scale_y);
}

/* Drawing */

struct extent {
    double left, top, right, bottom;
};

static struct extent extent_of(const struct figure *figure)
{
    const double *number = figure->numbers;
    if (figure->kind == FIGURE_OVAL) {
        double down = number[figure->count - 1];
        return (struct extent){number[0] - number[2], number[1] - down, number[0] + number[2],
                               number[1] + down};
    }
    if (figure->kind == FIGURE_BOX)
        return (struct extent){number[0], number[1], number[0] + number[2], number[1] + number[3]};
    struct extent all = {farthest, farthest, -farthest, -farthest};
    double reach = figure->kind == FIGURE_LINE ? number[0] / 2 : 0;
    for (int index = figure->kind == FIGURE_LINE; index < figure->count; index += 2) {
        all = (struct extent){lesser(all.left, number[index] - reach),
                              lesser(all.top, number[index + 1] - reach),
                              greater(all.right, number[index] + reach),
                              greater(all.bottom, number[index + 1] + reach)};
    }
    return all;
}

static int within(double value, int limit)
{
    return (int)greater(0, lesser(value, limit));
}

/* The pixels that the figure and its outlines may touch. */
static struct pixel_box bounds(const struct figure *figure, struct placing placing,
                               const struct image *image)
{
    struct extent extent = extent_of(figure);
    double margin = (silhouette_width + corner_radius) * placing.scale_y + 1;
    double one = placing.x + extent.left * placing.scale_x;
    double other = placing.x + extent.right * placing.scale_x;
    int left = within(lesser(one, other) - margin, image->width);
    int top = within(placing.y + extent.top * placing.scale_y - margin, image->height);
    return (struct pixel_box){
        left, top, within(greater(one, other) + margin + 1, image->width) - left,
        within(placing.y + extent.bottom * placing.scale_y + margin + 1, image->height) - top};
}

/* How much of a pixel is inside, at so many units from the edge. */
static double cover(double units, struct placing placing)
{
    return greater(0, lesser(1, 0.5 - units * placing.scale_y));
}

void figure_draw_silhouette(const struct figure *figure, struct placing placing,
                            struct image *image)
{
    if (figure->flags & (FIGURE_FLAT | FIGURE_GLOW) || placing.is_small)
        return;
    struct pixel_box box = bounds(figure, placing, image);
    for (int y = box.y; y < box.y + box.height; y++) {
        for (int x = box.x; x < box.x + box.width; x++) {
            image_paint(image, x, y, COLOUR(0x1e1533),
                        cover(distance(figure, placing, x, y) - silhouette_width, placing));
        }
    }
}

void figure_draw(const struct figure *figure, struct colour colour, struct placing placing,
                 struct image *image)
{
    if (figure->flags & FIGURE_GLOW && placing.is_small)
        return;
    struct extent extent = extent_of(figure);
    double girth = figure->kind == FIGURE_LINE
                       ? figure->numbers[0]
                       : lesser(extent.right - extent.left, extent.bottom - extent.top);
    double depth = lesser(girth * 0.17, 2) * placing.scale_y; /* of the shadow, in pixels */
    /* In a small image, dark details such as eyes swell, and the glints in them would hide them. */
    bool is_dark = colour.red + colour.green + colour.blue < 250;
    double swelling = placing.is_small && is_dark ? 0.3 : 0;
    if (placing.is_small && !is_dark && figure->kind == FIGURE_OVAL && girth < 1.3)
        return;
    struct colour outline = colour_darken(colour, placing.is_small ? 0.15 : 0.72);
    struct colour shadow = colour_darken(colour, 0.24);
    struct colour light = colour_lighten(colour, 0.4);
    struct pixel_box box = bounds(figure, placing, image);
    for (int y = box.y; y < box.y + box.height; y++) {
        for (int x = box.x; x < box.x + box.width; x++) {
            double units = distance(figure, placing, x, y);
            double inside = cover(units, placing);
            if (figure->flags & FIGURE_GLOW) {
                image_paint(image, x, y, colour, lesser(-units / (girth * 0.6 + 0.01), 0.7));
            } else if (figure->flags & FIGURE_FLAT) {
                image_paint(image, x, y, colour, cover(units - swelling, placing));
            } else if (inside <= 0) {
                image_paint(image, x, y, outline, cover(units - outline_width, placing));
            } else {
                /* A point is in shadow if a step away from the light leaves the figure. */
                double away = distance(figure, placing, x + depth * 0.7, y + depth);
                double towards = distance(figure, placing, x - depth * 0.3, y - depth * 0.45);
                struct colour lit = colour_mix(light, colour, cover(towards, placing));
                lit = colour_mix(shadow, lit, cover(away, placing));
                image_paint(image, x, y, colour_mix(outline, lit, inside), 1);
            }
        }
    }
}
