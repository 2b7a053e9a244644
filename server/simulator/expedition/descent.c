/* Walks a party through the dungeon by the functions that the server uses. */
#include "server/simulator/expedition/descent.h"

#include "common/expedition/battle.h"
#include "common/expedition/setting_out.h"
#include "common/expedition/walk.h"
#include "common/rules/workshop/sheet.h"
#include "common/rules/workshop/shop.h"

enum {
    BOLD_ABOVE = 75, /* percent of HP, at which an elite is worth the risk */
    MOST_BOSS_TRIES = 3,
    BUILD_RELICS = 3, /* of one family */
};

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
static void patch_up(const struct journey *journey, int player)
{
    const struct catalogue *catalogue = &journey->content->catalogue;
    const struct golemist *golemist = journey->travellers[player].golemist;
    const struct delver *member = &journey->expedition->members[player];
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
            journey_use(journey, player, consumable->id, wear->golem) == EXPEDITION_ACCEPTED)
            i--; /* it may need another */
    }
}

static bool decide(const struct journey *journey, enum vote vote)
{
    for (int member = 0; member < journey->expedition->member_count; member++)
        if (journey_vote(journey, member, vote) != EXPEDITION_ACCEPTED)
            return false;
    return journey_settle(journey, false);
}

/* One run under way. */
struct descent_run {
    const struct descent_plan *plan;
    struct descent_tally *tally;
    struct journey journey;
    uint64_t thoughts; /* a seed apart from the run's */
};

static struct relic_tally *tally_of(const struct descent_run *run, const struct relic *relic)
{
    return &run->tally->relics[relic - run->plan->content->dungeon.relics];
}

static void answer_offers(struct descent_run *run, int member)
{
    const struct journey *journey = &run->journey;
    for (struct offer offer; (offer = journey_offer(journey, member)).count > 0;) {
        int index = drafting_choose(journey, member, &offer, run->plan->drafting, &run->thoughts);
        for (int each = 0; member == 0 && offer.landmark == NULL && each < offer.count; each++) {
            tally_of(run, offer.options[each].relic)->offered++;
            tally_of(run, offer.options[each].relic)->taken += each == index;
        }
        if (journey_pick(journey, member, index) != EXPEDITION_ACCEPTED)
            return;
    }
}

/* A healthy party looks for relics, and a hurt one for a rest. */
static int appeal_of(const struct thing *thing, bool is_bold)
{
    static const int appeals[2][THING_KIND_COUNT] = {
        {[THING_REST] = 6,
         [THING_EVENT] = 5,
         [THING_MERCHANT] = 4,
         [THING_CHEST] = 3,
         [THING_SHRINE] = 3,
         [THING_CURIO] = 3,
         [THING_ENEMY] = 2,
         [THING_ELITE] = 1,
         [THING_LAIR] = 1},
        {[THING_ELITE] = 6,
         [THING_SHRINE] = 5,
         [THING_ENEMY] = 4,
         [THING_MERCHANT] = 4,
         [THING_EVENT] = 3,
         [THING_REST] = 2,
         [THING_CHEST] = 2,
         [THING_CURIO] = 2,
         [THING_LAIR] = 1},
    };
    return appeals[is_bold][thing->kind];
}

static struct spot choose_way(const struct journey *journey)
{
    const struct floor *floor = &journey->expedition->floor;
    bool is_bold = drafting_health(journey, 0) > BOLD_ABOVE;
    const struct thing *best = floor_find_thing(floor, THING_STAIRS);
    FOR_EACH (thing, thing, floor->things, floor->thing_count)
        if (floor_is_next(floor, thing) && appeal_of(thing, is_bold) > appeal_of(best, is_bold))
            best = thing;
    return best->at;
}

static bool is_done(const struct descent_run *run)
{
    return run->plan->last_depth == 0 && run->journey.expedition->tally.is_won;
}

/* True if the party reaches the stairs, and is asked whether to take them, or is done. */
static bool clear_floor(struct descent_run *run, struct floor_tally *tally)
{
    const struct journey *journey = &run->journey;
    const struct expedition *expedition = journey->expedition;
    for (int boss_tries = 0; expedition->members[0].parting == PARTING_NONE && !is_done(run);) {
        for (int member = 0; member < run->plan->players; member++) {
            answer_offers(run, member);
            patch_up(journey, member);
        }
        if (journey_walk(journey, GOAL_SPOT, choose_way(journey)) != EXPEDITION_ACCEPTED &&
            journey_walk(journey, GOAL_STAIRS, (struct spot){0}) != EXPEDITION_ACCEPTED)
            return false;
        if (expedition->state == EXPEDITION_DECIDING && expedition->question == QUESTION_STAIRS)
            return true;
        if (decide(journey, VOTE_AUTO)) {
            /* A draw with the boss could be played again for ever. */
            boss_tries += expedition->encounter.is_lair;
            if (boss_tries > MOST_BOSS_TRIES)
                return false;
            tally->fights++;
            journey_fight_by_itself(journey, run->plan->policy);
        }
    }
    return is_done(run);
}

static int count_kin(const struct dungeon *dungeon, const struct pouch *pouch, const char *family)
{
    int count = 0;
    FOR_EACH (held_relic, held, pouch->held, pouch->count)
        count += strcmp(dungeon_find_relic(dungeon, held->id)->family, family) == 0;
    return count;
}

static void count_win(const struct descent_run *run)
{
    const struct dungeon *dungeon = &run->plan->content->dungeon;
    const struct expedition *expedition = run->journey.expedition;
    const struct pouch *pouch = &expedition->members[0].pouch;
    run->tally->wins++;
    run->tally->fights_in_wins += expedition->tally.fights;
    run->tally->rounds_in_wins += expedition->tally.rounds;
    FOR_EACH (held_relic, held, pouch->held, pouch->count)
        tally_of(run, dungeon_find_relic(dungeon, held->id))->in_wins++;
    const struct relic *leading = NULL;
    int most = BUILD_RELICS - 1;
    FOR_EACH (relic, relic, dungeon->relics, dungeon->relic_count) {
        int kin = count_kin(dungeon, pouch, relic->family);
        leading = kin > most ? relic : leading;
        most = kin > most ? kin : most;
    }
    if (leading != NULL)
        tally_of(run, leading)->family_wins++;
}

void descent_play(const struct descent_plan *plan, uint64_t seed, struct descent_tally *tally)
{
    struct expedition expedition = {.state = EXPEDITION_GATHERING,
                                    .depth = plan->depth,
                                    .ascension = plan->ascension,
                                    .seed = seed};
    struct logbook journals[EXPEDITION_MAX_MEMBERS] = {0};
    struct descent_run run = {.plan = plan,
                              .tally = tally,
                              .journey = {.content = plan->content, .expedition = &expedition},
                              .thoughts = seed << 20};
    const struct journey *journey = &run.journey;
    for (int member = 0; member < plan->players; member++) {
        run.journey.travellers[member] =
            (struct traveller){golemist_copy(plan->golemist), &journals[member], true, NULL};
        const char name[] = {(char)('a' + member), '\0'};
        expedition_add_member(&expedition, member, name);
    }
    bool goes_on = journey_set_out(journey) == EXPEDITION_ACCEPTED;
    while (goes_on) {
        struct floor_tally *floor = &tally->floors[expedition.depth];
        int64_t before = worth_carried(journey);
        bool is_cleared = clear_floor(&run, floor);
        int64_t after = is_cleared ? worth_carried(journey) : 0;
        floor->entered++;
        floor->cleared += is_cleared;
        floor->worth_gained += after - before;
        floor->worth_after += after;
        goes_on = is_cleared && !is_done(&run) && expedition.depth != plan->last_depth &&
                  decide(journey, VOTE_DESCEND);
    }
    tally->runs++;
    if (expedition.tally.is_won)
        count_win(&run);
    for (int member = 0; member < plan->players; member++)
        golemist_free(journey->travellers[member].golemist);
}
