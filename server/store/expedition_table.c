/* The SQL of the expeditions and explorers tables. */
#include "server/store/expedition_table.h"

#include "common/base/memory.h"
#include "server/store/sql.h"

void expedition_table_save(struct store *store, int64_t id, const char *expedition)
{
    sql_write(store, "INSERT OR REPLACE INTO expeditions VALUES (?, ?)",
              SQL_VALUES(sql_integer(id), sql_text(expedition)));
}

void expedition_table_delete(struct store *store, int64_t id)
{
    sql_write(store, "DELETE FROM expeditions WHERE id = ?", SQL_VALUES(sql_integer(id)));
}

int64_t expedition_table_last_id(struct store_reader *reader)
{
    return sql_select_integer(reader, "SELECT seq FROM sqlite_sequence WHERE name = 'expeditions'",
                              NULL);
}

void expedition_table_each(struct store_reader *reader,
                           void (*visit)(void *context, int64_t id, const char *expedition),
                           void *context)
{
    struct sql_rows *rows =
        sql_select(reader, "SELECT id, expedition FROM expeditions ORDER BY id", NULL);
    while (sql_next(rows))
        visit(context, sql_column_integer(rows, 0), sql_column_text(rows, 1));
}

void explorer_table_save(struct store *store, int64_t account, const struct descent_row *deepest,
                         const char *explorer)
{
    sql_write(
        store,
        "INSERT OR REPLACE INTO explorers SELECT id, ?, ?, ?, ?, ? FROM accounts WHERE id = ?",
        SQL_VALUES(sql_integer(deepest->depth), sql_integer(deepest->is_hardcore),
                   sql_integer(deepest->is_shell), sql_integer(deepest->reached_at),
                   sql_text(explorer), sql_integer(account)));
}

/* Reads the four columns that follow the first. */
static struct descent_row read_descent(struct sql_rows *rows)
{
    return (struct descent_row){(int)sql_column_integer(rows, 1), sql_column_integer(rows, 2) != 0,
                                sql_column_integer(rows, 3) != 0, sql_column_integer(rows, 4)};
}

char *explorer_table_read(struct store_reader *reader, int64_t account, struct descent_row *deepest)
{
    char *explorer = NULL;
    struct sql_rows *rows = sql_select(reader,
                                       "SELECT explorer, depth, is_hardcore, is_shell, reached_at"
                                       " FROM explorers WHERE account = ?",
                                       SQL_VALUES(sql_integer(account)));
    if (sql_next(rows)) {
        explorer = memory_copy_text(sql_column_text(rows, 0));
        *deepest = read_descent(rows);
        sql_finish(rows);
    }
    return explorer;
}

void explorer_table_each_deepest(struct store_reader *reader, int limit,
                                 void (*visit)(void *context, const char *name,
                                               const struct descent_row *row),
                                 void *context)
{
    struct sql_rows *rows =
        sql_select(reader,
                   "SELECT name, depth, is_hardcore, is_shell, reached_at FROM explorers"
                   " JOIN accounts ON accounts.id = account WHERE depth > 0"
                   " ORDER BY depth DESC, reached_at LIMIT ?",
                   SQL_VALUES(sql_integer(limit)));
    while (sql_next(rows)) {
        struct descent_row row = read_descent(rows);
        visit(context, sql_column_text(rows, 0), &row);
    }
}
