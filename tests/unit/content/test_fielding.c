/* Who is fielded against what, at which level, and what it pays. */
#include "common/lineup/scaling.h"
#include "tests/unit/content/fielding_scene.h"

static void any_number_of_players_fields_a_tank_a_caster_and_a_healer(void **state)
{
    static const int each[] = {3, 2, 2, 1};
    struct scene *scene = *state;
    for (int players = 1; players <= BATTLE_MAX_SIDE_PLAYERS; players++) {
        sit(&scene->order.roster, scene->newcomer, 0);
        start_campaign(scene);
        for (int player = 0; player < players; player++)
            assert_int_equal(count_golems(scene->setup, player, NULL), each[players - 1]);
        assert_true(count_golems(scene->setup, -1, "tank") > 0);
        assert_true(count_golems(scene->setup, -1, "caster") > 0);
        assert_true(count_golems(scene->setup, -1, "healer") > 0);
    }
    struct problem problem;
    sit(&scene->order.roster, scene->newcomer, 0);
    assert_null(lineup_campaign(scene->content, &scene->order, &problem));
    assert_text_contains(problem.text, "at most 4 players");
}

static void default_pick_fills_what_a_friends_choice_lacks(void **state)
{
    struct scene *scene = *state;
    const int *party = scene->newcomer->party;
    struct roster roster = {0};
    sit(&roster, scene->newcomer, 0);
    *sit(&roster, NULL, 0) = (struct seat){"bo", scene->newcomer, .golem_count = 3,
                                           .golem_ids = {party[0], 999, party[0]}};
    roster_pick(scene->content, &roster, false);
    assert_int_equal(roster.seats[1].golem_count, 1);
    assert_int_equal(roster.seats[0].golem_ids[0], party[1]);
    assert_int_equal(roster.seats[0].golem_ids[1], party[2]);
}

static void player_whose_golems_all_sleep_is_refused_by_name(void **state)
{
    struct scene *scene = *state;
    for (int i = 0; i < scene->newcomer->golem_count; i++)
        scene->newcomer->golems[i].form[0] = 'x';
    struct problem problem;
    sit(&scene->order.roster, scene->newcomer, 0);
    assert_null(lineup_campaign(scene->content, &scene->order, &problem));
    assert_text_contains(problem.text, "ada has no golem");
}

static void every_fight_scales_its_hp_and_xp_to_one_to_eight_golems(void **state)
{
    struct scene *scene = *state;
    struct roster *roster = &scene->order.roster;
    for (int i = 0; i < scene->content->stage_count * STAGE_MAX_FIGHTS; i++) {
        struct outing *outing = &scene->order.outing;
        outing->stage = &scene->content->stages[i / STAGE_MAX_FIGHTS];
        outing->fight = i % STAGE_MAX_FIGHTS;
        int hp_each = 0;
        struct payment first = {0};
        roster->seat_count = 0;
        for (int golems = 1; golems <= 8 && outing->fight < outing->stage->fight_count; golems++) {
            struct seat *seat = golems % 2 == 1 ? sit(roster, scene->newcomer, 0)
                                                : &roster->seats[roster->seat_count - 1];
            seat->golem_ids[seat->golem_count++] = scene->newcomer->party[golems % 2];
            start_campaign(scene);
            finish(scene, ENDING_KNOCKOUT, 0);
            struct payment payment;
            assert_true(pay(scene, 0, &payment));
            int strength = outing->stage->fights[outing->fight].strength[golems - 1];
            int hp = enemy_hp(scene->setup) * 200 / (100 + (strength > 0 ? strength : 100));
            hp_each = golems == 1 ? hp : hp_each;
            first = golems == 1 ? payment : first;
            /* A boss's HP stops at the limit of a stat. */
            bool is_capped = scene->setup->units[golems].sheet.stats.hp == UNIT_MAX_STAT;
            int fair_hp = golems * hp_each;
            assert_true(fair_hp > 0);
            assert_in_range(hp * 100, fair_hp * (is_capped ? 70 : 95), fair_hp * 106 - 1);
            assert_in_range(payment.xp * 100 / first.xp, 95, 105);
        }
    }
}

static void harder_enemies_have_more_hp_and_pay_more(void **state)
{
    struct scene *scene = *state;
    sit(&scene->order.roster, scene->newcomer, 0);
    int hp[DIFFICULTY_COUNT];
    struct payment payments[DIFFICULTY_COUNT];
    for (int i = 0; i < DIFFICULTY_COUNT; i++) {
        scene->order.outing.difficulty = (enum difficulty)i;
        start_campaign(scene);
        finish(scene, ENDING_KNOCKOUT, 0);
        assert_true(pay(scene, 0, &payments[i]));
        hp[i] = enemy_hp(scene->setup);
    }
    assert_true(hp[0] < hp[1] && hp[1] < hp[2]);
    assert_true(payments[1].jp < payments[2].jp && payments[1].gold < payments[2].gold);
}

static void veteran_is_synced_down_and_newcomer_up_and_both_are_paid(void **state)
{
    struct scene *scene = *state;
    sit(&scene->order.roster, scene->veteran, 0);
    start_campaign(scene);
    assert_int_equal(scene->setup->units[0].sheet.level, golemist_level(scene->veteran));

    sit(&scene->order.roster, scene->newcomer, 0);
    start_campaign(scene);
    assert_int_equal(scene->setup->units[0].sheet.level, 1 + scene->content->tuning.sync_margin);
    assert_int_equal(scene->setup->units[2].sheet.level, 1);

    scene->order.outing.stage = content_find_stage(scene->content, "glacier_queen");
    start_campaign(scene);
    assert_int_equal(scene->setup->units[2].sheet.level, scene->order.outing.stage->level);
    finish(scene, ENDING_KNOCKOUT, 0);
    for (int player = 0; player < 2; player++) {
        struct payment payment;
        assert_true(pay(scene, player, &payment));
        assert_int_equal(payment.golem_count, 2);
        assert_string_equal(payment.stage_won, "glacier_queen");
    }
}

static void veteran_synced_to_the_first_stage_is_near_a_newcomer(void **state)
{
    struct scene *scene = *state;
    golemist_free(scene->veteran);
    scene->veteran = progression_at_level(scene->content, 16);
    sit(&scene->order.roster, scene->newcomer, 0);
    start_campaign(scene);
    struct stats novices[STANDARD_GOLEMS];
    for (int i = 0; i < STANDARD_GOLEMS; i++)
        novices[i] = scene->setup->units[i].sheet.stats;
    struct seat *seat = sit(&scene->order.roster, scene->veteran, 0);
    seat->golem_count = STANDARD_GOLEMS;
    memcpy(seat->golem_ids, scene->veteran->party, STANDARD_GOLEMS * sizeof(int));
    start_campaign(scene);
    for (int i = 0, golem = 0; golem < STANDARD_GOLEMS; i++) {
        if (scene->setup->units[i].owner != 1)
            continue;
        struct stats veteran = scene->setup->units[i].sheet.stats;
        struct stats novice = novices[golem++];
        assert_in_range(veteran.hp * 100 / novice.hp, 100, 135);
        assert_in_range((veteran.pa + veteran.ma) * 100 / (novice.pa + novice.ma), 100, 160);
    }
}

static void medal_is_paid_for_a_win_that_meets_it(void **state)
{
    struct scene *scene = *state;
    struct payment payment;
    sit(&scene->order.roster, scene->newcomer, 0);
    start_campaign(scene);
    scene->battle.feats[FEAT_OWN_GOALS] = 9;
    scene->battle.feats[FEAT_HITS_TAKEN] = 9;
    finish(scene, ENDING_KNOCKOUT, 0);
    assert_true(pay(scene, 0, &payment));
    assert_int_equal(payment.medals, 1);
    finish(scene, ENDING_KNOCKOUT, 1);
    assert_true(pay(scene, 0, &payment));
    assert_int_equal(payment.medals, 0);
}

static void loss_pays_less_and_surrender_flight_or_idling_nothing(void **state)
{
    struct scene *scene = *state;
    sit(&scene->order.roster, scene->newcomer, 0);
    start_campaign(scene);
    int xp = 0;
    for (int unit = 3; unit < scene->setup->unit_count; unit++)
        xp += scene->setup->units[unit].sheet.xp;
    struct payment won;
    struct payment other;
    finish(scene, ENDING_KNOCKOUT, 0);
    assert_true(pay(scene, 0, &won));
    assert_int_equal(won.xp, xp / 3);
    assert_int_equal(won.jp, scene->content->stages[0].jp);

    scene->battle.round = 29;
    assert_true(pay(scene, 0, &other));
    assert_true(other.xp == won.xp && other.jp == won.jp && other.gold == won.gold);

    finish(scene, ENDING_KNOCKOUT, 1);
    assert_true(pay(scene, 0, &other));
    assert_in_range(other.jp, 1, won.jp - 1);
    assert_null(other.stage_won);
    assert_null(other.chest.id);

    int loss_gold = other.gold;
    scene->battle.units[3].condition = UNIT_STANDING;
    scene->battle.units[3].hp = 1;
    assert_true(pay(scene, 0, &other));
    assert_true(other.xp < won.xp && other.gold == loss_gold);

    scene->battle.fought[0] = false;
    assert_false(pay(scene, 0, &other));
    static const enum battle_ending unpaid[] = {ENDING_SURRENDER, ENDING_FLED, ENDING_FORFEIT};
    for (size_t i = 0; i < COUNT_OF(unpaid); i++) {
        finish(scene, unpaid[i], 1);
        assert_false(pay(scene, 0, &other));
        assert_int_equal(other.xp + other.jp + other.gold, 0);
    }
}

static void used_items_leave_only_their_owners_bag(void **state)
{
    struct scene *scene = *state;
    sit(&scene->order.roster, scene->newcomer, 0);
    sit(&scene->order.roster, scene->veteran, 0);
    start_campaign(scene);
    int held = golemist_held(scene->newcomer, "potion");
    int veterans = golemist_held(scene->veteran, "potion");
    assert_int_equal(scene->battle.stock[0], held);
    scene->battle.stock[0] -= 2;
    pay_use_items(scene->content, &scene->battle, 0, scene->newcomer);
    pay_use_items(scene->content, &scene->battle, 1, scene->veteran);
    assert_int_equal(golemist_held(scene->newcomer, "potion"), held - 2);
    assert_int_equal(golemist_held(scene->veteran, "potion"), veterans);
}

static void gauntlet_keeps_the_golems_and_their_wear_until_a_level_up(void **state)
{
    struct scene *scene = *state;
    scene->order.outing.stage = content_find_stage(scene->content, "toll_bridge");
    struct seat *seat = sit(&scene->order.roster, scene->newcomer, 0);
    start_campaign(scene);
    finish(scene, ENDING_KNOCKOUT, 0);
    struct payment payment;
    assert_true(pay(scene, 0, &payment));
    assert_null(payment.stage_won);

    struct battle_unit *units = scene->battle.units;
    units[0].hp = units[2].hp = 7;
    units[0].mp = 1;
    units[1].hp = 0;
    units[1].condition = UNIT_FALLEN;
    scene->newcomer->golems[2].level++;
    seat->golem_ids[seat->golem_count++] = scene->newcomer->party[0];
    scene->order.outing.fight = 1;
    scene->order.previous = &scene->battle;
    start_campaign(scene);
    assert_int_equal(count_golems(scene->setup, 0, NULL), 3);
    assert_true(units[0].hp == 7 && units[0].mp == 1 && units[1].hp == 1);
    assert_int_equal(units[2].hp, units[2].stats.hp);
}

static void ranked_has_one_level_one_cap_and_no_items(void **state)
{
    struct scene *scene = *state;
    struct versus_order order = {content_versus_map(scene->content, 0), .is_ranked = true};
    struct seat *greedy = sit(&order.roster, scene->newcomer, 0);
    memcpy(greedy->golem_ids, scene->newcomer->party, sizeof greedy->golem_ids);
    greedy->golem_count = 3;
    sit(&order.roster, scene->newcomer, 0);
    sit(&order.roster, scene->veteran, 1);
    sit(&order.roster, scene->veteran, 1);
    start(scene, lineup_versus(scene->content, &order, NULL));
    assert_int_equal(scene->setup->unit_count, 8);
    assert_int_equal(scene->setup->stock_count, 0);
    for (int i = 0; i < scene->setup->unit_count; i++)
        assert_int_equal(scene->setup->units[i].sheet.level,
                         scene->content->tuning.versus.ranked_level);
}

static void side_that_moves_second_starts_braced_only_in_the_sides_pace(void **state)
{
    struct scene *scene = *state;
    struct versus_order order = {content_versus_map(scene->content, 0), .first_side = 1};
    sit(&order.roster, scene->newcomer, 0);
    sit(&order.roster, scene->newcomer, 1);
    for (int pace = PACE_ROUNDS; pace <= PACE_SIDES; pace++) {
        order.pace = (enum battle_pace)pace;
        start(scene, lineup_versus(scene->content, &order, NULL));
        assert_int_equal(scene->battle.units[0].status_count, pace == PACE_SIDES);
        assert_int_equal(scene->battle.units[3].status_count, 0);
    }
}

static void ai_seat_brings_golems_of_the_players_level_and_its_own_policy(void **state)
{
    struct scene *scene = *state;
    struct versus_order order = {.map = content_versus_map(scene->content, 0)};
    sit(&order.roster, scene->veteran, 0);
    sit(&order.roster, NULL, 1)->policy = POLICY_RANDOM;
    start(scene, lineup_versus(scene->content, &order, NULL));
    const struct setup_unit *units = scene->setup->units;
    assert_int_equal(scene->setup->unit_count, 6);
    assert_true(units[3].owner == BATTLE_AI && units[3].policy == POLICY_RANDOM);
    assert_int_equal(units[3].sheet.level, units[0].sheet.level);

    finish(scene, ENDING_KNOCKOUT, 0);
    struct payment payment;
    assert_true(pay_for_versus(scene->content, &scene->battle, 0, GOLEM_MAX_LEVEL, &payment));
    assert_int_equal(payment.xp, scene->content->tuning.versus.xp_per_level * units[3].sheet.level);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENE_TEST(any_number_of_players_fields_a_tank_a_caster_and_a_healer),
        SCENE_TEST(default_pick_fills_what_a_friends_choice_lacks),
        SCENE_TEST(player_whose_golems_all_sleep_is_refused_by_name),
        SCENE_TEST(every_fight_scales_its_hp_and_xp_to_one_to_eight_golems),
        SCENE_TEST(harder_enemies_have_more_hp_and_pay_more),
        SCENE_TEST(veteran_is_synced_down_and_newcomer_up_and_both_are_paid),
        SCENE_TEST(veteran_synced_to_the_first_stage_is_near_a_newcomer),
        SCENE_TEST(medal_is_paid_for_a_win_that_meets_it),
        SCENE_TEST(loss_pays_less_and_surrender_flight_or_idling_nothing),
        SCENE_TEST(used_items_leave_only_their_owners_bag),
        SCENE_TEST(gauntlet_keeps_the_golems_and_their_wear_until_a_level_up),
        SCENE_TEST(ranked_has_one_level_one_cap_and_no_items),
        SCENE_TEST(side_that_moves_second_starts_braced_only_in_the_sides_pace),
        SCENE_TEST(ai_seat_brings_golems_of_the_players_level_and_its_own_policy),
    };
    return cmocka_run_group_tests(tests, test_game_load, test_game_free);
}
