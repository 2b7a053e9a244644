/* A room's terms, to and from JSON. */
#include "common/codec/arena/terms.h"

const char *const match_mode_words[] = {"campaign",   "versus",   "ranked", "tournament",
                                        "expedition", "practice", NULL};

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

static bool has_stage(const void *terms)
{
    return ((const struct terms *)terms)->mode == MODE_CAMPAIGN;
}

static bool has_map(const void *terms)
{
    return !has_stage(terms);
}

static bool read_nothing(struct reader *reader, const struct json *json, void *value)
{
    (void)reader, (void)json, (void)value;
    return true;
}

static void write_null(struct writer *writer, const char *key, const void *value)
{
    (void)value;
    json_put_null(writer->pen, key);
}

const struct field place_fields[] = {
    {FIELD(terms, mode), AS_WORD(match_mode_words), OPTIONAL},
    {FIELD(terms, place), KEY("stage"), OPTIONAL, ONLY_IF(has_stage)},
    {WHOLE("stage"), AS_CUSTOM(read_nothing, write_null), OPTIONAL, ONLY_IF(has_map)},
    {FIELD(terms, place), KEY("map"), OPTIONAL, ONLY_IF(has_map)},
    {WHOLE("map"), AS_CUSTOM(read_nothing, write_null), OPTIONAL, ONLY_IF(has_stage)},
    FIELDS_END,
};

/* People count a gauntlet's fights from 1. */
static bool read_fight(struct reader *reader, const struct json *json, void *index)
{
    static const struct field number = {VALUE("fight", int), RANGE(1, STAGE_MAX_FIGHTS)};
    bool is_read = field_read(reader, &number, json, index);
    *(int *)index -= is_read;
    return is_read;
}

static void write_fight(struct writer *writer, const char *key, const void *index)
{
    json_put_integer(writer->pen, key, *(const int *)index + 1);
}

const struct field terms_fields[] = {
    {INCLUDE(place_fields)},
    {FIELD(terms, fight), AS_CUSTOM(read_fight, write_fight), OPTIONAL},
    {FIELD(terms, fight_count), KEY("fights"), OPTIONAL},
    {FIELD(terms, pace), AS_WORD(battle_pace_words), OPTIONAL},
    {FIELD(terms, difficulty), AS_WORD(difficulty_words), OPTIONAL},
    {FIELD(terms, turn_seconds), OPTIONAL},
    {FIELD(terms, no_luck), OPTIONAL},
    {FIELD(terms, placement), OPTIONAL},
    {FIELD(terms, is_private), KEY("private"), OPTIONAL},
    {FIELD(terms, is_watchable), KEY("watchable"), SPARSE},
    FIELDS_END,
};

void terms_read(struct terms *terms, const struct json *params)
{
    struct terms read = *terms;
    if (fields_decode(terms_fields, params, &read, NULL, NULL))
        *terms = read;
}
