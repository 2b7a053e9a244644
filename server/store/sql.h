/* Statements and their values, for the files of server/store only.
 *
 * A statement's text must be a string literal: it is prepared once and found again by its address.
 * Values are always bound, never spliced in. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct sql_rows;
struct store;
struct store_reader;

enum sql_type {
    SQL_TYPE_END, /* ends a list of values */
    SQL_TYPE_NULL,
    SQL_TYPE_INTEGER,
    SQL_TYPE_REAL,
    SQL_TYPE_TEXT,
    SQL_TYPE_BLOB,
};

struct sql_value {
    enum sql_type type;
    size_t size;
    union {
        int64_t integer;
        double real;
        const void *bytes;
    };
};

struct sql_value sql_null(void);
struct sql_value sql_integer(int64_t integer);
struct sql_value sql_id(int64_t id); /* NULL for 0 */
struct sql_value sql_real(double real);
struct sql_value sql_text(const char *text); /* NULL for NULL */
struct sql_value sql_blob(const void *bytes, size_t size);

#define SQL_VALUES(...) ((const struct sql_value[]){__VA_ARGS__, {.type = SQL_TYPE_END}})

/* Adds a statement to the open change set, copying its values:
 *     sql_write(store, "DELETE FROM tokens WHERE account = ?", SQL_VALUES(sql_integer(id)));
 * `values` may be NULL. The loop owns the truth, so it picks new ids and checks uniqueness itself:
 * a statement that breaks a constraint is a bug, and stops the server. */
void sql_write(struct store *store, const char *sql, const struct sql_value *values);

/* Starts a query. Always call sql_next until it returns false, or sql_finish to leave early. A
 * failure looks like the end of the rows, and is remembered by the reader:
 *     struct sql_rows *rows = sql_select(reader, "SELECT name FROM accounts", NULL);
 *     while (sql_next(rows)) { ... sql_column_text(rows, 0) ... } */
struct sql_rows *sql_select(struct store_reader *reader, const char *sql,
                            const struct sql_value *values);
bool sql_next(struct sql_rows *rows);
void sql_finish(struct sql_rows *rows);

/* Fails the reader, for rows that SQLite gave without complaint but that make no sense. */
void sql_fail(struct store_reader *reader, const char *cause);

/* The first column of the first row, or 0 if there is none. */
int64_t sql_select_integer(struct store_reader *reader, const char *sql,
                           const struct sql_value *values);

/* Columns count from 0. NULL reads as 0, "" or no bytes. Pointers last until the next row. */
int64_t sql_column_integer(struct sql_rows *rows, int column);
double sql_column_real(struct sql_rows *rows, int column);
const char *sql_column_text(struct sql_rows *rows, int column);
const void *sql_column_blob(struct sql_rows *rows, int column, size_t *size);
