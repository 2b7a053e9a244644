/* The hall of golems whose lives have ended. */
#include "client/screens/workshop/parts.h"
#include "client/screens/workshop/screens.h"

static const struct json *hall_of(const struct screen *screen)
{
    return json_get(workshop_offers(screen), "golems");
}

bool hall_has_core(const struct json *ancestor)
{
    return json_type(json_get(ancestor, "core")) == JSON_OBJECT;
}

static void open_foundry(struct screen *screen, const struct choice *row)
{
    (void)row;
    app_open_page(screen->app, &workshop_foundry_page);
}

static void describe(struct screen *screen, struct view *view)
{
    workshop_heading(screen->app, view);
    view->left_percent = ROSTER_PERCENT;
    line_text(&view->list_title, STYLE_TITLE, "The hall");
    JSON_EACH (ancestor, hall_of(screen)) {
        bool has_core = hall_has_core(ancestor);
        struct choice *row =
            view_row(view, has_core ? open_foundry : NULL, "%s", member_text(ancestor, "name"));
        row->number = json_get_integer(ancestor, "id", 0);
        choice_set_verb(row, "forge an heir");
        line_last_cell(&row->label);
        line_text(&row->label, STYLE_ACCENT, has_core ? " core" : "");
    }
    if (workshop_offers(screen) && view->rows.count == 0)
        pane_text(view_pane(view, PLACE_RIGHT, "The hall is empty"), STYLE_NORMAL,
                  "All your golems are still with you.");
}

void hall_add_pane(const struct screen *screen, struct view *view, const struct json *ancestor)
{
    const char *form = member_text(ancestor, "form");
    struct pane *pane = view_pane(view, PLACE_RIGHT, member_text(ancestor, "name"));
    line_text(&pane->title, STYLE_NORMAL, " · %s", workshop_content_name(screen, "forms", form));
    part_portrait(pane, workshop_content(screen, "forms", form), NULL);
    pane_text(pane, STYLE_NORMAL, "Level %d, generation %d", member_number(ancestor, "level"),
              member_number(ancestor, "generation"));
    pane_text(pane, STYLE_NORMAL, "Fought %d battles", member_number(ancestor, "battles"));
    pane_line(pane);
    if (!hall_has_core(ancestor)) {
        pane_text(pane, STYLE_DIM, "Its core lives on in an heir.");
        return;
    }
    const struct json *core = json_get(ancestor, "core");
    part_stat_gains(pane_text(pane, STYLE_DIM, "Its core gives "), json_get(core, "stats"));
    if (json_count(json_get(core, "abilities")) > 0)
        part_names(screen, pane_text(pane, STYLE_DIM, "and one of "), "abilities",
                   json_get(core, "abilities"));
}

static void explain(struct screen *screen, const struct choice *row, struct view *view)
{
    hall_add_pane(screen, view, entry_with_number(hall_of(screen), "id", row->number));
}

const struct screen_type hall_screen = {
    .state_size = sizeof(struct workshop_page),
    .help = "A golem whose life has ended leaves a core. A golem forged from it, in any form, "
            "inherits some of its stats and one of its abilities.",
    .describe = describe,
    .explain = explain,
    .destroy = workshop_page_destroy,
};
