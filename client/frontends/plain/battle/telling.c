/* Printing the log, the ground and what is on a tile. */
#include "client/frontends/plain/battle/telling.h"

#include <string.h>
#include <strings.h>

#include "client/screens/scene/inspection.h"
#include "common/base/buffer.h"
#include "common/rules/battle/targeting.h"

void tell_log(struct plain *plain, const struct battle_log *log, size_t *told)
{
    struct paragraph paragraph;
    for (; battle_log_from(log, *told, &paragraph); *told = paragraph.end) {
        struct line line = {0};
        battle_log_write(log, paragraph, &line);
        plain_print_line(plain, &line);
        line_clear(&line);
        for (size_t number = paragraph.first; number < paragraph.end; number++) {
            const char *working = battle_log_sentence(log, number)->working;
            if (working)
                plain_print(plain, "  %s", working);
        }
    }
}

static void tell_tiles(struct plain *plain, const char *what, struct tile_set tiles)
{
    struct buffer names = {0};
    for (struct tile tile; tile_set_pop(&tiles, &tile);)
        buffer_format(&names, " %s", tile_name(tile).text);
    if (names.length > 0)
        plain_print(plain, "%s. On%s.", what, buffer_text(&names));
    buffer_free(&names);
}

static void tell_ground(struct plain *plain, const struct battle_scene *scene)
{
    const struct battle_map *map = &scene->battle->map;
    plain_print(plain, "The field runs from A1 in the north-west to %s in the south-east.",
                tile_name(tile_at(map->width - 1, map->height - 1)).text);
    struct tile_set by_terrain[MAP_MAX_TERRAINS] = {{{0}}};
    for (int y = 0; y < map->height; y++)
        for (int x = 0; x < map->width; x++)
            tile_set_add(&by_terrain[map->cells[y][x]], tile_at(x, y));
    for (int index = 0; index < map->terrain_count; index++)
        if (!terrain_is_plain(map->terrains[index]))
            tell_tiles(plain, terrain_words(map->terrains[index]).text, by_terrain[index]);
    tell_tiles(plain, "Marked by the enemy", battle_marked_tiles(scene->battle, 1 - scene->side));
}

static void tell_tile(struct plain *plain, const struct battle_scene *scene, struct tile tile)
{
    struct view view = {0};
    inspect_tile(scene, tile, &view);
    const struct pane *pane = view.panes[0];
    plain_print_line(plain, &pane->title);
    for (size_t index = 0; index < pane->line_count; index++)
        plain_print_line(plain, pane->lines[index]);
    view_clear(&view);
}

const char *typed_argument(const char *text, char command)
{
    return text[0] == command && text[1] == ' ' ? text + 1 + strspn(text + 1, " ") : NULL;
}

bool tell_if_asked(struct plain *plain, const struct battle_scene *scene, const char *text)
{
    const char *place = typed_argument(text, 'x');
    struct tile tile;
    if (place && tile_parse(&scene->battle->map, place, &tile))
        tell_tile(plain, scene, tile);
    else if (place)
        plain_print(plain, "There is no such tile. Type map to hear the ground.");
    else if (strcasecmp(text, "map") == 0)
        tell_ground(plain, scene);
    else
        return false;
    return true;
}
