/* Reads the party that a designer wants to try. */
#include "server/simulator/battle/party_file.h"

#include <stdlib.h>
#include <string.h>

#include "common/codec/golemist/stored.h"

bool party_has_career(const struct golemist *golemist, int place, struct career career)
{
    if (place >= golemist->party_count)
        return false;
    const struct golem *golem = golemist_find_golem(golemist, golemist->party[place]);
    return strcmp(golem->form, career.form->id) == 0 &&
           (career.goal == NULL || strcmp(golem->job, career.goal->id) == 0);
}

static bool refuse_unknown(const struct content *content, const char *section, const char *id,
                           struct problem *problem)
{
    char *cause = content_describe_unknown(content, section, id);
    problem_describe(problem, "%s.", cause);
    free(cause);
    return false;
}

static bool read_career(const struct content *content, const struct json *json,
                        struct career *career, struct problem *problem)
{
    const char *form = json_get_string(json, "form", "");
    const char *job = json_get_string(json, "job", NULL);
    career->form = catalogue_find_form(&content->catalogue, form);
    career->goal = job != NULL ? catalogue_find_job(&content->catalogue, job) : NULL;
    if (career->form == NULL)
        return refuse_unknown(content, "forms", form, problem);
    return job == NULL || career->goal != NULL || refuse_unknown(content, "jobs", job, problem);
}

static struct golemist *raise_party(const struct content *content, const struct stage *stage,
                                    const struct json *list, struct problem *problem)
{
    struct career careers[GOLEMIST_MAX_PARTY];
    int count = 0;
    if ((int)json_count(list) > content->catalogue.party_size) {
        problem_describe(problem, "A party has at most %d golems.", content->catalogue.party_size);
        return NULL;
    }
    JSON_EACH (json, list)
        if (!read_career(content, json, &careers[count++], problem))
            return NULL;
    struct golemist *golemist = progression_before(content, stage, careers, count);
    for (int place = 0; place < count; place++) {
        const struct career *career = &careers[place];
        if (party_has_career(golemist, place, *career))
            continue;
        problem_describe(problem, "party[%d]: No player could have that %s%s%s before %s.", place,
                         career->form->name, career->goal != NULL ? " as " : "",
                         career->goal != NULL ? career->goal->name : "", stage->name);
        golemist_free(golemist);
        return NULL;
    }
    return golemist;
}

struct golemist *party_file_read(const struct schemas *schemas, const struct content *content,
                                 const struct stage *stage, const char *path,
                                 struct problem *problem)
{
    if (path == NULL)
        return progression_before(content, stage, NULL, 0);
    struct json *document = json_parse_file(path, GOLEMIST_EXPORT_MAX_BYTES, problem);
    if (document == NULL)
        return NULL;

    struct golemist *golemist = NULL;
    if (json_get(document, "format") != NULL)
        golemist = golemist_from_export(schemas, &content->catalogue, document, problem);
    else if (schema_require(schemas, "party_file", document, problem))
        golemist = raise_party(content, stage, json_get(document, "party"), problem);
    json_free(document);
    if (golemist == NULL)
        problem_describe(problem, "%s: %s", path, problem->text);
    return golemist;
}
