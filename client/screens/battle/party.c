/* The battle's menu, and the requests behind it. */
#include "client/screens/battle/party.h"

#include <string.h>

#include "client/core/app.h"
#include "client/core/dialog.h"
#include "client/link/mirror.h"
#include "client/screens/battle/battle_screen.h"
#include "client/screens/battle/turn.h"
#include "common/json/json.h"
#include "common/rules/battle/refusal.h"

enum {
    /* Between the AI's orders on auto-battle: time to follow them, and to take over again. */
    AUTO_BATTLE_DELAY_MS = 350
};

/* The battle screen, from itself or from a menu above it, which this closes. */
static struct screen *return_to_battle(const struct screen *from)
{
    struct screen *screen = screen_find(from->app, &battle_screen);
    screen_reveal(screen);
    return screen;
}

static const struct fight *fight_below(const struct screen *menu)
{
    return fight_of(screen_find(menu->app, &battle_screen));
}

static enum player_presence own_presence(const struct fight *fight)
{
    return (enum player_presence)fight->scene.battle->presence[fight->scene.player];
}

static void call_with_flag(struct screen *screen, const char *method, const char *name, bool value)
{
    struct json *params = fight_params(fight_of(screen));
    json_add_boolean(params, name, value);
    screen_call(screen, method, params, NULL);
}

/* Turns auto-battle on, or takes command again from whatever took it. */
static void toggle_command(struct screen *from, const struct choice *choice)
{
    (void)choice;
    struct screen *screen = return_to_battle(from);
    enum player_presence presence = own_presence(fight_of(screen));
    if (presence == PRESENCE_SURRENDERED) {
        call_with_flag(screen, "battle.surrender", "surrender", false);
        return;
    }
    struct json *params = fight_params(fight_of(screen));
    json_add_boolean(params, "auto", presence == PRESENCE_PRESENT);
    json_add_integer(params, "delay_ms", app_animates(screen->app) ? AUTO_BATTLE_DELAY_MS : 0);
    screen_call(screen, "battle.auto", params, NULL);
}

static void toggle_pause(struct screen *from, const struct choice *choice)
{
    (void)choice;
    struct screen *screen = return_to_battle(from);
    call_with_flag(screen, "battle.pause", "paused", !fight_of(screen)->scene.battle->paused);
}

static void surrender(struct screen *screen)
{
    call_with_flag(screen, "battle.surrender", "surrender", true);
}

static bool is_of_mode(const struct fight *fight, const char *mode)
{
    const struct json *match = battle_mirror_match(follower_mirror(fight->follower));
    return strcmp(json_get_string(match, "mode", ""), mode) == 0;
}

static const char *cost_of_surrender(const struct screen *screen)
{
    if (!is_of_mode(fight_of(screen), "expedition"))
        return "The battle is lost, and pays nothing.";
    return json_get_boolean(mirror_expedition(app_mirror(screen->app)), "hardcore", false)
               ? "This is hardcore: your golems in this fight are gone for good."
               : "The expedition ends, and all that you carry stays here, in a tombstone.";
}

static void ask_to_surrender(struct screen *from, const struct choice *row)
{
    (void)row;
    struct screen *screen = return_to_battle(from);
    bool is_alone = fight_of(screen)->scene.battle->setup->player_count == 1;
    dialog_confirm(screen, "Surrender", surrender, "%s%s", cost_of_surrender(screen),
                   is_alone ? "" : " A side surrenders once all of its players have.");
}

void party_point(struct screen *screen, struct tile tile)
{
    struct json *params = fight_params(fight_of(screen));
    struct json *place = json_add_object(params, "tile");
    json_add_integer(place, "x", tile.x);
    json_add_integer(place, "y", tile.y);
    screen_call(screen, "battle.ping", params, NULL);
}

/* The row's number is the golem, and its id the recipient; none for the AI. */
static void hand_over(struct screen *from, const struct choice *row)
{
    struct screen *screen = return_to_battle(from);
    struct json *params = fight_params(fight_of(screen));
    json_add_integer(params, "unit", row->number);
    json_add_string(params, "to", row->id);
    screen_call(screen, "battle.hand_over", params, NULL);
}

static void add_recipient(const struct battle_scene *scene, int unit, int player, struct view *view)
{
    if (scene->battle->units[unit].commander == player)
        return;
    struct label name = scene_name(scene, unit);
    struct choice *row = player == scene->player
                             ? view_row(view, hand_over, "Take %s back", name.text)
                             : view_row(view, hand_over, "Hand %s to %s", name.text,
                                        player_words(scene->battle, player));
    row->number = unit;
    if (player != BATTLE_AI)
        choice_set_id(row, player_words(scene->battle, player));
}

static void describe_handing(struct screen *screen, struct view *view)
{
    const struct battle_scene *scene = &fight_below(screen)->scene;
    const struct battle *battle = scene->battle;
    view->layout = LAYOUT_DIALOG;
    line_text(&view->title, STYLE_TITLE, "Who commands");
    for (int unit = 0; unit < battle->unit_count; unit++) {
        const struct battle_unit *self = &battle->units[unit];
        if (self->owner != scene->player && self->commander != scene->player)
            continue;
        for (int player = 0; player < battle->setup->player_count; player++)
            if (battle->setup->players[player].side == scene->side)
                add_recipient(scene, unit, player, view);
        add_recipient(scene, unit, BATTLE_AI, view);
    }
}

static const struct screen_type handing_screen = {.describe = describe_handing};

static void open_handing(struct screen *from, const struct choice *row)
{
    (void)row;
    screen_open(return_to_battle(from)->app, &handing_screen);
}

static void open_game_menu(struct screen *from, const struct choice *row)
{
    (void)row;
    app_routes(from->app)->leave_page(return_to_battle(from));
}

static void open_codex(struct screen *from, const struct choice *row)
{
    (void)row;
    app_routes(from->app)->open_codex(return_to_battle(from)->app);
}

static void disable_unless_pausable(const struct battle *battle, struct choice *choice)
{
    if (!battle->setup->can_pause)
        choice_disable(choice, "%s", battle_refusal_sentence(BATTLE_REFUSED_CANNOT_PAUSE));
}

static void disable_auto_if_ranked(const struct fight *fight, struct choice *choice)
{
    bool is_binding = is_of_mode(fight, "ranked") || is_of_mode(fight, "tournament");
    if (is_binding && own_presence(fight) == PRESENCE_PRESENT)
        choice_disable(choice, "Ranked and tournament matches have no auto-battle.");
}

static void describe_menu(struct screen *screen, struct view *view)
{
    const struct fight *fight = fight_below(screen);
    const struct battle *battle = fight->scene.battle;
    view->layout = LAYOUT_DIALOG;
    line_text(&view->title, STYLE_TITLE, "Battle");
    view_row(view, screen_dismiss, "Back to the battle");
    struct choice *command =
        view_row(view, toggle_command,
                 own_presence(fight) == PRESENCE_PRESENT ? "Auto-battle" : "Take command");
    command->key = 'z';
    disable_auto_if_ranked(fight, command);
    struct choice *pause = view_row(view, toggle_pause, battle->paused ? "Resume" : "Pause");
    pause->key = 'P';
    disable_unless_pausable(battle, pause);
    view_row(view, open_handing, "Hand a golem over, or take it back")->key = 'g';
    view_row(view, ask_to_surrender, "Surrender");
    view_row(view, open_codex, "Codex");
    view_row(view, open_game_menu, "Settings and quitting");
}

static const struct screen_type menu_screen = {.describe = describe_menu};

void party_open_menu(struct screen *screen)
{
    screen_open(screen->app, &menu_screen);
}

void party_close_menus(struct screen *screen)
{
    if (screen_find(screen->app, &menu_screen) || screen_find(screen->app, &handing_screen))
        screen_reveal(screen);
}

void party_add_keys(const struct fight *fight, struct view *view)
{
    const struct battle *battle = fight->scene.battle;
    const char *label = own_presence(fight) == PRESENCE_PRESENT ? "auto" : "take command";
    disable_auto_if_ranked(fight, view_key(view, 'z', label, toggle_command));
    disable_unless_pausable(battle,
                            view_key(view, 'P', battle->paused ? "resume" : "pause", toggle_pause));
    view_key(view, 'g', "hand over", open_handing);
}

bool party_add_way_back(const struct fight *fight, struct view *view)
{
    if (fight->scene.battle->paused) {
        line_text(&view->list_title, STYLE_TITLE, "Paused");
        choice_set_verb(view_row(view, toggle_pause, "Resume"), "resume");
    } else if (own_presence(fight) != PRESENCE_PRESENT) {
        line_text(&view->list_title, STYLE_TITLE, "The AI plays");
        choice_set_verb(view_row(view, toggle_command, "Take command"), "take command");
    }
    return view->rows.count > 0;
}
