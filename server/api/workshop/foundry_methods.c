/* foundry.*: forging and scrapping golems. */
#include "common/codec/golemist/view.h"
#include "common/rules/workshop/foundry.h"
#include "server/api/workshop/workshop_call.h"

static void handle_list(void *context, struct call *call)
{
    struct workshop_call work = workshop_call_begin(context, call);
    call_reply(call, foundry_view(work.catalogue, work.golemist));
}

/* The player's name for the golem, or else as much of the form's as a name can hold. */
static bool read_golem_name(const struct workshop_call *work, const struct form *form,
                            char name[NAME_SIZE])
{
    const char *given = json_get_string(work->params, "name", NULL);
    if (given)
        return workshop_call_read_name(work, given, name);
    char shortened[NAME_MAX_CHARACTERS + 1];
    text_copy(shortened, sizeof shortened, form->name);
    return workshop_call_read_name(work, shortened, name);
}

static enum workshop_refusal forge(const struct workshop_call *work, const struct form *form,
                                   const char *name)
{
    const struct json *core = json_get(work->params, "core");
    if (!core)
        return foundry_forge(work->catalogue, work->golemist, form->id, name);
    return foundry_forge_heir(work->catalogue, work->golemist, form->id, name,
                              json_integer(core, 0),
                              json_get_string(work->params, "ability", NULL));
}

static void handle_forge(void *context, struct call *call)
{
    if (json_get(call->params, "ability") && !json_get(call->params, "core")) {
        call_refuse_field(call, "core", "An 'ability' is inherited from a 'core'.");
        return;
    }
    struct workshop_call work;
    if (!workshop_call_to_change(&work, context, call))
        return;
    const struct form *form =
        catalogue_find_form(work.catalogue, json_get_string(work.params, "form", ""));
    if (!form) {
        workshop_call_refuse(&work, WORKSHOP_REFUSED_UNKNOWN_FORM);
        return;
    }
    char name[NAME_SIZE];
    if (!read_golem_name(&work, form, name))
        return;
    if (workshop_call_accepts_tagged(&work, forge(&work, form, name), NULL, form->requires))
        workshop_call_commit_golem(&work, &work.golemist->golems[work.golemist->golem_count - 1]);
}

static void handle_scrap(void *context, struct call *call)
{
    struct workshop_call work;
    if (!workshop_call_to_change(&work, context, call))
        return;
    int gold_before = work.golemist->gold;
    if (!workshop_call_accepts(&work, foundry_scrap(work.catalogue, work.golemist, work.golem)))
        return;
    struct json *result = json_new_object();
    json_add_integer(result, "gold", work.golemist->gold);
    json_add_integer(result, "received", work.golemist->gold - gold_before);
    workshop_call_commit(&work, result);
}

const struct method workshop_foundry_methods[] = {
    {.name = "foundry.list", .handle = handle_list, .effect = EFFECT_READS},
    {.name = "foundry.forge", .handle = handle_forge},
    {.name = "foundry.scrap", .handle = handle_scrap},
    {0},
};
