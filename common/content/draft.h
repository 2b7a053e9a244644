/* Content on its way in: the files laid together as one JSON value, and the faults found so far.
 * Private to this folder. */
#pragma once

#include "common/base/region.h"
#include "common/content/content.h"
#include "common/rules/workshop/golemist.h"

struct draft {
    const struct schemas *schemas;
    struct json *root;     /* shaped like the result of `content.get` */
    struct json *origins;  /* for each "section.id", the file that it came from */
    const char *source;    /* what to blame when no one file is at fault */
    struct buffer *faults; /* NULL: they are only counted */
    int fault_count;
    /* The rest are for checking a mod, and empty when there is nothing to lay over. */
    struct json *built_in;  /* the root before the mod */
    struct json *faulty;    /* {section: {id: true}} */
    struct json *set_aside; /* [{section, entry}] that were removed, or are faulty */
    struct json *stand_ins; /* the places whose values were made up, such as "jobs.mage.tier" */
    struct buffer unread;   /* the text of the files that are not JSON */
};

/* One entry of a list, or with the section "game" one of the game's settings. */
struct entry {
    const char *section;
    const char *id;
};

static inline struct entry entry_of_stage(const struct milestone *stage)
{
    return (struct entry){stage->guild != NULL ? "side_quests" : "stages", stage->id};
}

/* Reports a fault: "FILE: ", unless `file` is NULL, and the rest. */
void draft_fault_in(struct draft *draft, const char *file, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* Reports "FILE: section.id" and the rest, which begins with a further place or with ": ". It
 * is not reported if it may be only the echo of a stand-in, or of a file that is not JSON. */
void draft_fault(struct draft *draft, struct entry entry, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* Checks a document against the named schema, and reports each fault. With `is_lenient`, unknown
 * members pass. */
void draft_check_shape(struct draft *draft, const char *file, const struct json *document,
                       const char *definition, bool is_lenient);

/* Files that are each sound may still add up to too many entries, or to none. */
void draft_check_totals(struct draft *draft);

/* People know an entry by its id, so "jobs[3].tier" becomes "jobs.mage.tier". The caller frees it.
 */
MUST_USE char *draft_name_place(const struct json *document, const char *path);

/* Whether a file that is not JSON has that word in quotes, and so may define it. */
bool draft_may_be_unread(const struct draft *draft, const char *word);

/* The schemas of the content's lists and objects of settings, by name. */
const struct json *draft_sections(const struct draft *draft);

/* The entry of a JSON list with that id, or NULL. */
const struct json *draft_find(const struct json *list, const char *id);

/* Says that `id` is not in the section, with the nearest that is. The caller frees it. */
MUST_USE char *draft_describe_unknown(const struct json *root, const char *section, const char *id);

/* The steps of loading, in order. */

/* mod_folder.c: content_read_mod of the draft's source, with a fault for what cannot be read.
 * `is_whole` gets false if there is more than `unread` tells of. */
MUST_USE struct json *draft_read_mod(struct draft *draft, bool *is_whole);

/* layers.c: fills an empty draft from the built-in files, then those of `folder` (or NULL). False
 * if a file could not be read at all, when what depends on it is not worth checking. */
MUST_USE bool draft_lay_files(struct draft *draft, const char *folder,
                              const struct content_edit *edit);

/* removal.c: notes in `set_aside` an entry that is about to be taken out. */
void draft_set_aside(struct draft *draft, const char *section, const struct json *entry);

/* removal.c: takes out of the built-in entries whatever names one that the mod removed. The mod's
 * own entries are the keys of `modded`, as "section.id". */
void draft_follow_removals(struct draft *draft, const struct json *modded);

/* check_ids.c: ids that are repeated or name nothing, and text unfit for a terminal. It copes with
 * faults of shape, so that one run reports both. */
void draft_check_references(struct draft *draft);

/* check_ids.c: whether a reference to `target`, a section or "loot", may name that id. */
bool draft_knows_id(const struct draft *draft, const char *target, const char *id);

/* stand_ins.c: makes up a value for each that is misshapen or names nothing, where it can. */
void draft_use_stand_ins(struct draft *draft);

/* stand_ins.c: a sound entry with that id, which the caller frees; or NULL if not any will do. */
MUST_USE struct json *draft_stand_in_entry(const struct draft *draft, struct entry entry);

/* salvage.c: takes the entries that still have faults out of the root. True if what is left is
 * sound. */
MUST_USE bool draft_salvage(struct draft *draft);

/* build.c: fills `content`, whose definitions are set, from a draft without faults. False if it is
 * too incomplete to be checked. */
MUST_USE bool draft_build(struct draft *draft, struct region *region, struct content *content);

/* every_tag.c: gives the Golemist each tag that play could, and those of entries set aside. */
void draft_give_every_tag(const struct draft *draft, const struct catalogue *catalogue,
                          struct golemist *golemist);

/* check_*.c: what is well formed, but could not be played. */
void draft_check_late_game(struct draft *draft, const struct content *content);
void draft_check_art(struct draft *draft);
void draft_check_maps(struct draft *draft, const struct content *content);
void draft_check_catalogue(struct draft *draft, const struct catalogue *catalogue);
