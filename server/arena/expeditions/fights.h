/* A party's fights, as battles of the arena. For this folder. */
#pragma once

#include "server/arena/expeditions/expeditions.h"

/* Starts the battle that the party has chosen, with the members who are present. */
void fights_start(struct party *party, const struct trek *trek);

/* At start-up, reads who is in the party's battle, if it has one. It blocks. */
void fights_resume(struct party *party);

/* The battle_observer of `expeditions`. */
void fights_on_opening(void *context, struct live_battle *live);
void fights_on_settling(void *context, const struct live_battle *live, int player,
                        struct account *account, struct json *reward);
void fights_on_finished(void *context, const struct live_battle *live);
