/* The pane and the highlights for each kind of choice. */
#include "client/screens/battle/details.h"

#include "client/screens/battle/commands.h"
#include "client/screens/battle/odds.h"
#include "client/screens/battle/rows.h"
#include "client/screens/battle/turn.h"
#include "client/screens/scene/inspection.h"
#include "common/rules/battle/movement.h"
#include "common/rules/battle/targeting.h"

/* Lights up the way to a tile. False if there is none. */
static bool light_route(const struct fight *fight, struct tile to, struct route *route,
                        struct highlights *highlights)
{
    const struct battle *battle = fight->scene.battle;
    if (!battle_route(battle, fight->unit, to, battle->units[fight->unit].turn.move_left, route))
        return false;
    for (int index = 0; index < route->path.length; index++)
        tile_set_add(&highlights->path, route->path.tiles[index]);
    return true;
}

static void light_reach(const struct fight *fight, struct highlights *highlights)
{
    struct advice advice = turn_advice(fight);
    highlights->reach = advice_reach(&advice, fight->unit);
    highlights->threat =
        tile_set_and(highlights->reach, scene_threat(&fight->scene, fight->scene.side));
}

static void add_threats(const struct battle_scene *scene, struct tile tile, struct pane *pane)
{
    const struct battle *battle = scene->battle;
    struct line *line = pane_line(pane);
    for (int unit = 0; unit < battle->unit_count; unit++) {
        if (battle->units[unit].side != scene->side && unit_is_standing(&battle->units[unit]) &&
            tile_set_has(battle_threat(battle, unit), tile)) {
            line_text(line, STYLE_NORMAL, line->span_count == 0 ? "In reach of " : ", ");
            line_text(line, STYLE_ENEMY, "%s", scene_name(scene, unit).text);
        }
    }
    line_text(line, line->span_count == 0 ? STYLE_GOOD : STYLE_NORMAL,
              line->span_count == 0 ? "Out of every enemy's reach." : ".");
    if (tile_set_has(battle_marked_tiles(battle, 1 - scene->side), tile))
        line_text(line, STYLE_BAD, " A marked attack will land here!");
}

static void describe_walk(const struct fight *fight, struct tile tile, struct view *view,
                          struct highlights *highlights)
{
    const struct battle_scene *scene = &fight->scene;
    light_reach(fight, highlights);
    if (!tile_set_has(highlights->reach, tile)) {
        inspect_tile(scene, tile, view);
        return;
    }
    struct pane *pane =
        view_pane(view, PLACE_RIGHT, label_format("Move → %s", tile_name(tile).text).text);
    struct line *line = pane_text(pane, STYLE_NORMAL, "%s.",
                                  terrain_words(map_terrain(&scene->battle->map, tile)).text);
    struct route route;
    if (!battle_is_placing(scene->battle) && light_route(fight, tile, &route, highlights)) {
        line_text(line, STYLE_NORMAL, " Takes %d of %d movement.", route.cost,
                  scene->battle->units[fight->unit].turn.move_left);
        if (route.hazard_damage > 0)
            line_text(line, STYLE_BAD, " The way costs %d HP.", route.hazard_damage);
    }
    add_threats(scene, tile, pane);
}

static void describe_aim(const struct fight *fight, const struct aims *aims, struct tile target,
                         struct view *view, struct highlights *highlights)
{
    const struct battle *battle = fight->scene.battle;
    const struct ability *ability = battle_command_ability(battle, &aims->action);
    struct advice advice = turn_advice(fight);
    struct plan plan;
    aims_plan(&advice, aims, target, &plan);

    struct pane *pane = view_pane(view, PLACE_RIGHT, ability->name);
    line_text(&pane->title, STYLE_NORMAL, " → %s",
              odds_target_name(&fight->scene, &plan, false).text);
    odds_explain(&fight->scene, &plan, pane);

    highlights->range = battle_range(battle, plan.from, ability);
    if (plan.refusal == BATTLE_ACCEPTED) {
        highlights->area = battle_area(battle, plan.from, ability, target);
        highlights->forecast = plan.forecast;
    }
    struct route route;
    if (plan.walks)
        light_route(fight, plan.from, &route, highlights);
}

static void add_tech_parts(const struct tech *tech, struct pane *pane)
{
    struct line *line = pane_text(pane, STYLE_NORMAL, "Takes");
    for (int index = 0; index < tech->part_count; index++)
        line_text(line, STYLE_NORMAL, "%s %s", index > 0 ? " +" : "", tech->parts[index]->name);
    line_text(line, STYLE_NORMAL, ", with partners linked within %d.", tech->reach);
}

/* An ability in a menu: what it is, and what it would do to the likeliest target. */
static void describe_ability(const struct fight *fight, const struct battle_command *action,
                             const struct choice *row, struct view *view,
                             struct highlights *highlights)
{
    const struct battle *battle = fight->scene.battle;
    const struct ability *ability = battle_command_ability(battle, action);
    struct advice advice = turn_advice(fight);
    struct aims aims = {0};
    if (!row->disabled)
        aims_find(&advice, action, &aims);
    if (aims.count > 0 && action->action == ACTION_ATTACK) {
        describe_aim(fight, &aims, aims.suggested[0], view, highlights);
        return;
    }
    struct pane *pane = view_pane(view, PLACE_RIGHT, ability->name);
    line_text(&pane->title, STYLE_NORMAL, " · %s", ability_words(ability).text);
    highlights->range = battle_range(battle, battle->units[fight->unit].at, ability);
    if (row->disabled)
        pane_text(pane, STYLE_WARNING, "%s", row->disabled);
    if (action->action == ACTION_TECH)
        add_tech_parts(action->tech, pane);
    if (ability->description)
        pane_text(pane, STYLE_NORMAL, "%s", ability->description);
    if (aims.count > 0) {
        struct plan plan;
        aims_plan(&advice, &aims, aims.suggested[0], &plan);
        odds_summarise(
            &fight->scene, &plan,
            pane_text(pane, STYLE_DIM, "→ %s", odds_target_name(&fight->scene, &plan, false).text));
        highlights->forecast = plan.forecast;
    }
}

static struct label action_words(const struct fight *fight, const struct battle_command *action)
{
    if (action->action == ACTION_DEFEND)
        return label_format("Ends the turn, and halves all damage until the next.");
    if (action->action == ACTION_LINK) {
        return label_format("Spends the action to lend this golem's half of a tech to an ally, "
                            "until its next turn.");
    }
    struct advice advice = turn_advice(fight);
    struct forecast forecast;
    advice_forecast(&advice, action, advice.battle->units[fight->unit].at, &forecast);
    return label_format("A %d%% chance to leave the field for good.", forecast.flee_chance);
}

static struct label command_words(const struct fight *fight, enum command_row command)
{
    static const char *const words[ROW_COUNT] = {
        [ROW_MOVE] = "Walk before the action, after it, or both.",
        [ROW_MAGIC] = "Use an ability that this golem has learned.",
        [ROW_TECH] = "Link, or strike together with an ally who has linked.",
        [ROW_ITEM] = "Use one of your items.",
        [ROW_END_TURN] = "Ends the turn here.",
    };
    const struct battle *battle = fight->scene.battle;
    if (battle_is_placing(battle))
        return label_format("Choose the tile that this golem starts on.");
    bool wastes = command == ROW_END_TURN && battle->units[fight->unit].turn.actions_left > 0;
    return label_format("%s%s", words[command] ? words[command] : "",
                        wastes ? " Its action is still unused." : "");
}

/* Under Magic or Tech: what the entry that the cursor would start on could do now. */
static void add_best_entry(const struct fight *fight, enum command_row command, struct pane *pane)
{
    struct advice advice = turn_advice(fight);
    struct action_list entries;
    commands_entries(&advice, fight->unit, command, &entries);
    const struct battle_command *action =
        &entries.items[commands_likeliest_entry(&advice, fight->unit, command)];
    const struct ability *ability = battle_command_ability(advice.battle, action);
    if (!ability || advice_check(&advice, action) != BATTLE_ACCEPTED)
        return;
    struct aims aims;
    aims_find(&advice, action, &aims);
    if (aims.best_worth > 0) {
        struct plan plan;
        aims_plan(&advice, &aims, aims.suggested[0], &plan);
        struct line *line = pane_text(pane, ability_style(ability), "%s", ability->name);
        line_text(line, STYLE_NORMAL, " → %s", odds_target_name(&fight->scene, &plan, false).text);
        odds_summarise(&fight->scene, &plan, line);
    }
}

static void describe_row(const struct fight *fight, const struct choice *row, struct view *view,
                         struct highlights *highlights)
{
    struct battle_command action;
    bool is_action = rows_action(fight, row, &action);
    if (is_action && battle_command_ability(fight->scene.battle, &action)) {
        describe_ability(fight, &action, row, view, highlights);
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
              (is_action ? action_words(fight, &action)
                         : command_words(fight, (enum command_row)row->number))
                  .text);
    if (!is_action && row->number == ROW_MOVE)
        light_reach(fight, highlights);
    else if (!is_action && (row->number == ROW_MAGIC || row->number == ROW_TECH))
        add_best_entry(fight, (enum command_row)row->number, pane);
    else if (fight->step == STEP_COMMANDS &&
             (row->number == ROW_END_TURN || row->number == ROW_DEFEND))
        add_threats(&fight->scene, fight->scene.battle->units[fight->unit].at, pane);
}

void details_describe(const struct fight *fight, struct pointer pointer, struct view *view,
                      struct highlights *highlights)
{
    if (battle_is_over(fight->scene.battle)) {
        pane_text(view_pane(view, PLACE_RIGHT, scene_verdict(&fight->scene).text), STYLE_NORMAL,
                  "It took %d round%s.", fight->scene.battle->round,
                  fight->scene.battle->round == 1 ? "" : "s");
        return;
    }
    highlights->has_actor = fight->unit != BATTLE_NO_UNIT;
    highlights->actor = fight->unit;
    highlights->has_cursor = fight_shows_cursor(fight);
    highlights->cursor = pointer.tile;
    if (fight->step == STEP_MOVE) {
        describe_walk(fight, pointer.tile, view, highlights);
    } else if (fight->step == STEP_AIM) {
        describe_aim(fight, &fight->aims, pointer.tile, view, highlights);
    } else if (highlights->has_cursor) {
        inspect_tile(&fight->scene, pointer.tile, view);
        inspect_highlights(&fight->scene, pointer.tile, highlights);
    } else if (pointer.row) {
        describe_row(fight, pointer.row, view, highlights);
    }
}
