/* Reads a Golemist from its stored form or an export. Whatever comes out keeps every limit and
 * invariant of `struct golemist`, however damaged the input. */
#include "common/codec/golemist/stored.h"

#include <string.h>

#include "common/base/memory.h"
#include "common/codec/golemist/long_game_stored.h"
#include "common/rules/workshop/audit.h"
#include "common/schema/schema.h"

bool stored_number(const struct json *value, const char *what, int least, int most, int *number,
                   struct problem *problem)
{
    int64_t read = json_integer(value, INT64_MIN);
    if (read < least || read > most)
        return problem_set(problem, "'%s' must be a whole number from %d to %d.", what, least,
                           most);
    *number = (int)read;
    return true;
}

bool stored_member(const struct json *object, const char *key, int least, int most, int *number,
                   struct problem *problem)
{
    return stored_number(json_get(object, key), key, least, most, number, problem);
}

bool stored_word(const char *text, const char *what, char *word, size_t size,
                 struct problem *problem)
{
    if (!text || !text[0] || !text_copy(word, size, text))
        return problem_set(problem, "'%s' must be text of 1 to %zu bytes.", what, size - 1);
    return true;
}

static bool read_lessons(const struct json *lessons, bool boosts, const char *job_id,
                         struct golem *golem, struct problem *problem)
{
    JSON_EACH (lesson, lessons) {
        char id[WORKSHOP_ID_SIZE];
        int jp_paid = 0;
        if (!stored_word(json_key(lesson), "lesson", id, sizeof id, problem) ||
            !stored_number(lesson, id, 0, JOB_MAX_JP, &jp_paid, problem))
            return false;
        if (golem_knows(golem, id))
            return problem_set(problem, "%s has learned '%s' twice.", golem->name, id);
        if (!golem_add_learned(golem, job_id, id, boosts, jp_paid))
            return problem_set(problem, "A golem learns at most %d things.", GOLEM_MAX_LESSONS);
    }
    return true;
}

static bool read_job(const struct json *stored, struct golem *golem, struct problem *problem)
{
    char id[WORKSHOP_ID_SIZE];
    if (!stored_word(json_key(stored), "jobs", id, sizeof id, problem))
        return false;
    struct job_record *record = golem_job_record(golem, id);
    if (!record)
        return problem_set(problem, "A golem has at most %d jobs.", GOLEM_MAX_JOBS);
    return stored_member(stored, "jp_earned", 0, JOB_MAX_JP, &record->jp_earned, problem) &&
           read_lessons(json_get(stored, "abilities"), false, id, golem, problem) &&
           read_lessons(json_get(stored, "boosts"), true, id, golem, problem);
}

static bool read_equipment(const struct json *stored, struct golem *golem, struct problem *problem)
{
    for (int slot = 0; slot < GEAR_SLOT_COUNT; slot++) {
        if (!stored_member(json_get(stored, "gear"), gear_slot_words[slot], 0, GOLEM_MAX_LEVEL,
                           &golem->gear[slot], problem))
            return false;
    }
    for (size_t slot = 0; slot < GOLEM_RING_SLOTS; slot++) {
        const char *ring = json_string(json_at(json_get(stored, "rings"), slot), NULL);
        if (ring && !stored_word(ring, "rings", golem->rings[slot], WORKSHOP_ID_SIZE, problem))
            return false;
    }
    return true;
}

static bool read_golem(const struct json *stored, struct golemist *golemist,
                       struct problem *problem)
{
    int id = 0;
    if (!stored_member(stored, "id", 1, golemist->last_golem_id, &id, problem))
        return false;
    if (golemist_find_golem(golemist, id))
        return problem_set(problem, "Two golems have the id %d.", id);
    struct golem *golem = golemist_append_golem(golemist);
    golem->id = id;
    const char *name = json_get_string(stored, "name", NULL);
    const char *form = json_get_string(stored, "form", NULL);
    const char *job = json_get_string(stored, "job", NULL);
    if (!stored_word(name, "name", golem->name, sizeof golem->name, problem) ||
        !stored_word(form, "form", golem->form, sizeof golem->form, problem) ||
        !stored_word(job, "job", golem->job, sizeof golem->job, problem) ||
        !stored_member(stored, "level", 1, GOLEM_MAX_LEVEL, &golem->level, problem) ||
        !stored_member(stored, "xp", 0, INT32_MAX, &golem->xp, problem) ||
        !stored_member(stored, "battles", 0, GOLEMIST_MAX_BATTLES, &golem->battles, problem))
        return false;
    JSON_EACH (record, json_get(stored, "jobs")) {
        if (!read_job(record, golem, problem))
            return false;
    }
    return read_equipment(stored, golem, problem) && golem_read_life(stored, golem, problem);
}

static bool read_golems(const struct json *golems, struct golemist *golemist,
                        struct problem *problem)
{
    if (json_count(golems) < 1 || json_count(golems) > GOLEMIST_MAX_GOLEMS)
        return problem_set(problem, "A Golemist has 1 to %d golems.", GOLEMIST_MAX_GOLEMS);
    JSON_EACH (golem, golems) {
        if (!read_golem(golem, golemist, problem))
            return false;
    }
    return true;
}

static bool read_party(const struct json *party, struct golemist *golemist, struct problem *problem)
{
    if (json_count(party) < 1 || json_count(party) > GOLEMIST_MAX_PARTY)
        return problem_set(problem, "A party has 1 to %d golems.", GOLEMIST_MAX_PARTY);
    JSON_EACH (member, party) {
        const struct golem *golem = golemist_find_golem(golemist, json_integer(member, 0));
        if (!golem || golemist_party_place(golemist, golem->id) >= 0)
            return problem_set(problem, "'party' must hold ids of the golems, each once.");
        golemist->party[golemist->party_count++] = golem->id;
    }
    return true;
}

static bool read_tags(const struct json *tags, struct golemist *golemist, struct problem *problem)
{
    JSON_EACH (value, tags) {
        struct tag tag;
        if (!stored_word(json_string(value, NULL), "tags", tag.word, sizeof tag.word, problem))
            return false;
        if (!golemist_add_tag(golemist, tag.word))
            return problem_set(problem, "'tags' must hold at most %d tags, each once.",
                               GOLEMIST_MAX_TAGS);
    }
    return true;
}

static bool read_items(const struct json *items, struct golemist *golemist, struct problem *problem)
{
    JSON_EACH (item, items) {
        struct stack stack;
        if (!stored_word(json_key(item), "items", stack.id, sizeof stack.id, problem) ||
            !stored_number(item, stack.id, 1, STACK_MAX_COUNT, &stack.count, problem))
            return false;
        if (!golemist_set_held(golemist, stack.id, stack.count))
            return problem_set(problem, "A bag holds at most %d kinds of item.",
                               GOLEMIST_MAX_STACKS);
    }
    return true;
}

static bool check_version(const struct json *document, struct problem *problem)
{
    int version = 0;
    if (!stored_member(document, "version", 1, INT32_MAX, &version, problem))
        return false;
    if (version > GOLEMIST_FORMAT_VERSION)
        return problem_set(problem,
                           "This Golemist was saved by a newer release, in version %d of the "
                           "format. This release reads up to version %d.",
                           version, GOLEMIST_FORMAT_VERSION);
    return true;
}

struct golemist *golemist_from_stored(const struct json *stored, struct problem *problem)
{
    struct golemist *golemist = memory_allocate(sizeof *golemist);
    if (check_version(stored, problem) &&
        stored_member(stored, "gold", 0, GOLEMIST_MAX_GOLD, &golemist->gold, problem) &&
        stored_member(stored, "battles", 0, GOLEMIST_MAX_BATTLES, &golemist->battles, problem) &&
        stored_member(stored, "last_golem_id", 1, GOLEMIST_MAX_GOLEM_ID, &golemist->last_golem_id,
                      problem) &&
        read_tags(json_get(stored, "tags"), golemist, problem) &&
        read_items(json_get(stored, "items"), golemist, problem) &&
        read_golems(json_get(stored, "golems"), golemist, problem) &&
        read_party(json_get(stored, "party"), golemist, problem) &&
        golemist_read_legacy(stored, golemist, problem))
        return golemist;
    golemist_free(golemist);
    return NULL;
}

bool golemist_is_export(const struct json *document)
{
    return strcmp(json_get_string(document, "format", ""), GOLEMIST_EXPORT_FORMAT) == 0;
}

static bool check_export(const struct schemas *schemas, const struct json *document,
                         struct problem *problem)
{
    if (!golemist_is_export(document))
        return problem_set(problem, "This is not an exported Golemist: its 'format' is not \"%s\".",
                           GOLEMIST_EXPORT_FORMAT);
    return check_version(document, problem) &&
           schema_require(schemas, "golemist_export", document, problem);
}

static bool normalise_name(char name[NAME_SIZE], int golem_id, struct problem *problem)
{
    char normal[NAME_SIZE];
    struct problem fault;
    if (!text_normalise_name(name, normal, &fault))
        return problem_set(problem, "Golem %d: %s", golem_id, fault.text);
    text_copy(name, NAME_SIZE, normal);
    return true;
}

static bool normalise_names(struct golemist *golemist, struct problem *problem)
{
    for (int i = 0; i < golemist->golem_count; i++) {
        if (!normalise_name(golemist->golems[i].name, golemist->golems[i].id, problem))
            return false;
    }
    for (int i = 0; i < golemist->ancestor_count; i++) {
        if (!normalise_name(golemist->hall[i].name, golemist->hall[i].id, problem))
            return false;
    }
    return true;
}

struct golemist *golemist_from_export(const struct schemas *schemas,
                                      const struct catalogue *catalogue,
                                      const struct json *document, struct problem *problem)
{
    if (!check_export(schemas, document, problem))
        return NULL;
    struct golemist *golemist = golemist_from_stored(document, problem);
    if (golemist && normalise_names(golemist, problem) &&
        golemist_audit(catalogue, golemist, problem))
        return golemist;
    golemist_free(golemist);
    return NULL;
}
