/* A tournament as it is stored. The bracket is not: it is paired again, and given the outcomes. */
#include <string.h>

#include "server/arena/tournaments/tournament.h"

char *tournament_to_stored(const struct tournament *tournament)
{
    struct json *stored = json_new_object();
    json_add_integer(stored, "format", TOURNAMENT_FORMAT);
    json_add_string(stored, "name", tournament->name);
    json_add_integer(stored, "organiser", tournament->organiser);
    json_add_string(stored, "organiser_name", tournament->organiser_name);
    json_add_integer(stored, "created_at", tournament->created_at);
    json_add_string(stored, "state", tournament_state_words[tournament->state]);
    json_add_string(stored, "bracket", bracket_format_words[tournament->format]);
    json_add_integer(stored, "size", tournament->size);
    json_add_integer(stored, "break_seconds", tournament->break_seconds);
    json_add_integer(stored, "prize_pool", tournament->prize_pool);
    terms_write(&tournament->terms, json_add_object(stored, "terms"));

    struct json *contenders = json_add_array(stored, "contenders");
    for (int i = 0; i < tournament->contender_count; i++) {
        const struct contender *contender = &tournament->contenders[i];
        struct json *entry = json_add_object(contenders, NULL);
        json_add_integer(entry, "account", contender->account);
        json_add_string(entry, "name", contender->name);
        json_add_integer(entry, "rating", contender->rating);
        json_add_boolean(entry, "withdrawn", contender->has_withdrawn);
        json_add_integer(entry, "prize", contender->prize);
    }
    struct json *matches = json_add_array(stored, "matches");
    for (int i = 0; i < tournament->bracket.match_count; i++) {
        struct json *entry = json_add_object(matches, NULL);
        json_add_string(entry, "outcome",
                        match_outcome_words[tournament->bracket.matches[i].outcome]);
        json_add_integer(entry, "room", tournament->fixtures[i].room);
        json_add_integer(entry, "battle", tournament->fixtures[i].battle);
    }
    char *text = json_to_text(stored);
    json_free(stored);
    return text;
}

static int read_word(const struct json *object, const char *key, const char *const *words)
{
    return terms_find_word(words, json_get_string(object, key, NULL), 0);
}

static bool read_matches(struct tournament *tournament, const struct json *matches)
{
    struct bracket *bracket = &tournament->bracket;
    if (json_count(matches) == 0)
        return tournament->state == TOURNAMENT_OPEN || tournament->state == TOURNAMENT_CANCELLED;
    if (!bracket_init(bracket, tournament->format, tournament->contender_count) ||
        json_count(matches) != (size_t)bracket->match_count)
        return false;
    int match = 0;
    JSON_EACH (entry, matches) {
        /* A bye has settled itself by now. */
        enum match_outcome outcome =
            (enum match_outcome)read_word(entry, "outcome", match_outcome_words);
        if (outcome != bracket->matches[match].outcome && !bracket_record(bracket, match, outcome))
            return false;
        tournament->fixtures[match++] = (struct fixture){json_get_integer(entry, "room", 0),
                                                         json_get_integer(entry, "battle", 0)};
    }
    return true;
}

static bool read_tournament(struct tournament *tournament, const struct json *stored)
{
    text_copy(tournament->name, sizeof tournament->name, json_get_string(stored, "name", ""));
    text_copy(tournament->organiser_name, NAME_SIZE, json_get_string(stored, "organiser_name", ""));
    tournament->organiser = json_get_integer(stored, "organiser", 0);
    tournament->created_at = json_get_integer(stored, "created_at", 0);
    tournament->state = (enum tournament_state)read_word(stored, "state", tournament_state_words);
    tournament->format = (enum bracket_format)read_word(stored, "bracket", bracket_format_words);
    tournament->size = json_get_int(stored, "size", 0);
    tournament->break_seconds = json_get_int(stored, "break_seconds", 0);
    tournament->prize_pool = json_get_int(stored, "prize_pool", 0);
    terms_read(&tournament->terms, json_get(stored, "terms"));
    if (json_get_int(stored, "format", 0) != TOURNAMENT_FORMAT ||
        tournament->size > bracket_max_entrants(tournament->format))
        return false;
    JSON_EACH (entry, json_get(stored, "contenders")) {
        if (tournament->contender_count >= tournament->size)
            return false;
        struct contender *contender = &tournament->contenders[tournament->contender_count++];
        contender->account = json_get_integer(entry, "account", 0);
        text_copy(contender->name, NAME_SIZE, json_get_string(entry, "name", ""));
        contender->rating = json_get_int(entry, "rating", UNRATED);
        contender->has_withdrawn = json_get_boolean(entry, "withdrawn", false);
        contender->prize = json_get_int(entry, "prize", 0);
    }
    return read_matches(tournament, json_get(stored, "matches"));
}

bool tournament_from_stored(struct tournament *tournament, int64_t id, const char *text)
{
    *tournament = (struct tournament){.id = id, .terms = terms_default(MODE_TOURNAMENT)};
    struct json *stored = json_parse(text, strlen(text), NULL);
    bool ok = stored != NULL && read_tournament(tournament, stored);
    json_free(stored);
    return ok;
}
