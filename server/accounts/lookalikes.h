/* Keeps a new player's name from passing for another's, by Unicode's rules for that (UTS #39).
 *
 * The look of every name is worked out when the server starts, and never stored, because Unicode's
 * data changes with the library that carries it. */
#pragma once

#include <stdbool.h>

#include "common/base/problem.h"

struct lookalikes;

MUST_USE struct lookalikes *lookalikes_create(void);
void lookalikes_destroy(struct lookalikes *lookalikes);

/* A name that is in use, or that has stopped being so. Stored names may look like each other. */
void lookalikes_add(struct lookalikes *lookalikes, const char *name);
void lookalikes_remove(struct lookalikes *lookalikes, const char *name);

/* Fails if a normalised name is blank, holds a blank, mixes alphabets that are easily confused, or
 * looks like one in use. */
MUST_USE bool lookalikes_check(const struct lookalikes *lookalikes, const char *name,
                               struct problem *problem);
