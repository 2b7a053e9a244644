/* The tables of the Workshop's catalogue, the long game, the campaign and the dungeon. */
#include "common/content/shapes.h"

#include <string.h>

#include "common/codec/battle/shapes.h"
#include "common/codec/golemist/shapes.h"
#include "common/rules/battle/knack.h"

enum {
    DEFAULT_MAX_HELD = 9,
    DEFAULT_CHEST_PERCENT = 25,
    DEFAULT_FORM_POINTS = 6,
    DEFAULT_JOB_POINTS = 6,
    DEFAULT_SKILL_POINTS = 3,
    DEFAULT_WEAPON_POINTS = 1,
};

/* What content may refer to, besides a battle's definitions. */
enum {
    DEFINITION_BOOST = DEFINITION_KIND_COUNT,
    DEFINITION_SKILL,
    DEFINITION_JOB,
    DEFINITION_FORM,
    DEFINITION_MAP,
    DEFINITION_CHAPTER,
};

/* Rows for members that may be left out, and are then "", zero or empty. */
#define TEXT(tag, member) FIELD(tag, member), DEFAULT_TEXT("")
#define NUMBER(tag, member) FIELD(tag, member), OPTIONAL
#define WORDS(tag, member) WORD_LIST(tag, member), OPTIONAL
#define STATS(tag, member) NUMBER(tag, member), AS_OBJECT(some_stats_fields)
#define ENTRIES(tag, member, count, fields) LIST(tag, member, count), AS_OBJECT(fields), OPTIONAL
#define MAY_REFER_TO(kind) REFERS_TO(kind), OPTIONAL, NULLABLE
#define BENEFITS_OF(tag) NUMBER(tag, benefits), AS_OBJECT(benefits_fields)

/* The rows with which most entries begin. */
/* clang-format off */
#define NAMED(tag) {FIELD(tag, id)}, {TEXT(tag, name)}
#define DESCRIBED(tag) NAMED(tag), {TEXT(tag, description)}
#define WITH_KNACK(tag) {FIELD(tag, id)}, {FIELD(tag, knack), REFERS_TO(KNACK)}
/* clang-format on */

static const struct field some_stats_fields[] = {
    {EACH(stats, of, stat_words), OPTIONAL},
    FIELDS_END,
};

static const struct field loot_fields[] = {
    {FIELD(loot, id)},
    {FIELD(loot, amount), DEFAULT(1)},
    FIELDS_END,
};

/* The Workshop */

static const struct field boost_fields[] = {
    DESCRIBED(boost),
    {STATS(boost, stats)},
    {NUMBER(boost, jp_cost)},
    FIELDS_END,
};

/* Skills, weapons and oils begin alike, and take their words from their knack. */
struct knack_entry {
    const char *id, *name, *description;
    const struct knack *knack;
};

static bool name_after_knack(struct reader *reader, const struct json *json, void *value)
{
    (void)reader, (void)json;
    struct knack_entry entry;
    memcpy(&entry, value, sizeof entry);
    entry.name = entry.knack->ability.name;
    entry.description = entry.knack->ability.description ? entry.knack->ability.description : "";
    memcpy(value, &entry, sizeof entry);
    return true;
}

static const struct field skill_fields[] = {
    WITH_KNACK(skill),
    {FIELD(skill, slot), AS_WORD(loadout_part_words)},
    {FIELD(skill, jp_cost)},
    {FIELD(skill, points), DEFAULT(DEFAULT_SKILL_POINTS)},
    FIELDS_END,
};

static const struct field weapon_fields[] = {
    WITH_KNACK(weapon),
    {FIELD(weapon, attack), REFERS_TO(ABILITY)},
    {WORDS(weapon, requires)},
    {FIELD(weapon, points), DEFAULT(DEFAULT_WEAPON_POINTS)},
    FIELDS_END,
};

static const struct field ready_team_fields[] = {
    DESCRIBED(ready_team),
    {FIELD(ready_team, team), AS_INLINE(team_fields)},
    FIELDS_END,
};

static const struct field lesson_fields[] = {
    {FIELD(lesson, ability), MAY_REFER_TO(ABILITY)},
    {FIELD(lesson, boost), MAY_REFER_TO(BOOST)},
    {FIELD(lesson, skill), MAY_REFER_TO(SKILL)},
    {WORDS(lesson, requires)},
    FIELDS_END,
};

static const struct field job_fields[] = {
    DESCRIBED(job),
    {TEXT(job, role)},
    {FIELD(job, tier), DEFAULT(1)},
    {FIELD(job, points), DEFAULT(DEFAULT_JOB_POINTS)},
    {WORDS(job, requires)},
    {STATS(job, stats)},
    {FIELD(job, attack), REFERS_TO(ABILITY)},
    {ENTRIES(job, lessons, lesson_count, lesson_fields)},
    FIELDS_END,
};

static const struct field form_fields[] = {
    DESCRIBED(form),
    {FIELD(form, element), MAY_REFER_TO(ELEMENT)},
    {STATS(form, base)},
    {STATS(form, growth)},
    {WORDS(form, tags)},
    {WORDS(form, requires)},
    {FIELD(form, job), REFERS_TO(JOB)},
    {LIST(form, gifts, gift_count), REFERS_TO(ABILITY), OPTIONAL},
    {WORDS(form, portrait)},
    {WORDS(form, portrait_ascii)},
    {NUMBER(form, spirit)},
    {FIELD(form, points), DEFAULT(DEFAULT_FORM_POINTS)},
    FIELDS_END,
};

static const struct field ring_fields[] = {
    DESCRIBED(ring),
    {NUMBER(ring, price)},
    {NUMBER(ring, points)},
    {WORDS(ring, requires)},
    {STATS(ring, stats)},
    {FIELD(ring, traits), AS_OBJECT(traits_fields), OPTIONAL},
    {NUMBER(ring, gold_percent)},
    {NUMBER(ring, chest_percent)},
    FIELDS_END,
};

static const struct field grade_fields[] = {
    {FIELD(consumable_grade, level), DEFAULT(1)},
    {NUMBER(consumable_grade, price)},
    {FIELD(consumable_grade, item), REFERS_TO(ITEM)},
    FIELDS_END,
};

static const struct field consumable_fields[] = {
    {FIELD(consumable, id)},
    {WORDS(consumable, requires)},
    {FIELD(consumable, max_held), DEFAULT(DEFAULT_MAX_HELD)},
    {ENTRIES(consumable, grades, grade_count, grade_fields)},
    FIELDS_END,
};

static const struct field gear_fields[] = {
    {TEXT(gear, name)},         {TEXT(gear, description)},       {STATS(gear, growth)},
    {NUMBER(gear, base_price)}, {NUMBER(gear, price_per_level)}, FIELDS_END,
};

static const struct field starter_fields[] = {
    {TEXT(starter, name)},
    {WORDS(starter, other_names)},
    {FIELD(starter, form), REFERS_TO(FORM)},
    {FIELD(starter, job), MAY_REFER_TO(JOB)},
    {LIST(starter, gifts, gift_count), REFERS_TO(ABILITY), OPTIONAL},
    FIELDS_END,
};

static const struct field workshop_setting_fields[] = {
    {EACH(catalogue, gear, gear_slot_words), AS_OBJECT(gear_fields)},
    {ENTRIES(catalogue, starters, starter_count, starter_fields)},
    {ENTRIES(catalogue, starting_loot, starting_loot_count, loot_fields)},
    {WORDS(catalogue, starting_tags)},
    {NUMBER(catalogue, starting_gold)},
    {NUMBER(catalogue, party_size)},
    {NUMBER(catalogue, forge_level_gap)},
    {NUMBER(catalogue, team_budget)},
    {NUMBER(catalogue, golem_budget)},
    FIELDS_END,
};

static const struct field catalogue_fields[] = {
    {ENTRIES(catalogue, boosts, boost_count, boost_fields)},
    {ENTRIES(catalogue, skills, skill_count, skill_fields), CHECKED_BY(name_after_knack)},
    {ENTRIES(catalogue, weapons, weapon_count, weapon_fields), CHECKED_BY(name_after_knack)},
    {ENTRIES(catalogue, teams, team_count, ready_team_fields)},
    {ENTRIES(catalogue, jobs, job_count, job_fields)},
    {ENTRIES(catalogue, forms, form_count, form_fields)},
    {ENTRIES(catalogue, rings, ring_count, ring_fields)},
    {ENTRIES(catalogue, consumables, consumable_count, consumable_fields)},
    {WHOLE("game"), AS_OBJECT(workshop_setting_fields)},
    FIELDS_END,
};

/* The long game */

const struct field feature_fields[] = {
    {FIELD(feature, name)},
    {TEXT(feature, description)},
    {WORDS(feature, requires)},
    FIELDS_END,
};

static const struct field perk_fields[] = {
    DESCRIBED(boon),
    {FIELD(boon, guild), OPTIONAL},
    {NUMBER(boon, price)},
    {WORDS(boon, requires)},
    {BENEFITS_OF(boon)},
    {FIELD(boon, knack), MAY_REFER_TO(KNACK)},
    FIELDS_END,
};

static bool make_upgrade(struct reader *reader, const struct json *json, void *boon)
{
    (void)reader, (void)json;
    ((struct boon *)boon)->kind = BOON_UPGRADE;
    return true;
}

static const struct field errand_fields[] = {
    DESCRIBED(errand),
    {FIELD(errand, guild), OPTIONAL},
    {WORDS(errand, requires)},
    {FIELD(errand, battles), DEFAULT(1)},
    {NUMBER(errand, fee_per_level)},
    {NUMBER(errand, gold_percent)},
    {NUMBER(errand, xp_percent)},
    {NUMBER(errand, jp_percent)},
    {NUMBER(errand, standing)},
    {FIELD(errand, keepsake), MAY_REFER_TO(KNACK)},
    FIELDS_END,
};

static const struct field oil_fields[] = {
    WITH_KNACK(oil),
    {FIELD(oil, upkeep_per_level)},
    FIELDS_END,
};

static const struct field rank_fields[] = {
    {TEXT(guild_rank, name)},
    {NUMBER(guild_rank, standing)},
    {BENEFITS_OF(guild_rank)},
    FIELDS_END,
};

static const struct field guild_fields[] = {
    DESCRIBED(guild),
    {ENTRIES(guild, ranks, rank_count, rank_fields)},
    FIELDS_END,
};

static const struct field life_stage_fields[] = {
    DESCRIBED(life_stage),
    {NUMBER(life_stage, from_age)},
    {STATS(life_stage, stat_percent)},
    {NUMBER(life_stage, jp_percent)},
    {FIELD(life_stage, is_old), KEY("old"), OPTIONAL},
    {NUMBER(life_stage, has_extra_skill), KEY("extra_skill")},
    FIELDS_END,
};

static const struct field life_fields[] = {
    {NUMBER(life_tuning, lifespan)},      {NUMBER(life_tuning, notice)},
    {NUMBER(life_tuning, defeat_age)},    {NUMBER(life_tuning, overwork_age)},
    {NUMBER(life_tuning, stamina)},       {NUMBER(life_tuning, rest)},
    {NUMBER(life_tuning, restore_age)},   {NUMBER(life_tuning, restore_price)},
    {NUMBER(life_tuning, core_percent)},  {FIELD(life_tuning, core_level), DEFAULT(1)},
    {NUMBER(life_tuning, carry_percent)}, FIELDS_END,
};

static const struct field spirit_fields[] = {
    {NUMBER(spirit_tuning, base_cost)},
    {NUMBER(spirit_tuning, cap)},
    {NUMBER(spirit_tuning, party_size)},
    FIELDS_END,
};

static const struct field long_game_setting_fields[] = {
    {NUMBER(long_game, berths)},
    {NUMBER(long_game, errand_places)},
    {NUMBER(long_game, upkeep_per_level)},
    {NUMBER(long_game, upkeep_limit_percent)},
    {NUMBER(long_game, perk_reset_price)},
    {NUMBER(long_game, keepsake_battles)},
    {FIELD(long_game, life), AS_OBJECT(life_fields), OPTIONAL},
    {FIELD(long_game, spirit), AS_OBJECT(spirit_fields), OPTIONAL},
    FIELDS_END,
};

static const struct field long_game_fields[] = {
    {ENTRIES(long_game, boons[BOON_PERK], boon_counts[BOON_PERK], perk_fields), KEY("perks")},
    {ENTRIES(long_game, boons[BOON_UPGRADE], boon_counts[BOON_UPGRADE], perk_fields),
     KEY("upgrades"), CHECKED_BY(make_upgrade)},
    {ENTRIES(long_game, errands, errand_count, errand_fields)},
    {ENTRIES(long_game, oils, oil_count, oil_fields), CHECKED_BY(name_after_knack)},
    {ENTRIES(long_game, guilds, guild_count, guild_fields)},
    {ENTRIES(long_game, life_stages, life_stage_count, life_stage_fields)},
    {WHOLE("long_game"), AS_OBJECT(long_game_setting_fields), OPTIONAL},
    FIELDS_END,
};

/* The campaign */

static const struct field chapter_fields[] = {
    NAMED(chapter),
    FIELDS_END,
};

static const struct field enemy_fields[] = {
    {FIELD(fight_enemy, kind), KEY("enemy"), REFERS_TO(SHEET)},
    {FIELD(fight_enemy, at), AS_OBJECT(tile_fields)},
    {NUMBER(fight_enemy, level)},
    {FIELD(fight_enemy, min_golems), DEFAULT(1)},
    {FIELD(fight_enemy, policy), AS_WORD(battle_policy_words), DEFAULT(POLICY_TACTICAL)},
    {NUMBER(fight_enemy, part), AS_WORD(unit_part_words)},
    {NUMBER(fight_enemy, arrives)},
    FIELDS_END,
};

/* A map is laid out later, so these are checked against it then. */
static bool read_goal_tiles(struct reader *reader, const struct json *json, void *tiles)
{
    (void)reader;
    JSON_EACH (tile, json)
        tile_set_add(tiles, tile_or_nowhere(tile));
    return true;
}

static const struct field objective_fields[] = {
    {FIELD(objective, kind), AS_WORD(objective_kind_words)},
    {NUMBER(objective, rounds)},
    {NUMBER(objective, tiles), AS_CUSTOM(read_goal_tiles, tile_set_write)},
    FIELDS_END,
};

static const struct field map_fields[] = {
    DESCRIBED(named_map),
    {FULL_ARRAY(named_map, starts[0]), KEY("starts"), AS_OBJECT(tile_fields)},
    {FULL_ARRAY(named_map, starts[1]), KEY("rival_starts"), AS_OBJECT(tile_fields), OPTIONAL},
    {NUMBER(named_map, objective), AS_OBJECT(objective_fields)},
    FIELDS_END,
};

static const struct field remark_fields[] = {
    {FIELD(remark, round)},
    {FIELD(remark, speaker)},
    {TEXT(remark, portrait)},
    {FIELD(remark, text)},
    FIELDS_END,
};

static const struct field stage_medal_fields[] = {
    {FIELD(stage_medal, name)},
    {FIELD(stage_medal, fight), DEFAULT(1)},
    {FIELD(stage_medal, medal), AS_INLINE(medal_fields)},
    FIELDS_END,
};

static const struct field fight_fields[] = {
    {NUMBER(fight, objective), AS_OBJECT(objective_fields)},
    {NUMBER(fight, hp_percent)},
    {NUMBER(fight, worth_percent)},
    {FULL_ARRAY(fight, strength), OPTIONAL},
    {ENTRIES(fight, remarks, remark_count, remark_fields)},
    {TEXT(fight, intro)},
    {FIELD(fight, map), MAY_REFER_TO(MAP)},
    {ARRAY(fight, enemies, enemy_count), AS_OBJECT(enemy_fields)},
    FIELDS_END,
};

const struct field stage_fields[] = {
    DESCRIBED(stage),
    {FIELD(stage, chapter), MAY_REFER_TO(CHAPTER)},
    {FIELD(stage, level), DEFAULT(1)},
    {WORDS(stage, story)},
    {WORDS(stage, hints)},
    {WORDS(stage, epilogue)},
    {WORDS(stage, ending)},
    {NUMBER(stage, jp)},
    {FIELD(stage, chest), AS_OBJECT(loot_fields), OPTIONAL},
    {FIELD(stage, chest_percent), DEFAULT(DEFAULT_CHEST_PERCENT)},
    {NUMBER(stage, has_fixed_start), KEY("fixed_start")},
    {ARRAY(stage, medals, medal_count), AS_OBJECT(stage_medal_fields), OPTIONAL},
    {ARRAY(stage, fights, fight_count), AS_OBJECT(fight_fields)},
    FIELDS_END,
};

const struct field milestone_fields[] = {
    NAMED(milestone),
    {WORDS(milestone, requires)},
    {WORDS(milestone, grants)},
    {ENTRIES(milestone, prizes, prize_count, loot_fields)},
    {FIELD(milestone, guild), OPTIONAL},
    {NUMBER(milestone, standing)},
    FIELDS_END,
};

static const struct field difficulty_fields[] = {
    {NUMBER(difficulty_tuning, hp_percent)},
    {NUMBER(difficulty_tuning, power_percent)},
    {NUMBER(difficulty_tuning, reward_percent)},
    {NUMBER(difficulty_tuning, crowd)},
    FIELDS_END,
};

static const struct field versus_fields[] = {
    {FIELD(versus_tuning, ranked_level), DEFAULT(1)},
    {NUMBER(versus_tuning, jp)},
    {NUMBER(versus_tuning, xp_per_level)},
    {NUMBER(versus_tuning, gold_per_level)},
    {FIELD(versus_tuning, second_side_status), MAY_REFER_TO(STATUS)},
    FIELDS_END,
};

static const struct field tuning_fields[] = {
    {STATS(tuning, enemy_growth_percent)},
    {WHOLE("difficulties"), AS_OBJECT(FIELDS({EACH(tuning, difficulties, difficulty_words),
                                              AS_OBJECT(difficulty_fields)}))},
    {FIELD(tuning, versus), AS_OBJECT(versus_fields)},
    {NUMBER(tuning, tactics), AS_OBJECT(tactics_fields)},
    {NUMBER(tuning, medal_gold_per_level)},
    {NUMBER(tuning, loss_percent)},
    {NUMBER(tuning, sync_margin)},
    FIELDS_END,
};

/* The dungeon */

static const struct field pack_fields[] = {
    NAMED(pack),
    {FIELD(pack, rarity), AS_WORD(rarity_words), OPTIONAL},
    {FIELD(pack, weight), DEFAULT(1)},
    {NUMBER(pack, extra_levels)},
    {ARRAY(pack, kinds, kind_count), KEY("enemies"), REFERS_TO(SHEET)},
    FIELDS_END,
};

static const struct field treasure_fields[] = {
    {FIELD(treasure, id)},
    {FIELD(treasure, weight), DEFAULT(1)},
    FIELDS_END,
};

static const struct field area_fields[] = {
    DESCRIBED(area),
    {FIELD(area, first_depth), DEFAULT(1)},
    {FIELD(area, level), DEFAULT(1)},
    {FIELD(area, pack_size), DEFAULT(1)},
    {FIELD(area, rate), DEFAULT(1)},
    {FIELD(area, shell_rate), DEFAULT(1)},
    {NUMBER(area, jp)},
    {NUMBER(area, xp_percent)},
    {NUMBER(area, gold_percent)},
    {NUMBER(area, chest_gold)},
    {FIELD(area, strength), DEFAULT(100)},
    {NUMBER(area, strength_per_floor)},
    {NUMBER(area, extra_foes)},
    {NUMBER(area, mp_percent)},
    {FIELD(area, thing), MAY_REFER_TO(SHEET)},
    {FIELD(area, ward), MAY_REFER_TO(SHEET)},
    {FIELD(area, policy), AS_WORD(battle_policy_words), DEFAULT(POLICY_TACTICAL)},
    {FIELD(area, ambush_status), MAY_REFER_TO(STATUS)},
    {FIELD(area, lingering_status), MAY_REFER_TO(STATUS)},
    {FIELD(area, ground), REFERS_TO(TERRAIN)},
    {FIELD(area, wall), REFERS_TO(TERRAIN)},
    {LIST(area, features, feature_count), REFERS_TO(TERRAIN), OPTIONAL},
    {ENTRIES(area, packs, pack_count, pack_fields)},
    {ENTRIES(area, treasures, treasure_count, treasure_fields)},
    FIELDS_END,
};

static const struct field lair_fields[] = {
    {FIELD(lair, pack), AS_INLINE(pack_fields)},
    {FIELD(lair, pack.rarity), KEY("rarity"), AS_WORD(rarity_words), DEFAULT(RARITY_LAIR)},
    {TEXT(lair, description)},
    {FIELD(lair, depth), DEFAULT(1)},
    {FIELD(lair, strength), DEFAULT(100)},
    {FIELD(lair, knack), MAY_REFER_TO(KNACK)},
    {FIELD(lair, guards_stairs), OPTIONAL},
    {FIELD(lair, is_floors_only), KEY("floors_only"), OPTIONAL},
    FIELDS_END,
};

static const struct field curio_fields[] = {
    DESCRIBED(curio),
    {FIELD(curio, depth), DEFAULT(1)},
    {FIELD(curio, heals), OPTIONAL},
    FIELDS_END,
};

static bool is_lair_quest(const void *quest)
{
    return ((const struct dungeon_quest *)quest)->deed == DEED_LAIR;
}

static bool is_curio_quest(const void *quest)
{
    return ((const struct dungeon_quest *)quest)->deed == DEED_CURIO;
}

static const struct field quest_fields[] = {
    DESCRIBED(dungeon_quest),
    {FIELD(dungeon_quest, after), OPTIONAL},
    {FIELD(dungeon_quest, deed), AS_WORD(deed_words), DEFAULT(DEED_WIN)},
    {FIELD(dungeon_quest, target), KEY("lair"), OPTIONAL, ONLY_IF(is_lair_quest)},
    {FIELD(dungeon_quest, target), KEY("curio"), OPTIONAL, ONLY_IF(is_curio_quest)},
    {FIELD(dungeon_quest, count), DEFAULT(1)},
    {NUMBER(dungeon_quest, gold)},
    {ENTRIES(dungeon_quest, loot, loot_count, loot_fields)},
    FIELDS_END,
};

static const struct field dungeon_fields[] = {
    {ENTRIES(dungeon, areas, area_count, area_fields)},
    {ENTRIES(dungeon, lairs, lair_count, lair_fields)},
    {ENTRIES(dungeon, curios, curio_count, curio_fields)},
    {ENTRIES(dungeon, quests, quest_count, quest_fields), KEY("dungeon_quests")},
    {INCLUDE(run_fields)},
    FIELDS_END,
};

/* The whole */

const struct field content_fields[] = {
    {FIELD(content, catalogue), AS_INLINE(catalogue_fields)},
    {FIELD(content, catalogue.long_game), AS_INLINE(long_game_fields)},
    {ENTRIES(content, maps, map_count, map_fields)},
    {ENTRIES(content, chapters, chapter_count, chapter_fields)},
    {FIELD(content, tuning), KEY("game"), AS_OBJECT(tuning_fields)},
    {FIELD(content, dungeon), AS_INLINE(dungeon_fields)},
    FIELDS_END,
};

static const void *resolve(struct reader *reader, int kind, const char *id)
{
    static const struct field lists[] = {
        [DEFINITION_BOOST] = {LIST(content, catalogue.boosts, catalogue.boost_count), KEY("boost")},
        [DEFINITION_SKILL] = {LIST(content, catalogue.skills, catalogue.skill_count), KEY("skill")},
        [DEFINITION_JOB] = {LIST(content, catalogue.jobs, catalogue.job_count), KEY("job")},
        [DEFINITION_FORM] = {LIST(content, catalogue.forms, catalogue.form_count), KEY("form")},
        [DEFINITION_MAP] = {LIST(content, maps, map_count), KEY("map")},
        [DEFINITION_CHAPTER] = {LIST(content, chapters, chapter_count), KEY("chapter")},
    };
    if (kind < DEFINITION_KIND_COUNT)
        return definitions_resolve(reader, kind, id);
    return reader_find(reader, field_elements(&lists[kind], reader->context), lists[kind].key, id);
}

struct reader content_reader(const struct content *content, struct region *region)
{
    return (struct reader){
        .region = region, .context = content, .find = resolve, .catalogue = content->definitions};
}
