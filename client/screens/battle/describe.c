/* Putting the battle screen's view together. */
#include "client/screens/battle/describe.h"

#include "client/core/app.h"
#include "client/screens/battle/battle_screen.h"
#include "client/screens/battle/details.h"
#include "client/screens/battle/hints.h"
#include "client/screens/battle/party.h"
#include "client/screens/battle/turn.h"
#include "client/screens/scene/browsers.h"
#include "client/screens/scene/inspection.h"
#include "common/rules/battle/queue.h"

static void undo(struct screen *screen, const struct choice *key)
{
    (void)key;
    const struct fight *fight = fight_of(screen);
    struct battle_command order = battle_order(fight->scene.battle, fight->unit, COMMAND_UNDO);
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
    const struct fight *fight = fight_of(screen);
    if (fight_shows_cursor(fight)) {
        party_point(screen, fight->cursor);
    } else {
        turn_start_look(screen);
        app_notice(screen->app, STYLE_NORMAL, "Move the cursor to a tile, and press p again.");
    }
}

static void open_units(struct screen *screen, const struct choice *key)
{
    (void)key;
    const struct fight *fight = fight_of(screen);
    browse_units(screen->app, &fight->scene, inspect_unit_on(&fight->scene, fight->cursor));
}

static void open_log(struct screen *screen, const struct choice *key)
{
    (void)key;
    browse_log(screen->app, &fight_of(screen)->scene);
}

static void leave(struct screen *screen, const struct choice *row)
{
    (void)row;
    battle_screen_leave(screen);
}

static void add_turn_keys(const struct fight *fight, struct view *view)
{
    struct advice advice = turn_advice(fight);
    struct battle_command order = battle_order(advice.battle, fight->unit, COMMAND_UNDO);
    enum battle_refusal refusal = advice_check(&advice, &order);
    struct choice *key = view_key(view, 'u', "undo", undo);
    if (refusal != BATTLE_ACCEPTED)
        choice_disable(key, "%s", battle_refusal_sentence(refusal));
    uint8_t next = turn_next_unit(fight);
    if (next != BATTLE_NO_UNIT)
        view_key(view, 'n', "next golem", select_next)->number = next;
}

static void add_keys(const struct fight *fight, struct view *view)
{
    const struct battle_scene *scene = &fight->scene;
    bool fights = scene->player != BATTLE_AI;
    bool has_company = fights && scene->battle->setup->player_count > 1;
    if (fight->step != STEP_WATCH)
        add_turn_keys(fight, view);
    if (has_company) {
        chat_add_key(battle_screen_channel(fight), view);
        view_key(view, 'p', "point", point);
    }
    if (fight->step != STEP_WATCH && fight->step != STEP_LOOK)
        view_key(view, 'x', "look", look);
    if (fights && !battle_is_over(scene->battle))
        party_add_keys(fight, view);
    view_key(view, 'r', "log", open_log);
    view_key(view, 'v', "units", open_units);
    if (has_company)
        chat_add_speakers_key(view);
}

/* Who has yet to give orders, and for which golem. */
static void add_awaited(const struct battle_scene *scene, struct view *view)
{
    const struct battle *battle = scene->battle;
    for (int unit = 0; unit < battle->unit_count; unit++) {
        uint8_t controller = battle_controller(battle, unit);
        if (battle->units[unit].turn.open && controller != BATTLE_AI) {
            view_heading(view, "%s: %s", player_words(battle, controller),
                         scene_name(scene, unit).text);
        }
    }
}

static void add_watching(const struct fight *fight, struct view *view)
{
    const struct battle_scene *scene = &fight->scene;
    bool fights = scene->player != BATTLE_AI;
    if (battle_is_over(scene->battle)) {
        line_text(&view->list_title, STYLE_TITLE, "The end");
        choice_set_verb(view_row(view, leave, fights ? "Continue" : "Leave"), "continue");
        return;
    }
    if (fights && party_add_way_back(fight, view))
        return;
    line_text(&view->list_title, STYLE_TITLE, fights ? "Waiting" : "Watching");
    add_awaited(scene, view);
}

static void add_queue(const struct battle_scene *scene, struct view *view)
{
    uint8_t units[BATTLE_MAX_UNITS];
    int count = battle_queue_preview(scene->battle, units, BATTLE_MAX_UNITS);
    struct line *line = pane_text(view_pane(view, PLACE_TOP, NULL), STYLE_NORMAL, "Turn order:");
    for (int index = 0; index < count; index++) {
        line_text(line, STYLE_NORMAL, " %s%s", scene_name(scene, units[index]).text,
                  index + 1 < count ? "," : ".");
    }
}

/* The field in words, as seen from the golem whose turn it is. */
static void add_field(const struct screen *screen, struct view *view)
{
    const struct fight *fight = fight_of(screen);
    const struct battle_scene *scene = &fight->scene;
    inspect_sides(scene, fight->unit, view);
    add_queue(scene, view);
    const char *hint = hints_current(screen);
    if (hint)
        pane_text(view_pane(view, PLACE_TOP, NULL), STYLE_GOLD, "Hint: %s", hint);
}

void fight_describe(struct screen *screen, enum wording wording, struct view *view)
{
    const struct fight *fight = fight_of(screen);
    const struct battle_scene *scene = &fight->scene;
    bool is_over = battle_is_over(scene->battle);
    scene_title(scene->battle, &view->title);
    scene_status(scene, screen->app, &view->status);
    if (fight->step == STEP_WATCH)
        add_watching(fight, view);
    else
        rows_describe(fight, wording, view);
    add_keys(fight, view);
    hints_add_key(screen, view);
    if (scene->player == BATTLE_AI || is_over)
        view->back_label = "leave";
    else if (fight->step == STEP_WATCH || fight->step == STEP_COMMANDS)
        view->back_label = "menu";
    if (wording == WORDING_FULL && !is_over)
        add_field(screen, view);
    if (wording == WORDING_FULL && (fight->step == STEP_MOVE || fight->step == STEP_AIM))
        view_heading(view, "Or type a tile, such as %s", tile_name(fight->cursor).text);
}

void fight_explain(struct screen *screen, const struct choice *row, struct view *view)
{
    const struct fight *fight = fight_of(screen);
    if (fight->step != STEP_WATCH) {
        struct highlights unused = {0};
        details_describe(fight, (struct pointer){row, tile_of_number(row->number)}, view, &unused);
    }
}
