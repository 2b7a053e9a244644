/* Steps that the account and admin methods share. */
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "common/base/memory.h"
#include "server/accounts/secrets.h"
#include "server/api/account/account_services.h"
#include "server/api/account/tokens.h"
#include "server/api/refusals.h"
#include "server/log/log.h"
#include "server/session/sessions.h"

struct pending_step {
    struct account_services *services;
    struct call *call;
    struct account *account;
    account_step_fn *next;
};

static struct pending_step take_step(void *context)
{
    struct pending_step step = *(struct pending_step *)context;
    free(context);
    return step;
}

static void on_named_loaded(void *context, struct account *account, bool ok)
{
    struct pending_step step = take_step(context);
    if (!ok)
        call_refuse_unreadable(step.call);
    else if (!account)
        api_refuse(step.call, API_REFUSAL_UNKNOWN_PLAYER);
    else
        step.next(step.services, step.call, account);
}

void step_load_named(struct account_services *services, struct call *call, account_step_fn *next)
{
    struct pending_step step = {services, call, NULL, next};
    accounts_load_named(services->accounts, json_get_string(call->params, "name", ""),
                        on_named_loaded, memory_copy(&step, sizeof step));
}

static void on_password_verified(void *context, const char *hash)
{
    struct pending_step step = take_step(context);
    struct account_services *services = step.services;
    struct account *account = step.account;
    /* The password may have been changed, or the account deleted, while the hash ran. */
    if (hash && !account->is_deleted && strcmp(hash, account_password_hash(account)) == 0) {
        admission_refund_guess(services->admission, step.call->session, account->id);
        step.next(services, step.call, account);
    } else {
        LOG_INFO(services->log, "wrong_password", LOG_TEXT("name", account->name),
                 LOG_TEXT("address", session_address(step.call->session)));
        api_refuse(step.call, API_REFUSAL_WRONG_PASSWORD);
    }
    accounts_release(services->accounts, account);
}

void step_verify_password(struct account_services *services, struct call *call,
                          struct account *account, const char *guess, account_step_fn *next)
{
    int64_t wait_ms = admission_take_guess(services->admission, call->session, account->id);
    if (wait_ms > 0) {
        api_refuse_for_now(call, wait_ms);
        return;
    }
    struct pending_step *step = memory_allocate(sizeof *step);
    *step = (struct pending_step){services, call, account, next};
    if (passwords_verify(services->passwords, guess, account_password_hash(account),
                         on_password_verified, step)) {
        accounts_hold(services->accounts, account);
        return;
    }
    free(step);
    admission_refund_guess(services->admission, call->session, account->id);
    api_refuse(call, API_REFUSAL_SERVER_BUSY);
}

char *ban_sentence(const struct ban *ban)
{
    char until[64] = "";
    time_t end = (time_t)ban->until;
    struct tm calendar;
    if (ban->until != 0 && gmtime_r(&end, &calendar))
        strftime(until, sizeof until, " The ban ends on %Y-%m-%d at %H:%M UTC.", &calendar);
    return memory_format("%s%s%s%s", api_refusal_sentence(API_REFUSAL_BANNED), until,
                         ban->reason[0] ? " Reason: " : "", ban->reason);
}

bool step_check_ban(struct account_services *services, struct call *call, const char *name)
{
    const struct ban *ban = admission_find_ban(services->admission, name, call->session);
    if (!ban)
        return true;
    char *sentence = ban_sentence(ban);
    api_refuse_saying(call, API_REFUSAL_BANNED, "%s", sentence);
    free(sentence);
    return false;
}

bool step_check_room(struct account_services *services, struct call *call,
                     const struct account *account)
{
    /* Nobody is kept from a battle that they are in, or a moderator from a crowd. */
    bool is_exempt = session_is_host(call->session) ||
                     (account && (account->seat || account->battle || account->is_moderator));
    if (is_exempt || accounts_count_seated(services->accounts) <
                         admission_policy(services->admission)->max_players)
        return true;
    api_refuse(call, API_REFUSAL_SERVER_FULL);
    return false;
}

const char *account_role_word(const struct account *account)
{
    return account->is_moderator ? "moderator" : "player";
}

static struct json *describe_login(const struct account *account, const char *token,
                                   bool is_play_only)
{
    struct json *login = json_new_object();
    json_add_string(login, "name", account->name);
    json_add_string(login, "token", token);
    json_add(login, "battle",
             account->battle ? json_new_integer(account->battle) : json_new_null());
    json_add_boolean(login, "has_password", account_password_hash(account) != NULL);
    json_add_string(login, "role", is_play_only ? "player" : account_role_word(account));
    json_add_boolean(login, "play_only", is_play_only);
    return login;
}

void step_log_in(struct account_services *services, struct call *call, struct account *account,
                 const char *token, bool is_play_only)
{
    struct session *session = call->session;
    bool takes_seat = json_get_boolean(call->params, "seat", true);
    if (!session_is_active(session)) {
        /* It closed while the login waited, so it must not take the seat from a live one. */
        api_refuse(call, API_REFUSAL_NOT_LOGGED_IN);
        return;
    }
    if (!step_check_ban(services, call, account->name) ||
        (takes_seat && !step_check_room(services, call, account)))
        return;
    char new_token[SECRET_TOKEN_SIZE];
    secret_make_token(new_token);
    struct secret_hash hash =
        tokens_hash(services, session, token ? token : new_token, is_play_only);
    if (!token)
        accounts_add_token(services->accounts, account, &hash);
    accounts_log_in(services->accounts, account, session, &hash, takes_seat);
    session_set_play_only(session, is_play_only);
    LOG_AT(services->log, takes_seat ? LOG_LEVEL_INFO : LOG_LEVEL_DEBUG, "login",
           LOG_TEXT("name", account->name), LOG_TEXT("address", session_address(session)));
    call_reply(call, describe_login(account, token ? token : new_token, is_play_only));
    if (takes_seat)
        accounts_announce_seat(services->accounts, account);
}

void step_log_in_anew(struct account_services *services, struct call *call, struct account *account)
{
    step_log_in(services, call, account, NULL, false);
}
