/* The long game: estate.*, errand.*, perk.*, upgrade.*, guild.* and hall.*. */
#include "common/codec/golemist/view.h"
#include "common/rules/workshop/errands.h"
#include "common/rules/workshop/estate.h"
#include "server/api/workshop/visit.h"

static void handle_estate_get(void *context, struct call *call)
{
    struct visit visit = visit_begin(context, call);
    call_reply(call, estate_view(visit.catalogue, visit.golemist));
}

static void handle_errand_list(void *context, struct call *call)
{
    struct visit visit = visit_begin(context, call);
    call_reply(call, errands_view(visit.catalogue, visit.golemist));
}

static void handle_errand_start(void *context, struct call *call)
{
    struct visit visit;
    if (!visit_to_change(&visit, context, call))
        return;
    const struct errand *errand = long_game_find_errand(
        &visit.catalogue->long_game, json_get_string(visit.params, "errand", ""));
    if (!errand) {
        visit_refuse(&visit, WORKSHOP_REFUSED_UNKNOWN_ERRAND);
        return;
    }
    enum workshop_refusal refusal =
        errand_start(visit.catalogue, visit.golemist, visit.golem, errand);
    if (visit_accepts_tagged(&visit, refusal, visit.golem, errand->requires))
        visit_commit_golem(&visit, visit.golem);
}

static void handle_errand_stop(void *context, struct call *call)
{
    struct visit visit;
    if (!visit_to_change(&visit, context, call))
        return;
    errand_stop(visit.golem);
    visit_commit_golem(&visit, visit.golem);
}

static void handle_perk_list(void *context, struct call *call)
{
    struct visit visit = visit_begin(context, call);
    call_reply(call, boons_view(visit.catalogue, visit.golemist, BOON_PERK));
}

static void handle_upgrade_list(void *context, struct call *call)
{
    struct visit visit = visit_begin(context, call);
    call_reply(call, boons_view(visit.catalogue, visit.golemist, BOON_UPGRADE));
}

static void commit_purse(const struct visit *visit)
{
    struct json *result = json_new_object();
    json_add_integer(result, "gold", visit->golemist->gold);
    json_add_integer(result, "perk_points", perk_points_left(visit->catalogue, visit->golemist));
    visit_commit(visit, result);
}

static void buy_boon(void *context, struct call *call, enum boon_kind kind)
{
    struct visit visit;
    if (!visit_to_change(&visit, context, call))
        return;
    const char *id = json_get_string(visit.params, boon_kind_words[kind], "");
    const struct boon *boon = long_game_find_boon(&visit.catalogue->long_game, kind, id);
    if (!boon)
        visit_refuse(&visit, kind == BOON_PERK ? WORKSHOP_REFUSED_UNKNOWN_PERK
                                               : WORKSHOP_REFUSED_UNKNOWN_UPGRADE);
    else if (visit_accepts_tagged(&visit, boon_buy(visit.catalogue, visit.golemist, boon), NULL,
                                  boon->requires))
        commit_purse(&visit);
}

static void handle_perk_learn(void *context, struct call *call)
{
    buy_boon(context, call, BOON_PERK);
}

static void handle_upgrade_buy(void *context, struct call *call)
{
    buy_boon(context, call, BOON_UPGRADE);
}

static void handle_perk_reset(void *context, struct call *call)
{
    struct visit visit;
    if (visit_to_change(&visit, context, call) &&
        visit_accepts(&visit, perks_reset(visit.catalogue, visit.golemist)))
        commit_purse(&visit);
}

static void handle_guild_list(void *context, struct call *call)
{
    struct visit visit = visit_begin(context, call);
    call_reply(call, guilds_view(visit.catalogue, visit.golemist));
}

static void handle_hall_list(void *context, struct call *call)
{
    call_reply(call, hall_view(visit_begin(context, call).golemist));
}

const struct method workshop_estate_methods[] = {
    {.name = "estate.get", .handle = handle_estate_get, .effect = EFFECT_READS},
    {.name = "errand.list", .handle = handle_errand_list, .effect = EFFECT_READS},
    {.name = "errand.start", .handle = handle_errand_start},
    {.name = "errand.stop", .handle = handle_errand_stop},
    {.name = "perk.list", .handle = handle_perk_list, .effect = EFFECT_READS},
    {.name = "perk.learn", .handle = handle_perk_learn},
    {.name = "perk.reset", .handle = handle_perk_reset},
    {.name = "upgrade.list", .handle = handle_upgrade_list, .effect = EFFECT_READS},
    {.name = "upgrade.buy", .handle = handle_upgrade_buy},
    {.name = "guild.list", .handle = handle_guild_list, .effect = EFFECT_READS},
    {.name = "hall.list", .handle = handle_hall_list, .effect = EFFECT_READS},
    {0},
};
