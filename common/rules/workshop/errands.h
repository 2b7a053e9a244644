/* Errands and training: a golem on the bench earns a share of what the others' battles pay. It goes
 * round after round until it is called home, or its fee cannot be paid. */
#pragma once

#include "common/rules/workshop/payment.h"
#include "common/rules/workshop/refusal.h"

/* The errand that the golem is away on; NULL at home, and while the content lacks the errand. */
const struct errand *golem_errand(const struct catalogue *catalogue, const struct golem *golem);

/* Uses up one battle of the golem's keepsake. */
void golem_wear_keepsake(struct golem *golem);

/* How many golems may be away at once, and how many are. */
int errand_places(const struct catalogue *catalogue, const struct golemist *golemist);
int errand_places_taken(const struct catalogue *catalogue, const struct golemist *golemist);

int errand_fee(const struct errand *errand, const struct golem *golem);

MUST_USE enum workshop_refusal errand_check(const struct catalogue *catalogue,
                                            const struct golemist *golemist,
                                            const struct golem *golem, const struct errand *errand);
MUST_USE enum workshop_refusal errand_start(const struct catalogue *catalogue,
                                            struct golemist *golemist, struct golem *golem,
                                            const struct errand *errand);

/* Calls the golem home. What the unfinished round had gathered is lost, and so is its fee. */
void errand_stop(struct golem *golem);

/* The knack that the golem has brought home and not used up, or NULL. */
const struct knack *golem_keepsake(const struct catalogue *catalogue, const struct golem *golem);

/* Moves every errand on by the battle that was just paid. */
void errands_pass_battle(const struct catalogue *catalogue, struct golemist *golemist,
                         const struct payment *payment, struct payment_report *report);
