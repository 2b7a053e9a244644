/* The one row of the arena table. */
#include "server/store/identity.h"

#include "common/base/memory.h"
#include "server/store/sql.h"

void store_identity_read(struct store_reader *reader, struct stored_identity *identity)
{
    *identity = (struct stored_identity){0};
    struct sql_rows *rows = sql_select(reader, "SELECT id, certificate FROM arena", NULL);
    if (!sql_next(rows))
        return;
    const char *certificate = sql_column_text(rows, 1);
    identity->id = memory_copy_text(sql_column_text(rows, 0));
    identity->certificate = certificate[0] ? memory_copy_text(certificate) : NULL;
    sql_finish(rows);
}

void store_identity_set_certificate(struct store *store, const char *certificate)
{
    sql_write(store, "UPDATE arena SET certificate = ?", SQL_VALUES(sql_text(certificate)));
}
