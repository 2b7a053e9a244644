/* The journal's SQL, and its watermark. */
#include "server/store/journal.h"

#include <utlist.h>

#include "server/store/snapshot_table.h"
#include "server/store/sql.h"

void journal_open(struct journal *journal, struct store *store)
{
    *journal = (struct journal){.store = store};
    /* A finished battle was checkpointed as it ended, and may have been packed since. */
    sql_write(store,
              "INSERT OR IGNORE INTO battle_records SELECT battle, seq, record FROM journal"
              " WHERE NOT EXISTS (SELECT 1 FROM battles"
              "  WHERE battles.id = journal.battle AND ended_at IS NOT NULL)",
              NULL);
    sql_write(store, "DELETE FROM journal", NULL);
}

void journal_checkpoint(struct journal *journal, struct journal_chain *chain)
{
    if (chain->last_row == 0)
        return;
    sql_write(journal->store,
              "WITH RECURSIVE chain (id) AS ("
              "  SELECT ? UNION ALL SELECT previous FROM chain JOIN journal USING (id))"
              " INSERT INTO battle_records"
              " SELECT battle, seq, record FROM journal WHERE id IN chain",
              SQL_VALUES(sql_integer(chain->last_row)));
    DL_DELETE(journal->chains, chain);
    *chain = (struct journal_chain){.battle = chain->battle};
}

static void cut(struct journal *journal)
{
    while (journal->chains != NULL &&
           journal->chains->first_row <= journal->last_row - JOURNAL_SPAN_ROWS)
        journal_checkpoint(journal, journal->chains);
    int64_t watermark =
        journal->chains != NULL ? journal->chains->first_row : journal->last_row + 1;
    sql_write(journal->store, "DELETE FROM journal WHERE id < ?",
              SQL_VALUES(sql_integer(watermark)));
}

void journal_begin(struct journal *journal, int64_t battle, const char *record)
{
    sql_write(journal->store, "INSERT INTO battle_records VALUES (?, 0, ?)",
              SQL_VALUES(sql_integer(battle), sql_text(record)));
}

void journal_add_player(struct journal *journal, int64_t battle, const char *name, int side)
{
    sql_write(journal->store,
              "UPDATE battle_records SET record = json_insert(record,"
              " '$.events[0].setup.players[#]', json_object('name', ?, 'side', ?))"
              " WHERE battle = ? AND seq = 0",
              SQL_VALUES(sql_text(name), sql_integer(side), sql_integer(battle)));
    snapshot_table_delete(journal->store, battle);
}

void journal_append(struct journal *journal, struct journal_chain *chain, int64_t seq,
                    const char *record)
{
    int64_t row = ++journal->last_row;
    sql_write(journal->store, "INSERT INTO journal VALUES (?, ?, ?, ?, ?)",
              SQL_VALUES(sql_integer(row), sql_id(chain->last_row), sql_integer(chain->battle),
                         sql_integer(seq), sql_text(record)));
    if (chain->first_row == 0) {
        chain->first_row = row;
        DL_APPEND(journal->chains, chain);
    }
    chain->last_row = row;
    if (row % JOURNAL_CUT_ROWS == 0)
        cut(journal);
}

void journal_each_record(struct store_reader *reader, int64_t battle, int64_t first_seq,
                         bool (*visit)(void *context, const char *record), void *context)
{
    struct sql_rows *rows = sql_select(
        reader, "SELECT record FROM battle_records WHERE battle = ? AND seq >= ? ORDER BY seq",
        SQL_VALUES(sql_integer(battle), sql_integer(first_seq)));
    while (sql_next(rows)) {
        if (!visit(context, sql_column_text(rows, 0))) {
            sql_finish(rows);
            return;
        }
    }
}
