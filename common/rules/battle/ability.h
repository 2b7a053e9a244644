/* What a golem can do, as data: where it may aim, whom it catches, and its effects in order. */
#pragma once

#include <stdbool.h>

#include "common/rules/battle/limits.h"

struct element;
struct status;
struct terrain;
struct unit_sheet;

/* Each effect falls on the targets that were hit, unless it says otherwise or has `on_user`. */
enum effect_kind {
    /* The damage formula, `hits` times, with power `amount` (0: the ability's). Negative power
     * heals. Against a target with `status` it deals `percent` more. The user regains
     * `drain_percent` of the HP taken. */
    EFFECT_DAMAGE,
    /* Restores `amount` plus `percent` of full HP, with no formula. Negative is a price in HP,
     * which always leaves 1. */
    EFFECT_HP,
    /* Restores `amount` plus `percent` of full MP. Negative burns MP, and the user gains
     * `drain_percent` of it. */
    EFFECT_MP,
    /* `amount` tiles away from, or towards, the user; in a burst, square or cross, its centre. */
    EFFECT_PUSH,
    EFFECT_PULL,
    EFFECT_DASH,          /* the user runs up to `amount` tiles towards the aimed tile */
    EFFECT_RETREAT,       /* the user backs `amount` tiles away from it */
    EFFECT_LEAP,          /* the user lands on the aimed tile, or the nearest free one */
    EFFECT_SWAP,          /* the user and the unit on the aimed tile change places */
    EFFECT_ADD_STATUS,    /* `status`, for `amount` turns (0: its own), with `chance` */
    EFFECT_REMOVE_STATUS, /* `status` */
    EFFECT_CLEANSE,       /* removes every harmful status */
    EFFECT_DISPEL,        /* removes every helpful status */
    EFFECT_REVIVE,        /* the fallen allies in the area rise with `percent` of full HP */
    EFFECT_SUMMON,        /* `amount` (0: one) of `sheet`, on or nearest to the aimed tile */
    EFFECT_TERRAIN,       /* the area's floor becomes `terrain`; no wall rises under a unit */
    EFFECT_ESCAPE,        /* allies leave the field, where fleeing is allowed */
    EFFECT_VISUAL,        /* shows `name` */
    EFFECT_SOUND,         /* plays `name` */
    EFFECT_KIND_COUNT
};
extern const char *const effect_kind_words[];

/* Fields that a kind does not name stay zero. */
struct effect {
    enum effect_kind kind;
    bool on_user; /* for damage, HP, MP, status and escape effects */
    int amount;
    int percent;
    int hits;   /* 0 means 1 */
    int chance; /* percent; 0 means always */
    int drain_percent;
    const struct status *status;
    const struct unit_sheet *sheet;
    const struct terrain *terrain;
    const char *name;
};

enum ability_type {
    ABILITY_PHYSICAL,
    ABILITY_MAGICAL,
    ABILITY_MIXED,
    ABILITY_TYPE_COUNT
};
extern const char *const ability_type_words[];

/* What must be on the aimed tile. The user's own tile is in range only if `min_range` is 0. */
enum ability_aim {
    AIM_FOE, /* or free ground that reacts to its element */
    AIM_ALLY,
    AIM_UNIT,   /* of either side */
    AIM_SELF,   /* range is ignored */
    AIM_TILE,   /* any floor, taken or not */
    AIM_EMPTY,  /* floor with nobody standing on it */
    AIM_FALLEN, /* a fallen ally */
    AIM_COUNT
};
extern const char *const ability_aim_words[];

/* Who, of those standing in the area, is a target. AFFECTS_ALL spares the user. */
enum ability_affects {
    AFFECTS_FOES,
    AFFECTS_ALLIES,
    AFFECTS_ALL,
    AFFECTS_COUNT
};
extern const char *const ability_affects_words[];

enum area_shape {
    AREA_SINGLE, /* the aimed tile */
    AREA_BURST,  /* within `area_size` steps of it */
    AREA_SQUARE, /* within `area_size` of it, diagonals too */
    AREA_CROSS,  /* arms of `area_size` along its row and column */
    AREA_LINE,   /* `area_size` tiles from the user towards it, stopped by a wall; aims straight */
    AREA_CONE,   /* as a line, a tile wider on each side with every step */
    AREA_ROW,    /* it, and `area_size` tiles to each side, across the line from the user */
    AREA_FIELD,  /* everywhere */
    AREA_VIEW,   /* all that the user can see, within `area_size` steps of it */
    AREA_SHAPE_COUNT
};
extern const char *const area_shape_words[];

struct ability {
    const char *id;
    const char *name;
    const char *description;
    enum ability_type type;
    const struct element *element; /* NULL: physical */
    int mp_cost;
    int jp_cost; /* only carried: the Workshop prices and sells */
    int power;
    int hit; /* percent; allies are never missed */
    int min_range;
    int max_range;
    enum ability_aim aim;
    enum ability_affects affects;
    enum area_shape area;
    int area_size;
    bool straight;      /* aims only along the user's row or column */
    bool ignores_sight; /* lobbed over walls */
    bool stops_at_body; /* a line ends at the first unit on it */
    /* Marks its area, and lands at the start of the user's first turn after every foe has had
     * one. The mark moves with a user who is shoved. For a unit's own abilities: attacks, items and
     * techs are never delayed. */
    bool delayed;
    int effect_count;
    struct effect effects[ABILITY_MAX_EFFECTS];
};

/* A consumable is an ability that costs a piece of stock. Its id and name are the ability's. */
struct item {
    struct ability ability;
};

/* A team attack. The performer knows one part, and a linked ally within `reach` steps knows each
 * of the others. Each pays `ability.mp_cost`, and it strikes with the best PA and MA among them. */
struct tech {
    struct ability ability;
    int reach;
    int part_count; /* 2 or 3 */
    const struct ability *parts[TECH_MAX_PARTS];
};

/* The first effect of that kind, or NULL. */
const struct effect *ability_find_effect(const struct ability *ability, enum effect_kind kind);

/* The power of a damage effect: its own, or else the ability's. */
static inline int effect_power(const struct ability *ability, const struct effect *effect)
{
    return effect->amount != 0 ? effect->amount : ability->power;
}
