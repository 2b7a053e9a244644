/* Draws parties, ranks them by simulation, and sums up each form and job. */
#include "server/simulator/battle/survey.h"

#include <inttypes.h>
#include <stdlib.h>

#include "common/base/memory.h"
#include "common/rules/battle/dice.h"
#include "server/simulator/battle/party_file.h"
#include "server/simulator/battle/trial_report.h"

enum {
    SURVEY_MAX_DRAWS = 100 /* for one party */
};

/* Every pair of a form and a job that could be in the party by then. The caller frees it. */
static struct career *list_careers(const struct trial *trial, int *count)
{
    const struct catalogue *catalogue = &trial->content->catalogue;
    struct career *careers = memory_allocate_array(
        (size_t)catalogue->form_count * (size_t)catalogue->job_count, sizeof *careers);
    for (int form = 0; form < catalogue->form_count; form++) {
        for (int job = 0; job < catalogue->job_count; job++) {
            /* In a whole party, since a golem alone earns less gold to buy its form with. */
            struct career party[GOLEMIST_MAX_PARTY] = {
                {&catalogue->forms[form], &catalogue->jobs[job]}};
            for (int place = 1; place < catalogue->party_size; place++)
                party[place].form = catalogue->starters[0].form;
            struct golemist *golemist =
                progression_before(trial->content, trial->stage, party, catalogue->party_size);
            if (party_has_career(golemist, 0, party[0]))
                careers[(*count)++] = party[0];
            golemist_free(golemist);
        }
    }
    return careers;
}

/* Draws careers until they can all be had together: two costly forms may not be. */
static struct golemist *draw_party(const struct trial *trial, const struct career *careers,
                                   int career_count, struct dice dice, struct career *party)
{
    int size = trial->content->catalogue.party_size;
    for (int draw = 0; career_count > 0 && draw < SURVEY_MAX_DRAWS; draw++) {
        for (int place = 0; place < size; place++)
            party[place] = careers[dice.roll(dice.context, ROLL_HIT, career_count)];
        struct golemist *golemist = progression_before(trial->content, trial->stage, party, size);
        bool is_whole = true;
        for (int place = 0; place < size; place++)
            is_whole &= party_has_career(golemist, place, party[place]);
        if (is_whole)
            return golemist;
        golemist_free(golemist);
    }
    return NULL;
}

static bool play_party(const struct survey *survey, const struct golemist *golemist,
                       struct surveyed_party *party, struct problem *problem)
{
    struct trial trial = *survey->trial;
    trial.party = golemist;
    struct tally tally = {0};
    bool is_played = true;
    for (int64_t number = 0; is_played && number < survey->battles; number++)
        is_played = trial_play(&trial, survey->seed, number, &tally, problem);
    party->win_rate = tally_win_rate(&tally);
    party->mean_rounds = tally_mean_rounds(&tally);
    tally_free(&tally);
    return is_played;
}

static int compare_parties(const void *left, const void *right)
{
    const struct surveyed_party *one = left;
    const struct surveyed_party *other = right;
    if (one->win_rate != other->win_rate)
        return one->win_rate > other->win_rate ? -1 : 1;
    if (one->mean_rounds != other->mean_rounds)
        return one->mean_rounds < other->mean_rounds ? -1 : 1;
    return one->number - other->number;
}

bool survey_run(struct survey *survey, struct problem *problem)
{
    int career_count = 0;
    struct career *careers = list_careers(survey->trial, &career_count);
    survey->parties = memory_allocate_array((size_t)survey->party_count, sizeof *survey->parties);
    uint64_t seed = survey->seed;
    struct dice dice = dice_seeded(&seed);
    struct progress progress = {.total = survey->party_count};

    bool is_played = true;
    for (int i = 0; is_played && i < survey->party_count; i++) {
        struct surveyed_party *party = &survey->parties[i];
        party->number = i;
        struct golemist *golemist =
            draw_party(survey->trial, careers, career_count, dice, party->careers);
        is_played = golemist != NULL ? play_party(survey, golemist, party, problem)
                                     : problem_set(problem, "No party can be raised by then.");
        golemist_free(golemist);
        progress_advance(&progress);
    }
    free(careers);
    qsort(survey->parties, (size_t)survey->party_count, sizeof *survey->parties, compare_parties);
    return is_played;
}

/* How the parties that have a form, or a job, did. */
struct standing {
    const char *id;
    int parties;
    int in_best; /* of the SURVEY_BEST_PARTIES best */
    double best_win_rate;
    double mean_win_rate;
};

/* Of the forms and then the jobs, by one index. */
static struct standing find_standing(const struct survey *survey, int index)
{
    const struct catalogue *catalogue = &survey->trial->content->catalogue;
    const struct form *form = index < catalogue->form_count ? &catalogue->forms[index] : NULL;
    const struct job *job = form == NULL ? &catalogue->jobs[index - catalogue->form_count] : NULL;
    struct standing standing = {.id = form != NULL ? form->id : job->id};
    double sum = 0;
    for (int rank = 0; rank < survey->party_count; rank++) {
        const struct surveyed_party *party = &survey->parties[rank];
        bool has_it = false;
        for (int place = 0; place < catalogue->party_size; place++)
            has_it |= party->careers[place].form == form || party->careers[place].goal == job;
        if (!has_it)
            continue;
        if (standing.parties++ == 0)
            standing.best_win_rate = party->win_rate;
        standing.in_best += rank < SURVEY_BEST_PARTIES;
        sum += party->win_rate;
    }
    standing.mean_win_rate = standing.parties > 0 ? sum / standing.parties : 0;
    return standing;
}

void survey_report_text(const struct survey *survey, FILE *stream)
{
    const struct catalogue *catalogue = &survey->trial->content->catalogue;
    fprintf(stream, "%s: %d parties, %" PRId64 " battles each, seed %" PRIu64 "\n\n",
            survey->trial->stage->name, survey->party_count, survey->battles, survey->seed);
    fprintf(stream, "Wins  Rounds  The best parties\n");
    for (int rank = 0; rank < survey->party_count && rank < SURVEY_BEST_PARTIES; rank++) {
        const struct surveyed_party *party = &survey->parties[rank];
        fprintf(stream, "%3.0f%%  %6.1f", 100 * party->win_rate, party->mean_rounds);
        for (int place = 0; place < catalogue->party_size; place++)
            fprintf(stream, "%s%s %s", place == 0 ? "  " : ", ", party->careers[place].form->id,
                    party->careers[place].goal->id);
        fputc('\n', stream);
    }
    for (int index = 0; index < catalogue->form_count + catalogue->job_count; index++) {
        if (index == 0 || index == catalogue->form_count)
            fprintf(stream, "\n%-14s Parties  Among the best  Best wins  Mean wins\n",
                    index == 0 ? "Form" : "Job");
        struct standing standing = find_standing(survey, index);
        if (standing.parties > 0)
            fprintf(stream, "%-14s %7d  %14d  %8.0f%%  %8.0f%%\n", standing.id, standing.parties,
                    standing.in_best, 100 * standing.best_win_rate, 100 * standing.mean_win_rate);
    }
}

static struct json *encode_party(const struct surveyed_party *party, int size)
{
    struct json *json = json_new_object();
    struct json *careers = json_add_array(json, "party");
    for (int place = 0; place < size; place++) {
        struct json *career = json_add_object(careers, NULL);
        json_add_string(career, "form", party->careers[place].form->id);
        json_add_string(career, "job", party->careers[place].goal->id);
    }
    json_add_number(json, "win_rate", party->win_rate);
    json_add_number(json, "mean_rounds", party->mean_rounds);
    return json;
}

struct json *survey_report_json(const struct survey *survey)
{
    const struct catalogue *catalogue = &survey->trial->content->catalogue;
    struct json *report = json_new_object();
    json_add_string(report, "stage", survey->trial->stage->id);
    json_add_integer(report, "battles", survey->battles);
    json_add_integer(report, "seed", (int64_t)survey->seed);
    struct json *forms = json_add_array(report, "forms");
    struct json *jobs = json_add_array(report, "jobs");
    for (int index = 0; index < catalogue->form_count + catalogue->job_count; index++) {
        struct standing standing = find_standing(survey, index);
        struct json *row = json_add_object(index < catalogue->form_count ? forms : jobs, NULL);
        json_add_string(row, "id", standing.id);
        json_add_integer(row, "parties", standing.parties);
        json_add_integer(row, "among_best", standing.in_best);
        json_add_number(row, "best_win_rate", standing.best_win_rate);
        json_add_number(row, "mean_win_rate", standing.mean_win_rate);
    }
    struct json *parties = json_add_array(report, "parties");
    for (int rank = 0; rank < survey->party_count; rank++)
        json_add(parties, NULL, encode_party(&survey->parties[rank], catalogue->party_size));
    return report;
}
