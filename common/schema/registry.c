/* Loads the built-in schemas, and indexes their definitions, methods and patterns. */
#include "common/schema/registry.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/embedded.h"
#include "common/base/memory.h"

extern const struct embedded_folder embedded_schemas;

/* The schemas are part of the program, so a fault in one is the programmer's. */
static _Noreturn void fail(const char *where, const char *fault)
{
    fprintf(stderr, "faulty built-in schema: %s: %s\n", where, fault);
    abort();
}

static const struct json *index_find(const struct schema_entry *index, const char *name)
{
    const struct schema_entry *entry;
    HASH_FIND_STR(index, name, entry);
    return entry != NULL ? entry->schema : NULL;
}

static void index_add(struct schema_entry **index, const struct json *member)
{
    if (index_find(*index, json_key(member)) != NULL)
        fail(json_key(member), "the name is defined twice");
    struct schema_entry *entry = memory_allocate(sizeof *entry);
    entry->name = json_key(member);
    entry->schema = member;
    HASH_ADD_KEYPTR(hh, *index, entry->name, strlen(entry->name), entry);
}

static void index_free(struct schema_entry *index)
{
    struct schema_entry *entry = index;
    HASH_CLEAR(hh, index);
    while (entry != NULL) {
        struct schema_entry *next = entry->hh.next;
        free(entry);
        entry = next;
    }
}

static const struct schema_pattern *find_pattern(const struct schemas *schemas, const char *source)
{
    const struct schema_pattern *pattern;
    HASH_FIND_STR(schemas->patterns, source, pattern);
    return pattern;
}

static void compile_patterns(struct schemas *schemas, const struct json *value)
{
    const char *source = json_get_string(value, "pattern", NULL);
    if (source != NULL && find_pattern(schemas, source) == NULL) {
        struct schema_pattern *pattern = memory_allocate(sizeof *pattern);
        pattern->source = source;
        if (regcomp(&pattern->compiled, source, REG_EXTENDED | REG_NOSUB) != 0)
            fail(source, "the pattern is not a POSIX extended expression");
        HASH_ADD_KEYPTR(hh, schemas->patterns, source, strlen(source), pattern);
    }
    JSON_EACH (child, value)
        compile_patterns(schemas, child);
}

/* OpenRPC lists parameters one by one; checking them takes one schema for the whole object. */
static struct json *parameters_schema(const struct json *method)
{
    struct json *schema = json_new_object();
    json_add_string(schema, "type", "object");
    struct json *properties = json_add_object(schema, "properties");
    json_add_boolean(schema, "additionalProperties", false);
    struct json *required = json_add_array(schema, "required");
    JSON_EACH (parameter, json_get(method, "params")) {
        const char *name = json_get_string(parameter, "name", NULL);
        if (name == NULL)
            fail(json_get_string(method, "name", "a method"), "a parameter has no name");
        json_add(properties, name, json_copy(json_get(parameter, "schema")));
        if (json_get_boolean(parameter, "required", false))
            json_add_string(required, NULL, name);
    }
    return schema;
}

static void load_file(struct schemas *schemas, const struct embedded_file *embedded)
{
    struct problem problem;
    struct json *file = json_parse(embedded->text, embedded->length, &problem);
    if (file == NULL)
        fail(embedded->path, problem.text);
    json_add(schemas->files, embedded->path, file);

    compile_patterns(schemas, file);
    JSON_EACH (definition, json_get(file, "definitions"))
        index_add(&schemas->definition_index, definition);
    JSON_EACH (method, json_get(file, "methods")) {
        const char *name = json_get_string(method, "name", "");
        index_add(&schemas->parameter_index,
                  json_add(schemas->parameters, name, parameters_schema(method)));
    }
}

struct schemas *schemas_load(void)
{
    struct schemas *schemas = memory_allocate(sizeof *schemas);
    schemas->files = json_new_object();
    schemas->parameters = json_new_object();
    for (size_t i = 0; i < embedded_schemas.count; i++) {
        /* That file is what schemas_openrpc makes of the others, kept for outside readers. */
        if (strcmp(embedded_schemas.files[i].path, "openrpc.json") != 0)
            load_file(schemas, &embedded_schemas.files[i]);
    }
    return schemas;
}

void schemas_free(struct schemas *schemas)
{
    if (schemas == NULL)
        return;
    struct schema_pattern *pattern = schemas->patterns;
    HASH_CLEAR(hh, schemas->patterns);
    while (pattern != NULL) {
        struct schema_pattern *next = pattern->hh.next;
        regfree(&pattern->compiled);
        free(pattern);
        pattern = next;
    }
    index_free(schemas->parameter_index);
    index_free(schemas->definition_index);
    json_free(schemas->parameters);
    json_free(schemas->files);
    free(schemas);
}

const struct json *schemas_definition(const struct schemas *schemas, const char *name)
{
    return index_find(schemas->definition_index, name);
}

const struct json *schemas_parameters(const struct schemas *schemas, const char *method)
{
    return index_find(schemas->parameter_index, method);
}

const char *schema_reference_name(const char *reference)
{
    const char *slash = strrchr(reference, '/');
    return slash != NULL ? slash + 1 : reference;
}

bool schema_file_is_family(const struct json *file)
{
    static const char folder[] = "protocol/";
    return strncmp(json_key(file), folder, strlen(folder)) == 0;
}

bool schemas_match(const struct schemas *schemas, const char *pattern, const char *text)
{
    const struct schema_pattern *found = find_pattern(schemas, pattern);
    assert(found != NULL);
    return regexec(&found->compiled, text, 0, NULL, 0) == 0;
}
