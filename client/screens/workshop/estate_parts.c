/* Benefits, spirit and a golem's life, as lines of text. */
#include <string.h>

#include "client/screens/glossary/glossary.h"
#include "client/screens/workshop/parts.h"

static const struct {
    const char *before;
    const char *after;
} benefit_labels[BENEFIT_COUNT] = {
    [BENEFIT_BERTHS] = {"+", " berths"},
    [BENEFIT_SPIRIT] = {"+", " spirit"},
    [BENEFIT_ERRAND_PLACES] = {"+", " on errands at once"},
    [BENEFIT_STAMINA] = {"+", " battles before tiring"},
    [BENEFIT_DEFEAT_RELIEF] = {"", " less age from a defeat"},
    [BENEFIT_GOLD] = {"+", "% gold"},
    [BENEFIT_XP] = {"+", "% XP"},
    [BENEFIT_JP] = {"+", "% JP"},
    [BENEFIT_CHEST] = {"+", "% chance of a chest"},
    [BENEFIT_ERRAND] = {"+", "% from errands"},
    [BENEFIT_CORE] = {"cores hold ", "% more of a golem"},
    [BENEFIT_UPKEEP_DISCOUNT] = {"", "% off upkeep"},
    [BENEFIT_GEAR_DISCOUNT] = {"", "% off gear"},
    [BENEFIT_SUPPLY_DISCOUNT] = {"", "% off supplies"},
    [BENEFIT_RING_DISCOUNT] = {"", "% off rings"},
};

bool workshop_has_feature(const struct screen *screen, enum feature_kind feature)
{
    const struct golemist_view *golemist = app_golemist(screen->app);
    for (int i = 0; i < golemist->feature_count; i++)
        if (golemist->features[i] == feature)
            return true;
    return false;
}

bool offer_is_far_off(const struct screen *screen, struct requirement_view requires)
{
    static const struct {
        const char *tag_prefix;
        enum feature_kind feature;
    } sources[] = {
        {"upgrade_", FEATURE_UPGRADES}, {"perk_", FEATURE_PERKS}, {"guild_", FEATURE_GUILDS}};
    FOR_EACH (tag_view, tag, requires.tags, requires.count) {
        for (size_t i = 0; i < COUNT_OF(sources) && !tag->is_met; i++) {
            const char *prefix = sources[i].tag_prefix;
            if (strncmp(tag->tag, prefix, strlen(prefix)) == 0 &&
                !workshop_has_feature(screen, sources[i].feature))
                return true;
        }
    }
    return false;
}

bool has_benefits(const struct benefits *benefits)
{
    return memcmp(benefits, &(struct benefits){0}, sizeof *benefits) != 0;
}

void part_benefits(struct line *line, const struct benefits *benefits)
{
    const char *separator = "";
    for (size_t i = 0; i < BENEFIT_COUNT; i++) {
        int amount = benefits->of[i];
        if (amount == 0)
            continue;
        line_text(line, STYLE_GOOD, "%s%s%d%s", separator, benefit_labels[i].before, amount,
                  benefit_labels[i].after);
        separator = ", ";
    }
}

void part_spirit(struct line *line, const struct golemist_view *golemist)
{
    int cost = golemist->spirit;
    int cap = golemist->spirit_cap;
    line_text(line, cost > cap ? STYLE_BAD : STYLE_NORMAL, "%d/%d%s", cost, cap,
              cost > cap ? " over!" : "");
}

/* The line of facts, begun or ready for a further one. */
static struct line *next_fact(struct pane *pane, struct line **line)
{
    if (*line)
        line_text(*line, STYLE_DIM, " · ");
    else
        *line = pane_line(pane);
    return *line;
}

void part_life(const struct screen *screen, struct pane *pane, const struct golem_view *golem)
{
    struct line *line = NULL;
    const struct life_view *life = &golem->life;
    if (golem->has_life) {
        const struct long_game *game = &app_content(screen->app)->catalogue.long_game;
        const char *stage_name = life->stage;
        FOR_EACH (life_stage, stage, game->life_stages, game->life_stage_count)
            stage_name = strcmp(stage->id, life->stage) == 0 ? stage->name : stage_name;
        line_text(next_fact(pane, &line), STYLE_ACCENT, "%s, age %d", stage_name, life->age);
        if (life->is_ending)
            line_text(next_fact(pane, &line), STYLE_BAD, "at most %d battles left",
                      life->battles_left);
        int fatigue = life->fatigue;
        int stamina = life->stamina;
        line_text(next_fact(pane, &line), fatigue >= stamina ? STYLE_WARNING : STYLE_NORMAL,
                  "%s %d/%d", fatigue >= stamina ? "tired" : "fatigue", fatigue, stamina);
    }
    if (golem->generation > 1)
        line_text(next_fact(pane, &line), STYLE_NORMAL, "generation %d", golem->generation);
    if (golem->has_errand)
        line_text(next_fact(pane, &line), STYLE_GOLD, "away: %s",
                  glossary_errand(screen->app, golem->errand.id));
}
