/* Lists of finished battles: the arena's latest, and the pieces that a profile shares. */
#pragma once

#include "client/screens/arena/listing.h"

/* A choice's action. */
void replay_list_open(struct screen *screen, const struct choice *choice);

/* The rest is for any screen whose state begins with a listing of `struct replay_summary`. */

/* Asks for its first page, or with `more` its next. `name` and `only_starred` narrow the list. */
void replays_fetch(struct screen *screen, bool more, const char *name, bool only_starred);

/* Adds a row for each, whose label `begin_label` starts, and the key that stars them. */
void replays_add_rows(struct screen *screen, struct view *view,
                      void (*begin_label)(const struct screen *screen,
                                          const struct replay_summary *battle, struct line *label));

/* Adds "Won +12". */
void replays_add_outcome(struct line *line, const struct replay_summary *battle,
                         const struct replay_player_view *player);

void replays_explain(struct screen *screen, const struct choice *row, struct view *view);
void replays_destroy(struct screen *screen);
