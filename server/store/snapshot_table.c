/* The SQL of the battle_snapshots table. */
#include "server/store/snapshot_table.h"

#include "server/store/sql.h"

void snapshot_table_save(struct store *store, int64_t battle, int64_t seq,
                         const struct buffer *snapshot)
{
    sql_write(store, "INSERT OR REPLACE INTO battle_snapshots VALUES (?, ?, ?)",
              SQL_VALUES(sql_integer(battle), sql_integer(seq),
                         sql_blob(snapshot->data, snapshot->length)));
}

void snapshot_table_delete(struct store *store, int64_t battle)
{
    sql_write(store, "DELETE FROM battle_snapshots WHERE battle = ?",
              SQL_VALUES(sql_integer(battle)));
}

void snapshot_table_read(struct store_reader *reader, int64_t battle, struct buffer *snapshot)
{
    struct sql_rows *rows =
        sql_select(reader, "SELECT snapshot FROM battle_snapshots WHERE battle = ?",
                   SQL_VALUES(sql_integer(battle)));
    while (sql_next(rows)) {
        size_t size;
        const void *bytes = sql_column_blob(rows, 0, &size);
        buffer_append(snapshot, bytes, size);
    }
}
