/* What units and tiles are called, as one side sees them. */
#pragma once

#include "client/core/line.h"
#include "common/rules/battle/state.h"

enum {
    LABEL_SIZE = 160
};

/* A short text, returned by value so that several fit in one format call. */
struct label {
    char text[LABEL_SIZE];
};

struct label label_format(const char *format, ...) PRINTF_LIKE(1, 2);

/* Adds to a label, after `separator` unless it was empty. */
void label_append(struct label *label, const char *separator, struct label more);

/* A name that no other unit has: "Imp 2", or "bo's Kael" when `side` has a Kael too. */
struct label unit_name(const struct battle *battle, int side, int unit);

/* Whether the unit is a foe of `side` that has the name of one of its own. */
bool unit_is_rival_namesake(const struct battle *battle, int side, int unit);

/* For where there is little room: "Imp 2" for the second Frost Imp. */
struct label unit_short_name(const struct battle *battle, int unit);

/* Two columns that stand for the unit on the map, unlike any other's. Those of `side` begin
 * with a capital and the others with a small letter, so that they differ without colour. */
struct label unit_tag(const struct battle *battle, int side, int unit);

enum style unit_style(const struct battle *battle, int side, int unit);

/* A player's name, or "the AI" for BATTLE_AI. */
const char *player_words(const struct battle *battle, int player);

/* The players of a side: "ada and bo", or "the AI" when it has none. */
struct label side_name(const struct battle *battle, int side);
int side_player_count(const struct battle *battle, int side);

/* As on a chessboard, with A1 at the top left. */
struct label tile_name(struct tile tile);

/* Reads a tile's name in either case. False unless it is on the map. */
MUST_USE bool tile_parse(const struct battle_map *map, const char *text, struct tile *tile);

/* The way from one tile to another: "3 east, 1 north", or "here". */
struct label tile_bearing(struct tile from, struct tile to);

/* The style of an ability's element. */
enum style ability_style(const struct ability *ability);
