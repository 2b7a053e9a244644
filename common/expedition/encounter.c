/* Meeting a pack, and the ways round fighting it. */
#include "common/expedition/encounter.h"

#include "common/expedition/journey.h"
#include "common/lineup/scaling.h"
#include "common/rules/battle/damage.h"
#include "common/rules/battle/numbers.h"
#include "common/rules/workshop/sheet.h"

enum {
    BRIBE_PERCENT_OF_WORTH = 60
};

const struct pack *journey_find_pack(const struct journey *journey, const char *id, bool is_lair)
{
    if (!is_lair)
        return area_find_pack(journey_area(journey), id);
    const struct lair *lair = dungeon_find_lair(&journey->content->dungeon, id);
    return lair != NULL ? &lair->pack : NULL;
}

const struct pack *journey_pack_met(const struct journey *journey)
{
    const struct encounter *encounter = &journey->expedition->encounter;
    const struct pack *pack = journey_find_pack(journey, encounter->id, encounter->is_lair);
    return pack != NULL ? pack : &journey_area(journey)->packs[0];
}

const char *journey_name_thing(const struct journey *journey, const struct thing *thing)
{
    static const char *const names[THING_KIND_COUNT] = {[THING_STAIRS] = "the stairs",
                                                        [THING_WAY_HOME] = "the way home",
                                                        [THING_CHEST] = "a chest",
                                                        [THING_TOMBSTONE] = "a tombstone",
                                                        [THING_CURIO] = "something odd"};
    const struct pack *pack = thing_is_hostile(thing)
                                  ? journey_find_pack(journey, thing->id, thing->kind == THING_LAIR)
                                  : NULL;
    const struct landmark *landmark =
        thing_is_landmark(thing) ? dungeon_find_landmark(&journey->content->dungeon, thing->id)
                                 : NULL;
    if (pack != NULL || landmark != NULL)
        return pack != NULL ? pack->name : landmark->name;
    return names[thing->kind] != NULL ? names[thing->kind] : "something";
}

int journey_pack_size(const struct journey *journey, const struct pack *pack)
{
    const struct area *area = journey_area(journey);
    int size = pack_size_at(area, pack, journey->expedition->depth);
    bool grows = !journey->expedition->is_shell && pack->rarity < RARITY_LEGENDARY;
    return grows ? lesser(size + area->extra_foes, PACK_MAX_SIZE) : size;
}

void journey_list_enemies(const struct journey *journey, struct fight *fight)
{
    const struct area *area = journey_area(journey);
    const struct pack *pack = journey_pack_met(journey);
    int size = journey_pack_size(journey, pack);
    int level = area_level_at(area, journey->expedition->depth) + pack->extra_levels;
    /* A fixed pack only grows stronger; any other gains an enemy for every two more golems. */
    fight->enemy_count =
        size + (pack->rarity < RARITY_LEGENDARY ? BATTLE_MAX_SIDE_UNITS - PACK_MAX_SIZE : 0);
    for (int i = 0; i < fight->enemy_count; i++) {
        fight->enemies[i] = (struct fight_enemy){
            .kind = pack->kinds[i % pack->kind_count],
            .level = level < 1                 ? 1
                     : level < GOLEM_MAX_LEVEL ? level
                                               : GOLEM_MAX_LEVEL,
            .min_golems = i < size ? 1 : STANDARD_GOLEMS + 1 + 2 * (i - size),
            .policy = pack->rarity == RARITY_COMMON ? area->policy : POLICY_TACTICAL,
        };
    }
}

static int party_speed(const struct journey *journey)
{
    int total = 0;
    int count = 0;
    EACH_PRESENT(member, journey)
    {
        const struct delver *delver = &journey->expedition->members[member];
        for (int i = 0; i < delver->golem_count; i++) {
            const struct golem *golem = journey_golem(journey, member, &delver->golems[i]);
            total += golem != NULL ? golem_stats(&journey->content->catalogue, golem).speed : 0;
            count += golem != NULL;
        }
    }
    return count > 0 ? total / count : 0;
}

struct odds journey_odds(const struct journey *journey)
{
    static const int bribe_percents[RARITY_COUNT] = {[RARITY_COMMON] = 80, [RARITY_RARE] = 55};
    const struct encounter *encounter = &journey->expedition->encounter;
    struct fight fight = {0};
    journey_list_enemies(journey, &fight);
    int fastest = 0;
    int64_t worth = 0;
    for (int i = 0; i < fight.enemy_count && fight.enemies[i].min_golems == 1; i++) {
        struct unit_sheet sheet = enemy_at_level(&journey->content->tuning, fight.enemies[i].kind,
                                                 fight.enemies[i].level);
        fastest = sheet.stats.speed > fastest ? sheet.stats.speed : fastest;
        worth += sheet.gold;
    }
    worth = worth * journey_area(journey)->gold_percent / 100 * BRIBE_PERCENT_OF_WORTH / 100;
    struct odds odds = {
        /* From what has not seen it, or does not give chase, the party only has to step back. */
        .run_percent = encounter->is_ambush || encounter->is_lair
                           ? 100
                           : flee_chance_by_speed(party_speed(journey), fastest),
        .bribe_percent =
            encounter->elite[0] != '\0' ? 0 : bribe_percents[journey_pack_met(journey)->rarity],
        .bribe_gold = worth < GOLEMIST_MAX_GOLD ? (int)worth + 1 : GOLEMIST_MAX_GOLD,
    };
    EACH_PRESENT(member, journey)
    {
        if (journey->expedition->members[member].haul.gold +
                journey->travellers[member].golemist->gold <
            odds.bribe_gold)
            odds.bribe_percent = 0;
    }
    return odds;
}

struct encounter journey_encounter_with(const struct journey *journey, const struct thing *thing)
{
    bool is_guard = floor_is_guard(&journey->expedition->floor, thing);
    struct encounter encounter = {.objective = is_guard ? OBJECTIVE_LEADER : thing->objective,
                                  .is_lair = thing->kind == THING_LAIR,
                                  .is_ambush = thing->kind == THING_ENEMY && !thing->is_awake,
                                  .is_visible = true,
                                  .at = thing->at};
    text_copy(encounter.id, sizeof encounter.id, thing->id);
    text_copy(encounter.elite, sizeof encounter.elite, thing->elite);
    return encounter;
}

const struct knack *encounter_leaders_knack(const struct dungeon *dungeon,
                                            const struct encounter *encounter)
{
    const struct lair *lair = encounter->is_lair ? dungeon_find_lair(dungeon, encounter->id) : NULL;
    const struct elite *elite = dungeon_find_elite(dungeon, encounter->elite);
    return lair != NULL ? lair->knack : elite != NULL ? elite->knack : NULL;
}

void journey_meet(const struct journey *journey, const struct pack *pack, const struct thing *thing)
{
    static const char *const fanfares[RARITY_COUNT] = {"", "Rare! ", "Legendary! ", ""};
    struct encounter *encounter = &journey->expedition->encounter;
    *encounter = thing != NULL ? journey_encounter_with(journey, thing)
                               : (struct encounter){.is_lair = pack->rarity == RARITY_LAIR};
    text_copy(encounter->id, sizeof encounter->id, pack->id);
    journey->expedition->steps = 0;
    journey_ask(journey, QUESTION_ENCOUNTER);
    const struct lair *lair =
        encounter->is_lair ? dungeon_find_lair(&journey->content->dungeon, pack->id) : NULL;
    if (lair != NULL) {
        journey_tell(journey, TIDING_ENCOUNTER, "%s! %s", pack->name, lair->description);
    } else {
        journey_tell(journey, TIDING_ENCOUNTER, "%s%s %s!", fanfares[pack->rarity],
                     encounter->is_ambush ? "You creep up on" : "You run into", pack->name);
    }
}

void journey_end_encounter(const struct journey *journey, bool is_gone)
{
    struct expedition *expedition = journey->expedition;
    struct thing *thing = expedition->encounter.is_visible
                              ? floor_thing_at(&expedition->floor, expedition->encounter.at)
                              : NULL;
    /* To get away from a room's pack is to get past it. */
    is_gone |= thing != NULL && thing == floor_room_thing(&expedition->floor);
    if (thing != NULL && is_gone && thing_is_hostile(thing))
        floor_remove_thing(&expedition->floor, thing);
    expedition->state = EXPEDITION_EXPLORING;
    expedition->battle = 0;
}

/* From what they carry, and then from their purse. */
static void pay_bribe(const struct journey *journey, int gold)
{
    EACH_PRESENT(member, journey)
    {
        struct haul *haul = &journey->expedition->members[member].haul;
        int carried = haul->gold < gold ? haul->gold : gold;
        haul->gold -= carried;
        journey->travellers[member].golemist->gold -= gold - carried;
    }
}

void journey_answer_encounter(const struct journey *journey, enum vote vote)
{
    struct odds odds = journey_odds(journey);
    bool bribes = vote == VOTE_BRIBE && odds.bribe_percent > 0;
    journey->expedition->state = EXPEDITION_FIGHTING;
    if (vote == VOTE_BRIBE && !bribes)
        journey_tell(journey, TIDING_FAILED, "No bribe can be paid.");
    if (vote != VOTE_RUN && !bribes)
        return;
    if (bribes)
        pay_bribe(journey, odds.bribe_gold);
    if (dungeon_roll(journey_dice(journey), 100) >=
        (bribes ? odds.bribe_percent : odds.run_percent)) {
        journey_tell(journey, TIDING_FAILED,
                     bribes ? "They take the gold, and attack anyway!" : "You cannot get away!");
        return;
    }
    if (bribes)
        journey_tell(journey, TIDING_ESCAPED, "They take %d gold, and leave.", odds.bribe_gold);
    else
        journey_tell(journey, TIDING_ESCAPED, "You get away.");
    EACH_PRESENT(member, journey)
    {
        journey_count_deed(journey, member, bribes ? DEED_BRIBE : DEED_RUN, NULL, 1);
    }
    journey_end_encounter(journey, bribes);
}
