/* Helpers of the admin methods. */
#include "server/api/moderation/moderation.h"

#include <stdlib.h>

#include "common/base/memory.h"
#include "server/api/refusals.h"
#include "server/clock/clock.h"
#include "server/log/log.h"
#include "server/session/session.h"

bool moderation_check_rank(struct call *call, const struct account *target)
{
    bool is_protected = target->is_moderator || (target->seat && session_is_host(target->seat));
    if (!is_protected || session_is_host(call->session))
        return true;
    api_refuse_saying(call, API_REFUSAL_FORBIDDEN, "Only the host can do that to %s.",
                      target->name);
    return false;
}

void moderation_read_reason(const struct call *call, char reason[MODERATION_REASON_SIZE])
{
    text_copy(reason, MODERATION_REASON_SIZE, json_get_string(call->params, "reason", ""));
    text_sanitise(reason);
}

void moderation_record(struct account_services *services, const struct call *call,
                       const char *action, const char *target)
{
    char reason[MODERATION_REASON_SIZE];
    moderation_read_reason(call, reason);
    struct moderation_entry entry = {
        .at = clock_unix_seconds(services->clock),
        .moderator = session_is_host(call->session) ? NULL : call->account->name,
        .action = action,
        .target = target,
        .is_about_address = json_get(call->params, "address") != NULL,
        .reason = reason,
    };
    store_moderation_add(services->store, &entry);
    LOG_INFO(services->log, "moderation", LOG_TEXT("action", action), LOG_TEXT("target", target),
             LOG_TEXT("moderator", entry.moderator ? entry.moderator : ""),
             LOG_TEXT("reason", reason));
}

struct json *moderation_page_add_row(struct moderation_page *page)
{
    page->has_more = page->limit-- <= 0;
    return page->has_more ? NULL : json_add_object(page->rows, NULL);
}

static void on_page_filled(void *context, bool ok)
{
    struct moderation_page *page = context;
    if (ok) {
        json_add_boolean(page->result, "more", page->has_more);
        call_reply(page->call, page->result);
    } else {
        json_free(page->result);
        call_refuse_unreadable(page->call);
    }
    free(page);
}

void moderation_reply_page(struct account_services *services, struct call *call, const char *member,
                           store_work_fn *fill)
{
    struct moderation_page *page = memory_allocate(sizeof *page);
    *page = (struct moderation_page){
        .call = call,
        .is_for_host = session_is_host(call->session),
        .now = clock_unix_seconds(services->clock),
        .offset = json_get_integer(call->params, "offset", 0),
        .limit = json_get_integer(call->params, "limit", MODERATION_PAGE_DEFAULT),
        .result = json_new_object(),
    };
    page->rows = json_add_array(page->result, member);
    store_read(services->store, fill, on_page_filled, page);
}
