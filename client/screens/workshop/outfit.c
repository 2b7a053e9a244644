/* Buying all the party's gear upgrades with one key. */
#include "client/core/dialog.h"
#include "client/screens/workshop/screens.h"
#include "common/rules/workshop/catalogue.h"

struct basket {
    const struct json *offers[GOLEMIST_MAX_PARTY * GEAR_SLOT_COUNT];
    size_t count;
    int cost;
};

/* The party's upgrades, in the shop's order, leaving out those for which no gold is left. */
static struct basket fill_basket(const struct screen *screen)
{
    struct basket basket = {0};
    int gold = member_number(workshop_offers(screen), "gold");
    JSON_EACH (offer, json_get(workshop_offers(screen), "gear")) {
        int cost = member_number(offer, "cost");
        if (basket.count < COUNT_OF(basket.offers) && cost <= gold - basket.cost &&
            json_type(json_get(offer, "refusal")) == JSON_NULL &&
            workshop_is_in_party(screen, json_get_integer(offer, "golem", 0))) {
            basket.offers[basket.count++] = offer;
            basket.cost += cost;
        }
    }
    return basket;
}

static void on_outfitted(struct screen *screen, const struct json *result)
{
    app_notice(screen->app, STYLE_GOOD, "The party is outfitted, and %d gold is left.",
               member_number(result, "gold"));
}

static void buy_basket(struct screen *screen)
{
    struct basket basket = fill_basket(screen);
    for (size_t i = 0; i < basket.count; i++)
        screen_call_keyed(screen, "shop.buy", shop_order(basket.offers[i]),
                          i + 1 == basket.count ? on_outfitted : NULL);
    mirror_refresh_golemist(app_mirror(screen->app));
}

void outfit_ask(struct screen *screen, const struct choice *key)
{
    (void)key;
    struct basket basket = fill_basket(screen);
    if (basket.count == 0) {
        app_notice(screen->app, STYLE_WARNING, "There is no upgrade that you can buy now.");
        return;
    }
    struct buffer pieces = {0};
    for (size_t i = 0; i < basket.count; i++) {
        const struct json *offer = basket.offers[i];
        buffer_format(&pieces, "\n  %s for %s", member_text(offer, "name"),
                      workshop_golem_name(screen, json_get_integer(offer, "golem", 0)));
    }
    dialog_confirm(screen, "Buy them", buy_basket, "For %d gold:%s", basket.cost,
                   buffer_text(&pieces));
    buffer_free(&pieces);
}
