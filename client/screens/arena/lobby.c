/* The Arena page. */
#include "client/screens/arena/lobby.h"

#include <string.h>

#include "client/core/dialog.h"
#include "client/screens/arena/ladder.h"
#include "client/screens/arena/listing.h"
#include "client/screens/arena/my_room.h"
#include "client/screens/arena/players.h"
#include "client/screens/arena/profile.h"
#include "client/screens/arena/queue.h"
#include "client/screens/arena/replay_list.h"
#include "client/screens/arena/room.h"
#include "client/screens/chat/chat.h"
#include "client/screens/entrance/hosting.h"

enum {
    LIST_PERCENT = 50,
    MAX_CODE_BYTES = 32,
};

struct lobby {
    struct listing rooms;
    struct chat chat;
};

static void on_rooms(struct screen *screen, const struct json *result)
{
    struct lobby *lobby = screen->state;
    listing_take_page(&lobby->rooms, result, "rooms", "room", SHAPE(room_summary));
}

static void fetch_rooms(struct screen *screen, const struct choice *more)
{
    struct lobby *lobby = screen->state;
    screen_call(screen, "room.list", listing_request(&lobby->rooms, more != NULL), on_rooms);
}

static void start(struct screen *screen)
{
    screen_fetch(screen, "lobby.watch", NULL, SHAPE(lobby_counts_view), NULL);
    fetch_rooms(screen, NULL);
    chat_start(&((struct lobby *)screen->state)->chat, screen->app);
}

void lobby_unwatch(struct app *app)
{
    if (screen_find(app, &lobby_page) == NULL && screen_find(app, &players_screen) == NULL &&
        link_login(app_link(app)) != NULL)
        link_call(app_link(app), "lobby.unwatch", NULL, NULL, NULL);
}

static bool is_my_room(const struct app *app, const struct choice *row)
{
    return app_room(app) != NULL && row->number == app_room(app)->room;
}

static void join(struct screen *screen, const struct choice *row);

static const struct room_summary *find_room(const struct screen *screen, const struct choice *row)
{
    LISTING_EACH (room_summary, room, &((struct lobby *)screen->state)->rooms)
        if (row->action == join && room->room == row->number)
            return room;
    return NULL;
}

static bool is_only_to_watch(const struct room_summary *room)
{
    return room != NULL && room->battle != 0 && room->free_seats == 0;
}

static void watch(struct screen *screen, const struct choice *row)
{
    const struct room_summary *room = find_room(screen, row);
    if (room != NULL && room->battle != 0)
        navigate(screen->app, (struct navigation){.to = TO_SPECTATE, .number = room->battle});
    else
        app_notice(screen->app, STYLE_WARNING, "Pick a room that is fighting.");
}

static void join(struct screen *screen, const struct choice *row)
{
    if (is_my_room(screen->app, row))
        room_open(screen->app);
    else if (is_only_to_watch(find_room(screen, row)))
        watch(screen, row);
    else
        my_room_enter(screen->app, "room.join", params_integer("room", row->number));
}

static void open_campaign(struct screen *screen, const struct choice *row)
{
    (void)row;
    my_room_play_stage(screen->app, NULL);
}

static void open_versus(struct screen *screen, const struct choice *row)
{
    (void)row;
    my_room_enter(screen->app, "room.create", params_string("mode", "versus"));
}

static void join_by_code(struct screen *screen, const char *code)
{
    my_room_enter(screen->app, "room.join", params_string("code", code));
}

static void ask_code(struct screen *screen, const struct choice *row)
{
    (void)row;
    dialog_ask(screen, &(struct question){.title = "Join a private room",
                                          .label = "Code",
                                          .limit_bytes = MAX_CODE_BYTES,
                                          .answered = join_by_code});
}

static void open_ranked(struct screen *screen, const struct choice *row)
{
    (void)row;
    queue_open(screen->app, NULL);
}

static void open_own_profile(struct screen *screen, const struct choice *row)
{
    (void)row;
    profile_open(screen->app, link_account_name(app_link(screen->app)));
}

static void open_team(struct screen *screen, const struct choice *row)
{
    (void)row;
    navigate(screen->app, (struct navigation){.to = TO_TEAM});
}

static void open_tournaments(struct screen *screen, const struct choice *row)
{
    (void)row;
    navigate(screen->app, (struct navigation){.to = TO_TOURNAMENTS});
}

static const struct {
    const char *heading; /* that comes before it, or NULL */
    const char *label, *look;
    void (*action)(struct screen *screen, const struct choice *row);
    int key;
    const char *description;
} ways[] = {
    {"Play", "Campaign room", "place:any", open_campaign, 'c',
     "Fight your next stage, alone or with up to three friends. Levels are synced, and everyone is "
     "paid."},
    {NULL, "Versus room", "icon:attack", open_versus, 'v',
     "Golemist against Golemist, from 1v1 to 4v4. AI players can fill the seats."},
    {NULL, "Ranked match", "icon:defend", open_ranked, 'r',
     "Wait for an opponent of your strength. All teams have one budget, so skill decides. To "
     "queue with a friend, find them under Players online."},
    {NULL, "Ranked team", "icon:tech", open_team, 'b',
     "Build the team for your ranked matches and tournaments, with everything unlocked. Try it on "
     "the practice field, and share it as text."},
    {NULL, "Join by code", "thing:way_home", ask_code, 0,
     "A private room shows its code to those in it."},
    {"People", "Players online", "icon:tech", players_open, 'o',
     "See who is here. Challenge them, invite them, or watch them fight."},
    {NULL, "Ladder", "thing:stairs", ladder_open, 0, "The best ranked players of this arena."},
    {NULL, "My profile and history", "form:clay+trim:0", open_own_profile, 0,
     "Your rating, and the battles that you have fought."},
    {NULL, "Tournaments", "item:gold", open_tournaments, 0,
     "Enter a knockout or a round robin for gold, follow its bracket, or open your own."},
    {NULL, "Replays", "icon:end", replay_list_open, 0,
     "Watch the latest battles again, or save one as a file."},
};

static void add_rooms(struct screen *screen, struct view *view)
{
    const struct lobby *lobby = screen->state;
    bool any_battle = false;
    if (lobby->rooms.count > 0)
        view_heading(view, "Rooms");
    LISTING_EACH (room_summary, room, &lobby->rooms) {
        struct choice *row = view_row(view, join, "%s · ", room->host);
        row->number = room->room;
        choice_set_verb(row, is_my_room(screen->app, row) ? "go back"
                             : is_only_to_watch(room)     ? "watch"
                                                          : "join");
        my_room_add_subject(screen->app, &room->terms, &row->label);
        line_last_cell(&row->label);
        int free_seats = room->free_seats;
        if (room->battle != 0) {
            line_text(&row->label, STYLE_ACCENT, "fighting");
            any_battle = true;
        } else if (free_seats > 0) {
            line_text(&row->label, STYLE_GOOD, "%d free", free_seats);
        } else {
            line_text(&row->label, STYLE_DIM, "full");
        }
    }
    listing_add_more_row(&lobby->rooms, view, fetch_rooms);
    if (any_battle)
        view_row_key(view, 'w', "watch", watch);
}

void lobby_add_tournament_state(const struct tournament_summary *summary, struct line *line)
{
    if (summary->state == TOURNAMENT_OPEN)
        line_text(line, STYLE_GOOD, "%d/%d entered", summary->player_count, summary->size);
    else if (summary->state == TOURNAMENT_RUNNING)
        line_text(line, STYLE_ACCENT, "under way");
    else if (summary->champion != NULL)
        line_text(line, STYLE_GOLD, "won by %s", summary->champion);
    else
        line_text(line, STYLE_DIM, "%s", tournament_state_words[summary->state]);
}

static void add_tournaments(const struct lobby_counts_view *counts, struct view *view)
{
    if (counts->tournament_count > 0)
        view_heading(view, "Cups");
    FOR_EACH (tournament_summary, tournament, counts->tournaments, counts->tournament_count) {
        struct choice *row =
            view_link(view, TO_TOURNAMENT, tournament->tournament, tournament->name);
        line_set_look(&row->label, "item:gold");
        line_last_cell(&row->label);
        lobby_add_tournament_state(tournament, &row->label);
    }
}

static void explain_tournament(const struct tournament_summary *tournament, struct pane *pane)
{
    line_text(&pane->title, STYLE_TITLE, "%s", tournament->name);
    struct line *line = pane_text(
        pane, STYLE_NORMAL, "%s's %s", tournament->organiser,
        tournament->format == BRACKET_ROUND_ROBIN ? "round robin" : "knockout tournament");
    if (tournament->team_size > 1)
        line_text(line, STYLE_NORMAL, ", in teams of %d", tournament->team_size);
    line_text(line, STYLE_NORMAL,
              tournament->state == TOURNAMENT_OPEN ? ". It is open for entries."
                                                   : ". Watch its matches, and talk about them.");
}

static void add_welcome(const struct screen *screen, struct view *view)
{
    const struct app *app = screen->app;
    const char *motd = link_hello(app_link(app))->motd;
    if (motd[0] != '\0')
        pane_paragraphs(view_pane(view, PLACE_RIGHT, "Message of the day"), STYLE_ACCENT, motd);
    if (hosting_is_open(app))
        hosting_add_join_line(screen, view_pane(view, PLACE_TOP, NULL));
}

static void describe(struct screen *screen, struct view *view)
{
    const struct lobby *lobby = screen->state;
    const struct app *app = screen->app;
    view->left_percent = LIST_PERCENT;
    line_text(&view->title, STYLE_STRONG, "%s", link_account_name(app_link(app)));
    line_text(&view->title, STYLE_NORMAL, " at %s", link_hello(app_link(app))->server);
    const struct lobby_counts_view *counts = FETCHED(screen, lobby_counts_view);
    if (counts != NULL)
        line_text(&view->status, STYLE_NORMAL, "%d online · %d in the ranked queue",
                  counts->players, counts->queued);
    add_welcome(screen, view);
    chat_describe(&lobby->chat, CHAT_LOBBY, PLACE_RIGHT, view);
    if (!lobby->rooms.has_arrived && screen->calls != NULL) {
        line_text(&view->list_title, STYLE_DIM, "Looking…"); /* so the cursor starts on a room */
        return;
    }
    if (counts != NULL)
        add_tournaments(counts, view);
    add_rooms(screen, view);
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        if (ways[i].heading != NULL)
            view_heading(view, "%s", ways[i].heading);
        struct choice *row = view_row(view, ways[i].action, "%s", ways[i].label);
        row->key = ways[i].key;
        line_set_look(&row->label, ways[i].look);
    }
}

static void explain_room(const struct app *app, const struct room_summary *room, struct view *view)
{
    struct pane *pane = view_pane(view, PLACE_RIGHT, NULL);
    my_room_add_subject(app, &room->terms, &pane->title);
    pane_text(pane, STYLE_DIM, "Pace: %s · seats free: %d", battle_pace_words[room->terms.pace],
              room->free_seats);
    for (int i = 0; i < room->players.count; i++)
        pane_subline(pane, STYLE_ALLY, "%s", room->players.words[i]);
    if (is_only_to_watch(room))
        pane_text(pane, STYLE_NORMAL, "A battle is on. Watch it, and talk with others who do.");
    else if (room->battle != 0 && room->terms.mode == MODE_CAMPAIGN)
        pane_text(pane, STYLE_NORMAL, "A battle is on. Watch it, or join and take over a golem.");
    else if (room->battle != 0)
        pane_text(pane, STYLE_NORMAL, "A battle is on. Watch it, or join to play in the next.");
}

static void explain(struct screen *screen, const struct choice *row, struct view *view)
{
    const struct room_summary *room = find_room(screen, row);
    if (room != NULL) {
        explain_room(screen->app, room, view);
        return;
    }
    struct pane *pane = view_pane(view, PLACE_RIGHT, NULL);
    const struct lobby_counts_view *counts = FETCHED(screen, lobby_counts_view);
    for (int i = 0; counts != NULL && i < counts->tournament_count; i++)
        if (row->destination == TO_TOURNAMENT && row->number == counts->tournaments[i].tournament)
            explain_tournament(&counts->tournaments[i], pane);
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        if (ways[i].action == row->action) {
            line_text(&pane->title, STYLE_TITLE, "%s", ways[i].label);
            pane_text(pane, STYLE_NORMAL, "%s", ways[i].description);
        }
    }
}

static void notified(struct screen *screen, const char *method, const struct json *params)
{
    chat_notified(&((struct lobby *)screen->state)->chat, method, params);
    /* The players of a ranked match have missed what was said meanwhile. */
    if (strcmp(method, "battle.events") == 0 &&
        json_type(json_get(params, "result")) == JSON_OBJECT)
        chat_start(&((struct lobby *)screen->state)->chat, screen->app);
    if (strcmp(method, "lobby.updated") != 0)
        return;
    screen_keep(screen, SHAPE(lobby_counts_view), json_get(params, "counts"));
    if (json_get_boolean(params, "complete", false)) {
        listing_merge(&((struct lobby *)screen->state)->rooms, json_get(params, "rooms"),
                      json_get(params, "rooms_gone"));
    } else {
        fetch_rooms(screen, NULL);
    }
}

static void destroy(struct screen *screen)
{
    struct lobby *lobby = screen->state;
    listing_clear(&lobby->rooms);
    chat_destroy(&lobby->chat);
    lobby_unwatch(screen->app);
}

const struct screen_type lobby_page = {
    .state_size = sizeof(struct lobby),
    .help = "Join a room, or open one for others to join. The list keeps itself up to date.",
    .describe = describe,
    .explain = explain,
    .notified = notified,
    .is_page = true,
    .reconnected = start,
    .destroy = destroy,
};
