/* The codex: the rules in brief, and the arena's statuses, terrain, jobs, abilities and enemies. */
#pragma once

#include "client/core/screen.h"
#include "common/rules/expedition/logbook.h"

void codex_open(struct app *app);

/* For this folder: the chapter of rules, which is in rules.c. */
void codex_list_rules(const struct app *app, struct view *view);
void codex_explain_rule(const struct app *app, const struct choice *row, struct pane *pane);

/* Likewise finds.c: what the account has found in the dungeon, and the chapters about that. */
bool codex_has_found(const struct app *app, enum finding_kind kind, const char *id);
void codex_list_relics(const struct app *app, struct view *view);
void codex_explain_relic(const struct app *app, const struct choice *row, struct pane *pane);
void codex_list_dungeon(const struct app *app, struct view *view);
void codex_explain_dungeon(const struct app *app, const struct choice *row, struct pane *pane);
