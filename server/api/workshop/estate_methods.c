/* The long game: estate.*, errand.*, perk.*, upgrade.*, guild.* and hall.*. */
#include "common/codec/golemist/view.h"
#include "common/rules/workshop/errands.h"
#include "common/rules/workshop/estate.h"
#include "server/api/workshop/workshop_call.h"

static void handle_estate_get(void *context, struct call *call)
{
    struct workshop_call work = workshop_call_begin(context, call);
    call_reply(call, estate_view(work.catalogue, work.golemist));
}

static void handle_errand_list(void *context, struct call *call)
{
    struct workshop_call work = workshop_call_begin(context, call);
    call_reply(call, errands_view(work.catalogue, work.golemist));
}

static void handle_errand_start(void *context, struct call *call)
{
    struct workshop_call work;
    if (!workshop_call_to_change(&work, context, call))
        return;
    const struct errand *errand = long_game_find_errand(&work.catalogue->long_game,
                                                        json_get_string(work.params, "errand", ""));
    if (!errand) {
        workshop_call_refuse(&work, WORKSHOP_REFUSED_UNKNOWN_ERRAND);
        return;
    }
    enum workshop_refusal refusal = errand_start(work.catalogue, work.golemist, work.golem, errand);
    if (workshop_call_accepts_tagged(&work, refusal, work.golem, errand->requires))
        workshop_call_commit_golem(&work, work.golem);
}

static void handle_errand_stop(void *context, struct call *call)
{
    struct workshop_call work;
    if (!workshop_call_to_change(&work, context, call))
        return;
    errand_stop(work.golem);
    workshop_call_commit_golem(&work, work.golem);
}

static void handle_perk_list(void *context, struct call *call)
{
    struct workshop_call work = workshop_call_begin(context, call);
    call_reply(call, boons_view(work.catalogue, work.golemist, BOON_PERK));
}

static void handle_upgrade_list(void *context, struct call *call)
{
    struct workshop_call work = workshop_call_begin(context, call);
    call_reply(call, boons_view(work.catalogue, work.golemist, BOON_UPGRADE));
}

static void commit_purse(const struct workshop_call *work)
{
    struct json *result = json_new_object();
    json_add_integer(result, "gold", work->golemist->gold);
    json_add_integer(result, "perk_points", perk_points_left(work->catalogue, work->golemist));
    workshop_call_commit(work, result);
}

static void buy_boon(void *context, struct call *call, enum boon_kind kind)
{
    struct workshop_call work;
    if (!workshop_call_to_change(&work, context, call))
        return;
    const char *id = json_get_string(work.params, boon_kind_words[kind], "");
    const struct boon *boon = long_game_find_boon(&work.catalogue->long_game, kind, id);
    if (!boon)
        workshop_call_refuse(&work, kind == BOON_PERK ? WORKSHOP_REFUSED_UNKNOWN_PERK
                                                      : WORKSHOP_REFUSED_UNKNOWN_UPGRADE);
    else if (workshop_call_accepts_tagged(&work, boon_buy(work.catalogue, work.golemist, boon),
                                          NULL, boon->requires))
        commit_purse(&work);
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
    struct workshop_call work;
    if (workshop_call_to_change(&work, context, call) &&
        workshop_call_accepts(&work, perks_reset(work.catalogue, work.golemist)))
        commit_purse(&work);
}

static void handle_guild_list(void *context, struct call *call)
{
    struct workshop_call work = workshop_call_begin(context, call);
    call_reply(call, guilds_view(work.catalogue, work.golemist));
}

static void handle_hall_list(void *context, struct call *call)
{
    call_reply(call, hall_view(workshop_call_begin(context, call).golemist));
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
