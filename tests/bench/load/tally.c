/* Keeps and prints the load generator's counts. */
#include "tests/bench/load/tally.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <uv.h>

#define BUCKET_RATIO 1.05

void tally_add_latency(struct tally *tally, uint64_t nanoseconds)
{
    int bucket = (int)ceil(log(fmax((double)nanoseconds / 1000, 1)) / log(BUCKET_RATIO));
    tally->latencies[bucket < TALLY_BUCKETS ? bucket : TALLY_BUCKETS - 1]++;
}

void tally_print(const struct tally *tally)
{
    printf("{\"seconds\":%.4f,\"seated\":%" PRId64 ",\"waiting\":%" PRId64 ",\"paced\":%" PRId64
           ",\"orders\":%" PRId64 ",\"commands\":%" PRId64 ",\"battles\":%" PRId64
           ",\"blind\":%" PRId64 ",\"faults\":%" PRId64 ",\"latency_us\":{",
           (double)uv_hrtime() / 1e9, tally->seated, tally->waiting, tally->paced, tally->orders,
           tally->commands, tally->battles, tally->blind, tally->faults);
    const char *separator = "";
    for (int bucket = 0; bucket < TALLY_BUCKETS; bucket++) {
        if (tally->latencies[bucket] > 0) {
            printf("%s\"%.2f\":%" PRId64, separator, pow(BUCKET_RATIO, bucket),
                   tally->latencies[bucket]);
            separator = ",";
        }
    }
    puts("}}");
    (void)fflush(stdout);
}
