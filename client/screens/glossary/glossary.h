/* The content in a few words. The Workshop, the codex and the battle all use these, so that a
 * thing reads the same wherever the player meets it. */
#pragma once

#include "client/core/app.h"
#include "client/core/label.h"
#include "client/core/view.h"
#include "common/rules/battle/definitions.h"
#include "common/rules/battle/objective.h"

/* Adds "fire · magical · power 4 · range 2–4 · burst 1 · lands next turn · 3 MP · hit 95%". What
 * does not apply is left out. */
void glossary_ability(struct line *line, const struct ability *ability);

/* The same without the cost and the chance to hit, for where those are in sight already. */
void glossary_ability_effect(struct line *line, const struct ability *ability);

/* Each adds one part of that, for a cell of a table: "fire", "physical", "healing" or "support";
 * and "range 2–4" or "self". */
void glossary_ability_kind(struct line *line, const struct ability *ability);
void glossary_ability_range(struct line *line, const struct ability *ability);

/* The style of an ability's element. */
enum style glossary_ability_style(const struct ability *ability);

/* Adds all about it: its description, that line, and the techs that it is part of. */
void glossary_explain_ability(const struct app *app, struct pane *pane,
                              const struct ability *ability);

/* Adds the names of a tech's parts. */
void glossary_tech_parts(struct line *line, const struct tech *tech);

/* "HP", "Defense". */
const char *glossary_stat(enum stat_kind kind);

/* Adds each stat that is not 0: "+12 HP, -1 Speed"; or without the signs. */
void glossary_stats(struct line *line, struct stats stats, bool are_changes);

/* The name of what has this id in the arena's content, or else the id itself. */
const char *glossary_job(const struct app *app, const char *id);
const char *glossary_form(const struct app *app, const char *id);
const char *glossary_stage(const struct app *app, const char *id);
const char *glossary_guild(const struct app *app, const char *id);
const char *glossary_errand(const struct app *app, const char *id);
const char *glossary_ring(const struct app *app, const char *id);
const char *glossary_ability_name(const struct app *app, const char *id);
const char *glossary_map(const struct app *app, const char *id);

/* The style of a form's element. */
enum style glossary_form_style(const struct app *app, const char *id);

/* What it asks for, as a sentence. */
struct label glossary_objective(const struct objective *objective);
