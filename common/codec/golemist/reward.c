/* Shows what a battle paid. The view names things in words, so that it outlives the content. */
#include "common/codec/golemist/view.h"

#include <stdlib.h>

#include "common/base/memory.h"
#include "common/rules/workshop/formulas.h"
#include "common/rules/workshop/shop.h"

static void add_moment(struct json *parent, const char *key, const struct golem_moment *moment)
{
    struct json *view = json_add_object(parent, key);
    json_add_integer(view, "level", moment->level);
    json_add_integer(view, "xp", moment->xp);
    json_add_integer(view, "xp_next", xp_to_next_level(moment->level));
    json_add_integer(view, "job_level", job_level_of(moment->jp_earned));
    json_add_integer(view, "jp_earned", moment->jp_earned);
    json_add_integer(view, "jp", moment->jp_left);
    json_add(view, "stats", stats_view(moment->stats));
}

static void add_golem_gain(struct json *golems, const struct catalogue *catalogue,
                           const struct golem_gain *gain)
{
    struct json *view = json_add_object(golems, NULL);
    json_add_integer(view, "golem", gain->golem_id);
    json_add_string(view, "name", gain->name);
    json_add_string(view, "job", gain->job->id);
    json_add_string(view, "job_name", gain->job->name);
    json_add_integer(view, "xp", gain->xp);
    json_add_integer(view, "jp", gain->jp);
    add_moment(view, "before", &gain->before);
    add_moment(view, "after", &gain->after);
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

static void word_errand(struct buffer *text, const struct news *news)
{
    const struct {
        int amount;
        const char *unit;
    } yields[] = {
        {news->gold, "gold"}, {news->xp, "XP"}, {news->jp, "JP"}, {news->standing, "standing"}};
    buffer_format(text, "%s, %s:", news->golem, news->subject);
    for (size_t i = 0; i < COUNT_OF(yields); i++) {
        if (yields[i].amount > 0)
            buffer_format(text, " +%d %s", yields[i].amount, yields[i].unit);
    }
    if (news->fee > 0)
        buffer_format(text, " (%d gold for the next round)", news->fee);
}

static void word_news(struct buffer *text, const struct news *news)
{
    const char *name = news->golem;
    switch (news->kind) {
    case NEWS_ERRAND:
        word_errand(text, news);
        break;
    case NEWS_HOME:
        buffer_format(text, "%s is home: no gold was left for %s.", name, news->subject);
        break;
    case NEWS_UPKEEP:
        buffer_format(text, "Upkeep took %d gold.", news->fee);
        break;
    case NEWS_RANK:
        buffer_format(text, "New rank in %s: %s.", news->guild, news->subject);
        break;
    case NEWS_AGED:
        buffer_format(text, "%s enters a new stage of life: %s.", name, news->subject);
        break;
    case NEWS_TIRED:
        buffer_format(text, "%s is tired, and ages faster until it rests on the bench.", name);
        break;
    case NEWS_ENDING:
        buffer_format(text, "%s has at most %d battle%s left.", name, news->battles,
                      news->battles == 1 ? "" : "s");
        break;
    case NEWS_FAREWELL:
        buffer_format(text, "%s is still, after %d battles. Its core waits in the Foundry.", name,
                      news->battles);
        break;
    case NEWS_REBORN:
        buffer_format(text, "%s is still, after %d battles. An heir rises from its core.", name,
                      news->battles);
        break;
    }
}

static void add_news(struct json *list, const struct news *news)
{
    struct json *view = json_add_object(list, NULL);
    struct buffer text = {0};
    word_news(&text, news);
    json_add_string(view, "kind", news_kind_words[news->kind]);
    json_add_string(view, "text", buffer_text(&text));
    if (news->golem_id != 0)
        json_add_integer(view, "golem", news->golem_id);
    buffer_free(&text);
}

struct json *payment_view(const struct catalogue *catalogue, const struct golemist *golemist,
                          const struct payment_report *report)
{
    struct json *view = json_new_object();
    json_add_integer(view, "gold", report->gold);
    json_add_boolean(view, "first_clear", report->first_clear);
    json_add_boolean(view, "ending", report->ending);
    struct json *golems = json_add_array(view, "golems");
    for (int i = 0; i < report->golem_count; i++)
        add_golem_gain(golems, catalogue, &report->golems[i]);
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
    struct json *news = json_add_array(view, "news");
    for (int i = 0; i < report->news_count; i++)
        add_news(news, &report->news[i]);
    return view;
}
