/* The shell dungeon's lines. Whatever is printed is first made safe for a terminal. */
#pragma once

#include "client/shell/flags.h"
#include "common/json/json.h"

enum tone {
    TONE_PLAIN,
    TONE_DIM,
    TONE_STRONG,
    TONE_GOOD,
    TONE_WARNING,
    TONE_BAD,
    TONE_TREASURE,
};

/* Prints a line, in colour on a terminal unless NO_COLOR is set. */
void say(enum tone tone, const char *format, ...) PRINTF_LIKE(2, 3);

/* What has just happened, from an `expedition_view`. With --quiet that is only a defeat, and a hook
 * does not say that it found nothing. */
void say_log(const struct json *view, const struct shell_flags *flags);

/* The party, and what it carries. */
void say_status(const struct json *view, const char *name, const char *place);

/* The result of expedition.journal. */
void say_journal(const struct json *journal);

/* The results of shop.list and golemist.get. */
void say_shop(const struct json *shop, const struct json *golemist);

/* The piece for a prompt, with its newline, such as "[d3 72hp]"; NULL at home. It is made of
 * numbers alone, so no shell can read anything into it. The caller frees it. */
MUST_USE char *say_prompt(const struct json *view);

/* The caller's entry among a view's members. */
static inline const struct json *view_member(const struct json *view)
{
    return json_first(json_get(view, "members"));
}
