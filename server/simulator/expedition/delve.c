/* The command line of `golemistd delve`, and its report. */
#include "server/simulator/expedition/delve.h"

#include <inttypes.h>
#include <stdlib.h>

#include "common/base/memory.h"
#include "common/lineup/progression.h"
#include "server/simulator/battle/trial_report.h"
#include "server/simulator/expedition/descent.h"

enum {
    DELVE_MAX_RUNS = 1000000
};

struct request {
    int64_t level;
    int64_t players;
    int64_t depth;
    int64_t last_depth;
    int64_t ascension;
    int policy;
    int drafting;
    bool one_run;
    int64_t runs;
    int64_t seed;
    const char *content;
    bool json;
};

#define AT(field) offsetof(struct request, field)

static const struct cli_option options[] = {
    {"level", CLI_INTEGER, AT(level), "N",
     "Bring the party that a player has at this level of the campaign", "1", .min = 1,
     .max = GOLEM_MAX_LEVEL},
    {"players", CLI_INTEGER, AT(players), "N", "How many go down together, each with that party",
     "1", .min = 1, .max = EXPEDITION_MAX_MEMBERS},
    {"depth", CLI_INTEGER, AT(depth), "N", "The floor to start on", "1", .min = 1,
     .max = DUNGEON_MAX_DEPTH},
    {"last-depth", CLI_INTEGER, AT(last_depth), "N", "The floor to stop after", "99", .min = 1,
     .max = DUNGEON_MAX_DEPTH},
    {"to-boss", CLI_SWITCH, AT(one_run), .help = "Stop once the run is won, at the first boss"},
    {"ascension", CLI_INTEGER, AT(ascension), "N", "The level of ascension", "0", .min = 0,
     .max = DUNGEON_MAX_ASCENSION},
    {"policy", CLI_CHOICE, AT(policy), "NAME", "How the party fights", "tactical",
     .choices = battle_policy_words},
    {"drafting", CLI_CHOICE, AT(drafting), "NAME", "How it picks relics", "thoughtful",
     .choices = drafting_words},
    {"runs", CLI_INTEGER, AT(runs), "N", "How many expeditions to play", "100", .min = 1,
     .max = DELVE_MAX_RUNS},
    {"seed", CLI_INTEGER, AT(seed), "N", "The same seed gives the same expeditions", "1", .min = 0,
     .max = JSON_MAX_INTEGER},
    {"json", CLI_SWITCH, AT(json), .help = "Print the report as JSON"},
    {"content", CLI_TEXT, AT(content), "DIR", .help = "Lay this folder over the built-in content"},
};

const struct cli_command delve_command = {
    .name = "golemistd delve",
    .summary = "Play expeditions offline, to see how many are won, and with what.",
    .details =
        "The party fights all that it meets on its route, and goes on until it is wiped out.",
    .options = options,
    .option_count = COUNT_OF(options),
};

/* The first floor on which a party loses more, on average, than it gains; 0 if there is none. */
static int find_turning_point(const struct floor_tally *tallies)
{
    for (int depth = 1; depth <= DUNGEON_MAX_DEPTH; depth++)
        if (tallies[depth].worth_gained < 0)
            return depth;
    return 0;
}

static int64_t mean(int64_t sum, int64_t count)
{
    return count > 0 ? sum / count : 0;
}

static void add_relics(const struct dungeon *dungeon, const struct descent_tally *all,
                       struct json *report)
{
    struct json *relics = json_add_object(report, "relics");
    struct json *builds = json_add_object(report, "builds");
    for (int i = 0; i < dungeon->relic_count; i++) {
        const struct relic_tally *tally = &all->relics[i];
        struct json *relic = json_add_object(relics, dungeon->relics[i].id);
        json_add_integer(relic, "offered", tally->offered);
        json_add_integer(relic, "taken", tally->taken);
        json_add_integer(relic, "in_wins", tally->in_wins);
        if (tally->family_wins > 0)
            json_add_integer(builds, dungeon->relics[i].family, tally->family_wins);
    }
}

static void print_json(const struct dungeon *dungeon, const struct descent_tally *all)
{
    const struct floor_tally *tallies = all->floors;
    struct json *report = json_new_object();
    json_add_integer(report, "runs", all->runs);
    json_add_integer(report, "wins", all->wins);
    json_add_integer(report, "mean_fights", mean(all->fights_in_wins, all->wins));
    json_add_integer(report, "mean_rounds", mean(all->rounds_in_wins, all->wins));
    add_relics(dungeon, all, report);
    int turning_point = find_turning_point(tallies);
    json_add(report, "first_losing_depth",
             turning_point > 0 ? json_new_integer(turning_point) : json_new_null());
    struct json *floors = json_add_array(report, "floors");
    for (int depth = 1; depth <= DUNGEON_MAX_DEPTH; depth++) {
        const struct floor_tally *tally = &tallies[depth];
        if (tally->entered > 0) {
            struct json *floor = json_add_object(floors, NULL);
            json_add_integer(floor, "depth", depth);
            json_add_integer(floor, "entered", tally->entered);
            json_add_integer(floor, "cleared", tally->cleared);
            json_add_integer(floor, "fights", tally->fights);
            json_add_integer(floor, "mean_carried", mean(tally->worth_after, tally->cleared));
            json_add_integer(floor, "expected_gain", mean(tally->worth_gained, tally->entered));
        }
    }
    char *text = json_to_text(report);
    puts(text);
    free(text);
    json_free(report);
}

static void print_wins(const struct dungeon *dungeon, const struct descent_tally *all)
{
    printf("%" PRId64 " of %" PRId64 " runs are won, in %" PRId64 " fights and %" PRId64
           " rounds on average.\n",
           all->wins, all->runs, mean(all->fights_in_wins, all->wins),
           mean(all->rounds_in_wins, all->wins));
    for (int i = 0; i < dungeon->relic_count; i++)
        if (all->relics[i].family_wins > 0)
            printf("  %" PRId64 " of them mostly with %s\n", all->relics[i].family_wins,
                   dungeon->relics[i].family);
    puts("");
}

static void print_table(const struct dungeon *dungeon, const struct descent_tally *all)
{
    const struct floor_tally *tallies = all->floors;
    print_wins(dungeon, all);
    puts("Depth  Entered  Cleared  Fights  Carried after  Expected gain");
    for (int depth = 1; depth <= DUNGEON_MAX_DEPTH; depth++) {
        const struct floor_tally *tally = &tallies[depth];
        if (tally->entered > 0) {
            printf("%5d  %7" PRId64 "  %6" PRId64 "%%  %6.1f  %13" PRId64 "  %+13" PRId64 "\n",
                   depth, tally->entered, mean(100 * tally->cleared, tally->entered),
                   (double)tally->fights / (double)tally->entered,
                   mean(tally->worth_after, tally->cleared),
                   mean(tally->worth_gained, tally->entered));
        }
    }
    if (find_turning_point(tallies) > 0)
        printf("\nOne more floor stops paying at depth %d.\n", find_turning_point(tallies));
}

static void play(const struct request *request, const struct content *content)
{
    struct descent_tally tally = {.relics = memory_allocate_array(
                                      (size_t)content->dungeon.relic_count, sizeof *tally.relics)};
    struct golemist *golemist = progression_at_level(content, (int)request->level);
    const struct descent_plan plan = {.content = content,
                                      .golemist = golemist,
                                      .players = (int)request->players,
                                      .depth = (int)request->depth,
                                      .last_depth = request->one_run ? 0 : (int)request->last_depth,
                                      .ascension = (int)request->ascension,
                                      .policy = (enum battle_policy)request->policy,
                                      .drafting = (enum drafting)request->drafting};
    struct progress progress = {.total = request->runs};
    for (int64_t run = 0; run < request->runs; run++) {
        descent_play(&plan, (uint64_t)request->seed * DELVE_MAX_RUNS + (uint64_t)run, &tally);
        progress_advance(&progress);
    }
    golemist_free(golemist);
    if (request->json)
        print_json(&content->dungeon, &tally);
    else
        print_table(&content->dungeon, &tally);
    free(tally.relics);
}

static int run(const struct request *request)
{
    struct schemas *schemas = schemas_load();
    struct buffer faults = {0};
    const struct content *content = content_load(schemas, request->content, &faults);
    bool has_dungeon = content != NULL && content->dungeon.area_count > 0;
    if (has_dungeon) {
        play(request, content);
    } else {
        fputs(content == NULL ? buffer_text(&faults)
                              : "golemistd delve: The content has no dungeon.\n",
              stderr);
    }
    content_release(content);
    buffer_free(&faults);
    schemas_free(schemas);
    return has_dungeon ? EXIT_SUCCESS : EXIT_FAILURE;
}

int delve_main(int argc, char **argv)
{
    struct request request = {0};
    struct cli_result arguments;
    if (!cli_parse(&delve_command, argc, argv, &request, &arguments))
        return arguments.exit_code;
    int code = run(&request);
    cli_result_free(&arguments);
    return code;
}
