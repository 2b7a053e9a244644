/* Times the AI on the first fight of every stage, with the party that a player would have by then
 * and one policy on both sides. Build it with -DCMAKE_BUILD_TYPE=Release. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "common/ai/ai.h"
#include "common/base/memory.h"
#include "common/lineup/lineup.h"
#include "common/lineup/progression.h"
#include "common/rules/battle/battle.h"

enum {
    SIMPLE_DECISIONS = 2000000,
    TACTICAL_DECISIONS = 100000,
};

struct bench {
    struct battle_setup **setups;
    int setup_count;
    uint64_t seed;
    uint64_t battles;
    struct battle battle;
};

static double microseconds(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

/* The unit that is to decide, in a new battle if the last is over. */
static int next_unit(struct bench *bench)
{
    uint8_t open[BATTLE_MAX_UNITS];
    while (!bench->battle.setup || battle_open_units(&bench->battle, open) == 0) {
        battle_start(&bench->battle, bench->setups[bench->battles++ % (uint64_t)bench->setup_count],
                     dice_seeded(&bench->seed), NULL);
    }
    return open[0];
}

static struct battle_command choose(struct bench *bench, int unit, enum battle_policy policy)
{
    return ai_choose(&bench->battle, unit, (struct ai_style){.policy = policy}, &bench->seed);
}

static void play(struct bench *bench, struct battle_command order)
{
    if (battle_play(&bench->battle, &order, dice_seeded(&bench->seed), NULL) != BATTLE_ACCEPTED)
        abort();
}

static void time_simple(struct bench bench)
{
    double start = microseconds(CLOCK_PROCESS_CPUTIME_ID);
    for (int count = 0; count < SIMPLE_DECISIONS; count++)
        play(&bench, choose(&bench, next_unit(&bench), POLICY_SIMPLE));
    double spent = microseconds(CLOCK_PROCESS_CPUTIME_ID) - start;
    printf("simple, chosen and played: %.0f decisions per CPU-second\n",
           SIMPLE_DECISIONS / spent * 1e6);
}

static int compare_times(const void *left, const void *right)
{
    double difference = *(const double *)left - *(const double *)right;
    return (difference > 0) - (difference < 0);
}

static void time_tactical(struct bench bench)
{
    double *times = memory_allocate_array(TACTICAL_DECISIONS, sizeof *times);
    double total = 0;
    for (int count = 0; count < TACTICAL_DECISIONS; count++) {
        int unit = next_unit(&bench);
        double start = microseconds(CLOCK_THREAD_CPUTIME_ID);
        struct battle_command order = choose(&bench, unit, POLICY_TACTICAL);
        times[count] = microseconds(CLOCK_THREAD_CPUTIME_ID) - start;
        total += times[count];
        play(&bench, order);
    }
    qsort(times, TACTICAL_DECISIONS, sizeof *times, compare_times);
    printf("tactical, chosen: mean %.0f us, p99 %.0f us, worst %.0f us of CPU\n",
           total / TACTICAL_DECISIONS, times[TACTICAL_DECISIONS - TACTICAL_DECISIONS / 100],
           times[TACTICAL_DECISIONS - 1]);
    free(times);
}

static struct battle_setup *field_stage(const struct content *content, const struct stage *stage)
{
    struct golemist *party = progression_before(content, stage, NULL, 0);
    struct campaign_order order = {
        .outing = {.stage = stage, .difficulty = DIFFICULTY_NORMAL},
        .roster = {1, {{.name = "bench", .golemist = party}}},
    };
    struct battle_setup *setup = lineup_campaign(content, &order, NULL);
    golemist_free(party);
    return setup;
}

int main(void)
{
    struct schemas *schemas = schemas_load();
    struct buffer faults = {0};
    const struct content *content = content_load(schemas, NULL, &faults);
    if (!content) {
        fputs(buffer_text(&faults), stderr);
        return EXIT_FAILURE;
    }
    struct bench bench = {.setup_count = content->stage_count};
    bench.setups =
        (struct battle_setup **)memory_allocate_array((size_t)bench.setup_count, sizeof(void *));
    for (int index = 0; index < bench.setup_count; index++)
        bench.setups[index] = field_stage(content, &content->stages[index]);
    time_simple(bench);
    time_tactical(bench);

    for (int index = 0; index < bench.setup_count; index++)
        free(bench.setups[index]);
    free((void *)bench.setups);
    content_release(content);
    schemas_free(schemas);
    return EXIT_SUCCESS;
}
