/* The enemies that the party has met, and its chances with them. */
#pragma once

#include "common/expedition/expedition.h"

/* A lair's pack, or one of the present area's. NULL if the content has none of that id. */
const struct pack *journey_find_pack(const struct journey *journey, const char *id, bool is_lair);

/* The pack of the expedition's encounter; or, if the content has lost it, one in its place. */
const struct pack *journey_pack_met(const struct journey *journey);

/* How many of a pack any party meets on this floor. They are its kinds, round and round. */
int journey_pack_size(const struct journey *journey, const struct pack *pack);

/* Fills in the enemies of the pack that was met, but not their tiles: first those whom any party
 * meets, and then those who come only against a large one. */
void journey_list_enemies(const struct journey *journey, struct fight *fight);

/* The encounter that a pack or a lair of the floor would be. */
struct encounter journey_encounter_with(const struct journey *journey, const struct thing *thing);

/* What sets the leader of an elite pack or a lair apart, or NULL. */
const struct knack *encounter_leaders_knack(const struct dungeon *dungeon,
                                            const struct encounter *encounter);

struct odds {
    int run_percent;
    int bribe_percent; /* 0 if it takes no bribes, or a member cannot pay */
    int bribe_gold;    /* from each member */
};

struct odds journey_odds(const struct journey *journey);

/* What to call a thing on the floor. The text is the content's, or a literal. */
const char *journey_name_thing(const struct journey *journey, const struct thing *thing);
