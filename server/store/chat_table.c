/* The latest lines of chat. */
#include "server/store/chat_table.h"

#include "server/store/sql.h"

void chat_table_add(struct store *store, const struct chat_row *row)
{
    sql_write(store, "INSERT INTO chat_lines VALUES (?, ?, ?, ?, ?, ?)",
              SQL_VALUES(sql_integer(row->id), sql_integer(row->speaker), sql_text(row->channel),
                         sql_integer(row->subject), sql_text(row->hearers),
                         sql_text(row->message)));
}

void chat_table_remove(struct store *store, int64_t id)
{
    sql_write(store, "DELETE FROM chat_lines WHERE id = ?", SQL_VALUES(sql_integer(id)));
}

void chat_table_read(struct store_reader *reader,
                     void (*take)(void *context, const struct chat_row *row), void *context)
{
    struct sql_rows *rows = sql_select(
        reader,
        "SELECT id, speaker, channel, subject, hearers, message FROM chat_lines ORDER BY id", NULL);
    while (sql_next(rows)) {
        take(context, &(struct chat_row){
                          .id = sql_column_integer(rows, 0),
                          .speaker = sql_column_integer(rows, 1),
                          .channel = sql_column_text(rows, 2),
                          .subject = sql_column_integer(rows, 3),
                          .hearers = sql_column_text(rows, 4),
                          .message = sql_column_text(rows, 5),
                      });
    }
}
