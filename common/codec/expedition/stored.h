/* Expeditions and journals as versioned JSON. Reading needs no content, and trusts nothing: it
 * fails on what is damaged or from a later release, and leaves a value that must not be used. */
#pragma once

#include "common/expedition/expedition.h"

enum {
    EXPEDITION_FORMAT = 1
};

MUST_USE struct json *expedition_to_stored(const struct expedition *expedition);
MUST_USE bool expedition_from_stored(struct expedition *expedition, const struct json *stored);

MUST_USE struct json *logbook_to_stored(const struct logbook *journal);
MUST_USE bool logbook_from_stored(struct logbook *journal, const struct json *stored);

/* Adds the journal to an exported Golemist as its `dungeon`, unless it is a newcomer's. */
void logbook_add_to_export(struct json *document, const struct logbook *journal);

/* Reads it from an export that fits its schema, and checks it against the content. On failure the
 * journal must not be used. */
MUST_USE bool logbook_from_export(struct logbook *journal, const struct content *content,
                                  const struct json *document, struct problem *problem);
