/* A battle's objective and medals, and how they stand. */
#pragma once

#include "client/core/label.h"
#include "client/core/view.h"
#include "common/rules/battle/state.h"

struct app;

/* "Hold the gold tiles: 1–0, first to 3". Empty for a knockout. */
struct label goal_summary(const struct battle *battle, int side);

/* Why the battle has ended, as a sentence for a player of `own_side`, which is BATTLE_NO_SIDE for
 * whoever only watches. */
struct label goal_outcome(const struct battle *battle, int own_side);

/* Adds the objective in full, and a line for each medal. */
void goals_explain(const struct app *app, const struct battle *battle, struct pane *pane);
