/* Relics, landmarks, ascension and the daily run, on the built-in content. */
#include <stdlib.h>

#include "common/ai/ai.h"
#include "common/codec/expedition/stored.h"
#include "common/codec/expedition/view.h"
#include "common/expedition/daily.h"
#include "common/expedition/journey.h"
#include "common/expedition/offers.h"
#include "common/rules/battle/battle.h"
#include "common/rules/battle/queue.h"
#include "tests/unit/expedition/party.h"

static struct pouch *pouch_of(const struct journey *journey, int member)
{
    return &journey->expedition->members[member].pouch;
}

static void pick(const struct journey *journey, int member, int index)
{
    assert_int_equal(journey_pick(journey, member, index), EXPEDITION_ACCEPTED);
}

static void visit(const struct journey *journey, const char *landmark)
{
    journey_enter_landmark(journey, dungeon_find_landmark(&journey->content->dungeon, landmark));
}

static struct battle_setup *field(const struct journey *journey, struct thing *thing)
{
    journey_meet(journey, &journey_area(journey)->packs[0], thing);
    return journey_make_battle(journey);
}

static bool has_knack(const struct journey *journey, const struct setup_unit *unit, const char *id)
{
    return sheet_find_knack(&unit->sheet,
                            definitions_find_knack(journey->content->definitions, id)) >= 0;
}

/* Concludes the party's fight with that end, and without playing it. */
static void end_fight(const struct journey *journey, int winner)
{
    struct battle_setup *setup = journey_make_battle(journey);
    struct battle battle;
    assert_true(
        battle_apply(&battle, &(struct battle_event){.type = EVENT_STARTED, .setup = setup}));
    assert_true(battle_apply(&battle, &(struct battle_event){.type = EVENT_ENDED,
                                                             .ending = ENDING_OBJECTIVE,
                                                             .winner = (uint8_t)winner}));
    journey_conclude(journey, &battle);
    free(setup);
}

static void win_offers_three_relics_that_keep_and_the_pick_works_for_its_player_alone(void **state)
{
    struct outing_fixture fixture;
    struct journey *journey = set_out(state, &fixture, 2, 1);
    for (int fights = 0; fights < 2; fights++) {
        walk_onto(journey, THING_ENEMY);
        end_fight(journey, 0);
    }
    assert_int_equal(journey_offer(journey, 1).count, 3);
    assert_int_equal(journey_pick(journey, 0, 3), EXPEDITION_REFUSED_NOT_A_CHOICE);
    strcpy(pouch_of(journey, 0)->offer[0].text, "glass_heart");
    pick(journey, 0, 0);
    pick(journey, 0, POUCH_PASS);
    assert_int_equal(journey_pick(journey, 0, 0), EXPEDITION_REFUSED_NOT_NOW);
    assert_int_equal(fixture.journals[0].finding_count, 1);
    struct battle_setup *setup = field(journey, NULL);
    FOR_EACH (setup_unit, unit, setup->units, setup->unit_count) {
        assert_int_equal(has_knack(journey, unit, "glass_heart"), unit->owner == 0);
        assert_int_equal(has_knack(journey, unit, "glass_heart_curse"), unit->owner == 0);
    }
    free(setup);
    disband(journey);
}

static void pacing_up_and_down_earns_one_relic_a_floor(void **state)
{
    struct outing_fixture fixture;
    struct journey *journey = set_out(state, &fixture, 1, 1);
    for (int fights = 0; fights < 3; fights++) {
        journey_meet(journey, &journey_area(journey)->packs[0], NULL);
        end_fight(journey, 0);
    }
    pick(journey, 0, 0);
    assert_int_equal(journey_offer(journey, 0).count, 0);
    disband(journey);
}

static void failed_objective_costs_the_relic_and_not_the_run(void **state)
{
    struct outing_fixture fixture;
    struct journey *journey = set_out(state, &fixture, 1, 1);
    walk_onto(journey, THING_ENEMY);
    end_fight(journey, 1);
    assert_int_equal(fixture.expedition.members[0].parting, PARTING_NONE);
    assert_int_equal(journey_offer(journey, 0).count, 0);
    disband(journey);
}

static void merchant_sells_each_ware_once_for_carried_gold_and_lifts_a_curse(void **state)
{
    struct outing_fixture fixture;
    struct journey *journey = set_out(state, &fixture, 1, 1);
    struct haul *haul = &fixture.expedition.members[0].haul;
    visit(journey, "tinker_stall");
    assert_int_equal(journey_pick(journey, 0, 1), EXPEDITION_REFUSED_NOT_A_CHOICE);
    haul->gold = 1000;
    struct offer offer = journey_offer(journey, 0);
    assert_string_equal(offer.options[2].obstacle, "You bear no curse.");
    pick(journey, 0, 1);
    assert_int_equal(journey_pick(journey, 0, 1), EXPEDITION_REFUSED_NOT_A_CHOICE);
    assert_int_equal(pouch_find_curse(pouch_of(journey, 0), &journey->content->dungeon), 0);
    pick(journey, 0, 2);
    assert_int_equal(pouch_find_curse(pouch_of(journey, 0), &journey->content->dungeon), -1);
    assert_string_equal(pouch_of(journey, 0)->held[0].id, offer.options[1].relic->id);
    assert_int_equal(haul->gold, 1000 - offer.options[1].price - offer.options[2].price);
    disband(journey);
}

static void rest_is_taken_once_and_cannot_be_saved_for_after_a_fight(void **state)
{
    struct outing_fixture fixture;
    struct journey *journey = set_out(state, &fixture, 2, 1);
    struct wear *wear = &fixture.expedition.members[0].golems[0];
    wear->hp_missing = 10;
    visit(journey, "campfire");
    pick(journey, 0, 0);
    assert_int_equal(wear->hp_missing, 0);
    assert_int_equal(journey_offer(journey, 0).count, 0);
    assert_int_equal(journey_offer(journey, 1).count, 2);
    free(field(journey, NULL));
    assert_int_equal(journey_offer(journey, 1).count, 0);
    disband(journey);
}

static void beating_the_boss_wins_the_run_and_opens_the_next_ascension(void **state)
{
    struct outing_fixture fixture;
    struct journey *journey = gather(state, &fixture, 1, 4);
    fixture.expedition.ascension = 3;
    assert_int_equal(journey_set_out(journey), EXPEDITION_ACCEPTED);
    const struct thing *boss = floor_find_thing(&fixture.expedition.floor, THING_LAIR);
    assert_non_null(floor_find_thing(&fixture.expedition.floor, THING_REST));
    journey_meet(journey, &dungeon_find_guard(&journey->content->dungeon, 4)->pack, boss);
    end_fight(journey, 0);
    assert_true(fixture.expedition.tally.is_won);
    assert_int_equal(fixture.journals[0].ascension, 4);
    disband(journey);
}

/* All that an ascension can change, as one value to compare. */
static struct json *sample_rules(void **state, int ascension)
{
    struct outing_fixture fixture;
    struct journey *journey = gather(state, &fixture, 1, 4);
    fixture.expedition.ascension = ascension;
    assert_int_equal(journey_set_out(journey), EXPEDITION_ACCEPTED);
    journey_offer_relics(journey, 0, false);
    struct json *sample = expedition_to_stored(&fixture.expedition);
    json_set(sample, "ascension", json_new_null());
    json_add_integer(sample, "healing", journey_healing(journey, 50));
    pick(journey, 0, POUCH_PASS);
    visit(journey, "pedlar");
    json_add_integer(sample, "price", journey_offer(journey, 0).options[0].price);
    struct json *knacks = json_add_array(sample, "knacks");
    for (int is_boss = 0; is_boss <= 1; is_boss++) {
        fixture.expedition.encounter =
            is_boss ? (struct encounter){.id = "landlord", .is_lair = true}
                    : (struct encounter){.elite = "thorny", .objective = OBJECTIVE_LEADER};
        struct battle_setup *setup = journey_make_battle(journey);
        json_add_integer(knacks, NULL, setup->units[MEMBER_MAX_GOLEMS].sheet.knack_count);
        const char *name = setup->units[MEMBER_MAX_GOLEMS].sheet.name;
        assert_int_equal(strstr(name, "Thorny ") == name, !is_boss);
        free(setup);
    }
    disband(journey);
    return sample;
}

static void each_of_ten_ascensions_changes_something(void **state)
{
    assert_int_equal(((const struct test_game *)*state)->content->dungeon.ascension_count, 10);
    struct json *before = sample_rules(state, 0);
    for (int ascension = 1; ascension <= 10; ascension++) {
        struct json *after = sample_rules(state, ascension);
        assert_false(json_equal(before, after));
        json_free(before);
        before = after;
    }
    json_free(before);
}

static struct json *daily_floor(void **state, uint64_t day_seed, uint64_t own_seed)
{
    struct outing_fixture fixture;
    struct journey *journey = gather(state, &fixture, 1, 1);
    fixture.expedition.is_daily = true;
    fixture.expedition.day_seed = day_seed;
    fixture.expedition.seed = own_seed;
    assert_int_equal(journey_set_out(journey), EXPEDITION_ACCEPTED);
    assert_int_equal(journey_walk(journey, GOAL_SPOT, floor_room_centre(1, 0)),
                     EXPEDITION_ACCEPTED);
    end_fight(journey, 0);
    struct json *stored = expedition_to_stored(&fixture.expedition);
    json_set(stored, "day_seed", json_new_null());
    disband(journey);
    return stored;
}

static void daily_run_depends_on_the_day_and_the_arenas_secret_alone(void **state)
{
    struct json *samples[] = {
        daily_floor(state, daily_seed(7, 20000), 1), daily_floor(state, daily_seed(7, 20000), 2),
        daily_floor(state, daily_seed(7, 20001), 1), daily_floor(state, daily_seed(8, 20000), 1)};
    for (size_t i = 1; i < COUNT_OF(samples); i++)
        assert_int_equal(json_equal(samples[0], samples[i]), i == 1);
    for (size_t i = 0; i < COUNT_OF(samples); i++)
        json_free(samples[i]);
}

enum {
    MOST_EVENTS_OF_A_COMMAND = 1500,
    MOST_ACTIONS_OF_A_TURN = 3, /* its own, One More, and a baton */
};

struct watch {
    int events;
    int actions[BATTLE_MAX_UNITS];
    int knacks;
};

static void watch_event(void *context, const struct battle *battle,
                        const struct battle_event *event)
{
    (void)battle;
    struct watch *watch = context;
    assert_true(++watch->events < MOST_EVENTS_OF_A_COMMAND);
    watch->knacks += event->type == EVENT_KNACK;
    if (event->type == EVENT_TURN_CLOSED)
        watch->actions[event->unit] = 0;
    if (event->type == EVENT_ACTED)
        assert_true(++watch->actions[event->unit] <= MOST_ACTIONS_OF_A_TURN);
    if (event->type == EVENT_FELL)
        watch->actions[event->unit] = 0;
}

static void play_watched(const struct battle_setup *setup, uint64_t seed, struct watch *watch)
{
    const struct event_sink sink = {watch_event, watch};
    struct battle battle;
    battle_start(&battle, setup, dice_seeded(&seed), &sink);
    for (int commands = 0; !battle_is_over(&battle); commands++) {
        assert_true(commands < 20000);
        struct ai_style style = {.policy = commands % 3 == 0 ? POLICY_RANDOM : POLICY_GREEDY};
        struct battle_command order = ai_choose(&battle, battle_next_open(&battle), style, &seed);
        watch->events = 0;
        assert_int_equal(battle_play(&battle, &order, dice_seeded(&seed), &sink), BATTLE_ACCEPTED);
    }
}

static void no_pouches_of_four_friends_make_a_turn_or_a_chain_endless(void **state)
{
    const struct dungeon *dungeon = &((const struct test_game *)*state)->content->dungeon;
    int knacks = 0;
    for (uint64_t number = 0; number < 150; number++) {
        struct outing_fixture fixture;
        struct journey *journey = set_out(state, &fixture, 1 + (int)(number % 4), 5);
        fixture.expedition.seed = number;
        fixture.expedition.ascension = dungeon->ascension_count;
        for (int member = 0; member < fixture.expedition.member_count; member++) {
            struct pouch *pouch = pouch_of(journey, member);
            while (pouch->count < POUCH_MAX_RELICS) {
                int roll = dungeon_roll(journey_dice(journey), dungeon->relic_count);
                if (pouch_can_take(pouch, dungeon->relics[roll].id))
                    pouch_add(pouch, dungeon->relics[roll].id);
            }
        }
        struct thing *elite = put(journey, THING_ELITE);
        text_copy(elite->elite, sizeof elite->elite,
                  dungeon->elites[number % (uint64_t)dungeon->elite_count].id);
        elite->objective = OBJECTIVE_LEADER;
        struct battle_setup *setup = field(journey, elite);
        struct watch watch = {0};
        play_watched(setup, number, &watch);
        knacks += watch.knacks;
        free(setup);
        disband(journey);
    }
    assert_true(knacks > 5000);
}

static void every_objective_can_be_fielded_in_every_area_for_every_party(void **state)
{
    for (int number = 0; number < 6 * EXPEDITION_MAX_MEMBERS * OBJECTIVE_KIND_COUNT; number++) {
        struct outing_fixture fixture;
        struct journey *journey = set_out(state, &fixture, 1 + number / 7 % 4, 4 + number / 28 * 5);
        struct thing *pack = put(journey, THING_ENEMY);
        pack->objective = (enum objective_kind)(number % OBJECTIVE_KIND_COUNT);
        fixture.expedition.seed = (uint64_t)number;
        struct battle_setup *setup = field(journey, pack);
        assert_non_null(setup);
        assert_int_equal(setup->objective.kind,
                         pack->objective == OBJECTIVE_ESCORT ? OBJECTIVE_DEFEAT : pack->objective);
        free(setup);
        disband(journey);
    }
}

static void boss_is_announced_at_the_stairs_above_it_and_before_the_fight(void **state)
{
    for (int depth = 2; depth <= 3; depth++) {
        struct outing_fixture fixture;
        struct journey *journey = set_out(state, &fixture, 1, depth);
        journey_ask(journey, QUESTION_STAIRS);
        struct json *view = journey_view(journey, 0, -1);
        const char *text = json_get_string(json_get(view, "prompt"), "text", "");
        assert_int_equal(strstr(text, "The Landlord, a boss") != NULL, depth == 3);
        json_free(view);
        disband(journey);
    }
    for (int is_boss = 0; is_boss <= 1; is_boss++) {
        struct outing_fixture fixture;
        struct journey *journey = set_out(state, &fixture, 1, 4);
        const struct lair *guard = dungeon_find_guard(&journey->content->dungeon, 4);
        journey_meet(journey, is_boss ? &guard->pack : journey_area(journey)->packs, NULL);
        struct json *view = journey_view(journey, 0, -1);
        const struct json *prompt = json_get(view, "prompt");
        assert_int_equal(json_get_boolean(json_get(prompt, "encounter"), "boss", !is_boss),
                         is_boss);
        assert_int_equal(strstr(json_get_string(prompt, "text", ""), "far stronger") != NULL,
                         is_boss);
        json_free(view);
        disband(journey);
    }
}

static void every_thing_on_a_floor_is_described_and_a_plain_fight_names_its_foes(void **state)
{
    struct outing_fixture fixture;
    struct journey *journey = set_out(state, &fixture, 1, 1);
    struct json *view = journey_view(journey, 0, -1);
    const struct thing *thing = fixture.expedition.floor.things;
    JSON_EACH (shown, json_get(json_get(view, "floor"), "things")) {
        const char *detail = json_get_string(shown, "detail", NULL);
        assert_non_null(detail);
        if (thing->kind == THING_ENEMY)
            assert_text_contains(detail,
                                 area_find_pack(journey_area(journey), thing->id)->kinds[0]->name);
        thing++;
    }
    assert_int_equal(thing - fixture.expedition.floor.things, fixture.expedition.floor.thing_count);
    json_free(view);
    disband(journey);
}

static void daily_result_shows_how_its_score_adds_up(void **state)
{
    struct outing_fixture fixture;
    struct journey *journey = set_out(state, &fixture, 1, 4);
    fixture.expedition.tally =
        (struct run_tally){.fights = 8, .elites = 1, .rounds = 42, .is_won = true};
    struct buffer text = {0};
    daily_describe(journey->content, &fixture.expedition, &text);
    assert_text_contains(buffer_text(&text),
                         ": 1480 points\nThe Cellars, won at depth 4\n"
                         "8 wins +800, 1 elite +100, 1 boss +1000, 42 rounds -420");
    buffer_free(&text);
    disband(journey);
}

static void every_option_of_every_landmark_can_be_described_away_from_any_floor(void **state)
{
    struct outing_fixture fixture;
    struct journey *journey = gather(state, &fixture, 1, 1);
    const struct dungeon *dungeon = &journey->content->dungeon;
    FOR_EACH (landmark, landmark, dungeon->landmarks, dungeon->landmark_count) {
        FOR_EACH (landmark_option, option, landmark->options, landmark->option_count) {
            struct buffer text = {0};
            offer_describe(NULL, &(struct offer_option){.option = option}, &text);
            assert_true(text.length > 0);
            if (strcmp(option->name, "Offer a slab") == 0)
                assert_string_equal(buffer_text(&text), "Costs 35% HP. Gives a rare relic.");
            buffer_free(&text);
        }
    }
    disband(journey);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(win_offers_three_relics_that_keep_and_the_pick_works_for_its_player_alone),
        cmocka_unit_test(pacing_up_and_down_earns_one_relic_a_floor),
        cmocka_unit_test(failed_objective_costs_the_relic_and_not_the_run),
        cmocka_unit_test(merchant_sells_each_ware_once_for_carried_gold_and_lifts_a_curse),
        cmocka_unit_test(rest_is_taken_once_and_cannot_be_saved_for_after_a_fight),
        cmocka_unit_test(beating_the_boss_wins_the_run_and_opens_the_next_ascension),
        cmocka_unit_test(each_of_ten_ascensions_changes_something),
        cmocka_unit_test(daily_run_depends_on_the_day_and_the_arenas_secret_alone),
        cmocka_unit_test(no_pouches_of_four_friends_make_a_turn_or_a_chain_endless),
        cmocka_unit_test(every_objective_can_be_fielded_in_every_area_for_every_party),
        cmocka_unit_test(boss_is_announced_at_the_stairs_above_it_and_before_the_fight),
        cmocka_unit_test(every_thing_on_a_floor_is_described_and_a_plain_fight_names_its_foes),
        cmocka_unit_test(daily_result_shows_how_its_score_adds_up),
        cmocka_unit_test(every_option_of_every_landmark_can_be_described_away_from_any_floor),
    };
    return cmocka_run_group_tests(tests, test_game_load, test_game_free);
}
