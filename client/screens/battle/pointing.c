/* Moving the cursor, and choosing tiles with it. */
#include "client/screens/battle/pointing.h"

#include "client/screens/battle/battle_screen.h"
#include "client/screens/battle/commands.h"
#include "client/screens/battle/company.h"
#include "client/screens/battle/story.h"
#include "client/screens/battle/turn.h"
#include "client/screens/viewpoint/inspection.h"
#include "common/rules/battle/movement.h"

enum tile_meaning pointing_meaning(const struct battle_screen *state, struct tile tile,
                                   struct battle_command *attack)
{
    const struct battle *battle = state->viewpoint.battle;
    struct advice advice = turn_advice(state);
    uint8_t unit = battle_unit_at(battle, tile);
    if (tile_set_has(battle_reach(battle, state->unit), tile))
        return MEANS_WALK;
    if (unit != BATTLE_NO_UNIT && turn_can_order(state, unit))
        return MEANS_GOLEM;
    if (unit == BATTLE_NO_UNIT || battle->units[unit].side == state->viewpoint.side ||
        commands_obstacle(&advice, state->unit, ROW_ATTACK).text[0])
        return MEANS_LOOK;
    struct action_list attacks;
    commands_entries(&advice, state->unit, ROW_ATTACK, &attacks);
    *attack = attacks.items[0];
    return MEANS_ATTACK;
}

static void begin_at(struct screen *screen, struct tile tile)
{
    const struct battle_screen *state = state_of(screen);
    struct battle_command attack;
    enum tile_meaning meaning = pointing_meaning(state, tile, &attack);
    if (meaning == MEANS_WALK)
        turn_start_move(screen);
    else if (meaning == MEANS_GOLEM)
        turn_select(screen, battle_unit_at(state->viewpoint.battle, tile));
    else if (meaning == MEANS_ATTACK)
        turn_start_aim(screen, &attack);
    else
        turn_start_look(screen);
}

static bool move_cursor(struct battle_screen *state, struct tile tile)
{
    bool is_taken = step_shows_cursor(state) && map_contains(&state->viewpoint.battle->map, tile);
    if (is_taken)
        state->cursor = tile;
    return is_taken;
}

static bool hover(struct battle_screen *state, struct tile tile, bool is_on_board)
{
    state->is_hovering = is_on_board && state->step == STEP_COMMANDS;
    if (state->is_hovering)
        state->cursor = tile;
    return state->is_hovering || (is_on_board && move_cursor(state, tile));
}

/* A tap points, and a second one in the same place chooses; so the odds can be read first. */
static void tap(struct screen *screen, struct tile tile)
{
    struct battle_screen *state = state_of(screen);
    bool was_shown =
        tile_equal(tile, state->cursor) && (step_picks_tile(state) || state->is_hovering);
    bool leaves_walk = state->step == STEP_MOVE && !battle_is_placing(state->viewpoint.battle) &&
                       battle_unit_at(state->viewpoint.battle, tile) != BATTLE_NO_UNIT;
    if (leaves_walk || (!step_picks_tile(state) && state->step != STEP_WATCH))
        begin_at(screen, tile);
    state->cursor = tile;
    if (was_shown && !leaves_walk && step_picks_tile(state))
        turn_confirm_tile(screen, tile);
}

static bool confirm(struct screen *screen, const struct board *board)
{
    const struct battle_screen *state = state_of(screen);
    if (step_picks_tile(state))
        turn_confirm_tile(screen, state->cursor);
    else if (board->confirm_verb)
        inspect_open_units(screen->app, &state->viewpoint,
                           inspect_unit_on(&state->viewpoint, state->cursor));
    return board->confirm_verb != NULL;
}

static bool step(struct screen *screen, struct position direction)
{
    struct battle_screen *state = state_of(screen);
    if (state->step == STEP_LIST && direction.x < 0)
        return turn_back(screen);
    move_cursor(state, tile_at(state->cursor.x + direction.x, state->cursor.y + direction.y));
    return step_shows_cursor(state);
}

static void go_to_next(struct screen *screen, const struct view *view, bool forward)
{
    struct battle_screen *state = state_of(screen);
    if (state->is_typing)
        company_switch_channel(screen);
    else if (step_picks_tile(state))
        board_step_row(screen, view, forward);
    else if (step_shows_cursor(state))
        state->cursor = inspect_next_unit(state->viewpoint.battle, state->cursor, forward);
    else if (turn_next_unit(state) != BATTLE_NO_UNIT)
        turn_select(screen, turn_next_unit(state));
}

bool pointing_take_input(struct screen *screen, const struct view *view, struct board_input input)
{
    struct battle_screen *state = state_of(screen);
    bool is_on_board = board_tile(view->board, input.at) != NULL;
    switch (input.kind) {
    case BOARD_SKIP:
        story_skip(screen);
        viewpoint_skip(&state->viewpoint, screen->app);
        return true;
    case BOARD_HOVER:
        return hover(state, tile_of(input.at), is_on_board);
    case BOARD_TAP:
        if (is_on_board)
            tap(screen, tile_of(input.at));
        return is_on_board;
    case BOARD_CONFIRM:
        return confirm(screen, view->board);
    case BOARD_STEP:
        return step(screen, input.at);
    case BOARD_NEXT:
    case BOARD_PREVIOUS:
        go_to_next(screen, view, input.kind == BOARD_NEXT);
        return true;
    case BOARD_SAY:
        chat_send(screen, company_chat_target(screen), input.text);
        return true;
    default:
        return false;
    }
}
