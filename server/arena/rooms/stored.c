/* A room, to and from the JSON that the store keeps. */
#include "server/arena/rooms/stored.h"

#include <string.h>

#include "server/arena/rooms/options.h"
#include "server/arena/rooms/rooms.h"

static void write_member(const struct member *member, struct json *stored)
{
    json_add_integer(stored, "account", member->account);
    json_add_string(stored, "name", member->name);
    json_add_integer(stored, "side", member->side);
    json_add_string(stored, "policy", battle_policy_words[member->policy]);
    json_add_string(stored, "nonce", member->nonce);
    json_add_boolean(stored, "fielded", member->is_fielded);
    struct json *golems = json_add_array(stored, "golems");
    for (int i = 0; i < member->golem_count; i++)
        json_add_integer(golems, NULL, member->golem_ids[i]);
    if (member->room->terms.mode == MODE_RANKED)
        json_add(stored, "rating", rating_to_stored(member->rating));
}

char *room_to_stored(const struct room *room)
{
    struct json *stored = json_new_object();
    json_add_integer(stored, "format", ROOM_FORMAT);
    terms_write(&room->terms, stored);
    json_add_integer(stored, "seats", room->seats);
    json_add_string(stored, "code", room->code);
    char secret[DICE_HEX_SIZE];
    dice_secret_encode(&room->secret, secret);
    json_add_string(stored, "secret", secret);
    json_add_integer(stored, "battle", room->battle);
    json_add_integer(stored, "last_battle", room->last_battle);
    json_add_integer(stored, "battles", room->battle_count);
    json_add_integer(stored, "tournament", room->tournament);
    json_add_integer(stored, "start_within_ms", room->start_within_ms);
    struct json *members = json_add_array(stored, "members");
    for (int i = 0; i < room->member_count; i++)
        write_member(room->members[i], json_add_object(members, NULL));
    struct json *guests = json_add_array(stored, "guests");
    for (int i = 0; i < room->guest_count; i++)
        json_add_integer(guests, NULL, room->guests[i]);
    char *text = json_to_text(stored);
    json_free(stored);
    return text;
}

static bool read_member(struct room *room, const struct json *stored)
{
    struct member model = {
        .account = json_get_integer(stored, "account", 0),
        .side = json_get_int(stored, "side", 0) != 0,
        .policy = (enum battle_policy)terms_find_word(
            battle_policy_words, json_get_string(stored, "policy", NULL), POLICY_TACTICAL),
        .rating = rating_from_stored(json_get(stored, "rating")),
        .is_fielded = json_get_boolean(stored, "fielded", false),
    };
    text_copy(model.name, sizeof model.name, json_get_string(stored, "name", ""));
    JSON_EACH (golem, json_get(stored, "golems"))
        if (model.golem_count < BATTLE_MAX_SIDE_UNITS)
            model.golem_ids[model.golem_count++] = (int)json_integer(golem, 0);
    if (room->member_count == BATTLE_MAX_PLAYERS ||
        rooms_find_member(room->rooms, model.account) != NULL)
        return false;
    struct member *member = room_add_member(room, &model);
    const char *nonce = json_get_string(stored, "nonce", NULL);
    if (member_is_ai(member) || (nonce == NULL && !room_awaits_its_match(room)))
        return true;
    if (accounts_load_at_startup(room->rooms->services.accounts, member->account) == NULL)
        return false;
    member_set_ready(member, nonce);
    return true;
}

static bool read_room(struct room *room, const struct json *stored)
{
    if (json_get_int(stored, "format", 0) != ROOM_FORMAT ||
        !dice_secret_decode(json_get_string(stored, "secret", ""), &room->secret))
        return false;
    terms_read(&room->terms, stored);
    terms_fit_content(&room->terms, rooms_content(room->rooms));
    room->seats = json_get_int(stored, "seats", BATTLE_MAX_SIDE_PLAYERS);
    text_copy(room->code, sizeof room->code, json_get_string(stored, "code", ""));
    room->battle = json_get_integer(stored, "battle", 0);
    room->last_battle = json_get_integer(stored, "last_battle", 0);
    room->battle_count = json_get_int(stored, "battles", 0);
    room->tournament = json_get_integer(stored, "tournament", 0);
    room->start_within_ms = json_get_integer(stored, "start_within_ms", 0);
    JSON_EACH (guest, json_get(stored, "guests"))
        if (room->guest_count < ROOM_MAX_GUESTS)
            room->guests[room->guest_count++] = json_integer(guest, 0);
    JSON_EACH (member, json_get(stored, "members"))
        if (!read_member(room, member))
            return false;
    return room_count_people(room) > 0 && room->seats <= BATTLE_MAX_SIDE_PLAYERS;
}

bool room_from_stored(struct room *room, const char *text)
{
    struct json *stored = json_parse(text, strlen(text), NULL);
    bool ok = read_room(room, stored);
    json_free(stored);
    return ok;
}
