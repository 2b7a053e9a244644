/* What a trial came to, for people and for programs, and how far along it is. */
#pragma once

#include <stdio.h>

#include "server/tools/trial.h"

struct trial_outcome {
    const struct trial *trial;
    struct tally *tally; /* a report sorts its uses */
    uint64_t seed;
    double cpu_seconds;
};

void trial_report_text(const struct trial_outcome *outcome, FILE *stream);

/* The caller frees it. */
MUST_USE struct json *trial_report_json(const struct trial_outcome *outcome);

/* A bar on standard error, if that is a terminal. Zero all but `total`. */
struct progress {
    int64_t total;
    int64_t done;
};

/* Counts one more as done. The last one wipes the bar. */
void progress_advance(struct progress *progress);
