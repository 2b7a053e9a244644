/* The tables that turn checked content into structs. Its limits are in schema/content, which it has
 * passed by now, so the tables give only names and defaults. Private to this folder. */
#pragma once

#include "common/codec/fields.h"
#include "common/content/content.h"

/* A reader whose references lead into `content`, as far as that has been read. */
struct reader content_reader(const struct content *content, struct region *region);

/* All of a `struct content` that a table can say, each list after those that it names. */
extern const struct field content_fields[];

/* One entry of `stages` or `side_quests` fills a struct of each of these. */
extern const struct field stage_fields[];
extern const struct field milestone_fields[];

extern const struct field feature_fields[];
extern const struct field run_fields[]; /* a part of `struct dungeon` */
