/* How the Workshop's screens open each other. */
#pragma once

#include "client/screens/workshop/page.h"

enum {
    ROSTER_PERCENT = 30,          /* of the width, for the list of golems */
    TYPED_GOLEM_NAME_BYTES = 256, /* the protocol's limit; the server has the last word */
};

/* What a job teaches the golem. */
void lessons_open(struct screen *below, int64_t golem, const char *job);

/* Each is the action of a row whose number is a golem. */
void job_tree_open(struct screen *below, const struct choice *row);
void gear_open(struct screen *below, const struct choice *row);
void manage_open(struct screen *below, const struct choice *row);

/* Parts of the Golems page that the screens above it repeat. `job` is an entry of golem.options. */
void roster_add_pane(const struct screen *screen, struct view *view, int64_t golem);
void lessons_add_title(struct line *title, const struct json *job);
void lessons_add_label(const struct screen *screen, struct line *line, const struct json *lesson);

/* A ring's row was chosen in the shop: asks who will wear it. */
void fitting_open(struct screen *below, const char *ring);

/* The shop's key that buys all the party's upgrades. */
void outfit_ask(struct screen *screen, const struct choice *key);

/* The parameters of `shop.buy` that take an offer. */
MUST_USE struct json *shop_order(const struct json *offer);

/* Tells the player of a purchase. */
void shop_on_bought(struct screen *screen, const struct json *result);

/* A form's row was chosen in the Foundry. */
void forging_open(struct screen *below, const struct choice *row);

/* The Estate's screens, which keep offers of their own as pages do. */
extern const struct screen_type errands_screen;
extern const struct screen_type perks_screen;
extern const struct screen_type upgrades_screen;
extern const struct screen_type guilds_screen;
extern const struct screen_type hall_screen;

/* `ancestor` is an entry of hall.list. */
bool hall_has_core(const struct json *ancestor);
void hall_add_pane(const struct screen *screen, struct view *view, const struct json *ancestor);

/* What stages and side quests share. `progress` is the protocol's `stage_progress`, and `stage` is
 * from the content. The row plays it, and the pane tells its story. */
struct choice *stage_add_row(struct view *view, const struct json *progress, bool is_next);
struct pane *stage_add_story(const struct screen *screen, struct view *view,
                             const struct json *progress, const struct json *stage);

/* The Campaign page's row of the next stage. */
size_t campaign_next_row(const struct screen *page);

/* Fetches the export, and keeps it on this computer. */
void export_keep_latest(struct app *app);
