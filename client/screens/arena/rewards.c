/* What a battle paid: the filling bars of each golem, the gold, and what has opened. */
#include <string.h>

#include "client/link/preferences.h"
#include "client/screens/arena/results.h"
#include "common/base/spoken.h"
#include "common/rules/workshop/formulas.h"
#include "common/rules/workshop/limits.h"

enum {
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
static void add_experience(struct line *line, const struct golem_gain_view *golem, int permille)
{
    const struct moment_view *before = &golem->before;
    const struct moment_view *after = &golem->after;
    int64_t earned = golem->xp;
    int64_t gained = part_of(earned, permille);
    int64_t value = before->xp + gained;
    const struct moment_view *shown = before;
    if (value >= before->xp_next || permille == FULL) {
        shown = after;
        value = after->xp - (earned - gained);
        value = value > 0 ? value : 0;
    }
    int level = shown->level;
    int needed = shown->xp_next;
    add_bar(line, STYLE_XP, "XP", value, needed, gained);
    if (level > before->level)
        line_text(line, STYLE_GOLD, "★ Level %d!", level);
    else
        line_text(line, STYLE_DIM, "%lld to level %lld", (long long)(needed - value), level + 1LL);
}

static void add_job_points(struct pane *pane, const struct golem_gain_view *golem, int permille)
{
    const struct moment_view *before = &golem->before;
    int64_t gained = part_of(golem->jp, permille);
    int64_t earned = before->jp_earned + gained;
    int64_t level = job_level_of(earned < INT32_MAX ? (int)earned : INT32_MAX);
    bool rose = level > before->job_level;
    struct line *line = add_bar(pane_line(pane), STYLE_JP, "JP", earned % JOB_JP_PER_LEVEL,
                                JOB_JP_PER_LEVEL, gained);
    line_text(line, rose ? STYLE_GOLD : STYLE_DIM, "%s%s %lld", rose ? "★ " : "", golem->job_name,
              (long long)level);
}

/* One line for each kind, as a single win can open half the shop. */
static void add_unlocks(struct pane *pane, const struct reward_view *earned)
{
    static const char *const openings[] = {[UNLOCK_STAGE] = "New stage: ",
                                           [UNLOCK_FORM] = "New in the Foundry: ",
                                           [UNLOCK_ITEM] = "New in the shop: ",
                                           [UNLOCK_FEATURE] = "New in the Estate: "};
    for (size_t kind = 0; kind < COUNT_OF(openings); kind++) {
        struct line *line = NULL;
        FOR_EACH (unlock, unlock, earned->unlocks, earned->unlock_count) {
            if (unlock->kind == kind) {
                const char *comma = line != NULL ? ", " : "";
                line = line != NULL ? line : pane_text(pane, STYLE_GOOD, "%s", openings[kind]);
                line_text(line, STYLE_STRONG, "%s%s", comma, spoken_name(unlock->name).text);
            }
        }
    }
    FOR_EACH (golem_gain_view, golem, earned->golems, earned->golem_count) {
        FOR_EACH (named_view, job, golem->opened_jobs, golem->opened_job_count)
            line_text(pane_text(pane, STYLE_GOOD, "New job for %s: ", golem->name), STYLE_STRONG,
                      "%s", job->name);
    }
}

static void add_loot(struct line *line, const struct loot_gain_view *loot)
{
    line_text(line, STYLE_NORMAL, " · %s", spoken_name(loot->name).text);
    if (loot->amount > 1)
        line_text(line, STYLE_NORMAL, " ×%d", loot->amount);
    line_text(line, STYLE_DIM, "%s%s", loot->is_from_chest ? " from a chest" : "",
              loot->level > 0 && loot->golem == 0 ? " (sold)" : "");
}

static const char *why_withheld(const char *reason)
{
    static const char *const sentences[][2] = {
        {"surrendered", "A surrender earns nothing."},
        {"forfeited", "A forfeit earns nothing."},
        {"fled", "Running away earns nothing."},
        {"left", "A battle that you left earns nothing."},
        {"late", "A latecomer is paid for playing in at least half of a stage."},
        {"idle", "A battle in which you did nothing earns nothing."},
        {"practice", "Practice earns nothing, and costs nothing."},
        {"repeated", "Many matches between the same players earn nothing more."},
    };
    for (size_t i = 0; i < COUNT_OF(sentences); i++)
        if (strcmp(reason, sentences[i][0]) == 0)
            return sentences[i][1];
    return "This battle earned nothing.";
}

static const struct reward_view *earned_of(const struct payout_view *payout)
{
    static const struct reward_view nothing;
    return payout->earned != NULL ? payout->earned : &nothing;
}

static void add_spoils(struct pane *pane, const struct payout_view *payout, int permille)
{
    const struct reward_view *earned = earned_of(payout);
    if (payout->withheld != NULL) {
        pane_text(pane, STYLE_WARNING, "%s", why_withheld(payout->withheld));
    } else {
        struct line *line =
            pane_text(pane, STYLE_GOLD, "%+d gold", (int)part_of(earned->gold, permille));
        FOR_EACH (loot_gain_view, loot, earned->loot, earned->loot_count)
            add_loot(line, loot);
    }
    if (payout->is_stage_locked)
        pane_text(pane, STYLE_WARNING,
                  "You have not reached this stage yet, so the win does not clear it.");
    if (payout->rating != NULL) {
        int change = payout->rating->after - payout->rating->before;
        pane_text(pane, change >= 0 ? STYLE_GOOD : STYLE_BAD, "Rating %d → %d (%+d)",
                  payout->rating->before, payout->rating->before + (int)part_of(change, permille),
                  change);
    }
    add_unlocks(pane, earned);
    FOR_EACH (news_view, news, earned->news, earned->news_count) {
        bool is_grave = news->kind == NEWS_FAREWELL || news->kind == NEWS_ENDING;
        pane_text(pane,
                  is_grave                   ? STYLE_WARNING
                  : news->kind == NEWS_MEDAL ? STYLE_GOLD
                                             : STYLE_NORMAL,
                  "%s", news->text);
    }
}

const struct payout_view *results_own_payout(const struct screen *screen)
{
    static const struct payout_view none;
    const struct outcome_view *outcome = FETCHED(screen, outcome_view);
    for (int i = 0; outcome != NULL && i < outcome->reward_count; i++)
        if (app_is_me(screen->app, outcome->rewards[i].name))
            return &outcome->rewards[i];
    return &none;
}

/* How far the bars have filled since the screen opened, in permille. It asks for the next frame. */
static int fill_of(const struct screen *screen)
{
    uint64_t shown_ms = app_now_ms(screen->app) - screen->opened_ms;
    if (!app_animates(screen->app) || shown_ms >= FILL_MS ||
        preferences_enabled(app_preferences(screen->app), PREFERENCE_REDUCED_MOTION))
        return FULL;
    app_redraw_in(screen->app, FRAME_MS);
    return (int)(shown_ms * FULL / FILL_MS);
}

void results_add_payout(const struct screen *screen, struct view *view)
{
    const struct payout_view *payout = results_own_payout(screen);
    const struct reward_view *earned = earned_of(payout);
    int permille = fill_of(screen);
    struct pane *pane = earned->golem_count > 0 ? view_pane(view, PLACE_RIGHT, "Golems") : NULL;
    FOR_EACH (golem_gain_view, golem, earned->golems, earned->golem_count) {
        add_experience(pane_text(pane, STYLE_STRONG, "%s", golem->name), golem, permille);
        add_job_points(pane, golem, permille);
    }
    if (pane != NULL)
        pane->leads = true;
    pane = view_pane(view, PLACE_RIGHT, "Spoils");
    pane->leads = true;
    add_spoils(pane, payout, permille);
}

const struct outcome_view *results_keep_outcome(struct screen *screen, const struct battle_end *end)
{
    const struct outcome_view *outcome = screen_keep(screen, SHAPE(outcome_view), end->result);
    const struct reward_view *earned = earned_of(results_own_payout(screen));
    bool has_level_up = false;
    FOR_EACH (golem_gain_view, golem, earned->golems, earned->golem_count)
        has_level_up = has_level_up || golem->after.level > golem->before.level;
    if (has_level_up)
        app_sound(screen->app, "level_up");
    return outcome;
}
