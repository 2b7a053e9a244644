/* Works out each view from the rules, in a region that lasts until the view has been encoded. */
#include "common/codec/golemist/view.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/codec/golemist/loadouts.h"
#include "common/rules/battle/knack.h"
#include "common/rules/workshop/campaign.h"
#include "common/rules/workshop/errands.h"
#include "common/rules/workshop/estate.h"
#include "common/rules/workshop/formulas.h"
#include "common/rules/workshop/foundry.h"
#include "common/rules/workshop/life.h"
#include "common/rules/workshop/sheet.h"
#include "common/rules/workshop/shop.h"
#include "common/rules/workshop/spirit.h"
#include "common/rules/workshop/training.h"

/* Job levels have no cap, but a reply must have one. Higher levels still count. */
enum {
    LISTED_JOB_LEVELS = 100
};

void word_list_append(struct region *region, struct word_list *list, const char *word)
{
    const char **words = (const char **)list->words;
    REGION_APPEND(region, words, list->count, word);
    list->words = words;
}

static struct stats whole_points(struct stats hundredths)
{
    for (int stat = 0; stat < STAT_COUNT; stat++)
        hundredths.of[stat] = (int16_t)growth_over(hundredths.of[stat], 1);
    return hundredths;
}

static const char *gear_name(struct region *region, const struct gear *gear, int level)
{
    return region_format(region, "%s[%d]", gear->name, level);
}

static const char *next_stage(const struct catalogue *catalogue, const struct golemist *golemist)
{
    const struct milestone *next = campaign_next_stage(catalogue, golemist);
    return next ? next->id : NULL;
}

struct json *stats_view(struct stats stats)
{
    return fields_encode(stats_fields, &stats);
}

/* A Golemist and their golems */

static void show_job(struct region *region, const struct golem *golem, const char *id,
                     struct golem_view *view)
{
    for (int i = 0; i < view->job_count; i++)
        if (strcmp(view->jobs[i].job, id) == 0)
            return;
    int earned = golem_jp_earned(golem, id);
    REGION_APPEND(
        region, view->jobs, view->job_count,
        (struct job_progress_view){id, job_level_of(earned), golem_jp_left(golem, id), earned});
}

static void show_learning(struct region *region, const struct tag_pool *pool,
                          const struct golem *golem, struct golem_view *view)
{
    const struct catalogue *catalogue = pool->catalogue;
    for (int i = 0; i < catalogue->job_count; i++)
        if (pool->job_levels[i] > 0)
            show_job(region, golem, catalogue->jobs[i].id, view);
    for (int i = 0; i < golem->job_count; i++)
        show_job(region, golem, golem->jobs[i].id, view);
    for (int i = 0; i < golem->learned_count; i++) {
        const struct learned *learned = &golem->learned[i];
        struct word_list *list = &view->sleeping;
        if (learned->kind == LESSON_BOOST && catalogue_find_boost(catalogue, learned->id))
            list = &view->boosts;
        if (learned->kind == LESSON_SKILL && catalogue_find_skill(catalogue, learned->id))
            list = &view->skills;
        if (learned->kind == LESSON_ABILITY &&
            definitions_find_ability(catalogue->definitions, learned->id))
            list = &view->abilities;
        word_list_append(region, list, learned->id);
    }
}

static struct word_list show_tags(struct region *region, const struct tag_pool *pool)
{
    struct word_list tags = {0};
    for (int i = 0; i < pool->golemist->tag_count; i++)
        word_list_append(region, &tags, pool->golemist->tags[i].word);
    for (int i = 0; pool->form && i < pool->form->tags.count; i++)
        if (!golemist_has_tag(pool->golemist, pool->form->tags.words[i]))
            word_list_append(region, &tags, pool->form->tags.words[i]);
    for (int i = 0; i < pool->catalogue->job_count; i++) {
        for (int level = 1; level <= pool->job_levels[i] && level <= LISTED_JOB_LEVELS; level++) {
            struct tag tag = tag_for_job_level(pool->catalogue->jobs[i].id, level);
            word_list_append(region, &tags, region_copy_text(region, tag.word));
        }
    }
    return tags;
}

static void show_long_game(const struct catalogue *catalogue, const struct golemist *golemist,
                           const struct golem *golem, struct golem_view *view)
{
    const struct life_stage *stage = golem_life_stage(catalogue, golem);
    view->has_life = stage && feature_is_open(catalogue, golemist, FEATURE_AGE);
    if (view->has_life)
        view->life = (struct life_view){
            .stage = stage->id,
            .age = golem->age,
            .battles_left = golem_life_left(catalogue, golem),
            .restore_price = life_restore_price(catalogue, golem),
            .restore_age = catalogue->long_game.life.restore_age,
            .fatigue = golem->fatigue,
            .stamina = life_stamina(catalogue, golemist),
            .is_ending = golem_is_ending(catalogue, golem),
            .is_old = life_check_old(catalogue, golem) == WORKSHOP_ACCEPTED,
        };
    const struct errand *errand = golem_errand(catalogue, golem);
    view->has_errand = errand != NULL;
    if (errand) {
        const struct errand_progress *round = &golem->errand;
        int left = errand->battles - round->battles;
        view->errand = (struct errand_progress_view){errand->id, left > 1 ? left : 1, round->gold,
                                                     round->xp, round->jp};
    }
}

static struct golem_view show_golem(struct region *region, const struct catalogue *catalogue,
                                    const struct golemist *golemist, const struct golem *golem)
{
    struct tag_pool pool = tag_pool_of(catalogue, golemist, golem);
    const struct job *job = golem_active_job(catalogue, golem);
    struct golem_view view = {
        .id = golem->id,
        .name = golem->name,
        .form = golem->form,
        .job = job ? job->id : golem->job,
        .role = job ? job->role : NULL,
        .level = golem->level,
        .xp = golem->xp,
        .xp_next = xp_to_next_level(golem->level),
        .battles = golem->battles,
        .spirit = spirit_cost(catalogue, golem),
        .generation = golem->generation,
        .tags = show_tags(region, &pool),
        .stats = golem_stats(catalogue, golem),
        .heritage = whole_points(golem->heritage),
        .is_asleep = golem_is_asleep(catalogue, golem),
        .has_heritage = golem->generation > 1,
    };
    memcpy(view.gear, golem->gear, sizeof view.gear);
    memcpy(view.rings, golem->rings, sizeof view.rings);
    show_learning(region, &pool, golem, &view);
    show_loadout(region, catalogue, golemist, golem, &view);
    show_long_game(catalogue, golemist, golem, &view);
    return view;
}

struct json *golem_view(const struct catalogue *catalogue, const struct golemist *golemist,
                        const struct golem *golem)
{
    struct region region = {0};
    struct golem_view view = show_golem(&region, catalogue, golemist, golem);
    return fields_encode_and_free(golem_view_fields, &view, &region);
}

struct json *golemist_view(const struct catalogue *catalogue, const struct golemist *golemist,
                           const char *name)
{
    struct region region = {0};
    struct golemist_view view = {
        .name = name,
        .next_stage = next_stage(catalogue, golemist),
        .level = golemist_level(golemist),
        .gold = golemist->gold,
        .battles = golemist->battles,
        .party_size = party_size_limit(catalogue, golemist),
        .spirit = spirit_cost_of(catalogue, golemist, golemist->party, golemist->party_count),
        .spirit_cap = spirit_cap(catalogue, golemist),
        .items = golemist->stacks,
        .item_count = golemist->stack_count,
        .party_count = golemist->party_count,
        .is_finished = campaign_is_finished(catalogue, golemist),
    };
    memcpy(view.party, golemist->party, sizeof view.party);
    for (int i = 0; i < golemist->tag_count; i++)
        word_list_append(&region, &view.tags, golemist->tags[i].word);
    for (enum feature_kind kind = 0; kind < FEATURE_COUNT; kind++)
        if (feature_is_open(catalogue, golemist, kind))
            view.features[view.feature_count++] = kind;
    for (int i = 0; i < golemist->golem_count; i++)
        REGION_APPEND(&region, view.golems, view.golem_count,
                      show_golem(&region, catalogue, golemist, &golemist->golems[i]));
    return fields_encode_and_free(golemist_view_fields, &view, &region);
}

struct json *golemist_party_view(const struct golemist *golemist)
{
    return fields_encode(FIELDS({ARRAY(golemist, party, party_count)}), golemist);
}

/* What a battle paid */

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
        view.name = gear_name(region, &catalogue->gear[slot], loot.amount);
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

/* What offers require */

char *tag_in_words(const struct catalogue *catalogue, const char *tag)
{
    int level = 0;
    const struct job *job = tag_names_job(catalogue, tag, &level);
    if (job)
        return memory_format("%s %d", job->name, level);
    const struct milestone *stage = tag_names_stage(catalogue, tag);
    if (stage)
        return memory_format("a win at %s", stage->name);
    const struct boon *boon = tag_names_boon(catalogue, tag);
    if (boon)
        return memory_copy_text(boon->name);
    const struct guild *guild = tag_names_guild(catalogue, tag, &level);
    if (guild)
        return memory_format("the rank %s in %s", guild->ranks[level - 1].name, guild->name);
    char *words = memory_format(tag_names_form(catalogue, tag) ? "a %s form" : "%s", tag);
    for (char *letter = words; *letter; letter++)
        if (*letter == '_')
            *letter = ' ';
    return words;
}

struct requirement_view show_requirement(struct region *region, const struct tag_pool *pool,
                                         struct word_list required)
{
    struct requirement_view view = {0};
    for (int i = 0; i < required.count; i++) {
        const char *tag = required.words[i];
        const struct job *job = tag_names_job(pool->catalogue, tag, &(int){0});
        char *text = tag_in_words(pool->catalogue, tag);
        REGION_APPEND(region, view.tags, view.count,
                      (struct tag_view){tag, region_copy_text(region, text), job ? job->id : NULL,
                                        tag_pool_has(pool, tag)});
        free(text);
    }
    return view;
}

/* Jobs, lessons and rings */

static struct lesson_offer offer_lesson(struct region *region, const struct tag_pool *pool,
                                        const struct golem *golem, const struct job *job,
                                        const struct lesson *lesson)
{
    struct lesson_offer offer = {
        .id = lesson_id(lesson),
        .name = lesson_name(lesson),
        .kind = lesson_kind(lesson),
        .jp_cost = lesson_jp_cost(lesson),
        .requires = show_requirement(region, pool, lesson->requires),
        .refusal = training_check_lesson(pool, golem, job, lesson),
        .is_known = golem_knows(golem, lesson_id(lesson)),
    };
    offer.has_after = lesson->boost && !offer.is_known;
    if (offer.has_after)
        offer.after = golem_stats_with_boost(pool->catalogue, golem, lesson->boost);
    return offer;
}

static struct job_offer offer_job(struct region *region, const struct tag_pool *pool,
                                  const struct golem *golem, const struct job *job)
{
    struct job_offer offer = {
        .job = job->id,
        .name = job->name,
        .tier = job->tier,
        .level = tag_pool_job_level(pool, job),
        .jp = golem_jp_left(golem, job->id),
        .jp_to_next_level = JOB_JP_PER_LEVEL - golem_jp_earned(golem, job->id) % JOB_JP_PER_LEVEL,
        .is_open = tag_pool_job_level(pool, job) > 0,
        .requires = show_requirement(region, pool, job->requires),
        .after = golem_stats_in_job(pool->catalogue, golem, job),
    };
    struct golem changed = *golem;
    text_copy(changed.job, sizeof changed.job, job->id);
    offer.change = show_kit_change(region, pool->catalogue, golem, &changed);
    for (int i = 0; i < job->lesson_count; i++)
        REGION_APPEND(region, offer.lessons, offer.lesson_count,
                      offer_lesson(region, pool, golem, job, &job->lessons[i]));
    return offer;
}

static void offer_ring(struct region *region, const struct catalogue *catalogue,
                       const struct golem *golem, int slot, const char *id,
                       struct golem_offers *offers)
{
    REGION_APPEND(region, offers->rings, offers->ring_count,
                  (struct ring_offer){slot, id, golem_stats_with_ring(catalogue, golem, slot, id)});
}

static struct golem_offers offer_to_golem(struct region *region, const struct catalogue *catalogue,
                                          const struct golemist *golemist,
                                          const struct golem *golem)
{
    struct golem_offers offers = {.golem = golem->id};
    struct tag_pool pool = tag_pool_of(catalogue, golemist, golem);
    if (!pool.form)
        return offers;
    for (int i = 0; i < catalogue->job_count; i++) {
        const struct job *job = &catalogue->jobs[i];
        if (tag_pool_job_level(&pool, job) > 0 || form_can_reach_job(catalogue, pool.form, job))
            REGION_APPEND(region, offers.jobs, offers.job_count,
                          offer_job(region, &pool, golem, job));
    }
    for (int slot = 0; slot < GOLEM_RING_SLOTS; slot++) {
        for (int i = 0; i < catalogue->ring_count; i++) {
            const char *id = catalogue->rings[i].id;
            if (golemist_held(golemist, id) > 0 && !golem_wears(golem, id))
                offer_ring(region, catalogue, golem, slot, id, &offers);
        }
        if (golem->rings[slot][0])
            offer_ring(region, catalogue, golem, slot, NULL, &offers);
    }
    return offers;
}

struct json *golem_options_view(const struct catalogue *catalogue, const struct golemist *golemist,
                                const struct golem *only)
{
    struct region region = {0};
    struct golem_options_view view = {0};
    for (int i = 0; i < golemist->golem_count; i++) {
        if (!only || only == &golemist->golems[i])
            REGION_APPEND(&region, view.golems, view.golem_count,
                          offer_to_golem(&region, catalogue, golemist, &golemist->golems[i]));
    }
    return fields_encode_and_free(golem_options_view_fields, &view, &region);
}

/* The shop */

static bool is_customer(const struct catalogue *catalogue, const struct golem *golem,
                        const struct golem *only)
{
    return (!only || only == golem) && !golem_is_asleep(catalogue, golem);
}

static struct gear_offer offer_gear(struct region *region, const struct catalogue *catalogue,
                                    const struct golemist *golemist, const struct golem *golem,
                                    enum gear_slot slot)
{
    const struct gear *gear = &catalogue->gear[slot];
    int level = shop_offered_gear(catalogue, golemist, golem, slot);
    return (struct gear_offer){
        .slot = slot,
        .name = gear_name(region, gear, level),
        .description = gear->description,
        .level = level,
        .worn = golem->gear[slot],
        .price = gear_price(gear, level),
        .resale = resale_price(gear_price(gear, golem->gear[slot])),
        .cost = shop_gear_due(catalogue, golemist, golem, slot, level),
        .golem = golem->id,
        .refusal = shop_check_gear(catalogue, golemist, golem, slot, level),
        .before = golem_stats(catalogue, golem),
        .after = golem_stats_with_gear(catalogue, golem, slot, level),
    };
}

static void offer_ware(struct region *region, const struct tag_pool *pool, const struct golem *only,
                       const char *id, struct shop_view *view)
{
    const struct catalogue *catalogue = pool->catalogue;
    const struct golemist *golemist = pool->golemist;
    struct ware ware;
    if (!shop_find_ware(catalogue, golemist, id, &ware) || ware.price == 0)
        return;
    struct ware_offer offer = {
        .item = ware.id,
        .name = ware.name,
        .description = ware.description,
        .price = ware.price,
        .resale = ware.resale,
        .held = golemist_held(golemist, id),
        .max_held = ware.max_held,
        .requires = show_requirement(region, pool, ware.requires),
        .refusal = shop_check_ware(catalogue, golemist, &ware, 1),
    };
    for (int i = 0; ware.ring && i < golemist->golem_count; i++) {
        const struct golem *golem = &golemist->golems[i];
        int slot = golem_default_ring_slot(golem);
        if (is_customer(catalogue, golem, only) && !golem_wears(golem, id))
            REGION_APPEND(region, offer.fittings, offer.fitting_count,
                          (struct fitting_view){golem->id, slot, golem_stats(catalogue, golem),
                                                golem_stats_with_ring(catalogue, golem, slot, id)});
    }
    if (ware.ring)
        REGION_APPEND(region, view->rings, view->ring_count, offer);
    else
        REGION_APPEND(region, view->consumables, view->consumable_count, offer);
}

struct json *shop_view(const struct catalogue *catalogue, const struct golemist *golemist,
                       const struct golem *only)
{
    struct region region = {0};
    struct tag_pool pool = tag_pool_of(catalogue, golemist, NULL);
    struct shop_view view = {.gold = golemist->gold, .level = golemist_level(golemist)};
    for (int i = 0; i < golemist->golem_count; i++) {
        const struct golem *golem = &golemist->golems[i];
        if (!is_customer(catalogue, golem, only))
            continue;
        for (enum gear_slot slot = 0; slot < GEAR_SLOT_COUNT; slot++)
            REGION_APPEND(&region, view.gear, view.gear_count,
                          offer_gear(&region, catalogue, golemist, golem, slot));
    }
    for (int i = 0; i < catalogue->consumable_count; i++)
        offer_ware(&region, &pool, only, catalogue->consumables[i].id, &view);
    for (int i = 0; i < catalogue->ring_count; i++)
        offer_ware(&region, &pool, only, catalogue->rings[i].id, &view);
    return fields_encode_and_free(shop_view_fields, &view, &region);
}

/* The hall, the Foundry and the campaign */

static struct hall_view show_hall(struct region *region, const struct golemist *golemist)
{
    struct hall_view view = {0};
    for (int i = golemist->ancestor_count - 1; i >= 0; i--) {
        struct ancestor ancestor = golemist->hall[i];
        ancestor.core = whole_points(ancestor.core);
        REGION_APPEND(region, view.golems, view.count, ancestor);
    }
    return view;
}

struct json *hall_view(const struct golemist *golemist)
{
    struct region region = {0};
    struct hall_view view = show_hall(&region, golemist);
    return fields_encode_and_free(hall_view_fields, &view, &region);
}

static struct form_offer offer_form(struct region *region, const struct tag_pool *pool,
                                    const struct form *form)
{
    const struct catalogue *catalogue = pool->catalogue;
    struct form_offer offer = {
        .form = form->id,
        .name = form->name,
        .job = form->job->id,
        .requires = show_requirement(region, pool, form->requires),
        .refusal = foundry_check_forge(catalogue, pool->golemist, form),
        .stats = foundry_stats(catalogue, pool->golemist, form),
    };
    for (int i = 0; i < catalogue->job_count; i++)
        if (form_can_reach_job(catalogue, form, &catalogue->jobs[i]))
            word_list_append(region, &offer.jobs, catalogue->jobs[i].id);
    for (int i = 0; i < form->gift_count; i++)
        word_list_append(region, &offer.abilities, form->gifts[i]->id);
    return offer;
}

struct json *foundry_view(const struct catalogue *catalogue, const struct golemist *golemist)
{
    struct region region = {0};
    struct tag_pool pool = tag_pool_of(catalogue, golemist, NULL);
    struct foundry_view view = {
        .level = foundry_level(catalogue, golemist),
        .berths = estate_berths(catalogue, golemist),
        .hall = show_hall(&region, golemist),
    };
    for (int i = 0; i < catalogue->form_count; i++)
        REGION_APPEND(&region, view.forms, view.form_count,
                      offer_form(&region, &pool, &catalogue->forms[i]));
    return fields_encode_and_free(foundry_view_fields, &view, &region);
}

/* The side quests of a guild, or with "" the campaign's own stages. */
static struct stage_offers offer_stages(struct region *region, const struct tag_pool *pool,
                                        const char *guild_id)
{
    struct stage_offers offers = {0};
    for (int i = 0; i < pool->catalogue->milestone_count; i++) {
        const struct milestone *stage = &pool->catalogue->milestones[i];
        if (strcmp(stage->guild ? stage->guild : "", guild_id) != 0)
            continue;
        struct stage_offer offer = {
            .stage = stage->id,
            .name = stage->name,
            .is_open = campaign_is_open(pool->catalogue, pool->golemist, stage),
            .is_cleared = campaign_is_cleared(pool->golemist, stage),
            .is_side_quest = stage->guild != NULL,
            .requires = show_requirement(region, pool, stage->requires),
            .standing = stage->standing,
        };
        for (int medal = 0; medal < stage->medal_count; medal++) {
            offer.medals[offer.medal_count++] = (struct medal_view){
                stage->medal_names[medal],
                golemist_has_tag(pool->golemist, tag_for_medal(stage->id, medal).word)};
        }
        REGION_APPEND(region, offers.each, offers.count, offer);
    }
    return offers;
}

struct json *campaign_view(const struct catalogue *catalogue, const struct golemist *golemist)
{
    struct region region = {0};
    struct tag_pool pool = tag_pool_of(catalogue, golemist, NULL);
    struct campaign_view view = {
        .next_stage = next_stage(catalogue, golemist),
        .is_finished = campaign_is_finished(catalogue, golemist),
        .stages = offer_stages(&region, &pool, ""),
    };
    return fields_encode_and_free(campaign_view_fields, &view, &region);
}

/* The long game */

struct json *estate_view(const struct catalogue *catalogue, const struct golemist *golemist)
{
    struct region region = {0};
    struct tag_pool pool = tag_pool_of(catalogue, golemist, NULL);
    struct estate_view view = {
        .benefits = estate_benefits(catalogue, golemist),
        .perk_points = perk_points_left(catalogue, golemist),
        .upkeep = estate_upkeep(catalogue, golemist),
        .upkeep_limit_percent = catalogue->long_game.upkeep_limit_percent,
        .errand_places = errand_places(catalogue, golemist),
        .errand_places_taken = errand_places_taken(catalogue, golemist),
    };
    for (enum feature_kind kind = 0; kind < FEATURE_COUNT; kind++) {
        const struct feature *feature = &catalogue->long_game.features[kind];
        if (feature->name)
            REGION_APPEND(
                &region, view.features, view.feature_count,
                (struct feature_view){kind, feature->name, feature->description,
                                      feature_is_open(catalogue, golemist, kind),
                                      show_requirement(&region, &pool, feature->requires)});
    }
    for (int i = 0; i < golemist->ancestor_count; i++)
        view.cores += golemist->hall[i].has_core;
    return fields_encode_and_free(estate_view_fields, &view, &region);
}

static void offer_errands(struct region *region, const struct tag_pool *pool,
                          const struct golem *golem, bool of_guilds, struct errand_offers *offers)
{
    const struct long_game *game = &pool->catalogue->long_game;
    for (int i = 0; i < game->errand_count; i++) {
        const struct errand *errand = &game->errands[i];
        if ((errand->guild != NULL) != of_guilds)
            continue;
        struct errand_offer offer = {
            .errand = errand->id,
            .name = errand->name,
            .description = errand->description,
            .guild = errand->guild,
            .keepsake = errand->keepsake ? errand->keepsake->ability.id : NULL,
            .battles = errand->battles,
            .fee = errand_fee(errand, golem),
            .gold_percent = errand->gold_percent,
            .xp_percent = errand->xp_percent,
            .jp_percent = errand->jp_percent,
            .standing = errand->standing,
            .requires = show_requirement(region, pool, errand->requires),
            .refusal = errand_check(pool->catalogue, pool->golemist, golem, errand),
        };
        REGION_APPEND(region, offers->errands, offers->errand_count, offer);
    }
}

struct json *errands_view(const struct catalogue *catalogue, const struct golemist *golemist)
{
    struct region region = {0};
    struct errands_view view = {.places = errand_places(catalogue, golemist),
                                .places_taken = errand_places_taken(catalogue, golemist),
                                .keepsake_battles = catalogue->long_game.keepsake_battles};
    for (int i = 0; i < golemist->golem_count; i++) {
        const struct golem *golem = &golemist->golems[i];
        if (golemist_party_place(golemist, golem->id) >= 0)
            continue;
        struct tag_pool pool = tag_pool_of(catalogue, golemist, golem);
        struct errand_offers offers = {.golem = golem->id};
        offer_errands(&region, &pool, golem, false, &offers);
        offer_errands(&region, &pool, golem, true, &offers);
        REGION_APPEND(&region, view.golems, view.golem_count, offers);
    }
    return fields_encode_and_free(errands_view_fields, &view, &region);
}

static struct boon_offer offer_boon(struct region *region, const struct tag_pool *pool,
                                    const struct boon *boon)
{
    const struct catalogue *catalogue = pool->catalogue;
    struct boon_offer offer = {
        .id = boon->id,
        .name = boon->name,
        .description = boon->description,
        .guild = boon->guild,
        .knack = boon->knack ? boon->knack->ability.id : NULL,
        .price = boon->price,
        .is_owned = boon_is_owned(pool->golemist, boon),
        .benefits = boon->benefits,
        .requires = show_requirement(region, pool, boon->requires),
        .refusal = boon_check(catalogue, pool->golemist, boon),
    };
    struct tag tag = tag_for_boon(boon);
    for (int i = 0; i < catalogue->form_count; i++)
        if (word_list_has(catalogue->forms[i].requires, tag.word))
            word_list_append(region, &offer.forms, catalogue->forms[i].id);
    return offer;
}

struct json *boons_view(const struct catalogue *catalogue, const struct golemist *golemist,
                        enum boon_kind kind)
{
    struct region region = {0};
    const struct long_game *game = &catalogue->long_game;
    struct tag_pool pool = tag_pool_of(catalogue, golemist, NULL);
    struct boons_view view = {.points = perk_points_left(catalogue, golemist),
                              .reset_price = game->perk_reset_price};
    for (int i = 0; i < game->boon_counts[kind]; i++)
        REGION_APPEND(&region, view.boons, view.boon_count,
                      offer_boon(&region, &pool, &game->boons[kind][i]));
    return fields_encode_and_free(kind == BOON_PERK ? perks_view_fields : upgrades_view_fields,
                                  &view, &region);
}

static struct rank_view show_rank(struct region *region, const struct catalogue *catalogue,
                                  const struct guild *guild, int index)
{
    const struct guild_rank *rank = &guild->ranks[index];
    struct rank_view view = {
        .name = rank->name, .standing = rank->standing, .benefits = rank->benefits};
    struct tag tag = tag_for_guild_rank(guild, index + 1);
    for (int i = 0; i < catalogue->job_count; i++) {
        const struct job *job = &catalogue->jobs[i];
        if (word_list_has(job->requires, tag.word))
            word_list_append(region, &view.jobs, job->id);
        for (int place = 0; place < job->lesson_count; place++) {
            const struct lesson *lesson = &job->lessons[place];
            if (word_list_has(lesson->requires, tag.word))
                REGION_APPEND(
                    region, view.lessons, view.lesson_count,
                    (struct rank_lesson_view){lesson_id(lesson), lesson_name(lesson), job->id});
        }
    }
    return view;
}

struct json *guilds_view(const struct catalogue *catalogue, const struct golemist *golemist)
{
    struct region region = {0};
    struct tag_pool pool = tag_pool_of(catalogue, golemist, NULL);
    struct guilds_view view = {0};
    for (int i = 0; i < catalogue->long_game.guild_count; i++) {
        const struct guild *guild = &catalogue->long_game.guilds[i];
        struct guild_view shown = {
            .guild = guild->id,
            .name = guild->name,
            .description = guild->description,
            .standing = golemist_standing(golemist, guild->id),
            .rank = guild_rank_of(golemist, guild),
            .quests = offer_stages(&region, &pool, guild->id),
        };
        for (int rank = 0; rank < guild->rank_count; rank++)
            REGION_APPEND(&region, shown.ranks, shown.rank_count,
                          show_rank(&region, catalogue, guild, rank));
        REGION_APPEND(&region, view.guilds, view.guild_count, shown);
    }
    return fields_encode_and_free(guilds_view_fields, &view, &region);
}
