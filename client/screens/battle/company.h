/* The people around a battle: talking to them, pausing with them, joining them and following them.
 */
#pragma once

#include "client/screens/battle/state.h"

/* Where `t` speaks. */
struct chat_target company_chat_target(const struct screen *screen);

/* While a line is typed: from the room to the team or the spectators, or back. */
void company_switch_channel(struct screen *screen);

/* A spectator starts and stops listening to the others. */
void company_start_listening(struct screen *screen);
void company_stop_listening(struct screen *screen);

/* Adds a line of chat to the log, if it belongs there. */
void company_hear(struct screen *screen, const struct chat_view *said);

/* Tells of a request for a pause, and of its end. */
void company_note_pause_request(struct screen *screen, const struct battle_status_view *status);

/* Adds what a spectator can do: the rows, and the keys. */
void company_add_spectator_rows(const struct screen *screen, struct view *view);
void company_add_spectator_keys(const struct screen *screen, struct view *view);
