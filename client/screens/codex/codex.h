/* The codex: the rules in brief, and the arena's statuses, terrain, jobs, abilities and enemies. */
#pragma once

#include "client/core/app.h"
#include "client/core/screen.h"

void codex_open(struct app *app);

/* Give it every notification: it notes the enemies that the player meets. In enemies.c. */
void codex_notified(struct app *app, const char *method, const struct json *params);

/* The rest is for this folder. A chapter lists its rows, and explains the one with an id. */

void codex_list_rules(struct screen *screen, struct view *view);
void codex_explain_rule(struct screen *screen, const struct choice *row, struct pane *pane);

void codex_list_enemies(struct screen *screen, struct view *view);
void codex_explain_enemy(struct screen *screen, const struct choice *row, struct pane *pane);

/* Adds a row for an entry of the content. */
struct choice *codex_add_row(struct view *view, const struct json *entry);

/* Adds a line of an object's stats, signed if they are changes. Nothing if there are none. */
void codex_add_stats(struct pane *pane, const struct json *stats, bool are_changes);
