/* What several views show alike: words, requirements and stages. */
#include "common/codec/golemist/view_parts.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/codec/golemist/view.h"
#include "common/rules/workshop/campaign.h"
#include "common/rules/workshop/formulas.h"

void word_list_append(struct region *region, struct word_list *list, const char *word)
{
    const char **words = (const char **)list->words;
    REGION_APPEND(region, words, list->count, word);
    list->words = words;
}

struct stats show_whole_points(struct stats hundredths)
{
    for (int stat = 0; stat < STAT_COUNT; stat++)
        hundredths.of[stat] = (int16_t)growth_over(hundredths.of[stat], 1);
    return hundredths;
}

const char *show_gear_name(struct region *region, const struct gear *gear, int level)
{
    return region_format(region, "%s[%d]", gear->name, level);
}

const char *show_next_stage(const struct catalogue *catalogue, const struct golemist *golemist)
{
    const struct milestone *next = campaign_next_stage(catalogue, golemist);
    return next ? next->id : NULL;
}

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

struct stage_offers show_stages(struct region *region, const struct tag_pool *pool,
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
