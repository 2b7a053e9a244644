/* Where golems begin and end, a new Golemist's first ones included. */
#include "common/rules/workshop/foundry.h"

#include <string.h>

#include "common/base/memory.h"
#include "common/rules/workshop/formulas.h"
#include "common/rules/workshop/sheet.h"
#include "common/rules/workshop/shop.h"
#include "common/rules/workshop/tags.h"

static void add_golem(const struct catalogue *catalogue, struct golemist *golemist,
                      const struct starter *design, int level)
{
    struct golem *golem = golemist_append_golem(golemist);
    golem->id = ++golemist->last_golem_id;
    golem->level = level;
    foundry_rename(golem, design->name);
    text_copy(golem->form, sizeof golem->form, design->form->id);
    text_copy(golem->job, sizeof golem->job, design->job->id);
    for (int i = 0; i < design->gift_count; i++) {
        if (!golem_knows(golem, design->gifts[i]->id))
            golem_add_learned(golem, golem->job, design->gifts[i]->id, false, 0);
    }
    if (golemist->party_count < catalogue->party_size)
        golemist->party[golemist->party_count++] = golem->id;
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
    if (golemist->golem_count == GOLEMIST_MAX_GOLEMS ||
        golemist->last_golem_id == GOLEMIST_MAX_GOLEM_ID)
        return WORKSHOP_REFUSED_WORKSHOP_FULL;
    return WORKSHOP_ACCEPTED;
}

enum workshop_refusal foundry_forge(const struct catalogue *catalogue, struct golemist *golemist,
                                    const char *form_id, const char *name)
{
    const struct form *form = catalogue_find_form(catalogue, form_id);
    if (!form)
        return WORKSHOP_REFUSED_UNKNOWN_FORM;
    enum workshop_refusal refusal = foundry_check_forge(catalogue, golemist, form);
    if (refusal != WORKSHOP_ACCEPTED)
        return refusal;
    struct starter design = {.name = name,
                             .form = form,
                             .job = form->job,
                             .gifts = form->gifts,
                             .gift_count = form->gift_count};
    add_golem(catalogue, golemist, &design, foundry_level(catalogue, golemist));
    return WORKSHOP_ACCEPTED;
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

/* The first golem on the bench that is awake, or else the first on the bench, or NULL. */
static const struct golem *find_substitute(const struct catalogue *catalogue,
                                           const struct golemist *golemist)
{
    const struct golem *sleeper = NULL;
    for (int i = 0; i < golemist->golem_count; i++) {
        const struct golem *golem = &golemist->golems[i];
        if (golemist_party_place(golemist, golem->id) >= 0)
            continue;
        if (!golem_is_asleep(catalogue, golem))
            return golem;
        if (!sleeper)
            sleeper = golem;
    }
    return sleeper;
}

/* Leaves `golemist` half changed when it refuses. */
static enum workshop_refusal dismantle(const struct catalogue *catalogue, struct golemist *golemist,
                                       struct golem *golem)
{
    for (int slot = 0; slot < GOLEM_RING_SLOTS; slot++) {
        enum workshop_refusal refusal = golem_wear_ring(catalogue, golemist, golem, slot, NULL);
        if (refusal != WORKSHOP_ACCEPTED)
            return refusal;
    }
    for (int slot = 0; slot < GEAR_SLOT_COUNT; slot++)
        golemist_add_gold(golemist,
                          resale_price(gear_price(&catalogue->gear[slot], golem->gear[slot])));
    int place = golemist_party_place(golemist, golem->id);
    const struct golem *substitute = find_substitute(catalogue, golemist);
    if (place >= 0 && substitute)
        golemist->party[place] = substitute->id;
    golemist_remove_golem(golemist, golem);
    return WORKSHOP_ACCEPTED;
}

enum workshop_refusal foundry_scrap(const struct catalogue *catalogue, struct golemist *golemist,
                                    struct golem *golem)
{
    if (golemist->golem_count == 1)
        return WORKSHOP_REFUSED_LAST_GOLEM;
    /* The bag may fill between one ring and the next, so the work is done on a copy. */
    struct golemist *draft = golemist_copy(golemist);
    enum workshop_refusal refusal =
        dismantle(catalogue, draft, golemist_find_golem(draft, golem->id));
    if (refusal == WORKSHOP_ACCEPTED)
        golemist_swap(golemist, draft);
    golemist_free(draft);
    return refusal;
}

enum workshop_refusal party_set(const struct catalogue *catalogue, struct golemist *golemist,
                                const int *golem_ids, int count)
{
    if (count < 1 || count > catalogue->party_size)
        return WORKSHOP_REFUSED_PARTY_SIZE;
    for (int i = 0; i < count; i++) {
        const struct golem *golem = golemist_find_golem(golemist, golem_ids[i]);
        if (!golem)
            return WORKSHOP_REFUSED_UNKNOWN_GOLEM;
        /* One that fell asleep in the party may keep its place for when it wakes. */
        if (golem_is_asleep(catalogue, golem) && golemist_party_place(golemist, golem->id) < 0)
            return WORKSHOP_REFUSED_GOLEM_ASLEEP;
        for (int earlier = 0; earlier < i; earlier++) {
            if (golem_ids[earlier] == golem_ids[i])
                return WORKSHOP_REFUSED_REPEATED_GOLEM;
        }
    }
    memmove(golemist->party, golem_ids, (size_t)count * sizeof *golem_ids);
    golemist->party_count = count;
    return WORKSHOP_ACCEPTED;
}
