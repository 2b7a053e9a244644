/*
 * A fuzzer's input, read as a run of choices. Most of what the programs read is a large document
 * that random bytes would never get into, so most targets start from a true one, made afresh by the
 * real code, and let the input choose how to tamper with it. No stored seed can then go stale.
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "common/json/json.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

struct script {
    const uint8_t *next;
    size_t left;
};

/* A number from 0 to `count` - 1. Once the input has run out it is 0. */
size_t script_choose(struct script *script, size_t count);

/* A small number, or one at the edge of some type. */
int64_t script_integer(struct script *script);

/* Valid UTF-8, often awkward: empty, long, wide, or with control codes. */
MUST_USE struct json *script_string(struct script *script);

/* One of a container's children, or NULL if it has none. */
const struct json *script_child(struct script *script, const struct json *container);

/* Changes, removes or repeats one value somewhere below `root`. */
void script_tamper(struct script *script, struct json *root);

/* A copy of `original` with a few such changes, as a reader of its text would have it; or NULL if
 * that is no longer JSON that the programs accept. */
MUST_USE struct json *script_forge(struct script *script, const struct json *original);

/* Stops the fuzzer, with a find, unless the condition holds. */
#define require(condition, ...) ((condition) ? (void)0 : require_failed(__VA_ARGS__))
_Noreturn void require_failed(const char *format, ...) PRINTF_LIKE(1, 2);

/* Requires that text could not command a terminal, newlines apart. */
void require_safe_text(const char *text);

/* Makes an empty folder, removed at exit, the home folder. Returns its path. */
const char *sandbox_enter(void);
