/* What differs between two sets of content. */
#pragma once

#include "common/content/content.h"

/* A list of {section, id, change}, where `change` is "added", "changed" or "removed"; one that is
 * changed also has the `fields` that differ. A setting's id is its name. The caller frees it. */
MUST_USE struct json *content_list_changes(const struct content *before,
                                           const struct content *after);
