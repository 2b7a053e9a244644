/* A party's life below ground, on the built-in content. */
#include <stdlib.h>

#include "common/codec/expedition/stored.h"
#include "common/codec/expedition/view.h"
#include "common/expedition/encounter.h"
#include "common/expedition/shell.h"
#include "common/rules/battle/battle.h"
#include "tests/unit/expedition/party.h"

static void ambushed_enemies_lose_their_first_turn_and_wear_is_fielded(void **state)
{
    struct outing_fixture fixture;
    struct journey *journey = set_out(state, &fixture, 1, 1);
    struct wear *wear = &fixture.expedition.members[0].golems[0];
    *wear = (struct wear){wear->golem, .hp_missing = 7, .mp_missing = 2, .status = "poison",
                          .status_turns = 2};
    walk_onto(journey, THING_ENEMY);
    assert_true(vote(journey, 0, VOTE_FIGHT));
    struct battle_setup *setup = journey_make_battle(journey);
    assert_int_equal(setup->units[0].hp_missing, 7);
    assert_int_equal(setup->units[0].mp_missing, 2);
    assert_string_equal(setup->units[0].statuses[0].status->id, "poison");
    assert_true(setup->units[MEMBER_MAX_GOLEMS].statuses[0].status->skips_turn);
    free(setup);
    disband(journey);
}

static void hp_mp_and_poison_come_back_out_of_a_battle(void **state)
{
    struct outing_fixture fixture;
    struct journey *journey = set_out(state, &fixture, 1, 1);
    struct wear *wear = &fixture.expedition.members[0].golems[0];
    const struct wear before = {wear->golem, .hp_missing = 7, .mp_missing = 2, .status = "poison",
                                .status_turns = 2};
    *wear = before;
    walk_onto(journey, THING_ENEMY);
    assert_true(vote(journey, 0, VOTE_FIGHT));
    struct battle_setup *setup = journey_make_battle(journey);
    struct battle battle;
    assert_true(
        battle_apply(&battle, &(struct battle_event){.type = EVENT_STARTED, .setup = setup}));
    assert_true(battle_apply(
        &battle, &(struct battle_event){.type = EVENT_ENDED, .ending = ENDING_FLED, .winner = 1}));
    *wear = (struct wear){.golem = wear->golem};
    assert_false(journey_pay(journey, &battle, 0, &(struct payment_report){0}));
    journey_conclude(journey, &battle);
    assert_memory_equal(wear, &before, sizeof before);
    assert_int_equal(fixture.expedition.state, EXPEDITION_EXPLORING);
    free(setup);
    disband(journey);
}

static void to_enter_a_room_is_to_meet_its_pack_and_to_get_away_is_to_get_past_it(void **state)
{
    struct outing_fixture fixture;
    struct journey *journey = set_out(state, &fixture, 1, 1);
    struct floor *floor = &fixture.expedition.floor;
    struct spot room = floor_room_centre(1, 1);
    floor_thing_at(floor, room)->is_awake = true;
    assert_int_equal(journey_walk(journey, GOAL_SPOT, (struct spot){room.x - 2, room.y}),
                     EXPEDITION_ACCEPTED);
    assert_true(fixture.expedition.encounter.is_visible);
    assert_false(fixture.expedition.encounter.is_ambush);
    assert_null(floor_thing_at(floor, floor_room_centre(1, 0)));
    fixture.expedition.encounter.is_ambush = true; /* so that running cannot fail */
    assert_true(vote(journey, 0, VOTE_RUN));
    assert_null(floor_thing_at(floor, room));
    assert_int_equal(fixture.expedition.members[0].pouch.offer_count, 0);
    disband(journey);
}

static void running_and_bribing_fail_as_often_as_the_odds_say(void **state)
{
    enum {
        TRIALS = 2000
    };
    struct outing_fixture fixture;
    struct journey *journey = set_out(state, &fixture, 1, 1);
    walk_onto(journey, THING_ENEMY);
    fixture.expedition.encounter.is_ambush = false;
    fixture.expedition.members[0].haul.gold = 1000;
    const struct expedition met = fixture.expedition;
    const struct odds odds = journey_odds(journey);
    for (enum vote choice = VOTE_BRIBE; choice <= VOTE_RUN; choice++) {
        int escapes = 0;
        for (uint64_t seed = 0; seed < TRIALS; seed++) {
            fixture.expedition = met;
            fixture.expedition.seed = seed;
            assert_true(vote(journey, 0, choice));
            escapes += fixture.expedition.state == EXPEDITION_EXPLORING;
            assert_int_equal(fixture.expedition.members[0].haul.gold,
                             choice == VOTE_BRIBE ? 1000 - odds.bribe_gold : 1000);
        }
        int percent = choice == VOTE_BRIBE ? odds.bribe_percent : odds.run_percent;
        assert_in_range(percent, 10, 95);
        assert_in_range(escapes * 100 / TRIALS, percent - 5, percent + 4);
    }
    fixture.expedition = met;
    fixture.expedition.members[0].haul.gold = journey->travellers[0].golemist->gold = 0;
    assert_int_equal(journey_vote(journey, 0, VOTE_BRIBE), EXPEDITION_REFUSED_NOT_A_CHOICE);
    disband(journey);
}

static void vote_waits_for_the_present_and_a_tie_is_cautious(void **state)
{
    struct outing_fixture fixture;
    struct journey *journey = set_out(state, &fixture, 3, 1);
    journey->travellers[2].is_present = false;
    walk_onto(journey, THING_STAIRS);
    assert_false(vote(journey, 0, VOTE_DESCEND));
    assert_true(vote(journey, 1, VOTE_STAY));
    assert_int_equal(fixture.expedition.depth, 1);
    assert_int_equal(journey_walk(journey, GOAL_SPOT, fixture.expedition.floor.party),
                     EXPEDITION_ACCEPTED);
    assert_false(journey_settle(journey, true));
    assert_false(vote(journey, 0, VOTE_DESCEND));
    assert_true(journey_settle(journey, true));
    assert_int_equal(fixture.expedition.depth, 2);
    disband(journey);
}

static void what_is_carried_is_banked_only_at_home(void **state)
{
    struct outing_fixture fixture;
    struct journey *journey = set_out(state, &fixture, 1, 1);
    const struct golemist *golemist = journey->travellers[0].golemist;
    fight(journey);
    walk_onto(journey, THING_CHEST);
    assert_true(logbook_progress(&fixture.journals[0], "first_chest").is_done);
    int carried = fixture.expedition.members[0].haul.gold;
    int purse = golemist->gold;
    assert_true(carried > 0 && golemist->golems[0].xp > 0);
    assert_int_equal(fixture.journals[0].deepest.depth, 1);
    walk_onto(journey, THING_WAY_HOME);
    vote(journey, 0, VOTE_HOME);
    assert_int_equal(fixture.expedition.members[0].parting, PARTING_HOME);
    assert_true(golemist->gold >= purse + carried);
    disband(journey);
}

static void wipe_leaves_a_tombstone_to_be_won_back(void **state)
{
    struct outing_fixture fixture;
    struct journey *journey = set_out(state, &fixture, 1, 30);
    fixture.expedition.members[0].haul = (struct haul){500, 1, {{"echo_ring", 1}}};
    fight(journey);
    assert_int_equal(fixture.expedition.members[0].parting, PARTING_WIPED);
    assert_int_equal(journey->travellers[0].golemist->golem_count, 3);

    fixture.expedition = (struct expedition){.state = EXPEDITION_GATHERING, .depth = 30, .seed = 2};
    expedition_add_member(&fixture.expedition, 1, "a");
    assert_int_equal(journey_set_out(journey), EXPEDITION_ACCEPTED);
    assert_non_null(floor_find_thing(&fixture.expedition.floor, THING_TOMBSTONE));
    walk_onto(journey, THING_TOMBSTONE);
    assert_int_equal(fixture.expedition.members[0].haul.gold, 500);
    assert_non_null(haul_find(&fixture.expedition.members[0].haul, "echo_ring"));
    assert_int_equal(fixture.journals[0].tombstone_count, 0);
    disband(journey);
}

static void hardcore_wipe_kills_the_golems_of_those_who_fought(void **state)
{
    struct outing_fixture fixture;
    struct journey *journey = set_out(state, &fixture, 2, 30);
    fixture.expedition.is_hardcore = true;
    fixture.expedition.members[1].haul.gold = 40;
    journey->travellers[1].is_present = false;
    int purse = journey->travellers[1].golemist->gold;
    fight(journey);
    assert_int_equal(journey->travellers[0].golemist->golem_count, 1);
    assert_int_equal(journey->travellers[1].golemist->golem_count, 3);
    assert_int_equal(journey->travellers[1].golemist->gold, purse + 40);
    disband(journey);
}

static void only_supplies_packed_at_home_can_be_used(void **state)
{
    struct outing_fixture fixture;
    struct journey *journey = set_out(state, &fixture, 1, 1);
    struct wear *golems = fixture.expedition.members[0].golems;
    assert_int_equal(journey_use(journey, 0, "potion", 0), EXPEDITION_REFUSED_NO_USE);
    golems[1].hp_missing = 3;
    golems[2].hp_missing = 20;
    assert_int_equal(journey_use(journey, 0, "potion", 0), EXPEDITION_ACCEPTED);
    assert_int_equal(golems[1].hp_missing + golems[2].hp_missing, 3);
    assert_true(golemist_set_held(journey->travellers[0].golemist, "escape", 1));
    assert_int_equal(journey_use(journey, 0, "escape", 0), EXPEDITION_REFUSED_NO_SUPPLY);
    disband(journey);
}

static void secret_lair_is_there_only_for_its_quest_and_the_last_boss_always(void **state)
{
    struct outing_fixture fixture;
    struct journey *journey = set_out(state, &fixture, 1, 2);
    for (int has_quest = 0; has_quest <= 1; has_quest++) {
        if (has_quest)
            walk_onto(journey, THING_CHEST);
        fixture.expedition.depth = 2;
        walk_onto(journey, THING_STAIRS);
        assert_true(vote(journey, 0, VOTE_DESCEND));
        assert_int_equal(floor_find_thing(&fixture.expedition.floor, THING_LAIR) != NULL,
                         has_quest);
    }
    disband(journey);
    journey = set_out(state, &fixture, 1, 20);
    const struct floor *floor = &fixture.expedition.floor;
    assert_string_equal(floor_thing_at(floor, floor_find_thing(floor, THING_STAIRS)->at)->id,
                        "the_root");
    disband(journey);
}

static void forced_moves_in_the_shell_find_no_treasure(void **state)
{
    struct outing_fixture fixture;
    struct journey *journey = gather(state, &fixture, 1, 0);
    const struct haul *haul = &fixture.expedition.members[0].haul;
    fixture.expedition.is_shell = true;
    fixture.expedition.state = EXPEDITION_OVER;
    for (int has_won = 0; has_won <= 1; has_won++) {
        if (has_won) {
            assert_int_equal(shell_step(journey, 1, "1", VOTE_NONE), EXPEDITION_ACCEPTED);
            assert_int_equal(shell_fight(journey), EXPEDITION_ACCEPTED);
        }
        int chests = 0;
        for (int place = 0; place < 26; place++) {
            int before = haul->gold;
            assert_int_equal(
                shell_step(journey, 40, (char[]){(char)('a' + place), '\0'}, VOTE_NONE),
                EXPEDITION_ACCEPTED);
            shell_search(journey);
            chests += haul->gold > before;
            assert_true(haul->gold - before < 100);
        }
        assert_int_equal(chests, has_won);
    }
    disband(journey);
}

static void assert_survives_storing(const struct journey *journey)
{
    struct json *stored = expedition_to_stored(journey->expedition);
    struct json *journal = logbook_to_stored(journey->travellers[0].journal);
    struct outing_fixture read = {.journey = *journey};
    read.journey.expedition = &read.expedition;
    assert_true(expedition_from_stored(&read.expedition, stored));
    assert_true(logbook_from_stored(read.journals, journal));
    assert_int_equal(read.expedition.seed, journey->expedition->seed);
    assert_int_equal(read.journals[0].quest_count, journey->travellers[0].journal->quest_count);
    struct json *before = journey_view(journey, 0, -1);
    struct json *after = journey_view(&read.journey, 0, -1);
    assert_true(json_equal(before, after));
    json_set(stored, "format", json_new_integer(EXPEDITION_FORMAT + 1));
    assert_false(expedition_from_stored(&read.expedition, stored));
    json_free(after);
    json_free(before);
    json_free(journal);
    json_free(stored);
}

static void party_of_any_size_reads_back_as_it_was_at_every_step(void **state)
{
    for (int members = 1; members <= EXPEDITION_MAX_MEMBERS; members++) {
        struct outing_fixture fixture;
        struct journey *journey = set_out(state, &fixture, members, 1);
        struct expedition *expedition = &fixture.expedition;
        while (expedition->depth < 3 && expedition->members[0].parting == PARTING_NONE) {
            assert_survives_storing(journey);
            if (expedition->state == EXPEDITION_EXPLORING) {
                assert_int_equal(journey_walk(journey, GOAL_STAIRS, (struct spot){0}),
                                 EXPEDITION_ACCEPTED);
            } else if (expedition->state == EXPEDITION_DECIDING) {
                vote(journey, 0,
                     expedition->question == QUESTION_STAIRS ? VOTE_DESCEND : VOTE_AUTO);
                journey_settle(journey, true);
            } else {
                journey_fight_by_itself(journey, POLICY_TACTICAL);
            }
        }
        disband(journey);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ambushed_enemies_lose_their_first_turn_and_wear_is_fielded),
        cmocka_unit_test(hp_mp_and_poison_come_back_out_of_a_battle),
        cmocka_unit_test(to_enter_a_room_is_to_meet_its_pack_and_to_get_away_is_to_get_past_it),
        cmocka_unit_test(running_and_bribing_fail_as_often_as_the_odds_say),
        cmocka_unit_test(vote_waits_for_the_present_and_a_tie_is_cautious),
        cmocka_unit_test(what_is_carried_is_banked_only_at_home),
        cmocka_unit_test(wipe_leaves_a_tombstone_to_be_won_back),
        cmocka_unit_test(hardcore_wipe_kills_the_golems_of_those_who_fought),
        cmocka_unit_test(only_supplies_packed_at_home_can_be_used),
        cmocka_unit_test(secret_lair_is_there_only_for_its_quest_and_the_last_boss_always),
        cmocka_unit_test(forced_moves_in_the_shell_find_no_treasure),
        cmocka_unit_test(party_of_any_size_reads_back_as_it_was_at_every_step),
    };
    return cmocka_run_group_tests(tests, test_game_load, test_game_free);
}
