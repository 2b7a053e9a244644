/* Works out the views of loadouts and teams from the rules. */
#include "common/codec/golemist/loadouts.h"

#include <stdlib.h>
#include <string.h>

#include "common/codec/golemist/view.h"
#include "common/codec/golemist/view_parts.h"
#include "common/rules/battle/knack.h"
#include "common/rules/workshop/errands.h"
#include "common/rules/workshop/estate.h"
#include "common/rules/workshop/loadout.h"
#include "common/rules/workshop/team_text.h"
#include "common/rules/workshop/training.h"

static const struct field part_offer_fields[] = {
    {FIELD(part_offer, part), AS_WORD(loadout_part_words)},
    {FIELD(part_offer, id), NULLABLE},
    {FIELD(part_offer, name)},
    {FIELD(part_offer, description)},
    {FIELD(part_offer, is_chosen), KEY("chosen")},
    {REQUIRES(part_offer)},
    {FIELD(part_offer, refusal), AS_REFUSAL},
    {FIELD(part_offer, teacher), OPTIONAL},
    {FIELD(part_offer, jp_cost), SPARSE},
    {FIELD(part_offer, after), AS_OBJECT(stats_fields)},
    {FIELD(part_offer, change), AS_INLINE(kit_change_fields)},
    FIELDS_END,
};

static const struct field oil_offer_fields[] = {
    {FIELD(oil_offer, id), NULLABLE},
    {FIELD(oil_offer, name)},
    {FIELD(oil_offer, description)},
    {FIELD(oil_offer, upkeep)},
    {FIELD(oil_offer, is_chosen), KEY("chosen")},
    FIELDS_END,
};

const struct field loadout_options_view_fields[] = {
    {FIELD(loadout_options_view, golem)},
    {LIST(loadout_options_view, choices, choice_count), AS_OBJECT(part_offer_fields)},
    {LIST(loadout_options_view, oils, oil_count), AS_OBJECT(oil_offer_fields)},
    FIELDS_END,
};

const struct field team_view_fields[] = {
    {FIELD(team_view, team), AS_INLINE(team_fields)},
    {FIELD(team_view, text)},
    {FIELD(team_view, points)},
    {FIELD(team_view, budget)},
    {FIELD(team_view, golem_budget)},
    {FIELD(team_view, is_own), KEY("own")},
    {FIELD(team_view, problem), NULLABLE},
    FIELDS_END,
};

static struct word_list show_carried(struct region *region, const struct catalogue *catalogue,
                                     const struct golem *golem)
{
    const struct ability *abilities[GOLEM_MAX_LESSONS];
    struct word_list ids = {0};
    int count = golem_carried_abilities(catalogue, golem, abilities);
    for (int i = 0; i < count; i++)
        word_list_append(region, &ids, abilities[i]->id);
    return ids;
}

static struct word_list difference(struct region *region, struct word_list these,
                                   struct word_list less_those)
{
    struct word_list rest = {0};
    for (int i = 0; i < these.count; i++)
        if (!word_list_has(less_those, these.words[i]))
            word_list_append(region, &rest, these.words[i]);
    return rest;
}

struct kit_change show_kit_change(struct region *region, const struct catalogue *catalogue,
                                  const struct golem *golem, const struct golem *changed)
{
    struct word_list before = show_carried(region, catalogue, golem);
    struct word_list after = show_carried(region, catalogue, changed);
    return (struct kit_change){.attack = golem_attack(catalogue, changed)->id,
                               .gains = difference(region, after, before),
                               .loses = difference(region, before, after)};
}

/* What is at work in the part, which is not always what was chosen; or "". */
static const char *id_at_work(const struct catalogue *catalogue, const struct golem *golem,
                              enum loadout_part part)
{
    if (part == LOADOUT_SECOND_JOB) {
        const struct job *job = golem_second_job(catalogue, golem);
        return job ? job->id : "";
    }
    if (part == LOADOUT_WEAPON) {
        const struct weapon *weapon = golem_weapon(catalogue, golem);
        return weapon ? weapon->id : "";
    }
    const struct skill *skill = golem_skill(catalogue, golem, part);
    return skill ? skill->id : "";
}

void show_loadout(struct region *region, const struct catalogue *catalogue,
                  const struct golemist *golemist, const struct golem *golem,
                  struct golem_view *view)
{
    view->saved = golem->saved;
    view->saved_count = golem->saved_count;
    if (golem_is_asleep(catalogue, golem))
        return;
    for (enum loadout_part part = 0; part < LOADOUT_PART_COUNT; part++)
        text_copy(view->loadout.of[part], WORKSHOP_ID_SIZE, id_at_work(catalogue, golem, part));
    view->attack = golem_attack(catalogue, golem)->id;
    view->carried = show_carried(region, catalogue, golem);
    const struct oil *oil = golem_oil(catalogue, golemist, golem);
    view->oil = oil ? oil->id : NULL;
    const struct knack *keepsake = golem_keepsake(catalogue, golem);
    view->has_keepsake = keepsake != NULL;
    if (keepsake)
        view->keepsake = (struct keepsake_view){keepsake->ability.id, golem->keepsake.battles};
}

struct offering {
    struct region region;
    struct tag_pool pool;
    const struct golem *golem;
    struct loadout_options_view view;
};

/* Completes an offer that has its part and its words. */
static void add_offer(struct offering *all, struct part_offer offer, struct word_list required)
{
    const struct catalogue *catalogue = all->pool.catalogue;
    struct golem changed = *all->golem;
    text_copy(changed.loadout.of[offer.part], WORKSHOP_ID_SIZE, offer.id);
    offer.is_chosen = strcmp(all->golem->loadout.of[offer.part], offer.id) == 0;
    offer.requires = show_requirement(&all->region, &all->pool, required);
    offer.refusal = loadout_check(catalogue, all->pool.golemist, all->golem, offer.part, offer.id);
    offer.after = golem_stats(catalogue, &changed);
    offer.change = show_kit_change(&all->region, catalogue, all->golem, &changed);
    offer.id = offer.id[0] ? offer.id : NULL;
    REGION_APPEND(&all->region, all->view.choices, all->view.choice_count, offer);
}

static struct part_offer offer_of(enum loadout_part part, const char *id, const char *name,
                                  const char *description)
{
    return (struct part_offer){.part = part, .id = id, .name = name, .description = description};
}

static bool is_in_reach(const struct tag_pool *pool, const struct job *job)
{
    return tag_pool_job_level(pool, job) > 0 ||
           form_can_reach_job(pool->catalogue, pool->form, job);
}

static void offer_second_jobs(struct offering *all)
{
    const struct catalogue *catalogue = all->pool.catalogue;
    add_offer(
        all,
        offer_of(LOADOUT_SECOND_JOB, "", "Whichever adds most",
                 "The job whose abilities cost the most JP, as the golem learns and changes."),
        (struct word_list){0});
    for (int i = 0; i < catalogue->job_count; i++) {
        const struct job *job = &catalogue->jobs[i];
        bool is_open = tag_pool_job_level(&all->pool, job) > 0;
        if (job != golem_active_job(catalogue, all->golem) && is_in_reach(&all->pool, job))
            add_offer(all, offer_of(LOADOUT_SECOND_JOB, job->id, job->name, job->description),
                      is_open ? (struct word_list){0} : job->requires);
    }
}

static void offer_weapons(struct offering *all)
{
    const struct catalogue *catalogue = all->pool.catalogue;
    add_offer(all, offer_of(LOADOUT_WEAPON, "", "The job's own", "It has no habit, good or bad."),
              (struct word_list){0});
    for (int i = 0; i < catalogue->weapon_count; i++) {
        const struct weapon *weapon = &catalogue->weapons[i];
        add_offer(all, offer_of(LOADOUT_WEAPON, weapon->id, weapon->name, weapon->description),
                  weapon->requires);
    }
}

/* Those that the golem knows, and those that it could learn one day. */
static void offer_skills(struct offering *all, enum loadout_part part)
{
    const struct catalogue *catalogue = all->pool.catalogue;
    add_offer(all, offer_of(part, "", "None", "The slot stays empty."), (struct word_list){0});
    for (int i = 0; i < catalogue->skill_count; i++) {
        const struct skill *skill = &catalogue->skills[i];
        bool is_in_own_slot = strcmp(all->golem->loadout.of[skill->slot], skill->id) == 0;
        if (part == LOADOUT_EXTRA ? is_in_own_slot : part != skill->slot)
            continue;
        struct part_offer offer = offer_of(part, skill->id, skill->name, skill->description);
        if (!golem_knows(all->golem, skill->id)) {
            const struct job *teacher = training_find_teacher(&all->pool, all->golem, skill->id);
            if (part == LOADOUT_EXTRA || !teacher || !is_in_reach(&all->pool, teacher))
                continue;
            offer.teacher = teacher->id;
            offer.jp_cost = lesson_jp_cost(job_find_lesson(teacher, skill->id));
        }
        add_offer(all, offer, (struct word_list){0});
    }
}

static void offer_oils(struct offering *all)
{
    static const struct oil none = {
        .id = "", .name = "Plain oil", .description = "It keeps a golem going, and no more."};
    const struct catalogue *catalogue = all->pool.catalogue;
    const struct long_game *game = &catalogue->long_game;
    if (game->oil_count == 0 || !feature_is_open(catalogue, all->pool.golemist, FEATURE_UPKEEP))
        return;
    for (int i = -1; i < game->oil_count; i++) {
        const struct oil *oil = i < 0 ? &none : &game->oils[i];
        struct oil_offer offer = {
            .id = i < 0 ? NULL : oil->id,
            .name = oil->name,
            .description = oil->description,
            .upkeep = golem_upkeep(catalogue, all->pool.golemist, all->golem, oil),
            .is_chosen = strcmp(oil->id, all->golem->oil) == 0,
        };
        REGION_APPEND(&all->region, all->view.oils, all->view.oil_count, offer);
    }
}

struct json *loadout_options_view(const struct catalogue *catalogue,
                                  const struct golemist *golemist, const struct golem *golem)
{
    struct offering all = {
        .pool = tag_pool_of(catalogue, golemist, golem), .golem = golem, .view.golem = golem->id};
    if (all.pool.form) {
        offer_second_jobs(&all);
        offer_weapons(&all);
        for (enum loadout_part part = LOADOUT_REACTION; part < LOADOUT_PART_COUNT; part++)
            if (golem_has_part(catalogue, golem, part))
                offer_skills(&all, part);
        offer_oils(&all);
    }
    return fields_encode_and_free(loadout_options_view_fields, &all.view, &all.region);
}

struct json *team_view(const struct catalogue *catalogue, const struct golemist *golemist)
{
    struct problem problem;
    struct team_view view = {
        .team = team_in_force(catalogue, golemist),
        .budget = catalogue->team_budget,
        .golem_budget = catalogue->golem_budget,
        .is_own = golemist->team && team_check(catalogue, golemist->team, &problem),
    };
    char *text = team_to_text(catalogue, &view.team);
    view.text = text;
    view.problem = golemist->team && !view.is_own ? problem.text : NULL;
    view.points = team_points(catalogue, &view.team);
    struct json *json = fields_encode(team_view_fields, &view);
    free(text);
    return json;
}
