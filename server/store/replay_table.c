/* The SQL of the replays, replay_shares and replay_stars tables. */
#include "server/store/replay_table.h"

#include "server/store/sql.h"

void replay_table_add(struct store *store, int64_t battle)
{
    sql_write(store,
              "INSERT INTO replays (battle, is_permanent)"
              " SELECT id, mode IN ('ranked', 'tournament') FROM battles WHERE id = ?",
              SQL_VALUES(sql_integer(battle)));
}

void replay_table_share_out(struct store *store, int64_t battle)
{
    /* If all its players have been deleted by now, it goes to the share of account 0. */
    sql_write(store,
              "INSERT INTO replay_shares SELECT DISTINCT ifnull(account, 0), replays.battle, bytes"
              " FROM replays LEFT JOIN battle_players AS player"
              "  ON player.battle = replays.battle AND account IS NOT NULL"
              " WHERE replays.battle = ? AND NOT is_permanent",
              SQL_VALUES(sql_integer(battle)));
}

/* The next to go. An account's latest battle is spared, since a gauntlet goes on from it, so the
 * largest share may have nothing to give and a few of the largest are looked at. */
#define NEXT_TO_PRUNE                                                                         \
    "SELECT account, oldest FROM (SELECT account, bytes, ("                                   \
    "  SELECT battle FROM replay_shares WHERE account = size.account AND battle IS NOT"       \
    "   (SELECT max(battle) FROM battle_players WHERE account = size.account)"                \
    "  ORDER BY battle LIMIT 1) AS oldest"                                                    \
    " FROM replay_share_sizes AS size ORDER BY bytes DESC LIMIT 16)"                          \
    " WHERE oldest IS NOT NULL AND (SELECT bytes FROM replay_space) > ?1 ORDER BY bytes DESC" \
    " LIMIT 1"

int64_t replay_table_excess_bytes(struct store_reader *reader, int64_t budget_bytes)
{
    return sql_select_integer(
        reader, "SELECT bytes - ?1 FROM replay_space WHERE EXISTS (" NEXT_TO_PRUNE ")",
        SQL_VALUES(sql_integer(budget_bytes)));
}

void replay_table_prune_one(struct store *store, int64_t budget_bytes)
{
    sql_write(store, "DELETE FROM replay_shares WHERE (account, battle) = (" NEXT_TO_PRUNE ")",
              SQL_VALUES(sql_integer(budget_bytes)));
}

bool replay_table_is_pruned(struct store_reader *reader, int64_t battle, int64_t account)
{
    return sql_select_integer(reader,
                              "SELECT 1 FROM battle_players"
                              " WHERE battle = ?1 AND (NOT is_private OR +account = ?2)"
                              " AND NOT EXISTS (SELECT 1 FROM replays WHERE battle = ?1)",
                              SQL_VALUES(sql_integer(battle), sql_integer(account)));
}

void replay_table_star(struct store *store, int64_t battle, int64_t account, int64_t budget_bytes)
{
    sql_write(store,
              "INSERT OR IGNORE INTO replay_stars SELECT id, ?1"
              " FROM accounts, replays, replay_space WHERE replays.battle = ?1 AND id = ?2"
              " AND (SELECT count(*) FROM replay_stars WHERE account = ?2) < ?3"
              " AND (is_permanent OR stars > 0 OR starred_bytes + replays.bytes <= ?4)",
              SQL_VALUES(sql_integer(battle), sql_integer(account),
                         sql_integer(STARS_PER_ACCOUNT_MAX), sql_integer(budget_bytes / 2)));
}

void replay_table_unstar(struct store *store, int64_t battle, int64_t account)
{
    sql_write(store, "DELETE FROM replay_stars WHERE battle = ? AND account = ?",
              SQL_VALUES(sql_integer(battle), sql_integer(account)));
}

enum star_outcome replay_table_read_star(struct store_reader *reader, int64_t battle,
                                         int64_t account)
{
    if (sql_select_integer(reader, "SELECT 1 FROM replay_stars WHERE battle = ? AND account = ?",
                           SQL_VALUES(sql_integer(battle), sql_integer(account))))
        return STAR_GIVEN;
    if (!sql_select_integer(reader, "SELECT 1 FROM replays WHERE battle = ?",
                            SQL_VALUES(sql_integer(battle))))
        return STAR_REPLAY_PRUNED;
    int64_t count =
        sql_select_integer(reader, "SELECT count(*) FROM replay_stars WHERE account = ?",
                           SQL_VALUES(sql_integer(account)));
    return count >= STARS_PER_ACCOUNT_MAX ? STAR_TOO_MANY : STAR_NO_ROOM;
}
