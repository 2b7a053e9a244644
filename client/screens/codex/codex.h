/* The codex: the rules in brief, and the arena's statuses, terrain, jobs, abilities and enemies. */
#pragma once

#include "client/core/screen.h"

void codex_open(struct app *app);

/* For this folder: the chapter of rules, which is in rules.c. */
void codex_list_rules(const struct app *app, struct view *view);
void codex_explain_rule(const struct app *app, const struct choice *row, struct pane *pane);
