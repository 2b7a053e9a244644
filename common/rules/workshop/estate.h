/* What a Golemist builds up over the long game: perks, upgrades, and standing with the guilds. */
#pragma once

#include "common/rules/workshop/golemist.h"
#include "common/rules/workshop/refusal.h"

bool feature_is_open(const struct catalogue *catalogue, const struct golemist *golemist,
                     enum feature_kind kind);

/* The sum over all the perks, upgrades and guild ranks that they have. */
struct benefits estate_benefits(const struct catalogue *catalogue, const struct golemist *golemist);

/* How many golems they can keep. */
int estate_berths(const struct catalogue *catalogue, const struct golemist *golemist);

/* What the next battle will cost in upkeep, if it pays enough; 0 until upkeep opens. */
int estate_upkeep(const struct catalogue *catalogue, const struct golemist *golemist);

/* What one golem's upkeep would be with that oil, or with NULL without any. */
int golem_upkeep(const struct catalogue *catalogue, const struct golemist *golemist,
                 const struct golem *golem, const struct oil *oil);

/* Whether a golem of theirs may be given the oil. "" is none, and always may. */
MUST_USE enum workshop_refusal oil_check(const struct catalogue *catalogue,
                                         const struct golemist *golemist, const char *id);
MUST_USE enum workshop_refusal golem_set_oil(const struct catalogue *catalogue,
                                             const struct golemist *golemist, struct golem *golem,
                                             const char *id);

/* The oil that is at work on the golem, or NULL. */
const struct oil *golem_oil(const struct catalogue *catalogue, const struct golemist *golemist,
                            const struct golem *golem);

/* One for each stage and side quest ever won, less the price of their perks. */
int perk_points_left(const struct catalogue *catalogue, const struct golemist *golemist);

bool boon_is_owned(const struct golemist *golemist, const struct boon *boon);
MUST_USE enum workshop_refusal boon_check(const struct catalogue *catalogue,
                                          const struct golemist *golemist, const struct boon *boon);
MUST_USE enum workshop_refusal boon_buy(const struct catalogue *catalogue,
                                        struct golemist *golemist, const struct boon *boon);

/* Gives up every perk, for gold, so that the points can be spent again. */
MUST_USE enum workshop_refusal perks_reset(const struct catalogue *catalogue,
                                           struct golemist *golemist);

/* How many of the guild's ranks their standing has reached. */
int guild_rank_of(const struct golemist *golemist, const struct guild *guild);

/* Adds standing, and gives the tag of each rank reached. */
void guild_add_standing(struct golemist *golemist, const struct guild *guild, int standing);
