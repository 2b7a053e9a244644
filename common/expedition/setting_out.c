/* Members setting out, using their supplies, and parting from the expedition. */
#include "common/expedition/setting_out.h"

#include <string.h>

#include "common/base/spoken.h"
#include "common/expedition/journey.h"
#include "common/lineup/roster.h"
#include "common/rules/workshop/life.h"
#include "common/rules/workshop/payment.h"
#include "common/rules/workshop/sheet.h"
#include "common/rules/workshop/shop.h"

bool journey_may_start_at(const struct dungeon *dungeon, const struct traveller *traveller,
                          int depth)
{
    const struct area *area = dungeon_area_at(dungeon, depth);
    return depth == 1 ||
           (depth == area->first_depth &&
            logbook_opens_area(traveller->journal, area, golemist_level(traveller->golemist)));
}

static void pack_member(const struct journey *journey, int index, const struct seat *seat)
{
    const struct catalogue *catalogue = &journey->content->catalogue;
    struct delver *member = &journey->expedition->members[index];
    member->golem_count = 0;
    for (int i = 0; i < seat->golem_count && i < MEMBER_MAX_GOLEMS; i++)
        member->golems[member->golem_count++] = (struct wear){.golem = seat->golem_ids[i]};
    member->supplies = (struct haul){0};
    for (int i = 0; i < catalogue->consumable_count; i++) {
        const char *id = catalogue->consumables[i].id;
        int held = golemist_held(seat->golemist, id);
        if (held > 0)
            haul_add_loot(&member->supplies, (struct loot){id, held});
    }
}

bool journey_pack(const struct journey *journey)
{
    const struct expedition *expedition = journey->expedition;
    struct roster roster = {.seat_count = expedition->member_count};
    for (int i = 0; i < roster.seat_count; i++) {
        roster.seats[i] = (struct seat){.name = expedition->members[i].name,
                                        .golemist = journey->travellers[i].golemist};
    }
    roster_pick(journey->content, &roster, false);
    for (int i = 0; i < roster.seat_count; i++)
        if (roster.seats[i].golem_count == 0)
            return false;
    for (int i = 0; i < roster.seat_count; i++)
        pack_member(journey, i, &roster.seats[i]);
    return true;
}

void journey_catch_up(const struct journey *journey, int member)
{
    const struct expedition *expedition = journey->expedition;
    struct roster roster = {.seat_count = expedition->member_count};
    for (int i = 0; i < roster.seat_count; i++) {
        const struct delver *delver = &expedition->members[i];
        struct seat *seat = &roster.seats[i];
        *seat = (struct seat){.name = delver->name, .golemist = journey->travellers[i].golemist};
        for (; seat->golem_count < delver->golem_count; seat->golem_count++)
            seat->golem_ids[seat->golem_count] = delver->golems[seat->golem_count].golem;
    }
    roster_pick(journey->content, &roster, false);
    pack_member(journey, member, &roster.seats[member]);
    journey_tell(journey, TIDING_PARTY, "%s catches up with the party.",
                 expedition->members[member].name);
    for (int fight = 0; fight < expedition->tally.fights && fight < POUCH_MAX_DUE; fight++)
        journey_offer_relics(journey, member, fight < expedition->tally.elites);
}

enum expedition_refusal journey_set_out(const struct journey *journey)
{
    if (journey->expedition->state != EXPEDITION_GATHERING)
        return EXPEDITION_REFUSED_NOT_NOW;
    if (!journey_pack(journey))
        return EXPEDITION_REFUSED_NO_GOLEMS;
    journey_arrive(journey);
    return EXPEDITION_ACCEPTED;
}

/* No life ends below ground, so those that have run out end now. The shell's fights age nobody. */
static void part(const struct journey *journey, int member, enum parting parting)
{
    journey->expedition->members[member].parting = parting;
    if (!journey->expedition->is_shell && journey->travellers[member].is_present)
        life_end_spent(&journey->content->catalogue, journey->travellers[member].golemist, NULL);
}

void journey_go_home(const struct journey *journey, int member)
{
    struct delver *delver = &journey->expedition->members[member];
    struct golemist *golemist = journey->travellers[member].golemist;
    const struct haul *haul = &delver->haul;
    if (journey->expedition->is_daily) {
        part(journey, member, PARTING_HOME);
        return;
    }
    golemist_add_gold(golemist, haul->gold);
    for (int i = 0; i < haul->piece_count; i++) {
        golemist_receive(&journey->content->catalogue, golemist,
                         (struct loot){haul->pieces[i].id, haul->pieces[i].amount});
    }
    if (haul->piece_count > 0) {
        journey_tell(journey, TIDING_HOME, "%s is home and rested, with %d gold and %d %s.",
                     delver->name, haul->gold, haul->piece_count,
                     haul->piece_count == 1 ? "find" : "finds");
    } else if (haul->gold > 0) {
        journey_tell(journey, TIDING_HOME, "%s is home and rested, with %d gold.", delver->name,
                     haul->gold);
    } else if (!journey->expedition->is_shell) {
        journey_tell(journey, TIDING_HOME, "%s is home and rested.", delver->name);
    }
    journey_count_deed(journey, member, DEED_BANK, NULL, haul->gold);
    part(journey, member, PARTING_HOME);
}

void journey_drop_haul(const struct journey *journey, int member)
{
    const struct expedition *expedition = journey->expedition;
    struct delver *delver = &journey->expedition->members[member];
    if (haul_is_empty(&delver->haul) || expedition->is_daily)
        return;
    struct tombstone tombstone = {
        .depth = expedition->depth, .at = expedition->floor.party, .haul = delver->haul};
    memcpy(tombstone.place, expedition->place, sizeof tombstone.place);
    logbook_bury(journey->travellers[member].journal, &tombstone);
    journey_tell(
        journey, TIDING_TOMBSTONE,
        "What %s carried, %d gold and all, lies in a tombstone at depth %d, to be won back.",
        delver->name, delver->haul.gold, expedition->depth);
    delver->haul = (struct haul){0};
}

void journey_bury(const struct journey *journey, int member, enum parting parting)
{
    part(journey, member, parting);
    journey_drop_haul(journey, member);
}

void journey_leave(const struct journey *journey, int member)
{
    /* A battle waits for ever for those who are in it, which must not trap one who is not. */
    bool is_stranded = journey->expedition->state == EXPEDITION_FIGHTING;
    EACH_PRESENT(other, journey)
    {
        is_stranded &= other == member;
    }
    if (is_stranded) {
        journey_go_home(journey, member);
        return;
    }
    journey_tell(journey, TIDING_PARTY, "%s leaves the party.",
                 journey->expedition->members[member].name);
    journey_bury(journey, member, PARTING_LEFT);
}

static int relieve(int *missing, const struct effect *effect, int full)
{
    int relief = effect->amount + full * effect->percent / 100;
    relief = relief < 0 ? 0 : relief < *missing ? relief : *missing;
    *missing -= relief;
    return relief;
}

/* Applies what an item can do outside a battle, and returns how much good it did. */
static int treat(struct wear *wear, struct stats full, const struct ability *item)
{
    int good = 0;
    for (const struct effect *effect = item->effects; effect < item->effects + item->effect_count;
         effect++) {
        bool cures = effect->kind == EFFECT_CLEANSE ||
                     (effect->kind == EFFECT_REMOVE_STATUS && effect->status != NULL &&
                      strcmp(effect->status->id, wear->status) == 0);
        if (effect->kind == EFFECT_HP) {
            good += relieve(&wear->hp_missing, effect, full.hp);
        } else if (effect->kind == EFFECT_MP) {
            good += relieve(&wear->mp_missing, effect, full.mp);
        } else if (cures) {
            good += wear->status_turns;
            wear->status[0] = '\0';
            wear->status_turns = 0;
        }
    }
    return good;
}

/* False if it would help none of them. Where it helps alike, the worst hurt gets it. */
static bool treat_best(const struct journey *journey, int member, const struct ability *item,
                       int64_t golem_id)
{
    struct delver *delver = &journey->expedition->members[member];
    struct wear *best = NULL;
    struct wear treated = {0};
    const char *name = NULL;
    int most_good = 0;
    for (struct wear *wear = delver->golems; wear < delver->golems + delver->golem_count; wear++) {
        const struct golem *golem = journey_golem(journey, member, wear);
        if (golem == NULL || (golem_id != 0 && golem_id != golem->id))
            continue;
        struct wear trial = *wear;
        int good = treat(&trial, golem_stats(&journey->content->catalogue, golem), item);
        if (good > most_good ||
            (best != NULL && good == most_good && wear->hp_missing > best->hp_missing)) {
            most_good = good;
            best = wear;
            treated = trial;
            name = golem->name;
        }
    }
    if (best != NULL) {
        *best = treated;
        journey_tell(journey, TIDING_USED, "%s uses %s on %s.", delver->name,
                     spoken_name(item->name).text, name);
    }
    return best != NULL;
}

enum expedition_refusal journey_use(const struct journey *journey, int member, const char *item,
                                    int64_t golem)
{
    const struct catalogue *catalogue = &journey->content->catalogue;
    struct golemist *golemist = journey->travellers[member].golemist;
    const struct consumable *consumable = catalogue_find_consumable(catalogue, item);
    if (journey->expedition->state != EXPEDITION_EXPLORING)
        return journey->expedition->is_shell ? EXPEDITION_REFUSED_NO_USE
                                             : EXPEDITION_REFUSED_NOT_NOW;
    if (consumable == NULL || journey_supply(journey, member, item) == 0)
        return EXPEDITION_REFUSED_NO_SUPPLY;
    const struct item *grade = golemist_battle_item(golemist, consumable, 0);
    bool escapes = ability_find_effect(&grade->ability, EFFECT_ESCAPE) != NULL;
    if (!escapes && !treat_best(journey, member, &grade->ability, golem))
        return EXPEDITION_REFUSED_NO_USE;
    haul_find(&journey->expedition->members[member].supplies, item)->amount--;
    golemist_use_items(catalogue, golemist, grade, 1);
    journey_count_deed(journey, member, DEED_USE, NULL, 1);
    if (escapes)
        journey_go_home(journey, member);
    return EXPEDITION_ACCEPTED;
}
