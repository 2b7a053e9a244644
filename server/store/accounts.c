/* The accounts and tokens tables. */
#include "server/store/accounts.h"

#include <stdlib.h>

#include "common/base/memory.h"
#include "server/store/room_table.h"
#include "server/store/sql.h"

static struct sql_value sql_hash(const struct secret_hash *hash)
{
    return hash ? sql_blob(hash->bytes, sizeof hash->bytes) : sql_null();
}

void stored_account_free(struct stored_account *account)
{
    free(account->name);
    free(account->password_hash);
    free(account->golemist);
    free(account->mute_reason);
    free(account->sleeping_room);
    *account = (struct stored_account){0};
}

int64_t store_account_last_id(struct store_reader *reader)
{
    return sql_select_integer(reader, "SELECT last_account FROM arena", NULL);
}

int64_t store_account_id_by_name(struct store_reader *reader, const char *folded_name)
{
    return sql_select_integer(reader, "SELECT id FROM accounts WHERE folded_name = ?",
                              SQL_VALUES(sql_text(folded_name)));
}

int64_t store_account_id_by_token(struct store_reader *reader, const struct secret_hash *token)
{
    return sql_select_integer(reader, "SELECT account FROM tokens WHERE hash = ?",
                              SQL_VALUES(sql_hash(token)));
}

void store_account_names(struct store_reader *reader,
                         void (*visit)(void *context, const char *name), void *context)
{
    struct sql_rows *rows = sql_select(reader, "SELECT name FROM accounts", NULL);
    while (sql_next(rows))
        visit(context, sql_column_text(rows, 0));
}

void store_account_read(struct store_reader *reader, int64_t id, struct stored_account *account)
{
    *account = (struct stored_account){0};
    struct sql_rows *rows = sql_select(reader,
                                       "SELECT name, password_hash, golemist, battle, muted_until,"
                                       " is_moderator, mute_reason FROM accounts WHERE id = ?",
                                       SQL_VALUES(sql_integer(id)));
    if (!sql_next(rows))
        return;
    const char *password_hash = sql_column_text(rows, 1);
    *account = (struct stored_account){
        .id = id,
        .name = memory_copy_text(sql_column_text(rows, 0)),
        .password_hash = password_hash[0] ? memory_copy_text(password_hash) : NULL,
        .golemist = memory_copy_text(sql_column_text(rows, 2)),
        .battle = sql_column_integer(rows, 3),
        .muted_until = sql_column_integer(rows, 4),
        .is_moderator = sql_column_integer(rows, 5) != 0,
        .mute_reason = memory_copy_text(sql_column_text(rows, 6)),
    };
    sql_finish(rows);
    account->room = room_table_id_by_member(reader, id);
    account->sleeping_room = room_table_read_sleeping(reader, account->room);
}

void store_account_add(struct store *store, const struct stored_account *account,
                       const char *folded_name, int64_t created_at)
{
    sql_write(store,
              "INSERT INTO accounts (id, name, folded_name, password_hash, created_at, golemist)"
              " VALUES (?, ?, ?, ?, ?, ?)",
              SQL_VALUES(sql_integer(account->id), sql_text(account->name), sql_text(folded_name),
                         sql_text(account->password_hash), sql_integer(created_at),
                         sql_text(account->golemist)));
    sql_write(store, "UPDATE arena SET last_account = ?", SQL_VALUES(sql_integer(account->id)));
}

void store_account_delete(struct store *store, int64_t id)
{
    sql_write(store, "DELETE FROM accounts WHERE id = ?", SQL_VALUES(sql_integer(id)));
}

void store_account_set_golemist(struct store *store, int64_t id, const char *golemist)
{
    sql_write(store, "UPDATE accounts SET golemist = ? WHERE id = ?",
              SQL_VALUES(sql_text(golemist), sql_integer(id)));
}

void store_account_set_battle(struct store *store, int64_t id, int64_t battle)
{
    sql_write(store, "UPDATE accounts SET battle = ? WHERE id = ?",
              SQL_VALUES(sql_id(battle), sql_integer(id)));
}

void store_account_set_password(struct store *store, int64_t id, const char *password_hash)
{
    sql_write(store, "UPDATE accounts SET password_hash = ? WHERE id = ?",
              SQL_VALUES(sql_text(password_hash), sql_integer(id)));
}

void store_account_set_moderator(struct store *store, int64_t id, bool is_moderator)
{
    sql_write(store, "UPDATE accounts SET is_moderator = ? WHERE id = ?",
              SQL_VALUES(sql_integer(is_moderator), sql_integer(id)));
}

void store_account_set_mute(struct store *store, int64_t id, int64_t until, const char *reason)
{
    sql_write(store, "UPDATE accounts SET muted_until = ?, mute_reason = ? WHERE id = ?",
              SQL_VALUES(sql_integer(until), sql_text(reason), sql_integer(id)));
}

void store_token_add(struct store *store, int64_t account, const struct secret_hash *token)
{
    sql_write(store, "INSERT OR IGNORE INTO tokens (hash, account) VALUES (?, ?)",
              SQL_VALUES(sql_hash(token), sql_integer(account)));
    sql_write(store,
              "DELETE FROM tokens WHERE account = ?1 AND id <="
              " (SELECT id FROM tokens WHERE account = ?1 ORDER BY id DESC LIMIT 1 OFFSET ?2)",
              SQL_VALUES(sql_integer(account), sql_integer(TOKENS_PER_ACCOUNT_MAX)));
}

void store_token_delete(struct store *store, const struct secret_hash *token)
{
    sql_write(store, "DELETE FROM tokens WHERE hash = ?", SQL_VALUES(sql_hash(token)));
}

void store_tokens_delete(struct store *store, int64_t account, const struct secret_hash *kept)
{
    sql_write(store, "DELETE FROM tokens WHERE account = ? AND hash IS NOT ?",
              SQL_VALUES(sql_integer(account), sql_hash(kept)));
}
