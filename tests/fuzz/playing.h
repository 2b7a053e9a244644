/* Puts what a decoder has accepted to use, which is where a value that slipped through does harm.
 */
#pragma once

#include "common/content/content.h"
#include "common/rules/battle/battle.h"
#include "common/rules/workshop/golemist.h"
#include "tests/fuzz/script.h"

/* Loaded once, and kept. */
const struct schemas *playing_schemas(void);
const struct content *playing_content(void);

/* Lists options and plays some orders of each policy, on a copy. */
void playing_battle(struct battle battle, struct script *script);

/* Spends, exports and fights with a Golemist. */
void playing_golemist(const struct content *content, struct golemist *golemist,
                      struct script *script);

/* Does that with the party of some stage, and uses the rest of the content. */
void playing_whole_content(const struct content *content, struct script *script);

/* Any policy, but seldom `master`, one of whose orders costs as much as many whole inputs. */
enum battle_policy playing_choose_policy(struct script *script);
