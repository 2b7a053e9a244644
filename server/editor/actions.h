/* What the editor's page can ask of the server. */
#pragma once

#include "server/editor/mod.h"
#include "server/http/http.h"

struct action {
    const char *path;
    /* `request` is an `editor_request`. `answer` gets `faults`, a list of sentences, and the rest.
     */
    enum http_status (*run)(const struct mod *mod, const struct json *request, struct json *answer);
};

/* Ends with an entry that has no path. */
extern const struct action editor_actions[];
