/* Joins three pieces side by side, each of which may be flipped, in the area's own terrain. */
#include "common/rules/expedition/battlefield.h"

#include <assert.h>

enum {
    WIDTH = 2 * PIECE_END_WIDTH + PIECE_MIDDLE_WIDTH,
    TRIES = 8, /* a feature may be a chasm, and cut the field in two */
};

static const struct map_piece *roll_piece(const struct dungeon *dungeon, bool is_middle,
                                          struct dice dice)
{
    const struct map_piece *chosen = NULL;
    int total = 0;
    FOR_EACH (map_piece, piece, dungeon->pieces, dungeon->piece_count)
        if (map_piece_is_middle(piece) == is_middle && dungeon_roll_takes(dice, 1, &total))
            chosen = piece;
    return chosen;
}

static bool is_kept_clear(const struct battlefield *field, struct tile tile)
{
    for (int i = 0; i < BATTLE_MAX_SIDE_UNITS; i++)
        if (tile_equal(field->starts[0][i], tile) || tile_equal(field->starts[1][i], tile))
            return true;
    return tile_equal(field->ward, tile);
}

static void lay_tile(struct battlefield *field, struct tile tile, char letter,
                     const struct terrain *const terrains[3])
{
    const struct terrain *terrain = letter == PIECE_WALL             ? terrains[0]
                                    : letter == PIECE_FEATURE        ? terrains[1]
                                    : letter == PIECE_SECOND_FEATURE ? terrains[2]
                                                                     : NULL;
    if (is_kept_clear(field, tile))
        return;
    bool is_laid = terrain == NULL || map_set(&field->map, tile, terrain);
    assert(is_laid); /* an area has fewer terrains than a map can hold */
    (void)is_laid;
    if (letter == PIECE_PRIZE)
        tile_set_add(&field->prize, tile);
    if (letter == PIECE_THING && field->thing_count < BATTLEFIELD_MAX_THINGS)
        field->things[field->thing_count++] = tile;
}

/* The piece's first column lies at `x`, and the others follow in steps of `across`. */
static void lay_piece(struct battlefield *field, const struct map_piece *piece, int x, int across,
                      const struct area *area, struct dice dice)
{
    const struct terrain *terrains[3] = {area->wall};
    for (int i = 1; i < 3 && area->feature_count > 0; i++)
        terrains[i] = area->features[dungeon_roll(dice, area->feature_count)];
    bool is_flipped = dungeon_roll(dice, 2) == 0;
    for (int y = 0; piece != NULL && y < PIECE_HEIGHT; y++) {
        const char *row = piece->rows[is_flipped ? PIECE_HEIGHT - 1 - y : y];
        for (int column = 0; row[column] != '\0'; column++)
            lay_tile(field, tile_at(x + column * across, y), row[column], terrains);
    }
}

static void lay_bare(struct battlefield *field, const struct area *area)
{
    /* Steps back from the front, and aside from the middle. */
    static const struct tile formation[BATTLE_MAX_SIDE_UNITS] = {{0, 0}, {1, -1}, {1, 1},  {0, -2},
                                                                 {0, 2}, {2, 0},  {2, -2}, {2, 2}};
    *field = (struct battlefield){.ward = tile_at(1, PIECE_HEIGHT / 2)};
    bool is_made = map_init(&field->map, WIDTH, PIECE_HEIGHT, area->ground);
    assert(is_made);
    (void)is_made;
    for (int i = 0; i < BATTLE_MAX_SIDE_UNITS; i++) {
        int x = PIECE_END_WIDTH - 1 - formation[i].x;
        field->starts[0][i] = tile_at(x, PIECE_HEIGHT / 2 + formation[i].y);
        field->starts[1][i] = tile_at(WIDTH - 1 - x, PIECE_HEIGHT / 2 + formation[i].y);
    }
}

static bool is_connected(const struct battlefield *field)
{
    struct tile_set reached = tile_set_of(field->ward);
    for (int step = 0; step < WIDTH * PIECE_HEIGHT; step++)
        reached = tile_set_and(tile_set_grow(reached), field->map.floor);
    return tile_set_count(reached) == tile_set_count(field->map.floor);
}

static bool try_pieces(struct battlefield *field, const struct dungeon *dungeon,
                       const struct area *area, struct dice dice)
{
    lay_bare(field, area);
    lay_piece(field, roll_piece(dungeon, true, dice), PIECE_END_WIDTH, 1, area, dice);
    lay_piece(field, roll_piece(dungeon, false, dice), 0, 1, area, dice);
    lay_piece(field, roll_piece(dungeon, false, dice), WIDTH - 1, -1, area, dice);
    return is_connected(field);
}

void battlefield_generate(struct battlefield *field, const struct dungeon *dungeon,
                          const struct area *area, struct dice dice)
{
    bool is_sound = false;
    for (int tries = 0; tries < TRIES && !is_sound; tries++)
        is_sound = try_pieces(field, dungeon, area, dice);
    if (!is_sound)
        lay_bare(field, area);
    if (tile_set_is_empty(field->prize))
        field->prize = tile_set_of(field->starts[1][0]);
    for (int tile = 0; tile < 2 * PIECE_HEIGHT; tile++)
        tile_set_add(&field->far_side, tile_at(WIDTH - 1 - tile % 2, tile / 2));
    field->far_side = tile_set_and(field->far_side, field->map.floor);
}
