/* The client's copy of what the server knows: the content, the Golemist, the room and the
 * expedition.
 *
 * It fetches them after each login and reconnection, and follows the server's pushes. What the
 * getters return is borrowed until control goes back to the loop: keep ids, not pointers. */
#pragma once

#include <stdbool.h>

struct json;
struct link;
struct mirror;

enum mirror_part {
    MIRROR_CONTENT,
    MIRROR_GOLEMIST,
    MIRROR_ROOM,
    MIRROR_EXPEDITION,
    MIRROR_PART_COUNT
};

/* `changed` is called whenever a part was fetched or pushed. */
struct mirror *mirror_create(struct link *link,
                             void (*changed)(void *context, enum mirror_part part), void *context);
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

/* Whether a fetch is under way. */
bool mirror_busy(const struct mirror *mirror);

/* The results of content.get and golemist.get, or NULL before they have arrived. */
const struct json *mirror_content(const struct mirror *mirror);
const struct json *mirror_golemist(const struct mirror *mirror);

/* The room that the player is in, or NULL. */
const struct json *mirror_room(const struct mirror *mirror);

/* The player's latest expedition, which may be over, or NULL. Its `log` holds the latest lines of
 * all its updates, not those of the last alone. */
const struct json *mirror_expedition(const struct mirror *mirror);

/* The entry with this id in one of the content's lists ("jobs", "stages"...), or NULL. A side
 * quest counts as a stage. */
const struct json *mirror_find(const struct mirror *mirror, const char *list, const char *id);

/* The name of that entry for people, or else the id itself. */
const char *mirror_name(const struct mirror *mirror, const char *list, const char *id);
