/* What the account and admin methods work with, and the steps that several of them take. */
#pragma once

#include "common/base/text.h"
#include "common/json/json.h"
#include "server/accounts/admission.h"
#include "server/accounts/login_codes.h"
#include "server/accounts/logins.h"
#include "server/accounts/passwords.h"
#include "server/api/gate.h"

struct account_services {
    struct accounts *accounts;
    struct admission *admission;
    struct login_codes *login_codes;
    struct passwords *passwords;
    struct rooms *rooms;
    struct sessions *sessions;
    struct store *store;
    struct clock *clock;
    const struct log *log;
};

/* Each adds a family. The services must outlive the gate. */
void signup_methods_add(struct gate *gate, struct account_services *services);
void login_methods_add(struct gate *gate, struct account_services *services);
void account_methods_add(struct gate *gate, struct account_services *services);
void moderation_methods_add(struct gate *gate, struct account_services *services);
void ban_methods_add(struct gate *gate, struct account_services *services);
void membership_methods_add(struct gate *gate, struct account_services *services);

/* A later step of a call. It must answer the call, or hand it on to another step. */
typedef void account_step_fn(struct account_services *services, struct call *call,
                             struct account *account);

/* Loads the account that the `name` parameter names and goes on to `next`, or refuses. */
void step_load_named(struct account_services *services, struct call *call, account_step_fn *next);

/* Goes on to `next` if `guess` is the account's password, which it must have, or refuses. Wrong
 * guesses are counted. */
void step_verify_password(struct account_services *services, struct call *call,
                          struct account *account, const char *guess, account_step_fn *next);

/* Each refuses and returns false unless the name and the caller's address are free of bans; or
 * there is a seat for the account, which is NULL for a new one. */
MUST_USE bool step_check_ban(struct account_services *services, struct call *call,
                             const char *name);
MUST_USE bool step_check_room(struct account_services *services, struct call *call,
                              const struct account *account);

/* Logs the caller in, unless banned or out of room, and answers. With a NULL `token` it makes one.
 */
void step_log_in(struct account_services *services, struct call *call, struct account *account,
                 const char *token, bool is_play_only);

/* step_log_in with a new, full token, as a step to go on to. */
void step_log_in_anew(struct account_services *services, struct call *call,
                      struct account *account);

/* Makes a login code for the account, and answers with it. */
void step_reply_with_code(struct account_services *services, struct call *call,
                          const struct account *account, const struct code_maker *maker);

const char *account_role_word(const struct account *account);

/* The sentence that tells a player of a ban. The caller frees it. */
MUST_USE char *ban_sentence(const struct ban *ban);
