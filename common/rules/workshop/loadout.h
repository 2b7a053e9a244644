/* What a golem takes into battle, out of all that it knows: the abilities of its job and of one
 * other, a shape of weapon, and a skill in each slot. Changing it is free, and unlearns nothing. */
#pragma once

#include "common/rules/workshop/golemist.h"
#include "common/rules/workshop/refusal.h"

/* The job that was chosen; or else the one that adds the most, by the JP price of the abilities
 * that the golem knows. NULL if none adds any. */
const struct job *golem_second_job(const struct catalogue *catalogue, const struct golem *golem);

/* NULL: its job's own. */
const struct weapon *golem_weapon(const struct catalogue *catalogue, const struct golem *golem);

/* The Basic Attack of a golem that is awake. */
const struct ability *golem_attack(const struct catalogue *catalogue, const struct golem *golem);

/* Whether the golem has this part at all. Only some stages of life have an extra skill. */
bool golem_has_part(const struct catalogue *catalogue, const struct golem *golem,
                    enum loadout_part part);

/* The skill that is at work in a part from LOADOUT_REACTION on, or NULL. */
const struct skill *golem_skill(const struct catalogue *catalogue, const struct golem *golem,
                                enum loadout_part part);

/* Writes the abilities that it takes into battle, and returns how many. They are those that either
 * job teaches or has in its ledger, and an heir's heirloom. */
int golem_carried_abilities(const struct catalogue *catalogue, const struct golem *golem,
                            const struct ability *abilities[GOLEM_MAX_LESSONS]);

/* Whether the golem could have `id` in that part. "" empties it. */
MUST_USE enum workshop_refusal loadout_check(const struct catalogue *catalogue,
                                             const struct golemist *golemist,
                                             const struct golem *golem, enum loadout_part part,
                                             const char *id);

/* Changes the job and the whole loadout, or nothing. What stays as it was is not checked again. */
MUST_USE enum workshop_refusal loadout_set(const struct catalogue *catalogue,
                                           const struct golemist *golemist, struct golem *golem,
                                           const char *job_id, const struct loadout *loadout);

/* Puts a skill that was just learned to work, if its slot is empty. */
void loadout_offer_skill(const struct catalogue *catalogue, struct golem *golem,
                         const struct skill *skill);

/* Saved loadouts go by their names, which come in already normalised. Saving replaces a namesake.
 */
MUST_USE enum workshop_refusal loadout_save(struct golem *golem, const char *name);
MUST_USE enum workshop_refusal loadout_use(const struct catalogue *catalogue,
                                           const struct golemist *golemist, struct golem *golem,
                                           const char *name);
MUST_USE enum workshop_refusal loadout_delete(struct golem *golem, const char *name);
