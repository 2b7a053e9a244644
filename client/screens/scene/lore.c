/* Remembering which elements have been tried on which enemies. */
#include "client/screens/scene/lore.h"

#include "client/link/preferences.h"
#include "client/screens/scene/names.h"

static const char found_set[] = "weaknesses_found";
static const char tried_set[] = "elements_tried";

/* A boss that changes its element is a new riddle, so the element is part of the key. */
static struct label kind_key(const char *enemy_id, const char *element_id)
{
    return label_format("%s/%s", enemy_id, element_id ? element_id : "");
}

static const char *element_id_of(const struct battle_unit *unit)
{
    return unit_element(unit) ? unit_element(unit)->id : NULL;
}

static struct label enemy_key(const struct battle_unit *unit)
{
    return kind_key(unit->sheet->id, element_id_of(unit));
}

static struct label trial_key(const struct battle_unit *unit, const struct element *attack)
{
    return label_format("%s/%s", enemy_key(unit).text, attack->id);
}

bool lore_has_found(const struct preferences *preferences, const char *enemy_id,
                    const char *element_id)
{
    return preferences_enabled(preferences, PREFERENCE_REVEAL_WEAKNESSES) ||
           preferences_has(preferences, found_set, kind_key(enemy_id, element_id).text);
}

bool lore_knows_weakness(const struct lore *lore, const struct battle *battle, int unit)
{
    const struct battle_unit *self = &battle->units[unit];
    return !lore->preferences || self->side == lore->side ||
           lore_has_found(lore->preferences, self->sheet->id, element_id_of(self));
}

bool lore_knows_matchup(const struct lore *lore, const struct battle *battle, int unit,
                        const struct element *attack)
{
    return !attack || lore_knows_weakness(lore, battle, unit) ||
           preferences_has(lore->preferences, tried_set,
                           trial_key(&battle->units[unit], attack).text);
}

void lore_learn(const struct lore *lore, const struct battle *battle,
                const struct battle_event *hit, const struct element *attack)
{
    if (lore_knows_matchup(lore, battle, hit->unit, attack))
        return;
    const struct battle_unit *unit = &battle->units[hit->unit];
    /* An enemy without an element has no weakness to find, so one try settles it. */
    if (hit->working.element_percent > 100 || !unit_element(unit))
        preferences_set_member(lore->preferences, found_set, enemy_key(unit).text, true);
    else
        preferences_set_member(lore->preferences, tried_set, trial_key(unit, attack).text, true);
}

void lore_believe(const struct lore *lore, const struct battle *battle,
                  const struct element *attack, struct belief *belief)
{
    belief->battle = *battle;
    for (int unit = 0; unit < battle->unit_count; unit++) {
        if (!lore_knows_matchup(lore, battle, unit, attack)) {
            struct unit_sheet *sheet = &belief->sheets[unit];
            *sheet = *battle->units[unit].sheet;
            sheet->element = NULL;
            sheet->phase_count = 0;
            belief->battle.units[unit].sheet = sheet;
            belief->battle.units[unit].phase = 0;
        }
    }
}
