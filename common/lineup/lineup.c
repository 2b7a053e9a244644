/* The setups of campaign and versus battles. */
#include "common/lineup/lineup.h"

#include <string.h>

#include "common/lineup/muster.h"
#include "common/lineup/scaling.h"

static int larger(int left, int right)
{
    return left > right ? left : right;
}

static int smaller(int left, int right)
{
    return left < right ? left : right;
}

/* Sync only closes gaps between players: nobody is taken past the level of all the others. */
static struct level_band campaign_band(const struct content *content,
                                       const struct campaign_order *order)
{
    struct level_band players = roster_levels(&order->roster);
    int stage_level = order->outing.stage->level;
    if (order->caps_levels)
        return (struct level_band){.lowest = smaller(stage_level, players.highest),
                                   .highest = stage_level + content->tuning.sync_margin};
    if (order->roster.seat_count == 1)
        return (struct level_band){.lowest = 1, .highest = GOLEM_MAX_LEVEL};
    return (struct level_band){
        .lowest = smaller(stage_level, players.highest),
        .highest = larger(stage_level + content->tuning.sync_margin, players.lowest),
    };
}

static bool is_owned_by(const struct battle_setup *setup, int unit, const char *name)
{
    uint8_t owner = setup->units[unit].owner;
    return owner != BATTLE_AI && strcmp(setup->players[owner].name, name) == 0;
}

/* Bringing fresh golems to a gauntlet's next fight would be a refill. */
static void keep_golems(const struct battle_setup *previous, struct seat *seat)
{
    int count = 0;
    for (int unit = 0; unit < previous->unit_count; unit++)
        if (is_owned_by(previous, unit, seat->name))
            seat->golem_ids[count++] = (int)previous->units[unit].golem;
    if (count > 0)
        seat->golem_count = count;
}

static void carry_wear(const struct battle *previous, const char *owner, struct setup_unit *next)
{
    for (int unit = 0; unit < previous->setup->unit_count; unit++) {
        const struct setup_unit *before = &previous->setup->units[unit];
        if (!is_owned_by(previous->setup, unit, owner) || before->golem != next->golem)
            continue;
        battle_carry_over(previous, unit, next);
        next->status_count = 0;
        next->mp_missing = smaller(next->mp_missing, next->sheet.stats.mp);
        /* A level-up refills HP. Nobody starts fallen, since its player could only watch. */
        bool has_levelled = next->sheet.level > before->sheet.level;
        next->hp_missing = has_levelled ? 0 : smaller(next->hp_missing, next->sheet.stats.hp - 1);
    }
}

static void add_starts(struct battle_setup *setup, const struct named_map *map, int side)
{
    for (int i = 0; i < BATTLE_MAX_SIDE_UNITS; i++)
        tile_set_add(&setup->starts[side], map->starts[side][i]);
}

static void add_goals(struct battle_setup *setup, const struct outing *outing)
{
    const struct stage *stage = outing->stage;
    setup->objective = stage->fights[outing->fight].objective;
    for (int i = 0; i < stage->medal_count; i++)
        if (stage->medals[i].fight == outing->fight + 1)
            setup->medals[setup->medal_count++] = stage->medals[i].medal;
}

static bool muster_campaign(struct muster *muster, const struct campaign_order *order,
                            struct problem *problem)
{
    const struct fight *fight = &order->outing.stage->fights[order->outing.fight];
    struct battle_setup *setup = &muster->setup;
    struct level_band band = campaign_band(muster->content, order);
    if (roster_side_seats(&order->roster, 0) != order->roster.seat_count)
        return problem_set(problem, "In the campaign, all players are on side 0.");
    for (int i = 0; order->previous != NULL && i < muster->roster.seat_count; i++)
        keep_golems(order->previous->setup, &muster->roster.seats[i]);
    if (!muster_add_golems(muster, fight->map, band, problem))
        return false;
    for (int i = 0; order->previous != NULL && i < setup->unit_count; i++) {
        struct setup_unit *unit = &muster->units[i];
        if (unit->owner != BATTLE_AI)
            carry_wear(order->previous, setup->players[unit->owner].name, unit);
    }
    muster_add_stock(muster, band);
    setup->unit_count += enemies_for_outing(&muster->content->tuning, &order->outing,
                                            setup->unit_count, &muster->units[setup->unit_count]);
    setup->title = fight->title;
    setup->stage = order->outing.stage->id;
    setup->pace = order->pace;
    setup->no_luck = order->no_luck;
    setup->can_pause = true;
    setup->placement = order->placement && !order->outing.stage->has_fixed_start;
    if (setup->placement)
        add_starts(setup, fight->map, 0);
    add_goals(setup, &order->outing);
    return true;
}

struct battle_setup *lineup_campaign(const struct content *content,
                                     const struct campaign_order *order, struct problem *problem)
{
    const struct stage *stage = order->outing.stage;
    struct muster muster;
    muster_begin(&muster, content, stage->fights[order->outing.fight].map, &order->roster,
                 stage->level);
    struct battle_setup *setup =
        muster_campaign(&muster, order, problem) ? muster_finish(&muster, problem) : NULL;
    muster_free(&muster);
    return setup;
}

static struct level_band versus_band(const struct content *content,
                                     const struct versus_order *order)
{
    int ranked_level = content->tuning.versus.ranked_level;
    if (order->is_ranked)
        return (struct level_band){ranked_level, ranked_level, .is_ranked = true};
    int lowest = roster_levels(&order->roster).lowest;
    return (struct level_band){.lowest = 1, .highest = lowest > 0 ? lowest : ranked_level};
}

/* A whole side that acts at once can fell a golem before the other has had a turn. */
static void compensate_second_side(struct muster *muster)
{
    const struct status *status = muster->content->tuning.versus.second_side_status;
    for (int i = 0; status != NULL && i < muster->setup.unit_count; i++) {
        struct setup_unit *unit = &muster->units[i];
        if (unit->side != muster->setup.first_side)
            unit->statuses[unit->status_count++] = (struct carried_status){status, status->turns};
    }
}

static bool muster_versus(struct muster *muster, const struct versus_order *order,
                          struct level_band band, struct problem *problem)
{
    if (!order->map->is_versus)
        return problem_set(problem, "%s is not a map for versus.", order->map->name);
    if (!muster_add_golems(muster, order->map, band, problem))
        return false;
    if (!order->is_ranked)
        muster_add_stock(muster, band);

    struct battle_setup *setup = &muster->setup;
    setup->title = order->map->name;
    setup->objective = order->map->objective;
    setup->pace = order->pace;
    setup->no_luck = order->no_luck;
    setup->no_fleeing = true;
    setup->first_side = order->first_side;
    setup->placement = order->placement;
    if (order->pace == PACE_SIDES)
        compensate_second_side(muster);
    for (int side = 0; side < BATTLE_SIDES; side++)
        add_starts(setup, order->map, side);
    return true;
}

struct battle_setup *lineup_versus(const struct content *content, const struct versus_order *order,
                                   struct problem *problem)
{
    struct level_band band = versus_band(content, order);
    struct muster muster;
    muster_begin(&muster, content, order->map, &order->roster, band.highest);
    struct battle_setup *setup =
        muster_versus(&muster, order, band, problem) ? muster_finish(&muster, problem) : NULL;
    muster_free(&muster);
    return setup;
}
