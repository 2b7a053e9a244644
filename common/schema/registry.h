/* What the built-in schemas are loaded into. Private to this folder. */
#pragma once

#include <regex.h>
#include <uthash.h>

#include "common/schema/schema.h"

struct schema_entry {
    const char *name; /* borrowed from the schema files */
    const struct json *schema;
    UT_hash_handle hh;
};

struct schema_pattern {
    const char *source;
    regex_t compiled;
    UT_hash_handle hh;
};

struct schemas {
    struct json *files;      /* an object: each path below schema/, and that file */
    struct json *parameters; /* an object: each method, and the schema of its params */
    struct schema_entry *definition_index;
    struct schema_entry *parameter_index;
    struct schema_pattern *patterns;
};

/* Definition names are unique across files, so the last part of a $ref is all that it takes. */
const char *schema_reference_name(const char *reference);

/* True for a file of `files` that describes a family of methods. */
bool schema_file_is_family(const struct json *file);

/* `pattern` is one that appears in the built-in schemas. */
bool schemas_match(const struct schemas *schemas, const char *pattern, const char *text);
