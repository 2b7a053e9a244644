/* The temperament of `tactical`, in percent. The values were settled by playing variants against
 * each other. Stages are balanced against them, so run the balance checks after a change. */
#pragma once

enum {
    WEIGHT_PRESENCE = 150, /* a side's output, beside its HP */
    /* Of a unit's presence, the part that only its fall removes. The rest wears away with its HP,
     * faster near the end, which is what focuses fire and healing on the badly hurt. */
    WEIGHT_ALIVE = 35,
    WEIGHT_AREA = 110,      /* an area attack's output, beside the same on one target */
    WEIGHT_HEALING = 30,    /* healing as output, beside damage */
    WEIGHT_ONE_MORE = 130,  /* of a typical turn; a golem that has found a weakness does better */
    WEIGHT_MP = 120,        /* a full pool, in turns */
    WEIGHT_ITEM = 20,       /* a piece of stock, in turns */
    WEIGHT_NEXT_TURN = 50,  /* each later turn of a status, beside the one before */
    WEIGHT_TAUNT = 25,      /* of the taunted unit's turn */
    WEIGHT_COUNTER = 50,    /* the chance of a blow to answer, in a round */
    WEIGHT_DODGEABLE = 30,  /* of marked damage to a unit that may yet step aside */
    WEIGHT_FRIGHT = 30,     /* of a walking ward's HP, for the turn that a mark costs it */
    WEIGHT_MARKED = 70,     /* a marked attack's output, beside the same at once */
    WEIGHT_BUSY_TAKER = 75, /* of a baton, for an ally who has an action of its own to come */
    WEIGHT_LEADER = 300,    /* its worth, beside the same foe if it led nobody */
    WEIGHT_LINK = 65,       /* the chance that a link's tech comes off as planned */

    WEIGHT_AGGRESSION = 110,   /* harm to foes beside harm to allies, at the start */
    WEIGHT_IMPATIENCE = 8,     /* more with each round, so that healing and guarding cannot stall */
    WEIGHT_CAUTION = 75,       /* of the harm that foes could do on a tile, in round 1 */
    WEIGHT_CAUTION_FADE = 6,   /* less with each round, so that nobody waits for ever */
    WEIGHT_SHARED_DANGER = 40, /* of a blow that an ally could take as well */
    WEIGHT_READY = 40,         /* of a turn, for ending within a move of a target */
    WEIGHT_STEP = 4,           /* of a turn, for each step still to walk */
    WEIGHT_STRAY = 2,          /* of a turn, for each step too far from the nearest ally */
    WEIGHT_HUDDLE = 3,         /* of a turn, for standing next to an ally */

    WEIGHT_NEXT_MARKS = 35,    /* `master`: of the marks that are made in a rehearsal */
    WEIGHT_FIRST_THOUGHT = 30, /* `master`: of what `tactical` makes of a plan */
};

/* The same, in points: a side's HP is worth 10,000. */
enum {
    WEIGHT_WARD_POINTS = 16000,  /* a ward's HP */
    WEIGHT_JOLT_POINTS = 1500,   /* a stagger, apart from the mark that it breaks */
    WEIGHT_GOAL_POINTS = 2500,   /* standing where the objective wants a unit */
    WEIGHT_STRIDE_POINTS = 300,  /* each step towards there; more against a deadline */
    WEIGHT_BARRING_POINTS = 900, /* keeping a newcomer out for a round */
    WEIGHT_HELD_POINTS = 9000,   /* a round that is scored */
    WEIGHT_MEDAL_POINTS = 7000,  /* each feat towards a medal that `master` is after */
};
