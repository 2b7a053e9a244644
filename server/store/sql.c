/* Values, and queries on a reader. */
#include "server/store/sql.h"

#include <stdlib.h>
#include <string.h>
#include <utlist.h>

#include "common/base/memory.h"
#include "server/store/reader.h"
#include "server/store/store.h"

struct sql_rows {
    struct store_reader *reader;
    sqlite3_stmt *statement; /* NULL if the query could not start */
    struct sql_rows *next;
};

struct sql_value sql_null(void)
{
    return (struct sql_value){.type = SQL_TYPE_NULL};
}

struct sql_value sql_integer(int64_t integer)
{
    return (struct sql_value){.type = SQL_TYPE_INTEGER, .integer = integer};
}

struct sql_value sql_id(int64_t id)
{
    return id == 0 ? sql_null() : sql_integer(id);
}

struct sql_value sql_real(double real)
{
    return (struct sql_value){.type = SQL_TYPE_REAL, .real = real};
}

struct sql_value sql_text(const char *text)
{
    if (!text)
        return sql_null();
    return (struct sql_value){.type = SQL_TYPE_TEXT, .size = strlen(text), .bytes = text};
}

struct sql_value sql_blob(const void *bytes, size_t size)
{
    return (struct sql_value){.type = SQL_TYPE_BLOB, .size = size, .bytes = size ? bytes : ""};
}

static void note_failure(struct store_reader *reader)
{
    if (reader->has_failed)
        return;
    connection_describe_failure(&reader->connection, &reader->failure);
    reader->status = sqlite3_errcode(reader->connection.database);
    reader->has_failed = true;
}

void sql_fail(struct store_reader *reader, const char *cause)
{
    if (reader->has_failed)
        return;
    problem_describe(&reader->failure, "%s", cause);
    reader->status = SQLITE_CORRUPT;
    reader->has_failed = true;
}

bool store_reader_ok(const struct store_reader *reader, struct problem *problem)
{
    if (reader->has_failed)
        return problem_set(problem, "cannot read the database: %s", reader->failure.text);
    return true;
}

struct sql_rows *sql_select(struct store_reader *reader, const char *sql,
                            const struct sql_value *values)
{
    sqlite3_stmt *statement = connection_statement(&reader->connection, sql);
    for (int index = 0; statement && values && values[index].type != SQL_TYPE_END; index++)
        if (connection_bind(statement, index + 1, &values[index], SQLITE_TRANSIENT) != SQLITE_OK)
            statement = NULL;
    if (!statement)
        note_failure(reader);
    struct sql_rows *rows = memory_allocate(sizeof *rows);
    rows->reader = reader;
    rows->statement = statement;
    LL_PREPEND(reader->open_rows, rows);
    return rows;
}

bool sql_next(struct sql_rows *rows)
{
    int status = rows->statement ? sqlite3_step(rows->statement) : SQLITE_DONE;
    if (status == SQLITE_ROW)
        return true;
    if (status != SQLITE_DONE)
        note_failure(rows->reader);
    sql_finish(rows);
    return false;
}

void sql_finish(struct sql_rows *rows)
{
    sqlite3_reset(rows->statement);
    LL_DELETE(rows->reader->open_rows, rows);
    free(rows);
}

int64_t sql_select_integer(struct store_reader *reader, const char *sql,
                           const struct sql_value *values)
{
    struct sql_rows *rows = sql_select(reader, sql, values);
    if (!sql_next(rows))
        return 0;
    int64_t integer = sql_column_integer(rows, 0);
    sql_finish(rows);
    return integer;
}

int64_t sql_column_integer(struct sql_rows *rows, int column)
{
    return sqlite3_column_int64(rows->statement, column);
}

double sql_column_real(struct sql_rows *rows, int column)
{
    return sqlite3_column_double(rows->statement, column);
}

const char *sql_column_text(struct sql_rows *rows, int column)
{
    const char *text = (const char *)sqlite3_column_text(rows->statement, column);
    return text ? text : "";
}

const void *sql_column_blob(struct sql_rows *rows, int column, size_t *size)
{
    const void *bytes = sqlite3_column_blob(rows->statement, column);
    *size = (size_t)sqlite3_column_bytes(rows->statement, column);
    return bytes ? bytes : "";
}

void reader_begin(struct store_reader *reader)
{
    reader->has_failed = false;
    sql_select_integer(reader, "BEGIN", NULL);
}

void reader_end(struct store_reader *reader)
{
    struct sql_rows *rows;
    struct sql_rows *next;
    LL_FOREACH_SAFE (reader->open_rows, rows, next)
        sql_finish(rows);
    if (!sqlite3_get_autocommit(reader->connection.database))
        sql_select_integer(reader, "COMMIT", NULL);
}
