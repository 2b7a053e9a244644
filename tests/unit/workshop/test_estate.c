/* Errands, upkeep, spirit, perks, upgrades and guilds. */
#include "common/rules/workshop/campaign.h"
#include "common/rules/workshop/errands.h"
#include "common/rules/workshop/estate.h"
#include "common/rules/workshop/foundry.h"
#include "common/rules/workshop/shop.h"
#include "common/rules/workshop/spirit.h"
#include "tests/unit/workshop/long_fixture.h"

/* Leaves Kael alone in the party. */
static enum workshop_refusal send_lyra(struct long_world *world, const char *errand)
{
    assert_int_equal(party_set(&world->catalogue, world->golemist, (int[]){FIXTURE_KAEL}, 1),
                     WORKSHOP_ACCEPTED);
    return errand_start(&world->catalogue, world->golemist,
                        golemist_find_golem(world->golemist, FIXTURE_LYRA),
                        long_game_find_errand(&world->catalogue.long_game, errand));
}

static enum workshop_refusal buy(struct long_world *world, enum boon_kind kind, const char *id)
{
    return boon_buy(&world->catalogue, world->golemist,
                    long_game_find_boon(&world->catalogue.long_game, kind, id));
}

static enum workshop_refusal forge(struct long_world *world)
{
    return foundry_forge(&world->catalogue, world->golemist, "clay", "Grit");
}

static void nothing_is_on_offer_before_it_opens(void **state)
{
    struct long_world *world = *state;
    golemist_remove_tag(world->golemist, "cleared_gate");
    assert_int_equal(send_lyra(world, "hauling"), WORKSHOP_REFUSED_NOT_OPEN);
    assert_int_equal(buy(world, BOON_UPGRADE, "shed"), WORKSHOP_REFUSED_NOT_OPEN);
    assert_int_equal(spirit_cap(&world->catalogue, world->golemist), 0);
    const struct payment_report *report =
        long_world_fight(world, (struct payment){.gold = 100, .stage_won = "gate"});
    assert_int_equal(report->gold, 100);
    assert_int_equal(report->unlocks[report->unlock_count - 1].kind, UNLOCK_FEATURE);
}

static void errand_pays_its_share_at_the_end_of_each_round(void **state)
{
    struct long_world *world = *state;
    assert_int_equal(send_lyra(world, "hauling"), WORKSHOP_ACCEPTED);
    for (int round = 1; round <= 2; round++) {
        assert_null(
            long_world_news(long_world_fight(world, (struct payment){.gold = 200}), NEWS_ERRAND));
        const struct news *news =
            long_world_news(long_world_fight(world, (struct payment){.gold = 300}), NEWS_ERRAND);
        assert_int_equal(news->gold, 50);
        assert_int_equal(golemist_standing(world->golemist, "hearth"), 5 * round);
    }
    assert_string_equal(long_world_news(&world->report, NEWS_RANK)->subject, "Friend");
}

static void training_goes_on_until_its_fee_cannot_be_paid(void **state)
{
    struct long_world *world = *state;
    const struct golem *lyra = golemist_find_golem(world->golemist, FIXTURE_LYRA);
    assert_int_equal(send_lyra(world, "drills"), WORKSHOP_ACCEPTED);
    assert_null(
        long_world_news(long_world_fight(world, (struct payment){.xp = 100, .jp = 80}), NEWS_HOME));
    assert_non_null(
        long_world_news(long_world_fight(world, (struct payment){.xp = 100, .jp = 80}), NEWS_HOME));
    assert_int_equal(lyra->xp, 100);
    assert_int_equal(golem_jp_left(lyra, "mage"), 80);
    assert_int_equal(world->golemist->gold, 100 - 2 * 40);
    assert_null(golem_errand(&world->catalogue, lyra));
}

static void golem_on_an_errand_neither_fights_nor_rests(void **state)
{
    struct long_world *world = *state;
    struct golemist *golemist = world->golemist;
    golemist->golems[1].fatigue = 4;
    assert_int_equal(send_lyra(world, "hauling"), WORKSHOP_ACCEPTED);
    assert_int_equal(party_set(&world->catalogue, golemist, (int[]){FIXTURE_LYRA}, 1),
                     WORKSHOP_REFUSED_ON_ERRAND);
    assert_false(spirit_admits(&world->catalogue, golemist, NULL, 0, FIXTURE_LYRA));
    long_world_fight(world, (struct payment){0});
    assert_int_equal(golemist->golems[1].fatigue, 4);
}

static void last_golem_is_called_home_to_fight(void **state)
{
    struct long_world *world = *state;
    assert_int_equal(send_lyra(world, "hauling"), WORKSHOP_ACCEPTED);
    assert_int_equal(foundry_scrap(&world->catalogue, world->golemist, long_world_kael(world)),
                     WORKSHOP_ACCEPTED);
    assert_int_equal(world->golemist->party[0], FIXTURE_LYRA);
    assert_true(spirit_admits(&world->catalogue, world->golemist, NULL, 0, FIXTURE_LYRA));
}

static void upkeep_takes_at_most_half_of_a_battles_gold_and_never_savings(void **state)
{
    struct long_world *world = *state;
    assert_int_equal(long_world_fight(world, (struct payment){.gold = 100})->gold, 100 - 2 * 5);
    long_world_kael(world)->level = 50;
    assert_int_equal(long_world_fight(world, (struct payment){.gold = 100})->gold, 50);
    assert_int_equal(long_world_fight(world, (struct payment){0})->gold, 0);
}

static void spirit_caps_the_party_and_the_cap_grows(void **state)
{
    struct long_world *world = *state;
    const int five[] = {1, 2, 3, 4, 5};
    for (int golem = 0; golem < 3; golem++)
        assert_int_equal(forge(world), WORKSHOP_ACCEPTED);
    assert_int_equal(party_set(&world->catalogue, world->golemist, five, 4), WORKSHOP_ACCEPTED);
    assert_int_equal(party_set(&world->catalogue, world->golemist, five, 5),
                     WORKSHOP_REFUSED_NOT_ENOUGH_SPIRIT);
    assert_false(spirit_admits(&world->catalogue, world->golemist, five, 4, 5));
    assert_int_equal(buy(world, BOON_UPGRADE, "lamp"), WORKSHOP_ACCEPTED);
    assert_int_equal(party_set(&world->catalogue, world->golemist, five, 5), WORKSHOP_ACCEPTED);
}

static void upgrade_adds_berths_and_is_bought_once(void **state)
{
    struct long_world *world = *state;
    while (forge(world) == WORKSHOP_ACCEPTED)
        continue;
    assert_int_equal(world->golemist->golem_count, 5);
    assert_int_equal(buy(world, BOON_UPGRADE, "shed"), WORKSHOP_ACCEPTED);
    assert_int_equal(forge(world), WORKSHOP_ACCEPTED);
    assert_int_equal(buy(world, BOON_UPGRADE, "shed"), WORKSHOP_REFUSED_ALREADY_OWNED);
    assert_int_equal(buy(world, BOON_UPGRADE, "lamp"), WORKSHOP_REFUSED_NOT_ENOUGH_GOLD);
}

static void perks_are_a_tree_paid_for_by_first_wins(void **state)
{
    struct long_world *world = *state;
    assert_int_equal(buy(world, BOON_PERK, "calm"), WORKSHOP_REFUSED_MISSING_TAG);
    assert_int_equal(buy(world, BOON_PERK, "tutor"), WORKSHOP_ACCEPTED);
    assert_int_equal(
        long_world_fight(world, (struct payment){.jp = 100, .stage_won = "gate"})->golems[0].jp,
        135);
    long_world_fight(world, (struct payment){.stage_won = "favour"});
    assert_int_equal(buy(world, BOON_PERK, "calm"), WORKSHOP_REFUSED_NOT_ENOUGH_POINTS);
    long_world_fight(world, (struct payment){.stage_won = "throne"});
    assert_int_equal(buy(world, BOON_PERK, "calm"), WORKSHOP_ACCEPTED);
    long_world_fight(world, (struct payment){.is_defeat = true});
    assert_int_equal(long_world_kael(world)->age, 4);

    assert_int_equal(perks_reset(&world->catalogue, world->golemist), WORKSHOP_ACCEPTED);
    assert_int_equal(perk_points_left(&world->catalogue, world->golemist), 3);
    assert_int_equal(perks_reset(&world->catalogue, world->golemist), WORKSHOP_REFUSED_NO_PERKS);
    assert_int_equal(world->golemist->gold, 70);
}

static void side_quest_earns_standing_once_and_is_never_the_next_stage(void **state)
{
    struct long_world *world = *state;
    assert_string_equal(campaign_next_stage(&world->catalogue, world->golemist)->id, "throne");
    long_world_fight(world, (struct payment){.stage_won = "favour"});
    long_world_fight(world, (struct payment){.stage_won = "favour"});
    assert_int_equal(golemist_standing(world->golemist, "hearth"), 10);
    assert_true(golemist_has_tag(world->golemist, "guild_hearth_1"));
    assert_false(golemist_has_tag(world->golemist, "guild_hearth_2"));
}

static void ranks_lower_prices_but_never_to_the_resale_price(void **state)
{
    struct long_world *world = *state;
    const struct guild *hearth = world->catalogue.long_game.guilds;
    struct golem *kael = long_world_kael(world);
    guild_add_standing(world->golemist, hearth, 10);
    assert_int_equal(shop_gear_due(&world->catalogue, world->golemist, kael, GEAR_WEAPON, 9), 70);
    guild_add_standing(world->golemist, hearth, 10);
    assert_int_equal(shop_gear_due(&world->catalogue, world->golemist, kael, GEAR_WEAPON, 9), 60);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        LONG_GAME_TEST(nothing_is_on_offer_before_it_opens),
        LONG_GAME_TEST(errand_pays_its_share_at_the_end_of_each_round),
        LONG_GAME_TEST(training_goes_on_until_its_fee_cannot_be_paid),
        LONG_GAME_TEST(golem_on_an_errand_neither_fights_nor_rests),
        LONG_GAME_TEST(last_golem_is_called_home_to_fight),
        LONG_GAME_TEST(upkeep_takes_at_most_half_of_a_battles_gold_and_never_savings),
        LONG_GAME_TEST(spirit_caps_the_party_and_the_cap_grows),
        LONG_GAME_TEST(upgrade_adds_berths_and_is_bought_once),
        LONG_GAME_TEST(perks_are_a_tree_paid_for_by_first_wins),
        LONG_GAME_TEST(side_quest_earns_standing_once_and_is_never_the_next_stage),
        LONG_GAME_TEST(ranks_lower_prices_but_never_to_the_resale_price),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
