#include "server/editor/trying.h"

#include <string.h>

#include "common/codec/golemist/stored.h"
#include "common/lineup/progression.h"
#include "common/rules/workshop/campaign.h"
#include "common/rules/workshop/tags.h"
#include "server/simulator/battle/trial_report.h"

enum {
    FITTING_LEVELS = 2 /* that a party may be above its stage's */
};

static const struct stage *stage_of(const struct content *content, const struct json *request,
                                    struct problem *problem)
{
    const struct stage *stage = content_find_stage(content, json_get_string(request, "stage", ""));
    if (stage == NULL)
        problem_describe(problem, "There is no such stage.");
    return stage;
}

/* A new stage opens after the last, whatever its level. So the party that comes to it may be far
 * too strong, and then `arrival_level` gets its level and one that fits stands in. */
static struct golemist *choose_party(const struct content *content, const struct stage *stage,
                                     const struct json *request, int *arrival_level)
{
    struct golemist *party = progression_before(content, stage, NULL, 0);
    int level = golemist_find_golem(party, party->party[0])->level;
    *arrival_level = level > stage->level + FITTING_LEVELS ? level : 0;
    if (*arrival_level == 0 && json_get(request, "level") == NULL)
        return party;
    golemist_free(party);
    return progression_at_level(content, json_get_int(request, "level", stage->level));
}

struct json *trying_party(const struct content *content, const struct json *request)
{
    const struct stage *stage = stage_of(content, request, NULL);
    if (stage == NULL)
        return json_new_null();
    int arrival_level;
    struct golemist *party = choose_party(content, stage, request, &arrival_level);
    struct json *description = json_new_object();
    if (arrival_level > 0)
        json_add_integer(description, "arrival_level", arrival_level);
    struct json *golems = json_add_array(description, "golems");
    for (int place = 0; place < party->party_count; place++) {
        const struct golem *golem = golemist_find_golem(party, party->party[place]);
        struct json *row = json_add_object(golems, NULL);
        json_add_string(row, "form", golem->form);
        json_add_string(row, "job", golem->job);
        json_add_integer(row, "level", golem->level);
    }
    golemist_free(party);
    return description;
}

/* The schema has made sure that the word is among them. */
static unsigned index_of(const char *const *words, const char *word)
{
    unsigned index = 0;
    while (strcmp(words[index], word) != 0)
        index++;
    return index;
}

struct json *trying_simulate(const struct content *content, const struct json *request,
                             struct problem *problem)
{
    struct trial trial = {
        .content = content,
        .stage = stage_of(content, request, problem),
        .players = 1,
        .style.policy =
            index_of(battle_policy_words, json_get_string(request, "policy", "tactical")),
        .difficulty = index_of(difficulty_words, json_get_string(request, "difficulty", "normal")),
    };
    if (trial.stage == NULL)
        return NULL;
    struct golemist *party = choose_party(content, trial.stage, request, &(int){0});
    trial.party = trial.rival = party;

    struct tally tally = {0};
    struct trial_outcome outcome = {.trial = &trial, .tally = &tally, .seed = 1};
    bool is_played = true;
    for (int64_t number = 0; is_played && number < json_get_integer(request, "battles", 1);
         number++)
        is_played = trial_play(&trial, outcome.seed, number, &tally, problem);
    struct json *report = is_played ? trial_report_json(&outcome) : NULL;
    tally_free(&tally);
    golemist_free(party);
    return report;
}

char *trying_play(struct playtest *playtest, const struct content *content,
                  const struct json *files, const struct json *request, struct problem *problem)
{
    const struct stage *stage = stage_of(content, request, problem);
    if (stage == NULL)
        return NULL;
    struct golemist *party = choose_party(content, stage, request, &(int){0});
    /* A stage that has been won is open, whatever it requires. */
    if (!campaign_is_open(&content->catalogue, party, stage->milestone))
        golemist_add_tag(party, tag_for_cleared_stage(stage->milestone->id).word);
    struct json *export = golemist_to_export(party, PLAYTEST_PLAYER);
    struct playtest_plan plan = {files, export, stage->milestone->id,
                                 json_get_string(request, "difficulty", "normal")};
    char *link = playtest_start(playtest, &plan, problem);
    json_free(export);
    golemist_free(party);
    return link;
}
