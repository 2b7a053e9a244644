/* One check of a value against a schema, as it descends. Private to this folder. */
#pragma once

#include "common/schema/schema.h"

/* Where a value lies: a chain up the C stack, spelled out only when there is a fault. */
struct place {
    const struct place *parent; /* NULL for the value being checked */
    const char *key;            /* NULL for an array's element */
    size_t index;
};

struct walk {
    const struct schemas *schemas;
    void (*report)(void *context, const struct schema_fault *fault); /* NULL: only yes or no */
    void *context;
    bool finds_all; /* otherwise it stops at the first fault */
};

/* Checks `value` against a whole schema. */
bool walk_check(const struct walk *walk, const struct json *schema, const struct json *value,
                const struct place *place);

/* walk_check that reports nothing. */
bool walk_fits(const struct walk *walk, const struct json *schema, const struct json *value);

/* Reports a fault, and returns false. */
bool walk_fault(const struct walk *walk, const struct place *place, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* Reports that `value` is none of the array `allowed`, naming the nearest. Returns false. */
bool walk_fault_choice(const struct walk *walk, const struct place *place,
                       const struct json *allowed, const struct json *value);

/* One keyword of a schema, about to be held against a value. */
struct keyword_use {
    const struct walk *walk;
    const struct json *schema;   /* the object that has the keyword */
    const struct json *argument; /* what the keyword says */
    const struct json *value;
    const struct place *place;
};

/* The keywords that combine schemas. */
bool keyword_all_of(const struct keyword_use *use);
bool keyword_any_of(const struct keyword_use *use);
bool keyword_one_of(const struct keyword_use *use);
bool keyword_not(const struct keyword_use *use);
bool keyword_if(const struct keyword_use *use);
