/* What a battle pays, what that unlocks, and the way through the campaign. */
#include "common/rules/workshop/campaign.h"
#include "common/rules/workshop/shop.h"
#include "tests/unit/workshop/fixture.h"

static const struct catalogue *const catalogue = &workshop_fixture;

static struct payment_report win(struct golemist *golemist, const char *stage)
{
    return workshop_fixture_pay(golemist, FIXTURE_KAEL, 0, 0, stage);
}

static void only_fielded_golems_are_paid_in_their_active_job(void **state)
{
    struct golemist *golemist = *state;
    struct payment_report report = workshop_fixture_pay(golemist, FIXTURE_LYRA, 300, 120, NULL);
    assert_int_equal(golem_jp_left(&golemist->golems[1], "mage"), 120);
    assert_int_equal(golem_jp_left(&golemist->golems[1], "brawler"), 0);
    assert_int_equal(golemist->golems[1].level, 2);
    assert_int_equal(golemist->golems[0].xp, 0);
    assert_int_equal(report.golems[0].before.level, 1);
    assert_int_equal(report.golems[0].before.stats.hp, 90);
}

static void first_win_gives_prizes_and_reports_what_it_unlocked(void **state)
{
    struct golemist *golemist = *state;
    struct payment_report report = win(golemist, "gate");
    assert_true(report.first_clear);
    assert_int_equal(report.unlock_count, 3);
    assert_string_equal(report.unlocks[0].id, "bridge");
    assert_string_equal(report.unlocks[1].id, "obsidian");
    assert_string_equal(report.unlocks[2].id, "twin_ring");

    report = win(golemist, "gate");
    assert_false(report.first_clear);
    assert_int_equal(report.unlock_count + report.loot_count, 0);
    assert_int_equal(golemist_held(golemist, "lucky_ring"), 1);
}

static void opened_job_is_reported_once(void **state)
{
    ptrdiff_t ruinsmith = catalogue_find_job(catalogue, "ruinsmith") - catalogue->jobs;
    struct payment_report report = workshop_fixture_pay(*state, FIXTURE_KAEL, 0, 400, NULL);
    assert_true(report.golems[0].opened_jobs[ruinsmith]);
    report = workshop_fixture_pay(*state, FIXTURE_KAEL, 0, 400, NULL);
    assert_false(report.golems[0].opened_jobs[ruinsmith]);
}

static void rings_bring_more_gold_and_chests_only_when_fielded(void **state)
{
    struct golemist *golemist = *state;
    golemist_set_held(golemist, "lucky_ring", 1);
    assert_int_equal(golem_wear_ring(catalogue, golemist, &golemist->golems[0], 0, "lucky_ring"),
                     WORKSHOP_ACCEPTED);
    struct payment payment = {.golem_ids = {FIXTURE_LYRA},
                              .golem_count = 1,
                              .gold = 50,
                              .chest = {"potion", 1},
                              .chest_percent = 20,
                              .chest_roll = 49};
    struct payment_report report;
    golemist_pay(catalogue, golemist, &payment, &report);
    assert_int_equal(report.gold, 50);
    assert_int_equal(report.loot_count, 0);

    payment.golem_ids[0] = FIXTURE_KAEL;
    golemist_pay(catalogue, golemist, &payment, &report);
    assert_int_equal(report.gold, 62);
    assert_int_equal(golemist_held(golemist, "potion"), 3);
    assert_true(report.loot[0].from_chest);
}

static void gold_and_jp_stop_at_their_limits(void **state)
{
    struct golemist *golemist = *state;
    struct payment payment = {
        .golem_ids = {FIXTURE_KAEL}, .golem_count = 1, .jp = INT32_MAX, .gold = INT32_MAX};
    struct payment_report report;
    golemist_pay(catalogue, golemist, &payment, &report);
    golemist_pay(catalogue, golemist, &payment, &report);
    assert_int_equal(golemist->gold, GOLEMIST_MAX_GOLD);
    assert_int_equal(golem_jp_earned(&golemist->golems[0], "brawler"), JOB_MAX_JP);
    assert_int_equal(report.gold + report.golems[0].jp, 0);
}

static void final_win_shows_the_ending_and_play_goes_on(void **state)
{
    struct golemist *golemist = *state;
    assert_string_equal(campaign_next_stage(catalogue, golemist)->id, "gate");
    assert_false(campaign_is_open(catalogue, golemist, &catalogue->milestones[1]));
    assert_false(win(golemist, "gate").ending);
    assert_false(win(golemist, "bridge").ending);
    assert_false(campaign_is_finished(catalogue, golemist));
    assert_true(win(golemist, "throne").ending);
    assert_true(campaign_is_finished(catalogue, golemist));
    assert_string_equal(campaign_next_stage(catalogue, golemist)->id, "throne");
}

static void stage_won_with_a_friend_counts_and_skips_nothing(void **state)
{
    struct golemist *golemist = *state;
    win(golemist, "bridge");
    assert_true(campaign_is_open(catalogue, golemist, &catalogue->milestones[1]));
    assert_string_equal(campaign_next_stage(catalogue, golemist)->id, "gate");
    win(golemist, "gate");
    assert_string_equal(campaign_next_stage(catalogue, golemist)->id, "throne");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GOLEMIST_TEST(only_fielded_golems_are_paid_in_their_active_job),
        GOLEMIST_TEST(first_win_gives_prizes_and_reports_what_it_unlocked),
        GOLEMIST_TEST(opened_job_is_reported_once),
        GOLEMIST_TEST(rings_bring_more_gold_and_chests_only_when_fielded),
        GOLEMIST_TEST(gold_and_jp_stop_at_their_limits),
        GOLEMIST_TEST(final_win_shows_the_ending_and_play_goes_on),
        GOLEMIST_TEST(stage_won_with_a_friend_counts_and_skips_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
