/* Takes marks, reactions or shoves out of a copy of a battle. */
#include "common/ai/blinkers.h"

const char *const blindness_words[] = {"nothing", "intents", "reactions", "pushes", NULL};

void blinker(const struct battle *battle, int side, enum blindness blind_to, struct blinkered *seen)
{
    seen->battle = *battle;
    for (int id = 0; id < battle->unit_count; id++) {
        struct battle_unit *unit = &seen->battle.units[id];
        if (unit->side != side && blind_to == BLIND_TO_INTENTS)
            unit->mark = (struct unit_mark){0};
        if (unit->side != side && blind_to == BLIND_TO_PUSHES) {
            seen->sheets[id] = *unit->sheet;
            seen->sheets[id].traits.immovable = true;
            seen->sheets[id].traits.poise = 0;
            unit->sheet = &seen->sheets[id];
        }
    }
    for (int i = 0; i < battle->map.terrain_count && blind_to == BLIND_TO_REACTIONS; i++) {
        seen->terrains[i] = *battle->map.terrains[i];
        seen->terrains[i].reaction_count = 0;
        seen->battle.map.terrains[i] = &seen->terrains[i];
    }
}
