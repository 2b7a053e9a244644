/* Pays a battle, then finds what it unlocked by comparing the Golemist with how they were. */
#include "common/rules/workshop/payment.h"

#include <stddef.h>

#include "common/rules/workshop/campaign.h"
#include "common/rules/workshop/formulas.h"
#include "common/rules/workshop/sheet.h"
#include "common/rules/workshop/shop.h"
#include "common/rules/workshop/tags.h"

const char *const unlock_kind_words[] = {
    [UNLOCK_STAGE] = "stage", [UNLOCK_FORM] = "form", [UNLOCK_ITEM] = "item", NULL};

struct ring_bonus {
    int gold_percent;
    int chest_percent;
};

static int add_up_to(int value, int gain, int most)
{
    return gain < most - value ? value + gain : most;
}

void golem_gain_xp(struct golem *golem, int xp)
{
    int64_t total = (int64_t)golem->xp + xp;
    while (golem->level < GOLEM_MAX_LEVEL && total >= xp_to_next_level(golem->level))
        total -= xp_to_next_level(golem->level++);
    golem->xp = golem->level < GOLEM_MAX_LEVEL ? (int)total : 0;
}

static struct golem_gain pay_golem(const struct catalogue *catalogue, struct golem *golem,
                                   const struct payment *payment)
{
    const struct job *job = golem_active_job(catalogue, golem);
    struct golem_gain gain = {.golem_id = golem->id,
                              .job = job,
                              .xp = payment->xp,
                              .level_before = golem->level,
                              .xp_before = golem->xp,
                              .jp_earned_before = golem_jp_earned(golem, job->id),
                              .stats_before = golem_stats(catalogue, golem)};
    golem_gain_xp(golem, payment->xp);
    golem->battles = add_up_to(golem->battles, 1, GOLEMIST_MAX_BATTLES);
    struct job_record *record = payment->jp > 0 ? golem_job_record(golem, job->id) : NULL;
    if (record) {
        record->jp_earned = add_up_to(record->jp_earned, payment->jp, JOB_MAX_JP);
        gain.jp = record->jp_earned - gain.jp_earned_before;
    }
    return gain;
}

static void add_ring_bonus(const struct catalogue *catalogue, const struct golem *golem,
                           struct ring_bonus *bonus)
{
    for (int slot = 0; slot < GOLEM_RING_SLOTS; slot++) {
        const struct ring *ring = catalogue_find_ring(catalogue, golem->rings[slot]);
        if (ring) {
            bonus->gold_percent += ring->gold_percent;
            bonus->chest_percent += ring->chest_percent;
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
}

static void report_unlock(struct payment_report *report, enum unlock_kind kind, const char *id,
                          const char *name)
{
    if (report->unlock_count < REPORT_MAX_UNLOCKS)
        report->unlocks[report->unlock_count++] = (struct unlock){kind, id, name};
}

static bool is_newly_met(const struct tag_pool *before, const struct tag_pool *after,
                         struct word_list required)
{
    return tag_pool_missing(before, required) && !tag_pool_missing(after, required);
}

static void report_new_wares(const struct tag_pool *before, const struct tag_pool *after,
                             struct payment_report *report)
{
    const struct catalogue *catalogue = after->catalogue;
    for (int i = 0; i < catalogue->ring_count; i++) {
        const struct ring *ring = &catalogue->rings[i];
        if (ring->price > 0 && is_newly_met(before, after, ring->requires))
            report_unlock(report, UNLOCK_ITEM, ring->id, ring->name);
    }
    for (int i = 0; i < catalogue->consumable_count; i++) {
        const struct consumable *consumable = &catalogue->consumables[i];
        const struct item *item = golemist_battle_item(after->golemist, consumable, 0);
        bool is_better = item != golemist_battle_item(before->golemist, consumable, 0) &&
                         !tag_pool_missing(after, consumable->requires);
        if (is_better || is_newly_met(before, after, consumable->requires))
            report_unlock(report, UNLOCK_ITEM, consumable->id, item->ability.name);
    }
}

static void report_unlocks(const struct catalogue *catalogue, const struct golemist *old,
                           const struct golemist *golemist, struct payment_report *report)
{
    struct tag_pool before = tag_pool_of(catalogue, old, NULL);
    struct tag_pool after = tag_pool_of(catalogue, golemist, NULL);
    for (int i = 0; i < catalogue->milestone_count; i++) {
        const struct milestone *stage = &catalogue->milestones[i];
        if (is_newly_met(&before, &after, stage->requires) && !campaign_is_cleared(golemist, stage))
            report_unlock(report, UNLOCK_STAGE, stage->id, stage->name);
    }
    for (int i = 0; i < catalogue->form_count; i++) {
        const struct form *form = &catalogue->forms[i];
        if (is_newly_met(&before, &after, form->requires))
            report_unlock(report, UNLOCK_FORM, form->id, form->name);
    }
    report_new_wares(&before, &after, report);
}

static void report_opened_jobs(const struct catalogue *catalogue, const struct golemist *old,
                               const struct golemist *golemist, struct golem_gain *gain)
{
    struct tag_pool before = tag_pool_of(catalogue, old, golemist_find_golem(old, gain->golem_id));
    struct tag_pool after =
        tag_pool_of(catalogue, golemist, golemist_find_golem(golemist, gain->golem_id));
    for (int i = 0; i < catalogue->job_count; i++)
        gain->opened_jobs[i] = before.job_levels[i] == 0 && after.job_levels[i] > 0;
}

void golemist_pay(const struct catalogue *catalogue, struct golemist *golemist,
                  const struct payment *payment, struct payment_report *report)
{
    *report = (struct payment_report){0};
    struct golemist *old = golemist_copy(golemist);
    struct ring_bonus bonus = {0};
    for (int i = 0; i < payment->golem_count; i++) {
        struct golem *golem = golemist_find_golem(golemist, payment->golem_ids[i]);
        if (!golem || golem_is_asleep(catalogue, golem))
            continue;
        report->golems[report->golem_count++] = pay_golem(catalogue, golem, payment);
        add_ring_bonus(catalogue, golem, &bonus);
    }
    golemist->battles = add_up_to(golemist->battles, 1, GOLEMIST_MAX_BATTLES);
    golemist_add_gold(golemist, (int64_t)payment->gold * (100 + bonus.gold_percent) / 100);

    const struct milestone *stage =
        payment->stage_won ? catalogue_find_milestone(catalogue, payment->stage_won) : NULL;
    if (stage)
        pay_stage(catalogue, golemist, stage, report);
    if (payment->chest.id && payment->chest_roll < payment->chest_percent + bonus.chest_percent)
        pay_loot(catalogue, golemist, payment->chest, true, report);

    report->gold = golemist->gold - old->gold;
    report_unlocks(catalogue, old, golemist, report);
    for (int i = 0; i < report->golem_count; i++)
        report_opened_jobs(catalogue, old, golemist, &report->golems[i]);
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
