/* The Shop page: each golem's next weapon and armor, consumables and rings. */
#include <stdlib.h>
#include <string.h>

#include "client/core/dialog.h"
#include "client/core/label.h"
#include "client/screens/glossary/glossary.h"
#include "client/screens/glossary/illustrations.h"
#include "client/screens/workshop/kit_parts.h"
#include "client/screens/workshop/screens.h"
#include "client/screens/workshop/workshop.h"
#include "common/base/spoken.h"

enum {
    LIST_PERCENT = 58,
};

/* A row's id is its item, and its number is the golem for a weapon or armor, or else 0. */
struct choice_of_item {
    char item[WORKSHOP_ID_SIZE];
    int64_t golem;
    bool has_been_shown; /* the page's own */
};

/* The result of shop.buy and shop.sell. */
struct trade {
    int paid, received, gold;
    const char *wearer;
    struct stats before, after;
};

static const struct field trade_fields[] = {
    {FIELD(trade, paid), OPTIONAL},
    {FIELD(trade, received), OPTIONAL},
    {FIELD(trade, gold)},
    {WHOLE("golem"), AS_OBJECT(FIELDS({FIELD(trade, wearer), KEY("name")})), OPTIONAL},
    {FIELD(trade, before), AS_OBJECT(stats_fields), OPTIONAL},
    {FIELD(trade, after), AS_OBJECT(stats_fields), OPTIONAL},
    FIELDS_END,
};

static const struct shop_view *shop_of(const struct screen *screen)
{
    return OFFERS(screen, shop_view);
}

static const struct gear_offer *find_gear(const struct screen *screen, const struct choice *row)
{
    FOR_EACH (gear_offer, offer, shop_of(screen)->gear, shop_of(screen)->gear_count)
        if (offer->golem == row->number && strcmp(gear_slot_words[offer->slot], row->id) == 0)
            return offer;
    return NULL;
}

static const struct ware_offer *find_ring(const struct screen *screen, const char *item)
{
    const struct shop_view *shop = shop_of(screen);
    return elements_find((struct elements){shop->rings, sizeof *shop->rings, shop->ring_count},
                         item);
}

static const struct ware_offer *find_ware(const struct screen *screen, const char *item)
{
    const struct shop_view *shop = shop_of(screen);
    const struct ware_offer *consumable = elements_find(
        (struct elements){shop->consumables, sizeof *shop->consumables, shop->consumable_count},
        item);
    return consumable != NULL ? consumable : find_ring(screen, item);
}

static struct json *trade_params(const char *item, int64_t golem)
{
    struct json *params = params_string("item", item);
    if (golem != 0)
        json_add_integer(params, "golem", golem);
    return params;
}

/* Names the piece that was shown, even if the purse has changed since. */
static struct json *gear_order(const struct gear_offer *offer)
{
    struct json *params = trade_params(gear_slot_words[offer->slot], offer->golem);
    json_add_integer(params, "level", offer->level);
    return params;
}

static void on_bought(struct screen *screen, const struct json *result)
{
    const struct trade *trade = screen_keep(screen, SHAPE(trade), result);
    if (trade == NULL)
        return;
    struct line changes = {0};
    bool has_changed =
        trade->wearer != NULL && part_stat_changes(&changes, trade->before, trade->after);
    char *words = line_words(&changes);
    if (has_changed)
        app_notice(screen->app, STYLE_GOOD, "Bought for %d gold. %s: %s.", trade->paid,
                   trade->wearer, words);
    else
        app_notice(screen->app, STYLE_GOOD, "Bought for %d gold.", trade->paid);
    free(words);
    line_clear(&changes);
}

/* Buying a ring: the choice of who wears it */

static void on_ring_bought(struct screen *screen, const struct json *result)
{
    on_bought(screen, result);
    screen_close(screen);
}

static void buy_ring(struct screen *screen, const struct choice *row)
{
    const struct choice_of_item *chosen = screen->state;
    workshop_change(screen, "shop.buy", trade_params(chosen->item, row->number), on_ring_bought);
}

static void try_ring(struct screen *screen, const struct choice *row)
{
    if (row->number != 0)
        practice_start(screen, row->number, "ring", ((struct choice_of_item *)screen->state)->item);
    else
        app_notice(screen->app, STYLE_WARNING, "Pick a golem.");
}

static void describe_fitting(struct screen *screen, struct view *view)
{
    const struct ware_offer *offer =
        find_ring(screen, ((struct choice_of_item *)screen->state)->item);
    view->layout = LAYOUT_DIALOG;
    if (offer == NULL)
        return;
    line_text(&view->title, STYLE_TITLE, "%s · %d gold", spoken_name(offer->name).text,
              offer->price);
    pane_text(view_pane(view, PLACE_TOP, NULL), STYLE_NORMAL, "Who will wear it?");
    FOR_EACH (fitting_view, fitting, offer->fittings, offer->fitting_count) {
        const struct golem_view *golem = workshop_golem(screen, fitting->golem);
        struct choice *row = view_row(view, buy_ring, "%s", golem->name);
        row->number = fitting->golem;
        choice_set_verb(row, "buy");
        if (golem->rings[fitting->slot][0] != '\0')
            line_text(&row->label, STYLE_DIM, ", instead of %s",
                      glossary_ring(screen->app, golem->rings[fitting->slot]));
        line_cell(&row->label);
        part_stat_changes(&row->label, fitting->before, fitting->after);
    }
    choice_set_verb(view_row(view, buy_ring, "Nobody yet: put it in the bag"), "buy");
    view_row_key(view, PRACTICE_KEY, "try it on the field", try_ring);
}

static void note_choice(struct screen *screen, const struct choice *row)
{
    struct choice_of_item *chosen = screen->state;
    text_copy(chosen->item, sizeof chosen->item, row->id);
    chosen->golem = row->number;
}

static void buy(struct screen *screen, const struct choice *row)
{
    static const struct screen_type fitting = {
        .state_size = sizeof(struct choice_of_item),
        .help = "A golem wears two different rings. One that is replaced goes to the bag.",
        .describe = describe_fitting,
    };
    const struct gear_offer *gear = find_gear(screen, row);
    if (find_ring(screen, row->id) != NULL)
        note_choice(screen_open(screen->app, &fitting), row);
    else
        workshop_change(screen, "shop.buy", gear ? gear_order(gear) : trade_params(row->id, 0),
                        on_bought);
}

/* Buying all the party's upgrades with one key */

struct basket {
    const struct gear_offer *offers[GOLEMIST_MAX_PARTY * GEAR_SLOT_COUNT];
    size_t count;
    int cost;
};

/* In the shop's order, leaving out those for which no gold is left. */
static struct basket fill_basket(const struct screen *screen)
{
    const struct shop_view *shop = shop_of(screen);
    struct basket basket = {0};
    FOR_EACH (gear_offer, offer, shop->gear, shop->gear_count) {
        if (basket.count < COUNT_OF(basket.offers) && offer->cost >= 0 &&
            offer->cost <= shop->gold - basket.cost && offer->refusal == WORKSHOP_ACCEPTED &&
            workshop_is_in_party(screen, offer->golem)) {
            basket.offers[basket.count++] = offer;
            basket.cost += offer->cost;
        }
    }
    return basket;
}

static void on_outfitted(struct screen *screen, const struct json *result)
{
    if (screen_keep(screen, SHAPE(trade), result))
        app_notice(screen->app, STYLE_GOOD, "The party is outfitted, and %d gold is left.",
                   FETCHED(screen, trade)->gold);
}

static void buy_basket(struct screen *screen)
{
    struct basket basket = fill_basket(screen);
    for (size_t i = 0; i < basket.count; i++)
        screen_call_keyed(screen, "shop.buy", gear_order(basket.offers[i]),
                          i + 1 == basket.count ? on_outfitted : NULL);
    mirror_refresh_golemist(app_mirror(screen->app));
}

static void ask_to_outfit(struct screen *screen, const struct choice *key)
{
    (void)key;
    struct basket basket = fill_basket(screen);
    struct buffer pieces = {0};
    for (size_t i = 0; i < basket.count; i++)
        buffer_format(&pieces, "\n%s for %s", spoken_name(basket.offers[i]->name).text,
                      workshop_golem(screen, basket.offers[i]->golem)->name);
    if (basket.count > 0)
        dialog_confirm(screen, "Buy them", buy_basket, "For %d gold:%s", basket.cost,
                       buffer_text(&pieces));
    else
        app_notice(screen->app, STYLE_WARNING, "There is no upgrade that you can buy now.");
    buffer_free(&pieces);
}

/* Selling */

static void on_sold(struct screen *screen, const struct json *result)
{
    if (screen_keep(screen, SHAPE(trade), result))
        app_notice(screen->app, STYLE_GOOD, "Sold for %d gold.", FETCHED(screen, trade)->received);
}

static void sell(struct screen *screen)
{
    const struct choice_of_item *chosen = screen->state;
    workshop_change(screen, "shop.sell", trade_params(chosen->item, chosen->golem), on_sold);
}

static void ask_to_sell(struct screen *screen, const struct choice *row)
{
    const struct gear_offer *gear = find_gear(screen, row);
    const struct ware_offer *ware = find_ware(screen, row->id);
    if ((gear ? gear->worn : ware->held) == 0) {
        app_notice(screen->app, STYLE_WARNING, "You have none to sell%s.",
                   find_ring(screen, row->id) ? " in the bag" : "");
        return;
    }
    note_choice(screen, row);
    struct label what =
        gear ? label_format("%s's %s", workshop_golem(screen, row->number)->name, row->id)
             : label_format("one %s", spoken_name(ware->name).text);
    dialog_confirm(screen, "Sell it", sell, "Sell %s for %d gold? It costs more to buy back.",
                   what.text, gear ? gear->resale : ware->resale);
}

/* The page */

static struct choice *add_row(const struct app *app, struct view *view, const char *label,
                              const char *item, int64_t golem)
{
    struct choice *row = view_row(view, buy, "%s", label);
    row->number = golem;
    choice_set_id(row, item);
    choice_set_verb(row, "buy");
    line_set_look(&row->label, item_look(app, item).text);
    line_cell(&row->label);
    return row;
}

static void add_gear_rows(const struct screen *screen, struct view *view, bool of_party)
{
    const char *heading = of_party ? "Gear" : "Gear for the bench";
    FOR_EACH (gear_offer, offer, shop_of(screen)->gear, shop_of(screen)->gear_count) {
        if (workshop_is_in_party(screen, offer->golem) != of_party)
            continue;
        if (heading)
            view_heading(view, "%s", heading);
        heading = NULL;
        struct choice *row = add_row(screen->app, view, workshop_golem(screen, offer->golem)->name,
                                     gear_slot_words[offer->slot], offer->golem);
        part_disable_refused(row, (struct requirement_view){0}, offer->refusal);
        part_disable_dear(screen->app, row, offer->refusal, offer->cost);
        line_text(&row->label, STYLE_NORMAL, "%s", spoken_name(offer->name).text);
        line_last_cell(&row->label);
        if (offer->refusal == WORKSHOP_REFUSED_NOT_AN_UPGRADE)
            line_text(&row->label, STYLE_DIM, "worn");
        else if (offer->refusal == WORKSHOP_REFUSED_NOT_IN_STOCK)
            line_text(&row->label, STYLE_DIM, "later");
        else
            line_text(&row->label, STYLE_GOLD, "%d gold", offer->cost);
    }
}

static void add_ware_rows(const struct app *app, struct view *view, const char *heading,
                          const struct ware_offer *wares, int count)
{
    view_heading(view, "%s", heading);
    FOR_EACH (ware_offer, offer, wares, count) {
        struct choice *row = add_row(app, view, spoken_name(offer->name).text, offer->item, 0);
        part_disable_refused(row, offer->requires, offer->refusal);
        part_disable_dear(app, row, offer->refusal, offer->price);
        if (offer->held > 0)
            line_text(&row->label, STYLE_NORMAL, "×%d", offer->held);
        line_last_cell(&row->label);
        if (offer->refusal == WORKSHOP_REFUSED_MISSING_TAG)
            line_text(&row->label, STYLE_DIM, "later");
        else
            line_text(&row->label, STYLE_GOLD, "%d gold", offer->price);
    }
}

void shop_point_to_first_buy(struct screen *screen)
{
    struct choice_of_item *page = screen->state;
    if (page->has_been_shown)
        return;
    page->has_been_shown = true;
    screen->cursor = 1; /* under the heading; past the party's gear are the supplies */
    FOR_EACH (gear_offer, offer, shop_of(screen)->gear, shop_of(screen)->gear_count) {
        if (!workshop_is_in_party(screen, offer->golem))
            continue;
        if (offer->refusal == WORKSHOP_ACCEPTED)
            return;
        screen->cursor++;
    }
}

static void describe(struct screen *screen, struct view *view)
{
    const struct shop_view *shop = FETCHED(screen, shop_view);
    workshop_heading(screen->app, view);
    view->left_percent = LIST_PERCENT;
    if (shop == NULL)
        return;
    add_gear_rows(screen, view, true);
    add_ware_rows(screen->app, view, "Supplies", shop->consumables, shop->consumable_count);
    add_ware_rows(screen->app, view, "Rings", shop->rings, shop->ring_count);
    add_gear_rows(screen, view, false);
    view_key(view, 'o', "outfit the party", ask_to_outfit);
    view_row_key(view, 's', "sell", ask_to_sell);
}

static void add_change(const struct screen *screen, struct pane *pane, int golem,
                       struct stats before, struct stats after)
{
    if (memcmp(&before, &after, sizeof before) != 0)
        part_stat_changes(
            pane_text(pane, STYLE_STRONG, "%s: ", workshop_golem(screen, golem)->name), before,
            after);
}

static void explain(struct screen *screen, const struct choice *row, struct view *view)
{
    const struct gear_offer *gear = find_gear(screen, row);
    const struct ware_offer *ware = find_ware(screen, row->id);
    struct pane *pane =
        view_pane(view, PLACE_RIGHT, spoken_name(gear ? gear->name : ware->name).text);
    pane_portrait(pane, row->label.look);
    pane_text(pane, STYLE_NORMAL, "%s", gear ? gear->description : ware->description);
    pane_line(pane);
    if (gear) {
        add_change(screen, pane, gear->golem, gear->before, gear->after);
        if (gear->worn > 0 && gear->worn < gear->level)
            pane_text(pane, STYLE_DIM, "%d gold, less %d for its old piece of level %d.",
                      gear->price, gear->resale, gear->worn);
        pane_line(pane);
        pane_text(pane, STYLE_DIM, "The stock goes up to your best golem's level, now %d.",
                  shop_of(screen)->level);
        return;
    }
    FOR_EACH (fitting_view, fitting, ware->fittings, ware->fitting_count)
        add_change(screen, pane, fitting->golem, fitting->before, fitting->after);
    pane_text(pane, STYLE_DIM, "In the bag: %d of at most %d. Sells for %d gold.", ware->held,
              ware->max_held, ware->resale);
    part_requirement_line(pane, ware->requires);
}

const struct screen_type workshop_shop_page = {
    .is_page = true,
    .state_size = sizeof(struct choice_of_item),
    .help = "Each golem is offered the best weapon and armor that your gold allows, and its old "
            "piece is traded in. Potions improve by themselves as your golems gain levels.",
    .describe = describe,
    .explain = explain,
    WITH_OFFERS,
};
