/* The SQL of the battles and battle_players tables. */
#include "server/store/battle_table.h"

#include "common/base/memory.h"
#include "server/store/replay_table.h"
#include "server/store/sql.h"

void battle_table_add(struct store *store, const struct battle_row *row, const char *match)
{
    sql_write(store,
              "INSERT INTO battles (id, mode, place, is_private, match, title)"
              " VALUES (?,?,?,?,?,?)",
              SQL_VALUES(sql_integer(row->id), sql_text(row->mode), sql_text(row->place),
                         sql_integer(row->is_private), sql_text(match), sql_text(row->title)));
}

void battle_table_save_match(struct store *store, int64_t id, const char *match)
{
    sql_write(store, "UPDATE battles SET match = ? WHERE id = ? AND ended_at IS NULL",
              SQL_VALUES(sql_text(match), sql_integer(id)));
}

void battle_table_finish(struct store *store, const struct battle_row *row, const char *settlement)
{
    sql_write(store,
              "UPDATE battles SET ended_at = ?, winner = ?, rounds = ?, settlement = ?"
              " WHERE id = ?",
              SQL_VALUES(sql_integer(row->ended_at), sql_integer(row->winner),
                         sql_integer(row->rounds), sql_text(settlement), sql_integer(row->id)));
    replay_table_add(store, row->id);
}

void battle_table_add_player(struct store *store, const struct battle_row *row,
                             const struct battle_player_row *player)
{
    sql_write(store,
              "INSERT INTO battle_players"
              " VALUES (?, ?, (SELECT id FROM accounts WHERE id = ?), ?, ?, ?, ?)",
              SQL_VALUES(sql_integer(row->id), sql_integer(player->seat), sql_id(player->account),
                         sql_text(player->name), sql_integer(player->side),
                         sql_integer(row->is_private),
                         player->is_rated ? sql_integer(player->rating_change) : sql_null()));
    /* If the account was deleted during the battle, this has a trigger take its name away. */
    if (player->account != 0) {
        sql_write(store,
                  "UPDATE battle_players SET account = NULL"
                  " WHERE battle = ? AND seat = ? AND +account IS NULL",
                  SQL_VALUES(sql_integer(row->id), sql_integer(player->seat)));
    }
}

int64_t battle_table_last_id(struct store_reader *reader)
{
    return sql_select_integer(reader, "SELECT max(id) FROM battles", NULL);
}

char *battle_table_read_match(struct store_reader *reader, int64_t id)
{
    struct sql_rows *rows =
        sql_select(reader, "SELECT match FROM battles WHERE id = ? AND ended_at IS NULL",
                   SQL_VALUES(sql_integer(id)));
    if (!sql_next(rows))
        return NULL;
    char *match = memory_copy_text(sql_column_text(rows, 0));
    sql_finish(rows);
    return match;
}

int battle_table_count_meetings(struct store_reader *reader, int64_t account, int64_t opponent,
                                int64_t since)
{
    return (int)sql_select_integer(
        reader,
        "SELECT count(DISTINCT mine.battle) FROM"
        " (SELECT battle, side FROM battle_players WHERE account = ?"
        "  ORDER BY battle DESC LIMIT ?) AS mine"
        " CROSS JOIN battle_players AS theirs ON theirs.battle = mine.battle"
        " CROSS JOIN battles ON battles.id = mine.battle"
        " WHERE theirs.side != mine.side AND +theirs.account IS ? AND ended_at >= ?"
        " AND mode != 'practice'",
        SQL_VALUES(sql_integer(account), sql_integer(MEETINGS_MAX_BATTLES), sql_id(opponent),
                   sql_integer(since)));
}

static void visit_players(struct store_reader *reader, int64_t battle,
                          const struct battle_visitor *visitor)
{
    struct sql_rows *rows =
        sql_select(reader,
                   "SELECT seat, account, name, side, rating_change IS NOT NULL, rating_change"
                   " FROM battle_players WHERE battle = ? ORDER BY seat",
                   SQL_VALUES(sql_integer(battle)));
    while (sql_next(rows)) {
        struct battle_player_row player = {
            .seat = (int)sql_column_integer(rows, 0),
            .account = sql_column_integer(rows, 1),
            .name = sql_column_text(rows, 2),
            .side = (int)sql_column_integer(rows, 3),
            .is_rated = sql_column_integer(rows, 4) != 0,
            .rating_change = (int)sql_column_integer(rows, 5),
        };
        visitor->player(visitor->context, &player);
    }
}

/* The values are the search's: ?1 viewer, ?2 before, ?3 limit and ?4 account. */
#define SELECT_ROWS                                                                             \
    "SELECT id, mode, place, battles.is_private, ended_at, winner, rounds,"                     \
    " (SELECT is_permanent + 1 FROM replays WHERE replays.battle = id),"                        \
    " EXISTS (SELECT 1 FROM replay_stars AS star WHERE star.account = ?1 AND star.battle = id)" \
    ", title FROM "
#define OF_ACCOUNT " AS mine JOIN battles ON id = battle WHERE account = ?4 AND battle < ?2"
#define NEWEST_FIRST " ORDER BY battle DESC LIMIT ?3"

static struct sql_rows *select_battles(struct store_reader *reader,
                                       const struct battle_search *search)
{
    struct sql_value viewer = sql_integer(search->viewer);
    struct sql_value before = sql_integer(search->before);
    struct sql_value limit = sql_integer(search->limit);
    if (search->only_starred) {
        return sql_select(reader, SELECT_ROWS "replay_stars" OF_ACCOUNT NEWEST_FIRST,
                          SQL_VALUES(viewer, before, limit, viewer));
    }
    if (search->account == 0) {
        return sql_select(reader,
                          SELECT_ROWS "battles WHERE ended_at IS NOT NULL AND NOT is_private"
                                      " AND id < ?2 ORDER BY id DESC LIMIT ?3",
                          SQL_VALUES(viewer, before, limit));
    }
    const char *whole = SELECT_ROWS "battle_players" OF_ACCOUNT NEWEST_FIRST;
    const char *public =
        SELECT_ROWS "battle_players" OF_ACCOUNT " AND NOT mine.is_private" NEWEST_FIRST;
    return sql_select(reader, search->account == search->viewer ? whole : public,
                      SQL_VALUES(viewer, before, limit, sql_integer(search->account)));
}

void battle_table_search(struct store_reader *reader, const struct battle_search *search,
                         const struct battle_visitor *visitor)
{
    struct sql_rows *rows = select_battles(reader, search);
    while (sql_next(rows)) {
        struct battle_row row = {
            .id = sql_column_integer(rows, 0),
            .mode = sql_column_text(rows, 1),
            .place = sql_column_text(rows, 2),
            .title = sql_column_text(rows, 9),
            .is_private = sql_column_integer(rows, 3) != 0,
            .ended_at = sql_column_integer(rows, 4),
            .winner = (int)sql_column_integer(rows, 5),
            .rounds = (int)sql_column_integer(rows, 6),
            .keeping = (enum replay_keeping)sql_column_integer(rows, 7),
            .is_starred = sql_column_integer(rows, 8) != 0,
        };
        visitor->battle(visitor->context, &row);
        visit_players(reader, row.id, visitor);
    }
}
