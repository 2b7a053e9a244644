/* The bot in the Workshop: between battles it spends its JP and gold as the planner advises. */
#pragma once

#include "client/bot/caller.h"
#include "common/planner/planner.h"

struct shopper {
    struct caller *caller;
    struct schemas *schemas;
    const struct content *content;
    struct golemist *golemist; /* its copy; NULL when that must be fetched */
    struct plan_step step;     /* that it has asked for */
    bool was_refused;          /* then it buys nothing more until after the next battle */
};

/* Makes the next request. False when its copy is up to date and there is nothing to buy. */
bool shopper_think(struct shopper *shopper);

/* Call it after each battle, which changes what the bot owns. */
void shopper_forget(struct shopper *shopper);

/* Whether the final boss is beaten. Ask only after `shopper_think` gave false. */
bool shopper_has_finished_campaign(const struct shopper *shopper);

void shopper_close(struct shopper *shopper);
