/* account.login and account.logout. */
#include <stdlib.h>

#include "common/base/memory.h"
#include "server/accounts/secrets.h"
#include "server/api/account/account_services.h"
#include "server/api/refusals.h"

struct token_login {
    struct account_services *services;
    struct call *call;
};

static void on_token_owner_loaded(void *context, struct account *owner, bool ok)
{
    struct token_login *login = context;
    struct call *call = login->call;
    const char *name = json_get_string(call->params, "name", NULL);
    if (!ok)
        call_refuse_unreadable(call);
    else if (!owner || (name && owner != accounts_find_named(login->services->accounts, name)))
        api_refuse(call, API_REFUSAL_UNKNOWN_TOKEN);
    else
        step_log_in(login->services, call, owner, json_get_string(call->params, "token", ""));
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

static void log_in(void *context, struct call *call)
{
    struct account_services *services = context;
    const char *token = json_get_string(call->params, "token", NULL);
    bool has_password = json_get(call->params, "password") != NULL;
    if (token && has_password) {
        call_refuse_field(call, "token", "Give a 'token' or a 'password', not both.");
    } else if (token) {
        struct token_login login = {services, call};
        struct secret_hash hash = secret_hash(token);
        accounts_load_by_token(services->accounts, &hash, on_token_owner_loaded,
                               memory_copy(&login, sizeof login));
    } else if (!json_get(call->params, "name")) {
        call_refuse_field(call, "name", "Give a 'name' and a 'password', or a 'token'.");
    } else if (!has_password) {
        call_refuse_field(call, "password", "Give the 'password' too, or a 'token'.");
    } else {
        step_load_named(services, call, check_password);
    }
}

static void log_out(void *context, struct call *call)
{
    struct account_services *services = context;
    if (json_get_boolean(call->params, "forget", false))
        accounts_revoke_token(services->accounts, call->session);
    accounts_log_out(services->accounts, call->session);
    call_reply(call, NULL);
}

static const struct method methods[] = {
    {"account.login", log_in, ACCESS_ANYONE, EFFECT_CHANGES, NULL},
    {"account.logout", log_out, ACCESS_PLAYER, EFFECT_CHANGES, NULL},
    {0},
};

void login_methods_add(struct gate *gate, struct account_services *services)
{
    gate_add(gate, methods, services);
}
