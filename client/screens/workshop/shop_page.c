/* The Shop page: each golem's next weapon and armor, consumables and rings. */
#include <stdlib.h>

#include "client/core/dialog.h"
#include "client/screens/workshop/parts.h"
#include "client/screens/workshop/screens.h"
#include "common/base/memory.h"

enum {
    LIST_PERCENT = 50,
};

struct shop_page {
    struct workshop_page page; /* first, as every page's state begins with it */
    struct json *sale;         /* the parameters of the sale that is being confirmed */
};

/* A row's id is its item, and its number is the golem for a weapon or armor, or else 0. */
static const struct json *find_offer(const struct screen *screen, const struct choice *row)
{
    JSON_EACH (list, workshop_offers(screen)) {
        JSON_EACH (offer, list)
            if (member_is(offer, "item", row->id) &&
                json_get_integer(offer, "golem", 0) == row->number)
                return offer;
    }
    return NULL;
}

static struct json *trade_params(const struct json *offer)
{
    struct json *params = params_string("item", member_text(offer, "item"));
    if (json_get(offer, "golem"))
        json_add_integer(params, "golem", json_get_integer(offer, "golem", 0));
    return params;
}

struct json *shop_order(const struct json *offer)
{
    struct json *params = trade_params(offer);
    if (json_get(offer,
                 "level")) /* the piece that was shown, even if the purse has changed since */
        json_add_integer(params, "level", member_number(offer, "level"));
    return params;
}

void shop_on_bought(struct screen *screen, const struct json *result)
{
    struct line changes = {0};
    bool changed =
        part_stat_changes(&changes, json_get(result, "before"), json_get(result, "after"));
    char *words = line_words(&changes);
    if (changed)
        app_notice(screen->app, STYLE_GOOD, "Bought for %d gold. %s: %s.",
                   member_number(result, "paid"), member_text(json_get(result, "golem"), "name"),
                   words);
    else
        app_notice(screen->app, STYLE_GOOD, "Bought for %d gold.", member_number(result, "paid"));
    free(words);
    line_clear(&changes);
}

static void buy(struct screen *screen, const struct choice *row)
{
    const struct json *offer = find_offer(screen, row);
    if (json_get(offer, "fittings")) {
        fitting_open(screen, row->id);
        return;
    }
    workshop_change(screen, "shop.buy", shop_order(offer), shop_on_bought);
}

static void on_sold(struct screen *screen, const struct json *result)
{
    app_notice(screen->app, STYLE_GOOD, "Sold for %d gold.", member_number(result, "received"));
}

static void sell(struct screen *screen)
{
    const struct shop_page *shop = screen->state;
    workshop_change(screen, "shop.sell", json_copy(shop->sale), on_sold);
}

static void ask_to_sell(struct screen *screen, const struct choice *row)
{
    struct shop_page *shop = screen->state;
    const struct json *offer = find_offer(screen, row);
    bool is_gear = row->number != 0;
    if (member_number(offer, is_gear ? "worn" : "held") == 0) {
        app_notice(screen->app, STYLE_WARNING, "You have none to sell%s.",
                   json_get(offer, "fittings") ? " in the bag" : "");
        return;
    }
    json_free(shop->sale);
    shop->sale = trade_params(offer);
    char *what = is_gear
                     ? memory_format("%s's %s", workshop_golem_name(screen, row->number), row->id)
                     : memory_format("one %s", member_text(offer, "name"));
    dialog_confirm(screen, "Sell it", sell, "Sell %s for %d gold? It costs more to buy back.", what,
                   member_number(offer, "resale"));
    free(what);
}

static struct choice *add_row(struct view *view, const struct json *offer, const char *label)
{
    struct choice *row = view_row(view, buy, "%s", label);
    row->number = json_get_integer(offer, "golem", 0);
    choice_set_id(row, member_text(offer, "item"));
    choice_set_verb(row, "buy");
    part_disable_refused(row, offer);
    return row;
}

static void add_gear_rows(const struct screen *screen, struct view *view, bool of_party)
{
    const char *heading = of_party ? "Gear" : "Gear for the bench";
    JSON_EACH (offer, json_get(workshop_offers(screen), "gear")) {
        int64_t golem = json_get_integer(offer, "golem", 0);
        if (workshop_is_in_party(screen, golem) != of_party)
            continue;
        if (heading)
            view_heading(view, "%s", heading);
        heading = NULL;
        struct line *label = &add_row(view, offer, workshop_golem_name(screen, golem))->label;
        line_cell(label);
        line_text(label, STYLE_NORMAL, "%s", member_text(offer, "name"));
        line_last_cell(label);
        if (member_is(offer, "refusal", "not_an_upgrade"))
            line_text(label, STYLE_DIM, "worn");
        else if (member_is(offer, "refusal", "not_in_stock"))
            line_text(label, STYLE_DIM, "later");
        else
            line_text(label, STYLE_GOLD, "%d gold", member_number(offer, "cost"));
    }
}

static void add_ware_rows(const struct screen *screen, struct view *view, const char *list,
                          const char *heading)
{
    view_heading(view, "%s", heading);
    JSON_EACH (offer, json_get(workshop_offers(screen), list)) {
        struct line *label = &add_row(view, offer, member_text(offer, "name"))->label;
        line_cell(label);
        if (member_number(offer, "held") > 0)
            line_text(label, STYLE_NORMAL, "×%d", member_number(offer, "held"));
        line_last_cell(label);
        if (member_is(offer, "refusal", "missing_tag"))
            line_text(label, STYLE_DIM, "later");
        else
            line_text(label, STYLE_GOLD, "%d gold", member_number(offer, "price"));
    }
}

static void describe(struct screen *screen, struct view *view)
{
    workshop_heading(screen->app, view);
    view->left_percent = LIST_PERCENT;
    if (!workshop_offers(screen))
        return;
    add_gear_rows(screen, view, true);
    add_ware_rows(screen, view, "consumables", "Supplies");
    add_ware_rows(screen, view, "rings", "Rings");
    add_gear_rows(screen, view, false);
    view_key(view, 'o', "outfit the party", outfit_ask);
    view_row_key(view, 's', "sell", ask_to_sell);
}

/* `change` has a golem, and its stats before and after. */
static void add_change(const struct screen *screen, struct pane *pane, const struct json *change)
{
    struct line changes = {0};
    bool differs =
        part_stat_changes(&changes, json_get(change, "before"), json_get(change, "after"));
    line_clear(&changes);
    if (differs)
        part_stat_changes(
            pane_text(pane, STYLE_STRONG,
                      "%s: ", workshop_golem_name(screen, json_get_integer(change, "golem", 0))),
            json_get(change, "before"), json_get(change, "after"));
}

static void explain_gear(const struct screen *screen, struct pane *pane, const struct json *offer)
{
    add_change(screen, pane, offer);
    int worn = member_number(offer, "worn");
    if (worn > 0 && worn < member_number(offer, "level"))
        pane_text(pane, STYLE_DIM, "%d gold, less %d for its old piece of level %d.",
                  member_number(offer, "price"), member_number(offer, "resale"), worn);
    pane_line(pane);
    pane_text(pane, STYLE_DIM, "The stock goes up to your best golem's level, now %d.",
              member_number(workshop_offers(screen), "level"));
}

static void explain(struct screen *screen, const struct choice *row, struct view *view)
{
    const struct json *offer = find_offer(screen, row);
    struct pane *pane = view_pane(view, PLACE_RIGHT, member_text(offer, "name"));
    pane_text(pane, STYLE_NORMAL, "%s", member_text(offer, "description"));
    pane_line(pane);
    if (row->number != 0) {
        explain_gear(screen, pane, offer);
        return;
    }
    JSON_EACH (fitting, json_get(offer, "fittings"))
        add_change(screen, pane, fitting);
    pane_text(pane, STYLE_DIM, "In the bag: %d of at most %d. Sells for %d gold.",
              member_number(offer, "held"), member_number(offer, "max_held"),
              member_number(offer, "resale"));
    part_requirement_line(pane, offer);
}

static void destroy(struct screen *screen)
{
    json_free(((struct shop_page *)screen->state)->sale);
    workshop_page_destroy(screen);
}

const struct screen_type workshop_shop_page = {
    .state_size = sizeof(struct shop_page),
    .help = "Each golem is offered the best weapon and armor that your gold allows, and its old "
            "piece is traded in. Potions improve by themselves as your golems gain levels.\n"
            "The shop buys things back at half their price.",
    .describe = describe,
    .explain = explain,
    .destroy = destroy,
};
