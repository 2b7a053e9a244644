/* The visuals and sounds that content describes: the arena's own where there is one, so that a
 * mod's reach a stock client, and otherwise those that are built in. */
#pragma once

#include <stdint.h>

#include "common/base/attributes.h"

struct app;
struct json;

/* A copy of the entry of "visuals" or "sounds" with that id, or NULL. The caller frees it. */
MUST_USE struct json *effects_find(const struct app *app, const char *list, const char *id);

/* These play a sound, if there is one of that id and it can be heard. */
void effects_play(struct app *app, const char *id);
void effects_play_later(const struct app *app, const char *id, uint64_t delay_ms);
