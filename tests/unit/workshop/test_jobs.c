/* Tags, the jobs that they open, and the spending of JP. */
#include <stdlib.h>

#include "common/codec/golemist/view.h"
#include "common/rules/workshop/sheet.h"
#include "common/rules/workshop/training.h"
#include "tests/unit/workshop/fixture.h"

static const struct catalogue *const catalogue = &workshop_fixture;

static void work(struct golemist *golemist, int golem_id, const char *job, int jp)
{
    struct golem *golem = golemist_find_golem(golemist, golem_id);
    assert_int_equal(training_change_job(catalogue, golemist, golem, job), WORKSHOP_ACCEPTED);
    workshop_fixture_pay(golemist, golem_id, 0, jp, NULL);
}

static enum workshop_refusal lyra_learns(struct golemist *golemist, const char *job, const char *id)
{
    return training_learn(catalogue, golemist, golemist_find_golem(golemist, FIXTURE_LYRA), job,
                          id);
}

static bool has_tag(const struct golemist *golemist, int golem_id, const char *tag)
{
    struct tag_pool pool =
        tag_pool_of(catalogue, golemist, golemist_find_golem(golemist, golem_id));
    return tag_pool_has(&pool, tag);
}

static void brawler_3_with_ruinsmith_2_gives_a_tag_for_each_level(void **state)
{
    struct golemist *golemist = *state;
    work(golemist, FIXTURE_LYRA, "brawler", 400);
    work(golemist, FIXTURE_LYRA, "ruinsmith", 200);
    struct json *view = golem_view(catalogue, golemist, &golemist->golems[1]);
    char *tags = json_to_text(json_get(view, "tags"));
    assert_string_equal(tags, "[\"job_ruinsmith_1\",\"job_ruinsmith_2\",\"job_brawler_1\","
                              "\"job_brawler_2\",\"job_brawler_3\",\"job_mage_1\"]");
    JSON_EACH (tag, json_get(view, "tags"))
        assert_true(has_tag(golemist, FIXTURE_LYRA, json_string(tag, "")));
    assert_false(has_tag(golemist, FIXTURE_LYRA, "job_brawler_4"));
    assert_false(has_tag(golemist, FIXTURE_LYRA, "job_ruinsmith_3"));
    free(tags);
    json_free(view);
}

static void golems_pool_joins_the_golemists_and_the_forms(void **state)
{
    struct golemist *golemist = *state;
    golemist_add_tag(golemist, "famous");
    assert_true(has_tag(golemist, FIXTURE_KAEL, "famous"));
    assert_true(has_tag(golemist, FIXTURE_KAEL, "heavy"));
    assert_false(has_tag(golemist, FIXTURE_LYRA, "heavy"));

    struct tag_pool personal = tag_pool_of(catalogue, golemist, NULL);
    assert_true(tag_pool_has(&personal, "famous"));
    assert_false(tag_pool_has(&personal, "heavy"));
    assert_false(tag_pool_has(&personal, "job_brawler_1"));
}

static void job_gives_no_tag_until_it_opens(void **state)
{
    struct golemist *golemist = *state;
    work(golemist, FIXTURE_KAEL, "brawler", 399);
    assert_false(has_tag(golemist, FIXTURE_KAEL, "job_ruinsmith_1"));
    assert_int_equal(training_change_job(catalogue, golemist, &golemist->golems[0], "ruinsmith"),
                     WORKSHOP_REFUSED_MISSING_TAG);
    work(golemist, FIXTURE_KAEL, "brawler", 1);
    assert_true(has_tag(golemist, FIXTURE_KAEL, "job_ruinsmith_1"));
}

static void form_tags_give_forms_different_trees(void **state)
{
    struct golemist *golemist = *state;
    for (int golem = FIXTURE_KAEL; golem <= FIXTURE_LYRA; golem++) {
        work(golemist, golem, "brawler", 400);
        work(golemist, golem, "ruinsmith", 200);
    }
    assert_true(has_tag(golemist, FIXTURE_KAEL, "job_titan_1"));
    assert_false(has_tag(golemist, FIXTURE_LYRA, "job_titan_1"));

    const struct job *titan = catalogue_find_job(catalogue, "titan");
    assert_true(form_can_reach_job(catalogue, catalogue_find_form(catalogue, "clay"), titan));
    assert_false(form_can_reach_job(catalogue, catalogue_find_form(catalogue, "glass"), titan));
}

static void spending_does_not_lower_the_job_level(void **state)
{
    struct golemist *golemist = *state;
    work(golemist, FIXTURE_LYRA, "mage", 200);
    assert_int_equal(lyra_learns(golemist, "mage", "gust"), WORKSHOP_ACCEPTED);
    assert_int_equal(golem_jp_left(&golemist->golems[1], "mage"), 150);
    assert_true(has_tag(golemist, FIXTURE_LYRA, "job_mage_2"));
}

static void jp_is_spent_only_in_the_job_that_earned_it(void **state)
{
    struct golemist *golemist = *state;
    work(golemist, FIXTURE_LYRA, "brawler", 100);
    assert_int_equal(lyra_learns(golemist, "mage", "gust"), WORKSHOP_REFUSED_NOT_ENOUGH_JP);
    assert_int_equal(lyra_learns(golemist, "brawler", "ma_up"), WORKSHOP_REFUSED_NOT_TAUGHT);
    assert_int_equal(lyra_learns(golemist, "brawler", "gust"), WORKSHOP_ACCEPTED);
}

static void exact_price_is_enough_and_nothing_is_bought_twice(void **state)
{
    struct golemist *golemist = *state;
    work(golemist, FIXTURE_LYRA, "mage", 49);
    assert_int_equal(lyra_learns(golemist, "mage", "gust"), WORKSHOP_REFUSED_NOT_ENOUGH_JP);
    work(golemist, FIXTURE_LYRA, "mage", 1);
    assert_int_equal(lyra_learns(golemist, "mage", "gust"), WORKSHOP_ACCEPTED);
    work(golemist, FIXTURE_LYRA, "brawler", 100);
    assert_int_equal(lyra_learns(golemist, "brawler", "gust"), WORKSHOP_REFUSED_ALREADY_KNOWN);
}

static void lesson_needs_all_of_its_tags(void **state)
{
    struct golemist *golemist = *state;
    work(golemist, FIXTURE_LYRA, "mage", 200);
    assert_int_equal(lyra_learns(golemist, "mage", "quake"), WORKSHOP_REFUSED_MISSING_TAG);
    workshop_fixture_pay(golemist, FIXTURE_KAEL, 0, 0, "gate");
    assert_int_equal(lyra_learns(golemist, "mage", "quake"), WORKSHOP_ACCEPTED);
}

static void abilities_and_boosts_stay_when_the_job_changes(void **state)
{
    struct golemist *golemist = *state;
    work(golemist, FIXTURE_LYRA, "mage", 200);
    assert_int_equal(lyra_learns(golemist, "mage", "ma_up"), WORKSHOP_ACCEPTED);
    assert_int_equal(lyra_learns(golemist, "mage", "gust"), WORKSHOP_ACCEPTED);
    work(golemist, FIXTURE_LYRA, "brawler", 0);

    struct sheet_lists lists;
    struct unit_sheet sheet;
    golem_to_sheet(catalogue, golemist, &golemist->golems[1], 0, &lists, &sheet);
    assert_int_equal(sheet.ability_count, 2);
    assert_string_equal(sheet.abilities[1]->id, "gust");
    assert_string_equal(sheet.attack->id, "punch");
    assert_int_equal(sheet.stats.ma, 4 + 1);
    assert_int_equal(sheet.stats.pa, 4 + 2);
}

static void teacher_is_the_active_job_unless_only_another_can_pay(void **state)
{
    struct golemist *golemist = *state;
    const struct golem *lyra = &golemist->golems[1];
    work(golemist, FIXTURE_LYRA, "brawler", 50);
    work(golemist, FIXTURE_LYRA, "mage", 10);
    struct tag_pool pool = tag_pool_of(catalogue, golemist, lyra);
    assert_string_equal(training_find_teacher(&pool, lyra, "gust")->id, "brawler");
    work(golemist, FIXTURE_LYRA, "mage", 40);
    assert_string_equal(training_find_teacher(&pool, lyra, "gust")->id, "mage");
    assert_null(training_find_teacher(&pool, lyra, "punch"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GOLEMIST_TEST(brawler_3_with_ruinsmith_2_gives_a_tag_for_each_level),
        GOLEMIST_TEST(golems_pool_joins_the_golemists_and_the_forms),
        GOLEMIST_TEST(job_gives_no_tag_until_it_opens),
        GOLEMIST_TEST(form_tags_give_forms_different_trees),
        GOLEMIST_TEST(spending_does_not_lower_the_job_level),
        GOLEMIST_TEST(jp_is_spent_only_in_the_job_that_earned_it),
        GOLEMIST_TEST(exact_price_is_enough_and_nothing_is_bought_twice),
        GOLEMIST_TEST(lesson_needs_all_of_its_tags),
        GOLEMIST_TEST(abilities_and_boosts_stay_when_the_job_changes),
        GOLEMIST_TEST(teacher_is_the_active_job_unless_only_another_can_pay),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
