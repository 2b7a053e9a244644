/* Who ignores whom. */
#include "server/store/ignore_table.h"

#include "server/store/sql.h"

void ignore_table_add(struct store *store, int64_t account, int64_t ignored)
{
    sql_write(store, "INSERT INTO ignores (account, ignored) VALUES (?, ?)",
              SQL_VALUES(sql_integer(account), sql_integer(ignored)));
}

void ignore_table_remove(struct store *store, int64_t account, int64_t ignored)
{
    sql_write(store, "DELETE FROM ignores WHERE account = ? AND ignored = ?",
              SQL_VALUES(sql_integer(account), sql_integer(ignored)));
}

void ignore_table_read(struct store_reader *reader,
                       void (*take)(void *context, int64_t account, int64_t ignored,
                                    const char *name),
                       void *context)
{
    struct sql_rows *rows =
        sql_select(reader,
                   "SELECT account, ignored, name FROM ignores"
                   " JOIN accounts ON accounts.id = ignored ORDER BY ignores.id",
                   NULL);
    while (sql_next(rows))
        take(context, sql_column_integer(rows, 0), sql_column_integer(rows, 1),
             sql_column_text(rows, 2));
}
