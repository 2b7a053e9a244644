/* The steps from which every command is resolved. Each event is applied as it is made, so the next
 * step sees its outcome. Private to the battle rules. */
#pragma once

#include "common/rules/battle/dice.h"
#include "common/rules/battle/event.h"

enum {
    RESOLVER_MAX_DUE = 96 /* more knacks than this, at once, do not answer */
};

struct due_knack {
    uint8_t bearer;
    uint8_t index;   /* in its sheet */
    uint32_t others; /* a bit for each other unit of its moments */
};

struct resolver {
    struct battle *battle;
    struct dice dice;
    const struct event_sink *sink; /* or NULL */
    /* The knacks that have had a moment since the board was last still; see moments.h. */
    int due_count;
    int answered_count;
    struct due_knack due[RESOLVER_MAX_DUE];
};

void resolver_emit(struct resolver *resolver, const struct battle_event *event);

/* Emits an event that carries no more than a unit. */
void resolver_announce(struct resolver *resolver, enum event_type type, uint8_t unit);

/* Gives an open unit another action, unless it has had one or nobody is left to fight. */
void resolver_give_one_more(struct resolver *resolver, uint8_t id);

/* Whether a chance, in percent, comes off. With no luck, it does if it is at least even. */
bool resolver_chance(struct resolver *resolver, enum roll_kind kind, int percent);

/* These take an event with its unit, source, cause and amount, and fill in the rest. They return
 * the HP really lost or gained. A unit at 0 HP stands until the action is settled. */
int resolver_damage(struct resolver *resolver, struct battle_event event);
int resolver_heal(struct resolver *resolver, struct battle_event event);

/* Gives a status, unless the unit resists it. */
void resolver_add_status(struct resolver *resolver, uint8_t unit, uint8_t source,
                         const struct status *status, int turns);
void resolver_remove_status(struct resolver *resolver, uint8_t unit, const struct status *status,
                            enum event_cause cause);

/* Lets the terrain of a tile do its harm to a unit. `source` is who put it there, or nobody. */
void resolver_suffer_terrain(struct resolver *resolver, uint8_t unit, uint8_t source,
                             struct tile tile);

/* Moves a unit along a path that is not empty, through its hazards. */
void resolver_travel(struct resolver *resolver, uint8_t unit, uint8_t source,
                     enum motion_kind motion, const struct path *path, int cost);

/* Puts a unit on a free tile, with nothing in between. */
void resolver_jump(struct resolver *resolver, uint8_t unit, enum motion_kind motion,
                   struct tile to);
