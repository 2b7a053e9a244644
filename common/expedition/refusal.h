/* Why an expedition refuses a request. A refusal changes nothing. */
#pragma once

// clang-format off
#define EXPEDITION_REFUSALS(X) \
    X(NOT_ON_ONE, "not_on_expedition", "You are not on an expedition.") \
    X(ALREADY_ON_ONE, "already_on_expedition", "You are on an expedition already.") \
    X(UNKNOWN, "unknown_expedition", "No such party is open to you.") \
    X(PARTY_FULL, "party_full", "That party is full.") \
    X(HARDCORE, "hardcore_not_accepted", "That expedition is hardcore: a wipe kills your golems. Accept that to join.") \
    X(DEPTH_LOCKED, "depth_locked", "An expedition starts at the top of an area that you have reached.") \
    X(NOT_LEADER, "not_leader", "Only the party's leader can do that.") \
    X(NOT_NOW, "wrong_moment", "The party cannot do that just now.") \
    X(NO_WAY, "no_known_way", "The party knows no way there.") \
    X(NOT_A_CHOICE, "not_a_choice", "That is not one of the choices.") \
    X(NO_GOLEMS, "no_golems", "You have no golem that can go.") \
    X(NO_SUPPLY, "not_in_supplies", "You brought none of that. Supplies are packed at home.") \
    X(NO_USE, "no_use", "That would do no good here.") \
    X(AT_HOME, "at_home", "There is nothing to fight or find at home.") \
    X(NO_DUNGEON, "no_dungeon", "This server's content has no dungeon.") \
    X(ASCENSION_LOCKED, "ascension_locked", "Win a run at the ascension before that one first.")
// clang-format on

enum expedition_refusal {
    EXPEDITION_ACCEPTED,
#define X(name, word, sentence) EXPEDITION_REFUSED_##name,
    EXPEDITION_REFUSALS(X)
#undef X
};
