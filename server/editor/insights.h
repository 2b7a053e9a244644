/* What the real rules make of some content, for the editor to draw. The caller frees each result.
 */
#pragma once

#include "common/content/content.h"

/* The price of an ability, item or tech, and its range and area on an open field. JSON null when
 * there is none of that id. */
MUST_USE struct json *insight_ability(const struct content *content, const char *id);

/* Each job, with the jobs and other tags that it needs, and the forms that can reach it. */
MUST_USE struct json *insight_job_tree(const struct content *content);
