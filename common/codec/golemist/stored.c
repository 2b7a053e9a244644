/* Writes and reads a Golemist's stored form and its export. Whatever is read keeps every limit and
 * invariant of `struct golemist`, however damaged the input. */
#include "common/codec/golemist/stored.h"

#include <string.h>

#include "common/codec/golemist/shapes.h"
#include "common/rules/workshop/audit.h"
#include "common/schema/schema.h"

/* A golem's jobs. The golem keeps one list of all that it has learned, while JSON has each lesson
 * under the job that paid for it. */

struct stored_job {
    struct job_record record;
    struct learned *lessons[LESSON_KIND_COUNT];
    int counts[LESSON_KIND_COUNT];
};

struct stored_jobs {
    struct stored_job *jobs;
    int count;
};

static const struct field lesson_fields[] = {
    {FIELD(learned, id), NOT_EMPTY},
    {FIELD(learned, jp_paid), RANGE(0, JOB_MAX_JP)},
    FIELDS_END,
};

#define LESSONS(kind, key) \
    LIST(stored_job, lessons[kind], counts[kind]), KEY(key), AS_MAP_OF_VALUES(lesson_fields)

static const struct field job_fields[] = {
    {FIELD(stored_job, record.id), NOT_EMPTY},
    {FIELD(stored_job, record.jp_earned), KEY("jp_earned"), RANGE(0, JOB_MAX_JP)},
    {LESSONS(LESSON_ABILITY, "abilities"), OPTIONAL},
    {LESSONS(LESSON_BOOST, "boosts"), OPTIONAL},
    {LESSONS(LESSON_SKILL, "skills"), SPARSE},
    FIELDS_END,
};

static const struct field jobs_field = {LIST(stored_jobs, jobs, count),
                                        AS_MAP_OF_OBJECTS(job_fields), AT_MOST(GOLEM_MAX_JOBS)};

static bool add_lessons(struct reader *reader, struct golem *golem, const struct learned *lessons,
                        int count, enum lesson_kind kind)
{
    for (int i = 0; i < count; i++) {
        struct learned learned = lessons[i];
        learned.job = (uint8_t)golem->job_count;
        learned.kind = (uint8_t)kind;
        if (golem_knows(golem, learned.id))
            return reader_fail(reader, "has '%s' twice", learned.id);
        if (golem->learned_count == GOLEM_MAX_LESSONS)
            return reader_fail(reader, "must have at most %d lessons", GOLEM_MAX_LESSONS);
        REGION_APPEND(reader->region, golem->learned, golem->learned_count, learned);
    }
    return true;
}

static bool read_jobs(struct reader *reader, const struct json *json, void *value)
{
    struct golem *golem = value;
    struct stored_jobs stored = {0};
    if (!field_read(reader, &jobs_field, json, &stored))
        return false;
    for (int i = 0; i < stored.count; i++) {
        const struct stored_job *job = &stored.jobs[i];
        for (enum lesson_kind kind = 0; kind < LESSON_KIND_COUNT; kind++)
            if (!add_lessons(reader, golem, job->lessons[kind], job->counts[kind], kind))
                return false;
        REGION_APPEND(reader->region, golem->jobs, golem->job_count, job->record);
    }
    return true;
}

static void write_jobs(struct writer *writer, const char *key, const void *value)
{
    const struct golem *golem = value;
    struct region region = {0};
    struct stored_job jobs[GOLEM_MAX_JOBS];
    for (int i = 0; i < golem->job_count; i++)
        jobs[i] = (struct stored_job){.record = golem->jobs[i]};
    for (int i = 0; i < golem->learned_count; i++) {
        struct stored_job *job = &jobs[golem->learned[i].job];
        int kind = golem->learned[i].kind;
        REGION_APPEND(&region, job->lessons[kind], job->counts[kind], golem->learned[i]);
    }
    field_write(writer, key, &jobs_field, &(struct stored_jobs){jobs, golem->job_count});
    region_free(&region);
}

/* Golems, living and in the hall */

static const struct field hundredths_fields[] = {
    {EACH(stats, of, stat_words), RANGE(0, INT16_MAX), SPARSE},
    FIELDS_END,
};

static const struct field errand_fields[] = {
    {FIELD(errand_progress, id), NOT_EMPTY},
    {FIELD(errand_progress, battles), RANGE(0, GOLEM_MAX_AGE)},
    {FIELD(errand_progress, gold), RANGE(0, ERRAND_MAX_YIELD)},
    {FIELD(errand_progress, xp), RANGE(0, ERRAND_MAX_YIELD)},
    {FIELD(errand_progress, jp), RANGE(0, ERRAND_MAX_YIELD)},
    FIELDS_END,
};

static const struct field keepsake_fields[] = {
    {FIELD(keepsake, errand), NOT_EMPTY},
    {FIELD(keepsake, battles), RANGE(1, GOLEM_MAX_AGE)},
    FIELDS_END,
};

static const struct field gear_fields[] = {
    {EACH(golem, gear, gear_slot_words), RANGE(0, GOLEM_MAX_LEVEL)},
    FIELDS_END,
};

static const struct field golem_fields[] = {
    {FIELD(golem, id), RANGE(1, GOLEMIST_MAX_GOLEM_ID)},
    {FIELD(golem, name), NOT_EMPTY},
    {FIELD(golem, form), NOT_EMPTY},
    {FIELD(golem, level), RANGE(1, GOLEM_MAX_LEVEL)},
    {FIELD(golem, xp), RANGE(0, INT32_MAX)},
    {FIELD(golem, battles), RANGE(0, GOLEMIST_MAX_BATTLES)},
    {FIELD(golem, job), NOT_EMPTY},
    {WHOLE("jobs"), AS_CUSTOM(read_jobs, write_jobs), OPTIONAL},
    {WHOLE("gear"), AS_OBJECT(gear_fields)},
    {FULL_ARRAY(golem, rings), NOT_EMPTY, NULLABLE, OPTIONAL},
    {FIELD(golem, age), RANGE(0, GOLEM_MAX_AGE), SPARSE},
    {FIELD(golem, fatigue), RANGE(0, GOLEM_MAX_AGE), SPARSE},
    {FIELD(golem, restorations), RANGE(0, GOLEM_MAX_AGE), SPARSE},
    {FIELD(golem, generation), RANGE(1, GOLEM_MAX_AGE), SPARSE_AT(1)},
    {FIELD(golem, heritage), AS_OBJECT(hundredths_fields), SPARSE},
    {FIELD(golem, heirloom), NOT_EMPTY, SPARSE},
    {FIELD(golem, errand), AS_OBJECT(errand_fields), SPARSE},
    {FIELD(golem, keepsake), AS_OBJECT(keepsake_fields), SPARSE},
    {FIELD(golem, oil), NOT_EMPTY, SPARSE},
    {FIELD(golem, loadout), AS_OBJECT(loadout_fields), SPARSE},
    {LIST(golem, saved, saved_count), KEY("saved_loadouts"), AS_OBJECT(saved_loadout_fields),
     AT_MOST(GOLEM_MAX_SAVED_LOADOUTS), SPARSE},
    FIELDS_END,
};

static const struct field core_fields[] = {
    {FIELD(ancestor, core), KEY("heritage"), AS_OBJECT(hundredths_fields), OPTIONAL},
    {ARRAY(ancestor, abilities, ability_count), NOT_EMPTY, OPTIONAL},
    FIELDS_END,
};

static const struct field hall_fields[] = {
    {INCLUDE(ancestor_fields)},
    {WHOLE("core"), AS_OBJECT(core_fields), PRESENT_IF(ancestor, has_core), OPTIONAL},
    FIELDS_END,
};

/* The Golemist */

static const struct field tag_field = {FIELD(tag, word), NOT_EMPTY};

static bool read_tag(struct reader *reader, const struct json *json, void *tag)
{
    return field_read(reader, &tag_field, json, tag);
}

static void write_tag(struct writer *writer, const char *key, const void *tag)
{
    field_write(writer, key, &tag_field, tag);
}

static const struct field standing_fields[] = {
    {FIELD(guild_standing, guild), NOT_EMPTY},
    {FIELD(guild_standing, points), RANGE(0, GUILD_MAX_STANDING)},
    FIELDS_END,
};

static const struct field golemist_fields[] = {
    {FIELD(golemist, gold), RANGE(0, GOLEMIST_MAX_GOLD)},
    {FIELD(golemist, battles), RANGE(0, GOLEMIST_MAX_BATTLES)},
    {LIST(golemist, tags, tag_count), AS_CUSTOM(read_tag, write_tag), AT_MOST(GOLEMIST_MAX_TAGS),
     OPTIONAL},
    {LIST(golemist, stacks, stack_count), KEY("items"), AS_MAP_OF_VALUES(stack_fields),
     AT_MOST(GOLEMIST_MAX_STACKS), OPTIONAL},
    {ARRAY(golemist, party, party_count), AT_LEAST(1)},
    {FIELD(golemist, last_golem_id), RANGE(1, GOLEMIST_MAX_GOLEM_ID)},
    {LIST(golemist, golems, golem_count), AS_OBJECT(golem_fields), AT_LEAST(1),
     AT_MOST(GOLEMIST_MAX_GOLEMS)},
    {LIST(golemist, standings, standing_count), KEY("guilds"), AS_MAP_OF_VALUES(standing_fields),
     AT_MOST(GOLEMIST_MAX_GUILDS), SPARSE},
    {LIST(golemist, hall, ancestor_count), AS_OBJECT(hall_fields), AT_MOST(GOLEMIST_MAX_ANCESTORS),
     SPARSE},
    {POINTER(golemist, team), AS_OBJECT(team_fields), OPTIONAL},
    FIELDS_END,
};

static bool check_golems(const struct golemist *golemist, struct problem *problem)
{
    for (int i = 0; i < golemist->golem_count + golemist->ancestor_count; i++) {
        bool is_living = i < golemist->golem_count;
        int id = is_living ? golemist->golems[i].id : golemist->hall[i - golemist->golem_count].id;
        if (id > golemist->last_golem_id)
            return problem_set(problem, "A golem's 'id' is %d, which is above 'last_golem_id'.",
                               id);
        if (is_living && golemist_find_golem(golemist, id) != &golemist->golems[i])
            return problem_set(problem, "Two golems have the id %d.", id);
    }
    return true;
}

static bool check_party(const struct golemist *golemist, struct problem *problem)
{
    for (int place = 0; place < golemist->party_count; place++) {
        const struct golem *golem = golemist_find_golem(golemist, golemist->party[place]);
        if (!golem || golemist_party_place(golemist, golem->id) != place)
            return problem_set(problem, "'party' must hold ids of the golems, each once.");
        if (golem->errand.id[0])
            return problem_set(problem, "%s cannot be both in the party and on an errand.",
                               golem->name);
    }
    return true;
}

static bool check_tags(const struct golemist *golemist, struct problem *problem)
{
    for (struct golemist earlier = {.tags = golemist->tags};
         earlier.tag_count < golemist->tag_count; earlier.tag_count++) {
        const char *tag = golemist->tags[earlier.tag_count].word;
        if (golemist_has_tag(&earlier, tag))
            return problem_set(problem, "'tags' has '%s' twice.", tag);
    }
    return true;
}

static bool check_version(const struct json *document, struct problem *problem)
{
    int version = json_get_int(document, "version", 0);
    if (version > GOLEMIST_FORMAT_VERSION)
        return problem_set(problem,
                           "This Golemist was saved by a newer release, in version %d of the "
                           "format. This release reads up to version %d.",
                           version, GOLEMIST_FORMAT_VERSION);
    return version >= 1 || problem_set(problem, "'version' must be a whole number from 1 up.");
}

struct golemist *golemist_from_stored(const struct json *stored, struct problem *problem)
{
    struct region region = {0};
    struct golemist read = {0};
    bool is_sound = check_version(stored, problem) &&
                    fields_decode(golemist_fields, stored, &read, &region, problem) &&
                    check_golems(&read, problem) && check_party(&read, problem) &&
                    check_tags(&read, problem);
    struct golemist *golemist = is_sound ? golemist_copy(&read) : NULL;
    region_free(&region);
    return golemist;
}

char *golemist_to_stored(const struct golemist *golemist)
{
    struct json_pen pen = json_pen_for_text();
    json_open_object(&pen, NULL);
    json_put_integer(&pen, "version", GOLEMIST_FORMAT_VERSION);
    fields_write(&(struct writer){.pen = &pen}, golemist_fields, golemist);
    json_close_object(&pen);
    return buffer_take(&pen.text);
}

/* Exports */

struct json *golemist_to_export(const struct golemist *golemist, const char *name)
{
    struct json *document = json_new_object();
    json_add_string(document, "format", GOLEMIST_EXPORT_FORMAT);
    json_add_integer(document, "version", GOLEMIST_FORMAT_VERSION);
    json_add_string(document, "name", name);
    fields_add(document, golemist_fields, golemist);
    return document;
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
        struct golem *golem = &golemist->golems[i];
        if (!normalise_name(golem->name, golem->id, problem))
            return false;
        for (int saved = 0; saved < golem->saved_count; saved++)
            if (!normalise_name(golem->saved[saved].name, golem->id, problem))
                return false;
    }
    for (int i = 0; i < golemist->ancestor_count; i++)
        if (!normalise_name(golemist->hall[i].name, golemist->hall[i].id, problem))
            return false;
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
