/* Keeps each open screen's offers in step with the Golemist. */
#include "client/screens/workshop/page.h"

#include <string.h>

#include "client/screens/workshop/screens.h"
#include "client/screens/workshop/workshop.h"

static const struct {
    const struct screen_type *type;
    const char *method;
    struct shape shape;
    void (*then)(struct screen *screen);
} sources[] = {
    {&workshop_campaign_page,
     "campaign.get",
     {campaign_view_fields, sizeof(struct campaign_view)},
     campaign_point_to_next},
    {&workshop_golems_page,
     "golem.options",
     {golem_options_view_fields, sizeof(struct golem_options_view)},
     NULL},
    {&workshop_foundry_page,
     "foundry.list",
     {foundry_view_fields, sizeof(struct foundry_view)},
     NULL},
    {&workshop_shop_page,
     "shop.list",
     {shop_view_fields, sizeof(struct shop_view)},
     shop_point_to_first_buy},
    {&workshop_estate_page, "estate.get", {estate_view_fields, sizeof(struct estate_view)}, NULL},
    {&errands_screen, "errand.list", {errands_view_fields, sizeof(struct errands_view)}, NULL},
    {&perks_screen, "perk.list", {perks_view_fields, sizeof(struct boons_view)}, NULL},
    {&upgrades_screen, "upgrade.list", {upgrades_view_fields, sizeof(struct boons_view)}, NULL},
    {&guilds_screen, "guild.list", {guilds_view_fields, sizeof(struct guilds_view)}, NULL},
    {&hall_screen, "hall.list", {hall_view_fields, sizeof(struct hall_view)}, NULL},
};

void workshop_fetch_offers(struct screen *screen)
{
    for (size_t i = 0; i < COUNT_OF(sources); i++)
        if (sources[i].type == screen->type)
            screen_fetch(screen, sources[i].method, NULL, sources[i].shape, sources[i].then);
}

void workshop_follow_golemist(struct screen *screen, enum mirror_part part)
{
    if (part == MIRROR_GOLEMIST)
        workshop_fetch_offers(screen);
}

const void *workshop_offers(const struct screen *screen, const struct field *fields)
{
    static const union {
        struct campaign_view campaign;
        struct golem_options_view options;
        struct foundry_view foundry;
        struct shop_view shop;
        struct estate_view estate;
        struct errands_view errands;
        struct boons_view boons;
        struct guilds_view guilds;
        struct hall_view hall;
    } nothing;
    const void *offers = screen_value(screen, fields);
    return offers != NULL ? offers : &nothing;
}

void workshop_change(struct screen *screen, const char *method, struct json *params,
                     void (*succeeded)(struct screen *screen, const struct json *result))
{
    screen_call_keyed(screen, method, params, succeeded);
    mirror_refresh_golemist(app_mirror(screen->app));
}

const struct golem_view *workshop_golem(const struct screen *screen, int64_t id)
{
    static const struct golem_view gone = {.name = "", .form = "", .job = ""};
    const struct golemist_view *golemist = app_golemist(screen->app);
    FOR_EACH (golem_view, golem, golemist->golems, golemist->golem_count)
        if (golem->id == id)
            return golem;
    return &gone;
}

bool workshop_is_in_party(const struct screen *screen, int64_t golem)
{
    const struct golemist_view *golemist = app_golemist(screen->app);
    for (int i = 0; i < golemist->party_count; i++)
        if (golemist->party[i] == golem)
            return true;
    return false;
}

const struct golem_offers *workshop_golem_options(const struct screen *screen, int64_t golem)
{
    static const struct golem_offers none;
    const struct golem_options_view *options = OFFERS(screen, golem_options_view);
    FOR_EACH (golem_offers, offers, options->golems, options->golem_count)
        if (offers->golem == golem)
            return offers;
    return &none;
}

const struct job_offer *workshop_job(const struct screen *screen, int64_t golem, const char *job)
{
    static const struct job_offer none = {.job = "", .name = ""};
    const struct golem_offers *offers = workshop_golem_options(screen, golem);
    FOR_EACH (job_offer, offer, offers->jobs, offers->job_count)
        if (strcmp(offer->job, job) == 0)
            return offer;
    return &none;
}

bool job_builds_on(const struct job_offer *job, const struct job_offer *root)
{
    FOR_EACH (tag_view, tag, job->requires.tags, job->requires.count)
        if (tag->job != NULL && strcmp(tag->job, root->job) == 0)
            return true;
    return false;
}

struct screen *golem_focus_open(struct screen *below, const struct screen_type *type, int64_t golem)
{
    struct screen *screen = screen_open(below->app, type);
    ((struct golem_focus *)screen->state)->golem = golem;
    return screen;
}

const struct golem_view *golem_focus_golem(const struct screen *screen)
{
    return workshop_golem(screen, ((const struct golem_focus *)screen->state)->golem);
}

struct json *golem_focus_params(const struct screen *screen)
{
    return params_integer("golem", ((const struct golem_focus *)screen->state)->golem);
}
