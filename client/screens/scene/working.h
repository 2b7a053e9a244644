/* The damage formula written out with its numbers, so that a player can check it. */
#pragma once

#include "client/screens/scene/names.h"
#include "common/rules/battle/damage.h"

/* "(4 power × 7 MA − 8 defense ÷ 2) × 2 weak". Factors of 1 are left out. */
struct label working_words(const struct damage_working *working);
