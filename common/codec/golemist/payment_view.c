/* Shows what a battle paid, and words its news. */
#include "common/codec/golemist/view.h"
#include "common/codec/golemist/view_parts.h"
#include "common/rules/workshop/formulas.h"
#include "common/rules/workshop/shop.h"

static struct moment_view show_moment(const struct golem_moment *moment)
{
    return (struct moment_view){
        .level = moment->level,
        .xp = moment->xp,
        .xp_next = xp_to_next_level(moment->level),
        .job_level = job_level_of(moment->jp_earned),
        .jp_earned = moment->jp_earned,
        .jp = moment->jp_left,
        .stats = moment->stats,
    };
}

static struct golem_gain_view show_gain(struct region *region, const struct catalogue *catalogue,
                                        const struct golem_gain *gain)
{
    struct golem_gain_view view = {
        .golem = gain->golem_id,
        .name = gain->name,
        .job = gain->job->id,
        .job_name = gain->job->name,
        .xp = gain->xp,
        .jp = gain->jp,
        .before = show_moment(&gain->before),
        .after = show_moment(&gain->after),
    };
    for (int i = 0; i < catalogue->job_count; i++) {
        if (gain->opened_jobs[i])
            REGION_APPEND(region, view.opened_jobs, view.opened_job_count,
                          (struct named_view){catalogue->jobs[i].id, catalogue->jobs[i].name});
    }
    return view;
}

static struct loot_gain_view show_loot(struct region *region, const struct catalogue *catalogue,
                                       const struct golemist *golemist,
                                       const struct loot_gain *gain)
{
    struct loot loot = gain->loot;
    struct loot_gain_view view = {loot.id, loot.id, loot.amount, .golem = gain->golem_id,
                                  .is_from_chest = gain->from_chest};
    enum gear_slot slot = gear_find_slot(loot.id);
    struct ware ware;
    if (slot != GEAR_SLOT_COUNT) {
        view.name = show_gear_name(region, &catalogue->gear[slot], loot.amount);
        view.level = loot.amount;
        view.amount = 1;
    } else if (shop_find_ware(catalogue, golemist, loot.id, &ware)) {
        view.name = ware.name;
    }
    return view;
}

static const char *word_errand(struct region *region, const struct news *news)
{
    const struct {
        int amount;
        const char *unit;
    } yields[] = {
        {news->gold, "gold"}, {news->xp, "XP"}, {news->jp, "JP"}, {news->standing, "standing"}};
    const char *text = region_format(region, "%s, %s:", news->golem, news->subject);
    for (size_t i = 0; i < COUNT_OF(yields); i++)
        if (yields[i].amount > 0)
            text = region_format(region, "%s +%d %s", text, yields[i].amount, yields[i].unit);
    return news->fee > 0 ? region_format(region, "%s (%d gold for the next round)", text, news->fee)
                         : text;
}

static const char *word_news(struct region *region, const struct news *news)
{
    const char *name = news->golem;
    switch (news->kind) {
    case NEWS_ERRAND:
        return word_errand(region, news);
    case NEWS_HOME:
        return region_format(region, "%s is home: no gold was left for %s.", name, news->subject);
    case NEWS_KEEPSAKE:
        return region_format(region,
                             "%s's %s can grow no more. Call it home to use it in %d battles.",
                             name, news->subject, news->battles);
    case NEWS_MEDAL:
        return region_format(region, "New medal: %s (+%d gold).", news->subject, news->gold);
    case NEWS_UPKEEP:
        return region_format(region, "Upkeep took %d gold.", news->fee);
    case NEWS_RANK:
        return region_format(region, "New rank in %s: %s.", news->guild, news->subject);
    case NEWS_AGED:
        return region_format(region, "%s enters a new stage of life: %s.", name, news->subject);
    case NEWS_TIRED:
        return region_format(region, "%s is tired, and ages faster until it rests on the bench.",
                             name);
    case NEWS_ENDING:
        return region_format(region, "%s has at most %d battle%s left.", name, news->battles,
                             news->battles == 1 ? "" : "s");
    case NEWS_FAREWELL:
        return region_format(region,
                             "%s is still, after %d battles. Its core waits in the Foundry.", name,
                             news->battles);
    case NEWS_REBORN:
        return region_format(region, "%s is still, after %d battles. An heir rises from its core.",
                             name, news->battles);
    }
    return "";
}

struct json *payment_view(const struct catalogue *catalogue, const struct golemist *golemist,
                          const struct payment_report *report)
{
    struct region region = {0};
    struct reward_view view = {
        .gold = report->gold,
        .is_first_clear = report->first_clear,
        .is_ending = report->ending,
        .unlocks = report->unlocks,
        .unlock_count = report->unlock_count,
    };
    for (int i = 0; i < report->golem_count; i++)
        REGION_APPEND(&region, view.golems, view.golem_count,
                      show_gain(&region, catalogue, &report->golems[i]));
    for (int i = 0; i < report->loot_count; i++)
        REGION_APPEND(&region, view.loot, view.loot_count,
                      show_loot(&region, catalogue, golemist, &report->loot[i]));
    for (int i = 0; i < report->news_count; i++) {
        const struct news *news = &report->news[i];
        REGION_APPEND(&region, view.news, view.news_count,
                      (struct news_view){news->kind, word_news(&region, news), news->golem_id});
    }
    return fields_encode_and_free(reward_view_fields, &view, &region);
}
