/* A Golemist as versioned JSON: what a server stores, and the export that wraps the same thing.
 * schema/golemist.json has both shapes. The caller frees whatever comes back. */
#pragma once

#include "common/base/problem.h"
#include "common/json/json.h"
#include "common/rules/workshop/golemist.h"

struct schemas;

#define GOLEMIST_EXPORT_FORMAT "golemist-export"

enum {
    GOLEMIST_FORMAT_VERSION = 1,
    GOLEMIST_EXPORT_MAX_BYTES = 1024 * 1024, /* of a file, however it is indented or encoded */
};

MUST_USE char *golemist_to_stored(const struct golemist *golemist);

/* Needs no content, and keeps what the content lacks. NULL if it is damaged or of a later version.
 */
MUST_USE struct golemist *golemist_from_stored(const struct json *stored, struct problem *problem);

MUST_USE struct json *golemist_to_export(const struct golemist *golemist, const char *name);

/* Whether a document says that it is an export, of whatever version. */
bool golemist_is_export(const struct json *document);

/* Reads an export, checked against its schema, the rules and the catalogue. NULL on any fault. */
MUST_USE struct golemist *golemist_from_export(const struct schemas *schemas,
                                               const struct catalogue *catalogue,
                                               const struct json *document,
                                               struct problem *problem);
