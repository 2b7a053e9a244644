#include "common/art/art.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <uthash.h>

#include "common/base/memory.h"

/* Pictures may come from a stranger's server, so all the work that they can cause has a limit. */
enum {
    MAX_LAYERS = 12,
    MAX_DEPTH = 4,      /* of pictures that are like others or use them, and of colours' names */
    MAX_FIGURES = 1500, /* in one image */
    MAX_WIDTH_UNITS = 128,
    CACHE_PIXELS = 8 << 20,
    SMOOTH_PIXELS = 48, /* smaller images are drawn large and shrunk, which gives hard edges */
    SHRINKING = 4,
};

#define PALETTE "palette:main"

struct known {
    const struct json *picture;
    UT_hash_handle hh;
};

struct cached {
    char *key;
    struct image image;
    UT_hash_handle hh;
};

struct art {
    struct known *pictures, *all_known;
    struct cached *cache;
    size_t cached_pixels;
};

static const struct json *find(const struct art *art, const char *id, size_t length)
{
    struct known *known;
    HASH_FIND(hh, art->pictures, id, length, known);
    return known ? known->picture : NULL;
}

bool art_has(const struct art *art, const char *id)
{
    return find(art, id, strlen(id)) != NULL;
}

struct art *art_open(const struct json *own, const struct json *fallback)
{
    struct art *art = memory_allocate(sizeof *art);
    struct known *next = art->all_known =
        memory_allocate_array(json_count(own) + json_count(fallback) + 1, sizeof *next);
    const struct json *lists[] = {own, fallback};
    for (size_t list = 0; list < COUNT_OF(lists); list++) {
        JSON_EACH (picture, lists[list]) {
            const char *id = json_get_string(picture, "id", "");
            if (!art_has(art, id)) {
                next->picture = picture;
                HASH_ADD_KEYPTR(hh, art->pictures, id, strlen(id), next);
                next++;
            }
        }
    }
    return art;
}

static void forget_all(struct art *art)
{
    struct cached *cached = art->cache;
    HASH_CLEAR(hh, art->cache);
    while (cached != NULL) {
        struct cached *next = cached->hh.next;
        image_free(&cached->image);
        free(cached->key);
        free(cached);
        cached = next;
    }
    art->cached_pixels = 0;
}

void art_close(struct art *art)
{
    if (art == NULL)
        return;
    forget_all(art);
    HASH_CLEAR(hh, art->pictures);
    free(art->all_known);
    free(art);
}

const struct image *art_recall(const struct art *art, const char *key)
{
    struct cached *cached;
    HASH_FIND_STR(art->cache, key, cached);
    return cached ? &cached->image : NULL;
}

const struct image *art_remember(struct art *art, const char *key, struct image image)
{
    if (art->cached_pixels > CACHE_PIXELS)
        forget_all(art);
    struct cached *cached = memory_allocate(sizeof *cached);
    cached->key = memory_copy_text(key);
    cached->image = image;
    art->cached_pixels += (size_t)image.width * (size_t)image.height + sizeof *cached;
    HASH_ADD_KEYPTR(hh, art->cache, cached->key, strlen(key), cached);
    return &cached->image;
}

/* Looks */

/* The pictures of a look, each after those that it is like. The palette is the first. */
struct layers {
    const struct json *pictures[MAX_LAYERS];
    int count;
    bool is_incomplete;
};

/* NOLINTNEXTLINE(misc-no-recursion): `depth` bounds it */
static void add_layers(const struct art *art, const char *look, int depth, struct layers *layers)
{
    while (*look != '\0') {
        size_t length = strcspn(look, "+");
        const struct json *picture = depth <= MAX_DEPTH ? find(art, look, length) : NULL;
        if (picture != NULL)
            add_layers(art, json_get_string(picture, "like", ""), depth + 1, layers);
        if (picture != NULL && layers->count < MAX_LAYERS)
            layers->pictures[layers->count++] = picture;
        else
            layers->is_incomplete = true;
        look += length + (look[length] == '+');
    }
}

static struct layers layers_of(const struct art *art, const char *look)
{
    struct layers layers = {0};
    add_layers(art, PALETTE, 0, &layers);
    add_layers(art, look, 0, &layers);
    return layers;
}

/* A member of the last picture that has it. */
static const struct json *latest(const struct layers *layers, const char *member)
{
    const struct json *found = NULL;
    for (int index = layers->count; index > 0 && found == NULL; index--)
        found = json_get(layers->pictures[index - 1], member);
    return found;
}

/* NOLINTNEXTLINE(misc-no-recursion): `depth` bounds it */
static struct colour colour_named(const struct layers *layers, const char *name, int depth)
{
    char bare[LOOK_SIZE];
    snprintf(bare, sizeof bare, "%.*s", (int)strcspn(name, "+-"), name);
    struct colour colour = {0};
    if (bare[0] == '#' && strlen(bare) == 7 && strspn(bare + 1, "0123456789abcdefABCDEF") == 6) {
        unsigned long hex = strtoul(bare + 1, NULL, 16);
        colour = COLOUR(hex);
    }
    for (int index = layers->count; index > 0 && bare[0] != '#' && depth <= MAX_DEPTH; index--) {
        const struct json *value = json_get(json_get(layers->pictures[index - 1], "colors"), bare);
        if (value != NULL) {
            colour = colour_named(layers, json_string(value, ""), depth + 1);
            break;
        }
    }
    for (const char *sign = name + strlen(bare); *sign != '\0' && colour.alpha > 0; sign++)
        colour = *sign == '+' ? colour_lighten(colour, 0.35) : colour_darken(colour, 0.28);
    return colour;
}

struct colour art_colour(const struct art *art, const char *look, const char *name)
{
    struct layers layers = layers_of(art, look);
    return colour_named(&layers, name, 0);
}

/* Drawing */

struct painter {
    const struct art *art;
    struct image image;
    int figures_left;
};

enum pass {
    PASS_SILHOUETTE,
    PASS_BEHIND,
    PASS_FRONT,
    PASS_COUNT
};

static int width_of(const struct layers *layers)
{
    int64_t width = json_integer(latest(layers, "width"), ART_UNITS);
    return width >= 1 && width <= MAX_WIDTH_UNITS ? (int)width : ART_UNITS;
}

static struct placing mirrored(struct placing placing, int width)
{
    placing.x += width * placing.scale_x;
    placing.scale_x = -placing.scale_x;
    return placing;
}

static void draw_look(struct painter *painter, const char *look, struct placing placing, int depth);

/* NOLINTNEXTLINE(misc-no-recursion): `depth` bounds it */
static void draw_figure(struct painter *painter, const struct layers *layers,
                        const struct figure *figure, struct placing placing, enum pass pass,
                        int depth)
{
    if (pass == PASS_SILHOUETTE && figure->kind != FIGURE_USE)
        figure_draw_silhouette(figure, placing, &painter->image);
    if (pass != (figure->flags & FIGURE_BEHIND ? PASS_BEHIND : PASS_FRONT))
        return;
    const double *number = figure->numbers;
    if (figure->kind != FIGURE_USE) {
        figure_draw(figure, colour_named(layers, figure->name, 0), placing, &painter->image);
    } else if (depth < MAX_DEPTH && number[2] > 0) {
        struct placing inner = {
            placing.x + number[0] * placing.scale_x, placing.y + number[1] * placing.scale_y,
            placing.scale_x * number[2], placing.scale_y * number[2], placing.is_small};
        draw_look(painter, figure->name,
                  figure->flags & FIGURE_FLIP ? mirrored(inner, ART_UNITS) : inner, depth + 1);
    }
}

/* NOLINTNEXTLINE(misc-no-recursion): `depth` bounds it */
static void draw_look(struct painter *painter, const char *look, struct placing placing, int depth)
{
    struct layers layers = layers_of(painter->art, look);
    struct placing other = mirrored(placing, width_of(&layers));
    for (enum pass pass = 0; pass < PASS_COUNT; pass++) {
        for (int index = 0; index < layers.count; index++) {
            JSON_EACH (line, json_get(layers.pictures[index], "shapes")) {
                struct figure figure;
                if (painter->figures_left-- <= 0)
                    return;
                if (!figure_parse(json_string(line, ""), &figure, NULL))
                    continue;
                bool flips = figure.flags & FIGURE_FLIP && figure.kind != FIGURE_USE;
                draw_figure(painter, &layers, &figure, flips ? other : placing, pass, depth);
                if (figure.flags & FIGURE_PAIR)
                    draw_figure(painter, &layers, &figure, other, pass, depth);
            }
        }
    }
}

static struct image draw_tiny(const struct layers *layers, const struct json *rows)
{
    struct image image = image_new(ART_TINY_PIXELS, ART_TINY_PIXELS);
    int y = 0;
    JSON_EACH (row, rows) {
        const char *letters = json_string(row, "");
        for (int x = 0; x < ART_TINY_PIXELS && letters[x] != '\0'; x++)
            image_paint(&image, x, y, colour_named(layers, (char[]){letters[x], '\0'}, 0), 1);
        y++;
    }
    return image;
}

static struct image draw_anew(const struct art *art, const char *look, int height)
{
    struct layers layers = layers_of(art, look);
    if (height == ART_TINY_PIXELS && latest(&layers, "tiny") != NULL)
        return draw_tiny(&layers, latest(&layers, "tiny"));
    int factor = height < SMOOTH_PIXELS ? SHRINKING : 1;
    int width = height * width_of(&layers) / ART_UNITS;
    double scale = (double)(height * factor) / ART_UNITS;
    struct painter painter = {art, image_new(width * factor, height * factor),
                              MAX_FIGURES * PASS_COUNT};
    draw_look(&painter, look, (struct placing){0, 0, scale, scale, factor > 1}, 0);
    if (factor == 1)
        return painter.image;
    struct image small = image_shrink(&painter.image, factor);
    image_free(&painter.image);
    return small;
}

const struct image *art_draw(struct art *art, const char *look, int height)
{
    height = height < 1 ? 1 : height > ART_MAX_PIXELS ? ART_MAX_PIXELS : height;
    char *key = memory_format("%d %s", height, look);
    const struct image *image = art_recall(art, key);
    if (image == NULL)
        image = art_remember(art, key, draw_anew(art, look, height));
    free(key);
    return image;
}

/* Checking */

#define UNKNOWN_LOOK "names a picture that there is not, or goes through too many"
#define UNKNOWN_COLOUR "has a colour that is neither like #ff9a32 nor in \"colors\" or the palette"

static const char *fault_of_shape(const struct art *art, const struct layers *layers,
                                  const char *line, struct problem *problem)
{
    struct figure figure;
    if (!figure_parse(line, &figure, problem))
        return problem->text;
    if (figure.kind == FIGURE_USE)
        return layers_of(art, figure.name).is_incomplete ? UNKNOWN_LOOK : NULL;
    return colour_named(layers, figure.name, 0).alpha == 0 ? UNKNOWN_COLOUR : NULL;
}

void art_check(const struct art *art, const struct json *picture,
               void (*report)(void *context, const char *place, const char *cause), void *context)
{
    struct layers layers = layers_of(art, json_get_string(picture, "id", ""));
    struct problem place, problem;
    if (layers.is_incomplete)
        report(context, ".like", UNKNOWN_LOOK);
    JSON_EACH (colour, json_get(picture, "colors"))
        if (colour_named(&layers, json_string(colour, ""), 0).alpha == 0)
            report(context, ".colors", UNKNOWN_COLOUR);
    int index = 0;
    JSON_EACH (line, json_get(picture, "shapes")) {
        problem_describe(&place, ".shapes[%d]", index++);
        const char *cause = fault_of_shape(art, &layers, json_string(line, ""), &problem);
        if (cause != NULL)
            report(context, place.text, cause);
    }
    index = 0;
    JSON_EACH (row, json_get(picture, "tiny")) {
        problem_describe(&place, ".tiny[%d]", index++);
        for (const char *letter = json_string(row, ""); *letter != '\0'; letter++)
            if (*letter != '.' && colour_named(&layers, (char[]){*letter, '\0'}, 0).alpha == 0)
                report(context, place.text, "has a letter that is no colour's name");
    }
}
