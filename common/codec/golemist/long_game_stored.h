/* The long game's part of the stored form. Each member is left out while it has nothing to say.
 * Private to this folder, as are the readers of single values that it shares with read.c. */
#pragma once

#include "common/json/json.h"
#include "common/rules/workshop/golemist.h"

MUST_USE bool stored_number(const struct json *value, const char *what, int least, int most,
                            int *number, struct problem *problem);
MUST_USE bool stored_member(const struct json *object, const char *key, int least, int most,
                            int *number, struct problem *problem);
MUST_USE bool stored_word(const char *text, const char *what, char *word, size_t size,
                          struct problem *problem);

void golem_write_life(struct json *stored, const struct golem *golem);
void golemist_write_legacy(struct json *stored, const struct golemist *golemist);

MUST_USE bool golem_read_life(const struct json *stored, struct golem *golem,
                              struct problem *problem);

/* The golems and the party have been read. */
MUST_USE bool golemist_read_legacy(const struct json *stored, struct golemist *golemist,
                                   struct problem *problem);
