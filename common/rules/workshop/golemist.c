/* A Golemist's memory, and the plain reading and editing of its lists. */
#include "common/rules/workshop/golemist.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"

/* Returns the list with one more element, zeroed, and counts it. */
static void *grow(void *list, int *count, size_t element_size)
{
    size_t old_count = (size_t)(*count)++;
    char *grown = memory_resize_array(list, old_count + 1, element_size);
    memset(grown + old_count * element_size, 0, element_size);
    return grown;
}

static void remove_at(void *list, int *count, size_t element_size, int index)
{
    char *hole = (char *)list + (size_t)index * element_size;
    (*count)--;
    memmove(hole, hole + element_size, (size_t)(*count - index) * element_size);
}

static void *copy_list(const void *list, int count, size_t element_size)
{
    return count > 0 ? memory_copy(list, (size_t)count * element_size) : NULL;
}

struct golemist *golemist_copy(const struct golemist *golemist)
{
    struct golemist *copy = memory_copy(golemist, sizeof *golemist);
    copy->tags = copy_list(copy->tags, copy->tag_count, sizeof *copy->tags);
    copy->stacks = copy_list(copy->stacks, copy->stack_count, sizeof *copy->stacks);
    copy->golems = copy_list(copy->golems, copy->golem_count, sizeof *copy->golems);
    for (int i = 0; i < copy->golem_count; i++) {
        struct golem *golem = &copy->golems[i];
        golem->jobs = copy_list(golem->jobs, golem->job_count, sizeof *golem->jobs);
        golem->learned = copy_list(golem->learned, golem->learned_count, sizeof *golem->learned);
    }
    return copy;
}

static void golem_release(struct golem *golem)
{
    free(golem->jobs);
    free(golem->learned);
}

void golemist_free(struct golemist *golemist)
{
    if (!golemist)
        return;
    for (int i = 0; i < golemist->golem_count; i++)
        golem_release(&golemist->golems[i]);
    free(golemist->golems);
    free(golemist->tags);
    free(golemist->stacks);
    free(golemist);
}

void golemist_swap(struct golemist *one, struct golemist *other)
{
    struct golemist kept = *one;
    *one = *other;
    *other = kept;
}

struct golem *golemist_find_golem(const struct golemist *golemist, int64_t id)
{
    for (int i = 0; i < golemist->golem_count; i++) {
        if (golemist->golems[i].id == id)
            return &golemist->golems[i];
    }
    return NULL;
}

int golemist_party_place(const struct golemist *golemist, int golem_id)
{
    for (int place = 0; place < golemist->party_count; place++) {
        if (golemist->party[place] == golem_id)
            return place;
    }
    return -1;
}

int golemist_level(const struct golemist *golemist)
{
    int level = 1;
    for (int i = 0; i < golemist->golem_count; i++) {
        if (golemist->golems[i].level > level)
            level = golemist->golems[i].level;
    }
    return level;
}

bool golemist_has_tag(const struct golemist *golemist, const char *tag)
{
    for (int i = 0; i < golemist->tag_count; i++) {
        if (strcmp(golemist->tags[i].word, tag) == 0)
            return true;
    }
    return false;
}

static int find_stack(const struct golemist *golemist, const char *id)
{
    for (int i = 0; i < golemist->stack_count; i++) {
        if (strcmp(golemist->stacks[i].id, id) == 0)
            return i;
    }
    return -1;
}

int golemist_held(const struct golemist *golemist, const char *id)
{
    int index = find_stack(golemist, id);
    return index < 0 ? 0 : golemist->stacks[index].count;
}

bool golem_knows(const struct golem *golem, const char *id)
{
    for (int i = 0; i < golem->learned_count; i++) {
        if (strcmp(golem->learned[i].id, id) == 0)
            return true;
    }
    return false;
}

static int find_job(const struct golem *golem, const char *job_id)
{
    for (int i = 0; i < golem->job_count; i++) {
        if (strcmp(golem->jobs[i].id, job_id) == 0)
            return i;
    }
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
    for (int i = 0; i < golem->learned_count; i++) {
        if (golem->learned[i].job == job)
            left -= golem->learned[i].jp_paid;
    }
    return left;
}

struct golem *golemist_append_golem(struct golemist *golemist)
{
    assert(golemist->golem_count < GOLEMIST_MAX_GOLEMS);
    golemist->golems = grow(golemist->golems, &golemist->golem_count, sizeof(struct golem));
    return &golemist->golems[golemist->golem_count - 1];
}

void golemist_remove_golem(struct golemist *golemist, struct golem *golem)
{
    int place = golemist_party_place(golemist, golem->id);
    if (place >= 0)
        remove_at(golemist->party, &golemist->party_count, sizeof *golemist->party, place);
    golem_release(golem);
    remove_at(golemist->golems, &golemist->golem_count, sizeof *golem,
              (int)(golem - golemist->golems));
}

bool golemist_add_tag(struct golemist *golemist, const char *tag)
{
    if (golemist->tag_count == GOLEMIST_MAX_TAGS || golemist_has_tag(golemist, tag))
        return false;
    golemist->tags = grow(golemist->tags, &golemist->tag_count, sizeof(struct tag));
    text_copy(golemist->tags[golemist->tag_count - 1].word, WORKSHOP_TAG_SIZE, tag);
    return true;
}

int golemist_add_gold(struct golemist *golemist, int64_t gold)
{
    int room = GOLEMIST_MAX_GOLD - golemist->gold;
    int added = gold < room ? (int)gold : room;
    golemist->gold += added;
    return added;
}

bool golemist_set_held(struct golemist *golemist, const char *id, int count)
{
    assert(count >= 0 && count <= STACK_MAX_COUNT);
    int index = find_stack(golemist, id);
    if (count == 0) {
        if (index >= 0)
            remove_at(golemist->stacks, &golemist->stack_count, sizeof(struct stack), index);
        return true;
    }
    if (index < 0) {
        if (golemist->stack_count == GOLEMIST_MAX_STACKS)
            return false;
        index = golemist->stack_count;
        golemist->stacks = grow(golemist->stacks, &golemist->stack_count, sizeof(struct stack));
        text_copy(golemist->stacks[index].id, WORKSHOP_ID_SIZE, id);
    }
    golemist->stacks[index].count = count;
    return true;
}

struct job_record *golem_job_record(struct golem *golem, const char *job_id)
{
    int job = find_job(golem, job_id);
    if (job < 0) {
        if (golem->job_count == GOLEM_MAX_JOBS)
            return NULL;
        job = golem->job_count;
        golem->jobs = grow(golem->jobs, &golem->job_count, sizeof(struct job_record));
        text_copy(golem->jobs[job].id, WORKSHOP_ID_SIZE, job_id);
    }
    return &golem->jobs[job];
}

/* The list stays in the order in which it is stored (by job, abilities before boosts), so that a
 * golem's menu reads the same before and after a restart. */
static bool sorts_before(const struct learned *one, const struct learned *other)
{
    return one->job != other->job ? one->job < other->job : !one->is_boost && other->is_boost;
}

bool golem_add_learned(struct golem *golem, const char *job_id, const char *id, bool is_boost,
                       int jp_paid)
{
    if (golem->learned_count == GOLEM_MAX_LESSONS)
        return false;
    const struct job_record *record = golem_job_record(golem, job_id);
    if (!record)
        return false;
    struct learned added = {
        .jp_paid = jp_paid, .job = (uint8_t)(record - golem->jobs), .is_boost = is_boost};
    text_copy(added.id, sizeof added.id, id);

    int index = golem->learned_count;
    golem->learned = grow(golem->learned, &golem->learned_count, sizeof added);
    for (; index > 0 && sorts_before(&added, &golem->learned[index - 1]); index--)
        golem->learned[index] = golem->learned[index - 1];
    golem->learned[index] = added;
    return true;
}
