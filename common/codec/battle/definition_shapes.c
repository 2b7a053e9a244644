/* The JSON of each kind of definition: its members, limits and defaults. */
#include "common/codec/battle/shapes.h"

enum {
    MAX_PRICE = 1000000,
    MAX_REWARD = 100000000,
    DEFAULT_STATUS_TURNS = 3,
    DEFAULT_TECH_REACH = 3,
};

#define AS_LABEL AS_TEXT(0, DEFINITION_MAX_NAME_CHARACTERS), SPARSE
#define AS_DESCRIPTION AS_TEXT(0, DEFINITION_MAX_TEXT_CHARACTERS), SPARSE
#define AS_SHARE AS_INTEGER(0, 100)
#define AS_SIGNED(most) AS_INTEGER(-(most), most)

const struct field ability_reference = {ELEMENT(void *), AS_REFERENCE(ABILITY)};

/* Stats */

/* clang-format off */
#define STATS_BETWEEN_HP_AND_MOVE(...) \
    {MEMBER(struct stats, mp), __VA_ARGS__}, {MEMBER(struct stats, pa), __VA_ARGS__}, \
    {MEMBER(struct stats, ma), __VA_ARGS__}, {MEMBER(struct stats, defense), __VA_ARGS__}, \
    {MEMBER(struct stats, speed), __VA_ARGS__}, {MEMBER(struct stats, luck), __VA_ARGS__}
#define ALL_STATS(...) \
    {MEMBER(struct stats, hp), __VA_ARGS__}, STATS_BETWEEN_HP_AND_MOVE(__VA_ARGS__), \
    {MEMBER(struct stats, move), __VA_ARGS__}
/* clang-format on */

const struct field unit_stats_fields[] = {
    {MEMBER(struct stats, hp), AS_INTEGER(1, UNIT_MAX_STAT)},
    STATS_BETWEEN_HP_AND_MOVE(AS_INTEGER(0, UNIT_MAX_STAT), DEFAULT(0)),
    {MEMBER(struct stats, move), AS_INTEGER(0, UNIT_MAX_MOVE), DEFAULT(0)},
    FIELDS_END,
};

static const struct field stat_change_fields[] = {
    ALL_STATS(AS_SIGNED(UNIT_MAX_STAT), SPARSE),
    FIELDS_END,
};

static const struct field stat_percent_fields[] = {
    ALL_STATS(AS_SIGNED(BATTLE_MAX_PERCENT), SPARSE),
    FIELDS_END,
};

/* Elements. A row of the table is an object whose keys are ids. */

static const struct field matchup_against = {ELEMENT(void *), AS_REFERENCE(ELEMENT)};
static const struct field matchup_percent = {ELEMENT(int), AS_INTEGER(0, BATTLE_MAX_PERCENT)};

static bool read_matchups(struct reader *reader, const struct json *json, void *member)
{
    struct element *element = member;
    size_t count = json_count(json);
    if (json_type(json) != JSON_OBJECT || count > DEFINITIONS_MAX_COUNT) {
        return reader_fail(reader, "must be an object of percentages, by element");
    }
    struct matchup *matchups = region_allocate(reader->region, count * sizeof *matchups);
    element->matchups = matchups;
    JSON_EACH (percent, json) {
        struct matchup *matchup = &matchups[element->matchup_count++];
        if (!field_read_key(reader, &matchup_against, percent, (void *)&matchup->against) ||
            !field_read(reader, &matchup_percent, percent, &matchup->percent)) {
            return reader_blame(reader, json_key(percent));
        }
    }
    return true;
}

static struct json *write_matchups(struct writer *writer, const void *member)
{
    const struct element *element = member;
    struct json *json = json_new_object();
    for (int index = 0; index < element->matchup_count; index++) {
        const struct matchup *matchup = &element->matchups[index];
        json_add_integer(json, writer_refer(writer, DEFINITION_ELEMENT, matchup->against),
                         matchup->percent);
    }
    return json;
}

static const struct field element_fields[] = {
    {MEMBER(struct element, id), AS_ID},
    {MEMBER(struct element, name), AS_NAME},
    {MEMBER(struct element, color), AS_LABEL},
    {.key = "against", AS_CUSTOM(read_matchups, write_matchups), DEFAULT(0)},
    FIELDS_END,
};

/* Statuses and terrain */

static const struct field toll_fields[] = {
    {MEMBER(struct toll, flat), AS_INTEGER(0, UNIT_MAX_STAT), SPARSE},
    {MEMBER(struct toll, percent), AS_SHARE, SPARSE},
    FIELDS_END,
};

static const struct field status_fields[] = {
    {MEMBER(struct status, id), AS_ID},
    {MEMBER(struct status, name), AS_NAME},
    {MEMBER(struct status, description), AS_DESCRIPTION},
    {MEMBER(struct status, label), AS_LABEL},
    {MEMBER(struct status, harmful), AS_BOOLEAN, DEFAULT(0)},
    {MEMBER(struct status, turns), AS_INTEGER(1, STATUS_MAX_TURNS), DEFAULT(DEFAULT_STATUS_TURNS)},
    {MEMBER(struct status, damage), AS_OBJECT(toll_fields), SPARSE},
    {MEMBER(struct status, healing), AS_OBJECT(toll_fields), SPARSE},
    {MEMBER(struct status, stat_percent), AS_OBJECT(stat_percent_fields), SPARSE},
    {MEMBER(struct status, stat_change), AS_OBJECT(stat_change_fields), SPARSE},
    {MEMBER(struct status, miss_percent), AS_SHARE, SPARSE},
    {MEMBER(struct status, damage_taken_percent), AS_INTEGER(-100, BATTLE_MAX_PERCENT), SPARSE},
    {MEMBER(struct status, evasion_percent), AS_SHARE, SPARSE},
    {MEMBER(struct status, counters), AS_BOOLEAN, SPARSE},
    {MEMBER(struct status, skips_turn), AS_BOOLEAN, SPARSE},
    {MEMBER(struct status, ends_when_hit), AS_BOOLEAN, SPARSE},
    {MEMBER(struct status, taunts), AS_BOOLEAN, SPARSE},
    {MEMBER(struct status, silences), AS_BOOLEAN, SPARSE},
    FIELDS_END,
};

static const struct field terrain_fields[] = {
    {MEMBER(struct terrain, id), AS_ID},
    {MEMBER(struct terrain, name), AS_NAME},
    {MEMBER(struct terrain, description), AS_DESCRIPTION},
    {MEMBER(struct terrain, glyph), AS_TEXT(1, 1)},
    {MEMBER(struct terrain, color), AS_LABEL},
    {MEMBER(struct terrain, blocks_movement), AS_BOOLEAN, SPARSE},
    {MEMBER(struct terrain, blocks_sight), AS_BOOLEAN, SPARSE},
    {MEMBER(struct terrain, rough), AS_BOOLEAN, SPARSE},
    {MEMBER(struct terrain, damage), AS_OBJECT(toll_fields), SPARSE},
    {POINTER(struct terrain, status), AS_REFERENCE(STATUS), SPARSE},
    FIELDS_END,
};

static bool check_terrain(struct reader *reader, const struct json *json, void *member)
{
    (void)json;
    const struct terrain *terrain = member;
    return terrain->glyph[1] == '\0' || reader_fail(reader, "must have an ASCII glyph");
}

/* Abilities, items and techs */

static const struct field effect_fields[] = {
    {MEMBER(struct effect, kind), AS_WORD(effect_kind_words)},
    {MEMBER(struct effect, on_user), AS_BOOLEAN, SPARSE},
    {MEMBER(struct effect, amount), AS_SIGNED(UNIT_MAX_STAT), SPARSE},
    {MEMBER(struct effect, percent), AS_SIGNED(BATTLE_MAX_PERCENT), SPARSE},
    {MEMBER(struct effect, hits), AS_INTEGER(0, EFFECT_MAX_HITS), SPARSE},
    {MEMBER(struct effect, chance), AS_SHARE, SPARSE},
    {MEMBER(struct effect, drain_percent), AS_INTEGER(0, BATTLE_MAX_PERCENT), SPARSE},
    {POINTER(struct effect, status), AS_REFERENCE(STATUS), SPARSE},
    {POINTER(struct effect, sheet), AS_REFERENCE(SHEET), SPARSE},
    {POINTER(struct effect, terrain), AS_REFERENCE(TERRAIN), SPARSE},
    {MEMBER(struct effect, name), AS_ID, SPARSE},
    FIELDS_END,
};

/* The member that a kind of effect cannot do without, and the tighter limits of its `amount`. */
static const struct {
    const char *needs;
    int least, most;
} effect_demands[EFFECT_KIND_COUNT] = {
    [EFFECT_DAMAGE] = {NULL, -ABILITY_MAX_POWER, ABILITY_MAX_POWER},
    [EFFECT_PUSH] = {NULL, 0, EFFECT_MAX_TILES},
    [EFFECT_PULL] = {NULL, 0, EFFECT_MAX_TILES},
    [EFFECT_DASH] = {NULL, 0, EFFECT_MAX_TILES},
    [EFFECT_RETREAT] = {NULL, 0, EFFECT_MAX_TILES},
    [EFFECT_ADD_STATUS] = {"status", 0, STATUS_MAX_TURNS},
    [EFFECT_REMOVE_STATUS] = {"status", 0, 0},
    [EFFECT_SUMMON] = {"sheet", 0, BATTLE_MAX_SIDE_UNITS},
    [EFFECT_TERRAIN] = {"terrain", 0, 0},
    [EFFECT_VISUAL] = {"name", 0, 0},
    [EFFECT_SOUND] = {"name", 0, 0},
};

static bool check_effect(struct reader *reader, const struct json *json, void *member)
{
    struct effect *effect = member;
    const char *needs = effect_demands[effect->kind].needs;
    if (needs && !json_get(json, needs)) {
        return reader_fail(reader, "must have a '%s'", needs);
    }
    const struct field amount = {
        MEMBER(struct effect, amount), SPARSE,
        AS_INTEGER(effect_demands[effect->kind].least, effect_demands[effect->kind].most)};
    return amount.max == 0 || field_read_member(reader, &amount, json, effect);
}

static const struct field effect_element = {ELEMENT(struct effect), AS_OBJECT(effect_fields),
                                            .read = check_effect};

static const struct field ability_fields[] = {
    {MEMBER(struct ability, id), AS_ID},
    {MEMBER(struct ability, name), AS_NAME},
    {MEMBER(struct ability, description), AS_DESCRIPTION},
    {MEMBER(struct ability, type), AS_WORD(ability_type_words), DEFAULT(ABILITY_PHYSICAL)},
    {POINTER(struct ability, element), AS_REFERENCE(ELEMENT), SPARSE},
    {MEMBER(struct ability, mp_cost), AS_INTEGER(0, UNIT_MAX_STAT), DEFAULT(0)},
    {MEMBER(struct ability, jp_cost), AS_INTEGER(0, MAX_PRICE), DEFAULT(0)},
    {MEMBER(struct ability, power), AS_SIGNED(ABILITY_MAX_POWER), DEFAULT(0)},
    {MEMBER(struct ability, hit), AS_SHARE, DEFAULT(100)},
    {MEMBER(struct ability, min_range), AS_INTEGER(0, ABILITY_MAX_RANGE), DEFAULT(1)},
    {MEMBER(struct ability, max_range), AS_INTEGER(0, ABILITY_MAX_RANGE), DEFAULT(1)},
    {MEMBER(struct ability, aim), AS_WORD(ability_aim_words), DEFAULT(AIM_FOE)},
    {MEMBER(struct ability, affects), AS_WORD(ability_affects_words), DEFAULT(AFFECTS_FOES)},
    {MEMBER(struct ability, area), AS_WORD(area_shape_words), SPARSE},
    {MEMBER(struct ability, area_size), AS_INTEGER(0, ABILITY_MAX_RANGE), SPARSE},
    {MEMBER(struct ability, straight), AS_BOOLEAN, SPARSE},
    {MEMBER(struct ability, ignores_sight), AS_BOOLEAN, SPARSE},
    {MEMBER(struct ability, delayed), AS_BOOLEAN, SPARSE},
    {MEMBER(struct ability, effects), AS_ARRAY(effect_element, ABILITY_MAX_EFFECTS), .min = 1,
     COUNTED_BY(struct ability, effect_count), SPARSE},
    FIELDS_END,
};

/* Fills in the defaults that depend on other members. */
static bool complete_ability(struct reader *reader, const struct json *json, void *member)
{
    struct ability *ability = member;
    bool friendly =
        ability->aim == AIM_ALLY || ability->aim == AIM_SELF || ability->aim == AIM_FALLEN;
    if (friendly && !json_get(json, "min_range")) {
        ability->min_range = 0;
    }
    if (!json_get(json, "affects") && (friendly || ability->aim == AIM_UNIT)) {
        ability->affects = friendly ? AFFECTS_ALLIES : AFFECTS_ALL;
    }
    if (ability->effect_count == 0) {
        ability->effects[ability->effect_count++].kind = EFFECT_DAMAGE;
    }
    return ability->aim == AIM_SELF || ability->min_range <= ability->max_range ||
           reader_fail(reader, "must have a max_range of at least its min_range");
}

static const struct field tech_fields[] = {
    {MEMBER(struct tech, reach), AS_INTEGER(1, ABILITY_MAX_RANGE), DEFAULT(DEFAULT_TECH_REACH)},
    {MEMBER(struct tech, parts), AS_ARRAY(ability_reference, TECH_MAX_PARTS), .min = 2,
     COUNTED_BY(struct tech, part_count)},
    FIELDS_END,
};

static bool read_tech(struct reader *reader, const struct json *json, void *member)
{
    struct tech *tech = member;
    return field_read(reader, &definition_shapes[DEFINITION_ABILITY], json, &tech->ability) &&
           fields_read(reader, tech_fields, json, tech);
}

static struct json *write_tech(struct writer *writer, const void *member)
{
    const struct tech *tech = member;
    struct json *json = field_write(writer, &definition_shapes[DEFINITION_ABILITY], &tech->ability);
    fields_write(writer, tech_fields, tech, json);
    return json;
}

/* Sheets */

static const struct field traits_fields[] = {
    {MEMBER(struct traits, double_strike), AS_BOOLEAN, SPARSE},
    {MEMBER(struct traits, counter), AS_BOOLEAN, SPARSE},
    {MEMBER(struct traits, revive), AS_BOOLEAN, SPARSE},
    {MEMBER(struct traits, status_ward), AS_BOOLEAN, SPARSE},
    {MEMBER(struct traits, immovable), AS_BOOLEAN, SPARSE},
    {MEMBER(struct traits, no_weakness), AS_BOOLEAN, SPARSE},
    {MEMBER(struct traits, boss), AS_BOOLEAN, SPARSE},
    {MEMBER(struct traits, regeneration_percent), AS_SHARE, SPARSE},
    {MEMBER(struct traits, evasion_percent), AS_SHARE, SPARSE},
    FIELDS_END,
};

static const struct field phase_fields[] = {
    {MEMBER(struct boss_phase, name), AS_NAME},
    {MEMBER(struct boss_phase, description), AS_DESCRIPTION},
    {MEMBER(struct boss_phase, hp_percent), AS_INTEGER(1, 100)},
    {POINTER(struct boss_phase, element), AS_REFERENCE(ELEMENT), SPARSE},
    {POINTER(struct boss_phase, opening), AS_REFERENCE(ABILITY), SPARSE},
    {POINTER(struct boss_phase, abilities), AS_LIST(ability_reference, UNIT_MAX_ABILITIES),
     COUNTED_BY(struct boss_phase, ability_count), SPARSE},
    FIELDS_END,
};

static const struct field phase_element = {ELEMENT(struct boss_phase), AS_OBJECT(phase_fields)};

const struct field sheet_fields[] = {
    {MEMBER(struct unit_sheet, id), AS_ID},
    {MEMBER(struct unit_sheet, name), AS_NAME},
    {MEMBER(struct unit_sheet, description), AS_DESCRIPTION},
    {MEMBER(struct unit_sheet, job), AS_LABEL},
    {MEMBER(struct unit_sheet, role), AS_LABEL},
    {MEMBER(struct unit_sheet, level), AS_INTEGER(0, UNIT_MAX_STAT), DEFAULT(1)},
    {MEMBER(struct unit_sheet, xp), AS_INTEGER(0, MAX_REWARD), SPARSE},
    {MEMBER(struct unit_sheet, gold), AS_INTEGER(0, MAX_REWARD), SPARSE},
    {POINTER(struct unit_sheet, element), AS_REFERENCE(ELEMENT), SPARSE},
    {MEMBER(struct unit_sheet, stats), AS_OBJECT(unit_stats_fields)},
    {MEMBER(struct unit_sheet, traits), AS_OBJECT(traits_fields), SPARSE},
    {POINTER(struct unit_sheet, attack), AS_REFERENCE(ABILITY)},
    {POINTER(struct unit_sheet, abilities), AS_LIST(ability_reference, UNIT_MAX_ABILITIES),
     COUNTED_BY(struct unit_sheet, ability_count), DEFAULT(0)},
    {POINTER(struct unit_sheet, phases), AS_LIST(phase_element, UNIT_MAX_PHASES),
     COUNTED_BY(struct unit_sheet, phase_count), SPARSE},
    FIELDS_END,
};

const struct field definition_shapes[DEFINITION_KIND_COUNT] = {
    [DEFINITION_ELEMENT] = {AS_OBJECT(element_fields)},
    [DEFINITION_STATUS] = {AS_OBJECT(status_fields)},
    [DEFINITION_TERRAIN] = {AS_OBJECT(terrain_fields), .read = check_terrain},
    [DEFINITION_ABILITY] = {AS_OBJECT(ability_fields), .read = complete_ability},
    [DEFINITION_ITEM] = {AS_OBJECT(ability_fields), .read = complete_ability},
    [DEFINITION_TECH] = {AS_CUSTOM(read_tech, write_tech)},
    [DEFINITION_SHEET] = {AS_OBJECT(sheet_fields)},
};
