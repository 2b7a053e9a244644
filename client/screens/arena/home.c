/* What goes on for as long as the player is logged in. */
#include "client/screens/arena/home.h"

#include <string.h>

#include "client/link/link.h"
#include "client/link/mirror.h"
#include "client/screens/arena/invitations.h"
#include "client/screens/arena/lobby.h"
#include "client/screens/arena/party.h"
#include "client/screens/arena/room.h"
#include "common/json/json.h"

struct home {
    struct arrival arrival;
    struct last_battle last_battle;
    struct json *invitations;
    int64_t room; /* the last that the server told of */
    size_t room_players;
};

static const struct screen_type home_type;

static struct home *home_of(const struct app *app)
{
    return screen_find(app, &home_type)->state;
}

bool home_is_open(const struct app *app)
{
    return screen_find(app, &home_type) != NULL;
}

const struct last_battle *home_last_battle(const struct app *app)
{
    return &home_of(app)->last_battle;
}

struct json *home_invitations(const struct app *app)
{
    return home_of(app)->invitations;
}

static struct screen *find_page(const struct app *app)
{
    const struct routes *routes = app_routes(app);
    struct screen *page = NULL;
    for (size_t i = 0; i < routes->page_count && page == NULL; i++)
        page = screen_find(app, routes->pages[i].type);
    return page;
}

void home_reveal_page(struct app *app)
{
    struct screen *page = find_page(app);
    if (page != NULL)
        screen_reveal(page);
    else
        app_open_page(app, app_routes(app)->pages[0].type);
}

static void begin_battle(struct screen *screen, const struct json *state)
{
    struct app *app = screen->app;
    struct last_battle *last = &home_of(app)->last_battle;
    bool is_new = !json_equal(last->match, json_get(state, "match"));
    if (is_new) {
        home_reveal_page(app);
        json_free(last->match);
        *last = (struct last_battle){json_copy(json_get(state, "match")),
                                     json_get_int(party_me(app), "side", 0)};
    }
    JSON_EACH (unit, json_get(state, "units"))
        if (strcmp(json_get_string(unit, "owner", ""), link_account_name(app_link(app))) == 0)
            last->side = json_get_int(unit, "side", 0);
    app_routes(app)->open_battle(app, state);
}

static void follow_room(struct screen *screen, const struct json *room)
{
    struct app *app = screen->app;
    struct home *home = screen->state;
    const struct json *players = json_get(room, "players");
    int64_t id = json_get_integer(room, "room", 0);
    if (id != home->room && json_is_integer(json_get(room, "starts_in_ms"))) {
        room_open(app); /* the server has made a match */
        app_ring(app);
    } else if (id == home->room && json_count(players) > home->room_players) {
        app_notice(app, STYLE_GOOD, "%s has joined.",
                   json_get_string(json_at(players, json_count(players) - 1), "name", ""));
    }
    home->room = id;
    home->room_players = json_count(players);
}

static void notified(struct screen *screen, const char *method, const struct json *params)
{
    struct app *app = screen->app;
    if (strcmp(method, "battle.started") == 0) {
        begin_battle(screen, params);
    } else if (strcmp(method, "room.updated") == 0) {
        follow_room(screen, params);
    } else if (strcmp(method, "room.left") == 0) {
        bool removed = strcmp(json_get_string(params, "reason", ""), "removed") == 0;
        if (removed)
            app_notice(app, STYLE_WARNING, "You were sent out of the room.");
    } else if (strcmp(method, "room.cannot_start") == 0) {
        app_notice(app, STYLE_BAD, "%s", json_get_string(params, "message", ""));
    } else if (strcmp(method, "server.announcement") == 0) {
        app_notice(app, STYLE_ACCENT, "Announcement: %s", json_get_string(params, "text", ""));
    } else {
        invitations_take(app, method, params);
    }
    app_routes(app)->notified(app, method, params);
}

/* A guest has come to meet someone, and a host to be met. Alone, the campaign comes first. */
static void open_first_screens(struct app *app, const struct arrival *arrival)
{
    app_open_page(app, arrival->is_local ? app_routes(app)->pages[0].type : &lobby_page);
    if (party_has_company(app))
        room_open(app);
    else if (arrival->is_hosting)
        party_play_stage(app, NULL);
    const char *motd = json_get_string(link_hello(app_link(app)), "motd", "");
    if (motd[0] != '\0' && arrival->is_local) /* others read it in the lobby */
        app_notice(app, STYLE_ACCENT, "%s", motd);
    app_routes(app)->arrived(app, arrival);
}

static void on_loaded(struct screen *screen, const struct link_reply *reply)
{
    if (reply->result != NULL && find_page(screen->app) == NULL)
        open_first_screens(screen->app, &((struct home *)screen->state)->arrival);
}

/* Replies keep their order, so a ping's comes once the mirror has been filled. */
static void await_mirror(struct screen *screen)
{
    screen_request(screen, "ping", NULL, on_loaded);
}

static void describe(struct screen *screen, struct view *view)
{
    view->layout = LAYOUT_POSTER;
    line_text(&view->title, STYLE_STRONG, "%s", link_account_name(app_link(screen->app)));
    view_picture(view, PICTURE_GOLEMS);
}

static void back(struct screen *screen)
{
    screen_close(screen->below);
}

static void destroy(struct screen *screen)
{
    struct home *home = screen->state;
    json_free(home->last_battle.match);
    json_free(home->invitations);
}

static const struct screen_type home_type = {
    .state_size = sizeof(struct home),
    .describe = describe,
    .back = back,
    .notified = notified,
    .reconnected = await_mirror,
    .destroy = destroy,
};

void home_open(struct app *app, const struct arrival *arrival)
{
    struct screen *screen = screen_open(app, &home_type);
    struct home *home = screen->state;
    home->arrival = *arrival;
    home->invitations = json_new_array();
    mirror_load(app_mirror(app));
    await_mirror(screen);
}

static void show_party(struct screen *page, const struct choice *key)
{
    (void)key;
    room_open(page->app);
}

static void play_next(struct screen *page, const struct choice *key)
{
    (void)key;
    party_play_on(page->app);
}

void home_extend_page(struct screen *page, struct view *view)
{
    view->back_label = "menu";
    invitations_add_key(page->app, view);
    const struct json *room = mirror_room(app_mirror(page->app));
    if (room == NULL)
        return;
    if (party_has_company(page->app)) {
        view_key(view, 'p', party_waits_for_me(page->app) ? "party (waiting!)" : "party",
                 show_party);
    }
    if (party_is_campaign(room))
        view_key(view, 'n', "next stage", play_next);
}
