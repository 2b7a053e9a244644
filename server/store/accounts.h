/* Accounts and their tokens, as stored. */
#pragma once

#include "server/store/store.h"

enum {
    SECRET_HASH_BYTES = 32,
    TOKENS_PER_ACCOUNT_MAX = 32, /* a further one pushes out the oldest */
};

/* All that is kept of a token or an invitation code. */
struct secret_hash {
    unsigned char bytes[SECRET_HASH_BYTES];
};

/* Release what store_account_read filled with stored_account_free. */
struct stored_account {
    int64_t id; /* 0 if there is none */
    char *name;
    char *password_hash; /* NULL without a password */
    char *golemist;
    int64_t battle;
    int64_t muted_until;
    char *mute_reason; /* NULL in a new account */
    bool is_moderator;
    int64_t room;        /* that it is in, or 0 */
    char *sleeping_room; /* as from room_table_read_sleeping */
};

void stored_account_free(struct stored_account *account);

/* Each gives an account's id, or 0. */
int64_t store_account_last_id(struct store_reader *reader);
int64_t store_account_id_by_name(struct store_reader *reader, const char *folded_name);
int64_t store_account_id_by_token(struct store_reader *reader, const struct secret_hash *token);

/* Calls `visit` with the name of every account. */
void store_account_names(struct store_reader *reader,
                         void (*visit)(void *context, const char *name), void *context);

void store_account_read(struct store_reader *reader, int64_t id, struct stored_account *account);

void store_account_add(struct store *store, const struct stored_account *account,
                       const char *folded_name, int64_t created_at);
void store_account_delete(struct store *store, int64_t id);
void store_account_set_golemist(struct store *store, int64_t id, const char *golemist);
void store_account_set_battle(struct store *store, int64_t id, int64_t battle);
void store_account_set_password(struct store *store, int64_t id, const char *password_hash);
void store_account_set_moderator(struct store *store, int64_t id, bool is_moderator);
void store_account_set_mute(struct store *store, int64_t id, int64_t until, const char *reason);

/* Does nothing if some account has the token already. */
void store_token_add(struct store *store, int64_t account, const struct secret_hash *token);
void store_token_delete(struct store *store, const struct secret_hash *token);

/* Deletes the account's tokens, except `kept` unless that is NULL. */
void store_tokens_delete(struct store *store, int64_t account, const struct secret_hash *kept);
