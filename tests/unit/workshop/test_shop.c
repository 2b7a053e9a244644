/* Gold, gear, rings and consumables, and the stats that they give. */
#include "common/rules/workshop/sheet.h"
#include "common/rules/workshop/shop.h"
#include "tests/unit/workshop/fixture.h"

static const struct catalogue *const catalogue = &workshop_fixture;

static enum workshop_refusal buy_weapon(struct golemist *golemist, int level)
{
    return shop_buy_gear(catalogue, golemist, &golemist->golems[0], GEAR_WEAPON, level);
}

static enum workshop_refusal wear(struct golemist *golemist, int slot, const char *ring)
{
    return golem_wear_ring(catalogue, golemist, &golemist->golems[0], slot, ring);
}

static struct stats synced_stats(const struct golem *golem, int level)
{
    struct sheet_lists lists;
    struct unit_sheet sheet;
    golem_to_sheet(catalogue, NULL, golem, level, &lists, &sheet);
    assert_int_equal(sheet.level, level);
    return sheet.stats;
}

static void stats_add_form_growth_job_and_gear(void **state)
{
    struct golem *kael = golemist_find_golem(*state, FIXTURE_KAEL);
    kael->level = 4;
    kael->gear[GEAR_WEAPON] = 2;
    kael->gear[GEAR_ARMOR] = 3;
    struct stats stats = golem_stats(catalogue, kael);
    assert_int_equal(stats.hp, 100 + 3 * 10);
    assert_int_equal(stats.pa, 4 + 1 + 2 + 2); /* three half points of growth round down */
    assert_int_equal(stats.defense, 6 + 4);
}

static void stock_grows_with_the_best_golems_level(void **state)
{
    struct golemist *golemist = *state;
    assert_int_equal(buy_weapon(golemist, 2), WORKSHOP_REFUSED_NOT_IN_STOCK);
    golemist->golems[1].level = 2;
    assert_int_equal(buy_weapon(golemist, 2), WORKSHOP_ACCEPTED);
}

static void better_gear_replaces_worse_which_is_traded_in(void **state)
{
    struct golemist *golemist = *state;
    golemist->golems[0].level = 5;
    assert_int_equal(buy_weapon(golemist, 1), WORKSHOP_ACCEPTED);
    assert_int_equal(buy_weapon(golemist, 5), WORKSHOP_ACCEPTED);
    assert_int_equal(golemist->gold, 100 - 20 - 60 + 10);
    assert_int_equal(golemist->golems[0].gear[GEAR_WEAPON], 5);
    assert_int_equal(buy_weapon(golemist, 5), WORKSHOP_REFUSED_NOT_AN_UPGRADE);
}

static void offer_is_the_best_that_the_purse_allows(void **state)
{
    struct golemist *golemist = *state;
    struct golem *kael = &golemist->golems[0];
    kael->level = 20;
    assert_int_equal(shop_offered_gear(catalogue, golemist, kael, GEAR_WEAPON), 9);
    assert_int_equal(buy_weapon(golemist, 10), WORKSHOP_REFUSED_NOT_ENOUGH_GOLD);
    assert_int_equal(buy_weapon(golemist, 9), WORKSHOP_ACCEPTED);
    assert_int_equal(shop_offered_gear(catalogue, golemist, kael, GEAR_WEAPON), 10);
}

static void offer_skips_levels_that_raise_no_stat(void **state)
{
    struct golemist *golemist = *state;
    struct golem *kael = &golemist->golems[0];
    struct catalogue slow = *catalogue;
    slow.gear[GEAR_WEAPON].growth.pa = 34;
    assert_int_equal(shop_offered_gear(&slow, golemist, kael, GEAR_WEAPON), 3);
    kael->level = 5;
    assert_int_equal(shop_offered_gear(&slow, golemist, kael, GEAR_WEAPON), 3);
    kael->level = 6;
    assert_int_equal(shop_offered_gear(&slow, golemist, kael, GEAR_WEAPON), 6);
}

static void found_gear_goes_to_the_neediest_or_is_sold(void **state)
{
    struct golemist *golemist = *state;
    golemist->golems[0].gear[GEAR_WEAPON] = 3;
    golemist->golems[1].gear[GEAR_WEAPON] = 1;
    assert_ptr_equal(golemist_receive(catalogue, golemist, (struct loot){"weapon", 4}),
                     &golemist->golems[1]);
    assert_int_equal(golemist->golems[1].gear[GEAR_WEAPON], 4);
    assert_int_equal(golemist->gold, 100 + 10);
    assert_null(golemist_receive(catalogue, golemist, (struct loot){"weapon", 3}));
    assert_int_equal(golemist->gold, 100 + 10 + 20);
}

static void bag_has_a_limit_and_loot_beyond_it_is_sold(void **state)
{
    struct golemist *golemist = *state;
    assert_int_equal(shop_buy(catalogue, golemist, "potion", 4), WORKSHOP_REFUSED_BAG_FULL);
    golemist_receive(catalogue, golemist, (struct loot){"potion", 5});
    assert_int_equal(golemist_held(golemist, "potion"), 5);
    assert_int_equal(golemist->gold, 100 + 2 * 5);
}

static void potions_improve_by_themselves_but_fetch_no_more(void **state)
{
    struct golemist *golemist = *state;
    const struct consumable *potion = catalogue_find_consumable(catalogue, "potion");
    assert_string_equal(golemist_battle_item(golemist, potion, 0)->ability.id, "potion");
    golemist->golems[0].level = 5;
    assert_string_equal(golemist_battle_item(golemist, potion, 0)->ability.id, "potion_5");
    assert_string_equal(golemist_battle_item(golemist, potion, 4)->ability.id, "potion");
    assert_int_equal(shop_sell(catalogue, golemist, "potion", 1), WORKSHOP_ACCEPTED);
    assert_int_equal(golemist->gold, 105);
    golemist_use_items(catalogue, golemist, golemist_battle_item(golemist, potion, 0), 3);
    assert_int_equal(golemist_held(golemist, "potion"), 0);
}

static void locked_and_priceless_rings_are_not_traded(void **state)
{
    struct golemist *golemist = *state;
    assert_int_equal(shop_buy(catalogue, golemist, "twin_ring", 1), WORKSHOP_REFUSED_MISSING_TAG);
    assert_int_equal(shop_buy(catalogue, golemist, "lucky_ring", 1), WORKSHOP_REFUSED_NOT_IN_STOCK);
    golemist_set_held(golemist, "lucky_ring", 1);
    assert_int_equal(shop_sell(catalogue, golemist, "lucky_ring", 1),
                     WORKSHOP_REFUSED_NOT_FOR_SALE);
}

static void ring_moves_between_the_bag_and_a_slot(void **state)
{
    struct golemist *golemist = *state;
    assert_int_equal(wear(golemist, 0, "power_ring"), WORKSHOP_REFUSED_NOT_HELD);
    assert_int_equal(shop_buy(catalogue, golemist, "power_ring", 2), WORKSHOP_ACCEPTED);
    assert_int_equal(wear(golemist, 0, "power_ring"), WORKSHOP_ACCEPTED);
    assert_int_equal(golem_stats(catalogue, &golemist->golems[0]).pa, 4 + 2 + 2);
    assert_int_equal(wear(golemist, 1, "power_ring"), WORKSHOP_REFUSED_ALREADY_WORN);
    assert_int_equal(wear(golemist, 0, NULL), WORKSHOP_ACCEPTED);
    assert_int_equal(golemist_held(golemist, "power_ring"), 2);
}

static void both_rings_give_their_traits_in_battle(void **state)
{
    struct golemist *golemist = *state;
    golemist_set_held(golemist, "twin_ring", 1);
    golemist_set_held(golemist, "lucky_ring", 1);
    assert_int_equal(wear(golemist, 0, "twin_ring"), WORKSHOP_ACCEPTED);
    assert_int_equal(wear(golemist, 1, "lucky_ring"), WORKSHOP_ACCEPTED);
    struct sheet_lists lists;
    struct unit_sheet sheet;
    golem_to_sheet(catalogue, golemist, &golemist->golems[0], 0, &lists, &sheet);
    assert_true(sheet.traits.double_strike && sheet.traits.counter);
    assert_false(sheet.traits.revive);
    assert_int_equal(sheet.traits.evasion_percent, 25);
}

static void veteran_is_synced_down_with_its_gear(void **state)
{
    struct golem *kael = golemist_find_golem(*state, FIXTURE_KAEL);
    kael->level = 11;
    kael->gear[GEAR_WEAPON] = 9;
    struct stats stats = synced_stats(kael, 3);
    assert_int_equal(stats.hp, 120);
    assert_int_equal(stats.pa, 4 + 1 + 2 + 3);
    assert_int_equal(stats.defense, 6);
}

static void newcomer_is_synced_up_with_its_gear(void **state)
{
    struct golem *kael = golemist_find_golem(*state, FIXTURE_KAEL);
    struct stats stats = synced_stats(kael, 9);
    assert_int_equal(stats.hp, 180);
    assert_int_equal(stats.pa, 4 + 4 + 2 + 8);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GOLEMIST_TEST(stats_add_form_growth_job_and_gear),
        GOLEMIST_TEST(stock_grows_with_the_best_golems_level),
        GOLEMIST_TEST(better_gear_replaces_worse_which_is_traded_in),
        GOLEMIST_TEST(offer_is_the_best_that_the_purse_allows),
        GOLEMIST_TEST(offer_skips_levels_that_raise_no_stat),
        GOLEMIST_TEST(found_gear_goes_to_the_neediest_or_is_sold),
        GOLEMIST_TEST(bag_has_a_limit_and_loot_beyond_it_is_sold),
        GOLEMIST_TEST(potions_improve_by_themselves_but_fetch_no_more),
        GOLEMIST_TEST(locked_and_priceless_rings_are_not_traded),
        GOLEMIST_TEST(ring_moves_between_the_bag_and_a_slot),
        GOLEMIST_TEST(both_rings_give_their_traits_in_battle),
        GOLEMIST_TEST(veteran_is_synced_down_with_its_gear),
        GOLEMIST_TEST(newcomer_is_synced_up_with_its_gear),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
