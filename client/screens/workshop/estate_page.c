/* The Estate page: the parts of the long game that have opened, and the next one to come. */
#include <string.h>

#include "client/screens/workshop/estate_parts.h"
#include "client/screens/workshop/parts.h"
#include "client/screens/workshop/screens.h"

bool workshop_estate_is_shown(const struct app *app)
{
    return json_count(json_get(mirror_golemist(app_mirror(app)), "features")) > 0;
}

static void summarise_errands(const struct screen *screen, struct line *line)
{
    const struct json *estate = workshop_offers(screen);
    line_text(line, STYLE_NORMAL, "%d/%d away", member_number(estate, "errand_places_taken"),
              member_number(estate, "errand_places"));
}

static void summarise_perks(const struct screen *screen, struct line *line)
{
    int points = member_number(workshop_offers(screen), "perk_points");
    line_text(line, points > 0 ? STYLE_JP : STYLE_DIM, "%d to spend", points);
}

static void summarise_spirit(const struct screen *screen, struct line *line)
{
    part_spirit(line, workshop_golemist(screen));
}

static void summarise_age(const struct screen *screen, struct line *line)
{
    int cores = member_number(workshop_offers(screen), "cores");
    if (cores > 0)
        line_text(line, STYLE_ACCENT, "%d core%s", cores, cores == 1 ? "" : "s");
}

static void summarise_upkeep(const struct screen *screen, struct line *line)
{
    line_text(line, STYLE_GOLD, "%d gold", member_number(workshop_offers(screen), "upkeep"));
}

static void detail_spirit(const struct screen *screen, struct pane *pane)
{
    JSON_EACH (member, json_get(workshop_golemist(screen), "party")) {
        const struct json *golem = workshop_golem(screen, json_integer(member, 0));
        pane_text(pane, STYLE_NORMAL, "%s costs %d.", member_text(golem, "name"),
                  member_number(golem, "spirit"));
    }
    pane_text(pane, STYLE_DIM,
              "The party holds up to %d. Golems beyond the cap sit a battle out, the last first.",
              member_number(workshop_golemist(screen), "party_size"));
}

static void detail_age(const struct screen *screen, struct pane *pane)
{
    JSON_EACH (stage, json_get(mirror_content(app_mirror(screen->app)), "life_stages")) {
        struct line *line = pane_text(pane, STYLE_ACCENT, "%s", member_text(stage, "name"));
        line_text(line, STYLE_NORMAL, ", from age %d: %s", member_number(stage, "from_age"),
                  member_text(stage, "description"));
    }
}

static void detail_upkeep(const struct screen *screen, struct pane *pane)
{
    const struct json *estate = workshop_offers(screen);
    pane_text(pane, STYLE_NORMAL,
              "%d gold a battle, by the levels of all your golems, but never more than %d%% of "
              "what the battle paid.",
              member_number(estate, "upkeep"), member_number(estate, "upkeep_limit_percent"));
}

/* A feature that this client does not know is still listed, with its description. */
static const struct section {
    const char *feature;
    const struct screen_type *screen; /* that Enter opens, or NULL */
    const char *verb;
    void (*summarise)(const struct screen *screen, struct line *line);
    void (*detail)(const struct screen *screen, struct pane *pane);
} sections[] = {
    {"errands", &errands_screen, "open", summarise_errands, NULL},
    {"upgrades", &upgrades_screen, "open", NULL, NULL},
    {"perks", &perks_screen, "open", summarise_perks, NULL},
    {"guilds", &guilds_screen, "open", NULL, NULL},
    {"spirit", NULL, NULL, summarise_spirit, detail_spirit},
    {"age", &hall_screen, "visit the hall", summarise_age, detail_age},
    {"upkeep", NULL, NULL, summarise_upkeep, detail_upkeep},
};

static struct section section_of(const char *feature)
{
    for (size_t i = 0; i < COUNT_OF(sections); i++)
        if (strcmp(sections[i].feature, feature) == 0)
            return sections[i];
    return (struct section){0};
}

static void open_section(struct screen *screen, const struct choice *row)
{
    workshop_page_opened(screen_open(screen->app, section_of(row->id).screen));
}

static void describe(struct screen *screen, struct view *view)
{
    workshop_heading(screen->app, view);
    bool has_shown_next = false;
    JSON_EACH (feature, json_get(workshop_offers(screen), "features")) {
        bool is_open = json_get_boolean(feature, "open", false);
        if (!is_open && has_shown_next)
            continue;
        struct section section = section_of(member_text(feature, "feature"));
        struct choice *row = view_row(view, section.screen ? open_section : NULL, "%s",
                                      member_text(feature, "name"));
        choice_set_id(row, member_text(feature, "feature"));
        if (section.verb)
            choice_set_verb(row, section.verb);
        part_disable_refused(row, feature);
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
    const struct json *estate = workshop_offers(screen);
    const struct json *feature = entry_with_text(json_get(estate, "features"), "feature", row->id);
    struct pane *pane = view_pane(view, PLACE_RIGHT, member_text(feature, "name"));
    pane_text(pane, STYLE_NORMAL, "%s", member_text(feature, "description"));
    pane_line(pane);
    struct section section = section_of(row->id);
    if (!json_get_boolean(feature, "open", false))
        part_requirement_line(pane, feature);
    else if (section.detail)
        section.detail(screen, pane);
    if (json_count(json_get(estate, "benefits")) > 0)
        part_benefits(pane_line(view_pane(view, PLACE_RIGHT, "All your benefits")),
                      json_get(estate, "benefits"));
}

const struct screen_type workshop_estate_page = {
    .state_size = sizeof(struct workshop_page),
    .help =
        "The long game opens here, a part at a time, as the campaign goes on. Time is counted in "
        "battles, so nothing happens while you are away.",
    .describe = describe,
    .explain = explain,
    .destroy = workshop_page_destroy,
};
