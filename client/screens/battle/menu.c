/* The battle's menu, and the requests behind it. */
#include "client/screens/battle/menu.h"

#include "client/core/dialog.h"
#include "client/screens/battle/battle_screen.h"
#include "client/screens/battle/turn.h"
#include "client/screens/entrance/share.h"
#include "client/screens/viewpoint/names.h"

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

static const struct battle_screen *state_below(const struct screen *menu)
{
    return state_of(screen_find(menu->app, &battle_screen));
}

static enum player_presence own_presence(const struct battle_screen *state)
{
    return (enum player_presence)state->viewpoint.battle->presence[state->viewpoint.player];
}

static void call_with_flag(struct screen *screen, const char *method, const char *name, bool value)
{
    struct json *params = battle_screen_params(state_of(screen));
    json_add_boolean(params, name, value);
    screen_call(screen, method, params, NULL);
}

/* Turns auto-battle on, or takes command again from whatever took it. */
static void toggle_command(struct screen *from, const struct choice *choice)
{
    (void)choice;
    struct screen *screen = return_to_battle(from);
    enum player_presence presence = own_presence(state_of(screen));
    if (presence == PRESENCE_SURRENDERED) {
        call_with_flag(screen, "battle.surrender", "surrender", false);
        return;
    }
    struct json *params = battle_screen_params(state_of(screen));
    json_add_boolean(params, "auto", presence == PRESENCE_PRESENT);
    json_add_integer(params, "delay_ms", app_animates(screen->app) ? AUTO_BATTLE_DELAY_MS : 0);
    screen_call(screen, "battle.auto", params, NULL);
}

static void toggle_pause(struct screen *from, const struct choice *choice)
{
    (void)choice;
    struct screen *screen = return_to_battle(from);
    const struct battle_screen *state = state_of(screen);
    call_with_flag(screen, "battle.pause", "paused",
                   !state->viewpoint.battle->paused && state->pause_request != PAUSE_ASKED_BY_US);
}

static const char *pause_label(const struct battle_screen *state, bool is_for_menu)
{
    static const char *const labels[][2] = {
        [PAUSE_NOT_ASKED] = {"pause", "Pause"},
        [PAUSE_ASKED_BY_US] = {"no pause", "No pause after all"},
        [PAUSE_ASKED_BY_THEM] = {"agree to pause", "Agree to a pause"},
    };
    if (state->viewpoint.battle->paused)
        return is_for_menu ? "Resume" : "resume";
    return labels[state->pause_request][is_for_menu];
}

static void surrender(struct screen *screen)
{
    call_with_flag(screen, "battle.surrender", "surrender", true);
}

static const char *cost_of_surrender(const struct screen *screen)
{
    if (state_of(screen)->terms.mode == MODE_RANKED)
        return "The battle is lost and pays nothing, and your rating falls.";
    if (state_of(screen)->terms.mode != MODE_EXPEDITION)
        return "The battle is lost, and pays nothing.";
    const struct expedition_view *expedition = mirror_expedition(app_mirror(screen->app));
    return expedition != NULL && expedition->is_hardcore
               ? "This is hardcore: your golems in this battle are gone for good."
               : "The expedition ends, and all that you carry stays here, in a tombstone.";
}

static void ask_to_surrender(struct screen *from, const struct choice *row)
{
    (void)row;
    struct screen *screen = return_to_battle(from);
    bool is_alone = state_of(screen)->viewpoint.battle->setup->player_count == 1;
    dialog_confirm(screen, "Surrender", surrender, "%s%s", cost_of_surrender(screen),
                   is_alone ? "" : " A side surrenders once all of its players have.");
}

void battle_menu_point(struct screen *screen, struct tile tile)
{
    struct json *params = battle_screen_params(state_of(screen));
    struct json *place = json_add_object(params, "tile");
    json_add_integer(place, "x", tile.x);
    json_add_integer(place, "y", tile.y);
    screen_call(screen, "battle.ping", params, NULL);
}

/* The row's number is the golem, and its id the recipient; none for the AI. */
static void hand_over(struct screen *from, const struct choice *row)
{
    struct screen *screen = return_to_battle(from);
    struct json *params = battle_screen_params(state_of(screen));
    json_add_integer(params, "unit", row->number);
    json_add_string(params, "to", row->id);
    screen_call(screen, "battle.hand_over", params, NULL);
}

static void add_recipient(const struct viewpoint *viewpoint, int unit, int player,
                          struct view *view)
{
    if (viewpoint->battle->units[unit].commander == player)
        return;
    struct label name = viewpoint_name(viewpoint, unit);
    struct choice *row = player == viewpoint->player
                             ? view_row(view, hand_over, "Take %s back", name.text)
                             : view_row(view, hand_over, "Hand %s to %s", name.text,
                                        player_words(viewpoint->battle, player));
    row->number = unit;
    if (player != BATTLE_AI)
        choice_set_id(row, player_words(viewpoint->battle, player));
}

static void describe_handing(struct screen *screen, struct view *view)
{
    const struct viewpoint *viewpoint = &state_below(screen)->viewpoint;
    const struct battle *battle = viewpoint->battle;
    view->layout = LAYOUT_DIALOG;
    line_text(&view->title, STYLE_TITLE, "Who commands");
    for (int unit = 0; unit < battle->unit_count; unit++) {
        const struct battle_unit *self = &battle->units[unit];
        if (self->owner != viewpoint->player && self->commander != viewpoint->player)
            continue;
        for (int player = 0; player < battle->setup->player_count; player++)
            if (battle->setup->players[player].side == viewpoint->side)
                add_recipient(viewpoint, unit, player, view);
        if (!terms_are_binding(&state_below(screen)->terms))
            add_recipient(viewpoint, unit, BATTLE_AI, view);
    }
}

static const struct screen_type handing_screen = {.describe = describe_handing};

static void open_handing(struct screen *from, const struct choice *row)
{
    (void)row;
    screen_open(return_to_battle(from)->app, &handing_screen);
}

static void let_in(struct screen *from, const struct choice *row)
{
    struct json *params = params_string("name", row->id);
    screen_call(return_to_battle(from), "room.invite", params, NULL);
}

/* Whoever walks into a public room can only watch until then. */
static void add_onlookers(const struct room_view *room, struct view *view)
{
    if (room == NULL || room->terms.mode != MODE_CAMPAIGN || room->terms.is_private)
        return;
    FOR_EACH (room_player_view, player, room->players, room->player_count)
        if (room->battle != 0 && !player->is_fighting)
            choice_set_id(view_row(view, let_in, "Let %s take over a golem", player->name),
                          player->name);
}

void battle_menu_share(struct screen *from, const struct choice *choice)
{
    (void)choice;
    struct screen *screen = return_to_battle(from);
    share_open(
        screen->app, "Watch this battle",
        params_integer("watch", battle_mirror_id(follower_mirror(state_of(screen)->follower))));
}

static void go_elsewhere(struct screen *from, const struct choice *row)
{
    navigate(return_to_battle(from)->app, (struct navigation){.to = (enum destination)row->number});
}

/* Ranked and tournament matches have no auto-battle, but command can always be taken back. */
static bool can_toggle_command(const struct battle_screen *state)
{
    return own_presence(state) != PRESENCE_PRESENT || !terms_are_binding(&state->terms);
}

/* There, a golem can be handed only to an ally. */
static bool can_hand_over(const struct battle_screen *state)
{
    return !terms_are_binding(&state->terms) ||
           side_player_count(state->viewpoint.battle, state->viewpoint.side) > 1;
}

static void describe_menu(struct screen *screen, struct view *view)
{
    const struct battle_screen *state = state_below(screen);
    const struct battle *battle = state->viewpoint.battle;
    view->layout = LAYOUT_DIALOG;
    line_text(&view->title, STYLE_TITLE, "Battle");
    view_row(view, screen_dismiss, "Back to the battle");
    if (can_toggle_command(state))
        view_row(view, toggle_command,
                 own_presence(state) == PRESENCE_PRESENT ? "Auto-battle" : "Take command")
            ->key = 'z';
    if (battle->setup->can_pause)
        view_row(view, toggle_pause, "%s", pause_label(state, true))->key = 'P';
    if (can_hand_over(state))
        view_row(view, open_handing, "Hand a golem over, or take it back")->key = 'g';
    add_onlookers(app_room(screen->app), view);
    view_row(view, ask_to_surrender, "Surrender");
    if (share_is_possible(screen->app)) {
        view_row(view, share_room, "Invite a friend to the room")->key = SHARE_KEY;
        view_row(view, battle_menu_share, "Link to watch this battle");
    }
    view_row(view, go_elsewhere, "Codex")->number = TO_CODEX;
    view_row(view, go_elsewhere, "Settings and more")->number = TO_GAME_MENU;
}

static const struct screen_type menu_screen = {.describe = describe_menu};

void battle_menu_open(struct screen *screen)
{
    screen_open(screen->app, &menu_screen);
}

void battle_menu_close(struct screen *screen)
{
    if (screen_find(screen->app, &menu_screen) || screen_find(screen->app, &handing_screen))
        screen_reveal(screen);
}

void battle_menu_add_keys(const struct battle_screen *state, struct view *view)
{
    const struct battle *battle = state->viewpoint.battle;
    const char *label = own_presence(state) == PRESENCE_PRESENT ? "auto" : "take command";
    if (can_toggle_command(state))
        view_key(view, 'z', label, toggle_command)->at_hand =
            own_presence(state) != PRESENCE_PRESENT;
    if (battle->setup->can_pause)
        view_key(view, 'P', pause_label(state, false), toggle_pause);
    if (can_hand_over(state))
        view_key(view, 'g', "hand over", open_handing);
}

bool battle_menu_add_way_back(const struct battle_screen *state, bool is_by_touch,
                              struct view *view)
{
    if (state->viewpoint.battle->paused) {
        line_text(&view->list_title, STYLE_TITLE, "Paused");
        choice_set_verb(view_row(view, toggle_pause, "Resume"), "resume");
    } else if (own_presence(state) != PRESENCE_PRESENT) {
        line_text(&view->list_title, STYLE_TITLE, "The AI plays");
        /* Not a row: an Enter that was meant to skip an animation would choose it. */
        view_heading(view, is_by_touch ? "You can take command at any time" : "z takes command");
    }
    return view->rows.count > 0;
}
