/* A map as rows of characters with a legend: short on the wire, and easy to draw by hand. */
#include "common/codec/battle/map.h"

#include <string.h>

#include "common/codec/battle/shapes.h"

static const struct field terrain_field = {VALUE("terrain", const struct terrain *),
                                           REFERS_TO(TERRAIN)};

struct legend {
    char symbols[MAP_MAX_TERRAINS + 1];
    const struct terrain *terrains[MAP_MAX_TERRAINS];
    int count;
};

static bool read_legend(struct reader *reader, const struct json *json, struct legend *legend)
{
    size_t count = json_count(json);
    if (json_type(json) != JSON_OBJECT || count < 1 || count > MAP_MAX_TERRAINS)
        return reader_fail(reader, "must be an object of 1 to %d terrains", MAP_MAX_TERRAINS);
    JSON_EACH (entry, json) {
        const char *symbol = json_key(entry);
        if (symbol[0] < ' ' || symbol[0] > '~' || symbol[1] != '\0')
            return reader_fail(reader, "must have single ASCII characters as its keys");
        if (!field_read(reader, &terrain_field, entry, (void *)&legend->terrains[legend->count]))
            return reader_blame(reader, symbol);
        legend->symbols[legend->count++] = symbol[0];
    }
    return true;
}

/* Gives the map its terrains in the legend's order, so that a map comes back exactly as it was. */
static bool start_map(struct battle_map *map, int width, int height, const struct legend *legend)
{
    if (!map_init(map, width, height, legend->terrains[0]))
        return false;
    for (int index = 1; index < legend->count; index++)
        if (!map_set(map, tile_at(0, 0), legend->terrains[index]))
            return false;
    return true;
}

static bool read_row(struct reader *reader, const char *row, int y, const struct legend *legend,
                     struct battle_map *map)
{
    if (strlen(row) != map->width)
        return reader_fail(reader, "must be a string of %d characters, like the first", map->width);
    for (int x = 0; x < map->width; x++) {
        const char *symbol = strchr(legend->symbols, row[x]);
        if (!symbol || !map_set(map, tile_at(x, y), legend->terrains[symbol - legend->symbols]))
            return reader_fail(reader, "has a character at x = %d that is not in the legend", x);
    }
    return true;
}

static bool read_rows(struct reader *reader, const struct json *rows, const struct legend *legend,
                      struct battle_map *map)
{
    size_t width = strlen(json_string(json_first(rows), ""));
    size_t height = json_count(rows);
    if (json_type(rows) != JSON_ARRAY || width > MAP_MAX_WIDTH || height > MAP_MAX_HEIGHT ||
        !start_map(map, (int)width, (int)height, legend)) {
        return reader_fail(reader, "must be a list of 1 to %d strings of 1 to %d characters",
                           MAP_MAX_HEIGHT, MAP_MAX_WIDTH);
    }
    int y = 0;
    JSON_EACH (row, rows) {
        if (!read_row(reader, json_string(row, ""), y, legend, map))
            return reader_blame_index(reader, (size_t)y);
        y++;
    }
    return true;
}

bool map_read(struct reader *reader, const struct json *json, void *member)
{
    struct legend legend = {0};
    if (!read_legend(reader, json_get(json, "legend"), &legend))
        return reader_blame(reader, "legend");
    return read_rows(reader, json_get(json, "rows"), &legend, member) ||
           reader_blame(reader, "rows");
}

/* The terrain's own glyph, unless another has taken it. */
static char choose_symbol(const struct terrain *terrain, const char *taken)
{
    const char *symbol = terrain->glyph;
    for (const char *spare = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"; strchr(taken, *symbol); spare++)
        symbol = spare;
    return *symbol;
}

void map_write(struct writer *writer, const char *key, const void *member)
{
    const struct battle_map *map = member;
    struct json_pen *pen = writer->pen;
    json_open_object(pen, key);
    json_put_integer(pen, "width", map->width);
    json_put_integer(pen, "height", map->height);

    char symbols[MAP_MAX_TERRAINS + 1] = "";
    json_open_object(pen, "legend");
    for (int index = 0; index < map->terrain_count; index++) {
        symbols[index] = choose_symbol(map->terrains[index], symbols);
        field_write(writer, &symbols[index], &terrain_field, (const void *)&map->terrains[index]);
    }
    json_close_object(pen);
    json_open_array(pen, "rows");
    for (int y = 0; y < map->height; y++) {
        char row[MAP_MAX_WIDTH + 1] = "";
        for (int x = 0; x < map->width; x++)
            row[x] = symbols[map->cells[y][x]];
        json_put_string(pen, NULL, row);
    }
    json_close_array(pen);
    json_close_object(pen);
}

bool map_decode(const struct json *json, const struct battle_definitions *all,
                struct battle_map *map, struct problem *problem)
{
    struct reader reader = {.find = definitions_resolve, .catalogue = all};
    return map_read(&reader, json, map) || reader_report(&reader, "The map", problem);
}
