/* Tries many different parties on one stage, to see which forms and jobs the good ones have. */
#pragma once

#include <stdio.h>

#include "common/lineup/progression.h"
#include "server/simulator/battle/trial.h"

enum {
    SURVEY_MAX_PARTIES = 10000,
    SURVEY_BEST_PARTIES = 10,
};

struct surveyed_party {
    struct career careers[GOLEMIST_MAX_PARTY];
    int number; /* in the order of drawing */
    double win_rate;
    double mean_rounds;
};

struct survey {
    const struct trial *trial; /* all but its party */
    uint64_t seed;
    int64_t battles; /* for each party */
    int party_count;
    struct surveyed_party *parties; /* filled in by survey_run, best first; the caller frees it */
};

/* Draws the parties at random from the forms and jobs that a player could have by then, raises each
 * through the earlier stages, and plays it. The best win most often, and then soonest. */
MUST_USE bool survey_run(struct survey *survey, struct problem *problem);

void survey_report_text(const struct survey *survey, FILE *stream);

/* The caller frees it. */
MUST_USE struct json *survey_report_json(const struct survey *survey);
