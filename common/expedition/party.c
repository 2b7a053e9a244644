/* Members setting out, using their supplies, and parting from the expedition. */
#include "common/expedition/party.h"

#include <string.h>

#include "common/expedition/trek.h"
#include "common/fielding/roster.h"
#include "common/rules/workshop/life.h"
#include "common/rules/workshop/payment.h"
#include "common/rules/workshop/sheet.h"
#include "common/rules/workshop/shop.h"

bool trek_may_start_at(const struct dungeon *dungeon, const struct traveller *traveller, int depth)
{
    const struct area *area = dungeon_area_at(dungeon, depth);
    return depth == 1 || (depth == area->first_depth &&
                          delve_journal_opens_area(traveller->journal, area,
                                                   golemist_level(traveller->golemist)));
}

static void pack_member(const struct trek *trek, int index, const struct seat *seat)
{
    const struct catalogue *catalogue = &trek->content->catalogue;
    struct delver *member = &trek->expedition->members[index];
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

bool trek_pack(const struct trek *trek)
{
    const struct expedition *expedition = trek->expedition;
    struct roster roster = {.seat_count = expedition->member_count};
    for (int i = 0; i < roster.seat_count; i++) {
        roster.seats[i] = (struct seat){.name = expedition->members[i].name,
                                        .golemist = trek->travellers[i].golemist};
    }
    roster_pick(trek->content, &roster, false);
    for (int i = 0; i < roster.seat_count; i++)
        if (roster.seats[i].golem_count == 0)
            return false;
    for (int i = 0; i < roster.seat_count; i++)
        pack_member(trek, i, &roster.seats[i]);
    return true;
}

enum expedition_refusal trek_set_out(const struct trek *trek)
{
    if (trek->expedition->state != EXPEDITION_GATHERING)
        return EXPEDITION_REFUSED_NOT_NOW;
    if (!trek_pack(trek))
        return EXPEDITION_REFUSED_NO_GOLEMS;
    trek_arrive(trek);
    return EXPEDITION_ACCEPTED;
}

/* No life ends below ground, so those that have run out end now. The shell's fights age nobody. */
static void part(const struct trek *trek, int member, enum parting parting)
{
    trek->expedition->members[member].parting = parting;
    if (!trek->expedition->is_shell && trek->travellers[member].is_present)
        life_end_spent(&trek->content->catalogue, trek->travellers[member].golemist, NULL);
}

void trek_go_home(const struct trek *trek, int member)
{
    struct delver *delver = &trek->expedition->members[member];
    struct golemist *golemist = trek->travellers[member].golemist;
    const struct haul *haul = &delver->haul;
    golemist_add_gold(golemist, haul->gold);
    for (int i = 0; i < haul->piece_count; i++) {
        golemist_receive(&trek->content->catalogue, golemist,
                         (struct loot){haul->pieces[i].id, haul->pieces[i].amount});
    }
    if (haul->piece_count > 0) {
        trek_tell(trek, "home", "%s is home and rested, with %d gold and %d %s.", delver->name,
                  haul->gold, haul->piece_count, haul->piece_count == 1 ? "find" : "finds");
    } else if (haul->gold > 0) {
        trek_tell(trek, "home", "%s is home and rested, with %d gold.", delver->name, haul->gold);
    } else if (!trek->expedition->is_shell) {
        trek_tell(trek, "home", "%s is home and rested.", delver->name);
    }
    trek_count_deed(trek, member, DEED_BANK, NULL, haul->gold);
    part(trek, member, PARTING_HOME);
}

void trek_drop_haul(const struct trek *trek, int member)
{
    const struct expedition *expedition = trek->expedition;
    struct delver *delver = &trek->expedition->members[member];
    if (haul_is_empty(&delver->haul))
        return;
    struct tombstone tombstone = {
        .depth = expedition->depth, .at = expedition->floor.party, .haul = delver->haul};
    memcpy(tombstone.place, expedition->place, sizeof tombstone.place);
    delve_journal_bury(trek->travellers[member].journal, &tombstone);
    trek_tell(trek, "tombstone",
              "What %s carried, %d gold and all, lies in a tombstone at depth %d, to be won back.",
              delver->name, delver->haul.gold, expedition->depth);
    delver->haul = (struct haul){0};
}

void trek_bury(const struct trek *trek, int member, enum parting parting)
{
    part(trek, member, parting);
    trek_drop_haul(trek, member);
}

void trek_leave(const struct trek *trek, int member)
{
    /* A battle waits for ever for those who are in it, which must not trap one who is not. */
    bool is_stranded = trek->expedition->state == EXPEDITION_FIGHTING;
    EACH_PRESENT(other, trek)
    {
        is_stranded &= other == member;
    }
    if (is_stranded) {
        trek_go_home(trek, member);
        return;
    }
    trek_tell(trek, "party", "%s leaves the party.", trek->expedition->members[member].name);
    trek_bury(trek, member, PARTING_LEFT);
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
static bool treat_best(const struct trek *trek, int member, const struct ability *item,
                       int64_t golem_id)
{
    struct delver *delver = &trek->expedition->members[member];
    struct wear *best = NULL;
    struct wear treated = {0};
    const char *name = NULL;
    int most_good = 0;
    for (struct wear *wear = delver->golems; wear < delver->golems + delver->golem_count; wear++) {
        const struct golem *golem = trek_golem(trek, member, wear);
        if (golem == NULL || (golem_id != 0 && golem_id != golem->id))
            continue;
        struct wear trial = *wear;
        int good = treat(&trial, golem_stats(&trek->content->catalogue, golem), item);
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
        trek_tell(trek, "used", "%s uses %s on %s.", delver->name, item->name, name);
    }
    return best != NULL;
}

enum expedition_refusal trek_use(const struct trek *trek, int member, const char *item,
                                 int64_t golem)
{
    const struct catalogue *catalogue = &trek->content->catalogue;
    struct golemist *golemist = trek->travellers[member].golemist;
    const struct consumable *consumable = catalogue_find_consumable(catalogue, item);
    if (trek->expedition->state != EXPEDITION_EXPLORING)
        return trek->expedition->is_shell ? EXPEDITION_REFUSED_NO_USE : EXPEDITION_REFUSED_NOT_NOW;
    if (consumable == NULL || trek_supply(trek, member, item) == 0)
        return EXPEDITION_REFUSED_NO_SUPPLY;
    const struct item *grade = golemist_battle_item(golemist, consumable, 0);
    bool escapes = ability_find_effect(&grade->ability, EFFECT_ESCAPE) != NULL;
    if (!escapes && !treat_best(trek, member, &grade->ability, golem))
        return EXPEDITION_REFUSED_NO_USE;
    haul_find(&trek->expedition->members[member].supplies, item)->amount--;
    golemist_use_items(catalogue, golemist, grade, 1);
    trek_count_deed(trek, member, DEED_USE, NULL, 1);
    if (escapes)
        trek_go_home(trek, member);
    return EXPEDITION_ACCEPTED;
}
