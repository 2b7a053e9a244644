/* What a muted player is told. */
#include "server/chat/mutes.h"

#include <inttypes.h>

#include "common/base/memory.h"

enum {
    MINUTE = 60,
    HOUR = 60 * MINUTE,
    DAY = 24 * HOUR
};

char *mute_sentence(int64_t seconds_left, const char *reason)
{
    int64_t unit = seconds_left > 2 * (int64_t)DAY    ? DAY
                   : seconds_left > 2 * (int64_t)HOUR ? HOUR
                                                      : MINUTE;
    return memory_format("A moderator has muted you for another %" PRId64 " %s.%s%s",
                         (seconds_left + unit - 1) / unit,
                         unit == DAY    ? "days"
                         : unit == HOUR ? "hours"
                                        : "min",
                         reason[0] != '\0' ? " Reason: " : "", reason);
}
