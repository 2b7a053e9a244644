/* The bans, invites, switches and moderation_log tables. */
#include "server/store/moderation.h"

#include <string.h>

#include "server/store/sql.h"

const char *ban_kind_word(enum ban_kind kind)
{
    return kind == BAN_NAME ? "name" : "address";
}

void store_bans_read(struct store_reader *reader, int64_t now,
                     void (*visit)(void *context, const struct ban *ban), void *context)
{
    struct sql_rows *rows = sql_select(reader,
                                       "SELECT kind = 'name', target, reason, until FROM bans"
                                       " WHERE until IS NULL OR until > ? ORDER BY rowid",
                                       SQL_VALUES(sql_integer(now)));
    while (sql_next(rows)) {
        struct ban ban = {
            .kind = sql_column_integer(rows, 0) ? BAN_NAME : BAN_ADDRESS,
            .target = sql_column_text(rows, 1),
            .reason = sql_column_text(rows, 2),
            .until = sql_column_integer(rows, 3),
        };
        visit(context, &ban);
    }
}

void store_ban_save(struct store *store, const struct ban *ban)
{
    sql_write(store,
              "INSERT OR REPLACE INTO bans (kind, target, reason, until) VALUES (?, ?, ?, ?)",
              SQL_VALUES(sql_text(ban_kind_word(ban->kind)), sql_text(ban->target),
                         sql_text(ban->reason), sql_id(ban->until)));
}

void store_ban_delete(struct store *store, enum ban_kind kind, const char *target)
{
    sql_write(store, "DELETE FROM bans WHERE kind = ? AND target = ?",
              SQL_VALUES(sql_text(ban_kind_word(kind)), sql_text(target)));
}

void store_invites_read(struct store_reader *reader, int64_t now,
                        void (*visit)(void *context, const struct invite *invite), void *context)
{
    struct sql_rows *rows =
        sql_select(reader,
                   "SELECT hash, uses_left, until FROM invites WHERE until > ? AND length(hash) = ?"
                   " ORDER BY rowid",
                   SQL_VALUES(sql_integer(now), sql_integer(SECRET_HASH_BYTES)));
    while (sql_next(rows)) {
        struct invite invite = {
            .uses_left = sql_column_integer(rows, 1),
            .until = sql_column_integer(rows, 2),
        };
        size_t size;
        memcpy(invite.hash.bytes, sql_column_blob(rows, 0, &size), sizeof invite.hash.bytes);
        visit(context, &invite);
    }
}

void store_invite_save(struct store *store, const struct invite *invite)
{
    sql_write(store, "INSERT OR REPLACE INTO invites (hash, uses_left, until) VALUES (?, ?, ?)",
              SQL_VALUES(sql_blob(invite->hash.bytes, sizeof invite->hash.bytes),
                         sql_integer(invite->uses_left), sql_integer(invite->until)));
}

void store_invite_delete(struct store *store, const struct secret_hash *hash)
{
    sql_write(store, "DELETE FROM invites WHERE hash = ?",
              SQL_VALUES(sql_blob(hash->bytes, sizeof hash->bytes)));
}

void store_invites_delete(struct store *store)
{
    sql_write(store, "DELETE FROM invites", NULL);
}

int64_t store_join_seed_read(struct store_reader *reader)
{
    return sql_select_integer(reader, "SELECT value FROM switches WHERE name = 'join_seed'", NULL);
}

void store_join_seed_save(struct store *store, int64_t seed)
{
    sql_write(store, "INSERT OR REPLACE INTO switches (name, value) VALUES ('join_seed', ?)",
              SQL_VALUES(sql_integer(seed)));
}

bool store_invite_only_read(struct store_reader *reader)
{
    return sql_select_integer(reader, "SELECT value FROM switches WHERE name = 'invite_only'",
                              NULL) != 0;
}

void store_invite_only_save(struct store *store, bool is_invite_only)
{
    sql_write(store, "INSERT OR REPLACE INTO switches (name, value) VALUES ('invite_only', ?)",
              SQL_VALUES(sql_integer(is_invite_only)));
}

void store_moderation_add(struct store *store, const struct moderation_entry *entry)
{
    sql_write(store,
              "INSERT INTO moderation_log (at, moderator, action, target, is_about_address, reason)"
              " VALUES (?, ?, ?, ?, ?, ?)",
              SQL_VALUES(sql_integer(entry->at), sql_text(entry->moderator),
                         sql_text(entry->action), sql_text(entry->target),
                         sql_integer(entry->is_about_address), sql_text(entry->reason)));
}

void store_moderation_read(struct store_reader *reader, int64_t offset, int64_t limit,
                           void (*visit)(void *context, const struct moderation_entry *entry),
                           void *context)
{
    struct sql_rows *rows = sql_select(reader,
                                       "SELECT at, moderator, action, target, is_about_address,"
                                       " reason FROM moderation_log ORDER BY id DESC LIMIT ?, ?",
                                       SQL_VALUES(sql_integer(offset), sql_integer(limit)));
    while (sql_next(rows)) {
        const char *moderator = sql_column_text(rows, 1);
        struct moderation_entry entry = {
            .at = sql_column_integer(rows, 0),
            .moderator = moderator[0] ? moderator : NULL,
            .action = sql_column_text(rows, 2),
            .target = sql_column_text(rows, 3),
            .is_about_address = sql_column_integer(rows, 4) != 0,
            .reason = sql_column_text(rows, 5),
        };
        visit(context, &entry);
    }
}
