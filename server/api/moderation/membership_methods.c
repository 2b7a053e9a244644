/* The admin methods that decide who has an account, and in which role. */
#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "server/accounts/secrets.h"
#include "server/api/moderation/moderation.h"
#include "server/api/refusals.h"
#include "server/clock/clock.h"

enum {
    INVITE_DEFAULT_DAYS = 7,
    SECONDS_PER_DAY = 24 * 60 * 60,
};

struct password_reset {
    struct account_services *services;
    struct call *call;
    struct account *account;
    char password[SECRET_CODE_SIZE];
};

static void invite(void *context, struct call *call)
{
    struct account_services *services = context;
    char code[SECRET_CODE_SIZE];
    secret_make_code(code);
    int64_t days = json_get_integer(call->params, "days", INVITE_DEFAULT_DAYS);
    struct invite invitation = {
        .hash = secret_hash_code(code),
        .uses_left = json_get_integer(call->params, "uses", 1),
        .until = clock_unix_seconds(services->clock) + days * SECONDS_PER_DAY,
    };
    admission_add_invite(services->admission, &invitation);
    moderation_record(services, call, "invite", "");
    struct json *result = json_new_object();
    json_add_string(result, "code", code);
    json_add_integer(result, "uses", invitation.uses_left);
    json_add_integer(result, "until", invitation.until);
    call_reply(call, result);
}

static void revoke_invites(void *context, struct call *call)
{
    struct account_services *services = context;
    admission_revoke_invites(services->admission);
    moderation_record(services, call, "revoke_invites", "");
    call_reply(call, NULL);
}

static void set_invite_only(void *context, struct call *call)
{
    struct account_services *services = context;
    bool is_enabled = json_get_boolean(call->params, "invite_only", false);
    admission_set_invite_only(services->admission, is_enabled);
    moderation_record(services, call, "set_invite_only", is_enabled ? "on" : "off");
    struct json *result = json_new_object();
    json_add_boolean(result, "invite_only",
                     admission_access(services->admission) == ADMISSION_INVITE);
    call_reply(call, result);
}

static void set_role_loaded(struct account_services *services, struct call *call,
                            struct account *account)
{
    const char *role = json_get_string(call->params, "role", "");
    accounts_set_moderator(services->accounts, account, strcmp(role, "moderator") == 0);
    char *target = memory_format("%s (%s)", account->name, role);
    moderation_record(services, call, "set_role", target);
    free(target);
    call_reply(call, NULL);
}

static void set_role(void *context, struct call *call)
{
    step_load_named(context, call, set_role_loaded);
}

static void on_reset_password_hashed(void *context, const char *hash)
{
    struct password_reset *reset = context;
    struct accounts *accounts = reset->services->accounts;
    accounts_set_password(accounts, reset->account, hash);
    accounts_revoke_other_tokens(accounts, reset->account, reset->call->session);
    accounts_dismiss(accounts, reset->account, reset->call->session, "password_reset",
                     "The host has reset this account's password.");
    moderation_record(reset->services, reset->call, "reset_password", reset->account->name);
    struct json *result = json_new_object();
    json_add_string(result, "password", reset->password);
    call_reply(reset->call, result);
    accounts_release(accounts, reset->account);
    free(reset);
}

static void reset_password_loaded(struct account_services *services, struct call *call,
                                  struct account *account)
{
    struct password_reset *reset = memory_allocate(sizeof *reset);
    *reset = (struct password_reset){.services = services, .call = call, .account = account};
    secret_make_code(reset->password);
    if (passwords_hash(services->passwords, reset->password, on_reset_password_hashed, reset)) {
        accounts_hold(services->accounts, account);
    } else {
        free(reset);
        api_refuse(call, API_REFUSAL_SERVER_BUSY);
    }
}

static void reset_password(void *context, struct call *call)
{
    step_load_named(context, call, reset_password_loaded);
}

static void make_code_loaded(struct account_services *services, struct call *call,
                             struct account *account)
{
    moderation_record(services, call, "login_code", account->name);
    step_reply_with_code(services, call, account, &(struct code_maker){.is_host = true});
}

static void make_code(void *context, struct call *call)
{
    step_load_named(context, call, make_code_loaded);
}

static void delete_loaded(struct account_services *services, struct call *call,
                          struct account *account)
{
    accounts_delete(services->accounts, account);
    moderation_record(services, call, "delete_account", account->name);
    call_reply(call, NULL);
}

static void delete_account(void *context, struct call *call)
{
    step_load_named(context, call, delete_loaded);
}

static const struct method methods[] = {
    {"admin.invite", invite, ACCESS_MODERATOR, EFFECT_CHANGES, NULL},
    {"admin.revoke_invites", revoke_invites, ACCESS_HOST, EFFECT_CHANGES, NULL},
    {"admin.set_invite_only", set_invite_only, ACCESS_HOST, EFFECT_CHANGES, NULL},
    {"admin.set_role", set_role, ACCESS_HOST, EFFECT_CHANGES, NULL},
    {"admin.reset_password", reset_password, ACCESS_HOST, EFFECT_CHANGES, NULL},
    {"admin.login_code", make_code, ACCESS_HOST, EFFECT_CHANGES, NULL},
    {"admin.delete_account", delete_account, ACCESS_HOST, EFFECT_CHANGES, NULL},
    {0},
};

void membership_methods_add(struct gate *gate, struct account_services *services)
{
    gate_add(gate, methods, services);
}
