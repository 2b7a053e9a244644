/* The players' records that are in memory, and their walks in the shell dungeon. */
#pragma once

#include "server/arena/expeditions/expeditions.h"

/* NULL if it is not in memory. The pointer is good until the present callback returns. */
struct explorer *explorers_find(struct expeditions *expeditions, int64_t account);

/* Brings the record of an account, which must stay in memory meanwhile, into memory. `loaded` is
 * called exactly once, never from within this call; `ok` is false if it could not be read. */
void explorers_load(struct expeditions *expeditions, struct account *account,
                    void (*loaded)(void *context, bool ok), void *context);

/* The player as common/expedition takes them. */
struct traveller explorer_traveller(struct explorer *explorer, bool is_present);

/* Whether the player's golems are taken up elsewhere, so that they cannot act in the shell dungeon.
 */
bool explorer_is_busy(const struct explorer *explorer);

/* Stores the record and the Golemist. */
void explorer_save(struct explorer *explorer);

/* The player's journey in the shell dungeon, with a new log. End it with explorer_end_shell, which
 * stores it if it `has_changed`, and returns its view. */
struct journey explorer_begin_shell(struct explorer *explorer);
MUST_USE struct json *explorer_end_shell(struct explorer *explorer, struct journey *journey,
                                         bool has_changed);

/* For this folder. Loading blocks, and gives NULL if the account or its record cannot be read. */
struct explorer *explorers_load_at_startup(struct expeditions *expeditions, int64_t account);
void explorers_discard(struct expeditions *expeditions, struct explorer *explorer);
