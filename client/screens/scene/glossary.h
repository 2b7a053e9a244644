/* Terrains and abilities in a few words. */
#pragma once

#include "client/screens/scene/names.h"

/* Whether a terrain does nothing at all. */
bool terrain_is_plain(const struct terrain *terrain);

/* What a terrain does: "Lava: 10% of full HP, Burn". */
struct label terrain_words(const struct terrain *terrain);

/* "fire · power 4 · range 2–4 · burst 1 · 3 MP". */
struct label ability_words(const struct ability *ability);
