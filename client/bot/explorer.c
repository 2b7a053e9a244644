/* Expeditions, as the bot plays them. */
#include "client/bot/explorer.h"

#include <string.h>

#define LAST_QUEST "the_bottom"

enum {
    MEND_PERCENT = 50,      /* a golem under this much HP or MP gets supplies */
    RETURN_HP_PERCENT = 50, /* and a party under these, with nothing left that helps, turns back */
    RETURN_MP_PERCENT = 15,
};

static bool says(const struct json *object, const char *key, const char *text)
{
    return strcmp(json_get_string(object, key, ""), text) == 0;
}

static void set_view(struct explorer *explorer, const struct json *view)
{
    bool is_over = !view || says(view, "state", "over");
    json_free(explorer->view);
    explorer->view = is_over ? NULL : json_copy(view);
    explorer->knows_view = true;
    if (view && is_over)
        explorer->was_wiped = says(view, "ending", "wiped");
}

void explorer_hear(struct explorer *explorer, const char *method, const struct json *params)
{
    if (strcmp(method, "expedition.updated") == 0)
        set_view(explorer, params);
}

void explorer_forget(struct explorer *explorer)
{
    set_view(explorer, NULL);
    json_free(explorer->journal);
    explorer->journal = NULL;
    explorer->knows_view = false;
    explorer->useless = 0;
}

static void on_view(void *context, const struct json *view)
{
    set_view(context, view);
}

static bool on_view_refused(void *context, const char *reason)
{
    set_view(context, NULL);
    return strcmp(reason, "not_on_expedition") == 0;
}

static void on_journal(void *context, const struct json *journal)
{
    struct explorer *explorer = context;
    explorer->journal = json_copy(journal);
}

static bool on_remedy_refused(void *context, const char *reason)
{
    (void)reason;
    struct explorer *explorer = context;
    explorer->useless |= explorer->tried;
    return true;
}

static const struct caller_handler view_handler = {on_view, on_view_refused, false};

static const struct json *own_golems(const struct explorer *explorer)
{
    return json_get(json_first(json_get(explorer->view, "members")), "golems");
}

/* Whether the party, or with `any` some golem of it, has under that share of a stat. */
static bool is_under(const struct explorer *explorer, const char *stat, const char *full_stat,
                     int percent, bool any)
{
    int64_t surplus = 0;
    JSON_EACH (golem, own_golems(explorer)) {
        int64_t own = (int64_t)json_get_int(golem, stat, 0) * 100 -
                      (int64_t)json_get_int(golem, full_stat, 0) * percent;
        if (any && own < 0)
            return true;
        surplus += own;
    }
    return surplus < 0;
}

/* The server picks the golem, and refuses what is not there or would not help. */
static bool mend(struct explorer *explorer)
{
    static const struct caller_handler handler = {on_view, on_remedy_refused, true};
    static const struct {
        const char *item, *stat, *full_stat;
        int percent;
    } remedies[] = {
        {"revive", "hp", "max_hp", 1},
        {"potion", "hp", "max_hp", MEND_PERCENT},
        {"ether", "mp", "max_mp", MEND_PERCENT},
    };
    for (unsigned index = 0; index < COUNT_OF(remedies); index++) {
        explorer->tried = 1U << index;
        if ((explorer->useless & explorer->tried) == 0 &&
            is_under(explorer, remedies[index].stat, remedies[index].full_stat,
                     remedies[index].percent, true)) {
            struct json *params = json_new_object();
            json_add_string(params, "item", remedies[index].item);
            return caller_send(explorer->caller, "expedition.use", params, &handler, explorer);
        }
    }
    return false;
}

/* It does not weigh its drafts: it takes the first thing on offer that it can. */
static bool draft(struct explorer *explorer)
{
    const struct json *offer = json_get(explorer->view, "offer");
    int index = 0;
    JSON_EACH (option, json_get(offer, "options")) {
        if (json_get_string(option, "obstacle", NULL) == NULL) {
            struct json *params = json_new_object();
            json_add_integer(params, "option", index);
            json_add_integer(params, "step", json_get_integer(offer, "step", 0));
            return caller_send(explorer->caller, "expedition.pick", params, &view_handler,
                               explorer);
        }
        index++;
    }
    return false;
}

static bool choose(struct explorer *explorer, bool is_returning)
{
    const struct json *prompt = json_get(explorer->view, "prompt");
    bool is_lair = says(json_get(prompt, "encounter"), "rarity", "lair");
    const char *choice = says(prompt, "kind", "encounter")
                             ? (is_returning && !is_lair ? "run" : "fight")
                         : says(prompt, "kind", "stairs") ? (is_returning ? "stay" : "descend")
                                                          : (is_returning ? "home" : "stay");
    struct json *params = json_new_object();
    json_add_string(params, "choice", choice);
    json_add_integer(params, "step", json_get_integer(explorer->view, "step", 0));
    return caller_send(explorer->caller, "expedition.choose", params, &view_handler, explorer);
}

static bool go_on(struct explorer *explorer, bool must_return)
{
    if (says(explorer->view, "state", "gathering"))
        return caller_send(explorer->caller, "expedition.start", NULL, &view_handler, explorer);
    bool is_exploring = says(explorer->view, "state", "exploring");
    if (is_exploring && (draft(explorer) || mend(explorer)))
        return true;
    bool is_returning = must_return || explorer_has_beaten_last_boss(explorer) ||
                        is_under(explorer, "hp", "max_hp", RETURN_HP_PERCENT, false) ||
                        is_under(explorer, "mp", "max_mp", RETURN_MP_PERCENT, false);
    if (is_exploring) {
        struct json *params = json_new_object();
        json_add_string(params, "goal", is_returning ? "home" : "stairs");
        return caller_send(explorer->caller, "expedition.move", params, &view_handler, explorer);
    }
    return !says(explorer->view, "state", "deciding") || choose(explorer, is_returning);
}

bool explorer_think(struct explorer *explorer, bool must_return)
{
    static const struct caller_handler journal_handler = {.accepted = on_journal};
    if (!explorer->knows_view)
        return caller_send(explorer->caller, "expedition.get", NULL, &view_handler, explorer);
    if (!explorer->journal) {
        return caller_send(explorer->caller, "expedition.journal", NULL, &journal_handler,
                           explorer);
    }
    return explorer->view && go_on(explorer, must_return);
}

bool explorer_has_beaten_last_boss(const struct explorer *explorer)
{
    JSON_EACH (quest, json_get(explorer->journal, "quests"))
        if (says(quest, "id", LAST_QUEST))
            return json_get_boolean(quest, "done", false);
    return false;
}

void explorer_set_out(struct explorer *explorer)
{
    static const struct caller_handler handler = {.accepted = on_view, .is_keyed = true};
    const struct json *starts = json_get(explorer->journal, "start_depths");
    size_t count = json_count(starts);
    size_t back = explorer->was_wiped && count > 1 ? 2 : 1;
    struct json *params = json_new_object();
    json_add_integer(params, "depth", json_get_int(json_at(starts, count - back), "depth", 1));
    explorer->useless = 0;
    caller_send(explorer->caller, "expedition.create", params, &handler, explorer);
}
