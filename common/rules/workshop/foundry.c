/* Where golems begin and end, a new Golemist's first ones included. */
#include "common/rules/workshop/foundry.h"

#include <string.h>

#include "common/base/memory.h"
#include "common/rules/workshop/errands.h"
#include "common/rules/workshop/estate.h"
#include "common/rules/workshop/formulas.h"
#include "common/rules/workshop/sheet.h"
#include "common/rules/workshop/shop.h"
#include "common/rules/workshop/spirit.h"
#include "common/rules/workshop/tags.h"

static struct golem *add_golem(const struct catalogue *catalogue, struct golemist *golemist,
                               const struct starter *design, int level)
{
    struct golem *golem = golemist_append_golem(golemist);
    golem->id = ++golemist->last_golem_id;
    golem->level = level;
    golem->generation = 1;
    foundry_rename(golem, design->name);
    text_copy(golem->form, sizeof golem->form, design->form->id);
    text_copy(golem->job, sizeof golem->job, design->job->id);
    for (int i = 0; i < design->gift_count; i++)
        if (!golem_knows(golem, design->gifts[i]->id))
            golem_add_learned(golem, golem->job, design->gifts[i]->id, LESSON_ABILITY, 0);
    if (golemist->party_count < catalogue->party_size)
        golemist->party[golemist->party_count++] = golem->id;
    return golem;
}

struct golemist *golemist_create(const struct catalogue *catalogue)
{
    struct golemist *golemist = memory_allocate(sizeof *golemist);
    golemist_add_gold(golemist, catalogue->starting_gold);
    for (int i = 0; i < catalogue->starting_tags.count; i++)
        golemist_add_tag(golemist, catalogue->starting_tags.words[i]);
    for (int i = 0; i < catalogue->starter_count; i++)
        add_golem(catalogue, golemist, &catalogue->starters[i], 1);
    for (int i = 0; i < catalogue->starting_loot_count; i++)
        golemist_receive(catalogue, golemist, catalogue->starting_loot[i]);
    return golemist;
}

void foundry_name_starters(const struct catalogue *catalogue, struct golemist *golemist,
                           int64_t earlier_golemists)
{
    for (int i = 0; i < catalogue->starter_count; i++) {
        struct word_list names = catalogue->starters[i].other_names;
        int64_t turn = earlier_golemists % (names.count + 1);
        if (turn > 0)
            foundry_rename(&golemist->golems[i], names.words[turn - 1]);
    }
}

int foundry_level(const struct catalogue *catalogue, const struct golemist *golemist)
{
    int level = golemist_level(golemist) - catalogue->forge_level_gap;
    return level > 1 ? level : 1;
}

enum workshop_refusal foundry_check_forge(const struct catalogue *catalogue,
                                          const struct golemist *golemist, const struct form *form)
{
    struct tag_pool pool = tag_pool_of(catalogue, golemist, NULL);
    if (tag_pool_missing(&pool, form->requires))
        return WORKSHOP_REFUSED_MISSING_TAG;
    if (golemist->golem_count >= estate_berths(catalogue, golemist) ||
        golemist->last_golem_id == GOLEMIST_MAX_GOLEM_ID)
        return WORKSHOP_REFUSED_WORKSHOP_FULL;
    return WORKSHOP_ACCEPTED;
}

static struct golem *forge(const struct catalogue *catalogue, struct golemist *golemist,
                           const struct form *form, const char *name)
{
    struct starter design = {.name = name,
                             .form = form,
                             .job = form->job,
                             .gifts = form->gifts,
                             .gift_count = form->gift_count};
    return add_golem(catalogue, golemist, &design, foundry_level(catalogue, golemist));
}

enum workshop_refusal foundry_forge(const struct catalogue *catalogue, struct golemist *golemist,
                                    const char *form_id, const char *name)
{
    const struct form *form = catalogue_find_form(catalogue, form_id);
    enum workshop_refusal refusal =
        form ? foundry_check_forge(catalogue, golemist, form) : WORKSHOP_REFUSED_UNKNOWN_FORM;
    if (refusal == WORKSHOP_ACCEPTED)
        forge(catalogue, golemist, form, name);
    return refusal;
}

static void inherit(struct golem *heir, struct ancestor *ancestor, const char *ability_id)
{
    heir->generation = add_up_to(ancestor->generation, 1, GOLEM_MAX_AGE);
    heir->heritage = ancestor->core;
    for (int i = 0; !ability_id && i < ancestor->ability_count; i++)
        if (!golem_knows(heir, ancestor->abilities[i]))
            ability_id = ancestor->abilities[i];
    if (ability_id && ability_id[0] && !golem_knows(heir, ability_id) &&
        golem_add_learned(heir, heir->job, ability_id, LESSON_ABILITY, 0))
        text_copy(heir->heirloom, sizeof heir->heirloom, ability_id);
    ancestor->has_core = false;
    ancestor->core = (struct stats){0};
    ancestor->ability_count = 0;
}

enum workshop_refusal foundry_forge_heir(const struct catalogue *catalogue,
                                         struct golemist *golemist, const char *form_id,
                                         const char *name, int64_t ancestor_id,
                                         const char *ability_id)
{
    struct ancestor *ancestor = golemist_find_ancestor(golemist, ancestor_id);
    if (!ancestor || !ancestor->has_core)
        return WORKSHOP_REFUSED_UNKNOWN_CORE;
    if (ability_id && !ancestor_remembers(ancestor, ability_id))
        return WORKSHOP_REFUSED_NOT_IN_CORE;
    enum workshop_refusal refusal = foundry_forge(catalogue, golemist, form_id, name);
    if (refusal == WORKSHOP_ACCEPTED)
        inherit(&golemist->golems[golemist->golem_count - 1], ancestor, ability_id);
    return refusal;
}

void foundry_continue_line(const struct catalogue *catalogue, struct golemist *golemist,
                           struct ancestor *ancestor)
{
    if (golemist->last_golem_id == GOLEMIST_MAX_GOLEM_ID)
        golemist->last_golem_id--; /* only an edited export gets here; better an old id than none */
    const struct form *form = catalogue_find_form(catalogue, ancestor->form);
    inherit(forge(catalogue, golemist, form, ancestor->name), ancestor, NULL);
}

struct stats foundry_stats(const struct catalogue *catalogue, const struct golemist *golemist,
                           const struct form *form)
{
    struct golem golem = {.level = foundry_level(catalogue, golemist)};
    text_copy(golem.form, sizeof golem.form, form->id);
    text_copy(golem.job, sizeof golem.job, form->job->id);
    return golem_stats(catalogue, &golem);
}

void foundry_rename(struct golem *golem, const char *name)
{
    text_copy(golem->name, sizeof golem->name, name);
}

/* The first golem on the bench that is ready to fight; or with `takes_any`, failing that, any. */
static struct golem *find_substitute(const struct catalogue *catalogue,
                                     const struct golemist *golemist, bool takes_any)
{
    struct golem *last_resort = NULL;
    for (int i = 0; i < golemist->golem_count; i++) {
        struct golem *golem = &golemist->golems[i];
        if (golemist_party_place(golemist, golem->id) >= 0)
            continue;
        bool is_awake = !golem_is_asleep(catalogue, golem);
        if (is_awake && !golem_errand(catalogue, golem))
            return golem;
        if (is_awake || !last_resort)
            last_resort = golem;
    }
    return takes_any ? last_resort : NULL;
}

void foundry_dismantle(const struct catalogue *catalogue, struct golemist *golemist,
                       struct golem *golem)
{
    for (int slot = 0; slot < GOLEM_RING_SLOTS; slot++) {
        /* A ring that the bag cannot hold is sold. */
        if (golem_wear_ring(catalogue, golemist, golem, slot, NULL) != WORKSHOP_ACCEPTED)
            golemist_receive(catalogue, golemist, (struct loot){golem->rings[slot], 1});
    }
    for (int slot = 0; slot < GEAR_SLOT_COUNT; slot++)
        golemist_add_gold(golemist,
                          resale_price(gear_price(&catalogue->gear[slot], golem->gear[slot])));
    int place = golemist_party_place(golemist, golem->id);
    struct golem *substitute = find_substitute(catalogue, golemist, golemist->party_count == 1);
    if (place >= 0 && substitute) {
        errand_stop(substitute);
        golemist->party[place] = substitute->id;
    }
    golemist_remove_golem(golemist, golem);
}

enum workshop_refusal foundry_scrap(const struct catalogue *catalogue, struct golemist *golemist,
                                    struct golem *golem)
{
    if (golemist->golem_count == 1)
        return WORKSHOP_REFUSED_LAST_GOLEM;
    foundry_dismantle(catalogue, golemist, golem);
    return WORKSHOP_ACCEPTED;
}

enum workshop_refusal party_set(const struct catalogue *catalogue, struct golemist *golemist,
                                const int *golem_ids, int count)
{
    if (count < 1 || count > party_size_limit(catalogue, golemist))
        return WORKSHOP_REFUSED_PARTY_SIZE;
    for (int i = 0; i < count; i++) {
        const struct golem *golem = golemist_find_golem(golemist, golem_ids[i]);
        if (!golem)
            return WORKSHOP_REFUSED_UNKNOWN_GOLEM;
        /* One that fell asleep in the party may keep its place for when it wakes. */
        if (golem_is_asleep(catalogue, golem) && golemist_party_place(golemist, golem->id) < 0)
            return WORKSHOP_REFUSED_GOLEM_ASLEEP;
        if (golem_errand(catalogue, golem))
            return WORKSHOP_REFUSED_ON_ERRAND;
        for (int earlier = 0; earlier < i; earlier++)
            if (golem_ids[earlier] == golem_ids[i])
                return WORKSHOP_REFUSED_REPEATED_GOLEM;
    }
    int cap = spirit_cap(catalogue, golemist);
    int cost = spirit_cost_of(catalogue, golemist, golem_ids, count);
    /* A change of job can leave a party over its cap, and any step back towards it is welcome. */
    if (cap > 0 && count > 1 && cost > cap &&
        cost > spirit_cost_of(catalogue, golemist, golemist->party, golemist->party_count))
        return WORKSHOP_REFUSED_NOT_ENOUGH_SPIRIT;
    memmove(golemist->party, golem_ids, (size_t)count * sizeof *golem_ids);
    golemist->party_count = count;
    for (int place = 0; place < count; place++) /* an errand that the content lacks is given up */
        errand_stop(golemist_find_golem(golemist, golemist->party[place]));
    return WORKSHOP_ACCEPTED;
}
