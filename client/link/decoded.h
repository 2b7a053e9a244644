/* What the server says is decoded once, into a struct, and then only that is read. A message that
 * does not fit its shape is reported, and never half used. */
#pragma once

#include "common/codec/fields.h"

struct shape {
    const struct field *fields;
    size_t size;
};

/* The shape of `struct tag`, whose table is `tag_fields`. */
#define SHAPE(tag) ((struct shape){tag##_fields, sizeof(struct tag)})

/* A struct, with the memory that it points into. All zeroes holds none. */
struct decoded {
    void *value;
    struct region memory;
};

/* Replaces the value. On failure the old one stays. */
MUST_USE bool decoded_set(struct decoded *decoded, struct shape shape, const struct json *json,
                          struct problem *problem);

void decoded_clear(struct decoded *decoded);
