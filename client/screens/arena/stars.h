/* Stars, in any list of finished battles. `battle` is one of `replay.list`'s summaries. */
#pragma once

#include "client/screens/arena/listing.h"

/* Ends a battle's row with its star, or greys the row out if its replay has been pruned. */
void stars_mark_row(struct choice *row, const struct json *battle);

/* Says how long the replay is kept. */
void stars_explain(struct pane *pane, const struct json *battle);

/* Stars the row's battle, or takes its star away. Have `answered` call stars_take_answer. */
void stars_toggle(struct screen *screen, const struct listing *listing, const struct choice *row,
                  void (*answered)(struct screen *screen, const struct json *result));
void stars_take_answer(struct screen *screen, struct listing *listing, const struct json *result);
