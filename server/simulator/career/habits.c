/* A simulated player's choices. They try things as a player would, and let the rules say no. */
#include "server/simulator/career/habits.h"

#include <string.h>

#include "common/planner/planner.h"
#include "common/rules/workshop/errands.h"
#include "common/rules/workshop/estate.h"
#include "common/rules/workshop/foundry.h"
#include "common/rules/workshop/life.h"

const char *const way_words[] = {
    [WAY_STEWARD] = "steward",   [WAY_DEVOTED] = "devoted", [WAY_TYCOON] = "tycoon",
    [WAY_RECKLESS] = "reckless", [WAY_PAUPER] = "pauper",   NULL};

const struct way ways[WAY_COUNT] = {
    [WAY_STEWARD] = {.description =
                         "keeps nine golems, rests the tired, trains the bench, and builds",
                     .policy = POLICY_TACTICAL,
                     .difficulty = DIFFICULTY_NORMAL,
                     .golems = 9,
                     .rests_golems = true,
                     .trains = true,
                     .builds = true},
    [WAY_DEVOTED] = {.description =
                         "fights with three golems and their heirs, without rest, and builds",
                     .policy = POLICY_TACTICAL,
                     .difficulty = DIFFICULTY_NORMAL,
                     .golems = 3,
                     .builds = true},
    [WAY_TYCOON] = {.description = "keeps six golems, sends the bench to work for gold, and builds",
                    .policy = POLICY_TACTICAL,
                    .difficulty = DIFFICULTY_NORMAL,
                    .golems = 6,
                    .builds = true},
    [WAY_RECKLESS] = {.description = "plays badly and on hard, with three golems, and only shops",
                      .policy = POLICY_SIMPLE,
                      .difficulty = DIFFICULTY_HARD,
                      .golems = 3},
    [WAY_PAUPER] = {.description = "has an empty purse at every visit, so never buys anything",
                    .policy = POLICY_TACTICAL,
                    .difficulty = DIFFICULTY_NORMAL,
                    .golems = 3,
                    .squanders = true},
};

struct player {
    const struct catalogue *catalogue;
    const struct way *way;
    struct golemist *golemist;
};

static int count_of_form(const struct golemist *golemist, const struct form *form)
{
    int count = 0;
    for (int i = 0; i < golemist->golem_count; i++)
        count += strcmp(golemist->golems[i].form, form->id) == 0;
    return count;
}

static const struct ancestor *find_core(const struct golemist *golemist, const struct form *form)
{
    for (int i = 0; i < golemist->ancestor_count; i++)
        if (golemist->hall[i].has_core && strcmp(golemist->hall[i].form, form->id) == 0)
            return &golemist->hall[i];
    return NULL;
}

/* Keeps the starters' forms in equal numbers, each new golem from a core of its form if one waits.
 */
static void fill_berths(const struct player *player)
{
    const struct catalogue *catalogue = player->catalogue;
    struct golemist *golemist = player->golemist;
    bool has_bench = feature_is_open(catalogue, golemist, FEATURE_ERRANDS);
    int wanted = has_bench ? player->way->golems : catalogue->starter_count;
    while (golemist->golem_count < wanted) {
        const struct starter *rarest = catalogue->starters;
        for (int i = 1; i < catalogue->starter_count; i++)
            if (count_of_form(golemist, catalogue->starters[i].form) <
                count_of_form(golemist, rarest->form))
                rarest = &catalogue->starters[i];
        const struct ancestor *ancestor = find_core(golemist, rarest->form);
        enum workshop_refusal refusal =
            ancestor ? foundry_forge_heir(catalogue, golemist, rarest->form->id, rarest->name,
                                          ancestor->id, NULL)
                     : foundry_forge(catalogue, golemist, rarest->form->id, rarest->name);
        if (refusal != WORKSHOP_ACCEPTED)
            return;
    }
}

/* Whoever is fielded stays until tired; then the freshest golem of that form takes over. */
static int readiness(const struct player *player, const struct golem *golem)
{
    if (player->way->rests_golems &&
        golem->fatigue >= life_stamina(player->catalogue, player->golemist))
        return 0;
    if (golemist_party_place(player->golemist, golem->id) >= 0)
        return 2 * GOLEM_MAX_AGE;
    return GOLEM_MAX_AGE - golem->fatigue + golem->level;
}

static void pick_party(const struct player *player)
{
    const struct catalogue *catalogue = player->catalogue;
    struct golemist *golemist = player->golemist;
    int party[GOLEMIST_MAX_PARTY];
    int count = 0;
    for (int i = 0; i < catalogue->starter_count && count < catalogue->party_size; i++) {
        struct golem *best = NULL;
        for (int other = 0; other < golemist->golem_count; other++) {
            struct golem *golem = &golemist->golems[other];
            if (strcmp(golem->form, catalogue->starters[i].form->id) == 0 &&
                (!best || readiness(player, golem) > readiness(player, best)))
                best = golem;
        }
        if (best) {
            errand_stop(best);
            party[count++] = best->id;
        }
    }
    while (count > 0 && party_set(catalogue, golemist, party, count) != WORKSHOP_ACCEPTED)
        count--;
}

static void build(const struct player *player, enum boon_kind kind)
{
    const struct long_game *game = &player->catalogue->long_game;
    for (;;) {
        const struct boon *cheapest = NULL;
        for (int i = 0; i < game->boon_counts[kind]; i++) {
            const struct boon *boon = &game->boons[kind][i];
            if ((!cheapest || boon->price < cheapest->price) &&
                boon_check(player->catalogue, player->golemist, boon) == WORKSHOP_ACCEPTED)
                cheapest = boon;
        }
        if (!cheapest ||
            boon_buy(player->catalogue, player->golemist, cheapest) != WORKSHOP_ACCEPTED)
            return;
    }
}

static void restore_the_old(const struct player *player)
{
    struct golemist *golemist = player->golemist;
    const struct long_game *game = &player->catalogue->long_game;
    for (int i = 0; i < game->boon_counts[BOON_UPGRADE]; i++)
        if (!boon_is_owned(golemist, &game->boons[BOON_UPGRADE][i]))
            return;
    for (int place = 0; place < golemist->party_count; place++) {
        struct golem *golem = golemist_find_golem(golemist, golemist->party[place]);
        if (life_restore(player->catalogue, golemist, golem) == WORKSHOP_ACCEPTED)
            return;
    }
}

static int errand_worth(const struct way *way, const struct errand *errand)
{
    return way->trains ? errand->xp_percent + errand->jp_percent : errand->gold_percent;
}

static void send_on_errands(const struct player *player)
{
    const struct long_game *game = &player->catalogue->long_game;
    struct golemist *golemist = player->golemist;
    for (int i = 0; i < golemist->golem_count; i++) {
        struct golem *golem = &golemist->golems[i];
        const struct errand *best = NULL;
        /* Between rounds nothing is lost by coming home, and a better errand may have opened. */
        if (golem->errand.battles == 0 && !player->way->trains)
            errand_stop(golem);
        for (int choice = 0; choice < game->errand_count && golem->fatigue == 0; choice++) {
            const struct errand *errand = &game->errands[choice];
            if (errand_worth(player->way, errand) > (best ? errand_worth(player->way, best) : 0) &&
                errand_check(player->catalogue, golemist, golem, errand) == WORKSHOP_ACCEPTED)
                best = errand;
        }
        if (best && errand_start(player->catalogue, golemist, golem, best) != WORKSHOP_ACCEPTED)
            return;
    }
}

/* The gold that has left the purse since it held `*purse`, which is brought up to date. */
static int spent_since(const struct golemist *golemist, int *purse)
{
    int spent = *purse - golemist->gold;
    *purse = golemist->gold;
    return spent;
}

void habits_visit_workshop(const struct catalogue *catalogue, const struct way *way,
                           struct golemist *golemist, struct spending *spending)
{
    struct player player = {catalogue, way, golemist};
    if (way->squanders)
        golemist->gold = 0;
    int purse = golemist->gold;
    fill_berths(&player);
    pick_party(&player);
    planner_spend(catalogue, golemist, NULL);
    spending->shop += spent_since(golemist, &purse);
    send_on_errands(&player);
    spending->training += spent_since(golemist, &purse);
    if (way->builds) {
        build(&player, BOON_PERK);
        build(&player, BOON_UPGRADE);
    }
    spending->upgrades += spent_since(golemist, &purse);
    if (way->builds)
        restore_the_old(&player);
    spending->restoring += spent_since(golemist, &purse);
}
