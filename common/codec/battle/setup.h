/* A battle's setup, to and from JSON. It stands alone: it holds the definitions that it uses. */
#pragma once

#include "common/codec/battle/definitions.h"
#include "common/json/pen.h"
#include "common/rules/battle/setup.h"

/* A setup that owns all that it points to, except definitions that it shares. */
struct decoded_setup {
    struct battle_setup setup;
    struct decoded_definitions *definitions; /* NULL when they are shared */
    struct region region;
};

void setup_write(struct json_pen *pen, const char *key, const struct battle_setup *setup);
MUST_USE struct json *setup_encode(const struct battle_setup *setup);

/*
 * Reads a sound setup. `known` is the game's present content, or NULL. When it agrees with all that
 * the setup uses, the result shares it instead of keeping a copy, and it must outlive the result.
 */
MUST_USE struct decoded_setup *setup_decode(const struct json *json,
                                            const struct battle_definitions *known,
                                            struct problem *problem);

void setup_free(struct decoded_setup *setup);
