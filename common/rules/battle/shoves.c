/* Bruises, staggers, plunges, and marks that move with their makers. */
#include "common/rules/battle/shoves.h"

void shove_jolt(struct resolver *resolver, uint8_t id, uint8_t source)
{
    const struct battle_unit *unit = &resolver->battle->units[id];
    const struct status *status = resolver->battle->setup->tactics.stagger_status;
    if (unit->sheet->traits.poise == 0 || unit->hp == 0)
        return;
    if (unit_poise_left(unit) > 1) {
        resolver_announce(resolver, EVENT_JOLTED, id);
        return;
    }
    resolver_announce(resolver, EVENT_STAGGERED, id);
    if (unit->mark.ability)
        resolver_announce(resolver, EVENT_MARK_BROKEN, id);
    if (status)
        resolver_add_status(resolver, id, source, status, status->turns);
}

void shove_bruise(struct resolver *resolver, uint8_t unit, uint8_t source)
{
    if (unit == BATTLE_NO_UNIT || resolver->battle->units[unit].hp == 0)
        return;
    int amount =
        toll_amount((struct toll){.percent = COLLISION_HP_PERCENT}, &resolver->battle->units[unit]);
    resolver_damage(
        resolver, (struct battle_event){
                      .unit = unit, .source = source, .cause = CAUSE_COLLISION, .amount = amount});
    shove_jolt(resolver, unit, source);
}

void shove_plunge(struct resolver *resolver, uint8_t id, uint8_t source, struct tile pit)
{
    const struct battle_unit *unit = &resolver->battle->units[id];
    if (unit->hp == 0)
        return;
    resolver_emit(resolver, &(struct battle_event){.type = EVENT_PLUNGED, .unit = id, .to = pit});
    resolver_damage(resolver,
                    (struct battle_event){.unit = id,
                                          .source = source,
                                          .cause = CAUSE_HAZARD,
                                          .terrain = map_terrain(&resolver->battle->map, pit),
                                          .amount = plunge_amount(unit)});
}

static struct tile shifted(struct tile tile, struct tile from, struct tile to)
{
    return tile_at(tile.x + to.x - from.x, tile.y + to.y - from.y);
}

void shove_carry_mark(struct resolver *resolver, uint8_t id, struct tile origin)
{
    const struct battle *battle = resolver->battle;
    const struct battle_unit *unit = &battle->units[id];
    if (!unit->mark.ability || tile_equal(origin, unit->at))
        return;
    struct battle_event event = {.type = EVENT_MARK_MOVED,
                                 .unit = id,
                                 .from = shifted(unit->mark.from, origin, unit->at),
                                 .to = shifted(unit->mark.target, origin, unit->at)};
    if (map_contains(&battle->map, event.from) && map_contains(&battle->map, event.to))
        resolver_emit(resolver, &event);
    else
        resolver_announce(resolver, EVENT_MARK_BROKEN, id);
}
