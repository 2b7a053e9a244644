/* The stored shapes of expeditions and journals. */
#include "common/codec/expedition/stored.h"

#include <stddef.h>
#include <string.h>

#include "common/codec/expedition/archive.h"

enum {
    MAX_COUNT = 999999999
};

static void archive_format(struct archive archive)
{
    int format = EXPEDITION_FORMAT;
    archive_int(archive, "format", &format, EXPEDITION_FORMAT, EXPEDITION_FORMAT);
}

static void archive_spot(struct archive archive, struct spot *spot)
{
    archive_int(archive, "x", &spot->x, 0, FLOOR_WIDTH - 1);
    archive_int(archive, "y", &spot->y, 0, FLOOR_HEIGHT - 1);
}

static void archive_haul(struct archive archive, struct haul *haul)
{
    archive_int(archive, "gold", &haul->gold, 0, GOLEMIST_MAX_GOLD);
    struct archive list = archive_list(archive, "pieces", &haul->piece_count, HAUL_MAX_PIECES);
    for (int i = 0; i < haul->piece_count; i++) {
        struct archive piece = archive_element(list, i);
        archive_text(piece, "id", haul->pieces[i].id, WORKSHOP_ID_SIZE);
        archive_int(piece, "amount", &haul->pieces[i].amount, 0, STACK_MAX_COUNT);
    }
}

static void archive_member(struct archive archive, struct delver *member)
{
    archive_int64(archive, "account", &member->account);
    archive_text(archive, "name", member->name, sizeof member->name);
    member->vote = (enum vote)archive_word(archive, "vote", (int)member->vote, vote_words);
    archive_text(archive, "nonce", member->nonce, sizeof member->nonce);
    archive_haul(archive_object(archive, "haul"), &member->haul);
    archive_haul(archive_object(archive, "supplies"), &member->supplies);
    struct archive list = archive_list(archive, "golems", &member->golem_count, MEMBER_MAX_GOLEMS);
    for (int i = 0; i < member->golem_count; i++) {
        struct archive entry = archive_element(list, i);
        struct wear *wear = &member->golems[i];
        archive_int(entry, "golem", &wear->golem, 1, GOLEMIST_MAX_GOLEM_ID);
        archive_int(entry, "hp_missing", &wear->hp_missing, 0, UNIT_MAX_STAT);
        archive_int(entry, "mp_missing", &wear->mp_missing, 0, UNIT_MAX_STAT);
        archive_text(entry, "status", wear->status, sizeof wear->status);
        archive_int(entry, "status_turns", &wear->status_turns, 0, STATUS_MAX_TURNS);
    }
}

/* A character for each tile, row after row: a capital once it has been seen. */
static void archive_tiles(struct archive archive, struct floor *floor)
{
    static const char tiles[] = {FLOOR_WALL, FLOOR_ROOM, FLOOR_CORRIDOR, '\0'};
    static const char letters[] = "wrcWRC";
    enum {
        KINDS = 3
    };
    char text[FLOOR_WIDTH * FLOOR_HEIGHT + 1] = "";
    for (int i = 0; archive.out != NULL && i < FLOOR_WIDTH * FLOOR_HEIGHT; i++) {
        const char *kind = strchr(tiles, floor->tiles[i / FLOOR_WIDTH][i % FLOOR_WIDTH]);
        text[i] =
            letters[kind - tiles + (floor->seen[i / FLOOR_WIDTH][i % FLOOR_WIDTH] ? KINDS : 0)];
    }
    archive_text(archive, "tiles", text, sizeof text);
    *archive.is_sound &= strspn(text, letters) == sizeof text - 1;
    for (int i = 0; *archive.is_sound && i < FLOOR_WIDTH * FLOOR_HEIGHT; i++) {
        ptrdiff_t letter = strchr(letters, text[i]) - letters;
        floor->tiles[i / FLOOR_WIDTH][i % FLOOR_WIDTH] = tiles[letter % KINDS];
        floor->seen[i / FLOOR_WIDTH][i % FLOOR_WIDTH] = letter >= KINDS;
    }
}

static void archive_floor(struct archive archive, struct floor *floor)
{
    archive_tiles(archive, floor);
    archive_spot(archive_object(archive, "party"), &floor->party);
    *archive.is_sound &= floor_is_open(floor, floor->party);
    struct archive list = archive_list(archive, "things", &floor->thing_count, FLOOR_MAX_THINGS);
    for (int i = 0; i < floor->thing_count; i++) {
        struct archive entry = archive_element(list, i);
        struct thing *thing = &floor->things[i];
        thing->kind =
            (enum thing_kind)archive_word(entry, "kind", (int)thing->kind, thing_kind_words);
        archive_spot(entry, &thing->at);
        archive_text(entry, "id", thing->id, sizeof thing->id);
        archive_bool(entry, "awake", &thing->is_awake);
        *archive.is_sound &= floor_is_open(floor, thing->at);
    }
}

static void archive_encounter(struct archive archive, struct encounter *encounter)
{
    archive_text(archive, "id", encounter->id, sizeof encounter->id);
    archive_bool(archive, "lair", &encounter->is_lair);
    archive_bool(archive, "ambush", &encounter->is_ambush);
    archive_bool(archive, "visible", &encounter->is_visible);
    archive_spot(archive, &encounter->at);
}

static void archive_secret(struct archive archive, struct dice_secret *secret)
{
    char hex[DICE_HEX_SIZE];
    dice_secret_encode(secret, hex);
    archive_text(archive, "secret", hex, sizeof hex);
    *archive.is_sound &= dice_secret_decode(hex, secret);
}

static void archive_expedition(struct archive archive, struct expedition *expedition)
{
    archive_format(archive);
    archive_int64(archive, "id", &expedition->id);
    archive_bool(archive, "shell", &expedition->is_shell);
    archive_bool(archive, "hardcore", &expedition->is_hardcore);
    expedition->state = (enum expedition_state)archive_word(
        archive, "state", (int)expedition->state, expedition_state_words);
    archive_int(archive, "depth", &expedition->depth, 0, DUNGEON_MAX_DEPTH);
    archive_seed(archive, "seed", &expedition->seed);
    archive_int(archive, "steps", &expedition->steps, 0, MAX_COUNT);
    archive_int(archive, "prompts", &expedition->prompt_count, 0, MAX_COUNT);
    expedition->question =
        (enum question)archive_word(archive, "question", (int)expedition->question, question_words);
    archive_encounter(archive_object(archive, "encounter"), &expedition->encounter);
    archive_int64(archive, "battle", &expedition->battle);
    struct archive list = archive_list(archive, "members", &expedition->member_count,
                                       expedition->is_shell ? 1 : EXPEDITION_MAX_MEMBERS);
    for (int i = 0; i < expedition->member_count; i++) {
        archive_member(archive_element(list, i), &expedition->members[i]);
    }
    if (expedition->is_shell) {
        archive_text(archive, "place", expedition->place, sizeof expedition->place);
        archive_seed(archive, "salt", &expedition->salt);
        archive_int(archive, "chest_depth", &expedition->chest_depth, 0, DUNGEON_MAX_DEPTH);
        archive_int(archive, "curio_depth", &expedition->curio_depth, 0, DUNGEON_MAX_DEPTH);
        return;
    }
    archive_secret(archive, &expedition->secret);
    if (expedition->state >= EXPEDITION_EXPLORING) {
        archive_floor(archive_object(archive, "floor"), &expedition->floor);
    }
}

void archive_journal(struct archive archive, struct delve_journal *journal)
{
    struct archive deepest = archive_object(archive, "deepest");
    archive_int(deepest, "depth", &journal->deepest.depth, 0, DUNGEON_MAX_DEPTH);
    archive_bool(deepest, "hardcore", &journal->deepest.is_hardcore);
    archive_bool(deepest, "shell", &journal->deepest.is_shell);
    archive_int64(deepest, "reached_at", &journal->deepest.reached_at);
    struct archive list =
        archive_list(archive, "quests", &journal->quest_count, JOURNAL_MAX_QUESTS);
    for (int i = 0; i < journal->quest_count; i++) {
        struct archive entry = archive_element(list, i);
        archive_text(entry, "id", journal->quests[i].id, WORKSHOP_ID_SIZE);
        archive_int(entry, "count", &journal->quests[i].count, 0, MAX_COUNT);
        archive_bool(entry, "done", &journal->quests[i].is_done);
    }
    list = archive_list(archive, "tombstones", &journal->tombstone_count, JOURNAL_MAX_TOMBSTONES);
    for (int i = 0; i < journal->tombstone_count; i++) {
        struct archive entry = archive_element(list, i);
        struct tombstone *tombstone = &journal->tombstones[i];
        archive_int(entry, "depth", &tombstone->depth, 1, DUNGEON_MAX_DEPTH);
        archive_text(entry, "place", tombstone->place, sizeof tombstone->place);
        archive_spot(entry, &tombstone->at);
        archive_haul(entry, &tombstone->haul);
    }
}

struct json *expedition_to_stored(const struct expedition *expedition)
{
    struct expedition copy = *expedition;
    struct archive archive = {.out = json_new_object(), .is_sound = &(bool){true}};
    archive_expedition(archive, &copy);
    return archive.out;
}

bool expedition_from_stored(struct expedition *expedition, const struct json *stored)
{
    bool is_sound = true;
    memset(expedition, 0, sizeof *expedition);
    archive_expedition((struct archive){.in = stored, .is_sound = &is_sound}, expedition);
    return is_sound;
}

struct json *delve_journal_to_stored(const struct delve_journal *journal)
{
    struct delve_journal copy = *journal;
    struct archive archive = {.out = json_new_object(), .is_sound = &(bool){true}};
    archive_format(archive);
    archive_journal(archive, &copy);
    return archive.out;
}

bool delve_journal_from_stored(struct delve_journal *journal, const struct json *stored)
{
    bool is_sound = true;
    memset(journal, 0, sizeof *journal);
    struct archive archive = {.in = stored, .is_sound = &is_sound};
    archive_format(archive);
    archive_journal(archive, journal);
    return is_sound;
}
