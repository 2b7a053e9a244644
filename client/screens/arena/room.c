/* The room's screen. */
#include "client/screens/arena/room.h"

#include <inttypes.h>
#include <string.h>

#include "client/core/dialog.h"
#include "client/screens/arena/my_room.h"
#include "client/screens/arena/series.h"
#include "client/screens/chat/chat.h"
#include "client/screens/entrance/hosting.h"
#include "client/screens/entrance/share.h"
#include "client/screens/glossary/illustrations.h"
#include "client/screens/glossary/reminders.h"

enum {
    LIST_PERCENT = 42
};

struct room_screen {
    struct chat chat;
    uint64_t updated_ms; /* when `starts_in_ms` was true */
    struct label linked; /* the room that the link was fetched for */
};

static bool is_ready(const struct app *app)
{
    return my_room_me(app)->is_ready;
}

static void toggle_ready(struct screen *screen, const struct choice *row)
{
    (void)row;
    my_room_set_ready(screen, !is_ready(screen->app));
}

static void on_left(struct screen *screen, const struct json *result)
{
    (void)result;
    mirror_refresh_room(app_mirror(screen->app));
    screen_close(screen);
}

static void leave_now(struct screen *screen)
{
    screen_call(screen, "room.leave", NULL, on_left);
}

static void leave(struct screen *screen, const struct choice *row)
{
    (void)row;
    const struct room_view *room = app_room(screen->app);
    if (room->starts_in_ms >= 0) {
        dialog_confirm(screen, "Leave the match", leave_now, "Leaving forfeits this match.");
    } else if (room->terms.fight > 0) {
        dialog_confirm(screen, "Leave the gauntlet", leave_now,
                       "Leaving gives up the fights that you have won in this gauntlet.");
    } else {
        leave_now(screen);
    }
}

static void add_heading(struct screen *screen, struct view *view, const struct room_view *room)
{
    my_room_add_fight(screen->app, &room->terms, &view->title);
    if (!terms_are_binding(&room->terms))
        line_text(&view->status, STYLE_NORMAL, "%s's ", room->host);
    line_text(&view->status, STYLE_NORMAL, "room %" PRId64, room->room);
    int64_t starts_in_ms = room->starts_in_ms;
    if (starts_in_ms >= 0 && !app_is_plain(screen->app)) {
        const struct room_screen *state = screen->state;
        int64_t left_ms = starts_in_ms - (int64_t)(app_now_ms(screen->app) - state->updated_ms);
        line_text(&view->status, STYLE_WARNING, " · starts in %" PRId64 " s",
                  left_ms > 0 ? (left_ms + 999) / 1000 : 0);
        app_redraw_in(screen->app, left_ms > 0 ? (uint64_t)left_ms % 1000 + 1 : 1000);
    }
}

/* Whoever waits alone is shown how to bring a friend. */
static void add_ways_in(struct screen *screen, struct view *view, const struct room_view *room)
{
    const struct app *app = screen->app;
    const struct link_view *link = FETCHED(screen, link_view);
    const char *code = room->code;
    if (link != NULL && share_is_possible(app) && !terms_are_binding(&room->terms)) {
        view_key(view, SHARE_KEY, "invite a friend", share_room);
        if (!my_room_has_company(app))
            view_share(view, link->url, &link->qr);
    }
    if (code == NULL && !hosting_is_open(app))
        return;
    struct pane *pane = view_pane(view, PLACE_TOP, NULL);
    if (link != NULL && hosting_is_open(app))
        line_text(pane_text(pane, STYLE_NORMAL, "Friends open: "), STYLE_KEY, "%s", link->url);
    hosting_add_join_line(screen, pane);
    if (code != NULL) {
        line_text(pane_text(pane, STYLE_NORMAL, "This room is private. Its code is "), STYLE_KEY,
                  "%s", code);
    }
}

static bool lacks_opponent(const struct app *app, const struct room_view *room)
{
    FOR_EACH (room_player_view, player, room->players, room->player_count)
        if (player->side != my_room_me(app)->side)
            return false;
    return room->terms.mode != MODE_CAMPAIGN;
}

static void add_ready_row(const struct app *app, struct view *view, const struct room_view *room)
{
    struct choice *row = view_row(view, toggle_ready, "%s", "");
    row->key = 'r';
    if (is_ready(app)) {
        line_text(&row->label, STYLE_WARNING, "Not ready after all");
        choice_set_verb(row, "not ready");
    } else {
        bool waits = my_room_has_company(app) || lacks_opponent(app, room);
        line_text(&row->label, STYLE_GOOD, waits ? "Ready" : "Start the battle");
        choice_set_verb(row, waits ? "ready" : "start");
    }
    if (is_ready(app) && lacks_opponent(app, room))
        line_text(&view->list_title, STYLE_WARNING, "Waiting for an opponent");
    if (room->battle != 0)
        choice_disable(row, "A battle is on. You play in the next one.");
}

static void join_battle(struct screen *screen, const struct choice *row)
{
    screen_call(screen, "battle.join", params_integer("battle", row->number), NULL);
}

static void add_battle_rows(struct view *view, const struct room_view *room)
{
    if (room->terms.mode == MODE_CAMPAIGN) {
        struct choice *row = view_row(view, join_battle, "Join the battle now");
        row->number = room->battle;
        choice_set_verb(row, "take over a golem");
    }
    view_link(view, TO_SPECTATE, room->battle, "Watch the battle")->key = 'w';
}

static void describe(struct screen *screen, struct view *view)
{
    const struct app *app = screen->app;
    const struct room_view *room = app_room(app);
    view->left_percent = LIST_PERCENT;
    view->back_label = "Workshop";
    if (room == NULL) {
        line_text(&view->title, STYLE_STRONG, "You are in no room");
        view_row(view, screen_dismiss, "Back");
        return;
    }
    add_heading(screen, view, room);
    view->place = label_format("page=room");
    series_add_score(screen, room->tournament, 0, view);
    add_ways_in(screen, view, room);
    if (room->battle != 0)
        add_battle_rows(view, room);
    room_add_relic_row(app, view);
    add_ready_row(app, view, room);
    if (!terms_are_binding(&room->terms))
        view_row(view, room_choose_golems, "Golems to bring")->key = 'g';
    my_room_add_bracket_row(room->tournament, view);
    room_add_seating(app, view, room);
    view_row(view, leave, "Leave the room")->key = 'x';
    room_add_options(screen, view, room);
    room_add_players(app, view, room);
    room_add_relics(app, view);
    if (room->terms.mode == MODE_CAMPAIGN && room->terms.fight == 0)
        reminders_add(app, view);
    if (my_room_has_company(app))
        chat_describe(&((struct room_screen *)screen->state)->chat, CHAT_ROOM, PLACE_RIGHT, view);
}

static void add_story(const struct app *app, struct view *view, const struct terms *terms)
{
    const struct stage *stage = content_find_stage(app_content(app), terms->place);
    const struct named_map *map = content_find_map(app_content(app), terms->place);
    if (terms->mode == MODE_CAMPAIGN && stage != NULL && terms->fight < stage->fight_count) {
        struct pane *pane = view_pane(view, PLACE_RIGHT, stage->name);
        illustrate_story(app, pane, stage->id);
        illustrate_fight(app, view, stage, terms->fight);
        for (int i = 0; terms->fight == 0 && i < stage->story.count; i++)
            pane_text(pane, STYLE_NORMAL, "%s", stage->story.words[i]);
        if (stage->fights[terms->fight].intro != NULL &&
            stage->fights[terms->fight].intro[0] != '\0')
            pane_text(pane, STYLE_NORMAL, "%s", stage->fights[terms->fight].intro);
    } else if (map != NULL) {
        illustrate_map(app, view, map, NULL);
        pane_text(view_pane(view, PLACE_RIGHT, map->name), STYLE_NORMAL, "%s", map->description);
    }
}

static void explain(struct screen *screen, const struct choice *row, struct view *view)
{
    size_t pane_count = view->pane_count;
    room_explain_option(row, view);
    if (view->pane_count == pane_count && app_room(screen->app) != NULL)
        add_story(screen->app, view, &app_room(screen->app)->terms);
}

/* The link names the room's code, if it has one. */
static void follow_link(struct screen *screen)
{
    struct room_screen *state = screen->state;
    const struct room_view *room = app_room(screen->app);
    if (room == NULL || !share_is_possible(screen->app))
        return;
    struct label linked = label_format("%" PRId64 " %s", room->room, room->code ? room->code : "");
    if (strcmp(linked.text, state->linked.text) != 0) {
        share_fetch(screen);
        chat_start(&state->chat, screen->app); /* it may be another room */
    }
    state->linked = linked;
}

static void notified(struct screen *screen, const char *method, const struct json *params)
{
    chat_notified(&((struct room_screen *)screen->state)->chat, method, params);
    share_notified(screen, method, params);
    if (strcmp(method, "room.updated") == 0) {
        ((struct room_screen *)screen->state)->updated_ms = app_now_ms(screen->app);
        follow_link(screen);
    } else if (strcmp(method, "room.left") == 0) {
        screen_close(screen);
    }
}

static void fetch_chat(struct screen *screen)
{
    chat_start(&((struct room_screen *)screen->state)->chat, screen->app);
}

static void destroy(struct screen *screen)
{
    chat_destroy(&((struct room_screen *)screen->state)->chat);
}

static bool busy(const struct screen *screen)
{
    return is_ready(screen->app) && my_room_has_company(screen->app);
}

const struct screen_type room_screen = {
    .state_size = sizeof(struct room_screen),
    .help = "The battle starts when everyone here is ready. The room's host picks the "
            "options.\n\nEsc goes to the Workshop without leaving the room, and the party "
            "stays together from one stage to the next.",
    .describe = describe,
    .explain = explain,
    .notified = notified,
    .reconnected = fetch_chat,
    .busy = busy,
    .destroy = destroy,
};

struct screen *room_open(struct app *app)
{
    if (screen_reveal_page(app) == NULL)
        navigate(app, (struct navigation){.to = TO_CAMPAIGN});
    struct screen *screen = screen_open(app, &room_screen);
    ((struct room_screen *)screen->state)->updated_ms = screen->opened_ms;
    fetch_chat(screen);
    follow_link(screen);
    if (app_room(app) != NULL)
        series_fetch(screen, app_room(app)->tournament);
    return screen;
}
