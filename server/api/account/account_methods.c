/* account.set_password and account.delete: what a player must prove the password for. */
#include <stdlib.h>

#include "common/base/memory.h"
#include "server/api/account/account_services.h"
#include "server/api/refusals.h"
#include "server/log/log.h"
#include "server/session/session.h"

struct password_change {
    struct account_services *services;
    struct call *call;
    bool had_password;
};

static void prove_ownership(struct account_services *services, struct call *call,
                            const char *password_field, account_step_fn *next)
{
    const char *guess = json_get_string(call->params, password_field, NULL);
    if (!account_password_hash(call->account))
        next(services, call, call->account);
    else if (!guess)
        api_refuse(call, API_REFUSAL_PASSWORD_REQUIRED);
    else
        step_verify_password(services, call, call->account, guess, next);
}

/* A hash takes long enough for a ban, a reset or a newer login to end this one. */
static bool check_still_logged_in(struct call *call)
{
    if (session_account(call->session) == call->account)
        return true;
    api_refuse(call, API_REFUSAL_NOT_LOGGED_IN);
    return false;
}

static void on_new_password_hashed(void *context, const char *hash)
{
    struct password_change change = *(struct password_change *)context;
    struct accounts *accounts = change.services->accounts;
    struct call *call = change.call;
    free(context);
    if (!check_still_logged_in(call))
        return;
    if (!change.had_password && account_password_hash(call->account)) {
        api_refuse(call, API_REFUSAL_PASSWORD_REQUIRED); /* another connection set one first */
        return;
    }
    accounts_set_password(accounts, call->account, hash);
    if (change.had_password) {
        accounts_revoke_other_tokens(accounts, call->account, call->session);
        accounts_dismiss(accounts, call->account, call->session, "password_reset",
                         "This account's password has been changed.");
    }
    LOG_INFO(change.services->log, "password_set", LOG_TEXT("name", call->account->name));
    call_reply(call, NULL);
}

static void hash_new_password(struct account_services *services, struct call *call,
                              struct account *account)
{
    struct password_change *change = memory_allocate(sizeof *change);
    *change = (struct password_change){services, call, account_password_hash(account) != NULL};
    if (!passwords_hash(services->passwords, json_get_string(call->params, "password", ""),
                        on_new_password_hashed, change)) {
        free(change);
        api_refuse(call, API_REFUSAL_SERVER_BUSY);
    }
}

static void set_password(void *context, struct call *call)
{
    prove_ownership(context, call, "old", hash_new_password);
}

static void delete_proven(struct account_services *services, struct call *call,
                          struct account *account)
{
    if (!check_still_logged_in(call))
        return;
    if (account->battle) {
        api_refuse(call, API_REFUSAL_IN_BATTLE);
        return;
    }
    accounts_log_out(services->accounts, call->session);
    accounts_delete(services->accounts, account);
    LOG_INFO(services->log, "account_deleted", LOG_TEXT("name", account->name));
    call_reply(call, NULL);
}

static void delete_account(void *context, struct call *call)
{
    prove_ownership(context, call, "password", delete_proven);
}

static const struct rate hashing_rate = {.burst = 10, .interval_us = 6 * 1000 * 1000};

static const struct method methods[] = {
    {"account.set_password", set_password, ACCESS_OWNER, EFFECT_CHANGES, &hashing_rate},
    {"account.delete", delete_account, ACCESS_OWNER, EFFECT_CHANGES, &hashing_rate},
    {0},
};

void account_methods_add(struct gate *gate, struct account_services *services)
{
    gate_add(gate, methods, services);
}
