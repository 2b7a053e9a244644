/* Walks a party through the dungeon by the functions that the server uses. */
#include "server/simulator/expedition/descent.h"

#include "common/expedition/battle.h"
#include "common/expedition/setting_out.h"
#include "common/expedition/walk.h"
#include "common/rules/workshop/sheet.h"
#include "common/rules/workshop/shop.h"

/* What the shop would ask for it all. */
static int64_t worth_carried(const struct journey *journey)
{
    const struct catalogue *catalogue = &journey->content->catalogue;
    const struct haul *haul = &journey->expedition->members[0].haul;
    int64_t worth = haul->gold;
    for (const struct piece *piece = haul->pieces; piece < haul->pieces + haul->piece_count;
         piece++) {
        enum gear_slot slot = gear_find_slot(piece->id);
        struct ware ware;
        if (slot != GEAR_SLOT_COUNT) {
            worth += catalogue->gear[slot].base_price +
                     catalogue->gear[slot].price_per_level * piece->amount;
        } else if (shop_find_ware(catalogue, journey->travellers[0].golemist, piece->id, &ware)) {
            worth += ware.price * piece->amount;
        }
    }
    return worth;
}

/* Uses whatever supplies would help a golem that is down to half. */
static void patch_up(const struct journey *journey)
{
    const struct catalogue *catalogue = &journey->content->catalogue;
    const struct golemist *golemist = journey->travellers[0].golemist;
    const struct delver *member = &journey->expedition->members[0];
    for (int i = 0; i < member->golem_count * catalogue->consumable_count; i++) {
        const struct wear *wear = &member->golems[i / catalogue->consumable_count];
        const struct consumable *consumable =
            &catalogue->consumables[i % catalogue->consumable_count];
        const struct ability *item = &golemist_battle_item(golemist, consumable, 0)->ability;
        struct stats full = golem_stats(catalogue, golemist_find_golem(golemist, wear->golem));
        bool is_needed =
            (ability_find_effect(item, EFFECT_HP) != NULL && wear->hp_missing * 2 > full.hp) ||
            (ability_find_effect(item, EFFECT_MP) != NULL && wear->mp_missing * 2 > full.mp);
        if (is_needed &&
            journey_use(journey, 0, consumable->id, wear->golem) == EXPEDITION_ACCEPTED)
            i--; /* it may need another */
    }
}

static bool decide(const struct journey *journey, enum vote vote)
{
    return journey_vote(journey, 0, vote) == EXPEDITION_ACCEPTED && journey_settle(journey, false);
}

/* True if the party reaches the stairs, and is asked whether to take them. */
static bool clear_floor(const struct journey *journey, struct floor_tally *tally)
{
    const struct expedition *expedition = journey->expedition;
    while (expedition->members[0].parting == PARTING_NONE) {
        patch_up(journey);
        if (journey_walk(journey, GOAL_EXPLORE, (struct spot){0}) != EXPEDITION_ACCEPTED &&
            journey_walk(journey, GOAL_STAIRS, (struct spot){0}) != EXPEDITION_ACCEPTED)
            return false;
        if (expedition->state == EXPEDITION_DECIDING && expedition->question == QUESTION_STAIRS)
            return true;
        if (decide(journey, VOTE_AUTO)) {
            tally->fights++;
            journey_fight_by_itself(journey);
        }
    }
    return false;
}

void descent_play(const struct content *content, const struct golemist *golemist, int depth,
                  int last_depth, uint64_t seed, struct floor_tally tallies[DUNGEON_MAX_DEPTH + 1])
{
    struct expedition expedition = {.state = EXPEDITION_GATHERING, .depth = depth, .seed = seed};
    struct logbook journal = {0};
    struct golemist *copy = golemist_copy(golemist);
    const struct journey journey = {.content = content,
                                    .expedition = &expedition,
                                    .travellers = {{copy, &journal, true, NULL}}};
    expedition_add_member(&expedition, 0, "simulated");
    bool goes_on = journey_set_out(&journey) == EXPEDITION_ACCEPTED;
    while (goes_on) {
        struct floor_tally *tally = &tallies[expedition.depth];
        int64_t before = worth_carried(&journey);
        bool is_cleared = clear_floor(&journey, tally);
        int64_t after = is_cleared ? worth_carried(&journey) : 0;
        tally->entered++;
        tally->cleared += is_cleared;
        tally->worth_gained += after - before;
        tally->worth_after += after;
        goes_on = is_cleared && expedition.depth < last_depth && decide(&journey, VOTE_DESCEND);
    }
    golemist_free(copy);
}
