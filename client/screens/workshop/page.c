/* Keeps the open page's offers in step with the Golemist. */
#include "client/screens/workshop/page.h"

#include <stdlib.h>
#include <string.h>

#include "client/screens/workshop/screens.h"

static const struct page_source {
    const struct screen_type *type;
    const char *method;
    size_t (*first_row)(const struct screen *page); /* where the cursor starts; may be NULL */
} sources[] = {
    {&workshop_campaign_page, "campaign.get", campaign_next_row},
    {&workshop_golems_page, "golem.options", NULL},
    {&workshop_foundry_page, "foundry.list", NULL},
    {&workshop_shop_page, "shop.list", NULL},
    {&workshop_estate_page, "estate.get", NULL},
    {&errands_screen, "errand.list", NULL},
    {&perks_screen, "perk.list", NULL},
    {&upgrades_screen, "upgrade.list", NULL},
    {&guilds_screen, "guild.list", NULL},
    {&hall_screen, "hall.list", NULL},
};

static const struct page_source *source_of(const struct screen *screen)
{
    for (size_t i = 0; i < COUNT_OF(sources); i++)
        if (sources[i].type == screen->type)
            return &sources[i];
    return NULL;
}

static void on_offers(struct screen *page, const struct json *result)
{
    struct workshop_page *state = page->state;
    const struct page_source *source = source_of(page);
    bool is_news = !json_equal(state->offers, result);
    json_free(state->offers);
    state->offers = json_copy(result);
    if (is_news && source->first_row)
        page->cursor = source->first_row(page);
}

void workshop_page_opened(struct screen *page)
{
    screen_call(page, source_of(page)->method, NULL, on_offers);
}

void workshop_page_destroy(struct screen *page)
{
    json_free(((struct workshop_page *)page->state)->offers);
}

void workshop_golemist_changed(struct app *app)
{
    for (size_t i = 0; i < COUNT_OF(sources); i++) {
        struct screen *page = screen_find(app, sources[i].type);
        if (page)
            workshop_page_opened(page);
    }
    export_keep_latest(app);
}

const struct json *workshop_offers(const struct screen *screen)
{
    while (screen && !source_of(screen))
        screen = screen->below;
    return screen ? ((const struct workshop_page *)screen->state)->offers : NULL;
}

void workshop_change(struct screen *screen, const char *method, struct json *params,
                     void (*succeeded)(struct screen *screen, const struct json *result))
{
    screen_call_keyed(screen, method, params, succeeded);
    mirror_refresh_golemist(app_mirror(screen->app));
}

const struct json *workshop_golemist(const struct screen *screen)
{
    return mirror_golemist(app_mirror(screen->app));
}

const struct json *workshop_golem(const struct screen *screen, int64_t id)
{
    return entry_with_number(json_get(workshop_golemist(screen), "golems"), "id", id);
}

const char *workshop_golem_name(const struct screen *screen, int64_t id)
{
    return member_text(workshop_golem(screen, id), "name");
}

bool workshop_is_in_party(const struct screen *screen, int64_t golem)
{
    JSON_EACH (member, json_get(workshop_golemist(screen), "party"))
        if (json_integer(member, -1) == golem)
            return true;
    return false;
}

bool golem_is_away(const struct json *golem)
{
    return json_type(json_get(golem, "errand")) == JSON_OBJECT;
}

const struct json *workshop_content(const struct screen *screen, const char *list, const char *id)
{
    return mirror_find(app_mirror(screen->app), list, id);
}

const char *workshop_content_name(const struct screen *screen, const char *list, const char *id)
{
    return mirror_name(app_mirror(screen->app), list, id);
}

const struct json *entry_with_text(const struct json *list, const char *key, const char *text)
{
    JSON_EACH (entry, list)
        if (member_is(entry, key, text))
            return entry;
    return NULL;
}

const struct json *entry_with_number(const struct json *list, const char *key, int64_t number)
{
    JSON_EACH (entry, list)
        if (json_get_integer(entry, key, -1) == number)
            return entry;
    return NULL;
}

const char *member_text(const struct json *object, const char *key)
{
    return json_get_string(object, key, "");
}

int member_number(const struct json *object, const char *key)
{
    /* Small enough that no sum or difference of a hostile server's numbers can overflow. */
    const int64_t bound = 100000000;
    int64_t number = json_get_integer(object, key, 0);
    return number > -bound && number < bound ? (int)number : 0;
}

bool member_is(const struct json *object, const char *key, const char *text)
{
    return strcmp(member_text(object, key), text) == 0;
}

struct screen *golem_focus_open(struct screen *below, const struct screen_type *type, int64_t golem)
{
    struct screen *screen = screen_open(below->app, type);
    ((struct golem_focus *)screen->state)->golem = golem;
    return screen;
}

void golem_focus_destroy(struct screen *screen)
{
    free(((struct golem_focus *)screen->state)->job);
}

const struct json *golem_focus_golem(const struct screen *screen)
{
    return workshop_golem(screen, ((const struct golem_focus *)screen->state)->golem);
}

const struct json *workshop_golem_options(const struct screen *screen, int64_t golem)
{
    return entry_with_number(json_get(workshop_offers(screen), "golems"), "golem", golem);
}

struct json *golem_focus_params(const struct screen *screen)
{
    return params_integer("golem", ((const struct golem_focus *)screen->state)->golem);
}
