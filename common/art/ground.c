/* A terrain with a "fill" colour is a patch, whose rim wavers and whose corners are round where it
 * meets other ground. With a "bank" colour too it lies lower, and its far bank shows. Its shapes
 * stand on top. */
#include "common/art/ground.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum {
    SCATTER_ONE_IN = 4,
    SCATTER_MIN_PIXELS = 10,
    MAX_SIDE_PIXELS = 4096,
};

struct square {
    int x, y;
};

/* An image of some of the ground, from the tile `first` on. */
struct sheet {
    struct image image;
    struct square first;
    int side; /* of a tile, in pixels */
};

static uint32_t hash_bytes(const void *bytes, size_t size)
{
    uint32_t hash = 2166136261U; /* FNV-1a */
    for (const uint8_t *byte = bytes; size-- > 0; byte++)
        hash = (hash ^ *byte) * 16777619U;
    return hash;
}

uint32_t ground_hash(const struct ground *ground)
{
    return hash_bytes(ground, sizeof *ground);
}

void ground_place(struct ground *ground, struct look look, int x, int y, int percent)
{
    if (ground->standing_count < GROUND_MAX_STANDING)
        ground->standing[ground->standing_count++] = (struct standing){look, x, y, percent};
}

/* Beyond the edge of the map, each terrain goes on. */
static int terrain_at(const struct ground *ground, int x, int y)
{
    x = x < 0 ? 0 : x >= ground->width ? ground->width - 1 : x;
    y = y < 0 ? 0 : y >= ground->height ? ground->height - 1 : y;
    return ground->tiles[y * ground->width + x];
}

/* How far a point lies inside the patch of `tile`, in tiles; negative outside. */
static double depth_in_patch(const struct ground *ground, struct square tile, double x, double y)
{
    const double corner = 0.3;
    int own = terrain_at(ground, tile.x, tile.y);
    int side = x < tile.x + 0.5 ? -1 : 1, end = y < tile.y + 0.5 ? -1 : 1;
    double across = 0.5 - fabs(x - tile.x - 0.5), down = 0.5 - fabs(y - tile.y - 0.5);
    bool goes_across = terrain_at(ground, tile.x + side, tile.y) == own;
    bool goes_down = terrain_at(ground, tile.x, tile.y + end) == own;
    if (goes_across && goes_down)
        return terrain_at(ground, tile.x + side, tile.y + end) == own ? 1 : hypot(across, down);
    if (goes_across || goes_down)
        return goes_across ? down : across;
    return across < corner && down < corner ? corner - hypot(corner - across, corner - down)
                                            : fmin(across, down);
}

static void draw_patch(const struct art *art, const struct ground *ground, struct square tile,
                       const char *look, struct sheet *sheet)
{
    struct image *image = &sheet->image;
    int side = sheet->side;
    struct colour fill = art_colour(art, look, "fill"), bank = art_colour(art, look, "bank");
    struct colour rim = art_colour(art, look, "rim");
    bool has_far_bank = bank.alpha > 0 && terrain_at(ground, tile.x, tile.y - 1) !=
                                              terrain_at(ground, tile.x, tile.y);
    double inset = side >= SCATTER_MIN_PIXELS ? 0.05 : 0;
    for (int index = 0; index < side * side && fill.alpha > 0; index++) {
        int column = (tile.x - sheet->first.x) * side + index % side;
        int row = (tile.y - sheet->first.y) * side + index / side;
        double x = sheet->first.x + (column + 0.5) / side, y = sheet->first.y + (row + 0.5) / side;
        double depth = depth_in_patch(ground, tile, x, y);
        double waver =
            depth < 0.3 ? inset * (1 + 0.25 * (sin(x * 9 + y * 4) + sin(y * 11 - x * 3))) : 0;
        double pixels = (depth - waver) * side;
        image_paint(image, column, row, rim, pixels + 0.5);
        bool is_bank = has_far_bank && y - tile.y < 0.22 + waver * 1.5;
        image_paint(image, column, row, is_bank ? bank : fill, pixels + 0.5 - inset * side);
    }
}

/* The region's colours count for whatever stands in it. */
static struct look in_region(const struct ground *ground, const char *look)
{
    struct look both;
    int length = snprintf(both.text, sizeof both.text, "%s+%s", look, ground->region.text);
    return length < LOOK_SIZE ? both : ground->region;
}

static void draw_tile(struct art *art, const struct ground *ground, struct square tile,
                      struct sheet *sheet)
{
    struct image *image = &sheet->image;
    int side = sheet->side;
    int terrain = terrain_at(ground, tile.x, tile.y);
    struct pixel_box box = {(tile.x - sheet->first.x) * side, (tile.y - sheet->first.y) * side,
                            side, side};
    if (terrain >= GROUND_MAX_TERRAINS) {
        image_fill(image, box, art_colour(art, ground->region.text, "ink"), 1);
        return;
    }
    struct look look = in_region(ground, ground->terrains[terrain].text);
    image_fill(image, box, art_colour(art, look.text, (tile.x + tile.y) % 2 ? "tile" : "ground"),
               1);
    draw_patch(art, ground, tile, look.text, sheet);
    uint32_t chance = hash_bytes(&tile, sizeof tile) >> 8;
    bool is_bare = strcmp(ground->terrains[terrain].text, "terrain:floor") == 0;
    if (is_bare && side >= SCATTER_MIN_PIXELS && chance % SCATTER_ONE_IN == 0) {
        static const char *const scatter[] = {"scatter:pebbles", "scatter:tuft", "scatter:crack"};
        look = in_region(ground, scatter[chance / 8 % COUNT_OF(scatter)]);
    }
    bool is_mirrored = (is_bare || art_colour(art, look.text, "fill").alpha > 0) && chance / 64 % 2;
    image_stamp(image, art_draw(art, look.text, side),
                (struct stamp){box.x, box.y, .is_mirrored = is_mirrored});
}

const struct image *ground_draw(struct art *art, const struct ground *ground, int tile_pixels)
{
    int most = MAX_SIDE_PIXELS / (ground->width > ground->height ? ground->width : ground->height);
    tile_pixels = tile_pixels < 1 ? 1 : tile_pixels > most ? most : tile_pixels;
    char key[32];
    snprintf(key, sizeof key, "ground %d %08x", tile_pixels, (unsigned)ground_hash(ground));
    if (art_recall(art, key) != NULL)
        return art_recall(art, key);
    struct sheet sheet = {image_new(ground->width * tile_pixels, ground->height * tile_pixels),
                          .side = tile_pixels};
    for (struct square tile = {0, 0}; tile.y < ground->height; tile.y++)
        for (tile.x = 0; tile.x < ground->width; tile.x++)
            draw_tile(art, ground, tile, &sheet);
    for (int index = 0; index < ground->standing_count; index++) {
        const struct standing *one = &ground->standing[index];
        const struct image *sprite =
            art_draw(art, one->look.text, tile_pixels * one->percent / 100);
        image_stamp(&sheet.image, sprite,
                    (struct stamp){.x = one->x * tile_pixels + (tile_pixels - sprite->width) / 2,
                                   .y = (one->y + 1) * tile_pixels - sprite->height});
    }
    return art_remember(art, key, sheet.image);
}

struct image ground_draw_tile(struct art *art, const struct ground *ground, int x, int y,
                              int pixels)
{
    struct sheet sheet = {image_new(pixels, pixels), {x, y}, pixels};
    draw_tile(art, ground, sheet.first, &sheet);
    return sheet.image;
}
