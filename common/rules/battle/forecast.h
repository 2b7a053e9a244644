/* The odds before. A forecast resolves the action on copies of the battle with loaded dice, so it
 * cannot drift from the rules. It costs three resolutions: an AI that weighs many plans should use
 * `damage_prepare`, or `battle_play` with `dice_typical`. */
#pragma once

#include "common/rules/battle/event.h"

/* What an action does to one unit, if it hits. */
enum harm {
    HARM_CRASH,
    HARM_GROUND,
    HARM_KNACK,
    HARM_EFFECT, /* any other, of the action itself */
    HARM_COUNT
};

struct unit_forecast {
    uint8_t unit;
    int hit;      /* percent */
    int critical; /* percent */
    /* Damage by the formula, all hits together; 0 if there is none. */
    int min;
    int max;
    int critical_max;
    int hits;
    int other_damage;     /* collisions, hazards, knacks and prices in HP */
    unsigned other_harms; /* what deals it: a bit for each `enum harm` */
    int heal_min;         /* HP gained, by healing or revival */
    int heal_max;
    int mp_change;
    bool has_working;
    struct damage_working working; /* of the first hit or heal, at variance 100 */
    struct tile ends_at;
    const struct status *status; /* the first that it may gain, or NULL */
    int status_chance;
    bool may_counter;
    bool plunges;
    bool is_jolted;
    bool staggers;
    bool loses_mark;
    bool mark_moves;
    uint32_t mark_victims; /* if it moves: a bit for each unit that it would then catch */
};

struct forecast {
    bool one_more;                 /* a hit would earn another action */
    int flee_chance;               /* for Flee */
    struct tile_set reacting;      /* the ground that would react */
    const struct terrain *becomes; /* what the first of that would be */
    struct tile_set foe_marks;     /* where the foes' marks would then lie */
    /* Those whom it would touch, the unit on the aimed tile first and otherwise its user last. For
     * a delayed ability, as if it landed now. */
    int unit_count;
    struct unit_forecast units[BATTLE_MAX_UNITS];
};

/* Forecasts a COMMAND_ACT as if its unit stood on `from`: its own tile, or a free one. The action
 * must name what it uses, but need not be legal now. */
void battle_forecast(const struct battle *battle, const struct battle_command *command,
                     struct tile from, struct forecast *forecast);

/* The first entry that takes damage by the formula, or NULL. */
const struct unit_forecast *forecast_main_damage(const struct forecast *forecast);

/* The battle just after the unit has gone to `from` and taken the action, with the worst dice that
 * hit, and before its turn closes. Any other command than COMMAND_ACT only goes there. */
void battle_foresee(const struct battle *battle, const struct battle_command *command,
                    struct tile from, struct battle *after);
