/* What the player has found out about enemies' elements. In the campaign a new enemy's weakness
 * shows as `?` until it has been hit there, and nothing else on screen may give it away. */
#pragma once

#include "common/rules/battle/belief.h"
#include "common/rules/battle/event.h"

struct link;
struct preferences;
struct screen;

/* All zeroes knows everything. */
struct knowledge {
    struct preferences *preferences; /* where findings last from one battle to the next */
    struct link *link; /* by which a weakness is noted with the account too, or NULL */
    uint8_t side;      /* the player's */
};

/* Asks for the account's journal, which the screen keeps, and takes in the weaknesses that it has
 * found on any computer. */
void knowledge_fetch(struct screen *screen);

/* Notes the kinds of enemy in a battle, and those that they can summon, as met. */
void knowledge_meet(struct preferences *preferences, const struct battle *battle);
bool knowledge_has_met(const struct preferences *preferences, const char *enemy_id);

/* Whether the weakness of a kind of enemy, while it has that element (NULL: none), may be shown. */
bool knowledge_has_found(const struct preferences *preferences, const char *enemy_id,
                         const char *element_id);

/* Whether the unit's element, and so its weakness, may be shown. */
bool knowledge_knows_weakness(const struct knowledge *knowledge, const struct battle *battle,
                              int unit);

/* Whether it is known how the unit takes an attack of that element, which may be NULL. */
bool knowledge_knows_matchup(const struct knowledge *knowledge, const struct battle *battle,
                             int unit, const struct element *attack);

/* Learns from a hit of that element. */
void knowledge_learn(const struct knowledge *knowledge, const struct battle *battle,
                     const struct battle_event *hit, const struct element *attack);

/* Copies the battle, leaving no element to the units whose matchup with `attack` is unknown. */
void knowledge_believe(const struct knowledge *knowledge, const struct battle *battle,
                       const struct element *attack, struct belief *belief);
