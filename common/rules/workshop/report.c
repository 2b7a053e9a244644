/* Finds what a payment changed and unlocked, by comparing the Golemist with how they were. */
#include "common/rules/workshop/report.h"

#include <stddef.h>

#include "common/rules/workshop/campaign.h"
#include "common/rules/workshop/estate.h"
#include "common/rules/workshop/sheet.h"
#include "common/rules/workshop/tags.h"

const char *const unlock_kind_words[] = {[UNLOCK_STAGE] = "stage",
                                         [UNLOCK_FORM] = "form",
                                         [UNLOCK_ITEM] = "item",
                                         [UNLOCK_FEATURE] = "feature",
                                         NULL};

const char *const news_kind_words[] = {
#define X(name, word) word,
    NEWS_KINDS(X)
#undef X
        NULL};

void report_add_news(struct payment_report *report, const struct golem *golem, struct news news)
{
    if (golem) {
        news.golem_id = golem->id;
        text_copy(news.golem, sizeof news.golem, golem->name);
    }
    if (report->news_count < REPORT_MAX_NEWS)
        report->news[report->news_count++] = news;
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
    for (int kind = 0; kind < FEATURE_COUNT; kind++) {
        const struct feature *feature = &catalogue->long_game.features[kind];
        if (feature->name && is_newly_met(&before, &after, feature->requires))
            report_unlock(report, UNLOCK_FEATURE, feature_words[kind], feature->name);
    }
}

static void report_ranks(const struct catalogue *catalogue, const struct golemist *old,
                         const struct golemist *golemist, struct payment_report *report)
{
    for (int i = 0; i < catalogue->long_game.guild_count; i++) {
        const struct guild *guild = &catalogue->long_game.guilds[i];
        int rank = guild_rank_of(golemist, guild);
        if (rank > guild_rank_of(old, guild))
            report_add_news(report, NULL,
                            (struct news){.kind = NEWS_RANK,
                                          .subject = guild->ranks[rank - 1].name,
                                          .guild = guild->name});
    }
}

static struct golem_moment moment_of(const struct catalogue *catalogue, const struct golem *golem,
                                     const struct job *job)
{
    return (struct golem_moment){.level = golem->level,
                                 .xp = golem->xp,
                                 .jp_earned = golem_jp_earned(golem, job->id),
                                 .jp_left = golem_jp_left(golem, job->id),
                                 .stats = golem_stats(catalogue, golem)};
}

static void report_golem(const struct catalogue *catalogue, const struct golemist *old,
                         const struct golemist *golemist, struct golem_gain *gain)
{
    const struct golem *was = golemist_find_golem(old, gain->golem_id);
    const struct golem *is = golemist_find_golem(golemist, gain->golem_id);
    text_copy(gain->name, sizeof gain->name, is->name);
    gain->before = moment_of(catalogue, was, gain->job);
    gain->after = moment_of(catalogue, is, gain->job);
    struct tag_pool before = tag_pool_of(catalogue, old, was);
    struct tag_pool after = tag_pool_of(catalogue, golemist, is);
    for (int i = 0; i < catalogue->job_count; i++)
        gain->opened_jobs[i] = before.job_levels[i] == 0 && after.job_levels[i] > 0;
}

void report_changes(const struct catalogue *catalogue, const struct golemist *old,
                    const struct golemist *golemist, struct payment_report *report)
{
    report_unlocks(catalogue, old, golemist, report);
    report_ranks(catalogue, old, golemist, report);
    for (int i = 0; i < report->golem_count; i++)
        report_golem(catalogue, old, golemist, &report->golems[i]);
}
