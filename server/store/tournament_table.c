/* The SQL of the tournaments table. */
#include "server/store/tournament_table.h"

#include "server/store/sql.h"

void tournament_table_save(struct store *store, int64_t id, bool is_over, const char *tournament)
{
    sql_write(store, "INSERT OR REPLACE INTO tournaments VALUES (?, ?, ?)",
              SQL_VALUES(sql_integer(id), sql_integer(is_over), sql_text(tournament)));
}

int64_t tournament_table_last_id(struct store_reader *reader)
{
    return sql_select_integer(reader, "SELECT max(id) FROM tournaments", NULL);
}

static void visit_rows(struct sql_rows *rows, tournament_row_fn *visit, void *context)
{
    while (sql_next(rows))
        visit(context, sql_column_integer(rows, 0), sql_column_text(rows, 1));
}

void tournament_table_each_unfinished(struct store_reader *reader, tournament_row_fn *visit,
                                      void *context)
{
    visit_rows(sql_select(reader,
                          "SELECT id, tournament FROM tournaments WHERE NOT is_over ORDER BY id",
                          NULL),
               visit, context);
}

void tournament_table_each_before(struct store_reader *reader, int64_t before, int limit,
                                  tournament_row_fn *visit, void *context)
{
    visit_rows(
        sql_select(reader,
                   "SELECT id, tournament FROM tournaments WHERE id < ? ORDER BY id DESC LIMIT ?",
                   SQL_VALUES(sql_integer(before), sql_integer(limit))),
        visit, context);
}
