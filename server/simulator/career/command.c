/* The command line of `golemistd career`, and its reports. */
#include "server/simulator/career/command.h"

#include <inttypes.h>

#include "server/simulator/career/lifetime.h"

enum {
    CAREER_MAX_BATTLES = 100000
};

struct request {
    const char *content;
    int way;
    int64_t battles;
    int64_t seed;
    bool json;
};

#define AT(field) offsetof(struct request, field)

static const struct cli_option options[] = {
    {"way", CLI_CHOICE, AT(way), "WAY", "The way of playing", "steward", .choices = way_words},
    {"battles", CLI_INTEGER, AT(battles), "N", "The length of the career", "500",
     .min = LIFETIME_PERIODS, .max = CAREER_MAX_BATTLES},
    {"seed", CLI_INTEGER, AT(seed), "N", "The same seed gives the same career", "1", .min = 0,
     .max = JSON_MAX_INTEGER},
    {"content", CLI_TEXT, AT(content), "DIR", .help = "A mod to lay over the built-in content"},
    {"json", CLI_SWITCH, AT(json), .help = "Print the report as JSON"},
};

const struct cli_command career_command = {
    .name = "golemistd career",
    .summary = "Simulate a Golemist's whole career, and report its economy.",
    .details =
        "A new Golemist plays the campaign, the side quests, and then the last stages over and "
        "over, with real battles and the real Workshop.",
    .options = options,
    .option_count = COUNT_OF(options),
};

static void add_period(struct json *periods, const struct period *period)
{
    struct json *entry = json_add_object(periods, NULL);
    json_add_integer(entry, "battles", period->battles);
    json_add_integer(entry, "wins", period->wins);
    json_add_integer(entry, "earned", period->earned);
    struct json *spent = json_add_object(entry, "spent");
    json_add_integer(spent, "shop", period->spending.shop);
    json_add_integer(spent, "upgrades", period->spending.upgrades);
    json_add_integer(spent, "restoring", period->spending.restoring);
    json_add_integer(spent, "training", period->spending.training);
    json_add_integer(spent, "upkeep", period->spending.upkeep);
    json_add_integer(entry, "purse", period->purse);
    json_add_integer(entry, "level", period->level);
}

static void print_json(const struct request *request, const struct lifetime *lifetime)
{
    struct json *report = json_new_object();
    json_add_string(report, "way", way_words[request->way]);
    json_add_integer(report, "battles", request->battles);
    json_add_integer(report, "campaign_won_at", lifetime->campaign_won_at);
    json_add_integer(report, "longest_losing_run", lifetime->longest_losing_run);
    json_add_integer(report, "lives_ended", lifetime->lives_ended);
    json_add_integer(report, "first_end_at", lifetime->first_end_at);
    json_add_integer(report, "shortest_notice", lifetime->shortest_notice);
    struct json *inherited = json_add_array(report, "inherited_hp");
    for (int i = 0; i < lifetime->generations; i++)
        json_add_number(inherited, NULL, lifetime->inherited_hp[i] / 100.0);
    struct json *periods = json_add_array(report, "periods");
    for (int i = 0; i < LIFETIME_PERIODS; i++)
        add_period(periods, &lifetime->periods[i]);
    struct buffer text = {0};
    json_print_pretty(report, &text);
    printf("%s", buffer_text(&text));
    buffer_free(&text);
    json_free(report);
}

static void print_text(const struct request *request, const struct lifetime *lifetime)
{
    printf("The %s %s.\n\n", way_words[request->way], ways[request->way].description);
    printf("Battle Wins Level   Earned     Shop Upgrades Restored Training   Upkeep    Purse\n");
    int played = 0;
    for (const struct period *period = lifetime->periods;
         period < lifetime->periods + LIFETIME_PERIODS; period++) {
        const struct spending *spent = &period->spending;
        played += period->battles;
        const int64_t gold[] = {period->earned,  spent->shop,   spent->upgrades, spent->restoring,
                                spent->training, spent->upkeep, period->purse};
        printf("%6d %4d %5d", played, period->wins, period->level);
        for (size_t i = 0; i < COUNT_OF(gold); i++)
            printf(" %8" PRId64, gold[i]);
        printf("\n");
    }
    if (lifetime->campaign_won_at > 0)
        printf("\nThe campaign was won at battle %d.", lifetime->campaign_won_at);
    else
        printf("\nThe campaign was not won.");
    printf(" Most stages lost in a row: %d.\n", lifetime->longest_losing_run);
    if (lifetime->lives_ended == 0)
        return;
    printf("Lives ended: %d, from battle %d on, with at least %d battles' notice.\n",
           lifetime->lives_ended, lifetime->first_end_at, lifetime->shortest_notice);
    printf("HP inherited, by generation:");
    for (int i = 0; i < lifetime->generations; i++)
        printf(" %d", lifetime->inherited_hp[i] / 100);
    printf("\n");
}

static int simulate(const struct request *request, const struct content *content)
{
    struct lifetime lifetime;
    struct problem problem;
    if (!lifetime_play(content, &ways[request->way], (int)request->battles, (uint64_t)request->seed,
                       &lifetime, &problem))
        return cli_failure(&career_command, "%s", problem.text);
    (request->json ? print_json : print_text)(request, &lifetime);
    if (fflush(stdout) != 0 || ferror(stdout))
        return cli_failure(&career_command, "The report could not be written.");
    return CLI_EXIT_SUCCESS;
}

int career_main(int argc, char **argv)
{
    struct request request = {0};
    struct cli_result parsed;
    if (!cli_parse(&career_command, argc, argv, &request, &parsed))
        return parsed.exit_code;
    struct schemas *schemas = schemas_load();
    struct buffer faults = {0};
    const struct content *content = content_load(schemas, request.content, &faults);
    int status = content ? simulate(&request, content) : CLI_EXIT_FAILURE;
    (void)fputs(buffer_text(&faults), stderr);
    content_release(content);
    buffer_free(&faults);
    schemas_free(schemas);
    cli_result_free(&parsed);
    return status;
}
