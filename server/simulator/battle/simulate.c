/* The command line of `golemistd simulate`. */
#include "server/simulator/battle/simulate.h"

#include <stdlib.h>
#include <time.h>

#include "server/simulator/battle/party_file.h"
#include "server/simulator/battle/survey.h"
#include "server/simulator/battle/team_search.h"
#include "server/simulator/battle/trial_report.h"

enum {
    SIMULATE_MAX_BATTLES = 100000000,
    NOT_GIVEN = -1,
};

struct request {
    const char *stage;
    const char *party;
    const char *versus;
    const char *enemy_party;
    const char *content;
    int policy;
    int enemy_policy;
    int difficulty;
    int pace;
    int blind;
    int64_t medal;
    int64_t battles;
    int64_t seed;
    int64_t players;
    int64_t survey;
    int64_t careers;
    int64_t teams;
    bool luck;
    bool weaknesses;
    bool json;
};

#define AT(field) offsetof(struct request, field)

static const struct cli_option options[] = {
    {"stage", CLI_TEXT, AT(stage), "ID", .help = "The stage to play, and whose party to bring"},
    {"policy", CLI_CHOICE, AT(policy), "POLICY", "How the party plays", "tactical",
     .choices = battle_policy_words},
    {"battles", CLI_INTEGER, AT(battles), "N", "How many to play; a whole gauntlet is one", "100",
     .min = 1, .max = SIMULATE_MAX_BATTLES},
    {"seed", CLI_INTEGER, AT(seed), "N", "The same seed gives the same battles", "1", .min = 0,
     .max = JSON_MAX_INTEGER},
    {"json", CLI_SWITCH, AT(json), .help = "Print the report as JSON"},
    {"party", CLI_TEXT, AT(party), "FILE", .help = "Bring this party instead of the starters"},
    {"enemy-policy", CLI_CHOICE, AT(enemy_policy), "POLICY", "How the other side plays",
     .choices = battle_policy_words},
    {"players", CLI_INTEGER, AT(players), "N", "Players on a side, each with such a party", "1",
     .min = 1, .max = BATTLE_MAX_SIDE_PLAYERS},
    {"difficulty", CLI_CHOICE, AT(difficulty), "LEVEL", "The stage's difficulty", "normal",
     .choices = difficulty_words},
    {"pace", CLI_CHOICE, AT(pace), "PACE", "The order of turns", "rounds",
     .choices = battle_pace_words},
    {"luck", CLI_SWITCH, AT(luck), .help = "Roll dice; --no-luck does without", .fallback = "yes"},
    {"weaknesses", CLI_SWITCH, AT(weaknesses),
     .help = "Let tactical strike weaknesses; --no-weaknesses forbids it", .fallback = "yes"},
    {"blind", CLI_CHOICE, AT(blind), "RULE", "A rule that master does not know of", "nothing",
     .choices = blindness_words},
    {"medal", CLI_INTEGER, AT(medal), "N", "Have master play for the stage's Nth medal", .min = 1,
     .max = BATTLE_MAX_MEDALS},
    {"versus", CLI_TEXT, AT(versus), "MAP", .help = "Play a mirror match on this versus map"},
    {"enemy-party", CLI_TEXT, AT(enemy_party), "FILE", .help = "With --versus, meet this party"},
    {"survey", CLI_INTEGER, AT(survey), "N", "Rank N random parties, and their forms and jobs",
     .min = 1, .max = SURVEY_MAX_PARTIES},
    {"careers", CLI_INTEGER, AT(careers), "N", "Play N new Golemists up to the end of the stage",
     .min = 1, .max = SIMULATE_MAX_BATTLES},
    {"teams", CLI_INTEGER, AT(teams), "N",
     "With no stage: search N steps for the best ranked teams", .min = 1, .max = SEARCH_MAX_STEPS},
    {"content", CLI_TEXT, AT(content), "DIR", .help = "Lay this folder over the built-in content"},
};

const struct cli_command simulate_command = {
    .name = "golemistd simulate",
    .summary = "Play a stage offline, with the party that a player would have by then.",
    .details = "A party file is an exported Golemist, or forms and jobs to raise through the\n"
               "earlier stages: {\"party\": [{\"form\": \"iron\", \"job\": \"sentinel\"}, ...]}",
    .options = options,
    .option_count = COUNT_OF(options),
};

static double cpu_seconds(void)
{
    return (double)clock() / CLOCKS_PER_SEC;
}

static void print_json(struct json *report)
{
    char *text = json_to_text(report);
    puts(text);
    free(text);
    json_free(report);
}

static bool run_trial(const struct request *request, const struct trial *trial,
                      struct problem *problem)
{
    struct tally tally = {0};
    struct progress progress = {.total = request->battles};
    double start = cpu_seconds();
    bool is_played = true;
    for (int64_t number = 0; is_played && number < request->battles; number++) {
        is_played = trial_play(trial, (uint64_t)request->seed, number, &tally, problem);
        progress_advance(&progress);
    }
    struct trial_outcome outcome = {trial, &tally, (uint64_t)request->seed, cpu_seconds() - start};
    if (is_played && request->json)
        print_json(trial_report_json(&outcome));
    else if (is_played)
        trial_report_text(&outcome, stdout);
    tally_free(&tally);
    return is_played;
}

static bool run_survey(const struct request *request, const struct trial *trial,
                       struct problem *problem)
{
    struct survey survey = {trial, (uint64_t)request->seed, request->battles,
                            .party_count = (int)request->survey};
    bool is_played = survey_run(&survey, problem);
    if (is_played && request->json)
        print_json(survey_report_json(&survey));
    else if (is_played)
        survey_report_text(&survey, stdout);
    free(survey.parties);
    return is_played;
}

static bool run_careers(const struct request *request, const struct trial *trial,
                        struct problem *problem)
{
    struct career_counts counts = {.total = request->careers};
    struct progress progress = {.total = request->careers};
    if (trial->stage->milestone->guild != NULL)
        return problem_set(problem, "--careers needs a stage of the campaign, not a side quest.");
    for (int64_t number = 0; number < request->careers; number++) {
        int battles = 0;
        if (!trial_play_career(trial, (uint64_t)request->seed, number, &battles, problem))
            return false;
        counts.by_battles[battles]++;
        progress_advance(&progress);
    }
    if (request->json)
        print_json(career_report_json(&counts));
    else
        career_report_text(&counts, stdout);
    return true;
}

static bool run_team_search(const struct request *request, struct trial trial,
                            struct problem *problem)
{
    struct golemist *newcomer = golemist_create(&trial.content->catalogue);
    trial.party = trial.rival = newcomer;
    struct team_search search = {.trial = trial,
                                 .seed = (uint64_t)request->seed,
                                 .steps = (int)request->teams,
                                 .battles = request->battles};
    bool is_played = team_search_run(&search, problem);
    if (is_played && request->json)
        print_json(team_report_json(&search));
    else if (is_played)
        team_report_text(&search, stdout);
    golemist_free(newcomer);
    return is_played;
}

static bool run_with_parties(const struct request *request, const struct schemas *schemas,
                             struct trial trial, struct problem *problem)
{
    struct golemist *party =
        party_file_read(schemas, trial.content, trial.stage, request->party, problem);
    struct golemist *rival = NULL;
    if (party != NULL && request->enemy_party != NULL)
        rival = party_file_read(schemas, trial.content, trial.stage, request->enemy_party, problem);
    trial.party = party;
    trial.rival = request->enemy_party != NULL ? rival : party;
    bool is_played = trial.rival != NULL && run_trial(request, &trial, problem);
    golemist_free(rival);
    golemist_free(party);
    return is_played;
}

/* Lists the ids of the stages, or of the versus maps. */
static int refuse_choice(const struct content *content, const char *typed, bool is_map)
{
    struct buffer ids = {0};
    for (int i = 0; i < (is_map ? content->map_count : content->stage_count); i++) {
        if (!is_map || content->maps[i].is_versus)
            buffer_format(&ids, "%s%s", ids.length > 0 ? ", " : "",
                          is_map ? content->maps[i].id : content->stages[i].id);
    }
    char *cause = content_describe_unknown(content, is_map ? "maps" : "stages", typed);
    bool is_other_map = is_map && content_find_map(content, typed) != NULL;
    int code =
        cli_usage_error(&simulate_command, "--%s: %s. Choose from %s.", is_map ? "versus" : "stage",
                        is_other_map ? "that is a campaign map" : cause, buffer_text(&ids));
    free(cause);
    buffer_free(&ids);
    return code;
}

static int run_on_content(const struct request *request, const struct schemas *schemas,
                          const struct content *content)
{
    struct trial trial = {
        .content = content,
        .stage = request->stage != NULL ? content_find_stage(content, request->stage) : NULL,
        .versus = request->versus != NULL ? content_find_map(content, request->versus) : NULL,
        .players = (int)request->players,
        .style = {(enum battle_policy)request->policy, .shuns_weaknesses = !request->weaknesses,
                  .blind_to = (enum blindness)request->blind},
        .medal = (int)request->medal,
        .has_enemy_policy = request->enemy_policy != NOT_GIVEN,
        .difficulty = (enum difficulty)request->difficulty,
        .pace = (enum battle_pace)request->pace,
        .no_luck = !request->luck,
    };
    if (trial.has_enemy_policy)
        trial.enemy_policy = (enum battle_policy)request->enemy_policy;
    if (request->stage != NULL && trial.stage == NULL)
        return refuse_choice(content, request->stage, false);
    if (trial.stage != NULL && trial.medal > trial.stage->medal_count)
        return cli_usage_error(&simulate_command, "--medal: the stage has %d.",
                               trial.stage->medal_count);
    if (request->versus != NULL && (trial.versus == NULL || !trial.versus->is_versus))
        return refuse_choice(content, request->versus, true);

    struct problem problem;
    bool is_played = false;
    if (trial.stage == NULL)
        is_played = run_team_search(request, trial, &problem);
    else if (request->survey > 0)
        is_played = run_survey(request, &trial, &problem);
    else if (request->careers > 0)
        is_played = run_careers(request, &trial, &problem);
    else
        is_played = run_with_parties(request, schemas, trial, &problem);
    if (!is_played)
        return cli_failure(&simulate_command, "%s", problem.text);
    if (fflush(stdout) != 0 || ferror(stdout))
        return cli_failure(&simulate_command, "The report could not be written.");
    return CLI_EXIT_SUCCESS;
}

static int run(const struct request *request)
{
    if ((request->stage != NULL) == (request->teams > 0))
        return cli_usage_error(&simulate_command, "Either --stage or --teams is required.");
    if (request->enemy_party != NULL && request->versus == NULL)
        return cli_usage_error(&simulate_command, "--enemy-party needs --versus.");
    bool has_party = request->party != NULL || request->versus != NULL;
    if (has_party + (request->survey > 0) + (request->careers > 0) + (request->teams > 0) > 1)
        return cli_usage_error(
            &simulate_command,
            "--survey, --careers and --teams bring their own parties, so each goes "
            "without the others, --party and --versus.");
    if (!request->weaknesses && request->policy != POLICY_TACTICAL)
        return cli_usage_error(&simulate_command, "--no-weaknesses needs --policy tactical.");
    if ((request->blind != BLIND_TO_NOTHING || request->medal > 0) &&
        request->policy != POLICY_MASTER)
        return cli_usage_error(&simulate_command, "--blind and --medal need --policy master.");

    struct schemas *schemas = schemas_load();
    struct buffer faults = {0};
    const struct content *content = content_load(schemas, request->content, &faults);
    fputs(buffer_text(&faults), stderr);
    int code = content != NULL ? run_on_content(request, schemas, content)
                               : cli_failure(&simulate_command, "The content has faults.");
    content_release(content);
    buffer_free(&faults);
    schemas_free(schemas);
    return code;
}

int simulate_main(int argc, char **argv)
{
    struct request request = {.enemy_policy = NOT_GIVEN};
    struct cli_result arguments;
    if (!cli_parse(&simulate_command, argc, argv, &request, &arguments))
        return arguments.exit_code;
    int code = run(&request);
    cli_result_free(&arguments);
    return code;
}
