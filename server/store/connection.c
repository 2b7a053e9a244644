/* Opens SQLite connections, and prepares and binds their statements. */
#include "server/store/connection.h"

#include <stdlib.h>
#include <uthash.h>

#include "common/base/memory.h"

enum {
    LOCK_PATIENCE_MS = 5000
};

struct prepared {
    const char *sql;
    sqlite3_stmt *statement;
    UT_hash_handle hh;
};

bool connection_open(struct connection *connection, const char *path, enum connection_mode mode,
                     struct problem *problem)
{
    int flags = mode == CONNECTION_READ_ONLY ? SQLITE_OPEN_READONLY
                                             : SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE;
    *connection = (struct connection){0};
    if (sqlite3_open_v2(path, &connection->database, flags | SQLITE_OPEN_NOMUTEX, NULL) !=
        SQLITE_OK) {
        connection_describe_failure(connection, problem);
        connection_close(connection);
        return problem_set(problem, "%s: %s", path, problem->text);
    }
    sqlite3_busy_timeout(connection->database, LOCK_PATIENCE_MS);
    return true;
}

void connection_close(struct connection *connection)
{
    struct prepared *prepared = connection->prepared;
    HASH_CLEAR(hh, connection->prepared);
    while (prepared) {
        struct prepared *next = prepared->hh.next;
        sqlite3_finalize(prepared->statement);
        free(prepared);
        prepared = next;
    }
    sqlite3_close(connection->database);
    connection->database = NULL;
}

bool connection_execute(struct connection *connection, const char *script, struct problem *problem)
{
    if (sqlite3_exec(connection->database, script, NULL, NULL, NULL) == SQLITE_OK)
        return true;
    connection_describe_failure(connection, problem);
    return false;
}

sqlite3_stmt *connection_statement(struct connection *connection, const char *sql)
{
    struct prepared *prepared;
    HASH_FIND_PTR(connection->prepared, &sql, prepared);
    if (prepared)
        return prepared->statement;
    sqlite3_stmt *statement;
    if (sqlite3_prepare_v3(connection->database, sql, -1, SQLITE_PREPARE_PERSISTENT, &statement,
                           NULL) != SQLITE_OK)
        return NULL;
    prepared = memory_allocate(sizeof *prepared);
    prepared->sql = sql;
    prepared->statement = statement;
    HASH_ADD_PTR(connection->prepared, sql, prepared);
    return statement;
}

int connection_bind(sqlite3_stmt *statement, int place, const struct sql_value *value,
                    sqlite3_destructor_type keeping)
{
    switch (value->type) {
    case SQL_TYPE_INTEGER:
        return sqlite3_bind_int64(statement, place, value->integer);
    case SQL_TYPE_REAL:
        return sqlite3_bind_double(statement, place, value->real);
    case SQL_TYPE_TEXT:
        return sqlite3_bind_text64(statement, place, value->bytes, value->size, keeping,
                                   SQLITE_UTF8);
    case SQL_TYPE_BLOB:
        return sqlite3_bind_blob64(statement, place, value->bytes, value->size, keeping);
    case SQL_TYPE_NULL:
    case SQL_TYPE_END:
        break;
    }
    return sqlite3_bind_null(statement, place);
}

void connection_describe_failure(const struct connection *connection, struct problem *problem)
{
    int status = sqlite3_errcode(connection->database);
    int system_error = sqlite3_system_errno(connection->database);
    const char *message = sqlite3_errmsg(connection->database);
    char cause[PROBLEM_TEXT_SIZE];
    if (system_error != 0 && (status == SQLITE_IOERR || status == SQLITE_CANTOPEN))
        problem_describe(problem, "%s (%s)", message,
                         strerror_r(system_error, cause, sizeof cause));
    else
        problem_describe(problem, "%s", message);
}
