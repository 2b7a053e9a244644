/* What a battle paid: the filling bars of each golem, the gold, and what has opened. */
#include <string.h>

#include "client/link/link.h"
#include "client/link/preferences.h"
#include "client/screens/arena/results.h"
#include "common/json/json.h"
#include "common/rules/workshop/formulas.h"
#include "common/rules/workshop/limits.h"

enum {
    BAR_COLUMN = 11,
    FULL = 1000,
    FILL_MS = 1200,
    FRAME_MS = 40,
};

static int64_t part_of(int64_t whole, int permille)
{
    return whole * permille / FULL;
}

static struct line *add_bar(struct line *line, enum style style, const char *unit, int64_t value,
                            int64_t maximum, int64_t gain)
{
    line_cell(line);
    line_text(line, style, "%s ", unit);
    line_gauge(line, style, value, maximum);
    line_text(line, STYLE_STRONG, " +%lld", (long long)gain);
    line_last_cell(line);
    return line;
}

/* On a level-up, the bar runs to its end, and then fills again from the start. */
static void add_experience(struct line *line, const struct json *golem, int permille)
{
    const struct json *before = json_get(golem, "before");
    const struct json *after = json_get(golem, "after");
    int64_t earned = json_get_int(golem, "xp", 0);
    int64_t gained = part_of(earned, permille);
    int64_t value = json_get_int(before, "xp", 0) + gained;
    const struct json *shown = before;
    if (value >= json_get_int(before, "xp_next", 0) || permille == FULL) {
        shown = after;
        value = json_get_int(after, "xp", 0) - (earned - gained);
        value = value > 0 ? value : 0;
    }
    int level = json_get_int(shown, "level", 1);
    int needed = json_get_int(shown, "xp_next", 1);
    add_bar(line, STYLE_XP, "XP", value, needed, gained);
    if (level > json_get_int(before, "level", 1))
        line_text(line, STYLE_GOLD, "★ Level %d!", level);
    else
        line_text(line, STYLE_DIM, "%lld to level %lld", (long long)(needed - value), level + 1LL);
}

static void add_job_points(struct pane *pane, const struct json *golem, int permille)
{
    const struct json *before = json_get(golem, "before");
    int64_t gained = part_of(json_get_int(golem, "jp", 0), permille);
    int64_t earned = json_get_int(before, "jp_earned", 0) + gained;
    int64_t level = job_level_of(earned < INT32_MAX ? (int)earned : INT32_MAX);
    bool rose = level > json_get_int(before, "job_level", 1);
    struct line *line = add_bar(pane_line(pane), STYLE_JP, "JP", earned % JOB_JP_PER_LEVEL,
                                JOB_JP_PER_LEVEL, gained);
    line_text(line, rose ? STYLE_GOLD : STYLE_DIM, "%s%s %lld", rose ? "★ " : "",
              json_get_string(golem, "job_name", ""), (long long)level);
}

/* One line for each kind, as a single win can open half the shop. */
static void add_unlocks(struct pane *pane, const struct json *earned)
{
    static const char *const kinds[][2] = {{"stage", "New stage: "},
                                           {"form", "New in the Foundry: "},
                                           {"item", "New in the shop: "},
                                           {"feature", "New in the Estate: "}};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        struct line *line = NULL;
        JSON_EACH (unlock, json_get(earned, "unlocks")) {
            if (strcmp(json_get_string(unlock, "kind", ""), kinds[i][0]) == 0) {
                const char *comma = line != NULL ? ", " : "";
                line = line != NULL ? line : pane_text(pane, STYLE_GOOD, "%s", kinds[i][1]);
                line_text(line, STYLE_STRONG, "%s%s", comma, json_get_string(unlock, "name", ""));
            }
        }
    }
    JSON_EACH (golem, json_get(earned, "golems")) {
        JSON_EACH (job, json_get(golem, "opened_jobs")) {
            line_text(
                pane_text(pane, STYLE_GOOD, "New job for %s: ", json_get_string(golem, "name", "")),
                STYLE_STRONG, "%s", json_get_string(job, "name", ""));
        }
    }
}

static void add_loot(struct line *line, const struct json *loot)
{
    line_text(line, STYLE_NORMAL, " · %s", json_get_string(loot, "name", ""));
    if (json_get(loot, "level") != NULL)
        line_text(line, STYLE_NORMAL, " level %d", json_get_int(loot, "level", 1));
    if (json_get_int(loot, "amount", 1) > 1)
        line_text(line, STYLE_NORMAL, " ×%d", json_get_int(loot, "amount", 1));
    bool sold = json_get(loot, "level") != NULL && json_get(loot, "golem") == NULL;
    line_text(line, STYLE_DIM, "%s%s",
              json_get_boolean(loot, "chest", false) ? " from a chest" : "", sold ? " (sold)" : "");
}

static const char *why_withheld(const char *reason)
{
    static const char *const sentences[][2] = {
        {"surrendered", "A surrender earns nothing."},
        {"forfeited", "A forfeit earns nothing."},
        {"fled", "Running away earns nothing."},
        {"left", "A battle that you left earns nothing."},
        {"idle", "A battle in which you did nothing earns nothing."},
        {"repeated", "Many matches between the same players earn nothing more."},
    };
    for (size_t i = 0; i < COUNT_OF(sentences); i++)
        if (strcmp(reason, sentences[i][0]) == 0)
            return sentences[i][1];
    return "This battle earned nothing.";
}

static void add_spoils(struct pane *pane, const struct json *reward, int permille)
{
    const struct json *earned = json_get(reward, "earned");
    const char *withheld = json_get_string(reward, "withheld", NULL);
    if (withheld != NULL) {
        pane_text(pane, STYLE_WARNING, "%s", why_withheld(withheld));
    } else {
        struct line *line =
            pane_text(pane, STYLE_GOLD, "%+lld gold",
                      (long long)part_of(json_get_int(earned, "gold", 0), permille));
        JSON_EACH (loot, json_get(earned, "loot"))
            add_loot(line, loot);
    }
    const struct json *rating = json_get(reward, "rating");
    if (rating != NULL) {
        long long before = json_get_int(rating, "before", 0);
        long long change = json_get_int(rating, "after", 0) - before;
        pane_text(pane, change >= 0 ? STYLE_GOOD : STYLE_BAD, "Rating %lld (%+lld)",
                  before + (long long)part_of(change, permille), change);
    }
    add_unlocks(pane, earned);
    JSON_EACH (news, json_get(earned, "news")) {
        const char *kind = json_get_string(news, "kind", "");
        bool grave = strcmp(kind, "farewell") == 0 || strcmp(kind, "ending") == 0;
        pane_text(pane, grave ? STYLE_WARNING : STYLE_NORMAL, "%s",
                  json_get_string(news, "text", ""));
    }
}

const struct json *results_own_reward(const struct app *app, const struct json *result)
{
    JSON_EACH (reward, json_get(result, "rewards"))
        if (strcmp(json_get_string(reward, "name", ""), link_account_name(app_link(app))) == 0)
            return reward;
    return NULL;
}

int results_fill(const struct screen *screen)
{
    uint64_t shown_ms = app_now_ms(screen->app) - screen->opened_ms;
    if (!app_animates(screen->app) || shown_ms >= FILL_MS ||
        preferences_enabled(app_preferences(screen->app), PREFERENCE_REDUCED_MOTION))
        return FULL;
    app_redraw_in(screen->app, FRAME_MS);
    return (int)(shown_ms * FULL / FILL_MS);
}

void results_add_reward(struct view *view, const struct json *reward, int permille)
{
    if (json_count(json_get(json_get(reward, "earned"), "golems")) > 0) {
        struct pane *pane = view_pane(view, PLACE_RIGHT, "Golems");
        JSON_EACH (golem, json_get(json_get(reward, "earned"), "golems")) {
            struct line *name =
                pane_text(pane, STYLE_STRONG, "%s", json_get_string(golem, "name", ""));
            add_experience(name, golem, permille);
            add_job_points(pane, golem, permille);
        }
    }
    add_spoils(view_pane(view, PLACE_RIGHT, "Spoils"), reward, permille);
}

bool results_has_level_up(const struct json *reward)
{
    JSON_EACH (golem, json_get(json_get(reward, "earned"), "golems"))
        if (json_get_int(json_get(golem, "after"), "level", 0) >
            json_get_int(json_get(golem, "before"), "level", 0))
            return true;
    return false;
}
