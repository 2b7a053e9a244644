/* The hall of golems whose lives have ended. */
#include "client/screens/glossary/glossary.h"
#include "client/screens/workshop/parts.h"
#include "client/screens/workshop/screens.h"
#include "client/screens/workshop/workshop.h"

static void open_foundry(struct screen *screen, const struct choice *row)
{
    (void)row;
    navigate(screen->app, (struct navigation){.to = TO_FOUNDRY});
}

static void describe(struct screen *screen, struct view *view)
{
    workshop_heading(screen->app, view);
    view->left_percent = ROSTER_PERCENT;
    line_text(&view->list_title, STYLE_TITLE, "The hall");
    const struct hall_view *hall = OFFERS(screen, hall_view);
    FOR_EACH (ancestor, ancestor, hall->golems, hall->count) {
        bool has_core = ancestor->has_core;
        struct choice *row = view_row(view, has_core ? open_foundry : NULL, "%s", ancestor->name);
        row->number = ancestor - hall->golems;
        choice_set_verb(row, "forge an heir");
        line_last_cell(&row->label);
        line_text(&row->label, STYLE_ACCENT, has_core ? "core" : "");
    }
    if (FETCHED(screen, hall_view) && view->rows.count == 0)
        pane_text(view_pane(view, PLACE_RIGHT, "The hall is empty"), STYLE_NORMAL,
                  "All your golems are still with you.");
}

void hall_add_pane(const struct screen *screen, struct view *view, const struct ancestor *ancestor)
{
    const char *form = ancestor->form;
    struct pane *pane = view_pane(view, PLACE_RIGHT, ancestor->name);
    line_text(&pane->title, STYLE_NORMAL, " · %s", glossary_form(screen->app, form));
    part_portrait(screen->app, pane, form, NULL, NULL);
    pane_text(pane, STYLE_NORMAL, "Level %d, generation %d", ancestor->level, ancestor->generation);
    pane_text(pane, STYLE_NORMAL, "Fought %d battles", ancestor->battles);
    pane_line(pane);
    if (!ancestor->has_core) {
        pane_text(pane, STYLE_DIM, "Its core lives on in an heir.");
        return;
    }
    glossary_stats(pane_text(pane, STYLE_DIM, "Its core gives "), ancestor->core, true);
    struct line *line =
        ancestor->ability_count > 0 ? pane_text(pane, STYLE_DIM, "and one of ") : NULL;
    for (int i = 0; i < ancestor->ability_count; i++)
        line_text(line, STYLE_NORMAL, "%s%s", i > 0 ? ", " : "",
                  glossary_ability_name(screen->app, ancestor->abilities[i]));
}

static void explain(struct screen *screen, const struct choice *row, struct view *view)
{
    hall_add_pane(screen, view, &OFFERS(screen, hall_view)->golems[row->number]);
}

const struct screen_type hall_screen = {
    .help = "A golem whose life has ended leaves a core. A golem forged from it, in any form, "
            "inherits some of its stats and one of its abilities.",
    .describe = describe,
    .explain = explain,
    WITH_OFFERS,
};
