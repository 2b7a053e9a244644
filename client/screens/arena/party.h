/* The player's place in their room, and the ways into a room and on to its next battle. */
#pragma once

#include "client/core/app.h"
#include "client/core/screen.h"

/* These read a room as room.get or room.list gives it. */
bool party_is_campaign(const struct json *room);
bool party_is_fixed(const struct json *room); /* a match that the server made */

/* Adds what the room plays: "Cinder Gate", "Versus: The Ring". */
void party_add_subject(const struct app *app, const struct json *room, struct line *line);

/* The player's own entry among the players of their room, or NULL. */
const struct json *party_me(const struct app *app);

bool party_is_host(const struct app *app);

/* Whether anyone else is in the player's room. */
bool party_has_company(const struct app *app);

/* Whether another person is ready while the player is not. */
bool party_waits_for_me(const struct app *app);

/* Calls a method that puts the player in a room, and shows the room. Takes `params`. */
void party_enter(struct app *app, const char *method, struct json *params);

/* Shows a campaign room for the stage (NULL for the next): the party's, or else a new one. */
void party_play_stage(struct app *app, const char *stage);

/* Adds the row that shows the bracket, if a room or a match belongs to a tournament. */
void party_add_bracket_row(const struct json *room, struct view *view);

void party_set_ready(struct screen *screen, bool ready);

/* Next stage, Retry or Rematch: shows the room, and says that the player is ready. */
void party_play_on(struct app *app);
