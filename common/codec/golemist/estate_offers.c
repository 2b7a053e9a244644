/* What the long game offers: its features, errands, perks, upgrades, guilds and the hall. */
#include "common/codec/golemist/offers.h"

#include "common/codec/golemist/stored.h"
#include "common/codec/golemist/view.h"
#include "common/rules/workshop/errands.h"
#include "common/rules/workshop/estate.h"

static void add_benefits(struct json *view, const struct benefits *benefits)
{
    struct json *object = json_add_object(view, "benefits");
    for (int kind = 0; kind < BENEFIT_COUNT; kind++) {
        if (benefits->of[kind] != 0)
            json_add_integer(object, benefit_words[kind], benefits->of[kind]);
    }
}

static struct json *add_entry(struct json *list, const char *key, const char *id, const char *name,
                              const char *description)
{
    struct json *entry = json_add_object(list, NULL);
    json_add_string(entry, key, id);
    json_add_string(entry, "name", name);
    json_add_string(entry, "description", description);
    return entry;
}

struct json *estate_view(const struct catalogue *catalogue, const struct golemist *golemist)
{
    struct tag_pool pool = tag_pool_of(catalogue, golemist, NULL);
    struct benefits benefits = estate_benefits(catalogue, golemist);
    struct json *view = json_new_object();
    struct json *features = json_add_array(view, "features");
    for (enum feature_kind kind = 0; kind < FEATURE_COUNT; kind++) {
        const struct feature *feature = &catalogue->long_game.features[kind];
        if (!feature->name)
            continue;
        struct json *entry = add_entry(features, "feature", feature_words[kind], feature->name,
                                       feature->description);
        json_add_boolean(entry, "open", feature_is_open(catalogue, golemist, kind));
        view_add_requirement(entry, &pool, feature->requires);
    }
    add_benefits(view, &benefits);
    json_add_integer(view, "perk_points", perk_points_left(catalogue, golemist));
    json_add_integer(view, "upkeep", estate_upkeep(catalogue, golemist));
    json_add_integer(view, "upkeep_limit_percent", catalogue->long_game.upkeep_limit_percent);
    json_add_integer(view, "errand_places", errand_places(catalogue, golemist));
    json_add_integer(view, "errand_places_taken", errand_places_taken(catalogue, golemist));
    int cores = 0;
    for (int i = 0; i < golemist->ancestor_count; i++)
        cores += golemist->hall[i].has_core;
    json_add_integer(view, "cores", cores);
    return view;
}

static void add_errand(struct json *list, const struct tag_pool *pool, const struct golem *golem,
                       const struct errand *errand)
{
    struct json *view = add_entry(list, "errand", errand->id, errand->name, errand->description);
    json_add_string(view, "guild", errand->guild);
    json_add_integer(view, "battles", errand->battles);
    json_add_integer(view, "fee", errand_fee(errand, golem));
    json_add_integer(view, "gold_percent", errand->gold_percent);
    json_add_integer(view, "xp_percent", errand->xp_percent);
    json_add_integer(view, "jp_percent", errand->jp_percent);
    json_add_integer(view, "standing", errand->standing);
    view_add_requirement(view, pool, errand->requires);
    view_add_refusal(view, errand_check(pool->catalogue, pool->golemist, golem, errand));
}

static void add_errands(struct json *list, const struct tag_pool *pool, const struct golem *golem,
                        bool of_guilds)
{
    const struct long_game *game = &pool->catalogue->long_game;
    for (int i = 0; i < game->errand_count; i++) {
        if ((game->errands[i].guild != NULL) == of_guilds)
            add_errand(list, pool, golem, &game->errands[i]);
    }
}

struct json *errands_view(const struct catalogue *catalogue, const struct golemist *golemist)
{
    struct json *view = json_new_object();
    json_add_integer(view, "places", errand_places(catalogue, golemist));
    json_add_integer(view, "places_taken", errand_places_taken(catalogue, golemist));
    struct json *golems = json_add_array(view, "golems");
    for (int i = 0; i < golemist->golem_count; i++) {
        const struct golem *golem = &golemist->golems[i];
        if (golemist_party_place(golemist, golem->id) >= 0)
            continue;
        struct tag_pool pool = tag_pool_of(catalogue, golemist, golem);
        struct json *entry = json_add_object(golems, NULL);
        json_add_integer(entry, "golem", golem->id);
        struct json *errands = json_add_array(entry, "errands");
        add_errands(errands, &pool, golem, false);
        add_errands(errands, &pool, golem, true);
    }
    return view;
}

/* The names of the forms that require the boon's tag. */
static void add_opened_forms(struct json *view, const struct catalogue *catalogue,
                             const struct boon *boon)
{
    struct tag tag = tag_for_boon(boon);
    struct json *forms = json_add_array(view, "forms");
    for (int i = 0; i < catalogue->form_count; i++) {
        if (word_list_has(catalogue->forms[i].requires, tag.word))
            json_add_string(forms, NULL, catalogue->forms[i].id);
    }
}

struct json *boons_view(const struct catalogue *catalogue, const struct golemist *golemist,
                        enum boon_kind kind)
{
    const struct long_game *game = &catalogue->long_game;
    struct tag_pool pool = tag_pool_of(catalogue, golemist, NULL);
    struct json *view = json_new_object();
    if (kind == BOON_PERK) {
        json_add_integer(view, "points", perk_points_left(catalogue, golemist));
        json_add_integer(view, "reset_price", game->perk_reset_price);
    }
    struct json *list = json_add_array(view, kind == BOON_PERK ? "perks" : "upgrades");
    for (int i = 0; i < game->boon_counts[kind]; i++) {
        const struct boon *boon = &game->boons[kind][i];
        struct json *entry = add_entry(list, "id", boon->id, boon->name, boon->description);
        json_add_string(entry, "guild", boon->guild);
        json_add_integer(entry, "price", boon->price);
        json_add_boolean(entry, "owned", boon_is_owned(golemist, boon));
        add_benefits(entry, &boon->benefits);
        add_opened_forms(entry, catalogue, boon);
        view_add_requirement(entry, &pool, boon->requires);
        view_add_refusal(entry, boon_check(catalogue, golemist, boon));
    }
    return view;
}

/* The lessons that require the rank's tag. */
static void add_rank_lessons(struct json *view, const struct catalogue *catalogue, const char *tag)
{
    struct json *lessons = json_add_array(view, "lessons");
    struct json *jobs = json_add_array(view, "jobs");
    for (int i = 0; i < catalogue->job_count; i++) {
        const struct job *job = &catalogue->jobs[i];
        if (word_list_has(job->requires, tag))
            json_add_string(jobs, NULL, job->id);
        for (int lesson = 0; lesson < job->lesson_count; lesson++) {
            if (!word_list_has(job->lessons[lesson].requires, tag))
                continue;
            struct json *entry = json_add_object(lessons, NULL);
            json_add_string(entry, "id", lesson_id(&job->lessons[lesson]));
            json_add_string(entry, "name", lesson_name(&job->lessons[lesson]));
            json_add_string(entry, "job", job->id);
        }
    }
}

static void add_guild(struct json *list, const struct tag_pool *pool, const struct guild *guild)
{
    const struct catalogue *catalogue = pool->catalogue;
    struct json *view = add_entry(list, "guild", guild->id, guild->name, guild->description);
    json_add_integer(view, "standing", golemist_standing(pool->golemist, guild->id));
    json_add_integer(view, "rank", guild_rank_of(pool->golemist, guild));
    struct json *ranks = json_add_array(view, "ranks");
    for (int i = 0; i < guild->rank_count; i++) {
        struct json *rank = json_add_object(ranks, NULL);
        struct tag tag = tag_for_guild_rank(guild, i + 1);
        json_add_string(rank, "name", guild->ranks[i].name);
        json_add_integer(rank, "standing", guild->ranks[i].standing);
        add_benefits(rank, &guild->ranks[i].benefits);
        add_rank_lessons(rank, catalogue, tag.word);
    }
    view_add_stages(json_add_array(view, "quests"), pool, guild->id);
}

struct json *guilds_view(const struct catalogue *catalogue, const struct golemist *golemist)
{
    struct tag_pool pool = tag_pool_of(catalogue, golemist, NULL);
    struct json *view = json_new_object();
    struct json *guilds = json_add_array(view, "guilds");
    for (int i = 0; i < catalogue->long_game.guild_count; i++)
        add_guild(guilds, &pool, &catalogue->long_game.guilds[i]);
    return view;
}

void view_add_hall(struct json *view, const char *key, const struct golemist *golemist)
{
    struct json *golems = json_add_array(view, key);
    for (int i = golemist->ancestor_count - 1; i >= 0; i--) {
        const struct ancestor *ancestor = &golemist->hall[i];
        struct json *entry = json_add_object(golems, NULL);
        ancestor_add_record(entry, ancestor);
        if (!ancestor->has_core) {
            json_add_null(entry, "core");
            continue;
        }
        struct json *core = json_add_object(entry, "core");
        json_add(core, "stats", heritage_view(ancestor->core));
        ancestor_add_abilities(core, ancestor);
    }
}

struct json *hall_view(const struct golemist *golemist)
{
    struct json *view = json_new_object();
    view_add_hall(view, "golems", golemist);
    return view;
}
