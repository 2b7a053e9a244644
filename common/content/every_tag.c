/* Works out all the personal tags that a Golemist could ever have. */
#include <string.h>

#include "common/content/draft.h"
#include "common/rules/workshop/tags.h"

enum {
    EXCUSED_LEVELS = 10 /* of a job, and ranks of a guild */
};

static bool is_open(const struct catalogue *catalogue, const struct golemist *golemist,
                    struct word_list required)
{
    struct tag_pool pool = tag_pool_of(catalogue, golemist, NULL);
    return tag_pool_missing(&pool, required) == NULL;
}

static void add_words(struct golemist *golemist, struct word_list tags)
{
    for (int i = 0; i < tags.count; i++)
        golemist_add_tag(golemist, tags.words[i]);
}

static void win_open_stages(const struct catalogue *catalogue, struct golemist *golemist)
{
    for (int i = 0; i < catalogue->milestone_count; i++) {
        const struct milestone *stage = &catalogue->milestones[i];
        if (!is_open(catalogue, golemist, stage->requires))
            continue;
        golemist_add_tag(golemist, tag_for_cleared_stage(stage->id).word);
        add_words(golemist, stage->grants);
    }
}

/* Gold, perk points and standing are taken to come in time. */
static void gain_open_boons(const struct catalogue *catalogue, struct golemist *golemist)
{
    const struct long_game *game = &catalogue->long_game;
    for (int kind = 0; kind < BOON_KIND_COUNT; kind++) {
        for (int i = 0; i < game->boon_counts[kind]; i++)
            if (is_open(catalogue, golemist, game->boons[kind][i].requires))
                golemist_add_tag(golemist, tag_for_boon(&game->boons[kind][i]).word);
    }
    for (int i = 0; i < game->guild_count; i++)
        for (int rank = 1; rank <= game->guilds[i].rank_count; rank++)
            golemist_add_tag(golemist, tag_for_guild_rank(&game->guilds[i], rank).word);
}

static void add_tags(struct golemist *golemist, const struct json *tags)
{
    JSON_EACH (tag, tags)
        if (strlen(json_string(tag, "")) < WORKSHOP_TAG_SIZE)
            golemist_add_tag(golemist, json_string(tag, ""));
}

/* Entries that were removed, or set aside for their faults, would have given these tags. */
static void excuse_missing_tags(const struct draft *draft, struct golemist *golemist)
{
    JSON_EACH (lost, draft->set_aside) {
        const struct json *entry = json_get(lost, "entry");
        const char *id = json_get_string(entry, "id", "");
        if (strlen(id) >= WORKSHOP_ID_SIZE)
            continue;
        const char *section = json_get_string(lost, "section", "");
        for (int level = 1; level <= EXCUSED_LEVELS; level++) {
            if (strcmp(section, "jobs") == 0)
                golemist_add_tag(golemist, tag_for_job_level(id, level).word);
            if (strcmp(section, "guilds") == 0)
                golemist_add_tag(golemist,
                                 tag_for_guild_rank(&(struct guild){.id = id}, level).word);
        }
        if (json_get(entry, "fights") != NULL)
            golemist_add_tag(golemist, tag_for_cleared_stage(id).word);
        struct boon boon = {.id = id,
                            .kind = strcmp(section, "perks") == 0 ? BOON_PERK : BOON_UPGRADE};
        if (json_get(entry, "price") != NULL)
            golemist_add_tag(golemist, tag_for_boon(&boon).word);
        add_tags(golemist, json_get(entry, "grants"));
        add_tags(golemist, json_get(entry, "tags"));
    }
}

void draft_give_every_tag(const struct draft *draft, const struct catalogue *catalogue,
                          struct golemist *golemist)
{
    excuse_missing_tags(draft, golemist);
    add_words(golemist, catalogue->other_tags);
    for (int count = -1; count != golemist->tag_count;) {
        count = golemist->tag_count;
        win_open_stages(catalogue, golemist);
        gain_open_boons(catalogue, golemist);
    }
}
