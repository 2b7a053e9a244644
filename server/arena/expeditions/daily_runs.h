/* The server's side of the daily run: which day it is, the golems that are lent, and the board. */
#pragma once

#include "server/arena/expeditions/expeditions.h"

int daily_runs_today(const struct expeditions *expeditions);

/* Makes a new party's expedition today's run. */
void daily_runs_begin(struct party *party);

/* For a run that has just set out: it is the scored one, if it is the player's first of its day. */
void daily_runs_note_start(struct party *party);

/* The rest is for this folder. */

/* The Golemist whose party a daily run plays. The party keeps it. */
struct golemist *daily_runs_lend(struct party *party, const struct content *content);

/* Puts a scored run on the board, as it stands. */
void daily_runs_record(const struct party *party, const struct content *content);
