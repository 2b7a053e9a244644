/* Pieces of views, made in a region that lasts until the view is encoded. Private to this folder.
 */
#pragma once

#include "common/codec/golemist/shapes.h"
#include "common/rules/workshop/tags.h"

void word_list_append(struct region *region, struct word_list *list, const char *word);

struct stats show_whole_points(struct stats hundredths);

/* As in "Armor[3]". */
const char *show_gear_name(struct region *region, const struct gear *gear, int level);

/* Its id, or NULL when none is left. */
const char *show_next_stage(const struct catalogue *catalogue, const struct golemist *golemist);

struct requirement_view show_requirement(struct region *region, const struct tag_pool *pool,
                                         struct word_list required);

/* The side quests of a guild, or with "" the campaign's own stages. */
struct stage_offers show_stages(struct region *region, const struct tag_pool *pool,
                                const char *guild_id);
