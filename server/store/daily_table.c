/* The SQL of the daily_runs table. */
#include "server/store/daily_table.h"

#include "server/store/sql.h"

uint64_t daily_table_secret(struct store_reader *reader)
{
    return (uint64_t)sql_select_integer(
        reader, "SELECT value FROM switches WHERE name = 'daily_secret'", NULL);
}

void daily_table_save(struct store *store, int day, const struct daily_row *row)
{
    sql_write(store,
              "INSERT OR REPLACE INTO daily_runs"
              " SELECT ?, id, ?, ?, ?, ?, ?, ? FROM accounts WHERE id = ?",
              SQL_VALUES(sql_integer(day), sql_integer(row->score), sql_integer(row->depth),
                         sql_integer(row->is_won), sql_integer(row->is_over), sql_text(row->result),
                         sql_text(row->battles), sql_integer(row->account)));
}

void daily_table_each(struct store_reader *reader, int day, int limit, int64_t account,
                      void (*visit)(void *context, int rank, const struct daily_row *row),
                      void *context)
{
    struct sql_rows *rows = sql_select(
        reader,
        "SELECT rank, account, name, score, depth, is_won, is_over, result, battles FROM"
        " (SELECT *, rank() OVER best AS rank, row_number() OVER best AS place FROM daily_runs"
        "  WHERE day = ? WINDOW best AS (ORDER BY score DESC))"
        " JOIN accounts ON accounts.id = account WHERE place <= ? OR account = ? ORDER BY place",
        SQL_VALUES(sql_integer(day), sql_integer(limit), sql_integer(account)));
    while (sql_next(rows)) {
        struct daily_row row = {
            .account = sql_column_integer(rows, 1),
            .name = sql_column_text(rows, 2),
            .score = (int)sql_column_integer(rows, 3),
            .depth = (int)sql_column_integer(rows, 4),
            .is_won = sql_column_integer(rows, 5) != 0,
            .is_over = sql_column_integer(rows, 6) != 0,
            .result = sql_column_text(rows, 7),
            .battles = sql_column_text(rows, 8),
        };
        visit(context, (int)sql_column_integer(rows, 0), &row);
    }
}
