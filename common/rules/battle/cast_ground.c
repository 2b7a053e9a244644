/* What an ability does to the ground: the terrain that it lays, and the reactions that it starts.
 */
#include "common/rules/battle/cast.h"
#include "common/rules/battle/moments.h"
#include "common/rules/battle/reactions.h"
#include "common/rules/battle/targeting.h"

/* No wall rises under a unit. */
static void lay(struct resolver *resolver, struct tile_set tiles, const struct terrain *terrain)
{
    const struct battle *battle = resolver->battle;
    if (terrain && terrain->blocks_movement)
        tiles = tile_set_and(tiles, battle_free_tiles(battle));
    for (struct tile tile; tile_set_pop(&tiles, &tile);) {
        if (map_terrain(&battle->map, tile) != terrain &&
            map_can_set(&battle->map, tile, terrain)) {
            resolver_emit(resolver, &(struct battle_event){.type = EVENT_TERRAIN_CHANGED,
                                                           .to = tile,
                                                           .terrain = terrain});
        }
    }
}

void cast_change_terrain(struct resolver *resolver, const struct cast *cast,
                         const struct effect *effect)
{
    lay(resolver, tile_set_minus(cast->area, cast->reacted), effect->terrain);
}

static void catch_in_reaction(struct resolver *resolver, const struct cast *cast,
                              const struct reaction *reaction, uint8_t id)
{
    const struct battle_unit *unit = &resolver->battle->units[id];
    if (unit->hp > 0 && toll_is_set(reaction->damage)) {
        resolver_damage(resolver,
                        (struct battle_event){.unit = id,
                                              .source = cast->user,
                                              .cause = CAUSE_HAZARD,
                                              .terrain = reaction->becomes,
                                              .amount = toll_amount(reaction->damage, unit)});
    }
    if (unit->hp > 0 && reaction->status)
        resolver_add_status(resolver, id, cast->user, reaction->status, reaction->status->turns);
}

void cast_start_reactions(struct resolver *resolver, struct cast *cast)
{
    const struct battle *battle = resolver->battle;
    const struct element *element = cast->ability->element;
    struct tile_set struck = tile_set_and(cast->area, map_reactive_tiles(&battle->map, element));
    for (struct tile tile; tile_set_pop(&struck, &tile);) {
        const struct reaction *reaction =
            terrain_reaction(map_terrain(&battle->map, tile), element);
        struct tile_set extent = tile_set_minus(
            map_reaction_extent(&battle->map, reaction, cast->from, tile), cast->reacted);
        cast->reacted = tile_set_or(cast->reacted, extent);
        struck = tile_set_minus(struck, extent);
        resolver_emit(resolver, &(struct battle_event){.type = EVENT_REACTED,
                                                       .unit = cast->user,
                                                       .to = tile,
                                                       .terrain = reaction->becomes});
        moment_note(resolver, MOMENT_REACTION,
                    (struct occasion){cast->user, BATTLE_NO_UNIT, cast->ability});
        lay(resolver, extent, reaction->becomes);
        for (uint8_t id = 0; id < battle->unit_count; id++)
            if (unit_is_standing(&battle->units[id]) && tile_set_has(extent, battle->units[id].at))
                catch_in_reaction(resolver, cast, reaction, id);
    }
}
