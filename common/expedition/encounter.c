/* Meeting a pack, and the ways round fighting it. */
#include "common/expedition/encounter.h"

#include "common/expedition/trek.h"
#include "common/fielding/scaling.h"
#include "common/rules/battle/damage.h"
#include "common/rules/workshop/sheet.h"

enum {
    BRIBE_PERCENT_OF_WORTH = 60
};

const struct pack *trek_find_pack(const struct trek *trek, const char *id, bool is_lair)
{
    if (!is_lair)
        return area_find_pack(trek_area(trek), id);
    const struct lair *lair = dungeon_find_lair(&trek->content->dungeon, id);
    return lair != NULL ? &lair->pack : NULL;
}

const struct pack *trek_pack_met(const struct trek *trek)
{
    const struct encounter *encounter = &trek->expedition->encounter;
    const struct pack *pack = trek_find_pack(trek, encounter->id, encounter->is_lair);
    return pack != NULL ? pack : &trek_area(trek)->packs[0];
}

const char *trek_name_thing(const struct trek *trek, const struct thing *thing)
{
    static const char *const names[THING_KIND_COUNT] = {"the stairs",  "the way home",  "a chest",
                                                        "a tombstone", "something odd", "something",
                                                        "something"};
    const struct pack *pack =
        thing_is_hostile(thing) ? trek_find_pack(trek, thing->id, thing->kind == THING_LAIR) : NULL;
    return pack != NULL ? pack->name : names[thing->kind];
}

void trek_list_enemies(const struct trek *trek, struct fight *fight)
{
    const struct area *area = trek_area(trek);
    const struct pack *pack = trek_pack_met(trek);
    int size = pack_size_at(area, pack, trek->expedition->depth);
    int level = area_level_at(area, trek->expedition->depth) + pack->extra_levels;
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

static int party_speed(const struct trek *trek)
{
    int total = 0;
    int count = 0;
    EACH_PRESENT(member, trek)
    {
        const struct delver *delver = &trek->expedition->members[member];
        for (int i = 0; i < delver->golem_count; i++) {
            const struct golem *golem = trek_golem(trek, member, &delver->golems[i]);
            total += golem != NULL ? golem_stats(&trek->content->catalogue, golem).speed : 0;
            count += golem != NULL;
        }
    }
    return count > 0 ? total / count : 0;
}

struct odds trek_odds(const struct trek *trek)
{
    static const int bribe_percents[RARITY_COUNT] = {[RARITY_COMMON] = 80, [RARITY_RARE] = 55};
    const struct encounter *encounter = &trek->expedition->encounter;
    struct fight fight = {0};
    trek_list_enemies(trek, &fight);
    int fastest = 0;
    int64_t worth = 0;
    for (int i = 0; i < fight.enemy_count && fight.enemies[i].min_golems == 1; i++) {
        struct unit_sheet sheet =
            enemy_at_level(&trek->content->tuning, fight.enemies[i].kind, fight.enemies[i].level);
        fastest = sheet.stats.speed > fastest ? sheet.stats.speed : fastest;
        worth += sheet.gold;
    }
    worth = worth * trek_area(trek)->gold_percent / 100 * BRIBE_PERCENT_OF_WORTH / 100;
    struct odds odds = {
        /* From what has not seen it, or does not give chase, the party only has to step back. */
        .run_percent = encounter->is_ambush || encounter->is_lair
                           ? 100
                           : flee_chance_by_speed(party_speed(trek), fastest),
        .bribe_percent = bribe_percents[trek_pack_met(trek)->rarity],
        .bribe_gold = worth < GOLEMIST_MAX_GOLD ? (int)worth + 1 : GOLEMIST_MAX_GOLD,
    };
    EACH_PRESENT(member, trek)
    {
        if (trek->expedition->members[member].haul.gold + trek->travellers[member].golemist->gold <
            odds.bribe_gold)
            odds.bribe_percent = 0;
    }
    return odds;
}

void trek_meet(const struct trek *trek, const struct pack *pack, const struct thing *thing,
               bool is_ambush)
{
    static const char *const fanfares[RARITY_COUNT] = {"", "Rare! ", "Legendary! ", ""};
    struct encounter *encounter = &trek->expedition->encounter;
    *encounter = (struct encounter){.is_lair = pack->rarity == RARITY_LAIR,
                                    .is_ambush = is_ambush,
                                    .is_visible = thing != NULL,
                                    .at = thing != NULL ? thing->at : (struct spot){0}};
    text_copy(encounter->id, sizeof encounter->id, pack->id);
    trek->expedition->steps = 0;
    trek_ask(trek, QUESTION_ENCOUNTER);
    const struct lair *lair =
        encounter->is_lair ? dungeon_find_lair(&trek->content->dungeon, pack->id) : NULL;
    if (lair != NULL) {
        trek_tell(trek, "encounter", "%s! %s", pack->name, lair->description);
    } else {
        trek_tell(trek, "encounter", "%s%s %s!", fanfares[pack->rarity],
                  is_ambush ? "You creep up on" : "You run into", pack->name);
    }
}

void trek_end_encounter(const struct trek *trek, bool is_gone)
{
    struct expedition *expedition = trek->expedition;
    struct thing *thing = expedition->encounter.is_visible
                              ? floor_thing_at(&expedition->floor, expedition->encounter.at)
                              : NULL;
    if (thing != NULL && is_gone && thing_is_hostile(thing))
        floor_remove_thing(&expedition->floor, thing);
    else if (thing != NULL)
        thing->is_awake = false; /* it has lost the trail */
    expedition->state = EXPEDITION_EXPLORING;
    expedition->battle = 0;
}

/* From what they carry, and then from their purse. */
static void pay_bribe(const struct trek *trek, int gold)
{
    EACH_PRESENT(member, trek)
    {
        struct haul *haul = &trek->expedition->members[member].haul;
        int carried = haul->gold < gold ? haul->gold : gold;
        haul->gold -= carried;
        trek->travellers[member].golemist->gold -= gold - carried;
    }
}

void trek_answer_encounter(const struct trek *trek, enum vote vote)
{
    struct odds odds = trek_odds(trek);
    bool bribes = vote == VOTE_BRIBE && odds.bribe_percent > 0;
    trek->expedition->state = EXPEDITION_FIGHTING;
    if (vote == VOTE_BRIBE && !bribes)
        trek_tell(trek, "failed", "No bribe can be paid.");
    if (vote != VOTE_RUN && !bribes)
        return;
    if (bribes)
        pay_bribe(trek, odds.bribe_gold);
    if (dungeon_roll(trek_dice(trek), 100) >= (bribes ? odds.bribe_percent : odds.run_percent)) {
        trek_tell(trek, "failed",
                  bribes ? "They take the gold, and attack anyway!" : "You cannot get away!");
        return;
    }
    if (bribes)
        trek_tell(trek, "escaped", "They take %d gold, and leave.", odds.bribe_gold);
    else
        trek_tell(trek, "escaped", "You get away.");
    EACH_PRESENT(member, trek)
    {
        trek_count_deed(trek, member, bribes ? DEED_BRIBE : DEED_RUN, NULL, 1);
    }
    trek_end_encounter(trek, bribes);
}
