/* Definitions that belong to the tests, so that balancing the game moves no test. */
#pragma once

#include "common/rules/battle/setup.h"

enum {
    KIT_FIRE,
    KIT_ICE,
    KIT_WIND,
    KIT_EARTH,
    KIT_ELEMENTS
};
enum {
    KIT_POISON,
    KIT_BURN,
    KIT_SLEEP,
    KIT_BLIND,
    KIT_TAUNT,
    KIT_REGEN,
    KIT_MIGHT,
    KIT_SLOW,
    KIT_SILENCE,
    KIT_SHIELD,
    KIT_RIPOSTE,
    KIT_STATUSES
};
enum {
    KIT_GROUND,
    KIT_WALL,
    KIT_MUD,
    KIT_LAVA,
    KIT_WATER,
    KIT_CHASM,
    KIT_REEDS,
    KIT_POOL,
    KIT_TERRAINS
};
enum {
    KIT_PUNCH,
    KIT_FIREBALL,
    KIT_SHARD,
    KIT_GUST,
    KIT_HEAL,
    KIT_HOOK,
    KIT_CHARGE,
    KIT_LULLABY,
    KIT_JEER,
    KIT_VENOM,
    KIT_METEOR,
    KIT_CALL,
    KIT_BOLT,
    KIT_BLAST,
    KIT_ABILITIES
};
enum {
    KIT_POTION,
    KIT_ETHER,
    KIT_REMEDY,
    KIT_REVIVE,
    KIT_ESCAPE,
    KIT_ITEMS
};
enum {
    KIT_STEAM,
    KIT_TEMPEST,
    KIT_TECHS
};

extern const struct element kit_elements[KIT_ELEMENTS];
extern const struct status kit_statuses[KIT_STATUSES];
extern const struct terrain kit_terrains[KIT_TERRAINS];
extern const struct ability kit_abilities[KIT_ABILITIES];
extern const struct item kit_items[KIT_ITEMS];
extern const struct tech kit_techs[KIT_TECHS];
extern const struct tactics kit_tactics;
extern const struct unit_sheet kit_imp;
extern const struct boss_phase kit_phases[2];
extern const struct battle_definitions kit_definitions;
