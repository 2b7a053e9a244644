/* The Foundry page: the forms with their portraits, and the forging of a new golem. */
#include "client/screens/workshop/estate_parts.h"
#include "client/screens/workshop/parts.h"
#include "client/screens/workshop/screens.h"

static const struct json *forms_of(const struct screen *screen)
{
    return json_get(workshop_offers(screen), "forms");
}

static void describe(struct screen *screen, struct view *view)
{
    workshop_heading(screen->app, view);
    view->left_percent = ROSTER_PERCENT;
    if (!workshop_offers(screen))
        return;
    line_text(&view->list_title, STYLE_TITLE, "Berths %zu/%d",
              json_count(json_get(workshop_golemist(screen), "golems")),
              member_number(workshop_offers(screen), "berths"));
    JSON_EACH (offer, forms_of(screen)) {
        if (offer_is_far_off(screen, offer))
            continue;
        const char *id = member_text(offer, "form");
        const char *element =
            json_get_string(workshop_content(screen, "forms", id), "element", NULL);
        struct choice *row = view_row(view, forging_open, "%s", member_text(offer, "name"));
        choice_set_id(row, id);
        choice_set_verb(row, "forge");
        part_disable_refused(row, offer);
        line_last_cell(&row->label);
        if (member_is(offer, "refusal", "missing_tag"))
            line_symbol(&row->label, STYLE_DIM, "✗");
        else if (element)
            line_text(&row->label, style_of_element(element), "%s", element);
    }
}

static void explain(struct screen *screen, const struct choice *row, struct view *view)
{
    const struct json *offer = entry_with_text(forms_of(screen), "form", row->id);
    const struct json *form = workshop_content(screen, "forms", row->id);
    struct pane *card = view_pane(view, PLACE_RIGHT, member_text(offer, "name"));
    const char *element = json_get_string(form, "element", NULL);
    part_element(&card->title, element);
    line_text(&card->title, STYLE_NORMAL, " · level %d · free",
              member_number(workshop_offers(screen), "level"));
    part_portrait(card, form, json_get(offer, "stats"));
    line_text(pane_text(card, STYLE_DIM, "Job "), STYLE_NORMAL, "%s",
              workshop_content_name(screen, "jobs", member_text(offer, "job")));
    if (json_count(json_get(offer, "abilities")) > 0)
        part_names(screen, pane_text(card, STYLE_DIM, "Knows "), "abilities",
                   json_get(offer, "abilities"));

    struct pane *about = view_pane(view, PLACE_RIGHT, NULL);
    pane_text(about, STYLE_NORMAL, "%s", member_text(form, "description"));
    pane_line(about);
    part_names(screen, pane_text(about, STYLE_DIM, "Its job tree: "), "jobs",
               json_get(offer, "jobs"));
    pane_line(about);
    part_requirement_line(about, offer);
}

const struct screen_type workshop_foundry_page = {
    .state_size = sizeof(struct workshop_page),
    .help =
        "Forging is free, and a new golem starts close to your best one's level. A form decides "
        "a golem's element, its growth and its job tree. The campaign opens more forms.",
    .describe = describe,
    .explain = explain,
    .destroy = workshop_page_destroy,
};
