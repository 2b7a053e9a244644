/* One command's visit to the shell dungeon: the party's whereabouts, and a line to its arena. */
#pragma once

#include "client/shell/whereabouts.h"
#include "common/json/json.h"

struct delve {
    const struct shell_flags *flags;
    struct whereabouts whereabouts;
    struct place origin;            /* where the party was when the command began */
    struct blocking_link *blocking; /* NULL until the first request */
    struct json *view;              /* the latest `expedition_view`, or NULL */
    struct problem problem;
};

/* Each that fails leaves the reason in `problem`. Call `delve_close` even if opening fails. */
MUST_USE bool delve_open(struct delve *delve, const struct shell_flags *flags);

/* Saves where the party has got to, also after a failure, and leaves `problem` readable. */
MUST_USE bool delve_close(struct delve *delve);

/* Sends a request, taking `params`. The first connects, and logs in without taking the seat; on
 * the user's own arena, or with a name, it makes the Golemist if need be. The caller frees the
 * result. */
MUST_USE struct json *delve_call(struct delve *delve, const char *method, struct json *params);

/* The same for a method that answers with a view: prints what happened, and keeps the view. */
MUST_USE bool delve_act(struct delve *delve, const char *method, struct json *params);

/* Fetches the view. */
MUST_USE bool delve_look(struct delve *delve);

/* Walks there a directory at a time. A defeat on the way ends the walk at home. */
MUST_USE bool delve_walk(struct delve *delve, const struct place *goal);
