/* Prices and checks ranked teams, and makes their fighters. */
#include "common/rules/workshop/team.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/rules/workshop/tags.h"

const char *const build_part_words[] = {
    "form",    "job",      "second_job", "weapon",      "reaction",
    "passive", "movement", "first_ring", "second_ring", NULL,
};

/* Forms, jobs, weapons, skills and rings all have these members. */
#define OPTION_OF(entry) \
    ((struct build_option){(entry).id, (entry).name, (entry).description, (entry).points})
#define OPTION_AT(list, count, index) \
    ((index) < (count) ? OPTION_OF((list)[index]) : (struct build_option){0})

static enum loadout_part loadout_part_of(enum build_part part)
{
    return (enum loadout_part)(part - BUILD_SECOND_JOB);
}

static struct build_option skill_at(const struct catalogue *catalogue, enum loadout_part slot,
                                    int index)
{
    for (int i = 0; i < catalogue->skill_count; i++)
        if (catalogue->skills[i].slot == slot && index-- == 0)
            return OPTION_OF(catalogue->skills[i]);
    return (struct build_option){0};
}

static struct build_option ring_at(const struct catalogue *catalogue, int index)
{
    for (int i = 0; i < catalogue->ring_count; i++)
        if (catalogue->rings[i].points > 0 && index-- == 0)
            return OPTION_OF(catalogue->rings[i]);
    return (struct build_option){0};
}

struct build_option build_option_at(const struct catalogue *catalogue, enum build_part part,
                                    int index)
{
    switch (part) {
    case BUILD_FORM:
        return OPTION_AT(catalogue->forms, catalogue->form_count, index);
    case BUILD_JOB:
    case BUILD_SECOND_JOB: {
        struct build_option job = OPTION_AT(catalogue->jobs, catalogue->job_count, index);
        /* A second job brings abilities but no stats, for half the price. */
        job.points = part == BUILD_JOB ? job.points : (job.points + 1) / 2;
        return job;
    }
    case BUILD_WEAPON:
        return OPTION_AT(catalogue->weapons, catalogue->weapon_count, index);
    case BUILD_FIRST_RING:
    case BUILD_SECOND_RING:
        return ring_at(catalogue, index);
    default:
        return skill_at(catalogue, loadout_part_of(part), index);
    }
}

struct build_option build_option_find(const struct catalogue *catalogue, enum build_part part,
                                      const char *id)
{
    for (int index = 0;; index++) {
        struct build_option option = build_option_at(catalogue, part, index);
        if (!option.id || strcmp(option.id, id) == 0)
            return option;
    }
}

int build_points(const struct catalogue *catalogue, const struct build *build)
{
    int points = 0;
    for (enum build_part part = 0; part < BUILD_PART_COUNT; part++)
        points += build_option_find(catalogue, part, build->of[part]).points;
    return points;
}

int team_points(const struct catalogue *catalogue, const struct team *team)
{
    int points = 0;
    for (int place = 0; place < TEAM_SIZE; place++)
        points += build_points(catalogue, &team->golems[place]);
    return points;
}

static bool is_repeated(const struct build *build, enum build_part first, enum build_part second)
{
    return build->of[first][0] && strcmp(build->of[first], build->of[second]) == 0;
}

bool build_check(const struct catalogue *catalogue, const struct build *build,
                 struct problem *problem)
{
    for (enum build_part part = 0; part < BUILD_PART_COUNT; part++) {
        const char *id = build->of[part];
        if ((id[0] || part <= BUILD_JOB) && !build_option_find(catalogue, part, id).id)
            return problem_set(problem, "Ranked play here has no %s '%s'.", build_part_words[part],
                               id);
    }
    const struct form *form = catalogue_find_form(catalogue, build->of[BUILD_FORM]);
    for (enum build_part part = BUILD_JOB; part <= BUILD_SECOND_JOB; part++) {
        const struct job *job = catalogue_find_job(catalogue, build->of[part]);
        if (job && !form_can_reach_job(catalogue, form, job))
            return problem_set(problem, "No %s can take the job %s.", form->name, job->name);
    }
    if (is_repeated(build, BUILD_JOB, BUILD_SECOND_JOB))
        return problem_set(problem, "Its two jobs must differ.");
    if (is_repeated(build, BUILD_FIRST_RING, BUILD_SECOND_RING))
        return problem_set(problem, "Its two rings must differ.");
    return true;
}

bool team_check(const struct catalogue *catalogue, const struct team *team, struct problem *problem)
{
    for (int place = 0; place < TEAM_SIZE; place++) {
        struct problem fault;
        if (!build_check(catalogue, &team->golems[place], &fault))
            return problem_set(problem, "Golem %d: %s", place + 1, fault.text);
        int points = build_points(catalogue, &team->golems[place]);
        if (points > catalogue->golem_budget)
            return problem_set(problem, "Golem %d costs %d points, and one golem may cost %d.",
                               place + 1, points, catalogue->golem_budget);
    }
    int points = team_points(catalogue, team);
    return points <= catalogue->team_budget ||
           problem_set(problem, "The team costs %d points, and the budget is %d.", points,
                       catalogue->team_budget);
}

struct team team_in_force(const struct catalogue *catalogue, const struct golemist *golemist)
{
    if (golemist && golemist->team && team_check(catalogue, golemist->team, NULL))
        return *golemist->team;
    for (int i = 0; i < catalogue->team_count; i++)
        if (team_check(catalogue, &catalogue->teams[i].team, NULL))
            return catalogue->teams[i].team;
    struct team team = {0};
    for (int place = 0; place < TEAM_SIZE; place++) {
        const struct starter *starter = &catalogue->starters[place % catalogue->starter_count];
        text_copy(team.golems[place].of[BUILD_FORM], WORKSHOP_ID_SIZE, starter->form->id);
        text_copy(team.golems[place].of[BUILD_JOB], WORKSHOP_ID_SIZE, starter->job->id);
    }
    return team;
}

void golemist_set_team(struct golemist *golemist, const struct team *team)
{
    struct team *copy = team ? memory_copy(team, sizeof *team) : NULL;
    free(golemist->team);
    golemist->team = copy;
}

static void teach_abilities(struct golem *golem, const struct job *job)
{
    for (int i = 0; job && i < job->lesson_count; i++) {
        const struct ability *ability = job->lessons[i].ability;
        if (ability && !golem_knows(golem, ability->id))
            golem_add_learned(golem, job->id, ability->id, LESSON_ABILITY, 0);
    }
}

/* It goes by way of a golem, so that stats and loadouts have one set of rules. */
void build_to_sheet(const struct catalogue *catalogue, const struct build *build, int level,
                    const char *name, struct sheet_lists *lists, struct unit_sheet *sheet)
{
    struct golem golem = {.level = level, .gear = {level, level}};
    memcpy(golem.form, build->of[BUILD_FORM], sizeof golem.form);
    memcpy(golem.job, build->of[BUILD_JOB], sizeof golem.job);
    for (enum build_part part = BUILD_SECOND_JOB; part <= BUILD_MOVEMENT; part++)
        memcpy(golem.loadout.of[loadout_part_of(part)], build->of[part], WORKSHOP_ID_SIZE);
    for (int slot = 0; slot < GOLEM_RING_SLOTS; slot++)
        memcpy(golem.rings[slot], build->of[BUILD_FIRST_RING + slot], WORKSHOP_ID_SIZE);
    teach_abilities(&golem, catalogue_find_job(catalogue, build->of[BUILD_JOB]));
    teach_abilities(&golem, catalogue_find_job(catalogue, build->of[BUILD_SECOND_JOB]));
    golem_to_sheet(catalogue, NULL, &golem, 0, lists, sheet);
    sheet->name = name;
    golem_release(&golem);
}
