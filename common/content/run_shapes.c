/* The tables of what a run is made of: relics, landmarks, elites, ascensions and the pieces of
 * maps. */
#include "common/codec/battle/shapes.h"
#include "common/content/shapes.h"

static const struct field relic_fields[] = {
    {FIELD(relic, id)},
    {FIELD(relic, family), DEFAULT_TEXT("")},
    {FIELD(relic, pool), AS_WORD(relic_pool_words), DEFAULT(POOL_COMMON)},
    {FIELD(relic, knack), REFERS_TO(KNACK), OPTIONAL},
    {FIELD(relic, ability), REFERS_TO(ABILITY), OPTIONAL},
    {FIELD(relic, curse), REFERS_TO(KNACK), OPTIONAL},
    FIELDS_END,
};

static const struct field outcome_fields[] = {
    {FIELD(landmark_outcome, text), OPTIONAL},
    {FIELD(landmark_outcome, hp_percent), OPTIONAL},
    {FIELD(landmark_outcome, mp_percent), OPTIONAL},
    {FIELD(landmark_outcome, gold_percent), OPTIONAL},
    {FIELD(landmark_outcome, relic), AS_WORD(relic_pool_words), OPTIONAL},
    {FIELD(landmark_outcome, offers_relics), OPTIONAL},
    {FIELD(landmark_outcome, lifts_curse), OPTIONAL},
    {FIELD(landmark_outcome, takes_relic), OPTIONAL},
    FIELDS_END,
};

static const struct field option_fields[] = {
    {FIELD(landmark_option, name), DEFAULT_TEXT("")},
    {FIELD(landmark_option, price_percent), OPTIONAL},
    {FIELD(landmark_option, chance), DEFAULT(100)},
    {FIELD(landmark_option, outcome), AS_OBJECT(outcome_fields)},
    {FIELD(landmark_option, mishap), AS_OBJECT(outcome_fields), OPTIONAL},
    FIELDS_END,
};

static const struct field landmark_fields[] = {
    {FIELD(landmark, id)},
    {FIELD(landmark, name)},
    {FIELD(landmark, description)},
    {FIELD(landmark, kind), AS_WORD(landmark_kind_words)},
    {ARRAY(landmark, options, option_count), AS_OBJECT(option_fields)},
    FIELDS_END,
};

static const struct field elite_fields[] = {
    {FIELD(elite, id)},
    {FIELD(elite, knack), REFERS_TO(KNACK)},
    FIELDS_END,
};

static const struct field ascension_fields[] = {
    {FIELD(ascension, id)},
    {FIELD(ascension, name)},
    {FIELD(ascension, description)},
    {FIELD(ascension, foe_knack), REFERS_TO(KNACK), OPTIONAL},
    {FIELD(ascension, elite_knack), REFERS_TO(KNACK), OPTIONAL},
    {FIELD(ascension, boss_knack), REFERS_TO(KNACK), OPTIONAL},
    {FIELD(ascension, more_elites), OPTIONAL},
    {FIELD(ascension, fewer_choices), OPTIONAL},
    {FIELD(ascension, healing_percent), OPTIONAL},
    {FIELD(ascension, price_percent), OPTIONAL},
    {FIELD(ascension, is_dark), KEY("dark"), OPTIONAL},
    FIELDS_END,
};

static const struct field piece_fields[] = {
    {FIELD(map_piece, id)},
    {FULL_ARRAY(map_piece, rows)},
    FIELDS_END,
};

const struct field run_fields[] = {
    {LIST(dungeon, relics, relic_count), AS_OBJECT(relic_fields), OPTIONAL},
    {LIST(dungeon, landmarks, landmark_count), AS_OBJECT(landmark_fields), OPTIONAL},
    {LIST(dungeon, elites, elite_count), AS_OBJECT(elite_fields), OPTIONAL},
    {LIST(dungeon, ascensions, ascension_count), AS_OBJECT(ascension_fields), OPTIONAL},
    {LIST(dungeon, pieces, piece_count), KEY("map_pieces"), AS_OBJECT(piece_fields), OPTIONAL},
    FIELDS_END,
};
