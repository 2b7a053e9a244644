/* Knacks that answer moments. A moment is noted as it happens, and the answers come once the effect
 * that caused it is over. Private to the battle rules. */
#pragma once

#include "common/rules/battle/conditions.h"
#include "common/rules/battle/resolver.h"

/* Notes a moment of the bearer's own. Things are not "the other" of any moment. */
void moment_note(struct resolver *resolver, enum knack_moment moment, struct occasion occasion);

/* The same, for a moment with nobody else and no ability in it. */
void moment_note_alone(struct resolver *resolver, enum knack_moment moment, int bearer);

/* Notes a moment for each ally of `occasion.bearer`. */
void moment_note_for_allies(struct resolver *resolver, enum knack_moment moment,
                            struct occasion occasion);

/* Lets the knacks that are due answer, in order, and then those that they set off. */
void moments_answer(struct resolver *resolver);
