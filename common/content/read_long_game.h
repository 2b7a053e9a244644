/* The reader of the long game's content. Private to this folder. */
#pragma once

#include "common/content/draft.h"

/* Fills the catalogue's `long_game`, and reports numbers that contradict each other. */
void draft_read_long_game(struct draft *draft, struct region *region, struct content *content);
