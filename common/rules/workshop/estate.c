/* Perks, upgrades and guild ranks. Each is a tag, so that whatever needs one simply requires it. */
#include "common/rules/workshop/estate.h"

#include <stddef.h>

#include "common/rules/workshop/campaign.h"
#include "common/rules/workshop/sheet.h"
#include "common/rules/workshop/tags.h"

bool feature_is_open(const struct catalogue *catalogue, const struct golemist *golemist,
                     enum feature_kind kind)
{
    const struct feature *feature = &catalogue->long_game.features[kind];
    struct tag_pool pool = tag_pool_of(catalogue, golemist, NULL);
    return feature->name && !tag_pool_missing(&pool, feature->requires);
}

static void add_benefits(struct benefits *sum, const struct benefits *more)
{
    for (int kind = 0; kind < BENEFIT_COUNT; kind++)
        sum->of[kind] += more->of[kind];
}

struct benefits estate_benefits(const struct catalogue *catalogue, const struct golemist *golemist)
{
    struct benefits sum = {0};
    for (int i = 0; i < golemist->tag_count; i++) {
        const char *tag = golemist->tags[i].word;
        int rank = 0;
        const struct boon *boon = tag_names_boon(catalogue, tag);
        const struct guild *guild = tag_names_guild(catalogue, tag, &rank);
        if (boon)
            add_benefits(&sum, &boon->benefits);
        else if (guild)
            add_benefits(&sum, &guild->ranks[rank - 1].benefits);
    }
    return sum;
}

int estate_berths(const struct catalogue *catalogue, const struct golemist *golemist)
{
    int first = catalogue->long_game.berths;
    int berths = first + estate_benefits(catalogue, golemist).of[BENEFIT_BERTHS];
    return first > 0 && berths < GOLEMIST_MAX_GOLEMS ? berths : GOLEMIST_MAX_GOLEMS;
}

/* In hundredths, before any discount. */
static int64_t full_upkeep(const struct catalogue *catalogue, const struct golem *golem,
                           const struct oil *oil)
{
    int per_level = catalogue->long_game.upkeep_per_level + (oil ? oil->upkeep_per_level : 0);
    return golem_is_asleep(catalogue, golem) ? 0 : (int64_t)golem->level * per_level;
}

static int upkeep_due(const struct catalogue *catalogue, const struct golemist *golemist,
                      int64_t hundredths)
{
    int percent = 100 - estate_benefits(catalogue, golemist).of[BENEFIT_UPKEEP_DISCOUNT];
    bool is_due = percent > 0 && feature_is_open(catalogue, golemist, FEATURE_UPKEEP);
    return is_due ? (int)(hundredths * percent / 10000) : 0;
}

int golem_upkeep(const struct catalogue *catalogue, const struct golemist *golemist,
                 const struct golem *golem, const struct oil *oil)
{
    return upkeep_due(catalogue, golemist, full_upkeep(catalogue, golem, oil));
}

int estate_upkeep(const struct catalogue *catalogue, const struct golemist *golemist)
{
    int64_t hundredths = 0;
    for (int i = 0; i < golemist->golem_count; i++) {
        const struct golem *golem = &golemist->golems[i];
        hundredths += full_upkeep(catalogue, golem, golem_oil(catalogue, golemist, golem));
    }
    return upkeep_due(catalogue, golemist, hundredths);
}

enum workshop_refusal oil_check(const struct catalogue *catalogue, const struct golemist *golemist,
                                const char *id)
{
    if (!id[0])
        return WORKSHOP_ACCEPTED;
    if (!long_game_find_oil(&catalogue->long_game, id))
        return WORKSHOP_REFUSED_UNKNOWN_OIL;
    return feature_is_open(catalogue, golemist, FEATURE_UPKEEP) ? WORKSHOP_ACCEPTED
                                                                : WORKSHOP_REFUSED_NOT_OPEN;
}

enum workshop_refusal golem_set_oil(const struct catalogue *catalogue,
                                    const struct golemist *golemist, struct golem *golem,
                                    const char *id)
{
    enum workshop_refusal refusal = oil_check(catalogue, golemist, id);
    if (refusal == WORKSHOP_ACCEPTED)
        text_copy(golem->oil, sizeof golem->oil, id);
    return refusal;
}

const struct oil *golem_oil(const struct catalogue *catalogue, const struct golemist *golemist,
                            const struct golem *golem)
{
    return oil_check(catalogue, golemist, golem->oil) == WORKSHOP_ACCEPTED
               ? long_game_find_oil(&catalogue->long_game, golem->oil)
               : NULL;
}

bool boon_is_owned(const struct golemist *golemist, const struct boon *boon)
{
    struct tag tag = tag_for_boon(boon);
    return golemist_has_tag(golemist, tag.word);
}

int perk_points_left(const struct catalogue *catalogue, const struct golemist *golemist)
{
    const struct long_game *game = &catalogue->long_game;
    int points = 0;
    for (int i = 0; i < catalogue->milestone_count; i++)
        points += campaign_is_cleared(golemist, &catalogue->milestones[i]);
    for (int i = 0; i < game->boon_counts[BOON_PERK]; i++)
        if (boon_is_owned(golemist, &game->boons[BOON_PERK][i]))
            points -= game->boons[BOON_PERK][i].price;
    return points;
}

enum workshop_refusal boon_check(const struct catalogue *catalogue, const struct golemist *golemist,
                                 const struct boon *boon)
{
    bool is_perk = boon->kind == BOON_PERK;
    struct tag_pool pool = tag_pool_of(catalogue, golemist, NULL);
    if (!feature_is_open(catalogue, golemist, is_perk ? FEATURE_PERKS : FEATURE_UPGRADES))
        return WORKSHOP_REFUSED_NOT_OPEN;
    if (boon_is_owned(golemist, boon))
        return WORKSHOP_REFUSED_ALREADY_OWNED;
    if (tag_pool_missing(&pool, boon->requires))
        return WORKSHOP_REFUSED_MISSING_TAG;
    if (is_perk && perk_points_left(catalogue, golemist) < boon->price)
        return WORKSHOP_REFUSED_NOT_ENOUGH_POINTS;
    if (!is_perk && golemist->gold < boon->price)
        return WORKSHOP_REFUSED_NOT_ENOUGH_GOLD;
    return golemist->tag_count < GOLEMIST_MAX_TAGS ? WORKSHOP_ACCEPTED : WORKSHOP_REFUSED_BAG_FULL;
}

enum workshop_refusal boon_buy(const struct catalogue *catalogue, struct golemist *golemist,
                               const struct boon *boon)
{
    enum workshop_refusal refusal = boon_check(catalogue, golemist, boon);
    if (refusal != WORKSHOP_ACCEPTED)
        return refusal;
    struct tag tag = tag_for_boon(boon);
    golemist_add_tag(golemist, tag.word);
    if (boon->kind == BOON_UPGRADE)
        golemist->gold -= boon->price;
    return WORKSHOP_ACCEPTED;
}

enum workshop_refusal perks_reset(const struct catalogue *catalogue, struct golemist *golemist)
{
    const struct long_game *game = &catalogue->long_game;
    bool has_any = false;
    for (int i = 0; i < game->boon_counts[BOON_PERK]; i++)
        has_any |= boon_is_owned(golemist, &game->boons[BOON_PERK][i]);
    if (!has_any)
        return WORKSHOP_REFUSED_NO_PERKS;
    if (golemist->gold < game->perk_reset_price)
        return WORKSHOP_REFUSED_NOT_ENOUGH_GOLD;
    golemist->gold -= game->perk_reset_price;
    for (int i = 0; i < game->boon_counts[BOON_PERK]; i++) {
        struct tag tag = tag_for_boon(&game->boons[BOON_PERK][i]);
        golemist_remove_tag(golemist, tag.word);
    }
    return WORKSHOP_ACCEPTED;
}

int guild_rank_of(const struct golemist *golemist, const struct guild *guild)
{
    int standing = golemist_standing(golemist, guild->id);
    int rank = 0;
    while (rank < guild->rank_count && standing >= guild->ranks[rank].standing)
        rank++;
    return rank;
}

void guild_add_standing(struct golemist *golemist, const struct guild *guild, int standing)
{
    int total = golemist_standing(golemist, guild->id) + standing;
    golemist_set_standing(golemist, guild->id,
                          total < GUILD_MAX_STANDING ? total : GUILD_MAX_STANDING);
    int reached = guild_rank_of(golemist, guild);
    for (int rank = 1; rank <= reached; rank++) {
        struct tag tag = tag_for_guild_rank(guild, rank);
        golemist_add_tag(golemist, tag.word);
    }
}
