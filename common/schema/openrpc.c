/* Joins the method families into one OpenRPC document that refers to no other file. */
#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/schema/registry.h"

/* Points each $ref below `value` into the document, and copies in what it refers to. */
static void gather_references(const struct schemas *schemas, struct json *value,
                              struct json *components)
{
    JSON_EACH (child, value)
        gather_references(schemas, (struct json *)child, components);

    const char *reference = json_get_string(value, "$ref", NULL);
    if (reference == NULL)
        return;
    const char *name = schema_reference_name(reference);
    bool is_error = strstr(reference, "/errors/") != NULL;
    if (!is_error && json_get(components, name) == NULL) {
        struct json *copy =
            json_add(components, name, json_copy(schemas_definition(schemas, name)));
        gather_references(schemas, copy, components);
    }
    char *local = memory_format("#/components/%s/%s", is_error ? "errors" : "schemas", name);
    json_set(value, "$ref", json_new_string(local));
    free(local);
}

struct json *schemas_gather(const struct schemas *schemas, const char *name)
{
    struct json *gathered = json_new_object();
    struct json *root = json_add(gathered, name, json_copy(schemas_definition(schemas, name)));
    gather_references(schemas, root, gathered);
    return gathered;
}

/* Copies the children of every family's `section` into `joined`. */
static void join_section(const struct schemas *schemas, const char *section, struct json *joined)
{
    JSON_EACH (file, schemas->files) {
        if (!schema_file_is_family(file))
            continue;
        JSON_EACH (child, json_get(file, section))
            json_add(joined, json_key(child), json_copy(child));
    }
}

static struct json *join_methods(const struct schemas *schemas, const char *section,
                                 struct json *components)
{
    struct json *methods = json_new_array();
    join_section(schemas, section, methods);
    JSON_EACH (method, methods)
        json_set((struct json *)method, "paramStructure", json_new_string("by-name"));
    gather_references(schemas, methods, components);
    return methods;
}

struct json *schemas_openrpc(const struct schemas *schemas)
{
    struct json *document = json_new_object();
    json_add_string(document, "openrpc", "1.3.2");
    struct json *info = json_add_object(document, "info");
    json_add_string(info, "title", "Golemist Arena");
    json_add_string(info, "version", GOLEMIST_VERSION);
    json_add_string(info, "description",
                    "JSON-RPC 2.0, one UTF-8 message per line, over TCP. What the server sends "
                    "unasked is under x-notifications.");

    struct json *components = json_new_object();
    struct json *shapes = json_add_object(components, "schemas");
    join_section(schemas, "errors", json_add_object(components, "errors"));
    json_add(document, "methods", join_methods(schemas, "methods", shapes));
    json_add(document, "x-notifications", join_methods(schemas, "notifications", shapes));
    json_add(document, "components", components);
    return document;
}
