/* The client's copy of what the server knows: the content, the Golemist, the room and the
 * expedition.
 *
 * It fetches them after each login and reconnection, and follows the server's pushes. What the
 * getters return is borrowed until control goes back to the loop: keep ids, not pointers. */
#pragma once

#include "common/codec/arena/shapes.h"
#include "common/codec/expedition/shapes.h"
#include "common/content/content.h"

struct link;
struct mirror;

enum mirror_part {
    MIRROR_CONTENT,
    MIRROR_GOLEMIST,
    MIRROR_ROOM,
    MIRROR_EXPEDITION,
    MIRROR_PART_COUNT
};

/* Called whenever a part was fetched or pushed. If it could not be read, it stays as it was, and
 * `trouble` says why; otherwise that is NULL. */
typedef void mirror_changed_fn(void *context, enum mirror_part part, const char *trouble);

struct mirror *mirror_create(struct link *link, mirror_changed_fn *changed, void *context);
void mirror_destroy(struct mirror *mirror);

/* Fetches everything. Call it after a login. */
void mirror_load(struct mirror *mirror);

/* Forgets everything. Call it on leaving an arena. */
void mirror_clear(struct mirror *mirror);

/* Fetches the Golemist again. Replies keep their order, so call this right after sending a
 * request that changes it. */
void mirror_refresh_golemist(struct mirror *mirror);

/* Fetches the room again, as mirror_refresh_golemist does the Golemist. */
void mirror_refresh_room(struct mirror *mirror);

/* Fetches the expedition again, if there is one. */
void mirror_refresh_expedition(struct mirror *mirror);

/* Follows one friend into their battles, also after a reconnection; or with NULL, nobody. */
void mirror_follow(struct mirror *mirror, const char *name);

/* Who that is, or NULL. */
const char *mirror_followed(const struct mirror *mirror);

/* Whether a fetch is under way. */
bool mirror_busy(const struct mirror *mirror);

/* Both are empty until they have arrived. */
const struct content *mirror_content(const struct mirror *mirror);
const struct golemist_view *mirror_golemist(const struct mirror *mirror);

/* The room that the player is in, or NULL. */
const struct room_view *mirror_room(const struct mirror *mirror);

/* The player's latest expedition, which may be over, or NULL. Its `log` holds the latest lines of
 * all its updates, not those of the last alone. */
const struct expedition_view *mirror_expedition(const struct mirror *mirror);

static inline bool content_has_arrived(const struct content *content)
{
    return content->stage_count > 0;
}
