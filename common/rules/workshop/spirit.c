/* Costs and caps in spirit points. */
#include "common/rules/workshop/spirit.h"

#include "common/rules/workshop/errands.h"
#include "common/rules/workshop/estate.h"
#include "common/rules/workshop/sheet.h"

int spirit_cost(const struct catalogue *catalogue, const struct golem *golem)
{
    const struct form *form = catalogue_find_form(catalogue, golem->form);
    if (!form)
        return 0;
    return catalogue->long_game.spirit.base_cost + golem_active_job(catalogue, golem)->tier +
           form->spirit;
}

int spirit_cost_of(const struct catalogue *catalogue, const struct golemist *golemist,
                   const int *golem_ids, int count)
{
    int cost = 0;
    for (int i = 0; i < count; i++) {
        const struct golem *golem = golemist_find_golem(golemist, golem_ids[i]);
        cost += golem ? spirit_cost(catalogue, golem) : 0;
    }
    return cost;
}

int spirit_cap(const struct catalogue *catalogue, const struct golemist *golemist)
{
    if (!feature_is_open(catalogue, golemist, FEATURE_SPIRIT))
        return 0;
    return catalogue->long_game.spirit.cap +
           estate_benefits(catalogue, golemist).of[BENEFIT_SPIRIT];
}

int party_size_limit(const struct catalogue *catalogue, const struct golemist *golemist)
{
    int larger = catalogue->long_game.spirit.party_size;
    return larger > catalogue->party_size && feature_is_open(catalogue, golemist, FEATURE_SPIRIT)
               ? larger
               : catalogue->party_size;
}

bool spirit_admits(const struct catalogue *catalogue, const struct golemist *golemist,
                   const int *picked_ids, int picked_count, int golem_id)
{
    const struct golem *golem = golemist_find_golem(golemist, golem_id);
    if (!golem || golem_errand(catalogue, golem))
        return false;
    int cap = spirit_cap(catalogue, golemist);
    return picked_count == 0 || cap == 0 ||
           spirit_cost_of(catalogue, golemist, picked_ids, picked_count) +
                   spirit_cost(catalogue, golem) <=
               cap;
}
