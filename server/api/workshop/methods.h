/* The Workshop's methods: golemist.*, party.*, campaign.*, foundry.*, golem.*, loadout.*, team.*,
 * practice.* and shop.*. */
#pragma once

#include <stdbool.h>

struct accounts;
struct expeditions;
struct gate;
struct schemas;

struct workshop_services {
    struct accounts *accounts;
    struct expeditions *expeditions; /* for the dungeon's part of an export, and the rooms */
    const struct schemas *schemas;
    bool allow_imports;
};

/* Copies `services`. What they point to must outlive the gate. */
void workshop_methods_add(struct gate *gate, const struct workshop_services *services);
