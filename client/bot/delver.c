/* Expeditions, as the bot plays them. */
#include "client/bot/delver.h"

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

static void set_view(struct delver *delver, const struct json *view)
{
    bool is_over = !view || says(view, "state", "over");
    json_free(delver->view);
    delver->view = is_over ? NULL : json_copy(view);
    delver->knows_view = true;
    if (view && is_over) {
        delver->was_wiped = says(view, "ending", "wiped");
    }
}

void delver_hear(struct delver *delver, const char *method, const struct json *params)
{
    if (strcmp(method, "expedition.updated") == 0) {
        set_view(delver, params);
    }
}

void delver_forget(struct delver *delver)
{
    set_view(delver, NULL);
    json_free(delver->journal);
    delver->journal = NULL;
    delver->knows_view = false;
    delver->useless = 0;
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
    struct delver *delver = context;
    delver->journal = json_copy(journal);
}

static bool on_remedy_refused(void *context, const char *reason)
{
    (void)reason;
    struct delver *delver = context;
    delver->useless |= delver->tried;
    return true;
}

static const struct caller_handler view_handler = {on_view, on_view_refused, false};

static const struct json *own_golems(const struct delver *delver)
{
    return json_get(json_first(json_get(delver->view, "members")), "golems");
}

/* Whether the party, or with `any` some golem of it, has under that share of a stat. */
static bool is_under(const struct delver *delver, const char *stat, const char *full_stat,
                     int percent, bool any)
{
    int64_t surplus = 0;
    JSON_EACH (golem, own_golems(delver)) {
        int64_t own = (int64_t)json_get_int(golem, stat, 0) * 100 -
                      (int64_t)json_get_int(golem, full_stat, 0) * percent;
        if (any && own < 0) {
            return true;
        }
        surplus += own;
    }
    return surplus < 0;
}

/* The server picks the golem, and refuses what is not there or would not help. */
static bool mend(struct delver *delver)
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
        delver->tried = 1U << index;
        if ((delver->useless & delver->tried) == 0 &&
            is_under(delver, remedies[index].stat, remedies[index].full_stat,
                     remedies[index].percent, true)) {
            struct json *params = json_new_object();
            json_add_string(params, "item", remedies[index].item);
            return caller_send(delver->caller, "expedition.use", params, &handler, delver);
        }
    }
    return false;
}

static bool choose(struct delver *delver, bool is_returning)
{
    const struct json *prompt = json_get(delver->view, "prompt");
    bool is_lair = says(json_get(prompt, "encounter"), "rarity", "lair");
    const char *choice = says(prompt, "kind", "encounter")
                             ? (is_returning && !is_lair ? "run" : "fight")
                         : says(prompt, "kind", "stairs") ? (is_returning ? "stay" : "descend")
                                                          : (is_returning ? "home" : "stay");
    struct json *params = json_new_object();
    json_add_string(params, "choice", choice);
    json_add_integer(params, "step", json_get_integer(delver->view, "step", 0));
    return caller_send(delver->caller, "expedition.choose", params, &view_handler, delver);
}

static bool go_on(struct delver *delver, bool must_return)
{
    if (says(delver->view, "state", "gathering")) {
        return caller_send(delver->caller, "expedition.start", NULL, &view_handler, delver);
    }
    bool is_exploring = says(delver->view, "state", "exploring");
    if (is_exploring && mend(delver)) {
        return true;
    }
    bool is_returning = must_return || delver_has_beaten_last_boss(delver) ||
                        is_under(delver, "hp", "max_hp", RETURN_HP_PERCENT, false) ||
                        is_under(delver, "mp", "max_mp", RETURN_MP_PERCENT, false);
    if (is_exploring) {
        struct json *params = json_new_object();
        json_add_string(params, "goal", is_returning ? "home" : "stairs");
        return caller_send(delver->caller, "expedition.move", params, &view_handler, delver);
    }
    return !says(delver->view, "state", "deciding") || choose(delver, is_returning);
}

bool delver_think(struct delver *delver, bool must_return)
{
    static const struct caller_handler journal_handler = {.accepted = on_journal};
    if (!delver->knows_view) {
        return caller_send(delver->caller, "expedition.get", NULL, &view_handler, delver);
    }
    if (!delver->journal) {
        return caller_send(delver->caller, "expedition.journal", NULL, &journal_handler, delver);
    }
    return delver->view && go_on(delver, must_return);
}

bool delver_has_beaten_last_boss(const struct delver *delver)
{
    JSON_EACH (quest, json_get(delver->journal, "quests")) {
        if (says(quest, "id", LAST_QUEST)) {
            return json_get_boolean(quest, "done", false);
        }
    }
    return false;
}

void delver_set_out(struct delver *delver)
{
    static const struct caller_handler handler = {.accepted = on_view, .is_keyed = true};
    const struct json *starts = json_get(delver->journal, "start_depths");
    size_t count = json_count(starts);
    size_t back = delver->was_wiped && count > 1 ? 2 : 1;
    struct json *params = json_new_object();
    json_add_integer(params, "depth", json_get_int(json_at(starts, count - back), "depth", 1));
    delver->useless = 0;
    caller_send(delver->caller, "expedition.create", params, &handler, delver);
}
