/* Follows accounts and rooms, and gathers their changes into one push at a time. */
#include "server/arena/lobby/lobby.h"

#include <stdlib.h>

#include "common/base/memory.h"
#include "server/arena/lobby/listing.h"
#include "server/arena/rooms/views.h"
#include "server/session/session.h"

struct lobby {
    struct arena_services services;
    struct rooms *rooms;
    struct ranked_queue *queue;
    struct listing players;                         /* the seated accounts */
    struct listing listed_rooms[ROOM_FILTER_COUNT]; /* to join or watch, with someone online */
    struct json *tournaments;

    /* Since the last push. A player's item is their name, owned, for they may be gone by then. */
    struct listing changed_players;
    struct listing changed_rooms;
    bool has_overflowed;
    struct listing passed_over; /* the accounts that have missed a push */
    int64_t next_push_at_ms;
    struct clock_timer timer;
};

struct json *lobby_counts_view(const struct lobby *lobby)
{
    struct json *view = json_new_object();
    json_add_integer(view, "players", (int64_t)lobby->players.count);
    json_add_integer(view, "rooms", (int64_t)lobby->listed_rooms[ROOMS_ALL].count);
    json_add_integer(view, "queued", ranked_queue_count(lobby->queue));
    json_add(view, "tournaments", json_copy(lobby->tournaments));
    return view;
}

static struct json *player_view(const struct lobby *lobby, const void *item)
{
    const struct account *account = item;
    const struct member *member = rooms_find_member(lobby->rooms, account->id);
    bool is_public = member != NULL && !member->room->terms.is_private;
    bool is_watchable = member != NULL && terms_allow_watching(&member->room->terms) &&
                        member->room->battle == account->battle;
    const char *at_rest = member != NULL ? "in_room" : "idle";
    struct json *view = json_new_object();
    json_add_string(view, "name", account->name);
    json_add_string(view, "status", account->battle != 0 ? "fighting" : at_rest);
    view_add_id(view, "room", is_public ? member->room->id : 0);
    view_add_id(view, "battle", is_watchable ? member->room->battle : 0);
    return view;
}

static struct json *listed_room_view(const struct lobby *lobby, const void *item)
{
    (void)lobby;
    return room_summary_view(item);
}

static struct json *make_page(const struct lobby *lobby, const struct listing *listing,
                              struct page_request request, const char *key,
                              struct json *(*view)(const struct lobby *, const void *))
{
    struct json *page = json_new_object();
    struct json *items = json_add_array(page, key);
    size_t left = listing_count_below(listing, request.before);
    for (int i = 0; i < request.limit && left > 0; i++)
        json_add(items, NULL, view(lobby, listing->entries[--left].item));
    view_add_id(page, "next", left > 0 ? listing->entries[left].id : 0);
    return page;
}

struct json *lobby_players_page(const struct lobby *lobby, struct page_request request)
{
    return make_page(lobby, &lobby->players, request, "players", player_view);
}

struct json *lobby_rooms_page(const struct lobby *lobby, struct page_request request,
                              enum room_filter filter)
{
    return make_page(lobby, &lobby->listed_rooms[filter], request, "rooms", listed_room_view);
}

static void forget_changes(struct lobby *lobby)
{
    for (size_t i = 0; i < lobby->changed_players.count; i++)
        free((void *)lobby->changed_players.entries[i].item);
    listing_free(&lobby->changed_players);
    listing_free(&lobby->changed_rooms);
    lobby->has_overflowed = false;
}

static struct json *new_notice(const struct lobby *lobby, bool is_complete)
{
    static const char *const lists[] = {"players", "players_gone", "rooms", "rooms_gone"};
    struct json *notice = json_new_object();
    json_add(notice, "counts", lobby_counts_view(lobby));
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        json_add_array(notice, lists[i]);
    json_add_boolean(notice, "complete", is_complete);
    return notice;
}

/* A name can spell out a hint, so the players of a match get no news. Afterwards they are told to
 * fetch the pages again. */
static bool gets_news(void *context, struct session *session)
{
    struct lobby *lobby = context;
    const struct account *watcher = session_account(session);
    int64_t id = watcher != NULL ? watcher->id : 0;
    if (rooms_is_secluded(lobby->rooms, id)) {
        listing_add(&lobby->passed_over, id, lobby);
        return false;
    }
    if (!listing_remove(&lobby->passed_over, id))
        return true;
    session_notify(session, "lobby.updated", new_notice(lobby, false));
    return false;
}

static void push(void *context)
{
    struct lobby *lobby = context;
    struct json *notice = new_notice(lobby, !lobby->has_overflowed);
    struct json *players = json_edit(notice, "players");
    struct json *players_gone = json_edit(notice, "players_gone");
    for (size_t i = 0; i < lobby->changed_players.count; i++) {
        struct listing_entry change = lobby->changed_players.entries[i];
        const void *account = listing_find(&lobby->players, change.id);
        if (account != NULL)
            json_add(players, NULL, player_view(lobby, account));
        else
            json_add_string(players_gone, NULL, change.item);
    }
    struct json *rooms = json_edit(notice, "rooms");
    struct json *rooms_gone = json_edit(notice, "rooms_gone");
    for (size_t i = 0; i < lobby->changed_rooms.count; i++) {
        int64_t id = lobby->changed_rooms.entries[i].id;
        const struct room *room = listing_find(&lobby->listed_rooms[ROOMS_ALL], id);
        if (room != NULL)
            json_add(rooms, NULL, room_summary_view(room));
        else
            json_add_integer(rooms_gone, NULL, id);
    }
    topics_publish_if(lobby->services.topics, lobby_topic(), "lobby.updated", notice, gets_news,
                      lobby);
    forget_changes(lobby);
    lobby->next_push_at_ms = clock_now_ms(lobby->services.clock) + LOBBY_PUSH_INTERVAL_MS;
}

/* False if nobody watches. */
static bool plan_push(struct lobby *lobby)
{
    if (topics_count_subscribers(lobby->services.topics, lobby_topic()) == 0)
        return false;
    if (!clock_timer_is_running(&lobby->timer)) {
        int64_t wait_ms = lobby->next_push_at_ms - clock_now_ms(lobby->services.clock);
        clock_timer_start(lobby->services.clock, &lobby->timer, wait_ms > 0 ? wait_ms : 0, push,
                          lobby);
    }
    return true;
}

/* Plans a push, and says whether the change must be added to `changes`. */
static bool is_news(struct lobby *lobby, const struct listing *changes, int64_t id)
{
    if (!plan_push(lobby) || listing_find(changes, id) != NULL)
        return false;
    lobby->has_overflowed = lobby->has_overflowed || changes->count == LOBBY_PUSH_MAX_CHANGES;
    return changes->count < LOBBY_PUSH_MAX_CHANGES;
}

static void note_player(void *context, int64_t id)
{
    struct lobby *lobby = context;
    const struct account *account = listing_find(&lobby->players, id);
    if (account != NULL && is_news(lobby, &lobby->changed_players, id))
        listing_add(&lobby->changed_players, id, memory_copy_text(account->name));
}

static void list_room(struct lobby *lobby, const struct room *room, bool is_listed)
{
    bool was_listed = listing_find(&lobby->listed_rooms[ROOMS_ALL], room->id) != NULL;
    enum room_filter own = room->battle != 0 ? ROOMS_FIGHTING : ROOMS_WAITING;
    for (enum room_filter filter = 0; filter < ROOM_FILTER_COUNT; filter++)
        if (is_listed && (filter == ROOMS_ALL || filter == own))
            listing_add(&lobby->listed_rooms[filter], room->id, room);
        else
            listing_remove(&lobby->listed_rooms[filter], room->id);
    if ((is_listed || was_listed) && is_news(lobby, &lobby->changed_rooms, room->id)) {
        /* Only the id is used, for the room may have closed by the time of the push. */
        listing_add(&lobby->changed_rooms, room->id, lobby);
    }
}

static void on_room_changed(void *context, const struct room *room)
{
    bool is_shown =
        room->battle != 0 ? terms_allow_watching(&room->terms) : !room->terms.is_private;
    list_room(context, room, is_shown && room_is_anyone_online(room));
    for (int i = 0; i < room->member_count; i++)
        note_player(context, room->members[i]->account);
}

static void on_room_closing(void *context, const struct room *room)
{
    list_room(context, room, false);
}

static void on_seated(void *context, struct account *account)
{
    struct lobby *lobby = context;
    listing_add(&lobby->players, account->id, account);
    note_player(lobby, account->id);
}

static void on_unseated(void *context, struct account *account)
{
    struct lobby *lobby = context;
    note_player(lobby, account->id);
    listing_remove(&lobby->players, account->id);
    listing_remove(&lobby->passed_over, account->id);
}

static void on_queue_changed(void *context)
{
    plan_push(context);
}

void lobby_show_tournaments(struct lobby *lobby, struct json *summaries)
{
    if (!json_equal(summaries, lobby->tournaments))
        plan_push(lobby);
    json_free(lobby->tournaments);
    lobby->tournaments = summaries;
}

struct lobby *lobby_open(const struct arena_services *services, struct rooms *rooms,
                         struct ranked_queue *queue)
{
    struct lobby *lobby = memory_allocate(sizeof *lobby);
    lobby->services = *services;
    lobby->rooms = rooms;
    lobby->queue = queue;
    lobby->tournaments = json_new_array();
    accounts_observe(services->accounts, &(struct account_observer){
                                             .context = lobby,
                                             .seated = on_seated,
                                             .unseated = on_unseated,
                                         });
    rooms_observe(rooms, &(struct room_observer){
                             .context = lobby,
                             .changed = on_room_changed,
                             .closing = on_room_closing,
                             .left = note_player,
                         });
    ranked_queue_observe(queue, on_queue_changed, lobby);
    return lobby;
}

void lobby_close(struct lobby *lobby)
{
    clock_timer_stop(lobby->services.clock, &lobby->timer);
    forget_changes(lobby);
    listing_free(&lobby->players);
    listing_free(&lobby->passed_over);
    for (int filter = 0; filter < ROOM_FILTER_COUNT; filter++)
        listing_free(&lobby->listed_rooms[filter]);
    json_free(lobby->tournaments);
    free(lobby);
}
