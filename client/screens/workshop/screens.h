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
void loadout_open(struct screen *below, const struct choice *row);
void gear_open(struct screen *below, const struct choice *row);
void manage_open(struct screen *below, const struct choice *row);

/* Parts of the Golems page that the screens above it repeat. */
void roster_add_pane(const struct screen *screen, struct view *view, int64_t golem);
void lessons_add_title(struct line *title, const struct job_offer *job);
void lessons_add_label(const struct screen *screen, struct line *line,
                       const struct lesson_offer *lesson);

/* A form's row was chosen in the Foundry. */
void forging_open(struct screen *below, const struct choice *row);

/* The Estate's screens, which keep offers of their own as pages do. */
extern const struct screen_type errands_screen;
extern const struct screen_type perks_screen;
extern const struct screen_type upgrades_screen;
extern const struct screen_type guilds_screen;
extern const struct screen_type hall_screen;

void hall_add_pane(const struct screen *screen, struct view *view, const struct ancestor *ancestor);

/* What stages and side quests share. The row plays it, and the pane tells its story. */
struct choice *stage_add_row(struct view *view, const struct stage_offer *offer, bool is_next);
struct pane *stage_add_story(const struct screen *screen, struct view *view,
                             const struct stage_offer *offer);

/* Moves the Campaign page's cursor to the next stage, if that has changed. */
void campaign_point_to_next(struct screen *screen);

/* Once, when the stock first arrives: moves the cursor past the gear that cannot be bought. */
void shop_point_to_first_buy(struct screen *screen);
