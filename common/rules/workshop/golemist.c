/* A Golemist's memory, and the plain reading and editing of its lists. */
#include "common/rules/workshop/golemist.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/rules/workshop/list.h"

struct golemist *golemist_copy(const struct golemist *golemist)
{
    struct golemist *copy = memory_copy(golemist, sizeof *golemist);
    copy->tags = list_copy(copy->tags, copy->tag_count, sizeof *copy->tags);
    copy->stacks = list_copy(copy->stacks, copy->stack_count, sizeof *copy->stacks);
    copy->standings = list_copy(copy->standings, copy->standing_count, sizeof *copy->standings);
    copy->hall = list_copy(copy->hall, copy->ancestor_count, sizeof *copy->hall);
    copy->team = list_copy(copy->team, copy->team != NULL, sizeof *copy->team);
    copy->golems = list_copy(copy->golems, copy->golem_count, sizeof *copy->golems);
    for (int i = 0; i < copy->golem_count; i++) {
        struct golem *golem = &copy->golems[i];
        golem->jobs = list_copy(golem->jobs, golem->job_count, sizeof *golem->jobs);
        golem->learned = list_copy(golem->learned, golem->learned_count, sizeof *golem->learned);
        golem->saved = list_copy(golem->saved, golem->saved_count, sizeof *golem->saved);
    }
    return copy;
}

void golem_release(struct golem *golem)
{
    free(golem->jobs);
    free(golem->learned);
    free(golem->saved);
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
    free(golemist->standings);
    free(golemist->hall);
    free(golemist->team);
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
    for (int i = 0; i < golemist->golem_count; i++)
        if (golemist->golems[i].id == id)
            return &golemist->golems[i];
    return NULL;
}

int golemist_party_place(const struct golemist *golemist, int golem_id)
{
    for (int place = 0; place < golemist->party_count; place++)
        if (golemist->party[place] == golem_id)
            return place;
    return -1;
}

int golemist_level(const struct golemist *golemist)
{
    int level = 1;
    for (int i = 0; i < golemist->golem_count; i++)
        if (golemist->golems[i].level > level)
            level = golemist->golems[i].level;
    for (int i = 0; i < golemist->ancestor_count; i++)
        if (golemist->hall[i].level > level)
            level = golemist->hall[i].level;
    return level;
}

bool golemist_has_tag(const struct golemist *golemist, const char *tag)
{
    for (int i = 0; i < golemist->tag_count; i++)
        if (strcmp(golemist->tags[i].word, tag) == 0)
            return true;
    return false;
}

static int find_stack(const struct golemist *golemist, const char *id)
{
    for (int i = 0; i < golemist->stack_count; i++)
        if (strcmp(golemist->stacks[i].id, id) == 0)
            return i;
    return -1;
}

int golemist_held(const struct golemist *golemist, const char *id)
{
    int index = find_stack(golemist, id);
    return index < 0 ? 0 : golemist->stacks[index].count;
}

struct golem *golemist_append_golem(struct golemist *golemist)
{
    assert(golemist->golem_count < GOLEMIST_MAX_GOLEMS);
    golemist->golems = list_grow(golemist->golems, &golemist->golem_count, sizeof(struct golem));
    return &golemist->golems[golemist->golem_count - 1];
}

void golemist_remove_golem(struct golemist *golemist, struct golem *golem)
{
    int place = golemist_party_place(golemist, golem->id);
    if (place >= 0)
        list_remove(golemist->party, &golemist->party_count, sizeof *golemist->party, place);
    golem_release(golem);
    list_remove(golemist->golems, &golemist->golem_count, sizeof *golem,
                (int)(golem - golemist->golems));
}

bool golemist_add_tag(struct golemist *golemist, const char *tag)
{
    if (golemist->tag_count == GOLEMIST_MAX_TAGS || golemist_has_tag(golemist, tag))
        return false;
    golemist->tags = list_grow(golemist->tags, &golemist->tag_count, sizeof(struct tag));
    text_copy(golemist->tags[golemist->tag_count - 1].word, WORKSHOP_TAG_SIZE, tag);
    return true;
}

void golemist_remove_tag(struct golemist *golemist, const char *tag)
{
    for (int i = golemist->tag_count - 1; i >= 0; i--)
        if (strcmp(golemist->tags[i].word, tag) == 0)
            list_remove(golemist->tags, &golemist->tag_count, sizeof(struct tag), i);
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
            list_remove(golemist->stacks, &golemist->stack_count, sizeof(struct stack), index);
        return true;
    }
    if (index < 0) {
        if (golemist->stack_count == GOLEMIST_MAX_STACKS)
            return false;
        index = golemist->stack_count;
        golemist->stacks =
            list_grow(golemist->stacks, &golemist->stack_count, sizeof(struct stack));
        text_copy(golemist->stacks[index].id, WORKSHOP_ID_SIZE, id);
    }
    golemist->stacks[index].count = count;
    return true;
}
