/* A setup under construction, with the players' golems and items. Private to this folder. */
#pragma once

#include "common/lineup/lineup.h"
#include "common/rules/expedition/relics.h"
#include "common/rules/workshop/sheet.h"

/* Golems outside these levels are synced to the nearer one. */
struct level_band {
    int lowest;
    int highest;
    bool is_ranked; /* teams play, in place of golems */
};

struct muster {
    const struct content *content;
    struct roster roster;                         /* with a Golemist in every seat */
    struct golemist *fillers[BATTLE_MAX_PLAYERS]; /* by seat: the AI's own, or NULL */
    struct battle_setup setup;
    struct setup_unit units[BATTLE_MAX_SETUP_UNITS];
    struct sheet_lists lists[BATTLE_SIDES * BATTLE_MAX_SIDE_UNITS];
    struct sheet_room relic_lists[BATTLE_SIDES * BATTLE_MAX_SIDE_UNITS];
    struct setup_stock stock[BATTLE_MAX_STOCK];
};

/* The lowest and the highest of the levels of the players' best golems. */
struct level_band roster_levels(const struct roster *roster);

/* Begins a setup on that map. The AI's seats get the Golemist of a player at `filler_level`. */
void muster_begin(struct muster *muster, const struct content *content, const struct named_map *map,
                  const struct roster *roster, int filler_level);

/* Picks the golems and puts them on their starting tiles. False if a player has none. */
MUST_USE bool muster_add_golems(struct muster *muster, const struct named_map *map,
                                struct level_band band, struct problem *problem);

/* Gives each player's golems the consumables of that player's bag. */
void muster_add_stock(struct muster *muster, struct level_band band);

/* The finished setup, or NULL and why the rules would not start it. */
MUST_USE struct battle_setup *muster_finish(const struct muster *muster, struct problem *problem);

void muster_free(struct muster *muster);
