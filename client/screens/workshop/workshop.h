/* The Workshop's pages, and the export and import of a Golemist, for the table of routes. */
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

/* Call this when one of the pages has been opened. */
void workshop_page_opened(struct screen *page);

/* Call this whenever the mirror has received the Golemist. */
void workshop_golemist_changed(struct app *app);

/* Titles a view with the player's name, gold and next stage. */
void workshop_heading(const struct app *app, struct view *view);

/* Offers to bring along a Golemist who has got further in another arena. */
void workshop_arrived(struct app *app, const struct arrival *arrival);

void workshop_open_export(struct app *app);
void workshop_open_import(struct app *app);
