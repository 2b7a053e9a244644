/* The room: who is here and ready, the golems that they bring, and the options of the battle. */
#pragma once

#include "client/core/screen.h"

extern const struct screen_type room_screen;

/* Shows the player's room, above the open page. */
struct screen *room_open(struct app *app);

/* The parts of its screen. */

/* In room_options.c: adds a row for each option, and says what an option's row means. */
void room_add_options(struct screen *screen, struct view *view, const struct room_view *room);
void room_explain_option(const struct choice *row, struct view *view);

/* In room_players.c: adds the panes of who is here, and the rows that change who is. */
void room_add_players(const struct app *app, struct view *view, const struct room_view *room);
void room_add_seating(const struct app *app, struct view *view, const struct room_view *room);

/* In room_golems.c: a choice's action, which opens the choice of golems to bring. */
void room_choose_golems(struct screen *screen, const struct choice *choice);

/* In room_relics.c: adds the row that opens the choice of a gauntlet's relic, if one is on offer;
 * and the pane of those that the player holds, if there are any. */
void room_add_relic_row(const struct app *app, struct view *view);
void room_add_relics(const struct app *app, struct view *view);
