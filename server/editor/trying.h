/* Tries a stage out, as an `editor_trial` asks: by the AI, or in the modder's own hands. The caller
 * frees each result. */
#pragma once

#include "common/content/content.h"
#include "server/editor/playtest.h"

/* Who would play: {golems: [{form, job, level}]}, and `arrival_level` if players would come to the
 * stage far above its own. JSON null when there is no such stage. */
MUST_USE struct json *trying_party(const struct content *content, const struct json *request);

/* Reports as `golemistd simulate --json` does. NULL on failure. */
MUST_USE struct json *trying_simulate(const struct content *content, const struct json *request,
                                      struct problem *problem);

/* playtest_start with that party. `files` are those that `content` was loaded from. */
MUST_USE char *trying_play(struct playtest *playtest, const struct content *content,
                           const struct json *files, const struct json *request,
                           struct problem *problem);
