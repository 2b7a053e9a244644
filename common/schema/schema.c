/* The ways to ask for a check. */
#include "common/schema/schema.h"

#include "common/schema/walk.h"

static void keep_fault(void *context, const struct schema_fault *fault)
{
    *(struct schema_fault *)context = *fault;
}

bool schema_check(const struct schemas *schemas, const struct json *schema,
                  const struct json *value, struct schema_fault *fault)
{
    struct walk walk = {schemas, fault != NULL ? keep_fault : NULL, fault, .finds_all = false};
    return walk_check(&walk, schema, value, &(struct place){0});
}

bool schema_check_all(const struct schemas *schemas, const struct json *schema,
                      const struct json *value,
                      void (*report)(void *context, const struct schema_fault *fault),
                      void *context)
{
    struct walk walk = {schemas, report, context, .finds_all = true};
    return walk_check(&walk, schema, value, &(struct place){0});
}

bool schema_require(const struct schemas *schemas, const char *definition, const struct json *value,
                    struct problem *problem)
{
    struct schema_fault fault;
    if (schema_check(schemas, schemas_definition(schemas, definition), value, &fault))
        return true;
    if (fault.path[0] == '\0')
        return problem_set(problem, "it %s", fault.cause.text);
    return problem_set(problem, "'%s' %s", fault.path, fault.cause.text);
}
