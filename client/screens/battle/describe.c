/* Putting the battle screen's view together. */
#include "client/screens/battle/describe.h"

#include <inttypes.h>

#include "client/core/front.h"
#include "client/screens/battle/battle_screen.h"
#include "client/screens/battle/company.h"
#include "client/screens/battle/counsel.h"
#include "client/screens/battle/details.h"
#include "client/screens/battle/hints.h"
#include "client/screens/battle/menu.h"
#include "client/screens/battle/pointing.h"
#include "client/screens/battle/rows.h"
#include "client/screens/battle/story.h"
#include "client/screens/battle/turn.h"
#include "client/screens/entrance/share.h"
#include "client/screens/viewpoint/battle_board.h"
#include "client/screens/viewpoint/inspection.h"
#include "common/rules/battle/battle.h"

static void undo(struct screen *screen, const struct choice *key)
{
    (void)key;
    const struct battle_screen *state = state_of(screen);
    struct battle_command order = battle_order(state->viewpoint.battle, state->unit, COMMAND_UNDO);
    turn_send(screen, &order);
}

static void select_next(struct screen *screen, const struct choice *key)
{
    turn_select(screen, (int)key->number);
}

static void look(struct screen *screen, const struct choice *key)
{
    (void)key;
    turn_start_look(screen);
}

static void point(struct screen *screen, const struct choice *key)
{
    (void)key;
    const struct battle_screen *state = state_of(screen);
    if (step_shows_cursor(state)) {
        battle_menu_point(screen, state->cursor);
    } else {
        turn_start_look(screen);
        app_notice(screen->app, STYLE_NORMAL, "Pick a tile, and then point again.");
    }
}

static void open_units(struct screen *screen, const struct choice *key)
{
    (void)key;
    const struct battle_screen *state = state_of(screen);
    inspect_open_units(screen->app, &state->viewpoint,
                       inspect_unit_on(&state->viewpoint, state->cursor));
}

static void open_log(struct screen *screen, const struct choice *key)
{
    (void)key;
    inspect_open_log(screen->app, &state_of(screen)->viewpoint);
}

static void open_goals(struct screen *screen, const struct choice *key)
{
    (void)key;
    inspect_open_goals(screen->app, &state_of(screen)->viewpoint);
}

static void leave(struct screen *screen, const struct choice *row)
{
    (void)row;
    battle_screen_leave(screen);
}

static void start_typing(struct screen *screen, const struct choice *key)
{
    (void)key;
    state_of(screen)->is_typing = true;
    state_of(screen)->channel = company_chat_target(screen).channel;
}

static void say(struct screen *screen, const char *text)
{
    state_of(screen)->is_typing = false;
    struct chat_target target = company_chat_target(screen);
    target.channel = state_of(screen)->channel;
    chat_send(screen, target, text);
}

static void add_turn_keys(const struct battle_screen *state, struct view *view)
{
    struct advice advice = turn_advice(state);
    struct battle_command order = battle_order(advice.battle, state->unit, COMMAND_UNDO);
    enum battle_refusal refusal = battle_check(advice.battle, &order);
    struct choice *key = view_key(view, 'u', "undo", undo);
    key->at_hand = true;
    if (refusal != BATTLE_ACCEPTED)
        choice_disable(key, "%s", battle_refusal_sentence(refusal));
    uint8_t next = turn_next_unit(state);
    if (next != BATTLE_NO_UNIT) {
        key = view_key(view, 'n', "next golem", select_next);
        key->number = next;
        key->at_hand = true;
    }
    counsel_add_key(state, view);
}

static void add_keys(const struct battle_screen *state, struct view *view)
{
    const struct viewpoint *viewpoint = &state->viewpoint;
    bool fights = viewpoint->player != BATTLE_AI;
    bool has_company = fights && viewpoint->battle->setup->player_count > 1;
    if (state->step != STEP_WATCH)
        add_turn_keys(state, view);
    if (has_company || !fights)
        view_key(view, 't', "chat", start_typing);
    if (has_company)
        view_key(view, 'p', "point", point);
    if (state->step != STEP_WATCH && state->step != STEP_LOOK)
        view_key(view, 'x', "look", look);
    if (fights && !battle_is_over(viewpoint->battle))
        battle_menu_add_keys(state, view);
    if (state->terms.mode == MODE_CAMPAIGN ||
        viewpoint->battle->setup->objective.kind != OBJECTIVE_DEFEAT)
        view_key(view, 'o', "goals", open_goals);
    view_key(view, 'r', "log", open_log);
    view_key(view, 'v', "units", open_units);
    if (has_company || !fights)
        chat_add_speakers_key(view);
}

/* Who has yet to give orders, and for which golem. */
static void add_awaited(const struct viewpoint *viewpoint, struct view *view)
{
    const struct battle *battle = viewpoint->battle;
    for (int unit = 0; unit < battle->unit_count; unit++) {
        uint8_t controller = battle_controller(battle, unit);
        if (battle->units[unit].turn.open && controller != BATTLE_AI) {
            view_heading(view, "%s: %s", player_words(battle, controller),
                         unit_own_name(battle, unit).text);
        }
    }
}

static void add_watching(const struct screen *screen, struct view *view)
{
    const struct battle_screen *state = state_of(screen);
    const struct viewpoint *viewpoint = &state->viewpoint;
    bool fights = viewpoint->player != BATTLE_AI;
    if (battle_is_over(viewpoint->battle)) {
        line_text(&view->list_title, STYLE_TITLE, view->board->verdict ? "The end" : "Watching");
        choice_set_verb(view_row(view, leave, fights ? "Continue" : "Leave"), "continue");
        return;
    }
    if (fights && battle_menu_add_way_back(state, app_platform(screen->app)->is_web_page, view))
        return;
    line_text(&view->list_title, STYLE_TITLE, fights ? "Waiting" : "Watching");
    if (!fights)
        company_add_spectator_rows(screen, view);
    add_awaited(viewpoint, view);
}

static void inspect(const struct screen *screen, struct position at, struct view *view)
{
    inspect_tile(&state_of(screen)->viewpoint, tile_of(at), view);
}

/* Not for a player who waits, whose Enter is meant to hurry things on or for the coming turn. */
static bool enter_inspects(const struct battle_screen *state)
{
    const struct viewpoint *viewpoint = &state->viewpoint;
    return !battle_is_over(viewpoint->battle) && !viewpoint->battle->paused &&
           (state->step == STEP_LOOK || viewpoint->player == BATTLE_AI);
}

static void add_verbs(const struct battle_screen *state, struct board *board)
{
    if (step_picks_tile(state)) {
        bool moves = state->step == STEP_MOVE;
        board->step_verb = moves ? "pick" : "aim";
        board->next_verb = moves ? "next idea" : "next target";
        board->confirm_verb = moves ? "go" : "do it";
    } else if (step_shows_cursor(state)) {
        board->step_verb = "look";
        board->next_verb = "next unit";
        board->confirm_verb = enter_inspects(state) ? "inspect" : NULL;
    }
}

static void add_board(struct screen *screen, struct view *view)
{
    const struct battle_screen *state = state_of(screen);
    struct board *board =
        battle_board_add(&state->viewpoint, screen->app, BOARD_OF_BATTLE, state->unit, view);
    board->take_input = pointing_take_input;
    board->inspect = inspect;
    board->hint =
        board_text(board, state->counsel.text[0] ? state->counsel.text : hints_current(screen));
    board->is_hint_asked_for = state->counsel.text[0] != '\0';
    story_add_speech(screen, board);
    board->has_cursor = (step_shows_cursor(state) || state->is_hovering) &&
                        !battle_is_over(state->viewpoint.battle);
    board->cursor = position_of(state->cursor);
    board->picks_tile = step_picks_tile(state);
    struct label awaited = viewpoint_awaited(&state->viewpoint);
    if (state->step == STEP_WATCH && awaited.text[0] != '\0')
        board->awaited = board_text(board, awaited.text);
    add_verbs(state, board);
}

void battle_screen_describe(struct screen *screen, struct view *view)
{
    const struct battle_screen *state = state_of(screen);
    const struct viewpoint *viewpoint = &state->viewpoint;
    bool is_plain = app_is_plain(screen->app);
    viewpoint_title(viewpoint->battle, &view->title);
    viewpoint_status(viewpoint, screen->app, &view->status);
    add_board(screen, view);
    if (state->step == STEP_WATCH)
        add_watching(screen, view);
    else
        rows_describe(screen->app, state, is_plain ? WORDING_FULL : WORDING_BRIEF, view);
    add_keys(state, view);
    hints_add_key(screen, view);
    if (viewpoint->player == BATTLE_AI) {
        view->place =
            label_format("watch=%" PRId64, battle_mirror_id(follower_mirror(state->follower)));
        company_add_spectator_keys(screen, view);
        if (share_is_possible(screen->app))
            view_key(view, SHARE_KEY, "link", battle_menu_share);
    }
    if (viewpoint->player == BATTLE_AI || battle_is_over(viewpoint->battle))
        view->back_label = "leave";
    else if (state->step == STEP_WATCH || state->step == STEP_COMMANDS)
        view->back_label = "menu";
    if (state->is_typing)
        view_text_box(view, label_format("To the %s", chat_channel_words[state->channel]).text,
                      NULL, CHAT_TYPED_MAX_BYTES, say);
    if (!is_plain && (view->board->verdict || !battle_is_over(viewpoint->battle)))
        details_describe(screen, (struct pointer){screen_row(screen, view), state->cursor}, view);
}

void battle_screen_explain(struct screen *screen, const struct choice *row, struct view *view)
{
    const struct battle_screen *state = state_of(screen);
    if (view->board == NULL && state->step != STEP_WATCH)
        details_describe(screen, (struct pointer){row, tile_of_number(state, row->number)}, view);
}
