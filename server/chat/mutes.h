/* What a muted player is told. */
#pragma once

#include <stdint.h>

#include "common/base/attributes.h"

/* `reason` may be empty. The caller frees the sentence. */
MUST_USE char *mute_sentence(int64_t seconds_left, const char *reason);
