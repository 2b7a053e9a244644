/* Why the Workshop refuses a change. A refusal changes nothing. */
#pragma once

#define WORKSHOP_REFUSALS(X)                                                                  \
    X(UNKNOWN_GOLEM, "unknown_golem", "You have no such golem.")                              \
    X(UNKNOWN_FORM, "unknown_form", "There is no such form.")                                 \
    X(UNKNOWN_JOB, "unknown_job", "There is no such job.")                                    \
    X(UNKNOWN_ITEM, "unknown_item", "There is no such item.")                                 \
    X(NOT_TAUGHT, "not_taught", "That job does not teach it.")                                \
    X(MISSING_TAG, "missing_tag", "That is not unlocked yet.")                                \
    X(GOLEM_ASLEEP, "golem_asleep", "That golem sleeps: this arena lacks its form.")          \
    X(ALREADY_KNOWN, "already_known", "The golem has learned that already.")                  \
    X(NOT_ENOUGH_JP, "not_enough_jp", "Not enough JP in that job.")                           \
    X(NOT_ENOUGH_GOLD, "not_enough_gold", "Not enough gold.")                                 \
    X(GOLEM_FULL, "golem_full", "The golem can learn no more.")                               \
    X(WORKSHOP_FULL, "workshop_full", "Every berth is taken. Scrap a golem first.")           \
    X(LAST_GOLEM, "last_golem", "You cannot scrap your last golem.")                          \
    X(PARTY_SIZE, "party_size", "That is too many or too few for a party.")                   \
    X(REPEATED_GOLEM, "repeated_golem", "A golem can be in the party only once.")             \
    X(NOT_IN_STOCK, "not_in_stock", "The shop does not stock that.")                          \
    X(NOT_AN_UPGRADE, "not_an_upgrade", "The golem's own gear is as good.")                   \
    X(BAG_FULL, "bag_full", "You cannot carry more of that.")                                 \
    X(NOT_HELD, "item_not_held", "You do not have that.")                                     \
    X(NOT_FOR_SALE, "not_for_sale", "The shop will not buy that.")                            \
    X(ALREADY_WORN, "already_worn", "The golem wears such a ring already.")                   \
    X(NOT_OPEN, "not_open_yet", "That part of the game has not opened yet.")                  \
    X(UNKNOWN_PERK, "unknown_perk", "There is no such perk.")                                 \
    X(UNKNOWN_UPGRADE, "unknown_upgrade", "There is no such upgrade.")                        \
    X(UNKNOWN_ERRAND, "unknown_errand", "There is no such errand.")                           \
    X(UNKNOWN_CORE, "unknown_core", "No such core waits in the hall.")                        \
    X(NOT_IN_CORE, "not_in_core", "The core does not remember that ability.")                 \
    X(ALREADY_OWNED, "already_owned", "You have that already.")                               \
    X(NOT_ENOUGH_POINTS, "not_enough_points", "Not enough perk points.")                      \
    X(NO_PERKS, "no_perks", "You have no perks to give up.")                                  \
    X(NOT_ENOUGH_SPIRIT, "not_enough_spirit", "Those golems cost more spirit than your cap.") \
    X(IN_PARTY, "in_party", "Only a golem on the bench can go on an errand.")                 \
    X(ON_ERRAND, "on_errand", "That golem is away on an errand. Call it home first.")         \
    X(NO_ERRAND_PLACE, "no_errand_place", "As many golems are away as can be.")               \
    X(TOO_YOUNG, "too_young", "That is only for an old golem.")                               \
    X(UNKNOWN_SKILL, "unknown_skill", "There is no such skill.")                              \
    X(UNKNOWN_WEAPON, "unknown_weapon", "There is no such shape of weapon.")                  \
    X(UNKNOWN_OIL, "unknown_oil", "There is no such oil.")                                    \
    X(UNKNOWN_LOADOUT, "unknown_loadout", "The golem has saved no loadout of that name.")     \
    X(WRONG_SLOT, "wrong_slot", "That skill goes in another slot.")                           \
    X(NOT_LEARNED, "not_learned", "The golem has not learned that.")                          \
    X(LOADOUTS_FULL, "loadouts_full", "The golem can save no more loadouts. Delete one first.")

enum workshop_refusal {
    WORKSHOP_ACCEPTED,
#define X(name, word, sentence) WORKSHOP_REFUSED_##name,
    WORKSHOP_REFUSALS(X)
#undef X
};

extern const char *const workshop_refusal_words[]; /* by value, ending with NULL */

/* The stable word for programs, and the sentence for people. */
const char *workshop_refusal_word(enum workshop_refusal refusal);
const char *workshop_refusal_sentence(enum workshop_refusal refusal);
