/* The SQL of the rooms table. */
#include "server/store/room_table.h"

#include "server/store/sql.h"

void room_table_save(struct store *store, int64_t id, const char *room)
{
    sql_write(store, "INSERT OR REPLACE INTO rooms VALUES (?, ?)",
              SQL_VALUES(sql_integer(id), sql_text(room)));
}

void room_table_delete(struct store *store, int64_t id)
{
    sql_write(store, "DELETE FROM rooms WHERE id = ?", SQL_VALUES(sql_integer(id)));
}

int64_t room_table_last_id(struct store_reader *reader)
{
    return sql_select_integer(reader, "SELECT seq FROM sqlite_sequence WHERE name = 'rooms'", NULL);
}

void room_table_each(struct store_reader *reader,
                     void (*visit)(void *context, int64_t id, const char *room), void *context)
{
    struct sql_rows *rows = sql_select(reader, "SELECT id, room FROM rooms ORDER BY id", NULL);
    while (sql_next(rows))
        visit(context, sql_column_integer(rows, 0), sql_column_text(rows, 1));
}
