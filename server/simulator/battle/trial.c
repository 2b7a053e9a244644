/* Plays battles between policies, and counts what happens in them. */
#include "server/simulator/battle/trial.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "common/ai/master.h"
#include "common/base/memory.h"
#include "common/lineup/pay.h"
#include "common/planner/planner.h"
#include "common/rules/battle/battle.h"
#include "common/rules/battle/queue.h"

static const char *const seat_names[BATTLE_MAX_PLAYERS] = {"a", "b", "c", "d", "e", "f", "g", "h"};

struct run {
    const struct trial *trial;
    struct tally *tally;
    uint64_t dice_seed;
    uint64_t policy_seed;
    struct ai_style style; /* the party's, in this fight */
    struct master *master;
    struct battle battle;
};

static void count_use(struct tally *tally, const char *id)
{
    for (size_t i = 0; i < tally->use_count; i++) {
        if (strcmp(tally->uses[i].id, id) == 0) {
            tally->uses[i].count++;
            return;
        }
    }
    tally->uses = memory_resize_array(tally->uses, tally->use_count + 1, sizeof *tally->uses);
    tally->uses[tally->use_count++] = (struct action_count){id, 1};
}

static void count_order(struct run *run, const struct battle_command *order)
{
    struct tally *tally = run->tally;
    const struct battle_unit *unit = &run->battle.units[order->unit];
    tally->decisions++;
    if (order->type != COMMAND_ACT || unit->side != 0 || unit->owner == BATTLE_AI)
        return;
    const struct ability *ability = battle_command_ability(&run->battle, order);
    bool is_attack = order->action == ACTION_ATTACK;
    tally->actions++;
    tally->attacks += is_attack;
    count_use(tally,
              ability != NULL && !is_attack ? ability->id : action_kind_words[order->action]);
}

static struct ai_style style_of(const struct run *run, const struct battle_unit *unit)
{
    const struct trial *trial = run->trial;
    bool is_golem = unit->owner != BATTLE_AI;
    if (unit->side == 0 && is_golem)
        return run->style;
    if (unit->side == 1 && trial->has_enemy_policy)
        return (struct ai_style){.policy = trial->enemy_policy};
    return (struct ai_style){.policy = is_golem ? trial->style.policy : unit->policy};
}

/* The policies take no time, so in the active pace it passes only while nobody may act. */
static struct battle_command next_command(struct run *run)
{
    const struct battle *battle = &run->battle;
    uint8_t unit = battle_next_open(battle);
    if (unit == BATTLE_NO_UNIT)
        return (struct battle_command){
            .type = COMMAND_ADVANCE, .player = BATTLE_AI, .ticks = battle_next_task(battle).ticks};
    struct ai_style style = style_of(run, &battle->units[unit]);
    struct battle_command order = style.policy == POLICY_MASTER
                                      ? master_choose(run->master, battle, unit, style)
                                      : ai_choose(battle, unit, style, &run->policy_seed);
    count_order(run, &order);
    return order;
}

static bool play_fight(struct run *run, const struct battle_setup *setup, struct problem *problem)
{
    struct dice dice = dice_seeded(&run->dice_seed);
    battle_start(&run->battle, setup, dice, NULL);
    run->master = memory_allocate(sizeof(struct master));
    enum battle_refusal refusal = BATTLE_ACCEPTED;
    while (refusal == BATTLE_ACCEPTED && !battle_is_over(&run->battle)) {
        struct battle_command command = next_command(run);
        refusal = battle_play(&run->battle, &command, dice, NULL);
    }
    free(run->master);
    if (refusal != BATTLE_ACCEPTED)
        return problem_set(problem, "The AI gave an order that the rules refuse: %s",
                           battle_refusal_sentence(refusal));
    int rounds = run->battle.round < setup->round_limit ? run->battle.round : setup->round_limit;
    run->tally->fights++;
    run->tally->rounds += rounds;
    run->tally->fights_by_rounds[rounds]++;
    return true;
}

static void add_seat(struct roster *roster, const struct golemist *golemist, int side)
{
    roster->seats[roster->seat_count] = (struct seat){
        .name = seat_names[roster->seat_count], .golemist = golemist, .side = (uint8_t)side};
    roster->seat_count++;
}

static double share_of_hp(const struct battle *battle, int side)
{
    double left = 0, full = 0;
    for (int id = 0; id < battle->setup->unit_count; id++) {
        const struct battle_unit *unit = &battle->units[id];
        left += unit->side == side && unit_is_standing(unit) ? unit->hp : 0;
        full += unit->side == side ? unit->stats.hp : 0;
    }
    return left / full;
}

static bool play_versus(struct run *run, struct problem *problem)
{
    const struct trial *trial = run->trial;
    struct versus_order order = {.map = trial->versus,
                                 .pace = trial->pace,
                                 .no_luck = trial->no_luck,
                                 .is_ranked = trial->teams[0] != NULL};
    for (int side = 0; side < BATTLE_SIDES; side++)
        for (int i = 0; i < trial->players; i++)
            add_seat(&order.roster, side == 0 ? trial->party : trial->rival, side);
    for (int i = 0; i < order.roster.seat_count; i++)
        order.roster.seats[i].team = trial->teams[order.roster.seats[i].side];
    struct battle_setup *setup = lineup_versus(trial->content, &order, problem);
    bool is_played = setup != NULL && play_fight(run, setup, problem);
    if (is_played)
        run->tally->hp_lead += share_of_hp(&run->battle, 0) - share_of_hp(&run->battle, 1);
    free(setup);
    return is_played;
}

/* The players are paid as on a server. Between a gauntlet's fights, they do not shop. */
static void settle_fight(struct run *run, const struct outing *outing,
                         struct golemist *const *players)
{
    const struct content *content = run->trial->content;
    struct dice dice = dice_seeded(&run->policy_seed);
    for (int i = 0; i < BATTLE_MAX_MEDALS; i++)
        run->tally->medals[i] += pay_medals_won(outing, &run->battle) >> i & 1U;
    for (int i = 0; i < run->trial->players; i++) {
        struct payment payment;
        struct payment_report report;
        int chest_roll = dice.roll(dice.context, ROLL_HIT, 100);
        pay_use_items(content, &run->battle, i, players[i]);
        if (pay_for_stage(content, outing, &run->battle, i, chest_roll, &payment))
            golemist_pay(&content->catalogue, players[i], &payment, &report);
    }
}

static bool play_stage(struct run *run, const struct stage *stage, struct golemist *const *players,
                       struct problem *problem)
{
    const struct trial *trial = run->trial;
    struct campaign_order order = {
        .outing = {stage, 0, trial->difficulty}, .pace = trial->pace, .no_luck = trial->no_luck};
    for (int i = 0; i < trial->players; i++)
        add_seat(&order.roster, players[i], 0);

    struct battle_setup *setup = NULL;
    for (;;) {
        struct battle_setup *next = lineup_campaign(trial->content, &order, problem);
        free(setup);
        setup = next;
        const struct stage_medal *wanted =
            trial->medal > 0 ? &stage->medals[trial->medal - 1] : NULL;
        run->style.medal =
            wanted && wanted->fight == order.outing.fight + 1 ? &wanted->medal : NULL;
        bool is_played = setup != NULL && play_fight(run, setup, problem);
        if (is_played)
            settle_fight(run, &order.outing, players);
        if (!is_played || run->battle.winner != 0 || order.outing.fight + 1 == stage->fight_count) {
            free(setup);
            return is_played;
        }
        order.outing.fight++;
        order.previous = &run->battle;
    }
}

static bool play_campaign(struct run *run, struct problem *problem)
{
    struct golemist *players[BATTLE_MAX_SIDE_PLAYERS] = {0};
    for (int i = 0; i < run->trial->players; i++)
        players[i] = golemist_copy(run->trial->party);
    bool is_played = play_stage(run, run->trial->stage, players, problem);
    for (int i = 0; i < run->trial->players; i++)
        golemist_free(players[i]);
    return is_played;
}

/* A starting point for the dice that is unrelated to its neighbours' (the SplitMix64 finaliser). */
static uint64_t scatter(uint64_t number)
{
    number = (number ^ (number >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    number = (number ^ (number >> 27)) * UINT64_C(0x94d049bb133111eb);
    return number ^ (number >> 31);
}

static struct run begin_run(const struct trial *trial, uint64_t seed, int64_t number,
                            struct tally *tally)
{
    uint64_t dice_seed = scatter(scatter(seed + 1) + (uint64_t)number);
    return (struct run){trial, tally, dice_seed, .policy_seed = scatter(dice_seed),
                        .style = trial->style};
}

bool trial_play(const struct trial *trial, uint64_t seed, int64_t number, struct tally *tally,
                struct problem *problem)
{
    struct run run = begin_run(trial, seed, number, tally);
    if (!(trial->versus != NULL ? play_versus(&run, problem) : play_campaign(&run, problem)))
        return false;
    tally->battles++;
    tally->wins += run.battle.winner == 0;
    tally->losses += run.battle.winner == 1;
    tally->draws += run.battle.winner == BATTLE_NO_SIDE;
    return true;
}

bool trial_play_career(const struct trial *trial, uint64_t seed, int64_t number, int *battles,
                       struct problem *problem)
{
    const struct catalogue *catalogue = &trial->content->catalogue;
    struct tally tally = {0};
    struct run run = begin_run(trial, seed, number, &tally);
    struct golemist *players[BATTLE_MAX_SIDE_PLAYERS] = {0};
    for (int i = 0; i < trial->players; i++)
        players[i] = golemist_create(catalogue);

    bool is_played = true;
    const struct stage *stage = trial->content->stages;
    while (is_played && stage <= trial->stage && tally.fights <= CAREER_MAX_BATTLES) {
        is_played = play_stage(&run, stage, players, problem);
        stage += run.battle.winner == 0;
        for (int i = 0; i < trial->players; i++)
            planner_spend(catalogue, players[i], NULL);
    }
    *battles = tally.fights <= CAREER_MAX_BATTLES ? (int)tally.fights : 0;
    for (int i = 0; i < trial->players; i++)
        golemist_free(players[i]);
    tally_free(&tally);
    return is_played;
}

void tally_free(struct tally *tally)
{
    free(tally->uses);
    *tally = (struct tally){0};
}

static double ratio(int64_t part, int64_t whole)
{
    return whole > 0 ? (double)part / (double)whole : 0;
}

double tally_win_rate(const struct tally *tally)
{
    return ratio(tally->wins, tally->battles);
}

double tally_mean_rounds(const struct tally *tally)
{
    return ratio(tally->rounds, tally->fights);
}

double tally_attack_share(const struct tally *tally)
{
    return ratio(tally->attacks, tally->actions);
}

void tally_win_interval(const struct tally *tally, double *low, double *high)
{
    const double z = 1.959964;
    double count = (double)tally->battles;
    double rate = tally_win_rate(tally);
    double centre = (count * rate + z * z / 2) / (count + z * z);
    double margin = z * sqrt(count * rate * (1 - rate) + z * z / 4) / (count + z * z);
    *low = tally->wins > 0 ? centre - margin : 0;
    *high = tally->wins < tally->battles ? centre + margin : 1;
}
