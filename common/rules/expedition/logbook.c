/* Hauls, tombstones, and progress on quests. */
#include "common/rules/expedition/logbook.h"

#include <stddef.h>
#include <stdio.h>
#include <string.h>

void haul_add_gold(struct haul *haul, int gold)
{
    haul->gold = gold < GOLEMIST_MAX_GOLD - haul->gold ? haul->gold + gold : GOLEMIST_MAX_GOLD;
}

struct piece *haul_find(const struct haul *haul, const char *id)
{
    for (int i = 0; i < haul->piece_count; i++)
        if (strcmp(haul->pieces[i].id, id) == 0)
            return (struct piece *)&haul->pieces[i];
    return NULL;
}

bool haul_add_loot(struct haul *haul, struct loot loot)
{
    /* The amount of level gear is its level, so that never stacks. */
    struct piece *piece =
        gear_find_slot(loot.id) == GEAR_SLOT_COUNT ? haul_find(haul, loot.id) : NULL;
    if (piece != NULL && piece->amount + loot.amount <= STACK_MAX_COUNT) {
        piece->amount += loot.amount;
        return true;
    }
    if (haul->piece_count == HAUL_MAX_PIECES)
        return false;
    piece = &haul->pieces[haul->piece_count++];
    snprintf(piece->id, sizeof piece->id, "%s", loot.id);
    piece->amount = loot.amount;
    return true;
}

static void remove_tombstone(struct logbook *journal, ptrdiff_t index)
{
    for (journal->tombstone_count--; index < journal->tombstone_count; index++)
        journal->tombstones[index] = journal->tombstones[index + 1];
}

static void haul_add_all(struct haul *haul, const struct haul *more)
{
    haul_add_gold(haul, more->gold);
    for (int i = 0; i < more->piece_count; i++)
        haul_add_loot(haul, (struct loot){more->pieces[i].id, more->pieces[i].amount});
}

/* The index of the shallowest tombstone but `skipped`, and the oldest of those. */
static int find_shallowest(const struct logbook *journal, int skipped)
{
    int found = skipped == 0 ? 1 : 0;
    for (int i = 0; i < journal->tombstone_count; i++)
        if (i != skipped && journal->tombstones[i].depth < journal->tombstones[found].depth)
            found = i;
    return found;
}

const char *const finding_kind_words[] = {"relic", "landmark", "enemy", "weakness", NULL};

static void note(struct logbook *journal, enum finding_kind kind, const char *id,
                 const char *element)
{
    FOR_EACH (finding, finding, journal->findings, journal->finding_count)
        if (finding->kind == kind && strcmp(finding->id, id) == 0 &&
            strcmp(finding->element, element) == 0)
            return;
    if (journal->finding_count == JOURNAL_MAX_FINDINGS)
        return;
    struct finding *finding = &journal->findings[journal->finding_count++];
    finding->kind = kind;
    snprintf(finding->id, sizeof finding->id, "%s", id);
    snprintf(finding->element, sizeof finding->element, "%s", element);
}

void logbook_note(struct logbook *journal, enum finding_kind kind, const char *id)
{
    note(journal, kind, id, "");
}

void logbook_note_weakness(struct logbook *journal, const char *enemy, const char *element)
{
    note(journal, FOUND_WEAKNESS, enemy, element);
}

void logbook_bury(struct logbook *journal, const struct tombstone *tombstone)
{
    if (journal->tombstone_count == JOURNAL_MAX_TOMBSTONES) {
        /* Treasure only ever moves down, so that dying again is no way to bring it nearer home. */
        int from = find_shallowest(journal, -1);
        haul_add_all(&journal->tombstones[find_shallowest(journal, from)].haul,
                     &journal->tombstones[from].haul);
        remove_tombstone(journal, from);
    }
    journal->tombstones[journal->tombstone_count++] = *tombstone;
}

const struct tombstone *logbook_find_tombstone(const struct logbook *journal, int depth,
                                               const char *place)
{
    for (int i = 0; i < journal->tombstone_count; i++) {
        const struct tombstone *tombstone = &journal->tombstones[i];
        if (tombstone->depth == depth && (place[0] == '\0' || strcmp(tombstone->place, place) == 0))
            return tombstone;
    }
    return NULL;
}

void logbook_unbury(struct logbook *journal, const struct tombstone *tombstone, struct haul *haul)
{
    haul_add_all(haul, &tombstone->haul);
    remove_tombstone(journal, tombstone - journal->tombstones);
}

static int find_quest(const struct logbook *journal, const char *id)
{
    int index = 0;
    while (index < journal->quest_count && strcmp(journal->quests[index].id, id) != 0)
        index++;
    return index;
}

struct quest_progress logbook_progress(const struct logbook *journal, const char *quest)
{
    int index = find_quest(journal, quest);
    return index < journal->quest_count ? journal->quests[index] : (struct quest_progress){0};
}

bool logbook_is_open(const struct logbook *journal, const struct dungeon_quest *quest)
{
    return !logbook_progress(journal, quest->id).is_done &&
           (quest->after == NULL || logbook_progress(journal, quest->after).is_done);
}

static bool asks_for(const struct dungeon_quest *quest, enum deed deed, const char *target)
{
    return quest->deed == deed &&
           (quest->target == NULL || (target != NULL && strcmp(quest->target, target) == 0));
}

bool logbook_count(struct logbook *journal, const struct dungeon_quest *quest, enum deed deed,
                   const char *target, int amount)
{
    int index = find_quest(journal, quest->id);
    if (!asks_for(quest, deed, target) || !logbook_is_open(journal, quest) ||
        index == JOURNAL_MAX_QUESTS)
        return false;
    struct quest_progress *progress = &journal->quests[index];
    if (index == journal->quest_count) {
        journal->quest_count++;
        *progress = (struct quest_progress){0};
        snprintf(progress->id, sizeof progress->id, "%s", quest->id);
    }
    bool is_record = deed == DEED_DEPTH || deed == DEED_BANK;
    int count = is_record ? amount : progress->count + amount;
    progress->is_done = count >= quest->count;
    if (count > progress->count)
        progress->count = progress->is_done ? quest->count : count;
    return progress->is_done;
}

bool logbook_knows_lair(const struct logbook *journal, const struct dungeon *dungeon,
                        const struct lair *lair)
{
    for (int i = 0; i < dungeon->quest_count; i++)
        if (asks_for(&dungeon->quests[i], DEED_LAIR, lair->pack.id) &&
            logbook_is_open(journal, &dungeon->quests[i]))
            return true;
    return lair->guards_stairs;
}

bool logbook_opens_area(const struct logbook *journal, const struct area *area, int level)
{
    return area->first_depth == 1 || area->first_depth <= journal->deepest.depth ||
           area->level + START_LEVEL_MARGIN <= level;
}
