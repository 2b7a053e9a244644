/* From a finished battle back to the expedition: pay, wear, deeds, and a wipe. */
#include <string.h>

#include "common/expedition/encounter.h"
#include "common/expedition/fight.h"
#include "common/expedition/party.h"
#include "common/expedition/trek.h"
#include "common/fielding/pay.h"
#include "common/rules/workshop/estate.h"
#include "common/rules/workshop/life.h"
#include "common/rules/workshop/sheet.h"

enum {
    LAIR_JP_FACTOR = 4
};

static void tell_gains(const struct trek *trek, int member, const struct payment_report *report)
{
    const struct golem_gain *first = &report->golems[0];
    trek_tell(trek, "victory", "Victory! %s gains %d XP and %d JP a golem, and picks up %d gold.",
              trek->expedition->members[member].name, first->xp, first->jp,
              report->gold > 0 ? report->gold : 0);
    for (const struct golem_gain *gain = first; gain < first + report->golem_count; gain++)
        if (gain->after.level > gain->before.level)
            trek_tell(trek, "level_up", "%s reaches level %d!", gain->name, gain->after.level);
}

static void take_off_wear(const struct trek *trek, int member, const struct battle *battle, int id)
{
    const struct battle_unit *unit = &battle->units[id];
    const struct status *lingering = trek_area(trek)->lingering_status;
    struct wear *wear = trek_find_wear(trek, member, battle->setup->units[id].golem);
    const struct golem *golem = wear != NULL ? trek_golem(trek, member, wear) : NULL;
    if (golem == NULL)
        return;
    /* The fallen get up with 1 HP, or their player could only watch. */
    struct stats own = golem_stats(&trek->content->catalogue, golem);
    *wear = (struct wear){
        .golem = golem->id,
        .hp_missing = wear_rescale(unit->stats.hp - unit->hp, unit->stats.hp, own.hp, own.hp - 1),
        .mp_missing = wear_rescale(unit->stats.mp - unit->mp, unit->stats.mp, own.mp, own.mp),
    };
    /* By id: the battle may have begun under other content. */
    for (int i = 0; lingering != NULL && i < unit->status_count; i++) {
        if (strcmp(unit->statuses[i]->id, lingering->id) == 0) {
            text_copy(wear->status, sizeof wear->status, lingering->id);
            wear->status_turns = unit->status_turns[i];
        }
    }
}

static void use_up_supplies(const struct trek *trek, int member, const struct battle *battle,
                            int player)
{
    const struct content *content = trek->content;
    for (int i = 0; i < battle->setup->stock_count; i++) {
        const struct setup_stock *stock = &battle->setup->stock[i];
        const struct item *item =
            definitions_find_item(content->definitions, stock->item->ability.id);
        const struct consumable *consumable =
            item != NULL ? catalogue_consumable_of(&content->catalogue, item) : NULL;
        struct piece *packed =
            consumable != NULL
                ? haul_find(&trek->expedition->members[member].supplies, consumable->id)
                : NULL;
        if (stock->owner == player && packed != NULL)
            packed->amount = battle->stock[i];
    }
}

static void count_victory(const struct trek *trek, int member)
{
    const struct expedition *expedition = trek->expedition;
    const struct traveller *traveller = &trek->travellers[member];
    struct descent won = {expedition->depth, expedition->is_hardcore, expedition->is_shell,
                          trek->now};
    if (won.depth > traveller->journal->deepest.depth)
        traveller->journal->deepest = won;
    if (traveller->best_here != NULL && won.depth > traveller->best_here->depth)
        *traveller->best_here = won;
    trek_count_deed(trek, member, DEED_WIN, NULL, 1);
    if (expedition->encounter.is_ambush)
        trek_count_deed(trek, member, DEED_AMBUSH, NULL, 1);
    if (expedition->encounter.is_lair)
        trek_count_deed(trek, member, DEED_LAIR, expedition->encounter.id, 1);
    else if (trek_pack_met(trek)->rarity == RARITY_LEGENDARY)
        trek_count_deed(trek, member, DEED_LEGEND, NULL, 1);
    if (expedition->is_shell) {
        /* Where any depth is one command away, only a win shows that it was reached. */
        trek_count_deed(trek, member, DEED_DEPTH, NULL, expedition->depth);
    }
}

static void collect(const struct trek *trek, int member, const struct payment *payment,
                    struct payment_report *report)
{
    struct golemist *golemist = trek->travellers[member].golemist;
    golemist_pay(&trek->content->catalogue, golemist, payment, report);
    /* It was paid with the rings' share and less upkeep, but is not theirs until it is home. */
    if (report->gold > 0) {
        golemist->gold -= report->gold;
        haul_add_gold(&trek->expedition->members[member].haul, report->gold);
    }
    for (int i = 0; i < report->golem_count; i++) {
        struct wear *wear = trek_find_wear(trek, member, report->golems[i].golem_id);
        if (wear != NULL && report->golems[i].after.level > report->golems[i].before.level)
            wear->hp_missing = 0;
    }
    tell_gains(trek, member, report);
}

bool trek_pay(const struct trek *trek, const struct battle *battle, int player,
              struct payment_report *report)
{
    int member = expedition_find_member(trek->expedition, battle->setup->players[player].name);
    if (member < 0)
        return false;
    for (int id = 0; id < battle->setup->unit_count; id++)
        if (battle->units[id].owner == player)
            take_off_wear(trek, member, battle, id);
    use_up_supplies(trek, member, battle, player);
    const struct stage stage = {.jp = trek_area(trek)->jp *
                                      (trek->expedition->encounter.is_lair ? LAIR_JP_FACTOR : 1)};
    const struct outing outing = {.stage = &stage, .difficulty = DIFFICULTY_NORMAL};
    struct payment payment;
    if (battle->winner != 0 ||
        !fielding_payment(trek->content, &outing, battle, player, 0, &payment))
        return false;
    payment.goes_on = true;
    payment.is_timeless = trek->expedition->is_shell;
    collect(trek, member, &payment, report);
    count_victory(trek, member);
    return true;
}

/* What it wears is lost with it, but its core comes home. */
static void kill_golem(const struct trek *trek, int member, int64_t id)
{
    const struct wear *wear = trek_find_wear(trek, member, id);
    struct golem *golem = wear != NULL ? trek_golem(trek, member, wear) : NULL;
    if (golem == NULL)
        return;
    trek_tell(trek, "defeat", "%s is broken beyond repair.", golem->name);
    memset(golem->rings, 0, sizeof golem->rings);
    memset(golem->gear, 0, sizeof golem->gear);
    foundry_end_life(&trek->content->catalogue, trek->travellers[member].golemist, golem);
}

/* Whether the golem was in the battle and did not flee from it. */
static bool fell_in(const struct battle *battle, int player, int golem)
{
    for (int id = 0; id < battle->setup->unit_count; id++)
        if (battle->setup->units[id].owner == player && battle->setup->units[id].golem == golem)
            return battle->units[id].condition != UNIT_FLED;
    return false;
}

/* What a wipe does to one member. Without a `battle`, all of their golems fall. */
static void suffer_defeat(const struct trek *trek, int member, const struct battle *battle,
                          int player)
{
    const struct catalogue *catalogue = &trek->content->catalogue;
    const struct delver *delver = &trek->expedition->members[member];
    struct golemist *golemist = trek->travellers[member].golemist;
    struct payment defeat = {.is_defeat = true};
    for (int i = 0; i < delver->golem_count; i++) {
        int golem = delver->golems[i].golem;
        if (trek->expedition->is_hardcore && (battle == NULL || fell_in(battle, player, golem)))
            kill_golem(trek, member, golem);
        else
            defeat.golem_ids[defeat.golem_count++] = golem;
    }
    if (!trek->expedition->is_shell && feature_is_open(catalogue, golemist, FEATURE_AGE))
        life_pass_battle(catalogue, golemist, &defeat, &(struct payment_report){0});
}

void trek_desert(const struct trek *trek, int member)
{
    trek_tell(trek, "party", "%s deserts the party.", trek->expedition->members[member].name);
    suffer_defeat(trek, member, NULL, 0);
    trek_bury(trek, member, PARTING_WIPED);
}

static void wipe(const struct trek *trek, const struct battle *battle)
{
    struct expedition *expedition = trek->expedition;
    trek_tell(trek, "defeat", "The party is wiped out at depth %d, and is carried home.",
              expedition->depth);
    for (int player = 0; player < battle->setup->player_count; player++) {
        int member = expedition_find_member(expedition, battle->setup->players[player].name);
        if (member >= 0) {
            suffer_defeat(trek, member, battle, player);
            trek_bury(trek, member, PARTING_WIPED);
        }
    }
    /* Those who were away chose none of this, and lose nothing by it. */
    for (int member = 0; member < expedition->member_count; member++)
        if (expedition->members[member].parting == PARTING_NONE)
            trek_go_home(trek, member);
}

void trek_conclude(const struct trek *trek, const struct battle *battle)
{
    if (battle->winner == 1 && battle->ending != ENDING_FLED) {
        wipe(trek, battle);
        return;
    }
    if (battle->winner == 0)
        trek->expedition->chest_depth = trek->expedition->depth;
    else
        trek_tell(trek, "escaped", "The party gets away from the fight.");
    trek_end_encounter(trek, battle->winner == 0);
}
