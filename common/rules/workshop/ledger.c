/* A golem's ledger: the JP that each job earned, and the lessons that it paid for. */
#include <string.h>

#include "common/rules/workshop/golemist.h"
#include "common/rules/workshop/list.h"

bool golem_knows(const struct golem *golem, const char *id)
{
    for (int i = 0; i < golem->learned_count; i++)
        if (strcmp(golem->learned[i].id, id) == 0)
            return true;
    return false;
}

static int find_job(const struct golem *golem, const char *job_id)
{
    for (int i = 0; i < golem->job_count; i++)
        if (strcmp(golem->jobs[i].id, job_id) == 0)
            return i;
    return -1;
}

int golem_jp_earned(const struct golem *golem, const char *job_id)
{
    int job = find_job(golem, job_id);
    return job < 0 ? 0 : golem->jobs[job].jp_earned;
}

int golem_jp_left(const struct golem *golem, const char *job_id)
{
    int job = find_job(golem, job_id);
    if (job < 0)
        return 0;
    int left = golem->jobs[job].jp_earned;
    for (int i = 0; i < golem->learned_count; i++)
        if (golem->learned[i].job == job)
            left -= golem->learned[i].jp_paid;
    return left;
}

struct job_record *golem_job_record(struct golem *golem, const char *job_id)
{
    int job = find_job(golem, job_id);
    if (job < 0) {
        if (golem->job_count == GOLEM_MAX_JOBS)
            return NULL;
        job = golem->job_count;
        golem->jobs = list_grow(golem->jobs, &golem->job_count, sizeof(struct job_record));
        text_copy(golem->jobs[job].id, WORKSHOP_ID_SIZE, job_id);
    }
    return &golem->jobs[job];
}

/* The list stays in the order in which it is stored (by job, and then by kind), so that a
 * golem's menu reads the same before and after a restart. */
static bool sorts_before(const struct learned *one, const struct learned *other)
{
    return one->job != other->job ? one->job < other->job : one->kind < other->kind;
}

bool golem_add_learned(struct golem *golem, const char *job_id, const char *id,
                       enum lesson_kind kind, int jp_paid)
{
    if (golem->learned_count == GOLEM_MAX_LESSONS)
        return false;
    const struct job_record *record = golem_job_record(golem, job_id);
    if (!record)
        return false;
    struct learned added = {
        .jp_paid = jp_paid, .job = (uint8_t)(record - golem->jobs), .kind = (uint8_t)kind};
    text_copy(added.id, sizeof added.id, id);

    int index = golem->learned_count;
    golem->learned = list_grow(golem->learned, &golem->learned_count, sizeof added);
    for (; index > 0 && sorts_before(&added, &golem->learned[index - 1]); index--)
        golem->learned[index] = golem->learned[index - 1];
    golem->learned[index] = added;
    return true;
}
