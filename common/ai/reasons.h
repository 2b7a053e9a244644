/* Why a plan is a good one, in words for a player who has asked for a hint. */
#pragma once

#include "common/ai/plan.h"

struct reason {
    const char *word; /* stable, for programs */
    const char *sentence;
};

/* The most telling thing that comes of the plan, which must be legal. */
struct reason reason_for(const struct battle *battle, const struct turn_plan *plan);

/* Whether it sets off a barrel whose blast hurts no foe, or hurts an ally, and does not win. */
bool plan_misuses_blast(const struct battle *battle, const struct turn_plan *plan);
