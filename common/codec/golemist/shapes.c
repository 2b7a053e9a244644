/* The tables of what the protocol says about a Golemist. */
#include "common/codec/golemist/shapes.h"

#define AS_STATS AS_OBJECT(stats_fields)

const struct field stats_fields[] = {
    {EACH(stats, of, stat_words)},
    FIELDS_END,
};

const struct field benefits_fields[] = {
    {EACH(benefits, of, benefit_words), SPARSE},
    FIELDS_END,
};

const struct field stack_fields[] = {
    {FIELD(stack, id), NOT_EMPTY},
    {FIELD(stack, count), RANGE(1, STACK_MAX_COUNT)},
    FIELDS_END,
};

const struct field ancestor_fields[] = {
    {FIELD(ancestor, id), RANGE(1, GOLEMIST_MAX_GOLEM_ID)},
    {FIELD(ancestor, name), NOT_EMPTY},
    {FIELD(ancestor, form), NOT_EMPTY},
    {FIELD(ancestor, level), RANGE(1, GOLEM_MAX_LEVEL)},
    {FIELD(ancestor, battles), RANGE(0, GOLEMIST_MAX_BATTLES)},
    {FIELD(ancestor, generation), RANGE(1, GOLEM_MAX_AGE)},
    FIELDS_END,
};

const struct field team_fields[] = {
    {FULL_ARRAY(team, golems), AS_OBJECT(FIELDS({EACH(build, of, build_part_words), SPARSE}))},
    FIELDS_END,
};

const struct field loadout_fields[] = {
    {EACH(loadout, of, loadout_part_words), SPARSE},
    FIELDS_END,
};

const struct field saved_loadout_fields[] = {
    {FIELD(saved_loadout, name), NOT_EMPTY},
    {FIELD(saved_loadout, job), NOT_EMPTY},
    {FIELD(saved_loadout, loadout), AS_OBJECT(loadout_fields)},
    FIELDS_END,
};

/* A Golemist and their golems */

static const struct field job_progress_fields[] = {
    {FIELD(job_progress_view, job)},
    {FIELD(job_progress_view, level)},
    {FIELD(job_progress_view, jp)},
    {FIELD(job_progress_view, jp_earned)},
    FIELDS_END,
};

static const struct field life_fields[] = {
    {FIELD(life_view, stage)},
    {FIELD(life_view, age)},
    {FIELD(life_view, battles_left)},
    {FIELD(life_view, is_ending), KEY("ending")},
    {FIELD(life_view, restore_price)},
    {FIELD(life_view, restore_age)},
    {FIELD(life_view, fatigue)},
    {FIELD(life_view, stamina)},
    {FIELD(life_view, is_old), KEY("old")},
    FIELDS_END,
};

static const struct field errand_progress_fields[] = {
    {FIELD(errand_progress_view, id)},   {FIELD(errand_progress_view, battles_left)},
    {FIELD(errand_progress_view, gold)}, {FIELD(errand_progress_view, xp)},
    {FIELD(errand_progress_view, jp)},   FIELDS_END,
};

static const struct field keepsake_fields[] = {
    {FIELD(keepsake_view, knack)},
    {FIELD(keepsake_view, battles)},
    FIELDS_END,
};

const struct field golem_view_fields[] = {
    {FIELD(golem_view, id)},
    {FIELD(golem_view, name)},
    {FIELD(golem_view, form)},
    {FIELD(golem_view, is_asleep), KEY("asleep")},
    {FIELD(golem_view, level)},
    {FIELD(golem_view, xp)},
    {FIELD(golem_view, xp_next)},
    {FIELD(golem_view, battles)},
    {FIELD(golem_view, job)},
    {FIELD(golem_view, role), NULLABLE},
    {LIST(golem_view, jobs, job_count), AS_MAP_OF_OBJECTS(job_progress_fields)},
    {WORD_LIST(golem_view, abilities)},
    {WORD_LIST(golem_view, boosts)},
    {WORD_LIST(golem_view, skills)},
    {WORD_LIST(golem_view, sleeping)},
    {FIELD(golem_view, loadout), AS_OBJECT(loadout_fields)},
    {FIELD(golem_view, attack), NULLABLE},
    {WORD_LIST(golem_view, carried)},
    {LIST(golem_view, saved, saved_count), KEY("saved_loadouts"), AS_OBJECT(saved_loadout_fields)},
    {FIELD(golem_view, oil), NULLABLE},
    {FIELD(golem_view, keepsake), AS_OBJECT(keepsake_fields), PRESENT_IF(golem_view, has_keepsake),
     NULLABLE},
    {WHOLE("gear"), AS_OBJECT(FIELDS({EACH(golem_view, gear, gear_slot_words)}))},
    {FULL_ARRAY(golem_view, rings), NULLABLE},
    {FIELD(golem_view, stats), AS_STATS},
    {WORD_LIST(golem_view, tags)},
    {FIELD(golem_view, spirit)},
    {FIELD(golem_view, generation)},
    {FIELD(golem_view, heritage), AS_STATS, PRESENT_IF(golem_view, has_heritage), OPTIONAL},
    {FIELD(golem_view, life), AS_OBJECT(life_fields), PRESENT_IF(golem_view, has_life), NULLABLE},
    {FIELD(golem_view, errand), AS_OBJECT(errand_progress_fields),
     PRESENT_IF(golem_view, has_errand), NULLABLE},
    FIELDS_END,
};

const struct field golemist_view_fields[] = {
    {FIELD(golemist_view, name)},
    {FIELD(golemist_view, level)},
    {FIELD(golemist_view, next_stage), NULLABLE},
    {FIELD(golemist_view, is_finished), KEY("finished")},
    {FIELD(golemist_view, gold)},
    {FIELD(golemist_view, battles)},
    {WORD_LIST(golemist_view, tags)},
    {LIST(golemist_view, items, item_count), AS_MAP_OF_VALUES(stack_fields)},
    {ARRAY(golemist_view, party, party_count)},
    {FIELD(golemist_view, party_size)},
    {FIELD(golemist_view, spirit)},
    {FIELD(golemist_view, spirit_cap), NULLABLE},
    {ARRAY(golemist_view, features, feature_count), AS_WORD(feature_words)},
    {LIST(golemist_view, golems, golem_count), AS_OBJECT(golem_view_fields)},
    {FIELD(golemist_view, can_import), SPARSE},
    FIELDS_END,
};

/* What a battle paid */

static const struct field named_fields[] = {
    {FIELD(named_view, id)},
    {FIELD(named_view, name)},
    FIELDS_END,
};

static const struct field moment_fields[] = {
    {FIELD(moment_view, level)},           {FIELD(moment_view, xp)},
    {FIELD(moment_view, xp_next)},         {FIELD(moment_view, job_level)},
    {FIELD(moment_view, jp_earned)},       {FIELD(moment_view, jp)},
    {FIELD(moment_view, stats), AS_STATS}, FIELDS_END,
};

static const struct field golem_gain_fields[] = {
    {FIELD(golem_gain_view, golem)},
    {FIELD(golem_gain_view, name)},
    {FIELD(golem_gain_view, job)},
    {FIELD(golem_gain_view, job_name)},
    {FIELD(golem_gain_view, xp)},
    {FIELD(golem_gain_view, jp)},
    {FIELD(golem_gain_view, before), AS_OBJECT(moment_fields)},
    {FIELD(golem_gain_view, after), AS_OBJECT(moment_fields)},
    {LIST(golem_gain_view, opened_jobs, opened_job_count), AS_OBJECT(named_fields)},
    FIELDS_END,
};

static const struct field loot_gain_fields[] = {
    {FIELD(loot_gain_view, item)},
    {FIELD(loot_gain_view, name)},
    {FIELD(loot_gain_view, amount)},
    {FIELD(loot_gain_view, level), SPARSE},
    {FIELD(loot_gain_view, is_from_chest), KEY("chest")},
    {FIELD(loot_gain_view, golem), SPARSE},
    FIELDS_END,
};

static const struct field unlock_fields[] = {
    {FIELD(unlock, kind), AS_WORD(unlock_kind_words)},
    {FIELD(unlock, id)},
    {FIELD(unlock, name)},
    FIELDS_END,
};

static const struct field news_fields[] = {
    {FIELD(news_view, kind), AS_WORD(news_kind_words)},
    {FIELD(news_view, text)},
    {FIELD(news_view, golem), SPARSE},
    FIELDS_END,
};

const struct field reward_view_fields[] = {
    {FIELD(reward_view, gold)},
    {FIELD(reward_view, is_first_clear), KEY("first_clear")},
    {FIELD(reward_view, is_ending), KEY("ending")},
    {LIST(reward_view, golems, golem_count), AS_OBJECT(golem_gain_fields)},
    {LIST(reward_view, loot, loot_count), AS_OBJECT(loot_gain_fields)},
    {LIST(reward_view, unlocks, unlock_count), AS_OBJECT(unlock_fields)},
    {LIST(reward_view, news, news_count), AS_OBJECT(news_fields)},
    FIELDS_END,
};

/* Jobs, lessons and rings */

const struct field tag_view_fields[] = {
    {FIELD(tag_view, tag)},
    {FIELD(tag_view, text)},
    {FIELD(tag_view, is_met), KEY("met")},
    {FIELD(tag_view, job), OPTIONAL},
    FIELDS_END,
};

const struct field kit_change_fields[] = {
    {FIELD(kit_change, attack)},
    {WORD_LIST(kit_change, gains)},
    {WORD_LIST(kit_change, loses)},
    FIELDS_END,
};

static const struct field lesson_fields[] = {
    {FIELD(lesson_offer, id)},
    {FIELD(lesson_offer, kind), AS_WORD(lesson_kind_words)},
    {FIELD(lesson_offer, name)},
    {FIELD(lesson_offer, jp_cost)},
    {FIELD(lesson_offer, is_known), KEY("known")},
    {REQUIRES(lesson_offer)},
    {FIELD(lesson_offer, refusal), AS_REFUSAL},
    {FIELD(lesson_offer, after), AS_STATS, PRESENT_IF(lesson_offer, has_after), OPTIONAL},
    FIELDS_END,
};

static const struct field job_fields[] = {
    {FIELD(job_offer, job)},
    {FIELD(job_offer, name)},
    {FIELD(job_offer, tier)},
    {FIELD(job_offer, is_open), KEY("open")},
    {FIELD(job_offer, level)},
    {FIELD(job_offer, jp)},
    {FIELD(job_offer, jp_to_next_level)},
    {REQUIRES(job_offer)},
    {FIELD(job_offer, after), AS_STATS},
    {FIELD(job_offer, change), AS_INLINE(kit_change_fields)},
    {LIST(job_offer, lessons, lesson_count), AS_OBJECT(lesson_fields)},
    FIELDS_END,
};

static const struct field ring_fields[] = {
    {FIELD(ring_offer, slot)},
    {FIELD(ring_offer, ring), NULLABLE},
    {FIELD(ring_offer, after), AS_STATS},
    FIELDS_END,
};

static const struct field golem_offers_fields[] = {
    {FIELD(golem_offers, golem)},
    {LIST(golem_offers, jobs, job_count), AS_OBJECT(job_fields)},
    {LIST(golem_offers, rings, ring_count), AS_OBJECT(ring_fields)},
    FIELDS_END,
};

const struct field golem_options_view_fields[] = {
    {LIST(golem_options_view, golems, golem_count), AS_OBJECT(golem_offers_fields)},
    FIELDS_END,
};

/* The shop */

static const struct field gear_fields[] = {
    {FIELD(gear_offer, slot), KEY("item"), AS_WORD(gear_slot_words)},
    {FIELD(gear_offer, name)},
    {FIELD(gear_offer, description)},
    {FIELD(gear_offer, level)},
    {FIELD(gear_offer, worn)},
    {FIELD(gear_offer, price)},
    {FIELD(gear_offer, resale)},
    {FIELD(gear_offer, cost)},
    {FIELD(gear_offer, refusal), AS_REFUSAL},
    {FIELD(gear_offer, golem)},
    {FIELD(gear_offer, before), AS_STATS},
    {FIELD(gear_offer, after), AS_STATS},
    FIELDS_END,
};

static const struct field fitting_fields[] = {
    {FIELD(fitting_view, golem)},
    {FIELD(fitting_view, before), AS_STATS},
    {FIELD(fitting_view, after), AS_STATS},
    {FIELD(fitting_view, slot), RANGE(0, GOLEM_RING_SLOTS - 1)},
    FIELDS_END,
};

static const struct field ware_fields[] = {
    {FIELD(ware_offer, item)},
    {FIELD(ware_offer, name)},
    {FIELD(ware_offer, description)},
    {FIELD(ware_offer, price)},
    {FIELD(ware_offer, resale)},
    {FIELD(ware_offer, held)},
    {FIELD(ware_offer, max_held)},
    {REQUIRES(ware_offer)},
    {FIELD(ware_offer, refusal), AS_REFUSAL},
    FIELDS_END,
};

static const struct field ring_ware_fields[] = {
    {INCLUDE(ware_fields)},
    {LIST(ware_offer, fittings, fitting_count), AS_OBJECT(fitting_fields)},
    FIELDS_END,
};

const struct field shop_view_fields[] = {
    {FIELD(shop_view, gold)},
    {FIELD(shop_view, level)},
    {LIST(shop_view, gear, gear_count), AS_OBJECT(gear_fields)},
    {LIST(shop_view, consumables, consumable_count), AS_OBJECT(ware_fields)},
    {LIST(shop_view, rings, ring_count), AS_OBJECT(ring_ware_fields)},
    FIELDS_END,
};

/* The hall, the Foundry and the campaign */

static const struct field core_fields[] = {
    {FIELD(ancestor, core), KEY("stats"), AS_STATS},
    {ARRAY(ancestor, abilities, ability_count)},
    FIELDS_END,
};

static const struct field ancestor_view_fields[] = {
    {INCLUDE(ancestor_fields)},
    {WHOLE("core"), AS_OBJECT(core_fields), PRESENT_IF(ancestor, has_core), NULLABLE},
    FIELDS_END,
};

const struct field hall_view_fields[] = {
    {LIST(hall_view, golems, count), AS_OBJECT(ancestor_view_fields)},
    FIELDS_END,
};

static const struct field form_fields[] = {
    {FIELD(form_offer, form)},
    {FIELD(form_offer, name)},
    {REQUIRES(form_offer)},
    {FIELD(form_offer, refusal), AS_REFUSAL},
    {FIELD(form_offer, stats), AS_STATS},
    {FIELD(form_offer, job)},
    {WORD_LIST(form_offer, jobs)},
    {WORD_LIST(form_offer, abilities)},
    FIELDS_END,
};

const struct field foundry_view_fields[] = {
    {FIELD(foundry_view, level)},
    {FIELD(foundry_view, berths)},
    {LIST(foundry_view, hall.golems, hall.count), KEY("hall"), AS_OBJECT(ancestor_view_fields)},
    {LIST(foundry_view, forms, form_count), AS_OBJECT(form_fields)},
    FIELDS_END,
};

static const struct field medal_view_fields[] = {
    {FIELD(medal_view, name)},
    {FIELD(medal_view, is_earned), KEY("earned")},
    FIELDS_END,
};

static const struct field stage_fields[] = {
    {FIELD(stage_offer, stage)},
    {FIELD(stage_offer, name)},
    {FIELD(stage_offer, is_open), KEY("open")},
    {FIELD(stage_offer, is_cleared), KEY("cleared")},
    {REQUIRES(stage_offer)},
    {FIELD(stage_offer, standing), PRESENT_IF(stage_offer, is_side_quest), OPTIONAL},
    {ARRAY(stage_offer, medals, medal_count), AS_OBJECT(medal_view_fields)},
    FIELDS_END,
};

const struct field campaign_view_fields[] = {
    {FIELD(campaign_view, next_stage), NULLABLE},
    {FIELD(campaign_view, is_finished), KEY("finished")},
    {LIST(campaign_view, stages.each, stages.count), KEY("stages"), AS_OBJECT(stage_fields)},
    FIELDS_END,
};

/* The long game */

static const struct field feature_fields[] = {
    {FIELD(feature_view, feature), AS_WORD(feature_words)},
    {FIELD(feature_view, name)},
    {FIELD(feature_view, description)},
    {FIELD(feature_view, is_open), KEY("open")},
    {REQUIRES(feature_view)},
    FIELDS_END,
};

const struct field estate_view_fields[] = {
    {LIST(estate_view, features, feature_count), AS_OBJECT(feature_fields)},
    {FIELD(estate_view, benefits), AS_OBJECT(benefits_fields)},
    {FIELD(estate_view, perk_points)},
    {FIELD(estate_view, upkeep)},
    {FIELD(estate_view, upkeep_limit_percent)},
    {FIELD(estate_view, errand_places)},
    {FIELD(estate_view, errand_places_taken)},
    {FIELD(estate_view, cores)},
    FIELDS_END,
};

static const struct field errand_fields[] = {
    {FIELD(errand_offer, errand)},
    {FIELD(errand_offer, name)},
    {FIELD(errand_offer, description)},
    {FIELD(errand_offer, guild), NULLABLE},
    {FIELD(errand_offer, keepsake), NULLABLE},
    {FIELD(errand_offer, battles)},
    {FIELD(errand_offer, fee)},
    {FIELD(errand_offer, gold_percent)},
    {FIELD(errand_offer, xp_percent)},
    {FIELD(errand_offer, jp_percent)},
    {FIELD(errand_offer, standing)},
    {REQUIRES(errand_offer)},
    {FIELD(errand_offer, refusal), AS_REFUSAL},
    FIELDS_END,
};

static const struct field errand_offers_fields[] = {
    {FIELD(errand_offers, golem)},
    {LIST(errand_offers, errands, errand_count), AS_OBJECT(errand_fields)},
    FIELDS_END,
};

const struct field errands_view_fields[] = {
    {FIELD(errands_view, places)},
    {FIELD(errands_view, places_taken)},
    {FIELD(errands_view, keepsake_battles)},
    {LIST(errands_view, golems, golem_count), AS_OBJECT(errand_offers_fields)},
    FIELDS_END,
};

static const struct field boon_fields[] = {
    {FIELD(boon_offer, id)},
    {FIELD(boon_offer, name)},
    {FIELD(boon_offer, description)},
    {FIELD(boon_offer, guild), NULLABLE},
    {FIELD(boon_offer, knack), NULLABLE},
    {FIELD(boon_offer, price)},
    {FIELD(boon_offer, is_owned), KEY("owned")},
    {FIELD(boon_offer, benefits), AS_OBJECT(benefits_fields)},
    {WORD_LIST(boon_offer, forms)},
    {REQUIRES(boon_offer)},
    {FIELD(boon_offer, refusal), AS_REFUSAL},
    FIELDS_END,
};

const struct field perks_view_fields[] = {
    {FIELD(boons_view, points)},
    {FIELD(boons_view, reset_price)},
    {LIST(boons_view, boons, boon_count), KEY("perks"), AS_OBJECT(boon_fields)},
    FIELDS_END,
};

const struct field upgrades_view_fields[] = {
    {LIST(boons_view, boons, boon_count), KEY("upgrades"), AS_OBJECT(boon_fields)},
    FIELDS_END,
};

static const struct field rank_lesson_fields[] = {
    {FIELD(rank_lesson_view, id)},
    {FIELD(rank_lesson_view, name)},
    {FIELD(rank_lesson_view, job)},
    FIELDS_END,
};

static const struct field rank_fields[] = {
    {FIELD(rank_view, name)},
    {FIELD(rank_view, standing)},
    {FIELD(rank_view, benefits), AS_OBJECT(benefits_fields)},
    {LIST(rank_view, lessons, lesson_count), AS_OBJECT(rank_lesson_fields)},
    {WORD_LIST(rank_view, jobs)},
    FIELDS_END,
};

static const struct field guild_fields[] = {
    {FIELD(guild_view, guild)},
    {FIELD(guild_view, name)},
    {FIELD(guild_view, description)},
    {FIELD(guild_view, standing)},
    {FIELD(guild_view, rank)},
    {LIST(guild_view, ranks, rank_count), AS_OBJECT(rank_fields)},
    {LIST(guild_view, quests.each, quests.count), KEY("quests"), AS_OBJECT(stage_fields)},
    FIELDS_END,
};

const struct field guilds_view_fields[] = {
    {LIST(guilds_view, guilds, guild_count), AS_OBJECT(guild_fields)},
    FIELDS_END,
};
