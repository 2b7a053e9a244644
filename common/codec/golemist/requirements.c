/* Shows what things require, in tags and in words, and why they would be refused. */
#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/codec/golemist/view.h"
#include "common/rules/workshop/campaign.h"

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
    for (char *letter = words; *letter; letter++) {
        if (*letter == '_')
            *letter = ' ';
    }
    return words;
}

void view_add_requirement(struct json *view, const struct tag_pool *pool, struct word_list required)
{
    struct json *tags = json_add_array(view, "requires");
    for (int i = 0; i < required.count; i++) {
        struct json *tag = json_add_object(tags, NULL);
        char *text = tag_in_words(pool->catalogue, required.words[i]);
        json_add_string(tag, "tag", required.words[i]);
        json_add_string(tag, "text", text);
        json_add_boolean(tag, "met", tag_pool_has(pool, required.words[i]));
        free(text);
        int level = 0;
        const struct job *job = tag_names_job(pool->catalogue, required.words[i], &level);
        if (job)
            json_add_string(tag, "job", job->id);
    }
}

void view_add_refusal(struct json *view, enum workshop_refusal refusal)
{
    json_add_string(view, "refusal",
                    refusal == WORKSHOP_ACCEPTED ? NULL : workshop_refusal_word(refusal));
}

void view_add_stages(struct json *list, const struct tag_pool *pool, const char *guild_id)
{
    for (int i = 0; i < pool->catalogue->milestone_count; i++) {
        const struct milestone *stage = &pool->catalogue->milestones[i];
        if (strcmp(stage->guild ? stage->guild : "", guild_id ? guild_id : "") != 0)
            continue;
        struct json *entry = json_add_object(list, NULL);
        json_add_string(entry, "stage", stage->id);
        json_add_string(entry, "name", stage->name);
        json_add_boolean(entry, "open", campaign_is_open(pool->catalogue, pool->golemist, stage));
        json_add_boolean(entry, "cleared", campaign_is_cleared(pool->golemist, stage));
        view_add_requirement(entry, pool, stage->requires);
        if (guild_id)
            json_add_integer(entry, "standing", stage->standing);
    }
}
