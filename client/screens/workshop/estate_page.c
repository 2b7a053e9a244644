/* The Estate page: the parts of the long game that have opened, and the next one to come. */

#include "client/screens/workshop/parts.h"
#include "client/screens/workshop/screens.h"
#include "client/screens/workshop/workshop.h"

bool workshop_estate_is_shown(const struct app *app)
{
    return app_golemist(app)->feature_count > 0;
}

static void summarise_errands(const struct screen *screen, struct line *line)
{
    const struct estate_view *estate = OFFERS(screen, estate_view);
    line_text(line, STYLE_NORMAL, "%d/%d away", estate->errand_places_taken, estate->errand_places);
}

static void summarise_perks(const struct screen *screen, struct line *line)
{
    int points = OFFERS(screen, estate_view)->perk_points;
    line_text(line, points > 0 ? STYLE_JP : STYLE_DIM, "%d to spend", points);
}

static void summarise_spirit(const struct screen *screen, struct line *line)
{
    part_spirit(line, app_golemist(screen->app));
}

static void summarise_age(const struct screen *screen, struct line *line)
{
    int cores = OFFERS(screen, estate_view)->cores;
    if (cores > 0)
        line_text(line, STYLE_ACCENT, "%d core%s", cores, cores == 1 ? "" : "s");
}

static void summarise_upkeep(const struct screen *screen, struct line *line)
{
    line_text(line, STYLE_GOLD, "%d gold", OFFERS(screen, estate_view)->upkeep);
}

static void detail_spirit(const struct screen *screen, struct pane *pane)
{
    for (int i = 0; i < app_golemist(screen->app)->party_count; i++) {
        const struct golem_view *golem =
            workshop_golem(screen, app_golemist(screen->app)->party[i]);
        pane_text(pane, STYLE_NORMAL, "%s costs %d.", golem->name, golem->spirit);
    }
    pane_text(pane, STYLE_DIM,
              "The party holds up to %d. Golems beyond the cap sit a battle out, the last first.",
              app_golemist(screen->app)->party_size);
}

static void detail_age(const struct screen *screen, struct pane *pane)
{
    const struct long_game *game = &app_content(screen->app)->catalogue.long_game;
    FOR_EACH (life_stage, stage, game->life_stages, game->life_stage_count) {
        struct line *line = pane_text(pane, STYLE_ACCENT, "%s", stage->name);
        line_text(line, STYLE_NORMAL, ", from age %d: %s", stage->from_age, stage->description);
    }
}

static void detail_upkeep(const struct screen *screen, struct pane *pane)
{
    const struct estate_view *estate = OFFERS(screen, estate_view);
    pane_text(pane, STYLE_NORMAL,
              "%d gold a battle, by the levels of all your golems, but never more than %d%% of "
              "what the battle paid.",
              estate->upkeep, estate->upkeep_limit_percent);
}

static const struct section {
    const struct screen_type *screen; /* that Enter opens, or NULL */
    const char *verb;
    void (*summarise)(const struct screen *screen, struct line *line);
    void (*detail)(const struct screen *screen, struct pane *pane);
} sections[FEATURE_COUNT] = {
    [FEATURE_ERRANDS] = {&errands_screen, "open", summarise_errands, NULL},
    [FEATURE_UPGRADES] = {&upgrades_screen, "open", NULL, NULL},
    [FEATURE_PERKS] = {&perks_screen, "open", summarise_perks, NULL},
    [FEATURE_GUILDS] = {&guilds_screen, "open", NULL, NULL},
    [FEATURE_SPIRIT] = {NULL, NULL, summarise_spirit, detail_spirit},
    [FEATURE_AGE] = {&hall_screen, "visit the hall", summarise_age, detail_age},
    [FEATURE_UPKEEP] = {NULL, NULL, summarise_upkeep, detail_upkeep},
};

static void open_section(struct screen *screen, const struct choice *row)
{
    workshop_fetch_offers(screen_open(screen->app, sections[row->number].screen));
}

static void describe(struct screen *screen, struct view *view)
{
    workshop_heading(screen->app, view);
    bool has_shown_next = false;
    const struct estate_view *estate = OFFERS(screen, estate_view);
    FOR_EACH (feature_view, feature, estate->features, estate->feature_count) {
        bool is_open = feature->is_open;
        if (!is_open && has_shown_next)
            continue;
        struct section section = sections[feature->feature];
        struct choice *row =
            view_row(view, section.screen ? open_section : NULL, "%s", feature->name);
        row->number = feature->feature;
        if (section.verb)
            choice_set_verb(row, section.verb);
        if (!is_open)
            part_disable_refused(row, feature->requires, WORKSHOP_ACCEPTED);
        line_last_cell(&row->label);
        if (!is_open)
            line_text(&row->label, STYLE_DIM, "next");
        else if (section.summarise)
            section.summarise(screen, &row->label);
        has_shown_next |= !is_open;
    }
}

static void explain(struct screen *screen, const struct choice *row, struct view *view)
{
    const struct estate_view *estate = OFFERS(screen, estate_view);
    const struct feature_view *feature = estate->features;
    while (feature->feature != row->number)
        feature++;
    struct pane *pane = view_pane(view, PLACE_RIGHT, feature->name);
    pane_text(pane, STYLE_NORMAL, "%s", feature->description);
    pane_line(pane);
    struct section section = sections[row->number];
    if (!feature->is_open)
        part_requirement_line(pane, feature->requires);
    else if (section.detail)
        section.detail(screen, pane);
    if (has_benefits(&estate->benefits))
        part_benefits(pane_line(view_pane(view, PLACE_RIGHT, "All your benefits")),
                      &estate->benefits);
}

const struct screen_type workshop_estate_page = {
    .is_page = true,
    .help =
        "The long game opens here, a part at a time, as the campaign goes on. Time is counted in "
        "battles, so nothing happens while you are away.",
    .describe = describe,
    .explain = explain,
    WITH_OFFERS,
};
