/* Asking the rules, or the server's list of options. */
#include "client/screens/battle/advice.h"

#include <string.h>

#include "common/codec/battle/commands.h"
#include "common/rules/battle/battle.h"
#include "common/rules/battle/movement.h"
#include "common/rules/battle/options.h"
#include "common/rules/battle/targeting.h"

/* Whether one of the server's options is that command, whatever its target; and if so the target.
 */
static bool option_matches(const struct advice *advice, const struct json *option,
                           const struct battle_command *command, struct tile *target)
{
    if (strcmp(json_get_string(option, "method", ""), order_method(command)) != 0)
        return false;
    struct battle_command listed = order_decode(json_get(option, "params"), advice->battle->setup,
                                                command->type, command->player);
    *target = listed.target;
    if (command->type != COMMAND_ACT)
        return listed.unit == command->unit;
    if (listed.unit != command->unit || listed.action != command->action)
        return false;
    const struct ability *ability = battle_command_ability(advice->battle, command);
    if (ability && ability->aim == AIM_SELF)
        *target = advice->battle->units[command->unit].at;
    return battle_command_ability(advice->battle, &listed) == ability;
}

static struct tile_set listed_targets(const struct advice *advice,
                                      const struct battle_command *command)
{
    struct tile_set targets = {{0}};
    struct tile target;
    JSON_EACH (option, advice->options)
        if (option_matches(advice, option, command, &target) &&
            map_contains(&advice->battle->map, target))
            tile_set_add(&targets, target);
    return targets;
}

static void collect_action(void *context, const struct battle_command *command)
{
    struct action_list *list = context;
    if (list->count < ACTIONS_MAX)
        list->items[list->count++] = *command;
}

void advice_actions(const struct advice *advice, int unit, struct action_list *list)
{
    list->count = 0;
    battle_actions(advice->battle, unit, (struct command_visitor){collect_action, list});
}

struct tile_set advice_reach(const struct advice *advice, int unit)
{
    struct battle_command move = battle_order(advice->battle, unit, COMMAND_MOVE);
    return advice->foreign ? listed_targets(advice, &move) : battle_reach(advice->battle, unit);
}

enum battle_refusal advice_check(const struct advice *advice, const struct battle_command *command)
{
    enum battle_refusal refusal = command->type == COMMAND_ACT
                                      ? battle_check_action(advice->battle, command)
                                      : battle_check(advice->battle, command);
    if (!advice->foreign)
        return refusal;
    struct tile target;
    JSON_EACH (option, advice->options)
        if (option_matches(advice, option, command, &target))
            return BATTLE_ACCEPTED;
    /* The list gives no reasons, so these rules' one is the best guess. */
    return refusal != BATTLE_ACCEPTED ? refusal : BATTLE_REFUSED_OUT_OF_RANGE;
}

struct tile_set advice_targets(const struct advice *advice, const struct battle_command *action)
{
    const struct battle *battle = advice->battle;
    if (advice->foreign)
        return listed_targets(advice, action);
    return battle_targets(battle, action->unit, battle->units[action->unit].at,
                          battle_command_ability(battle, action));
}

static int read_amount(const struct json *object, const char *key)
{
    int amount = json_get_int(object, key, 0);
    return amount >= 0 && amount <= BATTLE_MAX_AMOUNT ? amount : 0;
}

/* Takes the figures and leaves the working, which belongs to a formula that may have changed. */
static void read_forecast(const struct battle *battle, const struct json *json,
                          struct forecast *forecast)
{
    forecast->one_more = json_get_boolean(json, "one_more", false);
    forecast->flee_chance = read_amount(json, "flee_chance");
    JSON_EACH (entry, json_get(json, "units")) {
        int unit = json_get_int(entry, "unit", -1);
        if (unit >= 0 && unit < battle->unit_count && forecast->unit_count < BATTLE_MAX_UNITS) {
            forecast->units[forecast->unit_count++] = (struct unit_forecast){
                .unit = (uint8_t)unit,
                .hit = read_amount(entry, "hit"),
                .critical = read_amount(entry, "critical"),
                .min = read_amount(entry, "min"),
                .max = read_amount(entry, "max"),
                .other_damage = read_amount(entry, "other_damage"),
                .heal_min = read_amount(entry, "heal_min"),
                .heal_max = read_amount(entry, "heal_max"),
                .ends_at = battle->units[unit].at,
            };
        }
    }
}

void advice_forecast(const struct advice *advice, const struct battle_command *action,
                     struct tile from, struct forecast *forecast)
{
    const struct ability *ability = battle_command_ability(advice->battle, action);
    if (!advice->foreign) {
        struct belief belief;
        lore_believe(advice->lore, advice->battle, ability ? ability->element : NULL, &belief);
        battle_forecast(&belief.battle, action, from, forecast);
        return;
    }
    *forecast = (struct forecast){0};
    struct tile target;
    JSON_EACH (option, advice->options) {
        if (option_matches(advice, option, action, &target) &&
            (!ability || tile_equal(target, action->target))) {
            read_forecast(advice->battle, json_get(option, "forecast"), forecast);
            return;
        }
    }
}
