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
