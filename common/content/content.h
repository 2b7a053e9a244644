/*
 * The game's data, loaded and checked. It never changes, so threads may share it, and it lives for
 * as long as anyone holds a reference: a battle keeps the content that it began with.
 */
#pragma once

#include "common/base/attributes.h"
#include "common/base/buffer.h"
#include "common/content/campaign.h"
#include "common/json/json.h"
#include "common/rules/expedition/dungeon.h"
#include "common/schema/schema.h"

enum {
    CONTENT_FORMAT = 1,
    CONTENT_MAX_FILES = 256, /* in a mod's folder and below it, counting folders */
    CONTENT_MAX_FILE_BYTES = 1024 * 1024,
    CONTENT_MAX_FAULTS = 100, /* that are listed */
};

struct content {
    const struct battle_definitions *definitions; /* its sheets are the kinds of enemy */
    struct catalogue catalogue;
    const struct named_map *maps;
    const struct chapter *chapters;
    /* The campaign's `stage_count` in order, of which there is at least one; then the side quests,
     * up to the catalogue's `milestone_count`. */
    const struct stage *stages;
    int map_count;
    int chapter_count;
    int stage_count;
    struct tuning tuning;
    struct dungeon dungeon;
};

/*
 * The built-in content, with the JSON files below `folder` laid over it unless that is NULL. The
 * caller holds the one reference. On failure it returns NULL, and appends every fault to `faults`,
 * a line each, safe for a terminal: "FILE: PLACE: cause."
 */
MUST_USE const struct content *content_load(const struct schemas *schemas, const char *folder,
                                            struct buffer *faults);

/* A file of a mod as an editor has it, which may not be on disk yet. */
struct content_edit {
    const char *name; /* its path below the mod's folder */
    const struct json *document;
};

/* content_load, as it would be once the edit was saved in `folder`. */
MUST_USE const struct content *content_load_edited(const struct schemas *schemas,
                                                   const char *folder,
                                                   const struct content_edit *edit,
                                                   struct buffer *faults);

/* For editors; the caller frees both. The files that a mod has, by their paths below its folder,
 * with null for one that cannot be read; and the built-in files laid together as they are written,
 * with no default or price filled in. */
MUST_USE struct json *content_read_mod(const char *folder);
MUST_USE struct json *content_read_built_in(const struct schemas *schemas);

/* content_load from a result of `content.get`, which it copies and does not trust. Members that a
 * later release may have added are ignored. */
MUST_USE const struct content *content_from_json(const struct schemas *schemas,
                                                 const struct json *result, struct buffer *faults);

/* Takes ageing out of the game, and out of `content.get`. Call it before the content is shared. */
void content_stop_ageing(const struct content *content);

/* Takes a further reference and returns `content`. Both calls are safe from any thread. */
const struct content *content_retain(const struct content *content);
void content_release(const struct content *content); /* accepts NULL */

/* The result of `content.get`, as a value and as printed, borrowed from the content. */
const struct json *content_json(const struct content *content);
const char *content_text(const struct content *content);

/* Says that `id` is not in a list such as "stages", with the nearest that is. The caller frees it.
 */
MUST_USE char *content_describe_unknown(const struct content *content, const char *section,
                                        const char *id);

/* Each returns the entry with that id, or NULL. */
const struct stage *content_find_stage(const struct content *content, const char *id);
const struct named_map *content_find_map(const struct content *content, const char *id);

/* The stage of one of the catalogue's milestones, such as campaign_next_stage gives; or NULL. */
const struct stage *content_stage_of(const struct content *content,
                                     const struct milestone *milestone);

/* One of the versus maps, of which there is at least one: any `number` picks one. */
const struct named_map *content_versus_map(const struct content *content, uint32_t number);
