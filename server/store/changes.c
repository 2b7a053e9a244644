/* A packed statement is its text's address, then each value and its bytes, then an end mark. */
#include "server/store/changes.h"

#include <string.h>

static bool has_bytes(const struct sql_value *value)
{
    return value->type == SQL_TYPE_TEXT || value->type == SQL_TYPE_BLOB;
}

void changes_add(struct buffer *changes, const char *sql, const struct sql_value *values)
{
    static const struct sql_value end = {.type = SQL_TYPE_END};
    buffer_append(changes, &sql, sizeof sql);
    for (const struct sql_value *value = values; value && value->type != SQL_TYPE_END; value++) {
        buffer_append(changes, value, sizeof *value);
        if (has_bytes(value))
            buffer_append(changes, value->bytes, value->size);
    }
    buffer_append(changes, &end, sizeof end);
}

static bool unpack_value(const char **cursor, struct sql_value *value)
{
    memcpy(value, *cursor, sizeof *value);
    *cursor += sizeof *value;
    if (has_bytes(value)) {
        value->bytes = *cursor;
        *cursor += value->size;
    }
    return value->type != SQL_TYPE_END;
}

static bool run(sqlite3_stmt *statement)
{
    if (!statement)
        return false;
    sqlite3_step(statement);
    return sqlite3_reset(statement) == SQLITE_OK;
}

static bool run_packed(struct connection *connection, const char *sql, const char **cursor)
{
    sqlite3_stmt *statement = connection_statement(connection, sql);
    struct sql_value value;
    for (int place = 1; statement && unpack_value(cursor, &value); place++)
        if (connection_bind(statement, place, &value, SQLITE_STATIC) != SQLITE_OK)
            return false;
    return run(statement);
}

/* Whether the fault lies with the storage, which may recover, and not with the changes. */
static bool may_pass(int status)
{
    switch (status) {
    case SQLITE_BUSY:
    case SQLITE_CANTOPEN:
    case SQLITE_FULL:
    case SQLITE_IOERR:
    case SQLITE_LOCKED:
    case SQLITE_NOMEM:
    case SQLITE_PROTOCOL:
    case SQLITE_READONLY:
        return true;
    default:
        return false;
    }
}

static enum commit_outcome give_up(struct connection *connection, const char *sql,
                                   struct problem *problem)
{
    bool is_passing = may_pass(sqlite3_errcode(connection->database));
    connection_describe_failure(connection, problem);
    if (!is_passing)
        problem_describe(problem, "%s, in: %s", problem->text, sql);
    if (!sqlite3_get_autocommit(connection->database))
        run(connection_statement(connection, "ROLLBACK"));
    return is_passing ? COMMIT_TRY_AGAIN : COMMIT_IMPOSSIBLE;
}

enum commit_outcome changes_commit(const struct buffer *changes, struct connection *connection,
                                   struct problem *problem)
{
    if (!run(connection_statement(connection, "BEGIN IMMEDIATE")))
        return give_up(connection, "BEGIN", problem);
    const char *cursor = buffer_text(changes);
    for (const char *end = cursor + changes->length; cursor < end;) {
        const char *sql;
        memcpy(&sql, cursor, sizeof sql);
        cursor += sizeof sql;
        if (!run_packed(connection, sql, &cursor))
            return give_up(connection, sql, problem);
    }
    if (!run(connection_statement(connection, "COMMIT")))
        return give_up(connection, "COMMIT", problem);
    return COMMIT_DONE;
}
