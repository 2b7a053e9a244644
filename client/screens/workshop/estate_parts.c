/* Benefits, spirit and a golem's life, as lines of text. */
#include "client/screens/workshop/estate_parts.h"

#include <string.h>

static const struct {
    const char *key;
    const char *before;
    const char *after;
} benefit_labels[] = {
    {"berths", "+", " berths"},
    {"spirit", "+", " spirit"},
    {"errand_places", "+", " on errands at once"},
    {"stamina", "+", " battles before tiring"},
    {"defeat_relief", "", " less age from a defeat"},
    {"gold_percent", "+", "% gold"},
    {"xp_percent", "+", "% XP"},
    {"jp_percent", "+", "% JP"},
    {"chest_percent", "+", "% chance of a chest"},
    {"errand_percent", "+", "% from errands"},
    {"core_percent", "cores hold ", "% more of a golem"},
    {"upkeep_discount", "", "% off upkeep"},
    {"gear_discount", "", "% off gear"},
    {"supply_discount", "", "% off supplies"},
    {"ring_discount", "", "% off rings"},
};

bool workshop_has_feature(const struct screen *screen, const char *feature)
{
    JSON_EACH (open, json_get(workshop_golemist(screen), "features"))
        if (strcmp(json_string(open, ""), feature) == 0)
            return true;
    return false;
}

bool offer_is_far_off(const struct screen *screen, const struct json *offer)
{
    static const struct {
        const char *tag_prefix;
        const char *feature;
    } sources[] = {{"upgrade_", "upgrades"}, {"perk_", "perks"}, {"guild_", "guilds"}};
    JSON_EACH (tag, json_get(offer, "requires")) {
        for (size_t i = 0; i < COUNT_OF(sources) && !json_get_boolean(tag, "met", false); i++) {
            const char *prefix = sources[i].tag_prefix;
            if (strncmp(member_text(tag, "tag"), prefix, strlen(prefix)) == 0 &&
                !workshop_has_feature(screen, sources[i].feature))
                return true;
        }
    }
    return false;
}

void part_benefits(struct line *line, const struct json *benefits)
{
    const char *separator = "";
    for (size_t i = 0; i < COUNT_OF(benefit_labels); i++) {
        int amount = member_number(benefits, benefit_labels[i].key);
        if (amount == 0)
            continue;
        line_text(line, STYLE_GOOD, "%s%s%d%s", separator, benefit_labels[i].before, amount,
                  benefit_labels[i].after);
        separator = ", ";
    }
}

void part_spirit(struct line *line, const struct json *golemist)
{
    int cost = member_number(golemist, "spirit");
    int cap = member_number(golemist, "spirit_cap");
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

void part_life(const struct screen *screen, struct pane *pane, const struct json *golem)
{
    struct line *line = NULL;
    const struct json *life = json_get(golem, "life");
    if (json_type(life) == JSON_OBJECT) {
        line_text(next_fact(pane, &line), STYLE_ACCENT, "%s, age %d",
                  workshop_content_name(screen, "life_stages", member_text(life, "stage")),
                  member_number(life, "age"));
        if (json_get_boolean(life, "ending", false))
            line_text(next_fact(pane, &line), STYLE_BAD, "at most %d battles left",
                      member_number(life, "battles_left"));
        int fatigue = member_number(life, "fatigue");
        int stamina = member_number(life, "stamina");
        line_text(next_fact(pane, &line), fatigue >= stamina ? STYLE_WARNING : STYLE_NORMAL,
                  "%s %d/%d", fatigue >= stamina ? "tired" : "fatigue", fatigue, stamina);
    }
    if (member_number(golem, "generation") > 1)
        line_text(next_fact(pane, &line), STYLE_NORMAL, "generation %d",
                  member_number(golem, "generation"));
    if (golem_is_away(golem))
        line_text(
            next_fact(pane, &line), STYLE_GOLD, "away: %s",
            workshop_content_name(screen, "errands", member_text(json_get(golem, "errand"), "id")));
}
