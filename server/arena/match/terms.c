/* A room's terms, to and from JSON. */
#include "server/arena/match/terms.h"

#include <string.h>

#include "common/base/text.h"

const char *const match_mode_words[] = {"campaign",   "versus",     "ranked",
                                        "tournament", "expedition", NULL};

struct terms terms_default(enum match_mode mode)
{
    return (struct terms){
        .mode = mode,
        .fight_count = 1,
        .pace = PACE_ROUNDS,
        .difficulty = DIFFICULTY_NORMAL,
        .turn_seconds = DEFAULT_TURN_SECONDS,
    };
}

int terms_find_word(const char *const *words, const char *word, int fallback)
{
    for (int i = 0; word != NULL && words[i] != NULL; i++)
        if (strcmp(words[i], word) == 0)
            return i;
    return fallback;
}

static int read_word(const struct json *object, const char *key, const char *const *words,
                     int fallback)
{
    return terms_find_word(words, json_get_string(object, key, NULL), fallback);
}

void terms_read(struct terms *terms, const struct json *object)
{
    terms->mode = (enum match_mode)read_word(object, "mode", match_mode_words, (int)terms->mode);
    const char *place =
        json_get_string(object, terms->mode == MODE_CAMPAIGN ? "stage" : "map", NULL);
    if (place != NULL)
        text_copy(terms->place, sizeof terms->place, place);
    terms->fight = json_get_int(object, "fight", terms->fight + 1) - 1;
    terms->fight_count = json_get_int(object, "fights", terms->fight_count);
    terms->pace = (enum battle_pace)read_word(object, "pace", battle_pace_words, (int)terms->pace);
    terms->difficulty =
        (enum difficulty)read_word(object, "difficulty", difficulty_words, (int)terms->difficulty);
    terms->turn_seconds = json_get_int(object, "turn_seconds", terms->turn_seconds);
    terms->no_luck = json_get_boolean(object, "no_luck", terms->no_luck);
    terms->placement = json_get_boolean(object, "placement", terms->placement);
    terms->is_private = json_get_boolean(object, "private", terms->is_private);
}

void terms_write_place(enum match_mode mode, const char *place, struct json *object)
{
    json_add_string(object, "mode", match_mode_words[mode]);
    json_add_string(object, "stage", mode == MODE_CAMPAIGN ? place : NULL);
    json_add_string(object, "map", mode == MODE_CAMPAIGN ? NULL : place);
}

void terms_write(const struct terms *terms, struct json *object)
{
    terms_write_place(terms->mode, terms->place, object);
    json_add_integer(object, "fight", terms->fight + 1);
    json_add_integer(object, "fights", terms->fight_count);
    json_add_string(object, "pace", battle_pace_words[terms->pace]);
    json_add_string(object, "difficulty", difficulty_words[terms->difficulty]);
    json_add_integer(object, "turn_seconds", terms->turn_seconds);
    json_add_boolean(object, "no_luck", terms->no_luck);
    json_add_boolean(object, "placement", terms->placement);
    json_add_boolean(object, "private", terms->is_private);
}
