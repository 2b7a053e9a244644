/* Whole battles, seeded: the policies give legal orders, finish, and rank as they should. */
#include <stdlib.h>

#include "common/ai/ai.h"
#include "common/lineup/lineup.h"
#include "common/lineup/progression.h"
#include "common/rules/battle/queue.h"
#include "tests/unit/base/testing.h"
#include "tests/unit/protocol/samples.h"

enum {
    SAMPLE_BATTLES = 120,
    MIRRORS_PER_STAGE = 12,
    /* Walking a tile at a time, with every undo and a One More. */
    MAX_TURN_ORDERS = (UNIT_MAX_MOVE + 1) * (TURN_MAX_UNDOS + 1) + 3,
};

struct tally {
    int battles;
    int wins;
    int draws;
    int actions;
    int attacks;
};

/* Plays a battle to its end. The tally is for `side`. */
static void play(const struct battle_setup *setup, const struct ai_style styles[BATTLE_SIDES],
                 int side, uint64_t seed, struct tally *tally)
{
    uint64_t dice = ~seed;
    struct battle battle;
    battle_start(&battle, setup, dice_seeded(&dice), NULL);
    int orders[BATTLE_MAX_UNITS] = {0};
    while (!battle_is_over(&battle)) {
        struct battle_command command = {
            .type = COMMAND_ADVANCE, .player = BATTLE_AI, .ticks = battle_next_task(&battle).ticks};
        uint8_t open[BATTLE_MAX_UNITS];
        if (battle_open_units(&battle, open) > 0) {
            command = ai_choose(&battle, open[0], styles[battle.units[open[0]].side], &seed);
            const struct unit_turn *turn = &battle.units[open[0]].turn;
            bool is_fresh = turn->undos_used == 0 && turn->actions_left > 0 &&
                            turn->move_left == battle.units[open[0]].stats.move;
            orders[open[0]] = is_fresh ? 1 : orders[open[0]] + 1;
            assert_in_range(orders[open[0]], 1, MAX_TURN_ORDERS);
        }
        if (command.type == COMMAND_ACT && battle.units[command.unit].side == side) {
            tally->actions++;
            tally->attacks += command.action == ACTION_ATTACK;
        }
        assert_int_equal(battle_play(&battle, &command, dice_seeded(&dice), NULL), BATTLE_ACCEPTED);
    }
    tally->battles++;
    tally->wins += battle.winner == side;
    tally->draws += battle.winner == BATTLE_NO_SIDE;
}

TEST(every_policy_gives_legal_orders_in_every_pace)
{
    struct decoded_definitions *definitions = sample_definitions();
    struct tally tally = {0};
    for (uint64_t seed = 0; seed < SAMPLE_BATTLES; seed++) {
        struct sample sample;
        sample_draw(&sample, &definitions->all, seed);
        struct ai_style styles[] = {{.policy = (enum battle_policy)(seed % POLICY_COUNT)},
                                    {POLICY_TACTICAL, .shuns_weaknesses = seed % 5 == 0}};
        play(&sample.setup, styles, 0, seed, &tally);
    }
    assert_true(tally.actions > SAMPLE_BATTLES);
    definitions_free(definitions);
}

/* The party of each stage of the campaign against itself, on every map and from both sides. */
static struct tally mirror(enum battle_policy policy, enum battle_policy opponent)
{
    struct schemas *schemas = schemas_load();
    struct buffer faults = {0};
    const struct content *content = content_load(schemas, NULL, &faults);
    assert_non_null(content);
    struct tally tally = {0};
    for (int stage = 0; stage < content->stage_count; stage++) {
        struct golemist *party = progression_before(content, &content->stages[stage], NULL, 0);
        uint32_t mirrors = policy == POLICY_MASTER ? BATTLE_SIDES : MIRRORS_PER_STAGE;
        for (uint32_t number = 0; number < mirrors; number++) {
            struct versus_order order = {
                .map = content_versus_map(content, number / 2 + (uint32_t)stage),
                .roster = {2,
                           {{.name = "left", .golemist = party},
                            {.name = "right", .golemist = party, .side = 1}}},
            };
            struct battle_setup *setup = lineup_versus(content, &order, NULL);
            int side = (int)(number % BATTLE_SIDES);
            struct ai_style styles[BATTLE_SIDES] = {{.policy = opponent}, {.policy = opponent}};
            styles[side].policy = policy;
            play(setup, styles, side, (uint64_t)tally.battles, &tally);
            free(setup);
        }
        golemist_free(party);
    }
    content_release(content);
    schemas_free(schemas);
    print_message("%s against %s: %d wins and %d draws in %d; %d attacks in %d actions\n",
                  battle_policy_words[policy], battle_policy_words[opponent], tally.wins,
                  tally.draws, tally.battles, tally.attacks, tally.actions);
    return tally;
}

TEST(tactical_beats_simple_in_a_mirror_match_and_seldom_just_attacks)
{
    struct tally tally = mirror(POLICY_TACTICAL, POLICY_SIMPLE);
    assert_true(tally.wins * 100 >= tally.battles * 85);
    assert_true(tally.attacks * 100 < tally.actions * 40);
}

TEST(simple_beats_random_in_a_mirror_match)
{
    struct tally tally = mirror(POLICY_SIMPLE, POLICY_RANDOM);
    assert_true(tally.wins * 100 >= tally.battles * 70);
}

TEST(master_beats_tactical_which_beats_greedy)
{
    struct tally tally = mirror(POLICY_MASTER, POLICY_TACTICAL);
    assert_true(tally.wins * 100 >= tally.battles * 65);
    tally = mirror(POLICY_TACTICAL, POLICY_GREEDY);
    assert_true(tally.wins * 100 >= tally.battles * 65);
}

TEST(two_tacticals_seldom_wait_each_other_out)
{
    struct tally tally = mirror(POLICY_TACTICAL, POLICY_TACTICAL);
    assert_true(tally.draws * 100 <= tally.battles * 5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_policy_gives_legal_orders_in_every_pace),
        cmocka_unit_test(tactical_beats_simple_in_a_mirror_match_and_seldom_just_attacks),
        cmocka_unit_test(simple_beats_random_in_a_mirror_match),
        cmocka_unit_test(master_beats_tactical_which_beats_greedy),
        cmocka_unit_test(two_tacticals_seldom_wait_each_other_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
