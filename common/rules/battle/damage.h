/* The damage formula, and the chances. Resolving, forecasts and the AI all use these. */
#pragma once

#include "common/rules/battle/state.h"

/* Every term of one hit or heal, so that a player can check it. */
struct damage_working {
    enum ability_type type;
    int power; /* negative heals */
    int pa;
    int ma;
    int defense;
    int element_percent;
    int variance_percent;
    int bonus_percent; /* shields, knacks, a bonus against a status, and the next three */
    bool flanked;
    bool baton;
    bool repeated;
    int hit_percent; /* under 100 only with no luck, where the hit chance scales the damage */
    bool critical;
    bool guarded;
};

/* The HP taken or, for negative power, restored: exact, rounded down once, and at least 1. */
int damage_amount(const struct damage_working *working);

/* The terms of a damage effect before any roll: variance 100, and no critical. */
struct damage_working damage_prepare(const struct battle *battle, int user,
                                     const struct ability *ability, const struct effect *effect,
                                     int target);

/* The ability's hit chance in percent, after blindness and evasion. */
int battle_hit_chance(const struct battle *battle, int user, const struct ability *ability,
                      int target);

/* The HP that a toll comes to for that unit; 0 if the toll is not set. */
int toll_amount(struct toll toll, const struct battle_unit *unit);

/* The HP that the unit loses if it is shoved into a chasm. */
int plunge_amount(const struct battle_unit *unit);

/* Whether the target is a foe with a fighter of the user's side right behind it. */
bool battle_is_flanked(const struct battle *battle, int user, struct tile from, int target);

/* Whether that side may leave the field, and a unit's chance to, in percent. */
bool battle_allows_fleeing(const struct battle *battle, int side);
int battle_flee_chance(const struct battle *battle, int unit);
int flee_chance_by_speed(int speed, int fastest_foe);
