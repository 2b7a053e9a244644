/* Pays a battle, and lets the time that it took pass at home. */
#include "common/rules/workshop/payment.h"

#include <stddef.h>

#include "common/rules/workshop/errands.h"
#include "common/rules/workshop/estate.h"
#include "common/rules/workshop/formulas.h"
#include "common/rules/workshop/life.h"
#include "common/rules/workshop/report.h"
#include "common/rules/workshop/sheet.h"
#include "common/rules/workshop/shop.h"
#include "common/rules/workshop/tags.h"

void golem_gain_xp(struct golem *golem, int xp)
{
    int64_t total = (int64_t)golem->xp + xp;
    while (golem->level < GOLEM_MAX_LEVEL && total >= xp_to_next_level(golem->level))
        total -= xp_to_next_level(golem->level++);
    golem->xp = golem->level < GOLEM_MAX_LEVEL ? (int)total : 0;
}

int golem_gain_jp(struct golem *golem, const struct job *job, int jp)
{
    struct job_record *record = jp > 0 ? golem_job_record(golem, job->id) : NULL;
    if (!record)
        return 0;
    int before = record->jp_earned;
    record->jp_earned = add_up_to(before, jp, JOB_MAX_JP);
    return record->jp_earned - before;
}

bool payment_has_golem(const struct payment *payment, int golem_id)
{
    for (int i = 0; i < payment->golem_count; i++)
        if (payment->golem_ids[i] == golem_id)
            return true;
    return false;
}

static struct golem_gain pay_golem(const struct catalogue *catalogue, struct golem *golem,
                                   const struct payment *payment, const struct benefits *bonus,
                                   bool ages)
{
    const struct life_stage *stage = ages ? golem_life_stage(catalogue, golem) : NULL;
    int jp_percent = 100 + bonus->of[BENEFIT_JP] + (stage ? stage->jp_percent : 0);
    struct golem_gain gain = {.golem_id = golem->id,
                              .job = golem_active_job(catalogue, golem),
                              .xp = share_of(payment->xp, 100 + bonus->of[BENEFIT_XP])};
    gain.jp = golem_gain_jp(golem, gain.job, share_of(payment->jp, jp_percent));
    golem_gain_xp(golem, gain.xp);
    golem_wear_keepsake(golem);
    golem->battles = add_up_to(golem->battles, 1, GOLEMIST_MAX_BATTLES);
    return gain;
}

static void add_ring_bonus(const struct catalogue *catalogue, const struct golem *golem,
                           struct benefits *bonus)
{
    for (int slot = 0; slot < GOLEM_RING_SLOTS; slot++) {
        const struct ring *ring = catalogue_find_ring(catalogue, golem->rings[slot]);
        if (ring) {
            bonus->of[BENEFIT_GOLD] += ring->gold_percent;
            bonus->of[BENEFIT_CHEST] += ring->chest_percent;
        }
    }
}

static void pay_loot(const struct catalogue *catalogue, struct golemist *golemist, struct loot loot,
                     bool from_chest, struct payment_report *report)
{
    const struct golem *receiver = golemist_receive(catalogue, golemist, loot);
    if (report->loot_count < LOOT_MAX_PIECES)
        report->loot[report->loot_count++] = (struct loot_gain){
            .loot = loot, .golem_id = receiver ? receiver->id : 0, .from_chest = from_chest};
}

static void pay_stage(const struct catalogue *catalogue, struct golemist *golemist,
                      const struct milestone *stage, struct payment_report *report)
{
    struct tag cleared = tag_for_cleared_stage(stage->id);
    report->first_clear = golemist_add_tag(golemist, cleared.word);
    report->ending = stage->is_final;
    for (int i = 0; i < stage->grants.count; i++)
        golemist_add_tag(golemist, stage->grants.words[i]);
    for (int i = 0; report->first_clear && i < stage->prize_count; i++)
        pay_loot(catalogue, golemist, stage->prizes[i], false, report);
    const struct guild *guild =
        stage->guild ? long_game_find_guild(&catalogue->long_game, stage->guild) : NULL;
    if (guild && report->first_clear)
        guild_add_standing(golemist, guild, stage->standing);
}

static void pay_medals(struct golemist *golemist, const struct payment *payment,
                       struct payment_report *report)
{
    const struct milestone *stage = payment->medal_stage;
    for (int i = 0; stage && i < stage->medal_count; i++) {
        if ((payment->medals >> i & 1U) &&
            golemist_add_tag(golemist, tag_for_medal(stage->id, i).word)) {
            int gold = golemist_add_gold(golemist, payment->medal_gold);
            report_add_news(
                report, NULL,
                (struct news){.kind = NEWS_MEDAL, .subject = stage->medal_names[i], .gold = gold});
        }
    }
}

/* Upkeep takes only a share of what the battle paid, so it never empties a purse or leaves a debt.
 */
static void pay_upkeep(const struct catalogue *catalogue, struct golemist *golemist, int bill,
                       int earned, struct payment_report *report)
{
    int most = share_of(earned, catalogue->long_game.upkeep_limit_percent);
    int fee = bill < most ? bill : most;
    if (fee > 0) {
        golemist->gold -= fee;
        report_add_news(report, NULL, (struct news){.kind = NEWS_UPKEEP, .fee = fee});
    }
}

void golemist_pay(const struct catalogue *catalogue, struct golemist *golemist,
                  const struct payment *payment, struct payment_report *report)
{
    *report = (struct payment_report){0};
    /* What this battle opens counts from the next one on, so the rules below ask `old`. */
    struct golemist *old = golemist_copy(golemist);
    struct benefits bonus = estate_benefits(catalogue, old);
    bool ages = feature_is_open(catalogue, old, FEATURE_AGE);
    for (int i = 0; i < payment->golem_count; i++) {
        struct golem *golem = golemist_find_golem(golemist, payment->golem_ids[i]);
        if (!golem || golem_is_asleep(catalogue, golem))
            continue;
        report->golems[report->golem_count++] = pay_golem(catalogue, golem, payment, &bonus, ages);
        add_ring_bonus(catalogue, golem, &bonus);
    }
    golemist->battles = add_up_to(golemist->battles, 1, GOLEMIST_MAX_BATTLES);
    int earned = golemist_add_gold(golemist, share_of(payment->gold, 100 + bonus.of[BENEFIT_GOLD]));

    const struct milestone *stage =
        payment->stage_won ? catalogue_find_milestone(catalogue, payment->stage_won) : NULL;
    if (stage)
        pay_stage(catalogue, golemist, stage, report);
    pay_medals(golemist, payment, report);
    if (payment->chest.id && payment->chest_roll < payment->chest_percent + bonus.of[BENEFIT_CHEST])
        pay_loot(catalogue, golemist, payment->chest, true, report);

    if (!payment->is_timeless) {
        pay_upkeep(catalogue, golemist, estate_upkeep(catalogue, old), earned, report);
        errands_pass_battle(catalogue, golemist, payment, report);
        if (ages)
            life_pass_battle(catalogue, golemist, payment, report);
    }
    report_changes(catalogue, old, golemist, report);
    if (!payment->is_timeless && !payment->goes_on)
        life_end_spent(catalogue, golemist, report);
    report->gold = golemist->gold - old->gold;
    golemist_free(old);
}

void golemist_use_items(const struct catalogue *catalogue, struct golemist *golemist,
                        const struct item *item, int count)
{
    const struct consumable *consumable = catalogue_consumable_of(catalogue, item);
    if (!consumable)
        return;
    int held = golemist_held(golemist, consumable->id);
    golemist_set_held(golemist, consumable->id, held > count ? held - count : 0);
}
