/* Matches golems to the parts of Dual and Triple Techs. */
#include "common/rules/battle/techs.h"

#include "common/rules/battle/options.h"

/* A bit for each part of the tech that the unit knows. */
static unsigned known_parts(const struct battle_unit *unit, const struct tech *tech)
{
    unsigned parts = 0;
    for (int part = 0; part < tech->part_count; part++)
        parts |= unit_knows(unit, tech->parts[part]) ? 1U << part : 0;
    return parts;
}

bool unit_knows_part_of(const struct battle_unit *unit, const struct tech *tech)
{
    return known_parts(unit, tech) != 0;
}

/* Whether two golems can take a different part each. */
static bool can_pair(unsigned one, unsigned other)
{
    return one != 0 && other != 0 && __builtin_popcount(one | other) >= 2;
}

/* Hall's marriage theorem, for three: every group of them knows as many parts as it has members. */
static bool can_make_trio(unsigned first, unsigned second, unsigned third)
{
    return can_pair(first, second) && can_pair(first, third) && can_pair(second, third) &&
           __builtin_popcount(first | second | third) == 3;
}

static bool is_other_standing_ally(const struct battle *battle, int unit, int other)
{
    return other != unit && battle->units[other].side == battle->units[unit].side &&
           unit_is_fighter(&battle->units[other]);
}

bool battle_can_link(const struct battle *battle, int unit)
{
    const struct battle_definitions *all = battle->setup->definitions;
    for (int i = 0; i < all->tech_count; i++) {
        unsigned own = known_parts(&battle->units[unit], &all->techs[i]);
        for (int id = 0; own != 0 && id < battle->unit_count; id++)
            if (is_other_standing_ally(battle, unit, id) &&
                can_pair(own, known_parts(&battle->units[id], &all->techs[i])))
                return true;
    }
    return false;
}

/* The parts that an ally stands ready to play. */
static unsigned offered_parts(const struct battle *battle, int unit, struct tile from,
                              const struct tech *tech, int id)
{
    const struct battle_unit *ally = &battle->units[id];
    bool ready = ally->linked && is_other_standing_ally(battle, unit, id) &&
                 tile_distance(from, ally->at) <= tech->reach &&
                 ally->mp >= tech->ability.mp_cost && !unit_disabled_by(ally);
    return ready ? known_parts(ally, tech) : 0;
}

bool battle_tech_partners(const struct battle *battle, int unit, struct tile from,
                          const struct tech *tech, uint8_t partners[TECH_MAX_PARTS - 1])
{
    unsigned own = known_parts(&battle->units[unit], tech);
    for (uint8_t first = 0; first < battle->unit_count; first++) {
        unsigned offered = offered_parts(battle, unit, from, tech, first);
        if (!can_pair(own, offered))
            continue;
        partners[0] = first;
        if (tech->part_count == 2)
            return true;
        for (int second = first + 1; second < battle->unit_count; second++) {
            if (can_make_trio(own, offered, offered_parts(battle, unit, from, tech, second))) {
                partners[1] = (uint8_t)second;
                return true;
            }
        }
    }
    return false;
}
