/* What moderators do from day to day: see who is there, announce, kick, mute, and read the log. */
#include <stdlib.h>

#include "common/base/memory.h"
#include "server/api/moderation/moderation.h"
#include "server/api/refusals.h"
#include "server/arena/rooms/rooms.h"
#include "server/chat/mutes.h"
#include "server/clock/clock.h"
#include "server/session/sessions.h"

enum {
    ANNOUNCEMENT_MAX_CHARACTERS = 400,
    MUTE_DEFAULT_MINUTES = 60,
};

static void add_player(struct json *players, const struct account *account, int64_t now,
                       bool shows_address)
{
    struct json *player = json_add_object(players, NULL);
    json_add_string(player, "name", account->name);
    json_add_string(player, "role", account_role_word(account));
    json_add(player, "battle",
             account->battle ? json_new_integer(account->battle) : json_new_null());
    json_add_boolean(player, "muted", account->muted_until > now);
    if (shows_address)
        json_add_string(player, "address", session_address(account->seat));
}

static void list_players(void *context, struct call *call)
{
    struct account_services *services = context;
    int64_t first = json_get_integer(call->params, "offset", 0);
    int64_t end = first + json_get_integer(call->params, "limit", MODERATION_PAGE_DEFAULT);
    int64_t now = clock_unix_seconds(services->clock);
    struct json *result = json_new_object();
    struct json *players = json_add_array(result, "players");
    const struct account *account = accounts_next_seated(services->accounts, NULL);
    for (int64_t place = 0; account && place < end; place++) {
        if (place >= first)
            add_player(players, account, now, session_is_host(call->session));
        account = accounts_next_seated(services->accounts, account);
    }
    json_add_boolean(result, "more", account != NULL);
    call_reply(call, result);
}

static bool is_not_secluded(const void *context, const struct session *session)
{
    const struct account_services *services = context;
    const struct account *account = session_account(session);
    return !account || !rooms_is_secluded(services->rooms, account->id);
}

static void announce(void *context, struct call *call)
{
    struct account_services *services = context;
    char text[ANNOUNCEMENT_MAX_CHARACTERS * 4 + 1];
    struct problem problem;
    if (!text_normalise_line(json_get_string(call->params, "text", ""), "The 'text'",
                             ANNOUNCEMENT_MAX_CHARACTERS, text, sizeof text, &problem)) {
        call_refuse_field(call, "text", problem.text);
        return;
    }
    struct json *params = json_new_object();
    json_add_string(params, "text", text);
    /* A moderator could pass a ranked player a hint. The host has the whole server anyway. */
    sessions_notify(services->sessions, "server.announcement", params,
                    session_is_host(call->session) ? NULL : is_not_secluded, services);
    moderation_record(services, call, "announce", text);
    call_reply(call, NULL);
}

static void kick(void *context, struct call *call)
{
    struct account_services *services = context;
    struct account *target =
        accounts_find_named(services->accounts, json_get_string(call->params, "name", ""));
    if (target && !moderation_check_rank(call, target))
        return;
    char reason[MODERATION_REASON_SIZE];
    moderation_read_reason(call, reason);
    char *sentence = memory_format("You were kicked from this server.%s%s",
                                   reason[0] ? " Reason: " : "", reason);
    if (target && accounts_dismiss(services->accounts, target, NULL, "kicked", sentence) > 0) {
        moderation_record(services, call, "kick", target->name);
        call_reply(call, NULL);
    } else {
        api_refuse(call, API_REFUSAL_PLAYER_OFFLINE);
    }
    free(sentence);
}

/* With 0 seconds, it unmutes. */
static void set_mute(struct account_services *services, struct call *call, struct account *target,
                     int64_t seconds)
{
    if (!moderation_check_rank(call, target))
        return;
    char reason[MODERATION_REASON_SIZE];
    moderation_read_reason(call, reason);
    accounts_set_mute(services->accounts, target,
                      seconds ? clock_unix_seconds(services->clock) + seconds : 0, reason);
    moderation_record(services, call, seconds ? "mute" : "unmute", target->name);

    /* The reason is another player's words, so in a battle it waits until they try to speak. */
    char *sentence = seconds ? mute_sentence(seconds, target->battle ? "" : reason)
                             : memory_copy_text("A moderator has unmuted you.");
    struct json *notice = json_new_object();
    json_add_integer(notice, "seconds", seconds);
    json_add_string(notice, "message", sentence);
    session_notify(target->seat, "chat.muted", notice);
    free(sentence);
    call_reply(call, NULL);
}

static void mute_loaded(struct account_services *services, struct call *call,
                        struct account *target)
{
    int64_t minutes = json_get_integer(call->params, "minutes", MUTE_DEFAULT_MINUTES);
    set_mute(services, call, target, minutes * 60);
}

static void mute(void *context, struct call *call)
{
    step_load_named(context, call, mute_loaded);
}

static void unmute_loaded(struct account_services *services, struct call *call,
                          struct account *target)
{
    set_mute(services, call, target, 0);
}

static void unmute(void *context, struct call *call)
{
    step_load_named(context, call, unmute_loaded);
}

static void add_entry(void *context, const struct moderation_entry *entry)
{
    struct moderation_page *page = context;
    struct json *row = moderation_page_add_row(page);
    if (!row)
        return;
    json_add_integer(row, "at", entry->at);
    json_add_string(row, "moderator", entry->moderator);
    json_add_string(row, "action", entry->action);
    json_add_string(row, "target",
                    entry->is_about_address && !page->is_for_host ? "" : entry->target);
    json_add_string(row, "reason", entry->reason);
}

static void read_entries(struct store_reader *reader, void *context)
{
    struct moderation_page *page = context;
    store_moderation_read(reader, page->offset, page->limit + 1, add_entry, page);
}

static void list_log(void *context, struct call *call)
{
    moderation_reply_page(context, call, "entries", read_entries);
}

static const struct method methods[] = {
    {"admin.players", list_players, ACCESS_MODERATOR, EFFECT_READS, NULL},
    {"admin.announce", announce, ACCESS_MODERATOR, EFFECT_CHANGES, NULL},
    {"admin.kick", kick, ACCESS_MODERATOR, EFFECT_CHANGES, NULL},
    {"admin.mute", mute, ACCESS_MODERATOR, EFFECT_CHANGES, NULL},
    {"admin.unmute", unmute, ACCESS_MODERATOR, EFFECT_CHANGES, NULL},
    {"admin.log", list_log, ACCESS_MODERATOR, EFFECT_READS, NULL},
    {0},
};

void moderation_methods_add(struct gate *gate, struct account_services *services)
{
    gate_add(gate, methods, services);
}
