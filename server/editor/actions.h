/* What the editor's page can ask of the server. */
#pragma once

#include "server/editor/mod.h"
#include "server/editor/playtest.h"
#include "server/http/http.h"

/* What the actions work on. */
struct editor {
    struct mod mod;
    struct playtest playtest;
};

struct action {
    const char *path;
    /* `request` is an `editor_request`. `answer` gets the sentences `faults`, and the rest. */
    enum http_status (*run)(struct editor *editor, const struct json *request, struct json *answer);
};

/* Ends with an entry that has no path. */
extern const struct action editor_actions[];
