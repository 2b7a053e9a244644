/* Walks a party through the dungeon by the functions that the server uses. */
#include "server/simulator/expedition/descent.h"

#include "common/expedition/fight.h"
#include "common/expedition/party.h"
#include "common/expedition/walk.h"
#include "common/rules/workshop/sheet.h"
#include "common/rules/workshop/shop.h"

/* What the shop would ask for it all. */
static int64_t worth_carried(const struct trek *trek)
{
    const struct catalogue *catalogue = &trek->content->catalogue;
    const struct haul *haul = &trek->expedition->members[0].haul;
    int64_t worth = haul->gold;
    for (const struct piece *piece = haul->pieces; piece < haul->pieces + haul->piece_count;
         piece++) {
        enum gear_slot slot = gear_find_slot(piece->id);
        struct ware ware;
        if (slot != GEAR_SLOT_COUNT) {
            worth += catalogue->gear[slot].base_price +
                     catalogue->gear[slot].price_per_level * piece->amount;
        } else if (shop_find_ware(catalogue, trek->travellers[0].golemist, piece->id, &ware)) {
            worth += ware.price * piece->amount;
        }
    }
    return worth;
}

/* Uses whatever supplies would help a golem that is down to half. */
static void patch_up(const struct trek *trek)
{
    const struct catalogue *catalogue = &trek->content->catalogue;
    const struct golemist *golemist = trek->travellers[0].golemist;
    const struct delver *member = &trek->expedition->members[0];
    for (int i = 0; i < member->golem_count * catalogue->consumable_count; i++) {
        const struct wear *wear = &member->golems[i / catalogue->consumable_count];
        const struct consumable *consumable =
            &catalogue->consumables[i % catalogue->consumable_count];
        const struct ability *item = &golemist_battle_item(golemist, consumable, 0)->ability;
        struct stats full = golem_stats(catalogue, golemist_find_golem(golemist, wear->golem));
        bool is_needed =
            (ability_find_effect(item, EFFECT_HP) != NULL && wear->hp_missing * 2 > full.hp) ||
            (ability_find_effect(item, EFFECT_MP) != NULL && wear->mp_missing * 2 > full.mp);
        if (is_needed && trek_use(trek, 0, consumable->id, wear->golem) == EXPEDITION_ACCEPTED)
            i--; /* it may need another */
    }
}

static bool decide(const struct trek *trek, enum vote vote)
{
    return trek_vote(trek, 0, vote) == EXPEDITION_ACCEPTED && trek_settle(trek, false);
}

/* True if the party reaches the stairs, and is asked whether to take them. */
static bool clear_floor(const struct trek *trek, struct floor_tally *tally)
{
    const struct expedition *expedition = trek->expedition;
    while (expedition->members[0].parting == PARTING_NONE) {
        patch_up(trek);
        if (trek_walk(trek, GOAL_EXPLORE, (struct spot){0}) != EXPEDITION_ACCEPTED &&
            trek_walk(trek, GOAL_STAIRS, (struct spot){0}) != EXPEDITION_ACCEPTED)
            return false;
        if (expedition->state == EXPEDITION_DECIDING && expedition->question == QUESTION_STAIRS)
            return true;
        if (decide(trek, VOTE_AUTO)) {
            tally->fights++;
            trek_fight_by_itself(trek);
        }
    }
    return false;
}

void descent_play(const struct content *content, const struct golemist *golemist, int depth,
                  int last_depth, uint64_t seed, struct floor_tally tallies[DUNGEON_MAX_DEPTH + 1])
{
    struct expedition expedition = {.state = EXPEDITION_GATHERING, .depth = depth, .seed = seed};
    struct delve_journal journal = {0};
    struct golemist *copy = golemist_copy(golemist);
    const struct trek trek = {.content = content,
                              .expedition = &expedition,
                              .travellers = {{copy, &journal, true, NULL}}};
    expedition_add_member(&expedition, 0, "simulated");
    bool goes_on = trek_set_out(&trek) == EXPEDITION_ACCEPTED;
    while (goes_on) {
        struct floor_tally *tally = &tallies[expedition.depth];
        int64_t before = worth_carried(&trek);
        bool is_cleared = clear_floor(&trek, tally);
        int64_t after = is_cleared ? worth_carried(&trek) : 0;
        tally->entered++;
        tally->cleared += is_cleared;
        tally->worth_gained += after - before;
        tally->worth_after += after;
        goes_on = is_cleared && expedition.depth < last_depth && decide(&trek, VOTE_DESCEND);
    }
    golemist_free(copy);
}
