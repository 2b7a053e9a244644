/* Abilities in a few words. The Workshop, the codex and the battle all use these, so that an
 * ability reads the same wherever the player meets it. */
#pragma once

#include "client/core/line.h"
#include "common/rules/battle/definitions.h"

/* Adds "fire · magical · power 4 · range 2–4 · burst 1 · lands next turn · 3 MP · hit 95%". What
 * does not apply is left out. */
void glossary_ability(struct line *line, const struct ability *ability);

/* Each adds one part of that, for a cell of a table: "fire", "physical", "healing" or "support";
 * and "range 2–4" or "self". */
void glossary_ability_kind(struct line *line, const struct ability *ability);
void glossary_ability_range(struct line *line, const struct ability *ability);

/* The style of an ability's element. */
enum style glossary_ability_style(const struct ability *ability);
