/* What the load generator has counted since it started. */
#pragma once

#include <stdint.h>

enum {
    TALLY_BUCKETS = 400 /* each 5% wider than the last, from 1 microsecond to 5 minutes */
};

struct tally {
    int64_t seated;   /* players who are logged in now, and have their battle if there is one */
    int64_t waiting;  /* players who are in their rooms, to start together */
    int64_t paced;    /* players who have warmed up and keep to the schedule */
    int64_t orders;   /* the players' own commands that were accepted */
    int64_t commands; /* those, and the AI's */
    int64_t battles;  /* finished */
    int64_t blind;    /* orders sent on schedule although the player had not been given a turn */
    int64_t faults;   /* refusals of anything else, and messages that made no sense */
    int64_t latencies[TALLY_BUCKETS];
};

void tally_add_latency(struct tally *tally, uint64_t nanoseconds);

/* Prints one line of JSON, in which `latency_us` maps each bucket's upper edge to its count. */
void tally_print(const struct tally *tally);
