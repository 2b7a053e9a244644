/* Age, the end of a life, cores and heirs. */
#include "common/rules/workshop/foundry.h"
#include "common/rules/workshop/life.h"
#include "common/rules/workshop/sheet.h"
#include "tests/unit/workshop/long_fixture.h"

static void nobody_ages_before_age_opens(void **state)
{
    struct long_world *world = *state;
    golemist_remove_tag(world->golemist, "cleared_gate");
    long_world_fight(world, (struct payment){.stage_won = "gate"});
    assert_int_equal(long_world_kael(world)->age, 0);
    long_world_fight(world, (struct payment){0});
    assert_int_equal(long_world_kael(world)->age, 1);
}

static void defeat_and_overwork_shorten_a_life_and_rest_does_not(void **state)
{
    struct long_world *world = *state;
    struct golem *kael = long_world_kael(world);
    long_world_fight(world, (struct payment){.is_defeat = true});
    assert_int_equal(kael->age, 3);
    for (int battle = 0; battle < 3; battle++)
        assert_null(long_world_news(long_world_fight(world, (struct payment){0}), NEWS_TIRED));
    assert_non_null(long_world_news(long_world_fight(world, (struct payment){0}), NEWS_TIRED));
    assert_int_equal(kael->age, 7);
    long_world_fight(world, (struct payment){0});
    assert_int_equal(kael->age, 9);

    long_world_fight(world, (struct payment){.golem_ids = {FIXTURE_LYRA}, .golem_count = 1});
    assert_int_equal(kael->age, 9);
    assert_int_equal(kael->fatigue, 6 - 3);
}

static void timeless_fight_pays_but_passes_no_time(void **state)
{
    struct long_world *world = *state;
    const struct payment_report *report =
        long_world_fight(world, (struct payment){.gold = 100, .is_timeless = true});
    assert_int_equal(report->gold, 100);
    assert_int_equal(long_world_kael(world)->age, 0);
}

static void each_stage_of_life_plays_differently(void **state)
{
    struct long_world *world = *state;
    struct golem *kael = long_world_kael(world);
    assert_int_equal(long_world_fight(world, (struct payment){.jp = 100})->golems[0].jp, 125);
    kael->age = 9;
    assert_string_equal(
        long_world_news(long_world_fight(world, (struct payment){0}), NEWS_AGED)->subject, "Prime");
    assert_int_equal(golem_stats(&world->catalogue, kael).speed, 10);
    kael->age = 25;
    assert_int_equal(golem_stats(&world->catalogue, kael).hp, 90);
}

static void no_golem_of_a_first_campaign_nears_its_end(void **state)
{
    struct long_world *world = *state;
    for (int battle = 0; battle < 200; battle++)
        long_world_fight(world, (struct payment){.is_defeat = true});
    assert_false(golem_is_ending(&world->catalogue, long_world_kael(world)));
}

static void end_is_announced_even_at_the_worst_pace(void **state)
{
    struct long_world *world = *state;
    golemist_add_tag(world->golemist, "cleared_throne");
    int warnings = 0;
    while (long_world_kael(world))
        warnings += long_world_news(long_world_fight(world, (struct payment){.is_defeat = true}),
                                    NEWS_ENDING) != NULL;
    assert_true(warnings >= 10 / 4);
    assert_string_equal(long_world_news(&world->report, NEWS_FAREWELL)->golem, "Kael");
    assert_string_equal(world->report.golems[0].name, "Kael");
    assert_true(golemist_find_ancestor(world->golemist, FIXTURE_KAEL)->has_core);
}

static void no_life_ends_within_a_gauntlet(void **state)
{
    struct long_world *world = *state;
    golemist_add_tag(world->golemist, "cleared_throne");
    long_world_kael(world)->age = 39;
    long_world_fight(world, (struct payment){.goes_on = true});
    assert_non_null(long_world_kael(world));
    long_world_fight(world, (struct payment){0});
    assert_null(long_world_kael(world));
}

static void when_all_end_together_the_last_has_an_heir_at_once(void **state)
{
    struct long_world *world = *state;
    struct golemist *golemist = world->golemist;
    golemist_add_tag(golemist, "cleared_throne");
    golemist->golems[0].age = golemist->golems[1].age = 39;
    golemist->golems[0].level = 12;
    long_world_fight(world,
                     (struct payment){.golem_ids = {FIXTURE_KAEL, FIXTURE_LYRA}, .golem_count = 2});
    assert_int_equal(golemist->golem_count, 1);
    assert_int_equal(golemist->party[0], golemist->golems[0].id);
    assert_string_equal(golemist->golems[0].name, "Lyra");
    assert_int_equal(golemist->golems[0].generation, 2);
    assert_int_equal(golemist->golems[0].level, 12 - 2); /* the hall remembers the level reached */
}

static void core_passes_stats_and_one_ability_once(void **state)
{
    struct long_world *world = *state;
    const struct catalogue *catalogue = &world->catalogue;
    struct golemist *golemist = world->golemist;
    struct golem *kael = long_world_kael(world);
    assert_int_equal(life_retire(catalogue, golemist, kael), WORKSHOP_REFUSED_TOO_YOUNG);
    kael->age = 25;
    kael->level = 30;
    assert_true(golem_add_learned(kael, "brawler", "gust", false, 0));
    assert_int_equal(life_retire(catalogue, golemist, kael), WORKSHOP_ACCEPTED);

    assert_int_equal(foundry_forge_heir(catalogue, golemist, "glass", "Ka", FIXTURE_KAEL, "quake"),
                     WORKSHOP_REFUSED_NOT_IN_CORE);
    assert_int_equal(foundry_forge_heir(catalogue, golemist, "glass", "Ka", FIXTURE_KAEL, "gust"),
                     WORKSHOP_ACCEPTED);
    const struct golem *heir = &golemist->golems[1];
    assert_true(golem_knows(heir, "gust"));
    assert_false(golem_knows(heir, "bash"));
    struct stats plain =
        foundry_stats(catalogue, golemist, catalogue_find_form(catalogue, "glass"));
    assert_int_equal(golem_stats(catalogue, heir).hp, plain.hp + (100 + 10 * 10) / 10);
    assert_int_equal(golem_stats(catalogue, heir).move, plain.move);
    assert_int_equal(foundry_forge_heir(catalogue, golemist, "glass", "Ka", FIXTURE_KAEL, NULL),
                     WORKSHOP_REFUSED_UNKNOWN_CORE);
}

static void heirs_grow_stronger_but_level_off(void **state)
{
    struct long_world *world = *state;
    struct golem line = *long_world_kael(world);
    line.level = GOLEM_MAX_LEVEL;
    const int expected_hp[] = {2000, 3000, 3500, 3750};
    for (size_t generation = 0; generation < 100; generation++) {
        line.heritage = golem_core(&world->catalogue, world->golemist, &line);
        if (generation < COUNT_OF(expected_hp))
            assert_int_equal(line.heritage.hp, expected_hp[generation]);
    }
    assert_in_range(line.heritage.hp, 3990, 4000);
}

static void each_restoration_costs_twice_the_last(void **state)
{
    struct long_world *world = *state;
    struct golem *kael = long_world_kael(world);
    kael->age = 38;
    assert_int_equal(life_restore(&world->catalogue, world->golemist, kael), WORKSHOP_ACCEPTED);
    assert_int_equal(life_restore(&world->catalogue, world->golemist, kael), WORKSHOP_ACCEPTED);
    assert_int_equal(kael->age, 30);
    assert_int_equal(world->golemist->gold, 100 - 20 - 40);
    assert_int_equal(life_restore(&world->catalogue, world->golemist, kael),
                     WORKSHOP_REFUSED_NOT_ENOUGH_GOLD);
    kael->restorations = GOLEM_MAX_AGE;
    assert_true(life_restore_price(&world->catalogue, kael) > GOLEMIST_MAX_GOLD);
}

static void without_ageing_an_old_golem_fights_on_as_if_young(void **state)
{
    struct long_world *world = *state;
    golemist_add_tag(world->golemist, "cleared_throne");
    long_world_kael(world)->age = 40;
    long_game_stop_ageing(&world->catalogue.long_game);
    long_world_fight(world, (struct payment){.is_defeat = true});
    assert_int_equal(long_world_kael(world)->age, 40);
    assert_int_equal(golem_stats(&world->catalogue, long_world_kael(world)).hp, 100);
}

static void full_hall_forgets_a_golem_without_a_core_first(void **state)
{
    struct golemist *golemist = ((struct long_world *)*state)->golemist;
    for (int id = 1; id <= GOLEMIST_MAX_ANCESTORS + 1; id++)
        *golemist_append_ancestor(golemist) = (struct ancestor){.id = id, .has_core = id != 5};
    assert_int_equal(golemist->ancestor_count, GOLEMIST_MAX_ANCESTORS);
    assert_non_null(golemist_find_ancestor(golemist, 1));
    assert_null(golemist_find_ancestor(golemist, 5));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        LONG_GAME_TEST(nobody_ages_before_age_opens),
        LONG_GAME_TEST(defeat_and_overwork_shorten_a_life_and_rest_does_not),
        LONG_GAME_TEST(timeless_fight_pays_but_passes_no_time),
        LONG_GAME_TEST(each_stage_of_life_plays_differently),
        LONG_GAME_TEST(no_golem_of_a_first_campaign_nears_its_end),
        LONG_GAME_TEST(end_is_announced_even_at_the_worst_pace),
        LONG_GAME_TEST(no_life_ends_within_a_gauntlet),
        LONG_GAME_TEST(when_all_end_together_the_last_has_an_heir_at_once),
        LONG_GAME_TEST(core_passes_stats_and_one_ability_once),
        LONG_GAME_TEST(heirs_grow_stronger_but_level_off),
        LONG_GAME_TEST(each_restoration_costs_twice_the_last),
        LONG_GAME_TEST(without_ageing_an_old_golem_fights_on_as_if_young),
        LONG_GAME_TEST(full_hall_forgets_a_golem_without_a_core_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
