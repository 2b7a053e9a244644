/* Which golems a latecomer to a co-op battle may take over. */
#include "common/rules/battle/spare_golems.h"

/* 0 for a unit that is not spare, and more the less it would be missed. */
static int spareness(const struct battle *battle, int unit)
{
    const struct battle_unit *golem = &battle->units[unit];
    if (!unit_is_fighter(golem) || golem->side != 0 || golem->owner == BATTLE_AI)
        return 0;
    if (golem->commander == BATTLE_AI || battle->presence[golem->commander] == PRESENCE_ABSENT)
        return BATTLE_MAX_UNITS;
    int others = 0;
    for (int id = 0; id < battle->unit_count; id++)
        others += id != unit && unit_is_fighter(&battle->units[id]) &&
                  battle->units[id].commander == golem->commander;
    return others;
}

bool battle_unit_is_spare(const struct battle *battle, int unit)
{
    return unit >= 0 && unit < battle->unit_count && spareness(battle, unit) > 0;
}

uint8_t battle_find_spare_unit(const struct battle *battle)
{
    uint8_t found = BATTLE_NO_UNIT;
    int most = 1;
    for (uint8_t unit = 0; unit < battle->unit_count; unit++) {
        if (spareness(battle, unit) >= most) {
            most = spareness(battle, unit);
            found = unit;
        }
    }
    return found;
}
