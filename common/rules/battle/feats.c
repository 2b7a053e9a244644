/* Counts what medals ask for, and says what that is. */
#include <stdio.h>

#include "common/rules/battle/event.h"

bool feat_is_limit(enum feat feat)
{
#define FEAT_IS_LIMIT(name, word, is_limit, least, more) is_limit,
    static const bool limits[] = {BATTLE_FEATS(FEAT_IS_LIMIT)};
    return limits[feat];
}

struct medal_words medal_describe(struct medal medal)
{
    struct medal_words words = {{0}};
    bool is_least = medal.count == (feat_is_limit(medal.feat) && medal.feat != FEAT_ROUNDS ? 0 : 1);
#define FEAT_SENTENCE(name, word, is_limit, least, more)                 \
    if (medal.feat == FEAT_##name)                                       \
        (void)(is_least ? snprintf(words.text, sizeof words.text, least) \
                        : snprintf(words.text, sizeof words.text, more, medal.count));
    BATTLE_FEATS(FEAT_SENTENCE)
    return words;
}

bool medal_is_met(const struct battle *battle, struct medal medal)
{
    int done = battle->feats[medal.feat];
    return feat_is_limit(medal.feat) ? done <= medal.count : done >= medal.count;
}

static enum feat feat_of_damage(const struct battle *battle, const struct battle_event *event)
{
    const struct battle_unit *unit = &battle->units[event->unit];
    if (unit->part == PART_WARD)
        return FEAT_WARD_HITS;
    if (!unit_is_fighter(unit) || event->source == BATTLE_NO_UNIT)
        return FEAT_COUNT;
    const struct battle_unit *source = &battle->units[event->source];
    if (event->cause == CAUSE_COLLISION && unit->side == 1 && source->side == 0)
        return FEAT_CRASHES;
    if (event->cause != CAUSE_HIT)
        return FEAT_COUNT;
    if (unit->side == 0)
        return FEAT_HITS_TAKEN;
    if (source->sheet->traits.thing)
        return FEAT_BLASTS;
    if (source->side == 1)
        return FEAT_OWN_GOALS;
    return event->working.flanked ? FEAT_FLANKS : FEAT_COUNT;
}

/* What an event about this unit counts as. */
static enum feat feat_of_unit(const struct battle_unit *unit, const struct battle_event *event)
{
    bool is_ours = unit->side == 0;
    switch (event->type) {
    case EVENT_FELL:
        return !unit_is_fighter(unit) ? FEAT_COUNT : is_ours ? FEAT_FALLS : FEAT_KNOCKOUTS;
    case EVENT_MARK_MOVED:
        return is_ours ? FEAT_COUNT : FEAT_TURNED_MARKS;
    case EVENT_PLUNGED:
        return is_ours || !unit_is_fighter(unit) ? FEAT_COUNT : FEAT_PLUNGES;
    case EVENT_STAGGERED:
        return is_ours ? FEAT_COUNT : FEAT_STAGGERS;
    case EVENT_REACTED:
        return is_ours ? FEAT_REACTIONS : FEAT_COUNT;
    case EVENT_BATON_TAKEN:
        return is_ours ? FEAT_BATONS : FEAT_COUNT;
    case EVENT_BARRED:
        return is_ours ? FEAT_BLOCKS : FEAT_COUNT;
    case EVENT_ACTED:
        return is_ours && event->action == ACTION_TECH ? FEAT_TECHS : FEAT_COUNT;
    default:
        return FEAT_COUNT;
    }
}

/* FEAT_COUNT if it is none. */
static enum feat feat_of(const struct battle *battle, const struct battle_event *event)
{
    if (event->type == EVENT_ROUND_STARTED)
        return FEAT_ROUNDS;
    if (event->type == EVENT_DAMAGED)
        return feat_of_damage(battle, event);
    bool names_a_unit = event->unit < battle->unit_count;
    return names_a_unit ? feat_of_unit(&battle->units[event->unit], event) : FEAT_COUNT;
}

void feats_count(struct battle *battle, const struct battle_event *event)
{
    enum feat feat = feat_of(battle, event);
    if (feat != FEAT_COUNT && battle->feats[feat] < UINT8_MAX)
        battle->feats[feat]++;
}
