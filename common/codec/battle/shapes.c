/* The JSON of players, tiles and the other values that several of a battle's tables hold. */
#include "common/codec/battle/shapes.h"

#include <string.h>

#include "common/dice/fair_dice.h"

struct reader battle_reader(const struct battle_setup *setup)
{
    return (struct reader){
        .context = setup, .find = definitions_resolve, .catalogue = setup->definitions};
}

bool player_read(struct reader *reader, const struct json *json, void *value)
{
    const struct battle_setup *setup = reader_setup(reader);
    uint8_t *player = value;
    *player = BATTLE_AI;
    for (int index = 0; index < setup->player_count; index++)
        if (strcmp(setup->players[index].name, json_string(json, "")) == 0)
            *player = (uint8_t)index;
    return *player != BATTLE_AI || json_type(json) == JSON_NULL ||
           reader_fail(reader, "names nobody in this battle");
}

void player_write(struct writer *writer, const char *key, const void *value)
{
    json_put_string(writer->pen, key, player_name(writer_setup(writer), *(const uint8_t *)value));
}

const char *player_name(const struct battle_setup *setup, uint8_t player)
{
    return player < setup->player_count ? setup->players[player].name : NULL;
}

const struct field tile_fields[] = {
    {FIELD(tile, x), RANGE(0, MAP_MAX_WIDTH - 1)},
    {FIELD(tile, y), RANGE(0, MAP_MAX_HEIGHT - 1)},
    FIELDS_END,
};

struct tile tile_or_nowhere(const struct json *json)
{
    return tile_at(json_get_int(json, "x", -1), json_get_int(json, "y", -1));
}

bool tile_read(struct reader *reader, const struct json *json, void *value)
{
    struct tile *tile = value;
    *tile = tile_or_nowhere(json);
    return map_contains(&reader_setup(reader)->map, *tile) ||
           reader_fail(reader, "must have the x and y of a tile on the map");
}

void tile_write(struct writer *writer, const char *key, const void *value)
{
    fields_write_object(writer, key, tile_fields, value);
}

struct tile_list {
    struct tile tiles[MAP_MAX_WIDTH * MAP_MAX_HEIGHT];
    int count;
};

static const struct field tile_list_field = {ARRAY(tile_list, tiles, count), AS_TILE};

bool tile_set_read(struct reader *reader, const struct json *json, void *value)
{
    struct tile_list list = {0};
    if (!field_read(reader, &tile_list_field, json, &list))
        return false;
    for (int index = 0; index < list.count; index++)
        tile_set_add(value, list.tiles[index]);
    return true;
}

void tile_set_write(struct writer *writer, const char *key, const void *value)
{
    struct tile_set tiles = *(const struct tile_set *)value;
    json_open_array(writer->pen, key);
    for (struct tile tile; tile_set_pop(&tiles, &tile);)
        tile_write(writer, NULL, &tile);
    json_close_array(writer->pen);
}

struct unit_list {
    uint8_t ids[BATTLE_MAX_UNITS];
    int count;
};

bool unit_bits_read(struct reader *reader, const struct json *json, void *member)
{
    static const struct field ids = {ARRAY(unit_list, ids, count), AS_UNIT};
    struct unit_list list = {0};
    if (!field_read(reader, &ids, json, &list))
        return false;
    for (int index = 0; index < list.count; index++)
        *(uint32_t *)member |= UINT32_C(1) << list.ids[index];
    return true;
}

void unit_bits_write(struct writer *writer, const char *key, const void *member)
{
    json_open_array(writer->pen, key);
    for (int id = 0; id < BATTLE_MAX_UNITS; id++)
        if (*(const uint32_t *)member >> id & 1U)
            json_put_integer(writer->pen, NULL, id);
    json_close_array(writer->pen);
}

bool secret_read(struct reader *reader, const struct json *json, void *value)
{
    return dice_secret_decode(json_string(json, ""), value) ||
           reader_fail(reader, "must be a secret in hex");
}

void secret_write(struct writer *writer, const char *key, const void *value)
{
    char hex[DICE_HEX_SIZE];
    dice_secret_encode(value, hex);
    json_put_string(writer->pen, key, hex);
}

const struct field stock_fields[] = {
    {FIELD(setup_stock, item), REFERS_TO(ITEM)},
    {FIELD(setup_stock, side), AS_SIDE},
    {FIELD(setup_stock, owner), AS_PLAYER},
    {FIELD(setup_stock, count), RANGE(0, UINT8_MAX)},
    FIELDS_END,
};

const struct field working_fields[] = {
    {FIELD(damage_working, type), AS_WORD(ability_type_words)},
    {FIELD(damage_working, power), RANGE(-ABILITY_MAX_POWER, ABILITY_MAX_POWER)},
    {FIELD(damage_working, pa), AS_STAT},
    {FIELD(damage_working, ma), AS_STAT},
    {FIELD(damage_working, defense), AS_STAT},
    {FIELD(damage_working, element_percent), RANGE(0, BATTLE_MAX_PERCENT)},
    {FIELD(damage_working, variance_percent), RANGE(0, BATTLE_MAX_PERCENT)},
    {FIELD(damage_working, bonus_percent), RANGE(0, BATTLE_MAX_PERCENT), SPARSE_AT(100)},
    {FIELD(damage_working, hit_percent), RANGE(0, 100), SPARSE_AT(100)},
    {FIELD(damage_working, flanked), SPARSE},
    {FIELD(damage_working, baton), SPARSE},
    {FIELD(damage_working, repeated), SPARSE},
    {FIELD(damage_working, critical)},
    {FIELD(damage_working, guarded)},
    FIELDS_END,
};

const struct field tactics_fields[] = {
    {FIELD(tactics, flank_percent), RANGE(0, BATTLE_MAX_PERCENT), SPARSE},
    {FIELD(tactics, baton_percent), RANGE(0, BATTLE_MAX_PERCENT), SPARSE},
    {FIELD(tactics, repeat_percent), RANGE(0, 100), SPARSE},
    {FIELD(tactics, head_start), RANGE(0, GAUGE_FULL), SPARSE},
    {FIELD(tactics, stagger_status), REFERS_TO(STATUS), SPARSE},
    FIELDS_END,
};

const struct field medal_fields[] = {
    {FIELD(medal, feat), AS_WORD(feat_words)},
    {FIELD(medal, count), RANGE(0, UINT8_MAX)},
    FIELDS_END,
};
