#include "server/commands/art/art_command.h"

#include <png.h>
#include <stdlib.h>
#include <string.h>

#include "common/art/ground.h"
#include "common/base/files.h"
#include "common/base/memory.h"
#include "common/content/content.h"

enum {
    LARGE = 128,
    CELL_HEIGHT = LARGE + 64,
    SHEET_COLUMNS = 10,
    MAP_TILE = 40,
};

struct art_flags {
    const char *content;
};

static const struct cli_option options[] = {
    {.name = "content",
     .kind = CLI_TEXT,
     .offset = offsetof(struct art_flags, content),
     .value_name = "DIR",
     .help = "A mod to lay over the game's own pictures"},
};

const struct cli_command art_command = {
    .name = "golemistd art",
    .operands = "FOLDER",
    .summary = "Draw contact sheets of all the art, as PNG files.",
    .details =
        "There is a sheet for each kind of picture. Each is shown large, and under that as a\n"
        "terminal shows it. It prints what is on each sheet, in order.",
    .min_operands = 1,
    .max_operands = 1,
    .options = options,
    .option_count = COUNT_OF(options),
};

static void stamp_enlarged(struct image *sheet, const struct image *image, int x, int y, int times)
{
    for (int row = 0; row < image->height; row++) {
        for (int column = 0; column < image->width; column++) {
            image_fill(sheet, (struct pixel_box){x + column * times, y + row * times, times, times},
                       image_get(image, column, row), 1);
        }
    }
}

/* A little map with each of the game's terrains on it. */
static const struct image *draw_region(struct art *art, const struct content *content,
                                       const char *id)
{
    static const char plan[] = "0011020"
                               "3302220"
                               "3044056"
                               "0770886";
    struct ground ground = {.width = 7, .height = 4};
    snprintf(ground.region.text, LOOK_SIZE, "%s", id);
    int count = content->definitions->terrain_count;
    for (int index = 0; index < count && index < GROUND_MAX_TERRAINS; index++)
        ground.terrains[index] =
            look_of(art, "terrain", content->definitions->terrains[index].id, "floor");
    for (size_t index = 0; plan[index] != '\0'; index++)
        ground.tiles[index] = (uint8_t)((plan[index] - '0') % count);
    return ground_draw(art, &ground, MAP_TILE);
}

/* Returns the width that it takes. */
static int draw_cell(struct art *art, const struct content *content, const char *id,
                     struct image *sheet, struct stamp at)
{
    if (strncmp(id, "region:", 7) == 0) {
        const struct image *map = draw_region(art, content, id);
        image_stamp(sheet, map, at);
        return map->width + 8;
    }
    bool is_worn = strncmp(id, "job:", 4) == 0 || strncmp(id, "trim:", 5) == 0 ||
                   strncmp(id, "outfit:", 7) == 0 || strncmp(id, "element:", 8) == 0;
    char *look = memory_format("%s%s", is_worn ? "form:any+" : "", id);
    int width = art_draw(art, look, LARGE)->width;
    image_stamp(sheet, art_draw(art, look, LARGE), at);
    stamp_enlarged(sheet, art_draw(art, look, 14), at.x + 4, at.y + LARGE + 2, 4);
    if (width == LARGE)
        stamp_enlarged(sheet, art_draw(art, look, ART_TINY_PIXELS), at.x + 70, at.y + LARGE + 10,
                       8);
    free(look);
    return width;
}

static bool is_of_kind(const struct json *picture, const char *kind_of)
{
    return strncmp(json_get_string(picture, "id", ""), kind_of, strcspn(kind_of, ":") + 1) == 0;
}

/* Draws all the pictures of the same kind as `first`. */
static bool write_sheet(struct art *art, const struct content *content, const struct json *first,
                        const char *folder, struct problem *problem)
{
    const char *kind_of = json_get_string(first, "id", "");
    char *path = memory_format("%s/%.*s.png", folder, (int)strcspn(kind_of, ":"), kind_of);
    printf("%s:", path);
    struct image sheet = {SHEET_COLUMNS * LARGE, 0, NULL};
    struct stamp at = {.x = sheet.width};
    for (const struct json *picture = first; picture; picture = json_next(picture)) {
        const char *id = json_get_string(picture, "id", "");
        if (!is_of_kind(picture, kind_of))
            continue;
        int needed =
            is_of_kind(picture, "region:") ? 7 * MAP_TILE : art_draw(art, id, LARGE)->width;
        if (at.x + needed > sheet.width) {
            at = (struct stamp){.y = sheet.height};
            struct image taller = image_new(sheet.width, sheet.height + CELL_HEIGHT);
            image_fill(&taller, (struct pixel_box){0, 0, taller.width, taller.height},
                       art_colour(art, "", "ground"), 1);
            image_stamp(&taller, &sheet, (struct stamp){0});
            image_free(&sheet);
            sheet = taller;
        }
        printf("%s %s", at.x == 0 ? "\n " : "", strchr(id, ':') + 1);
        at.x += draw_cell(art, content, id, &sheet, at);
    }
    printf("\n");
    png_image png = {.version = PNG_IMAGE_VERSION,
                     .width = (png_uint_32)sheet.width,
                     .height = (png_uint_32)sheet.height,
                     .format = PNG_FORMAT_RGBA};
    bool is_written = png_image_write_to_file(&png, path, 0, sheet.pixels, 0, NULL) ||
                      problem_set(problem, "%s: %s", path, png.message);
    image_free(&sheet);
    free(path);
    return is_written;
}

static bool write_sheets(const struct content *content, const char *folder, struct problem *problem)
{
    const struct json *pictures = json_get(content_json(content), "pictures");
    struct art *art = art_open(pictures, NULL);
    bool is_well = folder_create(folder, problem);
    JSON_EACH (picture, pictures) {
        const struct json *first = json_first(pictures);
        while (!is_of_kind(first, json_get_string(picture, "id", "")))
            first = json_next(first);
        if (first == picture && !is_of_kind(picture, "palette:"))
            is_well = is_well && write_sheet(art, content, picture, folder, problem);
    }
    art_close(art);
    return is_well;
}

int art_main(int argc, char **argv)
{
    struct art_flags flags = {0};
    struct cli_result arguments;
    if (!cli_parse(&art_command, argc, argv, &flags, &arguments))
        return arguments.exit_code;
    struct schemas *schemas = schemas_load();
    struct buffer faults = {0};
    const struct content *content = content_load(schemas, flags.content, &faults);
    fputs(buffer_text(&faults), stderr);
    struct problem problem = {"A server would refuse this mod."};
    int code = content && write_sheets(content, arguments.operands[0], &problem)
                   ? CLI_EXIT_SUCCESS
                   : cli_failure(&art_command, "%s", problem.text);
    content_release(content);
    buffer_free(&faults);
    schemas_free(schemas);
    cli_result_free(&arguments);
    return code;
}
