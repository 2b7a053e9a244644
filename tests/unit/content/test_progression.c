/* The party that a player would have by then is one that a player really could have. */
#include "common/lineup/progression.h"
#include "common/planner/planner.h"
#include "common/rules/workshop/audit.h"
#include "common/rules/workshop/campaign.h"
#include "common/rules/workshop/sheet.h"
#include "common/rules/workshop/tags.h"
#include "tests/unit/content/game.h"

static void party_comes_to_each_stage_lawfully_and_at_its_level(void **state)
{
    const struct content *content = ((struct test_game *)*state)->content;
    for (int i = 0; i < content->catalogue.milestone_count; i++) {
        struct golemist *golemist = progression_before(content, &content->stages[i], NULL, 0);
        struct problem problem;
        if (!golemist_audit(&content->catalogue, golemist, &problem))
            fail_msg("%s", problem.text);
        const struct milestone *stage = content->stages[i].milestone;
        assert_true(campaign_is_open(&content->catalogue, golemist, stage));
        assert_false(campaign_is_cleared(golemist, stage));
        assert_in_range(golemist_level(golemist), content->stages[i].level,
                        content->stages[i].level + (stage->guild != NULL));
        golemist_free(golemist);
    }
}

static void every_form_is_had_and_reaches_its_jobs_within_the_campaign(void **state)
{
    const struct content *content = ((struct test_game *)*state)->content;
    const struct catalogue *catalogue = &content->catalogue;
    for (int i = 0; i < catalogue->form_count * catalogue->job_count; i++) {
        const struct form *form = &catalogue->forms[i / catalogue->job_count];
        const struct job *goal = &catalogue->jobs[i % catalogue->job_count];
        bool is_bought =
            form->requires.count > 0 && tag_names_boon(catalogue, form->requires.words[0]);
        if (is_bought && goal != form->job)
            continue; /* it comes too late to learn much before the final stage */
        if (form->requires.count > 0 && strcmp(form->requires.words[0], "champion") == 0)
            continue; /* it is the prize for the campaign */
        const struct career careers[] = {
            {form, goal}, {catalogue->forms, NULL}, {catalogue->forms, NULL}};
        struct golemist *golemist =
            progression_before(content, &content->stages[content->stage_count - 1], careers, 3);
        const struct golem *golem = golemist_find_golem(golemist, golemist->party[0]);
        assert_string_equal(golem->form, form->id);
        if ((golem_active_job(catalogue, golem) == goal) !=
            form_can_reach_job(catalogue, form, goal))
            fail_msg("a %s that aims for %s is a %s", golem->form, goal->id, golem->job);
        golemist_free(golemist);
    }
}

static void workshop_accepts_every_step_and_the_steps_end(void **state)
{
    const struct content *content = ((struct test_game *)*state)->content;
    const struct catalogue *catalogue = &content->catalogue;
    struct golemist *golemist = progression_at_level(content, GOLEM_MAX_LEVEL);
    golemist_add_gold(golemist, GOLEMIST_MAX_GOLD);
    for (int i = 0; i < golemist->golem_count; i++) {
        golemist->golems[i].level += 5;
        for (int job = 0; job < golemist->golems[i].job_count; job++)
            golemist->golems[i].jobs[job].jp_earned += 5000;
    }
    int steps = 0;
    for (struct plan_step step; planner_next_step(catalogue, golemist, NULL, &step); steps++) {
        assert_int_equal(planner_apply(catalogue, golemist, &step), WORKSHOP_ACCEPTED);
        assert_true(steps < 200);
    }
    const struct golem *golem = &golemist->golems[0];
    const struct job *job = golem_active_job(catalogue, golem);
    assert_true(golem_knows(golem, lesson_id(&job->lessons[job->lesson_count - 1])));
    assert_int_equal(golem->gear[GEAR_WEAPON], golem->level);
    golemist_free(golemist);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(party_comes_to_each_stage_lawfully_and_at_its_level),
        cmocka_unit_test(every_form_is_had_and_reaches_its_jobs_within_the_campaign),
        cmocka_unit_test(workshop_accepts_every_step_and_the_steps_end),
    };
    return cmocka_run_group_tests(tests, test_game_load, test_game_free);
}
