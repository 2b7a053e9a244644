/* Sorting a unit's actions into its menu. */
#include "client/screens/battle/commands.h"

#include "client/screens/battle/walks.h"
#include "common/rules/battle/movement.h"
#include "common/rules/battle/options.h"

enum command_row commands_row_of(enum action_kind action)
{
    static const enum command_row rows[ACTION_KIND_COUNT] = {
        [ACTION_ATTACK] = ROW_ATTACK, [ACTION_ABILITY] = ROW_MAGIC, [ACTION_ITEM] = ROW_ITEM,
        [ACTION_DEFEND] = ROW_DEFEND, [ACTION_FLEE] = ROW_FLEE,     [ACTION_LINK] = ROW_TECH,
        [ACTION_TECH] = ROW_TECH,     [ACTION_PASS] = ROW_PASS,
    };
    return rows[action];
}

bool commands_is_list(enum command_row row)
{
    return row == ROW_MAGIC || row == ROW_TECH || row == ROW_ITEM || row == ROW_PASS;
}

void commands_entries(const struct advice *advice, int unit, enum command_row row,
                      struct action_list *entries)
{
    advice_actions(advice, unit, entries);
    int kept = 0;
    for (int index = 0; index < entries->count; index++)
        if (commands_row_of(entries->items[index].action) == row)
            entries->items[kept++] = entries->items[index];
    entries->count = kept;
}

bool commands_has(const struct advice *advice, int unit, enum command_row row)
{
    if (battle_is_placing(advice->battle))
        return row == ROW_BEGIN || row == ROW_MOVE || row == ROW_END_TURN;
    if (row == ROW_PASS)
        return battle_can_pass(advice->battle, unit);
    if (row != ROW_TECH)
        return row != ROW_BEGIN;
    struct action_list entries;
    commands_entries(advice, unit, row, &entries);
    return entries.count > 1; /* more than Link alone */
}

size_t commands_index(const struct advice *advice, int unit, enum command_row row)
{
    size_t index = 0;
    for (enum command_row before = 0; before < row; before++)
        index += commands_has(advice, unit, before);
    return index;
}

struct label commands_entry_obstacle(const struct advice *advice,
                                     const struct battle_command *action)
{
    const struct ability *ability = battle_command_ability(advice->battle, action);
    enum battle_refusal refusal = advice_check(advice, action);
    if (refusal == BATTLE_REFUSED_NOT_ENOUGH_MP && ability) {
        return label_format("Not enough MP: it costs %d, and %d is left.", ability->mp_cost,
                            advice->battle->units[action->unit].mp);
    }
    if (refusal != BATTLE_ACCEPTED)
        return label_format("%s", battle_refusal_sentence(refusal));
    if (!ability)
        return (struct label){{0}};
    struct aims aims;
    aims_find(advice, action, &aims);
    if (aims.count > 0)
        return (struct label){{0}};
    if (ability->aim == AIM_FALLEN)
        return label_format("No fallen ally is in reach.");
    bool can_walk = advice->battle->units[action->unit].turn.move_left > 0;
    return label_format("No target is in range%s.", can_walk ? ", even after a walk" : "");
}

struct label commands_obstacle(const struct advice *advice, int unit, enum command_row row)
{
    const struct unit_turn *turn = &advice->battle->units[unit].turn;
    if (row == ROW_MOVE && tile_set_is_empty(battle_reach(advice->battle, unit))) {
        return label_format(turn->move_left > 0 ? "There is nowhere to go."
                                                : "No movement is left.");
    }
    if (row == ROW_BEGIN || row == ROW_MOVE || row == ROW_END_TURN)
        return (struct label){{0}};
    if (turn->actions_left == 0)
        return label_format("%s", battle_refusal_sentence(BATTLE_REFUSED_ALREADY_ACTED));
    struct action_list entries;
    commands_entries(advice, unit, row, &entries);
    if (entries.count == 0)
        return label_format(row == ROW_ITEM   ? "There are no items left."
                            : row == ROW_PASS ? "There is nobody to take it."
                                              : "It knows none yet.");
    return commands_is_list(row) ? (struct label){{0}}
                                 : commands_entry_obstacle(advice, &entries.items[0]);
}

/* The entry under a row that does the most good, and how much: INT32_MIN if none can be chosen. */
static int best_entry(const struct advice *advice, int unit, enum command_row row, size_t *best)
{
    struct action_list entries;
    commands_entries(advice, unit, row, &entries);
    int best_worth = INT32_MIN;
    *best = 0;
    for (int index = 0; index < entries.count; index++) {
        const struct battle_command *action = &entries.items[index];
        if (advice_check(advice, action) != BATTLE_ACCEPTED)
            continue;
        struct aims aims = {.count = 1};
        if (battle_command_ability(advice->battle, action))
            aims_find(advice, action, &aims);
        if (aims.count > 0 && aims.best_worth > best_worth) {
            best_worth = aims.best_worth;
            *best = (size_t)index;
        }
    }
    return best_worth;
}

size_t commands_likeliest_entry(const struct advice *advice, int unit, enum command_row row)
{
    size_t best = 0;
    best_entry(advice, unit, row, &best);
    return best;
}

static bool likeliest_is_a_blast(const struct advice *advice, int unit, enum command_row row)
{
    const struct battle *battle = advice->battle;
    size_t best = 0;
    if (tile_set_is_empty(battle->things) || best_entry(advice, unit, row, &best) <= 0)
        return false;
    struct action_list entries;
    commands_entries(advice, unit, row, &entries);
    struct aims aims;
    aims_find(advice, &entries.items[best], &aims);
    uint8_t struck = battle_unit_at(battle, aims.suggested[0]);
    return struck != BATTLE_NO_UNIT && unit_is_scenery(&battle->units[struck]);
}

bool commands_can_blast(const struct advice *advice, int unit)
{
    return likeliest_is_a_blast(advice, unit, ROW_ATTACK) ||
           likeliest_is_a_blast(advice, unit, ROW_MAGIC);
}

enum command_row commands_likeliest(const struct advice *advice, int unit)
{
    const struct battle_unit *self = &advice->battle->units[unit];
    bool can_move = !tile_set_is_empty(battle_reach(advice->battle, unit));
    size_t entry = 0;
    if (battle_is_placing(advice->battle))
        return ROW_BEGIN;
    if (self->turn.actions_left == 0)
        return can_move && stands_in_danger(advice->battle, unit) ? ROW_MOVE : ROW_END_TURN;
    if (best_entry(advice, unit, ROW_TECH, &entry) > 0)
        return ROW_TECH;
    if (commands_can_blast(advice, unit))
        return likeliest_is_a_blast(advice, unit, ROW_ATTACK) ? ROW_ATTACK : ROW_MAGIC;
    if (best_entry(advice, unit, ROW_ATTACK, &entry) >= 0)
        return ROW_ATTACK;
    if (best_entry(advice, unit, ROW_MAGIC, &entry) > WORTH_OF_STATUS)
        return ROW_MAGIC;
    /* Once it has walked, offering another walk would never end the turn. */
    return can_move && self->turn.move_left == self->stats.move ? ROW_MOVE : ROW_DEFEND;
}
