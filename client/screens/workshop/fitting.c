/* Buying a ring: the choice of who wears it, with each golem's stats before and after. */
#include "client/screens/workshop/parts.h"
#include "client/screens/workshop/screens.h"
#include "common/base/text.h"
#include "common/rules/workshop/limits.h"

struct fitting {
    char ring[WORKSHOP_ID_SIZE];
};

static void on_bought(struct screen *screen, const struct json *result)
{
    shop_on_bought(screen, result);
    screen_close(screen);
}

static void buy(struct screen *screen, const struct choice *row)
{
    struct json *params = params_string("item", ((const struct fitting *)screen->state)->ring);
    if (row->number != 0)
        json_add_integer(params, "golem", row->number);
    workshop_change(screen, "shop.buy", params, on_bought);
}

static void add_golem_row(const struct screen *screen, struct view *view,
                          const struct json *fitting)
{
    int64_t id = json_get_integer(fitting, "golem", 0);
    const struct json *golem = workshop_golem(screen, id);
    struct choice *row = view_row(view, buy, "%s", member_text(golem, "name"));
    row->number = id;
    choice_set_verb(row, "buy");
    const char *replaced = json_string(
        json_at(json_get(golem, "rings"), (size_t)member_number(fitting, "slot")), NULL);
    if (replaced)
        line_text(&row->label, STYLE_DIM, ", instead of %s",
                  workshop_content_name(screen, "rings", replaced));
    line_cell(&row->label);
    part_stat_changes(&row->label, json_get(fitting, "before"), json_get(fitting, "after"));
}

static void describe(struct screen *screen, struct view *view)
{
    const struct fitting *fitting = screen->state;
    const struct json *offer =
        entry_with_text(json_get(workshop_offers(screen), "rings"), "item", fitting->ring);
    view->layout = LAYOUT_DIALOG;
    line_text(&view->title, STYLE_TITLE, "%s · %d gold", member_text(offer, "name"),
              member_number(offer, "price"));
    pane_text(view_pane(view, PLACE_TOP, NULL), STYLE_NORMAL, "Who will wear it?");
    JSON_EACH (golem, json_get(offer, "fittings"))
        add_golem_row(screen, view, golem);
    choice_set_verb(view_row(view, buy, "Nobody yet: put it in the bag"), "buy");
}

void fitting_open(struct screen *below, const char *ring)
{
    static const struct screen_type type = {
        .state_size = sizeof(struct fitting),
        .help = "A golem wears two different rings. One that is replaced goes to the bag.",
        .describe = describe,
    };
    struct fitting *fitting = screen_open(below->app, &type)->state;
    text_copy(fitting->ring, sizeof fitting->ring, ring);
}
