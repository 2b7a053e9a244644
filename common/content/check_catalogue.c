/*
 * Checks that all that the Workshop offers can be reached. It asks the real tag rules about a
 * Golemist who has won every stage that opens, and golems that have mastered every job that opens.
 */
#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/base/nearest.h"
#include "common/base/text.h"
#include "common/content/draft.h"
#include "common/rules/workshop/tags.h"

struct reach {
    struct draft *draft;
    const struct catalogue *catalogue;
    struct golemist *veteran;
    struct tag_pool personal;
    struct tag_pool *masters; /* one for each form that can be had */
    int master_count;
};

static bool is_starter_form(const struct catalogue *catalogue, const struct form *form)
{
    for (int i = 0; i < catalogue->starter_count; i++)
        if (catalogue->starters[i].form == form)
            return true;
    return false;
}

static void find_masters(struct reach *reach)
{
    const struct catalogue *catalogue = reach->catalogue;
    struct job_record records[CATALOGUE_MAX_JOBS] = {0};
    for (int i = 0; i < catalogue->job_count; i++) {
        text_copy(records[i].id, sizeof records[i].id, catalogue->jobs[i].id);
        records[i].jp_earned = JOB_MAX_JP;
    }
    for (int i = 0; i < catalogue->form_count; i++) {
        const struct form *form = &catalogue->forms[i];
        struct golem golem = {.level = 1, .jobs = records, .job_count = catalogue->job_count};
        text_copy(golem.form, sizeof golem.form, form->id);
        if (tag_pool_missing(&reach->personal, form->requires) == NULL ||
            is_starter_form(catalogue, form))
            reach->masters[reach->master_count++] = tag_pool_of(catalogue, reach->veteran, &golem);
    }
}

static const char *nearest_tag(const struct reach *reach, const char *tag)
{
    struct nearest nearest = {.typed = tag};
    for (int i = 0; i < reach->veteran->tag_count; i++)
        nearest_consider(&nearest, reach->veteran->tags[i].word);
    for (int i = 0; i < reach->catalogue->form_count; i++) {
        struct word_list tags = reach->catalogue->forms[i].tags;
        for (int word = 0; word < tags.count; word++)
            nearest_consider(&nearest, tags.words[word]);
    }
    return nearest.distance > 0 ? nearest.best : NULL;
}

static void report_closed(const struct reach *reach, struct entry entry, const char *place,
                          const char *tag)
{
    /* A stage that stays closed is not a misspelling of one that opens. */
    const char *meant = tag_names_stage(reach->catalogue, tag) ? NULL : nearest_tag(reach, tag);
    char *hint = meant != NULL ? memory_format(" (did you mean \"%s\"?)", meant) : NULL;
    draft_fault(reach->draft, entry, "%s.requires: can never be met, for lack of \"%s\"%s.", place,
                tag, hint != NULL ? hint : "");
    free(hint);
}

static void check_personal(const struct reach *reach, struct entry entry, struct word_list required)
{
    const char *missing = tag_pool_missing(&reach->personal, required);
    if (missing != NULL)
        report_closed(reach, entry, "", missing);
}

/* Whether some form that can take the job also meets `required`. */
static bool is_met_in_job(const struct reach *reach, const struct job *job,
                          struct word_list required)
{
    for (int i = 0; i < reach->master_count; i++)
        if (tag_pool_job_level(&reach->masters[i], job) > 0 &&
            tag_pool_missing(&reach->masters[i], required) == NULL)
            return true;
    return false;
}

/* Of tags that no form has all of: one that none has, or else the last. */
static const char *blame_tag(const struct reach *reach, struct word_list required)
{
    const char *tag = "";
    for (int word = 0; word < required.count; word++) {
        tag = required.words[word];
        bool is_held = false;
        for (int i = 0; i < reach->master_count; i++)
            is_held |= tag_pool_has(&reach->masters[i], tag);
        if (!is_held)
            break;
    }
    return tag;
}

static void check_job(const struct reach *reach, const struct job *job)
{
    const struct entry entry = {"jobs", job->id};
    if (!is_met_in_job(reach, job, (struct word_list){0})) {
        report_closed(reach, entry, "", blame_tag(reach, job->requires));
        return;
    }
    for (int i = 0; i < job->lesson_count; i++) {
        const struct lesson *lesson = &job->lessons[i];
        char *place = memory_format(".lessons[%d]", i);
        if (job_find_lesson(job, lesson_id(lesson)) != lesson)
            draft_fault(reach->draft, entry, "%s: repeats \"%s\".", place, lesson_id(lesson));
        else if (!is_met_in_job(reach, job, lesson->requires))
            report_closed(reach, entry, place, blame_tag(reach, lesson->requires));
        free(place);
    }
}

static void check_weapon(const struct reach *reach, const struct weapon *weapon)
{
    for (int i = 0; i < reach->master_count; i++)
        if (tag_pool_missing(&reach->masters[i], weapon->requires) == NULL)
            return;
    report_closed(reach, (struct entry){"weapons", weapon->id}, "",
                  blame_tag(reach, weapon->requires));
}

static void check_consumable(const struct reach *reach, const struct consumable *consumable)
{
    const struct entry entry = {"consumables", consumable->id};
    check_personal(reach, entry, consumable->requires);
    for (int i = 0; i < consumable->grade_count; i++) {
        const struct consumable_grade *grade = &consumable->grades[i];
        if (i > 0 && (grade->level <= grade[-1].level || grade->price < grade[-1].price))
            draft_fault(reach->draft, entry, ".grades[%d]: must rise in level and price.", i);
        if (catalogue_consumable_of(reach->catalogue, grade->item) != consumable)
            draft_fault(reach->draft, entry, ".grades[%d].item: belongs to another consumable.", i);
    }
}

static void check_boons(const struct reach *reach)
{
    const struct long_game *game = &reach->catalogue->long_game;
    for (int kind = 0; kind < BOON_KIND_COUNT; kind++) {
        for (int i = 0; i < game->boon_counts[kind]; i++) {
            const struct boon *boon = &game->boons[kind][i];
            check_personal(reach,
                           (struct entry){kind == BOON_PERK ? "perks" : "upgrades", boon->id},
                           boon->requires);
        }
    }
}

static void check_starters(const struct reach *reach, const struct golemist *newcomer)
{
    const struct entry entry = {"game", "starters"};
    for (int i = 0; i < reach->catalogue->starter_count; i++) {
        const struct starter *starter = &reach->catalogue->starters[i];
        struct tag_pool pool = tag_pool_of(reach->catalogue, newcomer, &newcomer->golems[i]);
        if (tag_pool_job_level(&pool, starter->job) == 0)
            draft_fault(reach->draft, entry, "[%d].job: is not open to a new golem of that form.",
                        i);
        char name[NAME_SIZE];
        if (!text_normalise_name(starter->name, name, NULL) || strcmp(name, starter->name) != 0)
            draft_fault(reach->draft, entry, "[%d].name: is not a name that a player could give.",
                        i);
    }
}

void draft_check_catalogue(struct draft *draft, const struct catalogue *catalogue)
{
    struct reach reach = {
        .draft = draft,
        .catalogue = catalogue,
        .veteran = golemist_create(catalogue),
        .masters = memory_allocate_array((size_t)catalogue->form_count, sizeof(struct tag_pool)),
    };
    check_starters(&reach, reach.veteran);
    draft_give_every_tag(draft, catalogue, reach.veteran);
    reach.personal = tag_pool_of(catalogue, reach.veteran, NULL);
    find_masters(&reach);

    for (int i = 0; i < catalogue->milestone_count; i++) {
        const struct milestone *stage = &catalogue->milestones[i];
        check_personal(&reach, entry_of_stage(stage), stage->requires);
    }
    for (int i = 0; i < catalogue->form_count; i++) {
        const struct form *form = &catalogue->forms[i];
        if (!is_starter_form(catalogue, form))
            check_personal(&reach, (struct entry){"forms", form->id}, form->requires);
    }
    for (int i = 0; i < catalogue->ring_count; i++) {
        const struct ring *ring = &catalogue->rings[i];
        check_personal(&reach, (struct entry){"rings", ring->id}, ring->requires);
    }
    for (int i = 0; i < catalogue->weapon_count; i++)
        check_weapon(&reach, &catalogue->weapons[i]);
    check_boons(&reach);
    for (int i = 0; i < catalogue->consumable_count; i++)
        check_consumable(&reach, &catalogue->consumables[i]);
    for (int i = 0; i < catalogue->job_count; i++)
        check_job(&reach, &catalogue->jobs[i]);
    free(reach.masters);
    golemist_free(reach.veteran);
}
