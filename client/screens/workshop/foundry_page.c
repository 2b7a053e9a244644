/* The Foundry page: the forms with their portraits, and the forging of a new golem. */
#include "client/screens/glossary/glossary.h"
#include "client/screens/glossary/illustrations.h"
#include "client/screens/workshop/parts.h"
#include "client/screens/workshop/screens.h"
#include "client/screens/workshop/workshop.h"

static void describe(struct screen *screen, struct view *view)
{
    const struct foundry_view *foundry = FETCHED(screen, foundry_view);
    workshop_heading(screen->app, view);
    view->left_percent = ROSTER_PERCENT;
    if (foundry == NULL)
        return;
    line_text(&view->list_title, STYLE_TITLE, "Berths %d/%d",
              app_golemist(screen->app)->golem_count, foundry->berths);
    FOR_EACH (form_offer, offer, foundry->forms, foundry->form_count) {
        if (offer_is_far_off(screen, offer->requires))
            continue;
        const struct form *form =
            catalogue_find_form(&app_content(screen->app)->catalogue, offer->form);
        struct choice *row = view_row(view, forging_open, "%s", offer->name);
        row->number = offer - foundry->forms;
        choice_set_id(row, offer->form);
        choice_set_verb(row, "forge");
        line_set_look(&row->label, golem_look(screen->app, offer->form, NULL, 0).text);
        part_disable_refused(row, offer->requires, offer->refusal);
        line_last_cell(&row->label);
        if (offer->refusal == WORKSHOP_REFUSED_MISSING_TAG)
            line_symbol(&row->label, STYLE_DIM, "✗");
        else if (form && form->element)
            line_text(&row->label, style_of_element(form->element->id), "%s", form->element->id);
    }
}

static void explain(struct screen *screen, const struct choice *row, struct view *view)
{
    const struct app *app = screen->app;
    const struct foundry_view *foundry = FETCHED(screen, foundry_view);
    const struct form_offer *offer = &foundry->forms[row->number];
    const struct form *form = catalogue_find_form(&app_content(app)->catalogue, offer->form);
    struct pane *card = view_pane(view, PLACE_RIGHT, offer->name);
    part_element(app, &card->title, offer->form);
    line_text(&card->title, STYLE_NORMAL, " · level %d · free", foundry->level);
    part_portrait(app, card, offer->form, NULL, &offer->stats);
    line_text(pane_text(card, STYLE_DIM, "Job "), STYLE_NORMAL, "%s",
              glossary_job(app, offer->job));
    if (offer->abilities.count > 0)
        part_names(app, pane_text(card, STYLE_DIM, "Knows "), offer->abilities,
                   glossary_ability_name);

    struct pane *about = view_pane(view, PLACE_RIGHT, NULL);
    pane_text(about, STYLE_NORMAL, "%s", form ? form->description : "");
    pane_line(about);
    part_names(app, pane_text(about, STYLE_DIM, "Its job tree: "), offer->jobs, glossary_job);
    pane_line(about);
    part_requirement_line(about, offer->requires);
}

const struct screen_type workshop_foundry_page = {
    .is_page = true,
    .help =
        "Forging is free, and a new golem starts close to your best one's level. A form decides "
        "a golem's element, its growth and its job tree. The campaign opens more forms.",
    .describe = describe,
    .explain = explain,
    WITH_OFFERS,
};
