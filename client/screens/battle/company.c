/* What the battle screen offers between people, beside the fighting. */
#include "client/screens/battle/company.h"

#include <stdlib.h>
#include <string.h>

#include "client/screens/battle/battle_screen.h"
#include "client/screens/battle/turn.h"
#include "common/rules/battle/spare_golems.h"

static int64_t battle_of(const struct screen *screen)
{
    return battle_mirror_id(follower_mirror(state_of(screen)->follower));
}

/* That of their room, or else of their expedition. */
static bool is_my_partys_battle(const struct screen *screen)
{
    const struct room_view *room = app_room(screen->app);
    const struct expedition_view *party = mirror_expedition(app_mirror(screen->app));
    if (room != NULL)
        return room->battle == battle_of(screen) || room->last_battle == battle_of(screen);
    return party != NULL && party->battle == battle_of(screen);
}

struct chat_target company_chat_target(const struct screen *screen)
{
    const struct viewpoint *viewpoint = &state_of(screen)->viewpoint;
    struct chat_target target = {CHAT_ROOM, .battle = battle_of(screen)};
    int allies = side_player_count(viewpoint->battle, viewpoint->side);
    if (viewpoint->player == BATTLE_AI)
        target.channel = is_my_partys_battle(screen) ? CHAT_ROOM : CHAT_SPECTATORS;
    else if (allies > 1 && allies < viewpoint->battle->setup->player_count)
        target.channel = CHAT_TEAM; /* plans should not reach the other side by a slip */
    return target;
}

void company_switch_channel(struct screen *screen)
{
    struct battle_screen *state = state_of(screen);
    if (state->channel != CHAT_ROOM &&
        (state->viewpoint.player != BATTLE_AI || app_room(screen->app) != NULL ||
         is_my_partys_battle(screen)))
        state->channel = CHAT_ROOM;
    else
        state->channel = state->viewpoint.player == BATTLE_AI ? CHAT_SPECTATORS : CHAT_TEAM;
}

void company_hear(struct screen *screen, const struct chat_view *said)
{
    if (!chat_is_heard(company_chat_target(screen), said))
        return;
    char *words = chat_words(said);
    battle_log_add(&state_of(screen)->viewpoint.narration.log, SENTENCE_OPENS, STYLE_KEY, "%s",
                   words);
    free(words);
}

static void on_listening(struct screen *screen, const struct json *result)
{
    struct battle_screen *state = state_of(screen);
    JSON_EACH (message, state->has_caught_up ? NULL : json_get(result, "messages")) {
        struct chat_view said;
        if (chat_read("chat.message", message, &said))
            company_hear(screen, &said);
    }
    state->has_caught_up = true;
}

void company_start_listening(struct screen *screen)
{
    screen_call(screen, "chat.watch", battle_screen_params(state_of(screen)), on_listening);
}

void company_stop_listening(struct screen *screen)
{
    link_call(app_link(screen->app), "chat.unwatch", battle_screen_params(state_of(screen)), NULL,
              NULL);
}

void company_note_pause_request(struct screen *screen, const struct battle_status_view *status)
{
    struct battle_screen *state = state_of(screen);
    const struct viewpoint *viewpoint = &state->viewpoint;
    enum pause_request before = state->pause_request;
    const char *asker = NULL;
    state->pause_request = PAUSE_NOT_ASKED;
    FOR_EACH (attendance_view, player, status->players, status->player_count) {
        uint8_t index = battle_mirror_find_player(follower_mirror(state->follower), player->name);
        if (player->asks_pause && index != BATTLE_AI && viewpoint->player != BATTLE_AI) {
            asker = player->name;
            state->pause_request = viewpoint->battle->setup->players[index].side == viewpoint->side
                                       ? PAUSE_ASKED_BY_US
                                       : PAUSE_ASKED_BY_THEM;
        }
    }
    if (state->pause_request == before || viewpoint->battle->paused)
        return;
    if (state->pause_request == PAUSE_ASKED_BY_THEM)
        app_notice(screen->app, STYLE_WARNING, "%s asks for a pause. %s to agree, or play on.",
                   asker, app_platform(screen->app)->is_web_page ? "Open the menu" : "Press P");
    else if (state->pause_request == PAUSE_ASKED_BY_US)
        app_notice(screen->app, STYLE_ACCENT, "The battle pauses once the other side agrees.");
    else
        app_notice(screen->app, STYLE_NORMAL, "There will be no pause.");
}

static void take_over(struct screen *screen, const struct choice *row)
{
    struct json *params = battle_screen_params(state_of(screen));
    json_add_integer(params, "unit", row->number);
    screen_call(screen, "battle.join", params, NULL);
}

void company_add_spectator_rows(const struct screen *screen, struct view *view)
{
    const struct battle_screen *state = state_of(screen);
    const struct battle *battle = state->viewpoint.battle;
    const struct expedition_view *party = mirror_expedition(app_mirror(screen->app));
    bool is_hardcore = state->terms.mode == MODE_EXPEDITION && party != NULL && party->is_hardcore;
    if (terms_are_versus(&state->terms) || is_hardcore || !is_my_partys_battle(screen))
        return;
    for (int unit = 0; unit < battle->unit_count; unit++) {
        if (battle_unit_is_spare(battle, unit)) {
            struct choice *row =
                view_row(view, take_over, "Take over %s", unit_own_name(battle, unit).text);
            row->number = unit;
            row->key = unit == battle_find_spare_unit(battle) ? 'g' : 0;
            choice_set_verb(row, "take over");
        }
    }
}

static void follow(struct screen *screen, const struct choice *row)
{
    mirror_follow(app_mirror(screen->app), row->id);
    screen_close(screen);
}

static void describe_following(struct screen *screen, struct view *view)
{
    const struct battle_setup *setup = state_of(screen->below)->viewpoint.battle->setup;
    view->layout = LAYOUT_DIALOG;
    line_text(&view->title, STYLE_TITLE, "Follow into their next battles");
    for (int player = 0; player < setup->player_count; player++) {
        bool has_golems = false; /* an AI seat has none of its own */
        for (int unit = 0; unit < setup->unit_count; unit++)
            has_golems |= setup->units[unit].owner == player;
        const char *name = setup->players[player].name;
        if (has_golems)
            choice_set_id(view_row(view, follow, "%s", name), name);
    }
    view_row(view, follow, "Nobody");
}

static void open_following(struct screen *screen, const struct choice *key)
{
    (void)key;
    static const struct screen_type type = {.describe = describe_following};
    screen_open(screen->app, &type);
}

void company_add_spectator_keys(const struct screen *screen, struct view *view)
{
    const char *followed = mirror_followed(app_mirror(screen->app));
    if (!is_my_partys_battle(screen)) {
        view_key(view, 'f', followed ? label_format("following %s", followed).text : "follow",
                 open_following);
    }
}
