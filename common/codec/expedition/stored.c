/* The stored shapes of expeditions and journals, and a journal's place in an export. */
#include "common/codec/expedition/stored.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/codec/battle/shapes.h"
#include "common/codec/expedition/shapes.h"

#define AS_COUNT RANGE(0, 999999999)
#define AS_TALLY RANGE(0, RUN_MAX_TALLY)
#define AS_ASCENSION RANGE(0, DUNGEON_MAX_ASCENSION), SPARSE
#define AS_DEPTH RANGE(0, DUNGEON_MAX_DEPTH)
#define AS_SEED AS_CUSTOM(read_seed, write_seed)

/* A seed is in hex, since a JSON number holds only 53 bits. */
static bool read_seed(struct reader *reader, const struct json *json, void *seed)
{
    *(uint64_t *)seed = strtoull(json_string(json, ""), NULL, 16);
    return json_type(json) == JSON_STRING || reader_fail(reader, "must be a string");
}

static void write_seed(struct writer *writer, const char *key, const void *seed)
{
    char hex[2 * sizeof(uint64_t) + 1];
    snprintf(hex, sizeof hex, "%" PRIx64, *(const uint64_t *)seed);
    json_put_string(writer->pen, key, hex);
}

/* A floor's tiles are a letter each, row after row, which is a capital once it has been seen. */

enum {
    TILE_KINDS = 3,
    FLOOR_TILES = FLOOR_WIDTH * FLOOR_HEIGHT
};
static const char tile_kinds[] = {FLOOR_WALL, FLOOR_ROOM, FLOOR_CORRIDOR, '\0'};
static const char tile_letters[] = "wrcWRC";

static bool read_tiles(struct reader *reader, const struct json *json, void *value)
{
    struct floor *floor = value;
    const char *text = json_string(json, "");
    if (strspn(text, tile_letters) != FLOOR_TILES || text[FLOOR_TILES] != '\0')
        return reader_fail(reader, "must be %d of the letters %s", FLOOR_TILES, tile_letters);
    for (int i = 0; i < FLOOR_TILES; i++) {
        ptrdiff_t letter = strchr(tile_letters, text[i]) - tile_letters;
        floor->tiles[i / FLOOR_WIDTH][i % FLOOR_WIDTH] = tile_kinds[letter % TILE_KINDS];
        floor->seen[i / FLOOR_WIDTH][i % FLOOR_WIDTH] = letter >= TILE_KINDS;
    }
    return true;
}

static void write_tiles(struct writer *writer, const char *key, const void *value)
{
    const struct floor *floor = value;
    char text[FLOOR_TILES + 1] = "";
    for (int i = 0; i < FLOOR_TILES; i++) {
        ptrdiff_t kind =
            strchr(tile_kinds, floor->tiles[i / FLOOR_WIDTH][i % FLOOR_WIDTH]) - tile_kinds;
        text[i] =
            tile_letters[kind + (floor->seen[i / FLOOR_WIDTH][i % FLOOR_WIDTH] ? TILE_KINDS : 0)];
    }
    json_put_string(writer->pen, key, text);
}

static bool check_floor(struct reader *reader, const struct json *json, void *value)
{
    (void)json;
    const struct floor *floor = value;
    bool is_open = floor_is_open(floor, floor->party);
    for (int i = 0; i < floor->thing_count; i++)
        is_open &= floor_is_open(floor, floor->things[i].at);
    return is_open || reader_fail(reader, "has something inside a wall");
}

static const struct field thing_fields[] = {
    {FIELD(thing, kind), AS_WORD(thing_kind_words)},
    {FIELD(thing, at), AS_INLINE(spot_fields)},
    {FIELD(thing, id)},
    {FIELD(thing, elite), SPARSE},
    {FIELD(thing, objective), AS_WORD(objective_kind_words), SPARSE},
    {FIELD(thing, is_awake), KEY("awake")},
    FIELDS_END,
};

static const struct field floor_fields[] = {
    {WHOLE("tiles"), AS_CUSTOM(read_tiles, write_tiles)},
    {FIELD(floor, is_one_way), KEY("one_way"), SPARSE},
    {FIELD(floor, party), AS_OBJECT(spot_fields)},
    {ARRAY(floor, things, thing_count), AS_OBJECT(thing_fields)},
    FIELDS_END,
};

/* Expeditions */

static const struct field piece_fields[] = {
    {FIELD(piece, id)},
    {FIELD(piece, amount), RANGE(0, STACK_MAX_COUNT)},
    FIELDS_END,
};

static const struct field haul_fields[] = {
    {FIELD(haul, gold), RANGE(0, GOLEMIST_MAX_GOLD)},
    {ARRAY(haul, pieces, piece_count), AS_OBJECT(piece_fields)},
    FIELDS_END,
};

static const struct field wear_fields[] = {
    {FIELD(wear, golem), RANGE(1, GOLEMIST_MAX_GOLEM_ID)},
    {FIELD(wear, hp_missing), AS_STAT},
    {FIELD(wear, mp_missing), AS_STAT},
    {FIELD(wear, status)},
    {FIELD(wear, status_turns), RANGE(0, STATUS_MAX_TURNS)},
    FIELDS_END,
};

static const struct field member_fields[] = {
    {FIELD(delver, account)},
    {FIELD(delver, name)},
    {FIELD(delver, vote), AS_WORD(vote_words)},
    {FIELD(delver, nonce)},
    {FIELD(delver, haul), AS_OBJECT(haul_fields)},
    {FIELD(delver, supplies), AS_OBJECT(haul_fields)},
    {ARRAY(delver, golems, golem_count), AS_OBJECT(wear_fields)},
    {FIELD(delver, pouch), AS_OBJECT(pouch_fields), SPARSE},
    {FIELD(delver, visit), AS_OBJECT(landmark_visit_fields), SPARSE},
    {FIELD(delver, offer_step), AS_COUNT, SPARSE},
    {FIELD(delver, walked_in_on), SPARSE},
    FIELDS_END,
};

static const struct field encounter_fields[] = {
    {FIELD(encounter, id)},
    {FIELD(encounter, elite), SPARSE},
    {FIELD(encounter, objective), AS_WORD(objective_kind_words), SPARSE},
    {FIELD(encounter, is_lair), KEY("lair")},
    {FIELD(encounter, is_ambush), KEY("ambush")},
    {FIELD(encounter, is_visible), KEY("visible")},
    {FIELD(encounter, at), AS_INLINE(spot_fields)},
    FIELDS_END,
};

static const struct field tally_fields[] = {
    {FIELD(run_tally, fights), AS_TALLY},      {FIELD(run_tally, elites), AS_TALLY},
    {FIELD(run_tally, rounds), AS_TALLY},      {FIELD(run_tally, is_won), KEY("won")},
    {ARRAY(run_tally, battles, battle_count)}, FIELDS_END,
};

static bool is_daily(const void *expedition)
{
    return ((const struct expedition *)expedition)->is_daily;
}

static bool is_shell(const void *expedition)
{
    return ((const struct expedition *)expedition)->is_shell;
}

static bool is_party(const void *expedition)
{
    return !is_shell(expedition);
}

static bool is_on_a_floor(const void *expedition)
{
    return is_party(expedition) &&
           ((const struct expedition *)expedition)->state >= EXPEDITION_EXPLORING;
}

static const struct field expedition_fields[] = {
    {FIELD(expedition, id)},
    {FIELD(expedition, is_shell), KEY("shell")},
    {FIELD(expedition, is_hardcore), KEY("hardcore")},
    {FIELD(expedition, state), AS_WORD(expedition_state_words)},
    {FIELD(expedition, depth), AS_DEPTH},
    {FIELD(expedition, seed), AS_SEED},
    {FIELD(expedition, steps), AS_COUNT},
    {FIELD(expedition, prompt_count), KEY("prompts"), AS_COUNT},
    {FIELD(expedition, question), AS_WORD(question_words)},
    {FIELD(expedition, encounter), AS_OBJECT(encounter_fields)},
    {FIELD(expedition, battle)},
    {ARRAY(expedition, members, member_count), AS_OBJECT(member_fields)},
    {FIELD(expedition, place), ONLY_IF(is_shell)},
    {FIELD(expedition, salt), AS_SEED, ONLY_IF(is_shell)},
    {FIELD(expedition, chest_depth), AS_DEPTH, ONLY_IF(is_shell)},
    {FIELD(expedition, curio_depth), AS_DEPTH, ONLY_IF(is_shell)},
    {FIELD(expedition, secret), AS_SECRET, ONLY_IF(is_party)},
    {FIELD(expedition, is_private), KEY("private"), SPARSE},
    {FIELD(expedition, code), SPARSE},
    {FIELD(expedition, ascension), AS_ASCENSION},
    {FIELD(expedition, tally), AS_OBJECT(tally_fields), SPARSE},
    {FIELD(expedition, has_met_wanderers), KEY("met_wanderers"), SPARSE},
    {FIELD(expedition, is_daily), KEY("daily"), SPARSE},
    {FIELD(expedition, is_scored), KEY("scored"), ONLY_IF(is_daily)},
    {FIELD(expedition, day), AS_TALLY, ONLY_IF(is_daily)},
    {FIELD(expedition, day_seed), AS_SEED, ONLY_IF(is_daily)},
    {FIELD(expedition, floor), AS_OBJECT(floor_fields), CHECKED_BY(check_floor),
     ONLY_IF(is_on_a_floor)},
    FIELDS_END,
};

/* Journals */

static const struct field descent_fields[] = {
    {FIELD(descent, depth), AS_DEPTH},
    {FIELD(descent, is_hardcore), KEY("hardcore")},
    {FIELD(descent, is_shell), KEY("shell")},
    {FIELD(descent, reached_at)},
    FIELDS_END,
};

static const struct field quest_fields[] = {
    {FIELD(quest_progress, id)},
    {FIELD(quest_progress, count), AS_COUNT},
    {FIELD(quest_progress, is_done), KEY("done")},
    FIELDS_END,
};

static const struct field tombstone_fields[] = {
    {FIELD(tombstone, depth), RANGE(1, DUNGEON_MAX_DEPTH)},
    {FIELD(tombstone, place)},
    {FIELD(tombstone, at), AS_INLINE(spot_fields)},
    {FIELD(tombstone, haul), AS_INLINE(haul_fields)},
    FIELDS_END,
};

static const struct field journal_fields[] = {
    {FIELD(logbook, deepest), AS_OBJECT(descent_fields)},
    {ARRAY(logbook, quests, quest_count), AS_OBJECT(quest_fields)},
    {ARRAY(logbook, tombstones, tombstone_count), AS_OBJECT(tombstone_fields)},
    {FIELD(logbook, ascension), AS_ASCENSION},
    {ARRAY(logbook, findings, finding_count), KEY("found"), AS_OBJECT(finding_fields), SPARSE},
    FIELDS_END,
};

struct json *expedition_to_stored(const struct expedition *expedition)
{
    return fields_encode_stored(expedition_fields, EXPEDITION_FORMAT, expedition);
}

bool expedition_from_stored(struct expedition *expedition, const struct json *stored)
{
    memset(expedition, 0, sizeof *expedition);
    return fields_decode_stored(expedition_fields, EXPEDITION_FORMAT, stored, expedition) &&
           (!expedition->is_shell || expedition->member_count <= 1);
}

struct json *logbook_to_stored(const struct logbook *journal)
{
    return fields_encode_stored(journal_fields, EXPEDITION_FORMAT, journal);
}

bool logbook_from_stored(struct logbook *journal, const struct json *stored)
{
    memset(journal, 0, sizeof *journal);
    return fields_decode_stored(journal_fields, EXPEDITION_FORMAT, stored, journal);
}

/* Exports */

void logbook_add_to_export(struct json *document, const struct logbook *journal)
{
    if (journal->deepest.depth > 0 || journal->quest_count > 0 || journal->tombstone_count > 0 ||
        journal->finding_count > 0)
        json_add(document, "dungeon", fields_encode(journal_fields, journal));
}

static bool has_quest(const struct dungeon *dungeon, const char *id)
{
    for (int i = 0; i < dungeon->quest_count; i++)
        if (strcmp(dungeon->quests[i].id, id) == 0)
            return true;
    return false;
}

/* Counts and order are not checked again, since a host may have changed them meanwhile. */
static bool audit_quests(const struct dungeon *dungeon, const struct logbook *journal,
                         struct problem *problem)
{
    for (int i = 0; i < journal->quest_count; i++) {
        const char *id = journal->quests[i].id;
        if (!has_quest(dungeon, id))
            return problem_set(problem, "This arena's dungeon has no quest '%s'.", id);
        for (int earlier = 0; earlier < i; earlier++)
            if (strcmp(journal->quests[earlier].id, id) == 0)
                return problem_set(problem, "The quest '%s' is listed twice.", id);
    }
    return true;
}

static bool audit_tombstone(const struct catalogue *catalogue, const struct tombstone *tombstone,
                            struct problem *problem)
{
    for (int i = 0; i < tombstone->haul.piece_count; i++) {
        const char *id = tombstone->haul.pieces[i].id;
        if (gear_find_slot(id) == GEAR_SLOT_COUNT && catalogue_find_ring(catalogue, id) == NULL &&
            catalogue_find_consumable(catalogue, id) == NULL) {
            return problem_set(problem, "The tombstone at depth %d: this arena has no item '%s'.",
                               tombstone->depth, id);
        }
    }
    return true;
}

bool logbook_from_export(struct logbook *journal, const struct content *content,
                         const struct json *document, struct problem *problem)
{
    memset(journal, 0, sizeof *journal);
    if (!fields_decode(FIELDS({WHOLE("dungeon"), AS_OBJECT(journal_fields), OPTIONAL}), document,
                       journal, NULL, problem))
        return false;
    for (int i = 0; i < journal->tombstone_count; i++)
        if (!audit_tombstone(&content->catalogue, &journal->tombstones[i], problem))
            return false;
    return audit_quests(&content->dungeon, journal, problem);
}
