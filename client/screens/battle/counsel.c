/* Turning the answer to `battle.hint` into a choice that is ready to confirm. */
#include "client/screens/battle/counsel.h"

#include <string.h>

#include "client/screens/battle/commands.h"
#include "client/screens/battle/turn.h"
#include "client/screens/viewpoint/names.h"
#include "common/base/spoken.h"
#include "common/codec/battle/commands.h"
#include "common/rules/battle/battle.h"

static struct battle_command read_order(const struct battle_screen *state, const struct json *order)
{
    const char *method = json_get_string(order, "method", "");
    enum command_type type = strcmp(method, "battle.move") == 0  ? COMMAND_MOVE
                             : strcmp(method, "battle.act") == 0 ? COMMAND_ACT
                                                                 : COMMAND_END_TURN;
    return order_decode(json_get(order, "params"), state->viewpoint.battle->setup, type,
                        state->viewpoint.player);
}

static struct label order_words(const struct battle_screen *state,
                                const struct battle_command *deed, struct tile from)
{
    const struct battle *battle = state->viewpoint.battle;
    if (deed->type != COMMAND_ACT)
        return label_format("end the turn");
    const struct ability *ability = battle_command_ability(battle, deed);
    uint8_t unit = battle_unit_at(battle, deed->target);
    struct label target = unit == BATTLE_NO_UNIT || unit == deed->unit
                              ? tile_name(deed->target)
                              : viewpoint_name(&state->viewpoint, unit);
    if (deed->action == ACTION_PASS)
        return label_format("pass to %s", target.text);
    if (deed->action == ACTION_LINK)
        return label_format("link, for an ally's tech");
    if (!ability)
        return label_format("%s", action_kind_words[deed->action]);
    return ability->aim == AIM_SELF || tile_equal(deed->target, from)
               ? label_format("use %s", spoken_name(ability->name).text)
               : label_format("use %s on %s", spoken_name(ability->name).text, target.text);
}

static void point_to_entry(struct screen *screen, const struct battle_command *deed)
{
    struct battle_screen *state = state_of(screen);
    struct advice advice = turn_advice(state);
    enum command_row row = deed->type == COMMAND_ACT ? commands_row_of(deed->action) : ROW_END_TURN;
    screen->cursor = commands_index(&advice, state->unit, row);
    if (!commands_is_list(row))
        return;
    turn_open_list(screen, row);
    struct action_list entries;
    commands_entries(&advice, state->unit, row, &entries);
    for (int index = 0; index < entries.count; index++) {
        const struct battle_command *entry = &entries.items[index];
        if (entry->action == deed->action &&
            battle_command_ability(advice.battle, entry) ==
                battle_command_ability(advice.battle, deed) &&
            (deed->action != ACTION_PASS || tile_equal(entry->target, deed->target)))
            screen->cursor = (size_t)index;
    }
}

static void point_to(struct screen *screen, const struct battle_command *deed, struct tile from)
{
    struct battle_screen *state = state_of(screen);
    const struct battle *battle = state->viewpoint.battle;
    const struct ability *ability =
        deed->type == COMMAND_ACT ? battle_command_ability(battle, deed) : NULL;
    turn_select(screen, deed->unit);
    if (!ability && !tile_equal(from, battle->units[deed->unit].at)) {
        turn_start_move(screen);
        state->cursor = from;
        return;
    }
    point_to_entry(screen, deed);
    struct battle_command action = *deed;
    action.step = state->unit_step;
    struct tile target = ability && ability->aim == AIM_SELF ? from : deed->target;
    if (ability && map_contains(&battle->map, target)) {
        turn_start_aim(screen, &action);
        aims_insist(&state->aims, from, target);
        state->cursor = target;
    }
}

static void on_counselled(struct screen *screen, const struct json *result)
{
    struct battle_screen *state = state_of(screen);
    const struct battle *battle = state->viewpoint.battle;
    const struct json *orders = json_get(result, "orders");
    struct battle_command first = read_order(state, json_first(orders));
    if (state->sending || battle_check(battle, &first) != BATTLE_ACCEPTED)
        return; /* the player has not waited for it */
    bool walks = first.type == COMMAND_MOVE;
    const struct json *second = json_next(json_first(orders));
    struct battle_command deed = second  ? read_order(state, second)
                                 : walks ? battle_order(battle, first.unit, COMMAND_END_TURN)
                                         : first;
    struct tile from = walks ? first.target : battle->units[first.unit].at;
    point_to(screen, &deed, from);
    state->counsel = label_format(
        "%s: %s%s%s%s. %s", viewpoint_name(&state->viewpoint, first.unit).text,
        walks ? "walk to " : "", walks ? tile_name(from).text : "", walks ? " and " : "",
        order_words(state, &deed, from).text, json_get_string(result, "text", ""));
}

static void ask(struct screen *screen, const struct choice *key)
{
    (void)key;
    const struct viewpoint *viewpoint = &state_of(screen)->viewpoint;
    struct json *params = battle_screen_params(state_of(screen));
    struct json *unknown = json_add_array(params, "unknown");
    for (int unit = 0; unit < viewpoint->battle->unit_count; unit++)
        if (!knowledge_knows_weakness(&viewpoint->knowledge, viewpoint->battle, unit))
            json_add_integer(unknown, NULL, unit);
    screen_call(screen, "battle.hint", params, on_counselled);
}

void counsel_add_key(const struct battle_screen *state, struct view *view)
{
    if (!terms_are_binding(&state->terms) && !battle_is_placing(state->viewpoint.battle))
        view_key(view, 'b', "best move", ask)->at_hand = true;
}
