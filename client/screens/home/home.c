/* The pages and their tabs, the way to every destination, and what may happen on any page: battles
 * that start, matches that are found, invitations and announcements. */
#include "client/screens/home/home.h"

#include <string.h>
#include <strings.h>

#include "client/screens/arena/lobby.h"
#include "client/screens/arena/my_room.h"
#include "client/screens/arena/profile.h"
#include "client/screens/arena/results.h"
#include "client/screens/arena/room.h"
#include "client/screens/battle/battle_screen.h"
#include "client/screens/chat/chat.h"
#include "client/screens/codex/codex.h"
#include "client/screens/entrance/password.h"
#include "client/screens/entrance/stay.h"
#include "client/screens/expedition/expedition.h"
#include "client/screens/expedition/party_link.h"
#include "client/screens/glossary/illustrations.h"
#include "client/screens/home/game_menu.h"
#include "client/screens/home/invitations.h"
#include "client/screens/replay/viewer.h"
#include "client/screens/tournament/tournament.h"
#include "client/screens/workshop/workshop.h"

struct home {
    int arrival;
    struct invitations invitations;
    int64_t battle; /* the last that began */
    int64_t room;   /* the last that the server told of */
    int room_players;
};

static const struct page {
    const char *label, *look;
    const struct screen_type *type;
    bool (*is_shown)(const struct app *app); /* NULL for one that always is */
} pages[] = {
    [TO_CAMPAIGN] = {"Campaign", "place:any", &workshop_campaign_page, NULL},
    [TO_GOLEMS] = {"Golems", "form:clay+trim:0", &workshop_golems_page, NULL},
    [TO_FOUNDRY] = {"Foundry", "icon:fire", &workshop_foundry_page, NULL},
    [TO_SHOP] = {"Shop", "item:gold", &workshop_shop_page, NULL},
    [TO_ESTATE] = {"Estate", "place:clay_yard", &workshop_estate_page, workshop_estate_is_shown},
    [TO_DUNGEON] = {"Dungeon", "thing:stairs", &expedition_page, NULL},
    [TO_LOBBY] = {"Arena", "icon:attack", &lobby_page, NULL},
};

static void open_page(struct app *app, enum destination page)
{
    struct screen *present = screen_reveal_page(app);
    if (present != NULL)
        screen_close(present);
    /* A page fetches the same when it opens as after a drop. */
    pages[page].type->reconnected(screen_open(app, pages[page].type));
}

static void turn_page(struct screen *page, const struct choice *tab)
{
    open_page(page->app, (enum destination)tab->number);
}

static void show_party(struct screen *page, const struct choice *key)
{
    (void)key;
    room_open(page->app);
}

static void play_next(struct screen *page, const struct choice *key)
{
    (void)key;
    my_room_play_next(page->app);
}

static void add_tab(struct view *view, enum destination page, bool is_open)
{
    struct choice *tab = view_tab(view, pages[page].label, is_open, turn_page);
    tab->number = page;
    line_set_look(&tab->label, pages[page].look);
    if (is_open)
        view->place = label_format("page=%s", pages[page].label);
}

static void extend(struct screen *screen, const struct screen *above, struct view *view)
{
    const struct app *app = screen->app;
    if (above->type->is_page || above->type == &room_screen)
        invitations_add_key(&((struct home *)screen->state)->invitations, view);
    if (view->scene == NULL && view->board == NULL && app_golemist(app)->party_count > 0 &&
        !profile_is_of_another(above))
        illustrate_party(app, view);
    if (!above->type->is_page)
        return;
    view->back_label = "menu";
    for (enum destination to = TO_CAMPAIGN; to <= TO_LOBBY; to++) {
        bool is_open = pages[to].type == above->type;
        if (is_open || pages[to].is_shown == NULL || pages[to].is_shown(app))
            add_tab(view, to, is_open);
    }
    bool is_front_page = above->type == pages[TO_CAMPAIGN].type || above->type == &lobby_page;
    if (app_platform(app)->is_web_page && is_front_page && password_can_be_set(app) &&
        !password_is_set(app))
        view_key(view, 'W', "set a password", password_change);
    if (my_room_has_company(app))
        view_key(view, 'p', my_room_waits_for_me(app) ? "party (waiting!)" : "party", show_party);
    if (my_room_plays_campaign(app))
        view_key(view, 'n', "next stage", play_next);
}

static void begin_battle(struct screen *screen, const struct json *snapshot)
{
    struct home *home = screen->state;
    int64_t battle = json_get_integer(snapshot, "battle", 0);
    if (battle != home->battle && screen_reveal_page(screen->app) == NULL)
        open_page(screen->app, TO_CAMPAIGN);
    home->battle = battle;
    battle_screen_open(screen->app, snapshot);
}

static void follow_room(struct screen *screen, const struct room_view *room)
{
    struct home *home = screen->state;
    if (room->room != home->room && room->starts_in_ms >= 0) {
        room_open(screen->app); /* the server has made a match */
        app_ring(screen->app);
    } else if (room->room == home->room && room->player_count > home->room_players) {
        app_notice(screen->app, STYLE_GOOD, "%s has joined.",
                   room->players[room->player_count - 1].name);
    }
    home->room = room->room;
    home->room_players = room->player_count;
}

static void notified(struct screen *screen, const char *method, const struct json *params)
{
    struct app *app = screen->app;
    if (strcmp(method, "battle.started") == 0)
        begin_battle(screen, params);
    else if (strcmp(method, "battle.followed") == 0)
        battle_screen_follow(app, params);
    else if (strcmp(method, "room.updated") == 0 && app_room(app) != NULL)
        follow_room(screen, app_room(app));
    else if (strcmp(method, "room.left") == 0 && json_get(params, "reason") != NULL)
        app_notice(app, STYLE_WARNING, "You were sent out of the room.");
    else if (strcmp(method, "room.cannot_start") == 0)
        app_notice(app, STYLE_BAD, "%s", json_get_string(params, "message", ""));
    else if (strcmp(method, "server.announcement") == 0)
        app_notice(app, STYLE_ACCENT, "Announcement: %s", json_get_string(params, "text", ""));
    invitations_take(&((struct home *)screen->state)->invitations, app, method, params);
    chat_announce(app, method, params);
    tournament_notified(app, method, params);
}

static void mirror_changed(struct screen *screen, enum mirror_part part)
{
    if (part == MIRROR_GOLEMIST)
        workshop_keep_spare_copy(screen);
    else if (part == MIRROR_EXPEDITION)
        expedition_changed(screen->app);
}

bool home_follow_link(struct app *app, const struct link_place *place)
{
    const struct room_view *room = app_room(app);
    if (link_login(app_link(app)) == NULL || screen_find(app, &battle_screen) != NULL)
        return false;
    bool is_my_room =
        room != NULL && (place->room == room->room || strcmp(place->page, "room") == 0 ||
                         (room->code && strcasecmp(place->room_code, room->code) == 0));
    for (enum destination to = TO_CAMPAIGN; to <= TO_LOBBY; to++) {
        if (strcasecmp(place->page, pages[to].label) == 0) {
            open_page(app, to);
            return true;
        }
    }
    if (is_my_room)
        room_open(app);
    else if (place->room != 0)
        my_room_enter(app, "room.join", params_integer("room", place->room));
    else if (place->room_code[0] != '\0')
        my_room_enter(app, "room.join", params_string("code", place->room_code));
    else if (place->party_code[0] != '\0')
        party_link_follow(app, place->party_code);
    else if (place->tournament != 0)
        tournament_open(app, place->tournament);
    else if (place->watch != 0)
        battle_screen_spectate(app, place->watch);
    else if (place->replay != 0)
        viewer_fetch(app, place->replay, place->turn);
    else
        return false;
    return true;
}

/* A guest has come to meet someone, and a host to be met. Alone, the campaign comes first. */
static void open_first_screens(struct app *app, int arrival)
{
    bool is_own = arrival & ARRIVED_AT_OWN_ARENA;
    open_page(app, is_own ? TO_CAMPAIGN : TO_LOBBY);
    struct link_place place = stay_take_place(app);
    if (home_follow_link(app, &place))
        return;
    if (my_room_has_company(app))
        room_open(app);
    else if (arrival & ARRIVED_AS_HOST)
        my_room_play_stage(app, NULL);
    const char *motd = link_hello(app_link(app))->motd;
    if (motd[0] != '\0' && is_own) /* others read it in the lobby */
        app_notice(app, STYLE_ACCENT, "%s", motd);
    workshop_offer_import(app, !is_own && (arrival & ARRIVED_AS_NEWCOMER));
}

static void on_loaded(struct screen *screen, const struct link_reply *reply)
{
    bool has_page = false;
    for (enum destination to = TO_CAMPAIGN; to <= TO_LOBBY; to++)
        has_page = has_page || screen_find(screen->app, pages[to].type) != NULL;
    if (reply->result != NULL && !has_page)
        open_first_screens(screen->app, ((struct home *)screen->state)->arrival);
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

static void open_home(struct app *app, int arrival)
{
    static const struct screen_type type = {
        .state_size = sizeof(struct home),
        .describe = describe,
        .extend = extend,
        .back = back,
        .notified = notified,
        .mirror_changed = mirror_changed,
        .reconnected = await_mirror,
    };
    struct screen *screen = screen_open(app, &type);
    ((struct home *)screen->state)->arrival = arrival;
    mirror_load(app_mirror(app));
    await_mirror(screen);
}

void home_navigate(struct app *app, struct navigation where)
{
    switch (where.to) {
    case TO_HOME:
        open_home(app, (int)where.number);
        break;
    case TO_GAME_MENU:
        game_menu_open(app);
        break;
    case TO_CODEX:
        codex_open(app);
        break;
    case TO_TEAM:
        workshop_open_team(app);
        break;
    case TO_STAGE:
        my_room_play_stage(app, where.id);
        break;
    case TO_SPECTATE:
        battle_screen_spectate(app, where.number);
        break;
    case TO_REPLAY:
        viewer_fetch(app, where.number, 0);
        break;
    case TO_RESULTS:
        if (!expedition_open_results(app, where.end))
            results_open(app, where.end);
        break;
    case TO_TOURNAMENT:
        tournament_open(app, where.number);
        break;
    case TO_TOURNAMENTS:
        tournament_list_open(app);
        break;
    case NOWHERE:
        break;
    default:
        open_page(app, where.to);
    }
}
