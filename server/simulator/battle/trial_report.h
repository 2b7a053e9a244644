/* What a trial came to, for people and for programs, and how far along it is. */
#pragma once

#include <stdio.h>

#include "server/simulator/battle/trial.h"

struct trial_outcome {
    const struct trial *trial;
    struct tally *tally; /* a report sorts its uses */
    uint64_t seed;
    double cpu_seconds;
};

void trial_report_text(const struct trial_outcome *outcome, FILE *stream);

/* The caller frees it. */
MUST_USE struct json *trial_report_json(const struct trial_outcome *outcome);

/* How many careers took each number of battles; at 0, those that never finished. */
struct career_counts {
    int64_t by_battles[CAREER_MAX_BATTLES + 1];
    int64_t total;
};

void career_report_text(const struct career_counts *counts, FILE *stream);
MUST_USE struct json *career_report_json(const struct career_counts *counts);

/* A bar on standard error, if that is a terminal. Zero all but `total`. */
struct progress {
    int64_t total;
    int64_t done;
};

/* Counts one more as done. The last one wipes the bar. */
void progress_advance(struct progress *progress);
