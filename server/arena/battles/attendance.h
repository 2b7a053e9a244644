/* Who is there: players who arrive, drop, stay away or leave, and what that does to their battle.
 */
#pragma once

#include "server/arena/battles/live.h"

/* Whether the entrant is a person who has left the battle for good. Only before its end. */
bool attendance_has_left(const struct live_battle *live, int player);

/* Whether they have left, or have offered to surrender a ranked match. That offer is final and
 * counts as their loss, since it would otherwise be a way to have the AI win for them. */
bool attendance_has_given_up(const struct live_battle *live, int player);

/* The connection of a player who is still in the battle, or NULL. */
struct session *attendance_seat(const struct live_battle *live, int player);

bool attendance_is_anyone_seated(const struct live_battle *live);

/* For a battle that has just begun or woken: greets the players who are connected. */
void attendance_open(struct live_battle *live);

/* A player has logged in: takes their golems back from the AI, and sends them the battle. */
void attendance_arrive(struct live_battle *live, int player);

/* A player has dropped or left. */
void attendance_changed(struct live_battle *live);

/* Sends `battle.status` to all who follow. */
void attendance_publish(struct live_battle *live);

/* Lets the AI cover for a player. */
void attendance_cover(struct live_battle *live, int player);

/* The rules end a battle once every player has surrendered or is absent. In hardcore that would let
 * one player give up another's golems. So before anyone can go absent, those who have offered to
 * surrender are put on auto-battle, and no offer is taken while another player is absent. */
void attendance_withdraw_surrenders(struct live_battle *live);
bool attendance_allows_surrender(const struct live_battle *live, int player);

/* Ends the AI's cover, if the player has it and is connected. */
void attendance_bring_back(struct live_battle *live, int player);

/* Ends the battle if a side has nobody left, or in a binding match nobody present. */
void attendance_judge(struct live_battle *live);

/* Notifies the connected players on one side, and nobody else. Frees `params`. */
void attendance_tell_side(const struct live_battle *live, int side, const char *method,
                          struct json *params);

/* Lets go of the players' accounts. */
void attendance_release(struct live_battle *live);
