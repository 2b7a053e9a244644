/* Shows what a battle paid. The view names things in words, so that it outlives the content. */
#include "common/golemist/view.h"

#include <stdlib.h>

#include "common/base/memory.h"
#include "common/rules/workshop/formulas.h"
#include "common/rules/workshop/sheet.h"
#include "common/rules/workshop/shop.h"

struct standing {
    int level;
    int xp;
    int jp_earned;
    int jp;
    struct stats stats;
};

static void add_standing(struct json *parent, const char *key, struct standing standing)
{
    struct json *view = json_add_object(parent, key);
    json_add_integer(view, "level", standing.level);
    json_add_integer(view, "xp", standing.xp);
    json_add_integer(view, "xp_next", xp_to_next_level(standing.level));
    json_add_integer(view, "job_level", job_level_of(standing.jp_earned));
    json_add_integer(view, "jp_earned", standing.jp_earned);
    json_add_integer(view, "jp", standing.jp);
    json_add(view, "stats", stats_view(standing.stats));
}

static void add_golem_gain(struct json *golems, const struct catalogue *catalogue,
                           const struct golem *golem, const struct golem_gain *gain)
{
    struct json *view = json_add_object(golems, NULL);
    json_add_integer(view, "golem", golem->id);
    json_add_string(view, "name", golem->name);
    json_add_string(view, "job", gain->job->id);
    json_add_string(view, "job_name", gain->job->name);
    json_add_integer(view, "xp", gain->xp);
    json_add_integer(view, "jp", gain->jp);
    int jp_left = golem_jp_left(golem, gain->job->id);
    add_standing(view, "before",
                 (struct standing){.level = gain->level_before,
                                   .xp = gain->xp_before,
                                   .jp_earned = gain->jp_earned_before,
                                   .jp = jp_left - gain->jp,
                                   .stats = gain->stats_before});
    add_standing(view, "after",
                 (struct standing){.level = golem->level,
                                   .xp = golem->xp,
                                   .jp_earned = gain->jp_earned_before + gain->jp,
                                   .jp = jp_left,
                                   .stats = golem_stats(catalogue, golem)});
    struct json *opened = json_add_array(view, "opened_jobs");
    for (int i = 0; i < catalogue->job_count; i++) {
        if (!gain->opened_jobs[i])
            continue;
        struct json *job = json_add_object(opened, NULL);
        json_add_string(job, "id", catalogue->jobs[i].id);
        json_add_string(job, "name", catalogue->jobs[i].name);
    }
}

void view_add_gear_name(struct json *view, const struct gear *gear, int level)
{
    char *name = memory_format("%s[%d]", gear->name, level);
    json_add_string(view, "name", name);
    free(name);
}

static void add_loot_gain(struct json *pieces, const struct catalogue *catalogue,
                          const struct golemist *golemist, const struct loot_gain *gain)
{
    struct json *view = json_add_object(pieces, NULL);
    const char *id = gain->loot.id;
    json_add_string(view, "item", id);
    enum gear_slot slot = gear_find_slot(id);
    if (slot == GEAR_SLOT_COUNT) {
        struct ware ware;
        bool is_known = shop_find_ware(catalogue, golemist, id, &ware);
        json_add_string(view, "name", is_known ? ware.name : id);
        json_add_integer(view, "amount", gain->loot.amount);
    } else {
        view_add_gear_name(view, &catalogue->gear[slot], gain->loot.amount);
        json_add_integer(view, "amount", 1);
        json_add_integer(view, "level", gain->loot.amount);
    }
    json_add_boolean(view, "chest", gain->from_chest);
    if (gain->golem_id != 0)
        json_add_integer(view, "golem", gain->golem_id);
}

struct json *payment_view(const struct catalogue *catalogue, const struct golemist *golemist,
                          const struct payment_report *report)
{
    struct json *view = json_new_object();
    json_add_integer(view, "gold", report->gold);
    json_add_boolean(view, "first_clear", report->first_clear);
    json_add_boolean(view, "ending", report->ending);
    struct json *golems = json_add_array(view, "golems");
    for (int i = 0; i < report->golem_count; i++) {
        const struct golem_gain *gain = &report->golems[i];
        add_golem_gain(golems, catalogue, golemist_find_golem(golemist, gain->golem_id), gain);
    }
    struct json *loot = json_add_array(view, "loot");
    for (int i = 0; i < report->loot_count; i++)
        add_loot_gain(loot, catalogue, golemist, &report->loot[i]);
    struct json *unlocks = json_add_array(view, "unlocks");
    for (int i = 0; i < report->unlock_count; i++) {
        struct json *unlock = json_add_object(unlocks, NULL);
        json_add_string(unlock, "kind", unlock_kind_words[report->unlocks[i].kind]);
        json_add_string(unlock, "id", report->unlocks[i].id);
        json_add_string(unlock, "name", report->unlocks[i].name);
    }
    return view;
}
