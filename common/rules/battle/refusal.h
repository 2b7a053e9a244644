/* Why a battle refuses a command. Checks run in the order owner, step, turn, rules. */
#pragma once

#define BATTLE_REFUSALS(X)                                                            \
    X(UNKNOWN_UNIT, "unknown_unit", "There is no such unit in this battle.")          \
    X(NOT_YOUR_UNIT, "not_your_unit", "That unit is not yours to command.")           \
    X(NOT_ALLOWED, "not_allowed", "That command is not yours to give.")               \
    X(STALE_STEP, "stale_step", "That order was meant for another moment.")           \
    X(BATTLE_OVER, "battle_over", "The battle is over.")                              \
    X(NOT_YOUR_TURN, "not_your_turn", "It is not that unit's turn.")                  \
    X(PAUSED, "paused", "The battle is paused.")                                      \
    X(PLACING, "placing", "Choose a starting tile first.")                            \
    X(OFF_MAP, "off_map", "That tile is not on the map.")                             \
    X(TILE_BLOCKED, "tile_blocked", "Nothing can stand there.")                       \
    X(TILE_OCCUPIED, "tile_occupied", "Someone is standing there.")                   \
    X(OUT_OF_RANGE, "out_of_range", "That is out of range.")                          \
    X(NO_SIGHT, "no_line_of_sight", "A wall is in the way.")                          \
    X(INVALID_TARGET, "invalid_target", "There is no fitting target there.")          \
    X(TAUNTED, "taunted", "Taunted: it must target the taunter.")                     \
    X(ALREADY_ACTED, "already_acted", "It has already acted this turn.")              \
    X(ABILITY_NOT_KNOWN, "ability_not_known", "It does not know that ability.")       \
    X(NOT_ENOUGH_MP, "not_enough_mp", "Not enough MP.")                               \
    X(SILENCED, "silenced", "Silenced: it cannot spend MP.")                          \
    X(ALREADY_MARKED, "already_marked", "Its marked attack has yet to land.")         \
    X(NO_ROOM, "no_room_to_summon", "There is no room for another ally.")             \
    X(OUT_OF_STOCK, "item_not_held", "You have none of that item.")                   \
    X(CANNOT_FLEE, "cannot_flee", "There is no running from this battle.")            \
    X(CANNOT_LINK, "cannot_link", "It shares no tech with a standing ally.")          \
    X(NO_PARTNER, "no_partner", "No linked ally in reach can join in that tech.")     \
    X(NO_BATON, "no_baton", "It has no One More to pass on.")                         \
    X(HAD_BATON, "had_baton", "That one cannot take the baton in this round.")        \
    X(NOTHING_TO_UNDO, "nothing_to_undo", "There is no move that can be taken back.") \
    X(NO_UNDOS_LEFT, "no_undos_left", "No more undos this turn.")                     \
    X(NOT_AN_ALLY, "not_an_ally", "A golem can be handed only to an ally or the AI.") \
    X(CANNOT_PAUSE, "cannot_pause", "This battle cannot be paused.")                  \
    X(NO_CHANGE, "no_change", "That is already so.")                                  \
    X(INVALID_COMMAND, "invalid_command", "That command makes no sense in this battle.")

enum battle_refusal {
    BATTLE_ACCEPTED,
#define X(name, word, sentence) BATTLE_REFUSED_##name,
    BATTLE_REFUSALS(X)
#undef X
};

/* The stable word for programs, and the sentence for people. */
const char *battle_refusal_word(enum battle_refusal refusal);
const char *battle_refusal_sentence(enum battle_refusal refusal);
