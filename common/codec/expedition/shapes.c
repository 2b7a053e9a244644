/* The tables of what the protocol says about an expedition. */
#include "common/codec/expedition/shapes.h"

const struct field spot_fields[] = {
    {FIELD(spot, x), RANGE(0, FLOOR_WIDTH - 1)},
    {FIELD(spot, y), RANGE(0, FLOOR_HEIGHT - 1)},
    FIELDS_END,
};

const struct field finding_fields[] = {
    {FIELD(finding, kind), AS_WORD(finding_kind_words)},
    {FIELD(finding, id)},
    {FIELD(finding, element), SPARSE},
    FIELDS_END,
};

static const struct field loot_fields[] = {
    {FIELD(loot_view, id)},
    {FIELD(loot_view, name)},
    {FIELD(loot_view, amount)},
    FIELDS_END,
};

static const struct field haul_fields[] = {
    {FIELD(haul_view, gold)},
    {LIST(haul_view, loot, loot_count), AS_OBJECT(loot_fields)},
    FIELDS_END,
};

static const struct field golem_fields[] = {
    {FIELD(worn_golem_view, id)},
    {FIELD(worn_golem_view, name)},
    {FIELD(worn_golem_view, level)},
    {FIELD(worn_golem_view, hp)},
    {FIELD(worn_golem_view, max_hp)},
    {FIELD(worn_golem_view, mp)},
    {FIELD(worn_golem_view, max_mp)},
    {FIELD(worn_golem_view, status), NULLABLE},
    FIELDS_END,
};

static const struct field member_fields[] = {
    {FIELD(member_view, name)},
    {FIELD(member_view, is_present), KEY("present")},
    {FIELD(member_view, vote), AS_WORD(vote_words), NULL_AT(VOTE_NONE)},
    {FIELD(member_view, haul), AS_INLINE(haul_fields)},
    {LIST(member_view, supplies, supply_count), AS_OBJECT(loot_fields)},
    {LIST(member_view, golems, golem_count), AS_OBJECT(golem_fields)},
    {LIST(member_view, relics, relic_count), AS_OBJECT(relic_view_fields)},
    {FIELD(member_view, is_choosing), KEY("choosing")},
    FIELDS_END,
};

static const struct field thing_fields[] = {
    {FIELD(thing_view, kind), AS_WORD(thing_kind_words)},
    {FIELD(thing_view, at), AS_INLINE(spot_fields)},
    {FIELD(thing_view, name), NULLABLE},
    {FIELD(thing_view, is_awake), KEY("awake")},
    {FIELD(thing_view, detail), NULLABLE},
    {FIELD(thing_view, is_next), KEY("next")},
    FIELDS_END,
};

static const struct field floor_fields[] = {
    {FIELD(floor_view, width)},
    {FIELD(floor_view, height)},
    {FULL_ARRAY(floor_view, rows)},
    {FIELD(floor_view, party), AS_OBJECT(spot_fields)},
    {ARRAY(floor_view, things, thing_count), AS_OBJECT(thing_fields)},
    FIELDS_END,
};

static const struct field enemy_fields[] = {
    {FIELD(enemy_view, id)},
    {FIELD(enemy_view, name)},
    {FIELD(enemy_view, level)},
    FIELDS_END,
};

static const struct field encounter_fields[] = {
    {FIELD(encounter_view, name)},
    {FIELD(encounter_view, detail), NULLABLE},
    {FIELD(encounter_view, rarity), AS_WORD(rarity_words)},
    {FIELD(encounter_view, is_ambush), KEY("ambush")},
    {FIELD(encounter_view, is_boss), KEY("boss")},
    {LIST(encounter_view, enemies, enemy_count), AS_OBJECT(enemy_fields)},
    {FIELD(encounter_view, run_percent)},
    {FIELD(encounter_view, bribe_percent)},
    {FIELD(encounter_view, bribe_gold)},
    FIELDS_END,
};

static const struct field prompt_fields[] = {
    {FIELD(prompt_view, kind), AS_WORD(question_words)},
    {FIELD(prompt_view, text)},
    {ARRAY(prompt_view, choices, choice_count), AS_WORD(vote_words)},
    {FIELD(prompt_view, remaining_ms), NULL_AT(-1)},
    {FIELD(prompt_view, encounter), AS_OBJECT(encounter_fields),
     PRESENT_IF(prompt_view, has_encounter), NULLABLE},
    FIELDS_END,
};

static const struct field area_fields[] = {
    {FIELD(area_view, id)},
    {FIELD(area_view, name)},
    {FIELD(area_view, description)},
    {FIELD(area_view, level)},
    FIELDS_END,
};

static const struct field log_entry_fields[] = {
    {FIELD(log_entry_view, type), AS_WORD(tiding_words)},
    {FIELD(log_entry_view, text)},
    FIELDS_END,
};

static const struct field tally_fields[] = {
    {FIELD(tally_view, depth)},
    {FIELD(tally_view, fights)},
    {FIELD(tally_view, elites)},
    {FIELD(tally_view, rounds)},
    FIELDS_END,
};

static const struct field daily_fields[] = {
    {FIELD(daily_view, date)},
    {FIELD(daily_view, is_scored), KEY("scored")},
    {FIELD(daily_view, score)},
    {FIELD(daily_view, result)},
    FIELDS_END,
};

const struct field expedition_view_fields[] = {
    {FIELD(expedition_view, expedition)},
    {FIELD(expedition_view, is_shell), KEY("shell")},
    {FIELD(expedition_view, state), AS_WORD(expedition_state_words)},
    {FIELD(expedition_view, ending), AS_WORD(parting_words), NULL_AT(PARTING_NONE)},
    {FIELD(expedition_view, step)},
    {FIELD(expedition_view, is_hardcore), KEY("hardcore")},
    {FIELD(expedition_view, is_private), KEY("private")},
    {FIELD(expedition_view, code), NULLABLE},
    {FIELD(expedition_view, ascension)},
    {FIELD(expedition_view, is_won), KEY("won")},
    {FIELD(expedition_view, tally), AS_OBJECT(tally_fields)},
    {FIELD(expedition_view, daily), AS_OBJECT(daily_fields), PRESENT_IF(expedition_view, has_daily),
     NULLABLE},
    {FIELD(expedition_view, offer), AS_OBJECT(offer_view_fields),
     PRESENT_IF(expedition_view, has_offer), NULLABLE},
    {FIELD(expedition_view, depth)},
    {FIELD(expedition_view, area), AS_OBJECT(area_fields), PRESENT_IF(expedition_view, has_area),
     NULLABLE},
    {LIST(expedition_view, members, member_count), AS_OBJECT(member_fields)},
    {FIELD(expedition_view, floor), AS_OBJECT(floor_fields), PRESENT_IF(expedition_view, has_floor),
     NULLABLE},
    {FIELD(expedition_view, encounter_percent)},
    {FIELD(expedition_view, prompt), AS_OBJECT(prompt_fields),
     PRESENT_IF(expedition_view, has_prompt), NULLABLE},
    {FIELD(expedition_view, battle), NULLABLE},
    {FIELD(expedition_view, dice_hash), NULLABLE},
    {LIST(expedition_view, log, log_count), AS_OBJECT(log_entry_fields)},
    FIELDS_END,
};

static const struct field start_fields[] = {
    {FIELD(start_view, depth)},
    {FIELD(start_view, area)},
    {FIELD(start_view, level)},
    FIELDS_END,
};

static const struct field quest_fields[] = {
    {FIELD(quest_view, id)},
    {FIELD(quest_view, name)},
    {FIELD(quest_view, description)},
    {FIELD(quest_view, progress)},
    {FIELD(quest_view, count)},
    {FIELD(quest_view, is_done), KEY("done")},
    {FIELD(quest_view, reward), AS_INLINE(haul_fields)},
    FIELDS_END,
};

static const struct field tombstone_fields[] = {
    {FIELD(tombstone_view, depth)},
    {FIELD(tombstone_view, place), NULLABLE},
    {FIELD(tombstone_view, haul), AS_INLINE(haul_fields)},
    FIELDS_END,
};

const struct field journal_view_fields[] = {
    {FIELD(journal_view, deepest)},
    {FIELD(journal_view, ascension)},
    {LIST(journal_view, findings, finding_count), KEY("found"), AS_OBJECT(finding_fields)},
    {LIST(journal_view, start_depths, start_count), AS_OBJECT(start_fields)},
    {LIST(journal_view, quests, quest_count), AS_OBJECT(quest_fields)},
    {LIST(journal_view, tombstones, tombstone_count), AS_OBJECT(tombstone_fields)},
    {FIELD(journal_view, expedition), NULLABLE},
    FIELDS_END,
};

static const struct field daily_try_fields[] = {
    {FIELD(daily_try_view, rank)},
    {FIELD(daily_try_view, name)},
    {FIELD(daily_try_view, score)},
    {FIELD(daily_try_view, depth)},
    {FIELD(daily_try_view, is_won), KEY("won")},
    {FIELD(daily_try_view, is_over), KEY("over")},
    {FIELD(daily_try_view, result)},
    {LIST(daily_try_view, battles, battle_count)},
    FIELDS_END,
};

const struct field daily_board_view_fields[] = {
    {FIELD(daily_board_view, date)},
    {FIELD(daily_board_view, area)},
    {FIELD(daily_board_view, has_tried), KEY("tried")},
    {LIST(daily_board_view, board, count), AS_OBJECT(daily_try_fields)},
    FIELDS_END,
};
