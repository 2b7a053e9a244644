/*
 * The schemas under schema/, built into the programs, and the checking of values against them.
 *
 * They are JSON Schema draft-07, limited to: $ref, type, enum, const, minimum, maximum, minLength,
 * maxLength, pattern, items, minItems, maxItems, uniqueItems, properties, required,
 * additionalProperties, propertyNames, minProperties, maxProperties, allOf, anyOf, oneOf, not and
 * if/then/else. A test fails when a schema uses any other keyword that constrains.
 */
#pragma once

#include <stdbool.h>

#include "common/base/attributes.h"
#include "common/base/problem.h"
#include "common/json/json.h"

struct schemas;

/* Reads the built-in schemas. The result never changes, so threads may share it. */
MUST_USE struct schemas *schemas_load(void);
void schemas_free(struct schemas *schemas);

/* The schema under "definitions" with this name, in whichever file, or NULL. */
const struct json *schemas_definition(const struct schemas *schemas, const char *name);

/* The schema of a method's `params` object, which allows no unknown member, or NULL. */
const struct json *schemas_parameters(const struct schemas *schemas, const char *method);

/*
 * The OpenRPC document: every family in schema/protocol/ joined, standing alone. Notifications are
 * under "x-notifications". The caller frees it.
 */
MUST_USE struct json *schemas_openrpc(const struct schemas *schemas);

/* An object of that definition and all that it refers to, by name. The caller frees it. */
MUST_USE struct json *schemas_gather(const struct schemas *schemas, const char *name);

enum {
    SCHEMA_PATH_SIZE = 128
};

struct schema_fault {
    char path[SCHEMA_PATH_SIZE]; /* such as "to.x" or "golems[2]"; empty for the value itself */
    struct problem cause;        /* completes a sentence about the path: "must be an integer" */
};

/* True when `value` fits `schema`. Otherwise `fault` (which may be NULL) gets the first fault. */
MUST_USE bool schema_check(const struct schemas *schemas, const struct json *schema,
                           const struct json *value, struct schema_fault *fault);

/* schema_check that calls `report` for every fault. */
MUST_USE bool schema_check_all(const struct schemas *schemas, const struct json *schema,
                               const struct json *value,
                               void (*report)(void *context, const struct schema_fault *fault),
                               void *context);

/* schema_check against a named definition, with the fault as one sentence: "'to.x' must be ...". */
MUST_USE bool schema_require(const struct schemas *schemas, const char *definition,
                             const struct json *value, struct problem *problem);
