/* The pane and the highlights for each kind of choice. */
#include "client/screens/battle/details.h"

#include "client/screens/battle/commands.h"
#include "client/screens/battle/odds.h"
#include "client/screens/battle/pointing.h"
#include "client/screens/battle/rows.h"
#include "client/screens/battle/turn.h"
#include "client/screens/glossary/glossary.h"
#include "client/screens/viewpoint/battle_board.h"
#include "client/screens/viewpoint/goals.h"
#include "client/screens/viewpoint/inspection.h"
#include "client/screens/viewpoint/intents.h"
#include "common/base/spoken.h"
#include "common/rules/battle/battle.h"
#include "common/rules/battle/movement.h"
#include "common/rules/battle/options.h"
#include "common/rules/battle/targeting.h"

/* Lights up the way to a tile. False if there is none. */
static bool light_route(const struct battle_screen *state, struct tile to, struct route *route,
                        struct view *view)
{
    const struct battle *battle = state->viewpoint.battle;
    if (!battle_route(battle, state->unit, to, battle->units[state->unit].turn.move_left, route))
        return false;
    for (int index = 0; index < route->path.length; index++)
        battle_board_overlay(view, OVERLAY_PATH, tile_set_of(route->path.tiles[index]));
    return true;
}

/* Lights up where the unit can walk, and returns those tiles. */
static struct tile_set light_reach(const struct battle_screen *state, struct view *view)
{
    const struct viewpoint *viewpoint = &state->viewpoint;
    struct tile_set reach = battle_reach(viewpoint->battle, state->unit);
    battle_board_overlay(view, OVERLAY_REACH, reach);
    battle_board_overlay(view, OVERLAY_DANGER,
                         tile_set_and(reach, viewpoint_threat(viewpoint, viewpoint->side)));
    return reach;
}

/* Moves the marks on the board to where they would be after a command on `from`, and says what that
 * changes. */
static struct intent_news show_marks_after(const struct battle_screen *state,
                                           const struct battle_command *command, struct tile from,
                                           struct view *view)
{
    struct advice advice = turn_advice(state);
    struct foresight foresight;
    advice_foresee(&advice, command, from, &foresight);
    battle_board_foresee(view, state->viewpoint.side, &foresight.after);
    return intents_compare(&foresight.before.battle, &foresight.after, state->viewpoint.side);
}

static void add_threats(const struct viewpoint *viewpoint, struct tile tile, struct pane *pane)
{
    const struct battle *battle = viewpoint->battle;
    struct line *line = pane_line(pane);
    for (int unit = 0; unit < battle->unit_count; unit++) {
        if (battle->units[unit].side != viewpoint->side && unit_is_standing(&battle->units[unit]) &&
            tile_set_has(battle_threat(battle, unit), tile)) {
            line_text(line, STYLE_NORMAL, line->span_count == 0 ? "In reach of " : ", ");
            line_text(line, STYLE_ENEMY, "%s", viewpoint_name(viewpoint, unit).text);
        }
    }
    if (line->span_count > 0)
        line_text(line, STYLE_NORMAL, ". ");
    if (tile_set_has(battle_marked_tiles(battle, 1 - viewpoint->side), tile))
        line_text(line, STYLE_BAD, "A marked attack will land here!");
    else if (line->span_count == 0)
        line_text(line, STYLE_GOOD, "No enemy can strike here unannounced.");
}

static void describe_refused_walk(const struct battle_screen *state, struct tile tile,
                                  struct view *view)
{
    const struct battle *battle = state->viewpoint.battle;
    inspect_tile(&state->viewpoint, tile, view);
    struct battle_command walk = battle_order(battle, state->unit, COMMAND_MOVE);
    walk.target = tile;
    enum battle_refusal refusal = battle_check(battle, &walk);
    if (refusal != BATTLE_ACCEPTED && battle_unit_at(battle, tile) == BATTLE_NO_UNIT)
        pane_text(view->panes[view->pane_count - 1], STYLE_WARNING, "%s",
                  battle_refusal_sentence(refusal));
}

static void describe_walk(const struct battle_screen *state, struct tile tile, struct view *view)
{
    const struct viewpoint *viewpoint = &state->viewpoint;
    if (!tile_set_has(light_reach(state, view), tile)) {
        describe_refused_walk(state, tile, view);
        return;
    }
    struct pane *pane =
        view_pane(view, PLACE_RIGHT, label_format("Move → %s", tile_name(tile).text).text);
    struct line *line = pane_text(pane, STYLE_NORMAL, "%s.",
                                  terrain_words(map_terrain(&viewpoint->battle->map, tile)).text);
    struct route route;
    if (!battle_is_placing(viewpoint->battle) && light_route(state, tile, &route, view)) {
        line_text(line, STYLE_NORMAL, " Takes %d of %d movement.", route.cost,
                  viewpoint->battle->units[state->unit].turn.move_left);
        if (route.hazard_damage > 0)
            line_text(line, STYLE_BAD, " The way costs %d HP.", route.hazard_damage);
    }
    add_threats(viewpoint, tile, pane);
    struct battle_command walk = battle_order(viewpoint->battle, state->unit, COMMAND_MOVE);
    odds_add_news(show_marks_after(state, &walk, tile, view), pane_line(pane));
}

static void describe_aim(const struct battle_screen *state, const struct aims *aims,
                         struct tile target, struct view *view)
{
    const struct battle *battle = state->viewpoint.battle;
    const struct ability *ability = battle_command_ability(battle, &aims->action);
    struct advice advice = turn_advice(state);
    struct plan plan;
    aims_plan(&advice, aims, target, &plan);

    struct pane *pane = view_pane(view, PLACE_RIGHT, spoken_name(ability->name).text);
    line_text(&pane->title, STYLE_NORMAL, " → %s",
              odds_target_name(&state->viewpoint, &plan, false).text);
    odds_explain(&state->viewpoint, &plan, pane);

    battle_board_overlay(view, OVERLAY_RANGE, battle_range(battle, plan.from, ability));
    if (plan.refusal == BATTLE_ACCEPTED) {
        battle_board_overlay(view, OVERLAY_AREA, battle_area(battle, plan.from, ability, target));
        battle_board_forecast(view, battle, &plan.forecast);
        /* Until the player aims, the marks stay as they really are. */
        if (state->step == STEP_AIM || state->is_hovering)
            show_marks_after(state, &plan.command, plan.from, view);
    }
    struct route route;
    if (plan.walks)
        light_route(state, plan.from, &route, view);
}

static void add_tech_parts(const struct tech *tech, struct pane *pane)
{
    struct line *line = pane_text(pane, STYLE_NORMAL, "Takes");
    for (int index = 0; index < tech->part_count; index++)
        line_text(line, STYLE_NORMAL, "%s %s", index > 0 ? " +" : "", tech->parts[index]->name);
    line_text(line, STYLE_NORMAL, ", with partners linked within %d.", tech->reach);
}

/* An ability in a menu: what it is, and what it would do to the likeliest target. */
static void describe_ability(const struct battle_screen *state, const struct battle_command *action,
                             const struct choice *row, struct view *view)
{
    const struct battle *battle = state->viewpoint.battle;
    const struct ability *ability = battle_command_ability(battle, action);
    struct advice advice = turn_advice(state);
    struct aims aims = {0};
    if (!row->disabled)
        aims_find(&advice, action, &aims);
    if (aims.count > 0 && action->action == ACTION_ATTACK) {
        describe_aim(state, &aims, aims.suggested[0], view);
        return;
    }
    struct pane *pane = view_pane(view, PLACE_RIGHT, spoken_name(ability->name).text);
    line_text(&pane->title, STYLE_NORMAL, " · ");
    glossary_ability_effect(&pane->title, ability);
    battle_board_overlay(view, OVERLAY_RANGE,
                         battle_range(battle, battle->units[state->unit].at, ability));
    if (row->disabled)
        pane_text(pane, STYLE_WARNING, "%s", row->disabled);
    if (action->action == ACTION_TECH)
        add_tech_parts(action->tech, pane);
    /* The odds come first, since a small screen cuts the pane short. */
    if (aims.count > 0) {
        struct plan plan;
        aims_plan(&advice, &aims, aims.suggested[0], &plan);
        odds_summarise(&state->viewpoint, &plan,
                       pane_text(pane, STYLE_DIM, "→ %s",
                                 odds_target_name(&state->viewpoint, &plan, false).text));
        battle_board_forecast(view, battle, &plan.forecast);
    }
    if (ability->description)
        pane_text(pane, STYLE_NORMAL, "%s", ability->description);
}

static struct label action_words(const struct battle_screen *state,
                                 const struct battle_command *action)
{
    if (action->action == ACTION_DEFEND)
        return label_format("Ends the turn, and halves all damage until the next.");
    if (action->action == ACTION_LINK) {
        return label_format("Spends the action to lend this golem's half of a tech to an ally, "
                            "until it next acts.");
    }
    if (action->action == ACTION_PASS) {
        return label_format("That ally takes this action instead, even if it has had its turn, and "
                            "deals %d%% more damage with it.",
                            state->viewpoint.battle->setup->tactics.baton_percent);
    }
    struct advice advice = turn_advice(state);
    struct forecast forecast;
    advice_forecast(&advice, action, advice.battle->units[state->unit].at, &forecast);
    return label_format("A %d%% chance to leave the field for good.", forecast.flee_chance);
}

static struct label command_words(const struct battle_screen *state, enum command_row command)
{
    static const char *const words[ROW_COUNT] = {
        [ROW_MOVE] = "Walk before the action, after it, or both.",
        [ROW_MAGIC] = "Use an ability that this golem has learned.",
        [ROW_TECH] = "Link, or strike together with an ally who has linked.",
        [ROW_ITEM] = "Use one of your items.",
        [ROW_END_TURN] = "Ends the turn here.",
        [ROW_PASS] = "Hand the One More to an ally, who hits harder with it.",
    };
    const struct battle *battle = state->viewpoint.battle;
    if (battle_is_placing(battle))
        return label_format("Choose the tile that this golem starts on.");
    bool wastes = command == ROW_END_TURN && battle->units[state->unit].turn.actions_left > 0;
    return label_format("%s%s", words[command] ? words[command] : "",
                        wastes ? " Its action is still unused." : "");
}

/* Under Ability or Tech: what the entry that the cursor would start on could do now. */
static void add_best_entry(const struct battle_screen *state, enum command_row command,
                           struct pane *pane)
{
    struct advice advice = turn_advice(state);
    struct action_list entries;
    commands_entries(&advice, state->unit, command, &entries);
    const struct battle_command *action =
        &entries.items[commands_likeliest_entry(&advice, state->unit, command)];
    const struct ability *ability = battle_command_ability(advice.battle, action);
    if (!ability || advice_check(&advice, action) != BATTLE_ACCEPTED)
        return;
    struct aims aims;
    aims_find(&advice, action, &aims);
    if (aims.best_worth > 0) {
        struct plan plan;
        aims_plan(&advice, &aims, aims.suggested[0], &plan);
        struct line *line = pane_text(pane, glossary_ability_style(ability), "%s", ability->name);
        line_text(line, STYLE_NORMAL, " → %s",
                  odds_target_name(&state->viewpoint, &plan, false).text);
        odds_summarise(&state->viewpoint, &plan, line);
    }
}

static void describe_row(const struct battle_screen *state, const struct choice *row,
                         struct view *view)
{
    struct battle_command action;
    bool is_action = rows_action(state, row, &action);
    if (is_action && battle_command_ability(state->viewpoint.battle, &action)) {
        describe_ability(state, &action, row, view);
        return;
    }
    char *title = line_words(&row->label);
    struct pane *pane = view_pane(view, PLACE_RIGHT, title);
    free(title);
    if (row->disabled) {
        pane_text(pane, STYLE_WARNING, "%s", row->disabled);
        return;
    }
    pane_text(pane, STYLE_NORMAL, "%s",
              (is_action ? action_words(state, &action)
                         : command_words(state, (enum command_row)row->number))
                  .text);
    if (!is_action && row->number == ROW_MOVE)
        light_reach(state, view);
    else if (!is_action && (row->number == ROW_MAGIC || row->number == ROW_TECH))
        add_best_entry(state, (enum command_row)row->number, pane);
    else if (state->step == STEP_COMMANDS &&
             (row->number == ROW_END_TURN || row->number == ROW_DEFEND))
        add_threats(&state->viewpoint, state->viewpoint.battle->units[state->unit].at, pane);
}

/* What a click on the tile would do. */
static void describe_hovered(const struct battle_screen *state, struct tile tile, struct view *view)
{
    struct battle_command attack;
    enum tile_meaning meaning = pointing_meaning(state, tile, &attack);
    if (meaning == MEANS_WALK) {
        describe_walk(state, tile, view);
    } else if (meaning == MEANS_ATTACK) {
        struct advice advice = turn_advice(state);
        struct aims aims;
        aims_find(&advice, &attack, &aims);
        describe_aim(state, &aims, tile, view);
    } else {
        light_reach(state, view);
        battle_board_look(&state->viewpoint, tile, view);
    }
}

static void describe_verdict(const struct viewpoint *viewpoint, struct view *view)
{
    const struct battle *battle = viewpoint->battle;
    struct pane *pane = view_pane(view, PLACE_RIGHT, viewpoint_verdict(viewpoint).text);
    int own_side = viewpoint->player == BATTLE_AI ? BATTLE_NO_SIDE : viewpoint->side;
    pane_text(pane, STYLE_NORMAL, "%s", goal_outcome(battle, own_side).text);
    pane_text(pane, STYLE_NORMAL, "It took %d round%s.", battle->round,
              battle->round == 1 ? "" : "s");
}

void details_describe(const struct screen *screen, struct pointer pointer, struct view *view)
{
    const struct battle_screen *state = state_of(screen);
    bool is_on_begin =
        state->step == STEP_COMMANDS && pointer.row && pointer.row->number == ROW_BEGIN;
    if (view->board && view->board->verdict)
        describe_verdict(&state->viewpoint, view);
    else if (is_on_begin && !state->is_hovering)
        goals_explain(screen->app, state->viewpoint.battle,
                      view_pane(view, PLACE_RIGHT, "Begin from these tiles"));
    else if (state->is_hovering)
        describe_hovered(state, pointer.tile, view);
    else if (state->step == STEP_MOVE)
        describe_walk(state, pointer.tile, view);
    else if (state->step == STEP_AIM)
        describe_aim(state, &state->aims, pointer.tile, view);
    else if (step_shows_cursor(state))
        battle_board_look(&state->viewpoint, pointer.tile, view);
    else if (pointer.row)
        describe_row(state, pointer.row, view);
}
