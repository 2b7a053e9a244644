/* Errands yield only shares of real pay, so they make nothing from nothing, and filler earns none.
 */
#include "common/rules/workshop/errands.h"

#include <string.h>

#include "common/rules/battle/knack.h"
#include "common/rules/workshop/estate.h"
#include "common/rules/workshop/formulas.h"
#include "common/rules/workshop/sheet.h"
#include "common/rules/workshop/tags.h"

const struct errand *golem_errand(const struct catalogue *catalogue, const struct golem *golem)
{
    return long_game_find_errand(&catalogue->long_game, golem->errand.id);
}

int errand_places(const struct catalogue *catalogue, const struct golemist *golemist)
{
    return catalogue->long_game.errand_places +
           estate_benefits(catalogue, golemist).of[BENEFIT_ERRAND_PLACES];
}

int errand_places_taken(const struct catalogue *catalogue, const struct golemist *golemist)
{
    int taken = 0;
    for (int i = 0; i < golemist->golem_count; i++)
        taken += golem_errand(catalogue, &golemist->golems[i]) != NULL;
    return taken;
}

int errand_fee(const struct errand *errand, const struct golem *golem)
{
    return errand->fee_per_level * golem->level;
}

enum workshop_refusal errand_check(const struct catalogue *catalogue,
                                   const struct golemist *golemist, const struct golem *golem,
                                   const struct errand *errand)
{
    struct tag_pool pool = tag_pool_of(catalogue, golemist, golem);
    if (!feature_is_open(catalogue, golemist, FEATURE_ERRANDS))
        return WORKSHOP_REFUSED_NOT_OPEN;
    if (!pool.form)
        return WORKSHOP_REFUSED_GOLEM_ASLEEP;
    if (golemist_party_place(golemist, golem->id) >= 0)
        return WORKSHOP_REFUSED_IN_PARTY;
    if (golem_errand(catalogue, golem))
        return WORKSHOP_REFUSED_ON_ERRAND;
    if (tag_pool_missing(&pool, errand->requires))
        return WORKSHOP_REFUSED_MISSING_TAG;
    if (errand_places_taken(catalogue, golemist) >= errand_places(catalogue, golemist))
        return WORKSHOP_REFUSED_NO_ERRAND_PLACE;
    return errand_fee(errand, golem) > golemist->gold ? WORKSHOP_REFUSED_NOT_ENOUGH_GOLD
                                                      : WORKSHOP_ACCEPTED;
}

static void begin_round(struct golemist *golemist, struct golem *golem, const struct errand *errand)
{
    golemist->gold -= errand_fee(errand, golem);
    golem->errand = (struct errand_progress){0};
    text_copy(golem->errand.id, sizeof golem->errand.id, errand->id);
}

enum workshop_refusal errand_start(const struct catalogue *catalogue, struct golemist *golemist,
                                   struct golem *golem, const struct errand *errand)
{
    enum workshop_refusal refusal = errand_check(catalogue, golemist, golem, errand);
    if (refusal == WORKSHOP_ACCEPTED)
        begin_round(golemist, golem, errand);
    return refusal;
}

void errand_stop(struct golem *golem)
{
    golem->errand = (struct errand_progress){0};
}

static int gather(int gathered, int pay, int share_percent, int bonus_percent)
{
    int share = share_of(share_of(pay, share_percent), 100 + bonus_percent);
    return add_up_to(gathered, share, ERRAND_MAX_YIELD);
}

const struct knack *golem_keepsake(const struct catalogue *catalogue, const struct golem *golem)
{
    const struct errand *errand =
        long_game_find_errand(&catalogue->long_game, golem->keepsake.errand);
    return errand ? errand->keepsake : NULL;
}

void golem_wear_keepsake(struct golem *golem)
{
    if (--golem->keepsake.battles <= 0)
        golem->keepsake = (struct keepsake){0};
}

/* Another errand's keepsake gives way. Returns whether this one has just grown to its limit. */
static bool grow_keepsake(const struct catalogue *catalogue, struct golem *golem,
                          const struct errand *errand)
{
    int limit = catalogue->long_game.keepsake_battles;
    if (!errand->keepsake || limit == 0)
        return false;
    int before = strcmp(golem->keepsake.errand, errand->id) == 0 ? golem->keepsake.battles : 0;
    text_copy(golem->keepsake.errand, sizeof golem->keepsake.errand, errand->id);
    golem->keepsake.battles = add_up_to(before, errand->battles, limit);
    return before < limit && golem->keepsake.battles == limit;
}

static void finish_round(const struct catalogue *catalogue, struct golemist *golemist,
                         struct golem *golem, const struct errand *errand,
                         struct payment_report *report)
{
    struct news news = {.kind = NEWS_ERRAND, .subject = errand->name, .xp = golem->errand.xp};
    news.gold = golemist_add_gold(golemist, golem->errand.gold);
    news.jp = golem_gain_jp(golem, golem_active_job(catalogue, golem), golem->errand.jp);
    golem_gain_xp(golem, golem->errand.xp);
    const struct guild *guild =
        errand->guild ? long_game_find_guild(&catalogue->long_game, errand->guild) : NULL;
    if (guild) {
        guild_add_standing(golemist, guild, errand->standing);
        news.standing = errand->standing;
    }
    bool can_go_on = errand_fee(errand, golem) <= golemist->gold;
    news.fee = can_go_on ? errand_fee(errand, golem) : 0;
    report_add_news(report, golem, news);
    if (grow_keepsake(catalogue, golem, errand))
        report_add_news(report, golem,
                        (struct news){.kind = NEWS_KEEPSAKE,
                                      .subject = errand->keepsake->ability.name,
                                      .battles = golem->keepsake.battles});
    if (can_go_on) {
        begin_round(golemist, golem, errand);
    } else {
        errand_stop(golem);
        report_add_news(report, golem, (struct news){.kind = NEWS_HOME, .subject = errand->name});
    }
}

void errands_pass_battle(const struct catalogue *catalogue, struct golemist *golemist,
                         const struct payment *payment, struct payment_report *report)
{
    int bonus = estate_benefits(catalogue, golemist).of[BENEFIT_ERRAND];
    for (int i = 0; i < golemist->golem_count; i++) {
        struct golem *golem = &golemist->golems[i];
        const struct errand *errand = golem_errand(catalogue, golem);
        if (!errand || golem_is_asleep(catalogue, golem) || payment_has_golem(payment, golem->id))
            continue;
        struct errand_progress *round = &golem->errand;
        round->gold = gather(round->gold, payment->gold, errand->gold_percent, bonus);
        round->xp = gather(round->xp, payment->xp, errand->xp_percent, bonus);
        round->jp = gather(round->jp, payment->jp, errand->jp_percent, bonus);
        if (++round->battles >= errand->battles)
            finish_round(catalogue, golemist, golem, errand, report);
    }
}
