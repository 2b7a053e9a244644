/* The request_keys table. */
#include "server/store/request_keys.h"

#include "common/base/memory.h"
#include "server/store/sql.h"

void store_request_read(struct store_reader *reader, int64_t account, const char *key,
                        struct stored_request *request)
{
    *request = (struct stored_request){0};
    struct sql_rows *rows =
        sql_select(reader, "SELECT method, result FROM request_keys WHERE account = ? AND key = ?",
                   SQL_VALUES(sql_integer(account), sql_text(key)));
    if (!sql_next(rows))
        return;
    request->method = memory_copy_text(sql_column_text(rows, 0));
    request->result = memory_copy_text(sql_column_text(rows, 1));
    sql_finish(rows);
}

void store_request_add(struct store *store, int64_t account, const char *key, const char *method,
                       const char *result)
{
    sql_write(store, "INSERT INTO request_keys (account, key, method, result) VALUES (?, ?, ?, ?)",
              SQL_VALUES(sql_integer(account), sql_text(key), sql_text(method), sql_text(result)));
    sql_write(store,
              "DELETE FROM request_keys WHERE account = ?1 AND id <= (SELECT id FROM request_keys"
              " WHERE account = ?1 ORDER BY id DESC LIMIT 1 OFFSET ?2)",
              SQL_VALUES(sql_integer(account), sql_integer(REQUEST_KEYS_PER_ACCOUNT_MAX)));
}
