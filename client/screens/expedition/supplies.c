/* Using a consumable between fights: which, and then on whom. */
#include <stdlib.h>
#include <string.h>

#include "client/core/dialog.h"
#include "client/screens/expedition/parts.h"
#include "common/base/memory.h"
#include "common/base/spoken.h"

struct supplies {
    char *item; /* chosen, and waiting for a golem */
};

static void forget_item(struct screen *screen)
{
    struct supplies *supplies = screen->state;
    free(supplies->item);
    supplies->item = NULL;
}

static void on_used(struct screen *screen, const struct json *result)
{
    const struct expedition_view *after = screen_keep(screen, SHAPE(expedition_view), result);
    if (after != NULL && after->log_count > 0)
        app_notice(screen->app, STYLE_GOOD, "%s", after->log[0].text);
    forget_item(screen);
}

static void use(struct screen *screen, const struct choice *row)
{
    struct json *params = params_string("item", ((struct supplies *)screen->state)->item);
    json_add_integer(params, "golem", row->number);
    screen_call_keyed(screen, "expedition.use", params, on_used);
}

static void use_escape(struct screen *screen)
{
    screen_call_keyed(screen, "expedition.use", params_string("item", "escape"), NULL);
}

static void choose_item(struct screen *screen, const struct choice *row)
{
    if (strcmp(row->id, "escape") == 0) {
        dialog_confirm(screen, "Go home", use_escape,
                       "This takes you home with all that you carry, and ends your expedition.");
    } else {
        ((struct supplies *)screen->state)->item = memory_copy_text(row->id);
        screen->cursor = 0;
    }
}

static void describe(struct screen *screen, struct view *view)
{
    const struct app *app = screen->app;
    const char *item = ((struct supplies *)screen->state)->item;
    view->layout = LAYOUT_DIALOG;
    if (item != NULL) {
        const struct item *known = definitions_find_item(app_content(app)->definitions, item);
        line_text(&view->title, STYLE_TITLE, "%s: on whom?",
                  spoken_name(known ? known->ability.name : item).text);
        FOR_EACH (worn_golem_view, golem, expedition_me(app)->golems,
                  expedition_me(app)->golem_count) {
            struct choice *row = view_row(view, use, "%s", "");
            row->number = golem->id;
            choice_set_verb(row, "use");
            expedition_add_golem(app, &row->label, golem);
        }
        return;
    }
    line_text(&view->title, STYLE_TITLE, "Supplies");
    FOR_EACH (loot_view, supply, expedition_me(app)->supplies, expedition_me(app)->supply_count) {
        struct choice *row = view_row(view, choose_item, "%s", spoken_name(supply->name).text);
        choice_set_id(row, supply->id);
        line_last_cell(&row->label);
        line_text(&row->label, STYLE_DIM, "×%d", supply->amount);
    }
    if (view->rows.count == 0)
        pane_text(view_pane(view, PLACE_TOP, NULL), STYLE_DIM, "Your bag is empty.");
}

static void back(struct screen *screen)
{
    if (((struct supplies *)screen->state)->item != NULL)
        forget_item(screen);
    else
        screen_close(screen);
}

void expedition_open_supplies(struct screen *screen, const struct choice *choice)
{
    (void)choice;
    static const struct screen_type type = {
        .state_size = sizeof(struct supplies),
        .help = "Wounds do not heal by themselves below ground. These come from your own bag, and "
                "from chests.",
        .describe = describe,
        .back = back,
        .destroy = forget_item,
    };
    screen_open(screen->app, &type);
}
