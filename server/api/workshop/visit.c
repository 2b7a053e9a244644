/* What the Workshop's methods share. */
#include "server/api/workshop/visit.h"

#include <stdlib.h>

#include "common/base/memory.h"
#include "common/codec/golemist/view.h"
#include "common/content/content.h"
#include "common/rules/workshop/sheet.h"
#include "common/rules/workshop/tags.h"
#include "server/accounts/accounts.h"
#include "server/api/refusals.h"
#include "server/arena/expeditions/explorers.h"
#include "server/arena/rooms/membership.h"

void workshop_methods_add(struct gate *gate, const struct workshop_services *services)
{
    gate_add_copying(gate, workshop_golemist_methods, services, sizeof *services);
    gate_add_copying(gate, workshop_transfer_methods, services, sizeof *services);
    gate_add_copying(gate, workshop_foundry_methods, services, sizeof *services);
    gate_add_copying(gate, workshop_golem_methods, services, sizeof *services);
    gate_add_copying(gate, workshop_shop_methods, services, sizeof *services);
    gate_add_copying(gate, workshop_estate_methods, services, sizeof *services);
}

void visit_refuse(const struct visit *visit, enum workshop_refusal refusal)
{
    call_refuse(visit->call, workshop_refusal_word(refusal), workshop_refusal_sentence(refusal));
}

struct visit visit_begin(void *context, struct call *call)
{
    const struct workshop_services *services = context;
    return (struct visit){.services = services,
                          .catalogue = &accounts_content(services->accounts)->catalogue,
                          .call = call,
                          .params = call->params,
                          .golemist = call->account->golemist};
}

bool visit_to_read(struct visit *visit, void *context, struct call *call)
{
    *visit = visit_begin(context, call);
    const struct json *id = json_get(call->params, "golem");
    if (!id)
        return true;
    visit->golem = golemist_find_golem(visit->golemist, json_integer(id, 0));
    if (!visit->golem)
        return visit_accepts(visit, WORKSHOP_REFUSED_UNKNOWN_GOLEM);
    visit->golem_id = visit->golem->id;
    visit->before = golem_stats(visit->catalogue, visit->golem);
    return true;
}

bool visit_to_change(struct visit *visit, void *context, struct call *call)
{
    /* The whole Workshop is shut, not only the fielded golems: the battle holds the bag too. */
    if (call->account->battle != 0) {
        call_refuse(call, "in_battle", "You are in a battle. Finish it first.");
        return false;
    }
    struct expeditions *expeditions = ((const struct workshop_services *)context)->expeditions;
    const struct explorer *explorer = explorers_find(expeditions, call->account->id);
    if (explorer && explorer->has_golems_in_battle) {
        call_refuse(
            call, "in_battle",
            "Your golems are still in your party's battle. Wait for its end, or leave the party.");
        return false;
    }
    if (rooms_is_in_gauntlet(expeditions->rooms, call->account)) {
        call_refuse(call, "in_battle", "A gauntlet has no refill. Finish it, or leave its room.");
        return false;
    }
    return visit_to_read(visit, context, call);
}

bool visit_accepts(const struct visit *visit, enum workshop_refusal refusal)
{
    if (refusal != WORKSHOP_ACCEPTED)
        visit_refuse(visit, refusal);
    return refusal == WORKSHOP_ACCEPTED;
}

bool visit_accepts_tagged(const struct visit *visit, enum workshop_refusal refusal,
                          const struct golem *golem, struct word_list required)
{
    if (refusal != WORKSHOP_REFUSED_MISSING_TAG)
        return visit_accepts(visit, refusal);
    struct tag_pool pool = tag_pool_of(visit->catalogue, visit->golemist, golem);
    const char *tag = tag_pool_missing(&pool, required);
    char *words = tag_in_words(visit->catalogue, tag);
    char *sentence = memory_format("%s It needs %s.", workshop_refusal_sentence(refusal), words);
    struct json *data = json_new_object();
    json_add_string(data, "tag", tag);
    call_refuse_with(visit->call, workshop_refusal_word(refusal), sentence, data);
    free(sentence);
    free(words);
    return false;
}

bool visit_read_name(const struct visit *visit, const char *text, char name[NAME_SIZE])
{
    struct problem problem;
    if (text_normalise_name(text, name, &problem) && text_check_not_blank(name, &problem))
        return true;
    api_refuse_saying(visit->call, API_REFUSAL_INVALID_NAME, "%s", problem.text);
    return false;
}

void visit_commit(const struct visit *visit, struct json *result)
{
    accounts_save_golemist(visit->services->accounts, visit->call->account);
    call_reply(visit->call, result);
}

void visit_commit_golem(const struct visit *visit, const struct golem *golem)
{
    struct json *result = json_new_object();
    json_add(result, "golem", golem_view(visit->catalogue, visit->golemist, golem));
    visit_commit(visit, result);
}

struct json *visit_add_change(const struct visit *visit, struct json *result)
{
    const struct golem *golem = golemist_find_golem(visit->golemist, visit->golem_id);
    if (golem) {
        json_add(result, "golem", golem_view(visit->catalogue, visit->golemist, golem));
        json_add(result, "before", stats_view(visit->before));
        json_add(result, "after", stats_view(golem_stats(visit->catalogue, golem)));
    }
    return result;
}
