/* Expeditions and journals in the shapes of shapes.h. The caller frees whatever comes back. */
#pragma once

#include "common/expedition/expedition.h"

/* The expedition as one member sees it, with the log of this request. For a member who has parted
 * it is over. `remaining_ms` is the time left to vote, or negative for none. */
MUST_USE struct json *journey_view(const struct journey *journey, int member, int64_t remaining_ms);

/* The result of `expedition.journal`. `expedition` is the one that the player is in, or 0. */
MUST_USE struct json *logbook_view(const struct content *content, const struct traveller *traveller,
                                   int64_t expedition);
