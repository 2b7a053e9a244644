/* Puts the players' golems and items into a setup. */
#include "common/lineup/muster.h"

#include <string.h>

#include "common/lineup/progression.h"
#include "common/rules/workshop/team.h"

struct level_band roster_levels(const struct roster *roster)
{
    struct level_band band = {0};
    for (int i = 0; i < roster->seat_count; i++) {
        if (roster->seats[i].golemist == NULL)
            continue;
        int level = golemist_level(roster->seats[i].golemist);
        if (band.lowest == 0 || level < band.lowest)
            band.lowest = level;
        if (level > band.highest)
            band.highest = level;
    }
    return band;
}

void muster_begin(struct muster *muster, const struct content *content, const struct named_map *map,
                  const struct roster *roster, int filler_level)
{
    *muster = (struct muster){.content = content, .roster = *roster};
    muster->setup = (struct battle_setup){
        .definitions = content->definitions,
        .map = map->grid,
        .round_limit = BATTLE_DEFAULT_ROUND_LIMIT,
        .tactics = content->tuning.tactics,
        .player_count = roster->seat_count,
        .units = muster->units,
        .stock = muster->stock,
    };
    for (int i = 0; i < roster->seat_count; i++) {
        struct seat *seat = &muster->roster.seats[i];
        muster->setup.players[i] = (struct setup_player){seat->name, seat->side};
        if (seat->golemist == NULL) {
            muster->fillers[i] = progression_at_level(content, filler_level);
            seat->golemist = muster->fillers[i];
        }
    }
}

static int level_within(struct level_band band, int level)
{
    if (level < band.lowest)
        return band.lowest;
    return level > band.highest ? band.highest : level;
}

/* Returns the index of a new unit, which has no sheet yet. */
static int add_unit(struct muster *muster, int player, int golem_id)
{
    const struct seat *seat = &muster->roster.seats[player];
    bool is_filler = muster->fillers[player] != NULL;
    muster->units[muster->setup.unit_count] = (struct setup_unit){
        .golem = is_filler ? 0 : golem_id,
        .side = seat->side,
        .owner = is_filler ? BATTLE_AI : (uint8_t)player,
        .policy = is_filler ? seat->policy : POLICY_TACTICAL,
    };
    return muster->setup.unit_count++;
}

static void add_own_golems(struct muster *muster, int player, struct level_band band)
{
    const struct seat *seat = &muster->roster.seats[player];
    for (int i = 0; i < seat->golem_count; i++) {
        const struct golem *golem = golemist_find_golem(seat->golemist, seat->golem_ids[i]);
        int index = add_unit(muster, player, golem->id);
        golem_to_sheet(&muster->content->catalogue, seat->golemist, golem,
                       level_within(band, golem->level), &muster->lists[index],
                       &muster->units[index].sheet);
        if (seat->pouch != NULL)
            pouch_equip(seat->pouch, &muster->content->dungeon, &muster->units[index].sheet,
                        &muster->relic_lists[index]);
    }
}

static void add_team(struct muster *muster, int player, int level)
{
    const struct catalogue *catalogue = &muster->content->catalogue;
    const struct seat *seat = &muster->roster.seats[player];
    struct team team = seat->team != NULL ? *seat->team : team_in_force(catalogue, seat->golemist);
    int count = roster_default_golems(roster_side_seats(&muster->roster, seat->side));
    for (int place = 0; place < count; place++) {
        struct bearer bearer = seat_bearer(catalogue, seat, place);
        int index = add_unit(muster, player, bearer.golem_id);
        build_to_sheet(catalogue, &team.golems[place], level, bearer.name, &muster->lists[index],
                       &muster->units[index].sheet);
    }
}

static bool is_tank(const struct setup_unit *unit)
{
    return unit->sheet.role != NULL && strcmp(unit->sheet.role, "tank") == 0;
}

/* The first starting tile is the front, and the first tank takes it. The rest go in order. */
static void place_side(struct muster *muster, const struct named_map *map, int side)
{
    const struct tile *next = map->starts[side];
    struct setup_unit *front = NULL;
    for (int i = 0; i < muster->setup.unit_count && front == NULL; i++) {
        if (muster->units[i].side == side && is_tank(&muster->units[i])) {
            front = &muster->units[i];
            front->at = *next++;
        }
    }
    for (int i = 0; i < muster->setup.unit_count; i++)
        if (muster->units[i].side == side && &muster->units[i] != front)
            muster->units[i].at = *next++;
}

bool muster_add_golems(struct muster *muster, const struct named_map *map, struct level_band band,
                       struct problem *problem)
{
    for (int side = 0; side < BATTLE_SIDES; side++)
        if (roster_side_seats(&muster->roster, side) > BATTLE_MAX_SIDE_PLAYERS)
            return problem_set(problem, "A side has at most %d players.", BATTLE_MAX_SIDE_PLAYERS);
    roster_pick(muster->content, &muster->roster, band.is_ranked);
    for (int player = 0; player < muster->roster.seat_count; player++) {
        const struct seat *seat = &muster->roster.seats[player];
        if (band.is_ranked)
            add_team(muster, player, band.highest);
        else if (seat->golem_count > 0)
            add_own_golems(muster, player, band);
        else
            return problem_set(problem, "%s has no golem that can fight here.", seat->name);
    }
    for (int side = 0; side < BATTLE_SIDES; side++)
        place_side(muster, map, side);
    return true;
}

void muster_add_stock(struct muster *muster, struct level_band band)
{
    const struct catalogue *catalogue = &muster->content->catalogue;
    for (int player = 0; player < muster->roster.seat_count; player++) {
        const struct seat *seat = &muster->roster.seats[player];
        int level = level_within(band, golemist_level(seat->golemist));
        for (int i = 0; i < catalogue->consumable_count && muster->fillers[player] == NULL; i++) {
            const struct consumable *consumable = &catalogue->consumables[i];
            int held = golemist_held(seat->golemist, consumable->id);
            if (held == 0 || muster->setup.stock_count == BATTLE_MAX_STOCK)
                continue;
            muster->stock[muster->setup.stock_count++] = (struct setup_stock){
                .item = golemist_battle_item(seat->golemist, consumable, level),
                .side = seat->side,
                .owner = (uint8_t)player,
                .count = (uint8_t)held,
            };
        }
    }
}

struct battle_setup *muster_finish(const struct muster *muster, struct problem *problem)
{
    const char *cause = battle_setup_problem(&muster->setup);
    struct battle_setup *setup = cause == NULL ? battle_setup_clone(&muster->setup) : NULL;
    if (setup == NULL)
        problem_describe(problem, "%s", cause != NULL ? cause : "There is no memory for a battle.");
    return setup;
}

void muster_free(struct muster *muster)
{
    for (int i = 0; i < muster->roster.seat_count; i++)
        golemist_free(muster->fillers[i]);
}
