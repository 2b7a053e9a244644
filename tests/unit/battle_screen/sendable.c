/* Making a random battle fit to be sent. */
#include "tests/unit/battle_screen/sendable.h"

void sendable_start(struct chaos *chaos, struct scene *scene, enum battle_pace pace)
{
    chaos_lay(chaos, scene, pace);
    for (int unit = 0; unit < scene->setup.unit_count; unit++) {
        int first = chaos_roll(chaos, KIT_ABILITIES);
        if (scene->units[unit].sheet.last_act != NULL)
            scene->units[unit].sheet.last_act = KIT(BLAST);
        for (int index = 0; index < scene->units[unit].sheet.ability_count; index++)
            scene->abilities[unit][index] = &kit_abilities[(first + index) % KIT_ABILITIES];
    }
    for (int side = 0; side < BATTLE_SIDES; side++)
        scene->setup.starts[side] = tile_set_and(scene->setup.starts[side], scene->setup.map.floor);
    scene_start(scene);
}
