/* Expeditions and journals as the protocol shows them. The caller frees whatever comes back. */
#pragma once

#include "common/expedition/expedition.h"

/* An `expedition_view` for one member, with a copy of the trek's log. For a member who has parted
 * it is over. `remaining_ms` is the time left to vote, or negative for none. */
MUST_USE struct json *trek_view(const struct trek *trek, int member, int64_t remaining_ms);

/* The result of `expedition.journal`, but for `expedition`. */
MUST_USE struct json *delve_journal_view(const struct content *content,
                                         const struct traveller *traveller);
