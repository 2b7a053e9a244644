/* An expedition that a fuzzer's input steers. */
#pragma once

#include "common/content/content.h"
#include "common/rules/workshop/golemist.h"
#include "tests/fuzz/script.h"

/* Takes up to that many steps with a copy of the Golemist, on floors or in the shell dungeon. After
 * each, the expedition must store and load. With `tampers`, what is stored may be damaged. */
void delving_play(const struct content *content, const struct golemist *golemist,
                  struct script *script, int steps, bool tampers);
