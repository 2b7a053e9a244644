/* Forging a golem of a chosen form: the core, if any waits; the ability from it; and the name. */
#include "client/screens/workshop/parts.h"
#include "client/screens/workshop/screens.h"
#include "common/base/text.h"
#include "common/rules/workshop/limits.h"

enum forging_step {
    CHOOSE_CORE,
    CHOOSE_ABILITY,
    CHOOSE_NAME,
};

struct forging {
    enum forging_step step;
    char form[WORKSHOP_ID_SIZE];
    int64_t core; /* 0: none */
    char ability[WORKSHOP_ID_SIZE];
};

static const struct json *hall_of(const struct screen *screen)
{
    return json_get(workshop_offers(screen), "hall");
}

static const struct json *remembered_abilities(const struct screen *screen)
{
    const struct forging *forging = screen->state;
    return json_get(json_get(entry_with_number(hall_of(screen), "id", forging->core), "core"),
                    "abilities");
}

static void on_forged(struct screen *screen, const struct json *result)
{
    app_notice(screen->app, STYLE_GOOD,
               "%s steps out of the Foundry, and waits on the Golems page.",
               member_text(json_get(result, "golem"), "name"));
    screen_close(screen);
}

static void take_name(struct screen *screen, const char *name)
{
    const struct forging *forging = screen->state;
    if (screen->calls)
        return; /* Enter was pressed twice */
    struct json *params = params_string("form", forging->form);
    if (name[0] != '\0')
        json_add_string(params, "name", name);
    if (forging->core != 0)
        json_add_integer(params, "core", forging->core);
    if (forging->ability[0] != '\0')
        json_add_string(params, "ability", forging->ability);
    workshop_change(screen, "foundry.forge", params, on_forged);
}

static void take_ability(struct screen *screen, const struct choice *row)
{
    struct forging *forging = screen->state;
    text_copy(forging->ability, sizeof forging->ability, row->id);
    forging->step = CHOOSE_NAME;
}

static void take_core(struct screen *screen, const struct choice *row)
{
    struct forging *forging = screen->state;
    forging->core = row->number;
    forging->step = json_count(remembered_abilities(screen)) > 0 ? CHOOSE_ABILITY : CHOOSE_NAME;
    screen->cursor = 0;
}

static void describe_cores(const struct screen *screen, struct view *view)
{
    line_text(&view->list_title, STYLE_TITLE, "From whose core?");
    JSON_EACH (ancestor, hall_of(screen)) {
        if (hall_has_core(ancestor))
            view_row(view, take_core, "%s", member_text(ancestor, "name"))->number =
                json_get_integer(ancestor, "id", 0);
    }
    view_row(view, take_core, "No core");
}

static void describe_abilities(const struct screen *screen, struct view *view)
{
    line_text(&view->list_title, STYLE_TITLE, "It inherits");
    JSON_EACH (ability, remembered_abilities(screen)) {
        const char *id = json_string(ability, "");
        choice_set_id(
            view_row(view, take_ability, "%s", workshop_content_name(screen, "abilities", id)), id);
    }
}

static void describe(struct screen *screen, struct view *view)
{
    const struct forging *forging = screen->state;
    if (forging->step == CHOOSE_NAME) {
        view->layout = LAYOUT_DIALOG;
        line_text(&view->title, STYLE_TITLE, "%s",
                  workshop_content_name(screen, "forms", forging->form));
        pane_text(view_pane(view, PLACE_TOP, NULL), STYLE_NORMAL, "What will you call it?");
        view_field(view, "Name", NULL, TYPED_GOLEM_NAME_BYTES, take_name);
        return;
    }
    workshop_heading(screen->app, view);
    view->left_percent = ROSTER_PERCENT;
    if (forging->step == CHOOSE_CORE)
        describe_cores(screen, view);
    else
        describe_abilities(screen, view);
}

static void explain(struct screen *screen, const struct choice *row, struct view *view)
{
    if (row->id)
        part_ability(
            screen,
            view_pane(view, PLACE_RIGHT, workshop_content_name(screen, "abilities", row->id)),
            workshop_content(screen, "abilities", row->id));
    else if (row->number != 0)
        hall_add_pane(screen, view, entry_with_number(hall_of(screen), "id", row->number));
    else
        pane_text(view_pane(view, PLACE_RIGHT, NULL), STYLE_NORMAL,
                  "The cores stay in the hall for later.");
}

void forging_open(struct screen *below, const struct choice *row)
{
    static const struct screen_type type = {
        .state_size = sizeof(struct forging),
        .help = "A core goes into one new golem, of any form, and is then used up.",
        .describe = describe,
        .explain = explain,
    };
    struct screen *screen = screen_open(below->app, &type);
    struct forging *forging = screen->state;
    text_copy(forging->form, sizeof forging->form, row->id);
    forging->step = CHOOSE_NAME;
    JSON_EACH (ancestor, hall_of(screen))
        if (hall_has_core(ancestor))
            forging->step = CHOOSE_CORE;
}
