/* A match, as it is stored and as it is shown. */
#include "server/arena/match/match.h"

#include <stdlib.h>

#include "common/base/memory.h"
#include "common/codec/arena/shapes.h"
#include "common/codec/battle/shapes.h"

const struct field rating_fields[] = {
    {FIELD(glicko_rating, rating)},
    {FIELD(glicko_rating, deviation)},
    {FIELD(glicko_rating, volatility)},
    FIELDS_END,
};

static const struct field entrant_fields[] = {
    {FIELD(entrant, account)},
    {FIELD(entrant, nonce), AS_CUSTOM(owned_text_read, owned_text_write)},
    {FIELD(entrant, auto_delay_ms), OPTIONAL},
    {FIELD(entrant, has_played), OPTIONAL},
    {FIELD(entrant, is_late), KEY("late"), SPARSE},
    {FIELD(entrant, joined_in_round), SPARSE},
    {FIELD(entrant, rating), AS_OBJECT(rating_fields), SPARSE},
    FIELDS_END,
};

/* A match in the shape of the store, which leaves out the clocks after the last that has run. */
struct stored_match {
    struct match match;
    struct entrant entrants[BATTLE_MAX_PLAYERS];
    int clock_count;
};

static const struct field stored_match_fields[] = {
    {FIELD(match, terms), AS_INLINE(terms_fields)},
    {FIELD(match, room)},
    {FIELD(match, tournament)},
    {FIELD(match, expedition), OPTIONAL},
    {FIELD(match, secret), AS_SECRET},
    {ARRAY(stored_match, entrants, match.entrant_count), AS_OBJECT(entrant_fields)},
    {ARRAY(stored_match, match.turn_used_ms, clock_count), KEY("turn_used_ms"), OPTIONAL},
    {FIELD(match, pause_used_ms), SPARSE},
    FIELDS_END,
};

char *match_to_stored(const struct match *match)
{
    struct stored_match stored = {*match, .clock_count = BATTLE_MAX_UNITS};
    for (int i = 0; i < match->entrant_count; i++) {
        stored.entrants[i] = match->entrants[i];
        if (match->terms.mode != MODE_RANKED)
            stored.entrants[i].rating = (struct glicko_rating){0};
    }
    while (stored.clock_count > 0 && match->turn_used_ms[stored.clock_count - 1] == 0)
        stored.clock_count--;
    return fields_print_stored(stored_match_fields, MATCH_FORMAT, &stored);
}

bool match_from_stored(struct match *match, const char *text, struct problem *problem)
{
    struct stored_match stored = {0};
    if (!fields_parse_stored(stored_match_fields, MATCH_FORMAT, text, &stored)) {
        for (int i = 0; i < BATTLE_MAX_PLAYERS; i++)
            free(stored.entrants[i].nonce);
        return problem_set(problem, "its match is damaged, or from a later release");
    }
    *match = stored.match;
    match->entrants =
        memory_copy(stored.entrants, (size_t)match->entrant_count * sizeof *match->entrants);
    return true;
}

void match_free(struct match *match)
{
    for (int i = 0; i < match->entrant_count; i++)
        free(match->entrants[i].nonce);
    free(match->entrants);
    *match = (struct match){0};
}

void view_add_id(struct json *object, const char *key, int64_t id)
{
    json_add(object, key, id != 0 ? json_new_integer(id) : json_new_null());
}

/* Returns how many there are. */
static int list_nonces(const struct match *match, const char *nonces[BATTLE_MAX_PLAYERS])
{
    int count = 0;
    for (int i = 0; i < match->entrant_count; i++)
        if (!match->entrants[i].is_late)
            nonces[count++] = match->entrants[i].nonce;
    return count;
}

struct json *match_view(const struct match *match)
{
    const char *nonces[BATTLE_MAX_PLAYERS];
    struct match_view view = {match->room, match->tournament, match->expedition, match->terms,
                              .nonces = {nonces, list_nonces(match, nonces)}};
    dice_secret_hash(&match->secret, view.dice_hash);
    return fields_encode(match_view_fields, &view);
}

struct fair_dice match_dice(const struct match *match)
{
    const char *nonces[BATTLE_MAX_PLAYERS] = {0};
    return fair_dice_create(&match->secret, nonces, (size_t)list_nonces(match, nonces));
}

int match_find_entrant(const struct match *match, int64_t account)
{
    for (int i = 0; i < match->entrant_count; i++)
        if (match->entrants[i].account == account)
            return i;
    return -1;
}
