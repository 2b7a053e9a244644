/* A room, to and from the JSON that the store keeps. */
#include "server/arena/rooms/stored.h"

#include "common/base/memory.h"
#include "common/codec/battle/shapes.h"
#include "common/codec/expedition/offers.h"
#include "server/arena/rooms/options.h"
#include "server/arena/rooms/rooms.h"

static bool read_pouch(struct reader *reader, const struct json *json, void *value)
{
    struct pouch **pouch = value;
    *pouch = memory_allocate(sizeof **pouch);
    return fields_read(reader, pouch_fields, json, *pouch);
}

static void write_pouch(struct writer *writer, const char *key, const void *value)
{
    fields_write_object(writer, key, pouch_fields, *(struct pouch *const *)value);
}

static const struct field member_fields[] = {
    {FIELD(member, account)},
    {FIELD(member, name)},
    {FIELD(member, side), AS_SIDE},
    {FIELD(member, policy), AS_WORD(battle_policy_words)},
    {FIELD(member, nonce), AS_CUSTOM(owned_text_read, owned_text_write)},
    {FIELD(member, is_fielded), KEY("fielded"), OPTIONAL},
    {ARRAY(member, golem_ids, golem_count), KEY("golems")},
    {FIELD(member, pouch), AS_CUSTOM(read_pouch, write_pouch), SPARSE},
    {FIELD(member, offer_step), SPARSE},
    {FIELD(member, rating), AS_OBJECT(rating_fields), SPARSE},
    FIELDS_END,
};

/* A room with its members in it, rather than pointed to. */
struct stored_room {
    struct room room;
    struct member members[BATTLE_MAX_PLAYERS];
    int member_count;
};

static const struct field stored_room_fields[] = {
    {FIELD(room, terms), AS_INLINE(terms_fields)},
    {FIELD(room, seats), RANGE(1, BATTLE_MAX_SIDE_PLAYERS)},
    {FIELD(room, code)},
    {FIELD(room, secret), AS_SECRET},
    {FIELD(room, battle)},
    {FIELD(room, last_battle)},
    {FIELD(room, battle_count), KEY("battles")},
    {FIELD(room, tournament)},
    {FIELD(room, start_within_ms)},
    {ARRAY(stored_room, members, member_count), AS_OBJECT(member_fields)},
    {ARRAY(room, guests, guest_count)},
    FIELDS_END,
};

char *room_to_stored(const struct room *room)
{
    struct stored_room stored = {*room, .member_count = room->member_count};
    for (int i = 0; i < room->member_count; i++) {
        stored.members[i] = *room->members[i];
        if (room->terms.mode != MODE_RANKED)
            stored.members[i].rating = (struct glicko_rating){0};
    }
    return fields_print_stored(stored_room_fields, ROOM_FORMAT, &stored);
}

static bool seat_member(struct room *room, struct member model)
{
    const char *nonce = model.nonce;
    model.nonce = NULL;
    if (rooms_find_member(room->rooms, model.account) != NULL)
        return false;
    if (model.pouch != NULL)
        model.pouch = memory_copy(model.pouch, sizeof *model.pouch);
    struct member *member = room_add_member(room, &model);
    if (member_is_ai(member) || (nonce == NULL && !room_awaits_its_match(room)))
        return true;
    if (accounts_load_at_startup(room->rooms->services.accounts, member->account) == NULL)
        return false;
    member_set_ready(member, nonce);
    return true;
}

bool room_from_stored(struct room *room, const char *text)
{
    struct stored_room stored = {.room = *room};
    bool is_read = fields_parse_stored(stored_room_fields, ROOM_FORMAT, text, &stored);
    if (is_read) {
        *room = stored.room;
        terms_fit_content(&room->terms, rooms_content(room->rooms));
    }
    for (int i = 0; i < BATTLE_MAX_PLAYERS; i++) {
        is_read = is_read && (i >= stored.member_count || seat_member(room, stored.members[i]));
        free(stored.members[i].nonce);
        free(stored.members[i].pouch);
    }
    return is_read && room_count_people(room) > 0;
}
