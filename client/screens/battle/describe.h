/* The battle screen's view: its heading, rows, keys and panes. */
#pragma once

#include "client/screens/battle/rows.h"

/* WORDING_FULL adds panes that stand in for the map. */
void fight_describe(struct screen *screen, enum wording wording, struct view *view);

/* Adds the details of a row. */
void fight_explain(struct screen *screen, const struct choice *row, struct view *view);
