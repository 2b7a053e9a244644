/* golemist.export and golemist.import: a Golemist, with what the dungeon remembers of them. */
#include "common/codec/expedition/stored.h"
#include "common/codec/golemist/stored.h"
#include "common/codec/golemist/view.h"
#include "server/api/expedition/caller.h"
#include "server/api/workshop/workshop_call.h"

static void handle_export(void *context, struct call *call)
{
    const struct workshop_services *services = context;
    const struct explorer *explorer = call_explorer_record(services->expeditions, call);
    if (!explorer)
        return;
    struct json *document = golemist_to_export(call->account->golemist, call->account->name);
    logbook_add_to_export(document, &explorer->journal);
    call_reply(call, document);
}

static void import(const struct workshop_call *work, struct explorer *explorer)
{
    const struct content *content = accounts_content(work->services->accounts);
    const struct json *document = json_get(work->params, "export");
    struct problem problem;
    struct logbook journal;
    struct golemist *imported =
        golemist_from_export(work->services->schemas, work->catalogue, document, &problem);
    if (imported && logbook_from_export(&journal, content, document, &problem)) {
        struct json *result = golemist_view(work->catalogue, imported, work->call->account->name);
        if (!json_get_boolean(work->params, "dry_run", false)) {
            golemist_swap(work->golemist, imported);
            explorer->journal = journal;
            explorer_save(explorer);
        }
        call_reply(work->call, result);
    } else {
        call_refuse(work->call, "invalid_export", problem.text);
    }
    golemist_free(imported);
}

/* An import would put other golems and supplies in the place of those that set out. */
static bool refuses_below_ground(const struct explorer *explorer, struct call *call)
{
    bool is_in_shell = explorer->shell.state != EXPEDITION_OVER;
    if (!expeditions_content(explorer->expeditions) || (!explorer->party && !is_in_shell))
        return false;
    call_refuse(call, "already_on_expedition",
                explorer->party
                    ? "You are on an expedition. Go home or leave the party, and then import."
                    : "Your golems are in the shell dungeon. Bring them home with "
                      "'golemist cd', and then import.");
    return true;
}

static void handle_import(void *context, struct call *call)
{
    const struct workshop_services *services = context;
    if (!services->allow_imports) {
        call_refuse(call, "imports_disabled",
                    "This arena takes no imports. Its host can allow them with --allow-imports.");
        return;
    }
    struct explorer *explorer = call_explorer_record(services->expeditions, call);
    struct workshop_call work;
    if (explorer && workshop_call_to_change(&work, context, call) &&
        !refuses_below_ground(explorer, call))
        import(&work, explorer);
}

const struct method workshop_transfer_methods[] = {
    {.name = "golemist.export", .handle = handle_export, .effect = EFFECT_READS},
    {.name = "golemist.import", .handle = handle_import, .access = ACCESS_OWNER},
    {0},
};
