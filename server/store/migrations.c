/* A migration is schema/sql/NNN_name.sql, and a database's user_version is the last NNN applied. */
#include "server/store/migrations.h"

#include <inttypes.h>
#include <stdlib.h>
#include <time.h>

#include "common/base/buffer.h"
#include "common/base/embedded.h"
#include "common/base/files.h"
#include "common/base/memory.h"
#include "server/log/log.h"
#include "server/store/backup.h"
#include "server/store/damage.h"

enum {
    APPLICATION_ID = 0x476f6c6d,              /* "Golm" */
    QUICK_TO_CHECK_BYTES = 256 * 1024 * 1024, /* checking reads it all, which delays the start */
};

extern const struct embedded_folder embedded_migrations;

static int64_t number_of(const struct embedded_file *migration)
{
    return strtol(migration->path, NULL, 10);
}

static int64_t latest_version(void)
{
    return number_of(&embedded_migrations.files[embedded_migrations.count - 1]);
}

/* Whether the search for damage may wait until the server runs. */
static bool may_search_later(struct store_reader *reader, int64_t version)
{
    int64_t bytes = sql_select_integer(reader, "PRAGMA page_count", NULL) *
                    sql_select_integer(reader, "PRAGMA page_size", NULL);
    return version == latest_version() && bytes > QUICK_TO_CHECK_BYTES;
}

static bool refuse_unsound(const struct store_reader *reader, struct problem *problem)
{
    if (reader->has_failed && reader->status != SQLITE_CORRUPT && reader->status != SQLITE_NOTADB)
        return problem_set(problem, "cannot be read: %s", reader->failure.text);
    return damage_refuse(problem);
}

/* If `is_search_due` is not NULL, a long search for damage is left to the caller. */
static bool judge(struct store_reader *reader, int64_t *version, bool *is_search_due,
                  struct problem *problem)
{
    bool is_ours = sql_select_integer(reader, "PRAGMA application_id", NULL) == APPLICATION_ID;
    *version = sql_select_integer(reader, "PRAGMA user_version", NULL);
    bool has_tables = sql_select_integer(reader, "SELECT count(*) FROM sqlite_schema", NULL) > 0;
    if (reader->has_failed)
        return refuse_unsound(reader, problem);
    if (*version > latest_version()) {
        return problem_set(problem,
                           "is from a newer release (database version %" PRId64
                           "; this one knows %" PRId64 "), and was left as it is; upgrade "
                           "golemistd, or restore an older backup",
                           *version, latest_version());
    }
    if (!is_ours && (has_tables || *version != 0))
        return problem_set(problem, "is another program's database, and was left as it is");
    if (is_search_due && may_search_later(reader, *version)) {
        *is_search_due = true;
        return true;
    }
    return (!damage_search(reader) && !reader->has_failed) || refuse_unsound(reader, problem);
}

static bool inspect(const char *path, int64_t *version, bool *is_search_due,
                    struct problem *problem)
{
    struct store_reader reader = {0};
    if (!connection_open(&reader.connection, path, CONNECTION_READ_ONLY, problem))
        return false;
    bool accepted = judge(&reader, version, is_search_due, problem);
    connection_close(&reader.connection);
    return accepted || problem_set(problem, "%s %s", path, problem->text);
}

static bool check_length(const char *path, struct problem *problem)
{
    return damage_check_length(path, problem) || problem_set(problem, "%s %s", path, problem->text);
}

bool migrations_inspect(const char *path, int64_t *version, struct problem *problem)
{
    return check_length(path, problem) && inspect(path, version, NULL, problem);
}

static bool back_up(const char *path, int64_t version, const struct log *log,
                    struct problem *problem)
{
    char *copy = memory_format("%s.v%" PRId64 "-%lld.backup", path, version, (long long)time(NULL));
    bool copied = database_copy(path, copy, path, problem);
    if (copied) {
        LOG_INFO(log, "migrating", LOG_NUMBER("from", version), LOG_NUMBER("to", latest_version()),
                 LOG_TEXT("backup", copy));
    }
    free(copy);
    return copied;
}

static bool migrate(struct connection *connection, int64_t version, struct problem *problem)
{
    struct buffer script = {0};
    buffer_append_text(&script, "BEGIN IMMEDIATE;\n");
    for (size_t index = 0; index < embedded_migrations.count; index++)
        if (number_of(&embedded_migrations.files[index]) > version)
            buffer_format(&script, "%s\n", embedded_migrations.files[index].text);
    buffer_format(&script, "PRAGMA application_id = %d; PRAGMA user_version = %" PRId64 "; COMMIT",
                  APPLICATION_ID, latest_version());
    bool migrated = connection_execute(connection, buffer_text(&script), problem);
    buffer_free(&script);
    return migrated;
}

static bool prepare(struct connection *connection, int64_t version, struct problem *problem)
{
    if (sqlite3_db_readonly(connection->database, "main")) {
        return problem_set(problem, "it is read-only to this user; give the file to the user that "
                                    "runs golemistd");
    }
    /* Foreign keys come on last, so that a migration may rebuild a table without cascades. */
    return connection_execute(connection,
                              "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
                              "PRAGMA journal_size_limit = 16777216; PRAGMA temp_store = MEMORY",
                              problem) &&
           (version == latest_version() || migrate(connection, version, problem)) &&
           connection_execute(connection, "PRAGMA foreign_keys = ON", problem);
}

/* A crash during the first switch to WAL leaves a journal, which only a writer can roll back. */
static bool recover_journal(const char *path, struct problem *problem)
{
    char *journal = memory_format("%s-journal", path);
    bool has_journal = file_exists(journal);
    free(journal);
    struct connection connection = {0};
    bool recovered =
        !has_journal || (connection_open(&connection, path, CONNECTION_READ_WRITE, problem) &&
                         connection_execute(&connection, "PRAGMA user_version", problem));
    connection_close(&connection);
    return recovered || problem_set(problem, "cannot recover %s: %s", path, problem->text);
}

/* Gives version 0 for a folder that has never held an arena. */
static bool inspect_for_start(const char *path, int64_t *version, bool *is_search_due,
                              struct problem *problem)
{
    if ((file_exists(path) && !recover_journal(path, problem)) || !check_length(path, problem))
        return false;
    if (file_exists(path) &&
        !inspect(path, version, damage_is_suspected(path) ? NULL : is_search_due, problem))
        return false;
    return *version > 0 || !damage_was_created(path) || damage_refuse_lost(problem) ||
           problem_set(problem, "%s %s", path, problem->text);
}

bool migrations_open_database(struct connection *connection, const char *path,
                              const struct log *log, bool *is_search_due, struct problem *problem)
{
    int64_t version = 0;
    *is_search_due = false;
    if (!inspect_for_start(path, &version, is_search_due, problem))
        return false;
    if (version > 0 && version < latest_version() && !back_up(path, version, log, problem))
        return problem_set(problem, "no backup, so no upgrade: %s", problem->text);
    file_touch(path);
    if (!connection_open(connection, path, CONNECTION_READ_WRITE, problem))
        return false;
    if (prepare(connection, version, problem)) {
        damage_mark_created(path);
        damage_mark_suspect(path, false);
        return true;
    }
    connection_close(connection);
    return problem_set(problem, "cannot use %s: %s", path, problem->text);
}
