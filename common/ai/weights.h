/* The temperament of `tactical`, in percent unless named otherwise. */
#pragma once

enum {
    /* Of a unit's presence, the part that only its fall removes. The rest wears away with its HP,
     * faster near the end, which is what focuses fire and healing on the badly hurt. */
    WEIGHT_ALIVE = 35,
    WEIGHT_PRESENCE = 100,
    WEIGHT_AREA = 135,     /* an area attack's output, beside the same on one target */
    WEIGHT_HEALING = 60,   /* healing as output, beside damage */
    WEIGHT_ONE_MORE = 90,  /* of a turn */
    WEIGHT_MP = 80,        /* a full pool, in turns */
    WEIGHT_ITEM = 35,      /* a piece of stock, in turns */
    WEIGHT_NEXT_TURN = 70, /* each later turn of a status, beside the one before */
    WEIGHT_TAUNT = 35,     /* of the taunted unit's turn */
    WEIGHT_COUNTER = 50,   /* the chance of a blow to answer, in a round */
    WEIGHT_DODGEABLE = 55, /* of marked damage to a unit that may yet step aside */
    WEIGHT_LINK = 80,      /* the chance that a link's tech comes off as planned */

    WEIGHT_CAUTION = 55,       /* of the harm that foes could do on a tile, in round 1 */
    WEIGHT_CAUTION_FADE = 3,   /* less with each round, so that nobody waits for ever */
    WEIGHT_SHARED_DANGER = 30, /* of a blow that an ally could take as well */
    WEIGHT_READY = 35,         /* of a turn, for ending within a move of a target */
    WEIGHT_STEP = 4,           /* of a turn, for each step still to walk */
    WEIGHT_STRAY = 3,          /* of a turn, for each step too far from the nearest ally */
    WEIGHT_HUDDLE = 5,         /* of a turn, for standing next to an ally */
};
