/* The party that a player would have by then is one that a player really could have. */
#include "common/fielding/progression.h"
#include "common/planner/planner.h"
#include "common/rules/workshop/audit.h"
#include "common/rules/workshop/campaign.h"
#include "common/rules/workshop/sheet.h"
#include "common/rules/workshop/tags.h"
#include "tests/unit/content/game.h"

static void party_comes_to_each_stage_lawfully_and_at_its_level(void **state)
{
    const struct content *content = ((struct test_game *)*state)->content;
    for (int i = 0; i < content->stage_count; i++) {
        struct golemist *golemist = progression_before(content, &content->stages[i], NULL, 0);
        struct problem problem;
        if (!golemist_audit(&content->catalogue, golemist, &problem))
            fail_msg("%s", problem.text);
        assert_ptr_equal(campaign_next_stage(&content->catalogue, golemist),
                         content->stages[i].milestone);
        assert_int_equal(golemist_level(golemist), content->stages[i].level);
        golemist_free(golemist);
    }
}

static void every_form_reaches_every_job_of_its_tree_within_the_campaign(void **state)
{
    const struct content *content = ((struct test_game *)*state)->content;
    const struct catalogue *catalogue = &content->catalogue;
    for (int i = 0; i < catalogue->form_count * catalogue->job_count; i++) {
        struct career career = {&catalogue->forms[i / catalogue->job_count],
                                &catalogue->jobs[i % catalogue->job_count]};
        struct golemist *golemist =
            progression_before(content, &content->stages[content->stage_count - 1], &career, 1);
        const struct golem *golem = golemist_find_golem(golemist, golemist->party[0]);
        assert_string_equal(golem->form, career.form->id);
        if ((golem_active_job(catalogue, golem) == career.goal) !=
            form_can_reach_job(catalogue, career.form, career.goal))
            fail_msg("a %s that aims for %s is a %s", golem->form, career.goal->id, golem->job);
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
        cmocka_unit_test(every_form_reaches_every_job_of_its_tree_within_the_campaign),
        cmocka_unit_test(workshop_accepts_every_step_and_the_steps_end),
    };
    return cmocka_run_group_tests(tests, test_game_load, test_game_free);
}
