/* The SQL of the ratings table. */
#include "server/store/rating_table.h"

#include "server/store/sql.h"

#define ROW_COLUMNS "rating, deviation, volatility, wins, losses, draws"

void rating_table_record(struct store *store, int64_t account, struct glicko_rating before,
                         const struct rating_row *after, int64_t played_at)
{
    sql_write(store,
              "INSERT INTO ratings SELECT id, ?1, ?2, ?3, ?4, ?5, ?6, ?7 FROM accounts"
              " WHERE id = ?8"
              " ON CONFLICT DO UPDATE SET rating = rating + (?1 - ?9), deviation = ?2,"
              " volatility = ?3, wins = wins + ?4, losses = losses + ?5, draws = draws + ?6,"
              " played_at = ?7",
              SQL_VALUES(sql_real(after->rating.rating), sql_real(after->rating.deviation),
                         sql_real(after->rating.volatility), sql_integer(after->wins),
                         sql_integer(after->losses), sql_integer(after->draws),
                         sql_integer(played_at), sql_integer(account), sql_real(before.rating)));
}

static struct rating_row read_row(struct sql_rows *rows)
{
    return (struct rating_row){
        .rating.rating = sql_column_real(rows, 0),
        .rating.deviation = sql_column_real(rows, 1),
        .rating.volatility = sql_column_real(rows, 2),
        .wins = (int)sql_column_integer(rows, 3),
        .losses = (int)sql_column_integer(rows, 4),
        .draws = (int)sql_column_integer(rows, 5),
    };
}

struct rating_row rating_table_read(struct store_reader *reader, int64_t account)
{
    struct rating_row row = {.rating = glicko_initial()};
    struct sql_rows *rows =
        sql_select(reader, "SELECT " ROW_COLUMNS " FROM ratings WHERE account = ?",
                   SQL_VALUES(sql_integer(account)));
    while (sql_next(rows))
        row = read_row(rows);
    return row;
}

void rating_table_each(struct store_reader *reader, int offset, int limit,
                       void (*visit)(void *context, const char *name, const struct rating_row *row),
                       void *context)
{
    struct sql_rows *rows =
        sql_select(reader,
                   "SELECT " ROW_COLUMNS ", (SELECT name FROM accounts WHERE id = account)"
                   " FROM ratings ORDER BY rating DESC, account LIMIT ? OFFSET ?",
                   SQL_VALUES(sql_integer(limit), sql_integer(offset)));
    while (sql_next(rows)) {
        struct rating_row row = read_row(rows);
        visit(context, sql_column_text(rows, 6), &row);
    }
}
