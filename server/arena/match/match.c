/* A match, as it is stored and as it is shown. */
#include "server/arena/match/match.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"

struct json *rating_to_stored(struct glicko_rating rating)
{
    struct json *stored = json_new_object();
    json_add_number(stored, "rating", rating.rating);
    json_add_number(stored, "deviation", rating.deviation);
    json_add_number(stored, "volatility", rating.volatility);
    return stored;
}

struct glicko_rating rating_from_stored(const struct json *stored)
{
    struct glicko_rating initial = glicko_initial();
    return (struct glicko_rating){
        .rating = json_number(json_get(stored, "rating"), initial.rating),
        .deviation = json_number(json_get(stored, "deviation"), initial.deviation),
        .volatility = json_number(json_get(stored, "volatility"), initial.volatility),
    };
}

char *match_to_stored(const struct match *match)
{
    struct json *stored = json_new_object();
    json_add_integer(stored, "format", MATCH_FORMAT);
    terms_write(&match->terms, stored);
    json_add_integer(stored, "room", match->room);
    json_add_integer(stored, "tournament", match->tournament);
    json_add_integer(stored, "expedition", match->expedition);
    char secret[DICE_HEX_SIZE];
    dice_secret_encode(&match->secret, secret);
    json_add_string(stored, "secret", secret);

    struct json *entrants = json_add_array(stored, "entrants");
    for (int i = 0; i < match->entrant_count; i++) {
        const struct entrant *entrant = &match->entrants[i];
        struct json *entry = json_add_object(entrants, NULL);
        json_add_integer(entry, "account", entrant->account);
        json_add_string(entry, "nonce", entrant->nonce);
        json_add_integer(entry, "auto_delay_ms", entrant->auto_delay_ms);
        json_add_boolean(entry, "has_played", entrant->has_played);
        if (match->terms.mode == MODE_RANKED)
            json_add(entry, "rating", rating_to_stored(entrant->rating));
    }
    struct json *clocks = json_add_array(stored, "turn_used_ms");
    int clock_count = BATTLE_MAX_UNITS;
    while (clock_count > 0 && match->turn_used_ms[clock_count - 1] == 0)
        clock_count--;
    for (int unit = 0; unit < clock_count; unit++)
        json_add_integer(clocks, NULL, match->turn_used_ms[unit]);
    char *text = json_to_text(stored);
    json_free(stored);
    return text;
}

static bool read_match(struct match *match, const struct json *stored, struct problem *problem)
{
    const struct json *entrants = json_get(stored, "entrants");
    if (json_get_int(stored, "format", 0) != MATCH_FORMAT ||
        json_count(entrants) > BATTLE_MAX_PLAYERS ||
        !dice_secret_decode(json_get_string(stored, "secret", ""), &match->secret))
        return problem_set(problem, "its match is damaged, or from a later release");
    terms_read(&match->terms, stored);
    match->room = json_get_integer(stored, "room", 0);
    match->tournament = json_get_integer(stored, "tournament", 0);
    match->expedition = json_get_integer(stored, "expedition", 0);
    match->entrants = memory_allocate_array(json_count(entrants), sizeof *match->entrants);
    JSON_EACH (entry, entrants) {
        match->entrants[match->entrant_count++] = (struct entrant){
            .account = json_get_integer(entry, "account", 0),
            .nonce = memory_copy_text(json_get_string(entry, "nonce", "")),
            .rating = rating_from_stored(json_get(entry, "rating")),
            .auto_delay_ms = json_get_int(entry, "auto_delay_ms", 0),
            .has_played = json_get_boolean(entry, "has_played", false),
        };
    }
    int unit = 0;
    JSON_EACH (used_ms, json_get(stored, "turn_used_ms"))
        if (unit < BATTLE_MAX_UNITS)
            match->turn_used_ms[unit++] = (int)json_integer(used_ms, 0);
    return true;
}

bool match_from_stored(struct match *match, const char *text, struct problem *problem)
{
    struct json *stored = json_parse(text, strlen(text), problem);
    bool ok = stored != NULL && read_match(match, stored, problem);
    json_free(stored);
    return ok;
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

struct json *match_view(const struct match *match)
{
    struct json *view = json_new_object();
    view_add_id(view, "room", match->room);
    view_add_id(view, "tournament", match->tournament);
    view_add_id(view, "expedition", match->expedition);
    terms_write(&match->terms, view);
    char hash[DICE_HEX_SIZE];
    dice_secret_hash(&match->secret, hash);
    json_add_string(view, "dice_hash", hash);
    struct json *nonces = json_add_array(view, "nonces");
    for (int i = 0; i < match->entrant_count; i++)
        json_add_string(nonces, NULL, match->entrants[i].nonce);
    return view;
}

struct fair_dice match_dice(const struct match *match)
{
    const char *nonces[BATTLE_MAX_PLAYERS] = {0};
    for (int i = 0; i < match->entrant_count; i++)
        nonces[i] = match->entrants[i].nonce;
    return fair_dice_create(&match->secret, nonces, (size_t)match->entrant_count);
}

int match_find_entrant(const struct match *match, int64_t account)
{
    for (int i = 0; i < match->entrant_count; i++)
        if (match->entrants[i].account == account)
            return i;
    return -1;
}
