/* What the dungeon remembers of one player: their quests, tombstones, records and codex. It names
 * content by id, so progress on what a mod has taken away is kept. */
#pragma once

#include "common/rules/expedition/floor.h"

enum {
    HAUL_MAX_PIECES = 24,
    JOURNAL_MAX_QUESTS = 128,
    JOURNAL_MAX_TOMBSTONES = 8, /* to make room, the two shallowest are joined */
    JOURNAL_MAX_FINDINGS = 400,
    PLACE_SIZE = 65,        /* bytes that hold the hash of a directory */
    START_LEVEL_MARGIN = 3, /* an area this far below a player's level is open to start in */
};

struct piece {
    char id[WORKSHOP_ID_SIZE];
    int amount;
};

/* What a player carries, and has yet to bring home. */
struct haul {
    int gold;
    int piece_count;
    struct piece pieces[HAUL_MAX_PIECES];
};

struct tombstone {
    int depth;
    char place[PLACE_SIZE]; /* in the shell dungeon; "" on a floor */
    struct spot at;         /* on a floor */
    struct haul haul;
};

struct quest_progress {
    char id[WORKSHOP_ID_SIZE];
    int count;
    bool is_done;
};

struct descent {
    int depth; /* the greatest at which a fight was won */
    bool is_hardcore;
    bool is_shell;
    int64_t reached_at; /* Unix seconds */
};

enum finding_kind {
    FOUND_RELIC,
    FOUND_LANDMARK,
    FOUND_ENEMY,
    FOUND_WEAKNESS, /* of an enemy */
};
extern const char *const finding_kind_words[]; /* by value, ending with NULL */

/* An entry of the codex that has been opened. */
struct finding {
    enum finding_kind kind;
    char id[WORKSHOP_ID_SIZE];
    char element[WORKSHOP_ID_SIZE]; /* that the enemy had when its weakness was found, or "" */
};

/* All zero is a newcomer's. */
struct logbook {
    struct descent deepest;
    int ascension; /* the highest that is open: one above the highest at which a run was won */
    int finding_count;
    struct finding findings[JOURNAL_MAX_FINDINGS];
    int quest_count;
    int tombstone_count;
    struct quest_progress quests[JOURNAL_MAX_QUESTS];
    struct tombstone tombstones[JOURNAL_MAX_TOMBSTONES]; /* oldest first */
};

void haul_add_gold(struct haul *haul, int gold);

/* False, changing nothing, if there is no room. */
bool haul_add_loot(struct haul *haul, struct loot loot);

/* The piece with that id, or NULL. Like strchr, it serves those who read and those who change. */
struct piece *haul_find(const struct haul *haul, const char *id);

static inline bool haul_is_empty(const struct haul *haul)
{
    return haul->gold == 0 && haul->piece_count == 0;
}

/* Opens an entry of the codex, unless it is open or there is no room. */
void logbook_note(struct logbook *journal, enum finding_kind kind, const char *id);
void logbook_note_weakness(struct logbook *journal, const char *enemy, const char *element);

void logbook_bury(struct logbook *journal, const struct tombstone *tombstone);

/* The oldest tombstone in that directory or, when `place` is "", at that depth: a floor also has
 * the shell's, whose directory may be gone. NULL if none. */
const struct tombstone *logbook_find_tombstone(const struct logbook *journal, int depth,
                                               const char *place);

/* Empties one of the journal's tombstones into a haul, as far as there is room, and removes it. */
void logbook_unbury(struct logbook *journal, const struct tombstone *tombstone, struct haul *haul);

/* All zero for a quest that has not been begun. */
struct quest_progress logbook_progress(const struct logbook *journal, const char *quest);

/* Whether the quest has been opened by the one before it, and is not done. */
bool logbook_is_open(const struct logbook *journal, const struct dungeon_quest *quest);

/* Counts a deed towards a quest, if that is open and asks for it. `target` may be NULL, and
 * `amount` is the depth or the gold for those deeds, and otherwise 1. True if that completes it. */
bool logbook_count(struct logbook *journal, const struct dungeon_quest *quest, enum deed deed,
                   const char *target, int amount);

/* Whether the lair is there for this player. */
bool logbook_knows_lair(const struct logbook *journal, const struct dungeon *dungeon,
                        const struct lair *lair);

/* Whether a player of that level may start an expedition at the top of the area: it is the first,
 * or they have won a fight in it or below, or they have outgrown it. */
bool logbook_opens_area(const struct logbook *journal, const struct area *area, int level);
