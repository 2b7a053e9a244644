/*
 * Searches for the best ranked teams. Each of a field of random teams is improved on its own, a
 * change at a time, against all the others as they improve too. No team takes anything from
 * another, so what many of them end with is what they each found to be strong. A round robin ranks
 * them at the end.
 */
#pragma once

#include <stdio.h>

#include "common/rules/workshop/team.h"
#include "server/simulator/battle/trial.h"

enum {
    SEARCH_FIELD = 24,
    SEARCH_BEST = 10,
    SEARCH_MAX_STEPS = 10000,
};

struct team_search {
    struct trial trial; /* its content, style, pace and luck count */
    uint64_t seed;
    int steps;       /* changes that each team tries */
    int64_t battles; /* of each pair in the round robin */

    /* The result, the best first. */
    struct team teams[SEARCH_FIELD];
    double shares[SEARCH_FIELD]
                 [SEARCH_FIELD]; /* of their battles that one won, a draw being half */
    double share_of_first; /* that the teams win against the random ones which they began as */
};

MUST_USE bool team_search_run(struct team_search *search, struct problem *problem);

/* The best teams, the one of them that each fares worst against, and in how many of them each form,
 * job and passive is. In team_report.c. */
MUST_USE struct json *team_report_json(const struct team_search *search);
void team_report_text(const struct team_search *search, FILE *out);
