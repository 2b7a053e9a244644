/*
 * What a battle does without being asked: AI turns, the active pace, turn clocks, covering for
 * those who dropped, and at last going to sleep. One timer serves them all, and each firing does
 * one step, so no battle keeps the loop from the others.
 *
 * Time passes for a battle only while one of its players is connected, unless it is binding. A
 * clock that stops keeps the time that it has used, and so does one that is stored and read back.
 */
#pragma once

#include "server/arena/battles/live.h"

enum {
    ABSENCE_GRACE_MS = 60000, /* for a player who drops; or one turn's time if that is longer */
    HARDCORE_WAIT_MS = 5 * 60 * 1000, /* that friends wait for each player, in all, in one battle */
    CLOCK_STORED_EVERY_MS = 5000,     /* so also the most that a crash gives back to a clock */
    IDLE_BATTLE_AWAKE_MS = 60000,
    FINISHED_BATTLE_AWAKE_MS = 2000,
};

/* Starts and stops the clocks, and sets the timer. Call it after any change. */
void driver_schedule(struct live_battle *live);

/* driver_schedule, after an accepted command. */
void driver_after_command(struct live_battle *live, const struct battle_command *command);

/* Gives the unit a whole turn's time from the next driver_schedule. */
void driver_reset_clock(struct live_battle *live, int unit);

/* Plays the ticks of the active pace that have passed, so that a command lands at its true time. */
void driver_catch_up(struct live_battle *live);

bool driver_clock_is_running(const struct live_battle *live);

/* How much longer a hardcore battle waits for the player, or -1 if it is not waiting for them. */
int64_t driver_wait_left_ms(const struct live_battle *live, int player);

/* The time left in the unit's turn, or -1 if no player is on the clock for it. */
int64_t driver_remaining_ms(const struct live_battle *live, int unit);
