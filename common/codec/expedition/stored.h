/* Expeditions and journals as versioned JSON. Reading needs no content, and trusts nothing: it
 * fails on what is damaged or from a later release, and leaves a value that must not be used. */
#pragma once

#include "common/expedition/expedition.h"

enum {
    EXPEDITION_FORMAT = 1
};

MUST_USE struct json *expedition_to_stored(const struct expedition *expedition);
MUST_USE bool expedition_from_stored(struct expedition *expedition, const struct json *stored);

MUST_USE struct json *delve_journal_to_stored(const struct delve_journal *journal);
MUST_USE bool delve_journal_from_stored(struct delve_journal *journal, const struct json *stored);
