/* The views of a room. */
#include "server/arena/rooms/views.h"

#include "server/arena/rooms/rooms.h"

static void add_golems(const struct seat *seat, struct json *golems)
{
    for (int i = 0; seat->golemist != NULL && i < seat->golem_count; i++) {
        const struct golem *golem = golemist_find_golem(seat->golemist, seat->golem_ids[i]);
        struct json *view = json_add_object(golems, NULL);
        json_add_integer(view, "id", golem->id);
        json_add_string(view, "name", golem->name);
        json_add_string(view, "form", golem->form);
        json_add_string(view, "job", golem->job);
        json_add_integer(view, "level", golem->level);
    }
}

/* What each member would field. One who is not in memory keeps a seat, but shows no golems. */
static struct roster preview_roster(const struct room *room)
{
    struct roster roster = {.seat_count = room->member_count};
    for (int i = 0; i < room->member_count; i++) {
        const struct member *member = room->members[i];
        roster.seats[i] = member_account(member) != NULL
                              ? member_to_seat(member)
                              : (struct seat){.name = member->name, .side = member->side};
    }
    roster_pick(rooms_content(room->rooms), &roster, terms_are_binding(&room->terms));
    return roster;
}

static void add_players(const struct room *room, struct json *players)
{
    struct roster roster = preview_roster(room);
    for (int i = 0; i < room->member_count; i++) {
        const struct member *member = room->members[i];
        int side_seats = room_count_side(room, member->side);
        struct json *view = json_add_object(players, NULL);
        json_add_string(view, "name", member->name);
        json_add_integer(view, "side", member->side);
        json_add_boolean(view, "ready", member_is_ready(member));
        json_add_boolean(view, "online", member_is_ai(member) || member_seat(member) != NULL);
        json_add_string(view, "ai",
                        member_is_ai(member) ? battle_policy_words[member->policy] : NULL);
        json_add_boolean(view, "fighting", member_is_fighting(member));
        json_add_boolean(view, "sits_out", member_sits_out(member));
        json_add_integer(view, "quota",
                         terms_are_binding(&room->terms) ? roster_default_golems(side_seats)
                                                         : roster_max_golems(side_seats));
        add_golems(&roster.seats[i], json_add_array(view, "golems"));
    }
}

struct json *room_view(const struct room *room)
{
    struct json *view = json_new_object();
    json_add_integer(view, "room", room->id);
    terms_write(&room->terms, view);
    json_add_string(view, "host", room_host(room)->name);
    json_add_integer(view, "seats", room->seats);
    json_add_string(view, "code", room->terms.is_private ? room->code : NULL);
    view_add_id(view, "battle", room->battle);
    view_add_id(view, "last_battle", room->last_battle);
    view_add_id(view, "tournament", room->tournament);
    char hash[DICE_HEX_SIZE];
    dice_secret_hash(&room->secret, hash);
    json_add_string(view, "dice_hash", hash);
    int64_t wait_ms = clock_timer_remaining_ms(room->rooms->services.clock, &room->timer);
    json_add(view, "starts_in_ms",
             room_awaits_its_match(room) ? json_new_integer(wait_ms) : json_new_null());
    add_players(room, json_add_array(view, "players"));
    return view;
}

struct json *room_summary_view(const struct room *room)
{
    struct json *view = json_new_object();
    json_add_integer(view, "room", room->id);
    terms_write_place(room->terms.mode, room->terms.place, view);
    json_add_string(view, "host", room_host(room)->name);
    struct json *players = json_add_array(view, "players");
    for (int i = 0; i < room->member_count; i++)
        json_add_string(players, NULL, room->members[i]->name);
    json_add_integer(view, "free_seats", room_count_free_seats(room));
    json_add_string(view, "pace", battle_pace_words[room->terms.pace]);
    view_add_id(view, "battle", room->battle);
    return view;
}
