/* What the Workshop's methods share. */
#include "server/api/workshop/workshop_call.h"

#include <stdlib.h>

#include "common/base/memory.h"
#include "common/codec/golemist/view.h"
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
    gate_add_copying(gate, workshop_loadout_methods, services, sizeof *services);
    gate_add_copying(gate, workshop_practice_methods, services, sizeof *services);
}

void workshop_call_refuse(const struct workshop_call *work, enum workshop_refusal refusal)
{
    call_refuse(work->call, workshop_refusal_word(refusal), workshop_refusal_sentence(refusal));
}

struct workshop_call workshop_call_begin(void *context, struct call *call)
{
    const struct workshop_services *services = context;
    return (struct workshop_call){.services = services,
                                  .catalogue = &accounts_content(services->accounts)->catalogue,
                                  .call = call,
                                  .params = call->params,
                                  .golemist = call->account->golemist};
}

bool workshop_call_to_read(struct workshop_call *work, void *context, struct call *call)
{
    *work = workshop_call_begin(context, call);
    const struct json *id = json_get(call->params, "golem");
    if (!id)
        return true;
    work->golem = golemist_find_golem(work->golemist, json_integer(id, 0));
    if (!work->golem)
        return workshop_call_accepts(work, WORKSHOP_REFUSED_UNKNOWN_GOLEM);
    work->golem_id = work->golem->id;
    work->before = golem_stats(work->catalogue, work->golem);
    return true;
}

bool workshop_call_to_change(struct workshop_call *work, void *context, struct call *call)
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
    return workshop_call_to_read(work, context, call);
}

bool workshop_call_accepts(const struct workshop_call *work, enum workshop_refusal refusal)
{
    if (refusal != WORKSHOP_ACCEPTED)
        workshop_call_refuse(work, refusal);
    return refusal == WORKSHOP_ACCEPTED;
}

bool workshop_call_accepts_tagged(const struct workshop_call *work, enum workshop_refusal refusal,
                                  const struct golem *golem, struct word_list required)
{
    if (refusal != WORKSHOP_REFUSED_MISSING_TAG)
        return workshop_call_accepts(work, refusal);
    struct tag_pool pool = tag_pool_of(work->catalogue, work->golemist, golem);
    const char *tag = tag_pool_missing(&pool, required);
    char *words = tag_in_words(work->catalogue, tag);
    char *sentence = memory_format("%s It needs %s.", workshop_refusal_sentence(refusal), words);
    struct json *data = json_new_object();
    json_add_string(data, "tag", tag);
    call_refuse_with(work->call, workshop_refusal_word(refusal), sentence, data);
    free(sentence);
    free(words);
    return false;
}

bool workshop_call_read_name(const struct workshop_call *work, const char *text,
                             char name[NAME_SIZE])
{
    struct problem problem;
    if (text_normalise_name(text, name, &problem) && text_check_not_blank(name, &problem))
        return true;
    api_refuse_saying(work->call, API_REFUSAL_INVALID_NAME, "%s", problem.text);
    return false;
}

void workshop_call_commit(const struct workshop_call *work, struct json *result)
{
    accounts_save_golemist(work->services->accounts, work->call->account);
    call_reply(work->call, result);
}

void workshop_call_commit_golem(const struct workshop_call *work, const struct golem *golem)
{
    struct json *result = json_new_object();
    json_add(result, "golem", golem_view(work->catalogue, work->golemist, golem));
    workshop_call_commit(work, result);
}

struct json *workshop_call_add_change(const struct workshop_call *work, struct json *result)
{
    const struct golem *golem = golemist_find_golem(work->golemist, work->golem_id);
    if (golem) {
        json_add(result, "golem", golem_view(work->catalogue, work->golemist, golem));
        json_add(result, "before", stats_view(work->before));
        json_add(result, "after", stats_view(golem_stats(work->catalogue, golem)));
    }
    return result;
}

void workshop_call_commit_change(const struct workshop_call *work)
{
    workshop_call_commit(work, workshop_call_add_change(work, json_new_object()));
}
