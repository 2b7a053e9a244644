/* The player's place in their room, and the ways into a room and on to its next battle. */
#pragma once

#include "client/core/app.h"
#include "client/core/screen.h"

/* Adds what is played: "Cinder Gate", "Versus: The Ring". */
void my_room_add_subject(const struct app *app, const struct terms *terms, struct line *line);

/* The same, with its place in a gauntlet: "The Toll Bridge · fight 1 of 3". */
void my_room_add_fight(const struct app *app, const struct terms *terms, struct line *line);

/* The player's own entry among the players of their room. In no room, it is all zeroes. */
const struct room_player_view *my_room_me(const struct app *app);

bool my_room_plays_campaign(const struct app *app);
bool my_room_is_host(const struct app *app);

/* Whether anyone else is in the player's room. */
bool my_room_has_company(const struct app *app);

/* Whether another person is ready while the player is not. */
bool my_room_waits_for_me(const struct app *app);

/* Calls a method that puts the player in a room, and shows the room. Takes `params`. */
void my_room_enter(struct app *app, const char *method, struct json *params);

/* Shows a campaign room for the stage (NULL for the next): the party's, or else a new one. */
void my_room_play_stage(struct app *app, const char *stage);

/* Adds the row that shows the bracket, unless the tournament is 0. */
void my_room_add_bracket_row(int64_t tournament, struct view *view);

void my_room_set_ready(struct screen *screen, bool ready);

/* Next stage: as below, but a player who is alone is left to read a story that is new to them. */
void my_room_play_next(struct app *app);

/* Retry or Rematch: shows the room, and says that the player is ready. */
void my_room_play_on(struct app *app);
