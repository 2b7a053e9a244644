/* The sentence that explains a failure, filled in by whoever found it. */
#pragma once

#include <stdbool.h>

#include "common/base/attributes.h"

enum {
    PROBLEM_TEXT_SIZE = 512
};

struct problem {
    char text[PROBLEM_TEXT_SIZE];
};

/*
 * Sets the text, made safe for a terminal and cut to fit. `problem` may be NULL, and the arguments
 * may include its present text, to add context in front.
 */
void problem_describe(struct problem *problem, const char *format, ...) PRINTF_LIKE(2, 3);

static inline bool problem_failure(void)
{
    return false;
}

/*
 * problem_describe, with the value false: `return problem_set(problem, "...");`. It is a macro so
 * that compilers and analysers see that value at the call.
 */
#define problem_set(...) (problem_describe(__VA_ARGS__), problem_failure())
