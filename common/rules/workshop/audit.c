/* Holds a Golemist from elsewhere to the rules. Prices are not checked again, since a host may have
 * changed them since the purchase. */
#include "common/rules/workshop/audit.h"

#include <string.h>

#include "common/rules/workshop/errands.h"
#include "common/rules/workshop/estate.h"
#include "common/rules/workshop/formulas.h"
#include "common/rules/workshop/loadout.h"
#include "common/rules/workshop/shop.h"
#include "common/rules/workshop/spirit.h"
#include "common/rules/workshop/tags.h"

static bool is_among(const struct ability *const *abilities, int count, const char *id)
{
    for (int i = 0; i < count; i++)
        if (strcmp(abilities[i]->id, id) == 0)
            return true;
    return false;
}

static bool is_gift(const struct catalogue *catalogue, const struct form *form, const char *id)
{
    for (int i = 0; i < catalogue->starter_count; i++) {
        const struct starter *starter = &catalogue->starters[i];
        if (starter->form == form && is_among(starter->gifts, starter->gift_count, id))
            return true;
    }
    return is_among(form->gifts, form->gift_count, id);
}

/* Whether any golem could know the ability, and so pass it on. */
static bool is_taught(const struct catalogue *catalogue, const char *id)
{
    bool is_found = false;
    for (int i = 0; i < catalogue->job_count; i++) {
        const struct lesson *lesson = job_find_lesson(&catalogue->jobs[i], id);
        is_found |= lesson && lesson->ability;
    }
    for (int i = 0; i < catalogue->form_count; i++)
        is_found |= is_gift(catalogue, &catalogue->forms[i], id);
    return is_found;
}

static bool audit_job(const struct tag_pool *pool, const char *id, struct problem *problem)
{
    const struct job *job = catalogue_find_job(pool->catalogue, id);
    if (!job)
        return problem_set(problem, "this arena has no job '%s'", id);
    if (tag_pool_job_level(pool, job) == 0)
        return problem_set(problem, "the job '%s' is not open to it without the tag '%s'", id,
                           tag_pool_missing(pool, job->requires));
    return true;
}

/* The job that paid has passed its own audit. */
static bool audit_learned(const struct tag_pool *pool, const struct golem *golem,
                          const struct learned *learned, struct problem *problem)
{
    if (learned->jp_paid == 0 && learned->kind == LESSON_ABILITY &&
        is_gift(pool->catalogue, pool->form, learned->id))
        return true;
    if (learned->jp_paid == 0 && learned->kind == LESSON_ABILITY &&
        strcmp(learned->id, golem->heirloom) == 0 && is_taught(pool->catalogue, learned->id))
        return true;
    const struct job *job = catalogue_find_job(pool->catalogue, golem->jobs[learned->job].id);
    const struct lesson *lesson = job_find_lesson(job, learned->id);
    if (!lesson || lesson_kind(lesson) != learned->kind)
        return problem_set(problem, "the job '%s' teaches no %s '%s' here", job->id,
                           lesson_kind_words[learned->kind], learned->id);
    if (learned->jp_paid < LESSON_MIN_JP)
        return problem_set(problem, "'%s' was not paid for", learned->id);
    const char *missing = tag_pool_missing(pool, lesson->requires);
    if (missing)
        return problem_set(problem, "'%s' needs the tag '%s'", learned->id, missing);
    return true;
}

static bool audit_rings(const struct catalogue *catalogue, const struct golem *golem,
                        struct problem *problem)
{
    for (int slot = 0; slot < GOLEM_RING_SLOTS; slot++) {
        const char *id = golem->rings[slot];
        if (!id[0])
            continue;
        if (!catalogue_find_ring(catalogue, id))
            return problem_set(problem, "this arena has no ring '%s'", id);
        for (int earlier = 0; earlier < slot; earlier++)
            if (strcmp(golem->rings[earlier], id) == 0)
                return problem_set(problem, "it wears '%s' twice", id);
    }
    return true;
}

/* A saved loadout is checked when it is put on. */
static bool audit_loadout(const struct tag_pool *pool, const struct golem *golem,
                          struct problem *problem)
{
    for (enum loadout_part part = 0; part < LOADOUT_PART_COUNT; part++) {
        const char *id = golem->loadout.of[part];
        if (loadout_check(pool->catalogue, pool->golemist, golem, part, id) != WORKSHOP_ACCEPTED)
            return problem_set(problem, "it cannot have '%s' as its %s here", id,
                               loadout_part_words[part]);
    }
    if (oil_check(pool->catalogue, pool->golemist, golem->oil) != WORKSHOP_ACCEPTED)
        return problem_set(problem, "it cannot have the oil '%s' here", golem->oil);
    return true;
}

static bool audit_life(const struct catalogue *catalogue, const struct golem *golem,
                       struct problem *problem)
{
    bool has_inherited = golem->heirloom[0] != '\0';
    for (int stat = 0; stat < STAT_COUNT; stat++)
        has_inherited |= golem->heritage.of[stat] != 0;
    if (has_inherited && golem->generation == 1)
        return problem_set(problem, "it has inherited, but is no heir");
    if (golem->heritage.move != 0)
        return problem_set(problem, "no core passes on 'move'");
    if (golem->errand.id[0] && !golem_errand(catalogue, golem))
        return problem_set(problem, "this arena has no errand '%s'", golem->errand.id);
    if (golem->keepsake.errand[0] && !golem_keepsake(catalogue, golem))
        return problem_set(problem, "no errand '%s' gives a keepsake here", golem->keepsake.errand);
    if (golem->keepsake.battles > catalogue->long_game.keepsake_battles)
        return problem_set(problem, "no keepsake lasts for %d battles", golem->keepsake.battles);
    return true;
}

static bool audit_golem(const struct catalogue *catalogue, const struct golemist *golemist,
                        const struct golem *golem, struct problem *problem)
{
    struct tag_pool pool = tag_pool_of(catalogue, golemist, golem);
    if (!pool.form)
        return problem_set(problem, "this arena has no form '%s'", golem->form);
    if (golem->xp >= xp_to_next_level(golem->level))
        return problem_set(problem, "%d XP is too much for level %d", golem->xp, golem->level);
    if (!audit_job(&pool, golem->job, problem))
        return false;
    for (int i = 0; i < golem->job_count; i++) {
        const char *id = golem->jobs[i].id;
        if (!audit_job(&pool, id, problem))
            return false;
        if (golem_jp_left(golem, id) < 0)
            return problem_set(problem, "it spent more JP in '%s' than it earned", id);
    }
    for (int i = 0; i < golem->learned_count; i++)
        if (!audit_learned(&pool, golem, &golem->learned[i], problem))
            return false;
    return audit_rings(catalogue, golem, problem) && audit_loadout(&pool, golem, problem) &&
           audit_life(catalogue, golem, problem);
}

static bool audit_tag(const struct catalogue *catalogue, const struct golemist *golemist,
                      const char *tag, struct problem *problem)
{
    struct tag_pool pool = tag_pool_of(catalogue, golemist, NULL);
    const struct boon *boon = tag_names_boon(catalogue, tag);
    if (boon) {
        const char *missing = tag_pool_missing(&pool, boon->requires);
        return !missing || problem_set(problem, "'%s' needs the tag '%s'.", tag, missing);
    }
    int rank = 0;
    const struct guild *guild = tag_names_guild(catalogue, tag, &rank);
    if (guild)
        return rank <= guild_rank_of(golemist, guild) ||
               problem_set(problem, "'%s' needs more standing.", tag);
    return word_list_has(catalogue->starting_tags, tag) ||
           word_list_has(catalogue->other_tags, tag) || tag_names_stage(catalogue, tag) ||
           tag_names_medal(catalogue, tag) ||
           problem_set(problem, "Nothing in this arena gives the tag '%s'.", tag);
}

static bool audit_stack(const struct catalogue *catalogue, const struct golemist *golemist,
                        const struct stack *stack, struct problem *problem)
{
    struct ware ware;
    if (!shop_find_ware(catalogue, golemist, stack->id, &ware))
        return problem_set(problem, "This arena has no item '%s'.", stack->id);
    if (stack->count > ware.max_held)
        return problem_set(problem, "Nobody can carry more than %d of '%s'.", ware.max_held,
                           stack->id);
    return true;
}

static bool audit_estate(const struct catalogue *catalogue, const struct golemist *golemist,
                         struct problem *problem)
{
    if (golemist->party_count > party_size_limit(catalogue, golemist))
        return problem_set(problem, "The party can have at most %d golems.",
                           party_size_limit(catalogue, golemist));
    if (golemist->golem_count > estate_berths(catalogue, golemist))
        return problem_set(problem, "There are berths for only %d golems.",
                           estate_berths(catalogue, golemist));
    if (perk_points_left(catalogue, golemist) < 0)
        return problem_set(problem, "The perks cost more points than were won.");
    for (int i = 0; i < golemist->standing_count; i++) {
        const char *id = golemist->standings[i].guild;
        if (!long_game_find_guild(&catalogue->long_game, id))
            return problem_set(problem, "This arena has no guild '%s'.", id);
    }
    for (int i = 0; i < golemist->ancestor_count; i++) {
        const struct ancestor *ancestor = &golemist->hall[i];
        for (int place = 0; place < ancestor->ability_count; place++) {
            if (!is_taught(catalogue, ancestor->abilities[place]))
                return problem_set(problem, "%s's core: no golem here can know '%s'.",
                                   ancestor->name, ancestor->abilities[place]);
        }
        if (ancestor->core.move != 0)
            return problem_set(problem, "%s's core: no core passes on 'move'.", ancestor->name);
    }
    return true;
}

bool golemist_audit(const struct catalogue *catalogue, const struct golemist *golemist,
                    struct problem *problem)
{
    for (int i = 0; i < golemist->tag_count; i++)
        if (!audit_tag(catalogue, golemist, golemist->tags[i].word, problem))
            return false;
    for (int i = 0; i < golemist->stack_count; i++)
        if (!audit_stack(catalogue, golemist, &golemist->stacks[i], problem))
            return false;
    if (!audit_estate(catalogue, golemist, problem))
        return false;
    for (int i = 0; i < golemist->golem_count; i++) {
        struct problem fault;
        if (!audit_golem(catalogue, golemist, &golemist->golems[i], &fault))
            return problem_set(problem, "%s: %s.", golemist->golems[i].name, fault.text);
    }
    return true;
}
