/* Who ignores whom. The lists are few and short, so all of them stay in memory. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "common/base/attributes.h"

struct account;
struct accounts;
struct ignores;
struct json;
struct problem;
struct store;

enum {
    IGNORES_PER_ACCOUNT_MAX = 100
};

/* Reads the lists, so it is for start-up. NULL on failure. */
MUST_USE struct ignores *ignores_open(struct store *store, struct accounts *accounts,
                                      struct problem *problem);
void ignores_close(struct ignores *ignores);

/* True when `hearer` wants nothing from `speaker`. */
bool ignores_contains(const struct ignores *ignores, int64_t hearer, int64_t speaker);

/* These add to the store's open change set, and do nothing when it is so already. Adding fails
 * when the list is full. */
MUST_USE bool ignores_add(struct ignores *ignores, int64_t hearer, const struct account *speaker);
void ignores_remove(struct ignores *ignores, int64_t hearer, int64_t speaker);

/* The names that `hearer` ignores, as a new array. */
MUST_USE struct json *ignores_names(const struct ignores *ignores, int64_t hearer);
