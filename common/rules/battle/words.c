/* The stable names of the battle's enums. Stored battles and outside programs rely on them. */
#include "common/base/attributes.h"
#include "common/rules/battle/ability.h"
#include "common/rules/battle/command.h"
#include "common/rules/battle/event.h"
#include "common/rules/battle/refusal.h"
#include "common/rules/battle/setup.h"
#include "common/rules/battle/state.h"
#include "common/rules/battle/stats.h"

#define DEFINE_WORDS(table, count, ...)              \
    const char *const table[] = {__VA_ARGS__, NULL}; \
    _Static_assert(COUNT_OF(table) == (count) + 1, #table " needs one word for each value")

DEFINE_WORDS(stat_words, STAT_COUNT, "hp", "mp", "pa", "ma", "defense", "speed", "luck", "move");
DEFINE_WORDS(effect_kind_words, EFFECT_KIND_COUNT, "damage", "hp", "mp", "push", "pull", "dash",
             "retreat", "leap", "swap", "add_status", "remove_status", "cleanse", "dispel",
             "revive", "summon", "terrain", "escape", "visual", "sound");
DEFINE_WORDS(ability_type_words, ABILITY_TYPE_COUNT, "physical", "magical", "mixed");
DEFINE_WORDS(ability_aim_words, AIM_COUNT, "foe", "ally", "unit", "self", "tile", "empty",
             "fallen");
DEFINE_WORDS(ability_affects_words, AFFECTS_COUNT, "foes", "allies", "all");
DEFINE_WORDS(area_shape_words, AREA_SHAPE_COUNT, "single", "burst", "square", "cross", "line",
             "cone", "row", "field", "view");
DEFINE_WORDS(reaction_run_words, REACTION_RUN_COUNT, "nowhere", "patch", "onward");
DEFINE_WORDS(unit_part_words, UNIT_PART_COUNT, "fighter", "ward", "leader");
DEFINE_WORDS(objective_kind_words, OBJECTIVE_KIND_COUNT, "defeat", "survive", "protect", "escort",
             "reach", "hold", "leader");
DEFINE_WORDS(battle_pace_words, PACE_COUNT, "rounds", "sides", "gauge", "active");
DEFINE_WORDS(battle_policy_words, POLICY_COUNT, "simple", "tactical", "random", "greedy", "master",
             "marking");
DEFINE_WORDS(unit_condition_words, UNIT_CONDITION_COUNT, "standing", "fallen", "fled", "coming");
DEFINE_WORDS(player_presence_words, PRESENCE_COUNT, "present", "auto", "absent", "surrendered");
DEFINE_WORDS(battle_ending_words, ENDING_COUNT, "none", "knockout", "fled", "surrender", "forfeit",
             "round_limit", "objective");
DEFINE_WORDS(command_type_words, COMMAND_TYPE_COUNT, "move", "act", "undo", "end_turn", "hand_over",
             "presence", "pause", "resume", "advance", "timeout", "forfeit");
DEFINE_WORDS(action_kind_words, ACTION_KIND_COUNT, "attack", "ability", "item", "defend", "flee",
             "link", "tech", "pass");
DEFINE_WORDS(event_cause_words, CAUSE_COUNT, "hit", "effect", "drain", "collision", "hazard",
             "status", "trait", "expired", "counter", "mark", "phase");
DEFINE_WORDS(motion_kind_words, MOTION_KIND_COUNT, "walk", "undo", "place", "push", "pull", "dash",
             "leap");

DEFINE_WORDS(knack_limit_words, KNACK_LIMIT_COUNT, "action", "round", "battle");

#define MOMENT_WORD(name, word) word,
const char *const knack_moment_words[] = {KNACK_MOMENTS(MOMENT_WORD) NULL};

#define FEAT_WORD(name, word, is_limit, least, more) word,
const char *const feat_words[] = {BATTLE_FEATS(FEAT_WORD) NULL};

#define EVENT_WORD(name, word, fields) word,
const char *const event_type_words[] = {BATTLE_EVENTS(EVENT_WORD, unused) NULL};

unsigned event_type_fields(enum event_type type)
{
#define EVENT_FIELD(name) EVENT_HAS_##name
#define EVENT_FIELDS(name, word, fields) fields,
    static const unsigned fields[] = {BATTLE_EVENTS(EVENT_FIELDS, EVENT_FIELD)};
    return fields[type];
}

const char *battle_refusal_word(enum battle_refusal refusal)
{
#define REFUSAL_WORD(name, word, sentence) word,
    static const char *const words[] = {"accepted", BATTLE_REFUSALS(REFUSAL_WORD)};
    return words[refusal];
}

const char *battle_refusal_sentence(enum battle_refusal refusal)
{
#define REFUSAL_SENTENCE(name, word, sentence) sentence,
    static const char *const sentences[] = {"Accepted.", BATTLE_REFUSALS(REFUSAL_SENTENCE)};
    return sentences[refusal];
}
