/* Shows the forms that can be forged, and the hall of past golems. */
#include "common/codec/golemist/view.h"
#include "common/codec/golemist/view_parts.h"
#include "common/rules/workshop/estate.h"
#include "common/rules/workshop/foundry.h"

static struct hall_view show_hall(struct region *region, const struct golemist *golemist)
{
    struct hall_view view = {0};
    for (int i = golemist->ancestor_count - 1; i >= 0; i--) {
        struct ancestor ancestor = golemist->hall[i];
        ancestor.core = show_whole_points(ancestor.core);
        REGION_APPEND(region, view.golems, view.count, ancestor);
    }
    return view;
}

struct json *hall_view(const struct golemist *golemist)
{
    struct region region = {0};
    struct hall_view view = show_hall(&region, golemist);
    return fields_encode_and_free(hall_view_fields, &view, &region);
}

static struct form_offer offer_form(struct region *region, const struct tag_pool *pool,
                                    const struct form *form)
{
    const struct catalogue *catalogue = pool->catalogue;
    struct form_offer offer = {
        .form = form->id,
        .name = form->name,
        .job = form->job->id,
        .requires = show_requirement(region, pool, form->requires),
        .refusal = foundry_check_forge(catalogue, pool->golemist, form),
        .stats = foundry_stats(catalogue, pool->golemist, form),
    };
    for (int i = 0; i < catalogue->job_count; i++)
        if (form_can_reach_job(catalogue, form, &catalogue->jobs[i]))
            word_list_append(region, &offer.jobs, catalogue->jobs[i].id);
    for (int i = 0; i < form->gift_count; i++)
        word_list_append(region, &offer.abilities, form->gifts[i]->id);
    return offer;
}

struct json *foundry_view(const struct catalogue *catalogue, const struct golemist *golemist)
{
    struct region region = {0};
    struct tag_pool pool = tag_pool_of(catalogue, golemist, NULL);
    struct foundry_view view = {
        .level = foundry_level(catalogue, golemist),
        .berths = estate_berths(catalogue, golemist),
        .hall = show_hall(&region, golemist),
    };
    for (int i = 0; i < catalogue->form_count; i++)
        REGION_APPEND(&region, view.forms, view.form_count,
                      offer_form(&region, &pool, &catalogue->forms[i]));
    return fields_encode_and_free(foundry_view_fields, &view, &region);
}
