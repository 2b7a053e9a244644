/* From a finished battle back to the expedition: pay, wear, deeds, and a wipe. */
#include <string.h>

#include "common/expedition/battle.h"
#include "common/expedition/encounter.h"
#include "common/expedition/journey.h"
#include "common/expedition/setting_out.h"
#include "common/lineup/pay.h"
#include "common/rules/battle/numbers.h"
#include "common/rules/workshop/estate.h"
#include "common/rules/workshop/life.h"
#include "common/rules/workshop/sheet.h"

enum {
    LAIR_JP_FACTOR = 4
};

static void tell_gains(const struct journey *journey, int member,
                       const struct payment_report *report)
{
    const struct golem_gain *first = &report->golems[0];
    journey_tell(journey, TIDING_VICTORY,
                 "Victory! %s gains %d XP and %d JP a golem, and picks up %d gold.",
                 journey->expedition->members[member].name, first->xp, first->jp,
                 report->gold > 0 ? report->gold : 0);
    for (const struct golem_gain *gain = first; gain < first + report->golem_count; gain++)
        if (gain->after.level > gain->before.level)
            journey_tell(journey, TIDING_LEVEL_UP, "%s reaches level %d!", gain->name,
                         gain->after.level);
}

static void take_off_wear(const struct journey *journey, int member, const struct battle *battle,
                          int id)
{
    const struct battle_unit *unit = &battle->units[id];
    const struct status *lingering = journey_area(journey)->lingering_status;
    struct wear *wear = journey_find_wear(journey, member, battle->setup->units[id].golem);
    const struct golem *golem = wear != NULL ? journey_golem(journey, member, wear) : NULL;
    if (golem == NULL)
        return;
    /* The fallen get up with 1 HP, or their player could only watch. */
    struct stats own = golem_stats(&journey->content->catalogue, golem);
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

static void use_up_supplies(const struct journey *journey, int member, const struct battle *battle,
                            int player)
{
    const struct content *content = journey->content;
    for (int i = 0; i < battle->setup->stock_count; i++) {
        const struct setup_stock *stock = &battle->setup->stock[i];
        const struct item *item =
            definitions_find_item(content->definitions, stock->item->ability.id);
        const struct consumable *consumable =
            item != NULL ? catalogue_consumable_of(&content->catalogue, item) : NULL;
        struct piece *packed =
            consumable != NULL
                ? haul_find(&journey->expedition->members[member].supplies, consumable->id)
                : NULL;
        if (stock->owner == player && packed != NULL)
            packed->amount = battle->stock[i];
    }
}

static void count_victory(const struct journey *journey, int member)
{
    const struct expedition *expedition = journey->expedition;
    const struct traveller *traveller = &journey->travellers[member];
    struct descent won = {expedition->depth, expedition->is_hardcore, expedition->is_shell,
                          journey->now};
    if (won.depth > traveller->journal->deepest.depth)
        traveller->journal->deepest = won;
    if (traveller->best_here != NULL && won.depth > traveller->best_here->depth)
        *traveller->best_here = won;
    journey_count_deed(journey, member, DEED_WIN, NULL, 1);
    if (expedition->encounter.is_ambush)
        journey_count_deed(journey, member, DEED_AMBUSH, NULL, 1);
    if (expedition->encounter.is_lair)
        journey_count_deed(journey, member, DEED_LAIR, expedition->encounter.id, 1);
    else if (journey_pack_met(journey)->rarity == RARITY_LEGENDARY)
        journey_count_deed(journey, member, DEED_LEGEND, NULL, 1);
    if (expedition->is_shell) {
        /* Where any depth is one command away, only a win shows that it was reached. */
        journey_count_deed(journey, member, DEED_DEPTH, NULL, expedition->depth);
    }
}

static void collect(const struct journey *journey, int member, const struct payment *payment,
                    struct payment_report *report)
{
    struct golemist *golemist = journey->travellers[member].golemist;
    golemist_pay(&journey->content->catalogue, golemist, payment, report);
    /* It was paid with the rings' share and less upkeep, but is not theirs until it is home. */
    if (report->gold > 0) {
        golemist->gold -= report->gold;
        haul_add_gold(&journey->expedition->members[member].haul, report->gold);
    }
    for (int i = 0; i < report->golem_count; i++) {
        struct wear *wear = journey_find_wear(journey, member, report->golems[i].golem_id);
        if (wear != NULL && report->golems[i].after.level > report->golems[i].before.level)
            wear->hp_missing = 0;
    }
    tell_gains(journey, member, report);
}

/* Lent golems stay as they are, but the gold can be spent at landmarks. */
static void collect_gold_only(const struct journey *journey, int member, int gold)
{
    struct delver *delver = &journey->expedition->members[member];
    haul_add_gold(&delver->haul, gold);
    journey_tell(journey, TIDING_VICTORY, "Victory! %s picks up %d gold.", delver->name, gold);
}

static void note_enemies(const struct journey *journey, int member, const struct battle *battle)
{
    for (int id = 0; id < battle->unit_count; id++)
        if (battle->units[id].side == 1)
            logbook_note(journey->travellers[member].journal, FOUND_ENEMY,
                         battle->units[id].sheet->id);
}

bool journey_pay(const struct journey *journey, const struct battle *battle, int player,
                 struct payment_report *report)
{
    int member = expedition_find_member(journey->expedition, battle->setup->players[player].name);
    if (member < 0)
        return false;
    for (int id = 0; id < battle->setup->unit_count; id++)
        if (battle->units[id].owner == player)
            take_off_wear(journey, member, battle, id);
    use_up_supplies(journey, member, battle, player);
    note_enemies(journey, member, battle);
    const struct stage stage = {.jp =
                                    journey_area(journey)->jp *
                                    (journey->expedition->encounter.is_lair ? LAIR_JP_FACTOR : 1)};
    const struct outing outing = {.stage = &stage, .difficulty = DIFFICULTY_NORMAL};
    struct payment payment;
    if (battle->winner != 0 ||
        !pay_for_stage(journey->content, &outing, battle, player, 0, &payment))
        return false;
    if (journey->expedition->is_daily) {
        collect_gold_only(journey, member, (int)payment.gold);
        return false;
    }
    payment.goes_on = true;
    payment.is_timeless = journey->expedition->is_shell;
    collect(journey, member, &payment, report);
    count_victory(journey, member);
    return true;
}

/* What it wears is lost with it, but its core comes home. */
static void kill_golem(const struct journey *journey, int member, int64_t id)
{
    const struct wear *wear = journey_find_wear(journey, member, id);
    struct golem *golem = wear != NULL ? journey_golem(journey, member, wear) : NULL;
    if (golem == NULL)
        return;
    journey_tell(journey, TIDING_DEFEAT, "%s is broken beyond repair.", golem->name);
    memset(golem->rings, 0, sizeof golem->rings);
    memset(golem->gear, 0, sizeof golem->gear);
    foundry_end_life(&journey->content->catalogue, journey->travellers[member].golemist, golem);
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
static void suffer_defeat(const struct journey *journey, int member, const struct battle *battle,
                          int player)
{
    const struct catalogue *catalogue = &journey->content->catalogue;
    const struct delver *delver = &journey->expedition->members[member];
    struct golemist *golemist = journey->travellers[member].golemist;
    struct payment defeat = {.is_defeat = true};
    for (int i = 0; i < delver->golem_count; i++) {
        int golem = delver->golems[i].golem;
        if (journey->expedition->is_hardcore && (battle == NULL || fell_in(battle, player, golem)))
            kill_golem(journey, member, golem);
        else
            defeat.golem_ids[defeat.golem_count++] = golem;
    }
    if (!journey->expedition->is_shell && feature_is_open(catalogue, golemist, FEATURE_AGE))
        life_pass_battle(catalogue, golemist, &defeat, &(struct payment_report){0});
}

void journey_desert(const struct journey *journey, int member)
{
    journey_tell(journey, TIDING_PARTY, "%s deserts the party.",
                 journey->expedition->members[member].name);
    suffer_defeat(journey, member, NULL, 0);
    journey_bury(journey, member, PARTING_WIPED);
}

static void wipe(const struct journey *journey, const struct battle *battle)
{
    struct expedition *expedition = journey->expedition;
    journey_tell(journey, TIDING_DEFEAT, "The party is wiped out at depth %d, and is carried home.",
                 expedition->depth);
    for (int player = 0; player < battle->setup->player_count; player++) {
        int member = expedition_find_member(expedition, battle->setup->players[player].name);
        if (member >= 0) {
            suffer_defeat(journey, member, battle, player);
            journey_bury(journey, member, PARTING_WIPED);
        }
    }
    /* Those who were away chose none of this, and lose nothing by it. */
    for (int member = 0; member < expedition->member_count; member++)
        if (expedition->members[member].parting == PARTING_NONE)
            journey_go_home(journey, member);
}

static void win_run(const struct journey *journey, const struct battle *battle)
{
    struct expedition *expedition = journey->expedition;
    int next = lesser(expedition->ascension + 1, journey->content->dungeon.ascension_count);
    expedition->tally.is_won = true;
    journey_tell(journey, TIDING_WON, "The run is won!%s",
                 expedition->is_daily ? "" : " Go home, or take your relics deeper.");
    for (int player = 0; player < battle->setup->player_count && !expedition->is_daily; player++) {
        int member = expedition_find_member(expedition, battle->setup->players[player].name);
        if (member >= 0 && journey->travellers[member].journal->ascension < next) {
            journey->travellers[member].journal->ascension = next;
            journey_tell(journey, TIDING_WON, "Ascension %d is open to %s.", next,
                         expedition->members[member].name);
        }
    }
}

/* Those who were away get their relics too, so that they are no burden when they are back. */
static void take_spoils(const struct journey *journey, const struct battle *battle)
{
    struct expedition *expedition = journey->expedition;
    const struct encounter *encounter = &expedition->encounter;
    bool is_elite = encounter->elite[0] != '\0';
    bool leaves_relics = encounter->is_visible || !expedition->has_met_wanderers;
    expedition->has_met_wanderers |= !encounter->is_visible;
    struct run_tally *tally = &expedition->tally;
    tally->fights = lesser(tally->fights + 1, RUN_MAX_TALLY);
    tally->elites = lesser(tally->elites + is_elite, RUN_MAX_TALLY);
    tally->rounds = lesser(tally->rounds + battle->round, RUN_MAX_TALLY);
    const struct lair *lair =
        encounter->is_lair ? dungeon_find_lair(&journey->content->dungeon, encounter->id) : NULL;
    if (lair != NULL && lair->guards_stairs)
        win_run(journey, battle);
    for (int member = 0; member < expedition->member_count; member++) {
        journey_restore(journey, member, 0, journey_area(journey)->mp_percent);
        if (leaves_relics)
            journey_offer_relics(journey, member, is_elite || encounter->is_lair);
    }
}

void journey_conclude(const struct journey *journey, const struct battle *battle)
{
    /* To fail an objective costs the fight's spoils. Only a party that is beaten is wiped out. */
    bool is_beaten = battle->winner == 1 && battle->ending != ENDING_FLED &&
                     (battle->ending != ENDING_OBJECTIVE || battle_fighter_count(battle, 0) == 0);
    if (is_beaten) {
        wipe(journey, battle);
        return;
    }
    if (battle->winner == 0)
        journey->expedition->chest_depth = journey->expedition->depth;
    else
        journey_tell(journey, TIDING_ESCAPED, "The party gets away from the fight, with nothing.");
    if (battle->winner == 0 && !journey->expedition->is_shell)
        take_spoils(journey, battle);
    journey_end_encounter(journey, battle->winner == 0);
    if (journey->expedition->is_daily && journey->expedition->tally.is_won)
        journey_go_home(journey, 0);
}
