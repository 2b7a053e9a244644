/* The battle screen in a terminal: its picture, its keys and the mouse. */
#include "client/core/app.h"
#include "client/core/dialog.h"
#include "client/core/front.h"
#include "client/frontends/curses/battle/chat_line.h"
#include "client/frontends/curses/battle/key_line.h"
#include "client/frontends/curses/battle/painters.h"
#include "client/frontends/curses/battle/picture.h"
#include "client/screens/battle/battle_screen.h"
#include "client/screens/battle/commands.h"
#include "client/screens/battle/describe.h"
#include "client/screens/battle/details.h"
#include "client/screens/battle/hints.h"
#include "client/screens/battle/turn.h"
#include "client/screens/scene/browsers.h"
#include "client/screens/scene/inspection.h"

struct easel {
    struct places places;
    struct key_line keys;
    struct chat_line chat;
};

static bool picks_tile(const struct fight *fight)
{
    return fight->step == STEP_MOVE || fight->step == STEP_AIM;
}

/* The row that Enter would choose, or the count of rows. */
static size_t current_row(const struct screen *screen, const struct view *view)
{
    const struct fight *fight = fight_of(screen);
    if (!picks_tile(fight))
        return screen_row(screen, view) ? screen->cursor : view->rows.count;
    size_t row = 0;
    while (row < view->rows.count && view->rows.items[row]->number != tile_number(fight->cursor))
        row++;
    return row;
}

static void describe(struct screen *screen, struct view *view)
{
    fight_describe(screen, WORDING_BRIEF, view);
    if (screen->cursor >= view->rows.count && view->rows.count > 0)
        screen->cursor = view->rows.count - 1;
}

static void add_hints(const struct screen *screen, const struct view *view, struct key_line *line)
{
    const struct fight *fight = fight_of(screen);
    const struct choice *row = screen_row(screen, view);
    line->count = 0;
    if (picks_tile(fight)) {
        bool moves = fight->step == STEP_MOVE;
        key_line_add(line, "←↑↓→", moves ? "pick" : "aim", INPUT_RIGHT);
        key_line_add(line, "Tab", moves ? "next idea" : "next target", INPUT_TAB);
        key_line_add(line, "Enter", moves ? "go" : "do it", INPUT_ENTER);
    } else if (fight_shows_cursor(fight)) {
        key_line_add(line, "←↑↓→", "look", INPUT_RIGHT);
        key_line_add(line, "Enter", row && row->verb ? row->verb : "inspect", INPUT_ENTER);
        key_line_add(line, "Tab", "next unit", INPUT_TAB);
    } else {
        key_line_add(line, "↑↓", "choose", INPUT_DOWN);
        key_line_add(line, "Enter", row && row->verb ? row->verb : "choose", INPUT_ENTER);
    }
    key_line_add_view(line, view);
}

static void draw(void *state, struct screen *screen, struct canvas *canvas)
{
    struct easel *easel = state;
    const struct fight *fight = fight_of(screen);
    struct battle_picture picture = {.scene = &fight->scene};
    describe(screen, &picture.view);
    picture.row = current_row(screen, &picture.view);
    picture.hint = hints_current(screen);
    struct pointer pointer = {screen_row(screen, &picture.view), fight->cursor};
    details_describe(fight, pointer, &picture.view, &picture.highlights);
    picture_show(&picture, screen->app, canvas, &easel->places);
    if (easel->chat.is_open) {
        chat_line_draw(&easel->chat, canvas);
    } else {
        add_hints(screen, &picture.view, &easel->keys);
        key_line_draw(&easel->keys, canvas);
    }
    view_clear(&picture.view);
}

static void step_row(struct screen *screen, const struct view *view, bool forward)
{
    struct fight *fight = fight_of(screen);
    size_t count = view->rows.count;
    size_t row = current_row(screen, view);
    if (count == 0)
        return;
    app_sound(screen->app, "menu_move");
    row = row == count ? 0 : (row + (forward ? 1 : count - 1)) % count;
    if (picks_tile(fight))
        fight->cursor = tile_of_number(view->rows.items[row]->number);
    else
        screen->cursor = row;
}

static void tab(struct screen *screen, const struct view *view, bool forward)
{
    struct fight *fight = fight_of(screen);
    if (picks_tile(fight))
        step_row(screen, view, forward);
    else if (fight_shows_cursor(fight))
        fight->cursor = inspect_next_unit(fight->scene.battle, fight->cursor, forward);
    else if (turn_next_unit(fight) != BATTLE_NO_UNIT)
        turn_select(screen, turn_next_unit(fight));
}

static void enter(struct screen *screen, const struct view *view)
{
    const struct fight *fight = fight_of(screen);
    const struct choice *row = screen_row(screen, view);
    if (picks_tile(fight))
        turn_confirm_tile(screen, fight->cursor);
    else if (row)
        screen_choose(screen, view, row);
    else
        browse_units(screen->app, &fight->scene, inspect_unit_on(&fight->scene, fight->cursor));
}

/* From the menu, a click on the field says what is meant: that golem, that enemy, or that tile. */
static void begin_at(struct screen *screen, struct tile tile)
{
    const struct fight *fight = fight_of(screen);
    const struct battle *battle = fight->scene.battle;
    struct advice advice = turn_advice(fight);
    uint8_t unit = battle_unit_at(battle, tile);
    struct action_list attacks;
    commands_entries(&advice, fight->unit, ROW_ATTACK, &attacks);
    if (tile_set_has(advice_reach(&advice, fight->unit), tile))
        turn_start_move(screen);
    else if (unit != BATTLE_NO_UNIT && turn_can_order(fight, unit))
        turn_select(screen, unit);
    else if (unit != BATTLE_NO_UNIT && battle->units[unit].side != fight->scene.side &&
             !commands_obstacle(&advice, fight->unit, ROW_ATTACK).text[0])
        turn_start_aim(screen, &attacks.items[0]);
    else
        turn_start_look(screen);
}

/* A click points, and a second one in the same place chooses; so the odds can be read first. */
static void click(const struct places *places, struct screen *screen, const struct view *view,
                  const struct input *input)
{
    struct fight *fight = fight_of(screen);
    size_t row = places->first_row + (size_t)(input->y - places->list.y);
    struct tile tile;
    if (places_find_tile(places, fight->scene.battle, input->x, input->y, &tile)) {
        if (picks_tile(fight) && tile_equal(tile, fight->cursor))
            turn_confirm_tile(screen, tile);
        else if (!picks_tile(fight) && fight->step != STEP_WATCH)
            begin_at(screen, tile);
        fight->cursor = tile;
    } else if (rect_contains(places->list, input->x, input->y) && row < view->rows.count) {
        if (row == current_row(screen, view))
            enter(screen, view);
        else if (picks_tile(fight))
            fight->cursor = tile_of_number(view->rows.items[row]->number);
        else
            screen->cursor = row;
    }
}

static void press(struct easel *easel, struct screen *screen, const struct view *view,
                  uint32_t character)
{
    const struct choice *choice = view_find_key(view, character);
    if (choice && character == 't')
        chat_line_open(&easel->chat, (enum chat_channel)choice->number);
    else if (choice)
        screen_choose(screen, view, choice);
    else if (character == ' ')
        enter(screen, view);
    else if (character == 'q')
        screen_back(screen);
    else if (character == '?')
        dialog_help(screen);
}

static void navigate(struct easel *easel, struct screen *screen, const struct view *view,
                     const struct input *input)
{
    struct fight *fight = fight_of(screen);
    enum input_kind kind = input_as_navigation(input);
    if (fight_shows_cursor(fight) &&
        input_moves_cursor(input, &fight->scene.battle->map, &fight->cursor))
        return;
    if (kind == INPUT_UP || kind == INPUT_DOWN || kind == INPUT_WHEEL_UP ||
        kind == INPUT_WHEEL_DOWN)
        step_row(screen, view, kind == INPUT_DOWN || kind == INPUT_WHEEL_DOWN);
    else if (kind == INPUT_TAB || kind == INPUT_BACK_TAB)
        tab(screen, view, kind == INPUT_TAB);
    else if (kind == INPUT_ENTER)
        enter(screen, view);
    else if (kind == INPUT_ESCAPE || kind == INPUT_RIGHT_CLICK ||
             (kind == INPUT_LEFT && fight->step == STEP_LIST))
        screen_back(screen);
    else if (kind == INPUT_PAGE_UP)
        browse_log(screen->app, &fight->scene);
    else if (kind == INPUT_CLICK)
        click(&easel->places, screen, view, input);
    else if (kind == INPUT_CHARACTER)
        press(easel, screen, view, input->character);
}

static bool take_input(void *state, struct screen *screen, const struct input *input)
{
    struct easel *easel = state;
    if (easel->chat.is_open) {
        chat_line_input(&easel->chat, screen, input);
        return true;
    }
    scene_skip(&fight_of(screen)->scene, screen->app);
    struct input meant = key_line_translate(&easel->keys, input);
    struct view view = {0};
    describe(screen, &view);
    navigate(easel, screen, &view, &meant);
    view_clear(&view);
    return true;
}

const struct painter battle_painter = {
    .type = &battle_screen,
    .state_size = sizeof(struct easel),
    .draw = draw,
    .input = take_input,
};
