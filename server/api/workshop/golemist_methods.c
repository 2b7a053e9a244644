/* The Golemist as a whole: golemist.get, party.* and campaign.*. */
#include "common/codec/golemist/stored.h"
#include "common/codec/golemist/view.h"
#include "common/rules/workshop/foundry.h"
#include "server/accounts/accounts.h"
#include "server/api/workshop/visit.h"

static void handle_get(void *context, struct call *call)
{
    struct visit visit = visit_begin(context, call);
    struct json *result = golemist_view(visit.catalogue, visit.golemist, call->account->name);
    json_add_boolean(result, "can_import", visit.services->allow_imports);
    call_reply(call, result);
}

static enum workshop_refusal set_party(const struct visit *visit, const struct json *golems)
{
    int ids[GOLEMIST_MAX_PARTY];
    int count = 0;
    JSON_EACH (id, golems) {
        const struct golem *golem = golemist_find_golem(visit->golemist, json_integer(id, 0));
        if (!golem)
            return WORKSHOP_REFUSED_UNKNOWN_GOLEM;
        if (count == GOLEMIST_MAX_PARTY)
            return WORKSHOP_REFUSED_PARTY_SIZE;
        ids[count++] = golem->id;
    }
    return party_set(visit->catalogue, visit->golemist, ids, count);
}

static void handle_party_set(void *context, struct call *call)
{
    struct visit visit;
    const struct json *golems = json_get(call->params, "golems");
    if (!visit_to_change(&visit, context, call) ||
        !visit_accepts(&visit, set_party(&visit, golems)))
        return;
    visit_commit(&visit, golemist_party_view(visit.golemist));
}

static void handle_campaign_get(void *context, struct call *call)
{
    struct visit visit = visit_begin(context, call);
    call_reply(call, campaign_view(visit.catalogue, visit.golemist));
}

const struct method workshop_golemist_methods[] = {
    {.name = "golemist.get", .handle = handle_get, .effect = EFFECT_READS},
    {.name = "party.set", .handle = handle_party_set},
    {.name = "campaign.get", .handle = handle_campaign_get, .effect = EFFECT_READS},
    {0},
};
