/* Ageing, and the passing of a golem into the hall. */
#include "common/rules/workshop/life.h"

#include <stddef.h>

#include "common/rules/workshop/campaign.h"
#include "common/rules/workshop/errands.h"
#include "common/rules/workshop/estate.h"
#include "common/rules/workshop/formulas.h"
#include "common/rules/workshop/foundry.h"
#include "common/rules/workshop/sheet.h"

enum {
    /* Fatigue stops at this many times the stamina, so that no golem needs an age to recover. */
    FATIGUE_LIMIT_FACTOR = 2
};

const struct life_stage *golem_life_stage(const struct catalogue *catalogue,
                                          const struct golem *golem)
{
    const struct long_game *game = &catalogue->long_game;
    const struct life_stage *reached = NULL;
    for (int i = 0; i < game->life_stage_count; i++) {
        const struct life_stage *stage = &game->life_stages[i];
        if (stage->from_age <= golem->age && (!reached || stage->from_age >= reached->from_age))
            reached = stage;
    }
    return reached;
}

int life_stamina(const struct catalogue *catalogue, const struct golemist *golemist)
{
    return catalogue->long_game.life.stamina +
           estate_benefits(catalogue, golemist).of[BENEFIT_STAMINA];
}

int golem_life_left(const struct catalogue *catalogue, const struct golem *golem)
{
    int left = catalogue->long_game.life.lifespan - golem->age;
    return left > 0 ? left : 0;
}

bool golem_is_ending(const struct catalogue *catalogue, const struct golem *golem)
{
    return golem_life_left(catalogue, golem) <= catalogue->long_game.life.notice;
}

/* How one battle bears on each golem that fought it. */
struct strain {
    int age;
    int stamina;
    int oldest;
};

static struct strain strain_of(const struct catalogue *catalogue, const struct golemist *golemist,
                               const struct payment *payment)
{
    const struct life_tuning *life = &catalogue->long_game.life;
    int defeat = life->defeat_age - estate_benefits(catalogue, golemist).of[BENEFIT_DEFEAT_RELIEF];
    bool is_finished = campaign_is_finished(catalogue, golemist);
    return (struct strain){.age = 1 + (payment->is_defeat && defeat > 0 ? defeat : 0),
                           .stamina = life_stamina(catalogue, golemist),
                           .oldest =
                               is_finished ? life->lifespan : life->lifespan - life->notice - 1};
}

static void age_golem(const struct catalogue *catalogue, struct golem *golem, struct strain strain,
                      struct payment_report *report)
{
    const struct life_stage *stage_before = golem_life_stage(catalogue, golem);
    bool was_tired = golem->fatigue >= strain.stamina;
    int years = strain.age + (was_tired ? catalogue->long_game.life.overwork_age : 0);
    if (golem->age < strain.oldest)
        golem->age = add_up_to(golem->age, years, strain.oldest);
    golem->fatigue = add_up_to(golem->fatigue, 1, strain.stamina * FATIGUE_LIMIT_FACTOR);

    const struct life_stage *stage = golem_life_stage(catalogue, golem);
    if (stage != stage_before)
        report_add_news(report, golem, (struct news){.kind = NEWS_AGED, .subject = stage->name});
    if (!was_tired && golem->fatigue >= strain.stamina)
        report_add_news(report, golem, (struct news){.kind = NEWS_TIRED});
    int left = golem_life_left(catalogue, golem);
    if (left > 0 && golem_is_ending(catalogue, golem))
        report_add_news(report, golem, (struct news){.kind = NEWS_ENDING, .battles = left});
}

void life_pass_battle(const struct catalogue *catalogue, struct golemist *golemist,
                      const struct payment *payment, struct payment_report *report)
{
    struct strain strain = strain_of(catalogue, golemist, payment);
    int rest = catalogue->long_game.life.rest;
    for (int i = 0; i < golemist->golem_count; i++) {
        struct golem *golem = &golemist->golems[i];
        if (payment_has_golem(payment, golem->id))
            age_golem(catalogue, golem, strain, report);
        else if (!golem_errand(catalogue, golem))
            golem->fatigue = golem->fatigue > rest ? golem->fatigue - rest : 0;
    }
}

struct stats golem_core(const struct catalogue *catalogue, const struct golemist *golemist,
                        const struct golem *golem)
{
    const struct life_tuning *life = &catalogue->long_game.life;
    const struct form *form = catalogue_find_form(catalogue, golem->form);
    int level = golem->level < life->core_level ? golem->level : life->core_level;
    int percent = life->core_percent + estate_benefits(catalogue, golemist).of[BENEFIT_CORE];
    struct stats core = {0};
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        int grown = form->base.of[stat] + growth_over(form->growth.of[stat], level - 1);
        if (stat == STAT_MOVE || grown < 0)
            continue;
        int carried = share_of(golem->heritage.of[stat], life->carry_percent);
        core.of[stat] = (int16_t)add_up_to(carried, share_of(grown * 100, percent), INT16_MAX);
    }
    return core;
}

static int ability_worth(const struct catalogue *catalogue, const struct learned *learned)
{
    const struct ability *ability =
        learned->kind != LESSON_ABILITY
            ? NULL
            : definitions_find_ability(catalogue->definitions, learned->id);
    return ability ? ability->jp_cost : -1;
}

/* The core remembers the golem's dearest abilities, the dearest first. */
static void remember_abilities(const struct catalogue *catalogue, const struct golem *golem,
                               struct ancestor *ancestor)
{
    for (int place = 0; place < CORE_MAX_ABILITIES; place++) {
        const struct learned *dearest = NULL;
        int best_worth = -1;
        for (int i = 0; i < golem->learned_count; i++) {
            int worth = ability_worth(catalogue, &golem->learned[i]);
            if (worth > best_worth && !ancestor_remembers(ancestor, golem->learned[i].id)) {
                dearest = &golem->learned[i];
                best_worth = worth;
            }
        }
        if (dearest)
            text_copy(ancestor->abilities[ancestor->ability_count++], WORKSHOP_ID_SIZE,
                      dearest->id);
    }
}

void foundry_end_life(const struct catalogue *catalogue, struct golemist *golemist,
                      struct golem *golem)
{
    struct ancestor *ancestor = golemist_append_ancestor(golemist);
    *ancestor = (struct ancestor){.id = golem->id,
                                  .level = golem->level,
                                  .battles = golem->battles,
                                  .generation = golem->generation,
                                  .has_core = true,
                                  .core = golem_core(catalogue, golemist, golem)};
    text_copy(ancestor->name, sizeof ancestor->name, golem->name);
    text_copy(ancestor->form, sizeof ancestor->form, golem->form);
    remember_abilities(catalogue, golem, ancestor);
    foundry_dismantle(catalogue, golemist, golem);
    if (golemist->golem_count == 0)
        foundry_continue_line(catalogue, golemist, ancestor);
}

void life_end_spent(const struct catalogue *catalogue, struct golemist *golemist,
                    struct payment_report *report)
{
    if (!feature_is_open(catalogue, golemist, FEATURE_AGE))
        return;
    for (int i = 0; i < golemist->golem_count;) {
        struct golem *golem = &golemist->golems[i];
        if (golem_life_left(catalogue, golem) > 0 || golem_is_asleep(catalogue, golem)) {
            i++;
            continue;
        }
        bool is_last = golemist->golem_count == 1;
        if (report)
            report_add_news(report, golem,
                            (struct news){.kind = is_last ? NEWS_REBORN : NEWS_FAREWELL,
                                          .battles = golem->battles});
        foundry_end_life(catalogue, golemist, golem);
        i += is_last; /* otherwise the next golem has moved into this place */
    }
}

enum workshop_refusal life_check_old(const struct catalogue *catalogue, const struct golem *golem)
{
    const struct life_stage *stage = golem_life_stage(catalogue, golem);
    if (golem_is_asleep(catalogue, golem))
        return WORKSHOP_REFUSED_GOLEM_ASLEEP;
    return stage && stage->is_old ? WORKSHOP_ACCEPTED : WORKSHOP_REFUSED_TOO_YOUNG;
}

enum workshop_refusal life_retire(const struct catalogue *catalogue, struct golemist *golemist,
                                  struct golem *golem)
{
    enum workshop_refusal refusal = life_check_old(catalogue, golem);
    if (refusal == WORKSHOP_ACCEPTED)
        foundry_end_life(catalogue, golemist, golem);
    return refusal;
}

int life_restore_price(const struct catalogue *catalogue, const struct golem *golem)
{
    int price = catalogue->long_game.life.restore_price;
    for (int done = 0; done < golem->restorations && price <= GOLEMIST_MAX_GOLD; done++)
        price *= 2;
    return price;
}

enum workshop_refusal life_restore(const struct catalogue *catalogue, struct golemist *golemist,
                                   struct golem *golem)
{
    enum workshop_refusal refusal = life_check_old(catalogue, golem);
    if (refusal != WORKSHOP_ACCEPTED)
        return refusal;
    int price = life_restore_price(catalogue, golem);
    if (price > golemist->gold)
        return WORKSHOP_REFUSED_NOT_ENOUGH_GOLD;
    int age = golem->age - catalogue->long_game.life.restore_age;
    golemist->gold -= price;
    golem->age = age > 0 ? age : 0;
    golem->fatigue = 0;
    golem->restorations = add_up_to(golem->restorations, 1, GOLEM_MAX_AGE);
    return WORKSHOP_ACCEPTED;
}
