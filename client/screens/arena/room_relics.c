/* The relics of a gauntlet: choosing one between fights, and those that the player holds. */
#include "client/screens/arena/my_room.h"
#include "client/screens/arena/room.h"

static void on_picked(struct screen *screen, const struct json *result)
{
    (void)result;
    if (my_room_me(screen->app)->offer == NULL) {
        screen_close(screen);
        return;
    }
    screen_put_cursor(screen, SCREEN_NO_ROW);
    app_notice(screen->app, STYLE_GOLD, "An earlier fight left you another choice.");
}

static void pick(struct screen *screen, const struct choice *row)
{
    const struct offer_view *offer = my_room_me(screen->app)->offer;
    struct json *params = params_integer("step", offer != NULL ? offer->step : 0);
    if (row->number != POUCH_PASS)
        json_add_integer(params, "option", row->number);
    screen_call(screen, "room.pick", params, on_picked);
}

static void describe_offer(struct screen *screen, struct view *view)
{
    const struct offer_view *offer = my_room_me(screen->app)->offer;
    view->layout = LAYOUT_DIALOG;
    view->back_label = "later";
    line_text(&view->title, STYLE_TITLE, "Choose a relic");
    if (offer == NULL)
        return;
    struct pane *pane = view_pane(view, PLACE_TOP, NULL);
    pane_text(pane, STYLE_DIM, "%s", offer->text);
    FOR_EACH (option_view, option, offer->options, offer->option_count) {
        line_text(pane_text(pane, STYLE_GOLD, "%s: ", option->name), STYLE_NORMAL, "%s",
                  option->text);
        struct choice *row = view_row(view, pick, "Take %s", option->name);
        row->number = option - offer->options;
        if (option->obstacle != NULL)
            choice_disable(row, "%s", option->obstacle);
    }
    view_row(view, pick, "None of them")->number = POUCH_PASS;
}

static void open_offer(struct screen *screen, const struct choice *row)
{
    (void)row;
    static const struct screen_type type = {.describe = describe_offer};
    screen_put_cursor(screen_open(screen->app, &type), SCREEN_NO_ROW);
}

void room_add_relic_row(const struct app *app, struct view *view)
{
    if (my_room_me(app)->offer != NULL)
        line_text(&view_row(view, open_offer, "%s", "")->label, STYLE_GOLD, "Choose a relic");
}

void room_add_relics(const struct app *app, struct view *view)
{
    const struct room_player_view *me = my_room_me(app);
    if (me->relic_count == 0)
        return;
    struct pane *pane = view_pane(view, PLACE_RIGHT, "Your relics");
    FOR_EACH (relic_view, relic, me->relics, me->relic_count)
        line_text(pane_text(pane, STYLE_GOLD, "%s: ", relic->name), STYLE_NORMAL, "%s",
                  relic->text);
}
