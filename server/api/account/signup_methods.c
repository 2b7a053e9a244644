/* account.create. It waits in turn for the token's owner, the hash, and the name. */
#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "server/accounts/secrets.h"
#include "server/api/account/account_services.h"
#include "server/api/account/tokens.h"
#include "server/api/refusals.h"
#include "server/log/log.h"
#include "server/session/sessions.h"
#include "server/store/request_keys.h"

#define METHOD_NAME "account.create"

struct signup {
    struct account_services *services;
    struct call *call;
    char name[NAME_SIZE];
    const char *token;  /* the client's own, or NULL */
    const char *key;    /* or NULL */
    const char *invite; /* the one that lets them in, or NULL */
    bool is_kept_out;
    enum api_refusal entry_refusal; /* why they are kept out */
    char password_hash[PASSWORD_HASH_SIZE];
    bool is_name_taken;
    bool namesake_has_password;
    struct account *namesake; /* held while the key is looked up */
    struct stored_request first_use;
};

static void refuse(struct signup *signup, enum api_refusal refusal)
{
    api_refuse(signup->call, refusal);
    free(signup);
}

/* `has_password` lets a client ask the name's owner for the right proof. */
static void refuse_taken_name(struct call *call, bool has_password)
{
    struct json *data = json_new_object();
    json_add_boolean(data, "has_password", has_password);
    call_refuse_with(call, api_refusal_word(API_REFUSAL_NAME_TAKEN),
                     api_refusal_sentence(API_REFUSAL_NAME_TAKEN), data);
}

static void create(struct signup *signup)
{
    struct account_services *services = signup->services;
    if (signup->invite)
        admission_use_invite(services->admission, signup->invite);
    struct account *account = accounts_create(
        services->accounts, signup->name, signup->password_hash[0] ? signup->password_hash : NULL);
    const struct session *session = signup->call->session;
    if (signup->token) {
        struct secret_hash hash =
            tokens_hash(services, session, signup->token, session_is_exposed(session));
        accounts_add_token(services->accounts, account, &hash);
    }
    if (signup->key) /* without the result, because no token is stored */
        store_request_add(services->store, account->id, signup->key, METHOD_NAME, "{}");
    LOG_INFO(services->log, "account_created", LOG_TEXT("name", account->name),
             LOG_TEXT("address", session_address(signup->call->session)));
    step_log_in(services, signup->call, account, signup->token, session_is_exposed(session));
}

static bool check_still_welcome(struct signup *signup)
{
    return step_check_ban(signup->services, signup->call, signup->name) &&
           step_check_room(signup->services, signup->call, NULL);
}

static void read_key(struct store_reader *reader, void *context)
{
    struct signup *signup = context;
    store_request_read(reader, signup->namesake->id, signup->key, &signup->first_use);
}

/* A key may be easy to guess, so a repeat logs in only one who could have logged in anyway. */
static void on_key_read(void *context, bool ok)
{
    struct signup *signup = context;
    struct call *call = signup->call;
    struct account *account = signup->namesake;
    const char *password = json_get_string(call->params, "password", NULL);
    bool is_repeat = signup->first_use.method && strcmp(signup->first_use.method, METHOD_NAME) == 0;
    if (!ok)
        call_refuse_unreadable(call);
    else if (is_repeat && session_account(call->session) == account)
        step_log_in(signup->services, call, account, NULL, session_is_play_only(call->session));
    else if (is_repeat && password && account_password_hash(account))
        step_verify_password(signup->services, call, account, password, step_log_in_anew);
    else
        refuse_taken_name(call, account_password_hash(account) != NULL);
    accounts_release(signup->services->accounts, account);
    free(signup->first_use.method);
    free(signup->first_use.result);
    free(signup);
}

static void look_up_token(struct signup *signup);

static void on_name_looked_up(void *context, struct account *namesake, bool ok)
{
    struct signup *signup = context;
    struct problem problem;
    signup->namesake_has_password = namesake && account_password_hash(namesake);
    if (!ok) {
        refuse(signup, API_REFUSAL_STORAGE_UNAVAILABLE);
    } else if (namesake && signup->token) {
        /* It may be this very request, sent first on a connection that the client gave up. */
        signup->is_name_taken = true;
        look_up_token(signup);
    } else if (namesake && signup->key) {
        signup->namesake = namesake;
        accounts_hold(signup->services->accounts, namesake);
        store_read(signup->services->store, read_key, on_key_read, signup);
    } else if (namesake) {
        refuse_taken_name(signup->call, signup->namesake_has_password);
        free(signup);
    } else if (signup->is_kept_out) {
        refuse(signup, signup->entry_refusal);
    } else if (!session_is_active(signup->call->session)) {
        refuse(signup, API_REFUSAL_NOT_LOGGED_IN);
    } else if (signup->invite &&
               !admission_has_invite(signup->services->admission, signup->invite)) {
        refuse(signup, API_REFUSAL_WRONG_INVITE);
    } else if (!accounts_check_new_name(signup->services->accounts, signup->name, &problem)) {
        api_refuse_saying(signup->call, API_REFUSAL_INVALID_NAME, "%s", problem.text);
        free(signup);
    } else {
        if (check_still_welcome(signup))
            create(signup);
        free(signup);
    }
}

static void on_password_hashed(void *context, const char *hash)
{
    struct signup *signup = context;
    text_copy(signup->password_hash, sizeof signup->password_hash, hash);
    accounts_load_named(signup->services->accounts, signup->name, on_name_looked_up, signup);
}

static bool check_allowance(struct call *call, int64_t wait_ms)
{
    if (wait_ms > 0)
        api_refuse_for_now(call, wait_ms);
    return wait_ms == 0;
}

/* Finds whether the caller may come in as a newcomer. Returns 0, or the milliseconds to wait before
 * another guess. */
static int64_t judge_entry(struct signup *signup)
{
    struct admission *admission = signup->services->admission;
    const struct call *call = signup->call;
    enum admission_access access = admission_access_for(admission, call->session);
    if (access == ADMISSION_OPEN)
        return 0;
    bool takes_password = access == ADMISSION_PASSWORD;
    const char *invite = json_get_string(call->params, "invite", NULL);
    const char *password =
        takes_password ? json_get_string(call->params, "join_password", NULL) : NULL;
    signup->is_kept_out = true;
    if (!invite && !password) {
        signup->entry_refusal =
            takes_password ? API_REFUSAL_JOIN_PASSWORD_REQUIRED : API_REFUSAL_INVITE_REQUIRED;
        return 0;
    }
    int64_t wait_ms = admission_take_guess(admission, call->session, 0);
    if (wait_ms > 0)
        return wait_ms;
    bool knows_password =
        password && secret_matches(password, admission_policy(admission)->join_password);
    if (!knows_password && invite && admission_has_invite(admission, invite))
        signup->invite = invite;
    signup->is_kept_out = !knows_password && !signup->invite;
    signup->entry_refusal = password ? API_REFUSAL_WRONG_JOIN_PASSWORD : API_REFUSAL_WRONG_INVITE;
    if (!signup->is_kept_out)
        admission_refund_guess(admission, call->session, 0);
    return 0;
}

/* One who is kept out as a newcomer may own the name, so it is looked up before they are told. */
static void admit(struct signup *signup)
{
    struct account_services *services = signup->services;
    struct call *call = signup->call;
    const char *password = json_get_string(call->params, "password", NULL);
    if (!check_still_welcome(signup) || !check_allowance(call, judge_entry(signup)) ||
        (!signup->is_kept_out &&
         !check_allowance(call, admission_take_new_account(services->admission, call->session))))
        free(signup);
    else if (!password || signup->is_kept_out)
        on_password_hashed(signup, "");
    else if (!passwords_hash(services->passwords, password, on_password_hashed, signup))
        refuse(signup, API_REFUSAL_SERVER_BUSY);
}

static void on_token_looked_up(void *context, struct account *owner, bool is_play_only, bool ok)
{
    struct signup *signup = context;
    if (!ok) {
        refuse(signup, API_REFUSAL_STORAGE_UNAVAILABLE);
    } else if (owner && owner == accounts_find_named(signup->services->accounts, signup->name)) {
        step_log_in(signup->services, signup->call, owner, signup->token, is_play_only);
        free(signup);
    } else if (owner) {
        refuse(signup, API_REFUSAL_TOKEN_TAKEN);
    } else if (signup->is_name_taken) {
        refuse_taken_name(signup->call, signup->namesake_has_password);
        free(signup);
    } else {
        admit(signup);
    }
}

static void look_up_token(struct signup *signup)
{
    tokens_find_owner(signup->services, signup->call->session, signup->token, on_token_looked_up,
                      signup);
}

static void create_account(void *context, struct call *call)
{
    struct signup *signup = memory_allocate(sizeof *signup);
    signup->services = context;
    signup->call = call;
    signup->token = json_get_string(call->params, "token", NULL);
    signup->key = json_get_string(call->params, "key", NULL);
    struct problem problem;
    if (!text_normalise_name(json_get_string(call->params, "name", ""), signup->name, &problem)) {
        api_refuse_saying(call, API_REFUSAL_INVALID_NAME, "%s", problem.text);
        free(signup);
    } else if (signup->token) {
        look_up_token(signup);
    } else {
        admit(signup);
    }
}

static const struct method methods[] = {
    {METHOD_NAME, create_account, ACCESS_ANYONE, EFFECT_CHANGES, NULL},
    {0},
};

void signup_methods_add(struct gate *gate, struct account_services *services)
{
    gate_add(gate, methods, services);
}
