/* admin.ban, admin.unban and admin.bans. */
#include <stdlib.h>
#include <string.h>

#include "server/api/moderation/moderation.h"
#include "server/api/refusals.h"
#include "server/clock/clock.h"
#include "server/session/sessions.h"

/* Gives the household that the `address` parameter names, or "" when `name` is given instead.
 * Otherwise refuses, and returns false. */
static bool read_target(struct call *call, char household[NET_ADDRESS_TEXT_SIZE])
{
    const char *text = json_get_string(call->params, "address", NULL);
    struct net_address address;
    household[0] = '\0';
    if ((text != NULL) == (json_get(call->params, "name") != NULL)) {
        call_refuse_field(call, "name", "Give either a 'name' or an 'address'.");
        return false;
    }
    if (!text)
        return true;
    if (!session_is_host(call->session)) {
        api_refuse_saying(call, API_REFUSAL_FORBIDDEN, "Only the host deals in addresses.");
        return false;
    }
    if (!net_address_parse(text, &address)) {
        call_refuse_field(call, "address", "'address' must be an IPv4 or IPv6 address.");
        return false;
    }
    address = net_address_household(&address);
    net_address_format(&address, household);
    return true;
}

/* Returns the sentence for those it hits, which the caller frees. */
static char *impose(struct account_services *services, const struct call *call, enum ban_kind kind,
                    const char *target)
{
    char reason[MODERATION_REASON_SIZE];
    moderation_read_reason(call, reason);
    int64_t minutes = json_get_integer(call->params, "minutes", 0);
    struct ban ban = {
        .kind = kind,
        .target = target,
        .reason = reason,
        .until = minutes ? clock_unix_seconds(services->clock) + minutes * 60 : 0,
    };
    admission_ban(services->admission, &ban);
    return ban_sentence(&ban);
}

static void ban_account(struct account_services *services, struct call *call,
                        struct account *target)
{
    if (!moderation_check_rank(call, target))
        return;
    char *folded_name = account_fold_name(target->name);
    char *sentence = impose(services, call, BAN_NAME, folded_name);
    accounts_dismiss(services->accounts, target, NULL, "banned", sentence);
    free(sentence);
    free(folded_name);
    moderation_record(services, call, "ban", target->name);
    call_reply(call, NULL);
}

static void ban_address(struct account_services *services, struct call *call, const char *household)
{
    char *sentence = impose(services, call, BAN_ADDRESS, household);
    struct session *session = NULL;
    while ((session = sessions_next(services->sessions, session))) {
        char theirs[NET_ADDRESS_TEXT_SIZE];
        session_household(session, theirs);
        if (!session_is_host(session) && strcmp(theirs, household) == 0) {
            session_dismiss(session, "banned", sentence);
            accounts_log_out(services->accounts, session);
        }
    }
    free(sentence);
    moderation_record(services, call, "ban", household);
    call_reply(call, NULL);
}

static void ban(void *context, struct call *call)
{
    struct account_services *services = context;
    char household[NET_ADDRESS_TEXT_SIZE];
    struct net_address address;
    if (!read_target(call, household))
        return;
    if (!net_address_parse(json_get_string(call->params, "address", ""), &address))
        step_load_named(services, call, ban_account);
    else if (admission_is_shared_address(services->admission, &address))
        call_refuse_field(
            call, "address",
            "That is a gateway, which stands for many players. Ban the account instead.");
    else
        ban_address(services, call, household);
}

static void unban(void *context, struct call *call)
{
    struct account_services *services = context;
    char household[NET_ADDRESS_TEXT_SIZE];
    if (!read_target(call, household))
        return;
    char *folded_name = account_fold_name(json_get_string(call->params, "name", ""));
    const char *target = household[0] ? household : folded_name;
    if (admission_unban(services->admission, household[0] ? BAN_ADDRESS : BAN_NAME, target)) {
        moderation_record(services, call, "unban", target);
        call_reply(call, NULL);
    } else {
        api_refuse(call, API_REFUSAL_NOT_BANNED);
    }
    free(folded_name);
}

static void add_ban(void *context, const struct ban *ban)
{
    struct moderation_page *page = context;
    if (ban->kind == BAN_ADDRESS && !page->is_for_host)
        return;
    struct json *row = page->offset-- > 0 ? NULL : moderation_page_add_row(page);
    if (!row)
        return;
    json_add_string(row, "kind", ban_kind_word(ban->kind));
    json_add_string(row, "target", ban->target);
    json_add(row, "until", ban->until ? json_new_integer(ban->until) : json_new_null());
    json_add_string(row, "reason", ban->reason);
}

static void read_bans(struct store_reader *reader, void *context)
{
    struct moderation_page *page = context;
    store_bans_read(reader, page->now, add_ban, page);
}

static void list_bans(void *context, struct call *call)
{
    moderation_reply_page(context, call, "bans", read_bans);
}

static const struct method methods[] = {
    {"admin.ban", ban, ACCESS_MODERATOR, EFFECT_CHANGES, NULL},
    {"admin.unban", unban, ACCESS_MODERATOR, EFFECT_CHANGES, NULL},
    {"admin.bans", list_bans, ACCESS_MODERATOR, EFFECT_READS, NULL},
    {0},
};

void ban_methods_add(struct gate *gate, struct account_services *services)
{
    gate_add(gate, methods, services);
}
