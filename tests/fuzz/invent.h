/* Makes up parameters that fit a method's schema, mostly out of values that the server has sent. */
#pragma once

#include "common/content/content.h"
#include "tests/fuzz/script.h"

struct inventor {
    struct script *script;
    const struct schemas *schemas;
    const struct content *content;
    struct json *heard; /* an object: the latest few values under each key */
};

/* Remembers the numbers and strings in a message, by their keys. */
void inventor_hear(struct inventor *inventor, const struct json *message);

MUST_USE struct json *inventor_make(struct inventor *inventor, const struct json *schema,
                                    const char *key);
