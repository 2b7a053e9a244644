/* The Workshop's arithmetic, as docs/workshop.md and docs/modding.md state it. */
#pragma once

#include "common/rules/workshop/catalogue.h"

/* The XP that takes a golem from `level` to the next: floor(100 x (level + 1)^1.5). */
int xp_to_next_level(int level);

/* Each fielded golem's share of the fallen enemies' XP; 0 when none was fielded. */
int xp_share(int fallen_xp, int golems_fielded);

int job_level_of(int jp_earned);

/* A share of an amount, rounded down, that stops at the largest int. */
int share_of(int amount, int percent);

/* A sum that stops at `most`. */
int add_up_to(int value, int gain, int most);

/* The whole points that a growth, in hundredths a level, comes to. */
int growth_over(int hundredths, int levels);

/* What an ability costs by the formula, whatever its `jp_cost` says. */
int ability_jp_price(const struct ability *ability);

/* The price of level gear; 0 for level 0. */
int gear_price(const struct gear *gear, int level);

/* What the shop pays for something that it sells at `price`. */
int resale_price(int price);
