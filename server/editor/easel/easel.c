#include "server/editor/easel/easel.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"

struct easel {
    struct json *pictures;
    struct art *art;
    struct ground ground;
    struct image image;
    struct look look;
};

static struct json *take_json(char *text)
{
    struct json *json = json_parse(text, strlen(text), NULL);
    free(text);
    return json;
}

void *easel_allocate(size_t size)
{
    return memory_allocate(size);
}

struct easel *easel_create(void)
{
    struct easel *easel = memory_allocate(sizeof *easel);
    easel->art = art_open(NULL, NULL);
    return easel;
}

void easel_set_pictures(struct easel *easel, char *pictures)
{
    art_close(easel->art);
    json_free(easel->pictures);
    easel->pictures = take_json(pictures);
    easel->art = art_open(easel->pictures, NULL);
}

static struct look look_of_definition(const struct art *art, const struct json *terrain)
{
    struct footing footing = {
        .blocks_movement = json_get_boolean(terrain, "blocks_movement", false),
        .blocks_sight = json_get_boolean(terrain, "blocks_sight", false),
        .is_hazard = json_get(terrain, "damage") != NULL || json_get(terrain, "status") != NULL,
        .is_rough = json_get_boolean(terrain, "rough", false),
    };
    return look_of_terrain(art, json_get_string(terrain, "id", NULL), footing);
}

void easel_set_ground(struct easel *easel, char *ground)
{
    struct json *json = take_json(ground);
    const struct json *tiles = json_get(json, "tiles"), *terrains = json_get(json, "terrains");
    easel->ground = (struct ground){
        .region = look_of(easel->art, "region", json_get_string(json, "region", NULL), "meadow")};
    int width = json_get_int(json, "width", 0);
    if (width > 0 && json_count(tiles) <= GROUND_MAX_TILES) {
        easel->ground.width = width;
        easel->ground.height = (int)json_count(tiles) / width;
    }
    for (size_t i = 0; i < json_count(terrains) && i < GROUND_MAX_TERRAINS; i++)
        easel->ground.terrains[i] = look_of_definition(easel->art, json_at(terrains, i));
    for (int i = 0; i < easel->ground.width * easel->ground.height; i++) {
        int64_t terrain = json_integer(json_at(tiles, (size_t)i), -1);
        bool is_known = terrain >= 0 && terrain < GROUND_MAX_TERRAINS;
        easel->ground.tiles[i] = is_known ? (uint8_t)terrain : GROUND_UNSEEN;
    }
    json_free(json);
}

const char *easel_look_of_enemy(struct easel *easel, char *enemy)
{
    struct json *json = take_json(enemy);
    struct character character = {.id = json_get_string(json, "id", NULL),
                                  .role = json_get_string(json, "role", NULL),
                                  .element = json_get_string(json, "element", NULL)};
    easel->look = look_of_enemy(easel->art, character);
    json_free(json);
    return easel->look.text;
}

int easel_colour_of(struct easel *easel, char *drafts, char *look, char *name)
{
    struct json *own = take_json(drafts);
    struct art *art = art_open(own, easel->pictures);
    struct colour colour = art_colour(art, look, name);
    art_close(art);
    json_free(own);
    free(look);
    free(name);
    return colour.red << 16 | colour.green << 8 | colour.blue;
}

const struct image *easel_draw_look(struct easel *easel, char *look, int height)
{
    const struct image *image = art_draw(easel->art, look, height);
    free(look);
    return image;
}

const struct image *easel_draw_draft(struct easel *easel, char *drafts, char *look, int height)
{
    struct json *own = take_json(drafts);
    struct art *art = art_open(own, easel->pictures);
    image_free(&easel->image);
    easel->image = image_copy(art_draw(art, look, height));
    art_close(art);
    json_free(own);
    free(look);
    return &easel->image;
}

const struct image *easel_draw_tile(struct easel *easel, int x, int y, int side)
{
    image_free(&easel->image);
    easel->image = ground_draw_tile(easel->art, &easel->ground, x, y, side);
    return &easel->image;
}
