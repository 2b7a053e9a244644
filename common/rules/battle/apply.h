/* The writing side of the state. Private to the battle rules. */
#pragma once

#include "common/rules/battle/event.h"

/* `battle_apply` for an event that is known to fit. */
void apply_event(struct battle *battle, const struct battle_event *event);

/* The parts of it that its two files share: a unit of the setup enters the battle; an event changes
 * a unit's body; a unit's turn, begun or not, is over, so that nothing waits for it any more. */
void apply_entrance(struct battle *battle, const struct setup_unit *entry);
void apply_to_body(struct battle *battle, const struct battle_event *event);
void apply_turn_over(struct battle *battle, int id);

/* Works out the unit's stats from its sheet and its statuses. */
void unit_refresh_stats(struct battle_unit *unit);

/* Whether it has the status already, or a free place for it. */
bool unit_has_room_for(const struct battle_unit *unit, const struct status *status);

/* The id that the next summon takes, or BATTLE_NO_UNIT. */
uint8_t battle_summon_id(const struct battle *battle);

/* Whether a summon on that side would find an id and a place in its ranks. */
bool battle_can_summon(const struct battle *battle, int side);

static inline bool pace_uses_gauges(enum battle_pace pace)
{
    return pace == PACE_GAUGE || pace == PACE_ACTIVE;
}
