/* The loop of a career: the Workshop, a stage, its pay, and the Workshop again. */
#include "server/simulator/career/lifetime.h"

#include <stdlib.h>
#include <string.h>

#include "common/ai/ai.h"
#include "common/lineup/pay.h"
#include "common/rules/battle/battle.h"
#include "common/rules/workshop/audit.h"
#include "common/rules/workshop/campaign.h"

enum {
    LOSSES_BEFORE_RETREAT =
        2, /* in a row, after which the player picks easy and auto-battle, then earlier stages */
    REPLAYED_STAGES = 4, /* the campaign's last, in turn, once all is won */
};

struct run {
    const struct content *content;
    const struct way *way;
    struct lifetime *lifetime;
    struct golemist *golemist;
    struct battle battle;
    uint64_t dice_seed;
    int total;
    int played;
    int outings;
    int losing_run;
    /* For each golem whose end is announced, its id and the battles that it has fought since. */
    struct notice {
        int golem_id;
        int battles;
    } notices[GOLEMIST_MAX_GOLEMS];
};

static struct period *present_period(const struct run *run)
{
    return &run->lifetime->periods[(int64_t)run->played * LIFETIME_PERIODS / run->total];
}

/* The campaign, then each side quest, then the last stages again. */
static const struct stage *choose_stage(const struct run *run)
{
    const struct content *content = run->content;
    const struct catalogue *catalogue = &content->catalogue;
    const struct stage *stage =
        content_stage_of(content, campaign_next_stage(catalogue, run->golemist));
    int back =
        run->losing_run > LOSSES_BEFORE_RETREAT ? run->losing_run - LOSSES_BEFORE_RETREAT : 0;
    if (campaign_is_finished(catalogue, run->golemist) && back == 0) {
        for (int i = 0; i < catalogue->milestone_count; i++) {
            const struct milestone *quest = &catalogue->milestones[i];
            if (!campaign_is_cleared(run->golemist, quest) &&
                campaign_is_open(catalogue, run->golemist, quest))
                return content_stage_of(content, quest);
        }
        back = run->outings % REPLAYED_STAGES;
    }
    return stage && stage - content->stages > back ? stage - back : content->stages;
}

static bool play_fight(struct run *run, const struct battle_setup *setup, struct problem *problem)
{
    struct dice dice = dice_seeded(&run->dice_seed);
    uint64_t policy_seed = ~run->dice_seed;
    battle_start(&run->battle, setup, dice, NULL);
    enum battle_policy policy =
        run->losing_run < LOSSES_BEFORE_RETREAT ? run->way->policy : POLICY_TACTICAL;
    uint8_t open[BATTLE_MAX_UNITS];
    while (!battle_is_over(&run->battle) && battle_open_units(&run->battle, open) > 0) {
        const struct battle_unit *unit = &run->battle.units[open[0]];
        struct ai_style style = {.policy = unit->owner != BATTLE_AI ? policy : unit->policy};
        struct battle_command order = ai_choose(&run->battle, open[0], style, &policy_seed);
        if (battle_play(&run->battle, &order, dice, NULL) != BATTLE_ACCEPTED)
            break;
    }
    return battle_is_over(&run->battle) ||
           problem_set(problem, "Battle %d came to a halt.", run->played + 1);
}

/* The golem's own entry, or else a free one, of which there is always one. */
static struct notice *find_notice(struct run *run, int golem_id)
{
    struct notice *free_entry = run->notices;
    for (size_t i = 0; i < COUNT_OF(run->notices); i++) {
        if (run->notices[i].golem_id == golem_id)
            return &run->notices[i];
        if (run->notices[i].golem_id == 0)
            free_entry = &run->notices[i];
    }
    return free_entry;
}

static void note_news(struct run *run, const struct news *news)
{
    struct lifetime *lifetime = run->lifetime;
    struct period *period = present_period(run);
    period->earned += news->fee; /* the report's gold has had it taken off */
    *(news->kind == NEWS_UPKEEP ? &period->spending.upkeep : &period->spending.training) +=
        news->fee;
    struct notice *notice = find_notice(run, news->golem_id);
    if (news->kind == NEWS_ENDING) {
        *notice = (struct notice){news->golem_id, notice->battles + 1};
    } else if (news->kind == NEWS_FAREWELL || news->kind == NEWS_REBORN) {
        if (lifetime->lives_ended++ == 0)
            lifetime->first_end_at = run->played + 1;
        if (lifetime->lives_ended == 1 || notice->battles < lifetime->shortest_notice)
            lifetime->shortest_notice = notice->battles;
        *notice = (struct notice){0};
    }
}

static void note_state(const struct run *run)
{
    const struct catalogue *catalogue = &run->content->catalogue;
    struct lifetime *lifetime = run->lifetime;
    struct period *period = present_period(run);
    period->purse = run->golemist->gold;
    period->level = golemist_level(run->golemist);
    if (lifetime->campaign_won_at == 0 && campaign_is_finished(catalogue, run->golemist))
        lifetime->campaign_won_at = run->played + 1;
    for (int i = 0; i < run->golemist->golem_count; i++) {
        const struct golem *golem = &run->golemist->golems[i];
        if (strcmp(golem->form, catalogue->starters[0].form->id) != 0 ||
            golem->generation > LIFETIME_MAX_GENERATIONS)
            continue;
        int *best = &lifetime->inherited_hp[golem->generation - 1];
        *best = golem->heritage.hp > *best ? golem->heritage.hp : *best;
        if (golem->generation > lifetime->generations)
            lifetime->generations = golem->generation;
    }
}

static void settle(struct run *run, const struct outing *outing)
{
    struct period *period = present_period(run);
    struct payment payment;
    pay_use_items(run->content, &run->battle, 0, run->golemist);
    int chest_roll = (int)((run->dice_seed >> 32) % 100);
    if (pay_for_stage(run->content, outing, &run->battle, 0, chest_roll, &payment)) {
        struct payment_report report;
        golemist_pay(&run->content->catalogue, run->golemist, &payment, &report);
        period->earned += report.gold;
        for (int i = 0; i < report.news_count; i++)
            note_news(run, &report.news[i]);
    }
    period->battles++;
    period->wins += run->battle.winner == 0;
    note_state(run);
    run->played++;
}

static bool play_outing(struct run *run, struct problem *problem)
{
    struct campaign_order order = {
        .outing = {choose_stage(run), 0,
                   run->losing_run < LOSSES_BEFORE_RETREAT ? run->way->difficulty
                                                           : DIFFICULTY_EASY},
        .roster = {.seat_count = 1, .seats = {{.name = "career", .golemist = run->golemist}}},
    };
    struct battle_setup *setup = NULL;
    bool is_played = true;
    do {
        struct battle_setup *next = lineup_campaign(run->content, &order, problem);
        free(setup); /* only now, as `order.previous` borrows it */
        setup = next;
        is_played = setup && play_fight(run, setup, problem);
        if (is_played)
            settle(run, &order.outing);
        order.previous = &run->battle;
    } while (is_played && run->battle.winner == 0 && run->played < run->total &&
             ++order.outing.fight < order.outing.stage->fight_count);
    free(setup);
    run->outings++;
    run->losing_run = run->battle.winner == 0 ? 0 : run->losing_run + 1;
    if (run->losing_run > run->lifetime->longest_losing_run)
        run->lifetime->longest_losing_run = run->losing_run;
    return is_played;
}

bool lifetime_play(const struct content *content, const struct way *way, int battles, uint64_t seed,
                   struct lifetime *lifetime, struct problem *problem)
{
    *lifetime = (struct lifetime){0};
    struct run run = {.content = content,
                      .way = way,
                      .lifetime = lifetime,
                      .golemist = golemist_create(&content->catalogue),
                      .dice_seed = seed,
                      .total = battles};
    bool is_sound = true;
    while (is_sound && run.played < battles) {
        habits_visit_workshop(&content->catalogue, way, run.golemist,
                              &present_period(&run)->spending);
        is_sound = golemist_audit(&content->catalogue, run.golemist, problem) &&
                   play_outing(&run, problem);
    }
    golemist_free(run.golemist);
    return is_sound;
}
