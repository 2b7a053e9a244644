/* Seeded random sequences of Workshop actions, with what must hold after each. */
#include <stdlib.h>

#include "common/codec/golemist/stored.h"
#include "common/rules/workshop/audit.h"
#include "common/rules/workshop/errands.h"
#include "common/rules/workshop/estate.h"
#include "common/rules/workshop/formulas.h"
#include "common/rules/workshop/foundry.h"
#include "common/rules/workshop/life.h"
#include "common/rules/workshop/shop.h"
#include "common/rules/workshop/training.h"
#include "tests/unit/workshop/long_fixture.h"
#include <string.h>

enum {
    SEEDS = 30,
    STEPS = 400,
    STEPS_PER_BATTLE = 5,
};

enum action {
    FORGE,
    SCRAP,
    SET_PARTY,
    CHANGE_JOB,
    LEARN,
    BUY_GEAR,
    SELL_GEAR,
    BUY,
    BUY_TO_WEAR,
    SELL,
    WEAR,
    TAKE_OFF,
    START_ERRAND,
    STOP_ERRAND,
    BUY_PERK,
    BUY_UPGRADE,
    RESET_PERKS,
    RETIRE,
    RESTORE,
    FORGE_HEIR,
    ACTION_COUNT
};

static const char *const wares[] = {"potion", "power_ring", "twin_ring", "lucky_ring", "junk"};
static const char *const lessons[] = {"bash", "gust", "fireball", "quake", "ma_up"};

static int roll(uint64_t *seed, size_t bound)
{
    *seed = *seed * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return (int)((*seed >> 33) % bound);
}

static int resale_of(const struct catalogue *catalogue, const struct golemist *golemist,
                     const char *id)
{
    struct ware ware;
    return shop_find_ware(catalogue, golemist, id, &ware) ? ware.resale : 0;
}

/* The gold there would be after selling everything. */
static int worth(const struct catalogue *catalogue, const struct golemist *golemist)
{
    int gold = golemist->gold;
    for (int i = 0; i < golemist->stack_count; i++)
        gold += golemist->stacks[i].count * resale_of(catalogue, golemist, golemist->stacks[i].id);
    for (int i = 0; i < golemist->golem_count; i++) {
        const struct golem *golem = &golemist->golems[i];
        for (int slot = 0; slot < GEAR_SLOT_COUNT; slot++)
            gold += resale_price(gear_price(&catalogue->gear[slot], golem->gear[slot]));
        for (int slot = 0; slot < GOLEM_RING_SLOTS; slot++)
            gold += resale_of(catalogue, golemist, golem->rings[slot]);
    }
    return gold;
}

static int spendable_jp(const struct catalogue *catalogue, const struct golemist *golemist)
{
    int jp = 0;
    for (int i = 0; i < golemist->golem_count; i++)
        for (int job = 0; job < catalogue->job_count; job++)
            jp += golem_jp_left(&golemist->golems[i], catalogue->jobs[job].id);
    return jp;
}

static enum workshop_refusal act_in_the_long_game(const struct catalogue *catalogue,
                                                  struct golemist *golemist, struct golem *golem,
                                                  enum action action, uint64_t *seed)
{
    const struct long_game *game = &catalogue->long_game;
    int choice = roll(seed, 2);
    int core = golemist->ancestor_count > 0
                   ? golemist->hall[roll(seed, (size_t)golemist->ancestor_count)].id
                   : 0;
    switch (action) {
    case START_ERRAND:
        return errand_start(catalogue, golemist, golem, &game->errands[choice]);
    case STOP_ERRAND:
        errand_stop(golem);
        return WORKSHOP_ACCEPTED;
    case BUY_PERK:
        return boon_buy(catalogue, golemist, &game->boons[BOON_PERK][choice]);
    case BUY_UPGRADE:
        return boon_buy(catalogue, golemist, &game->boons[BOON_UPGRADE][choice]);
    case RESET_PERKS:
        return perks_reset(catalogue, golemist);
    case RETIRE:
        return life_retire(catalogue, golemist, golem);
    case RESTORE:
        return life_restore(catalogue, golemist, golem);
    default:
        return foundry_forge_heir(catalogue, golemist, "clay", "Heir", core,
                                  choice ? "gust" : NULL);
    }
}

static enum workshop_refusal act(const struct catalogue *catalogue, struct golemist *golemist,
                                 enum action action, uint64_t *seed)
{
    struct golem *golem = &golemist->golems[roll(seed, (size_t)golemist->golem_count)];
    const char *job = catalogue->jobs[roll(seed, (size_t)catalogue->job_count)].id;
    const char *form = catalogue->forms[roll(seed, (size_t)catalogue->form_count)].id;
    const char *ware = wares[roll(seed, COUNT_OF(wares))];
    enum gear_slot gear = (enum gear_slot)roll(seed, GEAR_SLOT_COUNT);
    int slot = roll(seed, GOLEM_RING_SLOTS);
    int count = 1 + roll(seed, 2);
    switch (action) {
    case FORGE:
        return foundry_forge(catalogue, golemist, form, "Grit");
    case SCRAP:
        return foundry_scrap(catalogue, golemist, golem);
    case SET_PARTY:
        return party_set(catalogue, golemist, (int[]){golem->id, golemist->golems[0].id}, count);
    case CHANGE_JOB:
        return training_change_job(catalogue, golemist, golem, job);
    case LEARN:
        return training_learn(catalogue, golemist, golem, job,
                              lessons[roll(seed, COUNT_OF(lessons))]);
    case BUY_GEAR:
        return shop_buy_gear(catalogue, golemist, golem, gear, 1 + roll(seed, 8));
    case SELL_GEAR:
        return shop_sell_gear(catalogue, golemist, golem, gear);
    case BUY:
        return shop_buy(catalogue, golemist, ware, count);
    case BUY_TO_WEAR:
        return shop_buy_to_wear(catalogue, golemist, golem, ware, count);
    case SELL:
        return shop_sell(catalogue, golemist, ware, count);
    case WEAR:
    case TAKE_OFF:
        return golem_wear_ring(catalogue, golemist, golem, slot, action == WEAR ? ware : NULL);
    default:
        return act_in_the_long_game(catalogue, golemist, golem, action, seed);
    }
}

static void fight(const struct catalogue *catalogue, struct golemist *golemist, uint64_t *seed)
{
    struct payment payment = {.golem_count = golemist->party_count,
                              .xp = 400,
                              .jp = 130,
                              .gold = 60,
                              .is_defeat = roll(seed, 2) == 0};
    for (int place = 0; place < golemist->party_count; place++)
        payment.golem_ids[place] = golemist->party[place];
    payment.stage_won = catalogue->milestones[roll(seed, (size_t)catalogue->milestone_count)].id;
    struct payment_report report;
    golemist_pay(catalogue, golemist, &payment, &report);
}

static void assert_sound(const struct catalogue *catalogue, const struct golemist *golemist,
                         const char *snapshot)
{
    struct problem problem;
    if (!golemist_audit(catalogue, golemist, &problem))
        fail_msg("%s", problem.text);
    struct json *stored = json_parse(snapshot, strlen(snapshot), NULL);
    struct golemist *reloaded = golemist_from_stored(stored, &problem);
    if (!reloaded)
        fail_msg("%s", problem.text);
    char *again = workshop_fixture_snapshot(reloaded);
    assert_string_equal(snapshot, again);
    free(again);
    golemist_free(reloaded);
    json_free(stored);
}

/* True if the action was accepted. */
static bool check_step(const struct catalogue *catalogue, struct golemist *golemist,
                       enum action action, uint64_t *seed)
{
    int worth_before = worth(catalogue, golemist);
    int jp_before = spendable_jp(catalogue, golemist);
    int level_before = golemist_level(golemist);
    char *before = workshop_fixture_snapshot(golemist);
    bool accepted = act(catalogue, golemist, action, seed) == WORKSHOP_ACCEPTED;
    char *after = workshop_fixture_snapshot(golemist);
    assert_true(worth(catalogue, golemist) <= worth_before);
    assert_true(spendable_jp(catalogue, golemist) <= jp_before);
    assert_true(golemist_level(golemist) <= level_before);
    if (accepted)
        assert_sound(catalogue, golemist, after);
    else
        assert_string_equal(before, after);
    free(before);
    free(after);
    return accepted;
}

static void no_sequence_of_actions_makes_gold_or_jp_from_nothing(void **state)
{
    (void)state;
    const struct catalogue game = workshop_long_fixture();
    const struct catalogue *catalogue = &game;
    int accepted[ACTION_COUNT] = {0};
    for (uint64_t first_seed = 1; first_seed <= SEEDS; first_seed++) {
        uint64_t seed = first_seed;
        struct golemist *golemist = golemist_create(catalogue);
        for (int step = 0; step < STEPS; step++) {
            if (step % STEPS_PER_BATTLE == 0)
                fight(catalogue, golemist, &seed);
            enum action action = (enum action)roll(&seed, ACTION_COUNT);
            accepted[action] += check_step(catalogue, golemist, action, &seed);
        }
        golemist_free(golemist);
    }
    for (int action = 0; action < ACTION_COUNT; action++)
        assert_true(accepted[action] >= 10); /* or the property would hold for want of trying */
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_sequence_of_actions_makes_gold_or_jp_from_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
