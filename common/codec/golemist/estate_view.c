/* Shows the long game: the estate, errands, upgrades, perks and guilds. */
#include "common/codec/golemist/view.h"
#include "common/codec/golemist/view_parts.h"
#include "common/rules/battle/knack.h"
#include "common/rules/workshop/errands.h"
#include "common/rules/workshop/estate.h"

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
            .quests = show_stages(&region, &pool, guild->id),
        };
        for (int rank = 0; rank < guild->rank_count; rank++)
            REGION_APPEND(&region, shown.ranks, shown.rank_count,
                          show_rank(&region, catalogue, guild, rank));
        REGION_APPEND(&region, view.guilds, view.guild_count, shown);
    }
    return fields_encode_and_free(guilds_view_fields, &view, &region);
}
