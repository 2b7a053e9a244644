/* foundry.*: forging and scrapping golems. */
#include "common/codec/golemist/view.h"
#include "common/rules/workshop/foundry.h"
#include "server/api/workshop/visit.h"

static void handle_list(void *context, struct call *call)
{
    struct visit visit = visit_begin(context, call);
    call_reply(call, foundry_view(visit.catalogue, visit.golemist));
}

/* The player's name for the golem, or else as much of the form's as a name can hold. */
static bool read_golem_name(const struct visit *visit, const struct form *form,
                            char name[NAME_SIZE])
{
    const char *given = json_get_string(visit->params, "name", NULL);
    if (given)
        return visit_read_name(visit, given, name);
    char shortened[NAME_MAX_CHARACTERS + 1];
    text_copy(shortened, sizeof shortened, form->name);
    return visit_read_name(visit, shortened, name);
}

static enum workshop_refusal forge(const struct visit *visit, const struct form *form,
                                   const char *name)
{
    const struct json *core = json_get(visit->params, "core");
    if (!core)
        return foundry_forge(visit->catalogue, visit->golemist, form->id, name);
    return foundry_forge_heir(visit->catalogue, visit->golemist, form->id, name,
                              json_integer(core, 0),
                              json_get_string(visit->params, "ability", NULL));
}

static void handle_forge(void *context, struct call *call)
{
    if (json_get(call->params, "ability") && !json_get(call->params, "core")) {
        call_refuse_field(call, "core", "An 'ability' is inherited from a 'core'.");
        return;
    }
    struct visit visit;
    if (!visit_to_change(&visit, context, call))
        return;
    const struct form *form =
        catalogue_find_form(visit.catalogue, json_get_string(visit.params, "form", ""));
    if (!form) {
        visit_refuse(&visit, WORKSHOP_REFUSED_UNKNOWN_FORM);
        return;
    }
    char name[NAME_SIZE];
    if (!read_golem_name(&visit, form, name))
        return;
    if (visit_accepts_tagged(&visit, forge(&visit, form, name), NULL, form->requires))
        visit_commit_golem(&visit, &visit.golemist->golems[visit.golemist->golem_count - 1]);
}

static void handle_scrap(void *context, struct call *call)
{
    struct visit visit;
    if (!visit_to_change(&visit, context, call))
        return;
    int gold_before = visit.golemist->gold;
    if (!visit_accepts(&visit, foundry_scrap(visit.catalogue, visit.golemist, visit.golem)))
        return;
    struct json *result = json_new_object();
    json_add_integer(result, "gold", visit.golemist->gold);
    json_add_integer(result, "received", visit.golemist->gold - gold_before);
    visit_commit(&visit, result);
}

const struct method workshop_foundry_methods[] = {
    {.name = "foundry.list", .handle = handle_list, .effect = EFFECT_READS},
    {.name = "foundry.forge", .handle = handle_forge},
    {.name = "foundry.scrap", .handle = handle_scrap},
    {0},
};
