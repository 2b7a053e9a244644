/* Compiler checks and array helpers that need no code, so that every layer may use them. */
#pragma once

/* The result is a status: dropping it is a compile error. */
#define MUST_USE __attribute__((warn_unused_result))

/* The arguments are checked against a printf format. Positions count from 1. */
#define PRINTF_LIKE(format_position, first_argument) \
    __attribute__((format(printf, format_position, first_argument)))

/* The number of elements in an array (not a pointer). */
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Goes through `count` structs, with `item` pointing to each. `items` may be NULL if there are
 * none. */
#define FOR_EACH(tag, item, items, count)  \
    for (const struct tag *item = (items); \
         (count) > 0 && item < (const struct tag *)(items) + (count); item++)
