/* account.login, account.login_code and account.logout. */
#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "server/accounts/secrets.h"
#include "server/api/account/account_services.h"
#include "server/api/account/tokens.h"
#include "server/api/refusals.h"
#include "server/log/log.h"
#include "server/session/session.h"

struct token_login {
    struct account_services *services;
    struct call *call;
};

static void on_token_owner_found(void *context, struct account *owner, bool is_play_only, bool ok)
{
    struct token_login *login = context;
    struct call *call = login->call;
    const char *name = json_get_string(call->params, "name", NULL);
    if (!ok)
        call_refuse_unreadable(call);
    else if (!owner || (name && owner != accounts_find_named(login->services->accounts, name)))
        api_refuse(call, API_REFUSAL_UNKNOWN_TOKEN);
    else
        step_log_in(login->services, call, owner, json_get_string(call->params, "token", ""),
                    is_play_only);
    free(login);
}

static void check_password(struct account_services *services, struct call *call,
                           struct account *account)
{
    if (!account_password_hash(account)) {
        api_refuse(call, API_REFUSAL_NO_PASSWORD);
        return;
    }
    step_verify_password(services, call, account, json_get_string(call->params, "password", ""),
                         step_log_in_anew);
}

static void refuse_code(struct account_services *services, struct call *call)
{
    LOG_INFO(services->log, "wrong_login_code",
             LOG_TEXT("name", json_get_string(call->params, "name", "")),
             LOG_TEXT("address", session_address(call->session)));
    api_refuse(call, API_REFUSAL_WRONG_LOGIN_CODE);
}

static const struct code_maker *find_code(struct account_services *services,
                                          const struct call *call, const struct account *account)
{
    return login_codes_find(services->login_codes, account->id,
                            json_get_string(call->params, "code", ""));
}

/* A code grants no more than the login that made it has. */
static void redeem_code(struct account_services *services, struct call *call,
                        struct account *account)
{
    const struct code_maker *maker = find_code(services, call, account);
    bool is_bound = maker->network[0] != '\0';
    char network[NET_ADDRESS_TEXT_SIZE];
    if (is_bound && (!tokens_network(services, call->session, network) ||
                     strcmp(network, maker->network) != 0)) {
        api_refuse_saying(call, API_REFUSAL_PLAY_ONLY,
                          "That code was made without encryption, so it works only on the arena's "
                          "own network. Ask the host for a login code.");
        return;
    }
    login_codes_end(services->login_codes, account->id);
    admission_refund_guess(services->admission, call->session, account->id);
    step_log_in(services, call, account, NULL, is_bound || session_is_exposed(call->session));
}

/* Another connection may have used the code while its maker's token was looked up. */
static void on_code_maker_loaded(void *context, struct account *maker, bool ok)
{
    struct token_login *login = context;
    struct account_services *services = login->services;
    struct call *call = login->call;
    free(login);
    if (!ok)
        call_refuse_unreadable(call);
    else if (!maker || !find_code(services, call, maker))
        refuse_code(services, call);
    else
        redeem_code(services, call, maker);
}

static void check_code(struct account_services *services, struct call *call,
                       struct account *account)
{
    int64_t wait_ms = admission_take_guess(services->admission, call->session, account->id);
    const struct code_maker *maker = find_code(services, call, account);
    struct token_login login = {services, call};
    if (wait_ms > 0)
        api_refuse_for_now(call, wait_ms);
    else if (!maker)
        refuse_code(services, call);
    else if (maker->is_host)
        redeem_code(services, call, account);
    else
        accounts_load_by_token(services->accounts, &maker->token, on_code_maker_loaded,
                               memory_copy(&login, sizeof login));
}

static void log_in(void *context, struct call *call)
{
    struct account_services *services = context;
    const char *token = json_get_string(call->params, "token", NULL);
    bool has_password = json_get(call->params, "password") != NULL;
    bool has_code = json_get(call->params, "code") != NULL;
    if ((token != NULL) + has_password + has_code > 1) {
        call_refuse_field(call, token ? "token" : "code",
                          "Give only one of 'token', 'password' and 'code'.");
    } else if (token) {
        struct token_login login = {services, call};
        tokens_find_owner(services, call->session, token, on_token_owner_found,
                          memory_copy(&login, sizeof login));
    } else if (!json_get(call->params, "name")) {
        call_refuse_field(call, "name", "Give a 'name' and a 'password', or a 'token'.");
    } else if (has_password) {
        step_load_named(services, call, check_password);
    } else if (has_code) {
        step_load_named(services, call, check_code);
    } else if (session_is_host(call->session)) {
        step_load_named(services, call, step_log_in_anew); /* the database is theirs anyway */
    } else {
        call_refuse_field(call, "password", "Give the 'password' too, or a 'token'.");
    }
}

void step_reply_with_code(struct account_services *services, struct call *call,
                          const struct account *account, const struct code_maker *maker)
{
    char code[SECRET_SHORT_CODE_SIZE];
    login_codes_make(services->login_codes, account->id, maker, code);
    struct json *result = json_new_object();
    json_add_string(result, "code", code);
    json_add_integer(result, "minutes", LOGIN_CODE_MINUTES);
    call_reply(call, result);
}

static void make_login_code(void *context, struct call *call)
{
    struct code_maker maker = {.token = *accounts_session_token(call->session)};
    if (session_is_play_only(call->session) &&
        !tokens_network(context, call->session, maker.network))
        api_refuse(call, API_REFUSAL_PLAY_ONLY);
    else
        step_reply_with_code(context, call, call->account, &maker);
}

static void log_out(void *context, struct call *call)
{
    struct account_services *services = context;
    if (json_get_boolean(call->params, "forget", false))
        accounts_revoke_token(services->accounts, call->session);
    accounts_log_out(services->accounts, call->session);
    call_reply(call, NULL);
}

static const struct rate code_rate = {.burst = 10, .interval_us = 6 * 1000 * 1000};

static const struct method methods[] = {
    {"account.login", log_in, ACCESS_ANYONE, EFFECT_CHANGES, NULL},
    {"account.login_code", make_login_code, ACCESS_PLAYER, EFFECT_NONE, &code_rate},
    {"account.logout", log_out, ACCESS_PLAYER, EFFECT_CHANGES, NULL},
    {0},
};

void login_methods_add(struct gate *gate, struct account_services *services)
{
    gate_add(gate, methods, services);
}
