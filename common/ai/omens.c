/* Reads the marks. */
#include "common/ai/omens.h"

#include "common/ai/appraisal.h"
#include "common/ai/weights.h"
#include "common/rules/battle/targeting.h"

bool mark_threatens(const struct battle *battle, int maker, int unit)
{
    const struct battle_unit *striker = &battle->units[maker];
    const struct ability *ability = striker->mark.ability;
    return ability && maker != unit && !unit_disabled_by(striker) &&
           (ability->affects == AFFECTS_ALL ||
            (ability->affects == AFFECTS_FOES && striker->side != battle->units[unit].side));
}

struct tile_set omen_area(const struct battle *battle, int maker, int walker)
{
    struct tile_set area = battle_mark_area(battle, maker);
    if (walker == BATTLE_NO_UNIT || !battle->units[maker].mark.ability->stops_at_body ||
        !tile_set_has(area, battle->units[walker].at))
        return area;
    struct battle without = *battle;
    tile_set_remove(&without.occupied[battle->units[walker].side], battle->units[walker].at);
    return battle_mark_area(&without, maker);
}

int omen_damage(const struct battle *battle, int maker, int unit)
{
    const struct battle_unit *striker = &battle->units[maker];
    const struct battle_unit *victim = &battle->units[unit];
    if (!mark_threatens(battle, maker, unit))
        return 0;
    bool stays = !unit_is_fighter(victim) || victim->stats.move == 0 || unit_disabled_by(victim) ||
                 (victim->side == striker->side
                      ? victim->mark.ability != NULL
                      : !victim->turn.open && (striker->mark.awaited & unit_bit(unit)) == 0);
    int damage = expected_damage(battle, maker, striker->mark.ability, unit);
    if (victim->part == PART_WARD && unit_takes_turns(victim))
        damage = greater(damage, percent_of(victim->stats.hp, WEIGHT_FRIGHT));
    return percent_of(damage, stays ? 100 : WEIGHT_DODGEABLE);
}

void omens_read(const struct battle *battle, int walker, struct omens *omens)
{
    for (int id = 0; id < battle->unit_count; id++) {
        const struct battle_unit *unit = &battle->units[id];
        bool suffers = unit_takes_turns(unit) && !unit->turn.open &&
                       tile_set_has(battle->map.hazards, unit->at);
        omens->damage[id] = suffers ? hazard_damage(map_terrain(&battle->map, unit->at), unit) : 0;
    }
    for (int maker = 0; maker < battle->unit_count; maker++) {
        if (!battle->units[maker].mark.ability)
            continue;
        struct tile_set area = omen_area(battle, maker, walker);
        for (int id = 0; id < battle->unit_count; id++)
            if (id != walker && unit_is_standing(&battle->units[id]) &&
                tile_set_has(area, battle->units[id].at))
                omens->damage[id] += omen_damage(battle, maker, id);
    }
}
