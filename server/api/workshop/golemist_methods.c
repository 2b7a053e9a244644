/* The Golemist as a whole: golemist.get, party.* and campaign.*. */
#include "common/codec/golemist/view.h"
#include "common/rules/workshop/foundry.h"
#include "server/accounts/accounts.h"
#include "server/api/workshop/workshop_call.h"

static void handle_get(void *context, struct call *call)
{
    struct workshop_call work = workshop_call_begin(context, call);
    struct json *result = golemist_view(work.catalogue, work.golemist, call->account->name);
    json_add_boolean(result, "can_import", work.services->allow_imports);
    call_reply(call, result);
}

static enum workshop_refusal set_party(const struct workshop_call *work, const struct json *golems)
{
    int ids[GOLEMIST_MAX_PARTY];
    int count = 0;
    JSON_EACH (id, golems) {
        const struct golem *golem = golemist_find_golem(work->golemist, json_integer(id, 0));
        if (!golem)
            return WORKSHOP_REFUSED_UNKNOWN_GOLEM;
        if (count == GOLEMIST_MAX_PARTY)
            return WORKSHOP_REFUSED_PARTY_SIZE;
        ids[count++] = golem->id;
    }
    return party_set(work->catalogue, work->golemist, ids, count);
}

static void handle_party_set(void *context, struct call *call)
{
    struct workshop_call work;
    const struct json *golems = json_get(call->params, "golems");
    if (!workshop_call_to_change(&work, context, call) ||
        !workshop_call_accepts(&work, set_party(&work, golems)))
        return;
    workshop_call_commit(&work, golemist_party_view(work.golemist));
}

static void handle_campaign_get(void *context, struct call *call)
{
    struct workshop_call work = workshop_call_begin(context, call);
    call_reply(call, campaign_view(work.catalogue, work.golemist));
}

const struct method workshop_golemist_methods[] = {
    {.name = "golemist.get", .handle = handle_get, .effect = EFFECT_READS},
    {.name = "party.set", .handle = handle_party_set},
    {.name = "campaign.get", .handle = handle_campaign_get, .effect = EFFECT_READS},
    {0},
};
