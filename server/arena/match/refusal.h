/* Why the arena refuses a request. What the rules of battle refuse is in their own list. */
#pragma once

#define ARENA_REFUSALS(X)                                                                  \
    X(NOT_IN_ROOM, "not_in_room", "You are not in a room.")                                \
    X(UNKNOWN_ROOM, "unknown_room", "There is no such room.")                              \
    X(ROOM_FULL, "room_full", "The room is full.")                                         \
    X(SIDE_FULL, "side_full", "That side has no free seat.")                               \
    X(ROOM_FIXED, "room_fixed",                                                            \
      "The players and options of a ranked or tournament match are fixed.")                \
    X(NOT_HOST, "not_host", "Only the room's host can do that.")                           \
    X(NOT_A_MEMBER, "not_a_member", "Nobody of that name is in the room.")                 \
    X(IN_BATTLE, "in_battle", "You are in a battle. Finish it, or leave its room first.")  \
    X(BATTLE_IN_PROGRESS, "battle_in_progress", "The room's battle is still going on.")    \
    X(WRONG_MODE, "wrong_mode", "That does not apply to this mode of play.")               \
    X(UNKNOWN_STAGE, "unknown_stage", "There is no such stage.")                           \
    X(STAGE_LOCKED, "stage_locked", "Nobody in the room has reached that stage.")          \
    X(UNKNOWN_MAP, "unknown_map", "There is no such map.")                                 \
    X(UNKNOWN_GOLEM, "unknown_golem", "You have no such golem.")                           \
    X(PLAYER_OFFLINE, "player_offline", "Nobody of that name is online.")                  \
    X(UNKNOWN_PLAYER, "unknown_player", "There is no such player.")                        \
    X(NOT_YOURSELF, "not_yourself", "Name a player other than yourself.")                  \
    X(IN_MATCH, "in_match",                                                                \
      "They are in a ranked or tournament match, and nothing reaches them until it ends.") \
    X(NO_SPARE_GOLEM, "no_spare_golem",                                                    \
      "Nobody can spare that golem. You play in the next battle.")                         \
    X(NOT_LET_IN, "not_let_in",                                                            \
      "They did not invite you. Ask them in the chat, or play in the next battle.")        \
    X(ALREADY_FOUGHT, "already_fought",                                                    \
      "You have left this battle for good. You play in the next.")                         \
    X(NOT_A_CHOICE, "not_a_choice", "That is not one of the choices.")                     \
    X(UNKNOWN_BATTLE, "unknown_battle", "There is no such battle.")                        \
    X(NOT_IN_BATTLE, "not_in_battle", "You are not fighting in that battle.")              \
    X(BATTLE_NOT_OVER, "battle_not_over", "That battle is not over yet.")                  \
    X(SINCE_TOO_LATE, "since_too_late", "The battle has not got that far.")

enum arena_refusal {
    ARENA_ACCEPTED,
#define X(name, word, sentence) ARENA_REFUSED_##name,
    ARENA_REFUSALS(X)
#undef X
};

/* The stable word for programs, and the sentence for people, of anything but ARENA_ACCEPTED. */
const char *arena_refusal_word(enum arena_refusal refusal);
const char *arena_refusal_sentence(enum arena_refusal refusal);
