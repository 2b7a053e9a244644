/* Finding whom a whisper is for. */
#pragma once

#include "common/base/attributes.h"

struct account;
struct accounts;
struct call;

/* The online player who is named by the call's `to`, or else by the first words of `*text`, which
 * then moves past the name. Refuses the call and returns NULL unless there is exactly one. */
MUST_USE struct account *whisper_find_hearer(struct accounts *accounts, struct call *call,
                                             const char **text);
