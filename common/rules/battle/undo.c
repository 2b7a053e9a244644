/* Decides which walks an event depends on. Allies act at the same time, so what one of them does
 * elsewhere on the field must not cost another its undo. */
#include "common/rules/battle/undo.h"

#include <string.h>

#include "common/rules/battle/targeting.h"

static bool action_depends_on(const struct battle *battle, const struct battle_event *event,
                              int walker)
{
    const struct battle_unit *actor = &battle->units[event->unit];
    const struct battle_unit *unit = &battle->units[walker];
    if (walker == event->unit || unit->side != actor->side ||
        memchr(event->units, walker, event->unit_count))
        return true;
    const struct battle_command command = {.unit = event->unit,
                                           .action = event->action,
                                           .ability = event->ability,
                                           .item = event->item,
                                           .tech = event->tech};
    const struct ability *ability = battle_command_ability(battle, &command);
    if (!ability)
        return false;
    struct tile_set area = battle_area(battle, actor->at, ability, event->to);
    /* A walker beside the area may be flanking. */
    if (battle->setup->tactics.flank_percent > 0 && tile_set_has(tile_set_grow(area), unit->at))
        return true;
    return tile_set_has(area, unit->at) || tile_set_has(area, unit->turn.undo_to);
}

static bool depends_on(const struct battle *battle, const struct battle_event *event, int walker)
{
    switch (event->type) {
    case EVENT_ACTED:
        return action_depends_on(battle, event, walker);
    case EVENT_MOVED:
        if (event->motion == MOTION_WALK || event->motion == MOTION_UNDO)
            return battle->units[event->unit].side != battle->units[walker].side;
        return true;
    case EVENT_DAMAGED:
    case EVENT_KNACK:
    case EVENT_STATUS_ADDED:
        return walker == event->unit;
    case EVENT_ARRIVED:
    case EVENT_BARRED:
    case EVENT_HELD:
    case EVENT_SWAPPED:
    case EVENT_TRIGGERED:
    case EVENT_TERRAIN_CHANGED:
        return true;
    default:
        return false;
    }
}

void undo_commit_dependencies(struct battle *battle, const struct battle_event *event)
{
    for (int id = 0; id < battle->unit_count; id++) {
        struct unit_turn *turn = &battle->units[id].turn;
        if (turn->undo_refund > 0 && depends_on(battle, event, id)) {
            turn->undo_refund = 0;
            turn->undo_to = (struct tile){0};
        }
    }
}
