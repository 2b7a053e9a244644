/* Forging a golem of a chosen form: the core, if any waits; the ability from it; and the name. */
#include "client/screens/glossary/glossary.h"
#include "client/screens/workshop/screens.h"
#include "client/screens/workshop/workshop.h"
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

static const struct hall_view *hall_of(const struct screen *screen)
{
    return &OFFERS(screen, foundry_view)->hall;
}

/* It is all zeroes if there is none. */
static const struct ancestor *find_ancestor(const struct screen *screen, int64_t id)
{
    static const struct ancestor none;
    FOR_EACH (ancestor, ancestor, hall_of(screen)->golems, hall_of(screen)->count)
        if (ancestor->id == id)
            return ancestor;
    return &none;
}

static void on_forged(struct screen *screen, const struct json *result)
{
    const struct golem_view *golem =
        screen_keep(screen, SHAPE(golem_view), json_get(result, "golem"));
    if (golem != NULL)
        app_notice(screen->app, STYLE_GOOD,
                   "%s steps out of the Foundry, and waits on the Golems page.", golem->name);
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
    forging->step =
        find_ancestor(screen, forging->core)->ability_count > 0 ? CHOOSE_ABILITY : CHOOSE_NAME;
    screen->cursor = 0;
}

static void describe_cores(const struct screen *screen, struct view *view)
{
    line_text(&view->list_title, STYLE_TITLE, "From whose core?");
    FOR_EACH (ancestor, ancestor, hall_of(screen)->golems, hall_of(screen)->count)
        if (ancestor->has_core)
            view_row(view, take_core, "%s", ancestor->name)->number = ancestor->id;
    view_row(view, take_core, "No core");
}

static void describe_abilities(const struct screen *screen, struct view *view)
{
    line_text(&view->list_title, STYLE_TITLE, "It inherits");
    const struct ancestor *ancestor =
        find_ancestor(screen, ((struct forging *)screen->state)->core);
    for (int i = 0; i < ancestor->ability_count; i++) {
        const char *id = ancestor->abilities[i];
        choice_set_id(view_row(view, take_ability, "%s", glossary_ability_name(screen->app, id)),
                      id);
    }
}

static void describe(struct screen *screen, struct view *view)
{
    const struct forging *forging = screen->state;
    if (forging->step == CHOOSE_NAME) {
        view->layout = LAYOUT_DIALOG;
        line_text(&view->title, STYLE_TITLE, "%s", glossary_form(screen->app, forging->form));
        pane_text(view_pane(view, PLACE_TOP, NULL), STYLE_NORMAL, "What will you call it?");
        view_text_box(view, "Name", NULL, TYPED_GOLEM_NAME_BYTES, take_name);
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
    const struct ability *ability =
        row->id ? definitions_find_ability(app_content(screen->app)->definitions, row->id) : NULL;
    if (ability != NULL)
        glossary_explain_ability(screen->app, view_pane(view, PLACE_RIGHT, ability->name), ability);
    else if (row->number != 0)
        hall_add_pane(screen, view, find_ancestor(screen, row->number));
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
    FOR_EACH (ancestor, ancestor, hall_of(screen)->golems, hall_of(screen)->count)
        if (ancestor->has_core)
            forging->step = CHOOSE_CORE;
}
