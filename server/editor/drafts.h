/* Unsaved work, kept in a hidden file of the mod's folder, so that it outlasts the page and the
 * editor. The loader passes over hidden files, so a draft is never played. */
#pragma once

#include "server/editor/mod.h"

/* An object of `editor_draft` by key, which the caller frees. NULL if the file is damaged. */
MUST_USE struct json *drafts_read(const struct mod *mod, struct problem *problem);

/* Stores the drafts of `changes`, drops those that are null there, and leaves the others, which may
 * be another tab's. The file goes with the last draft. */
MUST_USE bool drafts_keep(const struct mod *mod, const struct json *changes,
                          struct problem *problem);
