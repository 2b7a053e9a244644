/* A party's fights, as battles of the arena. For this folder. */
#pragma once

#include "server/arena/expeditions/expeditions.h"

/* Starts the battle that the party has chosen, with the members who are present. */
void party_battles_start(struct party *party, const struct journey *journey);

/* At start-up, reads who is in the party's battle, if it has one. It blocks. */
void party_battles_resume(struct party *party);

/* The battle_observer of `expeditions`. */
void party_battles_on_opening(void *context, struct live_battle *live);
void party_battles_on_settling(void *context, const struct live_battle *live, int player,
                               struct account *account, struct json *reward);
void party_battles_on_finished(void *context, const struct live_battle *live);
enum company party_battles_company_of(void *context, const struct live_battle *live,
                                      int64_t account);
