/* Rooms, the ranked queue and tournaments, as the bot uses them. */
#include "client/bot/seeker.h"

#include <string.h>

static void set_room(struct seeker *seeker, const struct json *room)
{
    json_free(seeker->room);
    seeker->room = room ? json_copy(room) : NULL;
    seeker->knows_room = true;
}

void seeker_forget(struct seeker *seeker)
{
    set_room(seeker, NULL);
    seeker->knows_room = false;
    seeker->is_waiting = false;
    seeker->is_watching = false;
}

static bool room_says(const struct seeker *seeker, const char *key, const char *text)
{
    return strcmp(json_get_string(seeker->room, key, ""), text) == 0;
}

static bool room_has(const struct seeker *seeker, const char *key)
{
    return json_is_integer(json_get(seeker->room, key));
}

/* The bot's own entry in a list of players, or NULL. */
static const struct json *find_self(const struct seeker *seeker, const struct json *players)
{
    const char *name = link_account_name(seeker->caller->link);
    JSON_EACH (player, players)
        if (strcmp(json_get_string(player, "name", ""), name) == 0)
            return player;
    return NULL;
}

static void on_tournament(void *context, const struct json *view)
{
    struct seeker *seeker = context;
    const char *state = json_get_string(view, "state", "");
    const struct json *self = find_self(seeker, json_get(view, "players"));
    if (seeker->settings->errand != BOT_TOURNAMENT ||
        json_get_integer(view, "tournament", -1) != seeker->settings->place)
        return;
    if (strcmp(state, "cancelled") == 0) {
        caller_fail(seeker->caller, "The tournament was called off.");
    } else if (!self) {
        caller_fail(seeker->caller, "It has no place in that tournament.");
    } else if (strcmp(state, "finished") == 0) {
        seeker->tournament_is_over = true;
        seeker->tournament_place = json_get_int(self, "place", 0);
    }
}

void seeker_hear(struct seeker *seeker, const char *method, const struct json *params)
{
    if (strcmp(method, "room.updated") == 0)
        set_room(seeker, params);
    else if (strcmp(method, "room.cannot_start") == 0)
        caller_fail(seeker->caller, "%s", json_get_string(params, "message", "It cannot start."));
    else if (strcmp(method, "room.left") == 0 && seeker->settings->errand == BOT_ROOM)
        caller_fail(seeker->caller, "It was sent out of the room.");
    else if (strcmp(method, "room.left") == 0)
        set_room(seeker, NULL);
    else if (strcmp(method, "tournament.updated") == 0)
        on_tournament(seeker, params);
}

static void on_room(void *context, const struct json *result)
{
    set_room(context, result);
}

static bool on_room_refused(void *context, const char *reason)
{
    set_room(context, NULL);
    return strcmp(reason, "not_in_room") == 0;
}

static bool ask_for_room(struct seeker *seeker)
{
    static const struct caller_handler handler = {on_room, on_room_refused, false};
    return caller_send(seeker->caller, "room.get", NULL, &handler, seeker);
}

static void on_room_changed(void *context, const struct json *result)
{
    (void)result;
    struct seeker *seeker = context;
    seeker->knows_room = false;
}

/* The server may have moved the bot, or started its battle, while the request was on its way. */
static bool on_overtaken(void *context, const char *reason)
{
    seeker_forget(context);
    return strcmp(reason, "in_battle") == 0 || strcmp(reason, "not_in_room") == 0;
}

static const struct caller_handler room_change = {on_room_changed, on_overtaken, false};

static void on_waiting(void *context, const struct json *result)
{
    (void)result;
    struct seeker *seeker = context;
    seeker->is_waiting = true;
    seeker->knows_room = false;
}

/* One that is knocked out is refused, and then only watches. */
static bool on_entry_refused(void *context, const char *reason)
{
    on_waiting(context, NULL);
    return strcmp(reason, "tournament_started") == 0 || strcmp(reason, "tournament_over") == 0;
}

static void on_watching(void *context, const struct json *view)
{
    struct seeker *seeker = context;
    seeker->is_watching = true;
    on_tournament(seeker, view);
}

static bool is_in_the_right_room(const struct seeker *seeker)
{
    int64_t place = seeker->settings->place;
    switch (seeker->settings->errand) {
    case BOT_ROOM:
        return json_get_integer(seeker->room, "room", -1) == place;
    case BOT_RANKED:
        return room_says(seeker, "mode", "ranked") && !room_has(seeker, "last_battle");
    case BOT_TOURNAMENT:
        return json_get_integer(seeker->room, "tournament", -1) == place &&
               room_has(seeker, "starts_in_ms");
    default:
        return room_says(seeker, "mode", "campaign") &&
               room_says(seeker, "host", link_account_name(seeker->caller->link));
    }
}

static struct json *params_with(const char *key, struct json *value)
{
    struct json *params = json_new_object();
    json_add(params, key, value);
    return params;
}

static void seek_room(struct seeker *seeker)
{
    static const struct caller_handler creation = {on_room_changed, on_overtaken, true};
    static const struct caller_handler queueing = {on_waiting, on_overtaken, false};
    static const struct caller_handler entering = {on_waiting, on_entry_refused, false};
    struct caller *caller = seeker->caller;
    int64_t place = seeker->settings->place;
    switch (seeker->settings->errand) {
    case BOT_ROOM:
        caller_send(caller, "room.join", params_with("room", json_new_integer(place)), &room_change,
                    seeker);
        break;
    case BOT_RANKED:
        caller_send(caller, "ranked.join", NULL, &queueing, seeker);
        break;
    case BOT_TOURNAMENT:
        caller_send(caller, "tournament.join", params_with("tournament", json_new_integer(place)),
                    &entering, seeker);
        break;
    default:
        caller_send(caller, "room.create", params_with("mode", json_new_string("campaign")),
                    &creation, seeker);
    }
}

static bool is_ready(const struct seeker *seeker)
{
    return json_get_boolean(find_self(seeker, json_get(seeker->room, "players")), "ready", true);
}

void seeker_think(struct seeker *seeker)
{
    static const struct caller_handler watching = {.accepted = on_watching};
    if (!seeker->knows_room) {
        ask_for_room(seeker);
    } else if (!is_in_the_right_room(seeker)) {
        if (!seeker->is_waiting) {
            seek_room(seeker);
        } else if (seeker->settings->errand == BOT_TOURNAMENT && !seeker->is_watching) {
            caller_send(seeker->caller, "tournament.watch",
                        params_with("tournament", json_new_integer(seeker->settings->place)),
                        &watching, seeker);
        }
    } else if (!room_has(seeker, "battle") && !is_ready(seeker)) {
        char nonce[TOKEN_SIZE];
        link_make_token(seeker->caller->link, nonce);
        caller_send(seeker->caller, "room.ready", params_with("nonce", json_new_string(nonce)),
                    &room_change, seeker);
    }
}

/* Alone it stays, so that its next run can go on with a gauntlet. */
bool seeker_think_of_leaving(struct seeker *seeker)
{
    if (!seeker->knows_room)
        return ask_for_room(seeker);
    return json_count(json_get(seeker->room, "players")) > 1 &&
           caller_send(seeker->caller, "room.leave", NULL, &room_change, seeker);
}
