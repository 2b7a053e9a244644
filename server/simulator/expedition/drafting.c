/* Weighs an offer by rehearsal, so that no relic needs a price, and those that work together are
 * found without being told. */
#include "server/simulator/expedition/drafting.h"

#include <limits.h>
#include <stdlib.h>

#include "common/expedition/battle.h"
#include "common/expedition/journey.h"
#include "common/rules/workshop/sheet.h"

enum {
    REHEARSALS = 8,      /* of each choice, with the same dice: every other one against the boss */
    REST_BELOW = 65,     /* percent of HP */
    FLOORS_SEARCHED = 8, /* for the boss */
};

const char *const drafting_words[] = {"thoughtful", "random", "none", NULL};

int drafting_health(const struct journey *journey, int member)
{
    const struct delver *delver = &journey->expedition->members[member];
    int full = 1;
    int missing = 0;
    FOR_EACH (wear, wear, delver->golems, delver->golem_count) {
        const struct golem *golem = journey_golem(journey, member, wear);
        full += golem != NULL ? golem_stats(&journey->content->catalogue, golem).hp : 0;
        missing += wear->hp_missing;
    }
    return 100 * (full - missing) / full;
}

/* The party's share of its HP that is left, less the foes', in percent. */
static int margin_of(const struct battle *battle)
{
    int left[BATTLE_SIDES] = {0};
    int full[BATTLE_SIDES] = {1, 1};
    FOR_EACH (battle_unit, unit, battle->units, battle->setup->unit_count) {
        left[unit->side] += unit->sheet->traits.thing ? 0 : unit->hp;
        full[unit->side] += unit->sheet->traits.thing ? 0 : unit->stats.hp;
    }
    return 100 * left[0] / full[0] - (battle->winner == 0 ? 0 : 100 * left[1] / full[1]);
}

static void imagine_encounter(const struct journey *trial, bool is_boss)
{
    struct expedition *expedition = trial->expedition;
    const struct lair *boss = NULL;
    for (int below = 0; is_boss && boss == NULL && below < FLOORS_SEARCHED; below++)
        boss = dungeon_find_guard(&trial->content->dungeon, expedition->depth + below);
    const struct pack *pack =
        boss != NULL ? &boss->pack : area_roll_pack(journey_area(trial), journey_dice(trial));
    expedition->encounter = (struct encounter){
        .is_lair = boss != NULL, .objective = boss != NULL ? OBJECTIVE_LEADER : OBJECTIVE_DEFEAT};
    text_copy(expedition->encounter.id, sizeof expedition->encounter.id, pack->id);
}

static int rehearse(const struct journey *journey, int member, int index, uint64_t seed,
                    bool is_boss)
{
    struct expedition expedition = *journey->expedition;
    struct logbook journal = {0};
    struct journey trial = *journey;
    trial.expedition = &expedition;
    trial.travellers[member].journal = &journal;
    expedition.seed = ~seed;
    if (journey_pick(&trial, member, index) != EXPEDITION_ACCEPTED)
        return -UINT8_MAX;
    /* An option that leads to a choice of relics is worth about its first. */
    if (journey_offer(journey, member).landmark != NULL &&
        expedition.members[member].pouch.offer_count > 0 &&
        journey_pick(&trial, member, 0) != EXPEDITION_ACCEPTED)
        return -UINT8_MAX;
    expedition.seed = seed;
    imagine_encounter(&trial, is_boss);
    struct battle_setup *setup = journey_make_battle(&trial);
    if (setup == NULL)
        return 0;
    struct battle battle;
    battle_play_out(&battle, setup, POLICY_TACTICAL, journey_dice(&trial));
    int margin = margin_of(&battle);
    free(setup);
    return margin;
}

static int choose_by_rehearsal(const struct journey *journey, int member, const struct offer *offer,
                               uint64_t seed)
{
    int best = POUCH_PASS;
    int most = INT_MIN;
    /* After a fight something is always taken. A landmark may not be worth its price. */
    for (int index = offer->landmark != NULL ? POUCH_PASS : 0; index < offer->count; index++) {
        if (index != POUCH_PASS && offer->options[index].obstacle != NULL)
            continue;
        int points = 0;
        for (int round = 0; round < REHEARSALS; round++)
            points += rehearse(journey, member, index, seed + (uint64_t)round, round % 2 == 0);
        if (points > most) {
            most = points;
            best = index;
        }
    }
    return best;
}

static int choose_at_random(const struct offer *offer, uint64_t *seed)
{
    int chosen = POUCH_PASS;
    for (int index = 0, total = 0; index < offer->count; index++)
        if (offer->options[index].obstacle == NULL &&
            dungeon_roll_takes(dice_seeded(seed), 1, &total))
            chosen = index;
    return chosen;
}

int drafting_choose(const struct journey *journey, int member, const struct offer *offer,
                    enum drafting drafting, uint64_t *seed)
{
    /* Everyone knows to rest when they are hurt, so that only the drafting differs. */
    if (offer->landmark != NULL && offer->landmark->kind == LANDMARK_REST &&
        offer->options[0].obstacle == NULL && drafting_health(journey, member) < REST_BELOW)
        return 0;
    if (drafting == DRAFTING_NONE)
        return POUCH_PASS;
    int at_random = choose_at_random(offer, seed);
    return drafting == DRAFTING_RANDOM ? at_random
                                       : choose_by_rehearsal(journey, member, offer, *seed);
}
