/* What units, tiles and terrains are called, as one side sees them. */
#pragma once

#include "client/core/board.h"
#include "common/rules/battle/state.h"

/* These two tell a unit from the others of its side: "Frost Imp 2", and for short "Imp 2". */
struct label unit_own_name(const struct battle *battle, int unit);
struct label unit_given_name(const struct battle *battle, int unit);

/* These two tell it from every other. When `side` has a Kael too, a foe is "bo's Kael", and for
 * short "rival Kael". */
struct label unit_name(const struct battle *battle, int side, int unit);
struct label unit_short_name(const struct battle *battle, int side, int unit);

/* Two columns that stand for the unit on the board, unlike any other's. Those of `side` begin
 * with a capital and the others with a small letter, so that they differ without colour. */
struct label unit_tag(const struct battle *battle, int side, int unit);

enum style unit_style(const struct battle *battle, int side, int unit);

/* A player's name, or "the AI" for BATTLE_AI. */
const char *player_words(const struct battle *battle, int player);

/* The players of a side: "ada and bo", or "the AI" when it has none. */
struct label side_name(const struct battle *battle, int side);
int side_player_count(const struct battle *battle, int side);

/* A tile of the rules as a place on the board, and back. */
static inline struct position position_of(struct tile tile)
{
    return (struct position){tile.x, tile.y};
}

static inline struct tile tile_of(struct position at)
{
    return tile_at(at.x, at.y);
}

struct label tile_name(struct tile tile);

/* The way from one tile to another: "3 east, 1 north", or "here". */
struct label tile_bearing(struct tile from, struct tile to);

/* Whether a terrain does nothing at all. */
bool terrain_is_plain(const struct terrain *terrain);

/* What a terrain does: "Lava: takes 10% of full HP, gives Burn". */
struct label terrain_words(const struct terrain *terrain);
