/* The Workshop's pages, and the export and import of a Golemist. */
#pragma once

#include "client/core/app.h"
#include "client/core/screen.h"

extern const struct screen_type workshop_campaign_page;
extern const struct screen_type workshop_golems_page;
extern const struct screen_type workshop_foundry_page;
extern const struct screen_type workshop_shop_page;
extern const struct screen_type workshop_estate_page;

/* The Estate page stays out of a newcomer's way until some of the long game has opened. */
bool workshop_estate_is_shown(const struct app *app);

/* Fetches the export on behalf of a screen, and has the platform keep it. */
void workshop_keep_spare_copy(struct screen *screen);

/* Titles a view with the player's name, gold and next stage. */
void workshop_heading(const struct app *app, struct view *view);

/* Offers to bring along a Golemist who has got further in another arena: one of the same name,
 * unless any will do. */
void workshop_offer_import(struct app *app, bool takes_any_name);

/* The builder of the ranked team. */
void workshop_open_team(struct app *app);

void workshop_open_export(struct app *app);
void workshop_open_import(struct app *app);
