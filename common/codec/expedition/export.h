/* The dungeon's part of an exported Golemist: its member `dungeon`, which schema/golemist.json
 * defines. */
#pragma once

#include "common/base/problem.h"
#include "common/expedition/expedition.h"

/* Adds the journal to an export, unless it is a newcomer's. */
void delve_journal_add_to_export(struct json *document, const struct delve_journal *journal);

/* Reads it from an export that fits its schema, and checks it against the content. On failure the
 * journal must not be used. */
MUST_USE bool delve_journal_from_export(struct delve_journal *journal,
                                        const struct content *content, const struct json *document,
                                        struct problem *problem);
