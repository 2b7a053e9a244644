/* The tests' own definitions. Changing one changes the golden battles. */
#include "tests/unit/battle/kit.h"

#define NAMED(word) .id = (word), .name = (word)
#define ROW(...)                                       \
    .matchups = (const struct matchup[]){__VA_ARGS__}, \
    .matchup_count = sizeof((struct matchup[]){__VA_ARGS__}) / sizeof(struct matchup)
#define EFFECTS(...)          \
    .effects = {__VA_ARGS__}, \
    .effect_count = sizeof((struct effect[]){__VA_ARGS__}) / sizeof(struct effect)
#define RANGE(least, most) .min_range = (least), .max_range = (most)
#define ELEMENT(name) (&kit_elements[KIT_##name])
#define STATUS(name) (&kit_statuses[KIT_##name])
#define TERRAIN(name) (&kit_terrains[KIT_##name])
#define REACTS(...) .reactions = &(const struct reaction){__VA_ARGS__}, .reaction_count = 1
#define ABILITY(name) (&kit_abilities[KIT_##name])

/* clang-format off */
#define DAMAGE {.kind = EFFECT_DAMAGE}

const struct element kit_elements[] = {
    {NAMED("fire"), ROW({ELEMENT(FIRE), 50}, {ELEMENT(ICE), 200})},
    {NAMED("ice"), ROW({ELEMENT(FIRE), 50}, {ELEMENT(ICE), 50}, {ELEMENT(WIND), 200})},
    {NAMED("wind"), ROW({ELEMENT(WIND), 50}, {ELEMENT(EARTH), 200})},
    {NAMED("earth"), ROW({ELEMENT(FIRE), 200}, {ELEMENT(WIND), 50}, {ELEMENT(EARTH), 50})},
};

const struct status kit_statuses[] = {
    {NAMED("poison"), .harmful = true, .turns = 3, .damage.percent = 10},
    {NAMED("burn"), .harmful = true, .turns = 2, .damage.flat = 4},
    {NAMED("sleep"), .harmful = true, .turns = 2, .skips_turn = true, .ends_when_hit = true},
    {NAMED("blind"), .harmful = true, .turns = 2, .miss_percent = 50},
    {NAMED("taunt"), .harmful = true, .turns = 2, .taunts = true},
    {NAMED("regen"), .turns = 3, .healing.percent = 10},
    {NAMED("might"), .turns = 2, .stat_percent.pa = 50, .stat_change.move = 1},
    {NAMED("slow"), .harmful = true, .turns = 2, .stat_percent.speed = -50},
    {NAMED("silence"), .harmful = true, .turns = 2, .silences = true},
    {NAMED("shield"), .turns = 2, .damage_taken_percent = -40},
    {NAMED("riposte"), .turns = 2, .counters = true, .evasion_percent = 20},
};

const struct terrain kit_terrains[] = {
    {NAMED("ground"), .glyph = "."},
    {NAMED("wall"), .glyph = "#", .blocks_movement = true, .blocks_sight = true},
    {NAMED("mud"), .glyph = "~", .rough = true},
    {NAMED("lava"), .glyph = "^", .damage.percent = 15,
     REACTS(ELEMENT(WIND), TERRAIN(LAVA), .runs = RUNS_ONWARD)},
    {NAMED("water"), .glyph = "=", .blocks_movement = true},
    {NAMED("chasm"), .glyph = ":", .blocks_movement = true, .swallows = true},
    {NAMED("reeds"), .glyph = "%",
     REACTS(ELEMENT(FIRE), TERRAIN(GROUND), RUNS_THROUGH_PATCH, .damage.percent = 30)},
    {NAMED("pool"), .glyph = "o",
     REACTS(ELEMENT(ICE), TERRAIN(WALL), RUNS_THROUGH_PATCH, .status = STATUS(SLEEP))},
};

const struct ability kit_abilities[] = {
    {NAMED("punch"), .power = 3, .hit = 100, RANGE(1, 1), EFFECTS(DAMAGE)},
    {NAMED("fireball"), .type = ABILITY_MAGICAL, .element = ELEMENT(FIRE), .mp_cost = 3,
     .power = 4, .hit = 90, RANGE(2, 4),
     EFFECTS({.kind = EFFECT_VISUAL, .name = "bolt"}, DAMAGE, {.kind = EFFECT_SOUND, .name = "boom"})},
    {NAMED("shard"), .type = ABILITY_MIXED, .element = ELEMENT(ICE), .mp_cost = 2, .power = 3,
     .hit = 100, RANGE(1, 3), EFFECTS(DAMAGE)},
    {NAMED("gust"), .type = ABILITY_MAGICAL, .element = ELEMENT(WIND), .mp_cost = 1, .power = 1,
     .hit = 100, RANGE(1, 1), EFFECTS(DAMAGE, {.kind = EFFECT_PUSH, .amount = 2})},
    {NAMED("heal"), .type = ABILITY_MAGICAL, .mp_cost = 2, .power = -5, .hit = 100, RANGE(0, 3),
     .aim = AIM_ALLY, EFFECTS(DAMAGE)},
    {NAMED("hook"), .mp_cost = 1, .hit = 100, RANGE(2, 5),
     EFFECTS({.kind = EFFECT_PULL, .amount = 5})},
    {NAMED("charge"), .mp_cost = 2, .power = 4, .hit = 100, RANGE(2, 5), .straight = true,
     EFFECTS({.kind = EFFECT_DASH, .amount = 5}, DAMAGE)},
    {NAMED("lullaby"), .mp_cost = 2, .hit = 100, RANGE(1, 4),
     EFFECTS({.kind = EFFECT_ADD_STATUS, .status = STATUS(SLEEP), .chance = 70})},
    {NAMED("jeer"), .mp_cost = 1, .hit = 100, RANGE(1, 4),
     EFFECTS({.kind = EFFECT_ADD_STATUS, .status = STATUS(TAUNT)})},
    {NAMED("venom"), .mp_cost = 1, .power = 1, .hit = 100, RANGE(1, 2),
     EFFECTS(DAMAGE, {.kind = EFFECT_ADD_STATUS, .status = STATUS(POISON)})},
    {NAMED("meteor"), .type = ABILITY_MAGICAL, .mp_cost = 4, .power = 8, .hit = 100, RANGE(1, 6),
     .aim = AIM_TILE, .area = AREA_BURST, .area_size = 1, .delayed = true, EFFECTS(DAMAGE)},
    {NAMED("call"), .mp_cost = 6, .hit = 100, .aim = AIM_SELF,
     EFFECTS({.kind = EFFECT_SUMMON, .sheet = &kit_imp, .amount = 2})},
    {NAMED("bolt"), .power = 5, .hit = 100, RANGE(1, 1), .aim = AIM_TILE, .affects = AFFECTS_ALL,
     .area = AREA_LINE, .area_size = 4, .stops_at_body = true, .delayed = true, EFFECTS(DAMAGE)},
    {NAMED("blast"), .power = 5, .hit = 100, .aim = AIM_SELF, .affects = AFFECTS_ALL,
     .area = AREA_BURST, .area_size = 1, EFFECTS(DAMAGE)},
};

const struct tactics kit_tactics = {.flank_percent = 50, .baton_percent = 100, .repeat_percent = 50,
                                    .head_start = 100, .stagger_status = STATUS(SLOW)};

const struct item kit_items[] = {
    {{NAMED("potion"), RANGE(0, 1), .aim = AIM_ALLY, EFFECTS({.kind = EFFECT_HP, .amount = 40})}},
    {{NAMED("ether"), RANGE(0, 1), .aim = AIM_ALLY, EFFECTS({.kind = EFFECT_MP, .percent = 50})}},
    {{NAMED("remedy"), RANGE(0, 1), .aim = AIM_ALLY, EFFECTS({.kind = EFFECT_CLEANSE})}},
    {{NAMED("revive"), RANGE(0, 2), .aim = AIM_FALLEN,
      EFFECTS({.kind = EFFECT_REVIVE, .percent = 25})}},
    {{NAMED("escape"), .aim = AIM_SELF, .affects = AFFECTS_ALLIES, .area = AREA_FIELD,
      EFFECTS({.kind = EFFECT_ESCAPE})}},
};

const struct tech kit_techs[] = {
    {.ability = {NAMED("steam"), .type = ABILITY_MAGICAL, .mp_cost = 4, .power = 7, .hit = 100,
                 RANGE(1, 4), EFFECTS(DAMAGE)},
     .reach = 3, .part_count = 2, .parts = {ABILITY(FIREBALL), ABILITY(SHARD)}},
    {.ability = {NAMED("tempest"), .type = ABILITY_MAGICAL, .mp_cost = 5, .power = 9, .hit = 100,
                 .aim = AIM_SELF, .area = AREA_FIELD, EFFECTS(DAMAGE)},
     .reach = 4, .part_count = 3, .parts = {ABILITY(FIREBALL), ABILITY(SHARD), ABILITY(GUST)}},
};

const struct unit_sheet kit_imp = {
    NAMED("imp"), .element = ELEMENT(ICE), .attack = ABILITY(PUNCH),
    .stats = {.hp = 20, .pa = 3, .speed = 8, .move = 3}};

const struct boss_phase kit_phases[] = {
    {.name = "molten", .hp_percent = 70, .element = ELEMENT(FIRE), .opening = ABILITY(CALL)},
    {.name = "frantic", .hp_percent = 35, .ability_count = 1,
     .abilities = (const struct ability *const[]){ABILITY(METEOR)}},
};

const struct battle_definitions kit_definitions = {
    .elements = kit_elements, .element_count = KIT_ELEMENTS,
    .statuses = kit_statuses, .status_count = KIT_STATUSES,
    .terrains = kit_terrains, .terrain_count = KIT_TERRAINS,
    .abilities = kit_abilities, .ability_count = KIT_ABILITIES,
    .items = kit_items, .item_count = KIT_ITEMS,
    .techs = kit_techs, .tech_count = KIT_TECHS,
    .sheets = &kit_imp, .sheet_count = 1};
/* clang-format on */
