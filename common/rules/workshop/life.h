/* A golem's life: its age, its end, and the core that it leaves in the hall. Time is counted in
 * battles fought, so a golem on the bench, or a player who is away, loses none. */
#pragma once

#include "common/rules/workshop/payment.h"
#include "common/rules/workshop/refusal.h"

/* The stage of life for the golem's age, or NULL in a game without ageing. */
const struct life_stage *golem_life_stage(const struct catalogue *catalogue,
                                          const struct golem *golem);

/* The fatigue from which a battle is overwork. */
int life_stamina(const struct catalogue *catalogue, const struct golemist *golemist);

/* The battles that it has left at best. */
int golem_life_left(const struct catalogue *catalogue, const struct golem *golem);

/* Whether its end has been announced. */
bool golem_is_ending(const struct catalogue *catalogue, const struct golem *golem);

/* Ages those who fought, and rests those at home. Until the campaign is finished, no golem comes
 * even to the announcement of its end. */
void life_pass_battle(const struct catalogue *catalogue, struct golemist *golemist,
                      const struct payment *payment, struct payment_report *report);

/* Ends the lives that have run out. `report` may be NULL. */
void life_end_spent(const struct catalogue *catalogue, struct golemist *golemist,
                    struct payment_report *report);

/* Takes a golem that is awake to the hall with its core, and its gear apart as scrapping does. If
 * it was the last, an heir of its form and name is forged from that core. */
void foundry_end_life(const struct catalogue *catalogue, struct golemist *golemist,
                      struct golem *golem);

/* Whether the golem is old, and so may retire or be restored. */
MUST_USE enum workshop_refusal life_check_old(const struct catalogue *catalogue,
                                              const struct golem *golem);

MUST_USE enum workshop_refusal life_retire(const struct catalogue *catalogue,
                                           struct golemist *golemist, struct golem *golem);

/* Buys an old golem more life. The price keeps doubling, so gold always has a use, and yet every
 * life ends. */
int life_restore_price(const struct catalogue *catalogue, const struct golem *golem);
MUST_USE enum workshop_refusal life_restore(const struct catalogue *catalogue,
                                            struct golemist *golemist, struct golem *golem);

/* The core that the golem would leave now, in hundredths of a point. */
struct stats golem_core(const struct catalogue *catalogue, const struct golemist *golemist,
                        const struct golem *golem);
