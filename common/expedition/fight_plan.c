/* Turns an encounter into a fight as the campaign knows them: a map, foes and an objective. */
#include "common/expedition/encounter.h"
#include "common/expedition/journey.h"
#include "common/rules/expedition/battlefield.h"

enum {
    SECOND_WAVE_ROUND = 3,
    SECOND_WAVE_SIZE = 2,
};

static const int objective_rounds[OBJECTIVE_KIND_COUNT] = {
    [OBJECTIVE_SURVIVE] = 4, [OBJECTIVE_PROTECT] = 4, [OBJECTIVE_HOLD] = 3};

/* How much stronger a pack must be against one golem, two, and so on, as in the campaign's stages.
 * A lair needs none of it: its few foes already hit harder for being outnumbered. */
static const int strength_by_golems[BATTLE_MAX_SIDE_UNITS] = {100, 100, 100, 126,
                                                              138, 150, 150, 150};

static void add_unit(struct fight *fight, const struct unit_sheet *kind, struct tile at,
                     enum unit_part part)
{
    if (kind != NULL && fight->enemy_count < FIGHT_MAX_UNITS) {
        fight->enemies[fight->enemy_count++] =
            (struct fight_enemy){.kind = kind,
                                 .at = at,
                                 .level = fight->enemies[0].level,
                                 .min_golems = 1,
                                 .part = part};
    }
}

/* Where the clock can win the fight, more foes come, so that waiting it out is no stroll. */
static void add_second_wave(struct fight *fight)
{
    int first_wave = fight->enemy_count;
    for (int i = 0; i < SECOND_WAVE_SIZE; i++) {
        struct fight_enemy *late = &fight->enemies[fight->enemy_count++];
        *late = fight->enemies[i % first_wave];
        late->min_golems = 1 + i;
        late->arrives = SECOND_WAVE_ROUND;
    }
}

static enum objective_kind objective_of(const struct journey *journey)
{
    enum objective_kind kind = journey->expedition->encounter.objective;
    bool is_possible = kind != OBJECTIVE_ESCORT &&
                       (kind != OBJECTIVE_PROTECT || journey_area(journey)->ward != NULL);
    return is_possible ? kind : OBJECTIVE_DEFEAT;
}

static void set_objective(const struct journey *journey, const struct battlefield *field,
                          struct fight *fight)
{
    enum objective_kind kind = objective_of(journey);
    fight->objective = (struct objective){.kind = kind, .rounds = objective_rounds[kind]};
    if (kind == OBJECTIVE_HOLD || kind == OBJECTIVE_REACH)
        fight->objective.tiles = kind == OBJECTIVE_HOLD ? field->prize : field->far_side;
    if (kind == OBJECTIVE_LEADER)
        fight->enemies[0].part = PART_LEADER;
    if (kind == OBJECTIVE_SURVIVE || kind == OBJECTIVE_PROTECT)
        add_second_wave(fight);
    if (kind == OBJECTIVE_PROTECT)
        add_unit(fight, journey_area(journey)->ward, field->ward, PART_WARD);
}

void journey_plan_fight(const struct journey *journey, struct named_map *map, struct fight *fight)
{
    const struct expedition *expedition = journey->expedition;
    const struct dungeon *dungeon = &journey->content->dungeon;
    const struct area *area = journey_area(journey);
    struct battlefield field;
    battlefield_generate(&field, dungeon, area, journey_dice(journey));
    *map = (struct named_map){
        .id = area->id, .name = area->name, .description = "", .grid = field.map};
    memcpy(map->starts[0], field.starts[0], sizeof map->starts[0]);
    *fight = (struct fight){.title = journey_pack_met(journey)->name, .intro = "", .map = map};
    journey_list_enemies(journey, fight);
    for (int i = 0; i < fight->enemy_count; i++)
        fight->enemies[i].at = field.starts[1][i];
    if (expedition->is_shell)
        return;
    /* Every mark can be dodged, so every other foe strikes without one. Wounds then add up. */
    for (int i = 0; i < fight->enemy_count; i++)
        fight->enemies[i].policy = i % 2 == 0 ? POLICY_MARKING : POLICY_TACTICAL;
    const struct lair *lair =
        expedition->encounter.is_lair ? dungeon_find_lair(dungeon, expedition->encounter.id) : NULL;
    int strength = area_strength_at(area, expedition->depth);
    for (int golems = 0; golems < BATTLE_MAX_SIDE_UNITS; golems++)
        fight->strength[golems] =
            lair != NULL ? lair->strength : strength * strength_by_golems[golems] / 100;
    set_objective(journey, &field, fight);
    for (int i = 0; i < field.thing_count; i++)
        add_unit(fight, area->thing, field.things[i], PART_FIGHTER);
}
