/* Decoding a message into memory of its own. */
#include "client/link/decoded.h"

/* Small enough that no sum or difference of a few of a hostile server's numbers can overflow. */
enum {
    INT_LIMIT = 500000000
};

bool decoded_set(struct decoded *decoded, struct shape shape, const struct json *json,
                 struct problem *problem)
{
    struct decoded fresh = {0};
    struct problem cause;
    fresh.value = region_allocate(&fresh.memory, shape.size);
    struct reader reader = {.region = &fresh.memory, .int_limit = INT_LIMIT};
    if (!fields_read(&reader, shape.fields, json, fresh.value)) {
        reader_report(&reader, "the whole", &cause);
        decoded_clear(&fresh);
        return problem_set(problem, "The arena may be of another release. In what it said, %s.",
                           cause.text);
    }
    decoded_clear(decoded);
    *decoded = fresh;
    return true;
}

void decoded_clear(struct decoded *decoded)
{
    region_free(&decoded->memory);
    decoded->value = NULL;
}
