/* Creating, logging in to and administering accounts, once a method has found that it may. */
#pragma once

#include "server/accounts/accounts.h"
#include "server/store/accounts.h"

/* The form in which a typed name is compared. The caller frees it. */
MUST_USE char *account_fold_name(const char *name);

/* As accounts_load, for the owner of a token. */
void accounts_load_by_token(struct accounts *accounts, const struct secret_hash *token,
                            account_loaded_fn *loaded, void *context);

/* Call it from the callback in which accounts_load_named found the name free. `password_hash` may
 * be NULL. The result is as from accounts_find. */
struct account *accounts_create(struct accounts *accounts, const char *name,
                                const char *password_hash);

/* Logs out its sessions, tells the observers, and deletes it. */
void accounts_delete(struct accounts *accounts, struct account *account);

/* NULL without a password. */
const char *account_password_hash(const struct account *account);
void accounts_set_password(struct accounts *accounts, struct account *account, const char *hash);

void accounts_set_moderator(struct accounts *accounts, struct account *account, bool is_moderator);
void accounts_set_mute(struct accounts *accounts, struct account *account, int64_t until,
                       const char *reason);

void accounts_add_token(struct accounts *accounts, struct account *account,
                        const struct secret_hash *token);

/* The hash of the token that a logged-in session came by. */
const struct secret_hash *accounts_session_token(const struct session *session);

/* Ends the token that a logged-in session came by. */
void accounts_revoke_token(struct accounts *accounts, struct session *session);

/* Ends all the account's tokens, but for the one that `spared`, which may be NULL, came by. */
void accounts_revoke_other_tokens(struct accounts *accounts, struct account *account,
                                  const struct session *spared);

/* Logs a session in, out of any other account. With `takes_seat`, an older seat is told that it was
 * superseded and logged out; reply to the login, and then call accounts_announce_seat. */
void accounts_log_in(struct accounts *accounts, struct account *account, struct session *session,
                     const struct secret_hash *token, bool takes_seat);
void accounts_announce_seat(struct accounts *accounts, struct account *account);

/* Does nothing for a session that is not logged in. */
void accounts_log_out(struct accounts *accounts, struct session *session);

/* Logs out and dismisses the account's sessions but `spared`, and returns how many there were. */
size_t accounts_dismiss(struct accounts *accounts, struct account *account,
                        const struct session *spared, const char *reason, const char *sentence);
