/* Forging, scrapping and the party. */
#include "common/rules/workshop/foundry.h"
#include "common/rules/workshop/shop.h"
#include "tests/unit/workshop/fixture.h"

static const struct catalogue *const catalogue = &workshop_fixture;

static void forge(struct golemist *golemist, const char *form)
{
    assert_int_equal(foundry_forge(catalogue, golemist, form, "Grit"), WORKSHOP_ACCEPTED);
}

static enum workshop_refusal scrap(struct golemist *golemist, int golem_id)
{
    return foundry_scrap(catalogue, golemist, golemist_find_golem(golemist, golem_id));
}

static void new_golemist_has_the_starters_in_the_party(void **state)
{
    const struct golemist *golemist = *state;
    assert_int_equal(golemist->party_count, 2);
    assert_true(golem_knows(&golemist->golems[0], "bash"));
    assert_int_equal(golem_jp_left(&golemist->golems[0], "brawler"), 0);
    assert_int_equal(golemist_held(golemist, "potion"), 2);
}

static void forging_is_free_in_the_forms_that_tags_open(void **state)
{
    struct golemist *golemist = *state;
    assert_int_equal(foundry_forge(catalogue, golemist, "obsidian", "Grit"),
                     WORKSHOP_REFUSED_MISSING_TAG);
    golemist_add_tag(golemist, "cleared_gate");
    forge(golemist, "obsidian");
    assert_int_equal(golemist->gold, 100);
    assert_int_equal(golemist->golems[2].level, 1);
}

static void late_golem_starts_just_behind_the_best(void **state)
{
    struct golemist *golemist = *state;
    golemist->golems[1].level = 9;
    forge(golemist, "glass");
    assert_int_equal(golemist->golems[2].level, 7);
    assert_true(golem_knows(&golemist->golems[2], "fireball"));
}

static void golems_fill_the_party_then_the_bench_then_are_refused(void **state)
{
    struct golemist *golemist = *state;
    while (golemist->golem_count < GOLEMIST_MAX_GOLEMS)
        forge(golemist, "clay");
    assert_int_equal(golemist->party_count, 3);
    assert_int_equal(foundry_forge(catalogue, golemist, "clay", "Grit"),
                     WORKSHOP_REFUSED_WORKSHOP_FULL);
}

static void scrapping_keeps_rings_and_sells_gear(void **state)
{
    struct golemist *golemist = *state;
    golemist->golems[0].gear[GEAR_WEAPON] = 3;
    assert_int_equal(shop_buy_to_wear(catalogue, golemist, &golemist->golems[0], "power_ring", 1),
                     WORKSHOP_ACCEPTED);
    assert_int_equal(scrap(golemist, FIXTURE_KAEL), WORKSHOP_ACCEPTED);
    assert_int_equal(golemist_held(golemist, "power_ring"), 1);
    assert_int_equal(golemist->gold, 100 - 41 + 20);
    assert_int_equal(scrap(golemist, FIXTURE_LYRA), WORKSHOP_REFUSED_LAST_GOLEM);
}

static void benched_golem_takes_the_scrapped_ones_place_and_no_id_returns(void **state)
{
    struct golemist *golemist = *state;
    forge(golemist, "clay");
    forge(golemist, "clay");
    assert_int_equal(scrap(golemist, FIXTURE_LYRA), WORKSHOP_ACCEPTED);
    assert_memory_equal(golemist->party, ((int[]){1, 4, 3}), 3 * sizeof(int));
    assert_int_equal(scrap(golemist, 4), WORKSHOP_ACCEPTED);
    forge(golemist, "clay");
    assert_memory_equal(golemist->party, ((int[]){1, 3, 5}), 3 * sizeof(int));
}

static void party_is_some_of_ones_own_golems_each_once(void **state)
{
    struct golemist *golemist = *state;
    assert_int_equal(party_set(catalogue, golemist, (int[]){1}, 0), WORKSHOP_REFUSED_PARTY_SIZE);
    assert_int_equal(party_set(catalogue, golemist, (int[]){1, 2, 3, 4}, 4),
                     WORKSHOP_REFUSED_PARTY_SIZE);
    assert_int_equal(party_set(catalogue, golemist, (int[]){1, 9}, 2),
                     WORKSHOP_REFUSED_UNKNOWN_GOLEM);
    assert_int_equal(party_set(catalogue, golemist, (int[]){2, 2}, 2),
                     WORKSHOP_REFUSED_REPEATED_GOLEM);
    assert_int_equal(party_set(catalogue, golemist, (int[]){2, 1}, 2), WORKSHOP_ACCEPTED);
    assert_int_equal(golemist_party_place(golemist, FIXTURE_LYRA), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GOLEMIST_TEST(new_golemist_has_the_starters_in_the_party),
        GOLEMIST_TEST(forging_is_free_in_the_forms_that_tags_open),
        GOLEMIST_TEST(late_golem_starts_just_behind_the_best),
        GOLEMIST_TEST(golems_fill_the_party_then_the_bench_then_are_refused),
        GOLEMIST_TEST(scrapping_keeps_rings_and_sells_gear),
        GOLEMIST_TEST(benched_golem_takes_the_scrapped_ones_place_and_no_id_returns),
        GOLEMIST_TEST(party_is_some_of_ones_own_golems_each_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
