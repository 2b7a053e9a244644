/* What players, the AI and the server ask of a battle. */
#pragma once

#include "common/rules/battle/state.h"

enum command_type {
    /* Orders for an open `unit`, at its `step`, from its controller. An order from a player whom
     * the AI is covering for also brings that player back. */
    COMMAND_MOVE, /* to `target` */
    COMMAND_ACT,  /* `action`, with `ability`, `item` or `tech`, and `target`, as it needs */
    COMMAND_UNDO, /* takes back the walking that nothing has depended on yet */
    COMMAND_END_TURN,

    /* From a player, at any time. */
    COMMAND_HAND_OVER, /* `unit` to `recipient`: an ally or BATTLE_AI; its owner may take it back */
    /* Sets the player's own `presence`. A side surrenders once one of its players has, and all the
     * others have too or are absent; until then PRESENCE_PRESENT takes it back. */
    COMMAND_PRESENCE,
    COMMAND_PAUSE,
    COMMAND_RESUME, /* also from the server */

    /* From the server, whose `player` is BATTLE_AI. */
    COMMAND_ADVANCE, /* `ticks` of the active pace */
    COMMAND_TIMEOUT, /* the clock of an open `unit` ran out, at its `step` */
    COMMAND_FORFEIT, /* `side` loses; BATTLE_NO_SIDE calls the battle off as a draw */
    COMMAND_TYPE_COUNT
};
extern const char *const command_type_words[];

enum action_kind {
    ACTION_ATTACK,
    ACTION_ABILITY,
    ACTION_ITEM,
    ACTION_DEFEND,
    ACTION_FLEE,
    ACTION_LINK,
    ACTION_TECH,
    ACTION_PASS, /* its One More, to the ally on `target` */
    ACTION_KIND_COUNT
};
extern const char *const action_kind_words[];

/* Any values are safe to submit, and fields that the type does not use are ignored. For an id that
 * names no definition pass NULL, so that it is refused in its proper order. */
struct battle_command {
    enum command_type type;
    uint8_t player; /* who sends it: a player, or BATTLE_AI */
    int unit;
    uint32_t step;
    enum action_kind action;
    const struct ability *ability;
    const struct item *item;
    const struct tech *tech;
    struct tile target; /* ignored by what aims at its own user */
    uint8_t recipient;
    enum player_presence presence;
    int ticks;
    uint8_t side;
};

/* An order for a unit with the right `player` and `step`; the caller adds the rest. */
struct battle_command battle_order(const struct battle *battle, int unit, enum command_type type);

/* What an action performs: the Basic Attack, the ability, or the item's or tech's own. NULL for
 * Defend, Flee, Link and Pass. */
const struct ability *battle_command_ability(const struct battle *battle,
                                             const struct battle_command *command);
