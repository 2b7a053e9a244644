/* Taking the elements out of a copy of a battle. */
#include "common/rules/battle/belief.h"

void belief_form(const struct battle *battle, uint32_t unknown, struct belief *belief)
{
    belief->battle = *battle;
    for (int unit = 0; unit < battle->unit_count; unit++) {
        if (unknown & unit_bit(unit)) {
            struct unit_sheet *sheet = &belief->sheets[unit];
            *sheet = *battle->units[unit].sheet;
            sheet->element = NULL;
            for (int phase = 0; phase < sheet->phase_count; phase++) {
                belief->phases[unit][phase] = sheet->phases[phase];
                belief->phases[unit][phase].element = NULL;
            }
            sheet->phases = belief->phases[unit];
            belief->battle.units[unit].sheet = sheet;
        }
    }
}
