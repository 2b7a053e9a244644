/* Building the rows of a turn. */
#include "client/screens/battle/rows.h"

#include "client/core/dialog.h"
#include "client/screens/battle/commands.h"
#include "client/screens/battle/odds.h"
#include "client/screens/battle/turn.h"
#include "client/screens/battle/walks.h"
#include "client/screens/glossary/glossary.h"
#include "client/screens/glossary/illustrations.h"
#include "common/base/spoken.h"

static const struct {
    const char *label;
    const char *placing_label;
    char key;
    const char *verb;
    const char *look;
} command_rows[ROW_COUNT] = {
    [ROW_BEGIN] = {NULL, "Begin", 'b', "begin", "icon:attack"},
    [ROW_MOVE] = {"Move", "Choose a tile", 'm', "move", "icon:move"},
    [ROW_ATTACK] = {"Attack", NULL, 'a', "aim", "icon:attack"},
    [ROW_MAGIC] = {"Ability", NULL, 's', "open", "icon:magic"},
    [ROW_TECH] = {"Tech", NULL, 'c', "open", "icon:tech"},
    [ROW_ITEM] = {"Item", NULL, 'i', "open", "icon:item"},
    [ROW_DEFEND] = {"Defend", NULL, 'd', "defend", "icon:defend"},
    [ROW_FLEE] = {"Flee", NULL, 'f', "flee", "icon:flee"},
    [ROW_END_TURN] = {"End turn", "Keep this tile", 'e', "end", "icon:end"},
    [ROW_PASS] = {"Pass", NULL, 'w', "open", "icon:pass"},
};

bool rows_action(const struct battle_screen *state, const struct choice *row,
                 struct battle_command *action)
{
    struct advice advice = turn_advice(state);
    struct action_list entries;
    int64_t index = 0;
    if (state->step == STEP_LIST) {
        commands_entries(&advice, state->unit, state->command, &entries);
        index = row->number;
    } else if (row->number == ROW_ATTACK || row->number == ROW_DEFEND || row->number == ROW_FLEE) {
        commands_entries(&advice, state->unit, (enum command_row)row->number, &entries);
    } else {
        return false;
    }
    if (index >= entries.count)
        return false;
    *action = entries.items[index];
    return true;
}

/* The order was put by when the question was asked, so a turn that has moved on refuses it. */
static void flee(struct screen *screen)
{
    turn_send(screen, &state_of(screen)->follow_up);
}

static void choose_action(struct screen *screen, const struct choice *row)
{
    struct battle_screen *state = state_of(screen);
    struct battle_command action;
    if (state->sending || !rows_action(state, row, &action))
        return;
    if (battle_command_ability(state->viewpoint.battle, &action)) {
        turn_start_aim(screen, &action);
    } else if (action.action == ACTION_FLEE) {
        state->follow_up = action;
        dialog_confirm(screen, "Flee", flee, "If %s gets away, it is out of this battle for good.",
                       viewpoint_name(&state->viewpoint, state->unit).text);
    } else {
        turn_send(screen, &action);
    }
}

static void choose_command(struct screen *screen, const struct choice *row)
{
    enum command_row command = (enum command_row)row->number;
    if (command == ROW_BEGIN)
        turn_accept_places(screen);
    else if (command == ROW_MOVE)
        turn_start_move(screen);
    else if (command == ROW_END_TURN)
        turn_end(screen);
    else if (commands_is_list(command))
        turn_open_list(screen, command);
    else
        choose_action(screen, row);
}

static void choose_tile(struct screen *screen, const struct choice *row)
{
    turn_confirm_tile(screen, tile_of_number(state_of(screen), row->number));
}

static void disable_if(struct choice *row, struct label obstacle)
{
    if (obstacle.text[0])
        choice_disable(row, "%s", obstacle.text);
}

static void add_commands(const struct battle_screen *state, const struct advice *advice,
                         struct view *view)
{
    for (enum command_row command = 0; command < ROW_COUNT; command++) {
        if (commands_has(advice, state->unit, command)) {
            struct choice *row =
                view_row(view, choose_command, "%s",
                         battle_is_placing(advice->battle) ? command_rows[command].placing_label
                                                           : command_rows[command].label);
            row->number = command;
            if (!battle_is_placing(advice->battle))
                choice_set_id(row, command_rows[command].look);
            row->key = (unsigned char)command_rows[command].key;
            choice_set_verb(row, command_rows[command].verb);
            line_set_look(&row->label, command_rows[command].look);
            disable_if(row, commands_obstacle(advice, state->unit, command));
        }
    }
}

static void label_entry(const struct battle *battle, const struct battle_command *action,
                        enum wording wording, struct line *label)
{
    const struct ability *ability = battle_command_ability(battle, action);
    if (action->action == ACTION_PASS) {
        line_text(label, STYLE_ALLY, "To %s",
                  unit_own_name(battle, battle_unit_at(battle, action->target)).text);
        return;
    }
    if (!ability) {
        line_text(label, STYLE_NORMAL, "Link");
        return;
    }
    line_text(label, glossary_ability_style(ability), "%s", spoken_name(ability->name).text);
    int stack = action->item ? battle_find_stock(battle, action->unit, action->item) : -1;
    if (stack >= 0 || (wording == WORDING_BRIEF && ability->mp_cost > 0)) {
        line_last_cell(label);
        line_text(label, stack >= 0 ? STYLE_DIM : STYLE_MP, stack >= 0 ? "×%d" : "%d MP",
                  stack >= 0 ? battle->stock[stack] : ability->mp_cost);
    }
    if (wording == WORDING_FULL) {
        line_text(label, STYLE_NORMAL, ": ");
        glossary_ability(label, ability);
        line_text(label, STYLE_NORMAL, ". %s", ability->description ? ability->description : "");
    }
}

static void add_entries(const struct app *app, const struct battle_screen *state,
                        const struct advice *advice, enum wording wording, struct view *view)
{
    struct action_list entries;
    commands_entries(advice, state->unit, state->command, &entries);
    for (int index = 0; index < entries.count; index++) {
        const struct battle_command *action = &entries.items[index];
        struct choice *row = view_row(view, choose_action, "%s", "");
        row->number = index;
        label_entry(advice->battle, action, wording, &row->label);
        const struct ability *ability = battle_command_ability(advice->battle, action);
        line_set_look(&row->label, action->item ? item_look(app, ability->id).text
                                   : ability    ? ability_look(app, ability).text
                                                : command_rows[state->command].look);
        choice_set_verb(row, ability ? "aim" : action_kind_words[action->action]);
        disable_if(row, commands_entry_obstacle(advice, action));
    }
}

static void add_walks(const struct battle_screen *state, const struct advice *advice,
                      enum wording wording, struct view *view)
{
    const struct viewpoint *viewpoint = &state->viewpoint;
    struct walk walks[WALKS_SUGGESTED_MAX];
    int count = walks_suggest(advice, state->unit, walks);
    for (int index = 0; index < count; index++) {
        struct tile tile = walks[index].tile;
        uint8_t towards = walks[index].towards;
        struct choice *row = view_row(view, choose_tile,
                                      walks[index].is_to_goal     ? "To the goal"
                                      : towards == BATTLE_NO_UNIT ? "Keep away"
                                                                  : "To ");
        if (towards != BATTLE_NO_UNIT) {
            struct label name = wording == WORDING_BRIEF
                                    ? unit_short_name(advice->battle, viewpoint->side, towards)
                                    : viewpoint_name(viewpoint, towards);
            line_text(&row->label, unit_style(advice->battle, viewpoint->side, towards), "%s",
                      name.text);
        }
        row->number = tile_number(state, tile);
        if (wording == WORDING_FULL) {
            line_text(&row->label, STYLE_NORMAL, ": %s (%s)%s", tile_name(tile).text,
                      tile_bearing(advice->battle->units[state->unit].at, tile).text,
                      tile_set_has(viewpoint_threat(viewpoint, viewpoint->side), tile)
                          ? ", under threat"
                          : "");
        }
    }
}

static void add_targets(const struct battle_screen *state, const struct advice *advice,
                        enum wording wording, struct view *view)
{
    for (int index = 0; index < state->aims.count; index++) {
        struct tile tile = state->aims.suggested[index];
        struct plan plan;
        aims_plan(advice, &state->aims, tile, &plan);
        struct choice *row =
            view_row(view, choose_tile, "%s",
                     odds_target_name(&state->viewpoint, &plan, wording == WORDING_BRIEF).text);
        row->number = tile_number(state, tile);
        if (wording == WORDING_FULL) {
            line_text(&row->label, STYLE_NORMAL, ", on %s (%s)", tile_name(tile).text,
                      tile_bearing(advice->battle->units[state->unit].at, tile).text);
            odds_summarise(&state->viewpoint, &plan, &row->label);
        }
    }
}

static void add_list_title(const struct battle_screen *state, struct line *title)
{
    const struct battle *battle = state->viewpoint.battle;
    const struct battle_unit *unit = &battle->units[state->unit];
    line_text(title, STYLE_TITLE, "%s", viewpoint_name(&state->viewpoint, state->unit).text);
    if (state->step == STEP_LIST && state->command != ROW_ITEM && state->command != ROW_PASS) {
        line_text(title, STYLE_MP, " · %d/%d MP", unit->mp, unit->stats.mp);
    } else if (state->step == STEP_AIM) {
        line_text(title, STYLE_NORMAL, " · %s",
                  spoken_name(battle_command_ability(battle, &state->aims.action)->name).text);
    } else if (!battle_is_placing(battle)) {
        line_text(title, STYLE_NORMAL, " · move %d/%d", unit->turn.move_left, unit->stats.move);
    }
}

void rows_describe(const struct app *app, const struct battle_screen *state, enum wording wording,
                   struct view *view)
{
    struct advice advice = turn_advice(state);
    add_list_title(state, &view->list_title);
    if (state->step == STEP_COMMANDS)
        add_commands(state, &advice, view);
    else if (state->step == STEP_LIST)
        add_entries(app, state, &advice, wording, view);
    else if (state->step == STEP_MOVE)
        add_walks(state, &advice, wording, view);
    else if (state->step == STEP_AIM)
        add_targets(state, &advice, wording, view);
    else
        view_heading(view, "Looking around");
}
