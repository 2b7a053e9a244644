/* The SQL of the rooms and room_members tables. */
#include "server/store/room_table.h"

#include "common/base/memory.h"
#include "server/store/sql.h"

void room_table_save(struct store *store, int64_t id, const char *code, bool may_sleep,
                     const char *room)
{
    /* The update leaves the code alone, and with it the index. */
    sql_write(store,
              "INSERT INTO rooms (id, code, may_sleep, room) VALUES (?1, ?2, ?3, ?4)"
              " ON CONFLICT DO UPDATE SET may_sleep = ?3, room = ?4",
              SQL_VALUES(sql_integer(id), sql_text(code), sql_integer(may_sleep), sql_text(room)));
}

void room_table_change_code(struct store *store, int64_t id, const char *code)
{
    sql_write(store, "UPDATE rooms SET code = ? WHERE id = ?",
              SQL_VALUES(sql_text(code), sql_integer(id)));
}

void room_table_delete(struct store *store, int64_t id)
{
    sql_write(store, "DELETE FROM rooms WHERE id = ?", SQL_VALUES(sql_integer(id)));
}

void room_table_add_member(struct store *store, int64_t id, int64_t account)
{
    sql_write(store, "INSERT OR REPLACE INTO room_members VALUES (?, ?)",
              SQL_VALUES(sql_integer(account), sql_integer(id)));
}

void room_table_remove_member(struct store *store, int64_t account)
{
    sql_write(store, "DELETE FROM room_members WHERE account = ?",
              SQL_VALUES(sql_integer(account)));
}

int64_t room_table_last_id(struct store_reader *reader)
{
    return sql_select_integer(reader, "SELECT seq FROM sqlite_sequence WHERE name = 'rooms'", NULL);
}

void room_table_each(struct store_reader *reader,
                     void (*visit)(void *context, int64_t id, const char *room), void *context)
{
    struct sql_rows *rows =
        sql_select(reader, "SELECT id, room FROM rooms WHERE NOT may_sleep ORDER BY id", NULL);
    while (sql_next(rows))
        visit(context, sql_column_integer(rows, 0), sql_column_text(rows, 1));
}

int64_t room_table_id_by_code(struct store_reader *reader, const char *code)
{
    return sql_select_integer(reader, "SELECT max(id) FROM rooms WHERE code = ?",
                              SQL_VALUES(sql_text(code)));
}

int64_t room_table_id_by_member(struct store_reader *reader, int64_t account)
{
    return sql_select_integer(reader, "SELECT room FROM room_members WHERE account = ?",
                              SQL_VALUES(sql_integer(account)));
}

char *room_table_read_sleeping(struct store_reader *reader, int64_t id)
{
    struct sql_rows *rows = sql_select(reader, "SELECT room FROM rooms WHERE id = ? AND may_sleep",
                                       SQL_VALUES(sql_integer(id)));
    if (!sql_next(rows))
        return NULL;
    char *room = memory_copy_text(sql_column_text(rows, 0));
    sql_finish(rows);
    return room;
}
