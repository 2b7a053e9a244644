/* Puts a journal into an export, and holds one from elsewhere to this arena's content. */
#include "common/codec/expedition/export.h"

#include <string.h>

#include "common/codec/expedition/archive.h"

void delve_journal_add_to_export(struct json *document, const struct delve_journal *journal)
{
    if (journal->deepest.depth == 0 && journal->quest_count == 0 && journal->tombstone_count == 0) {
        return;
    }
    struct delve_journal copy = *journal;
    struct archive archive = {.out = document, .is_sound = &(bool){true}};
    archive_journal(archive_object(archive, "dungeon"), &copy);
}

static bool has_quest(const struct dungeon *dungeon, const char *id)
{
    for (int i = 0; i < dungeon->quest_count; i++) {
        if (strcmp(dungeon->quests[i].id, id) == 0) {
            return true;
        }
    }
    return false;
}

/* Counts and order are not checked again, since a host may have changed them meanwhile. */
static bool audit_quests(const struct dungeon *dungeon, const struct delve_journal *journal,
                         struct problem *problem)
{
    for (int i = 0; i < journal->quest_count; i++) {
        const char *id = journal->quests[i].id;
        if (!has_quest(dungeon, id)) {
            return problem_set(problem, "This arena's dungeon has no quest '%s'.", id);
        }
        for (int earlier = 0; earlier < i; earlier++) {
            if (strcmp(journal->quests[earlier].id, id) == 0) {
                return problem_set(problem, "The quest '%s' is listed twice.", id);
            }
        }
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

bool delve_journal_from_export(struct delve_journal *journal, const struct content *content,
                               const struct json *document, struct problem *problem)
{
    const struct json *exported = json_get(document, "dungeon");
    bool is_sound = true;
    memset(journal, 0, sizeof *journal);
    if (exported != NULL) {
        archive_journal((struct archive){.in = exported, .is_sound = &is_sound}, journal);
    }
    if (!is_sound) {
        return problem_set(problem, "Its 'dungeon' is damaged.");
    }
    for (int i = 0; i < journal->tombstone_count; i++) {
        if (!audit_tombstone(&content->catalogue, &journal->tombstones[i], problem)) {
            return false;
        }
    }
    return audit_quests(&content->dungeon, journal, problem);
}
