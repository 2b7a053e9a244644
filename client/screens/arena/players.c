/* Who is online, and what can be done with them. */
#include "client/screens/arena/players.h"

#include <string.h>

#include "client/screens/arena/listing.h"
#include "client/screens/arena/lobby.h"
#include "client/screens/arena/my_room.h"
#include "client/screens/arena/profile.h"
#include "client/screens/arena/queue.h"
#include "client/screens/chat/speakers.h"

struct players {
    struct listing listing;
    bool invites;
};

static void on_page(struct screen *screen, const struct json *result)
{
    listing_take_page(&((struct players *)screen->state)->listing, result, "players", "name",
                      SHAPE(lobby_player_view));
}

static void fetch(struct screen *screen, const struct choice *more)
{
    struct players *players = screen->state;
    screen_call(screen, "lobby.players", listing_request(&players->listing, more != NULL), on_page);
}

static void start(struct screen *screen)
{
    screen_call(screen, "lobby.watch", NULL, NULL);
    fetch(screen, NULL);
}

static void show_profile(struct screen *screen, const struct choice *row)
{
    profile_open(screen->app, row->id);
}

static void challenge(struct screen *screen, const struct choice *row)
{
    if (row->id != NULL)
        my_room_enter(screen->app, "challenge.send", params_string("name", row->id));
}

static void on_invited(struct screen *screen, const struct json *result)
{
    (void)result;
    app_notice(screen->app, STYLE_GOOD, "Invited.");
    if (((struct players *)screen->state)->invites)
        screen_close(screen);
}

static void invite(struct screen *screen, const struct choice *row)
{
    if (row->id != NULL)
        screen_call(screen, "room.invite", params_string("name", row->id), on_invited);
}

static void queue_together(struct screen *screen, const struct choice *row)
{
    if (row->id != NULL)
        queue_open(screen->app, row->id);
}

static void moderate(struct screen *screen, const struct choice *row)
{
    if (row->id != NULL)
        speaker_open(screen->app, row->id);
}

static const struct lobby_player_view *find_player(const struct screen *screen,
                                                   const struct choice *row)
{
    LISTING_EACH (lobby_player_view, player, &((struct players *)screen->state)->listing)
        if (row->id != NULL && strcmp(player->name, row->id) == 0)
            return player;
    return NULL;
}

static void watch(struct screen *screen, const struct choice *row)
{
    const struct lobby_player_view *player = find_player(screen, row);
    if (player != NULL && player->battle != 0)
        navigate(screen->app, (struct navigation){.to = TO_SPECTATE, .number = player->battle});
    else
        app_notice(screen->app, STYLE_WARNING, "They are in no public battle.");
}

static bool is_followed(const struct app *app, const char *name)
{
    const char *followed = mirror_followed(app_mirror(app));
    return followed != NULL && strcmp(followed, name) == 0;
}

static void toggle_following(struct screen *screen, const struct choice *row)
{
    if (row->id == NULL)
        return;
    bool stops = is_followed(screen->app, row->id);
    mirror_follow(app_mirror(screen->app), stops ? NULL : row->id);
    app_notice(screen->app, STYLE_GOOD,
               stops ? "You no longer follow %s." : "You will be taken to watch %s's battles.",
               row->id);
}

static void add_player(struct screen *screen, struct view *view,
                       const struct lobby_player_view *player)
{
    bool invites = ((struct players *)screen->state)->invites;
    const char *name = player->name;
    struct choice *row = view_row(view, invites ? invite : show_profile, "%s", name);
    choice_set_id(row, name);
    choice_set_verb(row, invites ? "invite" : "profile");
    if (is_followed(screen->app, name))
        line_text(&row->label, STYLE_DIM, " (followed)");
    line_last_cell(&row->label);
    if (player->status == PLAYER_FIGHTING)
        line_text(&row->label, STYLE_ACCENT, "fighting");
    else if (player->status == PLAYER_IN_ROOM)
        line_text(&row->label, STYLE_ALLY, "in a room");
    else
        line_text(&row->label, STYLE_GOOD, "free");
}

static void describe(struct screen *screen, struct view *view)
{
    const struct players *players = screen->state;
    const struct app *app = screen->app;
    view->layout = LAYOUT_DIALOG;
    line_text(&view->title, STYLE_TITLE,
              players->invites ? "Invite someone online" : "Players online");
    LISTING_EACH (lobby_player_view, player, &players->listing)
        if (!app_is_me(app, player->name))
            add_player(screen, view, player);
    listing_add_more_row(&players->listing, view, fetch);
    if (view->rows.count == 0) {
        pane_text(view_pane(view, PLACE_TOP, NULL), STYLE_DIM, "Nobody else is online.");
    } else if (!players->invites) {
        view_row_key(view, 'c', "challenge", challenge);
        if (app_room(app) != NULL)
            view_row_key(view, 'i', "invite", invite);
        view_row_key(view, 'r', "ranked duo", queue_together);
        view_row_key(view, 'w', "watch", watch);
        view_row_key(view, 'f', "follow", toggle_following);
        view_row_key(view, 'm', "more", moderate);
    }
}

static void notified(struct screen *screen, const char *method, const struct json *params)
{
    if (strcmp(method, "lobby.updated") != 0)
        return;
    if (json_get_boolean(params, "complete", false)) {
        listing_merge(&((struct players *)screen->state)->listing, json_get(params, "players"),
                      json_get(params, "players_gone"));
    } else {
        fetch(screen, NULL);
    }
}

static void destroy(struct screen *screen)
{
    listing_clear(&((struct players *)screen->state)->listing);
    lobby_unwatch(screen->app);
}

const struct screen_type players_screen = {
    .state_size = sizeof(struct players),
    .help =
        "A challenge opens a room for the two of you, whose battles anyone can watch unless you "
        "say otherwise. "
        "Following takes you to watch each of a player's battles. An invitation lets a player into "
        "the room that you are in. A ranked duo queues together, on one side.",
    .describe = describe,
    .notified = notified,
    .reconnected = start,
    .destroy = destroy,
};

void players_open(struct screen *screen, const struct choice *choice)
{
    (void)choice;
    start(screen_open(screen->app, &players_screen));
}

void players_open_to_invite(struct screen *screen, const struct choice *choice)
{
    (void)choice;
    struct screen *players = screen_open(screen->app, &players_screen);
    ((struct players *)players->state)->invites = true;
    start(players);
}
