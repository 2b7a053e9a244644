/* The SQL that reads a battle, and that moves it from its rows into replay_parts. */
#include "server/store/stored_battle.h"

#include <string.h>

#include "server/store/journal.h"
#include "server/store/packing.h"
#include "server/store/replay_table.h"
#include "server/store/snapshot_table.h"
#include "server/store/sql.h"

enum {
    PART_BYTES = 500,
    PART_NUMBER_BITS = 20,
    ROW_BYTES = 150, /* what a replay's other rows and their indexes take, roughly */
    DICTIONARY_MAX_BYTES = 64 * 1024,
};

static bool append_text(void *texts, const char *text)
{
    buffer_append(texts, text, strlen(text) + 1);
    return true;
}

static const char *text_after(const char *text)
{
    return text + strlen(text) + 1;
}

/* Gives the match, the settlement and the records. */
static bool read_rows(struct store_reader *reader, int64_t id, struct buffer *texts)
{
    struct sql_rows *rows =
        sql_select(reader, "SELECT match, settlement FROM battles WHERE id = ? AND match != ''",
                   SQL_VALUES(sql_integer(id)));
    if (!sql_next(rows))
        return false;
    append_text(texts, sql_column_text(rows, 0));
    append_text(texts, sql_column_text(rows, 1));
    sql_finish(rows);
    journal_each_record(reader, id, 0, append_text, texts);
    return true;
}

/* The first record has the setup. One that is damaged is packed as it is. */
#define FIRST_RECORD \
    "(SELECT record FROM battle_records WHERE battle = ? AND seq = 0 AND json_valid(record))"

static void mark_names(struct store_reader *reader, int64_t id, struct buffer *texts)
{
    struct sql_rows *rows =
        sql_select(reader,
                   "SELECT key, json_quote(json_extract(value, '$.name')) FROM json_each(" //
                   FIRST_RECORD ", '$.events[0].setup.players') WHERE type = 'object'",
                   SQL_VALUES(sql_integer(id)));
    while (sql_next(rows))
        packing_mark_name(texts, sql_column_text(rows, 1), sql_column_integer(rows, 0));
}

static void mark_definitions(struct store_reader *reader, struct buffer *texts,
                             struct packed_battle *packed)
{
    int64_t next_id =
        sql_select_integer(reader, "SELECT max(id) FROM replay_definitions", NULL) + 1;
    packed->first_new_definition = next_id;
    struct sql_rows *rows = sql_select(
        reader,
        "SELECT DISTINCT entry.value, stored.id FROM json_each(" FIRST_RECORD
        ", '$.events[0].setup.definitions') AS section"
        " JOIN json_each(iif(section.type = 'array', section.value, '[]')) AS entry"
        " LEFT JOIN replay_definitions AS stored ON stored.definition = entry.value || ''"
        " WHERE entry.type = 'object'",
        SQL_VALUES(sql_integer(packed->id)));
    while (sql_next(rows)) {
        const char *definition = sql_column_text(rows, 0);
        int64_t id = sql_column_integer(rows, 1);
        if (id == 0) {
            id = next_id++;
            append_text(&packed->new_definitions, definition);
        }
        packing_mark_definition(texts, definition, id);
    }
}

static bool read_dictionary(struct store_reader *reader, int64_t id, struct buffer *dictionary)
{
    struct sql_rows *rows = sql_select(
        reader, "SELECT packed FROM replay_dictionaries WHERE id = ?", SQL_VALUES(sql_integer(id)));
    if (!sql_next(rows))
        return false;
    size_t size;
    const void *bytes = sql_column_blob(rows, 0, &size);
    bool is_whole = packing_decompress(bytes, size, &(struct buffer){0}, dictionary);
    sql_finish(rows);
    return is_whole;
}

static bool read_parts(struct store_reader *reader, int64_t id, int64_t dictionary_id,
                       struct buffer *texts)
{
    struct buffer packed = {0};
    struct sql_rows *rows = sql_select(
        reader, "SELECT part FROM replay_parts WHERE id >= ? AND id < ? ORDER BY id",
        SQL_VALUES(sql_integer(id << PART_NUMBER_BITS), sql_integer((id + 1) << PART_NUMBER_BITS)));
    while (sql_next(rows)) {
        size_t size;
        const void *bytes = sql_column_blob(rows, 0, &size);
        buffer_append(&packed, bytes, size);
    }
    struct buffer dictionary = {0};
    bool is_whole = read_dictionary(reader, dictionary_id, &dictionary) &&
                    packing_decompress(buffer_text(&packed), packed.length, &dictionary, texts);
    buffer_free(&dictionary);
    buffer_free(&packed);
    return is_whole;
}

struct filling {
    struct store_reader *reader;
    int64_t battle;
};

static bool fill_mark(void *context, int mark, int64_t number, struct buffer *output)
{
    const struct filling *filling = context;
    struct sql_rows *rows =
        mark == MARK_NAME
            ? sql_select(
                  filling->reader,
                  "SELECT json_quote(name) FROM battle_players WHERE battle = ? AND seat = ?",
                  SQL_VALUES(sql_integer(filling->battle), sql_integer(number)))
            : sql_select(filling->reader, "SELECT definition FROM replay_definitions WHERE id = ?",
                         SQL_VALUES(sql_integer(number)));
    if (!sql_next(rows))
        return false;
    buffer_append_text(output, sql_column_text(rows, 0));
    sql_finish(rows);
    return true;
}

static bool read_texts(struct store_reader *reader, int64_t id, struct buffer *texts)
{
    int64_t dictionary = sql_select_integer(
        reader, "SELECT dictionary FROM replays WHERE battle = ?", SQL_VALUES(sql_integer(id)));
    if (dictionary == 0) {
        if (!read_rows(reader, id, texts))
            return false;
        bool is_over = *text_after(texts->data) != '\0';
        if (!is_over)
            return true;
        mark_names(reader, id, texts);
    }
    if ((dictionary == 0 || read_parts(reader, id, dictionary, texts)) &&
        packing_fill_marks(texts, fill_mark, &(struct filling){reader, id}))
        return true;
    sql_fail(reader, "a replay is damaged");
    return false;
}

bool stored_battle_read(struct store_reader *reader, int64_t id, struct stored_battle *battle)
{
    *battle = (struct stored_battle){0};
    if (!read_texts(reader, id, &battle->texts))
        return false;
    battle->match = buffer_text(&battle->texts);
    battle->settlement = text_after(battle->match);
    battle->next_record = text_after(battle->settlement);
    return true;
}

const char *stored_battle_next_record(struct stored_battle *battle)
{
    const char *record = battle->next_record;
    if (!record || record >= battle->texts.data + battle->texts.length)
        return NULL;
    battle->next_record = text_after(record);
    return record;
}

void stored_battle_free(struct stored_battle *battle)
{
    buffer_free(&battle->texts);
    *battle = (struct stored_battle){0};
}

/* A battle becomes its place's dictionary if it offers twice as much as the one before. So an early
 * surrender is soon replaced, and no place ever has more than a few. */
static void choose_dictionary(struct store_reader *reader, const struct buffer *texts,
                              struct packed_battle *packed, struct packer *packer)
{
    packed->dictionary =
        sql_select_integer(reader,
                           "SELECT max(id) FROM replay_dictionaries"
                           " WHERE place = (SELECT place FROM battles WHERE id = ?)",
                           SQL_VALUES(sql_integer(packed->id)));
    size_t offered = texts->length < DICTIONARY_MAX_BYTES ? texts->length : DICTIONARY_MAX_BYTES;
    struct buffer dictionary = {0};
    if (packer->dictionary_id != packed->dictionary &&
        read_dictionary(reader, packed->dictionary, &dictionary))
        packer_learn(packer, packed->dictionary, &dictionary);
    if (packed->dictionary == 0 || packer->dictionary_id != packed->dictionary ||
        offered >= 2 * packer->dictionary_bytes) {
        packed->dictionary =
            sql_select_integer(reader, "SELECT max(id) FROM replay_dictionaries", NULL) + 1;
        buffer_set_length(&dictionary, 0);
        buffer_append(&dictionary, buffer_text(texts), offered);
        packer_learn(packer, 0, &(struct buffer){0});
        packing_compress(packer, &dictionary, &packed->new_dictionary);
        packer_learn(packer, 0, &dictionary); /* with no id, since it may never be stored */
    }
    buffer_free(&dictionary);
}

bool packed_battle_make(struct store_reader *reader, struct packer *packer, int64_t after,
                        struct packed_battle *packed)
{
    *packed = (struct packed_battle){
        .id = sql_select_integer(reader,
                                 "SELECT battle FROM replays INDEXED BY unpacked_replays"
                                 " WHERE dictionary IS NULL AND battle > ? ORDER BY battle LIMIT 1",
                                 SQL_VALUES(sql_integer(after))),
    };
    struct buffer texts = {0};
    if (!read_rows(reader, packed->id, &texts))
        return false;
    mark_definitions(reader, &texts, packed);
    mark_names(reader, packed->id, &texts);
    choose_dictionary(reader, &texts, packed, packer);
    packing_compress(packer, &texts, &packed->bytes);
    buffer_free(&texts);
    return true;
}

bool packed_battle_adds_shared_rows(const struct packed_battle *packed)
{
    return packed->new_dictionary.length > 0 || packed->new_definitions.length > 0;
}

static void write_shared_rows(struct store *store, const struct packed_battle *packed)
{
    const char *definition = buffer_text(&packed->new_definitions);
    const char *end = definition + packed->new_definitions.length;
    for (int64_t id = packed->first_new_definition; definition < end; id++) {
        sql_write(store, "INSERT INTO replay_definitions VALUES (?, ?)",
                  SQL_VALUES(sql_integer(id), sql_text(definition)));
        definition = text_after(definition);
    }
    if (packed->new_dictionary.length > 0) {
        sql_write(store,
                  "INSERT INTO replay_dictionaries SELECT ?, place, ? FROM battles WHERE id = ?",
                  SQL_VALUES(sql_integer(packed->dictionary),
                             sql_blob(packed->new_dictionary.data, packed->new_dictionary.length),
                             sql_integer(packed->id)));
    }
}

void packed_battle_write(struct store *store, const struct packed_battle *packed)
{
    struct sql_value id = sql_integer(packed->id);
    sql_write(store, "DELETE FROM battle_records WHERE battle = ?", SQL_VALUES(id));
    snapshot_table_delete(store, packed->id);
    sql_write(store, "UPDATE battles SET match = '', settlement = NULL WHERE id = ?",
              SQL_VALUES(id));
    write_shared_rows(store, packed);
    int64_t part = packed->id << PART_NUMBER_BITS;
    for (size_t start = 0; start < packed->bytes.length; start += PART_BYTES) {
        size_t left = packed->bytes.length - start;
        sql_write(store, "INSERT INTO replay_parts VALUES (?, ?)",
                  SQL_VALUES(sql_integer(part++), sql_blob(packed->bytes.data + start,
                                                           left < PART_BYTES ? left : PART_BYTES)));
    }
    sql_write(store, "UPDATE replays SET dictionary = ?, bytes = ? WHERE battle = ?",
              SQL_VALUES(sql_integer(packed->dictionary),
                         sql_integer((int64_t)packed->bytes.length + ROW_BYTES), id));
    replay_table_share_out(store, packed->id);
}

void packed_battle_free(struct packed_battle *packed)
{
    buffer_free(&packed->bytes);
    buffer_free(&packed->new_dictionary);
    buffer_free(&packed->new_definitions);
}
