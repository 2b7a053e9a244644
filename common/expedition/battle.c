/* Fields an encounter as a stage of one fight, so that it gets the campaign's level sync and enemy
 * scaling, and then lays the expedition's relics, wear, supplies and elites over it. */
#include "common/expedition/battle.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/ai/ai.h"
#include "common/base/memory.h"
#include "common/expedition/encounter.h"
#include "common/expedition/journey.h"
#include "common/expedition/setting_out.h"
#include "common/lineup/pay.h"
#include "common/rules/battle/battle.h"
#include "common/rules/battle/numbers.h"
#include "common/rules/battle/queue.h"
#include "common/rules/workshop/sheet.h"

enum {
    AMBUSH_TURNS = 1
};

/* A member whose golems have all been scrapped, or sleep, goes home. */
static void seat_members(const struct journey *journey, struct roster *roster)
{
    EACH_PRESENT(member, journey)
    {
        const struct delver *delver = &journey->expedition->members[member];
        struct seat seat = {.name = delver->name, .golemist = journey->travellers[member].golemist};
        for (int i = 0; i < delver->golem_count; i++)
            if (journey_golem(journey, member, &delver->golems[i]) != NULL)
                seat.golem_ids[seat.golem_count++] = delver->golems[i].golem;
        if (seat.golem_count > 0)
            roster->seats[roster->seat_count++] = seat;
        else
            journey_go_home(journey, member);
    }
}

static int member_of(const struct journey *journey, const struct battle_setup *setup, int player)
{
    return player == BATTLE_AI
               ? -1
               : expedition_find_member(journey->expedition, setup->players[player].name);
}

/* A golem that is synced has other maximums in a battle than its own, so wear goes by its share. */
static void put_on_wear(const struct journey *journey, int member, struct setup_unit *unit)
{
    const struct wear *wear = journey_find_wear(journey, member, unit->golem);
    const struct golem *golem = wear != NULL ? journey_golem(journey, member, wear) : NULL;
    if (golem == NULL)
        return;
    struct stats own = golem_stats(&journey->content->catalogue, golem);
    struct stats full = unit->sheet.stats;
    unit->hp_missing = wear_rescale(wear->hp_missing, own.hp, full.hp, full.hp - 1);
    unit->mp_missing = wear_rescale(wear->mp_missing, own.mp, full.mp, full.mp);
    /* Poison does not follow a golem that it would fell before it could act. */
    const struct status *status =
        definitions_find_status(journey->content->definitions, wear->status);
    const struct battle_unit bearer = {.sheet = &unit->sheet, .stats = full};
    if (status != NULL && wear->status_turns > 0 &&
        toll_amount(status->damage, &bearer) < full.hp - unit->hp_missing)
        unit->statuses[unit->status_count++] = (struct carried_status){status, wear->status_turns};
}

static void give_knack(struct setup_unit *unit, struct sheet_room *room, const struct knack *knack)
{
    if (knack != NULL)
        sheet_add_knack(&unit->sheet, room->knacks, knack);
}

static void give_foe_knacks(const struct journey *journey, struct setup_unit *unit,
                            struct sheet_room *room)
{
    const struct dungeon *dungeon = &journey->content->dungeon;
    const struct expedition *expedition = journey->expedition;
    bool leads = unit->part == PART_LEADER;
    const struct elite *elite =
        leads ? dungeon_find_elite(dungeon, expedition->encounter.elite) : NULL;
    if (leads)
        give_knack(unit, room, encounter_leaders_knack(dungeon, &expedition->encounter));
    /* Its name tells it from the rest of its kind. */
    if (elite != NULL &&
        snprintf(room->name, sizeof room->name, "%s %s", elite->knack->ability.name,
                 unit->sheet.name) < (int)sizeof room->name)
        unit->sheet.name = room->name;
    FOR_EACH (ascension, level, dungeon->ascensions,
              lesser(expedition->ascension, dungeon->ascension_count)) {
        give_knack(unit, room, level->foe_knack);
        give_knack(unit, room, elite != NULL ? level->elite_knack : NULL);
        give_knack(unit, room, unit->sheet.traits.boss ? level->boss_knack : NULL);
    }
}

static void fit_enemy(const struct journey *journey, struct setup_unit *unit,
                      struct sheet_room *room)
{
    const struct area *area = journey_area(journey);
    give_foe_knacks(journey, unit, room);
    if (!journey->expedition->encounter.is_lair) {
        unit->sheet.xp = (int)((int64_t)unit->sheet.xp * area->xp_percent / 100);
        unit->sheet.gold = (int)((int64_t)unit->sheet.gold * area->gold_percent / 100);
    }
    if (journey->expedition->encounter.is_ambush && area->ambush_status != NULL &&
        !unit->sheet.traits.boss) {
        unit->statuses[unit->status_count++] =
            (struct carried_status){area->ambush_status, AMBUSH_TURNS};
    }
}

static struct battle_setup *adapt(const struct journey *journey, const struct battle_setup *fielded)
{
    struct setup_unit units[BATTLE_MAX_SETUP_UNITS];
    struct sheet_room rooms[BATTLE_MAX_SETUP_UNITS];
    struct setup_stock stock[BATTLE_MAX_STOCK];
    struct battle_setup setup = *fielded;
    setup.units = units;
    setup.stock = stock;
    setup.stage = NULL;
    setup.area = journey_area(journey)->id;
    /* A pack's name is made to end a sentence, and a title begins one. */
    char *title = memory_copy_text(fielded->title);
    title[0] = (char)(title[0] >= 'a' && title[0] <= 'z' ? title[0] - 'a' + 'A' : title[0]);
    setup.title = title;
    for (int i = 0; i < setup.unit_count; i++) {
        units[i] = fielded->units[i];
        int member = member_of(journey, fielded, units[i].owner);
        if (member >= 0) {
            pouch_equip(&journey->expedition->members[member].pouch, &journey->content->dungeon,
                        &units[i].sheet, &rooms[i]);
            put_on_wear(journey, member, &units[i]);
        } else if (units[i].side == 1 && !units[i].sheet.traits.thing) {
            fit_enemy(journey, &units[i], &rooms[i]);
        }
    }
    for (int i = 0; i < setup.stock_count; i++) {
        stock[i] = fielded->stock[i];
        const struct consumable *consumable =
            catalogue_consumable_of(&journey->content->catalogue, stock[i].item);
        stock[i].count = (uint8_t)journey_supply(
            journey, member_of(journey, fielded, stock[i].owner), consumable->id);
    }
    struct battle_setup *adapted = battle_setup_clone(&setup);
    free(title);
    return adapted;
}

struct battle_setup *journey_make_battle(const struct journey *journey)
{
    struct named_map map;
    struct stage stage = {.id = "",
                          .name = "",
                          .level = area_level_at(journey_area(journey), journey->expedition->depth),
                          .fight_count = 1};
    journey_plan_fight(journey, &map, &stage.fights[0]);
    struct campaign_order order = {.outing = {.stage = &stage, .difficulty = DIFFICULTY_NORMAL},
                                   .caps_levels = journey->expedition->ascension > 0};
    seat_members(journey, &order.roster);
    for (int member = 0; member < journey->expedition->member_count; member++)
        journey->expedition->members[member].visit = (struct landmark_visit){0};
    struct problem problem = {"Nobody is left to fight."};
    struct battle_setup *fielded =
        order.roster.seat_count > 0 ? lineup_campaign(journey->content, &order, &problem) : NULL;
    struct battle_setup *setup = fielded != NULL ? adapt(journey, fielded) : NULL;
    free(fielded);
    if (setup == NULL) {
        journey_tell(journey, TIDING_ESCAPED, "There is no fight. %s", problem.text);
        journey_end_encounter(journey, false);
    }
    return setup;
}

void battle_play_out(struct battle *battle, const struct battle_setup *setup,
                     enum battle_policy policy, struct dice dice)
{
    uint64_t policy_seed = 0;
    battle_start(battle, setup, dice, NULL);
    enum battle_refusal refusal = BATTLE_ACCEPTED;
    while (refusal == BATTLE_ACCEPTED && !battle_is_over(battle)) {
        uint8_t id = battle_next_open(battle);
        const struct battle_unit *unit = &battle->units[id];
        struct ai_style style = {
            .policy = unit->owner != BATTLE_AI ? policy : (enum battle_policy)unit->policy};
        struct battle_command order = ai_choose(battle, id, style, &policy_seed);
        refusal = battle_play(battle, &order, dice, NULL);
    }
}

void journey_fight_by_itself(const struct journey *journey, enum battle_policy policy)
{
    struct battle_setup *setup = journey_make_battle(journey);
    if (setup == NULL)
        return;
    struct battle battle;
    battle_play_out(&battle, setup, policy, journey_dice(journey));
    for (int player = 0; player < setup->player_count; player++) {
        struct payment_report report;
        pay_use_items(journey->content, &battle, player,
                      journey->travellers[member_of(journey, setup, player)].golemist);
        journey_pay(journey, &battle, player, &report);
    }
    journey_conclude(journey, &battle);
    free(setup);
}
