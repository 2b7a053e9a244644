/* The JSON of each kind of definition, with its limits and defaults, and of whole catalogues. */
#include "common/codec/battle/definitions.h"

#include "common/base/memory.h"
#include "common/codec/battle/shapes.h"
#include "common/rules/battle/knack.h"

enum {
    MAX_PRICE = 1000000,
    MAX_REWARD = 100000000,
    DEFAULT_STATUS_TURNS = 3,
    DEFAULT_TECH_REACH = 3,
};

#define AS_LABEL AS_TEXT(0, DEFINITION_MAX_NAME_CHARACTERS), SPARSE
#define AS_DESCRIPTION AS_TEXT(0, DEFINITION_MAX_TEXT_CHARACTERS), SPARSE
#define AS_SHARE RANGE(0, 100)
#define AS_SIGNED(most) RANGE(-(most), most)

/* Stats */

const struct field unit_stats_fields[] = {
    {FIELD(stats, hp), RANGE(1, UNIT_MAX_STAT)},
    {FIELD(stats, mp), AS_STAT, OPTIONAL},
    {FIELD(stats, pa), AS_STAT, OPTIONAL},
    {FIELD(stats, ma), AS_STAT, OPTIONAL},
    {FIELD(stats, defense), AS_STAT, OPTIONAL},
    {FIELD(stats, speed), AS_STAT, OPTIONAL},
    {FIELD(stats, luck), AS_STAT, OPTIONAL},
    {FIELD(stats, move), RANGE(0, UNIT_MAX_MOVE), OPTIONAL},
    FIELDS_END,
};

static const struct field stat_change_fields[] = {
    {EACH(stats, of, stat_words), AS_SIGNED(UNIT_MAX_STAT), SPARSE},
    FIELDS_END,
};

static const struct field stat_percent_fields[] = {
    {EACH(stats, of, stat_words), AS_SIGNED(BATTLE_MAX_PERCENT), SPARSE},
    FIELDS_END,
};

/* Elements */

static const struct field matchup_fields[] = {
    {FIELD(matchup, against), REFERS_TO(ELEMENT)},
    {FIELD(matchup, percent), RANGE(0, BATTLE_MAX_PERCENT)},
    FIELDS_END,
};

static const struct field element_fields[] = {
    {FIELD(element, id), AS_ID},
    {FIELD(element, name), AS_NAME},
    {FIELD(element, color), AS_LABEL},
    {LIST(element, matchups, matchup_count), KEY("against"), AS_MAP_OF_VALUES(matchup_fields),
     AT_MOST(DEFINITIONS_MAX_COUNT), OPTIONAL},
    FIELDS_END,
};

/* Statuses and terrain */

static const struct field toll_fields[] = {
    {FIELD(toll, flat), AS_STAT, SPARSE},
    {FIELD(toll, percent), AS_SHARE, SPARSE},
    FIELDS_END,
};

static const struct field status_fields[] = {
    {FIELD(status, id), AS_ID},
    {FIELD(status, name), AS_NAME},
    {FIELD(status, description), AS_DESCRIPTION},
    {FIELD(status, label), AS_LABEL},
    {FIELD(status, harmful), OPTIONAL},
    {FIELD(status, turns), RANGE(1, STATUS_MAX_TURNS), DEFAULT(DEFAULT_STATUS_TURNS)},
    {FIELD(status, damage), AS_OBJECT(toll_fields), SPARSE},
    {FIELD(status, healing), AS_OBJECT(toll_fields), SPARSE},
    {FIELD(status, stat_percent), AS_OBJECT(stat_percent_fields), SPARSE},
    {FIELD(status, stat_change), AS_OBJECT(stat_change_fields), SPARSE},
    {FIELD(status, miss_percent), AS_SHARE, SPARSE},
    {FIELD(status, damage_taken_percent), RANGE(-100, BATTLE_MAX_PERCENT), SPARSE},
    {FIELD(status, evasion_percent), AS_SHARE, SPARSE},
    {FIELD(status, counters), SPARSE},
    {FIELD(status, skips_turn), SPARSE},
    {FIELD(status, ends_when_hit), SPARSE},
    {FIELD(status, taunts), SPARSE},
    {FIELD(status, silences), SPARSE},
    FIELDS_END,
};

static const struct field reaction_fields[] = {
    {FIELD(reaction, element), REFERS_TO(ELEMENT)},
    {FIELD(reaction, becomes), REFERS_TO(TERRAIN)},
    {FIELD(reaction, runs), AS_WORD(reaction_run_words), SPARSE},
    {FIELD(reaction, damage), AS_OBJECT(toll_fields), SPARSE},
    {FIELD(reaction, status), REFERS_TO(STATUS), SPARSE},
    FIELDS_END,
};

static const struct field terrain_fields[] = {
    {FIELD(terrain, id), AS_ID},
    {FIELD(terrain, name), AS_NAME},
    {FIELD(terrain, description), AS_DESCRIPTION},
    {FIELD(terrain, glyph), AS_TEXT(1, 1)},
    {FIELD(terrain, color), AS_LABEL},
    {FIELD(terrain, blocks_movement), SPARSE},
    {FIELD(terrain, blocks_sight), SPARSE},
    {FIELD(terrain, rough), SPARSE},
    {FIELD(terrain, damage), AS_OBJECT(toll_fields), SPARSE},
    {FIELD(terrain, status), REFERS_TO(STATUS), SPARSE},
    {FIELD(terrain, swallows), SPARSE},
    {LIST(terrain, reactions, reaction_count), AS_OBJECT(reaction_fields),
     AT_MOST(TERRAIN_MAX_REACTIONS), SPARSE},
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
    {FIELD(effect, kind), AS_WORD(effect_kind_words)},
    {FIELD(effect, on_user), SPARSE},
    {FIELD(effect, amount), AS_SIGNED(UNIT_MAX_STAT), SPARSE},
    {FIELD(effect, percent), AS_SIGNED(BATTLE_MAX_PERCENT), SPARSE},
    {FIELD(effect, hits), RANGE(0, EFFECT_MAX_HITS), SPARSE},
    {FIELD(effect, chance), AS_SHARE, SPARSE},
    {FIELD(effect, drain_percent), RANGE(0, BATTLE_MAX_PERCENT), SPARSE},
    {FIELD(effect, status), REFERS_TO(STATUS), SPARSE},
    {FIELD(effect, sheet), REFERS_TO(SHEET), SPARSE},
    {FIELD(effect, terrain), REFERS_TO(TERRAIN), SPARSE},
    {FIELD(effect, name), AS_ID, SPARSE},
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
    if (needs && !json_get(json, needs))
        return reader_fail(reader, "must have a '%s'", needs);
    const struct field amount = {
        FIELD(effect, amount), SPARSE,
        RANGE(effect_demands[effect->kind].least, effect_demands[effect->kind].most)};
    return amount.max == 0 || field_read_member(reader, &amount, json, effect);
}

static const struct field ability_fields[] = {
    {FIELD(ability, id), AS_ID},
    {FIELD(ability, name), AS_NAME},
    {FIELD(ability, description), AS_DESCRIPTION},
    {FIELD(ability, type), AS_WORD(ability_type_words), DEFAULT(ABILITY_PHYSICAL)},
    {FIELD(ability, element), REFERS_TO(ELEMENT), SPARSE},
    {FIELD(ability, mp_cost), AS_STAT, OPTIONAL},
    {FIELD(ability, jp_cost), RANGE(0, MAX_PRICE), OPTIONAL},
    {FIELD(ability, power), AS_SIGNED(ABILITY_MAX_POWER), OPTIONAL},
    {FIELD(ability, hit), AS_SHARE, DEFAULT(100)},
    {FIELD(ability, min_range), RANGE(0, ABILITY_MAX_RANGE), DEFAULT(1)},
    {FIELD(ability, max_range), RANGE(0, ABILITY_MAX_RANGE), DEFAULT(1)},
    {FIELD(ability, aim), AS_WORD(ability_aim_words), DEFAULT(AIM_FOE)},
    {FIELD(ability, affects), AS_WORD(ability_affects_words), DEFAULT(AFFECTS_FOES)},
    {FIELD(ability, area), AS_WORD(area_shape_words), SPARSE},
    {FIELD(ability, area_size), RANGE(0, ABILITY_MAX_RANGE), SPARSE},
    {FIELD(ability, straight), SPARSE},
    {FIELD(ability, ignores_sight), SPARSE},
    {FIELD(ability, stops_at_body), SPARSE},
    {FIELD(ability, delayed), SPARSE},
    {ARRAY(ability, effects, effect_count), AS_OBJECT(effect_fields), CHECKED_BY(check_effect),
     AT_LEAST(1), SPARSE},
    FIELDS_END,
};

/* Fills in the defaults that depend on other members. */
static bool complete_ability(struct reader *reader, const struct json *json, void *member)
{
    struct ability *ability = member;
    bool friendly =
        ability->aim == AIM_ALLY || ability->aim == AIM_SELF || ability->aim == AIM_FALLEN;
    if (friendly && !json_get(json, "min_range"))
        ability->min_range = 0;
    if (!json_get(json, "affects") && (friendly || ability->aim == AIM_UNIT))
        ability->affects = friendly ? AFFECTS_ALLIES : AFFECTS_ALL;
    if (ability->effect_count == 0)
        ability->effects[ability->effect_count++].kind = EFFECT_DAMAGE;
    return ability->aim == AIM_SELF || ability->min_range <= ability->max_range ||
           reader_fail(reader, "must have a max_range of at least its min_range");
}

static const struct field tech_fields[] = {
    {FIELD(tech, ability), AS_INLINE(ability_fields), CHECKED_BY(complete_ability)},
    {FIELD(tech, reach), RANGE(1, ABILITY_MAX_RANGE), DEFAULT(DEFAULT_TECH_REACH)},
    {ARRAY(tech, parts, part_count), REFERS_TO(ABILITY), AT_LEAST(2)},
    FIELDS_END,
};

/* Sheets */

const struct field traits_fields[] = {
    {FIELD(traits, double_strike), SPARSE},
    {FIELD(traits, counter), SPARSE},
    {FIELD(traits, revive), SPARSE},
    {FIELD(traits, status_ward), SPARSE},
    {FIELD(traits, immovable), SPARSE},
    {FIELD(traits, no_weakness), SPARSE},
    {FIELD(traits, boss), SPARSE},
    {FIELD(traits, thing), SPARSE},
    {FIELD(traits, clings), SPARSE},
    {FIELD(traits, sure_footed), SPARSE},
    {FIELD(traits, slips_past), SPARSE},
    {FIELD(traits, hazard_proof), SPARSE},
    {FIELD(traits, keeps_link), SPARSE},
    {FIELD(traits, shove_tiles), RANGE(0, EFFECT_MAX_TILES), SPARSE},
    {FIELD(traits, poise), RANGE(0, UNIT_MAX_POISE), SPARSE},
    {FIELD(traits, regeneration_percent), AS_SHARE, SPARSE},
    {FIELD(traits, evasion_percent), AS_SHARE, SPARSE},
    FIELDS_END,
};

static const struct field phase_fields[] = {
    {FIELD(boss_phase, name), AS_NAME},
    {FIELD(boss_phase, description), AS_DESCRIPTION},
    {FIELD(boss_phase, hp_percent), RANGE(1, 100)},
    {FIELD(boss_phase, element), REFERS_TO(ELEMENT), SPARSE},
    {FIELD(boss_phase, opening), REFERS_TO(ABILITY), SPARSE},
    {LIST(boss_phase, abilities, ability_count), REFERS_TO(ABILITY), AT_MOST(UNIT_MAX_ABILITIES),
     SPARSE},
    FIELDS_END,
};

const struct field sheet_fields[] = {
    {FIELD(unit_sheet, id), AS_ID},
    {FIELD(unit_sheet, name), AS_NAME},
    {FIELD(unit_sheet, description), AS_DESCRIPTION},
    {FIELD(unit_sheet, job), AS_LABEL},
    {FIELD(unit_sheet, role), AS_LABEL},
    {FIELD(unit_sheet, level), AS_STAT, DEFAULT(1)},
    {FIELD(unit_sheet, xp), RANGE(0, MAX_REWARD), SPARSE},
    {FIELD(unit_sheet, gold), RANGE(0, MAX_REWARD), SPARSE},
    {FIELD(unit_sheet, element), REFERS_TO(ELEMENT), SPARSE},
    {FIELD(unit_sheet, stats), AS_OBJECT(unit_stats_fields)},
    {FIELD(unit_sheet, traits), AS_OBJECT(traits_fields), SPARSE},
    {FIELD(unit_sheet, attack), REFERS_TO(ABILITY)},
    {LIST(unit_sheet, abilities, ability_count), REFERS_TO(ABILITY), AT_MOST(UNIT_MAX_ABILITIES),
     OPTIONAL},
    {LIST(unit_sheet, phases, phase_count), AS_OBJECT(phase_fields), AT_MOST(UNIT_MAX_PHASES),
     SPARSE},
    {FIELD(unit_sheet, last_act), REFERS_TO(ABILITY), SPARSE},
    {LIST(unit_sheet, knacks, knack_count), REFERS_TO(KNACK), AT_MOST(UNIT_MAX_KNACKS), SPARSE},
    FIELDS_END,
};

/* Knacks */

static const struct field condition_fields[] = {
    {FIELD(knack_condition, element), REFERS_TO(ELEMENT), SPARSE},
    {FIELD(knack_condition, basic_attack), SPARSE},
    {FIELD(knack_condition, own_status), REFERS_TO(STATUS), SPARSE},
    {FIELD(knack_condition, own_terrain), REFERS_TO(TERRAIN), SPARSE},
    {FIELD(knack_condition, own_hp_under), AS_SHARE, SPARSE},
    {FIELD(knack_condition, own_hp_over), AS_SHARE, SPARSE},
    {FIELD(knack_condition, alone), SPARSE},
    {FIELD(knack_condition, beside_ally), SPARSE},
    {FIELD(knack_condition, other_status), REFERS_TO(STATUS), SPARSE},
    {FIELD(knack_condition, other_terrain), REFERS_TO(TERRAIN), SPARSE},
    {FIELD(knack_condition, other_hp_under), AS_SHARE, SPARSE},
    {FIELD(knack_condition, other_hp_over), AS_SHARE, SPARSE},
    {FIELD(knack_condition, other_aims), SPARSE},
    {FIELD(knack_condition, other_flanked), SPARSE},
    {FIELD(knack_condition, min_distance), RANGE(0, ABILITY_MAX_RANGE), SPARSE},
    {FIELD(knack_condition, max_distance), RANGE(0, ABILITY_MAX_RANGE), SPARSE},
    {FIELD(knack_condition, until_round), RANGE(0, BATTLE_MAX_ROUNDS), SPARSE},
    {FIELD(knack_condition, walked), RANGE(0, UNIT_MAX_MOVE), SPARSE},
    {FIELD(knack_condition, stood_still), SPARSE},
    FIELDS_END,
};

/* What a knack does has fewer members than an ability, and other defaults. */
static const struct field answer_fields[] = {
    {FIELD(ability, id), AS_ID},
    {FIELD(ability, name), AS_NAME},
    {FIELD(ability, description), AS_DESCRIPTION},
    {FIELD(ability, type), AS_WORD(ability_type_words), SPARSE_AT(ABILITY_MIXED)},
    {FIELD(ability, element), REFERS_TO(ELEMENT), SPARSE},
    {FIELD(ability, power), AS_SIGNED(ABILITY_MAX_POWER), SPARSE},
    {FIELD(ability, hit), AS_SHARE, SPARSE_AT(100)},
    {FIELD(ability, max_range), RANGE(0, ABILITY_MAX_RANGE), SPARSE_AT(ABILITY_MAX_RANGE)},
    {FIELD(ability, aim), AS_WORD(ability_aim_words), SPARSE_AT(AIM_SELF)},
    {FIELD(ability, affects), AS_WORD(ability_affects_words), OPTIONAL},
    {FIELD(ability, area), AS_WORD(area_shape_words), SPARSE},
    {FIELD(ability, area_size), RANGE(0, ABILITY_MAX_RANGE), SPARSE},
    {ARRAY(ability, effects, effect_count), AS_OBJECT(effect_fields), CHECKED_BY(check_effect),
     SPARSE},
    FIELDS_END,
};

static const struct field knack_fields[] = {
    {FIELD(knack, ability), AS_INLINE(answer_fields)},
    {FIELD(knack, when), AS_WORD(knack_moment_words), SPARSE},
    {FIELD(knack, once), AS_WORD(knack_limit_words), SPARSE},
    {FIELD(knack, condition), KEY("if"), AS_OBJECT(condition_fields), SPARSE},
    {FIELD(knack, one_more), SPARSE},
    {FIELD(knack, move), RANGE(0, UNIT_MAX_MOVE), SPARSE},
    {FIELD(knack, damage_percent), RANGE(-100, BATTLE_MAX_PERCENT), SPARSE},
    {FIELD(knack, damage_taken_percent), RANGE(-100, BATTLE_MAX_PERCENT), SPARSE},
    {FIELD(knack, traits), AS_OBJECT(traits_fields), SPARSE},
    {FIELD(knack, stat_percent), AS_OBJECT(stat_percent_fields), SPARSE},
    {FIELD(knack, stat_change), AS_OBJECT(stat_change_fields), SPARSE},
    FIELDS_END,
};

static bool complete_knack(struct reader *reader, const struct json *json, void *member)
{
    struct knack *knack = member;
    if (!json_get(json, "affects"))
        knack->ability.affects = knack->ability.aim == AIM_FOE ? AFFECTS_FOES : AFFECTS_ALLIES;
    bool answers = knack->ability.effect_count > 0 || knack->one_more || knack->move > 0;
    if (answers != (knack->when != MOMENT_NONE))
        return reader_fail(reader, "must have both a 'when' and something to do then, or neither");
    bool asks_of_walk = knack->condition.walked > 0 || knack->condition.stood_still;
    bool changes_damage = knack->damage_percent != 0 || knack->damage_taken_percent != 0;
    return !asks_of_walk || (knack->when == MOMENT_TURN_END && !changes_damage) ||
           reader_fail(reader, "may ask how far it has walked only for what it does at 'turn_end'");
}

/* The catalogue */

/* clang-format off */
#define KIND(singular, plural, ...) \
    {#singular, {LIST(battle_definitions, plural, singular##_count)}, {WHOLE(#singular), __VA_ARGS__}}
/* clang-format on */

static const struct {
    const char *noun;
    struct field list; /* where the catalogue keeps them */
    struct field one;
} kinds[DEFINITION_KIND_COUNT] = {
    [DEFINITION_ELEMENT] = KIND(element, elements, AS_OBJECT(element_fields)),
    [DEFINITION_STATUS] = KIND(status, statuses, AS_OBJECT(status_fields)),
    [DEFINITION_TERRAIN] =
        KIND(terrain, terrains, AS_OBJECT(terrain_fields), CHECKED_BY(check_terrain)),
    [DEFINITION_ABILITY] =
        KIND(ability, abilities, AS_OBJECT(ability_fields), CHECKED_BY(complete_ability)),
    [DEFINITION_ITEM] = KIND(item, items, AS_OBJECT(ability_fields), CHECKED_BY(complete_ability)),
    [DEFINITION_TECH] = KIND(tech, techs, AS_OBJECT(tech_fields)),
    [DEFINITION_SHEET] = KIND(sheet, sheets, AS_OBJECT(sheet_fields)),
    [DEFINITION_KNACK] = KIND(knack, knacks, AS_OBJECT(knack_fields), CHECKED_BY(complete_knack)),
};

_Static_assert(offsetof(struct element, id) + offsetof(struct status, id) +
                       offsetof(struct terrain, id) + offsetof(struct ability, id) +
                       offsetof(struct item, ability) + offsetof(struct tech, ability) +
                       offsetof(struct unit_sheet, id) + offsetof(struct knack, ability) ==
                   0,
               "what a reference points to begins with its id");

const void *definitions_resolve(struct reader *reader, int kind, const char *id)
{
    return reader_find(reader, field_elements(&kinds[kind].list, reader->catalogue),
                       kinds[kind].noun, id);
}

/* Makes a kind's list and reads only the ids, so that a definition can refer to a later one. */
static bool declare(struct reader *reader, enum definition_kind kind, const struct json *json,
                    struct battle_definitions *all)
{
    static const struct field id_fields[] = {{VALUE("id", const char *), AS_ID}, FIELDS_END};
    struct field list = kinds[kind].list;
    list.kind = FIELD_OBJECT;
    list.table = id_fields;
    list.most = DEFINITIONS_MAX_COUNT;
    list.is_optional = true;
    if (!field_read_member(reader, &list, json, all))
        return false;
    struct elements declared = field_elements(&list, all);
    for (int index = 0; index < declared.count; index++) {
        const char *id = element_id(declared, index);
        if (elements_find(declared, id) != element_at(declared, index))
            return reader_fail(reader, "has the id '%s' twice", id) ||
                   reader_blame(reader, list.name);
    }
    return true;
}

static bool define(struct reader *reader, enum definition_kind kind, const struct json *json,
                   struct battle_definitions *all)
{
    const struct field *list = &kinds[kind].list;
    struct elements declared = field_elements(list, all);
    int index = 0;
    JSON_EACH (entry, json_get(json, list->name)) {
        if (!field_read(reader, &kinds[kind].one, entry, element_at(declared, index)))
            return reader_blame(reader, element_id(declared, index)) ||
                   reader_blame(reader, list->name);
        index++;
    }
    return true;
}

struct decoded_definitions *definitions_decode(const struct json *json, struct problem *problem)
{
    struct decoded_definitions *decoded = memory_allocate(sizeof *decoded);
    struct battle_definitions *all = &decoded->all;
    struct reader reader = {
        .region = &decoded->region, .find = definitions_resolve, .catalogue = all};
    bool is_read = json_type(json) == JSON_OBJECT || reader_fail(&reader, "must be an object");
    for (enum definition_kind kind = 0; is_read && kind < DEFINITION_KIND_COUNT; kind++)
        is_read = declare(&reader, kind, json, all);
    for (enum definition_kind kind = 0; is_read && kind < DEFINITION_KIND_COUNT; kind++)
        is_read = define(&reader, kind, json, all);
    if (!is_read) {
        reader_report(&reader, "The definitions", problem);
        definitions_free(decoded);
        return NULL;
    }
    decoded->abilities = field_elements(&kinds[DEFINITION_ABILITY].list, all).first;
    return decoded;
}

void definitions_free(struct decoded_definitions *definitions)
{
    if (definitions) {
        region_free(&definitions->region);
        free(definitions);
    }
}

struct json *definitions_encode(const struct battle_definitions *all)
{
    struct json *json = json_new_object();
    struct json_pen pen = json_pen_inside(json);
    for (enum definition_kind kind = 0; kind < DEFINITION_KIND_COUNT; kind++) {
        struct elements list = field_elements(&kinds[kind].list, all);
        json_open_array(&pen, kinds[kind].list.name);
        for (int index = 0; index < list.count; index++)
            field_write(&(struct writer){.pen = &pen}, NULL, &kinds[kind].one,
                        element_at(list, index));
        json_close_array(&pen);
    }
    return json;
}

/* The part of a catalogue that one battle uses */

static bool usage_has(const struct usage *usage, int kind, const void *definition)
{
    for (size_t index = 0; index < usage->count; index++)
        if (usage->used[index].definition == definition && usage->used[index].kind == kind)
            return true;
    return false;
}

void usage_note(void *notes, int kind, const void *definition)
{
    struct usage *usage = notes;
    if (usage_has(usage, kind, definition))
        return;
    if (usage->count == usage->capacity) {
        usage->capacity = 2 * usage->capacity + 64;
        usage->used = memory_resize_array(usage->used, usage->capacity, sizeof *usage->used);
    }
    usage->used[usage->count++] = (struct used_definition){kind, definition};
}

/* Two parts are enough to matter: they let their units link, even if no one knows the third. */
static void note_techs(const struct battle_definitions *all, struct usage *usage)
{
    for (int index = 0; index < all->tech_count; index++) {
        const struct tech *tech = &all->techs[index];
        int known = 0;
        for (int part = 0; part < tech->part_count; part++)
            known += usage_has(usage, DEFINITION_ABILITY, tech->parts[part]);
        if (known >= 2)
            usage_note(usage, DEFINITION_TECH, tech);
    }
}

void definitions_write_used(struct json_pen *pen, const char *key,
                            const struct battle_definitions *all, struct usage *usage)
{
    struct json_pen lists[DEFINITION_KIND_COUNT];
    for (enum definition_kind kind = 0; kind < DEFINITION_KIND_COUNT; kind++) {
        lists[kind] = pen->prints ? json_pen_for_text() : (struct json_pen){0};
        json_open_array(&lists[kind], NULL);
    }
    /* Writing a definition notes those that it refers to, so the list grows as it is walked. */
    for (size_t index = 0; index < usage->count; index++) {
        struct used_definition used = usage->used[index];
        struct writer writer = {.pen = &lists[used.kind], .note = usage_note, .notes = usage};
        field_write(&writer, NULL, &kinds[used.kind].one, used.definition);
        if (index + 1 == usage->count)
            note_techs(all, usage);
    }
    json_open_object(pen, key);
    for (enum definition_kind kind = 0; kind < DEFINITION_KIND_COUNT; kind++) {
        json_close_array(&lists[kind]);
        json_put(pen, kinds[kind].list.name, json_pen_take(&lists[kind]));
    }
    json_close_object(pen);
    free(usage->used);
    *usage = (struct usage){0};
}
