/* Checks that a battle can start from a setup, and packs one into a single block. */
#include "common/rules/battle/setup.h"

#include <stdalign.h>
#include <stddef.h>
#include <string.h>

#include "common/rules/battle/invariants.h"

static const char *players_problem(const struct battle_setup *setup)
{
    if (setup->player_count < 0 || setup->player_count > BATTLE_MAX_PLAYERS)
        return "There are too many players.";
    int counts[BATTLE_SIDES] = {0};
    for (int i = 0; i < setup->player_count; i++) {
        const struct setup_player *player = &setup->players[i];
        if (!player->name || player->side >= BATTLE_SIDES)
            return "A player has no name or no side.";
        if (++counts[player->side] > BATTLE_MAX_SIDE_PLAYERS)
            return "A side has too many players.";
    }
    return NULL;
}

static bool carry_over_is_sound(const struct setup_unit *unit)
{
    if (unit->hp_missing < 0 || unit->mp_missing < 0 || unit->status_count < 0 ||
        unit->status_count > UNIT_MAX_STATUSES)
        return false;
    for (int i = 0; i < unit->status_count; i++) {
        const struct carried_status *carried = &unit->statuses[i];
        if (!carried->status || carried->turns < 1 || carried->turns > STATUS_MAX_TURNS)
            return false;
    }
    return true;
}

static const char *unit_problem(const struct battle_setup *setup, const struct setup_unit *unit)
{
    if (!setup_allows_on_side(setup, unit->owner, unit->side))
        return "A unit's owner is not on its side.";
    if (!sheet_is_sound(&unit->sheet) || (unsigned)unit->policy >= POLICY_COUNT)
        return "A unit lacks a name or an attack, or has a stat out of range.";
    if ((unsigned)unit->part >= UNIT_PART_COUNT || (unit->part == PART_WARD && unit->side != 0) ||
        (unit->part == PART_LEADER && unit->side != 1))
        return "Only side 0 has wards, and only side 1 leaders.";
    if (unit->arrives < 0 || unit->arrives > BATTLE_MAX_ROUNDS)
        return "A unit arrives in a round that is out of range.";
    if (!tile_set_has(setup->map.floor, unit->at))
        return "A unit starts off the floor.";
    return carry_over_is_sound(unit) ? NULL : "What a unit carries over is out of range.";
}

static const char *units_problem(const struct battle_setup *setup)
{
    int counts[BATTLE_SIDES] = {0};
    bool anyone_standing[BATTLE_SIDES] = {false};
    struct tile_set taken = {{0}};
    if (setup->unit_count > BATTLE_MAX_SETUP_UNITS)
        return "There are too many units.";
    for (int i = 0; i < setup->unit_count; i++) {
        const struct setup_unit *unit = &setup->units[i];
        const char *problem = unit_problem(setup, unit);
        if (problem)
            return problem;
        if (unit->arrives > 0)
            continue;
        bool fights = !unit->sheet.traits.thing && unit->part != PART_WARD;
        if (fights && ++counts[unit->side] > BATTLE_MAX_SIDE_UNITS)
            return "A side has too many units.";
        if (tile_set_has(taken, unit->at))
            return "Two units start on one tile.";
        tile_set_add(&taken, unit->at);
        anyone_standing[unit->side] |= fights && unit->hp_missing < unit->sheet.stats.hp;
    }
    return anyone_standing[0] && anyone_standing[1] ? NULL : "A side has nobody to fight.";
}

static const char *stock_problem(const struct battle_setup *setup)
{
    if (setup->stock_count < 0 || setup->stock_count > BATTLE_MAX_STOCK)
        return "There are too many stacks of items.";
    for (int i = 0; i < setup->stock_count; i++) {
        const struct setup_stock *stack = &setup->stock[i];
        if (!stack->item || !setup_allows_on_side(setup, stack->owner, stack->side))
            return "A stack of items has no item or no owner.";
    }
    return NULL;
}

static bool has_part(const struct battle_setup *setup, enum unit_part part, bool must_walk)
{
    for (int i = 0; i < setup->unit_count; i++)
        if (setup->units[i].part == part && !(must_walk && setup->units[i].sheet.traits.thing))
            return true;
    return false;
}

const char *objective_problem(const struct battle_setup *setup)
{
    const struct objective *objective = &setup->objective;
    enum objective_kind kind = objective->kind;
    if ((unsigned)kind >= OBJECTIVE_KIND_COUNT || objective->rounds < 0 ||
        objective->rounds > UINT8_MAX || setup->medal_count > BATTLE_MAX_MEDALS)
        return "The objective or its medals are out of range.";
    if ((kind == OBJECTIVE_SURVIVE || kind == OBJECTIVE_HOLD) && objective->rounds == 0)
        return "The objective needs a number of rounds.";
    if ((kind == OBJECTIVE_ESCORT || kind == OBJECTIVE_REACH || kind == OBJECTIVE_HOLD) &&
        tile_set_is_empty(tile_set_and(objective->tiles, setup->map.floor)))
        return "The objective needs tiles that can be stood on.";
    if (kind == OBJECTIVE_PROTECT && !has_part(setup, PART_WARD, false))
        return "The objective needs a ward.";
    if (kind == OBJECTIVE_ESCORT && !has_part(setup, PART_WARD, true))
        return "The objective needs a ward that walks.";
    return kind != OBJECTIVE_LEADER || has_part(setup, PART_LEADER, false)
               ? NULL
               : "The objective needs a leader.";
}

const char *battle_setup_problem(const struct battle_setup *setup)
{
    if (!setup->definitions || setup->map.terrain_count == 0)
        return "The definitions or the map are missing.";
    if ((unsigned)setup->pace >= PACE_COUNT || setup->first_side >= BATTLE_SIDES)
        return "The pace or the first side is unknown.";
    if (setup->round_limit < 1 || setup->round_limit > BATTLE_MAX_ROUNDS)
        return "The round limit is out of range.";
    const char *problem = players_problem(setup);
    if (!problem)
        problem = units_problem(setup);
    if (!problem)
        problem = objective_problem(setup);
    return problem ? problem : stock_problem(setup);
}

/* Packing runs twice: first with no block, to measure, and then to copy. */
struct packer {
    char *block;
    size_t used;
};

static void *pack(struct packer *packer, const void *data, size_t size, size_t alignment)
{
    size_t start = (packer->used + alignment - 1) / alignment * alignment;
    packer->used = start + size;
    return packer->block && size > 0 ? memcpy(packer->block + start, data, size) : NULL;
}

#define PACK_ARRAY(packer, array, count, type) \
    pack(packer, (const void *)(array), (size_t)(count) * sizeof(type), alignof(type))

static void pack_text(struct packer *packer, const char **text)
{
    if (*text)
        *text = PACK_ARRAY(packer, *text, strlen(*text) + 1, char);
}

static struct unit_sheet pack_sheet(struct packer *packer, struct unit_sheet sheet)
{
    pack_text(packer, &sheet.id);
    pack_text(packer, &sheet.name);
    pack_text(packer, &sheet.description);
    pack_text(packer, &sheet.job);
    pack_text(packer, &sheet.role);
    sheet.abilities = (const struct ability *const *)PACK_ARRAY(
        packer, sheet.abilities, sheet.ability_count, const struct ability *);
    sheet.knacks = (const struct knack *const *)PACK_ARRAY(packer, sheet.knacks, sheet.knack_count,
                                                           const struct knack *);
    return sheet;
}

/* The setup itself goes at the start of the block, so the packer begins past it. */
static struct battle_setup pack_parts(struct packer *packer, const struct battle_setup *setup)
{
    struct battle_setup copy = *setup;
    struct setup_unit *units = PACK_ARRAY(packer, copy.units, copy.unit_count, struct setup_unit);
    copy.units = units;
    copy.stock = PACK_ARRAY(packer, copy.stock, copy.stock_count, struct setup_stock);
    for (int i = 0; i < copy.unit_count; i++) {
        struct unit_sheet sheet = pack_sheet(packer, setup->units[i].sheet);
        if (units)
            units[i].sheet = sheet;
    }
    for (int i = 0; i < copy.player_count; i++)
        pack_text(packer, &copy.players[i].name);
    pack_text(packer, &copy.title);
    pack_text(packer, &copy.stage);
    pack_text(packer, &copy.area);
    return copy;
}

struct battle_setup *battle_setup_clone(const struct battle_setup *setup)
{
    struct packer measurer = {.used = sizeof *setup};
    pack_parts(&measurer, setup);
    struct battle_setup *clone = malloc(measurer.used);
    if (clone) {
        struct packer packer = {.block = (char *)clone, .used = sizeof *setup};
        *clone = pack_parts(&packer, setup);
    }
    return clone;
}
